package api_test

import (
	"net/http"
	"path"
	"slices"
	"testing"

	"affray/api/apitest"
	"affray/domain/combat"
)

const hurtMara = `{"type": "apply_damage", "target": "mara", "amount": 1, "damage_type": "lethal"}`

func TestSaveWorksAgainAndAgainInAnyStatus(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	mara := addCharacter(s.Client, playerMara)
	fight, other := fightOf(s.Client, mara, ""), s.Another()
	steps := []string{`{"type": "save"}`, maraFirst, `{"type": "end", "save": true}`, `{"type": "save", "targets": ["mara"]}`}
	for i, step := range steps {
		s.Act(fight, hurtMara)
		if saved := other.Act(fight, step); step == maraFirst {
			s.Token(fight, `{"role": "storyteller"}`).Act(fight, `{"type": "save"}`).Want("warnings", []any{})
		} else {
			saved.Want("warnings", []any{})
		}
		s.Get(mara).Want("health.damage.lethal", i+1)
	}
	s.Post(fight+"/actions", `{"type": "amend"}`).Fails(http.StatusConflict, "cannot_amend")
	s.Act(fight, `{"type": "save", "targets": ["thug"]}`).Want("warnings.0.code", "nothing_to_save")
	s.Act(fight, `{"type": "undo"}`)
	s.Act(fight, `{"type": "undo"}`)
	s.Get(mara).Want("health.damage.lethal", 3)
	s.Act(fight, `{"type": "save"}`).Want("warnings", []any{})

	s.Patch(mara, `{"health": {"damage": {"lethal": 0}}}`).OK()
	s.Act(fight, `{"type": "save"}`).Want("warnings.0.code", "character_changed")
	s.Act(fight, hurtMara)
	s.Post(fight+"/actions", `{"type": "save"}`).Fails(http.StatusConflict, "character_changed")
	s.Act(fight, `{"type": "save", "overwrite": true}`).Want("warnings.0.code", "character_overwritten")
	s.Get(mara).Want("health.damage.lethal", 5)
	s.Post("/v1/encounters/import", "%s", s.Get(fight+"/export").Body).Is(http.StatusCreated)
}

func TestSavingSheetsWritesACorrectedSheet(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	mara := addCharacter(s.Client, `{"system": "nwod", "name": "Mara", "side": "coterie", "traits": {"firearms": 2}, "weapons": ["heavy_pistol"]}`)
	fight := fightOf(s.Client, mara, "")
	const save = `{"type": "save", "sheets": true, "targets": ["mara"]}`
	s.Act(fight, maraFirst)
	s.Act(fight, `{"type": "attack", "target": "thug", "dice": {"attack": 0}}`)
	s.Act(fight, save)
	s.Get(mara).Want("version", 1)

	s.Patch(fight+"/combatants/mara", `{"side": "traitors", "traits": {"stamina": 4}, "armor": "kevlar_vest", "health": {"damage": {"bashing": 8}}}`).OK()
	s.Patch(mara, `{"tags": ["coterie"]}`).OK()
	s.Token(fight, `{"role": "storyteller"}`).Post(fight+"/actions", save).Fails(http.StatusForbidden, "forbidden")
	s.Act(fight, save).Want("warnings", []any{})
	s.Get(mara).Want("traits.stamina", 4, "armor.id", "kevlar_vest", "health.damage.bashing", 8, "side", "coterie", "tags", []string{"coterie"})
	s.Act(fight, `{"type": "undo"}`).Want("warnings", []any{})
	s.Get(mara).Want("traits", map[string]int{"firearms": 2}, "armor", nil, "health.damage.bashing", 0, "tags", []string{"coterie"})
	s.Act(fight, save)

	s.Patch(mara, `{"traits": {"firearms": 3}}`).OK()
	s.Act(fight, save).Want("warnings.0.code", "character_edited")
	s.Patch(fight+"/combatants/mara", `{"traits": {"brawl": 1}}`).OK()
	s.Post(fight+"/actions", save).Fails(http.StatusConflict, "character_changed")
	s.Get(mara).Want("traits", map[string]int{"firearms": 3, "stamina": 4})
	s.Act(fight, `{"type": "save", "sheets": true, "targets": ["mara"], "overwrite": true}`).Want("warnings.0.code", "character_overwritten")
	s.Get(mara).Want("traits", map[string]int{"firearms": 2, "stamina": 4, "brawl": 1})
}

func TestSavingSheetsEnrolsACastThatWasBuiltByHand(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := s.Encounter(`{"system": "nwod", "supplements": [%s], "combatants": [{%s}, {"name": "Thug", "count": 3, "pools": {"physical": 4}}]}`, houseRules, luckyMara)
	s.Act(fight, hurtMara)
	s.Act(fight, `{"type": "apply_damage", "target": "thug-1", "amount": 2}`)
	s.Patch(fight+"/combatants/thug-3", `{"pools": {"physical": 6}}`).OK()
	const save = `{"type": "save", "sheets": true}`
	s.With("Idempotency-Key", "k").Act(fight, save).Want("warnings.0.code", "character_shared")
	s.With("Idempotency-Key", "k").Act(fight, save).WantHeader("Idempotent-Replayed", "true")
	s.Act(fight, save)
	cast := s.Get("/v1/characters").Want(
		"items.0.name", "Mara", "items.0.player", true, "items.0.health.damage.lethal", 1, "items.0.derived.defense", 4, "items.0.supplements.0.name", "Our chronicle",
		"items.1.name", "Thug", "items.1.count", 2, "items.1.health.damage.bashing", 0, "items.1.supplements", []any{},
		"items.2.name", "Thug 3", "items.2.pools.physical", 6, "items.2.version", 1)
	if len(cast.List("items")) != 3 {
		t.Errorf("the roster is %s", cast)
	}
	s.Another().Get(fight).Want("combatants.0.character", cast.Text("items.0.id"), "combatants.2.character", cast.Text("items.1.id"))
	wantFolding(t, s.Client, fight, wholeLog(s.Client, fight))
	s.Post("/v1/encounters/import", "%s", s.Get(fight+"/export").Body).Is(http.StatusCreated)

	s.Patch("/v1/characters/"+cast.Text("items.2.id"), `{"name": "Mara"}`).OK()
	s.Act(fight, `{"type": "undo"}`)
	s.Act(fight, `{"type": "undo"}`).Want("warnings.0.code", "character_changed", "combatants.0.character", nil)
	s.Get("/v1/characters?limit=1").Want("items.0.id", cast.Text("items.2.id"), "next", nil)
	s.Act(fight, save).Want("warnings.0.code", "character_shared", "warnings.1.code", "name_in_roster")
}

func TestEachSystemsSheetsAreSavedWhole(t *testing.T) {
	inEverySystem(t, func(t *testing.T, s *apitest.Server, system *combat.System) {
		fight := s.Encounter(text(randomCast(system, chooser(1))))
		s.Act(fight, `{"type": "save", "sheets": true}`)
		for _, c := range s.Get(fight).List("combatants") {
			saved := s.Get("/v1/characters/" + c.Text("character")).OK()
			for _, field := range []string{"kind", "traits", "pools", "powers", "armor", "derived", "health.max"} {
				saved.Want(field, c.At(field).Value)
			}
		}
	})
}

func TestACommandBetweenFights(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	mara := addCharacter(s.Client, `{"system": "nwod", "name": "Mara", "count": 2, "conditions": ["prone"], "control": {"dice": "manual", "ask": ["*"]}}`)
	hurt := s.With("Idempotency-Key", "k").Act(mara, `{"type": "apply_damage", "amount": 3, "damage_type": "lethal"}`).WantHeader("ETag", `"2"`)
	hurt.Want("damage.0.amount", 3, "character.health.damage.lethal", 3, "character.count", 2, "character.control.dice", "manual", "character.conditions.0.name", "prone").Says("summary", "Mara")
	s.With("Idempotency-Key", "k").Act(mara, `{"type": "apply_damage", "amount": 3, "damage_type": "lethal"}`).WantHeader("Idempotent-Replayed", "true")
	s.Act(mara, `{"type": "test", "traits": ["wits", "composure"]}`).Want("rolls.0.pool", 4, "character.version", 2)
	s.Act(mara, `{"type": "test", "traits": ["wits"], "willpower": true, "dice": {"test": 2}}`).Want("rolls.0.successes", 2, "character.resources.willpower", 3)

	// A lethal box takes two days, and the first of them is not lost.
	s.Act(mara, `{"type": "pass_time", "minutes": 1440}`).Want("character.health.damage.lethal", 3)
	s.Act(mara, `{"type": "pass_time", "minutes": 1440}`).Want("character.health.damage.lethal", 2)
	s.Act(mara, `{"type": "apply_healing", "amount": 1}`)
	s.Get(mara).Want("health.damage.lethal", 1)
	s.Post(mara+"/actions", `{"type": "attack"}`).Fails(http.StatusUnprocessableEntity, "invalid").Says("detail", "between fights")
	s.With("If-Match", `"1"`).Post(mara+"/actions", `{"type": "pass_time", "minutes": 1}`).Is(http.StatusPreconditionFailed)
}

func TestACommandForSeveralCharactersIsAllOrNone(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	const hurt = `"health": {"damage": {"superficial": 2}}, "tags": ["Coterie"]`
	noor := addCharacter(s.Client, `{"system": "v5", "name": "Noor", %s}`, hurt)
	addCharacter(s.Client, `{"system": "v5", "name": "Ghoul", "kind": "mortal", %s}`, hurt)
	addCharacter(s.Client, `{"system": "nwod", "name": "Ghoul"}`)
	const all = "/v1/characters"
	s.Post(all+"/actions", `{"type": "mend", "tag": "coterie"}`).Is(http.StatusConflict).Says("detail", "Ghoul")
	s.Get(noor).Want("version", 1)
	s.Act(all, `{"type": "apply_healing", "amount": 1, "tag": "COTERIE"}`).Want("items.0.character.health.damage.superficial", 1, "items.1.character.name", "Ghoul")
	s.Act(all, `{"type": "mend", "characters": ["noor"]}`).Want("items.0.rolls.0.name", "rouse")
	s.Get(noor).Want("health.damage.superficial", 0)
	for who, says := range map[string]string{
		`"characters": ["Ghoul"]`: "2 characters", `"characters": ["Nobody"]`: "no character", `"tag": "sabbat"`: "no character", `"force": true`: "is required",
		`"characters": ["Noor", "` + path.Base(noor) + `"]`: "twice", `"characters": ["Noor"], "tag": "coterie"`: "not both",
	} {
		s.Post(all+"/actions", `{"type": "pass_time", "minutes": 1, %s}`, who).Fails(http.StatusUnprocessableEntity, "invalid").Says("detail", says)
	}
	s.NewAccount("other").Post(all+"/actions", `{"type": "pass_time", "minutes": 1, "characters": [%q]}`, path.Base(noor)).Fails(http.StatusUnprocessableEntity, "invalid")
}

func TestNightsOfRestComeToTheSameInTheRosterAsInAnEncounter(t *testing.T) {
	inEverySystem(t, func(t *testing.T, s *apitest.Server, system *combat.System) {
		kind := map[bool]string{true: "mortal", false: system.Kinds[0].Name}[slices.Contains(system.Names("kind"), "mortal")]
		mara := addCharacter(s.Client, `{"system": %q, "name": "Mara", "kind": %q}`, system.ID, kind)
		for _, damageType := range system.DamageTypes {
			s.Act(mara, `{"type": "apply_damage", "amount": 1, "damage_type": %q}`, damageType.Name)
		}
		fight := s.Encounter(`{"system": %q, "combatants": [{"character": %q}]}`, system.ID, path.Base(mara))
		s.Act(fight, `{"type": "rest", "nights": 8}`)
		for range 8 {
			s.Act(mara, `{"type": "rest"}`)
		}
		rested := s.Get(fight + "/combatants/mara")
		s.Get(mara).Want("health", rested.At("health").Value, "resources", rested.At("resources").Value)
	})
}

func TestEachSystemsOwnHealingWorksBetweenFights(t *testing.T) {
	inEverySystem(t, func(t *testing.T, s *apitest.Server, system *combat.System) {
		const vitae = `{"type": "spend_vitae", "for": "heal", "points": 1}`
		heal := map[string]string{"nwod": vitae, "cofd": vitae, "v20": `{"type": "spend_blood", "for": "heal", "points": 1}`, "v5": `{"type": "mend"}`, "larp": `{"type": "heal"}`}[system.ID]
		kind := map[bool]string{true: "vampire", false: system.Kinds[0].Name}[slices.Contains(system.Names("kind"), "vampire")]
		mara := addCharacter(s.Client, `{"system": %q, "name": "Mara", "kind": %q}`, system.ID, kind)
		s.Act(mara, `{"type": "apply_damage", "amount": 1}`).Want("character.version", 2)
		s.Act(mara, heal).Want("damage.0.kind", "healing", "character.health.level", "unhurt")

		resource := system.Resources[0].Name
		s.Act(mara, `{"type": "adjust", "resource": %q, "amount": -100}`, resource).Want("character.resources."+resource, 0)
	})
}

func TestSpendingBetweenFightsStopsAtWhatThereIs(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	mara := addCharacter(s.Client, playerMara)
	s.Act(mara, `{"type": "spend", "resource": "willpower", "amount": 3}`).Want("character.resources.willpower", 1)
	s.Post(mara+"/actions", `{"type": "spend", "resource": "willpower", "amount": 2}`).Is(http.StatusConflict)
}

func TestAnEndCanBeAmendedToSave(t *testing.T) { // ALL-29
	t.Parallel()
	s := apitest.Start(t)
	mara := addCharacter(s.Client, playerMara)
	fight := fightOf(s.Client, mara, "")
	s.Act(fight, maraFirst)
	s.Act(fight, hurtMara)
	s.Act(fight, `{"type": "end"}`)
	s.Act(fight, `{"type": "amend", "change": {"save": true}}`).Want("type", "end", "status", "ended")
	s.Get(mara).Want("health.damage.lethal", 1)
	s.Act(fight, `{"type": "undo"}`).Want("status", "active")
	s.Get(mara).Want("health.damage.lethal", 0)
}

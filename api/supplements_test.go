package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"affray/api/apitest"
	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/power"
)

// houseRules has one of each thing that a supplement holds.
const houseRules = `{"system": "nwod", "name": "Our chronicle", "options": {"npc_detail": "full"},
	"powers": [{"id": "uncanny", "use": "passive", "needs": {"luck": 1}, "effects": [{"derived": "defense", "add": "user.luck"}]}],
	"weapons": [{"id": "elephant_gun", "base": "rifle", "rating": 7}], "armor": [{"id": "scales", "base": "kevlar_vest", "general": 4}],
	"conditions": [{"id": "poisoned", "effects": [{"damage": 1, "damage_type": "lethal", "at": "turn_start"}]}],
	"stock": [{"id": "shovelhead", "pools": {"physical": 5}, "armor": "scales"}]}`

// luckyMara needs houseRules.
const luckyMara = `"name": "Mara", "player": true, "custom_traits": {"luck": 2}, "powers": ["uncanny"], "weapons": ["elephant_gun"]`

func storeSupplement(c apitest.Client, document string) *apitest.Reply {
	return c.Post("/v1/supplements", document).Is(http.StatusCreated)
}

func startHouseFight(c apitest.Client, supplement string) string {
	fight := c.Encounter(`{"system": "nwod", "supplements": [%s], "combatants": [{%s}, {"stock": "Shovelhead"}]}`, supplement, luckyMara)
	c.Act(fight, `{"type": "start", "order": ["mara", "shovelhead"]}`)
	return fight
}

func wantHouseRules(c apitest.Client, fight string) {
	c.Get(fight).OK().Want("options.npc_detail", "full", "supplements.0.name", "Our chronicle",
		"combatants.0.derived.defense", 4, "combatants.0.weapons.0.rating", 7,
		"combatants.1.name", "Shovelhead", "combatants.1.pools.physical", 5, "combatants.1.armor.general", 4)
	c.Act(fight, `{"type": "set_condition", "target": "shovelhead", "condition": "poisoned"}`)
	c.Act(fight, `{"type": "end_turn"}`).Want("damage.0.target", "shovelhead", "damage.0.amount", 1)
}

func TestASupplementIsStoredReplacedAndDeleted(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	made := storeSupplement(s.With("Idempotency-Key", "k"), houseRules).WantHeader("ETag", `"1"`)
	path := made.Header.Get("Location")
	storeSupplement(s.With("Idempotency-Key", "k"), houseRules).WantHeader("Idempotent-Replayed", "true").WantHeader("Location", path)
	if got := s.Another().Get(path).OK().Body; got != made.Body {
		t.Errorf("it is read back as %s", got)
	}
	s.With("If-None-Match", `"1"`).Get(path).Is(http.StatusNotModified)

	s.Send(http.MethodPut, path, made.Body).OK().Want("version", 1)
	s.With("If-Match", `"1"`).Send(http.MethodPut, path, `{"name": "Bare"}`).OK().Want("version", 2, "powers", []any{}, "created_at", made.Text("created_at"))
	s.With("If-Match", `"1"`).Send(http.MethodPut, path, houseRules).Is(http.StatusPreconditionFailed)
	s.Send(http.MethodPut, path, `{"system": "v5", "name": "Bare"}`).Fails(http.StatusUnprocessableEntity, "invalid").Want("errors.0.pointer", "/system")
	s.With("If-Match", `"1"`).Delete(path).Is(http.StatusPreconditionFailed)
	s.Delete(path).Is(http.StatusNoContent)
	s.Get(path).Fails(http.StatusNotFound, "not_found")
}

func TestASupplementsNameIsItsOwnInAnAccountAndSystem(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	first := storeSupplement(s.Client, `{"system": "nwod", "name": "Règles"}`).Text("id")
	s.Post("/v1/supplements", `{"system": "nwod", "name": " RÈGLES"}`).Fails(http.StatusConflict, "name_taken").Want("existing", first)
	second := storeSupplement(s.Client, `{"system": "nwod", "name": "Other"}`).Header.Get("Location")
	s.Send(http.MethodPut, second, `{"name": "règles"}`).Fails(http.StatusConflict, "name_taken")
	storeSupplement(s.Client, `{"system": "cofd", "name": "Règles"}`)
	storeSupplement(s.NewAccount("other"), `{"system": "nwod", "name": "Règles"}`)

	page := s.Get("/v1/supplements?limit=1&name=R%C3%88GLES").OK().Want("items.0.id", first)
	s.Get("/v1/supplements?name=R%C3%88GLES&cursor="+page.Text("next")).OK().Want("items.0.system", "cofd", "next", nil)
	s.Get("/v1/supplements?system=larp").OK().Want("items", []any{})
}

func TestPagesOfLargeSupplementsAreCutShort(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	var stock []string
	for i := range 120 {
		stock = append(stock, fmt.Sprintf(`{"id": "npc_%d", "metadata": {"story": %q}}`, i, strings.Repeat("x", 8000)))
	}
	for i := range 11 {
		storeSupplement(s.Client, fmt.Sprintf(`{"system": "nwod", "name": "Book %d", "stock": [%s]}`, i, strings.Join(stock, ",")))
	}
	page := s.Get("/v1/supplements").OK()
	if n := len(page.List("items")); n != 9 {
		t.Errorf("the first page has %d", n)
	}
	s.Get("/v1/supplements?cursor="+page.Text("next")).OK().Want("items.0.name", "Book 9", "items.1.name", "Book 10", "next", nil)
	s.Post("/v1/encounters", `{"system": "nwod", "supplements": ["Book 0", "Book 1"]}`).Fails(http.StatusUnprocessableEntity, "invalid").Says("detail", "1 MiB")
}

func TestABadSupplementIsRefusedWhole(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	for _, c := range []struct{ fields, pointer, says string }{
		{`"name": " "`, "/name", "is required"},
		{`"name": "0192f0c1-0000-7000-8000-000000000000"`, "/name", "taken for an id"},
		{`"name": "A", "wepons": []`, "/wepons", "weapons"},
		{`"name": "A", "options": {"npc_detial": "full"}`, "/options/npc_detial", "npc_detail"},
		{`"name": "A", "weapons": [{"id": "gun", "base": "riffle"}]`, "/weapons/0/base", "rifle"},
		{`"name": "A", "armor": [{"id": "a", "base": "kevlar_vest"}, {"id": "A", "base": "kevlar_vest"}]`, "/armor/1/id", "earlier"},
		{`"name": "A", "powers": [{"id": "p", "effects": [{"dice": "user.strenght", "to": "attack"}]}]`, "/powers/0/effects/0/dice", "strength"},
		{`"name": "A", "conditions": [{"id": "c", "effects": [{"dice": 1, "to": "atack"}]}]`, "/conditions/0/effects/0/to", "attack"},
		{`"name": "A", "stock": [{"id": "s", "traits": {"brawll": 2}}]`, "/stock/0/traits/brawll", "brawl"},
		{`"name": "A", "stock": [{"id": "s", "count": 2}]`, "/stock/0/count", "when one is added"},
		{`"name": "A", "powers": [` + strings.Repeat(`{},`, 500) + `{}]`, "/powers", "500"},
	} {
		s.Post("/v1/supplements", `{"system": "nwod", %s}`, c.fields).Fails(http.StatusUnprocessableEntity, "invalid").
			Want("errors.0.pointer", c.pointer).Says("errors.0.detail", c.says)
	}
	s.Get("/v1/supplements").Want("items", []any{})
}

func TestAnEncounterTakesASupplementByIDByNameOrWhole(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	stored := storeSupplement(s.Client, houseRules)
	var fights []string
	for _, given := range []string{`"` + stored.Text("id") + `"`, `"OUR chronicle"`, houseRules, stored.Body} {
		fights = append(fights, startHouseFight(s.Client, given))
	}
	s.Post("/v1/encounters", `{"system": "nwod", "supplements": ["Our chronicel"]}`).Fails(http.StatusUnprocessableEntity, "invalid").
		Want("errors.0.pointer", "/supplements/0").Says("errors.0.detail", "Our chronicle")
	s.Post("/v1/encounters", `{"system": "v5", "supplements": [%q]}`, stored.Text("id")).Fails(http.StatusUnprocessableEntity, "invalid")
	s.NewAccount("other").Post("/v1/encounters", `{"system": "nwod", "supplements": [%q]}`, stored.Text("id")).Fails(http.StatusUnprocessableEntity, "invalid")
	token := s.Token(fights[0], `{"role": "storyteller"}`)
	token.Patch(fights[0], `{"supplements": ["Our chronicle"]}`).Fails(http.StatusForbidden, "forbidden")
	token.Patch(fights[0], `{"supplements": [%s]}`, houseRules).OK()

	// They are copies, which an instance that never saw the original can play.
	s.Delete(stored.Header.Get("Location")).Is(http.StatusNoContent)
	other := s.Another()
	for _, fight := range fights {
		wantHouseRules(other.Client, fight)
	}
}

func TestWhichSupplementWins(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	const later = `{"options": {"npc_detail": "rough"}, "weapons": [{"id": "elephant_gun", "base": "rifle", "rating": 9}, {"id": "knife", "base": "knife", "rating": 3}]}`
	const cast = `"combatants": [{"name": "Mara", "weapons": ["elephant_gun", "knife"]}]`
	s.Get(s.Encounter(`{"system": "nwod", "supplements": [%s, %s], %s}`, houseRules, later, cast)).
		Want("options.npc_detail", "rough", "combatants.0.weapons.0.rating", 9, "combatants.0.weapons.1.rating", 3)

	// The encounter's own option wins even though it is what the preset has.
	fight := s.Encounter(`{"system": "nwod", "options": {"npc_detail": "rough"}, "metadata": {"table": 3}}`)
	s.Patch(fight, `{"supplements": [%s]}`, houseRules).OK().Want("options.npc_detail", "rough")
	s.Patch(fight, `{"options": {"npc_detail": null}}`).OK().Want("options.npc_detail", "full")
	s.Get("/v1/encounters").OK().Find("items", "id", s.Get(fight).Text("id")).Want("metadata.table", 3)
	s.Patch(fight, `{"supplements": null}`).OK().Want("options.npc_detail", "rough", "supplements", []any{})
}

func TestAPatchOfSupplementsTakesHoldAndIsUndone(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	path := storeSupplement(s.Client, houseRules).Header.Get("Location")
	fight := startHouseFight(s.Client, `"Our chronicle"`)
	s.Send(http.MethodPut, path, strings.NewReplacer(`"user.luck"`, `"user.luck * 2"`, `"rating": 7`, `"rating": 1`).Replace(houseRules)).OK()
	s.Get(fight).Want("combatants.0.derived.defense", 4)
	s.Patch(fight, `{"supplements": ["Our chronicle"]}`).OK().Want("combatants.0.derived.defense", 6, "combatants.0.weapons.0.rating", 7)
	s.Act(fight, `{"type": "set_condition", "target": "shovelhead", "condition": "poisoned"}`)
	s.Patch(fight, `{"supplements": []}`).OK().Want("combatants.0.derived.defense", 2, "combatants.1.conditions", []any{})
	wantFolding(t, s.Client, fight, wholeLog(s.Client, fight))

	other := s.Another()
	other.Act(fight, `{"type": "undo"}`)
	other.Get(fight).Want("combatants.0.derived.defense", 6, "combatants.1.conditions.0.name", "poisoned")
	other.Act(fight, `{"type": "undo"}`)
	other.Act(fight, `{"type": "undo"}`)
	wantHouseRules(other.Client, fight)
}

func TestAnExportCarriesItsSupplementsAndTheirHistory(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	storeSupplement(s.Client, houseRules)
	fight := startHouseFight(s.Client, `"Our chronicle"`)
	s.Act(fight, `{"type": "set_condition", "target": "mara", "condition": "poisoned"}`)
	s.Patch(fight, `{"supplements": [{"name": "Second thoughts"}]}`).OK()
	file := s.Get(fight + "/export").OK().Body

	stranger := apitest.Start(t)
	copied := stranger.Post("/v1/encounters/import", "%s", file).Is(http.StatusCreated).Header.Get("Location")
	stranger.Get(copied).Want("supplements.0.name", "Second thoughts")
	stranger.Act(copied, `{"type": "undo"}`)
	wantHouseRules(stranger.Client, copied)
	// The fault is in what only an undo would bring back.
	stranger.Post("/v1/encounters/import", "%s", strings.ReplaceAll(file, "user.luck", "user.lock")).Is(http.StatusUnprocessableEntity)
}

func TestACharacterBringsOnlyWhatAnEncounterLacks(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	s.Post("/v1/characters", `{"system": "nwod", %s}`, luckyMara).Fails(http.StatusUnprocessableEntity, "invalid")
	stored := storeSupplement(s.Client, houseRules).Header.Get("Location")
	mara := s.Post("/v1/characters", `{"system": "nwod", "supplements": ["our chronicle"], %s}`, luckyMara).Is(http.StatusCreated).
		Want("derived.defense", 4, "supplements.0.name", "Our chronicle").Text("id")
	s.Delete(stored).Is(http.StatusNoContent)
	s.Patch("/v1/characters/"+mara, `{"armor": "scales"}`).OK().Want("armor.general", 4)

	const weaker = `{"powers": [{"id": "uncanny", "use": "passive", "effects": [{"derived": "defense", "add": 1}]}]}`
	s.Get(s.Encounter(`{"system": "nwod", "supplements": [%s], "combatants": [{"character": %q}]}`, weaker, mara)).Want("combatants.0.derived.defense", 3)

	fight := startAlley(s)
	s.Post(fight+"/combatants", `{"character": %q, "id": "lucky"}`, mara).Is(http.StatusCreated)
	s.Another().Get(fight).Want("options.npc_detail", "rough", "supplements", []any{}, "character_supplements.0.name", "Our chronicle", "combatants.3.derived.defense", 4)
	s.Act(fight, `{"type": "set_condition", "target": "lucky", "condition": "poisoned"}`)
	s.Act(fight, `{"type": "end", "save": true}`)
	s.Get("/v1/characters/"+mara).Want("conditions.0.name", "poisoned", "derived.defense", 4)
	s.Post("/v1/encounters/import", "%s", s.Get(fight+"/export").Body).Is(http.StatusCreated).Want("character_supplements.0.name", "Our chronicle")
	for range 3 {
		s.Act(fight, `{"type": "undo"}`)
	}
	s.Get(fight).Want("character_supplements", []any{})

	s.NewAccount("other").Post("/v1/characters/import", "%s", s.Get("/v1/characters").Body).Is(http.StatusCreated).Want("items.0.derived.defense", 4)
}
func TestPlayersAreShownNothingOfASupplement(t *testing.T) {
	inEverySystem(t, func(t *testing.T, s *apitest.Server, system *combat.System) {
		const mark = "zzsecret"
		secrets := func(n int) string {
			return strings.ReplaceAll(fmt.Sprintf(`{"name": "MARK", "powers": [{"id": "fury", "use": "reflexive", "effects": [{"dice": 2, "to": "attack"}]},
				{"id": "MARK_power_%d", "use": "passive", "effects": [{"dice": -1, "to": "attack", "against": true}]}],
				"weapons": [{"id": "MARK_weapon", "base": "unarmed"}], "conditions": [{"id": "MARK_condition"}], "stock": [{"id": "MARK_stock"}]}`, n), "MARK", mark)
		}
		fight := s.Encounter(`{"system": %q, "supplements": [%s], "combatants": [{"name": "Mara", "player": true, "powers": ["fury"]},
			{"name": "Thug", "count": 2, "powers": ["%s_power_1"]}]}`, system.ID, secrets(1), mark)
		player, spectator, spy := s.Token(fight, `{"role": "player", "combatants": ["mara"]}`), s.Token(fight, `{"role": "spectator"}`), &spy{t, []string{mark}}
		stream := openStream(t, player, fight+"/stream")
		s.Act(fight, `{"type": "start", "order": ["mara", "thug-1", "thug-2"]}`)
		if legal := player.Get(fight + "/combatants/mara/actions").OK(); !strings.Contains(legal.Body, `"fury"`) {
			t.Errorf("her own power is not offered: %s", legal.Body)
		}
		s.Patch(fight, `{"supplements": [%s, %s]}`, secrets(1), secrets(2)).OK()
		s.Act(fight, `{"type": "undo"}`)
		ally := s.Post("/v1/characters", `{"system": %q, "name": "Ally", "player": true, "supplements": [%s]}`, system.ID, secrets(3)).Is(http.StatusCreated)
		s.Post(fight+"/combatants", `{"character": %q}`, ally.Text("id")).Is(http.StatusCreated)
		s.Act(fight, `{"type": "attack", "actor": "mara", "target": "thug-1", "force": true}`)
		// A refusal suggests the nearest name.
		for _, command := range []string{
			`{"type": "activate", "actor": "mara", "power": "zzsecre_power_1"}`, `{"type": "attack", "actor": "mara", "target": "thug-1", "weapon": "zzsecre_weapon"}`,
			`{"type": "attack", "actor": "mara", "target": "thug-1", "with": ["zzsecre_power_1"]}`, `{"type": "set_condition", "target": "mara", "condition": "zzsecre_condition"}`,
		} {
			spy.send(player, http.MethodPost, fight+"/actions", command)
		}
		spy.send(player, http.MethodPatch, fight+"/combatants/mara", `{"weapons": ["zzsecre_weapon"]}`)
		for _, event := range stream.until(s.Act(fight, `{"type": "note", "text": "The end."}`).Int("seq")) {
			spy.check("the stream", event.String())
		}
		for _, viewer := range []apitest.Client{player, spectator} {
			spy.readAll(s, viewer, fight)
			spy.send(viewer, http.MethodGet, "/v1/systems/"+system.ID+"/powers", "").OK()
		}
	})
}

func TestEveryBuiltInPowerIsAcceptedBackUnderAnyID(t *testing.T) {
	inEverySystem(t, func(t *testing.T, s *apitest.Server, system *combat.System) {
		listed := s.Get("/v1/systems/" + system.ID + "/powers").OK()
		if got, want := len(listed.List("items")), len(power.Of(system).All); got != want {
			t.Errorf("%d powers are listed, of %d", got, want)
		}
		s.Post("/v1/supplements", `{"system": %q, "name": "Same", "powers": %s}`, system.ID, listed.At("items")).Is(http.StatusCreated)
		for _, item := range listed.List("items") {
			item.Value.(input.Object)["id"] = "our_" + item.Text("id")
		}
		s.Post("/v1/supplements", `{"system": %q, "name": "Renamed", "powers": %s}`, system.ID, listed.At("items")).Is(http.StatusCreated)
	})
}

package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"affray/api/apitest"
	"affray/domain/combat/combattest"
	"affray/domain/systems"
)

func TestEncountersAreListedFilteredAndDeleted(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	first := s.Encounter(`{"system": "NWoD", "external_id": "scene'; --", "metadata": {"map": 3}}`)
	second := startAlley(s)
	third := s.Encounter(`{"system": "v20"}`)
	s.NewAccount("other").Encounter(`{"system": "nwod", "external_id": "scene'; --"}`)
	for query, want := range map[string][]string{
		"": {third, second, first}, "system=nwod": {second, first}, "status=Active": {second}, "external_id=scene%27%3B+--": {first},
		"limit=2": {third, second}, "cursor=" + s.Get("/v1/encounters?limit=2").Text("next"): {first},
	} {
		var got []string
		for _, item := range s.Get("/v1/encounters?" + query).OK().List("items") {
			got = append(got, "/v1/encounters/"+item.Text("id"))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("?%s: %s", query, diff)
		}
	}
	id := strings.TrimPrefix(first, "/v1/encounters/")
	s.Post("/v1/encounters", `{"system": "v5", "external_id": "scene'; --"}`).Fails(http.StatusConflict, "external_id_taken").Want("existing", id)
	s.Patch(third, `{"external_id": "scene'; --"}`).Fails(http.StatusConflict, "external_id_taken")

	other := s.Another()
	other.Get(first).OK().Want("metadata.map", 3)
	s.Delete(first).Is(http.StatusNoContent)
	other.Get(first).Fails(http.StatusNotFound, "not_found")
	other.Post(first+"/actions", `{"type": "note", "text": "x"}`).Fails(http.StatusNotFound, "not_found")
	s.Patch(third, `{"external_id": "scene'; --"}`).OK()
}

func TestPresetsAndOptions(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := s.Encounter(`{"system": "nwod", "preset": "book", "options": {"wounds_slow": false, "npc_detail": "full"}}`)
	s.Get(fight).Want("options.defense_refresh", "round", "options.wounds_slow", false)
	s.Patch(fight, `{"options": {"wounds_slow": null, "Defence-Refresh": "own turn"}}`).Want("options.wounds_slow", true, "options.defense_refresh", "own_turn")
	s.Patch(fight, `{"preset": "house"}`).Want("options.wounds_slow", false, "options.npc_detail", "full")
	s.Patch(fight, `{"system": "v5"}`).Fails(http.StatusUnprocessableEntity, "invalid")
}

func TestCombatantsGetIDsFromTheirNames(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := s.Encounter(alley)
	for name, id := range map[string]string{"Mara": "mara-2", "Dr. O’Neil": "dr-oneil", "Иван Грозный": "иван-грозный", "🦇": "combatant"} {
		added := s.Post(fight+"/combatants", `{"name": %q}`, name).Is(http.StatusCreated)
		added.Want("items.0.id", id)
		s.Get(added.Header.Get("Location")).OK().Want("name", name)
	}
	s.Post(fight+"/combatants", `{"name": "Thug", "count": 2}`).Want("items.0.id", "thug-3", "items.1.name", "Thug 4", "items.1.side", "thug", "seq", 6)
	s.Post(fight+"/combatants", `{"name": "X", "id": "mara"}`).Fails(http.StatusConflict, "id_taken")
	s.Patch(fight+"/combatants/mara", `{"external_id": "t1"}`).OK()
	s.Post(fight+"/combatants", `{"name": "X", "external_id": "t1"}`).Fails(http.StatusConflict, "external_id_taken").Want("existing", "mara")
	s.Get(fight+"/combatants").OK().Want("next", nil, "items.8.id", "thug-4")
}

func TestWhatIsReadCanBePostedAgain(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	for _, system := range systems.All {
		described := s.Get("/v1/systems/" + system.ID).OK()
		weapons, armor := described.List("weapons"), described.At("armor.1.id").Value
		if armor == combattest.Missing {
			armor = nil
		}
		fight := s.Encounter(`{"system": %q, "combatants": [{"name": "A", "weapons": [%s, %s], "armor": %s, "health": {"damage": {%q: 2}},
			"conditions": [{"name": "cursed", "rounds_left": 3, "modifiers": [{"dice": -1}]}], "control": {"ask": ["*"]}}]}`,
			system.ID, weapons[len(weapons)-1].At("id"), weapons[2], combattest.NewDoc(t, armor), system.DamageTypes[0].Name)
		read := s.Get(fight).OK()
		again := s.Post("/v1/encounters", "%s", read.Body).Is(http.StatusCreated)
		patched := s.Patch(fight+"/combatants/a", "%s", read.At("combatants.0")).OK()
		if diff := cmp.Diff(read.At("combatants").Value, again.At("combatants").Value) + cmp.Diff(read.At("combatants.0").Value, patched.Value); diff != "" {
			t.Errorf("%s: %s", system.ID, diff)
		}
	}
}

func TestAPatchMerges(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	mara, thug := fight+"/combatants/mara", fight+"/combatants/thug-1"
	s.Act(fight, `{"type": "attack", "target": "thug-1", "dice": {"attack": 1}}`)
	s.Patch(mara, `{"traits": {"Firearms": 4, "strength": null, "resolve": 1}}`).OK().
		Want("traits", map[string]int{"dexterity": 3, "firearms": 4, "resolve": 1}, "weapons.0.ammo", 7, "actions_left", 0, "resources.willpower", 3)
	s.Patch(thug, `{"armor": {"id": "plate"}}`).Want("armor.general", 3, "health.track", "/......")
	s.Patch(thug, `{"armor": null, "health": {"damage": {"bashing": 0, "aggravated": 7}}}`).Want("armor", nil, "status", "dead")
	s.Patch(thug, `{"health": {"damage": {"aggravated": 1}}}`).Want("status", "active")
	s.Patch(thug, `{"status": "surrendered"}`).Want("status", "surrendered")
	s.Patch(thug, `{"health": {"damage": {"lethal": 7}}}`).Fails(http.StatusUnprocessableEntity, "invalid").Says("detail", "marks 8 boxes, and the track has 7")
	s.Delete(mara).Is(http.StatusNoContent)
	s.Get(fight).Want("turn.current", "thug-2", "turn.order", []string{"thug-1", "thug-2"})
}

func TestSystemsDescribeThemselves(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	s.Get("/v1/systems").OK().Want("items.0.id", "nwod", "items.4.id", "larp", "next", nil)
	s.Get("/v1/systems?limit=2&cursor=cofd").Want("items.0.id", "v20", "next", "v5")
	nwod := s.Get("/v1/systems/nwod").OK()
	nwod.Want("damage_types.0", map[string]string{"name": "aggravated", "mark": "*"}, "presets.book.defense_refresh", "round",
		"options.defense_refresh.default", "own_turn", "phases", []string{"act"})
	nwod.Find("actions", "type", "attack").Want("schema.properties.type.const", "attack", "schema.properties.target.type", "string")
	s.Get("/v1/systems/v21").Fails(http.StatusNotFound, "not_found").Says("detail", `did you mean "v20"?`)
}

func TestLooseRolls(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	s.Post("/v1/rolls", `{"system": "nwod", "pool": 3, "again": 9, "faces": [9, 7, 8, 10, 1]}`).OK().Want("successes", 3, "outcome", "success", "entered", true)
	s.Post("/v1/rolls", `{"system": "nwod", "pool": 3, "faces": [9]}`).Fails(http.StatusUnprocessableEntity, "dice_count").Want("expected", 3)
	rolled := s.Post("/v1/rolls", `{"system": "nwod", "pool": 40, "again": 0}`).OK()
	hits := 0
	for _, face := range rolled.List("faces") {
		if face.String() == "8" || face.String() == "9" || face.String() == "10" {
			hits++
		}
	}
	rolled.Want("successes", hits, "entered", false, "faces.40", combattest.Missing)
}

func TestAPatchThatChangesNothingMakesNoEvent(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight, other := startAlley(s), s.Another()
	keyed := s.With("Idempotency-Key", "once")
	s.Patch(fight, `{"preset": "house"}`).OK().Want("version", 2)
	keyed.Patch(fight+"/combatants/mara", `{"name": "Mara"}`).OK().Want("name", "Mara")
	s.Get(fight).Want("version", 2)

	// Neither a retry nor a cached state that another instance has left behind may undo a later edit unnoticed.
	other.Patch(fight+"/combatants/mara", `{"name": "Marah"}`).OK()
	keyed.Patch(fight+"/combatants/mara", `{"name": "Mara"}`).OK().WantHeader("Idempotent-Replayed", "true")
	other.Patch(fight+"/combatants/mara", `{"name": "Marra"}`).OK()
	s.Patch(fight+"/combatants/mara", `{"name": "Marah"}`).OK()
	other.Get(fight).Want("version", 5, "combatants.0.name", "Marah")

	character := "/v1/characters/" + s.Post("/v1/characters", `{"system": "v5", "name": "Ana"}`).Text("id")
	s.Patch(character, `{"name": "Ana"}`).OK().Want("version", 1)
}

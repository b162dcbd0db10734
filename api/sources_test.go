package api_test

import (
	"net/http"
	"strings"
	"testing"

	"affray/api/apitest"
	"affray/domain/combat/combattest"
)

const doorman = "Doorman\nStrength 4, Dexterity 3, Brawl 3\nSecret: informs on the Prince"

func TestACombatantNamesACharacterOfItsSystem(t *testing.T) {
	s := apitest.Start(t)
	id, mara := enrol(s)
	s.Post(roster, `{"system": "v20", "name": "Mara"}`).Is(http.StatusCreated)
	fight := s.Encounter(`{"system": "nwod", "combatants": [{"character": "mara", "side": "coterie"}]}`)
	s.Get(fight+"/combatants/mara").OK().Want("character", id, "side", "coterie")
	s.Act(fight, `{"type": "apply_damage", "target": "mara", "amount": 2, "damage_type": "lethal"}`)
	s.Act(fight, endAndSave)
	s.Get(mara).OK().Want("health.damage.lethal", 2)

	next := s.Encounter(`{"system": "nwod"}`)
	s.Post(next+"/combatants", `{"character": "Marra"}`).Fails(http.StatusUnprocessableEntity, "invalid").Want("errors.0.pointer", "/character")
	twin, _ := enrol(s)
	if refusal := s.Post(next+"/combatants", `{"character": "Mara"}`).Fails(http.StatusUnprocessableEntity, "invalid"); !strings.Contains(refusal.Body, id+", "+twin) {
		t.Errorf("the refusal does not list both: %s", refusal.Body)
	}
	// A token is not told whether a name is in the roster.
	s.Token(next, `{"role": "storyteller"}`).Post(next+"/combatants", `{"character": "Mara"}`).Fails(http.StatusForbidden, "forbidden")
}

func TestAListOfCombatantsIsOneEvent(t *testing.T) {
	s := apitest.Start(t)
	fight := s.Encounter(`{"system": "v5", "combatants": [{"name": "Al", "player": true}, {"name": "Bo"}]}`)
	s.Act(fight, `{"type": "start"}`)
	player := s.Token(fight, `{"role": "player", "combatants": ["al"]}`)
	s.Post(fight+"/combatants", `[{"sheet": %q, "side": "gang", "count": 2, "traits": {"brawl": 1}}, {"sheet": %s}, {"name": "Cy", "hidden": true}]`, doorman, noor).
		Is(http.StatusCreated).Want("seq", 3, "items.1.id", "doorman-2", "items.1.side", "gang", "items.1.traits.strength", 4, "items.1.traits.brawl", 1,
		"items.2.name", "Noor", "items.2.resources.hunger", 2, "items.3.id", "cy")
	if log := s.Get(fight + "/events").OK().Body; !strings.Contains(log, `"code":"not_understood"`) || strings.Contains(log, "ephemeral") {
		t.Errorf("the event lacks the import's warning, or keeps the file: %s", log)
	}
	if log := player.Get(fight + "/events").OK().Body; strings.Contains(log, "Prince") || strings.Contains(log, "Cy") || !strings.Contains(log, "Noor") {
		t.Errorf("a player sees too much or too little: %s", log)
	}
	s.Post("/v1/encounters/import", "%s", s.Get(fight+"/export").OK().Body).Is(http.StatusCreated)
	s.Act(fight, `{"type": "undo"}`)
	s.Get(fight+"/combatants").OK().Want("items.1.id", "bo", "items.2", combattest.Missing)
}

func TestSheetsAndListsThatAreRefused(t *testing.T) {
	s := apitest.Start(t)
	fight := s.Encounter(`{"system": "v20"}`)
	for body, pointer := range map[string]string{
		`[]`:                                 "",
		`[{"name": "Al"}, {"name": 3}]`:      "/1/name",
		`[{"name": "Al"}, [{"name": "Bo"}]]`: "/1",
		`{"sheet": 3}`:                       "/sheet",
		`[{"sheet": "Just words."}]`:         "/0/sheet",
		`{"sheet": ` + noor + `}`:            "/sheet",
		`{"sheet": "Al\nStr 2, Dex 2\n\nBo\nStr 1, Dex 1"}`: "/sheet",
		`{"sheet": "Al\nStr 2, Dex 2", "stock": "thug"}`:    "/sheet",
		`{"name": "Al", "system": "v5"}`:                    "/system",
	} {
		s.Post(fight+"/combatants", "%s", body).Fails(http.StatusUnprocessableEntity, "invalid").Want("errors.0.pointer", pointer)
	}
	s.Get(fight).OK().Want("version", 1)
}

func TestADryRunsReplyIsACast(t *testing.T) {
	s := apitest.Start(t)
	reply := s.Post(roster+"/import?system=nwod&dry_run=true", npcList).OK()
	fight := s.Encounter(`{"system": "nwod", "combatants": [%s]}`, reply.Body)
	s.Get(fight+"/combatants").OK().Want("items.1.id", "guard-2", "items.2.pools.physical", 7)
	s.Post(fight+"/combatants", "%s", reply.Body).Is(http.StatusCreated).Want("items.0.id", "guard-3", "items.2.weapons.0.id", "heavy_pistol")
	_, items, _ := strings.Cut(s.Post(roster+"/import?system=nwod&dry_run=true", doorman).OK().Body, `"items":[`)
	item, _, _ := strings.Cut(items, `],"created":`)
	s.Post(fight+"/combatants", "%s", item).Is(http.StatusCreated).Want("items.0.id", "doorman", "items.0.character", nil)
}

func TestAnUpdateIsForThoseWhoSeeTheSheet(t *testing.T) {
	s := apitest.Start(t)
	fight := s.Encounter(`{"system": "v5", "combatants": [{"sheet": %s, "player": true}, {"name": "Bo"}, {"name": "Cy", "hidden": true}]}`, noor)
	s.Act(fight, `{"type": "apply_damage", "target": "noor", "amount": 2, "damage_type": "aggravated"}`)
	player := s.Token(fight, `{"role": "player", "combatants": ["noor"]}`)
	const want = `{"system.health.aggravated":2,"system.health.superficial":0,"system.hunger.value":2,"system.willpower.aggravated":0,"system.willpower.superficial":0}`
	if got := player.Get(fight + "/combatants/noor/update?format=foundry_wod5e").OK().Body; strings.TrimSpace(got) != want {
		t.Errorf("got %s", got)
	}
	player.Get(fight+"/combatants/bo/update").Fails(http.StatusForbidden, "forbidden")
	player.Get(fight + "/combatants/cy/update").Is(http.StatusNotFound)
	s.Get(fight+"/combatants/bo/update?format=foundry_mta").Fails(http.StatusUnprocessableEntity, "invalid")
	s.Get(s.Encounter(`{"system": "larp", "combatants": [{"name": "Al"}]}`)+"/combatants/al/update").Fails(http.StatusUnprocessableEntity, "invalid")
}

func TestStockIsListedAndJoinsAFight(t *testing.T) {
	s := apitest.Start(t)
	s.Get("/v1/systems/v20").OK().Want("stock.2.id", "police_officer", "stock.2.traits.firearms", 3)
	s.Post(s.Encounter(`{"system": "v20"}`)+"/combatants", `{"stock": "Police Officer", "count": 3, "traits": {"firearms": 1}}`).Is(http.StatusCreated).
		Want("items.2.name", "Police officer 3", "items.2.kind", "mortal", "items.2.traits.firearms", 1, "items.2.traits.strength", 3)
}

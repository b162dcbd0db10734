package api_test

import (
	"net/http"
	"testing"

	"affray/api/apitest"
)

func TestAProfileIsKeptAndShownOnlyToItsPlayerAndTheStoryteller(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	const profile = `"clan": " zzclan", "specialties": {"Brawl": ["zzclaws"]}, "merits": {"ZZ Haven": 2}, "notes": "zznote\nlurker", "tags": ["zztag", "zztag "]`
	shown := []any{"clan", "zzclan", "specialties.brawl", []string{"zzclaws"}, "merits.zz_haven", 2, "notes", "zznote\nlurker", "tags", []string{"zztag"}}
	mara := s.Post("/v1/characters", `{"system": "v20", "name": "Mara", "player": true, %s}`, profile).Is(http.StatusCreated).Want(shown...)
	fight := s.Encounter(`{"system": "v20", "options": {"npc_detail": "full"}, "combatants": [{"character": %q},
		{"name": "Ivo", "player": true}, {"name": "Thug", "count": 2, %s}, {"name": "Lurker", "hidden": true}]}`, mara.Text("id"), profile)
	own := s.Token(fight, `{"role": "player", "combatants": ["mara"]}`)
	own.Get(fight + "/combatants/mara").OK().Want(shown...)
	s.Another().Get(fight + "/combatants/thug-1").OK().Want(shown...)
	s.Get(fight+"/combatants/ivo").Want("clan", "", "specialties", map[string]any{}, "notes", "", "tags", []any{})
	s.Patch(fight+"/combatants/mara", `{"merits": {"ZZ haven": null, "zzally": 1}}`).OK().Want("merits", map[string]int{"zzally": 1}, "clan", "zzclan")

	spy := &spy{t, []string{"zz"}}
	for _, viewer := range []apitest.Client{s.Token(fight, `{"role": "player", "combatants": ["ivo"]}`), s.Token(fight, `{"role": "spectator"}`)} {
		for _, route := range []string{"", "/combatants/mara", "/combatants/thug-1", "/events"} {
			spy.check(route, viewer.Get(fight+route).OK().Body)
		}
	}
	wantFolding(t, own, fight, wholeLog(own, fight))
	s.Post("/v1/encounters/import", "%s", s.Get(fight+"/export").Body).Is(http.StatusCreated).At("combatants.2").Want(shown...)
}

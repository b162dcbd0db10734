package api_test

import (
	"net/http"
	"net/url"
	"testing"

	"affray/api/apitest"
)

// The tests' database has the locale C, as the private Postgres does.
func TestRosterNamesMatchInAnyCaseAndScript(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	for name, asked := range map[string]string{"Élodie": "élodie", "Zoë": "ZOE\u0308", "Дарья": "дАРЬЯ", "Weiß": "WEISS", "Νίκος": "ΝΊΚΟΣ"} {
		s.Post("/v1/characters", `{"system": "nwod", "name": %q}`, name).Is(http.StatusCreated)
		s.Get("/v1/characters?limit=1&name="+url.QueryEscape(asked)).OK().Want("items.0.name", name, "next", nil)
	}
	for _, found := range []*apitest.Reply{s.Get("/v1/characters?name=elodie"), s.NewAccount("other").Get("/v1/characters?name=%C3%A9lodie")} {
		if len(found.OK().List("items")) != 0 {
			t.Errorf("found %s", found.Body)
		}
	}
	const cast = "name,strength\néLODIE,3\n"
	s.Post("/v1/characters/import?dry_run&system=nwod", cast).OK().Want("warnings.0.code", "name_in_roster")
	if other := s.Post("/v1/characters/import?dry_run&system=cofd", cast).OK(); len(other.List("warnings")) != 0 {
		t.Errorf("a namesake of another system is warned of: %s", other.Body)
	}
}

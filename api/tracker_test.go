package api_test

import (
	"strings"
	"testing"

	"affray/api/apitest"
)

func TestTheTrackerShowsTheKindToThoseWhoSeeTheSheet(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := s.Encounter(`{"system": "v5", "combatants": [{"name": "Mara", "player": true},
		{"name": "Renfield", "kind": "ghoul", "player": true}, {"name": "Thug", "pools": {"physical": 4}}]}`)
	for viewer, test := range map[string]struct {
		client apitest.Client
		names  []string
	}{
		"the Storyteller": {s.Client, []string{"Mara vampire", "Renfield ghoul", "Thug mortal"}},
		"a player":        {s.Token(fight, `{"role": "player", "combatants": ["mara"]}`), []string{"Mara vampire", "Renfield ghoul", "Thug thug"}},
	} {
		got := test.client.With("Accept", "text/plain").Get(fight).OK().Body
		for _, name := range test.names {
			if !strings.Contains(strings.Join(strings.Fields(got), " "), name) {
				t.Errorf("%s is not shown the name %q:\n%s", viewer, name, got)
			}
		}
	}
}

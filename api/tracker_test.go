package api_test

import (
	"strings"
	"testing"

	"affray/api/apitest"
)

func TestTheTrackerNamesAKindThatIsNotTheDefault(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := s.Encounter(`{"system": "v5", "combatants": [{"name": "Mara", "player": true},
		{"name": "Renfield", "kind": "ghoul", "player": true}, {"name": "Thug", "pools": {"physical": 4}}]}`)
	for viewer, test := range map[string]struct {
		client apitest.Client
		names  []string
	}{
		"the Storyteller": {s.Client, []string{"Mara", "Renfield (ghoul)", "Thug (mortal)"}},
		"a player":        {s.Token(fight, `{"role": "player", "combatants": ["mara"]}`), []string{"Mara", "Renfield (ghoul)", "Thug"}},
	} {
		got := test.client.With("Accept", "text/plain").Get(fight).OK().Body
		for _, name := range test.names {
			// Two spaces part one column from the next.
			if !strings.Contains(got, "  "+name+"  ") {
				t.Errorf("%s is not shown the name %q:\n%s", viewer, name, got)
			}
		}
	}
}

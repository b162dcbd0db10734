package api_test

import (
	"strings"
	"testing"

	"affray/api/apitest"
)

func TestTheTrackerShowsKindActionsLeftAndWhatWasDeclared(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := s.Encounter(`{"system": "v20", "combatants": [{"name": "Mara", "side": "us", "player": true},
		{"name": "Renfield", "side": "them", "kind": "ghoul"}, {"name": "Thug", "side": "them", "kind": "mortal"}]}`)
	s.Act(fight, `{"type": "start", "order": ["mara", "renfield", "thug"]}`)
	s.Act(fight, `{"type": "declare", "actor": "thug", "actions": [{"type": "attack"}]}`)
	s.Act(fight, `{"type": "declare", "actor": "renfield", "actions": [{"type": "attack", "maneuver": "kick"}]}`)
	s.Act(fight, `{"type": "declare", "actor": "mara", "actions": [{"type": "attack"}, {"type": "dodge"}]}`)
	s.Act(fight, `{"type": "apply_damage", "target": "thug", "amount": 9, "damage_type": "lethal"}`)
	const mara = "Mara vampire us [.......] active 2: attack, dodge blood"
	for viewer, test := range map[string]struct {
		client apitest.Client
		rows   []string
	}{
		"the Storyteller": {s.Client, []string{"NAME KIND SIDE HEALTH STATUS ACTIONS", mara, "Renfield ghoul them [.......] active 1: kick blood", " dead blood"}},
		"a player":        {s.Token(fight, `{"role": "player", "combatants": ["mara"]}`), []string{mara, "Renfield them unhurt active thug"}},
	} {
		got := test.client.With("Accept", "text/plain").Get(fight).OK().Body
		for _, row := range test.rows {
			if !strings.Contains(strings.Join(strings.Fields(got), " "), row) {
				t.Errorf("%s is not shown %q:\n%s", viewer, row, got)
			}
		}
	}
}

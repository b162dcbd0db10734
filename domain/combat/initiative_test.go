package combat_test

import (
	"testing"

	"affray/domain/combat"
)

func TestInitiativeSeatsTheHighestFirst(t *testing.T) {
	rolled := func(s *combat.System) {
		s.Rules.Start = func(t *combat.Table, _, _ []*combat.Combatant) {
			for _, c := range t.Combatants {
				t.RollInitiative(c, t.Pool())
			}
			t.Seat(t.Combatants, combat.ByInitiative)
		}
	}
	for _, c := range []struct {
		name, group string
		faces       []int
		want        []string
	}{
		{"no tie", "", []int{3, 9, 5}, list("thug", "ogre", "mara")},
		{"a tie goes to a die each", "", []int{3, 5, 5, 1, 2}, list("ogre", "thug", "mara")},
		{"and again until it is broken", "", []int{5, 5, 1, 4, 4, 2, 7}, list("thug", "mara", "ogre")},
		{"a group shares its die and its place", "gang", []int{5, 5, 1, 2}, list("thug", "ogre", "mara")},
	} {
		f := setUp(t, rolled)
		f.thug.Group, f.ogre.Group, f.dice.faces = c.group, c.group, c.faces
		f.must(f.command("", "start"))
		equal(t, c.name, f.Turn.Order, c.want)
		equal(t, c.name+", throws", f.dice.throws, len(c.faces))
	}
}

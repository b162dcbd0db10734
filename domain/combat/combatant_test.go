package combat_test

import (
	"testing"

	"affray/domain/combat"
)

func TestAdjustKeepsAResourceInBounds(t *testing.T) {
	for _, c := range []struct {
		name               string
		held, amount, want int
	}{
		{"a gain", 1, 2, 3},
		{"a gain stops at the maximum", 4, 3, 5},
		{"a gain never lowers what is over the maximum", 8, 1, 8},
		{"spending", 4, -1, 3},
		{"spending stops at 0", 1, -3, 0},
		{"spending may leave it over the maximum", 8, -1, 7},
	} {
		mara := setUp(t).mara
		mara.SetResource("grit", c.held)
		equal(t, c.name+", change", mara.Adjust("grit", c.amount), c.want-c.held)
		equal(t, c.name, mara.Resource("grit"), c.want)
	}
}

func TestOneWithoutAResourceGainsNone(t *testing.T) {
	f := setUp(t, func(s *combat.System) {
		s.Resources[0].Has = func(c *combat.Combatant) bool { return c.Side == "heroes" }
	})
	equal(t, "gains", []int{f.mara.Adjust("grit", 2), f.thug.Adjust("grit", 2)}, []int{2, 0})
}

func TestCloneSharesNothingThatPlayChanges(t *testing.T) {
	type stance struct{ Aiming int }
	f := setUp(t, func(s *combat.System) { s.State = combat.NewState[stance] })
	gain(f.mara, "winded")
	f.mara.Weapons = []combat.Weapon{{Gear: &combat.Gear{ID: "knife"}}}
	equal(t, "a fresh clone is equal", f.mara.Clone().Equal(f.mara), true)
	for part, change := range map[string]func(*combat.Combatant){
		"track":     func(c *combat.Combatant) { c.Health.Fill(cut, 1) },
		"resource":  func(c *combat.Combatant) { c.Adjust("grit", 1) },
		"condition": func(c *combat.Combatant) { c.Conditions[0].Value++ },
		"weapon":    func(c *combat.Combatant) { c.Weapons[0].Ammo++ },
		"state":     func(c *combat.Combatant) { combat.StateOf[stance](c).Aiming++ },
	} {
		clone := f.mara.Clone()
		change(clone)
		equal(t, "equal after a change of "+part, clone.Equal(f.mara), false)
	}
}

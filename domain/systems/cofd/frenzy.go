package cofd

import (
	"fmt"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
	"affray/domain/systems/storytelling"
)

var frenzy = storytelling.FrenzyCondition("No wound penalty, and Blood Potency is added to Physical pools.", combat.Rating(storytelling.BloodPotency))

// fearOf is the dice that a cause takes off the test (COFD-34).
var fearOf = map[string]int{combat.Fire: -2, combat.Sunlight: -3}

var frenzyTest = storytelling.FrenzyTest("Roll Resolve + Composure, less hunger and wounds. No success is frenzy (COFD-34).",
	func(s *combat.Scene, p *storytelling.FrenzyParams) error {
		if p.Willpower {
			return narrate.Invalid("/willpower", "cannot be spent on a frenzy test")
		}
		return p.Check(s)
	},
	func(t *combat.Table, p *storytelling.FrenzyParams) { resistFrenzy(t, t.Actor, p, true) })

// Fear implements storytelling.Edition.
func (*Options) Fear(t *combat.Table, c *combat.Combatant, cause string) {
	power.FrenzyDue(t, c, fmt.Sprintf("against %s, at %d dice", cause, fearOf[cause]), func() {
		resistFrenzy(t, c, &storytelling.FrenzyParams{Cause: cause}, false)
	})
}

// resistFrenzy has its own penalty for wounds, in place of the usual one (COFD-34).
func resistFrenzy(t *combat.Table, c *combat.Combatant, p *storytelling.FrenzyParams, main bool) {
	r := t.NewRoll(storytelling.Frenzy, c)
	r.Main = main
	r.AddTraits("resolve", "composure")
	if vitae := c.Resource(storytelling.Vitae); vitae <= 2 {
		r.Pool.Add("starving", -4)
	} else if vitae <= 4 {
		r.Pool.Add("hungry", -2)
	}
	if marked := c.Health.Filled(); marked > max(0, c.Health.Max-3) {
		r.Pool.Add("badly hurt", -3)
	} else if marked > 0 {
		r.Pool.Add("hurt", -1)
	}
	r.Pool.Add(p.Cause, fearOf[p.Cause])
	r.Tag(storytelling.Frenzy)
	if storytelling.RollFrenzy(t, r, &p.Effort) > 0 {
		t.Add("and masters it")
	}
}

package v5

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/power"
)

// baneSeverity follows Blood Potency (V5-38). From Potency 1 on it equals the Surge dice, in either printing.
func baneSeverity(f *combat.Fight, c *combat.Combatant) int {
	if c.Trait(bloodPotency) == 0 {
		return 0
	}
	return baseSurgeDice(f, c)
}

// sunDamage is what the condition sunlit deals in a turn (V5-38, V5-40).
func sunDamage(f *combat.Fight, c *combat.Combatant, value int) int {
	switch n := natureOf(c); {
	case !n.undead:
		return 0
	case n.duskborn:
		return 1
	}
	return cmp.Or(value, baneSeverity(f, c))
}

// shrugsOffSun stops a hit of sunlight on anyone but a vampire, and is then true (ALL-24).
func shrugsOffSun(t *combat.Table, h *combat.Hit) bool {
	if h.Cause != sunlight || isVampire(h.Target) {
		return false
	}
	h.Set("not a vampire", 0)
	t.SayStopped(h, "no harm done")
	return true
}

// fearBurn calls for a test against terror, the first time in a scene that fire or sunlight reaches a vampire (V5-38).
func fearBurn(t *combat.Table, h *combat.Hit) {
	c := h.Target
	if !combat.Burns(h.Cause) || !natureOf(c).restless || c.Has(frenzy) || !t.CanAct(c) || !power.FirstBurn(t, h) {
		return
	}
	difficulty, terms := 2, "for terror, at Difficulty 2"
	if h.Cause == sunlight {
		difficulty, terms = 4, "for terror, at Difficulty 4"
	}
	power.FrenzyDue(t, c, terms, func() { resistFrenzy(t, c, terror, difficulty, true) })
}

// ignite sets someone burning, for a weapon that has a value for that.
func ignite(t *combat.Table, c *combat.Combatant, value int) {
	if value > 0 && !deadOrFled(c) {
		power.Ignite(t, c, combat.Condition{Name: power.Burning, Value: value})
	}
}

type extinguishParams struct {
	power.ExtinguishParams
	Effort
}

// extinguish is the common action, which here must be rolled (V5-38).
var extinguish = combat.Action[extinguishParams]{
	Name: power.Extinguish().Name, Label: power.Extinguish().Label, Common: true, When: combat.AnyStage,
	Doc: "Use the action to put out someone who is burning: Composure + Survival at Difficulty 3.",
	Check: func(s *combat.Scene, p *extinguishParams) error {
		return cmp.Or(power.Extinguish().Check(s, &p.ExtinguishParams), p.check(s))
	},
	Resolve: func(t *combat.Table, p *extinguishParams) {
		c := actionContest(t, combat.TestRoll.Name, []string{"composure", "survival"}, nil, &p.Effort)
		c.actor.difficulty = 3
		t.Say("%s fights the fire", t.Actor)
		if c.attempt(t).won {
			power.Extinguish().Resolve(t, &p.ExtinguishParams)
		}
	},
}

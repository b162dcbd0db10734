package nwod

import (
	"cmp"
	"fmt"

	"affray/domain/combat"
	"affray/domain/power"
	"affray/domain/systems/storytelling"
)

const resistingFrenzy = "resisting_frenzy"

// The memories of a test that is under way: the turns until its next roll, and whether hunger counts in it.
const (
	frenzyWait   = "frenzy_wait"
	frenzyOfFear = "frenzy_of_fear"
)

// successesNeeded is what a test takes, by its cause (NWOD-44).
var successesNeeded = map[string]int{"": 3, combat.Fire: 3, combat.Sunlight: 7}

var frenzyConditions = []combat.ConditionType{
	storytelling.FrenzyCondition("No wound penalty, +1 die on Physical pools and +2 to resist; a power aimed at them alone has -2.", combat.Fixed(1),
		combat.Effect{To: []string{combat.ResistRoll.Name}, Dice: combat.Fixed(2)},
		// A ghost's Power has the name of the roll, and so tags its attacks with it.
		combat.Effect{To: []string{power.PowerRoll.Name}, Against: true, Dice: combat.Fixed(-2), When: func(x combat.Context) bool { return x.Roll == power.PowerRoll.Name }},
	),
	{
		Name: resistingFrenzy, Doc: "Holding the Beast back. The value is the successes that are still needed.", OfScene: true, Recent: true,
		Effects: []combat.Effect{{On: combat.TurnStarts, Do: holdOn}},
	},
}

type frenzyParams struct {
	Successes int `json:"successes" validate:"min=1,max=30" doc:"How many it takes in all: 3 if left out, or 7 for sunlight."`
	storytelling.FrenzyParams
}

var frenzyTest = storytelling.FrenzyTest("Roll Resolve + Composure, again on later turns until the successes add up. No success is frenzy (NWOD-44).",
	func(s *combat.Scene, p *frenzyParams) error { return p.Check(s) },
	func(t *combat.Table, p *frenzyParams) {
		c := t.Actor
		if p.Successes > 0 || p.Cause != "" || !c.Has(resistingFrenzy) {
			provoke(c, p.Cause, cmp.Or(p.Successes, successesNeeded[p.Cause]))
		}
		p.Spend(t)
		resistFrenzy(t, c, &p.Effort, true)
	})

// Fear implements storytelling.Edition.
func (*Options) Fear(t *combat.Table, c *combat.Combatant, cause string) {
	needed := successesNeeded[cause]
	power.FrenzyDue(t, c, fmt.Sprintf("against %s, which needs %d successes", cause, needed), func() {
		provoke(c, cause, needed)
		resistFrenzy(t, c, &storytelling.Effort{}, false)
	})
}

// provoke starts a test. One that is already under way goes on if it needs more.
func provoke(c *combat.Combatant, cause string, needed int) {
	if held := c.Condition(resistingFrenzy); held != nil && held.Value > needed {
		return
	}
	c.Gain(combat.Condition{Name: resistingFrenzy, Value: needed})
	fear := 0
	if cause != "" {
		fear = 1
	}
	c.Remember(frenzyOfFear, "", fear)
}

// holdOn counts off a turn that the last roll bought, and rolls again on the last of them.
func holdOn(t *combat.Table, x combat.Context) (stop bool) {
	c := x.Bearer
	switch wait, _ := c.Recall(frenzyWait, ""); {
	case !storytelling.NatureOf(c).Undead || c.Has(storytelling.Frenzy) || !storytelling.Awake(c):
		t.Lift(c, resistingFrenzy)
	case wait > 1:
		c.Remember(frenzyWait, "", wait-1)
	default:
		resistFrenzy(t, c, &storytelling.Effort{}, false)
	}
	return false
}

// resistFrenzy makes one roll of the test that is under way (NWOD-44).
func resistFrenzy(t *combat.Table, c *combat.Combatant, e *storytelling.Effort, main bool) {
	r := storytelling.TraitRoll(&t.Scene, storytelling.Frenzy, c, combat.Situation{}, "resolve", "composure")
	r.Main = main
	switch fear, _ := c.Recall(frenzyOfFear, ""); {
	case fear > 0:
	case c.Resource(storytelling.Vitae) <= 1:
		r.Pool.Add("starving", -2)
	case c.Resource(storytelling.Vitae) <= 4:
		r.Pool.Add("hungry", -1)
	}
	needed := cmp.Or(c.Condition(resistingFrenzy).Value, successesNeeded[""])
	switch successes := storytelling.RollFrenzy(t, r, e); {
	case successes == 0:
		c.Lose(resistingFrenzy)
	case successes >= needed:
		t.Add("and masters it")
		c.Lose(resistingFrenzy)
	default:
		t.Add("and holds it back for now")
		c.Condition(resistingFrenzy).Value = needed - successes
		c.Remember(frenzyWait, "", successes)
	}
}

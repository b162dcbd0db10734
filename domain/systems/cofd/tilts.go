package cofd

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/systems/storytelling"
)

// The Tilts that are not shared conditions (COFD-28).
const (
	armWrack = "arm_wrack"
	legWrack = "leg_wrack"
	blinded  = "blinded"
	poisoned = "poisoned"
)

// The values of the conditions that have two strengths. Anything less is the milder one.
const (
	bothEyes    = 2
	gravePoison = 2
)

// Tilts lower Defense and Speed after all that adds to them, and subtract before they halve. What they leave of Defense is one term.
var tilts = []combat.ConditionType{
	{Name: armWrack, Doc: "Attacks are off-hand until the wound heals.", Says: "%s has lost the use of an arm", Lasting: true, Effects: []combat.Effect{
		{Label: "off hand", To: []string{mainHand}, Dice: combat.Fixed(-2), When: func(x combat.Context) bool { return !x.Granted(storytelling.EitherHand) }},
	}},
	{Name: legWrack, Doc: "Half Speed and -2 Defense until the wound heals.", Says: "%s is lamed", Lasting: true, Effects: []combat.Effect{
		{Label: storytelling.DefenseStat, Derived: storytelling.DefenseStat, Add: combat.Fixed(-2), Order: 1},
		{Derived: storytelling.SpeedStat, Add: storytelling.Halve, Order: 2},
	}},
	{Name: blinded, Doc: "One eye: -3 to attack and half Defense. Both (value 2): -5 and no Defense.", Says: "%s is blinded", Lasting: true, Effects: []combat.Effect{
		{When: lostOneEye, To: []string{needsSight}, Dice: combat.Fixed(-3)},
		{When: lostOneEye, Label: storytelling.DefenseStat, Derived: storytelling.DefenseStat, Add: storytelling.Halve, Order: 2},
		{When: lostBothEyes, To: []string{needsSight}, Dice: combat.Fixed(-5)},
		{When: lostBothEyes, Label: storytelling.DefenseStat, Derived: storytelling.DefenseStat, Add: func(x combat.Context) int { return -x.Value }, Order: 2},
		{When: lostBothEyes, Prevents: []string{combat.Defending}},
	}},
	{Name: poisoned, Doc: "1 bashing a turn, or if grave (value 2) 1 lethal, unless Stamina + Resolve succeeds.", Says: "%s is poisoned", Lasting: true, Effects: []combat.Effect{
		{On: combat.TurnStarts, Do: rollPoison},
	}},
}

// injuries are the Tilts that end when their wound heals.
var injuries = [...]string{armWrack, legWrack, blinded}

func lostOneEye(x combat.Context) bool   { return x.Condition.Value < bothEyes }
func lostBothEyes(x combat.Context) bool { return !lostOneEye(x) }

// injury is a called shot that has done damage.
type injury struct {
	damage int
	// marked is how many boxes were marked without it.
	marked      int
	exceptional bool
}

// injure gives the Tilt that a called shot causes (COFD-21, COFD-28).
func (a *strike) injure(t *combat.Table, c *combat.Combatant, hit injury) {
	part, crippling := a.CalledShot, hit.damage > c.Trait("stamina")
	switch {
	case part == "hand", part == "arm" && crippling:
		hit.leave(c, combat.Condition{Name: armWrack})
		storytelling.Disarm(t, c, storytelling.InHand(c))
	case part == "leg" && crippling:
		hit.leave(c, combat.Condition{Name: legWrack})
	case part == "eye" && (hit.exceptional || c.Has(blinded)):
		hit.leave(c, combat.Condition{Name: blinded, Value: bothEyes})
		t.Say("%s can see with neither eye", c)
	case part == "eye":
		hit.leave(c, combat.Condition{Name: blinded, Value: 1})
	case part == "head" && (hit.damage >= storytelling.Size(c) || a.Stats.Stun && hit.damage >= storytelling.Size(c)/2):
		c.Keep(storytelling.Stunned, true)
		settle(t, c, "")
	}
}

// leave gives a Tilt that lasts until the track is back to where it stood before the first such wound.
func (hit injury) leave(c *combat.Combatant, tilt combat.Condition) {
	if !c.Has(tilt.Name) {
		state(c).HealsAt[slices.Index(injuries[:], tilt.Name)] = hit.marked
	}
	c.Gain(tilt)
}

// knockDown floors someone, who loses an action that they had not used.
func knockDown(c *combat.Combatant) {
	if !c.Has(storytelling.Prone) {
		c.Keep(storytelling.Prone, true)
		c.ActionsLeft = 0
	}
}

// rollPoison does a point of damage to one who fails to resist it.
func rollPoison(t *combat.Table, x combat.Context) (stop bool) {
	c := x.Bearer
	if c.Status == combat.Dead {
		return false
	}
	h := t.Hit(nil, c, storytelling.Bashing)
	if x.Condition.Value >= gravePoison {
		h.Harm = storytelling.Lethal
	}
	t.Say("%s fights the poison", c)
	if !storytelling.Passes(t, storytelling.TraitRoll(&t.Scene, "poison", c, combat.Situation{}, "stamina", "resolve")) {
		h.Add("poison", 1)
		hurt(t, &h)
	}
	return false
}

// passTime leaves poison to the Storyteller and says so, since a roll every turn would kill anyone within minutes.
func passTime(t *combat.Table, who []*combat.Combatant, minutes int) {
	for _, c := range who {
		if c.Has(poisoned) && c.Status != combat.Dead {
			t.WarnAbout(c, "poison_not_rolled", "The poison in %s is only rolled on their turns; apply damage by hand for what it does in this time", c)
		}
	}
	storytelling.PassTime(t, who, minutes)
}

type conditionParams struct {
	combat.ConditionParams
	Grave bool `json:"grave" doc:"For poisoned: it does lethal damage."`
	Both  bool `json:"both" doc:"For blinded: both eyes."`
}

// setCondition is the common action, with the strengths of Tilts by name.
var setCondition = combat.Action[conditionParams]{
	Name: combat.SetCondition.Name, Label: combat.SetCondition.Label, Common: true, Doc: combat.SetCondition.Doc, Example: combat.SetCondition.Example,
	Storyteller: true, NoActor: true, When: combat.AnyStage,
	Check: func(s *combat.Scene, p *conditionParams) error {
		switch {
		case p.Grave && p.Condition != poisoned:
			return narrate.Invalid("/grave", "is only for the condition poisoned")
		case p.Both && p.Condition != blinded:
			return narrate.Invalid("/both", "is only for the condition blinded")
		}
		return combat.SetCondition.Check(s, &p.ConditionParams)
	},
	Resolve: func(t *combat.Table, p *conditionParams) {
		common, target := p.ConditionParams, t.Get(p.Target)
		if p.Grave {
			common.Value = gravePoison
		} else if p.Both {
			common.Value = bothEyes
		}
		if i := slices.Index(injuries[:], p.Condition); i >= 0 && !target.Has(p.Condition) {
			// No one wound caused it, so it lasts until all have healed.
			state(target).HealsAt[i] = 0
		}
		combat.SetCondition.Resolve(t, &common)
		if p.Condition == armWrack {
			storytelling.Disarm(t, target, storytelling.InHand(target))
		}
	},
}

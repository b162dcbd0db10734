package cofd

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
	"affray/domain/systems/storytelling"
)

// firstIn is the memory of the round in which a combatant acts first.
const firstIn = "acts_first_in"

var actsFirst = &power.Rule{
	Doc: "The user's turn comes next, if it is still to come in this round. Otherwise they are first in the next.",
	Do: func(t *combat.Table, _ *power.Scope, c *combat.Combatant) {
		if at := storytelling.SlotOf(t.Turn.Queue, c); at >= 0 && c.ActionsLeft > 0 && c.FirstRound <= t.Turn.Round {
			storytelling.MoveSlot(t.Turn.Queue, at, 0)
			t.Turn.Queue[0].Waiting, t.Turn.Queue[0].Resumed = false, true
			t.Say("%s acts next", c)
		} else if t.Stage != combat.Ended {
			c.Remember(firstIn, "", t.Turn.Round+1)
			t.Say("%s acts first in the next round", c)
		}
	},
}

// putFirst moves to the head of a round's turns those who have earned it. They keep their order among themselves.
func putFirst(f *combat.Fight, slots []combat.Slot) {
	ahead := 0
	for i := range slots {
		if c := f.Get(slots[i].ID); c != nil && c.RecallsThisRound(firstIn, "") {
			slots[i].Waiting = false
			storytelling.MoveSlot(slots, i, ahead)
			ahead++
		}
	}
}

// timesUsed is how often the user has used a power in this scene, for a rule that counts.
func timesUsed(a *power.Activation) int {
	times, _ := a.User.Recall("times_"+a.Power.ID, "")
	return times
}

func countUse(_ *combat.Table, s *power.Scope, holds bool) bool {
	a := s.Activation
	a.User.Remember("times_"+a.Power.ID, "", timesUsed(a)+1)
	return holds
}

var interrupts = &power.Rule{
	Doc: "It needs an unspent action, and works as many times a scene as the user has dots in the power's Discipline.",
	Check: func(s *combat.Scene, a *power.Activation) error {
		switch most := max(1, a.User.Trait(a.Power.Discipline)); {
		case s.Stage != combat.Fighting:
			return combat.WrongStage(s.Stage)
		case timesUsed(a) >= most:
			return narrate.Refuse("cannot_use", "%s can use %s only %s a scene", a.User, a.Power.Name, narrate.Count(most, "time", "times"))
		}
		return storytelling.Afford(s, combat.Use{Timing: combat.Main})
	},
	Holds: countUse,
}

var softensAggravated = &power.Rule{
	Doc:     "Of each hit on the bearer, as many points of aggravated become lethal as the user has dots in the power's Discipline.",
	Effects: []combat.Effect{storytelling.Soften(storytelling.Dots, nil)},
}

var idol = &power.Rule{
	Doc: "An enemy who attacks the bearer first rolls `resist`: Resolve, less the dots of the power's Discipline. With no success the action is lost.",
	Effects: []combat.Effect{{
		On:   combat.IsAttacked,
		When: func(x combat.Context) bool { return x.Other.Side != x.Bearer.Side && storytelling.Awake(x.Bearer) },
		Do: func(t *combat.Table, x combat.Context) (stop bool) {
			attacker := x.Other
			r := storytelling.TraitRoll(&t.Scene, combat.ResistRoll.Name, attacker, combat.Situation{Other: x.Bearer}, "resolve")
			r.Pool.AddFrom(x.Bearer, x.Source(), -storytelling.Dots(x))
			// The action has one point of Willpower, and the command may already have claimed it (COFD-3).
			if storytelling.WillpowerOn(t.Use().Params) == 0 {
				r.Pool.Add(storytelling.Willpower, options(t.Fight).ResistBonus(t, attacker, []string{"resolve"}))
			}
			t.Say("%s tries to defy %s", attacker, x.Bearer)
			return !storytelling.Passes(t, r) && storytelling.Falters(t, attacker)
		},
	}},
}

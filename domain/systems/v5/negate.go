package v5

import (
	"fmt"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// negateChoice is a target's choice to pay and undo a power (V5-37).
const negateChoice = "negate"

// negates asks whether someone pays a price to undo a power. One who may not is asked all the same, so that an answer of spend is refused.
func negates(t *combat.Table, c *combat.Combatant, id string, may bool, price string) bool {
	q := combat.Question{Name: negateChoice, To: c, Options: []combat.Option{{Value: "keep", Label: "Let it stand"}}}
	if may && t.CanAct(c) {
		q.Format, q.Args = "Does %s undo %s?", []any{c, narrate.Words(id)}
		q.Options = append(q.Options, combat.Option{Value: "spend", Label: "Undo it", Cost: price})
	}
	if t.Choose(q).Value != "spend" {
		return false
	}
	t.Say("%s throws it off", c)
	return true
}

// negatesWithWillpower is negates for a price in Willpower, which it takes.
func negatesWithWillpower(t *combat.Table, c *combat.Combatant, id string, may bool, points int) bool {
	spends := negates(t, c, id, may && !isMortal(c) && checkWillpower(c, points) == nil, fmt.Sprint(points, " Willpower"))
	if spends {
		spendWillpower(t, c, "negating a power", points)
	}
	return spends
}

// dominated is a mortal's memory of having been Dominated this scene.
const dominated = "dominated"

var swaysMortals = power.Rule{
	Doc: "It needs no roll against a mortal, unless `prepared` is given or they have been Dominated this scene.",
	Unrolled: func(s *power.Scope) bool {
		p, activated := s.Activation.Params.(*activateParams)
		return s.Target != s.User && isMortal(s.Target) && !s.Target.Recalls(dominated, "") && (!activated || !p.Prepared)
	},
}

var eldersNegate = power.Rule{
	Doc: "A vampire of lower `generation`, where both sheets state it, may `negate` it for 1 Willpower. A mortal on whom it takes hold has been Dominated.",
	Holds: func(t *combat.Table, s *power.Scope, holds bool) bool {
		c, generation := s.Target, s.Target.Trait("generation")
		if !holds || c == s.User {
			return holds
		}
		if isMortal(c) {
			c.Remember(dominated, "", 0)
		}
		return !negatesWithWillpower(t, c, s.From.Power, generation > 0 && generation < s.User.Trait("generation"), 1)
	},
}

var negateForMargin = power.Rule{
	Doc: "It takes hold on a mortal even on a loss. A vampire may `negate` it for the margin in Willpower, and at least 1.",
	Holds: func(t *combat.Table, s *power.Scope, holds bool) bool {
		if !holds {
			s.From.Critical = false
			return isMortal(s.Target)
		}
		return !negatesWithWillpower(t, s.Target, s.From.Power, true, max(1, s.From.Margin))
	},
}

var negateForWillpower = power.Rule{
	Doc: "A vampire who bears it may `negate` it for 1 Willpower, at the moment in `at`.",
	Do: func(t *combat.Table, s *power.Scope, subject *combat.Combatant) {
		if s.Condition == nil {
			return
		}
		// Spending Willpower may move the conditions, so this one is copied first.
		x := s.Context
		x.Condition = new(*x.Condition)
		if negatesWithWillpower(t, subject, s.From.Power, true, 1) {
			power.End(t, x)
		}
	},
}

var celerityNegates = power.Rule{
	Doc: "The target of its bearer's attack, with Celerity 5, may `negate` it for a Rouse check.",
	Effects: []combat.Effect{trigger(combat.Attacks, nil, func(t *combat.Table, x combat.Context) {
		c := x.Other
		if negates(t, c, x.Source(), c.Trait("celerity") >= 5 && c.Resource(hunger) < maxHunger, "a Rouse check") {
			if isVampire(c) {
				rouse(t, c, 1, false)
			}
			power.End(t, x)
		}
	})},
}

package v5

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

var freeMove = power.Rule{
	Doc:     "Gives back the dice that one `move` of this round took.",
	Effects: []combat.Effect{{Derived: minorPenaltyStat, Add: func(x combat.Context) int { return stateOf(x.Bearer).Round.MoveDice }}},
}

var justTwoAggravated = power.Rule{
	Doc: "The bearer's hit is 2 Aggravated, whatever the margin and any other power.",
	Effects: []combat.Effect{{Grants: []string{dealsAggravated}}, {Stage: combat.Typed, Order: 1, Hit: func(_ *combat.Table, x combat.Context, h *combat.Hit) {
		h.Set(x.Source(), 2)
		h.Become(x.Source(), aggravated)
	}}},
}

var halfFromVampires = power.Rule{
	Doc: "While its user feeds on a vampire, `points` may be no more than half their Potence.",
	Check: func(s *combat.Scene, a *power.Activation) error {
		prey, most := preyOf(s.Fight, a.User), a.User.Trait("potence")/2
		if prey != nil && !isMortal(prey) && a.Points > most {
			return narrate.Refuse(unmet, "%s can take no more than %s at once from a vampire", a.User, narrate.Count(most, "feeding", "feedings"))
		}
		return nil
	},
}

var letsGoAtEnd = power.Rule{
	Doc: "When it ends, its bearer lets go of whomever they hold.",
	Effects: []combat.Effect{trigger(combat.Ends, nil, func(t *combat.Table, x combat.Context) {
		if victim := victimOf(t.Fight, x.Bearer); victim != nil {
			letGo(t, x.Bearer, victim)
		}
	})},
}

package v5

import (
	"affray/domain/combat"
	"affray/domain/power"
)

var toughnessRule = power.Rule{
	Doc: "Takes Fortitude off the Superficial part of each hit before halving, down to 1.",
	Effects: []combat.Effect{{Stage: combat.Reduced, Hit: func(_ *combat.Table, x combat.Context, h *combat.Hit) {
		if h.Harm == superficial {
			h.Add(x.Source(), -min(x.Trait("fortitude"), max(h.Amount()-1, 0)))
		}
	}}},
}

var defyBaneRule = power.Rule{
	Doc: "Turns Aggravated damage into Superficial that cannot be mended this scene, and ends when it has turned Fortitude points.",
	Effects: []combat.Effect{{Stage: combat.Armored, Hit: func(t *combat.Table, x combat.Context, h *combat.Hit) {
		if h == x.Parts[0] && h.Harm == aggravated {
			turn(h, x.Parts[1], x.Source(), drawOn(t, x, x.Trait("fortitude"), h.Amount()))
		}
	}}},
}

var marbleRule = power.Rule{
	Doc: "Ignores the first hit of each round.",
	// Outside a fight there are no rounds, so every hit is the first.
	Effects: []combat.Effect{{Stage: combat.Ignored, Hit: func(t *combat.Table, x combat.Context, h *combat.Hit) {
		if round := &stateOf(x.Bearer).Round; !round.Marble {
			round.Marble = t.Stage == combat.Fighting
			h.Set(x.Source(), 0)
		}
	}}},
}

package cofd

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

var surrender = combat.Action[struct{}]{
	Name: "surrender", Label: "Surrender", Timing: combat.Reflexive,
	Doc: "Give up, on anyone's turn. The other side gets its intent (COFD-11).",
	Resolve: func(t *combat.Table, _ *struct{}) {
		c := t.Actor
		t.SayEffect(c, "surrendered", "%s gives in, and the other side gets its intent", c)
		if options(t.Fight).SurrenderWillpower {
			c.Adjust(storytelling.Willpower, 1)
		}
		c.Status = combat.Surrendered
		storytelling.EndGrapple(t, c)
		storytelling.Settle(t, c, "")
	},
}

// endOnSurrender ends the encounter when one side is left and another has surrendered,
// unless the victors take no surrender (COFD-11). One who gives in as the last of
// their side on their feet speaks for all of it.
func endOnSurrender(t *combat.Table, justNow bool) {
	if t.Stage != combat.Fighting {
		return
	}
	for _, c := range t.Combatants {
		if c.Status != combat.Surrendered {
			continue
		}
		whole := justNow && c == t.Actor || !slices.ContainsFunc(t.Combatants, func(ally *combat.Combatant) bool {
			return ally.Side == c.Side && ally.Status != combat.Surrendered
		})
		if winner, _ := t.Winner(); whole && winner != "" && winner != c.Side && !facesMerciless(t.Fight, c) {
			t.EndEncounter()
			return
		}
	}
}

package v20

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

// tumble follows a tackle that hit (V20-16).
func tumble(t *combat.Table, c, target *combat.Combatant) {
	stateOf(c).Tackled, stateOf(c).TackledIn = target.ID, t.Turn.Round
	keepBalance(t, c, 7)
	if keepBalance(t, target, 7) {
		// It lasts through the next round, and only bites from then on.
		if !target.Has(offBalance) {
			stateOf(target).Round.Jolted = true
		}
		target.Gain(combat.Condition{Name: offBalance, Rounds: 1 + one(t.Turn.Round > 0)})
	}
}

// keepBalance is true of one who stays up. Those who are down or cannot move make no roll.
func keepBalance(t *combat.Table, c *combat.Combatant, difficulty int) bool {
	if c.Status != combat.Active || c.Has(prone) || motionless(c) {
		return false
	}
	r := newRoll(&t.Scene, "balance", c, dexterityAthletics)
	r.Difficulty = difficulty
	t.Say("%s fights for balance", c)
	if r.succeeds(t, "") {
		return true
	}
	knockDown(t, c)
	return false
}

// knockDown is V20-26.
func knockDown(t *combat.Table, c *combat.Combatant) {
	t.SayEffect(c, "knocked_down", "%s is knocked down", c)
	r := newRoll(&t.Scene, "knockdown", c, dexterityAthletics)
	outcome := combat.Fold(t, func() string { return r.throw(t, "").Outcome })
	if outcome == success {
		t.Add("and is straight back up")
		stateOf(c).Stumbled = true
		return
	}
	c.Gain(combat.Condition{Name: prone})
	if outcome == botch {
		h := t.Hit(nil, c, bashing)
		h.Add("bad fall", 1)
		noteSimultaneous(t, c)
		mark(t, &h)
	}
}

var stand = combat.Action[struct{}]{
	Name: "stand", Label: "Stand up", Doc: "Get up from the ground. It is an action.",
	Check: func(s *combat.Scene, _ *struct{}) error {
		if !s.Actor.Has(prone) {
			return narrate.Refuse("not_prone", "%s is already standing", s.Actor)
		}
		return nil
	},
	Resolve: func(t *combat.Table, _ *struct{}) {
		t.Say("%s gets up", t.Actor)
		t.Lift(t.Actor, prone)
	},
}

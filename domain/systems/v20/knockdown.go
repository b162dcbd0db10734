package v20

import (
	"affray/domain/combat"
	"affray/domain/systems/common"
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
	r.setDifficulty("balance", difficulty)
	t.Say("%s fights for balance", c)
	if r.succeeds(t, "") {
		return true
	}
	knockDown(t, c)
	return false
}

// knockDown leaves someone prone, unless they roll to get straight back up (V20-26).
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

var stand = common.Stand("Get up from the ground. It is an action.")

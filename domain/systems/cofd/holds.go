package cofd

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/systems/storytelling"
)

// The grapple moves that Merits give.
const (
	moveChoke     = "choke"
	moveJointLock = "joint_lock"
)

// holdConditions name the other side of the grapple, and end with it.
var holdConditions = storytelling.Recently(
	combat.ConditionType{Name: storytelling.Bitten, Doc: "The other party has bitten them in this grapple, and may feed."},
	combat.ConditionType{Name: storytelling.Choked, Doc: "In a choke hold. The value is its successes so far."},
	combat.ConditionType{Name: storytelling.Wrenched, Doc: "Takes the value as bashing when the next round starts, and is then in a joint lock."},
	combat.ConditionType{Name: storytelling.JointLocked, Doc: "The other party may restrain them, and does 1 lethal with each move."},
)

// checkSpecialMove refuses the moves that a kind or a Merit gives, or takes away.
func checkSpecialMove(s *combat.Scene, move string, c, opponent *combat.Combatant) error {
	against := combat.Situation{Other: opponent}
	switch move {
	case moveDropProne:
		return s.Forbids(c, against, draggingDown)
	case moveTakeCover:
		return s.Forbids(c, against, hidingBehind)
	case storytelling.MoveBite, storytelling.MoveFeed:
		if err := storytelling.CheckFangs(c, opponent, move); err != nil || move == storytelling.MoveBite || opponent.Has(storytelling.Bitten) {
			return err
		}
		return narrate.Refuse("needs_bite", "%s must bite %s before feeding", c, opponent)
	case moveChoke:
		return checkChoke(c, opponent)
	case moveJointLock:
		if !c.Granted(locksJoints) {
			return narrate.Refuse("no_discipline", "%s needs grappling 3 for a joint lock", c)
		}
	}
	return nil
}

func checkChoke(c, opponent *combat.Combatant) error {
	switch {
	case !c.Granted(chokes):
		return narrate.Refuse("no_discipline", "%s needs choke hold 2 for that", c)
	case !keepsHold(c):
		return narrate.Refuse("needs_hold", "%s must win a hold before choking %s", c, opponent)
	case !storytelling.NatureOf(opponent).Living():
		return narrate.Refuse("invalid_target", "%s does not breathe", opponent)
	}
	return nil
}

// bite does the winner's successes as lethal damage, and takes 1 Vitae (COFD-33).
func (w grappleWin) bite(t *combat.Table) {
	w.loser.Gain(combat.Condition{Name: storytelling.Bitten, By: w.winner.ID})
	h := storytelling.Bite(t, w.winner, w.loser, w.successes)
	land(t, &h, storytelling.HitSteps{Armor: armorStep(t, &h, &storytelling.Weapon{}, "")})
	storytelling.TakeVitae(t, w.winner, w.loser, 1)
}

// addTo adds the winner's successes to a condition of the loser's, and returns the sum.
func (w grappleWin) addTo(name string) int {
	sum := w.successes
	if held := w.loser.Condition(name); held != nil {
		sum += held.Value
	}
	w.loser.Gain(combat.Condition{Name: name, By: w.winner.ID, Value: min(sum, 100)})
	return sum
}

// choke puts the loser out once the successes pass twice their Stamina, for 6 - Stamina minutes.
func (w grappleWin) choke(t *combat.Table) {
	t.Say("%s chokes %s", w.winner, w.loser)
	stamina, sum := w.loser.Trait("stamina"), w.addTo(storytelling.Choked)
	t.Detail(w.winner, "%s so far", narrate.Count(sum, "success", "successes"))
	if sum > 2*stamina {
		w.loser.Gain(combat.Condition{Name: storytelling.KnockedOut, Rounds: max(1, 6-stamina) * storytelling.RoundsAMinute})
		t.Settle(w.loser, "")
	}
}

// tightenLock lands the successes of a joint lock as a round starts.
func tightenLock(t *combat.Table, c *combat.Combatant) {
	if held := c.Condition(storytelling.Wrenched); held != nil {
		by, points := t.Get(held.By), held.Value
		c.Lose(storytelling.Wrenched)
		if by != nil && storytelling.Opponent(t.Fight, c) == by {
			c.Gain(combat.Condition{Name: storytelling.JointLocked, By: by.ID})
			lash(t, by, c, storytelling.Impact, moveJointLock, points)
		}
	}
}

// takeDown floors the target of a grab and does its successes as bashing, in place of a grapple.
func takeDown(t *combat.Table, grab *combat.Attack, target *combat.Combatant, successes int) {
	t.Say("%s throws %s down", grab.By, target)
	h := storytelling.NewHit(t, grab, target, storytelling.Bashing)
	h.Add("successes", successes)
	land(t, &h, storytelling.HitSteps{Armor: armorStep(t, &h, &storytelling.Weapon{}, "")})
	target.Keep(storytelling.Prone, true)
}

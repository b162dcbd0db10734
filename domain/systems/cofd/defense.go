package cofd

import (
	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

// defenseLeft is Defense less the attacks that it has met this round (COFD-15).
func defenseLeft(x combat.Context, guard storytelling.Guard) storytelling.Stat {
	defense := storytelling.Defense(x)
	defense.Lower(guard.AttacksMet)
	return defense
}

// dodgePool is twice what is left of Defense (COFD-16).
func dodgePool(x combat.Context, guard storytelling.Guard) storytelling.Stat {
	dodge := defenseLeft(x, guard)
	dodge.Double()
	dodge.Derive(x, storytelling.DodgeStat)
	dodge.Own.Label = "twice defense"
	return dodge
}

// exchange is one roll at a target, its Other, who may defend against it.
type exchange struct {
	combat.Request
	dice storytelling.Dice
	// dodge is nil unless the target rolls that instead of subtracting Defense.
	dodge *combat.Request
}

// meet lets the target defend, with a bonus to Defense (COFD-15, COFD-16).
func (x *exchange) meet(t *combat.Table, bonus int) {
	target := storytelling.Attacked(&x.Request)
	switch guard := storytelling.Defend(t, target); {
	case guard.Dodges:
		x.dodge = new(t.NewRoll("dodge", x.Other))
		x.dodge.Situation = target.Situation
		dodgePool(target, guard).AddTo(&x.dodge.Pool)
		x.dodge.Pool.Add("pulled blow", 2*bonus)
		x.dodge.Pool.Add(storytelling.Willpower, guard.Willpower)
		storytelling.AddWounds(x.dodge)
	case guard.Up:
		defenseLeft(target, guard).SubtractFrom(&x.Request)
		x.Pool.Add("pulled blow", -bonus)
		x.Pool.AddFrom(x.Other, "defender's willpower", -guard.Willpower)
	}
}

// attackResult is what the dice of an exchange come to.
type attackResult struct {
	// successes are those that the Dodge leaves.
	successes int
	fumbled   bool
}

// roll throws any Dodge and then the attack, whose sentence announce starts (COFD-16).
func (x *exchange) roll(t *combat.Table, announce func()) attackResult {
	return combat.Fold(t, func() attackResult {
		request, dodged := x.Request, 0
		if x.dodge != nil {
			t.Say("%s dodges", x.Other)
			dodged = storytelling.Roll(t, *x.dodge).Successes
		}
		if options(t.Fight).DodgeCancels == "dice" {
			request.Pool.AddFrom(x.Other, "dodge", -dodged)
			dodged = 0
		}
		announce()
		tally := storytelling.Throw(t, request, x.dice)
		if tally.Successes > 0 && dodged >= tally.Successes {
			t.Add("dodged")
		}
		return attackResult{max(0, tally.Successes-dodged), tally.Outcome == storytelling.DramaticFailure}
	})
}

package cofd

import (
	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

// defenseLeft is Defense less the attacks that it has met this round (COFD-15).
func defenseLeft(x combat.Context, guard storytelling.Guard) storytelling.Stat {
	defense := storytelling.Defense(x)
	guard.Wear(x, &defense)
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
	// beatenBy is how far the Dodge beat the attack. It is only kept for a target who strikes back, so that odds need not tell misses apart.
	beatenBy int
}

// roll throws any Dodge and then the attack, whose sentence announce starts (COFD-16).
func (x *exchange) roll(t *combat.Table, announce func()) attackResult {
	storytelling.Rolling(&x.Request)
	if x.dodge != nil {
		storytelling.Rolling(x.dodge)
	}
	strikesBack := len(x.ripostes()) > 0
	return combat.Fold(t, func() attackResult {
		request, dodged := x.Request, 0
		if x.dodge != nil {
			t.Say("%s dodges", x.Other)
			dodged = storytelling.Roll(t, *x.dodge).Successes
		}
		evaded := dodged
		if options(t.Fight).DodgeCancels == "dice" {
			request.Pool.AddFrom(x.Other, "dodge", -dodged)
			dodged = 0
		}
		announce()
		tally := storytelling.Throw(t, request, x.dice)
		if tally.Successes > 0 && dodged >= tally.Successes {
			t.Add("dodged")
		}
		result := attackResult{successes: max(0, tally.Successes-dodged), fumbled: tally.Outcome == storytelling.DramaticFailure}
		if strikesBack {
			result.beatenBy = max(0, evaded-tally.Successes)
		}
		return result
	})
}

func (x *exchange) ripostes() []combat.Term {
	if x.dodge == nil {
		return nil
	}
	return storytelling.Attacked(&x.Request).DerivedTerms(riposteStat, 0)
}

// riposte hurts an attacker whom the Dodge has beaten, if the target has a power for that.
func (x *exchange) riposte(t *combat.Table, result attackResult) {
	for _, term := range x.ripostes() {
		lash(t, x.Other, x.By, storytelling.Edged, term.Label, term.Dice*result.beatenBy)
	}
}

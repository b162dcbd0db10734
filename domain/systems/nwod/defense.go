package nwod

import (
	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

// dodgeValue is twice Defense (NWOD-16).
func dodgeValue(x combat.Context) storytelling.Stat {
	dodge := storytelling.Defense(x)
	dodge.Double()
	dodge.Derive(x, storytelling.DodgeStat)
	return dodge
}

// defenseLeft takes earlier attacks off Defense, after any doubling (NWOD-14, NWOD-16).
func defenseLeft(x combat.Context, guard storytelling.Guard) (defense storytelling.Stat) {
	if guard.Dodges {
		defense = dodgeValue(x)
	} else if guard.Up {
		defense = storytelling.Defense(x)
	}
	guard.Wear(x, &defense)
	return defense
}

// subtractDefense lets the target of a roll meet it, and takes what they put up off its pool (NWOD-15).
func subtractDefense(t *combat.Table, r *combat.Request) {
	target := storytelling.Attacked(r)
	guard := storytelling.Defend(t, target)
	defenseLeft(target, guard).SubtractFrom(r)
	r.Pool.AddFrom(r.Other, "defender's willpower", -guard.Willpower)
}

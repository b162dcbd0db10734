package cofd

import (
	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

// hasDefense is false of the surprised, the immobilized and the held (COFD-15), and of the blind (COFD-28).
func hasDefense(c *combat.Combatant) bool {
	return storytelling.HasDefense(c) && !c.Has(storytelling.Held) && eyesLost(c) < bothEyes
}

// exchange is one roll at a target who may defend against it.
type exchange struct {
	combat.Request
	dice   storytelling.Dice
	target *combat.Combatant
	// dodging is set if the target rolls the dodge pool instead of subtracting Defense.
	dodging bool
	dodge   combat.Pool
}

// meet lets the target defend, with a bonus to Defense (COFD-15, COFD-16).
func (x *exchange) meet(t *combat.Table, bonus int) {
	guard := storytelling.Defend(t, x.target, hasDefense(x.target))
	if !guard.Up {
		return
	}
	defense := max(0, options(t.Fight).Defense(x.target)-guard.Worn)
	if x.dodging = x.target.Has(storytelling.Dodging); x.dodging {
		x.dodge = t.Pool()
		x.dodge.AddAssumed(x.target.Assumes("dexterity", "wits") && !x.target.Overridden("defense"), "twice defense", 2*defense)
		x.dodge.Add("pulled blow", 2*bonus)
		x.dodge.Add(storytelling.Willpower, guard.Willpower)
		x.dodge.Add("wounds", storytelling.WoundPenalty(x.target))
		return
	}
	x.Pool.AddFrom(x.target, "defense", -defense)
	x.Pool.Add("pulled blow", -bonus)
	x.Pool.AddFrom(x.target, "defender's willpower", -guard.Willpower)
}

// blow is what the dice of an exchange come to.
type blow struct {
	// successes are those that the Dodge leaves.
	successes int
	fumbled   bool
}

// roll throws any Dodge and then the attack, whose sentence announce starts (COFD-16).
func (x *exchange) roll(t *combat.Table, announce func()) blow {
	return combat.Fold(t, func() blow {
		request, dodged := x.Request, 0
		if x.dodging {
			t.Say("%s dodges", x.target)
			dodged = storytelling.Roll(t, "dodge", x.target, x.dodge).Successes
		}
		if options(t.Fight).DodgeCancels == "dice" {
			request.Pool.AddFrom(x.target, "dodge", -dodged)
			dodged = 0
		}
		announce()
		tally := storytelling.Throw(t, request, x.dice)
		if tally.Successes > 0 && dodged >= tally.Successes {
			t.Add("dodged")
		}
		return blow{max(0, tally.Successes-dodged), tally.Outcome == storytelling.DramaticFailure}
	})
}

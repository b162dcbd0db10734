package storytelling

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// The resources of vampires and ghouls, and of werewolves.
const (
	Vitae   = "vitae"
	Essence = "essence"
)

// The traits that measure them.
const (
	BloodPotency = "blood_potency"
	primalUrge   = "primal_urge"
)

// fuel is Vitae or Essence. A ghoul holds their Stamina (COFD-30).
func fuel(name string) combat.Resource {
	return combat.Resource{
		Name: name,
		Has:  func(c *combat.Combatant) bool { return NatureOf(c).Fuel == name },
		Max: func(c *combat.Combatant) int {
			if NatureOf(c).Human {
				return c.Override(name, c.Trait("stamina"))
			}
			return c.Override(name, byPotency(c, &creatures(c).Holds))
		},
	}
}

// fuelLeft is how much more of a resource may be spent in this round, if it has such a limit.
func fuelLeft(s *combat.Scene, c *combat.Combatant, name string) (left int, limited bool) {
	if name != NatureOf(c).Fuel || s.Stage != combat.Fighting {
		return 0, false
	}
	return byPotency(c, &creatures(c).ARound) - state(s.Fight, c).SpentFuel, true
}

// checkFuel refuses Vitae or Essence that the actor lacks, or may not spend in this round.
func checkFuel(s *combat.Scene, name string, points int) error {
	c := s.Actor
	if err := cmp.Or(power.CheckResource(c, name, points), s.Forbids(c, combat.Situation{}, power.Spending(name))); err != nil {
		return err
	}
	if left, limited := fuelLeft(s, c, name); limited && points > left {
		return overLimit(c, name, left)
	}
	return nil
}

func overLimit(c *combat.Combatant, name string, left int) error {
	if left <= 0 {
		return narrate.Refuse(name+"_limit", "%s can spend no more %s this round", c, name)
	}
	return narrate.Refuse(name+"_limit", "%s can spend only %d more %s this round", c, left, name)
}

// spendFuel adds the cost to the sentence under way.
func spendFuel(t *combat.Table, c *combat.Combatant, name string, points int) {
	power.SpendResource(t, c, name, points)
	if t.Stage == combat.Fighting {
		state(t.Fight, c).SpentFuel += points
	}
}

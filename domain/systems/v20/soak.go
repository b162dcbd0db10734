package v20

import "affray/domain/combat"

// soakNames are the derived values, by type of damage.
var soakNames = [...]string{aggravated: "soak_aggravated", lethal: "soak_lethal", bashing: "soak_bashing"}

// addSoak adds the dice of V20-15. Solid is false of fire and sunlight.
func addSoak(p *combat.Pool, f *combat.Fight, c *combat.Combatant, harm combat.Harm, solid bool) {
	if stated := c.Override(soakNames[harm], -1); stated >= 0 {
		p.Add("soak", stated)
		return
	}
	// Ghouls roll what vampires do.
	hardy := c.Kind != mortal
	if harm == bashing || harm == lethal && (hardy || options(f).MortalsSoakLethal) {
		p.AddTrait(c, stamina)
		addBoost(p, c, stamina)
	}
	if hardy || harm == aggravated {
		p.Add(fortitude, c.Trait(fortitude))
	}
	if harm != aggravated || solid && options(f).ArmorSoaksAggravated {
		p.Add("armor", armorOf(c).Soak)
	}
}

// rollSoak returns how many levels it can stop. With no dice there is no roll.
func rollSoak(t *combat.Table, c *combat.Combatant, harm combat.Harm, solid bool) int {
	r := roll{Request: combat.Request{Name: "soak", By: c, Pool: t.Pool(), Difficulty: standardDifficulty}, read: woundDice(t.Fight, 0)}
	addSoak(&r.Pool, t.Fight, c, harm, solid)
	return r.throw(t, "soak").Successes
}

// reduce takes off what was soaked, and halves a vampire's bashing.
func reduce(h *combat.Hit, soaked int) {
	h.Add("soak", -soaked)
	if h.Harm == bashing && h.Target.Kind == vampire {
		h.Set("halved", h.Amount()/2)
	}
}

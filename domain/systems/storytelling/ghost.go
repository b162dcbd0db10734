package storytelling

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/power"
)

// The Attributes of a ghost.
const (
	GhostPower = "power"
	Finesse    = "finesse"
	Resistance = "resistance"
)

// Twilight is where the dead walk unseen (COFD-37).
const Twilight = "twilight"

// twilight is intangibility, to fire too, but not between two who are both in it.
var twilight = combat.ConditionType{
	Name: Twilight, Doc: "Intangible, to fire too, but not to another who is in twilight.", Lasting: true,
	Effects: []combat.Effect{
		{Prevents: []string{combat.Attacking, combat.Grappling}, When: outOfTwilight},
		{Prevents: []string{combat.Grappling}, Against: true, When: outOfTwilight},
		{Stage: combat.Ignored, Points: AllOfIt, When: func(x combat.Context) bool { return x.Other == nil || outOfTwilight(x) }},
	},
}

func outOfTwilight(x combat.Context) bool { return x.Other != nil && !x.Other.Has(Twilight) }

// AllOfIt is the amount that does away with a hit.
func AllOfIt(x combat.Context) int { return -x.Value }

// OwnTraits is what a combatant rolls when a rule calls for these traits. A ghost acts with Power + Finesse,
// notices with Finesse + Resistance and withstands with Resistance, unless its sheet has a pool for the roll.
func OwnTraits(c *combat.Combatant, traits []string) []string {
	if !NatureOf(c).Ephemeral {
		return traits
	}
	var others []string
	attributes, skills := 0, 0
	for _, name := range traits {
		switch c.Fight().System.Trait(name).Type {
		case combat.Attribute:
			attributes++
		case combat.Skill:
			skills++
		default:
			others = append(others, name)
		}
	}
	pooled := slices.ContainsFunc(traits, func(name string) bool {
		_, _, ok := c.StandIn(name)
		return ok
	})
	switch {
	case attributes == 0 || pooled && attributes+skills > 1:
		return traits
	case skills > 0:
		return append([]string{GhostPower, Finesse}, others...)
	case attributes > 1:
		return append([]string{Finesse, Resistance}, others...)
	}
	return append([]string{Resistance}, others...)
}

// own is the one of two traits that a combatant has: the second for a ghost.
func own(c *combat.Combatant, embodied, ephemeral string) string {
	if NatureOf(c).Ephemeral {
		return ephemeral
	}
	return embodied
}

// Strength is the trait that someone holds on with.
func Strength(c *combat.Combatant) string { return own(c, "strength", GhostPower) }

// Untouchable is true of one whom a blow that does no damage has passed right through, so that it cannot floor them either.
func Untouchable(c *combat.Combatant) bool {
	return NatureOf(c).Ephemeral || c.Has(Twilight) || c.Has(power.Intangible)
}

package v20

import "affray/domain/combat"

// passives are what a sheet always gives: the physical Disciplines, the weight of armor, and the Virtues of a Path.
var passives = []combat.Passive{
	{Name: celerity, Effects: []combat.Effect{ // V20-32
		{To: []string{dexterity}, Dice: func(x combat.Context) int { return spareCelerity(x.Bearer) }},
		{Derived: initiativeModifier, Add: func(x combat.Context) int { return spareCelerity(x.Bearer) }},
	}},
	{Name: potence, Effects: []combat.Effect{ // V20-33
		{
			To:        []string{strength},
			Dice:      func(x combat.Context) int { return x.Bearer.Trait(potence) * one(!x.Bearer.Has(potent)) },
			Successes: func(x combat.Context) int { return x.Bearer.Trait(potence) * one(x.Bearer.Has(potent)) },
		},
	}},
	{Name: fortitude, Effects: []combat.Effect{ // V20-11, V20-15
		fortitudeAgainst(bashing), fortitudeAgainst(lethal), fortitudeAgainst(aggravated), {Grants: []string{blocksLethal}},
	}},
	{Name: "armor", Has: func(s *combat.Sheet) bool { return s.Armor != nil }, Effects: []combat.Effect{
		{To: []string{dexterity}, Dice: func(x combat.Context) int {
			return -max(0, x.Bearer.Derived(armorPenaltyStat, armorOf(x.Bearer).Penalty))
		}},
	}},
	{Name: instinct, Has: hasInstinct, Effects: []combat.Effect{standIn(instinct, selfControl)}},
	{Name: "path", Effects: []combat.Effect{standIn("path", "humanity")}},
}

// hasInstinct goes by what the sheet states, since a Virtue that is left out is 3.
func hasInstinct(s *combat.Sheet) bool { return s.Traits[instinct] > 0 }

// standIn lets powers that read one trait read another, on a sheet that has that in its place.
func standIn(own, usual string) combat.Effect {
	return combat.Effect{Trait: usual, Set: func(x combat.Context) int { return x.Bearer.Dots(own) }}
}

// spareCelerity is the dots that were not turned into actions (V20-32).
func spareCelerity(c *combat.Combatant) int {
	return max(0, c.Trait(celerity)-stateOf(c).Round.Celerity)
}

// fortitudeAgainst adds soak dice, unless the sheet states the whole pool. A mortal's counts only against aggravated damage.
func fortitudeAgainst(harm combat.Harm) combat.Effect {
	return combat.Effect{Derived: soakNames[harm], Add: combat.Rating(fortitude), When: func(x combat.Context) bool {
		return !x.Bearer.Overridden(soakNames[harm]) && (harm == aggravated || natureOf(x.Bearer).hardy)
	}}
}

// commonEffects are in force on everyone.
var commonEffects = []combat.Effect{
	{Grants: []string{combat.ActsWhileDown}, When: func(x combat.Context) bool { return actsSimultaneously(x.Bearer) }}, // V20-5
}

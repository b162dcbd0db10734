package larp

import (
	"slices"

	"affray/domain/combat"
)

const (
	physical = "physical"
	mental   = "mental"
	social   = "social"

	brawl     = "brawl"
	melee     = "melee"
	athletics = "athletics"

	celerity  = "celerity"
	fortitude = "fortitude"
	potence   = "potence"

	generation    = "generation"
	effectiveness = "blood_effectiveness"

	blood = "blood"
)

// The most that Physical and Reaction can be boosted to (LARP-12).
const (
	maxAttribute = 5
	maxReaction  = 10
)

func traits() []combat.Trait {
	var attributes []combat.Trait
	for _, name := range []string{physical, mental, social} {
		attributes = append(attributes, combat.Trait{Name: name, Type: combat.Attribute, Category: name, Default: 2, Min: 1, Max: maxAttribute})
	}
	return slices.Concat(
		attributes,
		combat.Traits(combat.Skill, combat.Physical, "brawl melee athletics archery"),
		combat.Traits(combat.Discipline, "", `celerity fortitude potence animalism auspex chimerstry dementation dominate
			necromancy obfuscate obtenebration presence protean quietus serpentis thaumaturgy vicissitude`),
		[]combat.Trait{
			{Name: generation, Type: combat.Advantage, Default: 11, Min: 4, Max: 16},
			{Name: effectiveness, Type: combat.Advantage, Default: 1, Min: 1, Max: 4},
		},
	)
}

func physicalOf(c *combat.Combatant) int { return c.Derived(physical, c.Trait(physical)) }

// reactionOf is Physical + Mental, leaving out a boost to Physical (LARP-2, LARP-12). Reflexes is another name for it.
func reactionOf(c *combat.Combatant) int {
	rating := physicalOf(c) + c.Trait(mental)
	for _, term := range c.In(combat.Situation{}).TraitTerms(physical) {
		if term.Label == boostLabel {
			rating -= term.Dice
		}
	}
	return c.Derived(reflexesStat, c.Derived(reactionStat, c.Override(reactionStat, c.Override(reflexesStat, rating))))
}

// addResolve adds Mental + Social as one term, or the sheet's own number (LARP-2), and then a term for each effect.
func addResolve(pool *combat.Pool, c *combat.Combatant) {
	x, before := c.In(combat.Situation{}), pool.Total()
	if c.Overridden(resolveStat) {
		pool.Add(resolveStat, c.Overrides[resolveStat])
	} else {
		pool.AddAssumed(c.Assumes(mental, social), resolveStat, c.Dots(mental)+c.Dots(social))
		pool.AddTerms(x.TraitTerms(mental))
		pool.AddTerms(x.TraitTerms(social))
	}
	pool.AddTerms(x.DerivedTerms(resolveStat, pool.Total()-before))
}

func derived(_ *combat.Fight, c *combat.Combatant) (values combat.Numbers) {
	defense, resolve := combat.Request{By: c}, combat.Pool{}
	addDefense(&defense)
	addResolve(&resolve, c)
	return values.With(physical, physicalOf(c)).With(reactionStat, reactionOf(c)).With(reflexesStat, reactionOf(c)).
		With(resolveStat, resolve.Total()).With(defenseStat, defense.Pool.Total()).
		With(speedStat, speedOf(c)).With(moveOtherStat, shoveOf(c)).With(feedingLimitStat, feedingLimit(c)).
		With("celerity_uses", celerityUses(c)).With("fortitude_uses", fortitudeUses(c)).With("potence_uses", potenceUses(c))
}

package larp

import (
	"cmp"
	"slices"

	"affray/domain/combat"
)

const (
	vampire = "vampire"
	ghoul   = "ghoul"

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

// boostOf is what a boost adds to a rating (LARP-12). One set by hand may carry its own value.
func boostOf(c *combat.Combatant, condition string, rating, most int) int {
	boost := c.Condition(condition)
	if boost == nil {
		return 0
	}
	return max(0, min(cmp.Or(boost.Value, c.Trait(effectiveness)), most-rating))
}

func physicalBoost(c *combat.Combatant) int {
	return boostOf(c, boostedPhysical, c.Trait(physical), maxAttribute)
}

func physicalOf(c *combat.Combatant) int { return c.Trait(physical) + physicalBoost(c) }

// reactionOf reads Physical from the sheet, since boosting that does not raise Reaction (LARP-2, LARP-12).
func reactionOf(c *combat.Combatant) int {
	rating := c.Override("reaction", c.Override("reflexes", c.Trait(physical)+c.Trait(mental)))
	return rating + boostOf(c, boostedReaction, rating, maxReaction)
}

func resolveOf(c *combat.Combatant) int {
	return c.Override("resolve", c.Trait(mental)+c.Trait(social))
}

// physicalPool is Physical as it stands now, with a skill unless that is "".
func physicalPool(pool combat.Pool, c *combat.Combatant, skill string) combat.Pool {
	if skill == "" {
		pool.AddTrait(c, physical)
	} else {
		pool.AddSkill(c, physical, skill)
	}
	pool.Add("boost", physicalBoost(c))
	return pool
}

func derived(_ *combat.Fight, c *combat.Combatant) (values combat.Numbers) {
	defense, spent := defensePool(combat.Pool{}, c), stateOf(c).Spent
	return values.With(physical, physicalOf(c)).With("reaction", reactionOf(c)).With("reflexes", reactionOf(c)).With("resolve", resolveOf(c)).
		With("defense", defense.Total()).With("speed", speedOf(c)).With("move_other", shoveOf(c)).With("feeding_limit", feedingLimit(c)).
		With("celerity_uses", usesLeft(c, celerity, spent.Celerity)).
		With("fortitude_uses", usesLeft(c, fortitude, spent.Fortitude)).
		With("potence_uses", usesLeft(c, potence, spent.Potence))
}

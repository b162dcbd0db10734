package v20

import (
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
)

// The traits and resources that the rules name often.
const (
	strength  = "strength"
	dexterity = "dexterity"
	stamina   = "stamina"
	athletics = "athletics"
	brawl     = "brawl"
	melee     = "melee"
	firearms  = "firearms"
	celerity  = "celerity"
	fortitude = "fortitude"
	potence   = "potence"
	willpower = "willpower"
	blood     = "blood"
	rage      = "rage"

	courage     = "courage"
	selfControl = "self_control"
	instinct    = "instinct"
	dominate    = "dominate"
	thaumaturgy = "thaumaturgy"
	pathOfBlood = "path_of_blood"
)

// paths are those of Thaumaturgy.
var paths = []string{pathOfBlood, "lure_of_flames", "movement_of_the_mind", "hands_of_destruction", "path_of_mars", "neptunes_might"}

// talents are the Abilities that anyone can try at no penalty (V20-4).
var talents = []string{
	athletics, brawl, "alertness", "awareness", "empathy", "expression", "intimidation", "leadership", "streetwise", "subterfuge",
}

func sheetTraits() []combat.Trait {
	return slices.Concat(
		combat.Traits(combat.Attribute, combat.Physical, "strength dexterity stamina"),
		combat.Traits(combat.Attribute, combat.Social, "charisma manipulation appearance"),
		combat.Traits(combat.Attribute, combat.Mental, "perception intelligence wits"),
		// The sheet sorts Abilities into Talents, Skills and Knowledges. These
		// categories only say which of an NPC's broad pools stands in for each.
		combat.Traits(combat.Skill, combat.Physical, "athletics brawl drive firearms larceny melee stealth survival"),
		combat.Traits(combat.Skill, combat.Social,
			"animal_ken empathy etiquette expression intimidation leadership performance streetwise subterfuge"),
		combat.Traits(combat.Skill, combat.Mental,
			"academics alertness awareness computer crafts finance investigation law medicine occult politics science technology"),
		combat.Traits(combat.Discipline, "",
			"animalism auspex celerity chimerstry dementation dominate fortitude necromancy obfuscate obtenebration potence "+
				"presence protean quietus serpentis thaumaturgy vicissitude "+
				"daimoinon flight melpominee mytherceria obeah sanguinus temporis thanatosis valeren visceratika"),
		virtues(),
		combat.Traits(combat.Advantage, "",
			"path allies alternate_identity contacts domain fame herd influence mentor resources retainers status"),
		[]combat.Trait{
			{Name: willpower, Type: combat.Advantage, Default: 5, Max: 10},
			{Name: "humanity", Type: combat.Advantage, Default: 7, Max: 10},
			{Name: "generation", Type: combat.Advantage, Default: 13, Min: 4, Max: 16},
			{Name: rage, Type: combat.Advantage, Default: 5, Max: 10, Recent: true},
		},
		combat.Recently(combat.Traits(combat.Discipline, "", strings.Join(paths, " "))...),
	)
}

// virtues are 3 when left out, since everyone has them and a pool of 0 cannot be rolled (V20-4).
func virtues() []combat.Trait {
	traits := combat.Traits(combat.Advantage, "", "conscience conviction self_control instinct courage")
	for i := range traits {
		traits[i].Default = 3
	}
	return traits
}

// generation is what nearness to Caine allows (V20-31).
type generation struct{ pool, perRound, traitMaximum int }

var generations = [...]generation{
	4: {50, 10, 9}, 5: {40, 8, 8}, 6: {30, 6, 7}, 7: {20, 4, 6}, 8: {15, 3, 5},
	9: {14, 2, 5}, 10: {13, 1, 5}, 11: {12, 1, 5}, 12: {11, 1, 5}, 13: {10, 1, 5},
}

// generationOf gives the living the numbers of the weakest blood.
func generationOf(c *combat.Combatant) generation {
	weakest := len(generations) - 1
	if !natureOf(c).undead {
		return generations[weakest]
	}
	numbers := generations[min(bloodGeneration(c), weakest)]
	numbers.traitMaximum = generations[min(c.Trait("generation"), weakest)].traitMaximum
	return numbers
}

func traitMaximum(c *combat.Combatant) int {
	return c.Derived("trait_maximum", generationOf(c).traitMaximum)
}

// The generations at which the table of V20-31 begins, and at which blood runs thin.
const (
	lowestGeneration = 4
	thinGeneration   = 14
)

func bloodGeneration(c *combat.Combatant) int {
	return max(lowestGeneration, c.Derived(bloodGenerationStat, c.Trait("generation")))
}

// thinBloodKept is the points that only keep a thin-blooded vampire going, and so cannot be spent (V20-31).
const thinBloodKept = 2

func usableBlood(c *combat.Combatant) int {
	if natureOf(c).undead && bloodGeneration(c) >= thinGeneration {
		return max(0, c.Resource(blood)-thinBloodKept)
	}
	return c.Resource(blood)
}

func bloodLeftInRound(c *combat.Combatant) int { return bloodPerRound(c) - stateOf(c).Round.Blood }

func willAgainstPowers(c *combat.Combatant) int {
	return max(0, c.Derived(willpowerAgainstPowers, c.Trait(willpower)))
}

func bloodPool(c *combat.Combatant) int {
	if !hasBlood(c) {
		return 0
	}
	return max(0, c.Derived("blood_pool", c.Override("blood_pool", generationOf(c).pool)))
}

func bloodPerRound(c *combat.Combatant) int {
	if !natureOf(c).spendsBlood {
		return 0
	}
	return max(0, c.Derived("blood_per_round", c.Override("blood_per_round", generationOf(c).perRound)))
}

func derived(f *combat.Fight, c *combat.Combatant) (values combat.Numbers) {
	var initiative combat.Pool
	addInitiative(&initiative, c)
	values = values.With("health", c.Health.Max).With("initiative_modifier", initiative.Total()).
		With("walk", min(walk(c), reach(c))).With("jog", min(jog(c), reach(c))).With("run", reach(c)).
		With("blood_pool", bloodPool(c)).With("blood_per_round", bloodPerRound(c)).With("trait_maximum", traitMaximum(c)).
		With("extra_actions", stateOf(c).Round.Extras)
	for _, b := range boosts {
		values = values.With(b.attribute, c.Trait(b.attribute))
	}
	for harm, name := range soakNames {
		soak := soakRoll(&combat.Scene{Fight: f}, &combat.Hit{Target: c, Harm: combat.Harm(harm)}, false)
		values = values.With(name, max(0, soak.Pool.Total()))
	}
	return values.With(willpowerAgainstPowers, willAgainstPowers(c))
}

// shownFields lets what show adds be posted back.
type shownFields struct {
	Declared    input.Ignored `json:"declared,omitzero" doc:"The declared actions that are still to be taken."`
	HealthLevel input.Ignored `json:"health_level,omitzero" doc:"The name of the lowest marked health level."`
}

// declaredView leaves out the target, whom the viewer may not be allowed to see.
type declaredView struct {
	Type     string `json:"type"`
	Weapon   string `json:"weapon,omitzero"`
	Maneuver string `json:"maneuver,omitzero"`
	Power    string `json:"power,omitzero"`
	Share    int    `json:"share,omitzero"`
}

func show(_ *combat.Fight, c *combat.Combatant) []combat.Shown {
	r, declared := &stateOf(c).Round, []declaredView{}
	for i, in := range r.intents() {
		if r.unused(i) {
			declared = append(declared, declaredView{in.Type, in.Weapon, in.Maneuver, in.Power, in.Share})
		}
	}
	return []combat.Shown{
		{Name: "declared", Value: declared},
		{Name: "health_level", Value: levelAt(c, c.Health.Filled()).name},
	}
}

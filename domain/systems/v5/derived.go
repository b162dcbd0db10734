package v5

import "affray/domain/combat"

// The derived values that a combatant shows, beside willpower. Effects may change any of them.
const (
	healthStat       = "health"
	initiativeStat   = "initiative"
	defensesStat     = "defenses_made"
	minorPenaltyStat = "minor_penalty"
	surgeStat        = "surge_dice"
	mendStat         = "mend"
	rerollLevelStat  = "rouse_reroll_level"
	unmendableStat   = "unmendable"
	frenzyPoolStat   = "frenzy_pool"
	chaseLeadStat    = "chase_lead"
)

func derived(f *combat.Fight, c *combat.Combatant) (values combat.Numbers) {
	s := stateOf(c)
	values = values.With(healthStat, c.Health.Max).With(willpower, s.Willpower.Max).With(initiativeStat, initiativeRating(f, c)).
		With(defensesStat, c.Derived(defensesStat, s.Round.Defenses)).With(minorPenaltyStat, c.Derived(minorPenaltyStat, -s.Round.MinorDice))
	if isVampire(c) {
		values = values.With(surgeStat, c.Derived(surgeStat, baseSurgeDice(f, c))).With(mendStat, boxesMended(c)).
			With(rerollLevelStat, rouseRerollLevel(c)).With(unmendableStat, unmendable(c)).
			With(frenzyPoolStat, max(1, c.Derived(frenzyPoolStat, baseFrenzyPool(c))))
	}
	if c.Has(chased) {
		values = values.With(chaseLeadStat, chaseLead(c))
	}
	return values
}

// maxHealth is Stamina + 3 (V5-27).
func maxHealth(_ *combat.Fight, c *combat.Combatant) int {
	return c.Override(healthStat, c.Trait("stamina")+3)
}

// maxWillpower is Composure + Resolve, unless the sheet rates Willpower itself (V5-27).
func maxWillpower(c *combat.Combatant) int {
	boxes := c.Trait(willpower)
	if c.Dots(willpower) == 0 {
		boxes += c.Trait("composure") + c.Trait("resolve")
	}
	return max(1, c.Derived(willpower, c.Override(willpower, boxes)))
}

// initiativeRating is an Attribute + Awareness. Nobody rolls (V5-8).
func initiativeRating(f *combat.Fight, c *combat.Combatant) int {
	return c.Derived(initiativeStat, c.Override(initiativeStat, skillRating(c, options(f).InitiativeAttribute, "awareness")))
}

// skillRating is an Attribute + a Skill as they now stand, for comparing and not for rolling. An NPC's pool may stand in for their dots.
func skillRating(c *combat.Combatant, attribute, skill string) int {
	rating := c.Trait(attribute) + c.Trait(skill)
	if _, pool, ok := c.StandIn(skill); ok {
		rating += pool - c.Dots(attribute) - c.Dots(skill)
	}
	return rating
}

// baseSurgeDice is what Blood Potency adds in a Blood Surge, before effects (V5-6).
func baseSurgeDice(f *combat.Fight, c *combat.Combatant) int {
	if options(f).PotencyTable == "first_printing" {
		return potencyOf(c).surge - 1
	}
	return potencyOf(c).surge
}

// baseFrenzyPool is unmarked Willpower and a third of Humanity, before effects (V5-7).
func baseFrenzyPool(c *combat.Combatant) int { return unmarkedWillpower(c) + c.Trait("humanity")/3 }

// boxesMended is the Superficial damage that one Rouse check heals (V5-31).
func boxesMended(c *combat.Combatant) int { return max(0, c.Derived(mendStat, potencyOf(c).mends)) }

// rouseRerollLevel is the highest level of power whose Rouse checks throw two dice (V5-6).
func rouseRerollLevel(c *combat.Combatant) int {
	return c.Derived(rerollLevelStat, potencyOf(c).rerollLevel)
}

func unmendable(c *combat.Combatant) int {
	return max(0, c.Derived(unmendableStat, stateOf(c).Unmendable))
}

func chaseLead(quarry *combat.Combatant) int {
	return quarry.Derived(chaseLeadStat, stateOf(quarry).Lead)
}

package storytelling

import (
	"slices"

	"affray/domain/combat"
)

// Traits is the character sheet, with the Merits of NWOD-6 that both games read.
func Traits() []combat.Trait {
	return slices.Concat(
		combat.Traits(combat.Attribute, combat.Mental, "intelligence wits resolve"),
		combat.Traits(combat.Attribute, combat.Physical, "strength dexterity stamina"),
		combat.Traits(combat.Attribute, combat.Social, "presence manipulation composure"),
		combat.Traits(combat.Skill, combat.Mental, "academics computer crafts investigation medicine occult politics science"),
		combat.Traits(combat.Skill, combat.Physical, "athletics brawl drive firearms larceny stealth survival weaponry"),
		combat.Traits(combat.Skill, combat.Social, "animal_ken empathy expression intimidation persuasion socialize streetwise subterfuge"),
		MeritTraits(Merits),
		[]combat.Trait{{Name: "size", Type: combat.Advantage, Default: 5, Min: 1, Max: 30}},
		combat.Recently(combat.Traits(combat.Discipline, "", "auspex celerity dominate majesty nightmare obfuscate protean resilience vigor")...),
		combat.Recently(
			combat.Trait{Name: BloodPotency, Type: combat.Advantage, Default: 1, Min: 1, Max: 10},
			combat.Trait{Name: "humanity", Type: combat.Advantage, Default: 7, Max: 10},
			combat.Trait{Name: primalUrge, Type: combat.Advantage, Default: 1, Min: 1, Max: 10},
			// A ghost's Attributes default as any do. They are not listed as such, since nobody else has them.
			combat.Trait{Name: GhostPower, Type: combat.Advantage, Default: 2, Max: 30},
			combat.Trait{Name: Finesse, Type: combat.Advantage, Default: 2, Max: 30},
			combat.Trait{Name: Resistance, Type: combat.Advantage, Default: 2, Max: 30},
			combat.Trait{Name: "rank", Type: combat.Advantage, Max: 10},
		),
	)
}

// Overrides names the derived values that a sheet may replace.
var Overrides = []string{"health", "defense", "speed", "initiative", "initiative_modifier", Willpower, "size", Vitae, Essence}

// Resources are Willpower, which everyone has (NWOD-3), and what vampires and werewolves run on.
var Resources = []combat.Resource{{Name: Willpower, Max: maxWillpower}, fuel(Vitae), fuel(Essence)}

func maxWillpower(c *combat.Combatant) int {
	if NatureOf(c).Ephemeral {
		return c.Override(Willpower, creatures(c).GhostWillpower(c))
	}
	return c.Override(Willpower, c.Trait("resolve")+c.Trait("composure"))
}

// Size is 5 for an adult human.
func Size(c *combat.Combatant) int { return max(0, c.Derived(sizeStat, sheetSize(c))) }

func sheetSize(c *combat.Combatant) int { return c.Override(sizeStat, c.Trait("size")) }

// MaxHealth is Stamina + Size (NWOD-3). A sheet that states its Health has counted in all that is
// permanent, but a form or any other condition still adds its boxes (ALL-19).
func MaxHealth(_ *combat.Fight, c *combat.Combatant) int {
	stamina := own(c, "stamina", Resistance)
	if !c.Overridden("health") {
		return c.Trait(stamina) + Size(c)
	}
	health := c.Overrides["health"]
	if len(c.Conditions) > 0 {
		x := c.In(combat.Situation{})
		for _, term := range slices.Concat(x.TraitTerms(stamina), x.DerivedTerms(sizeStat, sheetSize(c))) {
			if c.Has(term.Label) {
				health += term.Dice
			}
		}
	}
	return health
}

// Speed is in yards a move (NWOD-3, NWOD-37).
func Speed(c *combat.Combatant) int {
	species := 5
	if NatureOf(c).Ephemeral {
		species = creatures(c).GhostSpeed
	}
	speed := c.Trait(Strength(c)) + c.Trait(own(c, "dexterity", Finesse)) + species + wornArmor(c).Speed
	speed = c.Derived(SpeedStat, c.Override(SpeedStat, speed))
	if settings(c.Fight()).WoundsSlowMoves {
		speed += WoundPenalty(c)
	}
	return max(0, speed)
}

const initiativeLabel = "initiative modifier"

// statesInitiative is true of a sheet that gives its initiative modifier, under either name.
func statesInitiative(c *combat.Combatant) bool { return c.Overridden(initiativeStat, "initiative") }

// initiativeModifier is Dexterity + Composure. It is added to the initiative die, and breaks ties (NWOD-3).
func initiativeModifier(c *combat.Combatant) Stat {
	x := c.In(combat.Situation{})
	modifier := newStat(initiativeLabel, c.Override(initiativeStat, c.Overrides["initiative"]))
	if !statesInitiative(c) {
		modifier = fromTraits(x, initiativeLabel, func(dots [3]int) int { return dots[0] + dots[1] }, own(c, "dexterity", Finesse), own(c, "composure", Resistance))
	}
	modifier.addEffects(x, initiativeStat)
	return modifier
}

// Derived is what a client shows beside the sheet. Defense is what the next attack would meet.
func Derived(x combat.Context, defense, dodge int) (values combat.Numbers) {
	c, armor := x.Bearer, ArmorAt(x, "")
	return values.With(DefenseStat, defense).With(baseDefenseStat, Defense(x).Total()).With(SpeedStat, Speed(c)).
		With(initiativeStat, initiativeModifier(c).Total()).With(sizeStat, Size(c)).
		With(ArmorStat, armor.General.Total()).With(ballisticStat, armor.Ballistic.Total()).With(DodgeStat, dodge)
}

// Extra is the part of a sheet that both games add to the common one.
type Extra struct {
	HealingMinutes *HealingMinutes `json:"healing_minutes,omitzero" doc:"How long a box takes to heal, for those who mend faster than mortals."`
}

// HealingMinutes replaces the natural rates of healing (NWOD-40). One that is left out stays natural.
type HealingMinutes struct {
	Bashing    int `json:"bashing,omitzero" validate:"min=1,max=5256000"`
	Lethal     int `json:"lethal,omitzero" validate:"min=1,max=5256000"`
	Aggravated int `json:"aggravated,omitzero" validate:"min=1,max=5256000"`
}

func (e *Extra) shared() *Extra { return e }

func extra(c *combat.Combatant) *Extra { return c.Extra.(interface{ shared() *Extra }).shared() }

// Show gives the fields of Extra.
func Show(_ *combat.Fight, c *combat.Combatant) []combat.Shown {
	return []combat.Shown{{Name: "healing_minutes", Value: extra(c).HealingMinutes}}
}

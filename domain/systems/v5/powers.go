package v5

import (
	"slices"

	"affray/domain/combat"
)

// power is a Discipline's power (V5-32). One that costs no Rouse check is a
// passive; any other is a condition of the same name while it lasts.
type power struct {
	id, discipline string
	level, rouse   int
	doc            string
	effects        []combat.Effect
}

// The powers that a rule outside this file has to name.
const (
	defyBane     = "defy_bane"
	feralWeapons = "feral_weapons"
)

var powers = []power{
	{id: "lethal_body", discipline: "potence", level: 1, effects: []combat.Effect{
		{Stage: combat.Dealt, Hit: cutLikeABlade, When: bareHanded},
		{Derived: piercingStat, Add: combat.Rating("potence"), When: bareHanded},
	}},
	{
		id: "prowess", discipline: "potence", level: 2, rouse: 1,
		doc:     "Adds Potence to unarmed damage, and half of it to melee damage.",
		effects: []combat.Effect{{Stage: combat.Dealt, Points: prowessDamage}},
	},
	{id: "resilience", discipline: "fortitude", level: 1, effects: []combat.Effect{
		{Derived: healthStat, Add: combat.Rating("fortitude"), When: func(x combat.Context) bool { return !x.Bearer.Overridden(healthStat) }},
	}},
	{
		id: "toughness", discipline: "fortitude", level: 2, rouse: 1,
		doc:     "Takes Fortitude off Superficial damage before halving, down to 1.",
		effects: []combat.Effect{{Stage: combat.Reduced, Hit: toughen}},
	},
	{
		id: defyBane, discipline: "fortitude", level: 3, rouse: 1,
		doc:     "Turns Aggravated damage into Superficial that cannot be mended, until it has turned Fortitude points.",
		effects: []combat.Effect{{Stage: combat.Armored, Hit: turnBane}},
	},
	{
		id: "flesh_of_marble", discipline: "fortitude", level: 5, rouse: 2,
		doc: "Ignores the first physical hit of each round, unless it is sunlight or a critical.",
		effects: []combat.Effect{
			{Stage: combat.Ignored, Hit: ignoreFirstHit, When: func(x combat.Context) bool { return !x.Critical && x.Cause != sunlight }},
			{Grants: []string{readsCriticals}},
		},
	},
	{
		id: feralWeapons, discipline: "protean", level: 2, rouse: 1,
		doc: "2 more unarmed damage, unhalved and Aggravated to the living; no penalty to bite.",
		effects: []combat.Effect{
			{Label: "feral weapons", Stage: combat.Dealt, Points: combat.Fixed(2), When: bareHanded},
			{Stage: combat.Dealt, Hit: cutLikeABlade, When: bareHanded},
			{Grants: []string{dealsUnhalved}, When: bareHanded},
			{Grants: []string{bitesWithoutHold}},
		},
	},
	{id: "rapid_reflexes", discipline: "celerity", level: 1, effects: []combat.Effect{
		{Grants: []string{needsNoCover}},
		{Label: "Rapid Reflexes", Derived: minorCostStat, Set: combat.Fixed(0), When: func(x combat.Context) bool { return !stateOf(x.Bearer).Round.FreeMinor }},
	}},
	{
		id: "fleetness", discipline: "celerity", level: 2, rouse: 1,
		doc: "Adds Celerity to the first Dexterity defence of each round.",
		effects: []combat.Effect{
			{To: []string{defending}, Dice: combat.Rating("celerity"), When: func(x combat.Context) bool {
				return inAttack(x) && x.Tags.Has("dexterity") && !stateOf(x.Bearer).Round.DefenseBoosted
			}},
			{Grants: []string{boostsOneDefense}},
		},
	},
	{
		id: "weaving", discipline: "celerity", level: 3, rouse: 1,
		doc: "Adds Celerity to dodging ranged attacks, with no drop for several.",
		effects: []combat.Effect{
			{To: []string{dodging}, Dice: combat.Rating("celerity"), When: atRange},
			{Grants: []string{dodgesAtFullPool}, When: atRange},
		},
	},
}

func findPower(id string) *power {
	if i := slices.IndexFunc(powers, func(p power) bool { return p.id == id }); i >= 0 {
		return &powers[i]
	}
	return nil
}

func listedPowers(s *combat.Sheet) []string { return s.Powers }

// knownBy is true of a sheet that lists the power and has its dots.
func (p *power) knownBy(s *combat.Sheet) bool {
	return slices.Contains(listedPowers(s), p.id) && s.Dots(p.discipline) >= p.level
}

// passives are what a sheet always gives: the weight of armor, and the powers that cost nothing.
func passives() []combat.Passive {
	all := []combat.Passive{{Name: "armor", Has: func(s *combat.Sheet) bool { return s.Armor != nil }, Effects: []combat.Effect{
		{To: []string{"dexterity"}, Dice: func(x combat.Context) int { return -armorOf(x.Bearer).DexterityPenalty }},
	}}}
	for _, p := range powers {
		if p.rouse == 0 {
			all = append(all, combat.Passive{Name: p.id, Has: p.knownBy, Effects: p.effects})
		}
	}
	return all
}

// inAttack is true while a physical attack is worked out, by the bearer or on them.
func inAttack(x combat.Context) bool { return x.Attack.By != nil }

func atRange(x combat.Context) bool { return x.Attack.Ranged }

// bareHanded leaves out a bite, whose damage is flat.
func bareHanded(x combat.Context) bool {
	return x.Attacking() && x.Attack.Weapon.ID == combat.Unarmed && x.Attack.Maneuver != biting
}

// cutLikeABlade makes a hit Aggravated to the living, and so lets armor turn it.
func cutLikeABlade(_ *combat.Table, _ combat.Context, h *combat.Hit) { h.Cause = edged }

func prowessDamage(x combat.Context) int {
	switch potence := x.Trait("potence"); {
	case bareHanded(x):
		return potence
	case x.Attack.Maneuver != biting && (x.Attack.Skill == "melee" || x.Attack.Skill == "brawl"):
		return (potence + 1) / 2
	}
	return 0
}

func toughen(_ *combat.Table, x combat.Context, h *combat.Hit) {
	if h.Harm == superficial {
		h.Add("toughness", -min(x.Trait("fortitude"), max(h.Amount()-1, 0)))
	}
}

// turnBane keeps the points that it can still turn as its condition's value, where 0 means that it has turned none.
func turnBane(_ *combat.Table, x combat.Context, h *combat.Hit) {
	if h != x.Parts[0] || h.Harm != aggravated {
		return
	}
	left := x.Condition.Value
	if left == 0 {
		left = x.Trait("fortitude")
	}
	if x.Condition.Value = left - turn(h, x.Parts[1], "defy bane", left); x.Condition.Value == 0 {
		x.Bearer.Lose(defyBane)
	}
}

// ignoreFirstHit takes every hit for the first outside a fight, where there are no rounds.
func ignoreFirstHit(t *combat.Table, x combat.Context, h *combat.Hit) {
	if round := &stateOf(x.Bearer).Round; !round.Marble {
		round.Marble = t.Stage == combat.Fighting
		h.Set("Flesh of Marble", 0)
	}
}

package storytelling

import "affray/domain/combat"

// Merits are those that both games have (NWOD-6). A sheet that states a derived value has counted its Merits in.
var Merits = []combat.Passive{
	{Name: "ambidextrous", Effects: []combat.Effect{{Grants: []string{EitherHand}}}},
	{Name: "quick_draw", Effects: []combat.Effect{{Grants: []string{drawsFree}}}},
	{Name: "fast_reflexes", Effects: []combat.Effect{{
		Label: initiativeLabel, Derived: initiativeStat, Add: combat.Rating("fast_reflexes"),
		When: func(x combat.Context) bool { return !statesInitiative(x.Bearer) },
	}}},
	{Name: "fleet_of_foot", Effects: []combat.Effect{{
		Derived: SpeedStat, Add: combat.Rating("fleet_of_foot"),
		When: func(x combat.Context) bool { return !x.Bearer.Overridden(SpeedStat) },
	}}},
	{Name: "iron_stamina", Effects: []combat.Effect{{Derived: woundPenaltyStat, Add: combat.Rating("iron_stamina")}}},
}

// MeritTraits gives each Merit the trait that holds its dots.
func MeritTraits(merits []combat.Passive) (traits []combat.Trait) {
	for _, merit := range merits {
		traits = append(traits, combat.Traits(combat.Merit, "", merit.Name)...)
	}
	return traits
}

package combat_test

import (
	"testing"

	"affray/domain/combat"
)

func addsDefense(n int) combat.Effect { return combat.Effect{Derived: "defense", Add: combat.Fixed(n)} }

func defense(c *combat.Combatant) string {
	return terms(c.In(combat.Situation{}).DerivedTerms("defense", 0))
}

func TestEffectsGoAsDeclaredUnlessOrdered(t *testing.T) {
	f := setUp(t,
		everyone(
			combat.Effect{Label: "last", Order: 1, Derived: "defense", Add: combat.Fixed(1)},
			combat.Effect{Label: "system", Derived: "defense", Add: combat.Fixed(1)}),
		condition("braced", addsDefense(1)), condition("covered", addsDefense(1)),
		condition("first", combat.Effect{Order: -1, Derived: "defense", Add: combat.Fixed(1)}),
		func(s *combat.System) {
			s.Kinds = append(s.Kinds, combat.Kind{Name: "troll", Effects: []combat.Effect{addsDefense(1)}})
			s.Passives = []combat.Passive{{Name: "giant", Effects: []combat.Effect{addsDefense(1)}}}
		})
	troll := f.withSheet(combat.Sheet{Kind: "troll", Traits: map[string]int{"giant": 1}})
	gain(troll, "covered", "first", "braced")
	equal(t, "with every source", defense(troll), "first +1, system +1, troll +1, giant +1, braced +1, covered +1, last +1")
	equal(t, "with the system's alone", defense(f.mara), "system +1, last +1")
}

func TestPassiveWithItsOwnTestIgnoresTheTraitOfItsName(t *testing.T) {
	f := setUp(t, func(s *combat.System) {
		strong := func(sheet *combat.Sheet) bool { return sheet.Dots("strength") >= 4 }
		s.Passives = []combat.Passive{{Name: "giant", Has: strong, Effects: []combat.Effect{addsDefense(1)}}}
	})
	equal(t, "strong", defense(f.withSheet(combat.Sheet{Traits: map[string]int{"strength": 4}})), "giant +1")
	equal(t, "a dot alone", defense(f.withSheet(combat.Sheet{Traits: map[string]int{"giant": 1}})), "")
}

func TestEffectCountsOnlyWhileItsWhenHolds(t *testing.T) {
	ranged := func(x combat.Context) bool { return x.Attack.Ranged }
	f := setUp(t, condition("covered",
		combat.Effect{Derived: "defense", Add: combat.ConditionValue, When: ranged},
		combat.Effect{Grants: list("shelter"), When: ranged}))
	f.mara.Gain(combat.Condition{Name: "covered", Value: 3})
	shot := f.mara.In(combat.Situation{Attack: &combat.Attack{By: f.thug, Ranged: true}})

	equal(t, "defense against a shot", shot.Derived("defense", 2), 5)
	equal(t, "defense in no attack", f.mara.Derived("defense", 2), 2)
	equal(t, "another value", shot.Derived("speed", 2), 2)
	equal(t, "granted against a shot", shot.Granted("shelter"), true)
	equal(t, "granted in no attack", f.mara.Granted("shelter"), false)
	equal(t, "another grant", shot.Granted("flight"), false)
}

func TestOnlyTheStrongestOfAGroupCounts(t *testing.T) {
	inGroup := func(group string, n int) combat.Effect {
		return combat.Effect{Group: group, Derived: "defense", Add: combat.Fixed(n)}
	}
	never := inGroup("cover", 9)
	never.When = func(combat.Context) bool { return false }
	f := setUp(t,
		condition("hedge", inGroup("cover", 1)), condition("fence", inGroup("cover", 1)), condition("wall", inGroup("cover", 2)),
		condition("exposed", inGroup("cover", -3)), condition("mirage", never), condition("shield", inGroup("gear", 1)))
	for want, conditions := range map[string][]string{
		"wall +2":            {"hedge", "fence", "wall"},
		"hedge +1":           {"fence", "hedge"},
		"exposed -3":         {"wall", "exposed"},
		"fence +1":           {"fence", "mirage"},
		"wall +2, shield +1": {"wall", "shield"},
	} {
		c := f.withSheet(combat.Sheet{})
		gain(c, conditions...)
		equal(t, "terms", defense(c), want)
	}
}

func TestEffectsOfOneLabelMakeOneTerm(t *testing.T) {
	f := setUp(t, condition("braced", addsDefense(1), addsDefense(2)))
	gain(f.mara, "braced")
	equal(t, "terms", defense(f.mara), "braced +3")
}

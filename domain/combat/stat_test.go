package combat_test

import (
	"testing"

	"affray/domain/combat"
)

func TestChangedTraitStaysInBounds(t *testing.T) {
	for _, c := range []struct {
		name, trait string
		add         int
		toZero      bool
		want        int
	}{
		{"a boost passes the sheet's maximum", "strength", 20, false, 22},
		{"a boost stops at 100", "strength", 200, false, 100},
		{"a rating keeps one dot", "strength", -5, false, 1},
		{"ToZero takes the last dot", "strength", -5, true, 0},
		{"no dots stay none", "stealth", -1, false, 0},
		{"an Advantage keeps its minimum", "rank", -3, true, 3},
		{"an Advantage keeps its maximum", "rank", 3, false, 5},
	} {
		f := setUp(t, everyone(combat.Effect{Trait: c.trait, Add: combat.Fixed(c.add), ToZero: c.toZero}))
		equal(t, c.name, f.mara.Trait(c.trait), c.want)
		equal(t, c.name+", and other traits", f.mara.Trait("brawl"), 1)
	}
}

func TestFloorComesOutOfTheLastPenalties(t *testing.T) {
	change := func(label string, n int) combat.Effect {
		return combat.Effect{Label: label, Trait: "strength", Add: combat.Fixed(n)}
	}
	f := setUp(t, everyone(change("poison", -3), change("curse", -2), change("rage", 1)))
	equal(t, "terms", terms(f.mara.In(combat.Situation{}).TraitTerms("strength")), "poison -2, curse +0, rage +1")
	equal(t, "the sheet", f.mara.Dots("strength"), 2)
}

func TestSetComesBeforeAdd(t *testing.T) {
	f := setUp(t, everyone(
		combat.Effect{Label: "boost", Trait: "strength", Add: combat.Fixed(1)},
		combat.Effect{Label: "wolf form", Trait: "strength", Set: combat.Fixed(5)},
		combat.Effect{Label: "doubled", Trait: "strength", Add: func(x combat.Context) int { return x.Value }}))
	equal(t, "terms", terms(f.mara.In(combat.Situation{}).TraitTerms("strength")), "wolf form +3, boost +1, doubled +6")
	equal(t, "strength", f.mara.Trait("strength"), 12)
}

func TestMarksThatNoLongerFitLandAgain(t *testing.T) {
	for _, c := range []struct {
		name          string
		cuts, bruises int
		status        combat.Status
		want          string
		landed        int
	}{
		{"all fit", 1, 4, combat.Active, "X////.", 0},
		{"the lightest spill", 1, 7, combat.Active, "XXX///", 2},
		{"the dead take no more", 1, 7, combat.Dead, "X/////", 0},
	} {
		f := setUp(t, condition("huge", combat.Effect{Derived: "health", Add: combat.Fixed(3)}))
		gain(f.mara, "huge")
		f.edit(func(t *combat.Table) { t.Settle(f.mara, "") })
		equal(t, "grown track", f.track(f.mara), ".........")

		f.mara.Health.Marks, f.mara.Status = [3]int{c.cuts, c.bruises}, c.status
		f.edit(func(t *combat.Table) { t.Lift(f.mara, "huge") })
		equal(t, c.name, f.track(f.mara), c.want)
		equal(t, c.name+", points taken", f.mara.Taken, c.landed)
	}
}

func TestTrackHasFromOneToAHundredBoxes(t *testing.T) {
	for add, want := range map[int]int{-20: 1, 200: 100} {
		f := setUp(t, everyone(combat.Effect{Derived: "health", Add: combat.Fixed(add)}))
		equal(t, "boxes", f.mara.Health.Max, want)
	}
}

func TestResourceShrinksWhenWhatRaisedItsMaximumEnds(t *testing.T) {
	f := setUp(t, condition("inspired", combat.Effect{Derived: "grit", Add: combat.Fixed(3)}))
	gain(f.mara, "inspired")
	equal(t, "gained", f.mara.Adjust("grit", 20), 8)
	f.edit(func(t *combat.Table) { t.Lift(f.mara, "inspired") })
	equal(t, "left", f.mara.Resource("grit"), 5)
}

package combat_test

import (
	"fmt"
	"strings"
	"testing"

	"affray/domain/combat"
)

// steps reads "successes +2, claws cut".
func steps(d combat.Damage) string {
	return strings.Join(combat.NamesOf(d.Steps, func(s combat.Step) string {
		if s.Amount == nil {
			return s.Label + " " + s.DamageType
		}
		return fmt.Sprintf("%s %+d", s.Label, *s.Amount)
	}), ", ")
}

func TestFirstTwoStagesAskTheSourceAndTheRestTheTarget(t *testing.T) {
	effects := []combat.Effect{
		{Label: "halved", Stage: combat.Reduced, Points: func(x combat.Context) int { return -x.Value / 2 }},
		{Label: "hide", Stage: combat.Armored, Points: combat.Fixed(-1), When: func(x combat.Context) bool { return x.DamageType == "cut" }},
		{Label: "frail", Stage: combat.Taken, Points: combat.Fixed(2)},
		{Label: "claws", Stage: combat.Typed, Hit: func(_ *combat.Table, _ combat.Context, h *combat.Hit) { h.Become("claws", cut) }},
		{Label: "might", Stage: combat.Dealt, Points: combat.Fixed(3)},
	}
	for bearers, want := range map[string]string{
		"mara":      "successes +2, might +3, claws cut",
		"thug":      "successes +2, frail +2, halved -2",
		"mara thug": "successes +2, might +3, claws cut, frail +2, hide -1, halved -3",
	} {
		f := start(t, condition("beast", effects...))
		for id := range strings.FieldsSeq(bearers) {
			gain(f.Get(id), "beast")
		}
		equal(t, "borne by "+bearers, steps(f.must(f.attack("mara", "thug")).Damage[0]), want)
	}
}

func TestDamageFromNoAttackSkipsTheSourcesEffects(t *testing.T) {
	f := start(t, everyone(
		combat.Effect{Label: "might", Stage: combat.Dealt, Points: combat.Fixed(3)},
		combat.Effect{Label: "hide", Stage: combat.Armored, Points: combat.Fixed(-1)}))
	cmd := f.command("", "apply_damage")
	cmd.Params = &combat.DamageParams{Target: "thug", Source: "mara", Amount: 3, Mitigate: true}
	r := f.must(cmd)
	equal(t, "steps", steps(r.Damage[0]), "storyteller +3, hide -1")
	equal(t, "track", f.track(f.thug), "//....")
	equal(t, "dealt and taken", []int{f.mara.Dealt, f.thug.Taken}, []int{2, 2})
}

func TestHitOfNoPointsSkipsTheTargetsEffects(t *testing.T) {
	f := start(t, everyone(
		combat.Effect{Stage: combat.Ignored, Points: combat.Fixed(-50)},
		combat.Effect{Stage: combat.Taken, Points: combat.Fixed(2)}))
	equal(t, "rows", len(f.must(f.attack("mara", "thug")).Damage), 0)
	equal(t, "track", f.track(f.thug), "......")
}

func TestSplitMovesNoMoreThanTheHitHas(t *testing.T) {
	f := start(t)
	for asked, want := range map[int][]int{-1: {3, 0}, 2: {1, 2}, 5: {0, 3}} {
		f.edit(func(table *combat.Table) {
			h := table.Hit(f.mara, f.thug, bruise)
			h.Add("fall", 3)
			other := h.Split("glass", asked, cut)
			equal(t, "amounts", []int{h.Amount(), other.Amount()}, want)
			equal(t, "types", []combat.Harm{h.Harm, other.Harm}, []combat.Harm{bruise, cut})
		})
	}
}

func TestChangeOfNothingLeavesNoStep(t *testing.T) {
	f := start(t, everyone(
		combat.Effect{Label: "no armor", Stage: combat.Armored, Points: combat.Fixed(0)},
		combat.Effect{Stage: combat.Typed, Hit: func(_ *combat.Table, _ combat.Context, h *combat.Hit) { h.Become("fists", bruise) }}))
	equal(t, "steps", steps(f.must(f.attack("mara", "thug")).Damage[0]), "successes +2")
}

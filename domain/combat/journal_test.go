package combat_test

import (
	"testing"

	"affray/domain/combat"
)

func TestSayRollNamesOnlyAnUnusualOutcome(t *testing.T) {
	for outcome, want := range map[string]string{
		"success":        "Mara strains: 2 successes on 2 dice.",
		"failure":        "Mara strains: 2 successes on 2 dice.",
		"messy_critical": "Mara strains: 2 successes on 2 dice (messy critical).",
	} {
		f := start(t)
		r := f.edit(func(t *combat.Table) {
			t.Say("%s strains", f.mara)
			t.Roll(request(&t.Scene, "soak", f.mara, "stamina"))
			t.Roll(request(&t.Scene, "attack", f.mara, "strength"))
			t.Shown().Outcome = outcome
			t.SayRoll("", t.Shown())
		})
		equal(t, outcome, summary(r), want)
	}
}

func TestUnusedParameterIsAWarningOnlyIfItWasGiven(t *testing.T) {
	for given, want := range map[bool][]string{true: {"unused_parameter"}, false: nil} {
		r := start(t).edit(func(t *combat.Table) { t.WarnUnused(given, "range", "in a ranged attack") })
		equal(t, "warnings", warnings(r), want)
	}
}

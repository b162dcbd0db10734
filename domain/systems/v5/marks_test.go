package v5

import (
	"slices"
	"testing"

	"affray/domain/combat/combattest"
)

func TestMarksAgreeWithSuccesses(t *testing.T) {
	for hunger := range uint8(6) {
		combattest.WantTrueMarks(t, d10s{hunger: hunger}, 3, 0)
		combattest.WantTrueMarks(t, d10s{hunger: hunger, contested: true, noReroll: true}, 0, 0)
	}
	combattest.WantTrueMarks(t, bestDie{}, 0, 0)
	combattest.WantTrueMarks(t, bestDie{stains: true}, 0, 0)
}

func TestMarksAgreeAfterRerollsContestsAndAmends(t *testing.T) {
	const eager = boxer + `, "control": {"defaults": {"reroll": "failures"}}`
	f, bestial := brawl(t, eager, eager), 0
	for range 40 {
		attack := f.Do(`{"type": "attack", "target": "b"}`)
		amended := f.Do(`{"type": "amend", "modifiers": [{"dice": 2}]}`)
		for _, roll := range slices.Concat(attack.List("rolls"), amended.List("rolls")) {
			m := roll.Marks()
			if len(m.Succeeded)+len(m.Doubled) != roll.Int("successes") || (m.Cancelling != nil) != (roll.Text("outcome") == bestialFailure) {
				t.Fatalf("the marks of %s are wrong", roll)
			}
			bestial += len(m.Cancelling)
		}
		f.Do(`{"type": "undo"}`)
		if f.Encounter.Turn.Acted {
			f.Do(`{"type": "undo"}`)
		}
	}
	if bestial == 0 {
		t.Error("no roll was a bestial failure")
	}
}

func TestARerollPromptHasMarksAndACost(t *testing.T) {
	f := brawl(t, boxer+`, "control": {"ask": ["reroll"], "dice": "manual"}`, sturdy)
	f.Do(`{"type": "attack", "target": "b", "dice": {"defense": 9}}`)
	f.Answer(`"faces": [10, 10, 3, 7, 10, 1]`).
		Want("prompts.0.marks.succeeded", []int{0, 1, 3, 4}, "prompts.0.marks.doubled", []int{1, 4}, "prompts.0.select.cost", "1 Willpower")
	f.Answer(`"positions": [2]`)
	f.Answer(`"faces": [10]`).
		WantRoll("a.attack", "marks.doubled", []int{0, 1, 2, 4}, "marks.succeeded", []int{0, 1, 2, 3, 4}, "successes", 9)
}

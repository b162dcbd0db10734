package v20

import (
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/dice"
)

func TestMarksAgreeWithSuccesses(t *testing.T) {
	for flags := range 32 {
		d := d10s{specialty: flags&1 != 0, explodes: flags&2 != 0, noBotch: flags&4 != 0, harmlessOnes: flags&8 != 0, automatic: flags >> 4}
		for _, difficulty := range []int{2, 6, 10} {
			combattest.WantTrueMarks(t, d, difficulty, d.automatic)
		}
	}
}

func TestWhatOnesCancel(t *testing.T) {
	mark := func(d d10s, faces ...int) combattest.Doc {
		hand := dice.Hand{Pool: len(faces), Difficulty: 6}
		tally, _ := dice.Replay(d, hand, faces)
		return combattest.NewDoc(t, d.Mark(hand, faces, tally.Outcome))
	}
	skilled := d10s{specialty: true}
	mark(skilled, 10, 7, 1).Want("succeeded", []int{0, 1}, "doubled", []int{0}, "cancelled", []int{1}, "cancelling", []int{2})
	mark(skilled, 10, 1).Want("succeeded", []int{0}, "doubled", combattest.Missing, "cancelled", combattest.Missing, "cancelling", []int{1})
	mark(skilled, 10, 1, 1, 1).Want("doubled", combattest.Missing, "cancelled", []int{0}, "cancelling", []int{1, 2})
	mark(d10s{}, 1, 3, 1).Want("cancelling", []int{0, 2})
	mark(d10s{automatic: 1}, 1, 3).Want("cancelling", combattest.Missing)
	mark(d10s{noBotch: true, harmlessOnes: true}, 1, 8).Want("cancelling", combattest.Missing, "cancelled", combattest.Missing)
}

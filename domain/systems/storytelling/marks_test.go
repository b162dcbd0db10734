package storytelling_test

import (
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/dice"
	"affray/domain/systems/storytelling"
)

func TestMarksAgreeWithSuccesses(t *testing.T) {
	for _, again := range []int{0, 8, 9, 10} {
		for flags := range 4 {
			combattest.WantTrueMarks(t, storytelling.Dice{Again: again, Rote: flags&1 != 0, ChanceAgain: flags&2 != 0}, 0, 0)
		}
	}
}

func TestMarksOfRoteAndChanceDice(t *testing.T) {
	mark := func(d storytelling.Dice, pool int, faces ...int) combattest.Doc {
		hand := dice.Hand{Pool: pool}
		tally, _ := dice.Replay(d, hand, faces)
		return combattest.NewDoc(t, d.Mark(hand, faces, tally.Outcome))
	}
	mark(storytelling.Dice{Again: 10, Rote: true}, 3, 10, 1, 8, 2, 10, 9).
		Want("succeeded", []int{0, 2, 4, 5}, "exploded", []int{0, 4}, "added", []int{3, 4, 5}, "cancelling", combattest.Missing)
	mark(storytelling.Dice{Again: 10}, 0, 1).Want("cancelling", []int{0})
	mark(storytelling.Dice{Again: 10}, 0, 9).Want("succeeded", combattest.Missing)
}

package larp

import (
	"testing"

	"affray/domain/combat/combattest"
)

func TestMarksAgreeWithSuccesses(t *testing.T) {
	for _, replaces := range []bool{true, false} {
		combattest.WantTrueMarks(t, BagOptions{Bag: defaultBag, BagReplaces: replaces}, 2, 0)
	}
}

package v5

import (
	"math/rand/v2"
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/dice"
)

type quickDice struct{ dice.Source }

func (q *quickDice) Deal(m dice.Mechanic, h dice.Hand) (dice.Tally, []int) {
	return m.Throw(h, q.Source), nil
}

// BenchmarkSimulatedStep times one move of a simulated fight, or the end of a turn.
func BenchmarkSimulatedStep(b *testing.B) {
	f := combattest.New(b, System, "%s", alley)
	f.Do(`{"type": "start"}`)
	var r combat.Autoplay
	dealer := &quickDice{dice.Random{Rand: rand.New(rand.NewPCG(1, 2))}}
	plan := combat.Plan{Willpower: true, Pick: func(c *combat.Combatant) *combat.Combatant {
		for _, other := range r.Combatants {
			if other.Side != c.Side && r.CanAct(other) {
				return other
			}
		}
		return nil
	}}
	r.Reset(&f.Encounter.Fight, dealer)
	b.ReportAllocs()
	for b.Loop() {
		if _, over := r.Winner(); over {
			r.Reset(&f.Encounter.Fight, dealer)
		}
		if err := r.Step(plan); err != nil {
			b.Fatal(err)
		}
	}
}

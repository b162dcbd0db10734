// Package odds works out the chances of a pool of dice and of a whole action.
// It has no rules of its own: it runs those of play on every result of every roll.
package odds

import "affray/domain/dice"

// tail is the probability under which the far end of a list is left off.
const tail = 1e-12

// PoolOdds is the exact distribution of one pool.
type PoolOdds struct {
	Successes []float64          `json:"successes" doc:"The chance of exactly 0, 1, 2... successes. Past the size of the pool, a tail under 1e-12 is left off."`
	AtLeast   []float64          `json:"at_least" doc:"The chance of 0, 1, 2... successes or more."`
	Mean      float64            `json:"mean" doc:"The mean number of successes."`
	Outcomes  map[string]float64 `json:"outcomes" doc:"The chance of each outcome that these dice can have."`
}

// OfPool works out the odds of a hand.
func OfPool(m dice.Mechanic, h dice.Hand) *PoolOdds {
	var outcomes shares
	odds, total := &PoolOdds{}, 0.0
	for _, chance := range m.Odds(h) {
		odds.Successes = addAt(odds.Successes, chance.Tally.Successes, chance.P)
		outcomes.add(chance.Tally.Outcome, chance.P)
		total += chance.P
		odds.Mean += float64(chance.Tally.Successes) * chance.P
	}
	odds.Outcomes = outcomes.over(total)
	// Summed from the rare end, so that small chances keep their digits.
	odds.AtLeast = make([]float64, len(odds.Successes))
	for n, sum := len(odds.Successes)-1, 0.0; n >= 0; n-- {
		sum += odds.Successes[n]
		odds.AtLeast[n] = min(1, sum)
	}
	odds.AtLeast[0] = 1
	odds.Successes = trim(odds.Successes, max(h.Pool, 0)+1)
	odds.AtLeast = odds.AtLeast[:len(odds.Successes)]
	return odds
}

// addAt adds to the chance of a number, in a list that grows to hold it.
func addAt(chances []float64, n int, p float64) []float64 {
	for len(chances) <= n {
		chances = append(chances, 0)
	}
	chances[n] += p
	return chances
}

// trim leaves off the tail, but keeps the first so many.
func trim(chances []float64, keep int) []float64 {
	for cut := 0.0; len(chances) > keep; chances = chances[:len(chances)-1] {
		if cut += chances[len(chances)-1]; cut >= tail {
			break
		}
	}
	return chances
}

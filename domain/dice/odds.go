package dice

import (
	"math/bits"
	"slices"
)

// negligible is the probability under which an endless chain of added dice is
// cut. It is below what a float64 can add to 1.
const negligible = 1e-18

// Odds is Mechanic.Odds for a Scorer. Results come fewest successes first.
func Odds(s Scorer, h Hand) []Chance {
	a := adder{scorer: s, hand: h}
	a.coarsener, _ = s.(Coarsener)
	plain, special := s.FirstThrow(h)
	counts := a.many(Plain, plain)
	if special > 0 {
		counts = a.add(nil, counts, a.many(Special, special))
	}

	// Sorting plain numbers is quick. Each packs the successes, a part of a hash and a position, so equal tallies come together.
	const positionBits, hashBits = 32, 16
	order := make([]uint64, len(counts))
	for i, w := range counts {
		tally := s.Tally(h, w.count)
		order[i] = (uint64(tally.Successes)<<hashBits|tally.Count.hash()>>(64-hashBits))<<positionBits | uint64(i)
	}
	slices.Sort(order)

	odds, alike := make([]Chance, 0, len(counts)), 0
	for n, packed := range order {
		if n > 0 && packed>>positionBits != order[n-1]>>positionBits {
			alike = len(odds)
		}
		w := counts[uint32(packed)]
		tally, i := s.Tally(h, w.count), alike
		for i < len(odds) && odds[i].Tally != tally {
			i++
		}
		if i == len(odds) {
			odds = append(odds, Chance{Tally: tally})
		}
		odds[i].P += w.p
	}
	return odds
}

type weighted struct {
	count Count
	p     float64
}

// noDice is the distribution of nothing thrown.
var noDice = []weighted{{p: 1}}

// adder works out the distributions of sums of dice.
type adder struct {
	scorer    Scorer
	coarsener Coarsener
	hand      Hand
	// floor is the probability under which a result is dropped. It stays 0 unless dice can add dice without end, so a finite pool keeps even its rarest result.
	floor float64
	// slots is a hash table of positions in the sum under way, each plus 1. A Go map took most of the time here.
	slots []int32
}

// many is the distribution of n dice of one kind.
func (a *adder) many(die Die, n int) []weighted {
	if n <= 0 {
		return noDice
	}
	one, sum := a.one(die, 1), noDice
	var spare []weighted
	if a.floor > 0 {
		// An endless die has a long tail that hardly grows, so doubling takes fewer steps.
		for bit := bits.Len(uint(n)) - 1; bit >= 0; bit-- {
			if sum = a.add(nil, sum, sum); n>>bit&1 == 1 {
				sum = a.add(nil, sum, one)
			}
		}
		return sum
	}
	sum = slices.Clone(one)
	for range n - 1 {
		sum, spare = a.add(spare[:0], sum, one), sum
	}
	return sum
}

// one is the distribution of a die and all the dice that it adds. Reach is
// the probability of getting to throw it.
func (a *adder) one(die Die, reach float64) []weighted {
	all := make([]weighted, 0, 10)
	var faces [10]struct {
		count Count
		again Die
	}
	for i := range faces {
		faces[i].count, faces[i].again = a.scorer.Score(a.hand, die, i+1)
	}
	var done [256]bool
	for _, first := range faces {
		if done[first.again] {
			continue
		}
		done[first.again] = true
		same := make([]weighted, 0, 10)
		for _, face := range faces {
			if face.again == first.again {
				same = append(same, weighted{face.count, 0.1})
			}
		}
		switch further := reach * float64(len(same)) / 10; {
		case first.again == None:
		case further < negligible:
			a.floor = negligible
		default:
			same = a.add(nil, a.add(nil, same, noDice), a.one(first.again, further))
		}
		all = append(all, same...)
	}
	return a.add(nil, all, noDice)
}

// add appends to an empty list the distribution of the sum of two others, with each count once.
func (a *adder) add(sum, xs, ys []weighted) []weighted {
	capacity := len(xs) + len(ys)
	sum = slices.Grow(sum, capacity)
	shift := a.index(sum, capacity)
	for _, x := range xs {
		for _, y := range ys {
			count, p := x.count.Plus(y.count), x.p*y.p
			if p < a.floor {
				continue
			}
			if a.coarsener != nil {
				count = a.coarsener.Coarsen(count)
			}
			slot := count.hash() >> shift
			for a.slots[slot] != 0 && sum[a.slots[slot]-1].count != count {
				slot = (slot + 1) & uint64(len(a.slots)-1)
			}
			if at := a.slots[slot]; at != 0 {
				sum[at-1].p += p
				continue
			}
			sum = append(sum, weighted{count, p})
			if a.slots[slot] = int32(len(sum)); 2*len(sum) > len(a.slots) {
				shift = a.index(sum, 2*len(sum))
			}
		}
	}
	return sum
}

// index builds the hash table of a sum, sized for so many counts. It returns the shift from a hash to a slot.
func (a *adder) index(sum []weighted, capacity int) (shift uint) {
	size := bits.Len(uint(2 * capacity))
	a.slots = slices.Grow(a.slots[:0], 1<<size)[:1<<size]
	clear(a.slots)
	shift = uint(64 - size)
	for i, w := range sum {
		slot := w.count.hash() >> shift
		for a.slots[slot] != 0 {
			slot = (slot + 1) & uint64(len(a.slots)-1)
		}
		a.slots[slot] = int32(i + 1)
	}
	return shift
}

// hash is Fibonacci hashing: its high bits are the good ones.
func (c Count) hash() uint64 {
	packed := uint64(uint16(c.Hits)) | uint64(uint16(c.Ones))<<16 | uint64(uint16(c.Tens))<<32 | uint64(c.Flags)<<48
	return packed * 0x9e3779b97f4a7c15
}

package dice

// Count is what dice add up to. Numbers add; flags are ORed.
type Count struct {
	Hits, Ones, Tens int16
	Flags            uint16
}

// Plus adds two counts.
func (c Count) Plus(d Count) Count {
	return Count{c.Hits + d.Hits, c.Ones + d.Ones, c.Tens + d.Tens, c.Flags | d.Flags}
}

// Die is a kind of die. A scorer may number more kinds from Special + 1.
type Die uint8

// The kinds that every scorer has.
const (
	None Die = iota
	Plain
	Special
)

// Scorer describes a mechanic one die at a time. Throw and Odds both follow from
// it, so a game says only once how its dice are read. The fewer distinct
// counts Score gives, the quicker the odds.
type Scorer interface {
	// FirstThrow is how many dice of each kind are picked up. The special ones come last.
	FirstThrow(h Hand) (plain, special int)
	// Score reads one face, and may call for one more die.
	Score(h Hand, die Die, face int) (Count, Die)
	Tally(h Hand, c Count) Tally
}

// Coarsener is a Scorer whose Tally gives the same result for many counts. Odds merges those as it goes, which is quicker.
type Coarsener interface {
	// Coarsen gives one count for all those that come to the same tally, whatever dice are added to them.
	Coarsen(c Count) Count
}

// Throw is Mechanic.Throw for a Scorer.
func Throw[S Scorer](s S, h Hand, from Source) Tally {
	var buffer [32]Die
	var sum Count
	added := buffer[:0]
	plain, special := s.FirstThrow(h)
	first := plain + special
	for i := 0; i < first+len(added); i++ {
		die := Plain
		if i >= first {
			die = added[i-first]
		} else if i >= plain {
			die = Special
		}
		count, again := s.Score(h, die, from.D10())
		sum = sum.Plus(count)
		if again != None {
			added = append(added, again)
		}
	}
	return s.Tally(h, sum)
}

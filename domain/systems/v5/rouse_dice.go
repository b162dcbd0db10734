package v5

import (
	"errors"

	"affray/domain/dice"
)

// bestDie is a Rouse check: it passes if any of its dice is 6 or more (V5-5).
type bestDie struct {
	// stains tells a 1 from other failures and a 10 from other passes, for a power of Oblivion (V5-44).
	stains bool
}

// The flags of a Rouse check's count: what any of its dice showed.
const (
	cleanPass = 1 << iota
	stainedPass
	cleanFailure
	stainedFailure
)

func (bestDie) FirstThrow(h dice.Hand) (plain, special int) { return h.Pool, 0 }

func (b bestDie) Score(_ dice.Hand, _ dice.Die, face int) (dice.Count, dice.Die) {
	var c dice.Count
	switch {
	case b.stains && face == 10:
		c.Flags = stainedPass
	case face >= 6:
		c.Flags = cleanPass
	case b.stains && face == 1:
		c.Flags = stainedFailure
	case b.stains:
		c.Flags = cleanFailure
	}
	return c, dice.None
}

// Tally keeps a pass before a failure, and then a die that leaves no Stain. Its count has the flag of that die, if it stains.
func (bestDie) Tally(_ dice.Hand, c dice.Count) dice.Tally {
	kept := c.Flags & -c.Flags // The flags are in that order, so this is the lowest.
	tally := dice.Tally{Outcome: failure, Count: dice.Count{Flags: kept & (stainedPass | stainedFailure)}}
	if kept == cleanPass || kept == stainedPass {
		tally.Successes, tally.Outcome = 1, success
	}
	return tally
}

func (b bestDie) Throw(h dice.Hand, from dice.Source) dice.Tally { return dice.Throw(b, h, from) }

func (b bestDie) Odds(h dice.Hand) []dice.Chance { return dice.Odds(b, h) }

func (b bestDie) Read(h dice.Hand, s dice.Statement) (dice.Tally, error) {
	successes, err := s.Counted(h.Pool)
	if err != nil {
		return dice.Tally{}, errors.New("give its faces, as [7], or 1 for a pass and 0 for a failure")
	}
	return b.Tally(h, dice.Count{Flags: uint16(min(successes, 1) * cleanPass)}), nil
}

func (bestDie) Look(dice.Hand) dice.Look { return dice.Look{Hunger: new(0)} }

// Mark marks only the die that is kept, since a check has one success however many of its dice pass.
func (b bestDie) Mark(h dice.Hand, faces []int, _ string) dice.Marks {
	for _, pass := range [...]uint16{cleanPass, stainedPass} {
		for i, face := range faces {
			if count, _ := b.Score(h, dice.Plain, face); count.Flags == pass {
				return dice.Marks{Succeeded: []int{i}}
			}
		}
	}
	return dice.Marks{}
}

func (b bestDie) Guide(h dice.Hand) dice.Guide {
	g := dice.PlainGuide(b, h)
	if h.Pool > 1 {
		g.How += " Only the best of them counts."
	}
	return g
}

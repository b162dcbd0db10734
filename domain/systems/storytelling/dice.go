package storytelling

import (
	"errors"
	"fmt"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/narrate"
)

// The outcomes of a roll.
const (
	DramaticFailure    = "dramatic_failure"
	Failure            = "failure"
	Success            = "success"
	ExceptionalSuccess = "exceptional_success"
)

// Exceptional is how many successes make an exceptional success.
const Exceptional = 5

// Dice reads a pool of d10s (NWOD-1), or the chance die that a pool of none is (NWOD-2).
type Dice struct {
	// Again is the lowest face that adds a die, or 0 for none.
	Again int
	Rote  bool
	// ChanceAgain throws a chance die's 10 again.
	ChanceAgain bool
	// Hopeless leaves a chance die, whatever the pool comes to.
	Hopeless bool
}

// added is a die that was re-rolled or added; the first throw is of dice.Plain.
const added = dice.Special

// FirstThrow implements dice.Scorer.
func (Dice) FirstThrow(h dice.Hand) (plain, special int) { return max(h.Pool, 1), 0 }

// Score implements dice.Scorer.
func (d Dice) Score(h dice.Hand, die dice.Die, face int) (dice.Count, dice.Die) {
	target, explodes := 8, d.Again > 0 && face >= d.Again
	if h.Pool <= 0 {
		if face == 1 && die == dice.Plain {
			return dice.Count{Ones: 1}, dice.None
		}
		target, explodes = 10, explodes && d.ChanceAgain
	}
	switch {
	case face >= target && explodes:
		return dice.Count{Hits: 1}, added
	case face >= target:
		return dice.Count{Hits: 1}, dice.None
	case d.Rote && die == dice.Plain:
		return dice.Count{}, added
	}
	return dice.Count{}, dice.None
}

// Tally implements dice.Scorer.
func (Dice) Tally(_ dice.Hand, c dice.Count) dice.Tally {
	if c.Ones > 0 {
		return dice.Tally{Outcome: DramaticFailure}
	}
	return tallyOf(int(c.Hits))
}

func tallyOf(successes int) dice.Tally {
	switch {
	case successes >= Exceptional:
		return dice.Tally{Successes: successes, Outcome: ExceptionalSuccess}
	case successes > 0:
		return dice.Tally{Successes: successes, Outcome: Success}
	}
	return dice.Tally{Outcome: Failure}
}

// Throw implements dice.Mechanic.
func (d Dice) Throw(h dice.Hand, from dice.Source) dice.Tally { return dice.Throw(d, h, from) }

// Odds implements dice.Mechanic.
func (d Dice) Odds(h dice.Hand) []dice.Chance { return dice.Odds(d, h) }

// Look implements dice.Mechanic.
func (Dice) Look(h dice.Hand) dice.Look { return dice.Look{Chance: new(h.Pool <= 0)} }

// Mark implements dice.Mechanic.
func (d Dice) Mark(h dice.Hand, faces []int, outcome string) dice.Marks {
	m := dice.Mark(d, h, faces)
	if outcome == DramaticFailure {
		m.Cancelling = dice.Showing(faces, 1)
	}
	return m
}

// Guide implements dice.Mechanic.
func (d Dice) Guide(h dice.Hand) dice.Guide {
	g := dice.PlainGuide(d, h)
	failed := "each die of that throw that shows less than 8"
	if h.Pool <= 0 {
		g.How, failed = "Throw one chance die, on which only a 10 succeeds, and enter its face.", "it if it shows 2 to 9"
	}
	switch {
	case !d.Rote:
		g.How += g.Exploding()
	case g.Again == nil:
		g.How += " Re-roll " + failed + ", once, and enter what comes up after the first throw."
	default:
		g.How += " Re-roll " + failed + ", once, add a die for every " + g.AgainWords() + " that you see, and enter all those after the first throw."
	}
	return g
}

// Read implements dice.Mechanic. Any count is taken, since tens add dice, and
// so is a dramatic failure on a full pool, which a player may choose to suffer.
func (Dice) Read(_ dice.Hand, s dice.Statement) (dice.Tally, error) {
	const most = 2 * dice.MaxPool
	successes, err := s.Counted(most)
	tally := tallyOf(successes)
	switch {
	case err != nil:
		return tally, err
	case s.Outcome == DramaticFailure && successes == 0:
		tally.Outcome = DramaticFailure
	case s.Outcome == DramaticFailure:
		return tally, errors.New("a dramatic failure has no successes")
	case s.Outcome != "" && s.Outcome != tally.Outcome:
		return tally, fmt.Errorf("the outcome of %d is %s", successes, tally.Outcome)
	}
	return tally, nil
}

// Quality is how a caller changes the way that dice are read.
type Quality struct {
	Again *int `json:"again" validate:"min=0,max=10" doc:"The lowest face that adds a die: 10, 9 or 8, or 0 for none."`
	Rote  bool `json:"rote" doc:"Roll each failed die of the first throw once more."`
}

func validAgain(again int) bool { return again == 0 || again >= 8 }

func (q Quality) check() error {
	if q.Again != nil && !validAgain(*q.Again) {
		return narrate.Invalid("/again", "must be 10, 9 or 8, or 0 for none")
	}
	return nil
}

// On changes dice as the caller asked.
func (q Quality) On(d Dice) Dice {
	if q.Again != nil {
		d.Again = *q.Again
	}
	d.Rote = q.Rote
	return d
}

// Plain is the dice of an ordinary roll in a fight.
func Plain(f *combat.Fight) Dice { return settings(f).plain() }

func (s Settings) plain() Dice { return Dice{Again: 10, ChanceAgain: s.ChanceAgain} }

// Standalone is how a game rolls one pool outside any fight.
func Standalone(e Edition) combat.StandaloneRoll {
	return combat.NewStandaloneRoll(func(pool int, q *Quality) (dice.Mechanic, dice.Hand, error) {
		return q.On(e.Settings().plain()), dice.Hand{Pool: pool}, q.check()
	}, nil)
}

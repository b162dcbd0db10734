// Package dice has sources of chance and the arithmetic of their
// distributions. It knows no game: each system brings its own Mechanic.
package dice

import (
	"errors"
	"fmt"
)

// MaxPool is the most dice that one pool holds.
const MaxPool = 100

// Hand is the numbers of a roll that is about to be thrown.
type Hand struct {
	// Pool is the sum of the terms. It may be 0 or less; the mechanic says what is thrown then.
	Pool       int
	Difficulty int
	// Bonus is added to the die of a Sum.
	Bonus int
}

// Tally is what a throw came to. It is comparable, so that equal results can
// be merged; a mechanic fills in no more than its rules read.
type Tally struct {
	Successes int
	Outcome   string
	Total     int
	// Count is for rules that go on to re-roll some of the dice.
	Count Count
	// Stated is set when someone gave a result rather than faces.
	Stated bool
}

// Chance is one result and its probability.
type Chance struct {
	Tally Tally
	P     float64
}

// Statement is a result that someone read off real dice.
type Statement struct {
	Successes *int   `json:"successes,omitzero" validate:"min=0,max=200" doc:"The successes that the dice showed."`
	Outcome   string `json:"outcome,omitzero" of:"outcome" doc:"What a count cannot tell, such as a botch."`
	Total     *int   `json:"total,omitzero" validate:"min=-100,max=200" doc:"For initiative and tables: the die and its bonus together."`
}

// Look is what a person needs to know to make a throw with real dice.
type Look struct {
	Difficulty *int  `json:"difficulty,omitzero"`
	Chance     *bool `json:"chance,omitzero" doc:"True when the pool is a chance die."`
	Hunger     *int  `json:"hunger,omitzero" doc:"How many of the dice, the last ones, are Hunger dice."`
}

// Mechanic is one game's way of reading dice. Its values must be comparable,
// since distributions are cached by mechanic and hand.
type Mechanic interface {
	// Throw draws the first throw and then each re-rolled or added die.
	Throw(h Hand, from Source) Tally
	// Odds lists every result of Throw once.
	Odds(h Hand) []Chance
	// Read takes a stated result, or says in a clause why these dice cannot show it.
	Read(h Hand, s Statement) (Tally, error)
	Look(h Hand) Look
	// Mark says what each face of a whole throw did, given the outcome that it came to. Odds and simulations never ask.
	Mark(h Hand, faces []int, outcome string) Marks
	Guide(h Hand) Guide
}

// Counted returns the successes of a statement about dice that can show at most so many.
func (s Statement) Counted(most int) (int, error) {
	switch {
	case s.Successes == nil || s.Total != nil:
		return 0, errors.New("it counts successes: give the faces or the successes, not a total")
	case *s.Successes > most:
		return 0, fmt.Errorf("it can show at most %d successes, not %d", most, *s.Successes)
	}
	return *s.Successes, nil
}

// Sum is one d10 plus the hand's bonus: initiative, a tie-break or a table.
type Sum struct{}

// Throw implements Mechanic.
func (Sum) Throw(h Hand, from Source) Tally { return Tally{Total: from.D10() + h.Bonus} }

// Odds implements Mechanic.
func (Sum) Odds(h Hand) []Chance {
	odds := make([]Chance, 10)
	for i := range odds {
		odds[i] = Chance{Tally{Total: i + 1 + h.Bonus}, 0.1}
	}
	return odds
}

// Read implements Mechanic. A bare number could be the face or the total, so it is not guessed at.
func (Sum) Read(_ Hand, s Statement) (Tally, error) {
	if s.Total == nil || s.Successes != nil {
		return Tally{}, errors.New(`it is one die and a bonus: give the face as [7] or the sum as {"total": 12}`)
	}
	return Tally{Total: *s.Total, Stated: true}, nil
}

// Look implements Mechanic.
func (Sum) Look(Hand) Look { return Look{} }

// Mark implements Mechanic. A die that is only added up neither succeeds nor fails.
func (Sum) Mark(Hand, []int, string) Marks { return Marks{} }

// Guide implements Mechanic.
func (Sum) Guide(h Hand) Guide {
	g := Guide{How: "Throw one die and enter its face.", Counts: CountsTotal}
	if h.Bonus > 0 {
		g.How += fmt.Sprintf(" The total is that face plus %d.", h.Bonus)
	} else if h.Bonus < 0 {
		g.How += fmt.Sprintf(" The total is that face less %d.", -h.Bonus)
	}
	return g
}

package v5

import (
	"errors"
	"fmt"
	"slices"

	"affray/domain/combat"
	"affray/domain/dice"
)

// The outcomes of a roll (V5-3).
const (
	success        = "success"
	critical       = "critical"
	messyCritical  = "messy_critical"
	failure        = "failure"
	totalFailure   = "total_failure"
	bestialFailure = "bestial_failure"
)

// The flags of a dice.Count: what the Hunger dice showed.
const (
	hungerTen = 1 << iota
	hungerOne
)

// maxReroll is how many dice one point of Willpower throws again (V5-4).
const maxReroll = 3

// d10s is a pool of dice, the last of them Hunger dice (V5-1, V5-2). In its
// counts, Hits are the dice of 6 or more, Tens the 10s among them, and Ones the normal dice that failed.
type d10s struct {
	hunger uint8
	// contested is set where the Difficulty is someone else's roll.
	contested bool
	// The rest leave out of the count what nothing will read, so that exact odds follow fewer paths:
	// what only names the outcome, what only a re-roll needs, and whether there is a critical.
	noOutcome, noReroll, noCritical bool
}

func (d d10s) FirstThrow(h dice.Hand) (plain, special int) {
	pool := max(h.Pool, 1)
	special = min(int(d.hunger), pool)
	return pool - special, special
}

func (d d10s) Score(_ dice.Hand, die dice.Die, face int) (dice.Count, dice.Die) {
	var c dice.Count
	switch {
	case face == 10:
		c.Hits, c.Tens = 1, 1
	case face >= 6:
		c.Hits = 1
	case die == dice.Plain && !d.noReroll:
		c.Ones = 1
	}
	if die == dice.Special && !d.noOutcome {
		switch face {
		case 10:
			c.Flags = hungerTen
		case 1:
			c.Flags = hungerOne
		}
	}
	return c, dice.None
}

// Coarsen implements dice.Coarsener.
func (d d10s) Coarsen(c dice.Count) dice.Count {
	c.Ones = min(c.Ones, maxReroll)
	// Pairs past the first are only successes.
	paired := max(c.Tens-2, 0) &^ 1
	if d.noCritical {
		paired = c.Tens &^ 1
	}
	c.Hits, c.Tens = c.Hits+paired, c.Tens-paired
	return c
}

func (d d10s) Tally(h dice.Hand, c dice.Count) dice.Tally {
	c = d.Coarsen(c)
	tally := dice.Tally{Successes: successesOf(c), Count: c}
	if !d.noOutcome {
		tally.Outcome = scoreOf(c).outcome(tally.Successes >= d.needs(h))
	}
	return tally
}

func (d d10s) needs(h dice.Hand) int {
	if d.contested {
		return 1
	}
	return h.Difficulty
}

func successesOf(c dice.Count) int { return int(c.Hits + c.Tens&^1) }

func (d d10s) Throw(h dice.Hand, from dice.Source) dice.Tally { return dice.Throw(d, h, from) }

func (d d10s) Odds(h dice.Hand) []dice.Chance { return dice.Odds(d, h) }

// Read takes the count on trust, since pairs of 10s can take it past the pool.
// A stated outcome says what the dice showed; whether that wins is still the rules' to say.
func (d d10s) Read(h dice.Hand, s dice.Statement) (dice.Tally, error) {
	successes, err := s.Counted(2 * dice.MaxPool)
	if err != nil {
		return dice.Tally{}, err
	}
	c := dice.Count{Hits: int16(successes)}
	switch s.Outcome {
	case "", success, failure, totalFailure:
	case messyCritical:
		c.Flags = hungerTen
		fallthrough
	case critical:
		c.Hits, c.Tens = c.Hits-2, 2
	case bestialFailure:
		c.Flags = hungerOne
	default:
		return dice.Tally{}, errors.New("its outcomes are success, critical, messy_critical, failure, total_failure and bestial_failure")
	}
	switch {
	case c.Hits < c.Tens:
		return dice.Tally{}, errors.New("a critical is a pair of 10s, which is 4 successes at the least")
	case c.Flags != 0 && d.hunger == 0:
		return dice.Tally{}, errors.New("it has no Hunger dice")
	case s.Outcome == totalFailure && successes > 0:
		return dice.Tally{}, errors.New("a total failure has no successes")
	}
	return d.Tally(h, c), nil
}

func (d d10s) Look(h dice.Hand) dice.Look {
	_, hungry := d.FirstThrow(h)
	look := dice.Look{Hunger: &hungry}
	if !d.contested {
		look.Difficulty = new(h.Difficulty)
	}
	return look
}

func (d d10s) Mark(h dice.Hand, faces []int, outcome string) dice.Marks {
	m := dice.Mark(d, h, faces)
	// An odd 10 out is the first, so that a Hunger die is in the pair that makes a critical messy.
	if tens := dice.Showing(faces, 10); len(tens) > 1 {
		m.Doubled = tens[len(tens)%2:]
	}
	if normal, _ := d.FirstThrow(h); outcome == bestialFailure {
		m.Cancelling = slices.DeleteFunc(dice.Showing(faces, 1), func(i int) bool { return i < normal })
	}
	return m
}

// markAgain brings a roll's marks up to date with a re-roll, or with the outcome that a contest gave it.
func markAgain(r *combat.Roll) {
	r.Marks = d10s{hunger: uint8(*r.Hunger)}.Mark(dice.Hand{Pool: len(r.Faces)}, r.Faces, r.Outcome)
}

func (d d10s) Guide(h dice.Hand) dice.Guide {
	g := dice.PlainGuide(d, h)
	switch normal, hungry := d.FirstThrow(h); {
	case hungry == 0:
	case hungry == 1 && normal == 0:
		g.How += " It is a Hunger die."
	case normal == 0:
		g.How += " All of them are Hunger dice."
	case hungry == 1:
		g.How += " One of them is a Hunger die: enter it last."
	default:
		g.How += fmt.Sprintf(" Of those, %d are Hunger dice: enter them last.", hungry)
	}
	return g
}

// score is a roll as it finally stands.
type score struct {
	successes int
	// paired is a pair of 10s, which is a critical if the roll wins.
	paired   bool
	flags    uint16
	rerolled bool
	// shown is nil where nothing is explained.
	shown *combat.Roll
}

func scoreOf(c dice.Count) score {
	return score{successes: successesOf(c), paired: c.Tens >= 2, flags: c.Flags}
}

// outcome names the roll by whether it won, its pair of 10s and its Hunger dice (V5-3).
func (s score) outcome(won bool) string {
	switch {
	case won && s.paired && s.flags&hungerTen != 0:
		return messyCritical
	case won && s.paired:
		return critical
	case won:
		return success
	case s.flags&hungerOne != 0:
		return bestialFailure
	case s.successes == 0:
		return totalFailure
	}
	return failure
}

// grade writes into the log how the roll came out, once that is known.
func (s score) grade(won bool, margin int) {
	if s.shown != nil {
		s.shown.Outcome, s.shown.Margin = s.outcome(won), new(margin)
		markAgain(s.shown)
	}
}

type standaloneParams struct {
	Difficulty *int `json:"difficulty" validate:"min=0,max=20" doc:"The successes needed; 1, if left out."`
	Hunger     int  `json:"hunger" validate:"min=0,max=5" doc:"How many of the dice, the last ones, are Hunger dice."`
}

var standaloneRoll = combat.NewStandaloneRoll(
	func(pool int, p *standaloneParams) (dice.Mechanic, dice.Hand, error) {
		return d10s{hunger: uint8(p.Hunger), noReroll: true}, dice.Hand{Pool: max(pool, 1), Difficulty: orDefault(p.Difficulty, 1)}, nil
	},
	func(p *standaloneParams, r *combat.Roll) { r.Margin = new(r.Successes - orDefault(p.Difficulty, 1)) },
)

// orDefault reads a parameter that the caller may have left out.
func orDefault[T any](value *T, otherwise T) T {
	if value == nil {
		return otherwise
	}
	return *value
}

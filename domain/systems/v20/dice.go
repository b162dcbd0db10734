package v20

import (
	"cmp"
	"errors"
	"slices"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/narrate"
)

// The outcomes of a roll.
const (
	success = "success"
	failure = "failure"
	botch   = "botch"
)

const standardDifficulty = 6

// d10s is the game's way of reading dice (V20-1).
type d10s struct {
	// specialty makes each 10 two successes (V20-2).
	specialty bool
	// explodes makes each 10 add a die (ALL-38).
	explodes bool
	// automatic successes, from Willpower or Potence, are beyond the reach of 1s (V20-2, V20-33).
	automatic int
	// noBotch and harmlessOnes are for damage and soak (V20-3).
	noBotch, harmlessOnes bool
}

const anyHit = 1

// The values of the option tens.
const (
	plainTens         = "plain"
	explodingTens     = "explode"
	specialtyExplodes = "specialty_explodes"
)

// withTens is the dice as a table's option has them read their 10s.
func (d d10s) withTens(tens string) d10s {
	d.explodes = tens == explodingTens || tens == specialtyExplodes && d.specialty
	d.specialty = d.specialty && tens != specialtyExplodes
	return d
}

// usualDice are made into mechanics once, since doing that for each roll allocates.
var usualDice = [...]dice.Mechanic{d10s{}, d10s{noBotch: true}, d10s{noBotch: true, harmlessOnes: true}}

func (d d10s) mechanic() dice.Mechanic {
	for _, usual := range usualDice {
		if usual.(d10s) == d {
			return usual
		}
	}
	return d
}

func (d10s) FirstThrow(h dice.Hand) (plain, special int) { return max(0, h.Pool), 0 }

func (d d10s) Score(h dice.Hand, _ dice.Die, face int) (dice.Count, dice.Die) {
	switch {
	case face == 10 && d.explodes:
		hits := dice.Count{Hits: 1, Flags: anyHit}
		if d.specialty {
			hits.Hits++
		}
		return hits, dice.Plain
	case face == 10 && d.specialty:
		return dice.Count{Hits: 2, Flags: anyHit}, dice.None
	case face >= h.Difficulty:
		return dice.Count{Hits: 1, Flags: anyHit}, dice.None
	case face == 1 && !d.harmlessOnes:
		return dice.Count{Hits: -1}, dice.None
	}
	return dice.Count{}, dice.None
}

func (d d10s) Tally(_ dice.Hand, c dice.Count) dice.Tally {
	return d.result(max(0, int(c.Hits)), c.Hits < 0 && c.Flags&anyHit == 0)
}

func (d d10s) result(rolled int, botched bool) dice.Tally {
	switch successes := rolled + d.automatic; {
	case successes > 0:
		return dice.Tally{Successes: successes, Outcome: success}
	case botched && !d.noBotch:
		return dice.Tally{Outcome: botch}
	}
	return dice.Tally{Outcome: failure}
}

func (d d10s) Throw(h dice.Hand, from dice.Source) dice.Tally { return dice.Throw(d, h, from) }

func (d d10s) Odds(h dice.Hand) []dice.Chance { return dice.Odds(d, h) }

// Read takes the count that the dice showed after 1s, and adds the automatic successes itself.
func (d d10s) Read(h dice.Hand, s dice.Statement) (dice.Tally, error) {
	most := max(0, h.Pool)
	if d.specialty {
		most *= 2
	}
	if d.explodes && most > 0 {
		most = dice.MaxPool
	}
	if s.Successes == nil && (s.Outcome == botch || s.Outcome == failure) {
		s.Successes = new(0)
	}
	rolled, err := s.Counted(most)
	switch {
	case err != nil:
		return dice.Tally{}, err
	case s.Outcome != "" && s.Outcome != success && s.Outcome != failure && s.Outcome != botch:
		return dice.Tally{}, errors.New("its outcome is success, failure or botch")
	case rolled > 0 && s.Outcome != "" && s.Outcome != success:
		return dice.Tally{}, errors.New("a failure or a botch has no successes")
	case rolled+d.automatic == 0 && s.Outcome == success:
		return dice.Tally{}, errors.New("it takes at least one success to succeed")
	}
	return d.result(rolled, s.Outcome == botch), nil
}

func (d10s) Look(h dice.Hand) dice.Look { return dice.Look{Difficulty: new(h.Difficulty)} }

// Mark has the 1s take the single successes first, so that a doubled 10 is split only when nothing else is left.
// One that loses half is no longer doubled. A 1 that finds nothing to take is marked only in a botch.
func (d d10s) Mark(h dice.Hand, faces []int, outcome string) dice.Marks {
	m := dice.Mark(d, h, faces)
	if d.harmlessOnes {
		return m
	}
	ones := dice.Showing(faces, 1)
	if outcome == botch {
		m.Cancelling = ones
		return m
	}
	standing := slices.DeleteFunc(slices.Clone(m.Succeeded), func(i int) bool { return slices.Contains(m.Doubled, i) })
	for _, position := range ones {
		switch {
		case len(standing) > 0:
			m.Cancelled, standing = append(m.Cancelled, standing[0]), standing[1:]
		case len(m.Doubled) > 0:
			standing, m.Doubled = append(standing, m.Doubled[0]), m.Doubled[1:]
		default:
			continue
		}
		m.Cancelling = append(m.Cancelling, position)
	}
	slices.Sort(m.Cancelled)
	return m
}

func (d d10s) Guide(h dice.Hand) dice.Guide {
	g := dice.PlainGuide(d, h)
	g.How += g.Exploding()
	return g
}

func clampDifficulty(difficulty int) int { return min(max(difficulty, 2), 10) }

// modify has the last word on every roll (V20-1, V20-14).
func modify(_ *combat.Scene, r *combat.Request, stated []combat.Modifier) {
	r.Apply(stated)
	r.Difficulty.Set("held to 2..10", clampDifficulty(r.Difficulty.Total()))
	if r.Name == "damage" && r.Other != nil {
		x := r.Other.In(r.Situation)
		x.Other = r.By
		for _, term := range x.DerivedTerms(damageDiceTakenStat, r.Pool.Total()) {
			r.Pool.AddFrom(r.Other, term.Label, term.Dice)
		}
	}
	if r.Name == "damage" && r.Pool.Total() < 1 {
		r.Pool.Set("at least one die", 1)
	}
}

type standaloneParams struct {
	Difficulty int    `json:"difficulty" validate:"min=1,max=20" doc:"6 if left out; held to 2..10."`
	Specialty  bool   `json:"specialty" doc:"Each 10 is two successes."`
	Willpower  bool   `json:"willpower" doc:"One success that 1s cannot remove."`
	Tens       string `json:"tens" validate:"oneof=plain explode specialty_explodes" doc:"As the option of an encounter; plain, if left out."`
}

var standaloneRoll = combat.NewStandaloneRoll(func(pool int, p *standaloneParams) (dice.Mechanic, dice.Hand, error) {
	hand := dice.Hand{Pool: pool, Difficulty: clampDifficulty(cmp.Or(p.Difficulty, standardDifficulty))}
	if pool <= 0 {
		return nil, hand, narrate.Refuse("no_dice", "A pool of %d has no dice to roll", pool)
	}
	return d10s{specialty: p.Specialty, automatic: one(p.Willpower)}.withTens(p.Tens), hand, nil
}, nil)

// one counts something that holds.
func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

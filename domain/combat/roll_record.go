package combat

import (
	"slices"

	"affray/domain/dice"
)

// Roll is the record of a roll that has been made, as an event stores and shows it.
type Roll struct {
	Key       string `json:"key" doc:"The roller and the name, and a number from their second such roll: thug.soak.2."`
	Name      string `json:"name"`
	Combatant string `json:"combatant"`
	Pool      int    `json:"pool" doc:"The sum of the terms. It may be 0 or less."`
	Terms     []Term `json:"terms"`
	dice.Look
	DifficultyTerms []DifficultyTerm `json:"difficulty_terms,omitzero" doc:"They add up to the difficulty, and are shown whenever it is."`
	Faces           []int            `json:"faces" doc:"The first throw, then each re-rolled or added die. Empty when a result was entered."`
	Marks           dice.Marks       `json:"marks,omitzero" doc:"What the dice did, as positions in faces, counted from 0."`
	FirstFaces      []int            `json:"first_faces,omitzero" doc:"The faces before a re-roll."`
	Successes       int              `json:"successes"`
	Automatic       int              `json:"automatic,omitzero" doc:"How many of the successes needed no die."`
	Outcome         string           `json:"outcome"`
	Margin          *int             `json:"margin,omitzero"`
	Bonus           []Term           `json:"bonus,omitzero" doc:"What is added to the die to make the total."`
	Total           *int             `json:"total,omitzero"`
	Entered         bool             `json:"entered" doc:"True for real dice."`
	// Secret is the hidden combatant whom this roll would give away. It is stored, never shown.
	Secret string `json:"secret,omitzero" schema:"-"`
	// DifficultyOf lists the opponents whose sheets the difficulty comes from. It is stored, never shown.
	DifficultyOf []string `json:"difficulty_of,omitempty" schema:"-"`
}

// DifficultyTerm is one part of a difficulty.
type DifficultyTerm struct {
	Label      string `json:"label"`
	Difficulty int    `json:"difficulty"`
}

func difficultyTerms(p *Pool) (terms []DifficultyTerm) {
	for _, term := range p.terms {
		if term.Dice != 0 {
			terms = append(terms, DifficultyTerm{term.Label, term.Dice})
		}
	}
	return terms
}

// settleDifficulty makes the terms fit a difficulty that the rules gave the roll, or took from it, once it was thrown.
func (r *Roll) settleDifficulty() {
	if r.Difficulty == nil {
		r.DifficultyTerms = nil
		return
	}
	rest := *r.Difficulty
	for _, term := range r.DifficultyTerms {
		rest -= term.Difficulty
	}
	if r.DifficultyTerms == nil {
		r.DifficultyTerms = []DifficultyTerm{{"successes needed", rest}}
	} else if rest != 0 {
		r.DifficultyTerms = append(r.DifficultyTerms, DifficultyTerm{"limit", rest})
	}
}

func newRoll(m dice.Mechanic, hand dice.Hand, tally dice.Tally, faces []int, entered bool) *Roll {
	roll := &Roll{
		Pool: hand.Pool, Look: m.Look(hand), Faces: slices.Clone(faces),
		Successes: tally.Successes, Outcome: tally.Outcome, Entered: entered,
	}
	if len(faces) > 0 {
		roll.Marks = m.Mark(hand, faces, tally.Outcome)
	}
	if _, sum := m.(dice.Sum); sum {
		roll.Total, roll.Outcome = new(tally.Total), "total"
	}
	return roll
}

// Shown is the record of the last roll, for a rule to speak of or to amend
// with a margin or a re-roll. It is nil in odds and simulations.
func (t *Table) Shown() *Roll {
	if t.log == nil || len(t.log.Rolls) == 0 {
		return nil
	}
	return t.log.Rolls[len(t.log.Rolls)-1]
}

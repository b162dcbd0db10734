package combat

import (
	"slices"

	"affray/domain/dice"
)

// Question is a choice that the rules put to a combatant.
type Question struct {
	Name string
	To   *Combatant
	// Format and Args word the question, as a Text.
	Format string
	Args   []any
	// Options are the answers allowed now, the rule's default first.
	Options []Option
	// Moot says that every option comes to the same, so each is accepted and nobody is asked.
	Moot bool
	// Select, if set, also allows an answer that picks dice by position.
	Select *Selection
	// Faces are the dice that the question is about, Marks what they did, and Look how to read them.
	Faces []int
	Marks dice.Marks
	Look  dice.Look
}

// Option is one answer to a question.
type Option struct {
	Value string `json:"value"`
	Label string `json:"label"`
	Cost  string `json:"cost" doc:"What it uses up, in words; empty if nothing."`
}

// Selection says which dice may be picked, and how many.
type Selection struct {
	From []int  `json:"from" doc:"Positions in faces, counted from 0."`
	Max  int    `json:"max"`
	Cost string `json:"cost,omitzero" doc:"What re-rolling the picked dice uses up, in words."`
}

// Answer is a value from the options, or else the positions picked.
type Answer struct {
	Value     string `json:"value,omitzero"`
	Positions []int  `json:"positions,omitempty"`
}

// Choose puts a question. Put it even when there is only one option: nobody is
// asked then, but an answer given in advance that the rules forbid is refused.
func (t *Table) Choose(q Question) Answer {
	standing := Answer{Value: q.Options[0].Value}
	if value, ok := q.To.Control.Defaults[q.Name]; ok && q.allows(Answer{Value: value}) {
		standing.Value = value
	}
	if t.script == nil {
		return standing
	}
	return t.decide(&q, standing)
}

// Undirected is true if a choice is sure to take the rule's default, with nobody
// asked and no answer given. A rule that knows its default need not list the options then.
func (t *Table) Undirected(c *Combatant, choice string) bool {
	return t.script == nil && c.Control.Defaults[choice] == ""
}

func (q *Question) allows(a Answer) bool {
	if a.Value != "" {
		return len(a.Positions) == 0 && slices.ContainsFunc(q.Options, func(o Option) bool { return o.Value == a.Value })
	}
	if q.Select == nil || len(a.Positions) > q.Select.Max {
		return false
	}
	for i, position := range a.Positions {
		if !slices.Contains(q.Select.From, position) || slices.Contains(a.Positions[:i], position) {
			return false
		}
	}
	return true
}

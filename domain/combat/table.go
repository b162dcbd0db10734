package combat

import (
	"slices"

	"affray/domain/dice"
)

// Scene is what a check may read. It must change nothing.
type Scene struct {
	*Fight
	// Actor is nil for an action that has none.
	Actor *Combatant
	// Modifiers are those of the command.
	Modifiers []Modifier
	// Storyteller is false when a player gives the command.
	Storyteller bool

	explain bool
	// usedModifiers has a bit for each of Modifiers that a roll has taken.
	usedModifiers uint32
}

// Table is where a rule gets chance and decisions, and tells what happened.
// What stands behind it makes the same rule serve for play, prompts, odds and
// simulation. So a rule may be run many times over, and keeps nothing outside
// the fight that it is given.
type Table struct {
	Scene
	dealer Dealer
	script *script
	log    *journal
	// groups has the initiative that each group rolled in this round.
	groups map[groupRound]int
	// walk is set in a Trial, and stands in for the dealer.
	walk *walk
	// request is the roll under way. Kept here, it costs no allocation to hand to Rules.Modify.
	request Request
}

// Dealer throws the dice that nobody entered. Faces may be nil where nothing is explained.
type Dealer interface {
	Deal(m dice.Mechanic, h dice.Hand) (tally dice.Tally, faces []int)
}

// Roll adds the stated modifiers to a request and rolls it.
func (t *Table) Roll(request Request) dice.Tally {
	if w := t.walk; w != nil && w.at < len(w.forks) && t.script == nil {
		// The path has come this way before, so the hand is known.
		w.opening.rolls++
		return w.retrace()
	}
	t.request = request
	r := &t.request
	hand := t.Finish(r)
	if t.walk != nil {
		t.walk.opening.note(r, hand)
	}
	if t.script == nil && t.log == nil {
		tally, _ := t.dealer.Deal(r.Dice, hand)
		return tally
	}
	var key string
	if t.log != nil {
		key = t.log.key(false, r.By, r.Name)
	}
	tally, faces, entered := t.throw(r, hand, key)
	if t.log != nil {
		roll := newRoll(r.Dice, hand, tally, faces, entered)
		roll.Key, roll.Name, roll.Combatant, roll.Terms, roll.Bonus = key, r.Name, r.By.ID, r.Pool.terms, r.Bonus.terms
		roll.Secret, t.log.Rolls = t.log.secretOf, append(t.log.Rolls, roll)
	}
	return tally
}

func newRoll(m dice.Mechanic, hand dice.Hand, tally dice.Tally, faces []int, entered bool) *Roll {
	roll := &Roll{
		Pool: hand.Pool, Look: m.Look(hand), Faces: slices.Clone(faces),
		Successes: tally.Successes, Outcome: tally.Outcome, Entered: entered,
	}
	if _, sum := m.(dice.Sum); sum {
		roll.Total, roll.Outcome = new(tally.Total), "total"
	}
	return roll
}

// Shown is the record of the last roll, for a rule to speak of or to amend
// with a margin or a re-roll. It is nil where nothing is explained.
func (t *Table) Shown() *Roll {
	if t.log == nil || len(t.log.Rolls) == 0 {
		return nil
	}
	return t.log.Rolls[len(t.log.Rolls)-1]
}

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
	// Faces are the dice that the question is about, and Look is how to read them.
	Faces []int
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
	From []int `json:"from" doc:"Positions in faces, counted from 0."`
	Max  int   `json:"max"`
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

// EndEncounter ends the fight, for the few rules that do so by themselves.
func (t *Table) EndEncounter() {
	t.announce()
	t.Stage, t.Turn.Current, t.Turn.Queue = Ended, "", nil
	if closeFight := t.System.Rules.Close; closeFight != nil {
		closeFight(t)
	}
	t.Say("The fight is over")
}

package combat

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"affray/domain/dice"
	"affray/domain/narrate"
)

// Explorer is a command that has passed its checks, to be run any number of times
// on copies of the fight. Nobody is asked: a choice takes the command's answer
// or its default, and so does whatever would have paused the action in play.
type Explorer struct {
	// Before is the fight as it stands, and After the copy as the last run left it.
	Before *Fight
	After  Fight

	cmd      *Command
	use      Use
	scene    Scene
	supplied []Supplied
	// rolled is set where the server has already rolled in the action.
	rolled bool
	// shown has the rolls of a run that was put into words, for their terms.
	shown []*Roll

	table  Table
	script script
	walk   walk
}

// ErrDiverged refuses to go on with a paused action that no longer makes the rolls that it did.
var ErrDiverged = narrate.Refuse("prompt_closed", "The rules now call for other rolls than the paused action made; any answer will cancel it")

// NewExplorer checks a command, and any dice and answers that the script has for it. Play
// refuses those only before the server's first roll, so one run finds every fault.
func NewExplorer(f *Fight, cmd *Command, s Script) (*Explorer, error) {
	t := &Explorer{Before: f, cmd: cmd, supplied: s.Supplied, rolled: len(s.Past) > 0}
	t.walk.odds, t.walk.crowd = map[pool][]dice.Chance{}, len(f.Combatants)/8
	t.After.CopyFrom(f)
	t.table = Table{Scene: Scene{Fight: &t.After}}
	var err error
	if t.use, err = t.table.admit(cmd); err != nil {
		return nil, err
	}
	if t.scene = t.table.Scene; len(s.Supplied)+len(s.Past) > 0 {
		if stopped := t.explain(slices.Clone(s.Past), math.MaxInt); stopped != nil && stopped.diverged {
			return nil, ErrDiverged
		} else if stopped != nil {
			return nil, stopped.refusal
		}
	}
	// What has been rolled and chosen already counts as supplied.
	for _, b := range s.Past {
		parts := append(strings.Split(b.Key, "."), "1")
		nth, _ := strconv.Atoi(parts[2])
		if b.Entry != nil || b.Answer != nil {
			t.supplied = append(t.supplied, Supplied{Key: b.Key, Who: parts[0], Name: parts[1], Nth: nth, Entry: b.Entry, Answer: b.Answer})
		}
	}
	t.script = script{supplied: t.supplied, seen: make([]byte, len(t.supplied)), states: states{numbers: map[string]int32{}}}
	return t, nil
}

// explain runs the command with a log of its rolls and their terms, as play does, until the server has made so many rolls.
func (t *Explorer) explain(beats []Settled, rolls int) *halt {
	t.After.CopyFrom(t.Before)
	t.table = Table{
		Scene: t.scene, dealer: &fewRolls{left: rolls},
		script: &script{supplied: t.supplied, seen: make([]byte, len(t.supplied)), past: beats}, log: &journal{},
	}
	t.table.explain = true
	stopped := t.table.run(func() { t.table.act(t.cmd, t.use, false) })
	t.shown = t.table.log.Rolls
	return stopped
}

// fewRolls is a dealer that halts the rule after so many rolls.
type fewRolls struct {
	random dice.Quick
	left   int
}

func (d *fewRolls) Deal(m dice.Mechanic, h dice.Hand) (dice.Tally, []int) {
	if d.left--; d.left < 0 {
		panic(halt{})
	}
	return dice.Record(m, h, &d.random)
}

// Allow sets how much work the walks and samples after it may do between them.
// Past it they return ErrTooLong, and once the context ends, its error.
func (t *Explorer) Allow(ctx context.Context, work int) {
	t.walk.ctx, t.walk.left, t.walk.nextCheck = ctx, work, work
}

// Walk runs the command on every combination of its rolls' results. It calls enter whenever
// After.Combatants[place] is one way for that combatant to end up. For each combatant the p add up to 1.
func (t *Explorer) Walk(m Merging, enter func(place int, p float64)) error {
	if t.picksDice() {
		return ErrTooLong
	}
	w := &t.walk
	w.forks, w.merging, w.enter, w.random, w.faces = w.forks[:0], m, enter, nil, false
	return t.guard(func() {
		for more := true; more; more = w.advance(0) {
			t.run()
			for place, c := range t.After.Combatants[:len(t.Before.Combatants)] {
				if !slices.Contains(w.entered, c) {
					enter(place, w.p)
				}
			}
		}
	})
}

// Sample runs the command once on random dice, and leaves its end in After.
func (t *Explorer) Sample(from *dice.Quick) error {
	t.walk.forks, t.walk.merging, t.walk.random, t.walk.faces = nil, Merging{}, from, t.picksDice()
	return t.guard(t.run)
}

// picksDice is true if an answer picks dice by position. Only a run that keeps its faces can follow that.
func (t *Explorer) picksDice() bool {
	return slices.ContainsFunc(t.supplied, func(g Supplied) bool { return g.Answer != nil && g.Answer.Value == "" })
}

func (t *Explorer) guard(runs func()) error {
	if stopped := t.table.run(runs); stopped != nil {
		return stopped.refusal
	}
	return nil
}

func (t *Explorer) run() {
	w := &t.walk
	w.spend(runWork + combatantWork*len(t.Before.Combatants))
	w.at, w.p, w.entered, w.opening.rolls = 0, 1, w.entered[:0], 0
	t.After.CopyFrom(t.Before)
	t.table = Table{Scene: t.scene, dealer: w, walk: w}
	if w.faces {
		w.spend(explainedWork * runWork)
		t.table.explain, t.table.log = true, &journal{}
	}
	if len(t.supplied) > 0 {
		clear(t.script.seen)
		t.table.script, t.script.rolled = &t.script, t.rolled
	}
	t.table.act(t.cmd, t.use, false)
	w.opening.cut(w.opening.rolls)
}

// OpeningRolls lists the rolls that every run so far began with, whatever the dice. Their faces mean nothing.
func (t *Explorer) OpeningRolls() (rolls []Roll) {
	if t.shown == nil {
		t.explain(nil, len(t.walk.opening.first))
	}
	for i, first := range t.walk.opening.first {
		if i == len(t.shown) || t.shown[i].Combatant != first.by.ID || t.shown[i].Name != first.name {
			break
		}
		r := *t.shown[i]
		r.Entered = r.Entered || slices.ContainsFunc(t.supplied, func(g Supplied) bool { return t.rolled && g.Entry != nil && g.Key == r.Key })
		rolls = append(rolls, r)
	}
	return rolls
}

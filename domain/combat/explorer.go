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
	e := &Explorer{Before: f, cmd: cmd, supplied: s.Supplied, rolled: len(s.Past) > 0}
	e.walk.odds, e.walk.crowd = map[pool][]dice.Chance{}, len(f.Combatants)/8
	e.After.CopyFrom(f)
	e.table = Table{Scene: Scene{Fight: &e.After}}
	var err error
	if e.use, err = e.table.accept(cmd); err != nil {
		return nil, err
	}
	if e.scene = e.table.Scene; len(s.Supplied)+len(s.Past) > 0 {
		if stopped := e.explain(slices.Clone(s.Past), math.MaxInt); stopped != nil && stopped.diverged {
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
			e.supplied = append(e.supplied, Supplied{Key: b.Key, Who: parts[0], Name: parts[1], Nth: nth, Entry: b.Entry, Answer: b.Answer})
		}
	}
	e.script = script{supplied: e.supplied, seen: make([]byte, len(e.supplied)), states: states{numbers: map[string]int32{}}}
	return e, nil
}

// explain runs the command with a log of its rolls and their terms, as play does, until the server has made so many rolls.
func (e *Explorer) explain(past []Settled, rolls int) *halt {
	e.After.CopyFrom(e.Before)
	e.table = Table{
		Scene: e.scene, dealer: &fewRolls{left: rolls},
		script: &script{supplied: e.supplied, seen: make([]byte, len(e.supplied)), past: past}, log: &journal{},
	}
	e.table.explain = true
	stopped := e.table.run(func() { e.table.carryOut(e.cmd, e.use, false) })
	e.shown = e.table.log.Rolls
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
func (e *Explorer) Allow(ctx context.Context, work int) {
	e.walk.ctx, e.walk.left, e.walk.nextCheck = ctx, work, work
}

// Walk runs the command on every combination of its rolls' results. It calls enter whenever
// After.Combatants[place] is one way for that combatant to end up. For each combatant the p add up to 1.
func (e *Explorer) Walk(m Merging, enter func(place int, p float64)) error {
	if e.picksDice() {
		return ErrTooLong
	}
	w := &e.walk
	w.forks, w.merging, w.enter, w.random, w.faces = w.forks[:0], m, enter, nil, false
	return e.guard(func() {
		for more := true; more; more = w.advance(0) {
			e.run()
			for place, c := range e.After.Combatants[:len(e.Before.Combatants)] {
				if !slices.Contains(w.entered, c) {
					enter(place, w.p)
				}
			}
		}
	})
}

// Sample runs the command once on random dice, and leaves its end in After.
func (e *Explorer) Sample(from *dice.Quick) error {
	e.walk.forks, e.walk.merging, e.walk.random, e.walk.faces = nil, Merging{}, from, e.picksDice()
	return e.guard(e.run)
}

// picksDice is true if an answer picks dice by position. Only a run that keeps its faces can follow that.
func (e *Explorer) picksDice() bool {
	return slices.ContainsFunc(e.supplied, func(g Supplied) bool { return g.Answer != nil && g.Answer.Value == "" })
}

func (e *Explorer) guard(runs func()) error {
	if stopped := e.table.run(runs); stopped != nil {
		return stopped.refusal
	}
	return nil
}

func (e *Explorer) run() {
	w := &e.walk
	w.spend(runWork + combatantWork*len(e.Before.Combatants))
	w.at, w.p, w.entered, w.opening.rolls = 0, 1, w.entered[:0], 0
	e.After.CopyFrom(e.Before)
	e.table = Table{Scene: e.scene, dealer: w, walk: w}
	if w.faces {
		w.spend(explainedWork * runWork)
		e.table.explain, e.table.log = true, &journal{}
	}
	if len(e.supplied) > 0 {
		clear(e.script.seen)
		e.table.script, e.script.rolled = &e.script, e.rolled
	}
	e.table.carryOut(e.cmd, e.use, false)
	w.opening.cut(w.opening.rolls)
}

// OpeningRolls lists the rolls that every run so far began with, whatever the dice. Their faces mean nothing.
func (e *Explorer) OpeningRolls() (rolls []Roll) {
	if e.shown == nil {
		e.explain(nil, len(e.walk.opening.first))
	}
	for i, first := range e.walk.opening.first {
		if i == len(e.shown) || e.shown[i].Combatant != first.by.ID || e.shown[i].Name != first.name {
			break
		}
		r := *e.shown[i]
		r.Entered = r.Entered || slices.ContainsFunc(e.supplied, func(g Supplied) bool { return e.rolled && g.Entry != nil && g.Key == r.Key })
		rolls = append(rolls, r)
	}
	return rolls
}

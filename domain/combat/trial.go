package combat

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"affray/domain/dice"
	"affray/domain/input"
	"affray/domain/problem"
)

// Trial is a command that has passed its checks, to be run any number of times
// on copies of the fight. Nobody is asked: a choice takes the command's answer
// or its default, and so does whatever would have paused the action in play.
type Trial struct {
	// Before is the fight as it stands, and After the copy as the last run left it.
	Before *Fight
	After  Fight

	lens  lens
	cmd   *command
	use   Use
	scene Scene
	given []supplied
	// rolled is set where the server has already rolled in the action.
	rolled bool
	// shown has the rolls of a run that was put into words, for their terms.
	shown []*Roll

	table  Table
	script script
	walk   walk
}

// PendingRoll is a roll that is yet to be made.
type PendingRoll struct {
	Key       string `json:"key" doc:"What the roll is called in an action's dice."`
	Name      string `json:"name"`
	Combatant string `json:"combatant"`
	Pool      int    `json:"pool" doc:"The sum of the terms. It may be 0 or less."`
	Terms     []Term `json:"terms"`
	dice.Look
	Bonus   []Term `json:"bonus,omitzero" doc:"What is added to the die to make the total."`
	Entered bool   `json:"entered" doc:"True if the result is already known, so that the odds take it as it is."`
}

// Try checks a command as Play does, less its end_turn. While a prompt is open, only an answer to it can be tried.
func (e *Encounter) Try(v Viewer, body input.Object) (*Trial, error) {
	l := e.lens(v)
	if l.limited {
		if !l.sight.Full {
			return nil, problem.Forbid(`Odds would tell of the NPCs' sheets, so a preview is the Storyteller's unless the option npc_detail is "full".`)
		}
		// Nothing is changed and no sheet in sight is secret, so anyone may ask about anyone whom they see.
		l.viewer = Viewer{Role: Player, Combatants: l.ids(IDs(e.Combatants))}
	}
	e = e.apparent(l)
	t := &Trial{Before: &e.Fight, lens: l}
	t.walk.odds, t.walk.crowd = map[pool][]dice.Chance{}, len(e.Combatants)/8
	if err := t.read(e, body); err != nil {
		return nil, l.problem(err)
	}
	t.script = script{given: t.given, seen: make([]byte, len(t.given)), states: states{numbers: map[string]int32{}}}
	return t, nil
}

func (t *Trial) read(e *Encounter, body input.Object) (err error) {
	if t.cmd, err = e.readCommand(t.lens, body); err != nil {
		return err
	}
	t.given = t.cmd.given
	if err := e.checkTurnID(t.lens, t.cmd.IfTurn); err != nil {
		return err
	}
	switch {
	case t.cmd.Type == undoType:
		return Invalid("/type", "cannot be undo, which leaves nothing to chance")
	case t.cmd.Type == answerType:
		return t.resume(e)
	}
	if err := e.refuseIfPaused(t.lens); err != nil {
		return err
	}
	return t.check(t.lens.viewer.Role, nil)
}

// resume takes up the paused action with an answer. What has been rolled and chosen in it counts as given.
func (t *Trial) resume(e *Encounter) error {
	p := t.cmd.params.(*answerParams)
	if prompt := e.prompt(); prompt == nil || prompt.ID != p.Prompt {
		return Refuse("prompt_closed", "The prompt %s is not open; it may have been answered or undone", input.Clip(p.Prompt))
	}
	beats := slices.Clone(e.paused.Beats)
	if err := e.fill(&beats[len(beats)-1], t.lens.viewer, p); err != nil {
		return err
	}
	body, err := input.ParseObject(e.paused.Command)
	if err == nil {
		t.cmd, err = e.readCommand(e.lens(TheStoryteller), body)
	}
	if err != nil {
		return errDiverged
	}
	t.given, t.rolled = slices.Concat(e.paused.Given, t.given), true
	if err := t.check(e.paused.By, slices.Clone(beats)); err != nil {
		return err
	}
	for _, b := range beats {
		parts := append(strings.Split(b.Key, "."), "1")
		nth, _ := strconv.Atoi(parts[2])
		if b.Entry != nil || b.Answer != nil {
			t.given = append(t.given, supplied{Key: b.Key, Who: parts[0], Name: parts[1], Nth: nth, Entry: b.Entry, Answer: b.Answer})
		}
	}
	return nil
}

var errDiverged = Refuse("prompt_closed", "The rules now call for other rolls than the paused action made; any answer will cancel it")

// check admits the command, and tries any dice and answers that it has. Play
// refuses those only before the server's first roll, so one run finds every fault.
func (t *Trial) check(by Role, beats []beat) (err error) {
	t.After.CopyFrom(t.Before)
	t.table = Table{Scene: Scene{Fight: &t.After, Storyteller: by == Storyteller}}
	if t.use, err = t.table.admit(t.cmd); err != nil {
		return err
	}
	if t.scene = t.table.Scene; len(t.given)+len(beats) == 0 {
		return nil
	}
	switch stopped := t.explain(beats, math.MaxInt); {
	case stopped == nil:
		return nil
	case stopped.diverged:
		return errDiverged
	default:
		return stopped.refusal
	}
}

// explain runs the command in words, as play does, until the server has made so many rolls.
func (t *Trial) explain(beats []beat, rolls int) *halt {
	t.After.CopyFrom(t.Before)
	t.table = Table{
		Scene: t.scene, dealer: &fewRolls{left: rolls},
		script: &script{given: t.given, seen: make([]byte, len(t.given)), beats: beats}, log: &journal{},
	}
	t.table.explain = true
	stopped := t.table.run(func() { t.table.act(t.cmd, t.use, false) })
	t.shown = t.table.log.rolls
	return stopped
}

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
func (t *Trial) Allow(ctx context.Context, work int) {
	t.walk.ctx, t.walk.left, t.walk.nextCheck = ctx, work, work
}

// Walk runs the command down every path. Whenever After holds what has become of the combatant
// at a place, it calls enter with the probability of that. Each one's add up to 1.
func (t *Trial) Walk(m Merging, enter func(place int, p float64)) error {
	if t.picksDice() {
		return ErrTooLong
	}
	w := &t.walk
	w.forks, w.merging, w.enter, w.random, w.faces = w.forks[:0], m, enter, nil, false
	return t.guard(func() {
		for more := true; more; more = w.advance(0) {
			t.run()
			for place, c := range t.After.Combatants {
				if !slices.Contains(w.entered, c) {
					enter(place, w.p)
				}
			}
		}
	})
}

// Sample runs the command once on random dice, and leaves its end in After.
func (t *Trial) Sample(from *dice.Quick) error {
	t.walk.forks, t.walk.merging, t.walk.random, t.walk.faces = nil, Merging{}, from, t.picksDice()
	return t.guard(t.run)
}

// picksDice is true if an answer picks dice by position. Only a run that keeps its faces can follow that.
func (t *Trial) picksDice() bool {
	return slices.ContainsFunc(t.given, func(g supplied) bool { return g.Answer != nil && g.Answer.Value == "" })
}

func (t *Trial) guard(runs func()) error {
	if stopped := t.table.run(runs); stopped != nil {
		return t.lens.problem(stopped.refusal)
	}
	return nil
}

func (t *Trial) run() {
	w := &t.walk
	w.spend(runWork + combatantWork*len(t.Before.Combatants))
	w.at, w.p, w.entered, w.opening.rolls = 0, 1, w.entered[:0], 0
	t.After.CopyFrom(t.Before)
	t.table = Table{Scene: t.scene, dealer: w, walk: w}
	if w.faces {
		w.spend(explainedWork * runWork)
		t.table.explain, t.table.log = true, &journal{}
	}
	if len(t.given) > 0 {
		clear(t.script.seen)
		t.table.script, t.script.rolled = &t.script, t.rolled
	}
	t.table.act(t.cmd, t.use, false)
	w.opening.cut(w.opening.rolls)
}

// Sees is true if whoever asked may know that a combatant is there.
func (t *Trial) Sees(id string) bool { return t.lens.sees(id) }

// Pools lists the rolls that every run so far began with, whatever the dice.
func (t *Trial) Pools() []PendingRoll {
	pools := []PendingRoll{}
	if t.shown == nil {
		t.explain(nil, len(t.walk.opening.first))
	}
	for i, first := range t.walk.opening.first {
		if i == len(t.shown) || t.shown[i].Combatant != first.by.ID || t.shown[i].Name != first.name {
			break
		}
		if r := t.shown[i]; t.Sees(r.Combatant) && t.Sees(r.Secret) {
			pools = append(pools, PendingRoll{
				Key: r.Key, Name: r.Name, Combatant: r.Combatant, Pool: r.Pool, Terms: t.lens.terms(r.Terms), Look: r.Look, Bonus: r.Bonus,
				Entered: r.Entered || slices.ContainsFunc(t.given, func(g supplied) bool { return t.rolled && g.Entry != nil && g.Key == r.Key }),
			})
		}
	}
	return pools
}

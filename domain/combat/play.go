package combat

import (
	"maps"
	"slices"
	"strconv"

	"affray/domain/input"
	"affray/domain/problem"
)

// Play takes one command. The encounter is left as it is: what became of it is in the Change.
func (e *Encounter) Play(v Viewer, body input.Object, env Env) (*Change, error) {
	l := e.lens(v)
	change, err := e.play(l, body, env)
	return change, l.problem(err)
}

func (e *Encounter) play(l lens, body input.Object, env Env) (*Change, error) {
	apparent := e.apparent(l)
	cmd, err := apparent.readCommand(l, body)
	if err != nil {
		return nil, err
	}
	if cmd.Type == endType && e.Stage == Ended && e.Version >= MaxEvents {
		return nil, endedForGood("encounter_ended")
	}
	// A full log must still let a paused action finish, or the fight could never be ended.
	if cmd.Type != endType && (e.paused == nil || cmd.Type == noteType) {
		if err := e.refuseIfFull(); err != nil {
			return nil, err
		}
	}
	if err := e.checkTurnID(l, cmd.IfTurn); err != nil {
		return nil, err
	}
	record := e.newRecord(cmd.Type, l.viewer, body, env)
	record.Actor = cmd.Actor
	switch cmd.Type {
	case answerType:
		return e.answer(l, cmd, record)
	case undoType:
		return e.undo(cmd.params.(*undoParams).Seq, record, env)
	case noteType:
	default:
		// A player hears of what is hidden in their way only if nothing else is.
		if apparent != e && apparent.paused == nil {
			t := apparent.clone().table(nil)
			t.Storyteller = false
			if _, err := t.admit(cmd); err != nil {
				return nil, err
			}
		}
		if err := e.refuseIfPaused(l); err != nil {
			return nil, err
		}
	}
	return e.attempt(cmd, &pause{Type: cmd.Type, Actor: cmd.Actor, By: l.viewer.Role, EndTurn: cmd.EndTurn, Given: cmd.given}, body, record)
}

// attempt runs an action from the top, on a copy, as far as its script takes it.
func (e *Encounter) attempt(cmd *command, action *pause, body input.Object, record *Record) (*Change, error) {
	resumed := len(action.Seqs) > 0
	action.Seqs = append(slices.Clip(action.Seqs), record.Seq)
	record.Action = ActionRef{Seq: action.Seqs[0], Type: action.Type, State: "done"}

	next := e.clone()
	t := next.table(&script{given: action.Given, seen: make([]byte, len(action.Given)), beats: action.Beats, pauses: true})
	t.Storyteller = action.By == Storyteller
	use, err := t.admit(cmd)
	if err != nil && resumed {
		return e.cancel(record), nil
	} else if err != nil {
		return nil, err
	}
	stopped := t.run(func() { t.act(cmd, use, action.EndTurn && (e.paused == nil || resumed)) })
	var answered *Prompt
	if resumed {
		answered = e.prompt()
	}
	record.Disguise = t.disguise(cmd, answered)
	switch {
	case stopped == nil && t.script.at < len(t.script.beats), stopped != nil && stopped.diverged:
		return e.cancel(record), nil
	case stopped != nil && stopped.refusal != nil:
		return nil, stopped.refusal
	case stopped != nil:
		if !resumed {
			kept := maps.Clone(body)
			delete(kept, "dice")
			delete(kept, "answers")
			action.Command = input.Encode(kept)
		}
		action.Beats, action.Prompt = t.script.beats, stopped.prompt
		return e.wait(action, next.throws, t.log, record), nil
	}
	t.warnOfUnused()
	undoes := action.Seqs
	if resumed {
		next.paused = nil
	} else if e.paused != nil {
		// A note in the middle of an action would come between its events.
		undoes = nil
	}
	change := e.conclude(next, t, record, undoes)
	if resumed && !action.Unseen {
		change.Image.Unseen = false
	}
	if p, ok := cmd.params.(*endParams); ok {
		change.Save, change.Overwrite = p.Save, p.Overwrite
	}
	return change, nil
}

// admit seats a command at the table and checks it.
func (t *Table) admit(cmd *command) (Use, error) {
	t.Actor, t.Modifiers = t.Get(cmd.Actor), cmd.Modifiers
	verb := cmd.verb
	if t.Actor == nil && !verb.NoActor && slices.Contains(verb.When, t.Stage) && verb.Name != EndTurnType {
		return Use{}, Invalid("/actor", "is required, since it is nobody's turn")
	}
	use, waived, err := t.vet(verb, cmd.params, cmd.Force || !t.Common.EnforceTurns)
	if cmd.Force {
		t.Warn("forced", "The Storyteller forced this action")
	}
	for _, fault := range waived {
		t.warnOf(fault)
	}
	return use, err
}

func (t *Table) act(cmd *command, use Use, endTurn bool) {
	turn := t.Turn.ID
	if t.Actor != nil && !cmd.StayHidden && cmd.actsOnOthers() {
		t.Actor.Hidden = false
	}
	t.perform(cmd.verb, use)
	t.warnOfUnusedModifiers()
	switch {
	case !endTurn || t.Turn.ID != turn || t.Stage != Fighting:
	case t.Actor == nil && t.Storyteller, t.Actor != nil && t.Actor.ID == t.Turn.Current:
		// The modifiers were for the action, not for whatever the next turn starts with.
		t.Modifiers = nil
		t.EndTurn()
	default:
		t.Warn("turn_not_ended", "The turn goes on, since it is not the actor's")
	}
}

// wait makes the event of an action that has paused. Only the dice have moved on.
func (e *Encounter) wait(action *pause, throws int64, log *journal, record *Record) *Change {
	next := e.clone()
	next.throws, next.paused = throws, action
	action.Prompt.ID = "p" + strconv.FormatInt(record.Seq, 10)
	record.Action.State = "paused"
	t := next.table(nil)
	t.log.rolls, t.log.warnings = log.rolls, log.warnings
	waiting := Clause{Text: compose("Waiting for %s", []any{e.Get(action.Prompt.Combatant)})}
	if action.Prompt.Secret != "" {
		waiting.Of = storytellerOnly
	}
	t.log.say(waiting)
	t.log.add(Clause{Of: action.Prompt.Combatant, Text: action.Prompt.Question})
	change := e.conclude(next, t, record, nil)
	action.Unseen = (action.Unseen || len(action.Seqs) == 1) && record.unseen()
	return change
}

// cancel drops a paused action that no longer runs as it did, which an upgrade of the rules can cause.
func (e *Encounter) cancel(record *Record) *Change {
	next := e.clone()
	next.paused, record.Action.State = nil, "cancelled"
	t := next.table(nil)
	t.Say("The paused action is cancelled, since the rules now call for other rolls; nothing has changed")
	return e.conclude(next, t, record, nil)
}

func (e *Encounter) answer(l lens, cmd *command, record *Record) (*Change, error) {
	v, p, prompt := l.viewer, cmd.params.(*answerParams), e.prompt()
	if !l.seesPrompt(prompt) || prompt.ID != p.Prompt {
		return nil, Refuse("prompt_closed", "The prompt %s is not open; it may have been answered or undone", input.Clip(p.Prompt))
	}
	action := *e.paused
	action.Beats = slices.Clone(action.Beats)
	if err := e.fill(&action.Beats[len(action.Beats)-1], v, p); err != nil {
		return nil, err
	}
	action.Given = slices.Concat(action.Given, cmd.given)
	shared := v.Role == Player && (action.By != Player || !v.Owns(action.Actor))
	for i := range action.Given {
		g := &action.Given[i]
		g.inherited = v.Role == Player && (g.From == nil || !slices.Equal(g.From.Combatants, v.Combatants))
		shared = shared || g.inherited
	}
	action.EndTurn = action.EndTurn || cmd.EndTurn && (v.Role == Storyteller || v.Owns(action.Actor))
	record.Actor = prompt.Combatant

	body, err := input.ParseObject(action.Command)
	if err == nil {
		// The rights of whoever sent it were checked then.
		cmd, err = e.readCommand(e.lens(TheStoryteller), body)
	}
	if err != nil {
		record.Action = ActionRef{Seq: action.Seqs[0], Type: action.Type}
		return e.cancel(record), nil //nolint:nilerr // A command that no longer reads is cancelled, not the answer refused.
	}
	change, err := e.attempt(cmd, &action, body, record)
	// The warnings are of the whole action, and would tell a player what others sent with it.
	for i := 0; shared && i < len(record.Warnings); i++ {
		record.Warnings[i].Clause.Of = storytellerOnly
	}
	return change, err
}

// fill puts an answer into the beat that waits for it.
func (e *Encounter) fill(open *beat, v Viewer, p *answerParams) error {
	prompt := e.prompt()
	if !v.Owns(prompt.Combatant) || open.Choice && v.Role != Storyteller && e.System.choiceType(prompt.Name).Storyteller {
		return problem.Forbid("This prompt is not yours to answer.")
	}
	var r input.Reader
	thrown, chosen := e.System.vetEntry(&r, "/faces", &p.entry), p.Choice != "" || p.Positions != nil
	switch {
	case r.Faults() > 0:
	case open.Choice && thrown:
		r.Fault("", "This prompt is a choice: answer with choice or positions, not with dice.")
	case !open.Choice && chosen:
		r.Fault("", "This prompt is a roll: answer with faces, successes or a total, or with none to let the server roll.")
	case p.Choice != "" && p.Positions != nil:
		r.Fault("/positions", "cannot go with choice; give one of them")
	case chosen:
		open.Answer = &Answer{Value: p.Choice, Positions: p.Positions}
	case thrown:
		open.Entry, open.Entered = &p.entry, true
		return v.maySupply(e.System, false, e.Get(prompt.Combatant), prompt.Name)
	}
	return r.Err()
}

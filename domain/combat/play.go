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
	return change, l.Problem(err)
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
		return e.undo(cmd.Params.(*undoParams).Seq, record, env)
	case noteType:
	default:
		// A player hears of what is hidden in their way only if nothing else is.
		if apparent != e && apparent.paused == nil {
			if err := Check(&apparent.Fight, &cmd.Command); err != nil {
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
	cmd.Storyteller, cmd.EndTurn = action.By == Storyteller, action.EndTurn && (e.paused == nil || resumed)
	result := Run(&next.Fight, &cmd.Command, Script{Supplied: action.Given, Past: action.Beats}, (*encounterDice)(next))
	var answered *Prompt
	if resumed {
		answered = e.prompt()
	}
	record.Disguise = next.disguise(cmd, result, answered)
	switch {
	case result.Diverged:
		return e.cancel(record), nil
	case result.Refusal != nil:
		return nil, result.Refusal
	case result.Prompt != nil:
		if !resumed {
			kept := maps.Clone(body)
			delete(kept, "dice")
			delete(kept, "answers")
			action.Command = input.Encode(kept)
		}
		action.Beats, action.Prompt = result.Past, result.Prompt
		return e.wait(action, next.throws, &result.Log, record), nil
	}
	undoes := action.Seqs
	if resumed {
		next.paused = nil
	} else if e.paused != nil {
		// A note in the middle of an action would come between its events.
		undoes = nil
	}
	change := e.conclude(next, result, record, undoes)
	if resumed && !action.Unseen {
		change.Image.Unseen = false
	}
	if p, ok := cmd.Params.(*endParams); ok {
		change.Save, change.Overwrite = p.Save, p.Overwrite
	}
	return change, nil
}

// wait makes the event of an action that has paused. Only the dice have moved on.
func (e *Encounter) wait(action *pause, throws int64, log *Log, record *Record) *Change {
	next := e.clone()
	next.throws, next.paused = throws, action
	action.Prompt.ID = "p" + strconv.FormatInt(record.Seq, 10)
	record.Action.State = "paused"
	result := saying("Waiting for %s", e.Get(action.Prompt.Combatant))
	result.Rolls, result.Warnings = log.Rolls, log.Warnings
	if action.Prompt.Secret != "" {
		result.Summary[0][0].Of = storytellerOnly
	}
	result.Summary[0] = append(result.Summary[0], Clause{Of: action.Prompt.Combatant, Text: action.Prompt.Question})
	change := e.conclude(next, result, record, nil)
	action.Unseen = (action.Unseen || len(action.Seqs) == 1) && record.unseen()
	return change
}

// cancel drops a paused action that no longer runs as it did, which an upgrade of the rules can cause.
func (e *Encounter) cancel(record *Record) *Change {
	next := e.clone()
	next.paused, record.Action.State = nil, "cancelled"
	return e.conclude(next, saying("The paused action is cancelled, since the rules now call for other rolls; nothing has changed"), record, nil)
}

func (e *Encounter) answer(l lens, cmd *command, record *Record) (*Change, error) {
	past, err := e.answered(l, cmd)
	if err != nil {
		return nil, err
	}
	v, action := l.viewer, *e.paused
	action.Beats = past
	action.Given = slices.Concat(action.Given, cmd.given)
	shared := v.Role == Player && (action.By != Player || !v.Owns(action.Actor))
	for i := range action.Given {
		g := &action.Given[i]
		g.inherited = v.Role == Player && (g.From == nil || !slices.Equal(g.From.Combatants, v.Combatants))
		shared = shared || g.inherited
	}
	action.EndTurn = action.EndTurn || cmd.EndTurn && (v.Role == Storyteller || v.Owns(action.Actor))
	record.Actor = action.Prompt.Combatant

	if cmd, err = e.pausedCommand(); err != nil {
		record.Action = ActionRef{Seq: action.Seqs[0], Type: action.Type}
		return e.cancel(record), nil //nolint:nilerr // A command that no longer reads is cancelled, not the answer refused.
	}
	change, err := e.attempt(cmd, &action, nil, record)
	// The warnings are of the whole action, and would tell a player what others sent with it.
	for i := 0; shared && i < len(record.Warnings); i++ {
		record.Warnings[i].Clause.Of = storytellerOnly
	}
	return change, err
}

// pausedCommand reads the command of the paused action again. The rights of whoever sent it were checked then.
func (e *Encounter) pausedCommand() (*command, error) {
	body, err := input.ParseObject(e.paused.Command)
	if err != nil {
		return nil, err
	}
	return e.readCommand(e.lens(TheStoryteller), body)
}

// answered is the rolls and choices of the paused action so far, with an answer to its prompt as the last.
func (e *Encounter) answered(l lens, reply *command) ([]beat, error) {
	p := reply.Params.(*answerParams)
	if prompt := e.prompt(); !prompt.SeenThrough(l) || prompt.ID != p.Prompt {
		return nil, Refuse("prompt_closed", "The prompt %s is not open; it may have been answered or undone", input.Clip(p.Prompt))
	}
	past := slices.Clone(e.paused.Beats)
	return past, e.fill(&past[len(past)-1], l.viewer, p)
}

// fill puts an answer into the roll or choice that waits for it.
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

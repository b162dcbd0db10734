package encounter

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"affray/domain/combat"
	"affray/domain/command"
	"affray/domain/event"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
)

// Play takes one command. The encounter is left as it is: what became of it is in the Change.
func (e *Encounter) Play(v narrate.Viewer, body input.Object, env Env) (*Change, error) {
	filter := e.Filter(v)
	change, err := e.play(filter, body, env)
	return change, filter.Problem(err)
}

func (e *Encounter) play(filter narrate.Filter, body input.Object, env Env) (*Change, error) {
	apparent := e.Apparent(filter)
	cmd, err := command.Read(&apparent.Fight, filter, body)
	if err != nil {
		return nil, err
	}
	if cmd.Type == combat.EndType && e.Stage == combat.Ended && e.Version >= MaxEvents {
		return nil, endedForGood("encounter_ended")
	}
	// A full log must still let a paused action finish, or the fight could never be ended.
	if cmd.Type != combat.EndType && (e.Pause == nil || cmd.Type == combat.NoteType) {
		if err := e.RefuseIfFull(); err != nil {
			return nil, err
		}
	}
	if err := e.checkTurnID(filter, cmd.IfTurn); err != nil {
		return nil, err
	}
	record := e.newRecord(cmd.Type, filter.Viewer, body, env)
	record.Actor = cmd.Actor
	switch cmd.Type {
	case combat.AnswerType:
		return e.answer(filter, cmd, record)
	case combat.UndoType:
		return e.undo(cmd.Params.(*combat.UndoParams).Seq, record, env)
	case combat.AmendType:
		return e.amend(cmd, record, env)
	case combat.AutoType:
		return e.auto(cmd, env)
	case combat.NoteType:
	default:
		// A player hears of what is hidden in their way only if nothing else is.
		if apparent != e && apparent.Pause == nil {
			if err := combat.Check(&apparent.Fight, &cmd.Command); err != nil {
				return nil, err
			}
			if e.Pause == nil && combat.Check(&e.Fight, &cmd.Command) != nil {
				return nil, waitForStoryteller("not_your_turn")
			}
		}
		if err := e.RefuseIfPaused(filter); err != nil {
			return nil, err
		}
	}
	return e.attempt(cmd, &Pause{Type: cmd.Type, Actor: cmd.Actor, By: filter.Viewer.Role, EndTurn: cmd.EndTurn, Supplied: cmd.Supplied}, record)
}

// attempt runs an action from the top, on a copy, as far as its script takes it.
func (e *Encounter) attempt(cmd *command.Request, action *Pause, record *event.Record) (*Change, error) {
	resumed := len(action.Seqs) > 0
	action.Seqs = append(slices.Clip(action.Seqs), record.Seq)
	record.Action = event.ActionRef{Seq: action.Seqs[0], Type: action.Type, State: "done"}

	base, amended, err := e.baseOf(action)
	if err != nil {
		return nil, err
	}
	if !resumed {
		kept := maps.Clone(cmd.Body)
		delete(kept, "dice")
		delete(kept, "answers")
		action.Command = input.Encode(kept)
	}
	next := base.Clone()
	cmd.Storyteller, cmd.EndTurn = action.By == narrate.Storyteller, action.EndTurn && (e.Pause == nil || resumed)
	result := combat.Run(&next.Fight, &cmd.Command, combat.Script{Supplied: action.Supplied, Past: action.Past, Fallen: action.Fallen}, (*encounterDice)(next))
	var answered *combat.Prompt
	if resumed {
		answered = e.Prompt()
	}
	record.Disguise = next.disguise(cmd, result, answered)
	switch {
	case result.Diverged:
		return e.cancel(record), nil
	case result.Refusal != nil:
		return nil, result.Refusal
	case result.Prompt != nil:
		action.Past, action.Fallen, action.Prompt = result.Past, result.Fallen, result.Prompt
		return e.wait(action, next.Throws, &result.Log, record), nil
	}
	undoes := action.Seqs
	if resumed {
		next.Pause = nil
	} else if e.Pause != nil {
		// A note in the middle of an action would come between its events.
		undoes = nil
	}
	var change *Change
	if amended != nil {
		change = e.amendedTo(base, next, amended, action, result, record)
	} else {
		change = e.changeTo(next, result, record, undoes)
	}
	if change.Undo != nil {
		change.Undo.Played = &Played{Command: action.Command, EndTurn: action.EndTurn, Supplied: action.Supplied, Fallen: result.Fallen}
	}
	if resumed && !action.Unseen {
		change.Undo.Unseen = false
	}
	if change.Save, _ = cmd.Params.(*combat.SaveParams); change.Save == nil {
		if p, ok := cmd.Params.(*combat.EndParams); ok && p.Save {
			change.Save = &combat.SaveParams{Overwrite: p.Overwrite}
		}
	}
	return change, nil
}

// wait makes the event of an action that has paused. Only the dice have moved on.
func (e *Encounter) wait(action *Pause, throws int64, log *combat.Log, record *event.Record) *Change {
	next := e.Clone()
	next.Throws, next.Pause = throws, action
	action.Prompt.ID = "p" + strconv.FormatInt(record.Seq, 10)
	if seconds := e.Common.PromptSeconds; seconds > 0 {
		action.Prompt.ExpiresAt = record.At.Add(time.Duration(seconds) * time.Second)
	}
	record.Action.State = "paused"
	result := saying("Waiting for %s", e.Get(action.Prompt.Combatant))
	result.Rolls, result.Warnings = log.Rolls, log.Warnings
	if action.Prompt.Secret != "" {
		result.Summary[0][0].Of = narrate.StorytellerOnly
	}
	result.Summary[0] = append(result.Summary[0], narrate.Clause{Of: action.Prompt.Combatant, Text: action.Prompt.Question})
	change := e.changeTo(next, result, record, nil)
	action.Unseen = (action.Unseen || len(action.Seqs) == 1) && record.Unseen()
	return change
}

// cancel drops a paused action that no longer runs as it did, which an upgrade of the rules can cause.
func (e *Encounter) cancel(record *event.Record) *Change {
	next := e.Clone()
	next.Pause, record.Action.State = nil, "cancelled"
	return e.changeTo(next, saying("The paused action is cancelled, since the rules now call for other rolls; nothing has changed"), record, nil)
}

func (e *Encounter) answer(filter narrate.Filter, cmd *command.Request, record *event.Record) (*Change, error) {
	past, err := e.answered(filter, cmd)
	if err != nil {
		return nil, err
	}
	v, action := filter.Viewer, *e.Pause
	action.Past = past
	action.Supplied = slices.Concat(action.Supplied, cmd.Supplied)
	shared := v.Role == narrate.Player && (action.By != narrate.Player || !v.Owns(action.Actor))
	for i := range action.Supplied {
		g := &action.Supplied[i]
		g.Inherited = v.Role == narrate.Player && (g.From == nil || !slices.Equal(g.From.Combatants, v.Combatants))
		shared = shared || g.Inherited
	}
	action.EndTurn = action.EndTurn || cmd.EndTurn && (v.Role == narrate.Storyteller || v.Owns(action.Actor))
	record.Actor = action.Prompt.Combatant

	if cmd, err = e.pausedCommand(); err != nil {
		record.Action = event.ActionRef{Seq: action.Seqs[0], Type: action.Type}
		return e.cancel(record), nil //nolint:nilerr // A command that no longer reads is cancelled, not the answer refused.
	}
	change, err := e.attempt(cmd, &action, record)
	// The warnings are of the whole action, and would tell a player what others sent with it.
	for i := 0; shared && i < len(record.Warnings); i++ {
		record.Warnings[i].Clause.Of = narrate.StorytellerOnly
	}
	return change, err
}

// pausedCommand reads the command of the paused action again. The rights of whoever sent it were checked then.
func (e *Encounter) pausedCommand() (*command.Request, error) {
	body, err := input.ParseObject(e.Pause.Command)
	if err != nil {
		return nil, err
	}
	base, _, err := e.baseOf(e.Pause)
	if err != nil {
		return nil, err
	}
	return command.Read(&base.Fight, e.Filter(narrate.TheStoryteller), body)
}

// answered is the rolls and choices of the paused action so far, with an answer to its prompt as the last.
func (e *Encounter) answered(filter narrate.Filter, reply *command.Request) ([]combat.Settled, error) {
	p := reply.Params.(*combat.AnswerParams)
	if prompt := e.Prompt(); !prompt.SeenThrough(filter) || prompt.ID != p.Prompt {
		return nil, narrate.Refuse("prompt_closed", "That prompt is not open; it may have been answered or undone")
	}
	past := slices.Clone(e.Pause.Past)
	return past, e.fill(&past[len(past)-1], filter.Viewer, p)
}

// fill puts an answer into the roll or choice that waits for it.
func (e *Encounter) fill(open *combat.Settled, v narrate.Viewer, p *combat.AnswerParams) error {
	prompt := e.Prompt()
	if !v.Owns(prompt.Combatant) || open.Choice && v.Role != narrate.Storyteller && e.System.ChoiceType(prompt.Name).Storyteller {
		return problem.Forbid("This prompt is not yours to answer.")
	}
	var r input.Reader
	thrown, chosen := command.CheckEntry(e.System, &r, "/faces", &p.RealDice), p.Choice != "" || p.Positions != nil
	switch {
	case r.Faults() > 0:
	case p.Extra != nil:
		r.Fault("/extra", "is only for an amend; give the faces")
	case open.Choice && thrown:
		r.Fault("", "This prompt is a choice: answer with choice or positions, not with dice.")
	case !open.Choice && chosen:
		r.Fault("", "This prompt is a roll: answer with faces, successes or a total, or with none to let the server roll.")
	case p.Choice != "" && p.Positions != nil:
		r.Fault("/positions", "cannot go with choice; give one of them")
	case chosen:
		open.Answer = &combat.Answer{Value: p.Choice, Positions: p.Positions}
	case thrown:
		open.Entry, open.Entered = &p.RealDice, true
		return combat.MaySupply(v, e.System, false, e.Get(prompt.Combatant), prompt.Name)
	}
	return r.Err()
}

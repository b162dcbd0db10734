package combat

import (
	"slices"

	"affray/domain/input"
	"affray/domain/problem"
)

// Try checks a command as Play does, less its end_turn, so that its odds can be worked out.
// While a prompt is open, only an answer to it can be tried. The filter is what the viewer may see of the odds.
func (e *Encounter) Try(v Viewer, body input.Object) (*Trial, lens, error) {
	l := e.lens(v)
	if l.limited {
		if !l.sight.Full {
			return nil, l, problem.Forbid(`Odds would tell of the NPCs' sheets, so a preview is the Storyteller's unless the option npc_detail is "full".`)
		}
		// Nothing is changed and no sheet in sight is secret, so anyone may ask about anyone whom they see.
		l.viewer = Viewer{Role: Player, Combatants: l.ids(IDs(e.Combatants))}
	}
	trial, err := e.apparent(l).explore(l, body)
	return trial, l, l.Problem(err)
}

func (e *Encounter) explore(l lens, body input.Object) (*Trial, error) {
	cmd, err := e.readCommand(l, body)
	if err == nil {
		err = e.checkTurnID(l, cmd.IfTurn)
	}
	switch {
	case err != nil:
		return nil, err
	case cmd.Type == undoType:
		return nil, Invalid("/type", "cannot be undo, which leaves nothing to chance")
	case cmd.Type == answerType:
		return e.exploreAnswer(l, cmd)
	case e.paused != nil:
		return nil, e.refuseIfPaused(l)
	}
	return NewTrial(&e.Fight, &cmd.Command, Script{Supplied: cmd.given})
}

// exploreAnswer takes up the paused action with an answer.
func (e *Encounter) exploreAnswer(l lens, reply *command) (*Trial, error) {
	past, err := e.answered(l, reply)
	if err != nil {
		return nil, err
	}
	cmd, err := e.pausedCommand()
	if err != nil {
		return nil, ErrDiverged
	}
	cmd.Storyteller = e.paused.By == Storyteller
	return NewTrial(&e.Fight, &cmd.Command, Script{Supplied: slices.Concat(e.paused.Given, reply.given), Past: past})
}

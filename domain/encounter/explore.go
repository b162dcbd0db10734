package encounter

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/command"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
)

// Explore checks a command as Play does, less its end_turn, so that its odds can be worked out.
// While a prompt is open, only an answer to it can be tried. The filter is what the viewer may see of the odds.
func (e *Encounter) Explore(v narrate.Viewer, body input.Object) (*combat.Explorer, narrate.Filter, error) {
	filter := e.Filter(v)
	if filter.Limited {
		if !filter.Visibility.Full {
			return nil, filter, problem.Forbid(`Odds would tell of the NPCs' sheets, so a preview is the Storyteller's unless the option npc_detail is "full".`)
		}
		// Nothing is changed and no sheet in sight is secret, so anyone may ask about anyone whom they see.
		filter.Viewer = narrate.Viewer{Role: narrate.Player, Combatants: filter.IDs(combat.IDs(e.Combatants))}
	}
	explorer, err := e.Apparent(filter).explore(filter, body)
	return explorer, filter, filter.Problem(err)
}

func (e *Encounter) explore(filter narrate.Filter, body input.Object) (*combat.Explorer, error) {
	cmd, err := command.Read(&e.Fight, filter, body)
	if err == nil {
		err = e.checkTurnID(filter, cmd.IfTurn)
	}
	switch {
	case err != nil:
		return nil, err
	case cmd.Type == combat.UndoType:
		return nil, narrate.Invalid("/type", "cannot be undo, which leaves nothing to chance")
	case cmd.Type == combat.AmendType, cmd.Type == combat.AnswerType && e.Pause != nil && e.Pause.Amends != nil:
		return nil, narrate.Invalid("/type", "cannot be an amend, nor go on with one, since its dice have fallen")
	case cmd.Type == combat.AutoType:
		return nil, narrate.Invalid("/type", "cannot be auto, which is many commands; ask for a simulation")
	case cmd.Type == combat.AnswerType:
		return e.exploreAnswer(filter, cmd)
	case e.Pause != nil:
		return nil, e.RefuseIfPaused(filter)
	}
	return combat.NewExplorer(&e.Fight, &cmd.Command, combat.Script{Supplied: cmd.Supplied})
}

// exploreAnswer takes up the paused action with an answer.
func (e *Encounter) exploreAnswer(filter narrate.Filter, reply *command.Request) (*combat.Explorer, error) {
	past, err := e.answered(filter, reply)
	if err != nil {
		return nil, err
	}
	cmd, err := e.pausedCommand()
	if err != nil {
		return nil, combat.ErrDiverged
	}
	cmd.Storyteller = e.Pause.By == narrate.Storyteller
	return combat.NewExplorer(&e.Fight, &cmd.Command, combat.Script{Supplied: slices.Concat(e.Pause.Supplied, reply.Supplied), Past: past})
}

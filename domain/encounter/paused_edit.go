package encounter

import (
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// refuseIfInterrupted refuses an edit that would change how the paused action goes on.
// Next is the encounter after the edit, and edited are those whom it changes, adds or removes.
func (e *Encounter) refuseIfInterrupted(filter narrate.Filter, next *Encounter, edited ...string) error {
	if e.Pause == nil {
		return nil
	}
	// An amend goes on from the state before the command that it amends, which would not have the edit.
	if e.Pause.Amends != nil || e.System != next.System || !e.goesOnWithout(edited) || !next.goesOnWithout(edited) {
		return filter.Problem(e.RefuseIfPaused(filter))
	}
	return nil
}

// goesOnWithout is true if the paused action still comes to its prompt, and none of these combatants has a part in it.
func (e *Encounter) goesOnWithout(ids []string) bool {
	cmd, err := e.pausedCommand()
	if err != nil {
		return false
	}
	p := e.Pause
	cmd.Storyteller, cmd.EndTurn = p.By == narrate.Storyteller, p.EndTurn
	copied := e.Clone()
	result := combat.Run(&copied.Fight, &cmd.Command, combat.Script{Supplied: p.Supplied, Past: slices.Clone(p.Past[:len(p.Past)-1]), Fallen: p.Fallen}, (*encounterDice)(copied))
	if result.Prompt == nil || result.Prompt.Key != p.Prompt.Key || len(result.Past) != len(p.Past) || result.Past[len(p.Past)-1].Pool != p.Past[len(p.Past)-1].Pool {
		return false
	}
	involved := append(slices.Clone(cmd.Named), cmd.Actor)
	for _, m := range cmd.Members {
		involved = append(involved, m.Of)
	}
	for _, settled := range p.Past {
		id, _, _ := strings.Cut(settled.Key, ".")
		involved = append(involved, id)
	}
	// A hold, or a power that one keeps up on another, gives both a part.
	linked := func(c *combat.Combatant) bool {
		return slices.ContainsFunc(c.Conditions, func(held combat.Condition) bool {
			return slices.Contains(ids, c.ID) && held.By != "" && slices.Contains(involved, held.By) || slices.Contains(involved, c.ID) && slices.Contains(ids, held.By)
		})
	}
	return !slices.ContainsFunc(ids, func(id string) bool { return slices.Contains(involved, id) }) && !slices.ContainsFunc(e.Combatants, linked)
}

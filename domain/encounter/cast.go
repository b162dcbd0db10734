package encounter

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/command"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/sheet"
)

// Arrival is what a combatant who is added to an encounter has beside that.
type Arrival struct {
	Ambushed bool           `json:"ambushed" doc:"A late arrival who may be surprised."`
	Dice     map[string]any `json:"dice" validate:"max=1000" schema:"EnteredDice" doc:"Real dice for a late arrival's rolls. An edit never pauses, so the server rolls the rest."`
}

func (e *Encounter) mayEdit(v narrate.Viewer) error {
	if v.Role != narrate.Storyteller {
		return problem.Forbid("Only the Storyteller may do this.")
	}
	return narrate.Filter{}.Problem(e.RefuseIfFull())
}

// AddCombatants adds a combatant, a count of them or a list, as one event. Late arrivals act from the next round (ALL-10).
func (e *Encounter) AddCombatants(v narrate.Viewer, body any, env Env) (*Change, error) {
	if err := e.mayEdit(v); err != nil {
		return nil, err
	}
	next := e.Clone()
	r := input.Reader{Lexicon: e.System.Lexicon}
	entries := entriesOf("", body)
	if len(entries) == 0 || len(entries) > combat.MaxCombatants {
		return nil, problem.Field("", "The list must have from 1 to %d combatants.", combat.MaxCombatants)
	}
	var cast []newcomers
	var wary, ambushed []*combat.Combatant
	dice := map[string]any{}
	for _, entry := range entries {
		var arrival Arrival
		added, err := next.addCombatants(&r, entry, env, &arrival)
		if err != nil {
			return nil, err
		}
		if cast = append(cast, added); arrival.Ambushed {
			ambushed = append(ambushed, added.made...)
		} else {
			wary = append(wary, added.made...)
		}
		for roll, faces := range arrival.Dice {
			if _, twice := dice[roll]; twice {
				r.Fault(input.At(entry.pointer+"/dice", roll), "is given twice in the list; say whose roll each is, as in initiative.ID")
			}
			dice[roll] = faces
		}
	}
	made := next.Combatants[len(e.Combatants):]
	supplied := command.ReadSupplied(e.System, &r, &command.Envelope{Dice: dice}, combat.IDs(next.Combatants))
	if err := r.Err(); err != nil {
		return nil, err
	}
	result := next.edit(supplied, func(t *combat.Table) {
		if len(made) > 1 {
			t.Say("%s join the fight", made)
		} else {
			t.Say("%s joins the fight", made)
		}
		if next.System != e.System {
			settle(t, next.Combatants[:len(e.Combatants)])
		}
		for _, added := range cast {
			added.warn(t)
		}
		if wary != nil {
			t.Join(wary, false)
		}
		if ambushed != nil {
			t.Join(ambushed, true)
		}
	})
	if err := cmp.Or(narrate.Filter{}.Problem(result.Refusal), e.refuseIfInterrupted(narrate.Filter{}, next, combat.IDs(made)...)); err != nil {
		return nil, err
	}
	if ambushed != nil && e.Stage != combat.Fighting {
		result.Warn("no_surprise", "ambushed is for a late arrival, and is not kept; before the fight, name them in the ambushed of start")
	}
	record := e.newRecord("combatant_added", v, loggedCast(entries), env)
	return e.changeTo(next, result, record, []int64{record.Seq}), nil
}

// RemoveCombatant takes a combatant out of the encounter altogether.
func (e *Encounter) RemoveCombatant(v narrate.Viewer, id string, env Env) (*Change, error) {
	if err := e.mayEdit(v); err != nil {
		return nil, err
	}
	gone, err := sheet.Find(&e.Fight, narrate.Filter{}, id)
	if err != nil {
		return nil, err
	}
	next := e.Clone()
	result := next.edit(nil, func(t *combat.Table) {
		t.Say("%s is taken out of the encounter", gone)
		t.Remove(id)
	})
	if err := e.refuseIfInterrupted(narrate.Filter{}, next, id); err != nil {
		return nil, err
	}
	record := e.newRecord("combatant_removed", v, input.Object{"id": id}, env)
	if gone.Hidden {
		record.Disguise = asEndOfTurn(id)
	}
	return e.changeTo(next, result, record, []int64{record.Seq}), nil
}

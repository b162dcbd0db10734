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

// AddCombatants adds a combatant, or a count of them. Late arrivals act from the next round (ALL-10).
func (e *Encounter) AddCombatants(v narrate.Viewer, body input.Object, env Env) (*Change, error) {
	if err := cmp.Or(e.mayEdit(v), narrate.Filter{}.Problem(e.RefuseIfPaused(narrate.Filter{}))); err != nil {
		return nil, err
	}
	next := e.Clone()
	r := input.Reader{Lexicon: e.System.Lexicon}
	var arrival Arrival
	made, err := next.addCombatants(&r, "", body, env, &arrival)
	supplied := command.ReadSupplied(e.System, &r, &command.Envelope{Dice: arrival.Dice}, combat.IDs(next.Combatants))
	if err = cmp.Or(err, r.Err()); err != nil {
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
		t.Join(made, arrival.Ambushed)
	})
	if result.Refusal != nil {
		return nil, narrate.Filter{}.Problem(result.Refusal)
	}
	if arrival.Ambushed && e.Stage != combat.Fighting {
		result.Warn("no_surprise", "ambushed is for a late arrival, and is not kept; before the fight, name them in the ambushed of start")
	}
	record := e.newRecord("combatant_added", v, body, env)
	return e.changeTo(next, result, record, []int64{record.Seq}), nil
}

// RemoveCombatant takes a combatant out of the encounter altogether.
func (e *Encounter) RemoveCombatant(v narrate.Viewer, id string, env Env) (*Change, error) {
	if err := e.mayEdit(v); err != nil {
		return nil, err
	}
	gone, err := sheet.Find(&e.Fight, narrate.Filter{}, id)
	if err = cmp.Or(err, narrate.Filter{}.Problem(e.RefuseIfPaused(narrate.Filter{}))); err != nil {
		return nil, err
	}
	next := e.Clone()
	result := next.edit(nil, func(t *combat.Table) {
		t.Say("%s is taken out of the encounter", gone)
		t.Remove(id)
	})
	record := e.newRecord("combatant_removed", v, input.Object{"id": id}, env)
	if gone.Hidden {
		record.Disguise = asEndOfTurn(id)
	}
	return e.changeTo(next, result, record, []int64{record.Seq}), nil
}

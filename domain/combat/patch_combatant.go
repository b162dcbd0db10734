package combat

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"affray/domain/input"
	"affray/domain/problem"
)

const editLine = "The sheet of %s is edited"

// PatchCombatant applies a JSON merge patch to a combatant.
func (e *Encounter) PatchCombatant(v Viewer, id string, patch input.Object, env Env) (*Change, error) {
	l := e.lens(v)
	before, err := e.seen(l, id)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(e.mayPatch(v, id, patch), l.Problem(e.refuseIfFull())); err != nil {
		return nil, err
	}
	next := e.clone()
	c := next.Get(id)
	result := next.edit(nil, func(t *Table) {
		err = rewrite(t, c, patch)
		t.Confide(c, editLine, c)
	})
	if err != nil {
		return nil, err
	}
	if c.labels().same(before.labels()) && (onlyLabels(patch) || c.sameButLabels(before)) {
		return &Change{Before: e, After: e}, nil
	}
	record := e.newRecord("combatant_updated", v, patch, env)
	undoes := []int64{record.Seq}
	if onlyLabels(patch) || c.sameButLabels(before) {
		// Nothing else may move, not even by being settled again.
		labelled := *before.Sheet
		labelled.ExternalID, labelled.Metadata = c.ExternalID, c.Metadata
		next, undoes = e.clone(), nil
		c = next.Get(id)
		c.Sheet = &labelled
		result = next.edit(nil, func(t *Table) { t.Confide(c, editLine, c) })
	} else if err := e.refuseIfPaused(l); err != nil {
		return nil, l.Problem(err)
	}
	if v.Role == Player {
		record.Actor = id
	}
	return e.conclude(next, result, record, undoes), nil
}

func onlyLabels(patch input.Object) bool {
	for key := range patch {
		if key != "metadata" && key != "external_id" {
			return false
		}
	}
	return true
}

func (c *Combatant) sameButLabels(before *Combatant) bool {
	sheet, relabelled := *c.Sheet, *c
	sheet.ExternalID, sheet.Metadata, relabelled.Sheet = before.ExternalID, before.Metadata, &sheet
	return bytes.Equal(relabelled.SheetDoc(), before.SheetDoc()) && bytes.Equal(c.StateDoc(), before.StateDoc())
}

func (e *Encounter) mayPatch(v Viewer, id string, patch input.Object) error {
	if v.Role == Storyteller {
		return nil
	}
	allowed := v.Owns(id)
	for key, value := range patch {
		control, isObject := value.(input.Object)
		allowed = allowed && (slices.Contains(e.System.PlayerEdits, key) || key == "control" && isObject)
		if key != "control" {
			continue
		}
		for key := range control {
			allowed = allowed && (key == "ask" || key == "defaults")
		}
		defaults, isObject := control["defaults"].(input.Object)
		names := maps.Keys(defaults)
		if _, given := control["defaults"]; given && !isObject {
			// Null takes them all away, the Storyteller's too.
			names = maps.Keys(e.Get(id).Control.Defaults)
		}
		for name := range names {
			name, known := input.Match(name, e.System.Names("choice"))
			allowed = allowed && (!known || !e.System.choiceType(name).Storyteller)
		}
	}
	if !allowed {
		editable := append([]string{"control.ask", "control.defaults"}, e.System.PlayerEdits...)
		return problem.Forbid("A player may edit only these fields of their own combatants: %s.", strings.Join(editable, ", "))
	}
	return nil
}

package encounter

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/sheet"
)

const editLine = "The sheet of %s is edited"

// PatchCombatant applies a JSON merge patch to a combatant.
func (e *Encounter) PatchCombatant(v narrate.Viewer, id string, patch input.Object, env Env) (*Change, error) {
	filter := e.Filter(v)
	before, err := sheet.Find(&e.Fight, filter, id)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(e.mayPatch(v, id, patch), filter.Problem(e.RefuseIfFull())); err != nil {
		return nil, err
	}
	next := e.Clone()
	c := next.Get(id)
	result := next.edit(nil, func(t *combat.Table) {
		err = sheet.Patch(t, c, patch)
		t.SayPrivately(c, editLine, c)
		if changes := editedFields(sheet.Whole(&e.Fight, before), sheet.Whole(t.Fight, c), patch); err == nil && changes != "" {
			t.Detail(c, "%s", changes)
		}
	})
	if err != nil {
		return nil, err
	}
	if labelsOf(c.Sheet).same(labelsOf(before.Sheet)) && (onlyLabels(patch) || sameButLabels(c, before)) {
		return &Change{Before: e, After: e}, nil
	}
	record := e.newRecord("combatant_updated", v, patch, env)
	undoes := []int64{record.Seq}
	if onlyLabels(patch) || sameButLabels(c, before) {
		// Nothing else may move, not even by being settled again.
		labelled := *before.Sheet
		labelled.ExternalID, labelled.Metadata = c.ExternalID, c.Metadata
		next, undoes = e.Clone(), nil
		c = next.Get(id)
		c.Sheet = &labelled
		result = next.edit(nil, func(t *combat.Table) { t.SayPrivately(c, editLine, c) })
	} else if err := e.refuseIfInterrupted(filter, next, id); err != nil {
		return nil, err
	}
	if v.Role == narrate.Player {
		record.Actor = id
	}
	return e.changeTo(next, result, record, undoes), nil
}

func onlyLabels(patch input.Object) bool {
	for key := range patch {
		if key != "metadata" && key != "external_id" {
			return false
		}
	}
	return true
}

func sameButLabels(c *combat.Combatant, before *combat.Combatant) bool {
	copied, relabelled := *c.Sheet, *c
	copied.ExternalID, copied.Metadata, relabelled.Sheet = before.ExternalID, before.Metadata, &copied
	return bytes.Equal(sheet.Doc(&relabelled), sheet.Doc(before)) && bytes.Equal(sheet.StateDoc(c), sheet.StateDoc(before))
}

func (e *Encounter) mayPatch(v narrate.Viewer, id string, patch input.Object) error {
	if v.Role == narrate.Storyteller {
		return nil
	}
	allowed := e.Filter(v).Viewer.Owns(id)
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
		if _, supplied := control["defaults"]; supplied && !isObject {
			// Null takes them all away, the Storyteller's too.
			names = maps.Keys(e.Get(id).Control.Defaults)
		}
		for name := range names {
			name, known := input.Match(name, e.System.Names("choice"))
			allowed = allowed && (!known || !e.System.ChoiceType(name).Storyteller)
		}
	}
	if !allowed {
		editable := append([]string{"control.ask", "control.defaults"}, e.System.PlayerEdits...)
		return problem.Forbid("A player may edit only these fields of their own combatants: %s.", strings.Join(editable, ", "))
	}
	return nil
}

package encounter

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/event"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/sheet"
)

// Undo is what a command changed, as it was before. It points to the command
// before it, so undo can be repeated back to creation. Its keys are a stored format.
type Undo struct {
	Seqs []int64 `json:"seqs"`
	progress
	Settings jsontext.Value `json:"settings,omitzero"`
	// Supplements are kept apart from the other settings, and only if they changed, since they may be large.
	Supplements *supplementsDoc `json:"house_rules,omitzero"`
	Combatants  []sheet.Stored  `json:"combatants,omitempty"`
	Added       []string        `json:"added,omitempty"`
	// Labels has the labels that the command itself set, by combatant ("" is the encounter).
	Labels map[string]Labels `json:"labels,omitempty"`
	// Roster has what a save replaced.
	Roster jsontext.Value `json:"roster,omitzero"`
	// Played is nil for an edit.
	Played *Played `json:"played,omitzero"`
	// Unseen is set if players were shown nothing of the command, and so are not told of its undo.
	Unseen bool `json:"unseen,omitzero"`
}

// Labels are an integrator's own marks. Undo passes over an edit of them alone, and must not lose it either.
type Labels struct {
	ExternalID string         `json:"external_id,omitzero"`
	Metadata   jsontext.Value `json:"metadata,omitzero"`
}

func (l Labels) same(o Labels) bool {
	return l.ExternalID == o.ExternalID && bytes.Equal(l.Metadata, o.Metadata)
}

func labelsOf(s *combat.Sheet) Labels { return Labels{s.ExternalID, s.Metadata} }
func (s *Settings) labels() Labels    { return Labels{s.ExternalID, s.Metadata} }

func (e *Encounter) newUndo(next *Encounter, seqs []int64, settingsChanged bool) *Undo {
	undo := &Undo{Seqs: seqs, progress: e.progress()}
	if settingsChanged {
		undo.Settings = e.settingsWith(supplementsDoc{})
		if !e.Supplements.Equal(next.Supplements) {
			undo.Supplements = new(e.supplementsDoc())
		}
		undo.relabel("", e.labels(), next.labels())
	}
	return undo
}

func (u *Undo) relabel(id string, before, after Labels) {
	if !before.same(after) {
		if u.Labels == nil {
			u.Labels = map[string]Labels{}
		}
		u.Labels[id] = after
	}
}

// restoresLabels is true if the command set these labels and nobody has changed them since.
func (u *Undo) restoresLabels(id string, now Labels) bool {
	set, ok := u.Labels[id]
	return ok && set.same(now)
}

func (u *Undo) added(c *combat.Combatant) {
	if u != nil {
		u.Added = append(u.Added, c.ID)
	}
}

// keep stores a combatant as they were. State is their StateDoc, if that is at hand. After is nil if they were removed.
func (u *Undo) keep(before *combat.Combatant, state jsontext.Value, after *combat.Combatant) {
	if u == nil {
		return
	}
	if state == nil {
		state = sheet.StateDoc(before)
	}
	stored := sheet.Stored{ID: before.ID, State: state}
	if after == nil || !after.SameSheet(before) {
		stored.Sheet = sheet.Doc(before)
	}
	if after != nil {
		u.relabel(before.ID, labelsOf(before.Sheet), labelsOf(after.Sheet))
	}
	u.Combatants = append(u.Combatants, stored)
}

func (e *Encounter) undo(seq int64, record *event.Record, env Env) (*Change, error) {
	next := e.Clone()
	var undo *Undo
	switch {
	case e.Pause != nil:
		next.Pause, record.Undoes = nil, e.Pause.Seqs
		record.Action = event.ActionRef{Seq: e.Pause.Seqs[0], Type: e.Pause.Type, State: "cancelled"}
	case e.LastUndoable == 0:
		return nil, narrate.Refuse("nothing_to_undo", "Nothing since the encounter was made is left to undo")
	default:
		stored, err := env.Undo(e.LastUndoable)
		if err == nil {
			undo, err = next.Restore(stored)
		}
		if err != nil {
			return nil, fmt.Errorf("undoing event %d: %w", e.LastUndoable, err)
		}
		record.Undoes, next.LastUndo = undo.Seqs, record.Seq
	}
	if seq != 0 && !slices.Contains(record.Undoes, seq) {
		return nil, problem.New(problem.Refused, "not_last", "That is not the last command that stands, and undo takes back only the last.").With("last", record.Undoes[0])
	}
	for _, c := range next.Combatants {
		if err := sheet.CheckExternalID(&next.Fight, c); err != nil {
			return nil, err
		}
	}
	result, err := e.sayUndone(undo, record.Undoes, env)
	if err != nil {
		return nil, err
	}
	if e.Pause != nil && e.Pause.Unseen || undo != nil && undo.Unseen {
		result.Summary[0][0].Of = narrate.StorytellerOnly
	}
	change := e.changeTo(next, result, record, nil)
	change.Undone = undo
	return change, nil
}

// sayUndone says what an undo takes back, in the words that its event began with.
func (e *Encounter) sayUndone(undo *Undo, seqs []int64, env Env) (*combat.Result, error) {
	if e.Pause != nil {
		return saying("The Storyteller takes back the unfinished %s", narrate.Words(e.Pause.Type)), nil
	}
	undone, err := env.Record(seqs[len(seqs)-1])
	if err != nil {
		return nil, fmt.Errorf("reading what an undo takes back: %w", err)
	}
	what := "command"
	if e.System.ActionType(undone.Type) == nil {
		what = "edit"
	}
	result, summary := saying("The Storyteller takes back the last %s", what), undone.Summary
	if undone.Amends != 0 {
		summary = summary[1:]
	}
	if len(summary) > 0 && undone.Type != combat.EndTurnType {
		result.Summary[0] = append(result.Summary[0], summary[0][0])
		if undo.ofGroup() {
			// The others may be hidden.
			rest := narrate.Clause{Of: narrate.StorytellerOnly, Text: narrate.Compose("and likewise for all whom it named")}
			result.Summary[0] = append(result.Summary[0], rest)
		}
	} else if undone.Actor != "" && e.Get(undone.Actor) != nil {
		result.Add("the end of %s's turn", e.Get(undone.Actor))
	}
	return result, nil
}

// ofGroup is true of a command that was given a list of actors or targets.
func (u *Undo) ofGroup() bool {
	if u == nil || u.Played == nil {
		return false
	}
	body, err := input.ParseObject(u.Played.Command)
	return err == nil && (body[combat.Actors] != nil || body[combat.Targets] != nil)
}

// Restore puts back what stored undo data holds, on an encounter that is still being made.
func (e *Encounter) Restore(stored jsontext.Value) (*Undo, error) {
	undo := &Undo{}
	// Repeated keys were refused on its way in, and looking for them again takes many times its size.
	if err := json.Unmarshal(stored, undo, jsontext.AllowDuplicateNames(true)); err != nil {
		return nil, err
	}
	turn := e.Turn.ID
	if undo.Turn.ID != turn {
		turn++
	}
	e.Stage, e.Turn, e.Outcome, e.LastUndoable = undo.Stage, undo.Turn, undo.Outcome, undo.Last
	e.Turn.ID = turn
	if now := e.labels(); undo.Settings != nil {
		if _, err := e.openSettings(undo.Settings); err != nil {
			return nil, err
		}
		if !undo.restoresLabels("", now) {
			e.ExternalID, e.Metadata = now.ExternalID, now.Metadata
		}
	}
	e.Combatants = slices.DeleteFunc(e.Combatants, func(c *combat.Combatant) bool { return slices.Contains(undo.Added, c.ID) })
	if undo.Supplements != nil {
		system, err := undo.Supplements.open(e)
		if err != nil {
			return nil, err
		}
		// A change of supplements reads everyone afresh, and so its undo data has them all.
		for _, c := range e.Combatants {
			if !slices.ContainsFunc(undo.Combatants, func(doc sheet.Stored) bool { return doc.ID == c.ID }) {
				return nil, fmt.Errorf("it changes the supplements, and lacks the combatant %q", input.Clip(c.ID))
			}
		}
		e.System = system
	}
	for _, doc := range undo.Combatants {
		current := e.Get(doc.ID)
		c, err := sheet.Open(&e.Fight, doc, current)
		switch {
		case err != nil:
			return nil, err
		case current == nil:
			e.Combatants = append(e.Combatants, c)
			continue
		case doc.Sheet != nil && !undo.restoresLabels(c.ID, labelsOf(current.Sheet)):
			c.ExternalID, c.Metadata = current.ExternalID, current.Metadata
		}
		*current = *c
	}
	sortByJoining(&e.Fight)
	return undo, nil
}

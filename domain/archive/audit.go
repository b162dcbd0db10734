package archive

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/encounter"
	"affray/domain/event"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/sheet"
)

// audit checks that a log agrees with the state that it ends in, going from the last event to the first.
type audit struct {
	final *encounter.Encounter
	// seq is the event to check next.
	seq int64
	// present is who was in the encounter after that event.
	present map[string]bool
	// unmatched has the fields of the final state that no event checked so far has set, by combatant ("" is the encounter).
	unmatched map[string]sheet.Fields
	undone    map[int64]bool
	// rewound is the encounter after undoing every command checked so far.
	rewound *encounter.Encounter
}

// facts are the fields on which a state and its log must agree. What the rules
// derive is left out, and so are the parts of a field that a later version may
// add or correct: those with a function are compared as the type that it makes.
var facts = map[string]func() any{
	"system": nil, "name": nil, "external_id": nil, "metadata": nil, "preset": nil, "created_at": as[time.Time],
	"side": nil, "kind": nil, "player": nil, "hidden": nil, "character": nil, "traits": nil, "custom_traits": nil, "pools": nil,
	"overrides": nil, "status": nil, "initiative": nil, "actions_left": nil, "resources": as[amounts],
	"options": as[combat.CommonOptions], "control": as[combat.Control], "conditions": as[[]sheet.ConditionView],
	"health": as[struct {
		Track string `json:"track"`
	}],
	"armor": as[struct {
		ID string `json:"id"`
	}],
	"weapons": as[[]struct {
		ID string `json:"id"`
		combat.Handling
	}],
}

func as[T any]() any { return new(T) }

// amounts are resources, less those at 0. One that a later version added starts there, and is in no earlier event.
type amounts map[string]int

// UnmarshalJSON implements json.Unmarshaler.
func (a *amounts) UnmarshalJSON(text []byte) error {
	err := json.Unmarshal(text, (*map[string]int)(a))
	maps.DeleteFunc(*a, func(_ string, amount int) bool { return amount == 0 })
	return err
}

func newAudit(e *encounter.Encounter) *audit {
	a := &audit{final: e, seq: e.Version, present: map[string]bool{}, unmatched: map[string]sheet.Fields{}, undone: map[int64]bool{}, rewound: e.Clone()}
	a.unmatched[""] = sheet.Encode([]combat.Shown{{Name: "system", Value: e.System.ID}, {Name: "created_at", Value: e.CreatedAt}}, e.Fields())
	for _, c := range e.Combatants {
		a.present[c.ID], a.unmatched[c.ID] = true, sheet.Whole(&e.Fight, c)
	}
	for id, fields := range a.unmatched {
		a.unmatched[id] = slices.DeleteFunc(fields, func(f sheet.Field) bool { _, fact := facts[f.Name]; return !fact })
	}
	return a
}

// step checks one event. It returns the event's undo data, or nil if no series of undos can reach the event.
func (a *audit) step(r *event.Record, undo jsontext.Value) (*encounter.Undo, error) {
	if err := validateRecord(r); err != nil {
		return nil, err
	}
	if err := cmp.Or(a.checkEnding(r), a.checkCombatants(r)); err != nil {
		return nil, err
	}
	if err := a.matchFields("", r.Encounter); err != nil {
		return nil, err
	}
	for _, seq := range r.Undoes {
		a.undone[seq] = true
	}
	a.seq--
	switch next, stands := r.Seq == a.rewound.LastUndoable, undo != nil && !a.undone[r.Seq]; {
	case stands && !next && r.Type == combat.NoteType:
		return nil, nil // An amend has passed over it.
	case next != stands:
		return nil, errors.New("the undo history is at odds with the log")
	case !next:
		return nil, nil
	}
	restored, err := a.rewind(r, undo)
	if err != nil {
		return nil, fmt.Errorf("what its undo puts back: %w", err)
	}
	return restored, nil
}

// checkEnding compares the state's turn, prompt and paused action with the last events.
func (a *audit) checkEnding(r *event.Record) error {
	e := a.final
	if e.Pause != nil && slices.Contains(e.Pause.Seqs, r.Seq) && r.Action != (event.ActionRef{Seq: e.Pause.Seqs[0], Type: e.Pause.Type, State: "paused"}) {
		return errors.New("the state is at odds with the log: this is no event of the paused action")
	}
	if r.Seq == e.Version && !bytes.Equal(input.Encode([]any{r.Stage, r.Turn, r.Prompt, r.Outcome}), input.Encode([]any{e.Stage, encounter.TurnOf(&e.Fight), e.Prompt(), e.Outcome})) {
		return errors.New("the state is at odds with the log: its status, turn, prompt or outcome is not that of the last event")
	}
	return nil
}

// checkCombatants follows who joins and leaves, and refuses an event that names anyone else.
func (a *audit) checkCombatants(r *event.Record) error {
	named := slices.Concat(r.Turn.Order, r.Visibility.Hidden, r.Visibility.Players)
	if r.Turn.Current != nil {
		named = append(named, *r.Turn.Current)
	}
	if r.Prompt != nil {
		named = append(named, r.Prompt.Combatant)
	}
	for _, roll := range r.Rolls {
		named = append(named, roll.Combatant)
	}
	for i := range r.Damage {
		named = append(named, r.Damage[i].Target, cmp.Or(r.Damage[i].Source, r.Damage[i].Target))
	}
	for _, fields := range slices.Concat(r.Combatants, r.Whole) {
		named = append(named, fields.ID())
	}
	if r.Actor != "" {
		named = append(named, r.Actor)
	}
	for _, id := range r.Removed {
		if a.present[id] || id == "" || len(a.present) >= 2*combat.MaxCombatants {
			return fmt.Errorf("it removes %q, who is still there afterwards", input.Clip(id))
		}
		a.present[id] = true
	}
	for _, id := range named {
		if !a.present[id] {
			return fmt.Errorf("it names %q, who is not in the encounter", input.Clip(id))
		}
	}
	for _, fields := range r.Combatants {
		id := fields.ID()
		if err := a.matchFields(id, fields); err != nil {
			return err
		}
		if fields.Get("detail") != nil {
			// This is where they join, so no earlier event can tell of them.
			if delete(a.present, id); len(a.unmatched[id]) > 0 {
				return fmt.Errorf("it adds %q with no %s", input.Clip(id), a.unmatched[id][0].Name)
			}
		}
	}
	return nil
}

// matchFields compares each field of the final state with the last event that set it.
func (a *audit) matchFields(id string, fields sheet.Fields) (err error) {
	if len(a.unmatched[id]) == 0 {
		return nil
	}
	a.unmatched[id] = slices.DeleteFunc(a.unmatched[id], func(field sheet.Field) bool {
		logged := fields.Get(field.Name)
		if logged != nil && !bytes.Equal(fact(field.Name, logged), fact(field.Name, field.Value)) {
			err = fmt.Errorf("the state is at odds with the log: %s of %s is not as this event left it", field.Name, cmp.Or(input.Clip(id), "the encounter"))
		}
		return logged != nil
	})
	return err
}

// fact is a field in the form in which it is compared, or nil if it cannot be read.
func fact(name string, value jsontext.Value) jsontext.Value {
	if part := facts[name]; part != nil {
		into := part()
		if json.Unmarshal(value, into) != nil {
			return nil
		}
		return input.Encode(into)
	}
	if value = value.Clone(); value.Canonicalize() != nil {
		return nil
	}
	return value
}

// rewind undoes the event, and checks all that this restores.
func (a *audit) rewind(r *event.Record, undo jsontext.Value) (*encounter.Undo, error) {
	var size struct {
		Combatants []struct{} `json:"combatants"`
		Added      []string   `json:"added"`
	}
	// A small document cannot hold enough to be slow.
	if len(undo) > 64<<10 && (json.Unmarshal(undo, &size) != nil || len(size.Combatants)+len(size.Added) > 2*combat.MaxCombatants) {
		return nil, fmt.Errorf("has more than the limit of %d combatants", combat.MaxCombatants)
	}
	restored, err := validateUndo(a.rewound, undo)
	if err != nil {
		return nil, err
	}
	if !earlierSeqs(restored.Seqs, r.Seq+1) || !slices.Contains(restored.Seqs, r.Seq) || restored.Last < 0 || restored.Last >= r.Seq || slices.Contains(restored.Seqs, restored.Last) {
		return nil, errors.New("it is not of this event, or does not lead to an earlier one")
	}
	return restored, nil
}

// validateUndo applies an undo to an encounter, and checks what it restores and what it keeps for an amend.
func validateUndo(e *encounter.Encounter, undo jsontext.Value) (*encounter.Undo, error) {
	restored, err := e.Restore(undo)
	if err != nil {
		return nil, decodingError(err)
	}
	if p := restored.Played; p != nil {
		err = validateScript(e.System, p.Command, p.Supplied, p.Fallen)
	}
	if err == nil && restored.Settings != nil {
		err = validateSettings(e)
	}
	for i := 0; err == nil && i < len(restored.Combatants); i++ {
		doc := restored.Combatants[i]
		err = validateCombatant(&e.Fight, e.Get(doc.ID), doc.Sheet != nil)
	}
	if err != nil {
		return nil, err
	}
	return restored, validateFight(&e.Fight)
}

func (a *audit) finish() error {
	switch {
	case a.seq > 0:
		return fmt.Errorf("events are missing: the log has none up to %d", a.seq)
	case len(a.present) > 0:
		return fmt.Errorf("the state is at odds with the log: no event adds %q", input.Clip(slices.Min(slices.Collect(maps.Keys(a.present)))))
	case len(a.unmatched[""]) > 0:
		return fmt.Errorf("the state is at odds with the log: no event sets the encounter's %s", a.unmatched[""][0].Name)
	case a.rewound.LastUndoable != 0:
		return errors.New("the undo history is at odds with the log")
	}
	return nil
}

// earlierSeqs is true of one or more events, in order, that come after creation and before a seq.
func earlierSeqs(seqs []int64, before int64) bool {
	return len(seqs) > 0 && slices.IsSorted(seqs) && seqs[0] > 1 && seqs[len(seqs)-1] < before
}

func plausible(at time.Time) bool { return at.Year() >= 1970 && at.Year() < 9999 }

// validateRecord checks what views and the damage log take for granted in a record.
func validateRecord(r *event.Record) error {
	switch {
	case r.Type == "" || (r.Seq == 1) != (r.Type == "encounter_created") || r.Seq == 1 && (r.Encounter.Get("id") == nil || r.Encounter.Get("seeded") == nil):
		return errors.New("its type is missing or out of place")
	case !plausible(r.At):
		return errors.New("its time is missing or out of bounds")
	case !slices.Contains([]narrate.Role{narrate.Storyteller, narrate.Player, narrate.Auto, narrate.Timer}, r.By), r.Command.Kind() != '{', !slices.Contains(combat.AnyStage, r.Stage):
		return errors.New("its by, command or status is not one that an event can have")
	case !slices.Contains([]string{"paused", "done", "cancelled"}, r.Action.State), r.Action.Seq < 1, r.Action.Seq > r.Seq:
		return errors.New("its action is not one that it can belong to")
	case (r.Type == combat.UndoType || r.Amends != 0) != (len(r.Undoes) > 0), len(r.Undoes) > 0 && !earlierSeqs(r.Undoes, r.Seq):
		return errors.New("it undoes what it cannot")
	case slices.ContainsFunc(r.Summary, func(s narrate.Sentence) bool { return len(s) == 0 }), slices.Contains(r.Rolls, nil):
		return errors.New("it has an empty sentence or roll")
	case r.Prompt != nil && r.Prompt.Kind != "choice" && r.Prompt.Kind != "roll":
		return errors.New("its prompt is neither a choice nor a roll")
	case max(len(r.Combatants), len(r.Whole), len(r.Removed), len(r.Turn.Order), len(r.Visibility.Hidden), len(r.Visibility.Players), len(r.Visibility.HiddenSides), len(r.Visibility.Conjured)) > 2*combat.MaxCombatants,
		r.Earlier != nil && len(r.Earlier.Hidden) > combat.MaxCombatants:
		return fmt.Errorf("it has more than the limit of %d combatants", combat.MaxCombatants)
	}
	for i := range r.Damage {
		if d := &r.Damage[i]; d.Kind != "damage" && d.Kind != "healing" || !within(d.Amount, 1, math.MaxInt32) || !within(d.Round, 0, math.MaxInt32) {
			return errors.New("its damage has a kind, an amount or a round that is out of bounds")
		}
	}
	return nil
}

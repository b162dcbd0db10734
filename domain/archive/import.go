package archive

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/encounter"
	"affray/domain/event"
	"affray/domain/input"
	"affray/domain/sheet"
)

// Import is a file on its way to being an encounter. The encounter has been
// checked, but it must not be kept unless Log goes through without an error.
type Import struct {
	Encounter *encounter.Encounter
	file      *File
	// original is the encounter as the file has it.
	original *encounter.Encounter
	// linked has the roster's characters that the importing account has.
	linked map[string]bool
	// noExternalID is set by DropExternalID.
	noExternalID bool
}

// Imported is one event of an import.
type Imported struct {
	Record *event.Record
	// Undo is nil where no series of undos can reach the event.
	Undo   jsontext.Value
	Undone bool
}

// NewImport checks a file's encounter, and gives it a new id and new dice.
func NewImport(s *combat.System, f *File, id string, seed dice.Seed, env encounter.Env) (*Import, error) {
	if len(f.Combatants) > combat.MaxCombatants {
		return nil, damaged("/encounter/combatants", "has more than the limit of %d", combat.MaxCombatants)
	}
	stored := f.Stored
	stored.ID, stored.Seed = id, seed
	original, err := encounter.Open(s, &stored)
	if err != nil {
		return nil, damaged("/encounter", "%v", decodingError(err))
	}
	if err := validate(original); err != nil {
		return nil, damaged("/encounter", "%v", err)
	}
	im := &Import{Encounter: original.Clone(), file: f, original: original, linked: map[string]bool{}}
	for _, c := range im.Encounter.Combatants {
		if c.Character == "" {
			continue
		}
		saved, err := env.Character(s, c.Character)
		if err != nil {
			return nil, err
		}
		if im.linked[c.Character] = saved != nil; saved == nil {
			sheet := *c.Sheet
			sheet.Character, c.Sheet = "", &sheet
		}
	}
	return im, nil
}

// DropExternalID makes it as if the encounter had never had one, so that neither replaying the log nor undo brings it back.
func (im *Import) DropExternalID() { im.Encounter.ExternalID, im.noExternalID = "", true }

// Change is the encounter as something to store.
func (im *Import) Change() *encounter.Change {
	change := &encounter.Change{After: im.Encounter, Record: &event.Record{}}
	for _, c := range im.Encounter.Combatants {
		change.Changed = append(change.Changed, encounter.Changed{Combatant: c, New: true, NewSheet: true, State: sheet.StateDoc(c)})
	}
	return change
}

// Log checks each event and hands it on, from the last to the first. Going
// backwards, it can take each step that undo could, and holds only one run of events at a time.
func (im *Import) Log(keep func(Imported) error) error {
	audit, left := newAudit(im.original), maxUnpacked
	for i, item := range slices.Backward(im.file.items) {
		pointer := input.At("/events", i)
		lines, err := unpack(item, &left)
		if err != nil {
			return damaged(pointer, "%v", err)
		}
		for _, line := range slices.Backward(lines) {
			var logged struct {
				Event event.Record   `json:"event"`
				Undo  jsontext.Value `json:"undo"`
			}
			var event Imported
			if err = decodePiece(line, &logged); err == nil {
				event, err = im.admit(audit, &logged.Event, logged.Undo)
			}
			if err != nil {
				return damaged(pointer, "%v", err)
			}
			if err := keep(event); err != nil {
				return err
			}
		}
	}
	if err := audit.finish(); err != nil {
		return damaged("/events", "%v", err)
	}
	if im.file.altered {
		return damaged("/checksum", "does not match, so the file has changed since it was exported; if you edited it yourself, take the checksum out")
	}
	return nil
}

func (im *Import) admit(a *audit, r *event.Record, undo jsontext.Value) (event Imported, err error) {
	if r.Seq != a.seq || r.Seq < 1 {
		return event, fmt.Errorf("is event %d where event %d belongs: events are missing, repeated or out of order", r.Seq, a.seq)
	}
	event = Imported{Record: r, Undone: a.undone[r.Seq]}
	restored, err := a.step(r, undo)
	if err == nil && restored != nil {
		err = im.adoptUndo(restored)
		event.Undo = input.Encode(restored)
	}
	if err != nil {
		return event, fmt.Errorf("event %d: %w", r.Seq, err)
	}
	im.adoptRecord(r)
	return event, nil
}

var null = jsontext.Value("null")

// adoptRecord rewrites an event's ids and links for the new encounter, so that replaying the log still gives the state.
func (im *Import) adoptRecord(r *event.Record) {
	replaceField(r.Encounter, "id", input.Encode(im.Encounter.ID))
	replaceField(r.Encounter, "seeded", input.Encode(false))
	if im.noExternalID {
		replaceField(r.Encounter, "external_id", null)
	}
	for _, fields := range slices.Concat(r.Combatants, r.Whole) {
		var character string
		if link := fields.Get("character"); link != nil && (json.Unmarshal(link, &character) != nil || !im.linked[character]) {
			replaceField(fields, "character", null)
		}
	}
}

func (im *Import) adoptUndo(restored *encounter.Undo) (err error) {
	// A file is not trusted, so undoing one of its events must never write to the roster.
	restored.Roster = nil
	if im.noExternalID && restored.Settings != nil {
		restored.Settings, err = without(restored.Settings, "external_id", nil)
		if set, ok := restored.Labels[""]; ok {
			restored.Labels[""] = encounter.Labels{Metadata: set.Metadata}
		}
	}
	for i := range restored.Combatants {
		if doc := &restored.Combatants[i]; doc.Sheet != nil && err == nil {
			doc.Sheet, err = without(doc.Sheet, "character", im.linked)
		}
	}
	return err
}

// without takes a string out of a document, unless it is one of those to keep.
func without(doc jsontext.Value, name string, keep map[string]bool) (jsontext.Value, error) {
	var fields sheet.Fields
	if json.Unmarshal(doc, &fields) != nil {
		return nil, errors.New("its undo has a document that is not an object")
	}
	return input.Encode(slices.DeleteFunc(fields, func(field sheet.Field) bool {
		var value string
		return field.Name == name && (json.Unmarshal(field.Value, &value) != nil || !keep[value])
	})), nil
}

func replaceField(f sheet.Fields, name string, value jsontext.Value) {
	for i := range f {
		if f[i].Name == name {
			f[i].Value = value
		}
	}
}

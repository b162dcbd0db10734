package encounter

import (
	"maps"
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/sheet"
)

// SourceInput is what a new combatant may have beside a sheet's own fields: a file to start from, and the rest of a character of the roster.
type SourceInput struct {
	Sheet       any           `json:"sheet" schema:"ImportedSheet"`
	System      string        `json:"system" doc:"If given, it must be the encounter's."`
	Supplements []any         `json:"supplements" validate:"max=10" schema:"SupplementChoice" doc:"Whole supplements that come with them, as with a character of the roster."`
	Version     input.Ignored `json:"version"`
	CreatedAt   input.Ignored `json:"created_at"`
	UpdatedAt   input.Ignored `json:"updated_at"`
}

// Importer reads one character from another program's file or from a stat block. Pointer is where the request has it.
type Importer func(system *combat.System, pointer string, file any) (input.Object, []combat.Notice, error)

// castEntry is one entry of a cast, with its place in the request.
type castEntry struct {
	pointer string
	body    any
}

// entriesOf lists the entries of a cast. A list stands for its items, and so does the reply of an import.
func entriesOf(pointer string, cast any) (entries []castEntry) {
	if reply, ok := cast.(input.Object); ok && reply["format"] != nil && reply["items"] != nil && reply["name"] == nil {
		pointer, cast = pointer+"/items", reply["items"]
	}
	items, isList := cast.([]any)
	if !isList {
		return []castEntry{{pointer, cast}}
	}
	for i, item := range items {
		if _, nested := item.([]any); nested {
			entries = append(entries, castEntry{input.At(pointer, i), item})
		} else {
			entries = append(entries, entriesOf(input.At(pointer, i), item)...)
		}
	}
	return entries
}

// loggedCast is the command that the log keeps of entries that were accepted. It leaves out their files, which may be too large to export.
func loggedCast(entries []castEntry) input.Object {
	var cast []input.Object
	for _, entry := range entries {
		body := maps.Clone(entry.body.(input.Object))
		delete(body, "sheet")
		cast = append(cast, body)
	}
	if entries[0].pointer == "" {
		return cast[0]
	}
	return input.Object{"combatants": cast}
}

// newcomers are those whom one entry of a cast has made.
type newcomers struct {
	made []*combat.Combatant
	// warnings are those of importing their sheet.
	warnings []combat.Notice
}

// warn passes on the import's warnings. They quote the sheet, so they are for those who see it.
func (n newcomers) warn(t *combat.Table) {
	for _, warning := range n.warnings {
		t.WarnAbout(n.made[0], warning.Code, "%s", warning.Detail)
	}
}

// addCombatants is sheet.Add, for an entry that may name a character or bring a file, and with whatever its supplements have that the encounter lacks.
func (e *Encounter) addCombatants(r *input.Reader, entry castEntry, env Env, more ...any) (n newcomers, err error) {
	pointer, body := entry.pointer, entry.body
	if object, ok := body.(input.Object); ok {
		if object, n.warnings, err = e.fromSource(pointer, object, env); err == nil {
			err = e.borrowFor(pointer+"/supplements", object)
		}
		if err != nil {
			return n, err
		}
		body = object
	}
	n.made, err = sheet.Add(&e.Fight, r, pointer, body, func(s *combat.System, id string) (input.Object, error) {
		saved, err := env.Character(s, id)
		if err == nil {
			err = e.borrowFor(pointer+"/character", saved)
		}
		return saved, err
	}, append(more, &SourceInput{})...)
	// Wounds alone cannot tell how someone died, and a file or a character of the roster says that they did.
	if object, _ := body.(input.Object); object["status"] == string(combat.Dead) && (object["sheet"] != nil || object["system"] != nil) {
		for _, c := range n.made {
			c.Status = combat.Dead
		}
	}
	return n, err
}

// fromSource puts a character's id in place of its name, or merges an entry over the file that it brings.
func (e *Encounter) fromSource(pointer string, entry input.Object, env Env) (input.Object, []combat.Notice, error) {
	if system, given := entry["system"].(string); given && input.Normal(system) != e.System.ID {
		return nil, nil, problem.Field(pointer+"/system", "is %q, and this encounter is %s", input.Clip(system), e.System.ID)
	}
	if entry["sheet"] == nil {
		name, named := entry["character"].(string)
		if !named || env.CharacterID == nil {
			return entry, nil, nil
		}
		id, err := env.CharacterID(e.System, pointer+"/character", name)
		entry = maps.Clone(entry)
		entry["character"] = id
		return entry, nil, err
	}
	for _, other := range []string{"character", "stock"} {
		if entry[other] != nil {
			return nil, nil, problem.Field(pointer+"/sheet", "cannot go with %s; give one of them", other)
		}
	}
	imported, warnings, err := env.Import(e.System, pointer+"/sheet", entry["sheet"])
	if err != nil {
		return nil, nil, err
	}
	if entry["health"] != nil {
		// The file's status went with the file's wounds.
		delete(imported, "status")
	}
	// One actor may stand for several combatants, and its id for only one of them.
	taken := slices.ContainsFunc(e.Combatants, func(c *combat.Combatant) bool { return c.ExternalID == imported["external_id"] })
	if taken || entry["count"] != nil && entry["count"] != input.Number("1") {
		delete(imported, "external_id")
	}
	return sheet.Merge(imported, entry), warnings, nil
}

func (e *Encounter) borrowFor(pointer string, character input.Object) error {
	if documents, _ := character["supplements"].([]any); len(documents) > 0 {
		if err := e.borrow(documents); err != nil {
			return problem.Field(pointer, "has supplements that cannot come in: %s", problem.Clause(err))
		}
	}
	return nil
}

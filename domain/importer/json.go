package importer

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/roster"
	"affray/domain/systems"
)

// format is a tool whose characters are JSON objects.
type format struct {
	name string
	// systems are those that its sheets fit, the default first.
	systems []string
	matches func(character node) bool
	read    func(d *draft, character node)
	// update, if set, writes a combatant's state back in the tool's terms.
	update func(*update)
}

var formats = []format{
	{"foundry_wod5e", []string{"v5"}, isWod5e, readWod5e, updateWod5e},
	{"foundry_worldofdarkness", []string{"v20"}, isWorldOfDarkness, readWorldOfDarkness, updateWorldOfDarkness},
	{"foundry_mta", []string{"cofd", "nwod"}, isMta, readMta, updateMta},
	{"progeny", []string{"v5"}, isProgeny, readProgeny, nil},
}

// maxDepth leaves room for the flags that Foundry's modules keep on an actor.
const maxDepth = 2 * input.MaxDepth

// maxTree bounds the memory of one character, since they are parsed one at a time.
const maxTree = 48 << 20

// A spreadsheet's title may start with a bracket too, as in "[draft] Thugs".
var jsonStart = regexp.MustCompile(`^\s*(\{|\[\s*([{\["\]]|$))`)

func (f *file) readJSON(text []byte) error {
	var characters []input.Part
	root, err := input.Outline(text)
	if err == nil {
		characters, err = f.entries(root)
	} else {
		characters, err = entriesByLine(text, err)
	}
	for i := 0; i < len(characters) && err == nil; i++ {
		var character any
		if character, err = parseEntry(characters[i]); err == nil {
			f.readEntry(node{value: character, pointer: characters[i].Pointer})
		}
	}
	return err
}

func parseEntry(character input.Part) (any, error) {
	if input.TreeBytes(character.Text()) > maxTree {
		return nil, problem.New(problem.TooLarge, "too_large", "One character has over 100,000 objects and values, which is past the limit; is this a file of characters?")
	}
	return character.Parse(maxDepth)
}

// entries returns the characters of a file: one, a list, the actors of an adventure, or a page of the roster.
func (f *file) entries(root input.Part) (characters []input.Part, err error) {
	members := map[string]input.Part{}
	for name, member := range root.Members() {
		if _, twice := members[name]; twice {
			return nil, member.Repeated(name)
		} else if slices.Contains([]string{"actors", "items", "name", "next", "type"}, name) && member.Text().Kind() != 'n' {
			members[name] = member
		}
	}
	_, named := members["name"]
	_, typed := members["type"]
	if actors, ok := members["actors"]; ok {
		root = actors
	} else if items, ok := members["items"]; ok && !named && !typed {
		root = items
		if _, more := members["next"]; more {
			f.warn("more_pages", "This is one page of a longer roster, and the characters after it are not in this file; "+
				"get them from GET /v1/characters with the file's next as the cursor.")
		}
	}
	if root.Text().Kind() != '[' {
		return []input.Part{root}, nil
	}
	for _, character := range root.Items() {
		if characters = append(characters, character); len(characters) > MaxCharacters {
			return nil, tooMany()
		}
	}
	return characters, nil
}

// maxLines allows 100 lines a character, since Foundry's actors.db adds a line for every edit.
const maxLines = 100 * MaxCharacters

// entriesByLine reads an object a line, which is how Foundry kept a world's actors before version 11.
// If a line is not an object, it returns asWhole, the error from parsing the text as one value.
func entriesByLine(text []byte, asWhole error) (characters []input.Part, err error) {
	var ids []string
	lines := 0
	for line := range bytes.Lines(text) {
		if lines++; lines > maxLines {
			return nil, problem.New(problem.TooLarge, "too_large", "The file has more than the limit of %d lines; import it in parts.", maxLines)
		} else if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		character, err := input.Outline(line)
		var value any
		if err == nil {
			value, err = parseEntry(character)
		}
		object, isObject := value.(input.Object)
		if err != nil || !isObject {
			return nil, asWhole
		}
		// That file only grows: an edit adds the actor again, and a deletion adds a mark.
		id, _ := object["_id"].(string)
		if at := slices.Index(ids, id); at >= 0 && id != "" {
			ids, characters = slices.Delete(ids, at, at+1), slices.Delete(characters, at, at+1)
		}
		if object["$$deleted"] != nil {
			continue
		}
		if ids, characters = append(ids, id), append(characters, character); len(characters) > MaxCharacters {
			return nil, tooMany()
		}
	}
	for i := range characters {
		characters[i].Pointer = input.At("", i)
	}
	return characters, nil
}

func (f *file) readEntry(character node) {
	d := f.newDraft(nil, character.at("name").text())
	d.pointer, character.draft = character.pointer, d
	nameless := d.name == ""
	if nameless {
		d.name, d.sheet["name"] = "Unnamed", "Unnamed"
	}
	if own := systems.Find(character.at("system").text()); own != nil {
		if d.system = f.chooseSystem(d, "affray", []string{own.ID}); d.system != nil {
			d.says = slices.Sorted(maps.Keys(character.value.(input.Object)))
			c, err := roster.Read(own, character.value.(input.Object))
			d.addOrFault(c, err, func(pointer string) string { return strings.TrimPrefix(pointer, "/") })
		}
		return
	}
	if what := nonCharacter(character); what != "" {
		d.warn("left_out", "is %s rather than a character, and is left out", what)
		return
	}
	i := slices.IndexFunc(formats, func(format format) bool { return format.matches(character) })
	if actorType := character.at("type").text(); i < 0 && actorType != "" && !nameless {
		// A world holds vehicles, items and actors of other games, which must not keep its characters out.
		d.warn("left_out", "has the type %s and is not a character that Affray can read, so it is left out. %s", quote(actorType), readableFormats)
		return
	} else if i < 0 {
		f.faults = append(f.faults, problem.Fault{Pointer: d.pointer, Detail: "This is not a character that Affray can read. " + readableFormats + "."})
		return
	}
	if d.system = f.chooseSystem(d, formats[i].name, formats[i].systems); d.system == nil {
		return
	}
	if nameless {
		d.warn("assumed", "the file gives this character no name")
	}
	if strings.HasPrefix(formats[i].name, "foundry") {
		d.actor = &character
	}
	formats[i].read(d, character)
	d.finishToolSheet()
}

const readableFormats = "Affray takes actors of Foundry's wod5e, worldofdarkness and mta systems, Progeny's JSON, spreadsheets and stat blocks"

// nonCharacter names the records that Foundry keeps among its actors, and returns "" for anything else.
func nonCharacter(record node) string {
	switch recordType := nameKey(record.at("type").text()); {
	case slices.Contains([]string{"group", "coterie", "cell"}, recordType):
		return "a group"
	// A folder's type is that of the documents in it. The Compendium Folders module stores a folder as an actor with a fixed name.
	case recordType == "actor" && !dataOf(record).exists(), strings.HasPrefix(record.at("_key").text(), "!folders!"),
		record.at("name").text() == "#[CF_tempEntity]":
		return "a folder"
	}
	return ""
}

const leaveSystemOut = "; leave system out"

// chooseSystem records a character's format and returns its system, or nil if the caller asked for one that does not fit.
func (f *file) chooseSystem(d *draft, format string, fitting []string) *combat.System {
	f.addFormat(format)
	switch {
	case f.requested == nil:
		return systems.Find(fitting[0])
	case slices.Contains(fitting, f.requested.ID):
		return f.requested
	}
	d.fault("system", "is a sheet for %s, not %s%s", strings.Join(fitting, " or "), f.requested.ID, leaveSystemOut)
	return nil
}

// dataOf returns the part of a Foundry actor or item that belongs to its game. It was called data before Foundry 10.
func dataOf(document node) node { return document.first("system", "data") }

// omitEffects lists an actor's active effects, which change numbers only while Foundry runs.
func (d *draft) omitEffects(actor node) {
	for _, effect := range actor.at("effects").items() {
		if !effect.at("disabled").flag(false) {
			d.omit(effect.first("name", "label").text())
		}
	}
}

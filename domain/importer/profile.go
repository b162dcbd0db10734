package importer

import (
	"cmp"
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"affray/domain/combat"
	"affray/domain/input"
)

// The bounds of a sheet's profile: the fields that are shown and change no roll.
const (
	maxSpecialtyTraits = 60
	maxSpecialties     = 10
	maxNotes           = 8000
	maxTags            = 20
)

func (d *draft) setClan(name string) {
	if name = cleanText(name); !isBlank(name) {
		d.sheet["clan"] = input.Clip(name)
	}
}

// addSpecialties takes a list such as "Claws, Holds".
func (d *draft) addSpecialties(traitName, list string) {
	names := splitList(list)
	if names == nil {
		return
	}
	trait := cmp.Or(findTrait(d.system, traitName), strings.Join(words(traitName), "_"))
	for _, name := range names {
		all, _ := d.sheet["specialties"].(input.Object)
		own, _ := all[trait].([]string)
		if !combat.ValidID(trait) || len(own) == maxSpecialties || own == nil && len(all) == maxSpecialtyTraits {
			d.omit("the specialties from " + name)
			return
		} else if name = strings.ToLower(input.Clip(name)); !slices.Contains(own, name) {
			d.set(append(own, name), "specialties", trait)
		}
	}
}

// addMerit rates the system's trait where it has one of that name, and returns it. Otherwise it lists the Merit. Of two of a name, the higher counts.
func (d *draft) addMerit(name, rating string) (traitName string) {
	dots, rated := parseNumber(rating)
	trait := d.system.Trait(cmp.Or(findMerit(d.system, name), findTrait(d.system, name)))
	merits, _ := d.sheet["merits"].(input.Object)
	key := strings.Join(words(name), "_")
	before, twice := merits[key].(int)
	switch {
	case !rated || dots < 0 || dots > maxHouseDots || !combat.ValidID(key):
		d.omit(name)
	// A Background starts at 0. The dots of Generation, which does not, are no rating of that trait.
	case (trait.Type == combat.Merit || trait.Type == combat.Advantage && trait.Default == 0) && dots <= trait.Max:
		d.trait(trait.Name, dots)
		return trait.Name
	case trait.Type == "" && (twice || len(merits) < maxHouseTraits):
		d.set(max(before, dots), "merits", key)
	default:
		d.omit(name)
	}
	return ""
}

// findMerit returns the system's Merit of a name such as "Defensive Combat (Brawl)", "Fighting Finesse (Knife)",
// "Fighting Style: Boxing" or "Fighting Style (Boxing)", or "".
func findMerit(system *combat.System, name string) string {
	before, after, _ := strings.Cut(name, ":")
	if label, style, _ := strings.Cut(name, "("); strings.HasSuffix(nameKey(label), "style") {
		after = style
	}
	for _, part := range slices.Compact([]string{name, before, after}) {
		for _, spelling := range slices.Compact([]string{part, disciplineNote.ReplaceAllString(part, "")}) {
			if merit := findTrait(system, spelling); system.Trait(merit).Type == combat.Merit {
				return merit
			}
		}
	}
	return ""
}

// addNotes keeps the text's lines, as many as fit.
func (d *draft) addNotes(text string) {
	earlier, _ := d.sheet["notes"].(string)
	lines, length := []string{earlier}, utf8.RuneCountInString(earlier)
	for line := range strings.Lines(text) {
		if line = cleanText(line); line == "" {
			continue
		}
		if length += 1 + utf8.RuneCountInString(line); length > maxNotes {
			d.omit("the notes from " + line)
			break
		}
		lines = append(lines, line)
	}
	if len(lines) > 1 {
		d.sheet["notes"] = strings.TrimSpace(strings.Join(lines, "\n"))
	}
}

var (
	lineEndTag = regexp.MustCompile(`(?i)<(br|/p|/li|/h\d|/div|/tr)\b[^<>]*>`)
	anyTag     = regexp.MustCompile(`</?[A-Za-z][^<>]*>`)
)

// maxHTML bounds the time that taking out the tags takes. An editor may embed whole pictures.
const maxHTML = 8 * maxNotes

// addToolNotes reads a tool's notes, which its editor may have stored as HTML.
func (d *draft) addToolNotes(from node) {
	text, _ := from.value.(string)
	if len(text) > maxHTML {
		d.omit("the notes")
		return
	}
	d.addNotes(html.UnescapeString(anyTag.ReplaceAllString(lineEndTag.ReplaceAllString(text, "\n"), "")))
}

var tagMarks = strings.NewReplacer("#", ",", "[", "", "]", "", `"`, "")

// setTags takes a list as a spreadsheet, YAML or a wiki writes one.
func (d *draft) setTags(list string) {
	var tags []string
	for _, tag := range splitList(tagMarks.Replace(list)) {
		tags = append(tags, input.Clip(tag))
	}
	d.sheet["tags"] = tags[:min(len(tags), maxTags)]
}

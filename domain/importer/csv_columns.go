package importer

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/problem"
)

// column maps one of a spreadsheet's columns to a field of the sheet.
type column struct {
	title string
	// path is its place on a sheet, with / between keys. It is "" for a column that is left out.
	path string
	// hasTicks is set if any of its cells is a tick, such as ✓.
	hasTicks bool
}

// nameColumn returns the index of the column of names, or -1. Character and
// NPC count only as the first title, since they are common values of other columns.
func nameColumn(titles []string) int {
	for _, want := range []string{"name", "charactername", "npcname", "names"} {
		if i := slices.IndexFunc(titles, func(title string) bool { return nameKey(title) == want }); i >= 0 {
			return i
		}
	}
	if i := slices.IndexFunc(titles, func(title string) bool { return title != "" }); i >= 0 && slices.Contains([]string{"character", "npc"}, nameKey(titles[i])) {
		return i
	}
	return -1
}

// descriptiveTitles are columns that sheets often have and no fight reads. Listing them keeps role, say, from being refused as a typo.
var descriptiveTitles = strings.Fields("age ambition chronicle clan concept covenant demeanor description desire experience faction id " +
	"location nature no note notes number page playername predator rank role sect sire source vice virtue xp")

// titleNote is a remark in a title, as in "Strength (1-5)".
var titleNote = regexp.MustCompile(`\s*[(\[].*$`)

// columnsOf maps the nameKey of each title that a system knows to its path on the sheet.
func columnsOf(system *combat.System) map[string]string {
	known := map[string]string{
		"name": "name", "side": "side", "team": "side", "kind": "kind", "count": "count", "quantity": "count", "qty": "count",
		"player": "player", "hidden": "hidden", "weapons": "weapons", "weapon": "weapons", "armor": "armor",
		"externalid": "external_id", "groupinitiative": "group_initiative", "conditions": "conditions",
	}
	known["powers"] = "powers"
	// A title with several meanings goes to the first: a trait before a derived value, and that before a resource.
	add := func(path string, titles ...string) {
		for _, title := range titles {
			known[nameKey(title)] = cmp.Or(known[nameKey(title)], path)
		}
	}
	for _, trait := range system.Traits {
		add("traits/"+trait.Name, trait.Name)
	}
	for other := range traitAliases {
		if name := findTrait(system, other); name != "" {
			add("traits/"+name, other)
		}
	}
	attributes, _ := system.Lexicon("attribute")
	for _, name := range attributes {
		add("traits/"+name, name[:3])
	}
	// A column of Vitae or Essence is what is left, where one of Willpower is the rating.
	for _, name := range system.Names("resource") {
		if slices.Contains(recentResources, name) {
			add("resources/"+name, name)
		}
	}
	for _, name := range system.Overrides {
		add("overrides/"+name, name, "max "+name, name+" max")
	}
	pools, _ := system.Lexicon("pool")
	for _, name := range pools {
		add("pools/"+name, name, name+" pool", "pool "+name, "pools "+name)
	}
	for _, resource := range system.Resources {
		add("resources/"+resource.Name, resource.Name, "current "+resource.Name, resource.Name+" left")
	}
	for _, damageType := range system.DamageTypes {
		add("health/damage/"+damageType.Name, damageType.Name, damageType.Name+" damage")
	}
	return known
}

func (f *file) readHeader(header row, rows []row) []column {
	known, columns := columnsOf(f.requested), make([]column, len(header.cells))
	fault := func(format string, args ...any) {
		f.faults = append(f.faults, problem.Fault{Detail: fmt.Sprintf("line %d: ", header.line) + fmt.Sprintf(format, args...)})
	}
	name, older := nameColumn(header.cells), maps.Clone(known)
	maps.DeleteFunc(older, func(_, path string) bool { return isRecent(f.requested, path) })
	var houseTraits, omitted []string
	for i, title := range header.cells {
		title = input.Clip(cleanText(title))
		values := valuesOf(rows, i)
		path := cmp.Or(known[nameKey(title)], known[nameKey(titleNote.ReplaceAllString(title, ""))])
		houseName, marked := strings.CutPrefix(strings.Join(words(title), "_"), "custom_")
		if path == "" && (len(values) == 0 || !allDots(values)) {
			path = profileColumns[nameKey(title)]
		}
		repeated := slices.ContainsFunc(columns, func(c column) bool { return c.path == path })
		switch near := likelyTypo(title, values, older); {
		case i == name:
			path = "name"
		case isRecent(f.requested, path) && len(values) == 0:
			path = ""
		case isRecent(f.requested, path) && (repeated || !slices.ContainsFunc(values, isNumber)), profileColumns[path] != "" && repeated:
			path, omitted = "", append(omitted, title)
		case path != "", len(values) == 0:
		case title == "":
			omitted = append(omitted, fmt.Sprintf("column %d, which has no title", i+1))
		case !marked && near != "":
			fault("the column %s is not known; did you mean %q? For a trait of your own, call it %s", quote(title), near, quote("custom "+title))
		case marked || houseName != "" && allDots(values) && !slices.Contains(descriptiveTitles, nameKey(title)):
			path, houseTraits = "custom_traits/"+houseName, append(houseTraits, title)
		default:
			omitted = append(omitted, title)
		}
		if twin := slices.IndexFunc(columns, func(c column) bool { return c.path == path }); path != "" && twin >= 0 {
			fault("the columns %s and %s (%d and %d) mean the same; take one out", quote(columns[twin].title), quote(title), twin+1, i+1)
		}
		columns[i] = column{title, path, slices.ContainsFunc(values, isTick)}
	}
	if houseTraits != nil {
		f.warn("house_traits", "These columns are not traits of %s, and are kept in custom_traits: %s.", f.requested.ID, joinNames(houseTraits))
	}
	if omitted != nil {
		f.warn("left_out", "These columns are not among those that are read for %s, and are left out: %s.", f.requested.ID, joinNames(omitted))
	}
	return columns
}

func valuesOf(rows []row, i int) (values []string) {
	for _, r := range rows {
		if !isBlank(r.cell(i)) {
			values = append(values, r.cell(i))
		}
	}
	return values
}

func isNumber(value string) bool {
	_, ok := parseNumber(value)
	return ok
}

func allDots(values []string) bool {
	return !slices.ContainsFunc(values, func(value string) bool {
		dots, ok := parseNumber(value)
		return !ok || dots < 0 || dots > maxHouseDots
	})
}

// likelyTypo returns the known column that a title probably misspells, or "". The caller refuses such
// a title, because ignoring "Strenght" would give every row the default Strength.
func likelyTypo(title string, values []string, known map[string]string) string {
	title = nameKey(title)
	if len(title) < 4 || len(values) == 0 || known[title] != "" || slices.Contains(descriptiveTitles, title) {
		return ""
	}
	_, numeric := parseNumber(values[0])
	candidates := slices.DeleteFunc(slices.Sorted(maps.Keys(known)), func(name string) bool {
		return len(name) < 4 || numeric != isNumeric(known[name])
	})
	nearest, edits := input.Nearest(title, candidates)
	if edits > 2 || edits == 2 && (len(title) < 5 || title[0] != nearest[0]) {
		return ""
	}
	return known[nearest][strings.LastIndexByte(known[nearest], '/')+1:]
}

func isNumeric(path string) bool { return path == "count" || strings.Contains(path, "/") }

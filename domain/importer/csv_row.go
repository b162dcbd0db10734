package importer

import (
	"cmp"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
)

func isBlank(cell string) bool {
	return slices.Contains([]string{"", "-", "–", "—", "n/a", "none"}, strings.ToLower(cell))
}

// unifySides gives each side its most used spelling. Otherwise Gang and gang would be two sides, and enemies.
func (f *file) unifySides(columns []column, rows []row) {
	i := slices.IndexFunc(columns, func(c column) bool { return c.path == "side" })
	if i < 0 {
		return
	}
	uses, usual := map[string]int{}, map[string]string{}
	sides := valuesOf(rows, i)
	for _, side := range sides {
		uses[side]++
	}
	key := func(side string) string { return cmp.Or(nameKey(side), side) }
	for _, side := range sides {
		// Of two that are used as often, the one in lower case sorts last.
		if best := usual[key(side)]; cmp.Or(uses[side]-uses[best], strings.Compare(side, best)) > 0 {
			usual[key(side)] = side
		}
	}
	for _, r := range rows {
		if side := r.cell(i); uses[side] > 0 && usual[key(side)] != side {
			r.cells[i] = usual[key(side)]
			f.warn("assumed", "line %d: the side %s is taken to be %s.", r.line, quote(side), quote(r.cells[i]))
		}
	}
}

func (f *file) readRow(columns []column, r row) {
	d := f.newDraft(f.requested, r.cell(slices.IndexFunc(columns, func(c column) bool { return c.path == "name" })))
	d.line = r.line
	if extra := (row{cells: r.cells[min(len(columns), len(r.cells)):]}).filled(); len(extra) > 0 {
		d.fault("", "has more cells than the header, the last being %s; put quotes round a cell that holds the separator", quote(extra[len(extra)-1]))
		return
	}
	if d.name == "" {
		d.fault("", "has no name")
		return
	}
	if last := len(columns) - 1; len(r.cells) <= last && slices.ContainsFunc(columns[len(r.cells):], func(c column) bool { return c.path != "" }) {
		d.warn("short_row", "line %d has %d cells where the header has %d, and the last columns are taken as empty", r.line, len(r.cells), len(columns))
	} else if len(r.filled()) == 1 && len(columns) > 1 {
		d.warn("assumed", "line %d holds only a name, and comes in with the default traits", r.line)
	}
	for i, c := range columns {
		if c.path != "" {
			d.says = append(d.says, c.path)
		}
		switch cell := r.cell(i); {
		case c.path == "" || c.path == "name" || cell == "":
		case isBlank(cell):
			// A dash could mean 0, and an Attribute's default is not 0.
			if trait := d.system.Trait(strings.TrimPrefix(c.path, "traits/")); trait.Type == combat.Attribute {
				d.warn("assumed", "has no %s in the file, and is given %d", trait.Name, trait.Default)
			}
		default:
			d.readCell(c, cell)
		}
	}
	if d.faulty {
		return
	}
	d.warnOfOmitted()
	d.keepForeignResources()
	character, err := d.readWithoutMisfits(columns)
	d.addOrFault(character, err, func(pointer string) string {
		for _, c := range columns {
			if c.path != "" && strings.HasPrefix(pointer+"/", "/"+c.path+"/") {
				return "column " + quote(c.title)
			}
		}
		return strings.ReplaceAll(strings.TrimPrefix(pointer, "/"), "/", " ")
	})
}

func (d *draft) readCell(c column, cell string) {
	switch c.path {
	case "side", "external_id":
		d.set(cleanText(cell), c.path)
	case "kind":
		d.readKind(cleanText(cell))
	case "player", "hidden", "group_initiative":
		d.readYesNo(c, cell)
	case "weapons":
		var ids []string
		for _, name := range splitList(cell) {
			ids = append(ids, catalogueID(namesOf(d.system).weapons, name))
		}
		d.set(ids, c.path)
	case "armor":
		d.set(catalogueID(namesOf(d.system).armor, cleanText(cell)), c.path)
	case "clan", "notes", "tags", "specialties", "merits":
		d.readProfileCell(c.path, cell)
	case "conditions":
		d.set(splitList(cell), c.path)
	case "powers":
		for _, name := range splitList(cell) {
			d.power(name)
		}
	default:
		switch n, ok := parseNumber(cell); {
		case ok:
			d.set(n, strings.Split(c.path, "/")...)
		case isRecent(d.system, c.path):
			d.warn("left_out", "column %s: %s is not a whole number, and is left out", quote(c.title), quote(cell))
		case strings.Trim(cell, "?") == "":
			d.fault("", "column %s: %s is what is left of dots that were not saved as UTF-8; save the sheet as CSV UTF-8", quote(c.title), quote(cell))
		default:
			d.fault("", "column %s: %s is not a whole number; write it as 3 or ●●●", quote(c.title), quote(cell))
		}
	}
}

func splitList(cell string) (items []string) {
	for item := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune("|;,\n", r) }) {
		if item = cleanText(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// catalogueID finds gear by its id or its name. What it does not find is left for the system to refuse.
func catalogueID(ids map[string]string, name string) string { return cmp.Or(ids[nameKey(name)], name) }

var (
	kindAliases = map[string]string{"human": "mortal", "kine": "mortal", "kindred": "vampire", "cainite": "vampire", "uratha": "werewolf"}
	// creatures lists those of the World of Darkness. The value is true if one takes wounds as a mortal does.
	creatures = map[string]bool{
		"mortal": true, "ghoul": true, "hunter": true, "mage": true, "animal": true,
		"vampire": false, "werewolf": false, "garou": false, "lupine": false, "changeling": false, "demon": false,
		"wraith": false, "ghost": false, "spirit": false, "mummy": false, "promethean": false, "sineater": false,
	}
)

// readKind takes a creature of another game as the nearest kind. A word that it does not know is left for the system to refuse.
func (d *draft) readKind(cell string) {
	kind := nameKey(cell)
	if other, ok := kindAliases[kind]; ok {
		kind = other
	}
	if (kind == "garou" || kind == "lupine") && slices.Contains(d.system.Names("kind"), "werewolf") {
		kind = "werewolf"
	}
	living, known := creatures[kind]
	switch kinds := d.system.Names("kind"); {
	case slices.Contains(kinds, kind):
		d.set(kind, "kind")
	case slices.Contains(kinds, input.Normal(cell)):
		d.set(input.Normal(cell), "kind")
	case kind == "spirit" && slices.Contains(kinds, "ghost"):
		d.set("ghost", "kind")
	case !known:
		d.set(cell, "kind")
	case !living && slices.Contains(kinds, "supernatural"):
		d.otherGame(cell, "supernatural")
	case slices.Contains(kinds, "mortal"):
		d.otherGame(cell, "mortal")
	default:
		d.otherGame(cell, kinds[len(kinds)-1])
	}
}

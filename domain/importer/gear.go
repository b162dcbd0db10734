package importer

import (
	"maps"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/roster"
)

// gear is a weapon or armor from a tool.
type gear struct {
	name    string
	numbers input.Object
	// equipped is true of a weapon in hand and of armor that is worn.
	equipped bool
	// protection ranks suits of armor, since only the best one counts.
	protection int
}

// inventory is all of a character's gear.
type inventory struct{ weapons, armor []gear }

const maxWeapons = 20

// readGear reads one item. Tools keep free text where a number belongs, and
// one odd weapon must not keep a character out: it is left out, with the cause.
func (d *draft) readGear(into *[]gear, item node, read func(g *gear, data node)) {
	name := input.Clip(item.at("name").text())
	if nameKey(name) == "" {
		name = strings.ToLower(item.at("type").text())
	}
	// Checking an item is slow, so a long list is cut short. Twice the limit leaves room to prefer what is equipped.
	if len(*into) >= 2*maxWeapons {
		d.omit(name)
		return
	}
	scratch := &file{}
	item.draft = scratch.newDraft(d.system, name)
	g := gear{name: name, numbers: input.Object{"id": name, "name": name}}
	if read(&g, dataOf(item)); scratch.faults != nil {
		d.warn("left_out", "%s is left out, since %s %s", name, scratch.faults[0].Pointer, strings.TrimPrefix(scratch.faults[0].Detail, item.draft.name+": "))
		return
	}
	*into = append(*into, g)
}

// catalogueBase returns the catalogue's line whose words are all in a name, such as shotgun for "Sawn-off shotgun".
// Of several it returns the longest, and of none nil.
func catalogueBase(catalogue combat.Catalogue, name string, fits func(stats node) bool) (base *combat.Gear) {
	has := words(name)
	for _, line := range catalogue.Items {
		lacks := slices.ContainsFunc(words(line.ID), func(word string) bool { return !slices.Contains(has, word) })
		if !lacks && !line.Innate && (base == nil || len(line.ID) > len(base.ID)) && fits(node{value: input.Tree(line.Stats)}) {
			base = line
		}
	}
	return base
}

// equip puts an inventory on the sheet: the weapons that are equipped first, and the best armor that is worn.
func (d *draft) equip(k inventory) {
	var weapons []any
	anyEquipped := slices.ContainsFunc(k.weapons, func(g gear) bool { return g.equipped })
	for _, equipped := range []bool{true, false} {
		for _, g := range k.weapons {
			switch {
			case g.equipped != equipped:
			case len(weapons) == maxWeapons:
				d.omit(g.name)
			case d.accepts(g, "weapons", []any{g.numbers}):
				if anyEquipped {
					g.numbers["ready"] = g.equipped
				}
				weapons = append(weapons, g.numbers)
			}
		}
	}
	d.sheet["weapons"] = weapons

	slices.SortStableFunc(k.armor, func(a, b gear) int { return b.protection - a.protection })
	for _, g := range k.armor {
		switch {
		case !g.equipped:
			d.warn("left_out", "%s is not equipped in the file, and is left out", g.name)
		case d.sheet["armor"] != nil:
			d.warn("left_out", "%s is left out, since only the best armor counts", g.name)
		case d.accepts(g, "armor", g.numbers):
			d.sheet["armor"] = g.numbers
		}
	}
}

// accepts reports whether the system takes a piece of gear, and warns if it does not.
func (d *draft) accepts(g gear, field string, value any) bool {
	_, err := roster.Read(d.system, input.Tree(input.Object{"name": "x", field: value}).(input.Object))
	if err != nil {
		fault := faultsOf(err)[0]
		d.warn("left_out", "%s is left out: %s: %s", g.name, strings.TrimPrefix(strings.TrimPrefix(fault.Pointer[1:], field+"/"), "0/"), fault.Detail)
	}
	return err == nil
}

// setNumbers sets some of the gear's numbers.
func (g *gear) setNumbers(numbers input.Object) { maps.Copy(g.numbers, numbers) }

// setAmmo gives a gun its capacity and the rounds in it. A tool's gun starts
// empty and few tables count bullets there, so none at all is taken as loaded.
func (d *draft) setAmmo(g *gear, key string, capacity, rounds int) {
	if capacity <= 0 {
		return
	}
	// A round in the chamber can put a gun over its capacity.
	g.numbers[key] = max(capacity, rounds)
	if rounds > 0 {
		g.numbers["ammo"] = rounds
	} else {
		d.warn("assumed", "%s has no rounds in the file, and is taken to be loaded", g.name)
	}
}

// penalty returns the size of a penalty, since tools write it with either sign.
func penalty(from node) int {
	n := from.or(0)
	return max(n, -n)
}

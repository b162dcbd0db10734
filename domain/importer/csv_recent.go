package importer

import (
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/roster"
)

// recentResources are those that the first release did not know.
var recentResources = []string{"vitae", "essence"}

// isRecent is true of a column that the first release did not know. A spreadsheet that had
// such a title, or one near it, with a meaning of its own is still accepted (ALL-27).
func isRecent(system *combat.System, path string) bool {
	name := path[strings.LastIndexByte(path, '/')+1:]
	return system.Trait(name).Recent || slices.Contains(recentResources, name)
}

// keepForeignResources makes a house trait of the Vitae or Essence of a kind that has none, since one column serves every row.
func (d *draft) keepForeignResources() {
	resources, _ := d.sheet["resources"].(input.Object)
	for _, name := range recentResources {
		amount, _ := resources[name].(int)
		if amount <= 0 || amount > maxHouseDots {
			continue
		}
		probe := input.Object{"name": d.name, "kind": d.sheet["kind"], "resources": input.Object{name: 1}}
		if _, err := roster.Read(d.system, input.Tree(probe).(input.Object)); err != nil {
			delete(resources, name)
			d.set(amount, "custom_traits", name)
			d.warn("house_traits", "is not of a kind that has %s, which is kept in custom_traits", name)
		}
	}
}

// misfit is a number that the sheet refused, and the column that it was in.
type misfit struct {
	column
	number int
}

// readWithoutMisfits reads a row's sheet. A number that a recent column cannot hold is left out
// with a warning, since the first release accepted the file (ALL-27).
func (d *draft) readWithoutMisfits(columns []column) (*roster.Character, error) {
	var misfits []misfit
	for {
		c, err := roster.Read(d.system, input.Tree(d.sheet).(input.Object))
		if err == nil {
			for _, m := range misfits {
				d.warnOfMisfit(node{value: c.Tree(), draft: d}, m)
			}
			return c, nil
		}
		m, found := d.takeMisfit(columns, faultsOf(err))
		if !found {
			return nil, err
		}
		misfits = append(misfits, m)
	}
}

// takeMisfit takes off the sheet the first number of a recent column that has a fault.
func (d *draft) takeMisfit(columns []column, faults []problem.Fault) (m misfit, found bool) {
	for _, c := range columns {
		group, name, _ := strings.Cut(c.path, "/")
		numbers, _ := d.sheet[group].(input.Object)
		number, given := numbers[name].(int)
		if given && isRecent(d.system, c.path) && slices.ContainsFunc(faults, func(f problem.Fault) bool { return f.Pointer == "/"+c.path }) {
			delete(numbers, name)
			return misfit{c, number}, true
		}
	}
	return misfit{}, false
}

// warnOfMisfit says what became of the number. A resource that is left out starts full, which is to cut it to fit.
func (d *draft) warnOfMisfit(sheet node, m misfit) {
	name, isResource := strings.CutPrefix(m.path, "resources/")
	if held := sheet.at("resources." + name).or(0); isResource && held > 0 && m.number > held {
		d.warn("cut_to_fit", "has %s %d in the file, more than the sheet holds, and is given %d", name, m.number, held)
	} else {
		d.warn("left_out", "column %s: %d has no place on this sheet, and is left out", quote(m.title), m.number)
	}
}

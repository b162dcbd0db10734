package importer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/roster"
)

// draft is a character that is being read from a file, before the rule system has checked it.
type draft struct {
	file   *file
	system *combat.System
	// pointer locates the character in a JSON file, and line in any other.
	pointer string
	line    int
	name    string
	sheet   input.Object
	// says has the parts of a sheet that the file speaks for, if it lists them itself. See source.
	says []string
	// actor is set for one of Foundry's.
	actor *node
	// sizes are the Health and Willpower that the file states, which may not be what the traits give.
	sizes map[string]int
	// houseTraits and omitted collect names, so that each list makes a single warning.
	houseTraits, omitted []string
	faulty               bool
	// lacksAttributes is set for a ghost, who has others in place of the usual nine.
	lacksAttributes bool
}

func (f *file) newDraft(system *combat.System, name string) *draft {
	name = cleanText(name)
	return &draft{file: f, system: system, name: name, sheet: input.Object{"name": name}, sizes: map[string]int{}}
}

// warn adds a warning that starts with the character's name.
func (d *draft) warn(code, format string, args ...any) {
	d.file.warn(code, "%s: %s.", input.Clip(d.name), fmt.Sprintf(format, args...))
}

// fault records an error in this character. Any fault refuses the whole file.
func (d *draft) fault(pointer, format string, args ...any) {
	place := input.Clip(d.name)
	if d.line > 0 {
		place = strings.TrimSuffix(fmt.Sprintf("line %d (%s)", d.line, place), " ()")
	}
	if d.faulty = true; len(d.file.faults) < maxFaults {
		d.file.faults = append(d.file.faults, problem.Fault{Pointer: pointer, Detail: place + ": " + fmt.Sprintf(format, args...)})
	}
}

// set puts a value at a path of keys in the sheet.
func (d *draft) set(value any, path ...string) {
	parent := d.sheet
	for _, key := range path[:len(path)-1] {
		if parent[key] == nil {
			parent[key] = input.Object{}
		}
		parent = parent[key].(input.Object)
	}
	parent[path[len(path)-1]] = value
}

// copy sets a path of the sheet to a number of the file, if the file has one.
func (d *draft) copy(from node, path ...string) {
	if n, ok := from.number(); ok {
		d.set(n, path...)
	}
}

// traitAliases maps what another edition or a tool calls a trait to the name that a system may have for it.
var traitAliases = map[string]string{
	"craft": "crafts", "crafts": "craft", "melee": "weaponry", "weaponry": "melee", "computers": "computer", "instincts": "instinct",
	"sorcery": "bloodsorcery", "alchemy": "thinbloodalchemy", "potency": "bloodpotency", "gen": "generation",
}

// findTrait returns the system's name for a trait, or "" if the system has no such trait.
func findTrait(system *combat.System, name string) string {
	name, traits := nameKey(name), namesOf(system).traits
	return cmp.Or(traits[name], traits[traitAliases[name]])
}

// The bounds of a sheet's house traits.
const (
	maxHouseTraits = 100
	maxHouseDots   = 20
)

// trait sets a trait's dots. One that the game lacks is kept as a house trait. If a file has one twice, the higher rating counts.
func (d *draft) trait(name string, dots int) {
	group, key := "traits", findTrait(d.system, name)
	if key == "" {
		group, key = "custom_traits", strings.Join(words(name), "_")
	}
	rated, _ := d.sheet[group].(input.Object)
	before, twice := rated[key].(int)
	switch {
	case dots == d.system.Trait(key).Default && dots == 0, twice && before >= dots:
	case group == "traits" || twice && dots <= maxHouseDots:
		d.set(dots, group, key)
	case key == "" || dots < 0 || dots > maxHouseDots || len(rated) >= maxHouseTraits:
		d.omit(name)
	default:
		d.set(dots, group, key)
		d.houseTraits = append(d.houseTraits, key)
	}
}

// setTraitFrom sets a trait to a number of the file, if the file has one.
func (d *draft) setTraitFrom(name string, from node) {
	if dots, ok := from.number(); ok {
		d.trait(name, dots)
	}
}

// fillAttributes gives 1 to each Attribute that a tool's file leaves out. All the tools start
// an Attribute at 1, where Affray's own default is 2.
func (d *draft) fillAttributes() {
	rated, _ := d.sheet["traits"].(input.Object)
	var missing []string
	for _, trait := range d.system.Traits {
		if trait.Type == combat.Attribute && rated[trait.Name] == nil && !d.lacksAttributes {
			d.set(1, "traits", trait.Name)
			missing = append(missing, trait.Name)
		}
	}
	if missing != nil {
		d.warn("assumed", "has no %s in the file, and is given the tool's starting 1", joinNames(missing))
	}
}

// hasPools reports whether the character rolls dice pools in place of Attributes and Skills.
func (d *draft) hasPools() bool { return d.sheet["pools"] != nil }

// setTraitsFrom reads an object of traits, each a number or an object with a value.
func (d *draft) setTraitsFrom(traits node) {
	for name, trait := range traits.fields() {
		d.setTraitFrom(name, trait.rating())
		d.readSpecialties(name, trait)
	}
}

// readSpecialties reads those that a tool keeps beside a trait's rating: as text, as a list, or as wod5e's bonuses.
func (d *draft) readSpecialties(name string, trait node) {
	d.addSpecialties(name, trait.at("speciality").text())
	for _, specialty := range trait.at("specialties").anyItems() {
		d.addSpecialties(name, specialty.text())
	}
	for _, bonus := range trait.at("bonuses").anyItems() {
		d.addSpecialties(name, bonus.at("source").text())
	}
}

// size records the number of boxes that the file gives a track. It ignores 0, which tools store until the number is filled in.
func (d *draft) size(name string, from node) {
	if boxes, _ := from.number(); boxes > 0 {
		d.sizes[name] = boxes
	}
}

// setResource sets the current amount of a resource that normally starts full, and warns if the file has 0.
func (d *draft) setResource(name string, from node) {
	if amount, ok := from.number(); ok {
		if d.set(amount, "resources", name); amount == 0 {
			d.warn("resource_empty", "has no %s left in the file, and starts with none", name)
		}
	}
}

func (d *draft) omit(name string) {
	if name = input.Clip(cleanText(name)); name != "" {
		d.omitted = append(d.omitted, name)
	}
}

// otherGame gives a creature that the system has no rules for, such as a werewolf, one of the system's kinds, and warns.
func (d *draft) otherGame(creature, kind string) {
	d.sheet["kind"] = kind
	d.warn("other_game", "is a %s, whose own rules Affray does not run; what fits %s comes in, as a %s",
		strings.ToLower(input.Clip(cleanText(creature))), d.system.ID, kind)
}

// overrideSizes overrides Health and Willpower where the file has other numbers than the rules give.
func (d *draft) overrideSizes() {
	unhurt := maps.Clone(d.sheet)
	for _, name := range []string{"health", "willpower", "resources"} {
		delete(unhurt, name)
	}
	c, err := roster.Read(d.system, input.Tree(unhurt).(input.Object))
	if err != nil {
		// The caller reads the whole sheet next, and reports the same error.
		return
	}
	derivedSheet := node{value: c.Tree(), draft: d}
	for _, name := range slices.Sorted(maps.Keys(d.sizes)) {
		d.keepSize(name, d.sizes[name], derivedSheet.first(name+".max", "resource_max."+name).or(0))
	}
	d.discountForm(unhurt)
}

// discountForm takes a form's boxes out of the Health that was kept. The file counts them, and the rules add them to an override.
func (d *draft) discountForm(unhurt input.Object) {
	overrides, _ := d.sheet["overrides"].(input.Object)
	stated, kept := overrides["health"].(int)
	if !kept || d.sheet["conditions"] == nil {
		return
	}
	unhurt["overrides"] = overrides
	if c, err := roster.Read(d.system, input.Tree(unhurt).(input.Object)); err == nil {
		added := node{value: c.Tree(), draft: d}.at("health.max").or(stated) - stated
		overrides["health"] = max(1, stated-added)
	}
}

func (d *draft) keepSize(name string, stated, derived int) {
	if stated != derived {
		d.set(stated, "overrides", name)
		d.warn("size_kept", "has %s %d in the file where the traits give %d; the file's is kept, as overrides.%s", name, stated, derived, name)
	}
}

// finishToolSheet adds a character from Foundry or Progeny.
func (d *draft) finishToolSheet() {
	if d.faulty {
		return
	}
	if d.hasPools() {
		// There are no Attributes for the file's Health and Willpower to differ from.
		for name, size := range d.sizes {
			d.set(size, "overrides", name)
		}
	} else {
		d.fillAttributes()
		d.overrideSizes()
	}
	d.fitAndAdd()
}

// fitAndAdd adds the character. Tools and notes allow more damage or blood than a sheet
// holds, so the excess is cut with a warning where a spreadsheet would be refused.
func (d *draft) fitAndAdd() {
	c, cut, err := roster.Fit(d.system, d.sheet)
	for _, phrase := range cut {
		d.warn("cut_to_fit", "%s", phrase)
	}
	if d.houseTraits != nil {
		d.warn("house_traits", "has traits that %s does not read, which are kept in custom_traits: %s", d.system.ID, joinNames(d.houseTraits))
	}
	d.warnOfOmitted()
	d.addOrFault(c, err, func(pointer string) string { return strings.ReplaceAll(strings.TrimPrefix(pointer, "/"), "/", ".") })
}

func (d *draft) warnOfOmitted() {
	if d.omitted != nil {
		d.warn("left_out", "these have no place on the sheet, and are left out: %s", joinNames(d.omitted))
	}
}

// addOrFault adds the character to the import or, if err is set, its faults. Label turns a fault's pointer into the file's name for the field.
func (d *draft) addOrFault(c *roster.Character, err error, label func(pointer string) string) {
	if err == nil {
		c.Source = d.source()
		d.file.Characters = append(d.file.Characters, c)
		return
	}
	for _, fault := range faultsOf(err) {
		d.fault(d.pointer, "%s: %s", cmp.Or(label(fault.Pointer), "the sheet"), fault.Detail)
	}
}

func faultsOf(err error) []problem.Fault {
	if p, ok := errors.AsType[*problem.Error](err); ok && p.Faults != nil {
		return p.Faults
	}
	return []problem.Fault{{Detail: err.Error()}}
}

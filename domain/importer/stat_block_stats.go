package importer

import (
	"cmp"
	"slices"

	"affray/domain/combat"
	"affray/domain/importer/statblock"
	"affray/domain/input"
	"affray/domain/roster"
	"affray/domain/sheet"
)

// maxOverride is the most that a sheet may give for a derived value.
const maxOverride = 100

// readStats reads Health, Willpower, blood and the other derived numbers, once the traits that give them are known.
func (b *blockDraft) readStats() {
	var stats []statblock.Entry
	for key, e := range b.rated {
		if key.kind == statblock.Stat {
			stats = append(stats, e)
		}
	}
	slices.SortFunc(stats, func(a, b statblock.Entry) int { return cmp.Compare(a.Name, b.Name) })
	// In V20, Willpower and Rage are bought with dots.
	for _, e := range stats {
		if trait := b.system.Trait(e.Name); trait.Type != "" && !slices.Contains(b.system.Overrides, e.Name) && maximumOf(e) <= trait.Max {
			b.set(maximumOf(e), "traits", e.Name)
		}
	}
	if stats == nil {
		return
	}
	c, err := roster.Read(b.system, input.Tree(b.sheet).(input.Object))
	if err != nil {
		// The caller reads the whole sheet next, and reports the same error.
		return
	}
	shown := slices.DeleteFunc(c.Sheet, func(f sheet.Field) bool {
		return !slices.Contains([]string{"health", "willpower", "resource_max", "derived"}, f.Name)
	})
	derived := node{value: input.Tree(shown), draft: b.draft}
	for _, e := range stats {
		if maximumOf(e) > maxOverride || e.Value < 0 || !b.readStat(e, derived) {
			b.unread = append(b.unread, e)
		}
	}
}

// discountSize forgets a stated Size that the block's Merits give already, since Giant would add to it again.
func (b *blockDraft) discountSize() {
	stated, given := b.rated[ratingKey{statblock.Trait, "size"}]
	if !given || stated.Value == b.system.Trait("size").Default {
		return
	}
	traits := b.sheet["traits"].(input.Object)
	delete(traits, "size")
	c, err := roster.Read(b.system, input.Tree(b.sheet).(input.Object))
	if err != nil || (node{value: input.Tree(c.View()), draft: b.draft}).at("derived.size").or(0) != stated.Value {
		traits["size"] = stated.Value
	}
}

// maximumOf is the 8 of both "8" and "5/8".
func maximumOf(e statblock.Entry) int {
	if e.HasMax {
		return e.Max
	}
	return e.Value
}

func (b *blockDraft) readStat(e statblock.Entry, derived node) bool {
	name := e.Name
	switch name {
	case "blood", "blood_rate":
		return b.readBloodPool(e, derived)
	case "initiative":
		if slices.Contains(b.system.Overrides, "initiative_modifier") {
			name = "initiative_modifier"
		}
	}
	most, isResource := derived.at("resource_max." + name).number()
	size, isTrack := derived.at(name + ".max").number()
	switch {
	case e.Value > maximumOf(e), isTrack && maximumOf(e) == 0:
		return false
	case isTrack:
		b.keepStated(name, maximumOf(e), size)
		if marked := maximumOf(e) - e.Value; marked > 0 {
			lightest := b.system.DamageTypes[len(b.system.DamageTypes)-1].Name
			b.set(marked, name, "damage", lightest)
			b.warn("assumed", "has %s %d of %d, and the block does not say what damage that is; it is marked as %s", name, e.Value, e.Max, lightest)
		}
	case isResource:
		if slices.Contains(b.system.Overrides, name) {
			b.keepStated(name, maximumOf(e), most)
		}
		// A lone number for Willpower is the rating, and does not say how much is left.
		if e.HasMax || name != "willpower" {
			b.set(e.Value, "resources", name)
		}
	case e.HasMax || !slices.Contains(b.system.Overrides, name):
		return false
	default:
		b.keepStated(name, e.Value, derived.at("derived."+name).or(-1))
	}
	return true
}

// keepStated overrides a derived value where the block has another. A block of pools has no traits to differ from.
func (b *blockDraft) keepStated(name string, stated, derived int) {
	if b.has(statblock.Pool, combat.Physical) || derived < 0 {
		b.set(stated, "overrides", name)
	} else {
		b.keepSize(name, stated, derived)
	}
}

// readBloodPool reads blood or Vitae. In "15/3", and after a label that says "per turn", the second number is a rate, which the rules give.
func (b *blockDraft) readBloodPool(e statblock.Entry, derived node) bool {
	name := "vitae"
	if !slices.Contains(b.system.Names("resource"), name) {
		name = "blood"
	}
	most := derived.at("resource_max." + name).or(0)
	if most == 0 {
		return false
	}
	stated := max(e.Value, most)
	if e.Name == "blood" && e.HasMax && e.Max >= e.Value {
		stated = e.Max
	}
	if slices.Contains(b.system.Overrides, "blood_pool") {
		b.keepSize("blood_pool", stated, most)
	}
	b.set(e.Value, "resources", name)
	return true
}

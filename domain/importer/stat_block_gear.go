package importer

import (
	"slices"
	"strings"

	"affray/domain/importer/statblock"
)

// readBlockGear takes only what the catalogues have by that very name, since a block's own numbers have no fixed form.
// The name may stand in brackets, as in "Glock 17 (light pistol)" and "Armor: 1/3 (Kevlar vest)".
func (b *blockDraft) readBlockGear(e statblock.Entry) bool {
	if first, second, two := strings.Cut(e.Name, " and "); two && e.Text == e.Name && b.takeGear(first) {
		if !b.takeGear(second) {
			b.unread = append(b.unread, statblock.Entry{Text: second})
		}
		return true
	}
	if !b.takeGear(e.Name) && !slices.ContainsFunc(e.Remarks, b.takeGear) {
		return isBlank(e.Text)
	}
	if e.Text != e.Name {
		b.restated = append(b.restated, e)
	}
	return true
}

// takeGear reports whether a catalogue has the name, and the sheet has room.
func (b *blockDraft) takeGear(name string) bool {
	if weapon := b.system.Weapons.Find(catalogueID(namesOf(b.system).weapons, name)); weapon != nil && len(b.weapons) < maxWeapons {
		if !weapon.Innate && !slices.Contains(b.weapons, weapon.ID) {
			b.weapons = append(b.weapons, weapon.ID)
			b.sheet["weapons"] = b.weapons
		}
		return true
	}
	armor := b.system.Armor.Find(catalogueID(namesOf(b.system).armor, name))
	if armor == nil || b.sheet["armor"] != nil {
		return false
	}
	b.sheet["armor"] = armor.ID
	return true
}

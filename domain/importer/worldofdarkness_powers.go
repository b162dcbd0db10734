package importer

import (
	"cmp"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/power"
)

// readDiscipline reads a Discipline or a path of Thaumaturgy. One name may hold both, as "Thaumaturgy: The Lure of Flames" does.
func (d *draft) readDiscipline(name string, dots node) {
	key, found := nameKey(name), false
	for _, trait := range d.system.Traits {
		// Paths are the Disciplines whose names have several words.
		if trait.Type == combat.Discipline && strings.Contains(trait.Name, "_") && strings.Contains(key, nameKey(trait.Name)) {
			d.setTraitFrom(trait.Name, dots)
			found = true
		}
	}
	switch {
	case !found:
		d.setTraitFrom(disciplineNote.ReplaceAllString(name, ""), dots)
	case strings.Contains(key, "thaumaturgy"):
		d.setTraitFrom("thaumaturgy", dots)
	}
}

// hasBuiltInPower is true of the name of one of the system's powers, with or without its dots or an article.
func (d *draft) hasBuiltInPower(name string) bool {
	key := strings.TrimPrefix(nameKey(disciplineNote.ReplaceAllString(name, "")), "the")
	return slices.ContainsFunc(power.Of(d.system).All, func(p *power.Power) bool { return strings.TrimPrefix(nameKey(p.ID), "the") == key })
}

var werewolfForms = strings.Fields("homid glabro crinos hispo lupus")

// formOf is the werewolf form that an item stands for, or "".
func formOf(item node) string {
	if data := dataOf(item); lastPart(data.at("type").text()) == "shapeform" {
		for _, name := range [...]string{lastPart(data.at("label").text()), item.at("name").text()} {
			if slices.Contains(werewolfForms, nameKey(name)) {
				return nameKey(name)
			}
		}
	}
	return ""
}

// comesWithForms is true of the items by which the tool keeps a form, its bonuses, and its teeth and claws.
func comesWithForms(item node) bool {
	data := dataOf(item)
	if nameKey(item.at("type").text()) == "meleeweapon" && data.at("isnatural").flag(false) {
		return slices.ContainsFunc(words(item.at("name").text()), func(word string) bool { return word == "bite" || word == "claw" || word == "claws" })
	}
	return formOf(item) != "" || slices.Contains(werewolfForms, data.at("parentid").text())
}

// readWerewolf reads Rage and the form that is active, which is a flag on the actor or on an item.
func readWerewolf(d *draft, actor, rage node) {
	if rage.at("permanent").or(0) > 0 {
		d.setTraitFrom("rage", rage.at("permanent"))
		d.setResource("rage", rage.at("temporary"))
	} else {
		d.warn("assumed", "has no Rage in the file, and is given %d", d.system.Trait("rage").Default)
	}
	var active string
	for _, form := range werewolfForms {
		if dataOf(actor).at("shapes." + form + ".isactive").flag(false) {
			active = form
		}
	}
	for _, item := range actor.at("items").items() {
		if dataOf(item).at("isactive").flag(false) {
			active = cmp.Or(formOf(item), active)
		}
	}
	if active != "" && active != "homid" {
		d.sheet["conditions"] = []any{active}
	}
}

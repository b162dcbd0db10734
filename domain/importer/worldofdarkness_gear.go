package importer

import (
	"cmp"
	"slices"
	"strings"

	"affray/domain/input"
)

// v20Weapon reads what all weapons have. Skills are those that this sort can be used with, the usual one first.
func (d *draft) v20Weapon(g *gear, data node, skills ...string) {
	g.equipped = data.at("isequipped").flag(false)
	stated := nameKey(data.at("attack.ability").text())
	skill := skills[max(0, slices.Index(skills, stated))]
	if stated != "" && stated != skill {
		d.warn("assumed", "%s is used with %s in the file, and with %s here", g.name, stated, skill)
	}
	g.setNumbers(input.Object{"skill": skill, "damage": data.at("damage.bonus").or(0), "accuracy": data.at("attack.accuracy").or(0)})
	if damageType := nameKey(data.at("damage.type").text()); damageType != "" {
		g.numbers["damage_type"] = damageType
	} else {
		g.numbers["damage_type"] = "lethal"
		d.warn("assumed", "%s has no damage type in the file, and is taken to be lethal", g.name)
	}
	if base := catalogueBase(d.system.Weapons, g.name, func(stats node) bool { return stats.at("skill").text() == skill }); base != nil {
		g.numbers["base"] = base.ID
	}

	if slices.ContainsFunc(words(g.name), func(word string) bool { return word == "silver" || word == "klaive" }) {
		g.numbers["silver"] = true
	}

	var differences []string
	if attribute := nameKey(data.at("attack.attribute").text()); attribute != "" && attribute != "dexterity" {
		differences = append(differences, "attacks with Dexterity, not "+attribute)
	}
	if difficulty := data.at("difficulty").or(6); difficulty != 6 && difficulty > 0 {
		differences = append(differences, "has the usual difficulty, not "+data.at("difficulty").text())
	}
	switch adds := nameKey(data.at("damage.attribute").text()); {
	case skill == "firearms" && adds != "":
		differences = append(differences, "does not add "+adds+" to its damage")
	case skill != "firearms" && adds != "strength":
		differences = append(differences, "adds Strength to its damage, where the file adds "+cmp.Or(adds, "nothing"))
	}
	if differences != nil {
		d.warn("assumed", "%s %s", g.name, strings.Join(differences, ", and "))
	}
}

func (d *draft) v20Melee(g *gear, data node) {
	d.v20Weapon(g, data, "melee", "brawl")
	// The first weapon is ready by default, but claws should be out only if the file says so.
	if data.at("isnatural").flag(false) {
		g.numbers["ready"] = g.equipped
	}
}

func (d *draft) v20Ranged(g *gear, data node) {
	d.v20Weapon(g, data, "firearms", "athletics")
	for _, key := range []string{"range", "rate"} {
		if n := data.at(key).or(0); n > 0 {
			g.numbers[key] = n
		}
	}
	if mode := data.at("mode"); mode.exists() && g.numbers["skill"] == "firearms" {
		g.numbers["automatic"] = mode.at("hasburst").flag(false) || mode.at("hasfullauto").flag(false) || mode.at("hasspray").flag(false)
	}
	d.setAmmo(g, "rounds", ammoCount(data.at("clip.max")), ammoCount(data.at("clip.value")))
}

// ammoCount reads a number of rounds, also as the book writes a magazine and a round in the chamber: 17+1.
func ammoCount(from node) int {
	if magazine, chambered := strings.CutSuffix(strings.ReplaceAll(from.text(), " ", ""), "+1"); chambered {
		from.value = magazine
		return from.or(0) + 1
	}
	return from.or(0)
}

func (d *draft) v20Armor(g *gear, data node) {
	bashing, lethal := data.at("soak.bashing").or(0), data.at("soak.lethal").or(0)
	g.equipped, g.protection = data.at("isequipped").flag(true), cmp.Or(lethal, bashing)
	g.setNumbers(input.Object{"soak": g.protection, "penalty": penalty(data.at("dexpenalty"))})
	if g.equipped && bashing != lethal {
		d.warn("assumed", "%s soaks %d bashing and %d lethal in the file, and has the one rating %d here", g.name, bashing, lethal, g.protection)
	}
}

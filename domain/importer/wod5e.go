package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"affray/domain/input"
)

func isWod5e(actor node) bool {
	data := dataOf(actor)
	return data.at("health").has("superficial") || data.has("standarddicepools") || data.has("hunger") && data.has("disciplines")
}

// readWod5e reads an actor of Foundry's wod5e system, which was once vtm5e.
func readWod5e(d *draft, actor node) {
	data, kind := dataOf(actor), nameKey(actor.at("type").text())
	if kind == "spc" || kind == "" && data.has("standarddicepools") {
		kind = nameKey(data.at("spcType").text())
		readPools(d, data)
	} else {
		d.setTraitsFrom(data.first("attributes", "abilities"))
		d.setTraitsFrom(data.at("skills"))
	}
	if kind == "" {
		kind = guessWod5eKind(d, actor)
	}
	switch kind {
	case "vampire", "character":
		// The first versions had one type of actor, and it was a vampire.
		d.sheet["kind"] = "vampire"
		readBlood(d, data)
	case "ghoul", "mortal", "werewolf":
		d.sheet["kind"] = kind
	default:
		d.otherGame(kind, "mortal")
	}
	for _, track := range []string{"health", "willpower"} {
		d.size(track, data.at(track+".max"))
		d.copy(data.at(track+".superficial"), track, "damage", "superficial")
		d.copy(data.at(track+".aggravated"), track, "damage", "aggravated")
	}
	for name, discipline := range data.at("disciplines").fields() {
		// The tool lists these two with the Disciplines, to hold their items.
		if name != "rituals" && name != "ceremonies" {
			d.setTraitFrom(name, discipline.rating())
		}
	}
	readWod5eItems(d, actor)
	d.rateDisciplines()
	if d.sheet["kind"] == "vampire" {
		d.sheet["kind"] = d.vampireOfClan(wod5eClan(actor))
	}
	d.setClan(wod5eClan(actor))
	// Its private notes stay out, since a sheet's are shown to the player.
	d.addToolNotes(data.at("notes"))
}

// guessWod5eKind picks vampire or mortal for an actor whose file does not say. The tool stores Hunger 1 and
// Blood Potency 0 on every actor, mortals included, so only higher numbers are signs of a vampire.
func guessWod5eKind(d *draft, actor node) string {
	data := dataOf(actor)
	vampire := data.at("hunger").rating().or(0) > 1 || data.at("blood.potency").or(0) > 0 || anyRated(data.at("disciplines")) ||
		slices.ContainsFunc(actor.at("items").items(), func(item node) bool { return nameKey(item.at("type").text()) == "power" })
	if vampire {
		d.warn("assumed", "has Disciplines, Hunger or Blood Potency and no stated kind, and is taken to be a vampire")
		return "vampire"
	}
	d.warn("assumed", "has no stated kind, and is taken to be a mortal")
	return "mortal"
}

// readPools reads the dice pools of a Storyteller character (an spc). It ignores their Attributes and Skills,
// which the tool stores but never shows or rolls.
func readPools(d *draft, data node) {
	if !data.has("standarddicepools") && !data.has("exceptionaldicepools") {
		d.setTraitsFrom(data.first("attributes", "abilities"))
		d.setTraitsFrom(data.at("skills"))
		return
	}
	pools, _ := d.system.Lexicon("pool")
	for _, group := range []string{"standarddicepools", "exceptionaldicepools"} {
		for name, pool := range data.at(group).fields() {
			dice, known := pool.rating().or(0), cmp.Or(findTrait(d.system, name), name)
			if dice != 0 && slices.Contains(pools, known) {
				d.set(dice, "pools", known)
			} else if dice != 0 {
				d.omit(name)
			}
		}
	}
}

var leadingNumber = regexp.MustCompile(`^\d+`)

func readBlood(d *draft, data node) {
	d.copy(data.at("hunger").rating(), "resources", "hunger")
	if humanity := data.at("humanity"); humanity.has("stains") {
		d.copy(humanity.at("stains"), "resources", "stains")
		if stains := humanity.at("stains").or(0); stains > 0 {
			d.set(stains, "metadata", importedStains)
		}
	}
	d.setTraitFrom("blood_potency", data.at("blood.potency"))
	readHumanity(d, data.at("humanity").rating())
	// Generation is free text here, such as "12th".
	for _, path := range []string{"headers.generation", "blood.generation"} {
		if n, err := strconv.Atoi(leadingNumber.FindString(data.at(path).text())); err == nil && n <= d.system.Trait("generation").Max {
			d.trait("generation", n)
			return
		}
	}
}

// readHumanity treats 0 as never filled in, since a vampire at Humanity 0 is no longer playable.
func readHumanity(d *draft, from node) {
	if dots, ok := from.number(); ok && dots == 0 {
		d.warn("assumed", "has no Humanity in the file, and is given %d", d.system.Trait("humanity").Default)
	} else if ok {
		d.trait("humanity", dots)
	}
}

func readWod5eItems(d *draft, actor node) {
	var k inventory
	for _, item := range actor.at("items").items() {
		switch name := item.at("name").text(); nameKey(item.at("type").text()) {
		case "power":
			d.toolPower(wod5ePower(item))
		case "weapon":
			d.readGear(&k.weapons, item, d.wod5eWeapon)
		case "armor":
			d.readGear(&k.armor, item, func(g *gear, data node) {
				g.equipped, g.protection = true, data.at("armorvalue").or(0)
				g.numbers["rating"] = g.protection
			})
		case "clan":
		case "specialty":
			d.addSpecialties(dataOf(item).at("skill").text(), name)
		case "feature":
			if sort := dataOf(item).at("featuretype").text(); sort == "" || sort == "merit" || sort == "background" {
				d.addMerit(name, dataOf(item).at("points").text())
				continue
			}
			fallthrough
		default:
			d.omit(name)
		}
	}
	d.equip(k)
	d.omitEffects(actor)
}

// wod5ePower reads a power's item. Its pool is a set of paths such as skills.occult, or in older files the two fields dice1 and dice2.
func wod5ePower(item node) filedPower {
	data := dataOf(item)
	filed := filedPower{name: item.at("name").text(), discipline: data.at("discipline").text(), level: data.at("level"), rouse: data.at("cost")}
	for _, part := range data.at("dicepool").fields() {
		path := part.at("path").text()
		filed.pool = append(filed.pool, path[strings.LastIndex(path, ".")+1:])
	}
	if filed.pool == nil && data.at("rollable").flag(false) {
		filed.pool = []string{data.at("dice1").text(), data.at("dice2").text()}
	}
	return filed
}

// wod5eClan is an item since version 5, and was a line of the sheet's header before.
func wod5eClan(actor node) string {
	for _, item := range actor.at("items").items() {
		if nameKey(item.at("type").text()) == "clan" {
			return item.at("name").text()
		}
	}
	return cmp.Or(dataOf(actor).at("headers.clan").text(), dataOf(actor).at("clan").rating().text())
}

var bluntWords = strings.Fields("bat baton blunt chain club crowbar cudgel hammer impact knuckles mace nightstick pipe sap sledgehammer staff wrench")

// wod5eWeapon reads a weapon. V5 needs its damage type, which the file lacks, so that is guessed from the name with a warning.
func (d *draft) wod5eWeapon(g *gear, data node) {
	g.numbers["rating"] = data.at("weaponvalue").or(0)
	ranged := nameKey(data.at("weaponType").text()) == "ranged"
	skill := ""
	for _, part := range data.at("dicepool").fields() {
		if name, isSkill := strings.CutPrefix(part.at("path").text(), "skills."); isSkill && slices.Contains([]string{"brawl", "melee", "firearms", "athletics"}, name) {
			skill, g.numbers["skill"] = name, name
		}
	}
	shoots := skill == "firearms" || skill == "" && ranged
	base := catalogueBase(d.system.Weapons, g.name, func(stats node) bool { return (stats.at("skill").text() == "firearms") == shoots })
	if base != nil {
		if g.numbers["base"] = base.ID; nameKey(base.ID) != nameKey(g.name) {
			d.warn("assumed", "%s has no damage type in the file, and is taken to be a %s with its own rating", g.name, strings.ToLower(base.Name))
		}
		return
	}
	wounds, has := "edged", words(g.name)
	switch {
	case shoots && !slices.Contains(has, "bow"):
		wounds = "bullet"
	case slices.ContainsFunc(has, func(word string) bool { return slices.Contains(bluntWords, word) }):
		wounds = "impact"
	}
	if shoots {
		g.setNumbers(input.Object{"skill": "firearms", "attacks": 2})
	}
	g.numbers["type"] = wounds
	d.warn("assumed", "%s has no damage type in the file, and is given the type %s", g.name, wounds)
}

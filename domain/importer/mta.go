package importer

import (
	"cmp"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
)

func isMta(actor node) bool {
	data := dataOf(actor)
	return data.has("attributes_physical") || data.has("eph_physical") || data.has("all_other_dicepools")
}

// readMta reads an actor of Foundry's mta system, which is Chronicles of Darkness.
func readMta(d *draft, actor node) {
	data := dataOf(actor)
	if d.system.ID != "cofd" {
		d.warn("assumed", "is a second-edition sheet, whose weapon and armor ratings come in as they are")
	}
	for _, group := range []string{"attributes_", "skills_"} {
		for _, category := range []string{combat.Physical, combat.Social, combat.Mental} {
			d.setTraitsFrom(data.at(group + category))
		}
	}
	readMtaKind(d, data)
	if change := data.at("derivedTraits.size.mod").or(0); change != 0 {
		d.trait("size", d.system.Trait("size").Default+change)
	}
	for _, name := range []string{"armor", "ballistic", "defense", "initiativeMod", "speed"} {
		if data.at("derivedTraits."+name+".mod").or(0) != 0 {
			d.omit("the adjustment to " + strings.TrimSuffix(name, "Mod"))
		}
	}
	readMtaHealth(d, data.at("health"))
	if data.at("isDead").flag(false) {
		d.sheet["status"] = "dead"
	}
	d.size("willpower", data.at("willpower.max"))
	d.setResource("willpower", data.at("willpower.value"))
	readMtaItems(d, actor)
}

// spiritTraits are the Attributes that each of a spirit's three stands for.
var spiritTraits = [][2]string{
	{"eph_physical.power", "strength intelligence presence"},
	{"eph_social.finesse", "dexterity wits manipulation"},
	{"eph_mental.resistance", "stamina resolve composure"},
}

// readSpirit reads an ephemeral entity. Its Defense and Willpower have formulas of their own, so they become overrides.
func readSpirit(d *draft, data node) {
	d.otherGame(cmp.Or(data.at("ephemeralType").text(), "spirit"), "supernatural")
	var dots [3]int
	for i, group := range spiritTraits {
		dots[i] = data.at(group[0]).rating().or(1)
		for name := range strings.FieldsSeq(group[1]) {
			d.setTraitFrom(name, data.at(group[0]).rating())
		}
	}
	power, finesse, resistance := dots[0], dots[1], dots[2]
	defense, willpower := min(power, finesse), finesse+resistance
	rank := data.at("eph_general.rank").rating().or(1)
	if rank <= 1 {
		defense = max(power, finesse)
	}
	if rank <= 5 {
		willpower = min(willpower, 10)
	}
	d.set(defense, "overrides", "defense")
	d.set(willpower, "overrides", "willpower")
}

// readBriefNightmare reads a horror that has dice pools and no Attributes, and derives its numbers as the tool does.
func readBriefNightmare(d *draft, data node) {
	d.sheet["kind"] = "supernatural"
	usual := data.at("all_other_dicepools").rating().or(0)
	best := data.at("best_dice_pool").rating().or(usual)
	for _, group := range []string{combat.Physical, combat.Social, combat.Mental} {
		d.set(usual, "pools", group)
	}
	d.sizes["health"] = 2 + best
	d.set(usual, "overrides", "defense")
	d.set(5+max(usual, best), "overrides", "speed")
	d.set(max(usual, best), "overrides", "initiative_modifier")
	// The file says what the best and worst pools are for only in free text.
	d.warn("assumed", "is a brief nightmare, and rolls its general pool of %d for everything; if its best pool of %d is for fighting, patch that into pools", usual, best)
}

func readMtaKind(d *draft, data node) {
	switch {
	case data.has("eph_physical"):
		readSpirit(d, data)
		return
	case data.has("all_other_dicepools"):
		readBriefNightmare(d, data)
		return
	}
	stated := data.first("characterType", "simpleAntagonistType").text()
	if stated == "" && (anyRated(data.at("disciplines_common")) || anyRated(data.at("disciplines_unique"))) {
		d.warn("assumed", "has Disciplines and no stated kind, and is taken to be a vampire")
		stated = "vampire"
	}
	switch nameKey(stated) {
	case "", "mortal", "sleeper", "sleepwalker", "human":
		d.sheet["kind"] = "mortal"
	case "ghoul", "hunter", "mage", "proximi", "scelesti":
		// They take wounds as mortals do.
		d.otherGame(stated, "mortal")
	default:
		d.otherGame(stated, "supernatural")
	}
	for _, group := range []string{"disciplines_common", "disciplines_unique"} {
		d.setTraitsFrom(data.at(group))
	}
}

// mtaHealthKeys pairs each type of damage, the worst first, with the tool's key for it.
var mtaHealthKeys = [][2]string{{"aggravated", "aggravated"}, {"lethal", "lethal"}, {"bashing", "value"}}

// readMtaHealth turns the tool's counts into marks. For each type of damage, the tool
// stores how many boxes hold neither that type nor a worse one; value is the count for bashing.
func readMtaHealth(d *draft, health node) {
	d.size("health", health.at("max"))
	free, ok := health.at("max").number()
	if !ok {
		if health.exists() {
			health.fault("has no max, so its wounds cannot be counted")
		}
		return
	}
	for _, step := range mtaHealthKeys {
		stated := health.at(step[1]).or(free)
		left := min(max(stated, 0), free)
		if left != stated {
			d.warn("assumed", "health.%s is %d in the file, which the track does not allow, and is read as %d", step[1], stated, left)
		}
		d.set(free-left, "health", "damage", step[0])
		free = left
	}
}

func readMtaItems(d *draft, actor node) {
	var k inventory
	for _, item := range actor.at("items").items() {
		name := item.at("name").text()
		switch merit := findTrait(d.system, disciplineNote.ReplaceAllString(name, "")); nameKey(item.at("type").text()) {
		case "melee":
			d.readGear(&k.weapons, item, d.mtaMelee)
		case "firearm":
			d.readGear(&k.weapons, item, d.mtaFirearm)
		case "armor":
			d.readGear(&k.armor, item, mtaArmor)
		case "merit":
			if d.system.Trait(merit).Type == combat.Merit {
				d.trait(merit, dataOf(item).at("rating").or(1))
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

// mtaWeapon reads what all weapons have. Types are those that a catalogue line may have to be its base, the usual one first.
func (d *draft) mtaWeapon(g *gear, data node, types ...string) (hasBase bool) {
	g.equipped = data.at("equipped").flag(false)
	g.numbers["rating"] = data.at("damage").or(0)
	for key, from := range map[string]string{"piercing": "penetration", "min_strength": "strengthReq"} {
		if n, ok := data.at(from).number(); ok {
			g.numbers[key] = n
		}
	}
	// The first edition has no penalty to initiative.
	if input.ShapeOf(d.system.Weapons.Blank()).Field("initiative") != nil && data.at("initiativeMod").exists() {
		g.numbers["initiative"] = -penalty(data.at("initiativeMod"))
	}
	base := catalogueBase(d.system.Weapons, g.name, func(stats node) bool { return slices.Contains(types, stats.at("type").text()) })
	if base == nil {
		g.numbers["type"] = types[0]
		return false
	}
	g.numbers["base"] = base.ID
	return true
}

func (d *draft) mtaMelee(g *gear, data node) {
	if !d.mtaWeapon(g, data, "melee") {
		d.warn("assumed", "%s has no damage type in the file, and is taken to be lethal", g.name)
	}
	switch nameKey(data.at("weaponType").text()) {
	case "unarmed":
		g.numbers["brawl"] = true
	case "thrown":
		g.numbers["type"] = "thrown"
	}
}

// pistolRange is the tool's own short range for a new gun.
const pistolRange = 20

func (d *draft) mtaFirearm(g *gear, data node) {
	hasBase := d.mtaWeapon(g, data, "firearm", "bow")
	if yards := data.at("ranges.short").or(0); yards > 0 {
		g.numbers["range"] = yards
	} else if !hasBase {
		g.numbers["range"] = pistolRange
		d.warn("assumed", "%s has no range in the file, and is given %d yards", g.name, pistolRange)
	}
	// The magazine is a copy of the item of ammunition that was loaded.
	rounds := data.at("magazine")
	if _, isItem := rounds.value.(input.Object); isItem {
		rounds = rounds.first("system.quantity", "data.quantity", "quantity")
	}
	d.setAmmo(g, "capacity", ammoCount(data.at("capacity")), rounds.or(0))
}

func mtaArmor(g *gear, data node) {
	general, ballistic := data.at("rating").or(0), data.at("ballistic").or(0)
	g.equipped, g.protection = data.at("equipped").flag(true), general+ballistic
	g.setNumbers(input.Object{
		"general": general, "ballistic": ballistic,
		"defense": -penalty(data.first("defenseMod", "defensePenalty")), "speed": -penalty(data.first("speedMod", "speedPenalty")),
	})
	if coverage := data.at("coverage"); coverage.exists() {
		g.numbers["covers"] = slices.DeleteFunc([]string{"torso", "arms", "legs", "head"}, func(part string) bool { return !coverage.at(part).flag(false) })
	}
}

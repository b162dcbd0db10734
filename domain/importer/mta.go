package importer

import (
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/power"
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
	if d.sheet["conditions"] != nil {
		d.copy(data.at("health.max"), "metadata", importedHealth)
	}
	d.setClan(data.at("clan").text())
	d.addToolNotes(data.at("notes"))
}

// readSpirit reads an ephemeral entity. All of them fight as a ghost does.
func readSpirit(d *draft, data node) {
	if stated := data.at("ephemeralType").text(); slices.Contains([]string{"", "ghost", "spirit"}, nameKey(stated)) {
		d.sheet["kind"] = "ghost"
	} else {
		d.otherGame(stated, "ghost")
	}
	// The tool starts each of these at 1. Its older versions keep Rank at the top.
	for _, path := range []string{"eph_physical.power", "eph_social.finesse", "eph_mental.resistance", "eph_general.rank"} {
		_, name, _ := strings.Cut(path, ".")
		d.trait(name, data.first(path, name).rating().or(1))
	}
	d.lacksAttributes = true
}

// readPotency reads Blood Potency or Primal Urge, which the tool lets be 0.
func readPotency(d *draft, name string, from node) {
	if dots := from.rating().or(1); dots >= 1 {
		d.trait(name, dots)
	} else {
		d.warn("assumed", "has %s %d in the file, and is given 1", name, dots)
	}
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
	// This one is free text, which may be a job.
	if described := data.at("antagonistType").text(); stated == "" && isOwnKind(d.system, described) {
		stated = described
	}
	if stated == "" && (anyRated(data.at("disciplines_common")) || anyRated(data.at("disciplines_unique"))) {
		d.warn("assumed", "has Disciplines and no stated kind, and is taken to be a vampire")
		stated = "vampire"
	}
	switch nameKey(stated) {
	case "", "mortal", "sleeper", "sleepwalker", "human":
		d.sheet["kind"] = "mortal"
	case "vampire":
		d.sheet["kind"] = "vampire"
		readPotency(d, "blood_potency", data.first("vampire_traits.bloodPotency", "potency"))
		d.setTraitFrom("humanity", data.at("vampire_traits.humanity").rating())
		d.setResource("vitae", data.at("vitae.value"))
	case "ghoul":
		d.sheet["kind"] = "ghoul"
		d.setResource("vitae", data.at("vitae.value"))
	case "werewolf":
		d.sheet["kind"] = "werewolf"
		readPotency(d, "primal_urge", data.first("werewolf_traits.primalUrge", "potency"))
		d.setResource("essence", data.at("essence.value"))
	case "hunter", "mage", "proximi", "scelesti":
		// They take wounds as mortals do.
		d.otherGame(stated, "mortal")
	default:
		d.otherGame(stated, "supernatural")
	}
	for _, group := range []string{"disciplines_common", "disciplines_unique"} {
		d.setTraitsFrom(data.at(group))
	}
	own, _ := data.at("disciplines_own").value.(input.Object)
	for _, discipline := range (node{value: own, draft: d}).fields() {
		if dots, rated := parseNumber(discipline.at("value").text()); rated {
			d.trait(discipline.at("label").text(), dots)
		}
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
		switch nameKey(item.at("type").text()) {
		case "melee":
			d.readGear(&k.weapons, item, d.mtaMelee)
		case "firearm":
			d.readGear(&k.weapons, item, d.mtaFirearm)
		case "armor":
			d.readGear(&k.armor, item, mtaArmor)
		case "form":
			readMtaForm(d, name, dataOf(item))
		case "disciplinepower":
			// Dots give a power that the rules know.
			if power.Of(d.system).Find(strings.Join(words(name), "_")) == nil {
				d.omit(name)
			}
		case "merit":
			if merit := findMerit(d.system, name); merit != "" {
				d.trait(merit, dataOf(item).at("rating").or(1))
			} else {
				d.addMerit(name, dataOf(item).at("rating").text())
			}
		default:
			d.omit(name)
		}
	}
	d.equip(k)
	d.omitEffects(actor)
}

// readMtaForm puts a werewolf in the form that is switched on, whose boxes the file's Health counts. The tool gives every werewolf an item for each form.
func readMtaForm(d *draft, name string, data node) {
	switch form := power.Of(d.system).Find(nameKey(name)); {
	case nameKey(name) == "hishu":
	case form == nil || !form.IsForm || d.sheet["kind"] != "werewolf":
		d.omit(name)
	case data.at("effectsActive").flag(false):
		d.sheet["conditions"] = []string{form.ID}
		d.warn("assumed", "is in %s in the file, and stays in it until they change form", form.ID)
	}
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
	if slices.Contains(words(g.name), "silver") {
		g.numbers["silver"] = true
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
	if !d.mtaWeapon(g, data, "melee", "thrown") {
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

package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
)

func isWorldOfDarkness(actor node) bool { return dataOf(actor).at("health").has("bruised") }

// readWorldOfDarkness reads an actor of Foundry's worldofdarkness system, in any of its three shapes.
func readWorldOfDarkness(d *draft, actor node) {
	data := dataOf(actor)
	for name, attribute := range data.at("attributes").fields() {
		// Composure and Resolve are always stored, and shown only at tables that use them.
		if findTrait(d.system, name) != "" || attribute.at("isvisible").flag(false) {
			d.setTraitFrom(name, attribute.rating())
			d.readSpecialties(name, attribute)
		}
	}
	for name, ability := range data.at("abilities").fields() {
		if name == "talent" || name == "skill" || name == "knowledge" {
			d.setTraitsFrom(ability)
		} else {
			d.setTraitFrom(name, ability.rating())
			d.readSpecialties(name, ability)
		}
	}
	readHealthLevels(d, data.at("health"))
	for _, damageType := range d.system.DamageTypes {
		d.copy(data.at("health.damage."+damageType.Name), "health", "damage", damageType.Name)
	}
	readAdvantages(d, actor, readWorldOfDarknessItems(d, actor))
	d.setClan(worldOfDarknessClan(data))
	d.addToolNotes(data.at("notes"))
}

// worldOfDarknessClan is free text, a key of the tool's translations, or "custom" with the text elsewhere.
func worldOfDarknessClan(data node) string {
	clan := cmp.Or(data.at("clan").text(), data.at("bio.splatfields.clan.value").text())
	switch key, translated := strings.CutPrefix(clan, "wod.bio.vampire."); {
	case clan == "custom":
		return data.at("custom.clan").text()
	case key == "set":
		return "Followers of Set"
	case translated:
		return narrate.Capitalize(key)
	}
	return clan
}

// readHealthLevels keeps the boxes and penalties of a track that is not the usual one (ALL-38).
func readHealthLevels(d *draft, health node) {
	usual := []int{0, -1, -1, -2, -2, -5}
	var penalties []int
	for i, level := range strings.Fields("bruised hurt injured wounded mauled crippled") {
		penalty := health.at(level + ".penalty").or(usual[i])
		for range min(health.at(level).first("total", "value").or(1), mostBoxesALevel) {
			penalties = append(penalties, min(penalty, -penalty))
		}
	}
	// Only the last box puts someone down here, so any other Incapacitated ones count as Crippled.
	for range min(health.at("incapacitated").first("total", "value").or(1), mostBoxesALevel) - 1 {
		penalties = append(penalties, usual[len(usual)-1])
	}
	if len(penalties) > 0 && !slices.Equal(penalties, usual) {
		d.set(input.Tree(penalties), "overrides", "health_levels")
		d.warn("size_kept", "has health %d in the file, with levels of its own; they are kept, as overrides.health_levels", len(penalties)+1)
	}
}

// mostBoxesALevel keeps a file's track within the 100 boxes that a sheet may have.
const mostBoxesALevel = 14

// readAdvantages finds each advantage wherever the actor's shape has it: an item, under advantages, or at the top.
func readAdvantages(d *draft, actor node, items map[string]node) {
	data := dataOf(actor)
	find := func(name string) node {
		if item, ok := items[name]; ok {
			return item
		}
		return data.first("advantages."+name, "advantages.virtues."+name, name, "virtues."+name)
	}
	generation := data.first("generation", "bio.splatfields.generation.value")
	kind := worldOfDarknessKind(d, actor, generation.exists() || items["bloodpool"].exists() || d.hasDiscipline())

	if will := find("willpower"); will.at("permanent").or(0) > 0 {
		d.setTraitFrom("willpower", will.at("permanent"))
		d.setResource("willpower", will.at("temporary"))
	} else {
		d.warn("assumed", "has no Willpower in the file, and is given %d", d.system.Trait("willpower").Default)
	}
	if kind == "werewolf" {
		readWerewolf(d, actor, find("rage"))
	} else if kind != "mortal" {
		d.setResource("blood", find("bloodpool").at("temporary"))
	}
	if n := generation.or(0); n > 0 && kind == "vampire" {
		// The modifier is the steps gained in play, by diablerie or a ritual.
		d.trait("generation", n-data.first("generationmod", "bio.splatfields.generation.mod").or(0))
	}
	for _, name := range []string{"conscience", "selfcontrol", "courage", "path"} {
		// The label tells Conviction from Conscience, and Humanity from another Path.
		advantage := find(name)
		// A 0 is a line that nobody filled in, so the system's default stands.
		if dots := cmp.Or(advantage.at("permanent").or(0), advantage.at("value").or(0)); dots != 0 {
			d.trait(cmp.Or(findTrait(d.system, lastPart(advantage.at("label").text())), name), dots)
		}
	}
}

func (d *draft) hasDiscipline() bool {
	rated, _ := d.sheet["traits"].(input.Object)
	return slices.ContainsFunc(d.system.Traits, func(t combat.Trait) bool { return t.Type == combat.Discipline && rated[t.Name] != nil })
}

// templateOf is the sort of creature, as the tool names it.
func templateOf(actor node) string {
	if actorType := actor.at("type").text(); nameKey(actorType) != "pc" {
		return actorType
	}
	return dataOf(actor).at("settings.splat").text()
}

func worldOfDarknessKind(d *draft, actor node, looksVampiric bool) string {
	kind, variant := templateOf(actor), nameKey(dataOf(actor).at("settings.variant").text())
	switch key := nameKey(kind); {
	case key == "ghoul", variant == "ghoul" || variant == "revenant":
		d.sheet["kind"] = "ghoul"
	case variant == "kindredeast":
		d.otherGame("Kindred of the East", "vampire")
	case key == "vampire", key == "mortal", key == "werewolf":
		d.sheet["kind"] = key
	case key == "":
		if d.sheet["kind"] = "mortal"; looksVampiric {
			d.sheet["kind"] = "vampire"
		}
		d.warn("assumed", "has no template in the file, and is taken to be a %s", d.sheet["kind"])
	default:
		d.otherGame(kind, "mortal")
	}
	return d.sheet["kind"].(string)
}

// lastPart returns the name at the end of a key of the tool's translations, such as wod.types.discipline.
func lastPart(key string) string { return key[strings.LastIndexByte(key, '.')+1:] }

// A Discipline's name is sometimes written with its dots, or with a note in brackets.
var disciplineNote = regexp.MustCompile(`[\d(\[].*$`)

// bareHanded are the natural weapons that V20 has as maneuvers of its own.
var bareHanded = strings.Fields("bite clinch grapple hold kick punch tackle sweep")

// readWorldOfDarknessItems returns the Advantage items, by id.
func readWorldOfDarknessItems(d *draft, actor node) map[string]node {
	var k inventory
	advantages := map[string]node{}
	for _, item := range actor.at("items").items() {
		name, data := item.at("name").text(), dataOf(item)
		id, sort := cmp.Or(data.at("id").text(), name), lastPart(data.at("type").text())
		switch itemType := nameKey(item.at("type").text()); {
		case itemType == "ability", itemType == "trait" && strings.HasSuffix(sort, "ability"):
			d.setTraitFrom(id, data.at("value"))
			d.readSpecialties(id, data)
		case itemType == "feature" && (sort == "background" || sort == "merit"):
			d.addMerit(name, data.first("level", "value").text())
		case itemType == "advantage":
			advantages[nameKey(id)] = data
			if itemID := item.at("_id").text(); itemID != "" && slices.ContainsFunc(spentAdvantages, func(pair [2]string) bool { return pair[0] == nameKey(id) }) {
				d.set(input.Clip(itemID), "metadata", advantageItems, nameKey(id))
			}
			if !slices.Contains([]string{"willpower", "bloodpool", "conscience", "selfcontrol", "courage", "path", "rage"}, nameKey(id)) {
				d.setTraitFrom(id, data.at("permanent"))
			}
		case itemType == "power" && (sort == "discipline" || sort == "disciplinepath"):
			d.readDiscipline(name, data.at("value"))
		case itemType == "power" && d.hasBuiltInPower(name), nameKey(templateOf(actor)) == "werewolf" && comesWithForms(item):
			// The rules give these by the dots or the kind.
		case itemType == "power" && findTrait(d.system, name) != "":
			// A power named for its Discipline only carries the bonus that the rules give anyway.
		case itemType == "meleeweapon" && data.at("isnatural").flag(false) && slices.Contains(bareHanded, nameKey(name)):
		case itemType == "meleeweapon":
			d.readGear(&k.weapons, item, d.v20Melee)
		case itemType == "rangedweapon":
			d.readGear(&k.weapons, item, d.v20Ranged)
		case itemType == "armor":
			d.readGear(&k.armor, item, d.v20Armor)
		case itemType != "experience":
			d.omit(name)
		}
	}
	d.equip(k)
	d.omitEffects(actor)
	return advantages
}

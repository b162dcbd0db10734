package importer

import (
	"maps"
	"slices"
	"strings"
)

func isProgeny(character node) bool {
	return character.has("attributes") && (character.has("predatorType") || character.has("maxHealth"))
}

// readProgeny reads a save of the Progeny character creator.
func readProgeny(d *draft, character node) {
	d.setTraitsFrom(character.at("attributes"))
	d.setTraitsFrom(character.at("skills"))
	d.setTraitFrom("blood_potency", character.at("bloodPotency"))
	d.setTraitFrom("generation", character.at("generation"))
	readHumanity(d, character.at("humanity"))
	d.size("health", character.at("maxHealth"))
	d.size("willpower", character.at("willpower"))

	// A vampire has a power for each dot, and the file has no ratings beside them.
	dots := map[string]int{}
	for _, power := range character.at("disciplines").items() {
		dots[strings.Join(words(power.at("discipline").text()), " ")]++
		d.toolPower(progenyPower(power))
	}
	for _, discipline := range slices.Sorted(maps.Keys(dots)) {
		d.trait(discipline, dots[discipline])
	}
	d.rateDisciplines()
	d.sheet["kind"] = d.vampireOfClan(character.at("clan").text())

	now := character.at("ephemeral")
	if !now.exists() {
		d.warn("assumed", "the file is too old to hold wounds or Hunger, so they start unhurt, at Hunger 1")
	}
	// Progeny starts every count of play at 0, Hunger included, so Hunger 0 means sated only once another count has moved.
	if now.at("hunger").exists() && !anyRated(now) {
		d.warn("assumed", "has Hunger 0 and no sign of play, as every new Progeny character does, and starts at Hunger 1")
	} else {
		d.copy(now.at("hunger"), "resources", "hunger")
	}
	// A file that was never played with says nothing of wounds, so an update leaves the roster's alone.
	if anyRated(now) {
		d.copy(now.at("humanityStains"), "resources", "stains")
		d.copy(now.at("superficialDamage"), "health", "damage", "superficial")
		d.copy(now.at("aggravatedDamage"), "health", "damage", "aggravated")
		d.copy(now.at("superficialWillpowerDamage"), "willpower", "damage", "superficial")
		d.copy(now.at("aggravatedWillpowerDamage"), "willpower", "damage", "aggravated")
	}

	readProgenyProfile(d, character)
}

func readProgenyProfile(d *draft, character node) {
	d.setClan(character.at("clan").text())
	notes, _ := character.at("notes").value.(string)
	d.addNotes(notes)
	for _, group := range []string{"skillSpecialties", "predatorType.pickedSpecialties"} {
		for _, specialty := range character.at(group).anyItems() {
			d.addSpecialties(specialty.at("skill").text(), specialty.at("name").text())
		}
	}
	for _, group := range []string{"rituals", "ceremonies", "merits", "flaws", "predatorType.pickedMeritsAndFlaws"} {
		for _, item := range character.at(group).items() {
			if name := item.at("name").text(); group == "merits" || item.at("type").text() == "merit" {
				d.addMerit(name, item.at("level").text())
			} else {
				d.omit(name)
			}
		}
	}
}

// progenyPower reads a power, whose pool is text such as "Wits / Resolve + Auspex". Of each choice it takes the first.
func progenyPower(power node) filedPower {
	filed := filedPower{name: power.at("name").text(), discipline: power.at("discipline").text(), level: power.at("level"), rouse: power.at("rouseChecks")}
	for part := range strings.SplitSeq(power.at("dicePool").text(), "+") {
		if first, _, _ := strings.Cut(part, "/"); strings.TrimSpace(first) != "" {
			filed.pool = append(filed.pool, first)
		}
	}
	return filed
}

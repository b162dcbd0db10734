package importer_test

import (
	"strings"
	"testing"
)

type dots = map[string]int

func TestWod5eVampire(t *testing.T) {
	read(t, fixture(t, "wod5e-vampire.json"), "").is("foundry_wod5e", 1).warns(
		"assumed Sawn-off shotgun has no damage type in the file, and is taken to be a shotgun",
		"assumed Lead pipe has no damage type in the file, and is given the type impact",
		"assumed Straight razor has no damage type in the file, and is given the type edged",
		"left_out Leather coat is left out",
	).character(0).Want(
		"system", "v5", "name", "Inès Duval", "kind", "vampire",
		"traits", dots{
			"strength": 3, "dexterity": 4, "stamina": 2, "charisma": 1, "manipulation": 2, "composure": 3, "intelligence": 2, "wits": 3, "resolve": 2,
			"brawl": 3, "firearms": 2, "animal_ken": 1, "fortitude": 2, "potence": 2, "blood_sorcery": 1, "blood_potency": 2, "humanity": 6, "generation": 12,
		},
		// Stamina 2 + 3 + Resilience 2 is the file's 7, so nothing is overridden.
		"overrides", dots{}, "health.track", "X///...", "willpower.track", "//...", "resources", dots{"hunger": 3, "stains": 1},
		"powers", []string{"resilience", "prowess"},
		"weapons.0.id", "sawn_off_shotgun", "weapons.0.rating", 4, "weapons.0.type", "bullet", "weapons.0.large", true, "weapons.0.ready", true,
		"weapons.1.type", "impact", "weapons.1.rating", 2, "weapons.2.type", "edged", "weapons.2.skill", "melee",
		"armor.name", "Police vest", "armor.rating", 4,
	)
}

func TestWod5eBeforeVersion5(t *testing.T) {
	read(t, fixture(t, "wod5e-before-5.json"), "v5").is("foundry_wod5e", 1).warns(
		"size_kept health 5 in the file where the traits give 6", "cut_to_fit health has more damage than its 5 boxes", "assumed has no dexterity",
	).character(0).Want(
		"kind", "ghoul", "traits", dots{
			"strength": 4, "dexterity": 1, "stamina": 3, "charisma": 1, "manipulation": 1, "composure": 1, "intelligence": 1, "wits": 1, "resolve": 3,
			"melee": 2, "animal_ken": 3, "potence": 1,
		},
		"overrides", dots{"health": 5}, "health.track", "XX///", "willpower.track", "X...", "resources", dots{}, "powers", []string{"lethal_body"},
	)
}

func TestWod5ePoolsGroupsAndWerewolves(t *testing.T) {
	list := read(t, fixture(t, "wod5e-list.json"), "").is("foundry_wod5e", 2).warns(
		"assumed Glock has no damage type", "assumed Bites-the-Rain: has no dexterity",
		"left_out The coterie: is a group", "left_out Razor Claws",
	)
	list.character(0).Want(
		"kind", "mortal", "traits", dots{}, "pools", dots{"physical": 5, "social": 3, "mental": 4, "firearms": 7, "animal_ken": 6},
		"health.max", 6, "willpower.max", 4, "weapons.0.skill", "firearms", "weapons.0.type", "bullet", "weapons.0.rating", 3,
	)
	list.character(1).Want("kind", "werewolf", "traits.brawl", 4, "health.track", "/......", "resources", dots{})
}

func TestAnOddWeaponDoesNotKeepACharacterOut(t *testing.T) {
	for value, cause := range map[string]string{`"+2 or so"`: "weaponvalue must be a whole number", "99": "rating: must be from 0 to 20"} {
		got := read(t, edit(t, "wod5e-vampire.json", `"weaponvalue": 4`, `"weaponvalue": `+value), "")
		got.character(0).Want("weapons.0.id", "lead_pipe", "weapons.2", missing)
		got.Warnings = got.only("left_out")
		got.warns("left_out "+cause, "left_out Leather coat")
	}
}

func TestMoreWeaponsThanASheetHolds(t *testing.T) {
	hoard := strings.Repeat(`{"name": "Knife", "type": "weapon", "system": {"weaponvalue": 2}},`, 50)
	read(t, edit(t, "wod5e-before-5.json", `"items": [`, `"items": [`+hoard), "").warns("size_kept ", "assumed has no dexterity", "cut_to_fit ", "left_out Knife and 18 more").
		character(0).Want("weapons.19.id", "knife_20", "weapons.20", missing)
}

func TestProgeny(t *testing.T) {
	read(t, fixture(t, "progeny.json"), "").is("progeny", 1).warns().character(0).Want(
		"system", "v5", "kind", "vampire", "traits.composure", 4, "traits.animal_ken", 3, "traits.humanity", 6,
		"traits.fortitude", 2, "traits.celerity", 1, "traits.blood_sorcery", 1,
		"powers", []string{"resilience", "unswayable_mind", "cats_grace", "corrosive_vitae"},
		// Resilience is in the file's 8 already, and must not be added again.
		"overrides", dots{}, "health.track", "X//.....", "willpower.track", "/.....", "resources.hunger", 2,
	)
}

func TestProgenyCountsADisciplineHoweverItIsSpelt(t *testing.T) {
	read(t, edit(t, "progeny.json", `"fortitude"`, `"Fortitude "`), "").warns().character(0).Want("traits.fortitude", 2)
}

func TestAnAttributeWithNoRating(t *testing.T) {
	read(t, edit(t, "progeny.json", `"wits": 3`, `"wits": null`), "").warns("assumed has no wits in the file").
		character(0).Want("traits.wits", 1)
}

func TestOlderProgeny(t *testing.T) {
	read(t, fixture(t, "progeny-older.json"), "").is("progeny", 1).warns("assumed no name", "assumed too old", "assumed has no dexterity").character(0).Want(
		"name", "Unnamed", "traits.blood_potency", 0, "traits.potence", 1, "health.track", ".....", "resources.hunger", 1,
	)
}

func TestWod5eGivesAMissingAttributeOneDot(t *testing.T) {
	// Stamina 1 gives Health 4 and the two others Willpower 2, so the file's sizes are the derived ones.
	read(t, `{"name": "Al", "type": "mortal", "system": {"attributes": {"strength": {"value": 3}},
		"health": {"max": 4, "superficial": 0}, "willpower": {"max": 2}}}`, "",
	).warns("assumed has no dexterity, stamina").character(0).Want("traits.strength", 3, "traits.dexterity", 1, "traits.resolve", 1, "overrides", dots{})
}

func TestWod5eStorytellerCharacterKeepsItsAwarenessPool(t *testing.T) {
	read(t, edit(t, "wod5e-list.json", `"firearms": {"value": 7}`, `"awareness": {"value": 7}`), "").
		character(0).Want("pools.awareness", 7, "pools.mental", 4, "traits", dots{}, "derived.initiative", 7)
}

func TestWod5eActorWithNoType(t *testing.T) {
	for data, kind := range map[string]string{
		`"hunger": {"value": 1}, "disciplines": {"potence": {"value": 2}}`: "vampire",
		`"hunger": {"value": 3}, "disciplines": {}`:                        "vampire",
		`"hunger": {"value": 1}, "disciplines": {"potence": {"value": 0}}`: "mortal",
	} {
		got := read(t, `{"name": "Al", "system": {"health": {"superficial": 0}, `+data+`}}`, "")
		got.warns("assumed is taken to be a "+kind, "assumed starting 1").character(0).Want("kind", kind)
	}
	read(t, edit(t, "wod5e-vampire.json", `"type": "vampire",`, ""), "").character(0).Want("kind", "vampire", "resources.hunger", 3, "traits.blood_potency", 2)
	read(t, edit(t, "wod5e-list.json", `"type": "spc",`, ""), "").character(0).Want("kind", "mortal", "pools.physical", 5)
}

func TestProgenyHungerOfZero(t *testing.T) {
	const played = `"hunger": 2, "superficialDamage": 2, "aggravatedDamage": 1, "superficialWillpowerDamage": 1`
	read(t, edit(t, "progeny.json", played, `"hunger": 0, "superficialDamage": 0`), "").
		warns("assumed starts at Hunger 1").character(0).Want("resources.hunger", 1)
	read(t, edit(t, "progeny.json", played, `"hunger": 0, "experienceSpent": 5`), "").warns().character(0).Want("resources.hunger", 0)
}

func TestProgenyNamesThePredatorTypesMerits(t *testing.T) {
	read(t, edit(t, "progeny.json", `"Sandman"`, `"Sandman", "pickedMeritsAndFlaws": [{"name": "Resources"}]`), "").warns("left_out Resources")
}

func TestPowerNamesBecomeIDs(t *testing.T) {
	for name, id := range map[string]string{
		"Potence 2: Prowess": "prowess", "The Forgetful Mind": "forgetful_mind", "Unfettered Heart": "the_unfettered_heart", "Earth Shock": "earthshock",
		"Oblivion’s Sight": "oblivions_sight", "Theft of Vitae - Blood Sorcery": "theft_of_vitae", "Our Own (2)": "our_own",
	} {
		read(t, edit(t, "wod5e-vampire.json", "•• Prowess (Potence 2)", name), "").character(0).Want("powers.1", id, "supplements", []any{})
	}
}

func TestAnUnknownPowerKeepsItsCostAndPool(t *testing.T) {
	const prowess, resilience = `"•• Prowess (Potence 2)", "type": "power", "system": {`, `"name": "Resilience"`
	for _, file := range []string{
		edit(t, "wod5e-vampire.json", prowess, `"Iron Song", "type": "power", "system": {"cost": 2, "dicepool": {"a": {"path": "attributes.wits"}, "b": {"path": "skills.occult"}}, `),
		edit(t, "wod5e-vampire.json", prowess, `"Iron Song", "type": "power", "system": {"cost": "Two Rouse Checks", "rollable": true, "dice1": "wits", "dice2": "occult", `),
		edit(t, "progeny.json", resilience, `"name": "Iron Song", "rouseChecks": 2, "dicePool": "Wits / Resolve + Occult"`),
	} {
		read(t, file, "").character(0).
			Want("supplements.0.powers.0.id", "iron_song", "supplements.0.powers.0.cost.rouse", 2, "supplements.0.powers.0.roll.traits", []string{"wits", "occult"})
	}
}

func TestAPowersDisciplineIsRated(t *testing.T) {
	got := read(t, edit(t, "wod5e-vampire.json", "•• Prowess (Potence 2)", "Fatal Flaw"), "")
	got.character(0).Want("traits.auspex", 3)
	got.Warnings = got.only("too_few_dots")
	got.warns("too_few_dots needs oblivion 1 for Fatal flaw")
}

func TestThinBloodsComeInAsTheirKind(t *testing.T) {
	read(t, edit(t, "wod5e-vampire.json", `"items": [`, `"items": [{"name": "Thin-Blooded", "type": "clan"}, `), "").character(0).Want("kind", "thin_blood")
	read(t, edit(t, "progeny.json", `"humanity": 6`, `"clan": "Thin-blood", "humanity": 6`), "").character(0).Want("kind", "thin_blood")
}

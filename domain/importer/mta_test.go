package importer_test

import (
	"strings"
	"testing"
)

func TestMta(t *testing.T) {
	read(t, fixture(t, "mta.json"), "").is("foundry_mta", 1).warns().character(0).Want(
		"system", "cofd", "kind", "mortal", "traits.wits", 4, "traits.animal_ken", 1, "traits.weaponry", 1, "traits.fast_reflexes", 2,
		// 8 - 7 aggravated, 7 - 5 lethal and 5 - 2 bashing.
		"health.track", "*XX///..", "overrides", dots{}, "resources.willpower", 3,
		"weapons.0.id", "service_weapon", "weapons.0.ready", true, "weapons.0.type", "firearm", "weapons.0.rating", 2, "weapons.0.initiative", -2,
		"weapons.0.piercing", 1, "weapons.0.min_strength", 3, "weapons.0.range", 30, "weapons.0.capacity", 8, "weapons.0.ammo", 5,
		"weapons.1.id", "baton", "weapons.1.blunt", true, "weapons.1.ready", false,
		"armor.general", 1, "armor.ballistic", 3, "armor.defense", -1, "armor.covers", []string{"torso"},
	)
}

func TestMtaForTheFirstEdition(t *testing.T) {
	read(t, fixture(t, "mta.json"), "NWoD").warns("assumed second-edition", "assumed Baton has no damage type").character(0).Want(
		"system", "nwod", "health.track", "*XX///..", "weapons.0.rating", 2, "weapons.0.initiative", missing,
	)
}

func TestOlderMta(t *testing.T) {
	read(t, fixture(t, "mta-older.json"), "").is("foundry_mta", 1).warns(
		"resource_empty willpower",
		"assumed has no intelligence", "size_kept willpower 4 in the file where the traits give 2",
	).character(0).Want(
		"kind", "vampire", "traits.resilience", 2, "health.track", "X........", "resources.willpower", 0,
		"armor.defense", -2, "armor.speed", -2,
	)
}

func TestMtaCountsThatDoNotAddUp(t *testing.T) {
	read(t, edit(t, "mta.json", `"lethal": 5`, `"lethal": 8`), "").warns("assumed health.lethal is 8").character(0).Want("health.track", "*/////..")
}

func TestMtaSpirit(t *testing.T) {
	read(t, `{"name": "Hunger", "type": "ephemeral", "system": {"ephemeralType": "Ghost",
		"eph_physical": {"power": {"value": 5}}, "eph_social": {"finesse": {"value": 3}}, "eph_mental": {"resistance": {"value": 4}}}}`, "",
	).warns().character(0).Want("kind", "ghost", "traits", dots{"power": 5, "finesse": 3, "resistance": 4, "rank": 1}, "health.max", 9,
		// At Rank 1 Defense is the higher of Power and Finesse. Willpower is Finesse + Resistance.
		"overrides", dots{}, "derived.defense", 5, "resources.willpower", 7)
}

func TestMtaBriefNightmare(t *testing.T) {
	read(t, `{"name": "Rats", "type": "brief_nightmare", "system": {"all_other_dicepools": 3, "best_dice_pool": {"value": 7},
		"health": {"max": 9, "aggravated": 9, "lethal": 8, "value": 8}, "willpower": {"value": 3, "max": 3}}}`, "",
	).is("foundry_mta", 1).warns("assumed general pool of 3").character(0).Want(
		"kind", "supernatural", "pools", dots{"physical": 3, "social": 3, "mental": 3}, "health.track", "X........",
		"overrides", dots{"health": 9, "willpower": 3, "defense": 3, "speed": 12, "initiative_modifier": 7},
	)
}

func TestMtaKindOfAnActorWithNoCharacterType(t *testing.T) {
	read(t, edit(t, "mta-older.json", `"characterType": "Vampire",`, ""), "").character(0).Want("kind", "vampire")
	read(t, edit(t, "mta.json", `"characterType": "Mortal"`, `"simpleAntagonistType": "Werewolf"`), "").character(0).Want("kind", "werewolf")
}

// mtaAs is the mortal of the fixture with other fields in place of their type, and other items in place of a Merit.
func mtaAs(t *testing.T, fields, items string) string {
	t.Helper()
	return strings.Replace(edit(t, "mta.json", `"characterType": "Mortal"`, fields), `{"name": "Contacts", "type": "merit", "system": {"rating": 3}}`, items, 1)
}

func TestMtaVampireAndGhoul(t *testing.T) {
	const blood = `"vampire_traits": {"bloodPotency": {"value": 3}, "humanity": {"value": 4}}, "vitae": {"value": 2, "max": 12},
		"essence": {"value": 5}, "disciplines_common": {"vigor": {"value": 2}, "obfuscate": {"value": 3}}`
	const items = `{"name": "Cloak of Night", "type": "discipline_power"}, {"name": "Silver sword", "type": "melee", "system": {"damage": 2}},
		{"name": "Defensive Combat (Brawl)", "type": "merit", "system": {"rating": 1}}, {"name": "Fighting Finesse (Knife)", "type": "merit", "system": {"rating": 2}},
		{"name": "Style: Martial Arts", "type": "merit", "system": {"rating": 4}}`
	read(t, mtaAs(t, `"characterType": "Vampire", `+blood, items), "").warns("assumed Silver sword has no damage type").character(0).Want(
		"kind", "vampire", "traits.blood_potency", 3, "traits.humanity", 4, "resources", dots{"willpower": 3, "vitae": 2}, "resource_max.vitae", 12,
		"traits.vigor", 2, "traits.defensive_combat_brawl", 1, "traits.fighting_finesse", 2, "traits.martial_arts", 4, "weapons.2.silver", true,
	)
	read(t, mtaAs(t, `"characterType": "Ghoul", `+blood, items), "").warns("assumed Silver sword has no damage type").character(0).Want("kind", "ghoul", "resources.vitae", 2, "resource_max.vitae", 3)
}

func TestMtaWerewolf(t *testing.T) {
	file := mtaAs(t, `"characterType": "Werewolf", "werewolf_traits": {"primalUrge": {"value": 2}}, "essence": {"value": 6}, "vitae": {"value": 9}`,
		`{"name": "Hishu", "type": "form"}, {"name": "Gauru", "type": "form"}, {"name": "Dalu", "type": "form", "system": {"effectsActive": true}}`)
	read(t, strings.Replace(file, `"max": 8, "aggravated": 7`, `"max": 10, "aggravated": 9`, 1), "").warns("assumed is in dalu").character(0).Want(
		"kind", "werewolf", "resources.essence", 6, "resource_max.essence", 11, "conditions.0.name", "dalu", "health.max", 10, "overrides", dots{},
	)
	read(t, strings.Replace(file, `"max": 8, "aggravated": 7`, `"max": 11, "aggravated": 10`, 1), "").character(0).Want("health.max", 11, "overrides.health", 9)
}

func TestMtaCreatureOfAnotherGame(t *testing.T) {
	read(t, edit(t, "mta.json", `"Mortal"`, `"Changeling"`), "").warns("other_game is a changeling").character(0).Want("kind", "supernatural")
}

func TestOlderMtaKeepsRankAtTheTop(t *testing.T) {
	read(t, `{"name": "Hunger", "type": "ephemeral", "system": {"rank": 3, "eph_physical": {"power": {"value": 5}}, "eph_social": {"finesse": {"value": 3}}}}`, "").
		character(0).Want("traits.rank", 3, "derived.defense", 3)
}

func TestMtaSimpleAntagonistsTypeIsFreeText(t *testing.T) {
	read(t, edit(t, "mta.json", `"characterType": "Mortal"`, `"antagonistType": "Vampire", "potency": 3`), "").character(0).Want("kind", "vampire", "traits.blood_potency", 3)
	read(t, edit(t, "mta.json", `"characterType": "Mortal"`, `"antagonistType": "Beat cop"`), "").character(0).Want("kind", "mortal")
}

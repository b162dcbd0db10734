package importer_test

import "testing"

func TestMta(t *testing.T) {
	read(t, fixture(t, "mta.json"), "").is("foundry_mta", 1).warns("left_out Contacts").character(0).Want(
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
	read(t, fixture(t, "mta.json"), "NWoD").warns("assumed second-edition", "assumed Baton has no damage type", "left_out Contacts").character(0).Want(
		"system", "nwod", "health.track", "*XX///..", "weapons.0.rating", 2, "weapons.0.initiative", missing,
	)
}

func TestOlderMta(t *testing.T) {
	read(t, fixture(t, "mta-older.json"), "").is("foundry_mta", 1).warns(
		"other_game is a vampire", "house_traits resilience", "size_kept health 9 in the file where the traits give 7", "resource_empty willpower",
		"assumed has no intelligence", "size_kept willpower 4 in the file where the traits give 2",
	).character(0).Want(
		"kind", "supernatural", "custom_traits", dots{"resilience": 2}, "health.track", "X........", "resources.willpower", 0,
		"armor.defense", -2, "armor.speed", -2,
	)
}

func TestMtaCountsThatDoNotAddUp(t *testing.T) {
	read(t, edit(t, "mta.json", `"lethal": 5`, `"lethal": 8`), "").warns("assumed health.lethal is 8", "left_out Contacts").character(0).Want("health.track", "*/////..")
}

func TestMtaSpirit(t *testing.T) {
	read(t, `{"name": "Hunger", "type": "ephemeral", "system": {"ephemeralType": "Ghost",
		"eph_physical": {"power": {"value": 5}}, "eph_social": {"finesse": {"value": 3}}, "eph_mental": {"resistance": {"value": 4}}}}`, "",
	).warns("other_game is a ghost").character(0).Want("kind", "supernatural", "traits.strength", 5, "traits.wits", 3, "health.max", 9,
		// At Rank 1 Defense is the higher of Power and Finesse. Willpower is Finesse + Resistance.
		"overrides", dots{"defense": 5, "willpower": 7})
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
	read(t, edit(t, "mta-older.json", `"characterType": "Vampire",`, ""), "").character(0).Want("kind", "supernatural")
	read(t, edit(t, "mta.json", `"characterType": "Mortal"`, `"simpleAntagonistType": "Werewolf"`), "").character(0).Want("kind", "supernatural")
}

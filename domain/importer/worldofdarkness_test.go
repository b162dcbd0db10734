package importer_test

import "testing"

func TestWorldOfDarknessWithFlatAbilities(t *testing.T) {
	read(t, fixture(t, "worldofdarkness-flat.json"), "").is("foundry_worldofdarkness", 1).warns(
		"assumed Cane sword has the usual difficulty, not 7", "left_out Riot gear is not equipped", "left_out Soak bonus", "house_traits dodge",
	).character(0).Want(
		"system", "v20", "kind", "vampire",
		"traits", dots{
			"strength": 3, "dexterity": 4, "stamina": 3, "wits": 3, "brawl": 2, "melee": 4, "animal_ken": 1, "crafts": 2,
			"charisma": 2, "manipulation": 2, "appearance": 2, "perception": 2, "intelligence": 2,
			"fortitude": 2, "celerity": 1, "willpower": 6, "generation": 9, "humanity": 5, "instinct": 3, "courage": 4,
		},
		"custom_traits", dots{"dodge": 3}, "overrides", dots{}, "health.track", "X//....", "resources", dots{"willpower": 4, "blood": 13},
		"weapons.0.id", "machine_pistol", "weapons.0.ready", true, "weapons.0.damage", 4, "weapons.0.range", 25, "weapons.0.rate", 3,
		"weapons.0.rounds", 21, "weapons.0.ammo", 9, "weapons.0.automatic", true, "weapons.0.skill", "firearms",
		"weapons.1.id", "cane_sword", "weapons.1.ready", false, "weapons.1.damage", 2, "weapons.1.accuracy", 1, "weapons.1.damage_type", "lethal",
		"weapons.2", missing, "armor.soak", 2, "armor.penalty", 1,
	)
}

func TestWorldOfDarknessWithNestedAbilities(t *testing.T) {
	read(t, fixture(t, "worldofdarkness-nested.json"), "").is("foundry_worldofdarkness", 1).warns(
		"assumed Old revolver has no rounds in the file",
	).character(0).Want(
		"kind", "ghoul", "traits", dots{
			"strength": 4, "dexterity": 2, "stamina": 2, "wits": 2, "charisma": 2, "manipulation": 2, "appearance": 2, "perception": 2, "intelligence": 2,
			"brawl": 3, "firearms": 1, "technology": 2, "medicine": 2, "potence": 1, "willpower": 4,
		},
		"health.track", "XXX....", "resources", dots{"willpower": 2, "blood": 3}, "weapons.0.ammo", 6, "weapons.0.ready", true,
	)
}

func TestWorldOfDarknessWithAbilitiesAsItems(t *testing.T) {
	read(t, fixture(t, "worldofdarkness-pc.json"), "").is("foundry_worldofdarkness", 1).warns().character(0).Want(
		"kind", "vampire", "traits", dots{
			"strength": 2, "dexterity": 5, "stamina": 2, "wits": 2, "charisma": 2, "manipulation": 2, "appearance": 2, "perception": 2, "intelligence": 2,
			"brawl": 3, "stealth": 4, "celerity": 3, "willpower": 7, "generation": 8,
		},
		"health.track", "**.....", "resources", dots{"willpower": 5, "blood": 15},
	)
}

func TestWorldOfDarknessOddities(t *testing.T) {
	const pc = "worldofdarkness-pc.json"
	read(t, edit(t, pc, `"vampire"`, `"werewolf"`), "").warns("other_game is a werewolf").character(0).Want("kind", "mortal", "traits.brawl", 3, "traits.generation", missing)
	read(t, edit(t, pc, `"value": 8`, `"value": 13`), "").warns("cut_to_fit blood is lowered from 15 to 10").character(0).Want("resources.blood", 10)
	read(t, edit(t, pc, `"bruised": {"value": 1}`, `"bruised": {"value": 1, "total": 2}`), "").warns("size_kept health 8").character(0).Want("health.max", 8)
}

func TestWorldOfDarknessActorWithDisciplinesAndNoType(t *testing.T) {
	read(t, `{"name": "Al", "system": {"health": {"bruised": {"value": 1}}},
		"items": [{"name": "Potence", "type": "Power", "system": {"type": "wod.types.discipline", "value": 2}}]}`, "",
	).character(0).Want("kind", "vampire", "traits.strength", 1)
}

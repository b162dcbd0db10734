package importer_test

import (
	"strings"
	"testing"

	"affray/domain/combat/combattest"
	v20 "affray/domain/systems/v20"
)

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
	read(t, edit(t, pc, `"vampire"`, `"mage"`), "").warns("other_game is a mage").character(0).Want("kind", "mortal", "traits.brawl", 3, "traits.generation", missing)
	read(t, edit(t, pc, `"value": 8`, `"value": 13`), "").warns("cut_to_fit blood is lowered from 15 to 10").character(0).Want("resources.blood", 10)
	read(t, edit(t, pc, `"bruised": {"value": 1}`, `"bruised": {"value": 1, "total": 2}`), "").warns("size_kept health 8").character(0).
		Want("health.max", 8, "overrides.health_levels", []int{0, 0, -1, -1, -2, -2, -5}) // ALL-38
}

func TestWorldOfDarknessActorWithDisciplinesAndNoType(t *testing.T) {
	read(t, `{"name": "Al", "system": {"health": {"bruised": {"value": 1}}},
		"items": [{"name": "Potence", "type": "Power", "system": {"type": "wod.types.discipline", "value": 2}}]}`, "",
	).character(0).Want("kind", "vampire", "traits.strength", 1)
}

func TestWorldOfDarknessPaths(t *testing.T) {
	const celerity = `{"name": "Celerity", "type": "Power", "system": {"type": "wod.types.discipline", "value": 3}}`
	read(t, edit(t, "worldofdarkness-pc.json", celerity, `
		{"name": "Thaumaturgy: The Lure of Flames", "type": "Power", "system": {"type": "wod.types.discipline", "value": 3}},
		{"name": "Neptune’s Might", "type": "Power", "system": {"type": "wod.types.disciplinepath", "value": 1}},
		{"name": "The Green Path", "type": "Power", "system": {"type": "wod.types.disciplinepath", "value": 2}},
		{"name": "Palm of Flame", "type": "Power", "system": {"type": "wod.types.disciplinepathpower", "level": 2}},
		{"name": "Eyes of the Sea", "type": "Power", "system": {"type": "wod.types.disciplinepathpower", "level": 1}}`), "",
	).warns("house_traits the_green_path", "left_out left out: Eyes of the Sea.").character(0).Want(
		"traits.thaumaturgy", 3, "traits.lure_of_flames", 3, "traits.neptunes_might", 1, "traits.path_of_blood", missing)
}

// V20-43 V20-44
func TestWorldOfDarknessWerewolfSoaksBitesAndClaws(t *testing.T) {
	wolf := read(t, fixture(t, "worldofdarkness-werewolf.json"), "").warns("left_out left out: Razor Claws.").character(0).Want(
		"kind", "werewolf", "traits.rage", 6, "traits.strength", 3, "resources", dots{"willpower": 4, "rage": 4},
		"conditions.0.name", "crinos", "weapons.0.id", "klaive", "weapons.0.silver", true, "weapons.1", missing, "derived.soak_aggravated", 6)
	f := combattest.New(t, v20.System, `{"options": {"declarations": false}, "combatants": [
		{"name": "W", "kind": %s, "traits": %s, "conditions": %s}, {"name": "B", "traits": {"protean": 2}}]}`,
		wolf.At("kind"), wolf.At("traits"), wolf.At("conditions"))
	f.Do(`{"type": "start", "order": ["w", "b"]}`)
	f.Do(`{"type": "attack", "target": "b", "maneuver": "bite", "dice": {"attack": 1, "damage": 1}, "end_turn": true}`).WantRoll("w.damage", "pool", 8)
	f.Do(`{"type": "attack", "target": "w", "maneuver": "claw", "dice": {"attack": 1, "damage": 1}, "end_turn": true}`).WantRoll("w.soak", "pool", 6)
	f.Do(`{"type": "attack", "target": "b", "maneuver": "claw", "dice": {"attack": 1, "damage": 1}}`).WantRoll("w.damage", "pool", 9)
}

func TestWorldOfDarknessWerewolfWithFormsAsItems(t *testing.T) {
	pc := strings.NewReplacer(`"vampire"`, `"werewolf"`, `{"name": "Celerity", "type": "Power", "system": {"type": "wod.types.discipline", "value": 3}}`, `
		{"name": "Zorn", "type": "Advantage", "system": {"id": "rage", "permanent": 3, "temporary": 2}},
		{"name": "Crinos", "type": "Trait", "system": {"type": "wod.types.shapeform", "isactive": false}},
		{"name": "Hispo", "type": "Trait", "system": {"type": "wod.types.shapeform", "isactive": true}}`).Replace(fixture(t, "worldofdarkness-pc.json"))
	read(t, pc, "").warns().character(0).Want("kind", "werewolf", "traits.rage", 3, "resources", dots{"willpower": 5, "rage": 2}, "conditions.0.name", "hispo")
	read(t, edit(t, "worldofdarkness-pc.json", `"vampire"`, `"werewolf"`), "").warns("assumed has no Rage").character(0).Want("resources.rage", 5, "conditions", []any{})
}

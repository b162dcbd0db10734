package nwod

import (
	"testing"

	"affray/domain/combat/combattest"
)

const cast = `"combatants": [
	{"name": "Mara", "side": "coterie", "player": true, "kind": "supernatural", "healing_minutes": {"bashing": 1},
	 "traits": {"strength": 4, "dexterity": 3, "brawl": 4, "firearms": 3, "weaponry": 3, "medicine": 3, "dominate": 2, "quick_draw": 1},
	 "weapons": [{"id": "small_smg", "jammed": true}, "knife", "crossbow"], "armor": "flak_jacket"},
	{"name": "Thug", "side": "gang", "count": 2, "pools": {"physical": 7}, "conditions": ["burning", {"name": "mesmerize", "by": "mara"}], "armor": "kevlar_vest",
	 "weapons": [{"base": "mace", "stun": true, "knockdown": true}, "shotgun"]},
	{"name": "Clerk", "side": "coterie", "health": {"damage": {"lethal": 7}}, "conditions": ["restrained", "prone"]}]`

const night = `{"options": {"automatic_frenzy": true}, "combatants": [
	{"name": "Elder", "side": "court", "player": true, "kind": "vampire", "health": {"damage": {"lethal": 2}}, "weapons": ["silver_knife", {"id": "torch", "ready": true}],
	 "traits": {"strength": 4, "brawl": 4, "weaponry": 3, "blood_potency": 6, "two_weapons": 4, "disarm": 2,
	  "celerity": 2, "resilience": 2, "vigor": 1, "majesty": 5, "nightmare": 5, "obfuscate": 3, "protean": 5}},
	{"name": "Childe", "side": "court", "kind": "vampire", "conditions": ["staked"]},
	{"name": "Wolf", "side": "pack", "kind": "werewolf", "health": {"damage": {"lethal": 3}}, "weapons": ["molotov", "stake"],
	 "traits": {"dexterity": 3, "brawl": 3, "survival": 3, "primal_urge": 4, "boxing": 5, "kung_fu": 5}},
	{"name": "Shade", "side": "pack", "kind": "ghost", "traits": {"power": 4}}]}`

func TestConformance(t *testing.T) {
	combattest.Conform(t, System, `{`+cast+`}`, `{"preset": "book", `+cast+`}`, night)
}

package cofd

import (
	"testing"

	"affray/domain/combat/combattest"
)

const cast = `"combatants": [
	{"name": "Mara", "side": "cell", "player": true, "intent": {"text": "Get the ledger", "harm": "bashing"},
	 "traits": {"strength": 5, "dexterity": 3, "brawl": 5, "firearms": 3, "weaponry": 3, "medicine": 3, "dominate": 2, "resolve": 5},
	 "weapons": ["large_smg", "machete"], "armor": "flak_jacket"},
	{"name": "Thug", "side": "gang", "count": 2, "pools": {"physical": 8}, "conditions": ["burning", {"name": "mesmerize", "by": "mara"}], "armor": "kevlar_vest",
	 "weapons": [{"id": "shotgun", "jammed": true}, "sap"]},
	{"name": "Clerk", "side": "cell", "health": {"damage": {"lethal": 7}}, "conditions": ["restrained", "prone", "poisoned"]}`

const night = `{"preset": "book", "options": {"automatic_frenzy": true}, "combatants": [
	{"name": "Elder", "side": "court", "player": true, "kind": "vampire", "health": {"damage": {"lethal": 2}}, "weapons": ["silver_knife", "spear"],
	 "traits": {"strength": 4, "brawl": 4, "weaponry": 3, "blood_potency": 2, "light_weapons": 5, "heavy_weapons": 5, "armed_defense": 3,
	  "celerity": 2, "resilience": 2, "vigor": 1, "majesty": 5, "nightmare": 5, "obfuscate": 3, "protean": 5}},
	{"name": "Childe", "side": "court", "kind": "vampire", "conditions": ["staked"]},
	{"name": "Wolf", "side": "pack", "kind": "werewolf", "health": {"damage": {"lethal": 5}}, "weapons": ["molotov", "stake"],
	 "traits": {"dexterity": 3, "brawl": 5, "primal_urge": 4, "martial_arts": 5, "street_fighting": 5, "grappling": 3, "choke_hold": 2, "cheap_shot": 2}},
	{"name": "Shade", "side": "pack", "kind": "ghost", "traits": {"power": 4}, "conditions": ["knocking_the_wind_out"]}]}`

func TestConformance(t *testing.T) {
	combattest.Conform(t, System, `{`+cast+`]}`,
		`{"preset": "book", `+cast+`, {"name": "Thing", "kind": "monster", "pools": {"brawl": 9}}]}`, night)
}

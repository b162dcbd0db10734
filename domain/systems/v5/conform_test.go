package v5

import (
	"testing"

	"affray/domain/combat/combattest"
)

const (
	alley = `{"combatants": [
		{"name": "Mara", "side": "coterie", "traits": {"strength": 4, "brawl": 4, "firearms": 2, "potence": 2, "fortitude": 5, "celerity": 3},
		 "powers": ["prowess", "lethal_body", "toughness", "defy_bane", "flesh_of_marble", "fleetness", "weaving", "rapid_reflexes", "resilience", "awe"],
		 "weapons": ["pistol", "stake"], "conditions": ["head_trauma"], "health": {"damage": {"superficial": 5}}},
		{"name": "Thug", "side": "gang", "count": 2, "pools": {"physical": 4, "social": 3, "mental": 2}, "weapons": ["shotgun", "knife"], "armor": "kevlar_vest", "conditions": ["head_trauma"]}]}`
	haven = `{"options": {"dodge_tie": "miss", "track_ammunition": false}, "combatants": [
		{"name": "Ilse", "traits": {"strength": 5, "brawl": 5, "stamina": 5, "protean": 2, "blood_potency": 5}, "powers": ["feral_weapons"], "resources": {"hunger": 3}},
		{"name": "Otto", "kind": "ghoul", "traits": {"stamina": 5, "melee": 3}, "weapons": ["fire_axe"], "armor": "tactical_armor",
		 "conditions": [{"name": "grappled", "by": "ilse"}], "control": {"defaults": {"defense": "fight", "reroll": "failures"}}},
		{"name": "Rook", "side": "otto", "weapons": ["crossbow"], "conditions": [{"name": "latched", "by": "ilse"}], "control": {"defaults": {"defense": "fight"}}}]}`
)

func TestConformance(t *testing.T) { combattest.Conform(t, System, alley, haven) }

package v5

import (
	"fmt"
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/power"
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
	moor = `{"preset": "book", "options": {"automatic_frenzy": true}, "combatants": [
		{"name": "Wolf", "kind": "werewolf", "traits": {"stamina": 4}, "weapons": ["molotov", "torch"], "conditions": ["prone", {"name": "burning", "value": 1}]},
		{"name": "Dusk", "kind": "thin_blood", "traits": {"thin_blood_alchemy": 3, "stamina": 5}, "powers": ["far_reach", "haze", "envelop", "tank"],
		 "weapons": ["silver_knife", "flamethrower"], "conditions": ["terror_frenzy", "darkness", "sunlit"], "control": {"defaults": {"defense": "parry"}}}]}`
)

// elders is a cast of two who share between them every power that has an effect, and a mortal.
func elders() string {
	var powers [2][]string
	for _, p := range power.Of(System).All {
		if p.HasEffect() {
			fewer := min(len(powers[0])-len(powers[1]), 1)
			powers[fewer] = append(powers[fewer], p.ID)
		}
	}
	return fmt.Sprintf(`{"combatants": [
		{"name": "Elder", "traits": {%[1]s, "generation": 6}, "powers": %[2]s, "weapons": ["knife"], "resources": {"hunger": 0}, "control": {"defaults": {"negate": "spend"}}},
		{"name": "Rival", "traits": {%[1]s, "generation": 8}, "powers": %[3]s, "weapons": ["pistol"], "resources": {"hunger": 0}},
		{"name": "Pawn", "kind": "mortal", "weapons": ["stake"]}]}`, masterOfAll, input.Encode(powers[0]), input.Encode(powers[1]))
}

func TestConformance(t *testing.T) { combattest.Conform(t, System, alley, haven, moor, elders()) }

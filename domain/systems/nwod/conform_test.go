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

func TestConformance(t *testing.T) {
	combattest.Conform(t, System, `{`+cast+`}`, `{"preset": "book", `+cast+`}`)
}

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

func TestConformance(t *testing.T) {
	combattest.Conform(t, System, `{`+cast+`]}`,
		`{"preset": "book", `+cast+`, {"name": "Thing", "kind": "monster", "pools": {"brawl": 9}}]}`)
}

package v20_test

import (
	"testing"

	"affray/domain/combat/combattest"
	v20 "affray/domain/systems/v20"
)

// cast makes an encounter of a and b. Each argument is the inside of a JSON object, or "".
func cast(t *testing.T, options, a, b string) *combattest.Fight {
	t.Helper()
	return combattest.New(t, v20.System, `{"options": {%s}, "combatants": [{%s}, {%s}]}`, options, named("A", a), named("B", b))
}

func named(name, sheet string) string {
	if sheet != "" {
		sheet = ", " + sheet
	}
	return `"name": "` + name + `"` + sheet
}

const undeclared = `"declarations": false`

// duel starts a and b with no declare phase, on a's turn.
func duel(t *testing.T, a, b string) *combattest.Fight {
	t.Helper()
	return duelWith(t, undeclared, a, b)
}

func duelWith(t *testing.T, options, a, b string) *combattest.Fight {
	t.Helper()
	f := cast(t, options, a, b)
	f.Do(`{"type": "start", "order": ["a", "b"]}`)
	return f
}

// declared has b and then a declare, which leaves a to act.
func declared(f *combattest.Fight, a, b string) *combattest.Fight {
	f.Do(`{"type": "declare", "actor": "b", %s}`, b)
	f.Do(`{"type": "declare", "actor": "a", %s}`, a)
	return f
}

const (
	anAttack  = `"actions": ["attack"]`
	nextRound = `{"type": "next_round"}`
	endTurn   = `{"type": "end_turn"}`
	// miss is the dice of an attack whose pool and difficulty are all that matter.
	miss = `"dice": {"attack": 0}`
)

// attack is a's attack on b.
func attack(fields string) string {
	return `{"type": "attack", "actor": "a", "target": "b", ` + fields + `}`
}

// counter is b's attack on a.
func counter(fields string) string {
	return `{"type": "attack", "actor": "b", "target": "a", ` + fields + `}`
}

func TestConformance(t *testing.T) {
	combattest.Conform(t, v20.System,
		`{"combatants": [
			{"name": "Mara", "side": "coterie", "weapons": ["sword", "heavy_pistol"], "armor": "kevlar_vest",
			 "traits": {"strength": 3, "dexterity": 4, "melee": 4, "brawl": 3, "athletics": 4, "firearms": 2, "celerity": 2, "potence": 1, "generation": 8, "vicissitude": 4, "dominate": 1}},
			{"name": "Thug", "side": "gang", "count": 2, "group_initiative": true, "pools": {"physical": 5},
			 "weapons": [{"base": "small_smg", "ammo": 12}, "knife"]}]}`,
		`{"preset": "book", "options": {"declarations": false, "initiative": "static"}, "combatants": [
			{"name": "Ana", "side": "x", "traits": {"brawl": 3, "firearms": 2, "stealth": 3, "celerity": 1, "obfuscate": 2},
			 "weapons": [{"base": "rifle", "jammed": true, "ammo": 1}], "conditions": [{"name": "prone"}]},
			{"name": "Bo", "side": "y", "conditions": [{"name": "held", "by": "ana"}], "traits": {"brawl": 2, "protean": 2}},
			{"name": "Cy", "side": "y", "conditions": [{"name": "staked"}]},
			{"name": "Di", "side": "x", "kind": "ghoul", "traits": {"strength": 4, "brawl": 2}, "health": {"damage": {"lethal": 2}}},
			{"name": "Ed", "side": "y", "conditions": [{"name": "clinched", "by": "di"}], "weapons": ["crossbow"]}]}`,
		`{"preset": "book", "options": {"initiative": "once"}, "combatants": [
			{"name": "Ana", "side": "x", "traits": {"dexterity": 5, "brawl": 4, "athletics": 4, "protean": 2, "fortitude": 2}},
			{"name": "Bo", "side": "y", "kind": "mortal", "count": 2, "traits": {"firearms": 3}, "weapons": ["shotgun", "stake"]}]}`,
		`{"options": {"declarations": false, "automatic_frenzy": true}, "combatants": [
			{"name": "Ana", "side": "x", "weapons": ["silver_knife"], "conditions": ["frenzy"],
			 "traits": {"manipulation": 4, "occult": 3, "brawl": 2, "melee": 2, "obtenebration": 4, "quietus": 5, "generation": 8}},
			{"name": "Bo", "side": "y", "kind": "werewolf", "traits": {"brawl": 2}, "weapons": ["torch"], "conditions": ["burning"]},
			{"name": "Cy", "side": "y", "weapons": ["molotov"], "traits": {"lure_of_flames": 2, "path_of_mars": 3, "presence": 5, "serpentis": 2}}]}`,
	)
}

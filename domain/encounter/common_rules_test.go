package encounter_test

import (
	"strings"
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/systems/nwod"
)

// The rules that hold in every system are played here in nWoD, the plainest.

// brawl is a started fight of a against b and c, who are on one side. Each argument adds fields to a sheet.
func brawl(t *testing.T, sheets ...string) *combattest.Fight {
	t.Helper()
	sheets = append(sheets, "", "", "")
	f := combattest.New(t, nwod.System, `{"combatants": [{"name": "A" %s}, {"name": "B", "side": "gang" %s}, {"name": "C", "side": "gang" %s}]}`,
		more(sheets[0]), more(sheets[1]), more(sheets[2]))
	f.Do(`{"type": "start", "order": ["a", "b", "c"]}`)
	return f
}

func more(fields string) string { return strings.TrimSuffix(", "+fields, ", ") }

const boxer = `"traits": {"strength": 3, "brawl": 3}`

// ALL-1
func TestTheCallerStatesDistanceAndTheBudgetIsChecked(t *testing.T) {
	f := brawl(t)
	// Speed is 2 + 2 + 5, and a run is twice that.
	if _, err := f.Try(`{"type": "move", "distance": 19}`); err == nil {
		t.Error("a move of more than twice Speed went through")
	}
	f.Do(`{"type": "move", "distance": 9}`)
	f.Want("a.actions_left", 1)
}

// ALL-2
func TestPoolsAndDamageAreExplained(t *testing.T) {
	event := brawl(t, boxer).Do(`{"type": "attack", "target": "b", "dice": {"attack": 2}}`)
	event.WantRoll("a.attack", "pool", 4, "terms", []map[string]any{{"label": "strength", "dice": 3}, {"label": "brawl", "dice": 3}, {"label": "defense", "dice": -2}})
	event.Want("damage.0.steps", []map[string]any{{"label": "successes", "amount": 2}})
}

// ALL-3
func TestModifiersGoToTheMainRollOrTheOneNamed(t *testing.T) {
	f := brawl(t, boxer, `"health": {"damage": {"bashing": 6}}`)
	event := f.Do(`{"type": "attack", "target": "b", "dice": {"attack": 1},
		"modifiers": [{"dice": 2, "reason": "high ground"}, {"dice": 3, "roll": "B.Consciousness"}]}`)
	event.WantRoll("a.attack", "pool", 6).WantRoll("b.consciousness", "pool", 5)
	if dice := event.Roll("a.attack").Term("high ground"); dice != 2 {
		t.Errorf("the modifier's term is %d", dice)
	}
	f.Refused("invalid", `{"type": "test", "traits": ["wits"], "modifiers": [{"dice": 1, "roll": "soak"}]}`).Says("detail", `"soak" is not a known roll`)
	f.Refused("invalid", `{"type": "test", "traits": ["wits"], "modifiers": [{"difficulty": 1}]}`).Says("detail", "/modifiers/0/difficulty")
}

// ALL-4
func TestDefaultsOverridesAndPools(t *testing.T) {
	f := brawl(t, `"pools": {"physical": 7, "weaponry": 5}, "weapons": [{"base": "knife", "ready": false}], "health": {"damage": {"bashing": 6}}`,
		`"overrides": {"health": 9, "defense": 0}`)
	f.Want("c.health.max", 7, "c.resources.willpower", 4, "b.health.max", 9, "b.derived.defense", 0, "a.derived.defense", 2)
	// Six boxes of seven are -2; there is no unskilled penalty.
	f.Do(`{"type": "attack", "target": "b", "dice": {"attack": 0}}`).WantRoll("a.attack", "pool", 5)
	f.Do(`{"type": "test", "reflexive": true, "traits": ["strength", "weaponry"]}`).WantRoll("a.test", "pool", 3)
	f.Do(`{"type": "apply_damage", "target": "a", "amount": 1}`).WantRoll("a.consciousness", "pool", 2)
}

// ALL-5
func TestWeaponsMustBeReadyAndLoaded(t *testing.T) {
	f := brawl(t, `"weapons": [{"id": "light_pistol", "ammo": 1}, "knife", "light_revolver"]`)
	f.Want("a.weapons.0.ready", true, "a.weapons.1.ready", false, "a.weapons.2.ammo", 6)
	f.Refused("weapon_not_ready", `{"type": "attack", "target": "b", "weapon": "knife"}`)
	f.Do(`{"type": "attack", "target": "b", "dice": {"attack": 1}}`).Want("damage.0.weapon", "light_pistol")
	f.Refused("out_of_ammo", `{"type": "attack", "target": "b", "force": true}`)
	f.Do(`{"type": "attack", "target": "b", "weapon": "unarmed", "force": true, "dice": {"attack": 1}}`).Want("damage.0.damage_type", "bashing")
	f.Do(`{"type": "draw", "weapon": "knife", "force": true}`)
	f.Want("a.weapons.0.ready", false, "a.weapons.1.ready", true)
	f.Do(`{"type": "draw", "weapon": "light_revolver", "keep": true, "force": true}`)
	f.Do(`{"type": "drop", "weapon": "knife"}`).Want("warnings", []any{})
	f.Want("a.weapons.1.ready", false, "a.weapons.2.ready", true)
}

// ALL-6
func TestGearIsACatalogueIDOrItsOwnNumbers(t *testing.T) {
	f := brawl(t, `"traits": {"weaponry": 1}, "weapons": [{"base": "Sword", "name": "Edge", "rating": 6}, "sword", {"name": "Chair leg", "rating": 1}]`, `"armor": "Kevlar Vest"`)
	f.Want("a.weapons.0.id", "sword", "a.weapons.1.id", "sword_2", "a.weapons.1.rating", 3, "a.weapons.2.id", "chair_leg", "b.armor.id", "kevlar_vest")
	f.Do(`{"type": "attack", "target": "b", "dice": {"attack": 1}}`).WantRoll("a.attack", "pool", 2+1+6-2-1).Want("damage.0.damage_type", "lethal")
	combattest.NotMade(t, nwod.System, `{"combatants": [{"name": "A", "weapons": [{"id": "sord"}]}]}`).Says("detail", `did you mean "sword"?`)
}

// ALL-7
func TestThoseWhoCannotActAreSkippedAndTheLastSideWins(t *testing.T) {
	f := brawl(t)
	f.Do(`{"type": "apply_damage", "target": "b", "amount": 7, "damage_type": "aggravated"}`).Want("outcome", nil)
	f.Refused("cannot_act", `{"type": "dodge", "actor": "b"}`)
	f.Do(`{"type": "end_turn"}`).Want("turn.current", "c")
	f.Do(`{"type": "apply_damage", "target": "c", "amount": 7, "damage_type": "aggravated"}`).Want("outcome.winner", "a", "status", "active")
	f.Do(`{"type": "apply_damage", "target": "a", "amount": 7, "damage_type": "aggravated"}`).Want("outcome", map[string]any{"winner": nil})
	f.Do(`{"type": "end_turn"}`).Want("turn.current", nil, "turn.round", 2)
	f.Do(`{"type": "next_round"}`).Want("turn.round", 3)
	f.Do(`{"type": "end"}`).Want("status", "ended")
	f.Refused("encounter_ended", `{"type": "end_turn"}`)
}

func TestTheSummaryKeepsTheOrderOfEvents(t *testing.T) {
	f := brawl(t, "", "", `"health": {"damage": {"bashing": 7}}`)
	f.Do(`{"type": "end_turn"}`)
	f.Do(`{"type": "end_turn", "dice": {"consciousness": 0}}`).Says("summary", "C falls unconscious. Round 2. It is A's turn.")
}

// ALL-8
func TestAnyOtherRollIsATest(t *testing.T) {
	f := brawl(t, `"traits": {"wits": 3, "stealth": 2}, "custom_traits": {"Sleight": 4}`)
	f.Do(`{"type": "test", "reflexive": true, "traits": ["wits", "sleight"]}`).WantRoll("a.test", "pool", 7)
	f.Want("a.actions_left", 1)
	f.Do(`{"type": "test", "traits": ["dexterity", "stealth"], "against": {"combatant": "b", "traits": ["wits", "composure"]}, "dice": {"test": 2, "resist": 1}}`).
		WantRoll("a.test", "pool", 4).WantRoll("b.resist", "pool", 4, "successes", 1)
	f.Want("a.actions_left", 0)
}

// ALL-9
func TestFleeingUsesTheActionUnlessHeld(t *testing.T) {
	f := brawl(t, boxer)
	f.Do(`{"type": "grapple", "target": "b", "dice": {"grapple": 1}, "end_turn": true}`)
	if _, err := f.Try(`{"type": "flee", "end_turn": true}`); err == nil {
		t.Error("b fled from a hold")
	}
	f.Do(`{"type": "end_turn"}`)
	f.Do(`{"type": "flee"}`)
	f.Want("c.status", "fled", "c.actions_left", 0)
}

// ALL-10
func TestALateArrivalActsFromTheNextRound(t *testing.T) {
	f := combattest.New(t, nwod.System, `{"combatants": [{"name": "A"}, {"name": "B"}]}`)
	f.Do(`{"type": "start", "dice": {"a.initiative": [9], "b.initiative": [2]}}`)
	f.Add(`{"name": "Rolled", "dice": {"initiative": [5]}}`).WantRoll("rolled.initiative", "total", 9)
	f.Add(`{"name": "Told", "initiative": 20}`).Want("rolls", []any{}, "turn.order", []string{"told", "a", "rolled", "b"})
	f.Do(`{"type": "end_turn"}`).Want("turn.current", "b")
	f.Do(`{"type": "end_turn"}`).Want("turn.current", "told", "turn.round", 2)
}

// ALL-11
func TestAppliedDamageIsExactAndOverflows(t *testing.T) {
	f := brawl(t, "", `"armor": "riot_gear"`)
	f.Do(`{"type": "apply_damage", "target": "b", "amount": 8, "damage_type": "bashing", "dice": {"consciousness": 0}}`)
	f.Want("b.health.track", "X//////", "b.status", "unconscious", "b.health.level", "down")
	f.Do(`{"type": "apply_healing", "target": "b", "amount": 7}`).Want("damage.0.kind", "healing", "damage.0.amount", 6, "damage.1.damage_type", "lethal")
	f.Want("b.health.track", ".......", "b.status", "active")
}

// ALL-12
func TestATurnEndsOnlyWhenItIsEnded(t *testing.T) {
	f := brawl(t)
	f.Do(`{"type": "attack", "target": "b", "dice": {"attack": 0}}`).Want("turn.current", "a")
	f.Do(`{"type": "move", "distance": 3, "end_turn": true}`).Want("turn.current", "b")
	f.Do(`{"type": "delay", "end_turn": true}`).Want("turn.current", "c")
}

// ALL-13
func TestReflexiveActionsAreFreeAndTargetsGoInOrder(t *testing.T) {
	f := brawl(t, `"weapons": ["small_smg"]`, `"weapons": ["knife"]`)
	f.Do(`{"type": "drop", "actor": "b"}`).Want("turn.current", "a")
	f.Want("b.actions_left", 1)
	f.Do(`{"type": "attack", "burst": "medium", "targets": ["c", "b"], "dice": {"a.attack": 1, "a.attack.2": 2}}`).
		Want("damage.0.target", "c", "damage.0.amount", 1, "damage.1.target", "b", "damage.1.amount", 2, "rolls.1.key", "a.attack.2")
}

// ALL-14
func TestPassingChangesAreConditionsAndLeaveTraitsAlone(t *testing.T) {
	f := brawl(t, boxer)
	f.Do(`{"type": "set_condition", "target": "a", "condition": "Inspired", "rounds": 2, "modifiers": [{"dice": 2}]}`)
	if dice := f.Do(`{"type": "attack", "target": "b", "dice": {"attack": 0}}`).Roll("a.attack").Term("inspired"); dice != 2 {
		t.Errorf("the condition's term is %d", dice)
	}
	f.Do(`{"type": "next_round"}`)
	f.Want("a.traits", map[string]int{"strength": 3, "brawl": 3}, "a.conditions.0.rounds_left", 1)
	f.Do(`{"type": "next_round"}`)
	f.Lacks("a", "inspired")
	f.Refused("invalid", `{"type": "set_condition", "target": "a", "condition": "prome"}`).Says("detail", `did you mean "prone"?`)
	f.Do(`{"type": "set_condition", "target": "b", "condition": "stone"}`)
}

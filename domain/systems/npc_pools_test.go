package systems_test

import (
	"strings"
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/systems/cofd"
	"affray/domain/systems/larp"
	"affray/domain/systems/nwod"
	v20 "affray/domain/systems/v20"
	v5 "affray/domain/systems/v5"
)

const npc = `"pools": {"physical": 6, "social": 5, "mental": 8}`

// pair makes a fight of a and b from the fields of their sheets.
func pair(t *testing.T, system *combat.System, a, b string) *combattest.Fight {
	t.Helper()
	return combattest.New(t, system, `{"options": {"enforce_turns": false}, "combatants": [{"name": "A", %s}, {"name": "B", %s}]}`, a, b)
}

const (
	blank   = `"traits": {}`
	inOrder = `{"type": "start", "order": ["a", "b"]}`
)

// ALL-4.
func TestPoolStandsInForTwoAttributes(t *testing.T) {
	for system, names := range map[*combat.System][2]string{
		nwod.System: {"wits", "composure"}, cofd.System: {"wits", "composure"}, v5.System: {"wits", "composure"},
		v20.System: {"wits", "charisma"}, larp.System: {"mental", "social"},
	} {
		t.Run(system.ID, func(t *testing.T) {
			const contest = `{"type": "test", "actor": "a", "reflexive": true, "traits": [%[1]q, %[2]q], "against": {"combatant": "b", "traits": [%[2]q, %[1]q]}}`
			pair(t, system, npc, npc).Do(contest, names[0], names[1]).
				WantRoll("a.test", "pool", 8, "terms.0.label", "mental pool", "terms.0.assumed", combattest.Missing).WantRoll("b.resist", "pool", 5)
			pair(t, system, `"pools": {"physical": 6}`, blank).Do(contest, names[0], names[1]).
				WantRoll("a.test", "pool", 4, "terms.0.label", names[0], "terms.0.assumed", true, "terms.1.assumed", true).
				WantRoll("b.resist", "pool", 4, "terms.0.assumed", combattest.Missing)
		})
	}
	t.Run("surprise", func(t *testing.T) {
		for _, system := range []*combat.System{nwod.System, cofd.System} {
			pair(t, system, npc, blank).Do(`{"type": "start", "ambushed": ["a"]}`).WantRoll("a.surprise", "pool", 8)
		}
	})
	t.Run("poison", func(t *testing.T) {
		pair(t, cofd.System, npc+`, "conditions": ["poisoned"]`, blank).Do(inOrder).WantRoll("a.poison", "pool", 6)
	})
}

// V5-8.
func TestPoolGivesV5Initiative(t *testing.T) {
	f := pair(t, v5.System, npc, `"pools": {"mental": 3, "awareness": 9}`)
	f.Do(`{"type": "start"}`)
	f.Want("a.initiative", 8, "b.initiative", 9, "turn.order", []any{"b", "a"})
}

// ALL-4.
func TestLeftOutAttributeIsAssumed(t *testing.T) {
	const punch = `{"type": "attack", "actor": "a", "target": "b", "dice": {"attack": 2, "damage": 1}}`
	first := []any{"terms.0.assumed", true}
	t.Run("v20", func(t *testing.T) {
		f := pair(t, v20.System, npc, npc)
		f.Do(`{"type": "start"}`).WantRoll("a.initiative", "bonus.0.assumed", true, "bonus.1.assumed", true)
		f.Do(punch).WantRoll("a.damage", "terms.0.label", "strength", "terms.0.assumed", true).WantRoll("b.soak", first...)
		if text := f.Preview(`{"type": "test", "actor": "a", "reflexive": true, "traits": ["strength"]}`).Text(); !strings.Contains(text, "strength 2 assumed") {
			t.Errorf("the odds do not say that Strength is assumed:\n%s", text)
		}
		f.Patch("a", `{"traits": {"strength": 2}}`)
		f.Do(punch).WantRoll("a.damage", "terms.0.label", "strength", "terms.0.assumed", combattest.Missing)
	})
	t.Run("nwod", func(t *testing.T) {
		f := pair(t, nwod.System, npc, npc+`, "overrides": {"initiative": 5}`)
		f.Do(`{"type": "start"}`).WantRoll("a.initiative", "bonus.0.assumed", true).WantRoll("b.initiative", "bonus.0.assumed", combattest.Missing)
		f.Do(`{"type": "grapple", "actor": "a", "target": "b", "dice": {"grapple": 1}}`)
		f.Do(`{"type": "break_free", "actor": "b"}`).WantRoll("b.grapple", "terms.1.dice", -2, "terms.1.assumed", true)
		f.Do(`{"type": "apply_damage", "target": "b", "amount": 7}`).WantRoll("b.consciousness", first...)
	})
	t.Run("cofd", func(t *testing.T) {
		f := pair(t, cofd.System, npc, npc)
		f.Do(inOrder)
		f.Do(`{"type": "dodge", "actor": "b"}`)
		f.Do(`{"type": "attack", "target": "b"}`).WantRoll("b.dodge", first...)
	})
	t.Run("v5", func(t *testing.T) {
		pair(t, v5.System, npc+`, "kind": "vampire"`, blank).Do(`{"type": "frenzy_test", "actor": "a", "difficulty": 2}`).WantRoll("a.frenzy", first...)
	})
	t.Run("larp", func(t *testing.T) {
		f := pair(t, larp.System, npc, npc)
		f.Do(inOrder)
		f.Do(`{"type": "attack", "target": "b"}`).WantRoll("b.defense", first...)
		f.Do(`{"type": "heal"}`).WantRoll("a.resolve", first...)
	})
}

// ALL-4.
func TestTraitsThatEveryoneHas(t *testing.T) {
	for system, pools := range map[*combat.System]map[string]int{
		v20.System:  {"conscience": 3, "conviction": 3, "self_control": 3, "instinct": 3, "courage": 3, "humanity": 7},
		cofd.System: {"integrity": 7},
	} {
		for trait, pool := range pools {
			pair(t, system, blank, blank).Do(`{"type": "test", "actor": "a", "reflexive": true, "traits": [%q]}`, trait).WantRoll("a.test", "pool", pool)
		}
	}
}

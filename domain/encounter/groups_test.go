package encounter_test

import (
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/narrate"
	"affray/domain/systems"
	"affray/domain/systems/larp"
	"affray/domain/systems/nwod"
)

// ALL-32
func TestASideStandsForItsMembers(t *testing.T) {
	f := brawl(t, `"player": true`)
	f.Add(`{"name": "D", "side": "gang", "health": {"damage": {"aggravated": 7}}}`)
	f.Do(`{"type": "apply_damage", "targets": ["Gang", "b"], "amount": 2}`).Want("damage.0.target", "c", "damage.1.target", "b", "damage.2", combattest.Missing)
	f.Do(`{"type": "apply_healing", "targets": ["gang"], "amount": 1}`)
	f.Want("b.health.damage.bashing", 1, "c.health.damage.bashing", 1)
	f.Do(`{"type": "undo"}`)
	f.Want("b.health.damage.bashing", 2, "c.health.damage.bashing", 2)

	f.Do(`{"type": "set_condition", "targets": ["a", "b"], "condition": "prone"}`)
	f.Refused("no_such_condition", `{"type": "clear_condition", "targets": ["b", "c"], "condition": "prone"}`)
	f.Do(`{"type": "clear_condition", "targets": ["gang"], "condition": "prone"}`).Want("warnings.0.code", "passed_over")
	f.Has("a", "prone").Lacks("b", "prone")

	f.Refused("invalid", `{"type": "apply_damage", "targets": ["gnag"], "amount": 1}`).Says("detail", "gang")
	f.Refused("invalid", `{"type": "apply_damage", "target": "a", "targets": ["gang"], "amount": 1}`)
	f.Add(`{"name": "Gang", "side": "other"}`)
	f.Do(`{"type": "apply_damage", "targets": ["gang"], "amount": 1}`).Want("damage.0.target", "gang", "damage.1", combattest.Missing)

	f.Viewer = narrate.Viewer{Role: narrate.Player, Combatants: []string{"a"}}
	f.Refused("forbidden", `{"type": "test", "actors": ["a"], "traits": ["wits"]}`)
}

// ALL-32
func TestAPlayersSideHasOnlyThoseInSight(t *testing.T) {
	f := brawl(t, `"player": true, "traits": {"strength": 4, "firearms": 4}, "weapons": ["assault_rifle"]`)
	f.Add(`{"name": "Lurker", "side": "gang", "hidden": true}`)
	f.Viewer = narrate.Viewer{Role: narrate.Player, Combatants: []string{"a"}}
	f.Do(`{"type": "attack", "targets": ["gang"], "burst": "medium"}`).
		Want("rolls.1.key", "a.attack.2").NoRoll("a.attack.3")
}

// ALL-32
func TestAGroupMakesATest(t *testing.T) {
	for _, system := range systems.All {
		t.Run(system.ID, func(t *testing.T) {
			f := combattest.New(t, system, `{"combatants": [{"name": "A"}, {"name": "B", "side": "gang", "count": 2}]}`)
			f.Do(`{"type": "start", "order": ["a", "b-1", "b-2"]}`)
			left := f.Combatant("b-1").Int("actions_left")
			f.Do(`{"type": "test", "actors": ["gang"], "traits": [%q], "dice": {"b-1.test": 1, "b-2.test": 0}}`, system.Names("attribute")[0]).
				Says("summary", "Passed: B 1. Failed: B 2.")
			f.Want("b-1.actions_left", left)
		})
	}
}

// ALL-33
func TestAGroupAttacksInTurn(t *testing.T) {
	gang := func(t *testing.T) *combattest.Fight {
		t.Helper()
		f := combattest.New(t, nwod.System, `{"combatants": [{"name": "Thug", "side": "gang", "count": 3, "pools": {"physical": 9}}, {"name": "Rex"}]}`)
		f.Do(`{"type": "start", "order": ["thug-2", "thug-1", "rex", "thug-3"]}`)
		return f
	}
	t.Run("until the turn is someone else's", func(t *testing.T) {
		f := gang(t)
		f.Do(`{"type": "attack", "actors": ["gang"], "target": "rex", "dice": {"thug-1.attack": 1, "thug-2.attack": 2}}`).
			Want("rolls.0.key", "thug-2.attack", "rolls.1.key", "thug-1.attack", "warnings.0.code", "group_stopped", "turn.current", "rex").NoRoll("thug-3.attack")
		f.Refused("not_your_turn", `{"type": "attack", "actors": ["thug-3"], "target": "rex"}`)
		f.Do(`{"type": "undo"}`)
		f.Want("turn.current", "thug-2", "rex.health.damage.bashing", 0)
	})
	t.Run("until the target is out", func(t *testing.T) {
		gang(t).Do(`{"type": "attack", "actors": ["gang"], "target": "rex", "dice": {"thug-2.attack": 7, "rex.consciousness": 0}}`).
			Want("warnings.0.code", "group_stopped").NoRoll("thug-1.attack")
	})
	t.Run("all at once, by force", func(t *testing.T) {
		gang(t).Do(`{"type": "attack", "actors": ["gang"], "target": "rex", "force": true, "dice": {"thug-1.attack": 1, "thug-2.attack": 1, "thug-3.attack": 1}}`).
			Want("damage.2.source", "thug-3", "turn.current", "rex")
	})
	t.Run("with a pause for real dice", func(t *testing.T) {
		f := gang(t)
		f.Patch("thug-1", `{"control": {"dice": "manual"}}`)
		f.Do(`{"type": "attack", "actors": ["gang"], "target": "rex", "dice": {"thug-2.attack": 2}}`).Want("prompts.0.combatant", "thug-1")
		f.Answer(`"successes": 1`)
		f.Want("rex.health.damage.bashing", 3, "turn.current", "rex")
	})
}

// ALL-35
func TestASpentTurnEndsByItself(t *testing.T) {
	f := combattest.New(t, larp.System, `{"options": {"end_spent_turns": true}, "combatants": [{"name": "A"}, {"name": "B"}]}`)
	f.Do(`{"type": "start", "order": ["a", "b"]}`)
	f.Do(`{"type": "move", "distance": 1}`).Want("turn.current", "a")
	f.Do(`{"type": "move", "distance": 1}`).Want("turn.current", "b")
	brawl(t).Do(`{"type": "attack", "target": "b"}`).Want("turn.current", "a")
}

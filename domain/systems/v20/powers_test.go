package v20_test

import (
	"testing"

	"affray/domain/combat/combattest"
	v20 "affray/domain/systems/v20"
)

func powersFight(t *testing.T, cast string) *combattest.Fight {
	t.Helper()
	f := combattest.New(t, v20.System, `{"options": {"declarations": false}, "combatants": [%s]}`, cast)
	f.Do(`{"type": "start", "order": ["a", "b"]}`)
	return f
}

func TestPowers(t *testing.T) {
	t.Run("horrid_form V20-37", func(t *testing.T) {
		f := powersFight(t, `{"name": "A", "traits": {"brawl": 2, "vicissitude": 4}}, {"name": "B"}`)
		f.Do(`{"type": "activate", "power": "horrid_form"}`)
		f.Has("a", "changing").Lacks("a", "horrid_form").Want("a.resources.blood", 9)
		f.Do(`{"type": "next_round"}`)
		f.Do(`{"type": "activate", "power": "horrid_form"}`)
		f.Has("a", "horrid_form").Lacks("a", "changing").Want("a.resources.blood", 8, "a.derived.soak_lethal", 5)
		f.Do(`{"type": "next_round"}`)
		f.Do(`{"type": "attack", "target": "b", "dice": {"attack": 1, "damage": 0}}`).WantRoll("a.attack", "pool", 7).WantRoll("a.damage", "pool", 6)
		f.Do(`{"type": "deactivate", "power": "horrid_form"}`)
		f.Lacks("a", "horrid_form").Want("a.derived.strength", 2)
	})
	t.Run("command", func(t *testing.T) {
		f := powersFight(t, `{"name": "A", "traits": {"dominate": 1}}, {"name": "B", "resources": {"willpower": 4}}`)
		f.Do(`{"type": "activate", "power": "command", "target": "b", "text": "Kneel", "dice": {"power": 2}}`).WantRoll("a.power", "difficulty", 4)
		f.Do(`{"type": "next_round"}`)
		f.Has("b", "command").Do(`{"type": "next_round"}`)
		f.Lacks("b", "command")
	})
	t.Run("unseen_presence ALL-22", func(t *testing.T) {
		f := powersFight(t, `{"name": "A", "traits": {"obfuscate": 2}}, {"name": "B", "control": {"defaults": {"defense": "dodge"}}}`)
		f.Do(`{"type": "activate", "power": "unseen_presence", "end_turn": true}`)
		f.Has("a", "unseen_presence", "veiled").Refused("invalid_target", `{"type": "attack", "target": "a"}`)
		f.Do(`{"type": "next_round"}`)
		f.Do(`{"type": "attack", "target": "b", "dice": {"attack": 1, "damage": 0}}`).NoRoll("b.defense")
		f.Lacks("a", "unseen_presence", "veiled")
	})
	t.Run("a ruling on the spot", func(t *testing.T) {
		f := powersFight(t, `{"name": "A"}, {"name": "B"}`)
		f.Do(`{"type": "set_condition", "target": "b", "condition": "acid", "effects": [{"damage": "min(2, user.stamina + 3)", "at": "turn_start"}, {"derived": "run", "add": "5 / user.wounds"}]}`).Want("warnings.0.code", "expression_failed")
		f.Do(`{"type": "end_turn"}`)
		f.Want("b.health.track", "//.....")
	})
}

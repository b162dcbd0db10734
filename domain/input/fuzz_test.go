package input_test

import (
	"bytes"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/roster"
	"affray/domain/systems"
)

// FuzzRequest sends any bytes the way of a request: parsed, and then bound as
// an encounter, a combatant, a character, a patch, a command and a roll.
// Each must be taken, or refused with a problem that a caller can be shown.
func FuzzRequest(f *testing.F) {
	for _, body := range []string{
		`{"system": "x", "name": "Alley", "seed": 1, "options": {"npc_detail": "full"}, "combatants": [{"name": "Thug", "count": 2, "pools": {"physical": 4}}]}`,
		`{"name": "Mara", "traits": {"Brawl": 3}, "weapons": ["stake", {"base": "sword", "name": "Sabre", "ready": true}], "conditions": ["prone"], "metadata": {"a": [1.50]}}`,
		`{"health": {"damage": {"aggravated": 1}}, "armor": null, "control": {"ask": ["*"], "dice": "manual"}, "recovery": {}}`,
		`{"type": "attack", "actor": "a", "target": "b", "dice": {"attack": [8, 2]}, "modifiers": [{"dice": -1, "reason": "dark"}], "end_turn": true}`,
		`{"type": "set_condition", "target": "b", "condition": "winded", "rounds": 2, "modifiers": []}`,
		`{"type": "test", "traits": ["brawl"], "against": {"combatant": "b", "traits": ["melee"]}, "dice": {"a.test": {"successes": 2}}}`,
		`{"system": "x", "pool": 2, "faces": [1, 10]}`,
		"\xEF\xBB\xBF{\"pool\": 1e400}\r\n",
		"\xFF\xFE{\x00}\x00",
		`{"a": 1, "a": "\u0000"} x`,
	} {
		for system := range systems.All {
			f.Add([]byte(body), uint8(system))
		}
	}
	env := encounter.Env{
		Undo:      func(int64) (jsontext.Value, error) { return nil, problem.Missing("event") },
		Character: func(*combat.System, string) (input.Object, error) { return nil, nil },
	}
	fights := make([]*encounter.Encounter, len(systems.All))
	for i, system := range systems.All {
		cast := []any{input.Object{"name": "a"}, input.Object{"name": "b"}}
		change, err := encounter.Create(system, "", dice.Seed{}, input.Object{"system": system.ID, "combatants": cast}, env)
		if err == nil {
			change, err = change.After.Play(narrate.TheStoryteller, input.Object{"type": "start", "order": []any{"a", "b"}}, env)
		}
		if err != nil {
			f.Fatal(err)
		}
		fights[i] = change.After
	}

	f.Fuzz(func(t *testing.T, raw []byte, pick uint8) {
		check := func(_ any, err error) {
			t.Helper()
			if err != nil && problem.Code(err) == "" {
				t.Fatalf("not a problem: %v", err)
			}
		}
		body, err := input.ParseObject(raw)
		if check(body, err); err != nil {
			return
		}
		encoded := input.Encode(body)
		if again, err := input.Parse(encoded); err != nil || !bytes.Equal(input.Encode(again), encoded) {
			t.Fatalf("%s does not read back: %v", encoded, err)
		}
		e, v := fights[int(pick)%len(fights)], narrate.TheStoryteller
		check(encounter.Create(e.System, "", dice.Seed{}, body, env))
		check(roster.Read(e.System, body))
		check(e.System.ReadPool(body))
		check(e.AddCombatants(v, body, env))
		check(e.PatchCombatant(v, "a", body, env))
		check(e.Patch(v, body, env))
		check(e.Play(v, body, env))
		if after := input.Encode(body); !bytes.Equal(after, encoded) {
			t.Fatalf("reading %s changed it to %s", encoded, after)
		}
	})
}

package encounter_test

import (
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/problem"
)

func TestABystanderMayBeEditedWhileAnActionIsPaused(t *testing.T) {
	paused := func(t *testing.T) *combattest.Fight {
		t.Helper()
		f := brawl(t, boxer+`, "control": {"dice": "manual"}`)
		f.Do(`{"type": "attack", "target": "b"}`)
		f.Patch("c", `{"traits": {"strength": 4}}`).Want("prompts.0.id", "p3")
		return f
	}
	imports := func(t *testing.T, f *combattest.Fight) {
		t.Helper()
		file, err := f.Export()
		if err == nil {
			_, err = f.Import(file)
		}
		if err != nil {
			t.Errorf("the fight does not export and import: %v", err)
		}
	}
	t.Run("the edit survives an amend and an undo of the action", func(t *testing.T) {
		f := paused(t)
		imports(t, f)
		f.Answer(`"faces": [8, 8, 2, 8]`)
		f.Want("b.health.damage.bashing", 3, "c.traits.strength", 4)
		imports(t, f)
		f.Do(`{"type": "amend", "modifiers": [{"dice": -1}]}`)
		f.Want("b.health.damage.bashing", 2, "c.traits.strength", 4)
		f.Do(`{"type": "undo"}`)
		f.Want("b.health.damage.bashing", 0, "c.traits.strength", 4)
		imports(t, f)
		f.Do(`{"type": "undo"}`)
		f.Want("c.traits.strength", combattest.Missing, "turn.current", "a")
	})
	t.Run("and the undo of the unfinished action", func(t *testing.T) {
		f := paused(t)
		f.Do(`{"type": "undo"}`)
		f.Want("prompts", []any{}, "c.traits.strength", 4)
		imports(t, f)
	})
	t.Run("others may come and go", func(t *testing.T) {
		f := paused(t)
		f.Add(`{"name": "D"}`)
		f.Remove("c")
		f.Answer(`"successes": 1`).Want("damage.0.target", "b")
	})
	t.Run("one who has a part may not", func(t *testing.T) {
		f := paused(t)
		for _, id := range []string{"a", "b"} {
			_, patched := f.Encounter.PatchCombatant(f.Viewer, id, input.Object{"name": "Other"}, f.Env())
			_, removed := f.Encounter.RemoveCombatant(f.Viewer, id, f.Env())
			if problem.Code(patched) != "prompt_open" || problem.Code(removed) != "prompt_open" {
				t.Errorf("editing %s gave %v, and removing them %v", id, patched, removed)
			}
		}
	})
}

func TestAnEditSaysWhatItChanged(t *testing.T) {
	f := brawl(t, `"traits": {"strength": 2}, "weapons": ["knife"]`)
	f.Patch("a", `{"traits": {"strength": 3, "brawl": 1}, "weapons": ["sword"], "health": {"damage": {"lethal": 1}}, "notes": "A secret."}`).Want("summary",
		"The sheet of A is edited: brawl set to 1, strength from 2 to 3, notes, Sword added, Knife removed, health from [.......] to [X......].")
	edited, _ := f.Commit(f.Encounter.Patch(f.Viewer, input.Object{"options": input.Object{"enforce_turns": false}}, f.Env()))
	edited.Want("summary", "The encounter's settings are edited: enforce turns from true to false.")
}

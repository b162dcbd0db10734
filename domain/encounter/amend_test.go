package encounter_test

import (
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/narrate"
	"affray/domain/systems/larp"
	v20 "affray/domain/systems/v20"
	v5 "affray/domain/systems/v5"
)

// punched is a fight in which a has hit b with four dice.
func punched(t *testing.T, faces string) *combattest.Fight {
	t.Helper()
	f := brawl(t, boxer+`, "player": true`)
	f.Do(`{"type": "attack", "target": "b", "dice": {"attack": %s}}`, faces)
	return f
}

// ALL-28
func TestAmendKeepsTheDiceThatFell(t *testing.T) {
	t.Run("a smaller pool drops the last dice with what they added, and they come back first", func(t *testing.T) {
		f := punched(t, `[8, 10, 2, 10, 9, 8]`)
		f.Do(`{"type": "amend", "modifiers": [{"dice": -1, "reason": "smoke"}]}`).WantRoll("a.attack", "pool", 3, "faces", []int{8, 10, 2, 9})
		f.Want("b.health.damage.bashing", 3)
		f.Do(`{"type": "amend", "modifiers": [{"dice": 2}], "dice": {"attack": {"extra": [3]}}}`).WantRoll("a.attack", "pool", 5, "faces", []int{8, 10, 2, 10, 3, 9, 8})
		f.Want("b.health.damage.bashing", 5)
	})
	t.Run("a larger pool throws only the extra dice", func(t *testing.T) {
		f := punched(t, `[8, 9, 2, 3]`)
		roll := f.Do(`{"type": "amend", "modifiers": [{"dice": 2}]}`).Roll("a.attack").Want("pool", 6, "faces.0", 8, "faces.1", 9, "faces.2", 2, "faces.3", 3)
		f.Do(`{"type": "amend"}`).WantRoll("a.attack", "faces", roll.At("faces").Value)
	})
	t.Run("extra dice must be as many as are needed", func(t *testing.T) {
		punched(t, `[8, 9, 2, 3]`).Refused("dice_count", `{"type": "amend", "modifiers": [{"dice": 2}], "dice": {"attack": {"extra": [3]}}}`).Want("expected", 2)
		brawl(t).Refused("invalid", `{"type": "attack", "target": "b", "dice": {"attack": {"extra": [3]}}}`)
	})
	t.Run("extra dice are asked for once, however often it is amended again", func(t *testing.T) {
		f := punched(t, `[8, 9, 2, 3]`)
		f.Do(`{"type": "amend", "modifiers": [{"dice": 1}], "dice": {"attack": {"extra": [9]}}}`).Says("summary", "+1 die, dice for attack")
		f.Do(`{"type": "amend", "change": {"target": "c"}}`).WantRoll("a.attack", "faces", []int{8, 9, 2, 3, 9})
		f.Do(`{"type": "amend", "modifiers": [{"dice": 1}], "dice": {"attack": {"extra": [4]}}}`).WantRoll("a.attack", "faces", []int{8, 9, 2, 3, 9, 4})
	})
	t.Run("extra dice that explode on an 8, or are thrown again by rote", func(t *testing.T) {
		for quality, extra := range map[string]string{`"again": 8`: `[8, 3]`, `"rote": true`: `[3, 8]`, `"again": 8, "rote": true`: `[3, 8, 2]`} {
			f := brawl(t, boxer)
			f.Do(`{"type": "attack", "target": "b", %s}`, quality)
			f.Do(`{"type": "amend", "modifiers": [{"dice": 1}], "dice": {"attack": {"extra": %s}}}`, extra).WantRoll("a.attack", "pool", 5)
			f.Do(`{"type": "amend", "modifiers": [{"dice": 1}]}`).WantRoll("a.attack", "pool", 6)
		}
	})
	t.Run("a count stands", func(t *testing.T) {
		punched(t, `3`).Do(`{"type": "amend", "modifiers": [{"dice": -2}]}`).WantRoll("a.attack", "pool", 2, "successes", 3)
	})
	t.Run("new dice replace the old", func(t *testing.T) {
		punched(t, `3`).Do(`{"type": "amend", "dice": {"attack": [8, 2, 2, 2]}}`).WantRoll("a.attack", "successes", 1)
	})
	t.Run("another target, past a note", func(t *testing.T) {
		f := punched(t, `[8, 9, 2, 3]`)
		f.Do(`{"type": "note", "text": "He meant the other one."}`)
		f.Do(`{"type": "amend", "change": {"target": "c"}}`).Says("summary", "target is now C")
		f.Want("b.health.damage.bashing", 0, "c.health.damage.bashing", 2)
		file, err := f.Export()
		if err == nil {
			_, err = f.Import(file)
		}
		if err != nil {
			t.Errorf("the fight does not export and import: %v", err)
		}
	})
	t.Run("a Hunger die is dropped last", func(t *testing.T) {
		f := combattest.New(t, v5.System, `{"combatants": [{"name": "A", "traits": {"wits": 3, "awareness": 2}, "resources": {"hunger": 2}}]}`)
		f.Do(`{"type": "test", "actor": "a", "traits": ["wits", "awareness"], "dice": {"test": [6, 7, 8, 1, 2]}}`)
		f.Do(`{"type": "amend", "modifiers": [{"dice": -2}]}`).WantRoll("a.test", "faces", []int{6, 1, 2})
		f.Do(`{"type": "amend", "modifiers": [{"dice": -2}]}`).WantRoll("a.test", "faces", []int{1})
	})
	t.Run("a harder difficulty reads the same faces, and a roll that is new is thrown", func(t *testing.T) {
		f := combattest.New(t, v20.System, `{"options": {"declarations": false}, "combatants": [{"name": "A"}, {"name": "B"}]}`)
		f.Do(`{"type": "start", "order": ["a", "b"]}`)
		f.Do(`{"type": "attack", "target": "b", "dice": {"attack": [5, 5]}}`).NoRoll("a.damage")
		f.Do(`{"type": "amend", "modifiers": [{"difficulty": -1, "reason": "from behind"}], "answers": {"b.defense": "none"}}`).
			WantRoll("a.attack", "faces", []int{5, 5}, "successes", 2).Roll("a.damage")
	})
	t.Run("tokens are kept as dice are", func(t *testing.T) {
		f := combattest.New(t, larp.System, `{"combatants": [{"name": "A", "traits": {"physical": 3}}]}`)
		f.Do(`{"type": "test", "actor": "a", "traits": ["physical"], "dice": {"test": [1, 0, 1]}}`)
		f.Do(`{"type": "amend", "modifiers": [{"dice": -1}]}`).WantRoll("a.test", "faces", []int{1, 0})
	})
}

// ALL-29
func TestTheEventOfAnAmend(t *testing.T) {
	f := punched(t, `[8, 9, 2, 8]`)
	const smoke = `{"type": "amend", "modifiers": [{"dice": -2, "reason": "smoke"}]}`
	f.Do(smoke).Want("type", "attack", "actor", "a", "amends", 3, "undoes", []int{3}, "damage.0.amount", 2, "damage.1", combattest.Missing).Says("summary", "-2 dice (smoke)")
	f.Refused("invalid_target", `{"type": "amend", "change": {"target": "a"}}`)
	f.Want("b.health.damage.bashing", 2, "a.actions_left", 0)
	f.Do(`{"type": "amend", "modifiers": [{"dice": -1}]}`).Want("amends", 4)
	f.Do(`{"type": "undo"}`).Says("summary", "A attacks B")
	f.Want("b.health.damage.bashing", 0, "a.actions_left", 1)

	f.Refused("cannot_amend", smoke).Says("detail", "undo")
	f.Patch("b", `{"name": "Bee", "control": {"dice": "manual"}}`)
	f.Refused("cannot_amend", smoke).Says("detail", "edit")
	f.Do(`{"type": "test", "actor": "b", "traits": ["wits"], "reflexive": true}`)
	f.Refused("cannot_amend", smoke).Says("detail", "prompt")
	f.Answer(`"faces": [8, 9]`)
	f.Do(`{"type": "amend", "modifiers": [{"dice": -1}]}`).Want("undoes", []int{8, 9}, "prompts", []any{}).WantRoll("b.test", "faces", []int{8})

	f.Viewer = narrate.Viewer{Role: narrate.Player, Combatants: []string{"a"}}
	f.Refused("forbidden", smoke)
}

// ALL-29
func TestAWillpowerRerollMayBeTakenLate(t *testing.T) {
	f := combattest.New(t, v5.System, `{"combatants": [{"name": "A", "kind": "mortal", "traits": {"wits": 3}}]}`)
	f.Do(`{"type": "test", "actor": "a", "traits": ["wits"], "difficulty": 2, "dice": {"test": [6, 2, 3]}}`).WantRoll("a.test", "successes", 1)
	f.Do(`{"type": "amend", "answers": {"reroll": "failures"}, "dice": {"reroll": [7, 8]}}`).Says("summary", "another answer")
	f.Want("a.willpower.damage.superficial", 1)
}

// ALL-29
func TestTheSummaryOfAnAmendWordsItsChange(t *testing.T) {
	f := punched(t, `[8, 9, 2, 8]`)
	f.Do(`{"type": "amend", "change": {"all_out": true, "specialty": false, "cover": {"durability": 1, "structure": 4}}}`).
		Says("summary", "command: with all out, cover is now durability 1 and structure 4, no specialty.")
}

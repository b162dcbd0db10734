package larp

import (
	"testing"

	"affray/domain/combat/combattest"
)

// LARP-18.
func TestDiscipline(t *testing.T) {
	f := fightWith(t, `"options": {"enforce_turns": false}`, `"traits": {"social": 3, "presence": 2}`, "")
	f.Do(`{"type": "discipline", "name": "Heightened Senses"}`).Want("rolls", []any{})
	f.Want("a.actions_left", 1).Lacks("a", "heightened_senses")
	f.Do(`{"type": "discipline", "name": "dread", "target": "b", "traits": ["social", "presence"], "costs_blood": true, "dice": {"resolve": 0}}`).
		Want("rolls.0.key", "a.test", "rolls.0.pool", 5, "rolls.1.key", "a.resolve", "rolls.1.pool", 6)
	f.Want("a.resources.blood", 4)
	f.Do(`{"type": "discipline", "name": "ward", "costs_blood": true, "ritual": true}`).NoRoll("a.resolve")
	f.Refused("no_eye_contact", `{"type": "discipline", "name": "command", "target": "b", "eye_contact": true}`)
	f.Refused("invalid", `{"type": "discipline", "name": "boosted_physical", "lasting": true}`)
	f.Refused("invalid", `{"type": "discipline", "name": "dread", "difficulty": 2}`)

	const awe = `{"type": "discipline", "name": "awe", "lasting": true, "traits": ["social"], "against": {"combatant": "b", "traits": ["mental"]}, "dice": {"test": %d, "resist": 1}}`
	f.Do(awe, 1)
	f.Lacks("a", "awe")
	f.Do(awe, 2)
	f.Do(nextRound)
	f.Has("a", "awe").Refused("already_used", awe, 2)
	for i := 1; i < maxPowers; i++ {
		f.Do(`{"type": "discipline", "name": "power %d", "lasting": true}`, i)
	}
	f.Refused("too_many_powers", `{"type": "discipline", "name": "one more", "lasting": true}`)
	f.Do(`{"type": "end"}`)
	f.Want("a.conditions", []any{})
}

// LARP-20, and LARP-10: it comes after the cap.
func TestPassivePotence(t *testing.T) {
	f := fight(t, `"traits": {"physical": 5, "potence": 3}, "weapons": ["bow"]`, tough)
	f.Refused("potence_not_allowed", `{"type": "attack", "target": "b", "potence": 1}`)
	f.Refused("invalid", `{"type": "attack", "target": "b", "weapon": "unarmed", "potence": 3}`)
	attackB(f, 4, 0, `, "weapon": "unarmed", "potence": 2`).Want("damage.0.amount", 3)
	f.Refused("no_uses_left", `{"type": "attack", "target": "b", "weapon": "unarmed", "potence": 2}`)
	attackB(f, 0, 0, `, "weapon": "unarmed", "potence": 1`).Want("damage", []any{})
	f.Do(nextRound)
	f.Want("a.derived.potence_uses", 0)
}

// LARP-20.
func TestPassiveFortitude(t *testing.T) {
	f := fight(t, swordsman, tough+`, "traits": {"fortitude": 2}`)
	attackB(f, 6, 0, "").Want("damage.0.amount", 2)
	attackB(f, 6, 0, `, "answers": {"fortitude": "keep"}`).Want("damage.0.amount", 3)
	f.Do(nextRound)
	attackB(f, 0, 0, "")
	t.Log("ALL-11: only mitigated damage meets it")
	f.Do(`{"type": "apply_damage", "target": "b", "amount": 2}`).Want("damage.0.amount", 2)
	f.Do(`{"type": "apply_damage", "target": "b", "amount": 2, "mitigate": true}`).Want("damage.0.amount", 1)
	f.Refused("choice_not_allowed", `{"type": "attack", "target": "b", "dice": {"attack": 1, "defense": 0}, "answers": {"fortitude": "soak"}}`)
	attackB(f, 1, 0, "").Want("damage.0.amount", 1)
}

// LARP-20.
func TestPassiveCelerity(t *testing.T) {
	const redraw = `{"type": "attack", "target": "b", "answers": {"celerity": "redraw"}, "dice": {"attack": %d, "defense": 1, "redraw": 1}}`
	t.Run("the attacker", func(t *testing.T) {
		f := fight(t, `"traits": {"celerity": 1}`, "")
		attackB(f, 1, 1, "").NoRoll("a.redraw")
		f.Refused("choice_not_allowed", redraw, 2)
		f.Do(redraw, 1).WantRoll("a.redraw", "pool", 1).Want("damage.0.amount", 1)
		f.Do(nextRound)
		f.Refused("choice_not_allowed", redraw, 1)
	})
	t.Run("the defender", func(t *testing.T) {
		f := fight(t, "", `"traits": {"celerity": 2}`)
		f.Do(redraw, 2).WantRoll("b.redraw", "successes", 1).Want("damage", []any{})
		f.Want("b.derived.celerity_uses", 1)
	})
	t.Run("with bag_replaces false, the other tokens stay out", func(t *testing.T) {
		f := fightWith(t, `"options": {"bag": {"success": 9, "failure": 1}, "bag_replaces": false}`, `"traits": {"physical": 5, "melee": 5, "celerity": 9}`, "")
		for range 9 {
			f.Do(`{"type": "test", "reflexive": true, "traits": ["physical", "melee"], "answers": {"celerity": "redraw"}}`).WantRoll("a.redraw", "successes", 0)
		}
	})
}

// LARP-21.
func TestActivePowers(t *testing.T) {
	f := fight(t, `"traits": {"potence": 3}`, `"traits": {"fortitude": 1}`)
	f.Refused("no_discipline", `{"type": "discipline", "name": "fortitude_defense"}`)
	f.Do(`{"type": "discipline", "name": "potence_attack", "dice": {"resolve": 0}, "end_turn": true}`)
	f.Do(`{"type": "discipline", "name": "Fortitude defence", "dice": {"resolve": 1}}`)
	f.Want("a.resources.blood", 4, "b.resources.blood", 5)
	f.Do(nextRound)
	f.Refused("already_used", `{"type": "discipline", "name": "potence_attack"}`)
	attackB(f, 0, 0, "").WantRoll("a.attack", "pool", 4).WantRoll("b.defense", "pool", 3)
	f.Do(feedOnB).WantRoll("a.attack", "pool", 4).WantRoll("b.defense", "pool", 3)
}

func TestPowersOnOffer(t *testing.T) {
	name := fight(t, `"traits": {"potence": 1, "presence": 2}`, "").Legal("a", "discipline").At("params.0")
	name.Want("choices.0.value", "potence_attack", "choices.1.value", "presence", "choices.2", combattest.Missing)
}

// LARP-18.
func TestLastingModifiers(t *testing.T) {
	const power = `{"type": "discipline", "name": "majesty", "lasting": true, %s}`
	t.Run("stay on the user, and not on the hunger test", func(t *testing.T) {
		f := fight(t, "", "")
		f.Do(power, `"costs_blood": true, "modifiers": [{"dice": 2}]`).WantRoll("a.resolve", "pool", 5).Want("warnings", []any{})
		attackB(f, 0, 0, "").WantRoll("a.attack", "pool", 4)
	})
	t.Run("stay on whoever the roll names, until the end", func(t *testing.T) {
		f := fight(t, "", "")
		f.Do(power, `"target": "b", "modifiers": [{"dice": -1, "roll": "b.defense"}]`)
		attackB(f, 0, 0, "").WantRoll("a.attack", "pool", 2).WantRoll("b.defense", "pool", 1)
		f.Do(`{"type": "end"}`)
		f.Lacks("a", "majesty").Lacks("b", "majesty")
	})
	t.Run("but for those of its own test", func(t *testing.T) {
		f := fight(t, "", "")
		f.Do(power, `"traits": ["social"], "dice": {"test": 1}, "modifiers": [{"dice": 2, "roll": "test"}]`).WantRoll("a.test", "pool", 4)
		f.Do(`{"type": "test", "traits": ["social"]}`).WantRoll("a.test", "pool", 2)
	})
	t.Run("need a test that works", func(t *testing.T) {
		f := fight(t, "", "")
		f.Do(power, `"traits": ["social"], "dice": {"test": 0}, "modifiers": [{"dice": 2, "roll": "attack"}]`)
		attackB(f, 0, 0, "").WantRoll("a.attack", "pool", 2)
	})
}

package encounter_test

import (
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/narrate"
	"affray/domain/systems"
	"affray/domain/systems/cofd"
	"affray/domain/systems/larp"
	"affray/domain/systems/nwod"
	"affray/domain/systems/v20"
	"affray/domain/systems/v5"
)

// duel is a started fight of a against b, with options and the fields of each sheet.
func duel(t *testing.T, system *combat.System, options, a, b string) *combattest.Fight {
	t.Helper()
	if system == v20.System {
		options = `"declarations": false` + more(options)
	}
	f := combattest.New(t, system, `{"options": {%s}, "combatants": [{"name": "A", "player": true %s}, {"name": "B" %s}]}`, options, more(a), more(b))
	f.Do(`{"type": "start", "order": ["a", "b"]}`)
	return f
}

// ALL-31
func TestTheStorytellerRulesOnAnAttack(t *testing.T) {
	chairs := map[string]string{"nwod": `"rating": 2`, "cofd": `"rating": 2`, "v20": `"damage": 2`, "v5": `"rating": 2`, "larp": `"cap": 2`}
	for _, system := range systems.All {
		t.Run(system.ID, func(t *testing.T) {
			worst, dice := system.DamageTypes[0].Name, `"dice": {"attack": 1, "b.defense": 0}`
			switch system {
			case nwod.System, cofd.System:
				dice = `"dice": {"attack": 1}`
			case v20.System:
				dice = `"dice": {"attack": 1, "damage": 2, "soak": 0}, "answers": {"b.defense": "none"}`
			}
			f := duel(t, system, "", `"traits": {"athletics": 3}`, "")
			ruled := f.Do(`{"type": "attack", "target": "b", "skill": "athletics", "damage_type": %q, "bonus_damage": 2, %s}`, worst, dice).Want("damage.0.damage_type", worst)
			bonus := ruled.Find("damage.0.steps", "label", "ruling").Int("amount")
			if system == v20.System {
				bonus = ruled.Roll("a.damage").Term("ruling")
			}
			if skill := ruled.Roll("a.attack").Term("athletics"); skill != 3 || bonus != 2 {
				t.Errorf("the skill counts %d and the bonus %d in %s", skill, bonus, ruled)
			}
			f.Do(`{"type": "undo"}`)

			chair := `"weapon": {"name": "Chair", "improvised": true, ` + chairs[system.ID] + `}`
			f.Do(`{"type": "attack", "target": "b", %s, %s}`, chair, dice).Says("summary", "hair")
			f.Do(`{"type": "amend", "change": {"bonus_damage": 3}}`).Want("damage.0.weapon", "chair")
			f.Want("a.weapons", []any{})
			f.Do(`{"type": "undo"}`)
			f.Refused("invalid", `{"type": "attack", "target": "b", "weapon": {"name": "Chair", %s}}`, chairs[system.ID]).Says("detail", "improvised")

			f.Viewer = narrate.Viewer{Role: narrate.Player, Combatants: []string{"a"}}
			for _, ruling := range []string{chair, `"skill": "athletics"`, `"bonus_damage": 1`, `"damage_type": "` + worst + `"`} {
				f.Refused("forbidden", `{"type": "attack", "target": "b", %s}`, ruling)
			}
			if system == v20.System {
				f.Refused("forbidden", `{"type": "attack", "target": "b", "soak_difficulty": 9}`)
			}
			if offered := f.Legal("a", "attack").Find("params", "name", "bonus_damage"); offered.Value != combattest.Missing {
				t.Errorf("a player is offered %s", offered)
			}
		})
	}
	t.Run("the type stands, whatever the target", func(t *testing.T) {
		duel(t, v20.System, "", `"weapons": ["heavy_pistol"]`, "").
			Do(`{"type": "attack", "target": "b", "damage_type": "lethal", "dice": {"attack": 1, "damage": 2, "soak": 0}, "answers": {"b.defense": "none"}}`).Want("damage.0.damage_type", "lethal")
		duel(t, v5.System, "", `"weapons": ["knife"]`, `"kind": "mortal"`).
			Do(`{"type": "attack", "target": "b", "damage_type": "superficial", "dice": {"attack": 1, "b.defense": 0}}`).Want("damage.0.damage_type", "superficial")
		duel(t, cofd.System, "", `"weapons": ["knife"]`, `"kind": "vampire"`).
			Do(`{"type": "attack", "target": "b", "damage_type": "lethal", "dice": {"attack": 1}}`).Want("damage.0.damage_type", "lethal")
	})
}

// ALL-38
func TestV20HouseRules(t *testing.T) {
	t.Run("tens", func(t *testing.T) {
		for _, c := range []struct {
			tens, faces string
			specialty   bool
			successes   int
		}{
			{"plain", "[10, 7]", true, 3}, {"explode", "[10, 7, 10, 6]", false, 4}, {"explode", "[10, 7, 1]", true, 2},
			{"specialty_explodes", "[10, 7]", false, 2}, {"specialty_explodes", "[10, 7, 3]", true, 2},
		} {
			f := duel(t, v20.System, `"tens": "`+c.tens+`"`, "", "")
			f.Do(`{"type": "test", "traits": ["wits"], "specialty": %t, "dice": {"test": %s}}`, c.specialty, c.faces).WantRoll("a.test", "successes", c.successes)
		}
		duel(t, v20.System, `"tens": "explode"`, "", "").WantFairOdds(400, `{"type": "attack", "target": "b"}`)
	})
	t.Run("vampires_halve_bashing", func(t *testing.T) {
		for option, marked := range map[string]int{``: 2, `"vampires_halve_bashing": false`: 4} {
			duel(t, v20.System, option, "", "").Do(`{"type": "apply_damage", "target": "b", "amount": 4, "mitigate": true, "dice": {"soak": 0}}`).Want("damage.0.amount", marked)
		}
	})
	t.Run("health_levels", func(t *testing.T) {
		f := duel(t, v20.System, "", "", `"overrides": {"health_levels": [0, 0, -1, -3], "walk": 5}`)
		f.Want("b.health.max", 5, "b.overrides", map[string]any{"health_levels": []int{0, 0, -1, -3}, "walk": 5})
		for _, penalty := range []int{0, 0, -1, -3} {
			f.Do(`{"type": "apply_damage", "target": "b", "amount": 1}`)
			f.Want("b.health.penalty", penalty, "b.status", "active")
		}
		f.Do(`{"type": "apply_damage", "target": "b", "amount": 1}`)
		f.Want("b.status", "incapacitated")
		f.Patch("b", `{"overrides": {"health_levels": null}}`)
		f.Want("b.health.max", 7, "b.health.penalty", -2)
		combattest.NotMade(t, v20.System, `{"combatants": [{"name": "A", "overrides": {"health_levels": [0, 1]}}]}`).Says("detail", "/overrides/health_levels/1")
		combattest.NotMade(t, v20.System, `{"combatants": [{"name": "A", "overrides": {"health_levels": [0], "health": 7}}]}`).Says("detail", "a track of 2")
		combattest.NotMade(t, v5.System, `{"combatants": [{"name": "A", "overrides": {"health_levels": [0]}}]}`)
	})
	t.Run("soak by type", func(t *testing.T) {
		f := duel(t, v20.System, "", `"armor": "kevlar_vest"`, `"armor": {"name": "Padding", "soak": {"bashing": 3, "lethal": 1, "aggravated": 2}}`)
		f.Want("a.armor.soak", 3, "b.armor.soak.lethal", 1)
		for harm, dice := range map[string]int{"bashing": 3, "lethal": 1} {
			if got := f.Do(`{"type": "apply_damage", "target": "b", "amount": 1, "damage_type": %q, "mitigate": true}`, harm).Roll("b.soak").Term("armor"); got != dice {
				t.Errorf("the armor gives %d dice against %s", got, harm)
			}
		}
		f.Do(`{"type": "attack", "target": "b", "damage_type": "aggravated", "dice": {"attack": 1, "damage": 1}, "answers": {"b.defense": "none"}}`).WantRoll("b.soak", "pool", 2)
	})
}

// ALL-38
func TestLARPHouseRules(t *testing.T) {
	for option, blood := range map[string]int{``: 4, `"feeding_limit": false`: 5} {
		f := duel(t, larp.System, option, `"resources": {"blood": 4}`, `"kind": "mortal"`)
		f.Do(`{"type": "feed", "target": "b", "dice": {"attack": 2, "b.defense": 0}}`)
		f.Want("a.resources.blood", blood, "b.resources.blood", 2)
	}
	duel(t, larp.System, "", `"kind": "mortal", "traits": {"potence": 2, "celerity": 1}`, "").Want("a.derived.potence_uses", 0, "a.derived.celerity_uses", 0)
}

// ALL-38
func TestCoverWearsDown(t *testing.T) {
	for _, system := range []*combat.System{nwod.System, cofd.System} {
		f := duel(t, system, "", `"traits": {"firearms": 3}, "weapons": [{"base": "rifle", "rating": 2}]`, "")
		const shot = `{"type": "attack", "target": "b", "force": true, "cover": {"durability": 1, "structure": %d}, "dice": {"attack": %d}}`
		f.Do(shot, 5, 0).Want("cover", map[string]int{"durability": 1, "structure": 5})
		f.Do(shot, 5, 3).Want("cover.structure", 3)
		if step := f.Do(shot, 0, 1).Find("damage.0.steps", "label", "cover"); step.Value != combattest.Missing {
			t.Errorf("cover that is gone took %s", step)
		}
	}
}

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

// ALL-30
func TestAdjustAndSpend(t *testing.T) {
	t.Run("v20", func(t *testing.T) {
		f := combattest.New(t, v20.System, `{"options": {"declarations": false}, "combatants": [{"name": "A", "player": true}, {"name": "B"}]}`)
		f.Do(`{"type": "start", "order": ["b", "a"]}`)
		f.Do(`{"type": "adjust", "target": "a", "resource": "blood", "amount": -4, "reason": "a ritual"}`).Says("summary", "a ritual, from 10 to 6")
		f.Viewer = narrate.Viewer{Role: narrate.Player, Combatants: []string{"a"}}
		f.Refused("forbidden", `{"type": "adjust", "target": "a", "resource": "blood", "amount": 1}`)
		f.Refused("blood_limit", `{"type": "spend", "actor": "a", "resource": "blood", "amount": 2}`)
		f.Refused("invalid", `{"type": "spend", "actor": "a", "resource": "blood", "amount": 0}`)
		f.Refused("no_willpower", `{"type": "spend", "actor": "a", "resource": "willpower", "amount": 11}`)
		f.Do(`{"type": "spend", "actor": "a", "resource": "blood", "reason": "the blush of life"}`).Says("summary", "A pays for the blush of life: 1 blood")
		f.Refused("blood_limit", `{"type": "spend_blood", "actor": "a", "for": "strength"}`)
		f.Want("a.resources.blood", 5, "a.actions_left", 1)
		f.Viewer = narrate.TheStoryteller
		f.Do(`{"type": "adjust", "targets": ["a", "b"], "resource": "blood", "amount": 20}`)
		f.Do(`{"type": "apply_damage", "target": "a", "amount": 7, "damage_type": "lethal"}`)
		f.Want("a.resources.blood", 10, "a.status", "incapacitated")
		f.Do(`{"type": "adjust", "target": "a", "resource": "blood", "amount": -99}`)
		f.Want("a.resources.blood", 0, "a.status", "torpor")
	})
	t.Run("v5", func(t *testing.T) {
		f := combattest.New(t, v5.System, `{"combatants": [{"name": "A"}, {"name": "B", "kind": "mortal"}]}`)
		f.Do(`{"type": "adjust", "target": "a", "resource": "willpower", "amount": -3}`)
		f.Do(`{"type": "adjust", "target": "a", "resource": "willpower", "amount": 1}`)
		f.Do(`{"type": "spend", "actor": "a", "resource": "willpower"}`).Want("summary", "A pays a cost: 1 superficial willpower.")
		f.Do(`{"type": "adjust", "target": "a", "resource": "hunger", "amount": 9}`)
		f.Want("a.willpower.damage.superficial", 3, "a.resources.hunger", 5)
		f.Refused("invalid", `{"type": "spend", "actor": "a", "resource": "hunger"}`).Says("detail", "never spent")
		f.Refused("invalid_target", `{"type": "adjust", "target": "b", "resource": "hunger", "amount": 1}`)
	})
	t.Run("larp", func(t *testing.T) {
		f := combattest.New(t, larp.System, `{"combatants": [{"name": "A"}]}`)
		f.Do(`{"type": "spend", "actor": "a", "resource": "blood", "amount": 5}`)
		f.Want("a.status", "torpor")
	})
}

// ALL-31
func TestDamageMayBeAPool(t *testing.T) {
	for _, system := range systems.All {
		t.Run(system.ID, func(t *testing.T) {
			f := combattest.New(t, system, `{"combatants": [{"name": "A", "conditions": [{"name": "lucky", "modifiers": [{"dice": 2}]}]}, {"name": "B"}]}`)
			f.Do(`{"type": "apply_damage", "targets": ["a", "b"], "pool": 4, "dice": {"a.damage": 2, "b.damage": 0}}`).
				WantRoll("a.damage", "pool", 4).WantRoll("b.damage", "successes", 0).Want("damage.0.amount", 2, "damage.1", combattest.Missing)
			f.Do(`{"type": "apply_damage", "target": "b", "pool": 3, "modifiers": [{"dice": 1}]}`).WantRoll("b.damage", "pool", 4)
			f.Refused("invalid", `{"type": "apply_damage", "target": "b"}`).Says("detail", "/amount")
			f.Refused("invalid", `{"type": "apply_damage", "target": "b", "pool": 3, "amount": 1}`)
		})
	}
}

// ALL-36
func TestRest(t *testing.T) {
	t.Run("cofd", func(t *testing.T) {
		const hurt = `"health": {"damage": {"lethal": 2}}, "resources": {"willpower": 0}`
		f := combattest.New(t, cofd.System, `{"combatants": [{"name": "A", "side": "coterie", %s}, {"name": "B", %[1]s}]}`, hurt)
		f.Do(`{"type": "rest", "targets": ["coterie"], "nights": 3}`).Says("summary", "A has rested: willpower from 0 to 3")
		f.Want("a.health.damage.lethal", 1, "b.health.damage.lethal", 2, "b.resources.willpower", 0)
		f.Do(`{"type": "pass_time", "hours": 23, "minutes": 60}`)
		f.Want("a.health.damage.lethal", 0)
		f.Refused("invalid", `{"type": "pass_time"}`).Says("detail", "/minutes")
		f.Do(`{"type": "start"}`)
		f.Refused("in_a_fight", `{"type": "rest"}`)
		f.Do(`{"type": "end"}`)
		f.Do(`{"type": "rest"}`)
		f.Want("b.resources.willpower", 1)
	})
	for _, system := range []*combat.System{nwod.System, cofd.System} {
		t.Run(system.ID+", a vampire", func(t *testing.T) {
			f := combattest.New(t, system, `{"combatants": [{"name": "A", "kind": "vampire", "resources": {"vitae": 5}, "health": {"damage": {"lethal": 3}}}]}`)
			f.Do(`{"type": "spend_vitae", "actor": "a", "for": "heal", "points": 3}`)
			f.Do(`{"type": "rest", "nights": 2}`)
			f.Want("a.resources.vitae", 0, "a.status", "active", "a.health.damage.lethal", 0)
			f.Do(`{"type": "rest"}`)
			f.Want("a.status", "torpor")
		})
	}
	t.Run("v20", func(t *testing.T) {
		f := combattest.New(t, v20.System, `{"combatants": [{"name": "A", "resources": {"blood": 6, "willpower": 0}, "health": {"damage": {"lethal": 3}}}]}`)
		f.Do(`{"type": "spend_blood", "actor": "a", "for": "heal", "points": 3}`)
		f.Do(`{"type": "spend_blood", "actor": "a", "for": "strength"}`)
		f.Do(`{"type": "rest", "nights": 3}`)
		f.Want("a.resources.blood", 0, "a.resources.willpower", 3, "a.health.damage.lethal", 0, "a.conditions", []any{}, "a.status", "active")
	})
	t.Run("v5, a vampire", func(t *testing.T) {
		f := combattest.New(t, v5.System, `{"combatants": [{"name": "A", "traits": {"composure": 1, "resolve": 3}, "resources": {"hunger": 4},
			"willpower": {"damage": {"superficial": 4}}, "health": {"damage": {"superficial": 3}}}]}`)
		f.Do(`{"type": "mend", "actor": "a", "dice": {"rouse": [7]}}`)
		f.Do(`{"type": "mend", "actor": "a", "dice": {"rouse": [7]}}`)
		f.Do(`{"type": "rest", "dice": {"a.rouse": [2]}}`)
		f.Want("a.willpower.damage.superficial", 1, "a.resources.hunger", 5, "a.health.damage.superficial", 1, "a.status", "active")
		f.Do(`{"type": "rest", "nights": 3, "dice": {"a.rouse": [8], "a.rouse.2": [2]}}`).NoRoll("a.rouse.3")
		f.Want("a.status", "torpor")
	})
	t.Run("v5, the living", func(t *testing.T) {
		f := combattest.New(t, v5.System, `{"combatants": [{"name": "A", "kind": "mortal", "health": {"damage": {"superficial": 3, "aggravated": 2}}}]}`)
		f.Do(`{"type": "rest"}`)
		f.Want("a.health.damage.superficial", 1)
		f.Do(`{"type": "rest", "nights": 5}`)
		f.Want("a.health.damage", map[string]int{"superficial": 0, "aggravated": 2})
		f.Do(`{"type": "rest"}`)
		f.Want("a.health.damage", map[string]int{"superficial": 1, "aggravated": 1})
	})
	t.Run("larp", func(t *testing.T) {
		f := combattest.New(t, larp.System, `{"combatants": [{"name": "A", "conditions": ["boosted_physical"], "health": {"damage": {"wounds": 2}}}]}`)
		f.Do(`{"type": "rest"}`)
		f.Want("a.health.damage.wounds", 2, "a.conditions", []any{})
		f.Do(`{"type": "heal", "actor": "a"}`)
		f.Want("a.health.damage.wounds", 1)
	})
}

// ALL-37
func TestTheLivingHealWithTimeInV20(t *testing.T) {
	for harm, times := range map[string]map[string][]int{"bashing": {"hours": {12, 6, 3, 1, 1, 1, 1}}, "lethal": {"days": {150, 90, 60, 30, 7, 3, 1}}} {
		for unit, each := range times {
			f := combattest.New(t, v20.System, `{"combatants": [{"name": "A", "kind": "mortal", "health": {"damage": {%q: 7}}}]}`, harm)
			for i, n := range each {
				minutes := map[string]int{"hours": 60, "days": 24 * 60}[unit] * n
				f.Do(`{"type": "pass_time", "minutes": %d}`, minutes-1)
				f.Want("a.health.damage."+harm, 7-i)
				f.Do(`{"type": "pass_time", "minutes": 1}`)
				f.Want("a.health.damage."+harm, 6-i, "a.status", "active")
			}
		}
	}
	f := combattest.New(t, v20.System, `{"combatants": [{"name": "A", "kind": "ghoul", "health": {"damage": {"lethal": 2, "bashing": 3}}}, {"name": "B", "health": {"damage": {"bashing": 1}}}]}`)
	f.Do(`{"type": "pass_time", "days": 3, "hours": 5}`)
	f.Want("a.health.damage.bashing", 0, "a.health.damage.lethal", 1, "b.health.damage.bashing", 1)
}

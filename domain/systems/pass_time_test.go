package systems_test

import (
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/systems/cofd"
	"affray/domain/systems/larp"
	"affray/domain/systems/nwod"
)

// NWOD-38, COFD-29.
func TestPassTimeRollsConsciousness(t *testing.T) {
	const (
		full   = `"health": {"damage": {"bashing": 7}}`
		minute = `{"type": "pass_time", "minutes": 1, "dice": {"a.consciousness": 1, "a.consciousness.2": 0}}`
	)
	t.Run("until one fails", func(t *testing.T) {
		f := pair(t, nwod.System, full, full+`, "kind": "supernatural"`)
		f.Do(minute).WantRoll("a.consciousness.2", "successes", 0).NoRoll("a.consciousness.3").NoRoll("b.consciousness")
		f.Want("a.status", "unconscious", "b.status", "active")
		f.Do(`{"type": "pass_time", "minutes": 14}`).NoRoll("a.consciousness")
		f.Want("a.status", "active")
	})
	t.Run("one a turn, up to a limit", func(t *testing.T) {
		const wait = `{"type": "pass_time", "minutes": %d, "modifiers": [{"dice": 50, "roll": "consciousness"}]}`
		f := pair(t, nwod.System, full, blank)
		f.Do(wait, 1).WantRoll("a.consciousness.20", "pool", 52).NoRoll("a.consciousness.21")
		f.Do(wait, 10).WantRoll("a.consciousness.100", "pool", 52).NoRoll("a.consciousness.101")
	})
	t.Run("after coming round from a knockout", func(t *testing.T) {
		f := pair(t, nwod.System, full+`, "conditions": [{"name": "knocked_out", "rounds_left": 3}]`, blank)
		f.Do(minute)
		f.Want("a.status", "unconscious").Lacks("a", "knocked_out")
	})
	t.Run("cofd", func(t *testing.T) {
		for option, status := range map[string]string{"once": "active", "each_turn": "unconscious"} {
			f := combattest.New(t, cofd.System, `{"options": {"consciousness": %q}, "combatants": [{"name": "A", %s}]}`, option, full)
			f.Do(minute)
			f.Want("a.status", status)
		}
	})
	t.Run("odds", func(t *testing.T) {
		pair(t, nwod.System, full, full).WantFairOdds(50, `{"type": "pass_time", "minutes": 1}`)
	})
}

func TestPassTimeWarnsOfPoison(t *testing.T) {
	pair(t, cofd.System, `"conditions": ["poisoned"]`, blank).Do(`{"type": "pass_time", "minutes": 1}`).Want("warnings.0.code", "poison_not_rolled")
}

func TestPassTimeEndsLARPConditions(t *testing.T) {
	f := pair(t, larp.System, `"conditions": [{"name": "frightened", "rounds_left": 30}]`, blank)
	f.Do(`{"type": "pass_time", "minutes": 1}`)
	f.Want("a.conditions.0.rounds_left", 10)
	f.Do(`{"type": "pass_time", "minutes": 1}`)
	f.Lacks("a", "frightened")
}

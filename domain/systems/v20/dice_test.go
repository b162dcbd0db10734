package v20_test

import (
	"math"
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/dice"
	"affray/domain/input"
	v20 "affray/domain/systems/v20"
)

func loosePool(t *testing.T, fields string) (*combat.StandalonePool, error) {
	t.Helper()
	body, err := input.ParseObject([]byte(`{"system": "v20", ` + fields + `}`))
	if err != nil {
		t.Fatal(err)
	}
	return v20.System.ReadPool(body)
}

func TestReadingDice(t *testing.T) {
	for _, c := range []struct {
		name, fields string
		successes    int
		outcome      string
	}{
		{"V20-1 six and up succeed, and 10s do not explode", `"pool": 4, "faces": [5, 6, 10, 2]`, 2, "success"},
		{"V20-1 a 1 removes a success", `"pool": 3, "faces": [1, 7, 8]`, 1, "success"},
		{"V20-1 cancelled successes are only a failure", `"pool": 5, "faces": [1, 1, 1, 6, 6]`, 0, "failure"},
		{"V20-1 a botch", `"pool": 3, "faces": [1, 5, 2]`, 0, "botch"},
		{"V20-1 difficulty is at most 10", `"pool": 2, "difficulty": 12, "faces": [10, 9]`, 1, "success"},
		{"V20-1 difficulty is at least 2", `"pool": 3, "difficulty": 1, "faces": [1, 2, 2]`, 1, "success"},
		{"V20-2 a specialty doubles 10s", `"pool": 3, "specialty": true, "faces": [10, 10, 1]`, 3, "success"},
		{"V20-2 Willpower survives 1s", `"pool": 2, "willpower": true, "faces": [1, 1]`, 1, "success"},
	} {
		t.Run(c.name, func(t *testing.T) {
			pool, err := loosePool(t, c.fields)
			if err != nil {
				t.Fatal(err)
			}
			roll, err := pool.Roll(nil)
			if err != nil {
				t.Fatal(err)
			}
			combattest.NewDoc(t, roll).Want("successes", c.successes, "outcome", c.outcome)
		})
	}
}

// V20-1, V20-2: the odds are those of all 10,000 throws of four dice.
func TestOddsMatchEveryThrow(t *testing.T) {
	for _, fields := range []string{`"difficulty": 6`, `"difficulty": 9, "specialty": true`, `"difficulty": 10, "willpower": true`} {
		pool, err := loosePool(t, `"pool": 4, `+fields)
		if err != nil {
			t.Fatal(err)
		}
		counted := map[dice.Tally]float64{}
		for n := range 10000 {
			tally, _ := dice.Replay(pool.Dice, pool.Hand, []int{n%10 + 1, n/10%10 + 1, n/100%10 + 1, n/1000 + 1})
			counted[tally] += 1e-4
		}
		odds := pool.Dice.Odds(pool.Hand)
		if len(odds) != len(counted) {
			t.Errorf("%s: %d results, want %d", fields, len(odds), len(counted))
		}
		for _, chance := range odds {
			want := counted[chance.Tally]
			if chance.Tally.Outcome == "botch" {
				below := float64(pool.Hand.Difficulty-1) / 10
				want = math.Pow(below, 4) - math.Pow(below-0.1, 4)
			}
			if math.Abs(chance.P-want) > 1e-12 {
				t.Errorf("%s: %+v, want %g", fields, chance, want)
			}
		}
	}
}

func TestDiceInPlay(t *testing.T) {
	t.Run("V20-1 a modifier may change the difficulty, within 2 to 10", func(t *testing.T) {
		duel(t, ``, ``).Do(attack(`"modifiers": [{"difficulty": 2}, {"dice": 1}], `+miss)).WantRoll("a.attack", "difficulty", 8, "pool", 3)
		duel(t, ``, ``).Do(attack(`"modifiers": [{"difficulty": 7}], `+miss)).WantRoll("a.attack", "difficulty", 10)
	})
	t.Run("V20-1 a stated result must be possible", func(t *testing.T) {
		f := duel(t, ``, ``)
		for _, stated := range []string{`3`, `{"successes": 1, "outcome": "botch"}`, `{"successes": 0, "outcome": "critical"}`} {
			f.Refused("dice_count", attack(`"dice": {"attack": %s}`), stated)
		}
		f.Do(attack(`"specialty": true, "dice": {"attack": 4, "damage": 0}`)).WantRoll("a.damage", "pool", 5)
	})
	t.Run("V20-2 Willpower buys one success a round", func(t *testing.T) {
		f := duel(t, ``, ``)
		f.Do(attack(`"willpower": true, "dice": {"attack": [1, 1], "damage": 0}`)).WantRoll("a.attack", "successes", 1, "outcome", "success")
		f.Want("a.resources.willpower", 4)
		again := `{"type": "test", "actor": "a", "traits": ["wits"], "reflexive": true, "willpower": true, "dice": {"test": 2}}`
		f.Refused("willpower_spent", again)
		f.Do(nextRound)
		f.Do(again).WantRoll("a.test", "successes", 3)
		duel(t, `"resources": {"willpower": 0}`, ``).Refused("no_willpower", attack(`"willpower": true`))
	})
	t.Run("V20-3 ones_cancel_damage true", func(t *testing.T) {
		duel(t, ``, ``).Do(attack(`"willpower": true, "dice": {"attack": 1, "damage": [1, 8, 8], "soak": [1, 2]}`)).
			WantRoll("a.damage", "successes", 1).WantRoll("b.soak", "outcome", "failure")
	})
	t.Run("V20-3 ones_cancel_damage false", func(t *testing.T) {
		duelWith(t, undeclared+`, "ones_cancel_damage": false`, ``, ``).
			Do(attack(`"dice": {"attack": 2, "damage": [1, 8, 8], "soak": [1, 9]}`)).
			WantRoll("a.damage", "successes", 2).WantRoll("b.soak", "successes", 1)
	})
	t.Run("V20-4 no dice, no action", func(t *testing.T) {
		f := duel(t, ``, ``)
		f.Refused("no_dice", attack(`"modifiers": [{"dice": -2}]`))
		f.Refused("no_dice", `{"type": "test", "traits": ["occult"]}`)
		if _, err := loosePool(t, `"pool": 0`); err == nil {
			t.Error("a loose pool of 0 is accepted")
		}
	})
	t.Run("V20-4 an untrained Skill is harder, and a Talent or an NPC's pool is not", func(t *testing.T) {
		for sheet, difficulty := range map[string]int{
			`"weapons": ["knife"]`: 7, `"weapons": ["rifle"]`: 7, `"weapons": []`: 6, `"weapons": ["knife"], "pools": {"physical": 4}`: 6,
		} {
			duel(t, sheet, ``).Do(attack(miss)).WantRoll("a.attack", "difficulty", difficulty)
		}
	})
	t.Run("ALL-8 a contest", func(t *testing.T) {
		f := duel(t, `"traits": {"potence": 2}, "health": {"damage": {"lethal": 2}}`, `"health": {"damage": {"lethal": 2}}`)
		f.Do(`{"type": "test", "traits": ["strength", "athletics"], "difficulty": 8,
			"against": {"combatant": "b", "traits": ["willpower"]}, "dice": {"test": 3, "resist": 1}}`).
			WantRoll("a.test", "pool", 3, "difficulty", 8, "margin", 2).WantRoll("b.resist", "pool", 5, "difficulty", 8).Says("summary", "A wins")
		f.Want("a.actions_left", 0)
	})
}

func TestManualDiceAreAskedForInTurn(t *testing.T) {
	const manual = `"control": {"dice": "manual", "ask": ["*"]}`
	f := duelWith(t, ``, `"traits": {"melee": 3}, "weapons": ["sword"], `+manual, `"traits": {"athletics": 1}, `+manual)
	declared(f, anAttack, anAttack).Do(attack(`"called_shot": "limb"`))
	for _, step := range []struct {
		name       string
		pool, hard any
		answer     string
	}{
		{"attack", 5, 7, `"faces": [7, 8, 9, 6, 2]`},
		{"defense", combattest.Missing, combattest.Missing, `"choice": "dodge"`},
		{"abort", combattest.Missing, combattest.Missing, `"choice": "roll"`},
		{"abort", 5, 6, `"successes": 1`},
		{"defense", 3, 6, `"successes": 1`},
		{"damage", 5, 6, `"successes": 3`},
		{"soak", 2, 6, `"successes": 1`},
	} {
		f.Want("prompts.0.name", step.name, "prompts.0.pool", step.pool, "prompts.0.difficulty", step.hard)
		f.Answer(step.answer)
	}
	f.Want("b.health.track", "XX.....", "prompts", []any{})
}

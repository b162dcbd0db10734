package v20_test

import "testing"

const (
	agile   = `"traits": {"athletics": 4, "brawl": 2, "melee": 3}`
	dodging = `"answers": {"defense": "dodge"}, "dice": {"attack": 1, "defense": 1}`
)

func TestDefense(t *testing.T) {
	t.Run("V20-11 successes come off the attack, and the action is used", func(t *testing.T) {
		f := duel(t, `"traits": {"brawl": 3}`, agile)
		f.Do(attack(`"answers": {"defense": "dodge"}, "dice": {"attack": 4, "defense": 2, "damage": 0}, "end_turn": true`)).
			WantRoll("b.defense", "pool", 6, "difficulty", 6).WantRoll("a.damage", "pool", 3).NoRoll("b.abort")
		f.Refused("no_action_left", counter(miss))
	})
	t.Run("V20-11 a tie misses, and there is no defence by default", func(t *testing.T) {
		duel(t, ``, agile).Do(attack(dodging)).NoRoll("a.damage")
		duel(t, ``, agile).Do(attack(`"dice": {"attack": 1}`)).NoRoll("b.defense")
	})
	t.Run("V20-11 what each defence fits", func(t *testing.T) {
		const sword, gun = `"weapons": ["sword"]`, `"weapons": ["rifle"]`
		for _, c := range []struct {
			attacker, defender, defense string
			pool                        int
		}{
			{`"weapons": ["club"]`, agile, "block", 4}, {sword, agile, "block", 0},
			{sword, `"traits": {"fortitude": 1}`, "block", 2}, {sword, `"armor": "kevlar_vest"`, "block", 1},
			{gun, `"traits": {"fortitude": 1}`, "block", 0},
			{sword, agile + ", " + sword, "parry", 5}, {sword, agile, "parry", 0}, {gun, sword, "parry", 0},
			{gun, agile, "dodge", 6}, {gun, `"armor": "riot_gear"`, "dodge", 0},
		} {
			f, body := duel(t, c.attacker, c.defender), attack(`"answers": {"defense": "`+c.defense+`"}, "dice": {"attack": 1}`)
			if c.pool == 0 {
				f.Refused("choice_not_allowed", body)
			} else {
				f.Do(body).WantRoll("b.defense", "pool", c.pool)
			}
		}
	})
	t.Run("V20-11 a parry cuts bare hands", func(t *testing.T) {
		f := duel(t, ``, agile+`, "weapons": ["sword"]`)
		f.Do(attack(`"answers": {"defense": "parry"}, "dice": {"attack": 1, "defense": 3, "b.damage": 3, "a.soak": 1}`)).WantRoll("b.damage", "pool", 2+2+2)
		f.Want("a.health.track", "XX.....", "b.health.track", ".......")
	})
	t.Run("V20-6 V20-11 a declared defence is the default, all round, once", func(t *testing.T) {
		f := declared(duelWith(t, ``, agile, `"traits": {"brawl": 4}`),
			`"actions": ["attack", {"type": "dodge", "willpower": true}]`, `"actions": ["attack", "attack"]`)
		f.Do(attack(miss + `, "end_turn": true`))
		f.Do(counter(`"dice": {"attack": 2, "defense": 1}`)).WantRoll("a.defense", "pool", 2, "successes", 2).NoRoll("b.damage")
		f.Do(counter(`"dice": {"attack": 1}`)).NoRoll("a.defense")
		f.Want("a.resources.willpower", 4)
	})
	t.Run("V20-11 V20-32 an extra action can defend", func(t *testing.T) {
		f := declared(duelWith(t, ``, `"traits": {"celerity": 1}`, ``), `"celerity": 1`, anAttack)
		f.Do(attack(miss + `, "end_turn": true`))
		f.Do(counter(dodging+`, "end_turn": true`)).WantRoll("a.defense", "pool", 2)
		f.Want("turn.round", 2)
	})
}

func TestAbort(t *testing.T) {
	const two, hurt = `"actions": ["attack", "attack"]`, agile + `, "health": {"damage": {"lethal": 2}}`
	t.Run("V20-12 a roll that works replaces everything, at the whole pool", func(t *testing.T) {
		f := declared(duelWith(t, ``, ``, hurt+`, "resources": {"willpower": 1}`), anAttack, two)
		f.Do(attack(`"answers": {"defense": "dodge"}, "dice": {"attack": 1, "abort": 1, "defense": 1}, "end_turn": true`)).
			WantRoll("b.abort", "pool", 5, "difficulty", 6).WantRoll("b.defense", "pool", 5)
		f.Want("b.declared", []any{}, "b.resources.willpower", 1).Refused("no_action_left", counter(miss))
	})
	t.Run("V20-12 a roll that fails leaves the declaration", func(t *testing.T) {
		f := declared(duelWith(t, ``, ``, hurt), anAttack, two)
		f.Do(attack(`"answers": {"defense": "dodge"}, "dice": {"attack": 1, "abort": 0, "damage": 0}`)).NoRoll("b.defense")
		f.Want("b.actions_left", 2)
	})
	t.Run("V20-12 spending needs no roll, but needs the point", func(t *testing.T) {
		spend := attack(`"answers": {"defense": "dodge", "abort": "spend"}, "dice": {"attack": 1, "defense": 1}`)
		f := declared(duelWith(t, ``, ``, ``), anAttack, anAttack)
		f.Do(spend).NoRoll("b.abort")
		f.Want("b.resources.willpower", 4)
		declared(duelWith(t, ``, ``, `"resources": {"willpower": 0}`), anAttack, anAttack).Refused("choice_not_allowed", spend)
	})
	t.Run("V20-12 one who has acted cannot", func(t *testing.T) {
		f := declared(duelWith(t, ``, agile, ``), two, anAttack)
		f.Do(attack(miss + `, "end_turn": true`))
		f.Refused("choice_not_allowed", counter(dodging))
	})
}

func TestFullDefense(t *testing.T) { // V20-13
	f := duelWith(t, ``, `"traits": {"brawl": 4}`, agile)
	f.Refused("whole_round", `{"type": "declare", "actions": ["full_defense", "attack"]}`)
	declared(f, `"actions": ["attack", "attack", "attack"]`, `"actions": ["full_defense"]`)
	f.Do(attack(`"dice": {"attack": 1, "defense": 1}`)).WantRoll("b.defense", "pool", 6)
	f.Do(attack(`"answers": {"defense": "block"}, "dice": {"attack": 1, "defense": 1}`)).WantRoll("b.defense", "pool", 4-1).NoRoll("b.abort")
	f.Do(attack(dodging+`, "end_turn": true`)).WantRoll("b.defense", "pool", 6-2)
	f.Refused("not_declared", counter(miss))
}

func TestOpponents(t *testing.T) {
	t.Run("V20-22 stated", func(t *testing.T) {
		duel(t, ``, ``).Do(attack(`"opponents": 3, "outreached": true, `+miss)).WantRoll("a.attack", "difficulty", 8, "pool", 1)
		duel(t, ``, ``).Do(attack(`"opponents": 9, "modifiers": [{"difficulty": -1}], `+miss)).WantRoll("a.attack", "difficulty", 9)
		duel(t, ``, ``).Do(attack(`"target_opponents": 2, `+dodging)).WantRoll("b.defense", "difficulty", 7)
	})
	t.Run("V20-22 counted, in close combat only", func(t *testing.T) {
		f := cast(t, ``, ``, agile)
		f.Add(`{"name": "C"}`)
		f.Add(`{"name": "D", "weapons": ["rifle"]}`)
		f.Do(`{"type": "start", "order": ["d", "a", "c", "b"]}`)
		f.Do(`{"type": "declare", "actions": ["attack", "dodge"]}`)
		f.Do(`{"type": "declare", "actors": ["a", "c", "d"]}`)
		for range 2 {
			f.Do(`{"type": "attack", "target": "b", "end_turn": true, ` + miss + `}`)
		}
		f.Do(`{"type": "attack", "target": "b", "end_turn": true, `+dodging+`}`).WantRoll("b.defense", "difficulty", 7)
		f.Do(counter(miss)).WantRoll("b.attack", "difficulty", 7)
	})
}

func TestSummaryGivesTheDamageToTheAttacker(t *testing.T) { // V20-11
	duel(t, ``, ``).Do(attack(`"answers": {"defense": "dodge"}, "dice": {"attack": 2, "defense": 1, "damage": 0}`)).
		Says("summary", "A gets through: damage")
}

func TestBlockGoesByTheTypeThatAPowerGives(t *testing.T) {
	const blocks = `"answers": {"defense": "block"}, "dice": {"attack": 1, "defense": 1}`
	const blocker = `"traits": {"brawl": 2}`
	dealing := func(harm string) string {
		return `{"type": "set_condition", "target": "a", "condition": "touched_by_magic", "effects": [{"deals": "` + harm + `"}]}`
	}
	for name, c := range map[string]struct {
		a, before, more string
		allowed         bool
	}{
		"acidic_touch":                {a: `"conditions": ["acidic_touch"]`},
		"acidic_touch with no blood":  {a: `"conditions": ["acidic_touch"], "resources": {"blood": 0}`, allowed: true},
		"baals_caress on a club":      {a: `"conditions": ["baals_caress"], "weapons": ["club"]`},
		"a fist that deals lethal":    {before: dealing("lethal")},
		"a knife that deals bashing":  {a: `"weapons": ["knife"]`, before: dealing("bashing"), allowed: true},
		"the Storyteller's type wins": {before: dealing("lethal"), more: `, "damage_type": "bashing"`, allowed: true},
	} {
		t.Run("V20-11 "+name, func(t *testing.T) {
			f := duel(t, c.a, blocker)
			if c.before != "" {
				f.Do(c.before)
			}
			if c.allowed {
				f.Do(attack(blocks+c.more)).WantRoll("b.defense", "pool", 4)
			} else {
				f.Refused("choice_not_allowed", attack(blocks+c.more))
			}
		})
	}
}

package v20_test

import (
	"testing"

	"affray/domain/combat/combattest"
)

const provoke = `{"type": "frenzy_test", "actor": "a", "difficulty": 7, "fear": %t, "dice": {"frenzy": %s}}`

func TestFrenzy(t *testing.T) {
	t.Run("V20-34 the pool is Self-Control or Instinct, held to the blood, or Courage", func(t *testing.T) {
		for sheet, pools := range map[string][2]int{
			`"traits": {"self_control": 4, "courage": 2}, "health": {"damage": {"lethal": 5}}`: {4, 2},
			`"traits": {"instinct": 5}`:                                {5, 3},
			`"traits": {"self_control": 4}, "resources": {"blood": 2}`: {2, 3},
			`"resources": {"blood": 0}`:                                {1, 3},
		} {
			f := duel(t, sheet, ``)
			f.Do(provoke, false, "1").WantRoll("a.frenzy", "pool", pools[0], "difficulty", 7)
			f.Do(provoke, true, "1").WantRoll("a.frenzy", "pool", pools[1])
			f.Want("a.actions_left", 1)
		}
		duel(t, aMortal, ``).Refused("no_beast", provoke, false, "1")
	})
	t.Run("V20-34 each success buys a round, and five end it", func(t *testing.T) {
		f := duel(t, ``, ``)
		f.Do(provoke, false, "2")
		f.Has("a", "resisting_frenzy").Do(nextRound).NoRoll("a.frenzy")
		f.Do(`{"type": "next_round", "dice": {"frenzy": 1}}`).WantRoll("a.frenzy", "difficulty", 7)
		f.Want("a.conditions.0.value", 3).Do(`{"type": "next_round", "dice": {"frenzy": 2}}`)
		f.Lacks("a", "resisting_frenzy", "frenzy")
	})
	t.Run("V20-34 no success is frenzy or Rötschreck, and a botch always frenzy", func(t *testing.T) {
		for _, c := range []struct {
			fear      bool
			dice, end string
		}{{false, "0", "frenzy"}, {true, "0", "rotschreck"}, {true, "[1, 2, 3]", "frenzy"}} {
			f := duel(t, ``, ``)
			f.Do(provoke, c.fear, c.dice)
			f.Want("a.conditions.0.name", c.end, "a.conditions.1", combattest.Missing)
		}
	})
	t.Run("V20-35 frenzy", func(t *testing.T) {
		f := duel(t, `"traits": {"firearms": 1, "thaumaturgy": 3}, "weapons": ["rifle"], "health": {"damage": {"lethal": 4}}`, `"traits": {"dominate": 1}`)
		f.Do(provoke, false, "1")
		set(f, "a", "frenzy")
		for _, banned := range []string{`{"type": "aim", "target": "b"}`, `{"type": "reload"}`, `{"type": "activate", "power": "blood_of_potency"}`} {
			f.Refused("prevented", "%s", banned).Says("detail", "frenzy")
		}
		f.Lacks("a", "resisting_frenzy").Refused("prevented", provoke, true, "1")
		f.Do(`{"type": "apply_damage", "target": "a", "amount": 1, "cause": "fire"}`).Want("warnings", []any{})
		f.Do(attack(miss+`, "end_turn": true`)).WantRoll("a.attack", "pool", 3)
		f.Do(`{"type": "activate", "power": "command", "target": "a"}`).WantRoll("b.power", "difficulty", 7)
		f.Do(`{"type": "end"}`)
		f.Lacks("a", "frenzy")
	})
	t.Run("V20-35 Rötschreck, and holding the Beast for a round", func(t *testing.T) {
		const hold = `{"type": "hold_the_beast", "actor": "a"}`
		f := duel(t, `"traits": {"protean": 1, "auspex": 1}`, ``)
		f.Refused("not_frenzied", hold)
		set(f, "a", "rotschreck")
		f.Refused("prevented", `{"type": "activate", "power": "eyes_of_the_beast"}`)
		f.Do(`{"type": "activate", "power": "heightened_senses"}`)
		f.Do(hold)
		f.Do(attack(miss))
		f.Want("a.resources.willpower", 4).Do(nextRound)
		f.Refused("prevented", attack(miss))
	})
}

func TestFireAndSun(t *testing.T) {
	const tough = `"traits": {"fortitude": 2}, "armor": "kevlar_vest"`
	t.Run("V20-36 ALL-24 the difficulty of soak", func(t *testing.T) {
		for fields, difficulty := range map[string]int{`"burning"`: 5, `"sunlit"`: 7, `"burning", "soak_difficulty": 9`: 9} {
			f := duelWith(t, undeclared+`, "armor_soaks_aggravated": true`, ``, tough)
			f.Do(`{"type": "set_condition", "target": "b", "value": 2, "condition": %s}`, fields)
			f.Do(`{"type": "end_turn", "dice": {"soak": 1}}`).WantRoll("b.soak", "pool", 2, "difficulty", difficulty)
			f.Want("b.health.track", "*......")
		}
		f := duel(t, `"weapons": ["torch"]`, tough)
		f.Do(attack(wound)).WantRoll("a.damage", "pool", 3).WantRoll("b.soak", "pool", 2, "difficulty", 6)
		f.Do(attack(anyTime+`"soak_difficulty": 3, `+wound)).WantRoll("b.soak", "difficulty", 3)
		f.Do(`{"type": "apply_damage", "target": "b", "amount": 1, "cause": "fire", "mitigate": true, "soak_difficulty": 8}`).WantRoll("b.soak", "difficulty", 8)
	})
	t.Run("V20-36 ALL-25 fear follows once a scene for each, soaked or not", func(t *testing.T) {
		const burn = `{"type": "apply_damage", "target": "b", "amount": 1, "cause": %q, "mitigate": true, "dice": {"soak": 1}}`
		f := duel(t, ``, tough)
		f.Do(burn, "fire").Want("warnings.0.code", "frenzy_due").Says("warnings.0.detail", "difficulty 7").NoRoll("b.frenzy")
		f.Do(burn, "fire").Want("warnings", []any{})
		duelWith(t, undeclared+`, "automatic_frenzy": true`, ``, tough).Do(burn, "sunlight").WantRoll("b.frenzy", "pool", 3, "difficulty", 8)
	})
	t.Run("ALL-24 the cause decides the type", func(t *testing.T) {
		for cause, tracks := range map[string][3]string{
			"impact": {"/", "/", "/"}, "edged": {"X", "X", "X"}, "bullet": {"/", "X", "X"}, "fangs": {"*", "X", "*"},
			"fire": {"*", "X", "*"}, "sunlight": {"*", ".", "."}, "silver": {"X", "X", "*"},
		} {
			for i, sheet := range []string{``, aMortal, aWerewolf + `, "conditions": ["lupus"]`} {
				f := duel(t, ``, sheet)
				f.Do(`{"type": "apply_damage", "target": "b", "amount": 1, "cause": %q}`, cause)
				f.Want("b.health.track", tracks[i]+"......")
			}
		}
	})
	t.Run("ALL-24 a molotov sets its target burning, until a declared extinguish", func(t *testing.T) {
		f := declared(duelWith(t, ``, `"weapons": ["molotov"]`, ``), anAttack, `"actions": ["extinguish"]`)
		f.Refused("out_of_range", attack(`"distance": 21`))
		f.Do(attack(`"dice": {"attack": 2}, "end_turn": true`)).NoRoll("a.damage")
		f.Want("b.health.track", "**.....").Do(`{"type": "extinguish"}`)
		f.Lacks("b", "burning").Want("b.actions_left", 0)
	})
	t.Run("dragons_breath is fire, not bullets", func(t *testing.T) {
		f := duel(t, `"weapons": ["dragons_breath"]`, ``)
		f.Do(attack(wound)).WantRoll("a.damage", "pool", 6).Want("warnings.0.code", "frenzy_due")
		f.Want("b.health.track", "*......")
	})
	t.Run("V20-42 darkness is blindness that gives attackers nothing", func(t *testing.T) {
		f := duel(t, gunman+`, "conditions": ["darkness"]`, ``)
		f.Refused("blinded", attack(miss))
		f.Do(attack(`"maneuver": "strike", "end_turn": true, `+miss)).WantRoll("a.attack", "difficulty", 8)
		f.Do(counter(miss)).WantRoll("b.attack", "pool", 2)
		set(f, "a", "blinded")
		f.Do(attack(anyTime+`"maneuver": "strike", `+miss)).WantRoll("a.attack", "difficulty", 8)
	})
}

package v20_test

import (
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/narrate"
	v20 "affray/domain/systems/v20"
)

func TestDeclaring(t *testing.T) {
	t.Run("V20-6 declarations true: slowest declares first, and fastest acts first", func(t *testing.T) {
		f := duelWith(t, ``, ``, ``)
		f.Want("turn.phase", "declare", "turn.current", "b", "turn.order", aFirst)
		f.Refused("not_your_turn", `{"type": "declare", "actor": "a"}`)
		f.Refused("not_declared", counter(miss))
		f.Do(endTurn)
		f.Want("b.declared", []any{map[string]any{"type": "attack"}}, "turn.current", "a")
		f.Do(`{"type": "declare", "actions": [{"type": "attack", "target": "b"}]}`).Says("summary", "A declares: attack (B)")
		f.Want("turn.phase", "act", "turn.current", "a")
		f.Refused("not_declared", `{"type": "flee"}`)
		f.Refused("already_declared", `{"type": "declare"}`)
		f.Do(attack(miss))
		f.Refused("no_action_left", attack(miss))
		f.Do(attack(`"force": true, `+miss)).WantRoll("a.attack", "pool", 2)
		f.Want("a.declared", []any{}, "a.actions_left", 0)
	})
	t.Run("V20-6 Willpower and Potence blood must be declared", func(t *testing.T) {
		const strong = `"traits": {"potence": 1}`
		spending := []string{attack(`"willpower": true, ` + miss), `{"type": "ignore_wounds", "actor": "a"}`, `{"type": "spend_blood", "actor": "a", "for": "potence"}`}
		silent := declared(duelWith(t, ``, strong, ``), anAttack, anAttack)
		open := declared(duelWith(t, ``, strong, ``), `"willpower": true, "blood": 1`, anAttack)
		for _, body := range spending {
			silent.Refused("not_declared", body)
			open.Do(body)
		}
		silent.Refused("not_declared", attack(`"ignore_wounds": true`))
		silent.Do(`{"type": "spend_blood", "for": "strength"}`)
		open.Want("a.resources.willpower", 3, "a.resources.blood", 9)
	})
	t.Run("V20-6 the Storyteller declares for several, and a target may change", func(t *testing.T) {
		f := combattest.New(t, v20.System, `{"combatants": [{"name": "A", "player": true}, {"name": "B", "count": 2}, {"name": "C", "hidden": true}]}`)
		f.Do(`{"type": "start", "order": ["b-1", "a", "b-2", "c"]}`)
		f.Do(`{"type": "declare", "actors": ["b-1", "b-2"], "actions": [{"type": "attack", "target": "a"}]}`)
		f.Want("turn.current", "c", "c.hidden", true).Do(endTurn)
		f.Viewer = narrate.Viewer{Role: narrate.Player, Combatants: []string{"a"}}
		f.Refused("forbidden", `{"type": "declare", "actors": ["a"]}`)
		f.Do(`{"type": "declare"}`)
		f.Viewer = narrate.TheStoryteller
		f.Want("turn.phase", "act", "turn.current", "b-1")
		f.Do(`{"type": "attack", "target": "c", `+miss+`}`).WantRoll("b-1.attack", "pool", 2)
	})
	t.Run("V20-6 declarations false: one action, or a declaration as the turn starts", func(t *testing.T) {
		f := duel(t, ``, `"traits": {"brawl": 4}`)
		f.Want("turn.phase", "act").Do(attack(miss))
		f.Refused("no_action_left", attack(miss))
		f.Refused("no_action_left", `{"type": "declare"}`)
		f.Do(endTurn)
		f.Do(`{"type": "declare", "actions": ["attack", "attack"]}`)
		f.Want("turn.current", "b", "b.actions_left", 2)
		f.Do(counter(miss)).WantRoll("b.attack", "pool", 3)
	})
}

func TestSplitPools(t *testing.T) {
	const gunman = `"traits": {"dexterity": 3, "brawl": 3, "firearms": 2, "athletics": 5}, "weapons": ["small_smg"]`
	const free = `"split_pools": "free"`
	t.Run("V20-7 split_pools even: the smallest pool, divided, and then accuracy", func(t *testing.T) {
		f := declared(duelWith(t, ``, gunman, ``), `"actions": [{"type": "attack", "weapon": "unarmed"}, {"type": "attack"}]`, anAttack)
		f.Do(attack(`"weapon": "unarmed", `+miss)).WantRoll("a.attack", "pool", 2)
		f.Do(attack(`"maneuver": "burst", `+miss)).WantRoll("a.attack", "pool", 2+2)
	})
	t.Run("V20-7 after wounds, armor and Celerity; an action with no roll counts", func(t *testing.T) {
		const sheet = `"traits": {"dexterity": 5, "melee": 5, "celerity": 2}, "armor": "flak_jacket",
			"health": {"damage": {"lethal": 2}}, "weapons": [{"base": "sword", "ready": false}]`
		f := declared(duelWith(t, ``, sheet, ``),
			`"actions": [{"type": "draw", "weapon": "sword"}, "attack", {"type": "move", "distance": 20}, {"type": "move", "distance": 2}]`, anAttack)
		f.Do(`{"type": "draw", "weapon": "sword"}`)
		f.Do(attack(miss)).WantRoll("a.attack", "pool", (10+2-2-1)/3)
	})
	t.Run("V20-7 too many actions leave no dice", func(t *testing.T) {
		declared(duelWith(t, ``, ``, ``), `"actions": ["attack", "attack", "attack"]`, anAttack).Refused("no_dice", attack(miss))
	})
	t.Run("V20-7 split_pools free", func(t *testing.T) {
		f := duelWith(t, free, gunman, ``)
		f.Do(endTurn)
		const shares = `{"type": "declare", "actions": [{"type": "attack", "share": %d}, {"type": "attack", "weapon": "unarmed", "share": 2}]}`
		f.Refused("shares_too_large", shares, 4)
		f.Refused("invalid", shares, 0)
		f.Refused("invalid", `{"type": "declare", "actions": ["attack", "dodge"]}`)
		f.Do(shares, 3)
		f.Do(attack(`"weapon": "unarmed", `+miss)).WantRoll("a.attack", "pool", 2)
		f.Do(`{"type": "apply_damage", "target": "a", "amount": 2}`)
		f.Do(attack(miss)).WantRoll("a.attack", "pool", 3-1)
	})
	t.Run("V20-7 free shares leave out the Celerity that is being spent", func(t *testing.T) {
		f := duelWith(t, free, ``, `"traits": {"celerity": 2}`)
		const shares = `{"type": "declare", "celerity": %d, "actions": [{"type": "attack", "share": 2}, {"type": "dodge", "share": 2}]}`
		f.Refused("shares_too_large", shares, 1)
		f.Do(shares, 0)
	})
}

func TestDelay(t *testing.T) { // V20-8
	f := duelWith(t, ``, ``, ``)
	f.Refused("cannot_delay", `{"type": "delay"}`)
	declared(f, anAttack, anAttack).Do(`{"type": "delay"}`)
	f.Want("turn.current", "b").Do(`{"type": "resume", "actor": "a"}`)
	f.Do(attack(miss+`, "end_turn": true`)).WantRoll("a.attack", "pool", 2)
	f.Want("turn.current", "b", "turn.round", 1)
}

func TestCelerity(t *testing.T) {
	const quick = `"traits": {"brawl": 2, "celerity": 3}`
	t.Run("V20-32 dots are dice until they are spent on actions", func(t *testing.T) {
		duel(t, quick, ``).Do(attack(miss)).WantRoll("a.attack", "pool", 7)
		f := declared(duelWith(t, ``, quick, ``), `"actions": ["attack", "attack"], "celerity": 2`, anAttack)
		f.Want("a.resources.blood", 8, "a.derived.extra_actions", 2)
		f.Do(`{"type": "spend_blood", "for": "stamina"}`) // The limit of 1 a round is untouched.
		f.Do(attack(miss+`, "end_turn": true`)).WantRoll("a.attack", "pool", 2)
		f.Do(endTurn)
		f.Want("turn.phase", "celerity", "turn.current", "a", "a.actions_left", 2)
		f.Refused("not_physical", `{"type": "test", "traits": ["wits"]}`)
		f.Refused("already_declared", `{"type": "declare", "actions": ["attack", "attack"]}`)
		f.Do(attack(miss)).WantRoll("a.attack", "pool", 5)
		f.Do(`{"type": "move", "distance": 26}`)
		f.Refused("no_action_left", attack(miss))
		f.Do(endTurn)
		f.Want("turn.round", 2, "turn.phase", "declare")
	})
	t.Run("V20-6 V20-32 spent dots come off initiative before anyone acts", func(t *testing.T) {
		f := cast(t, `"initiative": "static"`, quick, `"traits": {"wits": 4}`)
		f.Do(`{"type": "start"}`)
		declared(f, `"celerity": 2`, anAttack).Want("a.initiative", 11, "turn.order", bFirst, "turn.current", "b")
	})
	t.Run("V20-32 it takes the dots and the blood", func(t *testing.T) {
		f := duel(t, quick+`, "resources": {"blood": 1}`, ``)
		f.Refused("no_discipline", `{"type": "declare", "celerity": 4}`)
		f.Refused("no_blood", `{"type": "declare", "celerity": 2}`)
	})
}

func TestMovement(t *testing.T) {
	const move = `{"type": "move", "distance": %d}`
	t.Run("V20-9 half a run is free, and more is the action", func(t *testing.T) {
		f := duel(t, ``, ``)
		f.Want("a.derived.walk", 7, "a.derived.jog", 14, "a.derived.run", 26).Do(move, 13)
		f.Want("a.actions_left", 1).Do(move, 1)
		f.Want("a.actions_left", 0).Do(move, 12)
		f.Refused("too_far", move, 1)
		declared(duelWith(t, ``, ``, ``), anAttack, anAttack).Refused("not_declared", move, 14)
	})
	t.Run("V20-9 moving costs dice", func(t *testing.T) {
		duel(t, `"traits": {"brawl": 3}`, ``).Do(attack(`"moving": 3, `+miss)).WantRoll("a.attack", "pool", 2)
	})
	t.Run("V20-9 wounds slow", func(t *testing.T) {
		for levels, yards := range map[int]int{2: 32, 3: 16, 4: 16, 5: 3, 6: 1} {
			f := duel(t, `"traits": {"dexterity": 4}`, ``)
			f.Do(`{"type": "apply_damage", "target": "a", "amount": %d}`, levels)
			f.Refused("too_far", move, yards+1)
			f.Do(move, yards)
		}
	})
}

func TestDeclaredBlood(t *testing.T) { // V20-6, V20-33
	for _, blood := range []string{`true`, `1`, `"potence"`, `{"for": "potence"}`, `{"potence": true}`} {
		f := declared(duelWith(t, ``, `"traits": {"potence": 2}`, ``), `"blood": `+blood, anAttack)
		f.Want("a.resources.blood", 9).Has("a", "potent")
	}
	f := declared(duelWith(t, ``, `"traits": {"potence": 2}`, ``), `"blood": false`, `"blood": "stamina"`)
	f.Want("a.resources.blood", 10, "b.derived.stamina", 3).Refused("not_declared", `{"type": "spend_blood", "for": "potence"}`)
	f = duelWith(t, ``, ``, ``)
	f.Do(`{"type": "declare", "blood": true}`).Want("warnings.0.code", "no_blood_spent")
	f.Want("b.resources.blood", 10)
}

func TestDeclarationsBind(t *testing.T) {
	t.Run("V20-6 the slower cannot add to theirs while the faster declare", func(t *testing.T) {
		f := duelWith(t, ``, ``, `"traits": {"potence": 1}`)
		f.Do(endTurn)
		f.Refused("not_declared", `{"type": "spend_blood", "actor": "b", "for": "potence"}`)
		f.Refused("not_declared", `{"type": "ignore_wounds", "actor": "b"}`)
		f.Do(`{"type": "ignore_wounds", "actor": "a"}`)
	})
	t.Run("V20-13 full defence leaves no room for Celerity", func(t *testing.T) {
		duel(t, `"traits": {"celerity": 1}`, ``).Refused("whole_round", `{"type": "declare", "actions": ["full_defense"], "celerity": 1}`)
	})
	t.Run("V20-32 Celerity can be declared after an early defence, but not after acting", func(t *testing.T) {
		const quick, hurry = `"traits": {"celerity": 1}`, `{"type": "declare", "celerity": 1}`
		f := duel(t, quick, quick)
		f.Do(attack(`"answers": {"defense": "dodge"}, "dice": {"attack": 1, "defense": 1}`))
		f.Refused("no_action_left", hurry)
		f.Do(endTurn)
		f.Refused("no_action_left", `{"type": "declare", "actions": ["attack"], "celerity": 1}`)
		f.Do(hurry)
		f.Want("b.actions_left", 0).Do(endTurn)
		f.Want("turn.phase", "celerity", "b.actions_left", 1).Do(counter(miss)).WantRoll("b.attack", "pool", 2)
	})
}

func TestWoundsLimitMovingActions(t *testing.T) { // V20-9
	f := duel(t, `"traits": {"dexterity": 5, "brawl": 5}, "health": {"damage": {"lethal": 5}}`, ``)
	f.Refused("too_far", attack(`"moving": 4`))
	f.Do(attack(`"moving": 3, `+miss)).WantRoll("a.attack", "pool", 5)
}

// V20-8.
func TestResumeBetweenActions(t *testing.T) {
	const (
		delay  = `{"type": "delay"}`
		resume = `{"type": "resume", "actor": "a"}`
		punch  = `{"type": "attack", "target": "a", ` + miss + `}`
	)
	t.Run("two declared actions", func(t *testing.T) {
		f := declared(duelWith(t, "", "", ""), anAttack, `"actions": ["attack", "attack"]`)
		f.Do(delay)
		f.Do(punch)
		f.Do(resume)
		f.Want("turn.current", "a")
		f.Do(endTurn)
		f.Want("turn.current", "b", "turn.round", 1, "b.actions_left", 1)
		f.Refused("cannot_delay", delay)
		f.Do(punch).WantRoll("b.attack", "pool", 1)
	})
	t.Run("two actions from Celerity", func(t *testing.T) {
		const quick = `"traits": {"celerity": 2}`
		f := declared(duelWith(t, "", quick, quick), `"celerity": 1`, `"celerity": 2`)
		f.Do(endTurn)
		f.Do(endTurn)
		f.Do(delay)
		f.Do(punch)
		f.Do(resume)
		f.Want("turn.current", "a", "turn.phase", "celerity")
	})
	t.Run("only a defence is left", func(t *testing.T) {
		f := declared(duelWith(t, "", "", ""), anAttack, `"actions": ["attack", "dodge"]`)
		f.Do(delay)
		f.Do(punch)
		f.Do(resume)
		f.Want("turn.current", "b")
	})
}

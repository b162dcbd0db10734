package v20_test

import (
	"testing"

	"affray/domain/combat/combattest"
	v20 "affray/domain/systems/v20"
)

const harm = `{"type": "apply_damage", "target": "b", "amount": %d, "damage_type": %q}`

func TestDamage(t *testing.T) {
	const wounded = `, "health": {"damage": {"lethal": 4}}`
	t.Run("V20-14 extra successes add dice, and wounds come off Strength only", func(t *testing.T) {
		duel(t, brawler+wounded, ``).Do(attack(`"dice": {"attack": 3}`)).WantRoll("a.damage", "pool", 4+2-2, "difficulty", 6)
		duel(t, smg+wounded, ``).Do(attack(`"dice": {"attack": 3}`)).WantRoll("a.damage", "pool", 4+2)
	})
	t.Run("V20-14 at least one die", func(t *testing.T) {
		duel(t, `"traits": {"strength": 1, "brawl": 3}`+wounded, ``).Do(attack(`"dice": {"attack": 1}`)).WantRoll("a.damage", "pool", 1)
	})
	t.Run("V20-15 no damage, no soak", func(t *testing.T) {
		duel(t, ``, ``).Do(attack(`"dice": {"attack": 1, "damage": 0}`)).NoRoll("b.soak")
	})
	t.Run("V20-15 guns and blunt weapons, and the head", func(t *testing.T) {
		for _, c := range [][4]string{
			{`"rifle"`, "vampire", "limb", "/......"}, {`"rifle"`, "vampire", "head", "XXX...."}, {`"rifle"`, "ghoul", "limb", "XXX...."},
			{`"club"`, "mortal", "limb", "///...."}, {`"club"`, "mortal", "head", "XXX...."}, {``, "mortal", "head", "///...."},
		} {
			f := duel(t, shooter(c[0]), `"kind": "`+c[1]+`"`)
			f.Do(attack(`"called_shot": %q, "dice": {"attack": 1, "damage": 3, "soak": 0}`), c[2])
			f.Want("b.health.track", c[3])
		}
	})
}

func TestSoak(t *testing.T) {
	const tough = `"traits": {"stamina": 3, "fortitude": 1}, "armor": "flak_jacket", "health": {"damage": {"lethal": 2}}, "kind": `
	for _, c := range []struct {
		name, options, kind, harm string
		pool                      int
		track                     string
	}{
		{"halved", ``, "vampire", "bashing", 8, "XX/...."}, {"", ``, "vampire", "lethal", 8, "XXXXX.."}, {"", ``, "vampire", "aggravated", 1, "***XX.."},
		{"not halved", ``, "ghoul", "bashing", 8, "XX///.."}, {"", `"mortals_soak_lethal": false`, "ghoul", "lethal", 8, "XXXXX.."},
		{"", ``, "mortal", "bashing", 7, "XX///.."}, {"as lethal", ``, "mortal", "aggravated", 1, "XXXXX.."},
		{"mortals_soak_lethal true", ``, "mortal", "lethal", 7, "XXXXX.."},
		{"mortals_soak_lethal false", `"mortals_soak_lethal": false`, "mortal", "lethal", 4, "XXXXX.."},
		{"never fire", `"armor_soaks_aggravated": true`, "vampire", "aggravated", 1, "***XX.."},
	} {
		t.Run("V20-15 ALL-11 "+c.kind+" "+c.harm+" "+c.name, func(t *testing.T) {
			f := cast(t, c.options, ``, tough+`"`+c.kind+`"`)
			f.Do(`{"type": "apply_damage", "target": "b", "amount": 4, "damage_type": %q, "mitigate": true, "dice": {"soak": 1}}`, c.harm).
				WantRoll("b.soak", "pool", c.pool, "difficulty", 6)
			f.Want("b.health.track", c.track)
		})
	}
	for value, pool := range map[string]int{"false": 1, "true": 5} {
		t.Run("V20-15 armor_soaks_aggravated "+value, func(t *testing.T) {
			duelWith(t, undeclared+`, "armor_soaks_aggravated": `+value, brawler, tough+`"vampire"`).
				Do(attack(`"maneuver": "claw", "dice": {"attack": 1, "damage": 1}`)).WantRoll("b.soak", "pool", pool)
		})
	}
}

func TestPresets(t *testing.T) {
	for preset, want := range map[string][4]any{"house": {"wits", "even", false, true}, "book": {"rating", "free", true, false}} {
		combattest.New(t, v20.System, `{"preset": %q}`, preset).View().At("options").Want(
			"initiative_ties", want[0], "split_pools", want[1], "armor_soaks_aggravated", want[2], "mortals_soak_lethal", want[3],
			"initiative", "each_round", "declarations", true, "ones_cancel_damage", true)
	}
}

func TestDazed(t *testing.T) { // V20-25
	for kind, most := range map[string]int{"mortal": 2, "vampire": 4} {
		cut := attack(`"dice": {"attack": 1, "damage": %d, "soak": 0}`)
		f := duel(t, brawler+`, "weapons": ["axe"]`, `"kind": "`+kind+`"`)
		f.Do(cut, most)
		f.Lacks("b", "dazed").Do(`{"type": "undo"}`)
		f.Do(cut, most+1)
		f.Has("b", "dazed").Do(endTurn).Says("summary", "B loses the turn")
		f.Lacks("b", "dazed").Want("turn.round", 2, "turn.current", "a").Do(endTurn)
		f.Want("turn.current", "b")
	}
}

func TestStaking(t *testing.T) { // V20-28
	for _, c := range []struct {
		weapon string
		levels int
		staked bool
	}{{"stake", 2, false}, {"stake", 3, true}, {"crossbow", 3, true}, {"knife", 3, false}} {
		f := duel(t, `"traits": {"melee": 1, "firearms": 1}, "weapons": ["`+c.weapon+`"]`, ``)
		f.Do(attack(`"called_shot": "heart", "dice": {"attack": 1, "damage": %d, "soak": 0}, "end_turn": true`), c.levels).WantRoll("a.attack", "difficulty", 9)
		if !c.staked {
			f.Lacks("b", "staked")
			continue
		}
		f.Has("b", "staked").Want("outcome.winner", "a", "turn.current", "a")
		f.Refused("cannot_act", `{"type": "spend_blood", "actor": "b", "for": "heal"}`)
		f.Do(`{"type": "remove_stake", "target": "b", "end_turn": true}`)
		f.Want("turn.current", "b")
	}
}

func TestHealth(t *testing.T) {
	t.Run("V20-29 the levels", func(t *testing.T) {
		f := cast(t, ``, ``, ``)
		for _, level := range [][2]any{{"bruised", 0}, {"hurt", -1}, {"injured", -1}, {"wounded", -2}, {"mauled", -2}, {"crippled", -5}} {
			f.Do(harm, 1, "bashing")
			f.Want("b.health_level", level[0], "b.health.penalty", level[1], "b.status", "active")
		}
		f.Do(harm, 1, "aggravated")
		f.Want("b.status", "incapacitated", "b.health.track", "*//////")
	})
	t.Run("V20-29 ignore_wounds lifts the penalty for the round", func(t *testing.T) {
		f := duel(t, `"health": {"damage": {"lethal": 6}}`, ``)
		f.Refused("no_dice", attack(miss))
		f.Do(attack(`"ignore_wounds": true, `+miss)).WantRoll("a.attack", "pool", 2)
		f.Do(nextRound)
		f.Refused("no_dice", attack(miss))
		f.Do(`{"type": "ignore_wounds"}`)
		f.Do(attack(`"dice": {"attack": 1}`)).WantRoll("a.damage", "pool", 2)
		f.Want("a.resources.willpower", 3)
	})
	for _, c := range []struct {
		sheet, harm   string
		amount        int
		status, track string
	}{
		{``, "bashing", 8, "torpor", "///////"}, {``, "lethal", 20, "torpor", "XXXXXXX"},
		{``, "aggravated", 7, "incapacitated", "*******"}, {``, "aggravated", 8, "dead", "*******"},
		{`"status": "torpor", "health": {"damage": {"lethal": 7}}`, "aggravated", 1, "dead", "XXXXXXX"},
		{`"resources": {"blood": 0}`, "lethal", 7, "torpor", "XXXXXXX"},
		{`"kind": "mortal"`, "bashing", 9, "incapacitated", "XX/////"}, {`"kind": "mortal"`, "bashing", 14, "incapacitated", "XXXXXXX"},
		{`"kind": "mortal"`, "bashing", 15, "dead", "XXXXXXX"}, {`"kind": "ghoul", "health": {"damage": {"bashing": 7}}`, "lethal", 1, "dead", "///////"},
	} {
		t.Run("V20-30 "+c.sheet+" "+c.harm, func(t *testing.T) {
			f := cast(t, ``, ``, c.sheet)
			f.Do(harm, c.amount, c.harm)
			f.Want("b.status", c.status, "b.health.track", c.track)
		})
	}
	t.Run("V20-30 the Storyteller's healing ends torpor", func(t *testing.T) {
		f := cast(t, ``, ``, ``)
		f.Do(harm, 8, "lethal")
		f.Refused("cannot_act", `{"type": "spend_blood", "actor": "b", "for": "heal"}`)
		f.Do(`{"type": "apply_healing", "target": "b", "amount": 1}`)
		f.Want("b.status", "active")
	})
}

func TestDazedWhileDelaying(t *testing.T) { // V20-8, V20-25
	f := duel(t, `"kind": "mortal", "traits": {"brawl": 3}`, `"traits": {"strength": 3}`)
	f.Do(`{"type": "delay"}`)
	f.Do(counter(`"dice": {"attack": 1, "damage": 3, "soak": 0}, "end_turn": true`))
	f.Has("a", "dazed").Refused("no_action_left", attack(miss)).Says("detail", "daze")
	f.Do(endTurn)
	f.Lacks("a", "dazed").Want("turn.round", 2, "turn.current", "a").Do(attack(miss))
}

func TestSoakOverride(t *testing.T) { // V20-15, ALL-4
	f := duel(t, ``, `"overrides": {"soak_bashing": 6}`)
	f.Want("b.derived.soak_bashing", 6, "b.derived.soak_lethal", 2)
	f.Do(attack(`"dice": {"attack": 1, "damage": 1}`)).WantRoll("b.soak", "pool", 6)
}

func TestAGhoulIsAsHardToDazeAsAVampire(t *testing.T) { // V20-25
	const blow = `"dice": {"attack": 1, "damage": %d, "soak": 0}`
	f := duel(t, `"traits": {"strength": 5}`, `"kind": "ghoul"`)
	f.Do(attack(blow), 4)
	f.Lacks("b", "dazed").Do(`{"type": "undo"}`)
	f.Do(attack(blow), 5)
	f.Has("b", "dazed")
}

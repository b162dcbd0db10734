package v5

import (
	"cmp"
	"testing"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// V5-13
func TestAttackPools(t *testing.T) {
	const sheet = `"traits": {"strength": 1, "dexterity": 3, "composure": 5, "resolve": 7, "brawl": 1, "melee": 3, "firearms": 4, "athletics": 2, "drive": 7}, "weapons": [`
	for _, c := range []struct {
		weapon, more string
		pool         int
	}{
		{`"unarmed"`, "", 2},
		{`"brass_knuckles"`, "", 2},
		{`"sword"`, "", 6},
		{`"baseball_bat"`, "", 4},
		{`"pistol"`, "", 9},
		{`"rifle"`, `"attribute": "resolve"`, 11},
		{`"knife"`, `"thrown": true`, 5},
		{`{"name": "Rock", "skill": "athletics"}`, "", 5},
		// V5-35
		{`{"name": "Van", "skill": "drive", "rating": 4}`, "", 10},
	} {
		hit(brawl(t, sheet+c.weapon+"]", ""), 0, 0, cmp.Or(c.more, `"thrown": false`)).WantRoll("a.attack", "pool", c.pool)
	}
}

// V5-14
func TestDefenses(t *testing.T) {
	f := brawl(t, `"weapons": ["pistol"]`, `"traits": {"athletics": 3, "melee": 5}, "weapons": ["club"]`)
	f.Refused("choice_not_allowed", `{"type": "attack", "target": "b", %s}`, fightsBack)
	hit(f, 1, 4, `"weapon": "unarmed"`).WantRoll("b.defense", "pool", 5, "outcome", success).WantRoll("a.attack", "outcome", failure)
	f.Want("a.health.track", ".....", "b.actions_left", 1)
	hit(f, 1, 4, `"range": "close"`, fightsBack).WantRoll("b.defense", "pool", 6)
	f.Want("a.health.track", "///..", "b.actions_left", 0)
	f.Refused("choice_not_allowed", `{"type": "attack", "force": true, "target": "b", "weapon": "unarmed", %s}`, fightsBack)
	hit(f, 4, 9, `"weapon": "unarmed"`, `"answers": {"defense": "none"}`).NoRoll("b.defense")
	f.Want("b.health.track", "//...")
}

// V5-15, with each dodge_tie.
func TestWhoHits(t *testing.T) {
	for _, c := range []struct {
		tie, defense          string
		attack, against, a, b int
	}{
		{"hit", dodge, 4, 1, 0, 5},
		{"hit", dodge, 2, 2, 0, 2},
		{"miss", dodge, 2, 2, 0, 0},
		{"hit", dodge, 0, 0, 0, 0},
		{"miss", fight, 2, 2, 4, 3},
		{"hit", fight, 0, 0, 0, 0},
		{"hit", fight, 1, 3, 5, 0},
		{"miss", none, 1, 0, 0, 2},
		{"hit", none, 0, 0, 0, 0},
	} {
		f := begun(t, `"dodge_tie": "`+c.tie+`"`, living+`, "weapons": ["knife"], `+sturdy, living+`, "weapons": ["sword"], `+sturdy)
		hit(f, c.attack, c.against, `"answers": {"defense": "`+c.defense+`"}`)
		f.Want("a.health.damage.aggravated", c.a, "b.health.damage.aggravated", c.b)
	}
}

// V5-16
func TestSeveralDefenses(t *testing.T) {
	f := brawl(t, "", `"traits": {"athletics": 5, "brawl": 5}`)
	strike(f, "b", "a", 0, 0)
	f.Do(nextRound)
	hit(f, 0, 0, fightsBack).WantRoll("b.defense", "pool", 7)
	hit(f, 0, 0).WantRoll("b.defense", "pool", 6)
	hit(f, 0, 0).WantRoll("b.defense", "pool", 5)
	strike(f, "b", "a", 0, 0).WantRoll("a.defense", "pool", 2).WantRoll("b.attack", "pool", 7)
	f.Do(nextRound)
	hit(f, 0, 0).WantRoll("b.defense", "pool", 7)
}

// V5-16
func TestSplitPool(t *testing.T) {
	f := brawl(t, `"traits": {"brawl": 4}, "resources": {"hunger": 3}`, "", "")
	const split = `{"type": "attack", "force": true, "modifiers": [{"dice": 1}], "targets": %s, "dice": {"attack": 2, "a.attack.2": 4, "b.defense": 0, "c.defense": 1}}`
	f.Refused("split_too_large", split, `[{"id": "b", "dice": 4}, {"id": "c", "dice": 4}]`)
	f.Refused("invalid", split, `["b", "b"]`)
	f.Do(split, `[{"id": "b", "dice": 2}, {"id": "c", "dice": 5}]`).WantRoll("a.attack", "pool", 2, "hunger", 2).WantRoll("a.attack.2", "pool", 5, "hunger", 1)
	f.Want("b.health.track", "/....", "c.health.track", "//...")
	f.Do(split, `["b", "c"]`).WantRoll("a.attack", "pool", 4).WantRoll("a.attack.2", "pool", 3, "hunger", 0)
}

// V5-17
func TestAllOutAttack(t *testing.T) {
	f := brawl(t, `"weapons": ["smg"], `+sturdy, `"weapons": ["pistol"], `+sturdy)
	hit(f, 5, 4, `"all_out": true`, fightsBack)
	// 1 + 3 + 1 one way, and 4 + 3 the other, halved.
	f.Want("b.health.damage.superficial", 3, "a.health.damage.superficial", 4, "a.weapons.0.ammo", 0, "b.weapons.0.ammo", 1)
	strike(f, "b", "a", 0, 0).NoRoll("a.defense").WantRoll("b.attack", "difficulty", 1)
	f.Do(nextRound)
	strike(f, "b", "a", 0, 0, `"weapon": "unarmed"`).WantRoll("b.attack", "pool", 2).WantRoll("a.defense", "pool", 2)

	hit(f, 1, 2, `"all_out": true`, `"weapon": "unarmed"`)
	for _, pool := range []int{2, 3, 2} {
		strike(f, "b", "a", 0, 0, `"weapon": "unarmed"`).WantRoll("b.attack", "pool", pool)
		f.Do(nextRound)
	}
}

// V5-18
func TestAllOutDefense(t *testing.T) {
	f := brawl(t, "", "")
	f.Do(`{"type": "all_out_defense", "actor": "b"}`)
	f.Want("b.actions_left", 0)
	hit(f, 0, 0).WantRoll("b.defense", "pool", 3)
	hit(f, 0, 0).WantRoll("b.defense", "pool", 2)
	f.Do(nextRound)
	hit(f, 0, 0).WantRoll("b.defense", "pool", 2)
}

// V5-21
func TestCalledShots(t *testing.T) {
	for _, c := range []struct {
		weapon, shot string
		successes    int
		staked       bool
		status       combat.Status
		marked       int
	}{
		{"stake", `{"part": "heart"}`, 8, true, combat.Active, 3},
		{"stake", `"heart"`, 7, false, combat.Active, 2},
		{"stake", `{"part": "heart", "cost": 1}`, 7, true, combat.Active, 3},
		{"stake", `"hand"`, 8, false, combat.Active, 3},
		{"knife", `"heart"`, 8, false, combat.Active, 4},
		{"sword", `"neck"`, 10, false, combat.Dead, 5},
		{"sword", `"neck"`, 9, false, combat.Active, 5},
		{"knife", `"neck"`, 11, false, combat.Active, 5},
		{"sword", `"neck"`, 2, false, combat.Active, 0},
	} {
		f := brawl(t, `"weapons": ["`+c.weapon+`"]`, sturdy)
		hit(f, c.successes, 1, `"called_shot": `+c.shot)
		f.Want("b.status", c.status, "b.health.damage.superficial", c.marked)
		if !c.staked {
			f.Lacks("b", staked)
			continue
		}
		f.Has("b", staked).Want("outcome.winner", "a").Refused("cannot_act", `{"type": "mend", "actor": "b"}`)
	}
}

// ALL-4
func TestThreePoolsCanFight(t *testing.T) {
	f := brawl(t, `"pools": {"physical": 5, "social": 3, "mental": 2, "firearms": 7}, "weapons": ["knife"]`, "")
	f.Want("a.kind", mortal, "a.health.max", 5)
	hit(f, 3, 1).WantRoll("a.attack", "pool", 5, "hunger", 0)
	strike(f, "b", "a", 0, 0).WantRoll("a.defense", "pool", 5)
	f.Want("b.health.track", "//...")
}

func TestPlayersLearnNoNumbersOfAnNPC(t *testing.T) {
	f := brawl(t, `"player": true`, `"traits": {"fortitude": 2}, "conditions": ["toughness"]`)
	f.Do(`{"type": "end_turn"}`)
	f.Do(`{"type": "attack", "target": "a", "surge": true, "answers": {"b.reroll": "failures"}, "dice": {"rouse": 0, "attack": [2, 2, 2, 2], "reroll": [2, 2, 2], "defense": 0}}`)
	event, _ := f.Records[len(f.Records)-1].View(narrate.Viewer{Role: narrate.Spectator})
	if want := "B attacks A with bare hands: B rolls a total failure, A's dodge has 0 successes on 2 dice (total failure), neither wins. B misses."; event.Summary != want {
		t.Errorf("a spectator reads %q, want %q", event.Summary, want)
	}
}

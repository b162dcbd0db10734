package v5

import (
	"fmt"
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/power"
)

// V5-38, ALL-24
func TestSunlightBurnsByBaneSeverity(t *testing.T) {
	for potency, severity := range []int{0, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6} {
		for table, fewer := range map[string]int{"errata": 0, "first_printing": 1} {
			f := begun(t, fmt.Sprintf(`"potency_table": %q`, table),
				fmt.Sprintf(`"traits": {"blood_potency": %d}, "conditions": ["sunlit"], %s`, potency, sturdy))
			f.Want("a.health.damage.aggravated", max(0, severity-fewer))
		}
	}
	f := brawl(t, living+`, "conditions": ["sunlit"]`, `"conditions": [{"name": "sunlit", "value": 1}]`)
	f.Do(endTurn).Want("warnings.0.code", "frenzy_due").Says("warnings.0.detail", "Difficulty 4")
	f.Want("a.health.track", ".....", "b.health.track", "X....")
}

// V5-38, ALL-25
func TestFire(t *testing.T) {
	f := begun(t, `"automatic_frenzy": true`, `"weapons": ["molotov"]`, sturdy)
	hit(f, 6, 0).WantRoll("a.attack", "difficulty", 4).NoRoll("b.defense")
	f.Has("b", "burning").Want("b.health.damage.aggravated", 0, "a.weapons.0.ammo", 0)
	f.Do(`{"type": "end_turn", "dice": {"frenzy": 1}}`).WantRoll("b.frenzy", "difficulty", 2)
	f.Has("b", "terror_frenzy").Want("b.health.damage.aggravated", 2)
	const putsOut = `{"type": "extinguish", "force": true, "dice": {"test": %d}}`
	f.Do(putsOut, 2).WantRoll("b.test", "pool", 2, "difficulty", 3)
	f.Has("b", "burning").Do(putsOut, 3)
	f.Lacks("b", "burning").Do(`{"type": "clear_condition", "target": "b", "condition": "frenzy"}`)
	f.Lacks("b", "terror_frenzy").Do(`{"type": "apply_damage", "target": "b", "amount": 1, "cause": "fire"}`).NoRoll("b.frenzy")
}

func TestFieryWeapons(t *testing.T) {
	for _, weapon := range []string{`"torch"`, `"dragons_breath"`, `"flamethrower"`, `{"base": "brass_knuckles", "rating": 0, "fire": true}`} {
		f := brawl(t, `"weapons": [`+weapon+`]`, "")
		hit(f, 3, 1)
		if f.Want("b.health.track", "XX..."); weapon == `"flamethrower"` {
			f.Want("b.conditions.0.name", "burning", "b.conditions.0.value", 2, "a.weapons.0.ammo", 2)
		} else {
			f.Lacks("b", "burning")
		}
	}
}

// ALL-24
func TestACauseDecidesTheType(t *testing.T) {
	for kind, want := range map[string]string{
		"vampire": "///XXX/", "mortal": "/XXXX.X", "animal": "/XXXX.X", "thin_blood": "/XXXX/X", "werewolf": "////X.X",
	} {
		for i, cause := range power.Causes {
			f := cast(t, "", fmt.Sprintf(`"kind": %q`, kind))
			f.Do(`{"type": "apply_damage", "target": "a", "amount": 1, "damage_type": "aggravated", "mitigate": true, "cause": %q}`, cause)
			f.Want("a.health.track", want[i:i+1]+"....")
		}
	}
}

// V5-39
func TestFrenzyBansSubtlePowers(t *testing.T) {
	const compels = `{"type": "activate", "power": "compel", "target": "b", "dice": {"power": 0, "resist": 0}}`
	f := brawl(t, adept("compel", "prowess", "extinguish_vitae"), `"conditions": ["frenzy"]`)
	f.Refused("not_in_frenzy", `{"type": "hold_the_beast"}`)
	useOn(f, "extinguish_vitae", 0, 0).WantRoll("b.resist", "pool", 4)
	f.Do(nextRound)
	f.Do(`{"type": "frenzy_test", "kind": "terror", "difficulty": 3, "dice": {"frenzy": 0}}`)
	f.Refused("prevented", compels)
	f.Refused("prevented", `{"type": "attack", "target": "b"}`)
	f.Do(`{"type": "hold_the_beast"}`)
	f.Do(compels).WantRoll("b.resist", "pool", 7)
	f.Want("a.willpower.track", "/...").Do(nextRound)
	f.Refused("prevented", compels)
	f.Do(`{"type": "activate", "power": "prowess"}`)
}

// V5-40
func TestThinBlood(t *testing.T) {
	f := begun(t, `"automatic_frenzy": true`, `"weapons": ["stake"]`,
		`"kind": "thin_blood", "traits": {"blood_potency": 3}, "resources": {"hunger": 5}, "conditions": ["sunlit"], `+sturdy)
	hit(f, 7, 0, `"called_shot": "heart"`)
	f.Do(endTurn).NoRoll("b.frenzy")
	f.Lacks("b", "staked").Want("b.derived.surge_dice", 1, "b.health.damage.aggravated", 5, "b.health.damage.superficial", 1)
	f.Do(`{"type": "rouse", "forced": true, "dice": {"rouse": 0}}`).NoRoll("b.frenzy")
	f.Refused("prevented", `{"type": "frenzy_test", "difficulty": 2}`)
}

// V5-41
func TestWerewolf(t *testing.T) {
	f := brawl(t, `"kind": "werewolf"`, `"weapons": ["silver_knife"]`)
	f.Refused("not_a_werewolf", `{"type": "shapeshift", "actor": "b", "force": true, "form": "war"}`)
	f.Refused("already_in_form", `{"type": "shapeshift", "form": "human"}`)
	f.Do(`{"type": "shapeshift", "form": "war"}`)
	hit(f, 1, 0, `"weapon": "claws"`).WantRoll("a.attack", "pool", 5, "hunger", 0)
	strike(f, "b", "a", 1, 0)
	f.Do(`{"type": "bite", "force": true, "actor": "b", "target": "a", "dice": {"attack": 3, "defense": 0}}`)
	f.Want("a.health.track", "XXX/....", "b.health.track", "////.").Do(nextRound)
	f.Do(`{"type": "shapeshift", "form": "human"}`)
	f.Lacks("a", "war").Want("a.health.track", "XXX..")
}

// V5-42
func TestProneAndDarkness(t *testing.T) {
	const able = `"traits": {"brawl": 4, "firearms": 4, "athletics": 4}, "weapons": ["smg"], "conditions": `
	for condition, shot := range map[string]int{"prone": 6, "darkness": 4} {
		f := brawl(t, able+`["`+condition+`"]`, "")
		strike(f, "b", "a", 0, 0, fightsBack).WantRoll("a.defense", "pool", shot-2)
		f.Do(nextRound)
		hit(f, 0, 0).WantRoll("a.attack", "pool", shot)
		hit(f, 0, 0, `"weapon": "unarmed"`).WantRoll("a.attack", "pool", 4)
		strike(f, "b", "a", 0, 0).WantRoll("a.defense", "pool", 4)
	}
	f := brawl(t, `"conditions": ["prone"]`, "")
	f.Do(`{"type": "stand"}`)
	f.Lacks("a", "prone").Want("a.actions_left", 0).Refused("not_prone", `{"type": "stand", "force": true}`)
}

// V5-43
func TestParry(t *testing.T) {
	const (
		fencer  = `"traits": {"melee": 4}, "weapons": ["sword"]`
		parries = `"answers": {"defense": "parry"}`
	)
	brawl(t, "", fencer).Refused("choice_not_allowed", `{"type": "attack", "target": "b", %s}`, parries)
	f := begun(t, `"close_defense": "parry"`, `"weapons": ["pistol"]`, fencer)
	f.Refused("choice_not_allowed", `{"type": "attack", "target": "b", "range": "close", %s}`, parries)
	hit(f, 1, 4, parries, `"weapon": "unarmed"`).WantRoll("b.defense", "pool", 6)
	hit(f, 3, 1, parries, `"weapon": "unarmed"`).WantRoll("b.defense", "pool", 5)
	f.Want("a.health.track", ".....", "b.health.track", "/....", "b.actions_left", 1)
	combattest.New(t, System, `{"preset": "book"}`).Want("options.close_defense", "parry")
}

package v20_test

import (
	"testing"

	"affray/domain/combat/combattest"
	v20 "affray/domain/systems/v20"
)

func shooter(weapon string) string {
	return `"traits": {"dexterity": 3, "firearms": 3}, "weapons": [` + weapon + `]`
}

var smg = shooter(`"small_smg"`)

func TestFiring(t *testing.T) {
	for _, c := range []struct {
		maneuver               string
		pool, difficulty, ammo int
	}{{"shot", 6, 6, 17}, {"burst", 8, 7, 15}, {"full_auto", 16, 8, 0}, {"strafe", 16, 8, 0}} {
		t.Run("V20-17 "+c.maneuver, func(t *testing.T) {
			f := duel(t, smg, ``)
			f.Do(attack(`"maneuver": %q, `+miss), c.maneuver).WantRoll("a.attack", "pool", c.pool, "difficulty", c.difficulty)
			f.Want("a.weapons.0.ammo", c.ammo)
		})
	}
	t.Run("V20-17 what automatic fire needs", func(t *testing.T) {
		duel(t, shooter(`"rifle"`), ``).Refused("not_automatic", attack(`"maneuver": "burst"`))
		duel(t, shooter(`{"base": "large_smg", "ammo": 15}`), ``).Refused("out_of_ammo", attack(`"maneuver": "full_auto"`))
		f := duel(t, shooter(`{"base": "large_smg", "ammo": 16}`), ``)
		f.Refused("no_called_shot", attack(`"maneuver": "full_auto", "called_shot": "head"`))
		f.Do(attack(`"maneuver": "full_auto", ` + miss))
	})
	t.Run("V20-17 Rate", func(t *testing.T) {
		f := duel(t, shooter(`"heavy_revolver"`), ``)
		f.Do(`{"type": "declare", "actions": ["attack", "attack", "attack"]}`)
		f.Do(attack(miss))
		f.Do(attack(miss))
		f.Refused("rate_of_fire", attack(miss))
		f.Do(nextRound)
		f.Do(attack(miss))
	})
	t.Run("V20-17 a strafe shares its successes", func(t *testing.T) {
		f := cast(t, undeclared, smg, ``)
		f.Add(`{"name": "C", "count": 2}`)
		f.Do(`{"type": "start", "order": ["a", "b", "c-1", "c-2"]}`)
		f.Refused("invalid", `{"type": "attack", "targets": ["b", "c-1"]}`)
		f.Do(`{"type": "attack", "maneuver": "strafe", "targets": ["c-2", "b", "c-1"], "answers": {"c-1.defense": "dodge"},
			"dice": {"attack": 7, "c-1.defense": 1}}`).
			WantRoll("a.damage", "pool", 4+2).WantRoll("a.damage.2", "pool", 4+1).WantRoll("a.damage.3", "pool", 4).WantRoll("c-1.defense", "difficulty", 7)
		duel(t, smg, ``).Do(attack(`"maneuver": "strafe", "dice": {"attack": 5}`)).WantRoll("a.damage", "pool", 4+2)
	})
	t.Run("V20-10 a botch jams", func(t *testing.T) {
		f := duel(t, smg, ``)
		f.Do(attack(`"dice": {"attack": {"successes": 0, "outcome": "botch"}}`)).Says("summary", "jams")
		f.Do(nextRound)
		f.Refused("weapon_jammed", attack(miss))
		f.Do(`{"type": "clear_jam"}`)
		f.Want("a.actions_left", 0).Do(nextRound)
		f.Do(attack(miss))
	})
	t.Run("V20-21 reloading is an action, and five for a crossbow", func(t *testing.T) {
		for weapon, actions := range map[string]int{"rifle": 1, "crossbow": 5} {
			f := duel(t, shooter(`{"base": "`+weapon+`", "ammo": 0}`), ``)
			for range actions {
				f.Refused("out_of_ammo", attack(miss))
				f.Do(`{"type": "reload"}`)
				f.Want("a.actions_left", 0).Do(nextRound)
			}
			f.Refused("nothing_to_reload", `{"type": "reload", "weapon": "unarmed"}`)
		}
	})
}

func TestShotDifficulty(t *testing.T) {
	for _, c := range []struct {
		rule, fields       string
		difficulty, damage int
	}{
		{"V20-18", `"range": "point_blank"`, 4, 4}, {"V20-18", `"range": "short"`, 6, 4}, {"V20-18", `"range": "long"`, 8, 4},
		{"V20-18", `"distance": 2`, 4, 4}, {"V20-18", `"distance": 20`, 6, 4}, {"V20-18", `"distance": 20.5`, 8, 4}, {"V20-18", `"distance": 40`, 8, 4},
		{"V20-19", `"cover": "light"`, 7, 4}, {"V20-19", `"cover": "superior"`, 9, 4}, {"V20-19", `"own_cover": "light"`, 6, 4},
		{"V20-19", `"cover": "good", "own_cover": "good"`, 9, 4},
		{"V20-20", `"called_shot": "limb"`, 7, 4}, {"V20-20", `"called_shot": "head"`, 8, 5}, {"V20-20", `"called_shot": "hand"`, 8, 5},
		{"V20-20", `"called_shot": "eye"`, 9, 6}, {"V20-20", `"called_shot": "heart"`, 9, 6},
		{"V20-21", `"offhand": true`, 7, 4}, {"V20-22", `"opponents": 3`, 6, 4},
	} {
		t.Run(c.rule+" "+c.fields, func(t *testing.T) {
			duel(t, smg, ``).Do(attack(c.fields+`, "dice": {"attack": 1}`)).
				WantRoll("a.attack", "difficulty", c.difficulty).WantRoll("a.damage", "pool", c.damage)
		})
	}
	t.Run("V20-18 beyond long range", func(t *testing.T) { duel(t, smg, ``).Refused("out_of_range", attack(`"distance": 41`)) })
	t.Run("V20-19 prone is light cover from shots", func(t *testing.T) {
		const prone = `"conditions": [{"name": "prone"}]`
		duel(t, smg, prone).Do(attack(miss)).WantRoll("a.attack", "difficulty", 7)
		duel(t, smg, prone).Do(attack(`"cover": "good", `+miss)).WantRoll("a.attack", "difficulty", 8)
		duel(t, ``, prone).Do(attack(miss)).WantRoll("a.attack", "difficulty", 6)
	})
}

func TestAim(t *testing.T) {
	const aim = `{"type": "aim", "target": "b"}`
	for weapon, pool := range map[string]int{`"rifle"`: 6 + 2, `{"base": "rifle", "scope": true}`: 6 + 2 + 2} {
		t.Run("V20-21 up to Perception, for one shot: "+weapon, func(t *testing.T) {
			f := duel(t, shooter(weapon), ``)
			for range 3 {
				f.Do(aim)
				f.Do(nextRound)
			}
			f.Do(attack(miss)).WantRoll("a.attack", "pool", pool)
			f.Do(nextRound)
			f.Do(attack(miss)).WantRoll("a.attack", "pool", 6)
		})
	}
	t.Run("V20-21 it needs Firearms and the whole round", func(t *testing.T) {
		f := duel(t, `"weapons": ["rifle"]`, ``)
		f.Refused("unskilled", aim)
		f.Refused("whole_round", `{"type": "declare", "actions": ["aim", "attack"]}`)
	})
}

func TestCatalogue(t *testing.T) {
	for id, n := range map[string][4]int{
		"light_revolver": {4, 12, 3, 6}, "heavy_revolver": {6, 35, 2, 6}, "light_pistol": {4, 20, 4, 16}, "heavy_pistol": {5, 25, 3, 14},
		"rifle": {8, 200, 1, 4}, "small_smg": {4, 20, 3, 18}, "large_smg": {4, 50, 3, 31}, "assault_rifle": {7, 150, 3, 31},
		"shotgun": {8, 20, 1, 6}, "semi_auto_shotgun": {8, 20, 3, 7}, "crossbow": {5, 20, 1, 1},
	} {
		combattest.NewDoc(t, v20.System.Weapons.Find(id).Stats).Want("damage", n[0], "range", n[1], "rate", n[2], "rounds", n[3],
			"automatic", id == "small_smg" || id == "large_smg" || id == "assault_rifle")
	}
	for id, want := range map[string][2]any{
		"sap": {3, "bashing"}, "club": {4, "bashing"}, "knife": {3, "lethal"}, "sword": {4, "lethal"}, "axe": {5, "lethal"}, "stake": {3, "lethal"},
	} {
		duel(t, `"weapons": ["`+id+`"]`, ``).Do(attack(`"dice": {"attack": 1, "damage": 2, "soak": 0}`)).
			WantRoll("a.damage", "pool", want[0]).Want("damage.0.damage_type", want[1])
	}
	for id, n := range map[string][2]int{
		"reinforced_clothing": {1, 0}, "armor_t_shirt": {2, 1}, "kevlar_vest": {3, 1}, "flak_jacket": {4, 2}, "riot_gear": {5, 3},
	} {
		sheet := `"traits": {"brawl": 3}, "armor": "` + id + `"`
		duel(t, sheet, sheet).Do(attack(`"dice": {"attack": 1, "damage": 1}`)).WantRoll("a.attack", "pool", 5-n[1]).WantRoll("b.soak", "pool", 2+n[0])
	}
	t.Run("ALL-6 a weapon of one's own is a gun if it has a range", func(t *testing.T) {
		duel(t, shooter(`{"name": "Zip gun", "damage": 3, "range": 5, "accuracy": -1}`), ``).Do(attack(`"dice": {"attack": 1}`)).
			WantRoll("a.attack", "pool", 5).WantRoll("a.damage", "pool", 3)
		duel(t, shooter(`{"name": "Pipe", "damage": 3}`), ``).Do(attack(`"dice": {"attack": 1}`)).
			WantRoll("a.attack", "pool", 3).WantRoll("a.damage", "pool", 5)
	})
}

func TestReloadingAFullGun(t *testing.T) { // V20-21
	f := duel(t, `"weapons": ["rifle"]`, ``)
	f.Do(`{"type": "reload"}`).Want("warnings.0.code", "already_full")
	f.Want("a.weapons.0.ammo", 4, "a.actions_left", 0)
}

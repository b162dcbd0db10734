package cofd

import (
	"testing"

	"affray/domain/systems/storytelling/storytellingtest"
)

// fighter has 8 dice in close combat and 7 with a gun, and these traits too.
func fighter(traits string, more ...string) string {
	return sheet("mortal", "strength 4, brawl 4, weaponry 4, firearms 5, "+traits, more...)
}

const (
	axe     = `"weapons": ["fire_axe"]`
	machete = `"weapons": ["machete"]`
	rifle   = `"weapons": ["rifle"]`
	// anyTurn lets a test attack several times in a round.
	anyTurn = `"enforce_turns": false, "beaten_down": false`
)

func riding(id string) string { return `"with": ["` + id + `"]` }

func meritTests() storytellingtest.Powers {
	return storytellingtest.Powers{
		"defensive_combat_brawl": func(t *testing.T) {
			fight(t, "", fighter("defensive_combat_brawl 1, athletics 1"), fighter("defensive_combat_brawl 1, athletics 5")).Want("a.derived.defense", 6, "b.derived.defense", 7)
		},
		"defensive_combat_weaponry": func(t *testing.T) {
			fight(t, "", fighter("defensive_combat_weaponry 1", machete), fighter("defensive_combat_weaponry 1", rifle)).Want("a.derived.defense", 6, "b.derived.defense", 2)
		},
		"fighting_finesse": func(t *testing.T) {
			fight(t, "", fighter("fighting_finesse 2, dexterity 5"), "").Pool(9-2, "")
			fight(t, "", fighter("fighting_finesse 2"), "").Pool(8-2, "")
		},
		"giant": func(t *testing.T) { fight(t, "", fighter("giant 3"), "").Want("a.derived.size", 6, "a.health.max", 8) },
		"small_framed": func(t *testing.T) {
			fight(t, "", fighter("small_framed 2"), "").Want("a.derived.size", 4, "a.health.max", 6)
		},
		"iron_skin": func(t *testing.T) {
			fight(t, "", brawler, fighter("iron_skin 2")).Pool(8-2-1, "")
			f := fight(t, asDamage, with(brawler, `"knife"`), fighter("iron_skin 4"))
			f.Deals(3, `"weapon": "unarmed"`, "/......")
			f.Deals(3, "", "XXX....")
		},
		"cheap_shot": func(t *testing.T) {
			f := fight(t, "", fighter("cheap_shot 2, subterfuge 3"), vampire)
			f.Use("a", "cheap_shot", wins).WantRoll("a.power", "pool", 5).WantRoll("b.resist", "pool", 4)
			f.NextRound()
			f.Pool(8, "")
			f.NextRound()
			f.Pool(8-2, "")
			f.Use("a", "cheap_shot", wins).WantRoll("a.power", "pool", 3)
		},
		"shoot_first": func(t *testing.T) {
			fight(t, "", fighter("firefight 1", rifle), fighter("firefight 1", axe)).Want("a.derived.initiative_modifier", 9, "b.derived.initiative_modifier", 4)
		},
		"like_a_book": func(t *testing.T) {
			f := fight(t, "", with(brawler, `"knife"`), sheet("mortal", "unarmed_defense 1, brawl 5"))
			f.Pool(8-4, `"weapon": "unarmed"`)
			f.Pool(8-2, "")
			f.Hit(0, `"weapon": "unarmed", "answers": {"defense": "dodge"}`).WantRoll("b.dodge", "pool", 4)
		},
	}
}

func unarmedStyleTests() storytellingtest.Powers {
	return storytellingtest.Powers{
		"focused_attack": func(t *testing.T) {
			f := fight(t, asDamage, fighter("martial_arts 1"), `"armor": {"general": 2}`)
			f.Pool(8-2-1, `"called_shot": "arm"`)
			f.Deals(3, "", "//.....")
		},
		"defensive_strike": func(t *testing.T) {
			f := fight(t, "", fighter("martial_arts 2", machete), "")
			f.Cannot("cannot_use", "attack", `"target": "b", `+riding("defensive_strike"))
			f.Cannot("cannot_use", "attack", `"target": "b", "weapon": "unarmed", "points": 3, `+riding("defensive_strike"))
			f.Miss(8-2-2, `"weapon": "unarmed", "points": 2, `+riding("defensive_strike"))
			f.Want("a.derived.defense", 4)
		},
		"whirlwind_strike": func(t *testing.T) {
			f := fight(t, anyTurn, with(brawler, `"rifle"`), fighter("martial_arts 3"))
			f.Hit(0, "")
			f.Want("a.health.track", ".......")
			f.Hit(0, `"weapon": "unarmed"`)
			f.Hit(0, `"weapon": "unarmed"`)
			f.NextRound()
			f.Act("dodge", `"actor": "b"`)
			f.Hit(0, `"weapon": "unarmed"`)
			f.Want("a.health.track", "/......")
		},
		"hand_as_weapon": func(t *testing.T) {
			fight(t, "", fighter("martial_arts 4"), "").Deals(2, "", "XX.....")
			fight(t, "", fighter("martial_arts 4"), vampire).Deals(2, "", "//.....")
		},
		"touch_of_death": func(t *testing.T) {
			fight(t, "", fighter("martial_arts 5"), "").Pool(8+2-2, "")
			fight(t, asDamage, fighter("martial_arts 5"), "").Deals(1, "", "XXX....")
		},
		"duck_and_weave": func(t *testing.T) {
			f := fight(t, "", fighter("street_fighting 1, wits 5"), "")
			f.Use("a", "duck_and_weave", "")
			f.Want("a.derived.defense", 5)
			f.Hit(0, "").WantRoll("a.attack", "pool", 8-1-2)
			f.CannotUse("cannot_use", "a", "duck_and_weave", "")
		},
		"knocking_the_wind_out": func(t *testing.T) {
			f := fight(t, anyTurn, fighter("street_fighting 2"), brawler)
			f.Hit(1, "")
			f.Act("apply_damage", `"target": "b", "pool": 2, "dice": {"damage": 0}`)
			f.Has("b", "knocking_the_wind_out")
			f.NextRound()
			for _, pool := range []int{8 - 2 - 1, 8 - 1} {
				f.Act("attack", `"actor": "b", "target": "a", "dice": {"attack": 0}`).WantRoll("b.attack", "pool", pool)
			}
		},
		"kick_em_while_theyre_down": func(t *testing.T) {
			f := fight(t, anyTurn, fighter("street_fighting 3"), "")
			f.Hit(2, "")
			f.Lacks("b", "prone")
			f.Hit(3, "")
			f.Has("b", "prone")
		},
		"one_two_punch": func(t *testing.T) {
			f := fight(t, anyTurn, fighter("street_fighting 4"), "")
			f.Hit(0, riding("one_two_punch"))
			f.Want("a.resources.willpower", 4)
			f.Hit(1, riding("one_two_punch"))
			f.Want("a.resources.willpower", 3, "b.health.track", "///....")
		},
		"last_ditch_effort": func(t *testing.T) {
			f := fight(t, `"beaten_down": false`, fighter("street_fighting 5"), "")
			f.Miss(8-2, "")
			f.CannotUse("cannot_use", "a", "last_ditch_effort", `"target": "b"`)
			f.Hurt("a", 5, "bashing")
			f.Use("a", "last_ditch_effort", `"target": "b", "dice": {"attack": 2}`).WantRoll("a.attack", "pool", 8-1-1)
			f.Want("b.health.track", "//.....", "a.resources.willpower", 3).Has("a", "exposed")
			f.CannotUse("defense_used", "a", "last_ditch_effort", `"target": "b"`)
		},
	}
}

func armedStyleTests() storytellingtest.Powers {
	wounds := func(sheet, id string) func(*testing.T) {
		return func(t *testing.T) {
			fight(t, "", sheet, "").Deals(2, riding(id), "*XX....")
			fight(t, "", sheet, vampire).Deals(2, riding(id), "X//....")
			fight(t, "", sheet, storytellingtest.Sheet("werewolf", "")).Deals(2, riding(id), "XXX....")
			fight(t, "", sheet, storytellingtest.Sheet("ghost", "")).Deals(2, riding(id), "*//....")
			fight(t, "", sheet, "").Deals(0, riding(id), ".......")
		}
	}
	return storytellingtest.Powers{
		"sure_strike": func(t *testing.T) {
			fight(t, "", fighter("heavy_weapons 1", machete), "").Cannot("cannot_use", "attack", `"target": "b", `+riding("sure_strike"))
			f := fight(t, "", fighter("heavy_weapons 1", axe), "")
			f.Pool(8+3-3-2, riding("sure_strike"))
			f.Deals(1, riding("sure_strike"), "XX.....")
		},
		"bring_the_pain": func(t *testing.T) {
			f := fight(t, `"beaten_down": false`, fighter("heavy_weapons 3", axe), brawler)
			f.Cannot("defense_used", "attack", `"target": "b", "charge": true, `+riding("bring_the_pain"))
			f.Hit(3, `"end_turn": true, `+riding("bring_the_pain"))
			f.Lacks("a", "bring_the_pain")
			f.Act("attack", `"target": "a", "dice": {"attack": 0}, "end_turn": true`).WantRoll("b.attack", "pool", 8-3)
			f.Lacks("b", "bring_the_pain")
		},
		"warding_stance": func(t *testing.T) {
			f := fight(t, asDamage, with(brawler, `"light_pistol"`), fighter("heavy_weapons 4", axe))
			f.Use("b", "warding_stance", "")
			f.Deals(4, `"weapon": "unarmed"`, "/......")
			f.Deals(2, "", "XXX....")
		},
		"rending": func(t *testing.T) {
			wounds(fighter("heavy_weapons 5", axe), "rending")(t)
			f := fight(t, "", fighter("heavy_weapons 5", axe, `"conditions": ["beaten_down"], "resources": {"willpower": 1}`), "")
			f.Cannot("no_willpower", "attack", `"target": "b", `+riding("rending"))
		},
		"rapidity": func(t *testing.T) {
			f := unstarted(t, "", fighter("light_weapons 1", machete, `"initiative": 5`), `"initiative": 8`, `"initiative": 12`)
			f.Act("start", "")
			f.Use("a", "rapidity", "")
			f.Pass(1)
			f.Want("turn.current", "a")
			f.Pool(8-2, "")
		},
		"thrust": func(t *testing.T) {
			f := fight(t, "", fighter("light_weapons 5", machete), fighter("light_weapons 2", machete))
			f.Cannot("cannot_use", "attack", `"target": "b", "points": 3, `+riding("thrust"))
			f.Cannot("defense_used", "attack", `"target": "b", "all_out": true, `+riding("thrust"))
			f.Cannot("defense_used", "attack", `"target": "b", "with": ["thrust", "vital_shot"]`)
			f.Miss(8+2+2-2, `"points": 2, `+riding("thrust"))
			f.Want("a.derived.defense", 0)
			f.Cannot("defense_used", "attack", `"target": "a", `+riding("thrust"))
		},
		"vital_shot": wounds(fighter("light_weapons 5", machete), "vital_shot"),
		"through_the_crosshairs": func(t *testing.T) {
			f := fight(t, "", fighter("marksmanship 1", rifle), "")
			for round := 1; round <= 8; round++ {
				f.Act("aim", `"target": "b"`)
				if got := f.Encounter.Get("a").Has("exposed"); got != (round > 3) {
					t.Errorf("in round %d, having no Defense is %t", round, got)
				}
				f.NextRound()
			}
			f.Miss(7+4+7, "")
			f.Has("a", "exposed")
		},
		"precision_shot": func(t *testing.T) {
			f := fight(t, asDamage, fighter("marksmanship 2", rifle), "")
			const shot = `"called_shot": "head", "points": 2, "with": ["precision_shot"]`
			f.Cannot("cannot_use", "attack", `"target": "b", `+shot)
			f.Act("aim", `"target": "b"`)
			f.NextRound()
			f.Hit(1, shot).WantRoll("a.attack", "pool", 7+1-1)
			f.Want("b.health.track", "XXX....").Has("a", "exposed")
		},
		"cover_the_angles": func(t *testing.T) {
			f := fight(t, anyTurn, brawler, fighter("armed_defense 1, athletics 1", machete))
			f.Act("dodge", `"actor": "b"`)
			for _, pool := range []int{6, 6, 4} {
				f.Hit(0, "").WantRoll("b.dodge", "pool", pool)
			}
		},
		"aggressive_defense": func(t *testing.T) {
			f := fight(t, `"dodge_cancels": "successes"`, brawler, fighter("armed_defense 3", machete))
			f.Act("dodge", `"actor": "b", `+riding("aggressive_defense"))
			f.Act("attack", `"target": "b", "dice": {"attack": 1, "dodge": 3}`)
			f.Want("a.health.track", "XX.....", "b.resources.willpower", 3)
		},
	}
}

func grapplingTests() storytellingtest.Powers {
	return storytellingtest.Powers{
		"choke_hold": func(t *testing.T) {
			f := grappling(t, fighter("choke_hold 2"), "")
			f.NextRound()
			f.Cannot("needs_hold", "grapple_move", `"move": "choke"`)
			wrestle(f, "hold", 1)
			wrestle(f, "choke", 4).Says("summary", "4 successes so far")
			f.Want("b.status", "active")
			wrestle(f, "choke", 1)
			f.Act("pass_time", `"minutes": 3`)
			f.Want("b.status", "unconscious")
			f.Act("pass_time", `"minutes": 1`)
			f.Want("b.status", "active")
		},
		"sprawl": func(t *testing.T) {
			f := grappling(t, brawler, fighter("grappling 1"))
			f.NextRound()
			f.Cannot("prevented", "grapple_move", `"move": "drop_prone"`)
			f.Cannot("prevented", "grapple_move", `"move": "take_cover"`)
		},
		"takedown": func(t *testing.T) {
			f := fight(t, "", fighter("grappling 2"), "")
			f.Act("grapple", `"target": "b", "dice": {"grapple": 2}, `+riding("takedown"))
			f.Want("b.health.track", "//.....").Has("b", "prone").Lacks("b", "grappled")
		},
		"joint_lock": func(t *testing.T) {
			f := grappling(t, fighter("grappling 3"), "")
			wrestle(f, "joint_lock", 2).Says("summary", "2 bashing as the next round starts")
			f.Want("b.health.track", ".......")
			wrestle(f, "restrain", 1)
			f.Want("b.health.track", "X//....").Has("b", "immobilized")
		},
	}
}

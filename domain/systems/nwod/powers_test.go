package nwod

import (
	"fmt"
	"maps"
	"testing"

	"affray/domain/power/powertest"
	"affray/domain/systems/storytelling/storytellingtest"
)

func TestPowerTable(t *testing.T) { powertest.CheckTable(t, System, "../../../docs/systems/nwod.md") }

func TestPowers(t *testing.T) {
	tests := disciplineTests()
	for _, more := range []storytellingtest.Powers{formTests(), meritTests(), styleTests()} {
		maps.Copy(tests, more)
	}
	tests.Run(t, System)
}

// kindred starts a fight of a vampire with these traits against someone.
func kindred(t *testing.T, traits string, others ...string) storytellingtest.Table {
	t.Helper()
	return fight(t, "", append([]string{sheet("vampire", traits)}, others...)...)
}

// fighter has 8 dice in close combat and 7 with a gun, and these traits too.
func fighter(traits string, more ...string) string {
	return sheet("mortal", "strength 4, brawl 4, weaponry 4, firearms 5, "+traits, more...)
}

const (
	wins       = `"target": "b", "dice": {"power": 2, "resist": 1}`
	twoKnives  = `"weapons": ["sword", {"id": "knife", "ready": true}]`
	twoPistols = `"weapons": ["heavy_pistol", {"id": "light_pistol", "ready": true}]`
)

func disciplineTests() storytellingtest.Powers {
	return storytellingtest.Powers{
		"celerity": func(t *testing.T) {
			f := storytellingtest.Set(t, System, "", with(shooter, `"rifle"`)+`, "initiative": 12`, sheet("vampire", "celerity 3", `"initiative": 8`), `"initiative": 10`)
			f.Act("start", "")
			f.Use("b", "celerity", "")
			f.Want("b.derived.speed", 36, "turn.current", "a")
			f.Miss(8+5-3, "")
			f.Want("turn.current", "b")
			f.NextRound()
			f.Pass(1)
			f.Want("turn.current", "c", "b.derived.speed", 9)

			f = storytellingtest.Set(t, System, "", `"initiative": 10`, sheet("vampire", "celerity 3", `"initiative": 8`))
			f.Act("start", "")
			f.Use("b", "celerity", "")
			f.Want("turn.current", "b")
			f.Pass(1)
			f.Want("turn.current", "a", "turn.round", 1)
		},
		"resilience": func(t *testing.T) {
			f := kindred(t, "resilience 3", "")
			f.Use("a", "resilience", "")
			f.Suffer("a", 2, "fire")
			f.Suffer("a", 3, "fire")
			f.Want("a.health.track", "**XXX.....")
			f.NextRound()
			f.CannotUse("once_a_scene", "a", "resilience", "")
		},
		"vigor": func(t *testing.T) {
			f := kindred(t, "vigor 3, brawl 1", "")
			f.Use("a", "vigor", "")
			f.NextRound()
			f.Pool(3+3-2, "")
			f.CannotUse("once_a_scene", "a", "vigor", "")
		},
		"command": func(t *testing.T) {
			f := kindred(t, "dominate 1, intimidation 3", sheet("werewolf", "primal_urge 3"))
			f.Use("a", "command", wins+`, "text": "Kneel"`).WantRoll("a.power", "pool", 6).WantRoll("b.resist", "pool", 5).Says("summary", "Kneel")
			f.Has("b", "command")
			f.NextRound()
			f.Lacks("b", "command")
		},
		"mesmerize": func(t *testing.T) {
			kindred(t, "dominate 1", "").CannotUse("no_discipline", "a", "mesmerize", wins)
			f := kindred(t, "dominate 2, expression 1", "")
			f.Use("a", "mesmerize", wins).WantRoll("a.power", "pool", 5)
			f.NextRound()
			f.Has("b", "mesmerize")
		},
		"sovereignty": func(t *testing.T) {
			f := fight(t, "", brawler, sheet("vampire", "majesty 5, intimidation 1"))
			f.Pass(1)
			f.Use("b", "sovereignty", `"end_turn": true`).NoRoll("b.power")
			f.Cannot("willpower_spent", "attack", `"target": "b", "willpower": true`)
			f.Act("attack", `"target": "b", "dice": {"power": 2, "resist": 1}`).WantRoll("b.power", "pool", 8).WantRoll("a.resist", "pool", 2).NoRoll("a.attack")
			f.Want("a.actions_left", 0, "a.resources.willpower", 3, "b.resources.willpower", 3)
			f.Undo()
			f.Act("attack", `"target": "b", "dice": {"power": 1, "resist": 1}`).Roll("a.attack")
			f.NextRound()
			f.Patch("a", `{"resources": {"willpower": 0}}`)
			f.Cannot("no_willpower", "attack", `"target": "b"`)
		},
		"monstrous_countenance": func(t *testing.T) {
			f := kindred(t, "nightmare 1, intimidation 2", "", "")
			f.Use("a", "monstrous_countenance", wins+`, "end_turn": true`).WantRoll("a.power", "pool", 5)
			f.Cannot("prevented", "attack", `"target": "a"`)
			f.Act("attack", `"target": "c"`)
		},
		"dread": func(t *testing.T) {
			f := kindred(t, "nightmare 2", brawler, "")
			f.Use("a", "dread", `"targets": ["b", "c"], "dice": {"power": 2, "b.resist": 1, "c.resist": 2}, "end_turn": true`)
			f.Has("b", "dread").Lacks("c", "dread")
			f.Cannot("prevented", "attack", `"target": "a", "willpower": true`)
			f.Act("attack", `"target": "a"`).WantRoll("b.attack", "pool", 8-2-2)
		},
		"mortal_fear": func(t *testing.T) {
			f := kindred(t, "nightmare 5, intimidation 1", `"armor": "plate"`, vampire)
			f.Use("a", "mortal_fear", `"target": "b", "dice": {"power": 3}`).WantRoll("a.power", "pool", 8-2)
			f.NextRound()
			f.Use("a", "mortal_fear", `"target": "c", "dice": {"power": 3}`)
			f.Want("b.health.track", "XXX....", "c.health.track", ".......", "c.resources.willpower", 1, "a.resources.willpower", 2)
		},
		"cloak_of_night": func(t *testing.T) {
			f := kindred(t, "obfuscate 3, stealth 1", sheet("vampire", "auspex 2"), sheet("vampire", "auspex 3"))
			f.Use("a", "cloak_of_night", `"dice": {"power": 1}, "end_turn": true`).WantRoll("a.power", "pool", 6)
			f.Cannot("invalid_target", "attack", `"target": "a"`)
			f.Pass(1)
			f.Act("attack", `"target": "a"`)
		},
		"claws_of_the_wild": func(t *testing.T) {
			f := kindred(t, "protean 3, brawl 2", vampire)
			f.Use("a", "claws_of_the_wild", "")
			f.Pool(4+1-2, `"weapon": "claws"`)
			f.Deals(2, `"weapon": "claws"`, "**.....")
		},
		"body_of_spirit": func(t *testing.T) {
			f := kindred(t, "protean 5", "")
			f.Use("a", "body_of_spirit", `"end_turn": true`)
			f.Act("attack", `"target": "a", "knockdown": true, "dice": {"attack": 3}, "end_turn": true`).NoRoll("a.knockdown")
			f.Want("a.health.track", ".......")
			f.Cannot("prevented", "attack", `"target": "b"`)
		},
	}
}

func formTests() storytellingtest.Powers {
	in := func(t *testing.T, form string, health, speed, size int) storytellingtest.Table {
		t.Helper()
		f := fight(t, "", sheet("werewolf", "brawl 2"), with(shooter, `"light_pistol"`))
		f.Act("shapeshift", `"essence": true, "form": "`+form+`"`)
		f.Want("a.health.max", health, "a.derived.speed", speed, "a.derived.size", size)
		return f
	}
	return storytellingtest.Powers{
		"dalu": func(t *testing.T) {
			f := in(t, "dalu", 9, 10, 6)
			f.Miss(5-2, "")
			f.Act("attack", `"target": "a"`).WantRoll("b.attack", "pool", 10)
		},
		"gauru": func(t *testing.T) {
			f := in(t, "gauru", 11, 13, 7)
			f.Want("a.derived.armor", 1, "a.derived.ballistic_armor", 1)
			f.Act("apply_damage", `"target": "a", "amount": 11`).NoRoll("a.consciousness")
			f.Pool(7+1-2, `"weapon": "claws"`)
			f.Pool(7+2-2, `"weapon": "bite"`)
			f.Undo()
			f.NextRound()
			f.NextRound()
			f.Has("a", "gauru")
			f.NextRound()
			f.Want("a.health.max", 7, "a.conditions", []any{})
		},
		"urshul": func(t *testing.T) {
			f := in(t, "urshul", 10, 16, 6)
			f.Pool(6-2, `"weapon": "claws"`)
			f.Pool(6+2-2, `"weapon": "bite"`)
		},
		"urhan": func(t *testing.T) { in(t, "urhan", 7, 14, 4).Pool(4+2-2, `"weapon": "bite"`) },
	}
}

func meritTests() storytellingtest.Powers {
	return storytellingtest.Powers{
		"danger_sense": func(t *testing.T) {
			storytellingtest.Set(t, System, "", "", fighter("danger_sense 2")).Act("start", `"ambushed": ["b"]`).WantRoll("b.surprise", "pool", 6)
		},
		"fighting_finesse": func(t *testing.T) {
			f := fight(t, "", fighter("fighting_finesse 2, dexterity 5", `"weapons": ["sword"]`), "")
			f.Pool(9+3-2, "")
			f.Pool(8-2, `"weapon": "unarmed"`)
		},
		"giant": func(t *testing.T) {
			fight(t, "", fighter("giant 4"), fighter("giant 3")).Want("a.health.max", 8, "b.health.max", 7)
		},
		"quick_healer": func(t *testing.T) {
			f := fight(t, "", fighter("quick_healer 4", wounded(1, 1, 1)), "")
			for _, step := range []struct {
				minutes int
				track   string
			}{{7, "*X/...."}, {1, "*X....."}, {1440, "*......"}, {5759, "*......"}, {1, "......."}} {
				f.Act("pass_time", fmt.Sprint(`"minutes": `, step.minutes))
				f.Want("a.health.track", step.track)
			}
		},
		"disarm": func(t *testing.T) {
			f := fight(t, "", fighter("disarm 2", `"weapons": ["sword"]`), `"weapons": ["knife"]`)
			f.Cannot("cannot_use", "attack", `"target": "b", "weapon": "unarmed", "with": ["disarm"]`)
			f.Deals(1, `"with": ["disarm"]`, "X......")
			f.Hit(2, `"with": ["disarm"]`)
			f.Want("b.health.track", ".......", "b.weapons.0.ready", false)
		},
		"gunslinger": func(t *testing.T) {
			fight(t, "", fighter("gunslinger 3", `"weapons": ["heavy_pistol"]`), "").Cannot("cannot_use", "attack", `"target": "b", "with": ["gunslinger"]`)
			f := fight(t, "", fighter("gunslinger 3", twoPistols), "", "")
			f.Hit(0, `"with": ["gunslinger"]`).WantRoll("a.attack", "pool", 7+3).WantRoll("a.attack.2", "pool", 7+2-1-2)
			f.Want("a.weapons.0.ammo", 7, "a.weapons.1.ammo", 17).Lacks("a", "exposed")
			f.Undo()
			f.Act("attack", `"targets": ["b", "c"], "with": ["gunslinger"], "dice": {"a.attack": 1, "a.attack.2": 2}`).WantRoll("a.attack", "pool", 10)
			f.Want("b.health.track", "X......", "c.health.track", "XX.....").Has("a", "exposed")
		},
	}
}

func styleTests() storytellingtest.Powers {
	lethal := func(style, id string) func(*testing.T) {
		return func(t *testing.T) {
			f := fight(t, "", fighter(style+" 5"), fighter("kung_fu 2"))
			f.Cannot("willpower_spent", "attack", `"target": "b", "willpower": true, "with": ["`+id+`"]`)
			f.Hit(2, `"with": ["`+id+`"]`).WantRoll("a.attack", "pool", 8-2)
			f.Want("b.health.track", "XX.....", "a.resources.willpower", 3)
		}
	}
	guarded := func(sheet, id string, pool int) func(*testing.T) {
		return func(t *testing.T) {
			f := fight(t, "", sheet, "")
			f.Miss(pool, `"with": ["`+id+`"]`)
			f.Want("a.derived.defense", 4)
			f.NextRound()
			f.Want("a.derived.defense", 2)
		}
	}
	return storytellingtest.Powers{
		"body_blow": func(t *testing.T) {
			f := fight(t, "", fighter("boxing 1"), "")
			f.Hit(4, "")
			f.Lacks("b", "stunned")
			f.Undo()
			f.Hit(5, "")
			f.Has("b", "stunned")
		},
		"duck_and_weave": func(t *testing.T) {
			f := fight(t, "", with(brawler, `"knife"`), fighter("boxing 2, dexterity 4"))
			f.Pool(8-4, `"weapon": "unarmed"`)
			f.Pool(8+1-2, "")
		},
		"combination_blows": func(t *testing.T) {
			f := fight(t, "", fighter("boxing 4"), fighter("boxing 3"))
			f.Cannot("defense_used", "attack", `"target": "b", "with": ["combination_blows"], "all_out": true`)
			f.Cannot("defense_used", "attack", `"target": "b", "with": ["combination_blows", "haymaker"]`)
			f.Hit(0, `"with": ["combination_blows"], "end_turn": true`).WantRoll("a.attack", "pool", 8-2).WantRoll("a.attack.2", "pool", 8-1-1)
			f.Has("a", "exposed")
			f.Cannot("defense_used", "attack", `"target": "a", "with": ["combination_blows"]`)
		},
		"haymaker": func(t *testing.T) {
			f := fight(t, "", fighter("boxing 4"), "")
			f.Hit(4, `"with": ["haymaker"]`).NoRoll("b.knockout")
			f.Undo()
			f.Act("attack", `"target": "b", "with": ["haymaker"], "dice": {"attack": 5, "knockout": 0}`)
			f.Want("b.status", "unconscious").Has("a", "exposed")
		},
		"brutal_blow": lethal("boxing", "brutal_blow"),
		"focused_attack": func(t *testing.T) {
			f := fight(t, "", fighter("kung_fu 1", `"weapons": ["knife"]`), `"armor": "kevlar_vest"`)
			f.Pool(8-2, `"weapon": "unarmed", "called_shot": "torso"`)
			f.Pool(8+1-2-1-1, `"called_shot": "torso"`)
		},
		"iron_skin": func(t *testing.T) {
			f := fight(t, "", with(brawler, `"knife"`), fighter("kung_fu 2"))
			f.Pool(8-2-1, `"weapon": "unarmed"`)
			f.Pool(8+1-2, "")
		},
		"defensive_attack": guarded(fighter("kung_fu 3"), "defensive_attack", 8-2-2),
		"whirlwind_strike": func(t *testing.T) {
			fight(t, "", fighter("kung_fu 4"), "").Cannot("cannot_use", "attack", `"target": "b", "with": ["whirlwind_strike"]`)
			fight(t, "", fighter("kung_fu 4, dexterity 5"), `"overrides": {"defense": 0, "health": 40}`).Hit(0, `"with": ["whirlwind_strike"], "willpower": true`).
				Want("rolls.0.pool", 11, "rolls.1.pool", 7, "rolls.2.pool", 6, "rolls.3.pool", 5).NoRoll("a.attack.5")
		},
		"lethal_strike": lethal("kung_fu", "lethal_strike"),
		"whirling_blades": func(t *testing.T) {
			f := fight(t, `"enforce_turns": false`, brawler, sheet("mortal", "two_weapons 1, weaponry 3", twoKnives))
			f.Act("dodge", `"actor": "b"`)
			for _, dodge := range []int{4, 4, 4, 3, 2} {
				f.Hit(0, "").WantRoll("a.attack", "pool", 8-dodge)
			}
		},
		"deflect_and_thrust": guarded(fighter("two_weapons 2", twoKnives), "deflect_and_thrust", 8+3-2-2),
		"double_strike": func(t *testing.T) {
			fight(t, "", fighter("two_weapons 3", `"weapons": ["sword"]`), "").Cannot("cannot_use", "attack", `"target": "b", "with": ["double_strike"]`)
			f := fight(t, "", fighter("two_weapons 3", twoKnives), "", "")
			f.Cannot("too_many_targets", "attack", `"targets": ["b", "c"], "with": ["double_strike"]`)
			f.Hit(0, `"with": ["double_strike"]`).WantRoll("a.attack", "pool", 8+3-2).WantRoll("a.attack.2", "pool", 8+1-1-2-1)
		},
		"fluid_attack": func(t *testing.T) {
			f := fight(t, "", fighter("two_weapons 4, ambidextrous 3", twoKnives), "", "")
			f.Cannot("", "attack", `"target": "b", "with": ["fluid_attack"]`)
			f.Act("attack", `"targets": ["b", "c"], "with": ["fluid_attack"], "dice": {"a.attack": 1, "a.attack.2": 2}`).
				WantRoll("a.attack", "pool", 8+3-2).WantRoll("a.attack.2", "pool", 8+1-1-2)
			f.Want("b.health.track", "X......", "c.health.track", "XX.....").Has("a", "exposed")
		},
	}
}

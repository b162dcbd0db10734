package cofd

import (
	"maps"
	"strings"
	"testing"

	"affray/domain/narrate"
	"affray/domain/power/powertest"
	"affray/domain/systems/storytelling/storytellingtest"
)

func TestPowerTable(t *testing.T) { powertest.CheckTable(t, System, "../../../docs/systems/cofd.md") }

func TestPowers(t *testing.T) {
	tests := physicalDisciplineTests()
	for _, more := range []storytellingtest.Powers{disciplineTests(), formTests(), meritTests(), unarmedStyleTests(), armedStyleTests(), grapplingTests()} {
		maps.Copy(tests, more)
	}
	tests.Run(t, System)
}

// kindred starts a fight of a vampire with these traits against others.
func kindred(t *testing.T, traits string, others ...string) storytellingtest.Table {
	t.Helper()
	return fight(t, "", append([]string{sheet("vampire", traits)}, others...)...)
}

const wins = `"target": "b", "dice": {"power": 2, "resist": 1}`

func physicalDisciplineTests() storytellingtest.Powers {
	return storytellingtest.Powers{
		"celerity": func(t *testing.T) {
			f := fight(t, "", with(shooter, `"rifle"`), sheet("vampire", "celerity 3"))
			f.Want("b.derived.defense", 5, "b.derived.dodge", 7)
			f.Pool(12-3, "")
			f.Pool(12-5, `"range": "close"`)
			f.Give("b", "exposed")
			f.Pool(12, "")
			kindred(t, "", sheet("vampire", "celerity 3", `"overrides": {"defense": 6}`)).Want("b.derived.defense", 6)
		},
		"celerity_first": func(t *testing.T) {
			f := fight(t, "", "", "", sheet("vampire", "celerity 1, blood_potency 2"))
			f.Use("c", "celerity_first", "")
			f.CannotUse("once_a_round", "c", "celerity_first", "")
			f.Pass(1)
			f.Want("turn.current", "c")
			f.NextRound()
			f.Pass(2)
			f.Use("c", "celerity_first", `"end_turn": true`)
			f.Want("turn.current", "c", "turn.round", 3)
			f.NextRound()
			f.Want("turn.current", "a")
		},
		"celerity_interrupt": func(t *testing.T) {
			f := fight(t, "", "", sheet("vampire", "celerity 2"))
			f.Use("b", "celerity_interrupt", "")
			f.Cannot("not_your_turn", "end_turn", `"actor": "b"`)
			f.Act("attack", `"actor": "b", "target": "a", "dice": {"attack": 0}`)
			f.Want("turn.current", "a", "b.actions_left", 0).Lacks("b", "celerity_interrupt")
			f.NextRound()
			f.Act("dodge", `"actor": "b"`)
			f.CannotUse("no_action_left", "b", "celerity_interrupt", "")
			f.NextRound()
			f.Use("b", "celerity_interrupt", "")
			f.NextRound()
			f.CannotUse("cannot_use", "b", "celerity_interrupt", "")
		},
		"celerity_speed": func(t *testing.T) {
			f := kindred(t, "celerity 2", "")
			f.Use("a", "celerity_speed", "")
			f.Want("a.derived.speed", 27)
			f.NextRound()
			f.Want("a.derived.speed", 9)
		},
		"resilience": func(t *testing.T) {
			f := kindred(t, "resilience 2, humanity 1", "")
			f.Suffer("a", 3, "fire")
			f.Suffer("a", 1, "fire")
			f.Suffer("a", 2, "sunlight")
			f.Want("a.health.track", "***XXX...")
		},
		"resilience_armor": func(t *testing.T) {
			f := fight(t, asDamage, with(brawler, `"machete"`), sheet("vampire", "resilience 1"))
			f.Use("b", "resilience_armor", "")
			f.Deals(1, "", "/.......")
			f.Deals(2, `"weapon": "unarmed"`, "........")
			f.Suffer("b", 2, "fire")
			f.Want("b.health.track", "*X......")
		},
		"resilience_fire": func(t *testing.T) {
			f := kindred(t, "resilience 2", "")
			f.Use("a", "resilience_fire", "")
			f.Suffer("a", 5, "fire")
			f.Suffer("a", 1, "edged")
			f.Want("a.health.track", "*XX/.....")
		},
		"vigor": func(t *testing.T) { kindred(t, "vigor 3, brawl 1", "").Pool(3+3-2, "") },
		"vigor_strike": func(t *testing.T) {
			f := fight(t, asDamage, sheet("vampire", "vigor 2", `"weapons": ["light_pistol", {"id": "knife", "ready": true}]`), "")
			f.Use("a", "vigor_strike", "")
			f.Deals(1, `"weapon": "unarmed"`, "///....")
			f.Deals(1, `"weapon": "knife", "thrown": true`, "XXX....")
			f.Deals(1, `"weapon": "light_pistol"`, "XX.....")
		},
	}
}

func disciplineTests() storytellingtest.Powers {
	return storytellingtest.Powers{
		"mesmerize": func(t *testing.T) {
			f := kindred(t, "dominate 1, expression 2", sheet("vampire", "blood_potency 3"))
			f.Use("a", "mesmerize", wins).WantRoll("a.power", "pool", 5).WantRoll("b.resist", "pool", 5)
			f.Has("b", "mesmerize")
		},
		"idol": func(t *testing.T) {
			f := kindred(t, "majesty 5, blood_potency 2", sheet("vampire", "resolve 7"))
			f.Use("a", "idol", `"end_turn": true`)
			f.Act("attack", `"target": "a", "dice": {"resist": 0}`).WantRoll("b.resist", "pool", 2).NoRoll("b.attack")
			f.Want("b.actions_left", 0, "a.resources.vitae", 9, "a.resources.willpower", 3)
			f.Undo()
			f.Act("attack", `"target": "a", "dice": {"resist": 1}`).Roll("b.attack")
		},
		"face_of_the_beast": func(t *testing.T) {
			f := kindred(t, "nightmare 2, empathy 1", "", "")
			f.Use("a", "face_of_the_beast", wins+`, "end_turn": true`).WantRoll("a.power", "pool", 5)
			f.Cannot("prevented", "grapple", `"target": "a"`)
			f.Act("attack", `"target": "c"`)
		},
		"mortal_terror": func(t *testing.T) {
			f := kindred(t, "nightmare 5, intimidation 1", sheet("vampire", "", `"armor": "plate"`))
			f.CannotUse("invalid_target", "a", "mortal_terror", `"target": "b"`)
			f.Use("a", "face_of_the_beast", wins)
			f.NextRound()
			f.Use("a", "mortal_terror", `"target": "b", "dice": {"power": 3}`).WantRoll("a.power", "pool", 8-2)
			f.Want("b.health.track", "XXX....", "a.resources.willpower", 3)
			if event, _ := f.Records[len(f.Records)-1].View(narrate.Viewer{Role: narrate.Spectator}); !strings.HasSuffix(event.Summary, "B is hurt by a power.") {
				t.Errorf("a spectator should not be told the power's name, and reads %q", event.Summary)
			}
		},
		"cloak_of_night": func(t *testing.T) {
			f := kindred(t, "obfuscate 3, brawl 2", sheet("vampire", "auspex 2"), sheet("vampire", "auspex 3"))
			f.Use("a", "cloak_of_night", `"end_turn": true`)
			f.Cannot("invalid_target", "attack", `"target": "a"`)
			f.Pass(1)
			f.Act("attack", `"target": "a", "dice": {"attack": 0}, "end_turn": true`)
			f.Miss(4, "")
			f.Lacks("a", "veiled", "cloak_of_night")
		},
		"predatory_aspect": func(t *testing.T) {
			f := kindred(t, "protean 2, brawl 2", "")
			f.Use("a", "predatory_aspect", "")
			f.Pool(4+1-2, `"weapon": "claws"`)
			f.Deals(2, `"weapon": "claws"`, "XX.....")
			f.Patch("b", `{"kind": "vampire"}`)
			f.Deals(2, `"weapon": "claws"`, "//.....")
		},
		"unnatural_aspect": func(t *testing.T) {
			f := kindred(t, "protean 4, brawl 2, blood_potency 2", sheet("vampire", "", `"armor": {"general": 3}`))
			f.CannotUse("cannot_use", "a", "unnatural_aspect", "")
			f.Use("a", "predatory_aspect", "")
			f.Use("a", "unnatural_aspect", "")
			f.Pool(4+2-2-1, `"weapon": "talons"`)
			f.Deals(2, `"weapon": "talons"`, "XX.....")
			f.Act("deactivate", `"power": "predatory_aspect"`)
			f.Cannot("", "attack", `"target": "b", "weapon": "talons"`)
		},
		"primeval_miasma": func(t *testing.T) {
			f := kindred(t, "protean 5, blood_potency 2", "")
			f.Use("a", "primeval_miasma", "")
			f.Lacks("a", "intangible")
			f.NextRound()
			f.Use("a", "primeval_miasma", "")
			f.Suffer("a", 3, "edged")
			f.Suffer("a", 1, "fire")
			f.Want("a.resources.vitae", 8, "a.health.track", "*......")
		},
	}
}

func formTests() storytellingtest.Powers {
	// Shot is the pool of a pistol at the form.
	in := func(t *testing.T, form string, health, speed, size, shot int) storytellingtest.Table {
		t.Helper()
		f := fight(t, `"weapon_initiative": true, "enforce_turns": false`, sheet("werewolf", "brawl 2"), with(shooter, `"light_pistol"`), sheet("vampire", "athletics 4"))
		f.Act("shapeshift", `"essence": true, "form": "`+form+`"`)
		f.Want("a.health.max", health, "a.derived.speed", speed, "a.derived.size", size)
		f.Act("attack", `"actor": "b", "target": "a", "dice": {"attack": 0}`).WantRoll("b.attack", "pool", shot)
		return f
	}
	return storytellingtest.Powers{
		"dalu": func(t *testing.T) {
			f := in(t, "dalu", 9, 10, 6, 9-2)
			f.Pool(5-6, `"weapon": "claws"`)
			f.Deals(1, `"weapon": "claws"`, "X......")
		},
		"gauru": func(t *testing.T) {
			f := in(t, "gauru", 11, 13, 7, 9-2)
			f.Want("a.derived.weapon_initiative", 3)
			f.Pool(7+2-2, `"weapon": "claws"`)
			f.Act("attack", `"target": "c", "weapon": "bite"`).WantRoll("a.attack", "pool", 7+2-6)
			f.Hurt("a", 1, "aggravated")
			f.Hurt("a", 9, "lethal")
			f.NextRound()
			f.NextRound()
			f.Want("a.health.track", "*..........")
			f.Hurt("a", 7, "lethal")
			f.NextRound()
			f.Want("a.health.track", "*XXXXXXX.").Has("a", "dalu").Lacks("a", "gauru")
		},
		"urshul": func(t *testing.T) {
			f := in(t, "urshul", 10, 16, 6, 9-2)
			f.Pool(6+1-6, `"weapon": "claws"`)
			f.Pool(6+2-6, `"weapon": "bite"`)
		},
		"urhan": func(t *testing.T) { in(t, "urhan", 7, 14, 4, 9).Pool(4+1-6, `"weapon": "bite"`) },
	}
}

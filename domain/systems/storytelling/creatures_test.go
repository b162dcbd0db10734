package storytelling_test

import (
	"fmt"
	"testing"

	"affray/domain/combat"
	"affray/domain/systems/storytelling/storytellingtest"
)

var (
	sheet   = storytellingtest.Sheet
	wounded = storytellingtest.Wounded
	vampire = sheet("vampire", "")
)

func TestVitaeAndEssence(t *testing.T) {
	tables := map[string][2][10]int{
		"cofd": {{10, 11, 12, 13, 15, 20, 25, 30, 50, 75}, {1, 2, 3, 4, 5, 6, 7, 8, 10, 15}},
		"nwod": {{10, 11, 12, 13, 14, 15, 20, 30, 50, 100}, {1, 1, 1, 2, 2, 3, 5, 7, 10, 15}},
	}
	inBoth(t, "COFD-30 NWOD-41 the table of Blood Potency", func(g game) {
		for i, holds := range tables[g.system.ID][0] {
			f := g.start(sheet("vampire", fmt.Sprint("blood_potency ", i+1)), sheet("werewolf", fmt.Sprint("primal_urge ", i+1)))
			f.Want("a.resources.vitae", holds, "b.resources.essence", holds)
			f.Act("spend_vitae", fmt.Sprintf(`"for": "strength", "points": %d`, tables[g.system.ID][1][i]))
			f.Cannot("vitae_limit", "spend_vitae", `"for": "strength"`)
		}
	})
	inBoth(t, "COFD-30 NWOD-41 a ghoul holds Stamina, spends 1 a round and only heals", func(g game) {
		f := g.start(sheet("ghoul", "stamina 3, blood_potency 9", wounded(0, 2, 0)), "")
		f.Want("a.resources.vitae", 3)
		f.Cannot("cannot_use", "spend_vitae", `"for": "strength"`)
		f.Cannot("no_vitae", "spend_vitae", `"actor": "b", "for": "heal"`)
		f.Act("spend_vitae", `"for": "heal"`)
		f.Cannot("vitae_limit", "spend_vitae", `"for": "heal"`)
		f.NextRound()
		f.Act("spend_vitae", `"for": "heal"`)
		f.Want("a.health.track", "........", "a.resources.vitae", 1)
		f.NextRound()
		f.Cannot("nothing_to_heal", "spend_vitae", `"for": "heal"`)
	})
	inBoth(t, "COFD-32 NWOD-42 a point mends 2 bashing, then 1 lethal, and spare ones are kept", func(g game) {
		f := g.start(sheet("vampire", "blood_potency 9", wounded(1, 2, 3)), "")
		f.Act("spend_vitae", `"for": "heal", "points": 3`)
		f.Want("a.health.track", "*X.....")
		f.Act("spend_vitae", `"for": "heal", "points": 4`).Want("warnings.0.code", "vitae_kept")
		f.Want("a.health.track", "*......", "a.resources.vitae", 46)
	})
	inBoth(t, "COFD-32 NWOD-42 boosts stack for the round, and change nothing derived", func(g game) {
		f := g.start(sheet("vampire", "blood_potency 9, brawl 2"), "")
		f.Act("spend_vitae", `"for": "strength"`)
		f.Act("spend_vitae", `"for": "strength", "points": 2`)
		f.Act("spend_vitae", `"for": "stamina"`)
		f.Want("a.derived.speed", 9, "a.health.max", 7)
		f.Pool(4+6-2, "")
		f.NextRound()
		f.Pool(4-2, "")
	})
	inBoth(t, "ALL-17 an action is not wasted on a power when the round's Vitae is spent", func(g game) {
		f := g.start(sheet("vampire", "nightmare 2"), "")
		f.Act("spend_vitae", `"for": "strength"`)
		f.CannotUse("vitae_limit", "a", map[string]string{"nwod": "dread", "cofd": "face_of_the_beast"}[g.system.ID], `"target": "b"`)
	})
	inBoth(t, "ALL-19 a form that is set by hand replaces the last", func(g game) {
		f := g.start(sheet("werewolf", "", `"conditions": ["dalu"]`), "")
		f.Give("a", "urhan")
		f.Want("a.health.max", 7).Lacks("a", "dalu")
	})
	inBoth(t, "ALL-27 a custom trait that is now a Discipline counts, and its bearer stays supernatural", func(g game) {
		f := g.start(`"kind": "supernatural", "custom_traits": {"dominate": 2}`, "")
		f.Use("a", "mesmerize", `"target": "b"`).Roll("a.power")
		f.Want("a.resources", map[string]int{"willpower": 4})
	})
	inBoth(t, "ALL-18 before the start there is no limit a round", func(g game) {
		f := g.set(sheet("vampire", "", wounded(0, 3, 0)), "")
		f.Act("spend_vitae", `"actor": "a", "for": "heal", "points": 3`)
		f.Want("a.resources.vitae", 7)
	})
}

func TestTorpor(t *testing.T) {
	inBoth(t, "COFD-31 NWOD-42 no fainting or bleeding, but torpor and death", func(g game) {
		f := g.start("", vampire)
		f.Act("apply_damage", `"target": "b", "amount": 7`).NoRoll("b.consciousness")
		f.Want("b.status", "active")
		f.Hurt("b", 7, "bashing")
		f.Want("b.status", "torpor").Lacks("b", "bleeding", "beaten_down")
		f.Act("pass_time", `"minutes": 30000`)
		f.Want("b.health.track", "XXXXXXX")
		f.Act("apply_healing", `"target": "b", "amount": 1`)
		f.Want("b.status", "active")
		f.Hurt("b", 7, "aggravated")
		f.Want("b.status", "dead")
	})
	inBoth(t, "torpor that the Storyteller sets stays until they end it", func(g game) {
		f := g.start("", vampire)
		f.Patch("b", `{"status": "torpor"}`)
		f.Hurt("b", 1, "bashing")
		f.Want("b.status", "torpor")
		f.Patch("b", `{"status": "active"}`)
		f.Want("b.status", "active")
	})
	inBoth(t, "COFD-31 NWOD-42 a stake in the heart", func(g game) {
		f := g.start(with(brawler, `"stake"`), vampire)
		f.Cannot("not_staked", "remove_stake", `"target": "b"`)
		for _, miss := range []struct {
			successes int
			fields    string
		}{{4, `"called_shot": "heart"`}, {5, `"called_shot": "torso"`}, {5, `"called_shot": "heart", "weapon": "unarmed"`}} {
			f.Hit(miss.successes, miss.fields)
			f.Want("b.status", "active")
			f.Undo()
		}
		f.Hit(5, `"called_shot": "heart"`)
		f.Want("b.status", "torpor").Has("b", "staked")
		f.NextRound()
		f.Act("remove_stake", `"target": "b"`)
		f.Want("b.status", "active").Lacks("b", "staked")
	})
}

func TestFireAndSilver(t *testing.T) {
	inBoth(t, "ALL-24 a torch is lethal to the living and aggravated to a vampire", func(g game) {
		g.start(with(brawler, `"torch"`), "").Deals(2, "", "XX.....")
		g.start(with(brawler, `{"base": "sap", "fire": true}`), "").Deals(2, "", "XX.....")
		g.start(with(brawler, `"torch"`), vampire).Deals(2, "", "**.....")
	})
	inBoth(t, "ALL-24 ALL-25 a molotov sets burning, and a test is due once", func(g game) {
		f := g.start(with(shooter, `"molotov"`), vampire)
		f.Hit(1, "").Want("warnings.0.code", "frenzy_due")
		f.Act("end_turn", "").Want("warnings", []any{})
		f.Want("b.health.track", "***....")
		f.Act("extinguish", "")
		f.Lacks("b", "burning")
	})
	inBoth(t, "ALL-24 sunlight harms only vampires", func(g game) {
		f := g.start("", `"conditions": ["sunlit"]`, sheet("vampire", "humanity 4", `"conditions": ["sunlit"]`))
		f.NextRound()
		f.Suffer("b", 2, "sunlight")
		f.Want("b.health.track", ".......", "c.health.track", "*......")
	})
	inBoth(t, "COFD-35 NWOD-45 silver is aggravated to a werewolf alone, through any vest", func(g game) {
		g.start(with(brawler, `"silver_knife"`), "").Deals(2, "", "XX.....")
		g.start(with(brawler, `"silver_knife"`), sheet("werewolf", "")).Deals(2, "", "**.....")
		g.start(with(shooter, `{"base": "rifle", "silver": true}`), sheet("werewolf", "", `"armor": "kevlar_vest"`)).Deals(2, "", "**.....")
		f := g.start("", sheet("werewolf", ""))
		f.Act("apply_damage", `"target": "b", "amount": 1, "cause": "silver"`)
		f.Want("b.health.track", "*......")
	})
}

func TestWerewolves(t *testing.T) {
	inBoth(t, "COFD-35 NWOD-45 Essence heals lethal in place of the next turn's bashing", func(g game) {
		f := g.start("", sheet("werewolf", "", wounded(0, 2, 2)))
		f.Act("regenerate", `"actor": "b"`)
		f.Cannot("essence_limit", "regenerate", `"actor": "b"`)
		f.Cannot("no_essence", "regenerate", "")
		f.NextRound()
		f.Want("b.health.track", "X//....", "b.resources.essence", 9)
		f.NextRound()
		f.Want("b.health.track", "X/.....")
		f.Act("pass_time", `"minutes": 14`)
		f.Want("b.health.track", "X......")
		f.Act("pass_time", `"minutes": 1`)
		f.Want("b.health.track", ".......")
	})
	inBoth(t, "COFD-35 NWOD-45 regenerate is once a round", func(g game) {
		f := g.start(sheet("werewolf", "primal_urge 4", wounded(0, 5, 0)), "")
		f.Act("regenerate", "")
		f.Cannot("once_a_round", "regenerate", "")
	})
	inBoth(t, "COFD-36 NWOD-46 ALL-19 one form at a time, and wounds that no longer fit land again", func(g game) {
		f := g.start(sheet("werewolf", "primal_urge 8"), "")
		f.Cannot("already_active", "shapeshift", `"form": "hishu"`)
		f.Cannot("cannot_use", "shapeshift", `"actor": "b", "form": "dalu", "essence": true`)
		f.Act("shapeshift", `"form": "gauru", "essence": true`)
		f.Hurt("a", 9, "bashing")
		f.Act("shapeshift", `"form": "dalu", "essence": true, "dice": {"consciousness": 1}`)
		f.Want("a.health.track", "/////////", "a.actions_left", 1).Lacks("a", "gauru")
		f.Cannot("once_a_scene", "shapeshift", `"form": "gauru", "essence": true`)
		f.CannotUse("once_a_scene", "a", "gauru", "")
		f.Act("shapeshift", `"form": "hishu", "essence": true`)
		f.Want("a.health.track", "XX/////")
	})
	inBoth(t, "ALL-4 ALL-19 a stated Health or Size has counted in what is permanent, and a form adds to it", func(g game) {
		f := g.start(sheet("werewolf", "giant 4, resilience 2", `"overrides": {"health": 10, "size": 7}`), "")
		f.Want("a.health.max", 10, "a.derived.size", 7)
		f.Act("shapeshift", `"form": "gauru", "essence": true`)
		f.Want("a.health.max", 14, "a.derived.size", 9)
		f.Act("deactivate", `"power": "gauru"`)
		f.Want("a.health.max", 10)
	})
	inBoth(t, "COFD-36 NWOD-46 a wolf has no hands", func(g game) {
		f := g.start(sheet("werewolf", "", `"weapons": ["knife", "rifle"]`), "")
		f.Act("shapeshift", `"form": "urhan", "essence": true`)
		f.Cannot("prevented", "attack", `"target": "b", "weapon": "knife"`)
		f.Cannot("prevented", "draw", `"weapon": "rifle"`)
		f.Deals(2, `"weapon": "bite"`, "XX.....")
	})
}

func TestGhosts(t *testing.T) {
	ghost := sheet("ghost", "power 5, finesse 3, resistance 4")
	inBoth(t, "COFD-37 NWOD-47 Power + Finesse, no wound penalty, and dead on a track full of lethal", func(g game) {
		f := g.start(ghost, "")
		f.Want("a.health.max", 9, "a.derived.initiative_modifier", 7)
		f.Act("apply_damage", `"target": "a", "amount": 9`).NoRoll("a.consciousness")
		f.Pool(8-2, "")
		f.Deals(2, "", "//.....")
		f.Hurt("a", 9, "bashing")
		f.Want("a.status", "dead")
	})
	inBoth(t, "COFD-37 twilight stops all but another in twilight", func(g game) {
		dim := ghost + `, "conditions": ["twilight"]`
		f := g.start(with(brawler, `{"base": "torch", "blessed": true}`), dim, dim)
		f.Deals(3, "", ".........")
		f.Cannot("prevented", "grapple", `"target": "b"`)
		f.Pass(1)
		f.Cannot("prevented", "attack", `"target": "a"`)
		f.Pass(1)
		f.Deals(3, "", "///......")
	})
}

func TestSimulatedCreatures(t *testing.T) {
	first := func(g game, sheet string) combat.Move {
		f := g.start(sheet, "").Encounter.Fight
		move, _ := combat.NextMove(&f, combat.Plan{Pick: func(*combat.Combatant) *combat.Combatant { return f.Get("b") }})
		return move
	}
	for sheet, want := range map[string]string{
		vampire: "attack", sheet("vampire", "", wounded(0, 4, 0)): "spend_vitae", sheet("vampire", "vigor 2"): "activate",
		sheet("werewolf", ""): "shapeshift", `"conditions": ["burning"]`: "extinguish",
	} {
		inBoth(t, want, func(g game) {
			if got := first(g, sheet).Type; got != want {
				g.Errorf("the first move of %s is %q, want %s", sheet, got, want)
			}
		})
	}
}

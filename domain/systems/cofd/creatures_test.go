package cofd

import (
	"fmt"
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/systems/storytelling/storytellingtest"
)

var (
	sheet   = storytellingtest.Sheet
	wounded = storytellingtest.Wounded
	vampire = sheet("vampire", "")
)

// wrestle starts a round in which a wins the contest of a grapple with so many successes, and makes a move.
func wrestle(f storytellingtest.Table, move string, successes int) combattest.Doc {
	f.NextRound()
	return f.Act("grapple_move", fmt.Sprintf(`"move": %q, "dice": {"a.grapple": %d, "b.grapple": 0}`, move, successes))
}

func grappling(t *testing.T, holder, victim string) storytellingtest.Table {
	t.Helper()
	f := fight(t, `"beaten_down": false`, holder, victim)
	f.Act("grapple", `"target": "b", "dice": {"grapple": 1}`)
	return f
}

func TestVampires(t *testing.T) {
	t.Run("COFD-31 what is mundane is bashing", func(t *testing.T) {
		for weapon, track := range map[string]string{
			`"rifle"`: "//.....", `"silver_knife"`: "//.....", `{"base": "knife", "supernatural": true}`: "XX.....", `{"base": "knife", "damage_type": "aggravated"}`: "**.....",
		} {
			fight(t, "", with(shooter, weapon), vampire).Deals(2, "", track)
		}
		wolf := fight(t, "", sheet("werewolf", "", `"conditions": ["urshul"]`), vampire)
		wolf.Deals(2, `"weapon": "claws"`, "//.....")
		wolf.Deals(2, `"weapon": "bite"`, "XX.....")
	})
	t.Run("COFD-31 sunlight goes by Humanity", func(t *testing.T) {
		f := fight(t, "", sheet("vampire", "humanity 5"), sheet("vampire", "humanity 4"))
		f.Suffer("a", 1, "sunlight")
		f.Suffer("b", 1, "sunlight")
		f.Want("a.health.track", "X......", "b.health.track", "*......")
	})
	t.Run("COFD-9 only a ghoul is Beaten Down", func(t *testing.T) {
		f := fight(t, "", vampire, sheet("werewolf", ""), sheet("ghost", ""), sheet("ghoul", ""))
		for _, id := range []string{"a", "b", "c", "d"} {
			f.Hurt(id, 1, "lethal")
		}
		f.Lacks("a", "beaten_down").Lacks("b", "beaten_down").Lacks("c", "beaten_down").Has("d", "beaten_down")
	})
	t.Run("COFD-33 a bite, and then feeding up to Blood Potency", func(t *testing.T) {
		for victim, after := range map[string][]any{
			"": {"b.health.track", "XXXX..."}, vampire: {"b.health.track", "XX.....", "b.resources.vitae", 7},
		} {
			f := grappling(t, sheet("vampire", "blood_potency 2", `"resources": {"vitae": 5}`), victim)
			f.NextRound()
			f.Cannot("needs_bite", "grapple_move", `"move": "feed"`)
			wrestle(f, "bite", 2)
			wrestle(f, "feed", 4)
			f.Want(after...).Want("a.resources.vitae", 8)
		}
		f := grappling(t, "", "")
		f.NextRound()
		f.Cannot("cannot_feed", "grapple_move", `"move": "bite"`)
	})
}

func TestFrenzy(t *testing.T) {
	t.Run("COFD-34 hunger and wounds", func(t *testing.T) {
		for _, c := range []struct{ vitae, marked, pool int }{{5, 0, 10}, {4, 0, 8}, {3, 1, 7}, {2, 4, 5}, {10, 5, 7}} {
			f := fight(t, "", sheet("vampire", "resolve 5, composure 5", wounded(0, 0, c.marked), fmt.Sprintf(`"resources": {"vitae": %d}`, c.vitae)), "")
			f.Cannot("", "frenzy_test", `"willpower": true`)
			f.Act("frenzy_test", `"dice": {"frenzy": 1}`).WantRoll("a.frenzy", "pool", c.pool)
			f.Lacks("a", "frenzy")
		}
	})
	t.Run("COFD-34 frenzy has no wound penalty, and adds Blood Potency", func(t *testing.T) {
		f := fight(t, "", sheet("vampire", "brawl 2, blood_potency 3", wounded(0, 0, 7)), "")
		f.Act("frenzy_test", `"dice": {"frenzy": 0}`)
		f.Pool(4+3-2, "")
		f.Cannot("already_active", "frenzy_test", "")
	})
	t.Run("COFD-34 ALL-25 fire and sunlight", func(t *testing.T) {
		f := fight(t, `"automatic_frenzy": true`, "", sheet("vampire", "resolve 5"))
		f.Act("apply_damage", `"target": "b", "amount": 1, "cause": "fire", "dice": {"frenzy": 1}`).WantRoll("b.frenzy", "pool", 7-1-2)
		f.Suffer("b", 1, "fire").NoRoll("b.frenzy")
		f.Act("frenzy_test", `"actor": "b", "cause": "sunlight"`).WantRoll("b.frenzy", "pool", 7-1-3)
	})
}

func TestWerewolves(t *testing.T) {
	t.Run("COFD-35 regeneration goes by Primal Urge", func(t *testing.T) {
		for i, boxes := range []int{1, 1, 1, 2, 2, 3, 3, 4, 5, 6} {
			f := fight(t, "", sheet("werewolf", fmt.Sprint("stamina 10, primal_urge ", i+1), wounded(0, 7, 7)), "")
			f.Act("regenerate", "")
			f.Want("a.health.damage.bashing", 7-boxes, "a.health.damage.lethal", 7-boxes)
		}
	})
	t.Run("COFD-35 they faint but do not bleed", func(t *testing.T) {
		f := fight(t, "", "", sheet("werewolf", ""))
		f.Act("apply_damage", `"target": "b", "amount": 7, "damage_type": "lethal", "dice": {"consciousness": 0}`)
		f.Want("b.status", "unconscious").Lacks("b", "bleeding")
	})
	t.Run("COFD-36 a change takes the action and no roll, to hishu too", func(t *testing.T) {
		f := fight(t, "", sheet("werewolf", ""), "")
		f.Act("shapeshift", `"form": "dalu"`).Want("rolls", []any{})
		f.Cannot("no_action_left", "shapeshift", `"form": "hishu"`)
		f.Act("shapeshift", `"form": "hishu", "essence": true`)
		f.Cannot("essence_limit", "shapeshift", `"form": "dalu", "essence": true`)
	})
}

func TestGhosts(t *testing.T) {
	t.Run("COFD-37 its numbers, and Defense against firearms", func(t *testing.T) {
		f := fight(t, "", with(shooter, `"rifle"`), sheet("ghost", "power 5, finesse 3, resistance 9, rank 2"), sheet("ghost", "power 5, finesse 3, resistance 4, rank 1"))
		f.Want("b.derived.defense", 3, "b.derived.speed", 13, "b.resources.willpower", 10, "c.derived.defense", 5, "c.resources.willpower", 7)
		f.Pool(8+4-3, "")
	})
	t.Run("COFD-37 mundane weapons are bashing", func(t *testing.T) {
		fight(t, "", with(brawler, `"knife"`), sheet("ghost", "")).Deals(2, "", "//.....")
		fight(t, "", with(brawler, `{"base": "knife", "blessed": true}`), sheet("ghost", "")).Deals(2, "", "XX.....")
	})
}

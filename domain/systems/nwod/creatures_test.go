package nwod

import (
	"fmt"
	"testing"

	"affray/domain/systems/storytelling/storytellingtest"
)

var (
	sheet   = storytellingtest.Sheet
	wounded = storytellingtest.Wounded
	vampire = sheet("vampire", "")
)

func TestVampires(t *testing.T) {
	t.Run("NWOD-42 bullets bruise, blades and bolts cut, and the sun is aggravated", func(t *testing.T) {
		for weapon, track := range map[string]string{`"rifle"`: "//.....", `"knife"`: "XX.....", `"crossbow"`: "XX....."} {
			fight(t, "", with(shooter, weapon), vampire).Deals(2, "", track)
		}
		f := fight(t, "", "", sheet("vampire", "humanity 10"))
		f.Suffer("b", 1, "sunlight")
		f.Suffer("b", 1, "bullet")
		f.Want("b.health.track", "*/.....")
	})
	t.Run("NWOD-43 the holder bites and feeds", func(t *testing.T) {
		for victim, after := range map[string][]any{
			"": {"b.health.track", "XXX...."}, vampire: {"b.health.track", "XX.....", "b.resources.vitae", 9},
		} {
			f := fight(t, `"grapple_resisted": true`, sheet("vampire", "", `"resources": {"vitae": 5}`), victim)
			f.Act("grapple", `"target": "b", "dice": {"grapple": 1}, "end_turn": true`)
			f.Cannot("", "grapple_move", `"move": "bite"`)
			f.NextRound()
			f.Act("grapple_move", `"move": "feed", "dice": {"grapple": 3}`)
			f.NextRound()
			f.Act("grapple_move", `"move": "bite", "dice": {"grapple": 2}`)
			f.Want(after...).Want("a.resources.vitae", 6)
		}
	})
}

func TestFrenzy(t *testing.T) {
	t.Run("NWOD-44 hunger", func(t *testing.T) {
		for vitae, pool := range map[int]int{5: 4, 4: 3, 2: 3, 1: 2} {
			f := fight(t, "", sheet("vampire", "", fmt.Sprintf(`"resources": {"vitae": %d}`, vitae)), "")
			f.Act("frenzy_test", `"dice": {"frenzy": 3}`).WantRoll("a.frenzy", "pool", pool)
			f.Lacks("a", "frenzy", "resisting_frenzy")
		}
	})
	t.Run("NWOD-44 successes add up, and each buys a turn", func(t *testing.T) {
		f := fight(t, "", "", vampire)
		f.Cannot("cannot_use", "frenzy_test", "")
		f.Act("frenzy_test", `"actor": "b", "successes": 4, "dice": {"frenzy": 2}`)
		f.Act("next_round", "").NoRoll("b.frenzy")
		f.Act("next_round", `"dice": {"frenzy": 1}`).Roll("b.frenzy")
		f.Has("b", "resisting_frenzy")
		f.Act("next_round", `"dice": {"frenzy": 1}`).Roll("b.frenzy")
		f.Lacks("b", "resisting_frenzy", "frenzy")
	})
	t.Run("NWOD-44 what frenzy does", func(t *testing.T) {
		f := fight(t, "", sheet("vampire", "brawl 2", wounded(0, 0, 7)), sheet("vampire", "dominate 1, intelligence 4, intimidation 2"))
		f.Act("frenzy_test", `"dice": {"frenzy": 0}`)
		f.Miss(4+1-2, "")
		f.Use("b", "command", `"target": "a"`).WantRoll("b.power", "pool", 7-2).WantRoll("a.resist", "pool", 2+1+2)
	})
	t.Run("NWOD-44 ALL-25 fear ignores hunger, and sunlight needs 7", func(t *testing.T) {
		f := fight(t, `"automatic_frenzy": true`, "", sheet("vampire", "", `"resources": {"vitae": 1}`))
		f.Act("apply_damage", `"target": "b", "amount": 1, "cause": "fire", "dice": {"frenzy": 3}`).WantRoll("b.frenzy", "pool", 4)
		f.Lacks("b", "resisting_frenzy")
		f.Act("apply_damage", `"target": "b", "amount": 1, "cause": "sunlight", "dice": {"frenzy": 3}`)
		f.Want("b.conditions.0.name", "resisting_frenzy", "b.conditions.0.value", 4)
	})
}

func TestWerewolves(t *testing.T) {
	t.Run("NWOD-45 one box at any Primal Urge, and they bleed", func(t *testing.T) {
		f := fight(t, "", sheet("werewolf", "primal_urge 10", wounded(0, 2, 3)), "")
		f.Act("regenerate", "")
		f.Want("a.health.track", "X//....")
		f.Hurt("a", 6, "lethal")
		f.Has("a", "bleeding")
	})
	t.Run("NWOD-46 the roll uses Stamina in hishu, and an exceptional one keeps the action", func(t *testing.T) {
		f := fight(t, "", sheet("werewolf", "stamina 3, survival 2"), "")
		f.Act("shapeshift", `"form": "gauru", "dice": {"shapeshift": 0}`).WantRoll("a.shapeshift", "pool", 6)
		f.Want("a.actions_left", 0).Lacks("a", "gauru")
		f.NextRound()
		f.Use("a", "gauru", `"dice": {"shapeshift": 0}`)
		f.NextRound()
		f.Act("shapeshift", `"form": "gauru", "dice": {"shapeshift": 5}`)
		f.Act("shapeshift", `"form": "dalu", "dice": {"shapeshift": 1}`).WantRoll("a.shapeshift", "pool", 6)
		f.Act("shapeshift", `"form": "hishu"`).NoRoll("a.shapeshift")
		f.Want("a.health.max", 8, "a.resources.essence", 10)
	})
	t.Run("NWOD-46 the unconscious return to hishu", func(t *testing.T) {
		f := fight(t, "", sheet("werewolf", "", `"conditions": ["dalu"]`), "")
		f.Act("apply_damage", `"target": "a", "amount": 9, "dice": {"consciousness": 0}`)
		f.Want("a.status", "unconscious", "a.health.track", "XX/////").Lacks("a", "dalu")
	})
}

func TestGhosts(t *testing.T) {
	ghost := sheet("ghost", "power 5, finesse 3, resistance 4")
	t.Run("NWOD-47 its numbers, with no Defense against firearms", func(t *testing.T) {
		f := fight(t, "", with(shooter, `"rifle"`), ghost)
		f.Want("b.derived.defense", 5, "b.derived.speed", 18, "b.resources.willpower", 9)
		f.Pool(8+5, "")
	})
	t.Run("NWOD-47 only a ghost or a blessed weapon hurts it", func(t *testing.T) {
		fight(t, "", with(brawler, `"torch"`), ghost).Deals(2, "", ".........")
		fight(t, "", with(brawler, `{"base": "club", "blessed": true}`), ghost).Deals(2, "", "**.......")
		fight(t, "", ghost, ghost).Deals(2, "", "//.......")
	})
}

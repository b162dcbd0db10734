package combat_test

import (
	"testing"

	"affray/domain/combat"
	"affray/domain/narrate"
)

func TestRollEffectsComeInWithTheirFirstTag(t *testing.T) {
	to := func(label string, tags ...string) combat.Effect {
		return combat.Effect{Label: label, To: tags, Dice: combat.Fixed(1)}
	}
	f := start(t, everyone(
		to("by name", "attack"), to("by any", "attack", "brawl", "strength"), to("by skill", "brawl"), to("elsewhere", "stealth"),
		combat.Effect{Label: "boost", Trait: "strength", Add: combat.Fixed(2)}))
	r := f.must(f.attack("mara", "thug"))
	equal(t, "attack", terms(r.Rolls[0].Terms), "strength +2, brawl +1, boost +2, by any +1, by skill +1, by name +1")
	equal(t, "dice thrown", len(r.Rolls[0].Faces), 8)
	equal(t, "soak", terms(r.Rolls[1].Terms), "stamina +1")
}

func TestCompletingARequestTwiceAddsNothing(t *testing.T) {
	f := start(t, everyone(
		combat.Effect{To: list("attack"), Dice: combat.Fixed(1), Difficulty: combat.Fixed(2), Successes: combat.Fixed(3)},
		combat.Effect{To: list("attack"), Against: true, Dice: combat.Fixed(10)}))
	r := request(&combat.Scene{Fight: &f.Fight}, "attack", f.mara)
	r.Other = f.thug
	r.Complete()
	r.Complete()
	equal(t, "dice, difficulty and successes", []int{r.Pool.Total(), r.Difficulty.Total(), r.Successes.Total()}, []int{11, 2, 3})
}

func TestAgainstEffectsGoToTheOpponentsRoll(t *testing.T) {
	f := start(t, condition("blurred",
		combat.Effect{Label: "blur", To: list("attack", "soak"), Against: true, Dice: combat.Fixed(-1)},
		combat.Effect{Label: "grudge", To: list("brawl"), Against: true, Dice: combat.Fixed(2), When: func(x combat.Context) bool {
			return x.Bearer.ID == "thug" && x.Other.ID == "mara" && x.Roll == "attack" && x.Tags.Has("strength")
		}},
		combat.Effect{Label: "own skill", To: list("attack"), Dice: combat.Fixed(1)}))
	gain(f.thug, "blurred")
	r := f.must(f.attack("mara", "thug"))
	equal(t, "against the bearer", terms(r.Rolls[0].Terms), "strength +2, brawl +1, blur -1, grudge +2")
	equal(t, "the bearer's soak", terms(r.Rolls[1].Terms), "stamina +1")
	f.endTurns(1)
	equal(t, "by the bearer", terms(f.must(f.attack("thug", "mara")).Rolls[0].Terms), "strength +2, brawl +1, own skill +1")
}

func TestPrivateTermsAreOneForThoseWhoMayNotSeeTheSheet(t *testing.T) {
	against := func(label string, private bool) combat.Effect {
		return combat.Effect{Label: label, To: list("attack"), Against: true, Private: private, Dice: combat.Fixed(-1)}
	}
	f := start(t, everyone(against("ward", true), against("smoke", false), against("charm", true)))
	rolled := f.must(f.attack("mara", "thug")).Rolls[0].Terms
	seenBy := func(id string) string {
		return terms(combat.VisibleTerms(f.Filter(narrate.Viewer{Role: narrate.Player, Combatants: list(id)}), rolled))
	}
	equal(t, "the attacker's player", seenBy("mara"), "strength +2, brawl +1, smoke -1, opposition -2")
	equal(t, "the bearer's player", seenBy("thug"), "strength +2, brawl +1, ward -1, smoke -1, charm -1")
}

func TestPoolPastTheLimitIsCutUnlessModifiersAreGiven(t *testing.T) {
	f := start(t, everyone(combat.Effect{Label: "horde", To: list("attack"), Dice: combat.Fixed(99)}))
	cmd := f.attack("mara", "thug")
	cmd.Modifiers = []combat.Modifier{{Dice: 1}}
	equal(t, "with a modifier", f.try(cmd), "invalid")
	equal(t, "without", terms(f.must(f.attack("mara", "thug")).Rolls[0].Terms), "strength +2, brawl +1, horde +99, limit of 100 dice -2")
}

func TestSheetOfPoolsStandsInForTraits(t *testing.T) {
	f := start(t)
	guard := f.withSheet(combat.Sheet{Pools: map[string]int{"physical": 5, "stealth": 7}, Traits: map[string]int{"stamina": 3}})
	pool := func(traits ...string) int {
		r := request(&combat.Scene{Fight: &f.Fight}, "attack", guard, traits...)
		return r.Pool.Total()
	}
	equal(t, "the broad pool, the Skill's own, and an Attribute alone", []int{pool("strength", "brawl"), pool("strength", "stealth"), pool("stamina")}, []int{5, 7, 3})
	equal(t, "an Attribute left out is assumed", guard.Assumes("strength"), true)
	equal(t, "one that is given, or a Skill", guard.Assumes("stamina", "brawl"), false)
	equal(t, "on a sheet with no pools", f.mara.Assumes("strength"), false)
}

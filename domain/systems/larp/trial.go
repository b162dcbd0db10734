package larp

import (
	"slices"

	"affray/domain/combat"
)

// test is anything that the rules have no action for (LARP-19).
var test = combat.Test(`{"traits": ["physical", "athletics"]}`, nil, func(t *combat.Table, p *combat.TestParams) {
	if p.Against != nil {
		t.Say("%s makes a test against %s", t.Actor, t.Get(p.Against.Combatant))
	} else {
		t.Say("%s makes a test", t.Actor)
	}
	runTest(t, p)
})

// runTest reports whether the actor passed. Difficulty is the successes needed: net ones, in a contest.
func runTest(t *combat.Table, p *combat.TestParams) (passed bool) {
	needed := 0
	if p.Difficulty != nil {
		needed = *p.Difficulty
	}
	own := combat.Request{Name: combat.TestRoll.Name, By: t.Actor, Main: true, Pool: traitPool(t, t.Actor, p.Traits)}
	if p.Against == nil {
		own.Difficulty.Add("stated", needed)
		passed = passes(t, own)
	} else {
		rival := t.Get(p.Against.Combatant)
		passed = opposed(t, own, combat.Request{Name: combat.ResistRoll.Name, By: rival, Pool: traitPool(t, rival, p.Against.Traits)}) >= max(needed, 1)
	}
	if passed {
		t.Add("it works")
	} else {
		t.Add("it fails")
	}
	return passed
}

func traitPool(t *combat.Table, c *combat.Combatant, traits []string) combat.Pool {
	pool := t.Pool()
	pool.AddTraits(c, traits)
	pool.AddIf(slices.Contains(traits, physical), "boost", physicalBoost(c))
	return pool
}

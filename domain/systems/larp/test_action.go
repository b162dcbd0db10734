package larp

import "affray/domain/combat"

// test is anything that the rules have no action for (LARP-19).
var test = combat.Test(`{"traits": ["physical", "athletics"]}`, nil, func(t *combat.Table, p *combat.TestParams) {
	if p.Against != nil {
		t.Say("%s makes a test against %s", t.Actor, t.Get(p.Against.Combatant))
	} else {
		t.Say("%s makes a test", t.Actor)
	}
	t.Passed(runTest(t, p))
})

// runTest reports whether the actor passed. Difficulty is the successes needed: net ones, in a contest.
func runTest(t *combat.Table, p *combat.TestParams) (passed bool) {
	needed := 0
	if p.Difficulty != nil {
		needed = *p.Difficulty
	}
	if p.Against == nil {
		own := actionRoll(t, combat.TestRoll.Name, combat.Situation{}, p.Traits...)
		own.Difficulty.Add("stated", needed)
		passed = passes(t, own)
	} else {
		rival := t.Get(p.Against.Combatant)
		own := actionRoll(t, combat.TestRoll.Name, combat.Situation{Other: rival}, p.Traits...)
		resist := t.NewRoll(combat.ResistRoll.Name, rival)
		resist.Other = t.Actor
		addTraits(&resist, p.Against.Traits...)
		passed = opposed(t, own, resist, t.CanAct(rival)) >= max(needed, 1)
	}
	if passed {
		t.Add("it works")
	} else {
		t.Add("it fails")
	}
	return passed
}

package v20

import "affray/domain/combat"

type testParams struct {
	combat.TestParams
	effort
}

func testRoll(s *combat.Scene, p *testParams) roll {
	slot := none
	if !p.Reflexive {
		slot = slotFor(s, testType, p)
	}
	var in combat.Situation
	if p.Against != nil {
		in.Other = s.Get(p.Against.Combatant)
	}
	r := actionRoll(s, combat.TestRoll.Name, in, p.Traits, slot, &p.effort)
	p.setDifficulty(&r)
	return r
}

func (p *testParams) setDifficulty(r *roll) {
	if p.Difficulty != nil {
		r.setDifficulty("stated", *p.Difficulty)
	}
}

// test is any other roll (ALL-8). Both sides of a contest roll at its difficulty.
func test() combat.Action[testParams] {
	action := combat.Test(`{"traits": ["dexterity", "athletics"], "difficulty": 7}`,
		func(s *combat.Scene, p *testParams) error { return p.checkRoll(s, testRoll(s, p)) }, resolveTest)
	action.Suggest = func(*combat.Scene) map[string][]any {
		return map[string][]any{"traits": {dexterityAthletics, []string{strength, athletics}, perceptionAlertness, []string{willpower}}}
	}
	return action
}

func resolveTest(t *combat.Table, p *testParams) {
	p.spend(t)
	r := testRoll(&t.Scene, p)
	if p.Against == nil {
		t.Say("%s makes a test", t.Actor)
		t.Passed(r.throw(t, "").Successes > 0)
		return
	}
	opponent := t.Get(p.Against.Combatant)
	resist := newRoll(&t.Scene, combat.ResistRoll.Name, opponent, p.Against.Traits)
	p.setDifficulty(&resist)
	t.Say("%s vies with %s", t.Actor, opponent)
	switch margin := contest(t, r, resist); {
	case margin > 0:
		t.Say("%s wins", t.Actor)
		t.Passed(true)
	case margin < 0:
		t.Say("%s wins", opponent)
	default:
		t.Say("Neither wins")
	}
}

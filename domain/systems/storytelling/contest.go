package storytelling

import (
	"cmp"

	"affray/domain/combat"
)

type testParams struct {
	combat.TestParams
	Effort
}

// Test declares any other roll (ALL-8). Brace, which may be nil, lets the one who resists add to their pool.
func Test(brace func(t *combat.Table, c *combat.Combatant, traits []string) (dice int)) combat.AnyAction {
	check := func(s *combat.Scene, p *testParams) error { return p.Check(s) }
	return combat.Test(`{"traits": ["wits", "composure"], "reflexive": true}`, check, func(t *combat.Table, p *testParams) {
		p.Spend(t)
		t.Say("%s makes a test", t.Actor)
		scored := p.Roll(t, combat.TestRoll.Name, TraitPool(&t.Scene, t.Actor, p.Traits...)).Successes
		roll, needed := t.Shown(), 1
		if p.Difficulty != nil {
			needed = max(1, *p.Difficulty)
		}
		if p.Against == nil {
			judge(t, roll, scored, needed)
			return
		}

		other := t.Get(p.Against.Combatant)
		pool := TraitPool(&t.Scene, other, p.Against.Traits...)
		if brace != nil {
			pool.Add(Willpower, brace(t, other, p.Against.Traits))
		}
		t.Say("%s resists", other)
		resisted := Roll(t, combat.ResistRoll.Name, other, pool).Successes
		if roll != nil {
			roll.Margin = new(scored - resisted)
		}
		switch order := cmp.Compare(scored, resisted); {
		case order > 0 && scored >= needed:
			t.Say("%s wins the contest", t.Actor)
		case order < 0:
			t.Say("%s wins the contest", other)
		default:
			t.Say("Neither wins")
		}
	})
}

// judge holds a test to a difficulty, which is the successes that it needs.
func judge(t *combat.Table, roll *combat.Roll, scored, needed int) {
	if roll == nil || needed == 1 {
		return
	}
	roll.Difficulty, roll.Margin = new(needed), new(scored-needed)
	if scored > 0 && scored < needed {
		roll.Outcome = Failure
		t.Add("not enough")
	}
}

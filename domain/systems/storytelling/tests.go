package storytelling

import (
	"cmp"

	"affray/domain/combat"
)

type testParams struct {
	combat.TestParams
	Effort
}

// Test declares any other roll (ALL-8).
func Test() combat.AnyAction {
	check := func(s *combat.Scene, p *testParams) error { return p.Check(s) }
	return combat.Test(`{"traits": ["wits", "composure"], "reflexive": true}`, check, func(t *combat.Table, p *testParams) {
		p.Spend(t)
		t.Say("%s makes a test", t.Actor)
		var other *combat.Combatant
		if p.Against != nil {
			other = t.Get(p.Against.Combatant)
		}
		scored := p.Roll(t, statedRoll(&t.Scene, combat.TestRoll.Name, t.Actor, combat.Situation{Other: other}, p.Traits)).Successes
		roll, needed := t.Shown(), 1
		if p.Difficulty != nil {
			needed = max(1, *p.Difficulty)
		}
		if p.Against == nil {
			showDifficulty(t, roll, scored, needed)
			t.Passed(scored >= needed)
			return
		}

		resist := statedRoll(&t.Scene, combat.ResistRoll.Name, other, combat.Situation{Other: t.Actor}, p.Against.Traits)
		resist.Pool.Add(Willpower, edition(t.Fight).ResistBonus(t, other, p.Against.Traits))
		t.Say("%s resists", other)
		resisted := Roll(t, resist).Successes
		if roll != nil {
			roll.Margin = new(scored - resisted)
		}
		switch order := cmp.Compare(scored, resisted); {
		case order > 0 && scored >= needed:
			t.Say("%s wins the contest", t.Actor)
			t.Passed(true)
		case order < 0:
			t.Say("%s wins the contest", other)
		default:
			t.Say("Neither wins")
		}
	})
}

// showDifficulty records the successes that a test needed, and marks it as failed if it had too few.
func showDifficulty(t *combat.Table, roll *combat.Roll, scored, needed int) {
	if roll == nil || needed == 1 {
		return
	}
	roll.Difficulty, roll.Margin = new(needed), new(scored-needed)
	if scored > 0 && scored < needed {
		roll.Outcome = Failure
		t.Add("not enough")
	}
}

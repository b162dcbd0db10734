package v5

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

type frenzyParams struct {
	Difficulty int `json:"difficulty" validate:"required,min=1,max=20" doc:"The successes needed to hold the Beast down."`
}

var frenzyTest = combat.Action[frenzyParams]{
	Name: "frenzy_test", Label: "Resist frenzy", Timing: combat.Reflexive, When: combat.AnyStage, Example: `{"difficulty": 3}`,
	Doc: "Roll unmarked Willpower and a third of Humanity. A plain win costs the turn, and a loss is frenzy.",
	Check: func(s *combat.Scene, _ *frenzyParams) error {
		if s.Actor.Has(frenzy) {
			return narrate.Refuse("already_in_frenzy", "%s is already in frenzy", s.Actor)
		}
		return checkVampire(s.Actor)
	},
	Resolve: func(t *combat.Table, p *frenzyParams) { resistFrenzy(t, t.Actor, p.Difficulty, false) },
}

// resistFrenzy rolls to hold the Beast down (V5-7). It is incidental when some other action brought it on, whose modifiers it then does not take.
func resistFrenzy(t *combat.Table, c *combat.Combatant, difficulty int, incidental bool) {
	own := traitRoll(&t.Scene, "frenzy", c, nil, []string{willpower}, false)
	own.Pool.Add("a third of humanity", c.Trait("humanity")/3)
	own.Pool.AddTerms(c.In(own.Situation).DerivedTerms(frenzyPoolStat, baseFrenzyPool(c)))
	own.Main = !incidental
	struggle := newContest(own, unblocked)
	struggle.actor.difficulty = difficulty
	t.Say("%s fights the Beast", c)
	switch r := struggle.resolve(t); {
	case !r.won:
		c.Gain(combat.Condition{Name: frenzy})
	case !r.critical:
		t.Add("it takes a whole turn to hold it down")
		loseTurn(t, c, resistingFrenzy)
	}
}

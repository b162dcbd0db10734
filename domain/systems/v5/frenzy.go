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

// resistFrenzy is V5-7. It is aside when some other action brought it on.
func resistFrenzy(t *combat.Table, c *combat.Combatant, difficulty int, aside bool) {
	own := traitRoll(&t.Scene, "frenzy", c, []string{willpower}, false)
	own.pool.Add("a third of humanity", c.Trait("humanity")/3)
	own.aside = aside
	struggle := newContest(own, unblocked)
	struggle.actor.difficulty = difficulty
	t.Say("%s fights the Beast", c)
	switch r := struggle.settle(t); {
	case !r.won:
		c.Gain(combat.Condition{Name: frenzy})
	case !r.critical:
		t.Add("it takes a whole turn to hold it down")
		loseTurn(t, c, resistingFrenzy)
	}
}

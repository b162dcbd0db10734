package v20

import (
	"cmp"
	"fmt"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
	"affray/domain/systems/common"
)

// The conditions of the Beast. Frenzy is also the name of the roll.
const (
	frenzy          = "frenzy"
	rotschreck      = "rotschreck"
	resistingFrenzy = "resisting_frenzy"
	holdingTheBeast = "holding_the_beast"
)

const (
	frenzyTestType   = "frenzy_test"
	holdTheBeastType = "hold_the_beast"
	// successesToMaster end a struggle with the Beast (V20-34).
	successesToMaster = 5
)

// provocation is what a vampire is struggling against.
type provocation struct {
	Difficulty int  `json:"difficulty,omitzero"`
	Fear       bool `json:"fear,omitzero"`
	// Due is the round of the next roll.
	Due int `json:"due,omitzero"`
}

var frenzyConditions = []combat.ConditionType{
	{Name: frenzy, Doc: "No wound penalty or fear, and +2 difficulty to Dominate; cannot aim, reload or use Thaumaturgy.", Says: "%s flies into a frenzy", Effects: []combat.Effect{
		{Derived: woundPenaltyStat, Set: combat.Fixed(0)},
		{To: []string{dominate}, Against: true, Difficulty: combat.Fixed(2)},
		{Prevents: []string{aimType, common.ReloadType, thaumaturgy}, When: beastRules},
	}},
	{Name: rotschreck, Doc: "In terror; cannot attack, aim or use a power that takes the action.", Says: "%s is seized by Rötschreck", Effects: []combat.Effect{
		{Prevents: []string{combat.Attacking, aimType, power.UsingActionPowers}, When: beastRules},
	}},
	{Name: resistingFrenzy, Doc: "Has the value in successes, of the five that master the Beast, and will roll again.", Effects: []combat.Effect{
		{On: combat.TurnStarts, Do: func(t *combat.Table, x combat.Context) bool {
			if c := x.Bearer; c.Status == combat.Active && t.Turn.Round >= stateOf(c).Provoked.Due {
				struggle(t, c, stateOf(c).Provoked, x.Condition.Value)
			}
			return false
		}},
	}},
	{Name: holdingTheBeast, Doc: "May do what frenzy or Rötschreck forbids, for the round."},
}

func beastRules(x combat.Context) bool { return !x.Bearer.Has(holdingTheBeast) }

type frenzyParams struct {
	Difficulty int  `json:"difficulty" validate:"required,min=2,max=10"`
	Fear       bool `json:"fear" doc:"Roll Courage against Rötschreck, in place of Self-Control against frenzy."`
}

var frenzyTest = combat.Action[frenzyParams]{
	Name: frenzyTestType, Label: "Test for frenzy", Example: `{"difficulty": 6}`, Timing: combat.Reflexive, When: combat.AnyStage,
	Doc: "Roll to hold the Beast back. Five successes master it, fewer put it off, and none is frenzy or Rötschreck.",
	Check: func(s *combat.Scene, p *frenzyParams) error {
		switch c := s.Actor; {
		case !hasBeast(c):
			return narrate.Refuse("no_beast", "%s has no Beast to test", c)
		case p.Fear && c.Has(frenzy):
			return narrate.Refuse(combat.Prevented, "%s feels no fear, because of frenzy", c)
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *frenzyParams) {
		struggle(t, t.Actor, provocation{Difficulty: p.Difficulty, Fear: p.Fear}, 0)
	},
}

func frenzyRoll(s *combat.Scene, c *combat.Combatant, against provocation) roll {
	r := emptyRoll(s, frenzy, c, combat.Situation{})
	r.Main = s.Use().Type == frenzyTestType
	r.setDifficulty("provocation", cmp.Or(against.Difficulty, standardDifficulty))
	if against.Fear {
		r.AddTraits(courage)
		r.Tag(againstFear)
		return r
	}
	if hasInstinct(c.Sheet) {
		r.AddTraits(instinct)
	} else {
		r.AddTraits(selfControl)
	}
	r.Complete()
	r.Pool.Set("hunger", min(r.Pool.Total(), max(1, c.Resource(blood))))
	return r
}

// struggle makes one frenzy roll, and adds it to the successes so far (V20-34).
func struggle(t *combat.Table, c *combat.Combatant, against provocation, soFar int) {
	if against.Fear {
		t.Say("%s struggles with fear", c)
	} else {
		t.Say("%s struggles with the Beast", c)
	}
	r := frenzyRoll(&t.Scene, c, against)
	successes := combat.Fold(t, func() int {
		tally := r.throw(t, "")
		return tally.Successes - one(tally.Outcome == botch)
	})
	c.Lose(resistingFrenzy)
	switch {
	case successes == 0 && against.Fear:
		c.Gain(combat.Condition{Name: rotschreck})
	case successes <= 0:
		c.Lose(rotschreck)
		c.Gain(combat.Condition{Name: frenzy})
	case soFar+successes >= successesToMaster:
		t.Say("%s masters it", c)
	default:
		against.Due = t.Turn.Round + successes
		stateOf(c).Provoked = against
		c.Gain(combat.Condition{Name: resistingFrenzy, Value: soFar + successes})
		t.Say("%s holds out for now", c)
		t.Detail(c, "%d of %d successes, and the next roll is in round %d", soFar+successes, successesToMaster, against.Due)
	}
	settle(t, c, "")
}

// settleBeast ends a struggle that has been lost (V20-35).
func settleBeast(c *combat.Combatant) {
	if !c.Has(resistingFrenzy) || c.Has(frenzy) || c.Has(rotschreck) {
		c.Lose(resistingFrenzy)
		stateOf(c).Provoked = provocation{}
	}
}

// canFear is false of those who make no test against fear.
func canFear(c *combat.Combatant) bool {
	return hasBeast(c) && c.Status == combat.Active && !c.Has(frenzy)
}

// fearDue rolls a test against fear, or warns that one is due (ALL-25).
func fearDue(t *combat.Table, c *combat.Combatant, difficulty int) {
	power.FrenzyDue(t, c, fmt.Sprint("against fear, at difficulty ", difficulty), func() {
		struggle(t, c, provocation{Difficulty: difficulty, Fear: true}, 0)
	})
}

var holdTheBeast = combat.Action[struct{}]{
	Name: holdTheBeastType, Label: "Hold the Beast", Common: true, Timing: combat.Reflexive,
	Doc: "Spend 1 Willpower to lift what frenzy or Rötschreck forbids, for this round.",
	Check: func(s *combat.Scene, _ *struct{}) error {
		switch c := s.Actor; {
		case !c.Has(frenzy) && !c.Has(rotschreck):
			return narrate.Refuse("not_frenzied", "%s is in neither frenzy nor Rötschreck", c)
		case c.Has(holdingTheBeast):
			return narrate.Refuse("already_active", "%s is already holding the Beast this round", c)
		}
		return checkWillpower(s, s.Actor, 1)
	},
	Resolve: func(t *combat.Table, _ *struct{}) {
		t.Say("%s takes control for a moment", t.Actor)
		power.SpendResource(t, t.Actor, willpower, 1)
		t.Actor.Gain(combat.Condition{Name: holdingTheBeast, Rounds: 1})
	},
}

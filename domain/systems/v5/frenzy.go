package v5

import (
	"cmp"
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/systems/common"
)

// The kinds of frenzy, beside hunger (V5-39).
const (
	fury   = "fury"
	terror = "terror"
)

const frenzyTestType = "frenzy_test"

// physicalDisciplines are those that can be used in frenzy.
var physicalDisciplines = []string{"celerity", "fortitude", "potence", "protean"}

func beastIsLoose(x combat.Context) bool { return !x.Bearer.Has(holdingTheBeast) }

var frenzyEffects = []combat.Effect{
	noWoundPenalty,
	{Prevents: []string{rerolling}},
	{Prevents: []string{usingSubtlePowers}, When: beastIsLoose, Refuse: common.Refusal(combat.Prevented,
		"%s is in frenzy, and can use only Celerity, Fortitude, Potence and Protean; holding the Beast lifts that for a round")},
	{To: combat.NamesOf([]string{"animalism", "auspex", "dominate", "obfuscate", "oblivion", "presence"}, resisting), Dice: combat.Fixed(3)},
}

var terrorEffects = []combat.Effect{
	{Prevents: []string{combat.Attacking}, When: beastIsLoose, Refuse: common.Refusal(combat.Prevented,
		"%s is in a frenzy of terror, and cannot attack; holding the Beast lifts that for a round")},
}

// checkFrenzyAllows refuses a power that the Beast has no use for. One of no Discipline is the Storyteller's to judge.
func checkFrenzyAllows(s *combat.Scene, c *combat.Combatant, discipline string) error {
	if discipline == "" || slices.Contains(physicalDisciplines, discipline) {
		return nil
	}
	return s.Forbids(c, combat.Situation{}, usingSubtlePowers)
}

// settleFrenzy keeps terror and frenzy together, whichever was set or cleared by hand.
func settleFrenzy(c *combat.Combatant, gone string) {
	if gone == frenzy {
		c.Lose(terrorFrenzy)
	} else if c.Has(terrorFrenzy) {
		c.Keep(frenzy, true)
	}
}

type frenzyParams struct {
	Difficulty int    `json:"difficulty" validate:"required,min=1,max=20" doc:"The successes needed to hold the Beast down."`
	Kind       string `json:"kind" validate:"oneof=fury hunger terror" default:"fury" doc:"What a loss brings; fury, if left out."`
}

var frenzyTest = combat.Action[frenzyParams]{
	Name: frenzyTestType, Label: "Resist frenzy", Timing: combat.Reflexive, When: combat.AnyStage, Example: `{"difficulty": 3}`,
	Doc: "Roll unmarked Willpower and a third of Humanity. A plain win costs the turn, and a loss is frenzy.",
	Check: func(s *combat.Scene, _ *frenzyParams) error {
		if s.Actor.Has(frenzy) {
			return narrate.Refuse("already_in_frenzy", "%s is already in frenzy", s.Actor)
		}
		return checkVampire(s.Actor)
	},
	Resolve: func(t *combat.Table, p *frenzyParams) {
		resistFrenzy(t, t.Actor, cmp.Or(p.Kind, fury), p.Difficulty, false)
	},
}

// resistFrenzy rolls to hold the Beast down (V5-7). It is incidental when some other action brought it on, whose modifiers it then does not take.
func resistFrenzy(t *combat.Table, c *combat.Combatant, kind string, difficulty int, incidental bool) {
	own := traitRoll(&t.Scene, "frenzy", c, nil, []string{willpower}, false)
	own.Pool.Add("a third of humanity", c.Trait("humanity")/3)
	own.Pool.AddTerms(c.In(own.Situation).DerivedTerms(frenzyPoolStat, baseFrenzyPool(c)))
	own.Main = !incidental
	struggle := newContest(own, unblocked)
	struggle.actor.difficulty = difficulty
	if kind == fury {
		t.Say("%s fights the Beast", c)
	} else {
		t.Say("%s fights the Beast's %s", c, kind)
	}
	switch r := struggle.resolve(t); {
	case !r.won:
		c.Gain(combat.Condition{Name: frenzy})
		c.Keep(terrorFrenzy, kind == terror)
	case !r.critical:
		t.Add("it takes a whole turn to hold it down")
		loseTurn(t, c, resistingFrenzy)
	}
}

// holdTheBeast buys off the bans of frenzy for a round (V5-39).
var holdTheBeast = combat.Action[struct{}]{
	Name: "hold_the_beast", Label: "Hold the Beast", Common: true, Timing: combat.Reflexive,
	Doc: "In frenzy, spend 1 Willpower to use any power this round, and to attack in spite of terror.",
	Check: func(s *combat.Scene, _ *struct{}) error {
		switch c := s.Actor; {
		case !c.Has(frenzy):
			return narrate.Refuse("not_in_frenzy", "%s is not in frenzy", c)
		case c.Has(holdingTheBeast):
			return narrate.Refuse("once_a_round", "%s already holds the Beast this round", c)
		}
		return checkWillpower(s.Actor, 1)
	},
	Resolve: func(t *combat.Table, _ *struct{}) {
		t.Say("%s wrests a moment of control from the Beast", t.Actor)
		t.Actor.Gain(combat.Condition{Name: holdingTheBeast, Rounds: 1})
		spendWillpower(t, t.Actor, "holding the Beast", 1)
	},
}

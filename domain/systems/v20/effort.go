package v20

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// effort is the parameters that every rolled action has.
type effort struct {
	Specialty    bool `json:"specialty" doc:"Each 10 is two successes."`
	Willpower    bool `json:"willpower" common:"true" doc:"Spend 1 Willpower for a success that 1s cannot remove; once a round."`
	IgnoreWounds bool `json:"ignore_wounds" doc:"Spend 1 Willpower first, to lift the wound penalty for the round."`
	Moving       int  `json:"moving" validate:"min=0,max=50" doc:"Yards covered during the action; each costs a die."`
}

func (e *effort) efforts() *effort { return e }

// rolled is the parameters of an action that has an effort.
type rolled interface{ efforts() *effort }

// actionRoll is the main roll of the actor's action, at its share of the pool.
func actionRoll(s *combat.Scene, name string, in combat.Situation, traits []string, slot int, e *effort) roll {
	c := s.Actor
	r := emptyRoll(s, name, c, in)
	r.addPool(s, traits)
	r.Tag(combat.Actions)
	r.Main, r.read.specialty = true, e.Specialty
	r.Successes.AddIf(e.Willpower, willpower, 1)
	// A check sees the wounds still counted, since the Willpower is not yet spent.
	relief := 0
	if e.IgnoreWounds {
		relief = -woundPenalty(c)
	}
	r.Pool.Add("ignoring wounds", relief)
	r.split(s, slot, relief)
	r.Pool.Add("moving", -e.Moving)
	r.Tag(deliberate)
	return r
}

// check refuses Willpower that is not there to spend (V20-2, V20-29).
func (e *effort) check(s *combat.Scene) error {
	c := s.Actor
	if e.Willpower && s.Stage == combat.Fighting && stateOf(c).Round.Willed {
		return narrate.Refuse("willpower_spent", "%s has already bought a success with Willpower this round", c)
	}
	if e.Moving > 0 {
		if err := s.Forbids(c, combat.Situation{}, moveType); err != nil {
			return err
		}
	}
	return checkWillpower(s, c, e.cost(c))
}

// cost is in Willpower.
func (e *effort) cost(c *combat.Combatant) int {
	return one(e.Willpower) + one(e.IgnoreWounds && !c.Has(ignoringWounds))
}

var spendingWillpower = power.Spending(willpower)

func checkWillpower(s *combat.Scene, c *combat.Combatant, points int) error {
	switch {
	case points == 0:
		return nil
	case c.Resource(willpower) < points:
		return narrate.Refuse("no_willpower", "%s does not have the Willpower left for that", c)
	}
	return s.Forbids(c, combat.Situation{}, spendingWillpower)
}

// hasWillpower is true of one who could spend a point.
func hasWillpower(c *combat.Combatant) bool {
	return c.Resource(willpower) > 0 && !c.Cannot(spendingWillpower)
}

// spend pays for the effort, before its action says anything.
func (e *effort) spend(t *combat.Table) {
	c := t.Actor
	if e.IgnoreWounds {
		shrugOffWounds(t, c)
	}
	if e.Willpower {
		t.SayPrivately(c, "%s spends Willpower", c)
	}
	e.pay(c)
}

// spendInSentence is spend for an action whose sentence has begun.
func (e *effort) spendInSentence(t *combat.Table) {
	c := t.Actor
	if e.IgnoreWounds && !c.Has(ignoringWounds) {
		ignoreWoundsNow(c)
		t.Add("through the pain")
	}
	if e.Willpower {
		t.Detail(c, "1 Willpower for a success")
	}
	e.pay(c)
}

func (e *effort) pay(c *combat.Combatant) {
	if e.Willpower {
		buySuccess(c)
	}
	stateOf(c).Round.Moved += float64(e.Moving)
}

func ignoreWoundsNow(c *combat.Combatant) {
	c.Adjust(willpower, -1)
	c.Gain(combat.Condition{Name: ignoringWounds, Rounds: 1})
}

func buySuccess(c *combat.Combatant) {
	c.Adjust(willpower, -1)
	stateOf(c).Round.Willed = true
}

const ignoreWoundsType = "ignore_wounds"

var ignoreWounds = combat.Action[struct{}]{
	Name: ignoreWoundsType, Label: "Ignore wounds", Timing: combat.Reflexive,
	Doc: "Spend 1 Willpower to lift the wound penalty for the round. After the declare phase, it must have been declared.",
	Check: func(s *combat.Scene, _ *struct{}) error {
		return checkWillpower(s, s.Actor, one(!s.Actor.Has(ignoringWounds)))
	},
	Resolve: func(t *combat.Table, _ *struct{}) {
		if !shrugOffWounds(t, t.Actor) {
			t.Say("%s is already fighting through the pain", t.Actor)
		}
	},
}

// shrugOffWounds costs nothing the second time in a round, and reports false then (V20-29).
func shrugOffWounds(t *combat.Table, c *combat.Combatant) bool {
	if c.Has(ignoringWounds) {
		return false
	}
	ignoreWoundsNow(c)
	t.Say("%s fights through the pain", c)
	return true
}

// checkRoll checks the effort and then the roll that it goes into.
func (e *effort) checkRoll(s *combat.Scene, r roll) error {
	if err := e.check(s); err != nil {
		return err
	}
	return r.check(s)
}

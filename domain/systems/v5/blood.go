package v5

import (
	"errors"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/narrate"
)

const (
	hunger    = "hunger"
	maxHunger = 5
)

var hungerResource = combat.Resource{
	Name: hunger, Has: isVampire, Burden: true,
	Max:   func(*combat.Combatant) int { return maxHunger },
	Start: func(*combat.Combatant) int { return 1 },
}

// potency is one column of the Blood Potency table (V5-6), with the Hunger that only a kill goes under (V5-23).
type potency struct{ surge, mends, rerollLevel, leastHunger int }

var potencies = [...]potency{
	{1, 1, 0, 1},
	{2, 1, 1, 1},
	{2, 2, 1, 1},
	{3, 2, 2, 1},
	{3, 3, 2, 1},
	{4, 3, 3, 2},
	{4, 3, 3, 2},
	{5, 3, 4, 2},
	{5, 4, 4, 3},
	{6, 4, 5, 3},
	{6, 5, 5, 3},
}

func potencyOf(c *combat.Combatant) potency { return potencies[c.Trait("blood_potency")] }

// bestDie is a Rouse check: it passes if any of its dice is 6 or more (V5-5).
type bestDie struct{}

func (bestDie) FirstThrow(h dice.Hand) (plain, special int) { return h.Pool, 0 }

func (bestDie) Score(_ dice.Hand, _ dice.Die, face int) (dice.Count, dice.Die) {
	if face >= 6 {
		return dice.Count{Flags: 1}, dice.None
	}
	return dice.Count{}, dice.None
}

func (bestDie) Tally(_ dice.Hand, c dice.Count) dice.Tally {
	if c.Flags == 0 {
		return dice.Tally{Outcome: failure}
	}
	return dice.Tally{Successes: 1, Outcome: success}
}

func (b bestDie) Throw(h dice.Hand, from dice.Source) dice.Tally { return dice.Throw(b, h, from) }

func (b bestDie) Odds(h dice.Hand) []dice.Chance { return dice.Odds(b, h) }

func (b bestDie) Read(h dice.Hand, s dice.Statement) (dice.Tally, error) {
	successes, err := s.Counted(h.Pool)
	if err != nil {
		return dice.Tally{}, errors.New("give its faces, as [7], or 1 for a pass and 0 for a failure")
	}
	return b.Tally(h, dice.Count{Flags: uint16(successes)}), nil
}

func (bestDie) Look(dice.Hand) dice.Look { return dice.Look{Hunger: new(0)} }

func checkVampire(c *combat.Combatant) error {
	if !isVampire(c) {
		return narrate.Refuse("not_a_vampire", "%s is no vampire, and only a vampire can do that", c)
	}
	return nil
}

// checkRouse refuses a Rouse check that is made by choice (V5-5).
func checkRouse(c *combat.Combatant) error {
	if c.Resource(hunger) == maxHunger {
		return narrate.Refuse("too_hungry", "%s is at Hunger 5 and cannot rouse the Blood by choice; feed first", c)
	}
	return checkVampire(c)
}

// rouse makes Rouse checks, and adds them to the sentence under way. Hunger rises in payForBlood.
func rouse(t *combat.Table, c *combat.Combatant, checks int, reroll bool) {
	r := t.NewRoll("rouse", c)
	r.Dice = bestDie{}
	r.Pool.Add("rouse check", 1)
	r.Pool.AddIf(reroll, "re-roll", 1)
	for range checks {
		if t.Roll(r).Successes > 0 {
			t.Detail(c, "Rouse check passed")
		} else {
			t.Detail(c, "Rouse check failed")
			stateOf(c).FailedRouses++
		}
	}
}

func surgeBlood(t *combat.Table, c *combat.Combatant) {
	t.SayPrivately(c, "%s surges the Blood", c)
	rouse(t, c, 1, false)
}

// hungerFrenzy is the Difficulty of the frenzy test when Hunger can rise no further (V5-5).
const hungerFrenzy = 4

// payForBlood raises Hunger once the action that roused the Blood is over (V5-5).
func payForBlood(t *combat.Table, _ combat.Use) {
	c := t.Actor
	if c == nil || stateOf(c).FailedRouses == 0 {
		return
	}
	failed := stateOf(c).FailedRouses
	stateOf(c).FailedRouses = 0
	risen := c.Adjust(hunger, failed)
	if risen > 0 {
		t.SayPrivately(c, "%s is now at Hunger %d", c, c.Resource(hunger))
	}
	if risen < failed && t.CanAct(c) && !c.Has(frenzy) {
		resistFrenzy(t, c, hungerFrenzy, true)
	}
}

type rouseParams struct {
	Forced bool `json:"forced" doc:"The vampire has no choice, as on waking, so it is made even at Hunger 5."`
	Reroll bool `json:"reroll" doc:"Throw two dice, and count the better."`
}

var rouseCheck = combat.Action[rouseParams]{
	Name: "rouse", Label: "Rouse check", Timing: combat.Reflexive, When: combat.AnyStage,
	Doc: "A Rouse check for anything that has no action of its own.",
	Check: func(s *combat.Scene, p *rouseParams) error {
		if p.Forced {
			return checkVampire(s.Actor)
		}
		return checkRouse(s.Actor)
	},
	Resolve: func(t *combat.Table, p *rouseParams) {
		t.Say("%s rouses the Blood", t.Actor)
		rouse(t, t.Actor, 1, p.Reroll)
	},
}

package v5

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

const (
	hunger       = "hunger"
	maxHunger    = 5
	stains       = "stains"
	bloodPotency = "blood_potency"
)

var hungerResource = combat.Resource{
	Name: hunger, Has: isVampire, Burden: true,
	Max:   func(*combat.Combatant) int { return maxHunger },
	Start: func(*combat.Combatant) int { return 1 },
}

// stainsResource counts the marks on Humanity. Remorse is the table's to roll (V5-44).
var stainsResource = combat.Resource{
	Name: stains, Has: isVampire, Burden: true,
	Max:   func(*combat.Combatant) int { return 10 },
	Start: func(*combat.Combatant) int { return 0 },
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

func potencyOf(c *combat.Combatant) potency { return potencies[c.Trait(bloodPotency)] }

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
	rouseWith(t, c, bestDie{}, checks, reroll)
}

func rouseWith(t *combat.Table, c *combat.Combatant, mechanic bestDie, checks int, reroll bool) {
	r := t.NewRoll("rouse", c)
	r.Dice = mechanic
	r.Pool.Add("rouse check", 1)
	r.Pool.AddIf(reroll, "re-roll", 1)
	for range checks {
		tally := t.Roll(r)
		if tally.Successes > 0 {
			t.Detail(c, "Rouse check passed")
		} else {
			t.Detail(c, "Rouse check failed")
			stateOf(c).FailedRouses++
		}
		if tally.Count.Flags != 0 && c.Adjust(stains, 1) > 0 {
			t.Detail(c, "its die leaves a Stain")
		}
	}
}

func surgeBlood(t *combat.Table, c *combat.Combatant) {
	t.SayPrivately(c, "%s surges the Blood", c)
	rouse(t, c, 1, false)
}

// hungerFrenzy is the Difficulty of the frenzy test when Hunger can rise no further (V5-5).
const hungerFrenzy = 4

// afterAction is what follows any action.
func afterAction(t *combat.Table, u combat.Use) {
	for _, c := range t.Combatants {
		if stateOf(c).FailedRouses > 0 {
			payForBlood(t, c)
		}
	}
	if t.Actor != nil && u.Timing.UsesAction() && !t.System.ActionType(u.Type).NoActor {
		tellOfAction(t, t.Actor, u)
	}
}

// payForBlood raises Hunger once the action that roused the Blood is over (V5-5).
func payForBlood(t *combat.Table, c *combat.Combatant) {
	failed := stateOf(c).FailedRouses
	stateOf(c).FailedRouses = 0
	risen := c.Adjust(hunger, failed)
	if risen > 0 {
		t.SayPrivately(c, "%s is now at Hunger %d", c, c.Resource(hunger))
	}
	if risen < failed && t.CanAct(c) && !c.Has(frenzy) && natureOf(c).restless {
		resistFrenzy(t, c, hunger, hungerFrenzy, true)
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

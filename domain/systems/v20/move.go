package v20

import (
	"strconv"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// The speeds of V20-9, in yards a round.
func walk(c *combat.Combatant) int { return speed(c, "walk", 7) }
func jog(c *combat.Combatant) int  { return speed(c, "jog", 12+c.Trait(dexterity)) }
func run(c *combat.Combatant) int  { return speed(c, "run", 20+3*c.Trait(dexterity)) }

func speed(c *combat.Combatant, name string, yards int) int {
	return max(0, c.Derived(name, c.Override(name, yards)))
}

// reach is the furthest that the combatant's wounds let them go in a round.
func reach(c *combat.Combatant) int {
	switch level := levelIndex(c, felt(c)); {
	case level < injured:
		return run(c)
	case level == injured:
		return run(c) / 2
	case level == wounded:
		return jog(c)
	case level == mauled:
		return 3
	case level == crippled:
		return 1
	}
	return 0
}

// freeYards is how far they go beside an action: half a run, or all of a hobble.
func freeYards(c *combat.Combatant) float64 {
	if levelIndex(c, felt(c)) >= mauled {
		return float64(reach(c))
	}
	return float64(reach(c)) / 2
}

type moveParams struct {
	Distance float64 `json:"distance" validate:"required,min=0,max=1000" doc:"In yards."`
}

// yardsAfter is the round's distance once this move is made. An extra action from Celerity is a run of its own.
func (p *moveParams) yardsAfter(s *combat.Scene) float64 {
	if p.takesExtra(s) {
		return p.Distance
	}
	return stateOf(s.Actor).Round.Moved + p.Distance
}

func (p *moveParams) takesExtra(s *combat.Scene) bool {
	return s.Turn.Phase == celerityPhase && stateOf(s.Actor).Round.Moved+p.Distance > freeYards(s.Actor)
}

func moveTiming(s *combat.Scene, p *moveParams) combat.Timing {
	switch c, yards := s.Actor, p.yardsAfter(s); {
	case yards > float64(reach(c)):
		return combat.Free // So that the refusal is about the distance, not the action.
	case p.takesExtra(s), yards > freeYards(c) && !stateOf(c).Round.Ran:
		return combat.Main
	}
	return combat.Free
}

func errTooFar(c *combat.Combatant) error {
	return narrate.Refuse("too_far", "%s can cover %s in a round, and no more", c, narrate.Count(reach(c), "yard", "yards"))
}

var move = combat.Action[moveParams]{
	Name: moveType, Label: "Move", Common: true, Example: `{"distance": 1}`, TimingOf: moveTiming,
	Doc: "Cover some yards. Up to half a run in a round is free; more is an action.",
	Afford: func(s *combat.Scene, p *moveParams) error {
		switch c := s.Actor; {
		case s.Turn.Phase == declarePhase:
			return errDeclaring(c)
		case p.yardsAfter(s) > float64(reach(c)):
			return errTooFar(c)
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *moveParams) {
		c, r := t.Actor, &stateOf(t.Actor).Round
		r.Ran = r.Ran || moveTiming(&t.Scene, p) == combat.Main
		r.Moved += p.Distance
		unit := " yards"
		if p.Distance == 1 {
			unit = " yard"
		}
		t.Say("%s moves %s", c, strconv.FormatFloat(p.Distance, 'f', -1, 64)+unit)
		letGo(t, c, held)
	},
}

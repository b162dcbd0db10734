package v5

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
)

type activateParams struct {
	Power string `json:"power" of:"power" validate:"required" doc:"One of the combatant's powers."`
	Rouse *int   `json:"rouse" validate:"min=0,max=5" doc:"For a power that the rules do not list: its Rouse checks; 1, if left out."`
	Level int    `json:"level" validate:"min=1,max=5" doc:"For such a power: its level, so that Blood Potency can give its re-roll."`
}

// cost is the Rouse checks and the level of the power. The living make no Rouse checks.
func (p *activateParams) cost(c *combat.Combatant) (checks, level int) {
	switch known := findPower(p.Power); {
	case !isVampire(c):
		return 0, 0
	case known != nil:
		return known.rouse, known.level
	}
	return orDefault(p.Rouse, 1), p.Level
}

// activate turns a power on for the scene. One that the rules do not list is only paid for and logged (V5-32).
var activate = combat.Action[activateParams]{
	Name: "activate", Label: "Activate a power", Timing: combat.Reflexive, When: combat.AnyStage, Example: `{"power": "prowess"}`,
	Doc: "Pay a power's Rouse checks, and have it for the scene. One a round.",
	Afford: func(s *combat.Scene, _ *activateParams) error {
		if stateOf(s.Actor).Round.Activated {
			return narrate.Refuse("once_a_round", "%s has already activated a power this round", s.Actor)
		}
		return nil
	},
	Check: checkActivate,
	Resolve: func(t *combat.Table, p *activateParams) {
		c := t.Actor
		stateOf(c).Round.Activated = true
		t.Say("%s calls on a power of the Blood", c)
		t.SayEffectPrivately(c, "power_activated", "%s activates %s", c, narrate.Words(p.Power))
		if findPower(p.Power) != nil {
			t.WarnUnused(p.Rouse != nil, "rouse", "for a power that the rules do not list")
			t.WarnUnused(p.Level != 0, "level", "for a power that the rules do not list")
		}
		checks, level := p.cost(c)
		rouse(t, c, checks, level > 0 && level <= rouseRerollLevel(c))
		if findPower(p.Power) == nil {
			t.Add("the Storyteller rules its effect")
		} else {
			c.Gain(combat.Condition{Name: p.Power})
			t.Settle(c, "")
		}
	},
	Suggest: func(s *combat.Scene) map[string][]any {
		var listed []any
		for _, id := range listedPowers(s.Actor.Sheet) {
			listed = append(listed, id)
		}
		return map[string][]any{"power": listed}
	},
}

func checkActivate(s *combat.Scene, p *activateParams) error {
	c, name := s.Actor, narrate.Words(p.Power)
	switch known := findPower(p.Power); {
	case !slices.Contains(listedPowers(c.Sheet), p.Power):
		return narrate.Refuse("power_not_known", "%s does not have %s among their powers", c, name)
	case known == nil:
	case !known.knownBy(c.Sheet):
		return narrate.Refuse("discipline_too_low", "%s needs %s %d for %s", c, known.discipline, known.level, name)
	case known.rouse == 0:
		return narrate.Refuse("already_active", "%s always has %s, with no need to activate it", c, name)
	// Defy Bane can be renewed once some of it is used.
	case c.Has(p.Power) && (p.Power != defyBane || c.Condition(p.Power).Value == 0):
		return narrate.Refuse("already_active", "%s already has %s for this scene", c, name)
	}
	if checks, _ := p.cost(c); checks > 0 {
		return checkRouse(c)
	}
	return nil
}

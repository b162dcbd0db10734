package v5

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/narrate"
)

func pursuerOf(f *combat.Fight, c *combat.Combatant) *combat.Combatant {
	if pursuit := c.Condition(chased); pursuit != nil {
		return f.Get(pursuit.By)
	}
	return nil
}

type chaseParams struct {
	Target  string   `json:"target" of:"combatant" validate:"required" doc:"The quarry; or, from the quarry, the pursuer."`
	Traits  []string `json:"traits" of:"trait" validate:"min=1,max=5" default:"dexterity athletics" doc:"What both roll; Dexterity + Athletics, if left out."`
	Vehicle bool     `json:"vehicle" doc:"Roll Dexterity + Drive."`
	Goal    int      `json:"goal" validate:"min=1,max=50" doc:"The lead, either way, that ends the chase; 5, if never given."`
	Effort
}

func (p *chaseParams) traits() []string {
	switch {
	case p.Traits != nil:
		return p.Traits
	case p.Vehicle:
		return []string{"dexterity", "drive"}
	}
	return []string{"dexterity", "athletics"}
}

// chase moves a lead, which is the quarry's whichever of the two acts (V5-35).
var chase = combat.Action[chaseParams]{
	Name: "chase", Label: "Chase", Example: `{"target": "thug"}`,
	Doc: "A contest that moves the quarry's lead by its margin, until they are caught or get away.",
	Check: func(s *combat.Scene, p *chaseParams) error {
		switch target, err := s.Get(p.Target), checkOpponent(s, p.Target, &p.Effort); {
		case err != nil:
			return err
		case !s.CanAct(target) || target.Has(grappled):
			return narrate.Refuse("invalid_target", "%s is going nowhere", target)
		}
		return checkFreeToMove(s.Actor)
	},
	Resolve: func(t *combat.Table, p *chaseParams) {
		t.WarnUnused(p.Vehicle && p.Traits != nil, "vehicle", "when traits is left out")
		target := t.Get(p.Target)
		c := actionContest(t, "attack", p.traits(), target, &p.Effort)
		c.opponent, c.tie = activeRoll(&t.Scene, "defense", target, t.Actor, p.traits(), &p.Effort), tieLoses
		pursuer, quarry, sign := t.Actor, target, -1
		if pursuerOf(t.Fight, t.Actor) == target {
			pursuer, quarry, sign = target, t.Actor, 1
			t.Say("%s runs from %s", quarry, pursuer)
		} else {
			t.Say("%s chases %s", pursuer, quarry)
		}
		r := c.resolve(t)
		if r.blocked {
			return
		}
		s := stateOf(quarry)
		if !quarry.Has(chased) {
			s.Lead, s.Goal = 0, 0
			quarry.Lose(caught)
		}
		quarry.Gain(combat.Condition{Name: chased, By: pursuer.ID})
		s.Lead, s.Goal = s.Lead+sign*(r.margin-r.opponentMargin), cmp.Or(p.Goal, s.Goal, 5)
		switch lead := chaseLead(quarry); {
		case lead >= s.Goal:
			quarry.Status = combat.Fled
		case lead <= -s.Goal:
			quarry.Lose(chased)
			quarry.Gain(combat.Condition{Name: caught})
		default:
			t.SayEffect(quarry, "chase_lead", "The lead of %s stands at %d; the chase ends at %d either way", quarry, lead, s.Goal)
		}
		settle(t, quarry, "")
	},
}

package v5

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

type mendParams struct {
	Aggravated bool   `json:"aggravated" doc:"Outside a fight: three Rouse checks for one Aggravated box and one injury."`
	Injury     string `json:"injury" validate:"oneof=severe_wound broken_limb blinded head_trauma" doc:"The injury to mend with it; the first of these, if left out."`
}

func mendable(c *combat.Combatant) int { return max(0, c.Health.Marks[superficial]-unmendable(c)) }

// injury is the one that the mending puts right, or "".
func (p *mendParams) injury(c *combat.Combatant) string {
	for _, injury := range injuries {
		if c.Has(injury.Name) && injury.Name != crippled && (p.Injury == "" || p.Injury == injury.Name) {
			return injury.Name
		}
	}
	return ""
}

func (p *mendParams) inVain(c *combat.Combatant) bool {
	if p.Aggravated {
		return c.Health.Marks[aggravated] == 0 && p.injury(c) == ""
	}
	return mendable(c) == 0
}

// mend heals a vampire at the price of Rouse checks (V5-31).
var mend = combat.Action[mendParams]{
	Name: "mend", Label: "Mend", Common: true, Timing: combat.Reflexive, When: combat.AnyStage,
	Doc: "One Rouse check heals Superficial damage by Blood Potency, once a round.",
	Afford: func(s *combat.Scene, _ *mendParams) error {
		if stateOf(s.Actor).Round.Mended {
			return narrate.Refuse("once_a_round", "%s has already mended this round", s.Actor)
		}
		return nil
	},
	Check: func(s *combat.Scene, p *mendParams) error {
		switch c, err := s.Actor, checkRouse(s.Actor); {
		case err != nil:
			return err
		case p.Injury != "" && !p.Aggravated:
			return narrate.Invalid("/injury", "goes only with aggravated: true")
		case p.Aggravated && s.Stage == combat.Fighting:
			return narrate.Refuse("in_a_fight", "%s cannot mend Aggravated damage until the fight is over", c)
		case p.Injury != "" && !c.Has(p.Injury):
			return narrate.Refuse("nothing_to_mend", "%s has no such injury", c)
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *mendParams) {
		c := t.Actor
		t.Say("%s mends", c)
		if p.inVain(c) {
			t.Warn("nothing_to_mend", "%s had no damage that this could mend now", c)
		}
		if p.Aggravated {
			rouse(t, c, 3, false)
			t.HealTrack(c, &c.Health, "", "mending", 1, aggravated)
			c.Lose(p.injury(c))
		} else {
			rouse(t, c, 1, false)
			t.HealTrack(c, &c.Health, "", "mending", min(boxesMended(c), mendable(c)), superficial)
			stateOf(c).Round.Mended = true
		}
		settle(t, c, "")
	},
}

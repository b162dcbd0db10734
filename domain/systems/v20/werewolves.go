package v20

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

const (
	shapeshiftType = "shapeshift"
	// homid is no power, but the lack of any other form.
	homid                  = "homid"
	regenerationDifficulty = 8
)

type shapeshiftParams struct {
	Form string `json:"form" validate:"required,oneof=homid glabro crinos hispo lupus"`
	Rage bool   `json:"rage" doc:"Spend 1 Rage to change at once, with no action."`
}

// shapeshift changes a werewolf's form, which is the power of that name (V20-44).
var shapeshift = combat.Action[shapeshiftParams]{
	Name: shapeshiftType, Label: "Change form", Common: true, Example: `{"form": "crinos"}`, When: combat.AnyStage,
	Doc: "A werewolf takes another form. It uses the action, or 1 Rage.",
	TimingOf: func(s *combat.Scene, p *shapeshiftParams) combat.Timing {
		if p.Rage || s.Actor != nil && !hasRage(s.Actor) { // So that the refusal is about the kind, not the turn.
			return combat.Reflexive
		}
		return combat.Main
	},
	Check: func(s *combat.Scene, p *shapeshiftParams) error {
		switch c := s.Actor; {
		case !hasRage(c):
			return narrate.Refuse("cannot_shapeshift", "%s is no werewolf", c)
		case c.Has(p.Form), p.Form == homid && !inForm(c):
			return narrate.Refuse("already_active", "%s is already in %s", c, narrate.Words(p.Form))
		}
		return power.CheckResource(s.Actor, rage, one(p.Rage))
	},
	Resolve: func(t *combat.Table, p *shapeshiftParams) {
		c := t.Actor
		t.SayEffect(c, "shapeshifted", "%s shifts to %s", c, narrate.Words(p.Form))
		if p.Rage {
			power.SpendResource(t, c, rage, 1)
		}
		if p.Form == homid {
			t.LiftWhere(c, func(condition combat.Condition) bool { return power.IsForm(t.System, condition) })
		} else {
			power.Grant(t, c, p.Form)
		}
	},
}

func inForm(c *combat.Combatant) bool {
	return slices.ContainsFunc(c.Conditions, func(condition combat.Condition) bool { return power.IsForm(c.Fight().System, condition) })
}

// regeneration heals a level as each turn starts (V20-45).
var regeneration = combat.Effect{On: combat.TurnStarts, Do: func(t *combat.Table, x combat.Context) bool {
	c, harm := x.Bearer, bashing
	if c.Status == combat.Dead || c.Status == combat.Fled || c.Health.Marks[bashing]+c.Health.Marks[lethal] == 0 || !c.Granted(shifted) {
		return false
	}
	if c.Health.Marks[bashing] > 0 {
		t.Say("%s regenerates", c)
	} else {
		harm = lethal
		t.Say("%s tries to regenerate", c)
		r := emptyRoll(&t.Scene, "regeneration", c, combat.Situation{})
		r.AddTraits(stamina)
		r.setDifficulty("regeneration", regenerationDifficulty)
		if !r.succeeds(t, "") {
			return false
		}
	}
	applyHealing(t, c, combat.Healing{Label: "regeneration", Amount: 1, Harm: harm})
	return false
}}

// mostRage is how much may go on extra actions in a round (V20-45).
func mostRage(c *combat.Combatant) int { return (c.ResourceMax(rage) + 1) / 2 }

func checkRage(c *combat.Combatant, points int) error {
	if hasRage(c) && points > mostRage(c) {
		return narrate.Refuse("rage_limit", "%s can put only %d Rage a round into extra actions", c, mostRage(c))
	}
	return power.CheckResource(c, rage, points)
}

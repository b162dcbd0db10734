package v5

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// warForm is the power, and so the condition, that shapeshift gives.
const warForm = "war"

// werewolfEffects are those of V5-41.
var werewolfEffects = []combat.Effect{
	{Stage: combat.Ignored, Hit: func(_ *combat.Table, x combat.Context, h *combat.Hit) {
		if h.Cause != combat.Silver && h.Cause != fire {
			h.Become(x.Source(), superficial)
		}
	}},
	{On: combat.TurnStarts, Do: func(t *combat.Table, x combat.Context) bool {
		if c := x.Bearer; !deadOrFled(c) && c.Health.Marks[superficial] > 0 {
			t.Say("%s regenerates", c)
			heal(t, c, combat.Healing{Label: "regeneration", Amount: 1, Harm: superficial})
		}
		return false
	}},
}

type shapeshiftParams struct {
	Form string `json:"form" validate:"required,oneof=war human"`
}

var shapeshift = combat.Action[shapeshiftParams]{
	Name: "shapeshift", Label: "Change form", Common: true, When: combat.AnyStage, Example: `{"form": "war"}`,
	Doc: "A werewolf uses the action to take the war form, or to leave it.",
	Check: func(s *combat.Scene, p *shapeshiftParams) error {
		switch c := s.Actor; {
		case !natureOf(c).shapeshifter:
			return narrate.Refuse("not_a_werewolf", "%s is no werewolf, and only a werewolf can do that", c)
		case c.Has(warForm) == (p.Form == warForm):
			return narrate.Refuse("already_in_form", "%s is already in %s form", c, p.Form)
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *shapeshiftParams) {
		t.Say("%s takes %s form", t.Actor, p.Form)
		if p.Form == warForm {
			power.Grant(t, t.Actor, warForm)
		} else {
			t.Lift(t.Actor, warForm)
		}
	},
}

package combat

import (
	"cmp"
	"fmt"
	"slices"

	"affray/domain/narrate"
)

type adjustParams struct {
	Target   string `json:"target" of:"combatant" validate:"required"`
	Resource string `json:"resource" of:"resource or track" validate:"required"`
	Amount   int    `json:"amount" validate:"required,min=-1000,max=1000" doc:"What to add; less than 0 takes away."`
	Reason   string `json:"reason" doc:"Why, for the log."`
}

// ExampleResource names something that can be spent in the system, for the examples of actions.
func (s *System) ExampleResource() string {
	return slices.Concat(s.Tracks, NamesOf(s.Resources, func(r Resource) string { return r.Name }), []string{"blood"})[0]
}

func (s *System) adjust() AnyAction {
	action := adjust
	action.Example = fmt.Sprintf(`{"target": "mara", "resource": %q, "amount": -1}`, s.ExampleResource())
	return action
}

// adjust changes a resource by the Storyteller's word (ALL-30).
var adjust = Action[adjustParams]{
	Name: "adjust", Label: "Adjust a resource", Storyteller: true, NoActor: true, When: AnyStage,
	Doc: "Add to a resource or take from it, within its range, and outside any limit a round.",
	Check: func(s *Scene, p *adjustParams) error {
		if c := s.Get(p.Target); !slices.Contains(s.System.Tracks, p.Resource) && c.ResourceMax(p.Resource) == 0 {
			return narrate.Refuse("invalid_target", "%s has no %s to adjust", c, narrate.Words(p.Resource))
		}
		return nil
	},
	Resolve: func(t *Table, p *adjustParams) {
		c, label := t.Get(p.Target), cmp.Or(p.Reason, "storyteller")
		t.SayPrivately(c, "The Storyteller adjusts the %s of %s", narrate.Words(p.Resource), c)
		if p.Reason != "" {
			t.Detail(c, "%s", p.Reason)
		}
		switch lightest := Harm(len(t.System.DamageTypes) - 1); {
		case !slices.Contains(t.System.Tracks, p.Resource):
			had := c.Resource(p.Resource)
			t.Detail(c, "from %d to %d", had, had+c.Adjust(p.Resource, p.Amount))
			t.Settle(c, "")
		case p.Amount > 0:
			t.heal(c, Healing{Label: label, Track: p.Resource, Amount: p.Amount, Harm: lightest})
		case p.Amount < 0:
			h := t.Hit(nil, c, lightest)
			h.Track = p.Resource
			h.Add(label, -p.Amount)
			t.System.Rules.Harm(t, &h, false)
		}
	},
}

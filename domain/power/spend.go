package power

import (
	"cmp"
	"fmt"
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
)

type spendParams struct {
	Resource string `json:"resource" of:"resource or track" validate:"required"`
	Amount   int    `json:"amount" validate:"min=1,max=1000" default:"1" doc:"1, if left out."`
	Reason   string `json:"reason" doc:"What it pays for, for the log."`
}

// asPower makes the spending a power that has nothing but its cost, so that the same limits and bans hold.
func (p *spendParams) asPower(s *combat.Scene) (*Activation, combat.Numbers) {
	cost := combat.Numbers{{Name: p.Resource, Value: cmp.Or(p.Amount, 1)}}
	power := &Power{Unknown: true, Document: Document{Name: cmp.Or(p.Reason, "the cost"), Use: Reflexive, Target: Self}}
	power.cost = []price{{p.Resource, &expression{fixed: cost[0].Value}}}
	return &Activation{Power: power, User: s.Actor, Targets: s.Alone(s.Actor), Points: 1, Params: p}, cost
}

func spendIn(s *combat.System) combat.AnyAction {
	action := spend
	action.Example = fmt.Sprintf(`{"resource": %q, "reason": "a ritual"}`, s.ExampleResource())
	return action
}

// spend pays for something that the rules here do not run (ALL-30).
var spend = combat.Action[spendParams]{
	Name: "spend", Label: "Spend", Timing: combat.Reflexive, When: combat.AnyStage,
	Doc: "Pay blood, Willpower or the like for something that the Storyteller rules on, within the round's limits.",
	Check: func(s *combat.Scene, p *spendParams) error {
		if slices.ContainsFunc(s.System.Resources, func(r combat.Resource) bool { return r.Name == p.Resource && r.Burden }) {
			return narrate.Invalid("/resource", "cannot be %s, which is gained and never spent; the Storyteller can adjust it", p.Resource)
		}
		a, cost := p.asPower(s)
		return cmp.Or(a.checkHas(s, cost), a.checkLimits(s, cost))
	},
	Resolve: func(t *combat.Table, p *spendParams) {
		a, cost := p.asPower(&t.Scene)
		if p.Reason == "" {
			t.SayPrivately(t.Actor, "%s pays a cost", t.Actor)
		} else {
			t.SayPrivately(t.Actor, "%s pays for %s", t.Actor, p.Reason)
		}
		a.pay(t, cost)
		t.Settle(t.Actor, "")
	},
}

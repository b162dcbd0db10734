package v5

import "affray/domain/combat"

type blockParams struct {
	Target string   `json:"target" of:"combatant" validate:"required"`
	Traits []string `json:"traits" of:"trait" validate:"required,min=1,max=5" doc:"The traits that make the pool."`
	Effort
}

// block sets a score that the target's next action must beat to happen at all (V5-20).
var block = combat.Action[blockParams]{
	Name: "block", Label: "Block", Timing: combat.Reaction, Example: `{"target": "thug", "traits": ["strength", "brawl"]}`,
	Doc:   "Use the action, on anyone's turn, to get in the target's way: their next action this round must score more.",
	Check: func(s *combat.Scene, p *blockParams) error { return checkOpponent(s, p.Target, &p.Effort) },
	Resolve: func(t *combat.Table, p *blockParams) {
		target := t.Get(p.Target)
		c := actionContest(t, "block", p.Traits, target, &p.Effort)
		t.Say("%s moves to block %s", t.Actor, target)
		r := c.resolve(t)
		if r.blocked {
			return
		}
		successes := 0
		if r.won {
			successes = r.margin + c.actor.needed()
		}
		// A block that the target has already put up must score more too, or it falls.
		for _, other := range t.Combatants {
			if standing := other.Condition(blocked); standing != nil && standing.By == target.ID && standing.Value <= successes {
				other.Lose(blocked)
				t.Say("%s no longer stands in the way of %s", target, other)
			}
		}
		if standing := target.Condition(blocked); standing == nil || standing.Value < successes {
			target.Gain(combat.Condition{Name: blocked, By: t.Actor.ID, Value: successes, Rounds: 1})
		}
	},
	Suggest: func(*combat.Scene) map[string][]any {
		return map[string][]any{"traits": {[]any{"strength", "brawl"}, []any{"dexterity", "athletics"}, []any{"composure", "firearms"}}}
	},
}

// getsPastBlock makes a blocked actor roll for an action that otherwise needs no roll.
func getsPastBlock(t *combat.Table, traits ...string) bool {
	if !t.Actor.Has(blocked) {
		return true
	}
	c := actionContest(t, combat.TestRoll.Name, traits, nil, &Effort{})
	c.actor.difficulty = c.toBeat + 1
	t.Say("%s tries to get past the block", t.Actor)
	return c.attempt(t).won
}

// flee is the common action (ALL-9), which a hold or a block may stop.
var flee = combat.Action[struct{}]{
	Name: combat.Flee.Name, Label: combat.Flee.Label,
	Doc:   "Use the action to leave the fight. One who is blocked must first beat the block with Dexterity + Athletics.",
	Check: func(s *combat.Scene, _ *struct{}) error { return checkFreeToMove(s.Actor) },
	Resolve: func(t *combat.Table, p *struct{}) {
		if getsPastBlock(t, "dexterity", "athletics") {
			combat.Flee.Resolve(t, p)
		}
	},
}

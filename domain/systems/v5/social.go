package v5

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

type socialParams struct {
	Target     string     `json:"target" of:"combatant" validate:"required"`
	Traits     []string   `json:"traits" of:"trait" validate:"required,min=1,max=5" doc:"The traits that make the pool."`
	Against    resistance `json:"against" validate:"required" doc:"The traits that the target answers with."`
	Audience   int        `json:"audience" validate:"min=0,max=4" doc:"How much those who look on matter; it adds to the damage."`
	Aggravated bool       `json:"aggravated" doc:"The attack uses a secret or a close bond, and does Aggravated damage."`
	Effort
}

// Answering in kind takes no action, unlike fighting back, so it comes first and is the default.
var socialDefenses = []combat.Option{
	{Value: fight, Label: "Answer in kind"}, {Value: dodge, Label: "Shrug it off"}, noneOption,
}

// socialAttack is an attack's contest, fought with words and for Willpower (V5-34).
var socialAttack = combat.Action[socialParams]{
	Name: "social_attack", Label: "Social attack", When: combat.AnyStage,
	Example: `{"target": "thug", "traits": ["manipulation", "intimidation"], "against": ["composure", "insight"]}`,
	Doc:     "A contest of words. The winner does the margin plus the audience to the loser's Willpower.",
	Check: func(s *combat.Scene, p *socialParams) error {
		if p.Against.Combatant != "" && p.Against.Combatant != p.Target {
			return narrate.Invalid("/against/combatant", "must be the target, or left out")
		}
		return checkOpponent(s, p.Target, &p.Effort)
	},
	Resolve: resolveSocialAttack,
	Suggest: func(*combat.Scene) map[string][]any {
		return map[string][]any{
			"traits":  {[]any{"manipulation", "intimidation"}, []any{"charisma", "persuasion"}},
			"against": {map[string]any{"traits": []any{"composure", "insight"}}},
		}
	},
}

func resolveSocialAttack(t *combat.Table, p *socialParams) {
	target := t.Get(p.Target)
	c := actionContest(t, "attack", p.Traits, target, &p.Effort)
	q := combat.Question{Name: "defense", To: target, Format: "How does %s meet the words of %s?", Args: []any{target, t.Actor}, Options: socialDefenses}
	if !t.CanAct(target) || target.In(combat.Situation{Other: t.Actor}).Cannot(combat.Defending) {
		q.Options = noDefense
	}
	defense := t.Choose(q).Value
	if defense != none {
		c.opponent, c.tie = activeRoll(&t.Scene, "defense", target, t.Actor, p.Against.Traits, &p.Effort), tieOf(t.Fight, defense)
		c.opponent.Tag(resistingWords)
		c.opponent.asDefense()
	}
	t.Say("%s turns on %s with words", t.Actor, target)
	r := c.resolve(t)
	if defense != none && !r.blocked {
		defended(t, target, false)
	}
	hurt := func(from, to *combat.Combatant, margin int, isAggravated bool) {
		h := t.Hit(from, to, superficial)
		h.Add("margin", margin)
		h.Add("audience", p.Audience)
		if isAggravated {
			h.Become("a secret or a bond", aggravated)
		}
		t.Say("%s gets the better of %s", from, to)
		markWillpower(t, &h, true)
	}
	if r.won {
		hurt(t.Actor, target, r.margin, p.Aggravated)
	}
	if r.lost && defense == fight {
		hurt(target, t.Actor, r.opponentMargin, false)
	}
}

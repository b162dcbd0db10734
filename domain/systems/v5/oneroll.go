package v5

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
)

type oneRollParams struct {
	Actors     []participant `json:"actors" validate:"required,min=1,max=20" doc:"Who takes part, each with their own pool."`
	Difficulty int           `json:"difficulty" validate:"required,min=1,max=20" doc:"How strong the opposition is."`
	DamageType string        `json:"damage_type" of:"damage_type" default:"superficial" doc:"Superficial, if left out."`
	OnTrack
	CripplingParams
}

type participant struct {
	ID     string   `json:"id" of:"combatant" validate:"required"`
	Traits []string `json:"traits" of:"trait" validate:"required,min=1,max=5"`
}

// oneRoll settles a conflict that is not worth playing out, with no armor, halving or re-rolls (V5-33).
var oneRoll = combat.Action[oneRollParams]{
	Name: "one_roll", Label: "One-roll conflict", Storyteller: true, NoActor: true, When: combat.AnyStage,
	Example: `{"actors": [{"id": "mara", "traits": ["strength", "brawl"]}], "difficulty": 3}`,
	Doc:     "Settle a whole conflict with one roll each. It is won if most win, and each takes twice the Difficulty less their successes.",
	Check: func(s *combat.Scene, p *oneRollParams) error {
		for i, part := range p.Actors {
			switch c := s.Get(part.ID); {
			case slices.ContainsFunc(p.Actors[:i], func(other participant) bool { return other.ID == part.ID }):
				return narrate.Invalid("/actors", "lists %s twice", c)
			case !s.CanAct(c):
				return narrate.Refuse("cannot_act", "%s is out of the fight and can take no part", c)
			}
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *oneRollParams) {
		winners := 0
		for _, part := range p.Actors {
			if p.takePart(t, t.Get(part.ID), part.Traits) {
				winners++
			}
		}
		if first := t.Get(p.Actors[0].ID); 2*winners > len(p.Actors) {
			t.SayEffect(first, "conflict_won", "The conflict is won")
		} else {
			t.SayEffect(first, "conflict_lost", "The conflict is lost")
		}
	},
	Suggest: func(s *combat.Scene) map[string][]any {
		if s.Actor == nil {
			return nil
		}
		return map[string][]any{"actors": {[]any{map[string]any{"id": s.Actor.ID, "traits": []any{"strength", "brawl"}}}}}
	},
}

func (p *oneRollParams) takePart(t *combat.Table, c *combat.Combatant, traits []string) (won bool) {
	own := activeRoll(&t.Scene, "conflict", c, nil, traits, &Effort{})
	own.difficulty, own.noReroll = p.Difficulty, true
	needed := own.needed()
	successes := combat.Fold(t, func() int {
		s := own.throw(t)
		s.grade(s.successes >= needed, s.successes-needed)
		t.Say("%s wades in", c)
		t.SayRoll("", s.shown)
		return min(s.successes, 2*needed)
	})
	h := t.Hit(nil, c, superficial)
	if p.DamageType != "" {
		h.Harm = t.System.Harm(p.DamageType)
	}
	h.Add("twice the difficulty", 2*needed)
	h.Add("successes", -successes)
	if p.Track == willpower {
		markWillpower(t, &h, false)
	} else {
		woundPastArmor(t, &h, p.CripplingParams)
	}
	return successes >= needed
}

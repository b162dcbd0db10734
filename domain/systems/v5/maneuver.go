package v5

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

// resistance is the other side of a contest whose opponent may already be named as the target.
type resistance struct {
	Combatant string   `json:"combatant" of:"combatant" doc:"The target, if left out."`
	Traits    []string `json:"traits" of:"trait" validate:"required,min=1,max=5"`
}

func (resistance) Shorthand() string { return "traits" }

type maneuverParams struct {
	Traits     []string    `json:"traits" of:"trait" validate:"required,min=1,max=5" doc:"The traits that make the pool."`
	Gain       string      `json:"gain" validate:"oneof=dice opening access" common:"true" default:"dice" doc:"What a win brings; dice, if left out."`
	Difficulty *int        `json:"difficulty" validate:"min=0,max=20" common:"true" default:"1" doc:"The successes needed, if nobody resists; 1, if left out."`
	Against    *resistance `json:"against" doc:"Who resists, and with what."`
	Target     string      `json:"target" of:"combatant" doc:"Whom an opening is on; whoever resists, if left out."`
	Effort
}

// opponents are who resists and who is opened up. Either stands in for the other.
func (p *maneuverParams) opponents() (resisting, target string) {
	if p.Against == nil || p.Against.Combatant == "" {
		return p.Target, p.Target
	}
	if p.Target == "" {
		return p.Against.Combatant, p.Against.Combatant
	}
	return p.Against.Combatant, p.Target
}

// maneuver spends the action on an edge for later (V5-19).
var maneuver = combat.Action[maneuverParams]{
	Name: "maneuver", Label: "Maneuver", Example: `{"traits": ["dexterity", "athletics"], "difficulty": 2, "gain": "dice"}`,
	Doc: "Work for an edge: up to 3 dice on the next action, an opening on the target, or access to something.",
	Check: func(s *combat.Scene, p *maneuverParams) error {
		resisting, target := p.opponents()
		switch {
		case p.Against != nil && p.Difficulty != nil:
			return narrate.Invalid("/against", "give either difficulty or against")
		case target == "" && (p.Against != nil || p.Gain == opening):
			return narrate.Invalid("/target", "is needed for an opening, and for against when that names nobody")
		}
		for _, id := range []string{resisting, target} {
			if id == "" {
				break
			}
			if _, err := s.Target(id); err != nil {
				return err
			}
		}
		return p.check(s)
	},
	Resolve: func(t *combat.Table, p *maneuverParams) {
		resisting, target := p.opponents()
		c := actionContest(t, "maneuver", p.Traits, t.Get(target), &p.Effort)
		c.actor.difficulty = orDefault(p.Difficulty, 1)
		c.actor.Tag(combat.TestRoll.Name) // Real dice may be given under that name too.
		if p.Against != nil && t.CanAct(t.Get(resisting)) {
			c.opponent = activeRoll(&t.Scene, combat.ResistRoll.Name, t.Get(resisting), t.Actor, p.Against.Traits, &p.Effort)
			c.opponent.Tag("defense")
		}
		t.Say("%s maneuvers", t.Actor)
		switch r := c.attempt(t); {
		case !r.won:
		case p.Gain == opening:
			t.Say("%s is left wide open", t.Get(target))
			t.Get(target).Gain(combat.Condition{Name: opening, By: t.Actor.ID})
		case p.Gain == "access":
			t.SayEffect(t.Actor, "access", "%s gets through", t.Actor)
		default:
			gainDice(t, r.margin, "")
		}
	},
	Suggest: func(*combat.Scene) map[string][]any {
		return map[string][]any{"traits": {[]any{"dexterity", "athletics"}, []any{"wits", "awareness"}, []any{"manipulation", "subterfuge"}}}
	},
}

// activeRoll is a pool of any traits in a conflict, which uses an injured limb if it is Physical.
func activeRoll(s *combat.Scene, name string, c, opponent *combat.Combatant, traits []string, e *Effort) roll {
	return traitRoll(s, name, c, opponent, traits, e.usesLimb(category(s, traits) == combat.Physical))
}

// actionContest begins an action that is rolled with any traits. Target is nil where there is none.
func actionContest(t *combat.Table, name string, traits []string, target *combat.Combatant, e *Effort) contest {
	own := activeRoll(&t.Scene, name, t.Actor, target, traits, e)
	if target != nil {
		own.confront(target)
	}
	toBeat := own.prepare(t, e)
	return newContest(own, toBeat)
}

// gainDice keeps a margin for the next action; if against names someone, only for an action on them.
func gainDice(t *combat.Table, margin int, against string) {
	dice := min(max(margin, 1), 3)
	t.Actor.Gain(combat.Condition{Name: advantage, Value: dice, By: against})
	t.Detail(t.Actor, "+%d on the next action", dice)
}

// aim is a maneuver whose dice count only against its target (V5-25).
var aim = combat.Action[targetParams]{
	Name: "aim", Label: "Aim", Example: `{"target": "thug"}`,
	Doc:   "A maneuver with Resolve + Firearms at Difficulty 2, for up to 3 dice on the next action against the target.",
	Check: func(s *combat.Scene, p *targetParams) error { return checkOpponent(s, p.Target, &p.Effort) },
	Resolve: func(t *combat.Table, p *targetParams) {
		target, e := t.Get(p.Target), p.Effort
		e.LimbSpared = new(!e.usesLimb(true))
		c := actionContest(t, "maneuver", []string{"resolve", "firearms"}, target, &e)
		c.actor.difficulty = 2
		c.actor.Tag("aim") // Real dice may be given under these two names too.
		c.actor.Tag(combat.TestRoll.Name)
		t.Say("%s takes aim at %s", t.Actor, target)
		if r := c.attempt(t); r.won {
			gainDice(t, r.margin, target.ID)
		}
	},
}

func checkOpponent(s *combat.Scene, id string, e *Effort) error {
	if _, err := s.Target(id); err != nil {
		return err
	}
	return e.check(s)
}

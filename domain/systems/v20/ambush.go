package v20

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
)

type ambushParams struct {
	targetParams
	effort
}

func stealthRoll(s *combat.Scene, p *ambushParams) roll {
	return actionRoll(s, "stealth", combat.Situation{}, dexterityStealth, none, &p.effort)
}

// ambush is an attempt to steal up on someone (V20-23).
var ambush = combat.Action[ambushParams]{
	Name: "ambush", Label: "Ambush", Example: `{"target": "thug"}`, Timing: combat.Reflexive, Quiet: true,
	When: []combat.Stage{combat.Setup, combat.Fighting},
	Doc:  "Before the fight, or as a newcomer: Stealth against Alertness. A win gives one free attack, and a tie the first turn.",
	Check: func(s *combat.Scene, p *ambushParams) error {
		c := s.Actor
		switch st := stateOf(c); {
		case st.Lurked:
			return narrate.Refuse("cannot_ambush", "%s has already had their chance at an ambush", c)
		case s.Stage == combat.Fighting && c.FirstRound <= s.Turn.Round:
			return narrate.Refuse("cannot_ambush", "%s is already in the fight; only a newcomer can ambush now", c)
		}
		if _, err := s.Target(p.Target); err != nil {
			return err
		}
		return p.checkRoll(s, stealthRoll(s, p))
	},
	Resolve: func(t *combat.Table, p *ambushParams) {
		p.spend(t)
		t.Secretly(t.Alone(t.Actor), func() { lurk(t, stealthRoll(&t.Scene, p), t.Get(p.Target), p.Target) })
	},
}

// ambushAll is an ambush laid in start. Each ambusher is up against the most alert of the victims, and may then go for any.
func ambushAll(t *combat.Table, ambushed, ambushers []*combat.Combatant) {
	if len(ambushed) == 0 {
		return
	}
	watcher := slices.MaxFunc(ambushed, func(a, b *combat.Combatant) int {
		return new(alertnessRoll(&t.Scene, a)).dice(&t.Scene) - new(alertnessRoll(&t.Scene, b)).dice(&t.Scene)
	})
	for _, c := range ambushers {
		if t.CanAct(c) && !stateOf(c).Lurked {
			r := newRoll(&t.Scene, "stealth", c, dexterityStealth)
			r.Tag(deliberate)
			t.Secretly(t.Alone(c), func() { lurk(t, r, watcher, "") })
		}
	}
}

func alertnessRoll(s *combat.Scene, c *combat.Combatant) roll {
	r := newRoll(s, "alertness", c, perceptionAlertness)
	if !s.CanAct(c) {
		r.Complete()
		r.Pool.Set("senseless", 0)
	}
	return r
}

// lurk holds the free attack until the end of the ambusher's first round.
func lurk(t *combat.Table, stealth roll, watcher *combat.Combatant, victim string) {
	c := stealth.By
	stateOf(c).Lurked = true
	var prey any = watcher
	if watcher.Hidden {
		prey = narrate.Private{Of: watcher.ID, Words: watcher.Name, Else: "the other side"}
	}
	t.Say("%s steals up on %s", c, prey)
	switch margin := contest(t, stealth, alertnessRoll(&t.Scene, watcher)); {
	case margin > 0:
		c.Gain(combat.Condition{Name: ambushing, By: victim, Value: margin, Rounds: 1 + one(t.Turn.Round > 0)})
		t.Say("%s has a free attack", c)
	case margin == 0:
		stateOf(c).Leads = t.Turn.Round + 1
		t.Say("%s is noticed at the last moment, and will go first", c)
	default:
		t.Say("%s is seen coming", c)
	}
}

// surprises is true of the free attack that an ambush won.
func surprises(c *combat.Combatant, p *attackParams) bool {
	won := c.Condition(ambushing)
	return won != nil && p.Maneuver != squeezeType && (won.By == "" || won.By == p.Target || slices.Contains(p.Targets, won.By))
}

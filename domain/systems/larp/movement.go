package larp

import (
	"slices"
	"strconv"

	"affray/domain/combat"
	"affray/domain/narrate"
)

func speedOf(c *combat.Combatant) int { return 3 + c.Trait(celerity) }

func shoveOf(c *combat.Combatant) int { return 2 + c.Trait(potence) }

type metres float64

func (m metres) String() string { return strconv.FormatFloat(float64(m), 'f', -1, 64) + " m" }

type moveParams struct {
	Distance metres `json:"distance" validate:"required,min=0,max=1000" doc:"In metres."`
}

// move is LARP-15.
var move = combat.Action[moveParams]{
	Name: "move", Label: "Move", Example: `{"distance": 3}`,
	Doc: "Move up to 3 metres, and 1 more for each dot of Celerity. What is left over is lost.",
	Check: func(s *combat.Scene, p *moveParams) error {
		if most := metres(speedOf(s.Actor)); p.Distance > most {
			return narrate.Refuse("too_far", "%s can move %s in one action, not %s", s.Actor, most, p.Distance)
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *moveParams) {
		if p.Distance > 0 {
			thisRound(t.Actor).Moved = true
		}
		t.Say("%s moves %s", t.Actor, p.Distance)
	},
}

type moveOtherParams struct {
	targetParams
	moveParams
	Willing bool `json:"willing" doc:"The target lets it happen, so there is no test."`
}

// moveOther is LARP-17.
var moveOther = combat.Action[moveOtherParams]{
	Name: "move_other", Label: "Move someone", Example: `{"target": "thug", "distance": 2, "willing": true}`,
	Doc: "Move someone up to 2 metres, and 1 more for each dot of Potence. " +
		"Unless they are willing, it takes a hit at close quarters this round, and a win with Physical against Physical.",
	Check: func(s *combat.Scene, p *moveOtherParams) error {
		target, err := s.Target(p.Target)
		switch most := metres(shoveOf(s.Actor)); {
		case err != nil:
			return err
		case p.Distance > most:
			return narrate.Refuse("too_far", "%s can move someone %s, not %s", s.Actor, most, p.Distance)
		case !p.Willing && !slices.Contains(thisRound(s.Actor).Struck[:], target.ID):
			return narrate.Refuse("no_hit", "%s must first hit %s at close quarters this round, unless they are willing", s.Actor, target)
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *moveOtherParams) {
		target := t.Get(p.Target)
		if !p.Willing && !overpowers(t, target) {
			t.Say("%s stands firm", target)
			return
		}
		t.Say("%s moves %s %s", t.Actor, target, p.Distance)
		t.Say("Hands off: players move themselves")
		if p.Distance > 0 {
			loseSoul(t, target)
		}
	},
}

func overpowers(t *combat.Table, target *combat.Combatant) bool {
	t.Say("%s lays hold of %s", t.Actor, target)
	defense := combat.Request{Name: defenseRoll, By: target, Pool: t.Pool()}
	if t.CanAct(target) {
		defense.Pool = physicalPool(defense.Pool, target, "")
	}
	return opposed(t, combat.Request{Name: attackRoll, By: t.Actor, Main: true, Pool: physicalPool(t.Pool(), t.Actor, "")}, defense) > 0
}

// leave is LARP-16. It may be said before the move, so it is only judged as the round ends.
var leave = combat.Action[struct{}]{
	Name: "leave", Label: "Leave the fight", Timing: combat.Reflexive,
	Doc: "Get away as this round ends, having moved, done nothing aggressive, and been neither attacked nor fed on. It uses no action.",
	Check: func(s *combat.Scene, _ *struct{}) error {
		if s.Turn.Phase == surprise {
			return narrate.Refuse("wrong_phase", "Nobody can leave before the first round")
		}
		return nil
	},
	Resolve: func(t *combat.Table, _ *struct{}) {
		t.Actor.Keep(leaving, true)
		t.Say("%s means to leave as the round ends", t.Actor)
		if reason := keptBy(t.Actor); reason != "" {
			t.Warn("cannot_leave", "As things stand %s cannot leave, having %s this round", t.Actor, reason)
		}
	},
}

// keptBy is what stops someone from leaving, or "".
func keptBy(c *combat.Combatant) string {
	switch round := thisRound(c); {
	case round.Aggressive:
		return "been aggressive"
	case round.Attacked:
		return "been attacked"
	case !round.Moved:
		return "not moved"
	}
	return ""
}

func letLeave(t *combat.Table) {
	for _, c := range t.Combatants {
		if !c.Lose(leaving) || !t.CanAct(c) {
			continue
		}
		if reason := keptBy(c); reason != "" {
			t.SayEffect(c, "leave_failed", "%s cannot leave, having %s", c, reason)
		} else {
			c.Status = combat.Fled
		}
	}
}

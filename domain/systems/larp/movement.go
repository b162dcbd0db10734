package larp

import (
	"slices"
	"strconv"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// speedOf is the metres that one action moves (LARP-15).
func speedOf(c *combat.Combatant) int { return max(0, c.Derived(speedStat, 3)) }

// shoveOf is the metres that one action moves someone else (LARP-17).
func shoveOf(c *combat.Combatant) int { return max(0, c.Derived(moveOtherStat, 2)) }

type metres float64

func (m metres) String() string { return strconv.FormatFloat(float64(m), 'f', -1, 64) + " m" }

type moveParams struct {
	Distance metres `json:"distance" validate:"required,min=0,max=1000" doc:"In metres."`
}

// move only checks and notes the distance, since the players know where they stand (LARP-15).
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

// moveOther carries or shoves someone (LARP-17).
var moveOther = combat.Action[moveOtherParams]{
	Name: "move_other", Label: "Move someone", Example: `{"target": "thug", "distance": 2, "willing": true}`, Deeds: []string{combat.Grappling},
	Doc: "Move someone up to 2 metres, and 1 more for each dot of Potence. " +
		"Unless they are willing, it takes a hit at close quarters this round, and a win with Physical against Physical.",
	Check: func(s *combat.Scene, p *moveOtherParams) error {
		target, err := s.Target(p.Target)
		switch most := metres(shoveOf(s.Actor)); {
		case err != nil:
			return err
		case p.Distance > most:
			return narrate.Refuse("too_far", "%s can move someone %s, not %s", s.Actor, most, p.Distance)
		case p.Willing:
			return nil
		case !slices.Contains(thisRound(s.Actor).Struck[:], target.ID):
			return narrate.Refuse("no_hit", "%s must first hit %s at close quarters this round, unless they are willing", s.Actor, target)
		}
		return s.Forbids(s.Actor, combat.Situation{Other: target}, combat.Attacking)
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
	defense := t.NewRoll(defenseRoll, target)
	defense.Other = t.Actor
	defends := canDefend(t, target.In(defense.Situation))
	if defends {
		addTraits(&defense, physical)
	}
	return opposed(t, actionRoll(t, attackRoll, combat.Situation{Other: target}, physical), defense, defends) > 0
}

// cannotFlee takes the common flee action out of the game, since leave is the only way out (LARP-16).
var cannotFlee = combat.Effect{Prevents: []string{combat.Flee.Name}, Refuse: func(combat.Context) error {
	return narrate.Refuse("cannot_flee", "Nobody can simply run: move, keep out of the fighting for a round, and say leave")
}}

// leave declares the wish to get away (LARP-16). It may be said before the move, so it is only judged as the round ends.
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
		if reason := reasonToStay(t.Actor); reason != "" {
			t.Warn("cannot_leave", "As things stand %s cannot leave, having %s this round", t.Actor, reason)
		}
	},
}

// reasonToStay is what stops someone from leaving, or "".
func reasonToStay(c *combat.Combatant) string {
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
		if reason := reasonToStay(c); reason != "" {
			t.SayEffect(c, "leave_failed", "%s cannot leave, having %s", c, reason)
		} else {
			c.Status = combat.Fled
		}
	}
}

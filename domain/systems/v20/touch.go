package v20

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/power"
)

// What a power may ask of its target, as target.is.touched. The first is also the name of the memory of a touch, whose value is its round.
const (
	touched     = "touched"
	everTouched = "ever_touched"
)

// longAgo stands for the round of a touch that only counts as having happened.
const longAgo = -2

func needsTouch(p *power.Power) bool { return p != nil && (p.Asks(touched) || p.Asks(everTouched)) }

// noteTouch is skipped for one who has no power that asks, as is true of most who land a blow.
func noteTouch(c, other *combat.Combatant) {
	library := power.Of(c.Fight().System)
	if hasPowers(c) && slices.ContainsFunc(c.Passives(), func(name string) bool { return needsTouch(library.Find(name)) }) {
		c.Remember(touched, other.ID, c.Fight().Turn.Round)
	}
}

// noteStatedTouch remembers that there was a touch, which the next command must state again if it needs one now.
func noteStatedTouch(c, other *combat.Combatant) {
	if other != c && !c.Recalls(touched, other.ID) {
		c.Remember(touched, other.ID, longAgo)
	}
}

// isTouched is true after a close hit in this round or the last, in a clinch or a hold, or if the command says so.
func isTouched(s *power.Scope, c *combat.Combatant) bool {
	if s.Activation != nil && paramsOf(s.Activation).Touching {
		return true
	}
	round, hit := s.User.Recall(touched, c.ID)
	return hit && round >= c.Fight().Turn.Round-1 || clinchedWith(s.User, c) || grips(c, held, s.User)
}

func wasEverTouched(s *power.Scope, c *combat.Combatant) bool {
	return s.User.Recalls(touched, c.ID) || isTouched(s, c)
}

// touchesPartner is true of a power that works by touch, used on the other one in a clinch.
func touchesPartner(s *combat.Scene, p *activateParams) bool {
	target := s.Get(p.Target)
	if len(p.Targets) == 1 {
		target = s.Get(p.Targets[0])
	}
	return target != nil && clinchedWith(s.Actor, target) && needsTouch(power.Of(s.System).Find(p.Power))
}

package storytelling

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

// AtMercy is true of one who can be finished off with no roll (NWOD-35).
func AtMercy(c *combat.Combatant) bool {
	return c.Status.Wounded() || c.Granted(atMercy)
}

// FinishingBlow is the parameters of a blow at someone helpless.
type FinishingBlow struct {
	Target string `json:"target" of:"combatant" validate:"required" doc:"Someone who cannot defend themselves."`
	Weapon string `json:"weapon" of:"weapon" doc:"The ready weapon, if left out."`
}

// Strike is the blow as an attack from arm's length.
func (p *FinishingBlow) Strike(s *combat.Scene) Strike {
	return NewStrike(s, &Attack{Targeting: Targeting{Target: p.Target}, Weapon: p.Weapon, Shot: Shot{Range: closeRange}})
}

// Check refuses the blow if it is no legal attack, or the game does not find its target helpless.
func (p *FinishingBlow) Check(s *combat.Scene, helpless bool) error {
	k := p.Strike(s)
	if err := k.Check(s); err != nil || helpless {
		return err
	}
	return narrate.Refuse("not_helpless", "%s is not helpless, so it takes an attack", s.Get(p.Target))
}

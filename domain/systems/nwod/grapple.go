package nwod

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/systems/storytelling"
)

var grapple = combat.Action[storytelling.Grab]{
	Name: "grapple", Label: "Grapple", Example: `{"target": "thug"}`, Deeds: []string{combat.Attacking},
	Doc:    "Roll Strength + Brawl, less Defense. One success takes hold (NWOD-27).",
	Afford: func(s *combat.Scene, p *storytelling.Grab) error { return p.Afford(s) },
	Check:  func(s *combat.Scene, p *storytelling.Grab) error { return p.Check(s) },
	Resolve: func(t *combat.Table, p *storytelling.Grab) {
		target, grab := t.Get(p.Target), storytelling.GrappleAttack(t.Actor, t.Actor.Weapon(combat.Unarmed))
		if !t.BeforeAttack(grab, target) {
			return
		}
		r := p.Begin(t, grab)
		subtractDefense(t, &r)
		t.Say("%s grabs at %s", t.Actor, target)
		if p.Roll(t, r).Successes > 0 {
			storytelling.TakeHold(t, target, storytelling.Grappling)
		}
	},
}

var breakFree = combat.Action[storytelling.Effort]{
	Name: "break_free", Label: "Break free", Common: true,
	Doc: "Roll Strength + Brawl, less the holder's Strength. One success ends the grapple (NWOD-28); the immobilized need more (NWOD-31).",
	Check: func(s *combat.Scene, p *storytelling.Effort) error {
		if !s.Actor.Has(storytelling.Grappled) && !storytelling.Bound(s.Actor) {
			return narrate.Refuse("not_grappled", "Nobody has hold of %s", s.Actor)
		}
		return p.Check(s)
	},
	Resolve: func(t *combat.Table, p *storytelling.Effort) {
		holder := storytelling.Opponent(t.Fight, t.Actor)
		r := storytelling.GrappleRoll(&t.Scene, t.Actor, holder, nil)
		if holder != nil {
			r.Pool.SubtractTrait(holder, "opponent's strength", storytelling.Strength(holder))
		}
		storytelling.Struggle(t, p, r)
	},
}

var release = combat.Action[struct{}]{
	Name: "release", Label: "Let go", Common: true, Timing: combat.Reflexive, Doc: "The holder ends the grapple. It is free (NWOD-28).",
	Check: func(s *combat.Scene, _ *struct{}) error {
		if !s.Actor.Has(storytelling.Grappling) {
			return narrate.Refuse("not_grappling", "%s has hold of nobody", s.Actor)
		}
		return nil
	},
	Resolve: func(t *combat.Table, _ *struct{}) {
		t.Say("%s lets go", t.Actor)
		storytelling.EndGrapple(t, t.Actor)
	},
}

package storytelling

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

// DrawTiming makes drawing free with Quick Draw (NWOD-6).
func DrawTiming(c *combat.Combatant) combat.Timing {
	if c.Trait("quick_draw") > 0 {
		return combat.Reflexive
	}
	return combat.Main
}

// CheckDraw leaves drawing in a grapple to the grapple's own moves.
func CheckDraw(s *combat.Scene, p *combat.DrawParams) error {
	if err := RefuseInGrapple(s.Actor, "draw a weapon without winning a grapple move"); err != nil {
		return err
	}
	return combat.CheckDraw(s, p)
}

// GunParams names a weapon to work on.
type GunParams struct {
	Weapon string `json:"weapon" of:"weapon" doc:"The ready weapon, if left out."`
}

// CheckReload refuses a weapon that holds no rounds or is not in hand.
func CheckReload(s *combat.Scene, p *GunParams) error {
	switch w := s.Actor.Weapon(p.Weapon); {
	case w.Capacity() == 0:
		return narrate.Refuse("cannot_reload", "%s has nothing to load into %s", s.Actor, s.Actor.The(w))
	case !w.Ready:
		return s.Actor.CheckReady(w, 0)
	}
	return nil
}

// Reload spends an action on loading, and fills the weapon once it has had as many as it takes (NWOD-26).
func Reload(t *combat.Table, p *GunParams) {
	w := t.Actor.Weapon(p.Weapon)
	if w.Loading++; w.Loading < Stats(w).ReloadActions {
		t.Say("%s works at loading %s", t.Actor, t.Actor.The(w))
		return
	}
	w.Loading, w.Ammo = 0, w.Capacity()
	t.Say("%s reloads %s", t.Actor, t.Actor.The(w))
}

var clearJam = combat.Action[GunParams]{
	Name: "clear_jam", Label: "Clear a jam", Doc: "Use the action to make a jammed firearm work again (NWOD-26).",
	Check: func(s *combat.Scene, p *GunParams) error {
		switch w := s.Actor.Weapon(p.Weapon); {
		case !w.Jammed:
			return narrate.Refuse("not_jammed", "%s has no jam to clear", s.Actor)
		case !w.Ready:
			return s.Actor.CheckReady(w, 0)
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *GunParams) {
		w := t.Actor.Weapon(p.Weapon)
		w.Jammed = false
		t.Say("%s clears the jam in %s", t.Actor, t.Actor.The(w))
	},
}

// Seize moves a weapon from someone else's hand to the taker's.
func Seize(t *combat.Table, taker, from *combat.Combatant, w *combat.Weapon, keep bool) {
	t.SayEffect(from, "disarmed", "%s takes %s from %s", taker, from.A(w), from)
	taker.Draw(taker.Take(from, w.ID), keep)
}

// Disarm makes a combatant drop a weapon, if they hold it.
func Disarm(t *combat.Table, c *combat.Combatant, w *combat.Weapon) {
	if w != nil && w.Drop() {
		t.SayEffect(c, "disarmed", "%s loses hold of %s", c, c.A(w))
	}
}

// Actions are those that are the same in both games.
func Actions() []combat.AnyAction {
	return []combat.AnyAction{aim, dodgeAction, move, stand, dropProne, combat.Drop, clearJam, stabilize, combat.Resume}
}

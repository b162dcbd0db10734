package storytelling

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
	"affray/domain/systems/common"
)

// DrawTiming is an action, unless an effect makes drawing free.
func DrawTiming(c *combat.Combatant) combat.Timing {
	if c.Granted(drawsFree) {
		return combat.Reflexive
	}
	return combat.Main
}

// CheckDraw leaves drawing in a grapple to the grapple's own moves.
func CheckDraw(s *combat.Scene, p *common.DrawParams) error {
	if err := RefuseInGrapple(s.Actor, "draw a weapon without winning a grapple move"); err != nil {
		return err
	}
	return cmp.Or(common.CheckDraw(s, p), s.Forbids(s.Actor, combat.Situation{}, combat.UsingWeapons))
}

// CheckReload refuses a weapon that holds no rounds or is not in hand.
func CheckReload(s *combat.Scene, p *common.GunParams) error {
	c := s.Actor
	return common.CheckReload(c, p, narrate.Refuse("cannot_reload", "%s has nothing to load into %s", c, c.The(c.Weapon(p.Weapon))))
}

// Reload spends an action on loading (NWOD-26).
func Reload(t *combat.Table, p *common.GunParams) {
	if w := t.Actor.Weapon(p.Weapon); common.Load(w, Stats(w).ReloadActions) {
		t.Say("%s reloads %s", t.Actor, t.Actor.The(w))
	} else {
		t.Say("%s works at loading %s", t.Actor, t.Actor.The(w))
	}
}

var clearJam = common.ClearJam("Use the action to make a jammed firearm work again (NWOD-26).", "%s has no jam to clear")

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
	return []combat.AnyAction{
		aim, power.WithRiders(dodgeAction, func(*power.Riders) []string { return nil }), move, stand, dropProne, common.Drop, clearJam, stabilize,
		combat.Resume, activate, spendVitae, removeStake, shapeshift, regenerateAction,
	}
}

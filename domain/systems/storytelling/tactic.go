package storytelling

import (
	"affray/domain/combat"
	"affray/domain/systems/common"
)

// Prepare is what a simulated combatant does before they can attack: get up,
// draw, clear a jam or reload. It gives the action, or "", and its weapon.
func Prepare(c *combat.Combatant) (action string, w *combat.Weapon) {
	w = common.BestWeapon(c, worth)
	switch {
	case c.Has(Prone) && !Stats(w).Shoots():
		return common.StandType, w
	case !w.Ready:
		return common.DrawType, w
	case w.Jammed:
		return common.ClearJamType, w
	case w.Capacity() > 0 && w.Ammo == 0:
		return common.ReloadType, w
	}
	return "", w
}

// worth puts any weapon in hand before any that must be drawn, and that before fists. Among each, the rating decides.
func worth(w *combat.Weapon) int {
	const inHand = 100
	switch {
	case w.ID == combat.Unarmed:
		return -1
	case w.Ready:
		return inHand + Stats(w).Rating
	}
	return Stats(w).Rating
}

// PlainAttack is a simulated combatant's attack: a short burst where the weapon has one.
func PlainAttack(target *combat.Combatant, w *combat.Weapon, willpower bool) Attack {
	attack := Attack{Targeting: Targeting{Target: target.ID}, Weapon: w.ID, Effort: Effort{Willpower: willpower}}
	if Stats(w).Automatic && (w.Capacity() == 0 || w.Ammo >= 3) {
		attack.Burst = "short"
	}
	return attack
}

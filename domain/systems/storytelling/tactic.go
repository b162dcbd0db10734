package storytelling

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/power"
	"affray/domain/systems/common"
)

// Prepare is what a simulated combatant does before they can attack: get up,
// draw, clear a jam or reload. It gives the action, or "", and its weapon.
func Prepare(c *combat.Combatant) (action string, w *combat.Weapon) {
	w = common.BestWeapon(c, func(w *combat.Weapon) int { return worth(c, w) })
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
// A fire bomb is only thrown once.
func worth(c *combat.Combatant, w *combat.Weapon) int {
	const inHand = 100
	switch {
	case w.ID == combat.Unarmed:
		return -1
	case !w.Innate && c.Cannot(combat.UsingWeapons), w.Dropped && Stats(w).Burning > 0:
		return -2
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

// Tactic is a game's way of fighting, with what kinds and powers add to it: healing, a fighting form, and powers before and on the attack.
func Tactic(fight func(*combat.Scene, combat.Plan) combat.Move) func(*combat.Scene, combat.Plan) bool {
	try := func(s *combat.Scene, plan combat.Plan) bool {
		m := fight(s, plan)
		return m.Type != "" && power.TryWithRiders(s, plan, m)
	}
	return func(s *combat.Scene, plan combat.Plan) bool {
		if c := s.Actor; c.ActionsLeft == 0 || c.Has(Stunned) {
			return false
		}
		if prepareSelf(s, plan) || try(s, plan) {
			return true
		}
		// A power may forbid the Willpower, and not the move.
		mightHaveSpent := plan.Willpower
		plan.Willpower = false
		return mightHaveSpent && try(s, plan)
	}
}

// prepareSelf tries the moves that come before fighting.
func prepareSelf(s *combat.Scene, plan combat.Plan) bool {
	c := s.Actor
	var wanted []combat.Move
	if NatureOf(c).Fuel == Vitae && 2*c.Health.Filled() >= c.Health.Max && c.Spare(Vitae) > 0 {
		wanted = append(wanted, combat.Move{Type: spendVitae.Name, Params: &vitaeParams{For: forHealing}})
	}
	if NatureOf(c).Shifts {
		wanted = werewolfMoves(c)
	}
	if c.Has(power.Burning) {
		wanted = append(wanted, combat.Move{Type: power.Extinguish().Name})
	}
	// The round's limit often rules these out, which is no fault of the tactic.
	if i := slices.IndexFunc(wanted, s.Legal); i >= 0 {
		return plan.Try(wanted[i])
	}
	// What takes the action lasts the scene, so it has first call on the round's Vitae.
	return power.TryWanted(s, plan, power.Action) || power.TryWanted(s, plan, power.Reflexive)
}

// werewolfMoves are gauru while it is to be had and then urshul, for Essence if there is any, and healing what will not heal by itself.
func werewolfMoves(c *combat.Combatant) (moves []combat.Move) {
	if form := formOf(c); form == nil || form.Name == dalu {
		for _, name := range [...]string{"gauru", "urshul"} {
			moves = append(moves, combat.Move{Type: shapeshiftType, Params: &shapeParams{Form: name, Essence: c.Resource(Essence) > 0}})
		}
	}
	if !c.Granted(healsAtOnce) {
		moves = append(moves, combat.Move{Type: regenerateType})
	}
	return moves
}

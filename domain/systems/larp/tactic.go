package larp

import (
	"affray/domain/combat"
	"affray/domain/systems/common"
)

// tactic attacks with both actions, with the best weapon carried, and spends Potence as early as it can.
func tactic(s *combat.Scene, plan combat.Plan) combat.Move {
	c := s.Actor
	if c.ActionsLeft == 0 {
		return combat.Move{}
	}
	target := plan.Pick(c)
	if target == nil {
		return combat.Move{}
	}
	gear, ready := bestWeapon(s, target)
	if !ready {
		return combat.Move{Type: draw.Name, Params: &common.DrawParams{Weapon: gear.ID}}
	}
	p := &attackParams{Weapon: gear.ID}
	p.Target = target.ID
	if statsOf(gear).takesPotence() {
		p.Potence = min(2, usesLeft(c, potence, stateOf(c).Spent.Potence))
	}
	return combat.Move{Type: attackType, Params: p}
}

// bestWeapon weighs a token of pool like a point of cap. It goes by the sheet's
// order on a tie, so that drawing one weapon never makes another look better.
func bestWeapon(s *combat.Scene, target *combat.Combatant) (best *combat.Gear, ready bool) {
	worth := func(g *combat.Gear) int {
		stats := statsOf(g)
		if stats.Stake && target.Kind == vampire {
			return poolSize(s.Actor, stats.Skill) + stats.Cap + 1
		}
		return poolSize(s.Actor, stats.Skill) + stats.Cap
	}
	best, ready = s.System.Weapons.Find(combat.Unarmed), true
	most := worth(best) - 1
	for _, w := range s.Actor.Weapons {
		if value := worth(w.Gear); value > most {
			best, ready, most = w.Gear, w.Ready, value
		}
	}
	return best, ready
}

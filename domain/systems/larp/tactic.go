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
	w := common.BestWeapon(c, func(w *combat.Weapon) int { return worth(c, w, target) })
	if !w.Ready {
		return combat.Move{Type: common.DrawType, Params: &common.DrawParams{Weapon: w.ID}}
	}
	p := &attackParams{Weapon: w.ID}
	p.Target = target.ID
	if takesPotence(statsOf(w.Gear).Skill) {
		p.Potence = min(2, potenceUses(c))
	}
	return combat.Move{Type: attackType, Params: p}
}

// worth scores 2 for each token of pool, each point of cap, and the chance to stake. Any weapon scores 1 more, to win a tie with bare hands.
func worth(c *combat.Combatant, w *combat.Weapon, target *combat.Combatant) int {
	stats := statsOf(w.Gear)
	score := 2 * (poolSize(c, stats.Skill) + stats.Cap)
	if stats.Stake && natureOf(target).undead {
		score += 2
	}
	if w.ID != combat.Unarmed {
		score++
	}
	return score
}

package larp

import (
	"affray/domain/combat"
	"affray/domain/power"
	"affray/domain/systems/common"
)

// tactic uses the powers that help in a fight, and then attacks with the best weapon, spending Potence as early as it can.
func tactic(s *combat.Scene, plan combat.Plan) bool {
	c := s.Actor
	if plan.Flee && !thisRound(c).Aggressive {
		return getAway(c, plan)
	}
	if c.ActionsLeft == 0 {
		return false
	}
	target := plan.Pick(c)
	if target == nil {
		return false
	}
	if power.TryWanted(s, plan, power.Reflexive) || power.TryWanted(s, plan, power.Action) {
		return true
	}
	w := common.BestWeapon(c, func(w *combat.Weapon) int { return worth(c, w, target) })
	p := &attackParams{Weapon: w.ID}
	if p.Target = target.ID; takesPotence(statsOf(w.Gear).Skill) && !c.Cannot(potence) && c.Tactics.Allows(potence) {
		p.Potence = min(2, potenceUses(c))
	}
	best := combat.Move{Type: attackType, Params: p}
	if !w.Ready {
		best = combat.Move{Type: common.DrawType, Params: &common.DrawParams{Weapon: w.ID}}
	}
	if power.TryWithRiders(s, plan, best) {
		return true
	}
	// A ban on weapons or on Potence still leaves bare hands.
	p.Weapon, p.Potence = combat.Unarmed, 0
	return power.TryWithRiders(s, plan, combat.Move{Type: attackType, Params: p})
}

// getAway moves, and then says that it leaves (LARP-16).
func getAway(c *combat.Combatant, plan combat.Plan) bool {
	next := combat.Move{Type: leave.Name}
	if !thisRound(c).Moved {
		next = combat.Move{Type: move.Name, Params: &moveParams{Distance: 1}}
	}
	return !c.Has(leaving) && plan.Try(next)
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

package larp

import (
	"affray/domain/combat"
	"affray/domain/power"
	"affray/domain/systems/common"
)

// tactic uses the powers that help in a fight, and then attacks with the best weapon, spending Potence as early as it can.
func tactic(s *combat.Scene, plan combat.Plan) combat.Move {
	c := s.Actor
	if plan.Flee && !thisRound(c).Aggressive {
		return getAway(s)
	}
	if c.ActionsLeft == 0 {
		return combat.Move{}
	}
	target := plan.Pick(c)
	if target == nil {
		return combat.Move{}
	}
	for _, use := range [...]string{power.Reflexive, power.Action} {
		if params := power.Wanted(s, plan, use); params != nil {
			return combat.Move{Type: power.ActivateType, Params: params}
		}
	}
	w := common.BestWeapon(c, func(w *combat.Weapon) int { return worth(c, w, target) })
	p := &attackParams{Weapon: w.ID}
	if p.Target = target.ID; takesPotence(statsOf(w.Gear).Skill) && !c.Cannot(potence) && c.Tactics.Allows(potence) {
		p.Potence = min(2, potenceUses(c))
	}
	next := combat.Move{Type: attackType, Params: p}
	if !w.Ready {
		next = combat.Move{Type: common.DrawType, Params: &common.DrawParams{Weapon: w.ID}}
	}
	// Only a power or a condition can ban the move, or ride on it.
	if len(c.Conditions)+len(c.Passives())+len(target.Conditions)+len(target.Passives()) == 0 {
		return next
	}
	if !s.Legal(next) {
		p.Weapon, p.Potence = combat.Unarmed, 0
		if next = (combat.Move{Type: attackType, Params: p}); !s.Legal(next) {
			return combat.Move{}
		}
	}
	power.AddRiders(s, plan, next)
	return next
}

// getAway moves, and then says that it leaves (LARP-16).
func getAway(s *combat.Scene) combat.Move {
	next := combat.Move{Type: leave.Name}
	if !thisRound(s.Actor).Moved {
		next = combat.Move{Type: move.Name, Params: &moveParams{Distance: 1}}
	}
	if s.Actor.Has(leaving) || !s.Legal(next) {
		return combat.Move{}
	}
	return next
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

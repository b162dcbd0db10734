package v5

import (
	"affray/domain/combat"
	"affray/domain/power"
	"affray/domain/systems/common"
)

// cautiousHunger is where a simulated vampire stops rousing the Blood, so as never to be caught at 5.
const cautiousHunger = 4

// tactic powers up and mends while Hunger allows, then attacks with the best weapon to hand.
func tactic(s *combat.Scene, plan combat.Plan) combat.Move {
	c := s.Actor
	if move := useBlood(s, plan); move.Type != "" {
		return move
	}
	if c.ActionsLeft == 0 {
		return combat.Move{}
	}
	// The last box is kept back, since a full track is impaired.
	wantsReroll := plan.Willpower && unmarkedWillpower(c) > 1
	if wantsReroll && healthPenalty(s.Fight, c) < 0 {
		return combat.Move{Type: ignoreWounds.Name}
	}
	target := holderOf(s.Fight, c)
	if target == nil {
		target = plan.Pick(c)
	}
	if target == nil || !mayAttack(c, target) {
		return combat.Move{}
	}
	if victimOf(s.Fight, c) == target && !c.Has(grappled) && !stateOf(target).Round.Wrestled {
		move := &moveParams{Move: "damage", wantsReroll: wantsReroll}
		if isVampire(c) {
			move.Move = "bite"
		}
		return combat.Move{Type: grappleMove.Name, Params: move}
	}

	w := common.BestWeapon(c, func(w *combat.Weapon) int { return weaponWorth(c, w) })
	switch {
	case !w.Ready:
		return combat.Move{Type: common.DrawType, Params: &common.DrawParams{Weapon: w.ID}}
	case !loaded(s.Fight, w):
		return combat.Move{Type: minor.Name, Params: &minorParams{What: "reload", Weapon: w.ID}}
	}
	p := &attackParams{Target: target.ID, Weapon: w.ID, wantsReroll: wantsReroll}
	p.Surge = isVampire(c) && c.Resource(hunger) < cautiousHunger-1 && c.Derived(surgeStat, baseSurgeDice(s.Fight, c)) > 0
	if c.Has(grappled) {
		p.Range = "close"
	}
	return combat.Move{Type: attack.Name, Params: p}
}

func useBlood(s *combat.Scene, plan combat.Plan) combat.Move {
	c := s.Actor
	round := stateOf(c).Round
	if c.Resource(hunger) >= cautiousHunger {
		return combat.Move{}
	}
	if !round.Activated {
		if wanted := power.Wanted(s, plan, power.Reflexive); wanted != nil {
			return combat.Move{Type: activate.Name, Params: wanted}
		}
	}
	if isVampire(c) && !round.Mended && mendable(c) > 0 && 2*c.Health.Filled() >= c.Health.Max {
		return combat.Move{Type: mend.Name}
	}
	return combat.Move{}
}

// weaponWorth weighs a point of damage as two dice, which is what it takes on average to roll one. What is in hand wins a tie.
func weaponWorth(c *combat.Combatant, w *combat.Weapon) int {
	stats := statsOf(w)
	worth := skillRating(c, stats.attribute(), stats.Skill) + 2*stats.Rating
	switch {
	case w.Innate && c.Has("feral_weapons"):
		worth += 6
	case w.Ready && !w.Innate:
		worth++
	}
	return worth
}

package v5

import (
	"affray/domain/combat"
	"affray/domain/systems/common"
)

// cautiousHunger is where a simulated vampire stops rousing the Blood, so as never to be caught at 5.
const cautiousHunger = 4

// tactic powers up and mends while Hunger allows, then attacks with the best weapon to hand.
func tactic(s *combat.Scene, plan combat.Plan) combat.Move {
	c := s.Actor
	if move := useBlood(c); move.Type != "" {
		return move
	}
	if c.ActionsLeft == 0 {
		return combat.Move{}
	}
	// The last box is kept back, since a full track is impaired.
	eager := plan.Willpower && unmarkedWillpower(c) > 1
	if eager && healthPenalty(s.Fight, c) < 0 {
		return combat.Move{Type: ignoreWounds.Name}
	}
	target := holderOf(s.Fight, c)
	if target == nil {
		target = plan.Pick(c)
	}
	if target == nil {
		return combat.Move{}
	}
	if victimOf(s.Fight, c) == target && !c.Has(grappled) && !stateOf(target).Round.Wrestled {
		move := &moveParams{Move: "damage", eager: eager}
		if isVampire(c) {
			move.Move = "bite"
		}
		return combat.Move{Type: grappleMove.Name, Params: move}
	}

	w := bestWeapon(c)
	switch {
	case !w.Ready:
		return combat.Move{Type: draw.Name, Params: &common.DrawParams{Weapon: w.ID}}
	case !loaded(s.Fight, w):
		return combat.Move{Type: minor.Name, Params: &minorParams{What: "reload", Weapon: w.ID}}
	}
	p := &attackParams{Target: target.ID, Weapon: w.ID, eager: eager}
	p.Surge = isVampire(c) && c.Resource(hunger) < cautiousHunger-1 && surgeDice(s.Fight, c) > 0
	if c.Has(grappled) {
		p.Range = "close"
	}
	return combat.Move{Type: attack.Name, Params: p}
}

func useBlood(c *combat.Combatant) combat.Move {
	round := stateOf(c).Round
	if c.Resource(hunger) >= cautiousHunger {
		return combat.Move{}
	}
	if !round.Activated && len(c.Extra.(*extra).Powers) > 0 {
		for _, p := range powers {
			if p.rouse > 0 && !p.on(c) && p.known(c) {
				return combat.Move{Type: activate.Name, Params: &activateParams{Power: p.id}}
			}
		}
	}
	if isVampire(c) && !round.Mended && mendable(c) > 0 && 2*c.Health.Filled() >= c.Health.Max {
		return combat.Move{Type: mend.Name}
	}
	return combat.Move{}
}

// bestWeapon weighs a point of damage as two dice, which is what it takes on average to roll one. What is in hand wins a tie.
func bestWeapon(c *combat.Combatant) *combat.Weapon {
	worth := func(w *combat.Weapon) int {
		var pool combat.Pool
		stats := statsOf(w)
		pool.AddSkill(c, stats.attribute(), stats.Skill)
		pool.AddIf(w.Ready && !w.Innate, "in hand", 1)
		pool.AddIf(w.Innate && feralWeapons.on(c), "claws", 6)
		return pool.Total() + 2*stats.Rating
	}
	best := c.Weapon(combat.Unarmed)
	if len(c.Weapons) == 0 {
		return best
	}
	most := worth(best)
	for i := range c.Weapons {
		w := &c.Weapons[i]
		if value := worth(w); value > most {
			best, most = w, value
		}
	}
	return best
}

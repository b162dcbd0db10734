package v5

import (
	"affray/domain/combat"
	"affray/domain/power"
	"affray/domain/systems/common"
)

// cautiousHunger is where a simulated vampire stops rousing the Blood, so as never to be caught at 5.
const cautiousHunger = 4

// tactic powers up and mends while Hunger allows, then attacks with the best weapon to hand.
// What a ban forbids it leaves undone.
func tactic(s *combat.Scene, plan combat.Plan) combat.Move {
	move := bestMove(s, plan)
	if move.Type == "" || len(s.Actor.Conditions)+len(s.Actor.Powers) == 0 || s.Legal(move) {
		return move
	}
	return combat.Move{}
}

func bestMove(s *combat.Scene, plan combat.Plan) combat.Move {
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
	if move := prepareToFight(s, plan); move.Type != "" {
		return move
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
		if isVampire(c) && mayUse(c, c.Weapon(combat.Unarmed), target) {
			move.Move = "bite"
		}
		return combat.Move{Type: grappleMove.Name, Params: move}
	}

	w := bestWeapon(c, target)
	switch {
	case w == nil:
		return combat.Move{}
	case !w.Ready:
		return combat.Move{Type: common.DrawType, Params: &common.DrawParams{Weapon: w.ID}}
	case !loaded(s.Fight, w):
		return combat.Move{Type: minor.Name, Params: &minorParams{What: "reload", Weapon: w.ID}}
	}
	p := &attackParams{Target: target.ID, Weapon: w.ID, wantsReroll: wantsReroll}
	p.Surge = isVampire(c) && !c.Cannot(surging) && c.Resource(hunger) < cautiousHunger-1 && c.Derived(surgeStat, baseSurgeDice(s.Fight, c)) > 0
	if c.Has(grappled) {
		p.Range = "close"
	}
	move := combat.Move{Type: attack.Name, Params: p}
	if c.Resource(hunger) < cautiousHunger {
		power.AddRiders(s, plan, move)
	}
	return move
}

// prepareToFight is a use of the action that comes before a plain attack: putting out a fire, a war form, or a power.
func prepareToFight(s *combat.Scene, plan combat.Plan) combat.Move {
	switch c := s.Actor; {
	case c.Has(power.Burning):
		return combat.Move{Type: extinguish.Name}
	case c.Has(terrorFrenzy) && !c.Has(holdingTheBeast) && plan.Willpower && unmarkedWillpower(c) > 1:
		return combat.Move{Type: holdTheBeast.Name}
	case natureOf(c).shapeshifter && !c.Has(warForm):
		return combat.Move{Type: shapeshift.Name, Params: &shapeshiftParams{Form: warForm}}
	case c.Resource(hunger) < cautiousHunger && !stateOf(c).Round.Activated:
		if wanted := power.Wanted(s, plan, power.Action); wanted != nil {
			return combat.Move{Type: activate.Name, Params: wanted}
		}
	}
	return combat.Move{}
}

// bestWeapon is nil if a ban leaves none that can be turned on the target.
func bestWeapon(c, target *combat.Combatant) *combat.Weapon {
	w := common.BestWeapon(c, func(w *combat.Weapon) int {
		if !mayUse(c, w, target) {
			return -1
		}
		return weaponWorth(c, w, target)
	})
	if !mayUse(c, w, target) {
		return nil
	}
	return w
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
func weaponWorth(c *combat.Combatant, w *combat.Weapon, target *combat.Combatant) int {
	stats := statsOf(w)
	worth := skillRating(c, stats.attribute(), stats.skill()) + 2*stats.Rating
	switch {
	case stats.Harmless && (target.Has(power.Burning) || w.Ammo < w.Capacity()):
		return 0
	case stats.Unhalved, stats.cause() == fire, stats.Silver && natureOf(target).shapeshifter,
		w.Innate && len(c.Conditions) > 0 && c.In(combat.Situation{Other: target, Attack: newAttack(c, w, false, "")}).Granted(dealsUnhalved):
		// Damage that is not halved counts for twice as much.
		worth += 6
	case w.Ready && !w.Innate:
		worth++
	}
	return worth
}

var rerollAnswers = map[string]string{"reroll": rerollFailures.Value}

// tacticWithAnswers says with an answer what a simulation says with wantsReroll, which no command can.
func tacticWithAnswers(s *combat.Scene, plan combat.Plan) combat.Move {
	move := tactic(s, plan)
	if p, ok := move.Params.(*attackParams); ok && p.wantsReroll {
		move.Answers = rerollAnswers
	}
	return move
}

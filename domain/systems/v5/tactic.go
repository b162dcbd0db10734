package v5

import (
	"affray/domain/combat"
	"affray/domain/power"
	"affray/domain/systems/common"
)

// cautiousHunger is where a simulated vampire stops rousing the Blood, so as never to be caught at 5.
const cautiousHunger = 4

// tactic powers up and mends while Hunger allows, then attacks with the best weapon to hand.
func tactic(s *combat.Scene, plan combat.Plan) bool {
	c := s.Actor
	if useBlood(s, plan) {
		return true
	}
	if c.ActionsLeft == 0 {
		return false
	}
	// The last box is kept back, since a full track is impaired.
	wantsReroll := plan.Willpower && unmarkedWillpower(c) > 1
	if wantsReroll && healthPenalty(s.Fight, c) < 0 && plan.Try(combat.Move{Type: ignoreWounds.Name}) || prepareToFight(s, plan) {
		return true
	}
	target := holderOf(s.Fight, c)
	if target == nil {
		target = plan.Pick(c)
	}
	if target == nil || !mayAttack(c, target) {
		return false
	}
	if victimOf(s.Fight, c) == target && !c.Has(grappled) && !stateOf(target).Round.Wrestled {
		move := &moveParams{Move: "damage", wantsReroll: wantsReroll}
		if isVampire(c) && mayUse(c, c.Weapon(combat.Unarmed), target) {
			move.Move = "bite"
		}
		return plan.Try(combat.Move{Type: grappleMove.Name, Params: move})
	}

	w := bestWeapon(c, target)
	switch {
	case w == nil:
		return false
	case !w.Ready:
		return plan.Try(combat.Move{Type: common.DrawType, Params: &common.DrawParams{Weapon: w.ID}})
	case !loaded(s.Fight, w):
		return plan.Try(combat.Move{Type: minor.Name, Params: &minorParams{What: "reload", Weapon: w.ID}})
	}
	p := &attackParams{Target: target.ID, Weapon: w.ID, wantsReroll: wantsReroll}
	p.Surge = isVampire(c) && !c.Cannot(surging) && c.Resource(hunger) < cautiousHunger-1 && c.Derived(surgeStat, baseSurgeDice(s.Fight, c)) > 0
	if c.Has(grappled) {
		p.Range = "close"
	}
	move := combat.Move{Type: attack.Name, Params: p}
	if wantsReroll {
		move.Answers = rerollAnswers
	}
	if c.Resource(hunger) < cautiousHunger {
		return power.TryWithRiders(s, plan, move)
	}
	return plan.Try(move)
}

// rerollAnswers say for a command what wantsReroll says in a simulation.
var rerollAnswers = map[string]string{"reroll": rerollFailures.Value}

// prepareToFight tries the uses of the action that come before a plain attack: putting out a fire, a war form, or a power.
func prepareToFight(s *combat.Scene, plan combat.Plan) bool {
	switch c := s.Actor; {
	case c.Has(power.Burning):
		return plan.Try(combat.Move{Type: extinguish.Name})
	case c.Has(terrorFrenzy) && !c.Has(holdingTheBeast) && plan.Willpower && unmarkedWillpower(c) > 1:
		return plan.Try(combat.Move{Type: holdTheBeast.Name})
	case natureOf(c).shapeshifter && !c.Has(warForm):
		return plan.Try(combat.Move{Type: shapeshift.Name, Params: &shapeshiftParams{Form: warForm}})
	default:
		return c.Resource(hunger) < cautiousHunger && !stateOf(c).Round.Activated && power.TryWanted(s, plan, power.Action)
	}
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

func useBlood(s *combat.Scene, plan combat.Plan) bool {
	c := s.Actor
	round := &stateOf(c).Round
	if c.Resource(hunger) >= cautiousHunger {
		return false
	}
	if !round.Activated && power.TryWanted(s, plan, power.Reflexive) {
		return true
	}
	return isVampire(c) && !round.Mended && 2*c.Health.Filled() >= c.Health.Max && mendable(c) > 0 && plan.Try(combat.Move{Type: mend.Name})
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

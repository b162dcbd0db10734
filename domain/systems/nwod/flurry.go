package nwod

import (
	"affray/domain/combat"
	"affray/domain/power"
	"affray/domain/systems/storytelling"
)

// mostExtraAttacks bounds what a table's own power can make of one command.
const mostExtraAttacks = 10

// spread is how many targets an attack's riders let it have, or 0.
func spread(s *combat.Scene, p *storytelling.Attack) int {
	for _, id := range p.With {
		if rider := power.Of(s.System).Find(id); rider != nil && (rider.HasRule(twoTargets) || rider.HasRule(twoGuns)) && p.Burst == "" {
			return 2
		}
	}
	return 0
}

// otherHand is another ready weapon of the same type, or nil.
func otherHand(c *combat.Combatant, first *combat.Weapon) *combat.Weapon {
	for i := range c.Weapons {
		if w := &c.Weapons[i]; w.Ready && !w.Innate && w.ID != first.ID && storytelling.Stats(w).Type == storytelling.Stats(first).Type {
			return w
		}
	}
	return nil
}

// extraAttacks is how many attacks follow the first, and the power that gives them. A burst and a throw have none.
func extraAttacks(k *storytelling.Strike, target *combat.Combatant) (count int, label string) {
	if k.Burst == "" && k.Stats.Type != storytelling.Thrown {
		for _, term := range k.By.In(k.Against(target)).DerivedTerms(extraAttacksStat, 0) {
			count, label = count+term.Dice, term.Label
		}
	}
	return min(count, mostExtraAttacks), label
}

// flurry makes the attacks of a maneuver that has several, at its targets in turn. Each has 1 die
// less than the last, and only the first has the command's Willpower and aim.
func flurry(t *combat.Table, first *storytelling.Strike, targets []*combat.Combatant, extra int, label string) {
	c := first.By
	for n := 0; n <= extra && t.CanAct(c); n++ {
		target := targets[n%len(targets)]
		one := *first.Attack
		one.Targeting, one.Weapon, one.Willpower = storytelling.Targeting{Target: target.ID}, first.With.ID, one.Willpower && n == 0
		if other := otherHand(c, first.With); n%2 == 1 && other != nil && c.Granted(alternatesHands) {
			one.Weapon, one.Offhand = other.ID, true
		}
		k := storytelling.NewStrike(&t.Scene, &one)
		if n > 0 {
			if target.Status == combat.Dead || !storytelling.Usable(c, k.With) {
				continue
			}
			c.Lose(storytelling.Aiming)
			k.With.Fire(1)
		}
		k.AtEach(t, t.Alone(target), func(target *combat.Combatant) { strike(t, &k, target, combat.Term{Label: label, Dice: -n}) })
	}
}

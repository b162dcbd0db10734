package storytelling

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/power"
)

// rules is the Go code that a power may name in both games.
func rules() map[string]*power.Rule {
	return map[string]*power.Rule{"shapeshift": shiftRule}
}

// Dots is the user's rating in the Discipline or Merit of the power whose effect is being asked, or 1 if there is none.
func Dots(x combat.Context) int {
	s := power.ScopeOf(x)
	if p := power.Of(x.Bearer.Fight().System).Find(s.From.Power); p != nil && p.Discipline != "" {
		return s.User.Trait(p.Discipline)
	}
	return 1
}

// Soften is the effect of Resilience: so many points of a hit's aggravated damage become lethal.
// It comes last, after all that lessens the hit. Took, which may be nil, is told how many did.
func Soften(points combat.Amount, took func(x combat.Context, points int)) combat.Effect {
	return combat.Effect{Stage: combat.Reduced, Order: 1, Hit: func(_ *combat.Table, x combat.Context, h *combat.Hit) {
		lethal := slices.IndexFunc(x.Parts, func(part *combat.Hit) bool { return part.Harm == Lethal })
		if h.Harm != Aggravated || lethal < 0 {
			return
		}
		moved := max(0, min(h.Amount(), points(x)))
		h.Add(x.Source(), -moved)
		x.Parts[lethal].Add(x.Source(), moved)
		if took != nil {
			took(x, moved)
		}
	}}
}

// Falters tells that an attack which a power has stopped comes to nothing. It returns true, for the trigger that stopped it.
func Falters(t *combat.Table, attacker *combat.Combatant) (stop bool) {
	t.Say("%s falters, and the action is lost", attacker)
	return true
}

// facts are what an expression may ask of someone, as in target.is.living.
func facts() map[string]func(*combat.Combatant) bool {
	return map[string]func(*combat.Combatant) bool{
		"mortal":         func(c *combat.Combatant) bool { return NatureOf(c).Human },
		"living":         func(c *combat.Combatant) bool { return NatureOf(c).Living() },
		"solid":          func(c *combat.Combatant) bool { return !c.Has(Twilight) && !c.Has(power.Intangible) },
		"defense_stated": func(c *combat.Combatant) bool { return c.Overridden(DefenseStat) },
		"size_stated":    func(c *combat.Combatant) bool { return c.Overridden(sizeStat) },
		"hampered":       func(c *combat.Combatant) bool { return WoundPenalty(c) < 0 },
		"yet_to_act":     func(c *combat.Combatant) bool { return c.Fight().Stage != combat.Fighting || c.ActionsLeft > 0 },
		"armed":          func(c *combat.Combatant) bool { return InHand(c) != nil },
		"holding_melee":  func(c *combat.Combatant) bool { return Holding(c, IsMelee) > 0 },
		"holding_gun": func(c *combat.Combatant) bool {
			return Holding(c, func(w *combat.Weapon) bool { return Stats(w).Type == Firearm }) > 0
		},
	}
}

// Holding counts the weapons of some sort that a combatant has ready, other than natural ones.
func Holding(c *combat.Combatant, sort func(*combat.Weapon) bool) (count int) {
	for i := range c.Weapons {
		if w := &c.Weapons[i]; w.Ready && !w.Innate && sort(w) {
			count++
		}
	}
	return count
}

// IsMelee is true of a weapon for close combat.
func IsMelee(w *combat.Weapon) bool { return Stats(w).Type == Melee }

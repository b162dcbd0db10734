package v5

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/power"
)

var toughnessRule = power.Rule{
	Doc: "Takes Fortitude off the Superficial part of each hit before halving, down to 1.",
	Effects: []combat.Effect{{Stage: combat.Reduced, Hit: func(_ *combat.Table, x combat.Context, h *combat.Hit) {
		if h.Harm == superficial {
			h.Add(x.Source(), -toughened(x, h))
		}
	}}},
}

var defyBaneRule = power.Rule{
	Doc: "Turns Aggravated damage into Superficial that cannot be mended this scene, and ends when it has turned Fortitude points.",
	Effects: []combat.Effect{{Stage: combat.Armored, Hit: func(t *combat.Table, x combat.Context, h *combat.Hit) {
		if h == x.Parts[0] && h.Harm == aggravated {
			turn(h, x.Parts[1], x.Source(), drawOn(t, x, x.Trait("fortitude"), h.Amount()))
		}
	}}},
}

var marbleRule = power.Rule{
	Doc: "Ignores the first hit of each round.",
	// Outside a fight there are no rounds, so every hit is the first.
	Effects: []combat.Effect{{Stage: combat.Ignored, Hit: func(t *combat.Table, x combat.Context, h *combat.Hit) {
		if round := &stateOf(x.Bearer).Round; !round.Marble {
			round.Marble = t.Stage == combat.Fighting
			h.Set(x.Source(), 0)
		}
	}}},
}

var shatterRule = power.Rule{
	Doc: "The next close hit ends it. What Toughness took off hits an unarmed attacker as Superficial, or destroys a weapon of no higher rating.",
	Effects: []combat.Effect{
		// It goes just before Toughness, and keeps what that is about to take as its condition's value.
		{Stage: combat.Reduced, Order: -1, When: inCloseAttack, Hit: func(_ *combat.Table, x combat.Context, h *combat.Hit) {
			if h.Harm == superficial && x.Condition != nil && x.Bearer.Has("toughness") {
				x.Condition.Value += toughened(x, h)
			}
		}},
		trigger(combat.IsHit, inCloseAttack, shatter),
	},
}

func inCloseAttack(x combat.Context) bool { return x.Attack.Close }

// toughened is what Toughness takes off a Superficial hit.
func toughened(x combat.Context, h *combat.Hit) int {
	return min(x.Trait("fortitude"), max(h.Amount()-1, 0))
}

func shatter(t *combat.Table, x combat.Context) {
	if x.Condition == nil {
		return
	}
	points, attacker, weapon := x.Condition.Value, x.Other, x.Attack.Weapon
	switch power.End(t, x); {
	case points == 0:
	case x.Attack.Unarmed:
		h := t.Hit(x.Bearer, attacker, superficial)
		power.Hurt(t, &h, x.Source(), points, true)
	case !weapon.Innate && weapon.Stats.(*Weapon).Rating <= points:
		t.SayEffect(attacker, "weapon_destroyed", "The blow shatters %s of %s", attacker.The(&combat.Weapon{Gear: weapon}), attacker)
		// The list is made anew, since the attack still points into the old one.
		attacker.Weapons = slices.DeleteFunc(slices.Clone(attacker.Weapons), func(w combat.Weapon) bool { return w.Gear == weapon })
	}
}

var mendsRule = power.Rule{
	Doc: "Its subject mends the margin in Superficial damage, but for what cannot be mended this scene.",
	Do: func(t *combat.Table, s *power.Scope, subject *combat.Combatant) {
		heal(t, subject, combat.Healing{Label: s.From.Power, Amount: max(0, min(s.From.Margin, mendable(subject))), Harm: superficial})
	},
}

var wardRule = power.Rule{
	Doc: "Stops 5 damage for each of `points` before armor, and ends when they are used up.",
	Effects: []combat.Effect{{Stage: combat.Taken, Hit: func(t *combat.Table, x combat.Context, h *combat.Hit) {
		h.Add(x.Source(), -drawOn(t, x, 5*max(1, power.ScopeOf(x).From.Points), h.Amount()))
	}}},
}

var endsOnHit = power.Rule{
	Doc: "It ends once a hit has come as far as `reduce`. Damage that skips that step leaves it.",
	Effects: []combat.Effect{{Stage: combat.Reduced, Order: 1, Hit: func(t *combat.Table, x combat.Context, h *combat.Hit) {
		if h == x.Parts[0] {
			power.End(t, x)
		}
	}}},
}

package v20

import (
	"slices"

	"affray/domain/combat"
)

// follow takes an exchange on through damage and soak, if it is a hit that wounds.
func (b *assault) follow(t *combat.Table, target *combat.Combatant, contest func() exchange) exchange {
	var soak combat.Memo[int]
	return combat.Fold(t, func() exchange {
		met := combat.Fold(t, func() exchange {
			met := combat.Fold(t, contest)
			if met.net > 0 && met.tried {
				t.Say("%s gets through", b.by)
			}
			if met.net > 0 && b.maneuver != hold && b.maneuver != disarm && !b.Feed {
				// The successes have become damage dice, so how many there were no longer matters.
				met.net, met.dealt.rolled = 1, b.rollDamage(t, "extra successes", met.net-1)
			}
			return met
		})
		met.dealt = b.soak(t, target, met.dealt.rolled, &soak)
		return met
	})
}

// land applies what came of the attack and defence rolls against one target.
func (b *assault) land(t *combat.Table, target *combat.Combatant, met exchange) {
	if !b.ranged() {
		noteAttacker(target, b.by)
	}
	met.pay(t, target)
	switch {
	case met.botched:
		b.fumble(t)
	case met.net > 0:
		b.hit(t, target, met)
	case met.net < 0:
		b.riposte(t, target, -met.net)
	case met.defense != "":
		t.Say("%s is not hit", target)
	default:
		t.Add("a miss")
	}
}

// hit is each maneuver's effect (V20-16).
func (b *assault) hit(t *combat.Table, target *combat.Combatant, met exchange) {
	switch {
	case b.maneuver == hold:
		seize(target, b.by, held)
		settle(t, target, "")
		return
	case b.maneuver == disarm:
		b.knockAway(t, target, met.net)
		return
	case b.Feed:
		feed(t, b.by, target)
		return
	}
	b.wound(t, target, met.dealt)
	switch b.maneuver {
	case clinch:
		lockClinch(t, b.by, target)
	case tackle:
		tumble(t, b.by, target)
	case sweep:
		keepBalance(t, target, 8)
	}
}

// fumble is a botched attack (V20-10).
func (b *assault) fumble(t *combat.Table) {
	switch c, w := b.by, b.weapon; {
	case b.with == firearm:
		w.Jammed = true
		t.SayEffect(c, "weapon_jammed", "%s fumbles, and %s jams", c, c.The(w))
	case w.Drop():
		t.SayEffect(c, "weapon_dropped", "%s fumbles and drops %s", c, c.The(w))
	default:
		t.SayEffect(c, "fumble", "%s fumbles", c)
	}
}

func (b *assault) knockAway(t *combat.Table, target *combat.Combatant, net int) {
	if target.Weapon("").Innate {
		t.Say("%s has no weapon in hand to lose", target)
		return
	}
	r := b.damageRoll(&t.Scene, "extra successes", net-1)
	if !combat.Fold(t, func() bool { return r.throw(t, "damage").Successes > rating(target, strength) }) {
		t.Say("%s holds on", target)
		return
	}
	w := target.Weapon("")
	w.Drop()
	t.SayEffect(target, "disarmed", "%s loses hold of %s", target, target.The(w))
}

// spray shares a strafe's successes out (V20-17).
func (b *assault) spray(t *combat.Table, r roll) {
	tally := r.throw(t, "")
	if tally.Successes == 0 {
		b.land(t, b.targets[0], exchange{botched: tally.Outcome == botch})
		return
	}
	hitOne := func(i int, target *combat.Combatant) {
		n := len(b.targets)
		share := tally.Successes/n + one(i < tally.Successes%n)
		if n == 1 {
			share = (tally.Successes + 1) / 2
		}
		if share > 0 {
			t.Say("%s is in the line of fire", target)
			b.land(t, target, b.follow(t, target, func() exchange { return b.meet(b.defend(t, target), share) }))
		}
	}
	// One who falls lets go of another, so those in a grapple cannot be worked out apart.
	t.Each(b.targets, slices.ContainsFunc(t.Combatants, gripped), hitOne)
}

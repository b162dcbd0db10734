package v20

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/power"
)

// follow takes an exchange on through the damage roll, if it is a hit that wounds.
func (a *attack) follow(t *combat.Table, target *combat.Combatant, contest func() exchange) exchange {
	return combat.Fold(t, func() exchange {
		met := combat.Fold(t, contest)
		if met.net > 0 && met.tried {
			t.Say("%s gets through", a.by)
		}
		if met.net > 0 && a.wounds() {
			// The successes have become damage dice, so how many there were no longer matters.
			met.net, met.levels = 1, a.rollDamage(t, target, "extra successes", met.net-1)
		}
		return met
	})
}

// wounds is true of an attack whose hit goes on to a damage roll and soak.
func (a *attack) wounds() bool {
	return a.maneuver != hold && a.maneuver != disarm && !a.Feed && statsOf(a.weapon).Ignites == 0
}

// land applies what came of the attack and defence rolls against one target.
func (a *attack) land(t *combat.Table, target *combat.Combatant, met exchange) {
	if !a.ranged() {
		noteAttacker(target, a.by)
	}
	met.pay(t, target)
	switch {
	case met.botched:
		a.fumble(t)
	case met.net > 0:
		a.hit(t, target, met)
	case met.net < 0:
		a.riposte(t, target, -met.net)
	case met.defense != "":
		t.Say("%s is not hit", target)
	default:
		t.Add("a miss")
	}
}

// hit is each maneuver's effect (V20-16).
func (a *attack) hit(t *combat.Table, target *combat.Combatant, met exchange) {
	solid := !target.Has(power.Intangible)
	if !a.ranged() && solid {
		noteTouch(a.by, target)
	}
	if !a.wounds() {
		a.hitWithNoWound(t, target, met.net, solid)
		return
	}
	if a.wound(t, target, met.levels); !solid {
		return
	}
	switch a.maneuver {
	case clinch:
		lockClinch(t, a.by, target)
	case tackle:
		tumble(t, a.by, target)
	case sweep:
		keepBalance(t, target, 8)
	}
}

func (a *attack) hitWithNoWound(t *combat.Table, target *combat.Combatant, net int, solid bool) {
	h := a.newHit(t, target)
	switch {
	case a.maneuver != disarm && statsOf(a.weapon).Ignites > 0:
		a.ignite(t, target)
	case !solid:
		t.Add("no harm done")
	case a.maneuver == hold:
		seize(target, a.by, held)
		settle(t, target, "")
	case a.maneuver == disarm:
		a.knockAway(t, target, net)
	default:
		feed(t, a.by, target)
	}
	t.AfterHit(&h, 0)
}

// fumble is a botched attack (V20-10).
func (a *attack) fumble(t *combat.Table) {
	switch c, w := a.by, a.weapon; {
	case a.with == firearm:
		w.Jammed = true
		t.SayEffect(c, "weapon_jammed", "%s fumbles, and %s jams", c, c.The(w))
	case w.Drop():
		t.SayEffect(c, "weapon_dropped", "%s fumbles and drops %s", c, c.The(w))
	default:
		t.SayEffect(c, "fumble", "%s fumbles", c)
	}
}

func (a *attack) knockAway(t *combat.Table, target *combat.Combatant, net int) {
	if target.Weapon("").Innate {
		t.Say("%s has no weapon in hand to lose", target)
		return
	}
	r := a.damageRoll(&t.Scene, target, "extra successes", net-1)
	if !combat.Fold(t, func() bool { return r.throw(t, "damage").Successes > target.Trait(strength) }) {
		t.Say("%s holds on", target)
		return
	}
	w := target.Weapon("")
	w.Drop()
	t.SayEffect(target, "disarmed", "%s loses hold of %s", target, target.The(w))
}

// spray shares a strafe's successes out (V20-17).
func (a *attack) spray(t *combat.Table, r roll) {
	tally := r.throw(t, "")
	if tally.Successes == 0 {
		a.land(t, a.targets[0], exchange{botched: tally.Outcome == botch})
		return
	}
	hitOne := func(i int, target *combat.Combatant) {
		n := len(a.targets)
		share := tally.Successes/n + one(i < tally.Successes%n)
		if n == 1 {
			share = (tally.Successes + 1) / 2
		}
		if share > 0 {
			t.Say("%s is in the line of fire", target)
			a.land(t, target, a.follow(t, target, func() exchange { return a.meet(a.defend(t, target), share) }))
		}
	}
	// One who falls lets go of another, so those in a grapple cannot be worked out apart.
	t.Each(a.targets, slices.ContainsFunc(t.Combatants, gripped), hitOne)
}

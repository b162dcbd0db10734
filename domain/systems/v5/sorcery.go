package v5

import (
	"affray/domain/combat"
	"affray/domain/power"
)

var occultOrFortitude = power.Rule{
	Doc: "A target resists with Fortitude in place of Occult, if that is the better.",
	Roll: func(_ *combat.Scene, r *power.Roll) {
		if r.Name == combat.ResistRoll.Name {
			r.Traits = withFortitude(r.By, r.Traits)
		}
	},
}

var stealsBlood = power.Rule{
	Doc: "The user has two feedings from its subject, or three on a critical.",
	Do: func(t *combat.Table, s *power.Scope, subject *combat.Combatant) {
		feedings := 2
		if s.From.Critical {
			feedings++
		}
		t.Say("The blood of %s streams to %s", subject, s.User)
		drain(t, s.User, subject, s.From.Power, feedings, cripplingOf(t))
	},
}

const venomDoc = "The bearer's next blade hit that does damage ends it, and rolls Strength + Blood Sorcery against Stamina + Occult or Fortitude. "

var numbingVenom = venom("The margin is unhalved Superficial to a vampire. To a mortal it is Aggravated, and any leaves them `unconscious`.",
	func(t *combat.Table, h *combat.Hit, label string, margin int) {
		if h.Harm = superficial; isMortal(h.Target) {
			h.Harm = aggravated
		}
		if power.Hurt(t, h, label, margin, false); isMortal(h.Target) {
			knockOut(t, h.Target)
		}
	})

var killingVenom = venom("The margin is Aggravated, and any kills a mortal.",
	func(t *combat.Table, h *combat.Hit, label string, margin int) {
		if power.Hurt(t, h, label, margin, !isMortal(h.Target)); isMortal(h.Target) {
			h.Target.Status = combat.Dead
			settle(t, h.Target, "")
		}
	})

// venom is the rule of a poisoned blade. Poison is given an Aggravated hit of no points yet, and a margin of 1 or more.
func venom(doc string, poison func(t *combat.Table, h *combat.Hit, label string, margin int)) power.Rule {
	cuts := func(x combat.Context) bool { return x.Value > 0 && x.Attack.Weapon.Stats.(*Weapon).blade() }
	return power.Rule{Doc: venomDoc + doc, Effects: []combat.Effect{trigger(combat.Hits, cuts, func(t *combat.Table, x combat.Context) {
		user, target, discipline := x.Bearer, x.Other, disciplineOf(x)
		if power.End(t, x); target.Status == combat.Dead {
			return
		}
		c := newContest(powerPool(&t.Scene, power.PowerRoll.Name, user, target, discipline, []string{"strength", "blood_sorcery"}, &Effort{}), unblocked)
		c.opponent = powerPool(&t.Scene, combat.ResistRoll.Name, target, user, discipline, withFortitude(target, []string{"stamina", "occult"}), &Effort{})
		c.actor.ignoresCriticals, c.opponent.ignoresCriticals = true, true
		t.Say("The blade of %s is poisoned", user)
		if r := c.resolve(t); r.margin > 0 {
			poison(t, new(t.Hit(user, target, aggravated)), x.Source(), r.margin)
		}
	})}}
}

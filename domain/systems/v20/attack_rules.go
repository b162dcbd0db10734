package v20

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// The named rules of powers that are attacks, or that change them.

var dauntsAttackers = &power.Rule{
	Doc: "Before each attack on the bearer, the attacker rolls `resist`, Courage at the bearer's Charisma + Intimidation. No success wastes the action.",
	Effects: []combat.Effect{{On: combat.IsAttacked, Do: func(t *combat.Table, x combat.Context) bool {
		r := resistRoll(&t.Scene, x.Other, x.Bearer, []string{courage})
		r.setDifficultyFrom(x.Bearer, x.Source(), rating(x.Bearer, "charisma", "intimidation"))
		if t.Say("%s tries to stand up to %s", x.Other, x.Bearer); r.succeeds(t, "") {
			return false
		}
		t.SayEffect(x.Other, "attack_stopped", "%s cannot bring themselves to attack", x.Other)
		return true
	}}},
}

var startsWithAClaw = &power.Rule{
	Doc: "The `claw` maneuver turns the power on within the attack, for its cost in blood if that is there, outside the round's limit.",
	Always: []combat.Effect{
		{Grants: []string{growsClaws}},
		{On: combat.Attacks, When: func(x combat.Context) bool { return x.Attack.Maneuver == claw.name && !x.Bearer.Granted(hasClaws) }, Do: growClaws},
	},
}

func growClaws(t *combat.Table, x combat.Context) bool {
	c := x.Bearer
	if c.Granted(hasClaws) { // Another such power has just grown them.
		return false
	}
	a := power.Activation{Power: power.Of(t.System).Find(x.Source()), User: c, Targets: t.Alone(c), Points: 1}
	t.SayEffect(c, "power_activated", "%s grows claws", c)
	if cost := min(a.Cost(&t.Scene).Get(blood), usableBlood(c)); cost > 0 && natureOf(c).spendsBlood {
		power.SpendResource(t, c, blood, cost)
	}
	a.TakeHold(t, c, power.Outcome{})
	return false
}

// ownCondition is true of a power's condition on its user, as against one that they have passed on.
func ownCondition(x combat.Context) bool {
	return x.Condition != nil && cmp.Or(x.Condition.By, x.Bearer.ID) == x.Bearer.ID
}

var poisonsNextHit = &power.Rule{
	Doc: "The victim of the user's next close hit rolls `resist`, Stamina + Fortitude. On a margin the power passes to them, through their next turn for 1 and for the scene with more. " +
		"A vampire whom it leaves with no Stamina is in torpor.",
	Effects: []combat.Effect{{On: combat.Hits, When: func(x combat.Context) bool { return x.Attack.Close && ownCondition(x) }, Do: poison}},
}

func poison(t *combat.Table, x combat.Context) bool {
	victim, from := x.Other, power.ScopeOf(x).From
	passed := combat.Condition{Name: x.Source(), By: x.Bearer.ID, From: &from}
	if power.End(t, x); victim.Status == combat.Dead {
		return false
	}
	t.Say("%s resists the venom", victim)
	r := resistRoll(&t.Scene, victim, x.Bearer, []string{stamina, fortitude})
	if from.Margin = combat.Fold(t, func() int { return max(0, from.Successes-r.throw(t, "").Successes) }); from.Margin == 0 {
		t.Say("It does not take hold on %s", victim)
		return false
	}
	if from.Margin == 1 {
		passed.Until = combat.TurnEnd
	}
	t.Say("It takes hold on %s", victim)
	power.Give(t, victim, passed)
	if natureOf(victim).undead && victim.Trait(stamina) == 0 {
		victim.Status = combat.Torpor
		settle(t, victim, "")
	}
	return false
}

// withCoatedWeapon is true of a blow of the weapon that was coated, or of any melee weapon if the condition was set by hand.
func withCoatedWeapon(x combat.Context) bool {
	return x.Attack.Close && !x.Attack.Unarmed && x.Attack.Maneuver != disarm.name && cmp.Or(stateOf(x.Bearer).Coated, x.Attack.Weapon.ID) == x.Attack.Weapon.ID
}

var coatsWeapon = &power.Rule{
	Doc: "The ready melee weapon does aggravated damage for one hit a point. The condition's value is the hits that are left.",
	Check: func(_ *combat.Scene, a *power.Activation) error {
		if readyMeleeWeapon(a.User) == nil {
			return narrate.Refuse("weapon_not_ready", "%s needs a melee weapon in hand for %s", a.User, a.Power.Name)
		}
		return nil
	},
	Do: func(_ *combat.Table, s *power.Scope, c *combat.Combatant) {
		if own, w := c.ConditionBy(s.From.Power, s.User.ID), readyMeleeWeapon(c); own != nil && w != nil {
			own.Value, stateOf(c).Coated = s.From.Points, w.ID
		}
	},
	Effects: []combat.Effect{
		{Grants: []string{dealsAggravated}, When: withCoatedWeapon},
		{Stage: combat.Typed, When: withCoatedWeapon, Hit: func(_ *combat.Table, x combat.Context, h *combat.Hit) { h.Become(x.Source(), aggravated) }},
		{On: combat.Hits, When: withCoatedWeapon, Do: func(t *combat.Table, x combat.Context) bool {
			if x.Condition != nil && x.Condition.Value > 1 {
				x.Condition.Value--
			} else {
				power.End(t, x)
			}
			return false
		}},
		{On: combat.Ends, Do: func(_ *combat.Table, x combat.Context) bool {
			stateOf(x.Bearer).Coated = ""
			return false
		}},
	},
}

var acidHands = &power.Rule{
	Doc: "The bearer's unarmed hits are aggravated in each round that they can pay 1 blood, within the round's limit. The first such hit takes it.",
	Effects: []combat.Effect{
		{Grants: []string{dealsAggravated}, When: withAcid},
		{Stage: combat.Typed, When: withAcid, Hit: func(t *combat.Table, x combat.Context, h *combat.Hit) {
			if c, r := x.Bearer, &stateOf(x.Bearer).Round; h.Harm != aggravated && !r.PaidForAcid {
				c.Adjust(blood, -1)
				r.PaidForAcid, r.Blood = true, r.Blood+1
				t.Detail(c, "1 blood for %s", nameOf(t, x.Source()))
			}
			h.Become(x.Source(), aggravated)
		}},
	},
}

// withAcid is true of an unarmed attack in a round whose blood has been paid, or still can be.
func withAcid(x combat.Context) bool {
	c := x.Bearer
	return x.Attack.Unarmed && (stateOf(c).Round.PaidForAcid || natureOf(c).spendsBlood && min(usableBlood(c), bloodLeftInRound(c)) > 0)
}

var oneSureHit = &power.Rule{
	Doc: "The bearer's next close attack that is not split has one success with no roll, and the power then ends.",
	Effects: []combat.Effect{
		{Grants: []string{strikesTrue}},
		{On: struckTrue, Do: func(t *combat.Table, x combat.Context) bool {
			t.Detail(x.Bearer, "1 success from %s", nameOf(t, x.Source()))
			power.End(t, x)
			return true
		}},
	},
}

var everyDieHitsRule = &power.Rule{
	Doc:     "Every die of a close attack succeeds, with no roll. As a rider, it goes only on an attack that is the round's one action.",
	Effects: []combat.Effect{{Grants: []string{everyDieHits}}},
	Check: func(s *combat.Scene, a *power.Activation) error {
		p, rides := a.Params.(*attackParams)
		if !rides {
			return nil
		}
		switch made, r := newAttack(s, p), &stateOf(a.User).Round; {
		case made.ranged() || made.maneuver == crush:
			return narrate.Refuse("cannot_use", "%s goes only on a close attack that has an attack roll", a.Power.Name)
		case !made.surprise && (r.Acted || len(r.intents()) > 1 || r.boughtExtras() || slotFor(s, attackType, p) == bonus):
			return narrate.Refuse("whole_round", "%s can use %s only on an attack that is the round's one action", a.User, a.Power.Name)
		}
		return nil
	},
	Do: func(_ *combat.Table, _ *power.Scope, c *combat.Combatant) { stateOf(c).Round.BonusTaken = true },
}

const spitDicePerPoint = 2

var spits = &power.Rule{
	Doc: "The power is a ranged attack, whose roll is `attack` and which may be dodged. Its base damage is 2 dice of aggravated a point, and it never dazes.",
	Check: func(s *combat.Scene, a *power.Activation) error {
		made := spitAt(s, a)
		switch {
		case a.Power.Use == power.Rider || made.targets[0] == a.User:
			return narrate.Refuse("cannot_use", "%s is an attack of its own, and needs a target other than its user", a.Power.Name)
		case len(a.Targets) > 1:
			return narrate.Invalid("/targets", "can name only one, for %s", a.Power.Name)
		}
		return s.Forbids(a.User, made.against(made.targets[0]), combat.Attacking, attackingAtRange)
	},
	Instead: func(t *combat.Table, a *power.Activation) { spitAt(&t.Scene, a).resolve(t) },
}

func spitAt(s *combat.Scene, use *power.Activation) *attack {
	p, m := paramsOf(use), *spit
	a := &attack{
		attackParams: &attackParams{circumstances: circumstances{Range: p.Range, Cover: p.Cover}, effort: p.effort},
		maneuver:     &m, by: use.User, targets: use.Targets[:1], weapon: fists, power: use,
	}
	if a.powerRoll = use.UserRoll(s); a.powerRoll != nil {
		m.pool = a.powerRoll.Traits
	}
	// The name labels the damage dice.
	m.name, m.damage = use.Power.ID, spitDicePerPoint*use.Points
	a.describe()
	return a
}

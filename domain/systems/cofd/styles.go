package cofd

import (
	"cmp"
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
	"affray/domain/systems/storytelling"
)

var harderEachTime = &power.Rule{
	Doc: "The user's roll has -2 dice for each earlier use of the power in the scene.",
	Roll: func(_ *combat.Scene, r *power.Roll) {
		if r.Name == power.PowerRoll.Name {
			r.Dice -= 2 * timesUsed(r.Activation)
		}
	},
	Holds: countUse,
}

var whirlwind = &power.Rule{
	Doc: "While the bearer has Defense, and is neither dodging nor in a grapple, a close attacker first takes 1 bashing, once a round each.",
	Effects: []combat.Effect{{
		On: combat.IsAttacked,
		When: func(x combat.Context) bool {
			c := x.Bearer
			return x.Attack.Close && storytelling.HasDefense(x) && !c.Has(storytelling.Dodging) && !storytelling.InGrapple(c) &&
				!c.RecallsThisRound(x.Source(), x.Other.ID) && !x.Cannot(combat.Attacking)
		},
		Do: func(t *combat.Table, x combat.Context) (stop bool) {
			x.Bearer.Remember(x.Source(), x.Other.ID, t.Turn.Round)
			power.Hurt(t, new(t.Hit(x.Bearer, x.Other, storytelling.Bashing)), x.Source(), 1, false)
			return !t.CanAct(x.Other)
		},
	}},
}

// paidOnAHit is also read by spendOnPower, which leaves the Willpower for it to take.
var paidOnAHit = &power.Rule{
	Doc: "A rider's point of Willpower is only spent if the attack hits.",
	Effects: []combat.Effect{{On: combat.Hits, Do: func(t *combat.Table, x combat.Context) (stop bool) {
		t.SayPrivately(x.Bearer, "%s follows through", x.Bearer)
		storytelling.PayWillpower(t, x.Bearer, 1)
		return false
	}}},
}

var attacksNow = &power.Rule{
	Doc: "The user attacks the target at once with Brawl, and needs no action for it.",
	Check: func(s *combat.Scene, a *power.Activation) error {
		switch target := a.Targets[0]; {
		case s.Stage != combat.Fighting:
			return combat.WrongStage(s.Stage)
		case storytelling.Bound(a.User):
			return narrate.Refuse(storytelling.Immobilized, "%s can only try to break free", a.User)
		default:
			k := brawlAt(a, target).newStrike(s)
			return cmp.Or(s.Forbids(a.User, combat.Situation{Other: target}, combat.Attacking), k.Check(s),
				checkViolence(s, a.Cost(s).Get(storytelling.Willpower), target))
		}
	},
	Do: func(t *combat.Table, s *power.Scope, target *combat.Combatant) {
		if s.Activation != nil && target != s.User {
			resolveAttack(t, brawlAt(s.Activation, target))
		}
	},
}

// brawlAt is an attack with the ready weapon if that uses Brawl, and otherwise with bare hands.
func brawlAt(a *power.Activation, target *combat.Combatant) *attackParams {
	p := storytelling.Attack{Targeting: storytelling.Targeting{Target: target.ID}, Effort: *storytelling.EffortOf(a), Weapon: combat.Unarmed}
	if w := a.User.Weapon(""); stats(w).Brawl && storytelling.IsMelee(w) && storytelling.Usable(a.User, w) {
		p.Weapon = w.ID
	}
	return &attackParams{Attack: p}
}

var weaponWards = &power.Rule{
	Doc: "The rating of the bearer's best ready two-handed weapon is added to their general armor.",
	Effects: []combat.Effect{{Derived: storytelling.ArmorStat, Add: func(x combat.Context) (rating int) {
		for i := range x.Bearer.Weapons {
			if w := &x.Bearer.Weapons[i]; w.Ready && isHeavy(w.Gear) {
				rating = max(rating, stats(w).Rating)
			}
		}
		return rating
	}}},
}

var needsDefense = &power.Rule{
	Doc: "It is refused once Defense was applied in this round, and with anything that gives Defense up.",
	Check: func(s *combat.Scene, a *power.Activation) error {
		givesUp := slices.ContainsFunc(power.RidersOn(a.Params), func(id string) bool {
			rider := power.Of(s.System).Find(id)
			return rider != nil && rider.Cost[storytelling.GivingUpDefense] != nil
		})
		if c := a.User; givesUp || storytelling.Rushes(a) || state(c).Defended || !storytelling.HasDefense(c.In(combat.Situation{})) {
			return narrate.Refuse("defense_used", "%s needs Defense that is neither used nor given up for %s", c, a.Power.Name)
		}
		return nil
	},
}

var aimedCalledShot = &power.Rule{
	Doc: "It goes on a called shot that was aimed, and its `points` cannot pass the weapon's rating.",
	Check: func(s *combat.Scene, a *power.Activation) error {
		p := storytelling.AttackUnder(a)
		if p == nil {
			return nil
		}
		switch k := storytelling.NewStrike(s, p); {
		case p.CalledShot == "" || k.Aimed() == 0:
			return narrate.Refuse("cannot_use", "%s cannot use %s now: it goes on a called shot at a target that was aimed at", a.User, a.Power.Name)
		case a.Points > k.Stats.Rating:
			return narrate.Refuse("cannot_use", "%s can put no more into %s than the rating of %s", a.User, a.Power.Name, a.User.The(k.With))
		}
		return nil
	},
}

// lash deals damage that follows from a maneuver, rather than from an attack of its own. Armor does not count, but what the target is does.
func lash(t *combat.Table, source, target *combat.Combatant, cause, label string, points int) {
	if points > 0 && target.Status != combat.Dead {
		h := t.HitBy(cause, source, target, combat.AnyHarm, true)
		t.SayHurt(&h, power.NameFor(t.System, source, label))
		h.Add(label, points)
		land(t, &h, storytelling.HitSteps{})
	}
}

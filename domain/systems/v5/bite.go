package v5

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// preyOf is whoever the combatant has their fangs in, or nil.
func preyOf(f *combat.Fight, c *combat.Combatant) *combat.Combatant {
	if latch := c.Condition(latched); latch != nil {
		return f.Get(latch.By)
	}
	return nil
}

type biteParams struct {
	Target string `json:"target" of:"combatant" validate:"required"`
	Effort
	CripplingParams
}

// bite is a grapple's contest against one's own victim, and otherwise an attack that may be dodged or fought (V5-23).
var bite = combat.Action[biteParams]{
	Name: "bite", Label: "Bite", Deeds: []string{combat.Attacking}, Example: `{"target": "thug"}`,
	Doc: "Strength + Brawl, with 1 success off unless the target is held. A win does 2 Aggravated and latches on.",
	Check: func(s *combat.Scene, p *biteParams) error {
		if err := checkVampire(s.Actor); err != nil {
			return err
		}
		if err := checkTarget(s, p.Target); err != nil {
			return err
		}
		return cmp.Or(checkMayStrike(s, unarmedAttack(s.Actor, biting), p.Target), p.check(s))
	},
	Resolve: func(t *combat.Table, p *biteParams) {
		target, a := t.Get(p.Target), unarmedAttack(t.Actor, biting)
		if !t.BeforeAttack(a, target) {
			return
		}
		var r result
		var answer *combat.Weapon
		x := exchange{attack: a, positions: &Positions{}, effort: &p.Effort, crippling: p.CripplingParams}
		if holderOf(t.Fight, target) == t.Actor {
			r = wrestle(t, a, target, &p.Effort, false, "%s bites at %s")
		} else {
			own := combatRoll(&t.Scene, "attack", t.Actor, combat.Situation{Other: target, Attack: a}, "strength", "brawl", &p.Effort)
			x.toBeat, x.surprise = own.prepare(t, &p.Effort), useSurprise(&own)
			if !target.Has(grappled) && !t.Actor.Granted(bitesWithoutHold) {
				x.cost = successCost{1, "having no hold"}
			}
			t.Say("%s bites at %s", t.Actor, target)
			r, answer = x.fight(t, own, target)
		}
		if r.won {
			sinkFangs(t, t.Actor, target, r.critical, p.CripplingParams)
		}
		x.strikeBack(t, target, answer, r)
	},
}

// sinkFangs does a flat 2 Aggravated. To latch on is also to hold, so that the prey has a grapple to break.
func sinkFangs(t *combat.Table, biter, prey *combat.Combatant, critical bool, p CripplingParams) {
	if mayHold(biter, prey) {
		if !prey.Has(grappled) && holderOf(t.Fight, biter) != prey {
			hold(t, biter, prey)
		}
		biter.Gain(combat.Condition{Name: latched, By: prey.ID})
	}
	h := t.Hit(biter, prey, aggravated)
	h.Attack, h.Cause, h.Critical = unarmedAttack(biter, biting), fangs, critical
	h.Add("bite", 2)
	t.Say("%s sinks fangs into %s", biter, prey)
	resolveHit(t, &h, hitDetails{crippling: p})
}

type feedParams struct {
	Target string `json:"target" of:"combatant" doc:"Whoever the vampire is latched on to, if left out."`
	CripplingParams
	power.Riders
}

// feed brings Hunger to 0 only by a kill (V5-23).
var feed = withRiders(power.WithRiders(combat.Action[feedParams]{
	Name: "feed", Label: "Feed", Common: true, Deeds: []string{combat.Attacking},
	Doc: "Slake 1 Hunger from whoever one is latched on to: 1 Aggravated to the living, or 1 more Hunger to a vampire.",
	Check: func(s *combat.Scene, p *feedParams) error {
		if prey := preyOf(s.Fight, s.Actor); prey == nil || p.Target != "" && p.Target != prey.ID {
			return narrate.Refuse("not_latched", "%s must bite and latch on before feeding", s.Actor)
		}
		return checkVampire(s.Actor)
	},
	Resolve: func(t *combat.Table, p *feedParams) {
		c, prey := t.Actor, preyOf(t.Fight, t.Actor)
		if !getsPastBlock(t, "strength", "brawl") {
			return
		}
		t.Say("%s drinks from %s", c, prey)
		x := c.In(combat.Situation{Other: prey})
		feedings := max(1, x.Derived(feedingsStat, 1))
		if wounds := x.DerivedTerms(feedingWoundStat, 0); !isMortal(prey) && len(wounds) > 0 {
			h := t.Hit(c, prey, superficial)
			h.Add(wounds[0].Label, feedings*x.Derived(feedingWoundStat, 0))
			woundPastArmor(t, &h, p.CripplingParams)
		}
		drain(t, c, prey, "feeding", feedings, p.CripplingParams)
	},
}, func(p *feedParams) []string { return []string{p.Target} }))

// drain is so many feedings at once (V5-23). A mortal gives no more once they are dead.
func drain(t *combat.Table, c, prey *combat.Combatant, label string, feedings int, p CripplingParams) {
	if isMortal(prey) {
		feedings = min(feedings, prey.Health.Max-prey.Health.Marks[aggravated])
		h := t.Hit(c, prey, aggravated)
		h.Add(label, feedings)
		woundPastArmor(t, &h, p)
	} else {
		prey.Adjust(hunger, feedings)
	}
	if !isVampire(c) {
		return
	}
	for i := range feedings {
		if kills := i == feedings-1 && prey.Status == combat.Dead; kills || c.Resource(hunger) > potencyOf(c).leastHunger {
			c.Adjust(hunger, -1)
		}
	}
	t.SayPrivately(c, "%s is at Hunger %d", c, c.Resource(hunger))
}

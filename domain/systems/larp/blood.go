package larp

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

const feedType = "feed"

// spendsBlood lets a ban on spending blood catch an action that may cost a step.
var spendsBlood = []string{power.Spending(blood)}

// trackLength is how many steps the hunger track has (LARP-5).
func trackLength(c *combat.Combatant) int {
	switch gen := c.Trait(generation); {
	case natureOf(c).hungerSteps > 0:
		return natureOf(c).hungerSteps
	case gen <= 8:
		return [...]int{4: 15, 5: 12, 6: 10, 7: 8, 8: 7}[gen]
	case gen <= 10:
		return 6
	}
	return 5
}

// dropSteps moves down the hunger track and returns how far. Below Starving is 0, which is torpor (LARP-5).
func dropSteps(t *combat.Table, c *combat.Combatant, steps int) int {
	dropped := -c.Adjust(blood, -steps)
	settle(t, c, "")
	return dropped
}

// hungerTest draws Resolve, and drops a step of blood on a failure. What it pays for happens either way, and so comes first (LARP-6).
func hungerTest(t *combat.Table, c *combat.Combatant, main bool) {
	r := t.NewRoll(resolveRoll, c)
	r.Main = main
	r.Difficulty.Add("successes needed", optionsOf(t.Fight).ResolveSuccesses)
	addResolve(&r.Pool, c)
	r.Pool.AddIf(c.Resource(blood) >= trackLength(c), "full track", 1)
	t.SayPrivately(c, "%s makes a hunger test", c)
	if passes(t, r) {
		t.Detail(c, "no blood spent")
	} else {
		t.Detail(c, "one step hungrier")
		dropSteps(t, c, 1)
	}
}

// heal spends an action on closing wounds (LARP-14).
var heal = combat.Action[struct{}]{
	Name: "heal", Label: "Heal", Common: true, Doc: "Heal as many wounds as blood effectiveness, with a hunger test.", Deeds: spendsBlood,
	When: combat.AnyStage,
	Resolve: func(t *combat.Table, _ *struct{}) {
		if t.Actor.Health.Filled() == 0 {
			t.Warn("not_wounded", "%s had no wound to heal", t.Actor)
		}
		healSelf(t, t.Actor, true)
	},
}

func healSelf(t *combat.Table, c *combat.Combatant, main bool) {
	t.Say("%s heals", c)
	t.HealTrack(c, &c.Health, "", "blood effectiveness", c.Trait(effectiveness), wounds)
	hungerTest(t, c, main)
}

type boostParams struct {
	Stat string `json:"stat" validate:"required,oneof=physical reaction reflexes" doc:"What to raise. Reflexes is another name for Reaction."`
}

// boost raises one rating until the combat ends (LARP-12).
var boost = combat.Action[boostParams]{
	Name: "boost", Label: "Boost", Example: `{"stat": "physical"}`, Deeds: spendsBlood,
	Doc: "Once a combat, drop a step of blood to add blood effectiveness to Physical (to 5 at most) or Reaction (to 10).",
	Check: func(s *combat.Scene, _ *boostParams) error {
		if c := s.Actor; stateOf(c).Boosted || c.Has(boostedPhysical) || c.Has(boostedReaction) {
			return narrate.Refuse("already_boosted", "%s has already boosted in this combat", c)
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *boostParams) {
		c := t.Actor
		condition, name, rating := boostedReaction, "Reaction", reactionOf
		if p.Stat == physical {
			condition, name, rating = boostedPhysical, "Physical", physicalOf
		}
		before := rating(c)
		stateOf(c).Boosted = true
		c.Gain(combat.Condition{Name: condition})
		t.Say("%s boosts %s", c, name)
		t.Detail(c, "from %d to %d, one step hungrier", before, rating(c))
		dropSteps(t, c, 1)
	},
}

// feedingLimit is as far as feeding fills the track without a kill (LARP-13).
func feedingLimit(c *combat.Combatant) int {
	limit := trackLength(c)
	if !natureOf(c).fillsByFeeding && optionsOf(c.Fight()).FeedingLimit {
		limit -= c.Trait(effectiveness)
	}
	return max(1, c.Derived(feedingLimitStat, limit))
}

func newBite(c *combat.Combatant) *combat.Attack {
	bite := newAttack(c, weapons.Find("fangs"))
	bite.Maneuver = feedType
	return bite
}

// feed is an attack that takes blood in place of dealing wounds (LARP-13).
var feed = combat.Action[strikeParams]{
	Name: feedType, Label: "Feed", Example: `{"target": "thug"}`, Deeds: []string{combat.Attacking},
	Doc: "Physical and Brawl against the target's defence, to take one step of their blood. It cannot share a round with active defence.",
	Check: func(s *combat.Scene, p *strikeParams) error {
		if s.Actor.Has(defending) {
			return narrate.Refuse("cannot_feed", "%s took active defence this round, and cannot feed as well", s.Actor)
		}
		return checkStrike(s, newBite(s.Actor), p)
	},
	Resolve: func(t *combat.Table, p *strikeParams) {
		c, target := t.Actor, t.Get(p.Target)
		thisRound(c).Fed = true
		h := t.Hit(c, target, wounds)
		if h.Attack, h.Cause = newBite(c), "fangs"; !beginAttack(t, &h) {
			return
		}
		t.Say("%s goes for the throat of %s", c, target)
		landed := strike(t, &h, p)
		t.ApplyStage(combat.Ignored, &h) // One whom nothing can hurt cannot be fed on.
		switch {
		case h.Amount() == 0:
			t.Add("held off")
		case dropSteps(t, target, 1) == 0:
			t.Add("no blood is left to take")
		case c.Resource(blood) < feedingLimit(c):
			t.Add("one step of blood taken")
			c.Adjust(blood, 1)
		default:
			t.Add("one step of blood taken")
			t.SayPrivately(c, "%s can get no fuller by feeding", c)
		}
		if landed {
			t.AfterHit(&h, 0)
		}
	},
}

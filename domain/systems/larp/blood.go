package larp

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

const feedType = "feed"

// trackLength is how many steps the hunger track has (LARP-5).
func trackLength(c *combat.Combatant) int {
	switch gen := c.Trait(generation); {
	case c.Kind == ghoul:
		return 3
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

// hungerTest comes after what it pays for, since that happens either way (LARP-6).
func hungerTest(t *combat.Table, c *combat.Combatant, main bool) {
	r := combat.Request{Name: resolveRoll, By: c, Main: main, Pool: t.Pool()}
	r.Difficulty.Add("successes needed", optionsOf(t.Fight).ResolveSuccesses)
	r.Pool.AddAssumed(c.Assumes(mental, social) && !c.Overridden("resolve"), "resolve", resolveOf(c))
	r.Pool.AddIf(c.Resource(blood) >= trackLength(c), "full track", 1)
	t.SayPrivately(c, "%s makes a hunger test", c)
	if passes(t, r) {
		t.Detail(c, "no blood spent")
	} else {
		t.Detail(c, "one step hungrier")
		dropSteps(t, c, 1)
	}
}

// heal is LARP-14.
var heal = combat.Action[struct{}]{
	Name: "heal", Label: "Heal", Doc: "Heal as many wounds as blood effectiveness, with a hunger test.",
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

// boost is LARP-12.
var boost = combat.Action[boostParams]{
	Name: "boost", Label: "Boost", Example: `{"stat": "physical"}`,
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
	if c.Kind == ghoul {
		return trackLength(c)
	}
	return max(1, trackLength(c)-c.Trait(effectiveness))
}

var bite = WeaponStats{Skill: brawl}

// feed is LARP-13.
var feed = combat.Action[assault]{
	Name: feedType, Label: "Feed", Example: `{"target": "thug"}`,
	Doc: "Physical and Brawl against the target's defence, to take one step of their blood. It cannot share a round with active defence.",
	Check: func(s *combat.Scene, p *assault) error {
		if s.Actor.Has(defending) {
			return narrate.Refuse("cannot_feed", "%s took active defence this round, and cannot feed as well", s.Actor)
		}
		return checkTarget(s, &p.targetParams)
	},
	Resolve: func(t *combat.Table, p *assault) {
		c, target := t.Actor, t.Get(p.Target)
		thisRound(c).Fed = true
		offerDefense(t, target)
		t.Say("%s goes for the throat of %s", c, target)
		switch h := t.Hit(c, target, wounds); {
		case !strike(t, &h, p, &bite):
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
	},
}

package v20

import (
	"cmp"
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// powerRules are the Go code that a power's document may name. Those here are about using a power; see also attack_rules.go.
var powerRules = map[string]*power.Rule{
	"acid_hands": acidHands, "against_keenest_enemy": againstKeenestEnemy, "boils_blood": boilsBlood, "calls_tentacles": callsTentacles,
	"coats_weapon": coatsWeapon, "courage_or_dazed": courageOrDazed, "daunts_attackers": dauntsAttackers,
	"ends_with_next_action": endsWithNextAction, "every_die_hits": everyDieHitsRule, "frightens_user": frightensUser,
	"heals_a_level": healsALevel, "majesty": dauntsAttackers, "one_sure_hit": oneSureHit, "poisons_next_hit": poisonsNextHit, "spits": spits,
	"starts_with_a_claw": startsWithAClaw, "tests_fear": testsFear, "three_successes_resist": threeSuccessesResist,
	"wears_down_will": wearsDownWill,
}

var wearsDownWill = &power.Rule{
	Doc: "Successes add up over tries, and a failure loses them. The power takes hold when they reach the target's Willpower rating.",
	Holds: func(t *combat.Table, s *power.Scope, passed bool) bool {
		memory := s.From.Power + " successes"
		total, _ := s.User.Recall(memory, s.Target.ID)
		total = (total + s.From.Successes) * one(passed)
		holds := passed && total >= willAgainstPowers(s.Target)
		s.User.Remember(memory, s.Target.ID, total*one(!holds))
		switch {
		case passed && !holds:
			t.Detail(s.User, "%d so far toward the target's Willpower", total)
		case total > s.From.Successes:
			t.Detail(s.User, "%d in all", total)
		}
		return holds
	},
}

var testsFear = &power.Rule{
	Doc: "A vampire or a werewolf tests against fear at once, at difficulty 8.",
	Do: func(t *combat.Table, _ *power.Scope, c *combat.Combatant) {
		if canFear(c) {
			struggle(t, c, provocation{Difficulty: 8, Fear: true}, 0)
		}
	},
}

var frightensUser = &power.Rule{
	Doc: "The user is then due a test against fear, at difficulty 5, or 7 if the roll had no success.",
	After: func(t *combat.Table, a *power.Activation, own *power.Outcome) {
		if canFear(a.User) {
			fearDue(t, a.User, 5+2*one(own != nil && !own.Passed))
		}
	},
}

var againstKeenestEnemy = &power.Rule{
	Doc: "The user's difficulty is the best Wits + Alertness among the enemies who can act.",
	Roll: func(s *combat.Scene, r *power.Roll) {
		for _, c := range s.Combatants {
			if r.Name != power.PowerRoll.Name || c.Side == r.User.Side || !s.CanAct(c) {
				continue
			}
			if keenness := rating(c, "wits", "alertness"); r.Difficulty == nil || keenness > *r.Difficulty {
				r.Difficulty, r.DifficultyFrom = &keenness, c
			}
		}
	},
}

// rating is an Attribute + an Ability as a number, or the pool that stands in for them (ALL-4).
func rating(c *combat.Combatant, attribute, ability string) int {
	if _, dice, standsIn := c.StandIn(ability); standsIn {
		return dice
	}
	return c.Trait(attribute) + c.Trait(ability)
}

// woundToHeal is the type that the command names, or else the lightest that is marked short of aggravated.
func woundToHeal(a *power.Activation, c *combat.Combatant) combat.Harm {
	switch named := paramsOf(a).DamageType; {
	case named != "":
		return c.Fight().System.Harm(named)
	case c.Health.Marks[bashing] > 0:
		return bashing
	}
	return lethal
}

var healsALevel = &power.Rule{
	Doc: "Heals one level, bashing before lethal, or one of the command's `damage_type`. An aggravated one doubles the cost in blood.",
	Check: func(_ *combat.Scene, a *power.Activation) error {
		for _, c := range a.Targets {
			if c.Health.Marks[woundToHeal(a, c)] == 0 {
				return narrate.Refuse("nothing_to_heal", "%s has no %s wound to heal", c, cmp.Or(paramsOf(a).DamageType, "bashing or lethal"))
			}
		}
		return nil
	},
	Cost: func(_ *combat.Scene, a *power.Activation, cost combat.Numbers) combat.Numbers {
		for i := range cost {
			if cost[i].Name == blood && woundToHeal(a, a.Targets[0]) == aggravated {
				cost[i].Value *= 2
			}
		}
		return cost
	},
	Do: func(t *combat.Table, s *power.Scope, c *combat.Combatant) {
		applyHealing(t, c, combat.Healing{Label: s.From.Power, Amount: 1, Harm: woundToHeal(cmp.Or(s.Activation, &power.Activation{}), c)})
	},
}

var endsWithNextAction = &power.Rule{
	Doc: "The power ends on its targets once the user's next action is over.",
	Always: []combat.Effect{{On: combat.HasActed, When: func(x combat.Context) bool { return x.Use.Timing.UsesAction() }, Do: func(t *combat.Table, x combat.Context) bool {
		var caught []*combat.Combatant
		// The action that uses the power is not the next one, for those whom it is used on.
		if p, ok := x.Use.Params.(*activateParams); ok && power.Of(t.System).Find(x.Source()).Names(p.Power) {
			caught = t.GetAll(append([]string{p.Target}, p.Targets...))
		}
		for _, c := range t.Combatants {
			if own := c.ConditionBy(x.Source(), x.Bearer.ID); own != nil && !slices.Contains(caught, c) {
				t.Say("%s is free of %s", c, nameOf(t, x.Source()))
				t.LiftWhere(c, new(*own).Is)
			}
		}
		return false
	}}},
}

var boilsBlood = &power.Rule{
	Doc: "The target takes an aggravated level for each success, which only Fortitude soaks.",
	Do: func(t *combat.Table, s *power.Scope, c *combat.Combatant) {
		h := t.Hit(s.User, c, aggravated)
		t.SayHurt(&h, power.NameFor(t.System, s.User, s.From.Power))
		h.Add(s.From.Power, s.From.Successes)
		r := woundRoll(&t.Scene, "soak", c, combat.Situation{})
		r.Pool.AddTrait(c, fortitude)
		r.Exempt()
		soak(t, &h, r)
		applyDamage(t, &h, false)
	},
}

var threeSuccessesResist = &power.Rule{
	Doc:   "The power does not take hold on a target who resists with 3 successes.",
	Holds: func(_ *combat.Table, s *power.Scope, holds bool) bool { return holds && s.From.Resisted < 3 },
}

var courageOrDazed = &power.Rule{
	Doc: "The target rolls `resist`, Courage at the margin + 3, or is dazed.",
	Do: func(t *combat.Table, s *power.Scope, c *combat.Combatant) {
		if c.Status != combat.Active {
			return
		}
		r := resistRoll(&t.Scene, c, s.User, []string{courage})
		r.setDifficultyFrom(s.User, s.From.Power, s.From.Margin+3)
		if t.Say("%s fights the pain", c); !r.succeeds(t, "") {
			power.Give(t, c, combat.Condition{Name: dazed})
		}
	},
}

package v5

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// namedRules is the Go code that a power's document may name.
var namedRules = map[string]*power.Rule{
	"stays_on": &staysOn, "win_or_lose": &winOrLose, "short_of_critical": &shortOfCritical, "paid_once_a_target": &paidOnceATarget,
	"knocks_out": &knocksOut, "ends_on_action": &endsOnAction, "ends_on_move": &endsOnMove, "ends_when_user_acts": &endsWhenUserActs,

	"toughness": &toughnessRule, "defy_bane": &defyBaneRule, "flesh_of_marble": &marbleRule, "shatter": &shatterRule,
	"mends": &mendsRule, "ward": &wardRule, "ends_on_hit": &endsOnHit,

	"sways_mortals": &swaysMortals, "elders_negate": &eldersNegate, "negate_for_margin": &negateForMargin,
	"negate_for_willpower": &negateForWillpower, "celerity_negates": &celerityNegates,
	"daunt": &dauntRule, "majesty": &majestyRule, "quell": &quellRule, "provokes_fury": &provokesFury, "provokes_terror": &provokesTerror,

	"before_any_attack": &beforeAnyAttack, "finds_the_veiled": &findsTheVeiled, "against_best_watcher": &againstBestWatcher,

	"occult_or_fortitude": &occultOrFortitude, "steals_blood": &stealsBlood, "numbing_venom": &numbingVenom, "killing_venom": &killingVenom,
	"free_move": &freeMove, "just_two_aggravated": &justTwoAggravated, "half_from_vampires": &halfFromVampires, "lets_go_at_end": &letsGoAtEnd,

	"fleshcraft": &fleshcraft, "monstrous_form": &monstrousForm,
}

// trigger is an effect that does something at a moment, and stops nothing.
func trigger(on combat.Trigger, when func(combat.Context) bool, do func(*combat.Table, combat.Context)) combat.Effect {
	return combat.Effect{On: on, When: when, Do: func(t *combat.Table, x combat.Context) bool {
		do(t, x)
		return false
	}}
}

// activatedBy is the command that is being asked about, if it activates the very power whose effect asks. It is otherwise nil.
func activatedBy(x combat.Context) *activateParams {
	p, activates := x.Use.Params.(*activateParams)
	if known := power.Of(x.Bearer.Fight().System).Find(x.Source()); activates && known != nil && known.Names(p.Power) {
		return p
	}
	return nil
}

var winOrLose = power.Rule{
	Doc: "It takes hold even on a loss, and `margin` is then under 0.",
	Holds: func(_ *combat.Table, s *power.Scope, holds bool) bool {
		if !holds {
			s.From.Margin, s.From.Critical = min(s.From.Margin, -1), false
		}
		return true
	},
}

var shortOfCritical = power.Rule{
	Doc:   "Where only the target rolls, it takes hold unless that roll is a critical.",
	Holds: func(_ *combat.Table, s *power.Scope, _ bool) bool { return !s.From.Critical },
}

var paidOnceATarget = power.Rule{
	Doc: "It is free on a target on whom it has already been used this scene.",
	Cost: func(_ *combat.Scene, a *power.Activation, cost combat.Numbers) combat.Numbers {
		if a.User.Recalls("paid_"+a.Power.ID, a.Targets[0].ID) {
			return nil
		}
		return cost
	},
	After: func(_ *combat.Table, a *power.Activation, _ *power.Outcome) {
		a.User.Remember("paid_"+a.Power.ID, a.Targets[0].ID, 0)
	},
}

var knocksOut = power.Rule{
	Doc: "Its subject is `unconscious`, until they are healed or an hour passes.",
	Do:  func(t *combat.Table, _ *power.Scope, subject *combat.Combatant) { knockOut(t, subject) },
}

func knockOut(t *combat.Table, c *combat.Combatant) {
	if c.Status == combat.Active {
		c.Status = combat.Unconscious
		settle(t, c, "")
	}
}

var endsOnAction = power.Rule{
	Doc: "It ends once its bearer has used an action on anything else.",
	Effects: []combat.Effect{
		trigger(combat.HasActed, func(x combat.Context) bool { return x.Use.Timing.UsesAction() && activatedBy(x) == nil }, sayAndEnd),
	},
}

var endsOnMove = power.Rule{
	Doc: "It ends when its bearer makes the minor action `move`.",
	Effects: []combat.Effect{trigger(combat.HasActed, func(x combat.Context) bool {
		p, isMinor := x.Use.Params.(*minorParams)
		return isMinor && p.What == "move"
	}, sayAndEnd)},
}

var endsWhenUserActs = power.Rule{
	Doc: "It ends on a target once its user has used an action on anything else.",
	Effects: []combat.Effect{trigger(anotherActs, func(x combat.Context) bool {
		p := activatedBy(x)
		renews := p != nil && (p.Target == x.Bearer.ID || slices.Contains(p.Targets, x.Bearer.ID))
		return x.Condition != nil && x.Condition.By == x.Other.ID && !renews
	}, sayAndEnd)},
}

func sayAndEnd(t *combat.Table, x combat.Context) {
	if x.Condition != nil {
		t.Say("%s is no longer under %s", x.Bearer, narrate.Words(x.Source()))
		power.End(t, x)
	}
}

var staysOn = power.Rule{
	Doc: "It cannot be activated while it is on (`already_active`), unless some of it has been used up.",
	Check: func(_ *combat.Scene, a *power.Activation) error {
		if on := a.User.Condition(a.Power.ID); on != nil && on.Value == 0 {
			return narrate.Refuse("already_active", "%s already has %s for this scene", a.User, a.Power.Name)
		}
		return nil
	},
}

// drawOn takes up to so many points from a store that a power's condition keeps as its value, where 0 means that none
// has been taken. The power ends when the store is empty. One that is always on has the whole store each time.
func drawOn(t *combat.Table, x combat.Context, full, wanted int) (taken int) {
	if x.Condition == nil {
		return min(full, wanted)
	}
	if x.Condition.Value > 0 {
		full = x.Condition.Value
	}
	taken = min(full, wanted)
	if x.Condition.Value = full - taken; x.Condition.Value == 0 {
		power.End(t, x)
	}
	return taken
}

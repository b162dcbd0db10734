package v5

import (
	"errors"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

type activateParams struct {
	power.Params
	Effort
	CripplingParams
	Prepared bool     `json:"prepared" doc:"For Dominate: a mortal target expects it, and so resists."`
	Changes  []string `json:"changes" validate:"max=10,dive,oneof=weapon armor strength dexterity stamina" doc:"For a power that reshapes the body: the changes, in order."`
	From     string   `json:"from" validate:"oneof=strength dexterity stamina" default:"stamina" doc:"For vicissitude: the Attribute that gives a dot for each change; stamina, if left out."`
	Rouse    *int     `json:"rouse" validate:"min=0,max=5" doc:"Only pay so many Rouse checks and log the power, for the Storyteller to rule on."`
	Level    int      `json:"level" validate:"min=1,max=5" doc:"As rouse, and the level at which Blood Potency gives its re-roll."`
}

// alwaysApplied are the powers that the first release acted on. They have always been refused where they cannot be applied (V5-32).
var alwaysApplied = []string{
	"lethal_body", "prowess", "resilience", "toughness", "defy_bane", "flesh_of_marble", "feral_weapons", "rapid_reflexes", "fleetness", "weaving",
}

// activate applies a power, or else only pays for it and logs it (ALL-27).
var activate = activateAction(power.Activate[activateParams](`{"power": "prowess"}`))

func activateAction(applied combat.Action[activateParams]) combat.Action[activateParams] {
	action := applied
	action.Doc += " One a round."
	action.Afford = func(s *combat.Scene, _ *activateParams) error { return affordPowers(s.Actor, 1) }
	action.TimingOf = func(s *combat.Scene, p *activateParams) combat.Timing {
		if s.Actor == nil || p.whyNotApplied(s, s.MayUseAction()) != "" {
			return combat.Reflexive
		}
		return applied.TimingOf(s, p)
	}
	// Once the action has been paid for, only the timing still tells that it was there.
	whyNot := func(s *combat.Scene, p *activateParams) string {
		return p.whyNotApplied(s, s.Use().Timing.UsesAction())
	}
	action.Check = func(s *combat.Scene, p *activateParams) error {
		if whyNot(s, p) != "" {
			if p.loggedChecks(s) > 0 {
				return checkRouse(s.Actor)
			}
			return nil
		}
		if err := checkHeld(s, p.Power); err != nil {
			return err
		}
		return applied.Check(s, p.priced(s))
	}
	action.Resolve = func(t *combat.Table, p *activateParams) {
		if why := whyNot(&t.Scene, p); why != "" {
			p.onlyLog(t, why)
			return
		}
		known := power.Of(t.System).Find(p.Power)
		t.WarnUnused(known != nil && p.Rouse != nil, "rouse", "for a power that is not applied")
		t.WarnUnused(known != nil && p.Level != 0, "level", "for a power that is not applied")
		t.WarnUnused(p.Surge && p.Traits == nil && (known == nil || known.Roll == nil), "surge", "for a power that is rolled")
		has := func(rule *power.Rule) bool { return known != nil && known.HasRule(rule) }
		t.WarnUnused(p.Prepared && !has(&swaysMortals), "prepared", "for Dominate")
		t.WarnUnused(p.Changes != nil && !has(&fleshcraft) && !has(&monstrousForm), "changes", "for a power that reshapes the body")
		t.WarnUnused(p.From != "" && !has(&fleshcraft), "from", "for a power that takes dots")
		applied.Resolve(t, p.priced(&t.Scene))
		if known != nil && !known.HasEffect() {
			t.Say("The Storyteller rules its effect")
		}
	}
	if action.Suggest == nil {
		action.Suggest = func(s *combat.Scene) map[string][]any {
			var listed []any
			for _, id := range s.Actor.Powers {
				listed = append(listed, id)
			}
			return map[string][]any{"power": listed}
		}
	}
	return action
}

// idleParams has rouse and level for every power, since all that they can do to a known one is keep it from being applied.
func idleParams(p *power.Power) []string {
	idle := power.IdleParams{"rouse", "level"}
	idle.AddUnless(p.Roll != nil, "surge", "limb_spared")
	idle.AddUnless(p.Target != power.Self, "crippling")
	idle.AddUnless(p.HasRule(&swaysMortals), "prepared")
	idle.AddUnless(p.HasRule(&fleshcraft) || p.HasRule(&monstrousForm), "changes")
	idle.AddUnless(p.HasRule(&fleshcraft), "from")
	return idle
}

// namesOnly is true of a command with no parameter beyond those of the first release.
func (p *activateParams) namesOnly() bool {
	return p.Target == "" && p.Targets == nil && p.Points == 0 && p.Form == "" && p.Text == "" && p.Effort == Effort{} &&
		p.Cost == nil && p.Traits == nil && p.Difficulty == nil && p.Against == nil && !p.Reflexive &&
		p.Crippling == nil && !p.Prepared && p.Changes == nil && p.From == ""
}

// whyNotApplied is "" unless the command is one that the first release paid for and logged, and that cannot be applied as it stands (ALL-27).
func (p *activateParams) whyNotApplied(s *combat.Scene, hasAction bool) string {
	c, known := s.Actor, power.Of(s.System).Find(p.Power)
	switch {
	case known == nil && p.namesOnly() && slices.Contains(c.Powers, p.Power):
		return "the rules do not know it"
	case known == nil, !known.BuiltIn, slices.Contains(alwaysApplied, known.ID), !known.ListedOn(c.Sheet):
		return ""
	case p.Rouse != nil || p.Level != 0:
		return "rouse or level was given"
	case !p.namesOnly():
		return ""
	case !known.HeldBy(c):
		return "the sheet lacks the dots for it"
	case known.Use == power.Passive:
		return "it is always on"
	case known.Use == power.Rider:
		return "it goes in with, on " + known.Rides
	case known.Target != power.Self && !known.OrSelf:
		return "it needs a target"
	}
	// Requirements are checked before the action, since a logged command is given no action and would report that instead.
	// A veil after an attack is left to be refused. Its command needs only the name, so logging it would mean never refusing it.
	if a, err := power.Prepare(s, p); err == nil && !known.HasRule(&beforeAnyAttack) {
		if refusal, ok := errors.AsType[*narrate.Refusal](a.Check(s)); ok && refusal.Code == unmet {
			return unmetReason(refusal)
		}
	}
	if known.Use == power.Action && !hasAction {
		return "it needs an unspent action, on the user's turn"
	}
	return ""
}

// unmet is the code with which a power is refused when something that it requires does not hold.
const unmet = "cannot_use"

// unmetReason is the last argument of such a refusal, which gives the reason in words.
func unmetReason(refusal *narrate.Refusal) string {
	if reason, ok := refusal.Args[len(refusal.Args)-1].(string); ok && strings.HasSuffix(refusal.Format, ": %s") {
		return reason
	}
	return "what it requires does not hold"
}

// onlyLogged is true of a power that a command with its name alone would pay for and not apply.
func onlyLogged(s *combat.Scene, known *power.Power) bool {
	p := &activateParams{Params: power.Params{Power: known.ID}}
	// The forms of these two sorts ask for more than the name.
	switch {
	case known.Target != power.Self && !known.OrSelf:
		return false
	case known.HasRule(&fleshcraft):
		return !s.MayUseAction() || changesLeft(s.Actor) <= 0
	}
	return p.whyNotApplied(s, s.MayUseAction()) != ""
}

// loggedChecks is the Rouse checks of a power that is only logged. The living make none.
func (p *activateParams) loggedChecks(s *combat.Scene) int {
	if !isVampire(s.Actor) {
		return 0
	}
	return orDefault(p.Rouse, 1)
}

func (p *activateParams) onlyLog(t *combat.Table, why string) {
	c, name := t.Actor, narrate.Words(p.Power)
	stateOf(c).Round.Activated = true
	t.Say("%s calls on a power of the Blood", c)
	t.SayEffectPrivately(c, "power_activated", "%s activates %s", c, name)
	rouse(t, c, p.loggedChecks(&t.Scene), rerollsRouse(c, p.Level))
	t.Add("the Storyteller rules its effect")
	t.WarnAbout(c, "power_not_applied", "The power %s was paid for and logged but not applied, since %s", name, why)
}

// priced gives a power that the rules do not know its Rouse checks, unless the command states its cost (ALL-26).
func (p *activateParams) priced(s *combat.Scene) *activateParams {
	if p.Cost != nil || power.Of(s.System).Find(p.Power) != nil {
		return p
	}
	stated := *p
	stated.Cost = map[string]int{rouseCost: orDefault(p.Rouse, 1)}
	return &stated
}

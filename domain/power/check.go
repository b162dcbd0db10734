package power

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// UsingActionPowers is the deed of using a power that takes the action.
const UsingActionPowers = "use_action_powers"

// requirement is one clause of what a power requires, and the reason that its refusal gives.
type requirement struct {
	when   *expression
	reason string
}

// scope is the activation as it bears on one target, before any roll.
func (a *Activation) scope(target *combat.Combatant) *Scope {
	var in combat.Situation
	if a.Power.Use == Rider {
		if attackOf := Of(target.Fight().System).Game.AttackOf; attackOf != nil {
			in.Attack = attackOf(a)
		}
	}
	x := target.In(in)
	if target != a.User {
		x.Other = a.User
	}
	return &Scope{Context: x, User: a.User, Target: target, Activation: a, From: combat.Activated{Power: a.Power.ID, Points: a.Points, Form: a.Form}}
}

// amount is one that does not vary with the target. Most are fixed, and a simulation asks too often to make a scope for those.
func (a *Activation) amount(e *expression) int {
	if e == nil || e.program == nil {
		return e.number(nil)
	}
	return e.number(a.scope(a.Targets[0]))
}

// Check refuses all that stands in the way of an activation, but for the turn and the action (ALL-17).
func (a *Activation) Check(s *combat.Scene) error {
	if err := a.checkUse(s); err != nil {
		return err
	}
	paying, err := a.payment(s)
	if check := Of(s.System).Game.CheckRoll; err == nil && paying.last && check != nil {
		if r := a.userRoll(s); r != nil {
			return check(s, r)
		}
	}
	return err
}

// checkUse is Check, less the cost and the roll.
func (a *Activation) checkUse(s *combat.Scene) error {
	p, user := a.Power, a.User
	deeds := []string{ActivateType, p.Discipline}
	if p.Use == Action {
		deeds = append(deeds, UsingActionPowers)
	}
	if err := s.Forbids(user, combat.Situation{}, deeds...); err != nil {
		return err
	}
	switch last, used := user.Recall(p.ID, ""); {
	case used && p.Once == scene:
		return narrate.Refuse("once_a_scene", "%s has already used %s this %s", user, p.Name, p.Once)
	case used && p.Once == thisRound && last == s.Turn.Round && s.Stage == combat.Fighting:
		return narrate.Refuse("once_a_round", "%s has already used %s this %s", user, p.Name, p.Once)
	}
	if p.mostPoints != nil {
		if most := a.amount(p.mostPoints); a.Points > most {
			return narrate.Refuse("cannot_use", "%s can put no more than %s into %s", user, narrate.Count(max(most, 0), "point", "points"), p.Name)
		}
	}
	for _, target := range a.Targets {
		if err := a.checkTarget(s, target); err != nil {
			return err
		}
	}
	for _, rule := range p.rules {
		if rule.Check != nil {
			if err := rule.Check(s, a); err != nil {
				return err
			}
		}
	}
	if check := Of(s.System).Game.Check; check != nil {
		return check(s, a)
	}
	return nil
}

func (a *Activation) checkTarget(s *combat.Scene, target *combat.Combatant) error {
	p := a.Power
	if p.Target != Self && (target != a.User || !p.OrSelf) {
		if _, err := s.Target(target.ID); err != nil {
			return err
		}
	}
	if p.Once == "target" && a.User.Recalls(p.ID, target.ID) {
		return narrate.Refuse("invalid_target", "%s has already used %s on %s this scene", a.User, p.Name, target)
	}
	switch i := slices.IndexFunc(p.requires, func(r requirement) bool { return !r.when.holds(a.scope(target)) }); {
	case i < 0:
		return nil
	case p.requires[i].when.readsTarget && target != a.User:
		return narrate.Refuse("invalid_target", "%s cannot use %s on %s: %s", a.User, p.Name, target, p.requires[i].reason)
	default:
		return narrate.Refuse("cannot_use", "%s cannot use %s now: %s", a.User, p.Name, p.requires[i].reason)
	}
}

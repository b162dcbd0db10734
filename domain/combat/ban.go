package combat

import (
	"errors"
	"slices"

	"affray/domain/narrate"
)

// The deeds that a ban may name in any system, beside the types of action. A system may have more.
const (
	// Acting is any action that uses one up.
	Acting = "act"
	// Attacking is the type of the attack action, and a deed of each action that is a way of attacking.
	Attacking = "attack"
	// Grappling is any way of getting hold of someone.
	Grappling = "grapple"
	// UsingWeapons is attacking with, or drawing, a weapon that is no part of the body.
	UsingWeapons = "use_weapons"
	// Defending is any defence that the attacked has a say in.
	Defending = "defend"
	// BeingTargeted is banned on the target, with the actor as the other party.
	BeingTargeted = "be_targeted"
	// Struggling is everything: one who cannot is helpless, has no turns, and counts as out of the fight.
	Struggling = "struggle"
)

// Prevented is the code of the refusals that force lifts (ALL-21).
const Prevented = "prevented"

// Cannot is true if a ban keeps the combatant from a deed.
func (c *Combatant) Cannot(deed string) bool {
	return c.bans(deed) && c.In(Situation{}).Cannot(deed)
}

// bans is true if the combatant, who may be nil, bears a ban that names any of these deeds, whether or not it holds now.
func (c *Combatant) bans(deeds ...string) bool {
	return c != nil && c.bears(banHook, func(e *Effect) bool {
		return slices.ContainsFunc(e.Prevents, func(deed string) bool { return slices.Contains(deeds, deed) })
	})
}

// Cannot is true if a ban keeps the bearer from a deed in this situation: one of their own, or one that the other party holds against them.
func (x Context) Cannot(deed string) bool {
	named := func(e *Effect) bool { return slices.Contains(e.Prevents, deed) }
	return !x.eachBan(named, func(Context, *Effect) bool { return false })
}

// eachBan calls back for each ban that holds, for as long as it is told to go on. It returns false if it was stopped.
func (x Context) eachBan(named func(*Effect) bool, goOn func(Context, *Effect) bool) bool {
	for _, against := range [...]bool{false, true} {
		if against {
			x.Bearer, x.Other = x.Other, x.Bearer
		}
		if x.Bearer == nil || !x.Bearer.mayBear(banHook) {
			continue
		}
		for _, a := range x.Bearer.borne(make([]active, 0, 4), banHook, func(e *Effect) bool { return e.Against == against && named(e) }) {
			if a.holds(&x) && !goOn(x.of(a), a.Effect) {
				return false
			}
		}
	}
	return true
}

// Forbids refuses the first of these deeds that a ban keeps someone from, or returns nil. The core asks
// it of each action and each target, so a check need only ask of what depends on its parameters.
func (s *Scene) Forbids(c *Combatant, in Situation, deeds ...string) (err error) {
	if !c.bans(deeds...) && !in.Other.bans(deeds...) {
		return nil
	}
	named := func(deed string) bool { return slices.Contains(deeds, deed) }
	x := c.In(in)
	x.Use = s.use
	x.eachBan(func(e *Effect) bool { return slices.ContainsFunc(e.Prevents, named) }, func(x Context, e *Effect) bool {
		err = e.refusal(x, e.Prevents[slices.IndexFunc(e.Prevents, named)])
		if refusal, ok := errors.AsType[*narrate.Refusal](err); s.forced && ok && refusal.Code == Prevented {
			err = nil
		}
		return err == nil
	})
	return err
}

func (e *Effect) refusal(x Context, deed string) error {
	who, whom, source := x.Bearer, x.Other, narrate.Words(e.source)
	if x.Condition != nil && x.Condition.From != nil {
		source = narrate.Words(x.Condition.From.Power)
	}
	if e.Against {
		who, whom = whom, who
	}
	switch words := narrate.Words(deed); {
	case e.Refuse != nil:
		return e.Refuse(x)
	case who.system.Trait(deed).Type != "":
		return narrate.Refuse(Prevented, "%s cannot use %s, because of %s", who, words, source)
	case whom != nil && (deed == Attacking || e.Against):
		return narrate.Refuse(Prevented, "%s cannot %s %s, because of %s", who, words, whom, source)
	default:
		return narrate.Refuse(Prevented, "%s cannot %s, because of %s", who, words, source)
	}
}

// checkBans refuses the action that is being checked, if its actor may not take it, or not against this target.
func (s *Scene) checkBans(target *Combatant) error {
	if s.Actor == nil || s.action == nil || s.action.NoActor || !s.Actor.mayBear(banHook) && (target == nil || !target.mayBear(banHook)) {
		return nil
	}
	deeds := append(append(make([]string, 0, 8), s.action.Name), s.action.Deeds...)
	if s.use.Timing.UsesAction() {
		deeds = append(deeds, Acting)
	}
	return s.Forbids(s.Actor, Situation{Other: target}, deeds...)
}

// Refuses gives the refusal for a common action that the game bans for everyone, and so does not have.
func (s *System) Refuses(actionType string) error {
	for _, e := range s.Effects {
		if e.When == nil && e.Refuse != nil && slices.Contains(e.Prevents, actionType) {
			return e.Refuse(Context{})
		}
	}
	return nil
}

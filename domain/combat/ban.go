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
	return c.mayBear(banHook) && c.In(Situation{}).Cannot(deed)
}

// Cannot is true if a ban keeps the bearer from a deed in this situation.
func (x Context) Cannot(deed string) bool {
	found := x.Bearer.borne(make([]active, 0, 4), banHook, func(e *Effect) bool { return slices.Contains(e.Prevents, deed) })
	return slices.ContainsFunc(found, func(a active) bool { return a.holds(&x) })
}

// Forbids refuses the first of these deeds that a ban keeps someone from, or returns nil. The core asks
// it of each action and each target, so a check need only ask of what depends on its parameters.
func (s *Scene) Forbids(c *Combatant, in Situation, deeds ...string) error {
	named := func(deed string) bool { return slices.Contains(deeds, deed) }
	for _, a := range c.borne(make([]active, 0, 4), banHook, func(e *Effect) bool { return slices.ContainsFunc(e.Prevents, named) }) {
		x := c.In(in)
		if x.Use = s.use; !a.holds(&x) {
			continue
		}
		err := a.refusal(x.of(a), a.Prevents[slices.IndexFunc(a.Prevents, named)])
		if refusal, _ := errors.AsType[*narrate.Refusal](err); !s.forced || refusal.Code != Prevented {
			return err
		}
	}
	return nil
}

func (e *Effect) refusal(x Context, deed string) error {
	switch {
	case e.Refuse != nil:
		return e.Refuse(x)
	case x.Other != nil && deed == Attacking:
		return narrate.Refuse(Prevented, "%s cannot attack %s, because of %s", x.Bearer, x.Other, narrate.Words(e.source))
	}
	return narrate.Refuse(Prevented, "%s cannot %s, because of %s", x.Bearer, narrate.Words(deed), narrate.Words(e.source))
}

// checkBans refuses the action that is being checked, if its actor may not take it, or not against this target.
func (s *Scene) checkBans(target *Combatant) error {
	if s.Actor == nil || s.action == nil || s.action.NoActor || !s.Actor.mayBear(banHook) {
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
		if e.When == nil && slices.Contains(e.Prevents, actionType) {
			return e.Refuse(Context{})
		}
	}
	return nil
}

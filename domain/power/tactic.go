package power

import (
	"slices"

	"affray/domain/combat"
)

// When a simulation uses a power.
const (
	boost = "boost"
	harm  = "harm"
	never = "never"
)

// failed is the memory of a boost whose roll failed, so that a simulated combatant does not try it for ever.
const failed = "failed"

// usedIn is the memory of the round in which a reflexive power was last used. Such a power may cost nothing, so tactics use it once a round.
const usedIn = "used_in"

// inferTactic goes by the effects: what raises the user's attack or defence is a boost, and what wounds a target is harm.
func (c *compiler) inferTactic() string {
	switch self := c.power.Target == Self || c.power.OrSelf; {
	case self && c.raises && !c.hinders:
		return boost
	case !self && c.harms:
		return harm
	}
	return never
}

// Wanted is the next power of a use that a simulated actor would activate, as the parameters of the system's
// activate action, or nil. It is legal but for the turn and the action, so a system may declare it ahead.
func Wanted(s *combat.Scene, plan combat.Plan, use string) HasParams {
	c, allowed := s.Actor, make([]*Power, 0, 8)
	for _, name := range slices.Backward(c.Passives()) {
		if p := Of(s.System).Find(name); p != nil && p.Use == use && c.Tactics.Allows(p.ID) && !c.RecallsThisRound(usedIn, p.ID) {
			allowed = append(allowed, p)
		}
	}
	// A change that is under way comes first, then the boosts, and the highest dots before the lowest.
	for _, tactic := range [...]string{Changing, boost, harm} {
		for _, p := range allowed {
			underWay := (&Activation{Power: p, User: c}).underWay() != nil
			if tactic == Changing && !underWay || tactic != Changing && (p.tacticOf(c) != tactic || tactic == boost && !p.wouldAdd(c)) {
				continue
			}
			command := s.System.ActionType(ActivateType).New().(HasParams)
			command.PowerParams().Power = p.ID
			if p.Target != Self && p.tacticOf(c) != boost {
				target := plan.Pick(c)
				if target == nil || p.Tactic == never && target.Has(p.ID) || target.Has(Burning) && len(p.oneOffs) == 1 {
					continue
				}
				command.PowerParams().Target = target.ID
			}
			if a, err := Prepare(s, command); err == nil && (underWay || a.thrifty(s, plan)) && a.Check(s) == nil {
				return command
			}
		}
	}
	return nil
}

// tacticOf is when a combatant uses the power. One that their tactics name is used even if it is no plain help in a fight (ALL-34).
func (p *Power) tacticOf(c *combat.Combatant) string {
	switch {
	case p.Tactic != never || !c.Tactics.Lists(p.ID):
		return p.Tactic
	case p.Target == Self:
		return boost
	}
	return harm
}

// wouldAdd is false of a boost that is on, that has failed, or that would only replace another form.
func (p *Power) wouldAdd(c *combat.Combatant) bool {
	inForm := func(held combat.Condition) bool { return IsForm(c.Fight().System, held) }
	return !c.Has(p.ID) && !c.Recalls(failed, p.ID) && (!p.IsForm || !slices.ContainsFunc(c.Conditions, inForm))
}

// thrifty is true of a cost that leaves a third of each resource, and takes Willpower only if the plan allows it.
func (a *Activation) thrifty(s *combat.Scene, plan combat.Plan) bool {
	return !slices.ContainsFunc(a.Cost(s), func(part combat.Number) bool {
		if part.Name == "willpower" && !plan.Willpower {
			return true
		}
		i := slices.Index(s.System.Names("resource"), part.Name)
		if i < 0 {
			return false
		}
		left, most := a.User.Resource(part.Name), a.User.ResourceMax(part.Name)
		if s.System.Resources[i].Burden {
			left = most - left // It is paid by gaining more.
		}
		return 3*(left-part.Value) < most
	})
}

// TryWithRiders is Plan.Try for a move with each of the actor's boosts that can ride on it.
func TryWithRiders(s *combat.Scene, plan combat.Plan, m combat.Move) bool {
	params, takesRiders := m.Params.(hasRiders)
	if !takesRiders {
		return plan.Try(m)
	}
	var wanted []string
	for _, name := range s.Actor.Passives() {
		p := Of(s.System).byID[name]
		if p == nil || p.Use != Rider || p.Rides != m.Type || p.tacticOf(s.Actor) == never || !s.Actor.Tactics.Allows(p.ID) {
			continue
		}
		if a := (Activation{Power: p, User: s.Actor, Targets: s.Alone(s.Actor), Points: 1, Params: params}); a.thrifty(s, plan) {
			wanted = append(wanted, p.ID)
		}
	}
	riders := params.riders()
	if riders.With = wanted; wanted != nil && plan.Try(m) {
		return true
	}
	// They do not all go together, so each is kept only if it goes with those before it.
	riders.With = nil
	for _, id := range wanted {
		if riders.With = append(riders.With, id); !s.Legal(m) {
			riders.With = riders.With[:len(riders.With)-1]
		}
	}
	return plan.Try(m)
}

// TryWanted is Plan.Try for the power that is Wanted, if one is.
func TryWanted(s *combat.Scene, plan combat.Plan, use string) bool {
	params := Wanted(s, plan, use)
	return params != nil && plan.Try(combat.Move{Type: ActivateType, Params: params})
}

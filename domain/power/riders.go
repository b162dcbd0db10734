package power

import (
	"cmp"
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
)

// Riders are the parameters of a command that powers may ride on (ALL-16).
type Riders struct {
	With   []string `json:"with" of:"power" validate:"max=10" doc:"Powers to use along with this."`
	Points int      `json:"points" validate:"min=1,max=50" default:"1" doc:"For a rider whose user picks the amount; 1, if left out."`
}

func (r *Riders) riders() *Riders { return r }

type hasRiders interface{ riders() *Riders }

// WithRiders lets an action take riders. P embeds Riders, and targets gives the ids of those whom a command of it is aimed at.
//
// A rider is a condition on the actor while the command resolves. A check runs before that, so it sees the pools without them.
func WithRiders[P any, T interface {
	*P
	hasRiders
}](action combat.Action[P], targets func(*P) []string) combat.Action[P] {
	check, resolve := action.Check, action.Resolve
	action.Check = func(s *combat.Scene, p *P) error {
		if check != nil {
			if err := check(s, p); err != nil {
				return err
			}
		}
		if riders := T(p).riders(); len(riders.With) > 0 || riders.Points > 0 {
			return checkRiders(s, action.Name, T(p), targets(p))
		}
		return nil
	}
	action.Resolve = func(t *combat.Table, p *P) {
		if len(T(p).riders().With) == 0 {
			resolve(t, p)
			return
		}
		riding, _ := prepareRiders(&t.Scene, action.Name, T(p), targets(p)) // The check has passed them.
		mount(t, riding)
		if t.CanAct(t.Actor) {
			resolve(t, p)
		}
		dismount(t, riding)
	}
	return action
}

func prepareRiders(s *combat.Scene, command string, params hasRiders, targets []string) (riding []*Activation, err error) {
	riders := params.riders()
	for i, name := range riders.With {
		at := func() string { return input.At("/with", i) }
		p := Of(s.System).Find(name)
		switch {
		case p == nil || !p.HeldBy(s.Actor):
			_, refusal := Held(s, at(), name)
			return nil, refusal
		case p.Use != Rider:
			return nil, narrate.Invalid(at(), "%s is no rider; it is a power of the use %s", p.Name, p.Use)
		case p.Rides != command:
			return nil, narrate.Invalid(at(), "%s goes on %s, not on %s", p.Name, narrate.Words(p.Rides), narrate.Words(command))
		case slices.ContainsFunc(riding, func(a *Activation) bool { return a.Power == p }):
			return nil, narrate.Invalid(at(), "%s is listed twice", p.Name)
		}
		a := &Activation{Power: p, User: s.Actor, Points: riders.Points, Params: params}
		if err := a.fill(s, slices.DeleteFunc(slices.Clone(targets), func(id string) bool { return id == "" })); err != nil {
			return nil, err
		}
		riding = append(riding, a)
	}
	if riders.Points > 0 && !slices.ContainsFunc(riding, func(a *Activation) bool { return a.Power.usesPoints }) {
		return nil, narrate.Invalid("/points", "is only for a rider in with whose user picks the amount")
	}
	return riding, nil
}

// checkRiders refuses each rider for its own reasons, and then a cost that they cannot pay between them.
func checkRiders(s *combat.Scene, command string, params hasRiders, targets []string) error {
	riding, err := prepareRiders(s, command, params, targets)
	var total combat.Numbers
	for _, a := range riding {
		for _, part := range a.Cost(s) {
			if i := slices.IndexFunc(total, func(sum combat.Number) bool { return sum.Name == part.Name }); i >= 0 {
				total[i].Value += part.Value
			} else {
				total = append(total, part)
			}
		}
		err = cmp.Or(err, a.checkUse(s), a.checkHas(s, total), a.checkLimits(s, total))
	}
	return err
}

func mount(t *combat.Table, riding []*Activation) {
	for _, a := range riding {
		if used := Of(t.System).Game.Used; used != nil {
			used(t, a)
		}
		a.carryOut(t, a.Cost(&t.Scene))
	}
}

// dismount ends the riders that give no duration of their own.
func dismount(t *combat.Table, riding []*Activation) {
	for _, a := range riding {
		for i := 0; a.Power.lasts == nil && i < len(t.Combatants); i++ {
			t.LiftWhere(t.Combatants[i], func(held combat.Condition) bool { return held.Name == a.Power.ID && held.By == a.by(t.System) })
		}
	}
}

// RidersOn lists the riders in a command's parameters, or nil if it takes none.
func RidersOn(params any) []string {
	if p, ok := params.(hasRiders); ok {
		return p.riders().With
	}
	return nil
}

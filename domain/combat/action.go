package combat

import (
	"affray/domain/narrate"
)

// Timing says when an action may be taken, and whether it uses one of the actor's actions.
type Timing uint8

// The timings.
const (
	// Main is on one's own turn, and uses an action.
	Main Timing = iota
	// Free is on one's own turn, and uses none.
	Free
	// Reaction is on anyone's turn, and uses an action.
	Reaction
	// Reflexive is on anyone's turn, and uses none (ALL-13).
	Reflexive
)

// OwnTurn is true of the timings that wait for the actor's turn.
func (t Timing) OwnTurn() bool { return t == Main || t == Free }

// UsesAction is true of the timings that cost an action.
func (t Timing) UsesAction() bool { return t == Main || t == Reaction }

// Action declares a command once. Validation, the system's description, the
// legal actions and the OpenAPI document all come from it.
//
// P holds the parameters, tagged as input.Shape says. These sorts of name are
// looked up before Check runs, so a rule can rely on them being there:
// combatant, weapon (the actor's), trait, attribute, skill and damage_type.
type Action[P any] struct {
	Name, Label, Doc string
	// Example is valid parameters as a JSON object, for a fight of mara and thug.
	// It may be left out if none is required.
	Example string
	Timing  Timing
	// TimingOf, if set, replaces Timing where the parameters decide it.
	TimingOf func(s *Scene, p *P) Timing
	// Storyteller keeps the action from players.
	Storyteller bool
	// NoActor is for an action that nobody takes: no turn or budget is checked,
	// and Scene.Actor is nil unless the caller names one.
	NoActor bool
	// Common earns the action a button of its own: it is one of the few that most turns
	// use, or it is only available when the situation calls for it.
	Common bool
	// EvenDown lets one who cannot act take it.
	EvenDown bool
	// Quiet is for an action that names others without acting on them, and so gives no hidden actor away.
	Quiet bool
	// Deeds are other names under which a ban catches the action, as Attacking does a grapple.
	Deeds []string
	// Asks names parameters that may be left out, but that the legal actions always ask for.
	Asks []string
	// When lists the stages that it is for; nil is only while fighting.
	When []Stage
	// Afford (optional) checks a budget beyond the action itself. Force skips it, so Resolve must cope without.
	Afford func(s *Scene, p *P) error
	// Check (optional) refuses what the rules forbid. Nothing can be refused after it.
	Check func(s *Scene, p *P) error
	// Resolve must not change p.
	Resolve func(t *Table, p *P)
	// Suggest (optional) gives whole values, by parameter, for those that the legal actions
	// cannot list by themselves: objects, lists and free text. They are checked before they are offered.
	// A value may be wrapped in a Labelled.
	Suggest func(s *Scene) map[string][]any
}

// Labelled is a suggestion with words of its own, where those of its parts would read badly.
type Labelled struct {
	Value any
	Label string
}

// AnyAction is an Action of any parameters.
type AnyAction interface{ actionType() *ActionType }

// ActionType is an Action with its type of parameters put out of sight.
type ActionType struct {
	Name, Label, Doc, Example      string
	Storyteller, NoActor, EvenDown bool
	Common                         bool
	When                           []Stage
	// Several is Targets or Actors where a command may list a group under that name, in place of its one target or actor.
	Several string
	// New makes a pointer to empty parameters.
	New func() any

	Asks, Deeds []string
	Suggest     func(*Scene) map[string][]any

	quiet   bool
	timing  func(*Scene, any) Timing
	afford  func(*Scene, any) error
	check   func(*Scene, any) error
	resolve func(*Table, any)
}

func (a Action[P]) actionType() *ActionType {
	erase := func(check func(*Scene, *P) error) func(*Scene, any) error {
		return func(s *Scene, p any) error {
			if check == nil {
				return nil
			}
			return check(s, p.(*P))
		}
	}
	v := &ActionType{
		Name: a.Name, Label: a.Label, Doc: a.Doc, Example: a.Example,
		Storyteller: a.Storyteller, NoActor: a.NoActor, EvenDown: a.EvenDown, Common: a.Common, When: a.When,
		Several: several[a.Name], quiet: a.Quiet, Asks: a.Asks, Deeds: a.Deeds,
		New: func() any { return new(P) },
		timing: func(s *Scene, p any) Timing {
			if a.TimingOf != nil {
				return a.TimingOf(s, p.(*P))
			}
			return a.Timing
		},
		afford: erase(a.Afford), check: erase(a.Check), Suggest: a.Suggest,
		resolve: func(t *Table, p any) { a.Resolve(t, p.(*P)) },
	}
	if v.When == nil {
		v.When = []Stage{Fighting}
	}
	return v
}

// Use is an action about to be taken, as the rules that span all actions see it.
type Use struct {
	Type string
	// Params points to the action's parameters.
	Params any
	Timing Timing
}

// AffordAction refuses an action when none is left. It is what happens where Rules.Afford is nil.
func AffordAction(s *Scene, u Use) error {
	if u.Timing.UsesAction() && s.Actor.ActionsLeft <= 0 {
		return narrate.Refuse("no_action_left", "%s has no action left this round", s.Actor)
	}
	return nil
}

// PayAction spends the action. It is what happens where Rules.Pay is nil.
func PayAction(t *Table, u Use) {
	if u.Timing.UsesAction() {
		t.Actor.ActionsLeft = max(0, t.Actor.ActionsLeft-1)
	}
}

// Use is the action that is being checked or resolved, for an effect that depends on its parameters.
func (s *Scene) Use() Use { return s.use }

// perform resolves an action that check has passed.
func (t *Table) perform(v *ActionType, u Use) {
	t.use = u
	if t.budgeted(v) {
		if t.Turn.Current == t.Actor.ID && u.Timing != Reflexive {
			t.Turn.Acted = true
		}
		if pay := t.System.Rules.Pay; pay != nil {
			pay(t, u)
		} else {
			PayAction(t, u)
		}
	}
	v.resolve(t, u.Params)
	if after := t.System.Rules.After; after != nil {
		after(t, u)
	}
	if t.Actor != nil && !v.NoActor && t.Actor.mayBear(triggerHook) {
		x := t.Actor.In(Situation{})
		x.Use = u
		t.Trigger(HasActed, x)
	}
}

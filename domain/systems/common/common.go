// Package common has the actions and conditions that several rule systems have alike.
// Each system still says what they cost there, and keeps its own error codes.
package common

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

// Prone is the condition of one who is on the ground.
const Prone = "prone"

// StandType is the type of the action that Stand makes.
const StandType = "stand"

// Stand is the action of getting up from the ground.
func Stand(doc string) combat.Action[struct{}] {
	return combat.Action[struct{}]{
		Name: StandType, Label: "Stand up", Common: true, Doc: doc,
		Check: func(s *combat.Scene, _ *struct{}) error {
			if !s.Actor.Has(Prone) {
				return narrate.Refuse("not_prone", "%s is already standing", s.Actor)
			}
			return nil
		},
		Resolve: func(t *combat.Table, _ *struct{}) {
			t.Say("%s gets up", t.Actor)
			t.Lift(t.Actor, Prone)
		},
	}
}

// Refusal words a ban with a code of its own. The format is about the bearer.
func Refusal(code, format string) func(combat.Context) error {
	return func(x combat.Context) error { return narrate.Refuse(code, format, x.Bearer) }
}

package combat

import (
	"errors"
	"fmt"

	"affray/domain/narrate"
)

// Move is an action that the program itself takes for a combatant.
type Move struct {
	Type string
	// Params points to the action's parameters; nil is none.
	Params any
	// Answers are the actor's, by choice, for a move that is played as a command. A simulation takes no notice of them.
	Answers map[string]string
}

// MostMovesInTurn is more than any turn needs. It ends one in which the tactics go round in circles.
const MostMovesInTurn = 64

// Autoplay plays a copy of a fight with nothing explained and nobody asked.
type Autoplay struct {
	Fight
	table Table
	// try is Plan.Try for the step under way, and refusal is why its last move was not made.
	try     func(Move) bool
	refusal error
}

// Reset starts again from a fight, reusing what the last run allocated.
func (r *Autoplay) Reset(from *Fight, dealer Dealer) {
	r.CopyFrom(from)
	clear(r.table.groups)
	r.table = Table{Scene: Scene{Fight: &r.Fight, Storyteller: true}, dealer: dealer, groups: r.table.groups}
	r.try = func(m Move) bool {
		r.refusal = r.play(r.Current(), m)
		return r.refusal == nil
	}
}

// Play checks a move as a command would be checked, and makes it. The actor is nil for a move that has none.
func (r *Autoplay) Play(actor *Combatant, m Move) error {
	if err := r.play(actor, m); err != nil {
		return fmt.Errorf("%s: %w", m.Type, narrate.Filter{}.Problem(err))
	}
	return nil
}

func (r *Autoplay) play(actor *Combatant, m Move) error {
	r.table.Actor, r.table.triggered = actor, 0
	action, use, err := r.table.checkMove(m)
	if err == nil {
		r.table.perform(action, use)
	}
	return err
}

func (s *Scene) checkMove(m Move) (*ActionType, Use, error) {
	action := s.System.actionIndex[m.Type]
	if m.Params == nil {
		m.Params = action.New()
	}
	use, _, err := s.check(action, m.Params, false)
	return action, use, err
}

// Legal is true of a move that the actor could make now.
func (s *Scene) Legal(m Move) bool {
	_, _, err := s.checkMove(m)
	return err == nil
}

// Step makes the system's next move for whoever's turn it is, or else ends the turn.
// It returns the refusal that cost the turn, if a better tactic could have avoided it.
func (r *Autoplay) Step(plan Plan) error {
	plan.Try, r.refusal = r.try, nil
	if r.table.tryMoves(plan) {
		return nil
	}
	r.Pass()
	if refusal, ok := errors.AsType[*narrate.Refusal](r.refusal); ok && (refusal.Code == Prevented || refusal.Code == "no_dice") {
		return nil
	}
	return narrate.Filter{}.Problem(r.refusal)
}

// Pass ends the turn.
func (r *Autoplay) Pass() {
	r.table.Actor, r.table.triggered = nil, 0
	r.table.EndTurn()
}

// Begin starts a fight that is still being set up. It refuses as play would one that is over or has nobody in it.
func (r *Autoplay) Begin() error {
	switch r.Stage {
	case Setup:
		return r.Play(nil, Move{Type: Start.Name})
	case Ended:
		return narrate.Filter{}.Problem(WrongStage(r.Stage))
	}
	return nil
}

package combat

import (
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
}

// Reset starts again from a fight, reusing what the last run allocated.
func (r *Autoplay) Reset(from *Fight, dealer Dealer) {
	r.CopyFrom(from)
	clear(r.table.groups)
	r.table = Table{Scene: Scene{Fight: &r.Fight, Storyteller: true}, dealer: dealer, groups: r.table.groups}
}

// Play checks a move as a command would be checked, and makes it. The actor is nil for a move that has none.
func (r *Autoplay) Play(actor *Combatant, m Move) error {
	action := r.System.actionIndex[m.Type]
	if m.Params == nil {
		m.Params = action.New()
	}
	r.table.Actor, r.table.triggered = actor, 0
	use, _, err := r.table.check(action, m.Params, false)
	if err != nil {
		return fmt.Errorf("%s: %w", m.Type, narrate.Filter{}.Problem(err))
	}
	r.table.perform(action, use)
	return nil
}

// Legal is true of a move that the actor could make now, so that a tactic need not repeat the checks.
func (s *Scene) Legal(m Move) bool {
	action := s.System.actionIndex[m.Type]
	if m.Params == nil {
		m.Params = action.New()
	}
	_, _, err := s.check(action, m.Params, false)
	return err == nil
}

// Step makes the system's next move for whoever's turn it is, or ends the turn.
func (r *Autoplay) Step(plan Plan) error {
	if move := r.table.nextMove(plan); move.Type != "" {
		return r.Play(r.Current(), move)
	}
	r.Pass()
	return nil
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

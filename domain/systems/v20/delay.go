package v20

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

// delay is the common action, kept out of the declare phase (V20-8).
func delay() combat.Action[struct{}] {
	action := combat.Delay
	action.Check = func(s *combat.Scene, p *struct{}) error {
		switch {
		case s.Turn.Phase == declarePhase:
			return narrate.Refuse("cannot_delay", "%s must declare now, and can delay when their turn to act comes", s.Actor)
		case s.Actor.Status != combat.Active:
			return narrate.Refuse("cannot_delay", "%s is going down, and acts now or never", s.Actor)
		case stateOf(s.Actor).Round.Interrupted:
			return narrate.Refuse("cannot_delay", "%s has already begun to act this turn", s.Actor)
		}
		return combat.Delay.Check(s, p)
	}
	action.Resolve = func(t *combat.Table, p *struct{}) {
		r := &stateOf(t.Actor).Round
		r.Delayed, r.Simultaneous, r.LevelsBefore = true, false, 0
		combat.Delay.Resolve(t, p)
	}
	return action
}

// resume is the common action, which may also come between two actions of the current combatant (V20-8).
func resume() combat.Action[struct{}] {
	action := combat.Resume
	action.Doc = "Take a delayed turn: at once if the current combatant has an action still to take, otherwise as soon as their turn ends."
	action.Resolve = func(t *combat.Table, p *struct{}) {
		if c := t.Current(); c != nil && t.Turn.Acted && actsAgain(t.Fight, c) {
			// The common action then treats the rest of their turn as one that has not begun.
			t.Turn.Acted, stateOf(c).Round.Interrupted = false, true
		}
		combat.Resume.Resolve(t, p)
	}
	return action
}

// actsAgain is true of one who has more to do in this phase than to wait with a defence.
func actsAgain(f *combat.Fight, c *combat.Combatant) bool {
	if f.Turn.Phase == celerityPhase {
		return hasExtras(c)
	}
	r := &stateOf(c).Round
	for i, in := range r.intents() {
		if r.unused(i) && !isDefense(in) {
			return true
		}
	}
	return false
}

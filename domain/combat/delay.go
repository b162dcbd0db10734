package combat

import (
	"slices"

	"affray/domain/narrate"
)

// Delaying shows that a combatant is holding their turn. A system that has delays lists it among its conditions.
var Delaying = ConditionType{Name: "delaying", Doc: "Holding their turn until they resume, or until the round's end."}

// Delay is the action of putting one's turn off.
var Delay = Action[struct{}]{
	Name: "delay", Label: "Delay", Timing: Free,
	Doc: "Give up the turn for now. It comes back on resume, or at the end of the round.",
	Check: func(s *Scene, _ *struct{}) error {
		switch {
		case s.Turn.Current != s.Actor.ID:
			return narrate.Refuse("not_your_turn", "%s can only delay on their own turn", s.Actor)
		case s.Turn.Late:
			return narrate.Refuse("cannot_delay", "%s has waited until the end of the round and can delay no longer", s.Actor)
		case s.Turn.Acted:
			return narrate.Refuse("cannot_delay", "%s has already begun to act this turn", s.Actor)
		}
		return nil
	},
	Resolve: func(t *Table, _ *struct{}) {
		t.Say("%s delays", t.Actor)
		t.Actor.Gain(Condition{Name: Delaying.Name})
		t.Turn.Queue = append(t.Turn.Queue, Slot{ID: t.Actor.ID, Begun: true, Waiting: true})
		t.NextTurn()
	},
}

// Resume is the action of taking a turn that waits.
var Resume = Action[struct{}]{
	Name: "resume", Label: "Resume", Common: true, Timing: Reflexive,
	Doc: "Take a delayed turn: at once if the current combatant has done nothing yet, otherwise as soon as their turn ends.",
	Check: func(s *Scene, _ *struct{}) error {
		if s.waiting(s.Actor) < 0 {
			return narrate.Refuse("not_delaying", "%s has no delayed turn to resume", s.Actor)
		}
		return nil
	},
	Resolve: func(t *Table, _ *struct{}) {
		t.Say("%s steps back in", t.Actor)
		at := t.waiting(t.Actor)
		slot := Slot{ID: t.Actor.ID, Begun: t.Turn.Queue[at].Begun, Resumed: true}
		queue := slices.Delete(t.Turn.Queue, at, at+1)
		if t.Turn.Acted {
			behind := 0
			for behind < len(queue) && queue[behind].Resumed {
				behind++
			}
			t.Turn.Queue = slices.Insert(queue, behind, slot)
			return
		}
		t.Turn.Queue = slices.Insert(queue, 0, slot, Slot{ID: t.Turn.Current, Begun: true, Waiting: t.Turn.Late})
		t.NextTurn()
	},
}

func (f *Fight) waiting(c *Combatant) int {
	return slices.IndexFunc(f.Turn.Queue, func(s Slot) bool { return s.ID == c.ID && s.Waiting })
}

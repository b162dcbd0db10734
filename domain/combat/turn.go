package combat

import "slices"

// Turn is where a fight stands in its round.
type Turn struct {
	// ID goes up whenever the turn passes, and never down.
	ID    int64  `json:"id"`
	Round int    `json:"round"`
	Phase string `json:"phase,omitzero"`
	// Current is "" when it is nobody's turn.
	Current string `json:"current,omitzero"`
	// Order is fastest first.
	Order []string `json:"order,omitempty"`
	// Fixed is set when the Storyteller gave the order, so that nobody rolls initiative.
	Fixed bool `json:"fixed,omitzero"`
	// Queue is who is still to go in this phase.
	Queue []Slot `json:"queue,omitempty"`
	// Acted is set once the current combatant has done something that is not reflexive.
	Acted bool `json:"acted,omitzero"`
	// Late is set when this turn was delayed to the very end of the phase.
	Late bool `json:"late,omitzero"`
}

func (t *Turn) same(o *Turn) bool {
	return t.ID == o.ID && t.Round == o.Round && t.Phase == o.Phase && t.Current == o.Current && t.Fixed == o.Fixed &&
		t.Acted == o.Acted && t.Late == o.Late && slices.Equal(t.Order, o.Order) && slices.Equal(t.Queue, o.Queue)
}

// Slot is a turn that is still to come.
type Slot struct {
	ID string `json:"id"`
	// Begun is set when Phase.Begin has already run for it.
	Begun bool `json:"begun,omitzero"`
	// Waiting turns stand at the end of the queue until they are resumed.
	Waiting bool `json:"waiting,omitzero"`
	Resumed bool `json:"resumed,omitzero"`
}

// Phase is one pass round the table.
type Phase struct {
	Name string
	// Opening phases run once, as round 0, before the first round.
	Opening bool
	// Queue says who has a turn in it; nil is everyone, in order. A phase with nobody is skipped.
	Queue func(f *Fight) []Slot
	// Begin (optional) runs as a turn starts, for one who cannot act too (ALL-7).
	// If it returns false there is no such turn, and End does not run.
	Begin func(t *Table, c *Combatant) bool
	// End (optional) runs as a turn ends, for one who cannot act too.
	End func(t *Table, c *Combatant)
}

// ActPhase is the ordinary phase, which every system has. It goes unsaid in summaries, and is shown before the start.
const ActPhase = "act"

// Slots gives each of these a turn.
func Slots(ids []string) []Slot {
	slots := make([]Slot, len(ids))
	for i, id := range ids {
		slots[i].ID = id
	}
	return slots
}

// idleRounds is how many rounds may pass with nobody taking a turn before play stops to let the Storyteller in.
const idleRounds = 4

// EndTurn ends the current turn and starts the next.
func (t *Table) EndTurn() {
	if c := t.Current(); c != nil {
		if end := t.System.Phases[t.PhaseIndex()].End; end != nil {
			end(t, c)
		}
		t.expireAtTurnEnd(c)
	}
	t.NextTurn()
}

// NextTurn starts the next turn without ending this one, for a turn that is put off.
func (t *Table) NextTurn() {
	t.Turn.ID++
	for opened := 0; t.Stage == Fighting; {
		t.announce()
		t.Turn.Current, t.Turn.Acted, t.Turn.Late = "", false, false
		switch {
		case len(t.Turn.Queue) > 0:
			if t.beginTurn() {
				return
			}
		case t.nextPhase():
		case opened == idleRounds || opened > 0 && !slices.ContainsFunc(t.Combatants, t.CanAct):
			return
		default:
			t.nextRound()
			opened++
		}
	}
}

// beginTurn starts the turn at the head of the queue, and reports whether anyone is there to take it.
func (t *Table) beginTurn() bool {
	slot := t.Turn.Queue[0]
	t.Turn.Queue = slices.Delete(t.Turn.Queue, 0, 1)
	c := t.Get(slot.ID)
	if c == nil || c.FirstRound > t.Turn.Round {
		return false
	}
	t.Turn.Current, t.Turn.Late = c.ID, slot.Waiting
	c.Lose(Delaying.Name)
	phase := &t.System.Phases[t.PhaseIndex()]
	starts := !slot.Begun && (phase.Name == ActPhase || phase.Opening)
	if starts {
		t.expireAtTurnStart(c)
	}
	hasTurn := slot.Begun || phase.Begin == nil || phase.Begin(t, c)
	if starts && c.mayBear(triggerHook) {
		t.Trigger(TurnStarts, c.In(Situation{}))
	}
	if !hasTurn {
		t.expireAtTurnEnd(c)
		return false
	}
	if t.CanAct(c) {
		return true
	}
	if phase.End != nil {
		phase.End(t, c)
	}
	t.expireAtTurnEnd(c)
	return false
}

// PhaseIndex is the place of the present phase among the system's.
func (f *Fight) PhaseIndex() int {
	for i := range f.System.Phases {
		if f.System.Phases[i].Name == f.Turn.Phase {
			return i
		}
	}
	return -1
}

// queueOf lists the turns of a phase. It may reuse a queue that has been emptied.
func (f *Fight) queueOf(phase *Phase, empty []Slot) []Slot {
	if phase.Queue != nil {
		return phase.Queue(f)
	}
	queue := slices.Grow(empty, len(f.Turn.Order))
	for _, id := range f.Turn.Order {
		queue = append(queue, Slot{ID: id})
	}
	return queue
}

func (t *Table) nextPhase() bool {
	for i := t.PhaseIndex() + 1; i < len(t.System.Phases); i++ {
		if phase := &t.System.Phases[i]; phase.Opening == (t.Turn.Round == 0) {
			if queue := t.queueOf(phase, t.Turn.Queue); len(queue) > 0 {
				t.Turn.Phase, t.Turn.Queue = phase.Name, queue
				return true
			}
		}
	}
	return false
}

func (t *Table) nextRound() {
	if t.Turn.Round > 0 {
		if closeRound := t.System.Rules.CloseRound; closeRound != nil {
			closeRound(t)
		}
		t.Elapse(t.Combatants, 1)
		t.announce()
	}
	if t.Stage == Fighting {
		t.Turn.Round++
		t.Turn.Phase = ""
		if t.Say("Round %d", t.Turn.Round); t.log != nil {
			t.log.roundLine = t.log.Summary[len(t.log.Summary)-1]
		}
		t.System.Rules.OpenRound(t)
	}
}

// Requeue sorts those who are still to go by the order as it now stands. Waiting and resumed turns keep their places.
func (t *Table) Requeue() {
	if len(t.Turn.Queue) == 0 {
		return
	}
	rank := map[string]int{}
	for i, slot := range t.queueOf(&t.System.Phases[t.PhaseIndex()], nil) {
		rank[slot.ID] = i
	}
	place := func(s Slot) int {
		switch {
		case s.Resumed:
			return -1
		case s.Waiting:
			return len(t.Combatants) + len(rank)
		}
		return rank[s.ID]
	}
	slices.SortStableFunc(t.Turn.Queue, func(a, b Slot) int { return place(a) - place(b) })
}

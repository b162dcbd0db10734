package storytelling

import (
	"slices"

	"affray/domain/combat"
)

// Queue is the round's turns: the order, but for those whom an effect moves up in it.
func Queue(f *combat.Fight) []combat.Slot {
	slots := combat.Slots(f.Turn.Order)
	for _, c := range f.Combatants {
		if c.Derived(placeStat, 0) > 0 {
			moveUp(f, slots, c)
		}
	}
	return slots
}

// outpaces is true if one's place, with the effects on it, is ahead of another's. An order that was set by hand has no numbers to compare.
func outpaces(c, other *combat.Combatant) bool {
	return other != nil && c.HasInitiative && other.HasInitiative &&
		c.Initiative+c.Derived(placeStat, 0) > other.Initiative+other.Derived(placeStat, 0)
}

// SlotOf is where a combatant's turn stands among some, or -1.
func SlotOf(slots []combat.Slot, c *combat.Combatant) int {
	return slices.IndexFunc(slots, func(s combat.Slot) bool { return s.ID == c.ID })
}

// MoveSlot moves a turn to an earlier place.
func MoveSlot(slots []combat.Slot, from, to int) {
	slot := slots[from]
	copy(slots[to+1:], slots[to:from])
	slots[to] = slot
}

// moveUp takes a turn past those that its combatant outpaces, and returns where it then stands. One that is delayed stays, at -1.
func moveUp(f *combat.Fight, slots []combat.Slot, c *combat.Combatant) int {
	from := SlotOf(slots, c)
	if from < 0 || slots[from].Waiting {
		return -1
	}
	to := from
	for to > 0 && !slots[to-1].Resumed && outpaces(c, f.Get(slots[to-1].ID)) {
		to--
	}
	MoveSlot(slots, from, to)
	return to
}

// takePlace gives the actor the place that a power has just earned them. As with resume, they
// step in at once if that is ahead of a current combatant who has done nothing yet.
func takePlace(t *combat.Table) {
	c := t.Actor
	if t.Stage != combat.Fighting || c.Derived(placeStat, 0) <= 0 {
		return
	}
	at := moveUp(t.Fight, t.Turn.Queue, c)
	if at >= 0 && !c.HasInitiative {
		t.WarnAbout(c, "order_fixed", "The order was set by hand, so %s has no initiative to add to; use reorder", c)
	}
	if at == 0 && !t.Turn.Acted && c.FirstRound <= t.Turn.Round && outpaces(c, t.Current()) {
		t.Say("%s gets in first", c)
		t.Turn.Queue = slices.Insert(t.Turn.Queue, 1, combat.Slot{ID: t.Turn.Current, Begun: true})
		t.NextTurn()
	}
}

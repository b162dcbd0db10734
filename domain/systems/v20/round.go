package v20

import (
	"slices"

	"affray/domain/combat"
)

// The phases of a round (V20-6).
const (
	declarePhase  = "declare"
	actPhase      = "act"
	celerityPhase = "celerity"
)

var phases = []combat.Phase{
	{Name: declarePhase, Queue: slowestFirst, Begin: beginDeclaring, End: endDeclaring},
	{Name: actPhase, Begin: beginActing, End: endActing},
	{Name: celerityPhase, Queue: withExtras, Begin: beginCelerity, End: endActing},
}

func openRound(t *combat.Table) {
	for _, c := range t.Combatants {
		stateOf(c).Round = round{Extras: max(0, c.Derived("extra_actions", 0))}
		countActions(t.Fight, c)
		if c.FirstRound <= t.Turn.Round {
			renewInitiative(t, c)
		}
	}
	sortOrder(t)
}

func slowestFirst(f *combat.Fight) []combat.Slot {
	if !options(f).Declarations {
		return nil
	}
	queue := combat.Slots(f.Turn.Order)
	slices.Reverse(queue)
	return queue
}

func mustDeclare(f *combat.Fight, c *combat.Combatant) bool {
	return c != nil && stateOf(c).Round.Plan == nil && f.CanAct(c) && !c.Has(dazed) && c.FirstRound <= f.Turn.Round
}

func beginDeclaring(t *combat.Table, c *combat.Combatant) bool {
	if mustDeclare(t.Fight, c) {
		return true
	}
	closeDeclarations(t)
	return false
}

// oneAttack is what saying nothing declares.
var oneAttack = &plan{Actions: []intent{{Type: attackType}}}

func endDeclaring(t *combat.Table, c *combat.Combatant) {
	if mustDeclare(t.Fight, c) {
		stateOf(c).Round.Plan = oneAttack
		t.Say("%s declares an attack", c)
	}
	closeDeclarations(t)
}

// closeDeclarations lets spent Celerity change the order, once nobody is left to declare.
func closeDeclarations(t *combat.Table) {
	if !slices.ContainsFunc(t.Turn.Queue, func(s combat.Slot) bool { return mustDeclare(t.Fight, t.Get(s.ID)) }) {
		sortForCelerity(t)
	}
}

func beginActing(t *combat.Table, c *combat.Combatant) bool {
	r := &stateOf(c).Round
	// A blow that lands at the same moment as one's own takes the turn after.
	if !r.Simultaneous && c.Lose(dazed) {
		r.loseTurn()
		countActions(t.Fight, c)
		if t.CanAct(c) {
			t.SayEffect(c, "turn_lost", "%s loses the turn shaking off the daze", c)
		}
		endActing(t, c)
		return false
	}
	if options(t.Fight).Declarations && mustDeclare(t.Fight, c) {
		r.Plan = oneAttack // They were down while the others declared.
	}
	return true
}

// loseTurn is what a daze costs (V20-25).
func (r *round) loseTurn() {
	r.Lost, r.Extras = true, 0
	r.giveUp()
}

func endActing(t *combat.Table, c *combat.Combatant) {
	stateOf(c).Round.Interrupted = false
	if r := &stateOf(c).Round; r.Lost && r.Delayed {
		t.Lift(c, dazed)
	}
	if r := &stateOf(c).Round; r.Simultaneous {
		r.Simultaneous, r.LevelsBefore = false, 0
		settle(t, c, "")
	}
	if len(t.Turn.Queue) == 0 && t.Turn.Phase == actPhase && !options(t.Fight).Declarations {
		sortForCelerity(t)
	}
}

func withExtras(f *combat.Fight) []combat.Slot {
	var queue []combat.Slot
	if slices.ContainsFunc(f.Combatants, hasExtras) {
		for _, id := range f.Turn.Order {
			if hasExtras(f.Get(id)) {
				queue = append(queue, combat.Slot{ID: id})
			}
		}
	}
	return queue
}

func hasExtras(c *combat.Combatant) bool { return stateOf(c).Round.Extras > 0 }

func beginCelerity(t *combat.Table, c *combat.Combatant) bool {
	countActions(t.Fight, c)
	return stateOf(c).Round.Simultaneous || hasExtras(c) && !c.Has(dazed)
}

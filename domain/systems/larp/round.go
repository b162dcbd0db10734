package larp

import (
	"cmp"
	"slices"

	"affray/domain/combat"
)

const (
	actionsPerTurn = 2
	surprise       = "surprise"
)

var phases = []combat.Phase{
	{Name: surprise, Opening: true, Queue: ambushQueue, End: endTurn},
	{Name: "act", End: endTurn},
}

func start(t *combat.Table, _, ambushers []*combat.Combatant) {
	for _, c := range t.Combatants {
		stateOf(c).GivenInitiative = c.HasInitiative
	}
	rank(t)
	for _, c := range t.Combatants {
		c.ActionsLeft = 0
		if slices.Contains(ambushers, c) {
			c.ActionsLeft, thisRound(c).Ambusher = 1, true
		}
	}
	if len(ambushers) > 0 {
		t.Secretly(ambushers, func() { t.Say("The ambushers have one free action between them") })
	}
}

func ambushQueue(f *combat.Fight) []combat.Slot {
	return combat.Slots(slices.DeleteFunc(slices.Clone(f.Turn.Order), func(id string) bool { return !thisRound(f.Get(id)).Ambusher }))
}

// inAmbush lets any ambusher take an action as the group's free one, whichever of them has the turn (LARP-4).
func inAmbush[P any](a combat.Action[P]) combat.Action[P] {
	usual := a.TimingOf
	a.TimingOf = func(s *combat.Scene, p *P) combat.Timing {
		timing := combat.Main
		if usual != nil {
			timing = usual(s, p)
		}
		if timing == combat.Main && thisRound(s.Actor).Ambusher {
			return combat.Reaction
		}
		return timing
	}
	return a
}

// spendAmbush gives the turn to the ambusher who acts, and makes it the last of the phase.
func spendAmbush(t *combat.Table) {
	for _, c := range t.Combatants {
		c.ActionsLeft = 0
	}
	t.Turn.Current, t.Turn.Queue = t.Actor.ID, nil
}

// rank puts the highest Reaction first (LARP-3). An initiative that the Storyteller gave stands in for it through the first round.
func rank(t *combat.Table) {
	for _, c := range t.Combatants {
		st := stateOf(c)
		if !st.GivenInitiative {
			c.Initiative, c.HasInitiative = reactionOf(c), true
		}
		st.GivenInitiative = st.GivenInitiative && t.Turn.Round == 0
	}
	t.SortOrder(faster)
}

func faster(a, b *combat.Combatant) int {
	if a.Initiative != b.Initiative {
		return b.Initiative - a.Initiative
	}
	return cmp.Or(physicalOf(b)-physicalOf(a), a.Joined-b.Joined)
}

func arrive(t *combat.Table, newcomers []*combat.Combatant, _ bool) {
	for _, c := range newcomers {
		if stateOf(c).GivenInitiative = c.HasInitiative; !c.HasInitiative {
			c.Initiative, c.HasInitiative = reactionOf(c), true
		}
	}
	t.Seat(newcomers, faster)
}

// openRound hands out actions at once, since active defence may spend one before the turn (LARP-8).
func openRound(t *combat.Table) {
	for _, c := range t.Combatants {
		*thisRound(c), c.ActionsLeft = roundState{}, actionsPerTurn
		c.Lose(defending)
	}
	rank(t)
}

func endTurn(t *combat.Table, c *combat.Combatant) {
	c.ActionsLeft = 0
	if !thisRound(c).Drank {
		loseSoul(t, c)
	}
}

// pay spends an action, and runs the effects that this sets off.
func pay(t *combat.Table, u combat.Use) {
	if !u.Timing.UsesAction() {
		return
	}
	combat.PayAction(t, u)
	if thisRound(t.Actor).Ambusher {
		spendAmbush(t)
	}
	x := t.Actor.In(combat.Situation{})
	x.Use = u
	t.Trigger(spendsAction, x)
}

// roundsInAMinute is a ruling, the same as in the other systems.
const roundsInAMinute = 20

func passTime(t *combat.Table, who []*combat.Combatant, minutes int) {
	t.Elapse(who, minutes*roundsInAMinute)
}

package cofd

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/systems/storytelling"
)

func start(t *combat.Table, ambushed, ambushers []*combat.Combatant) {
	ambush(t, ambushed, ambushers)
	storytelling.TakePlaces(t, t.Combatants)
}

func arrive(t *combat.Table, newcomers []*combat.Combatant, ambushed bool) {
	if ambushed {
		ambush(t, newcomers, t.Others(newcomers))
	}
	storytelling.TakePlaces(t, newcomers)
}

// ambush rolls surprise, which under the contested option must beat the ambushers' best stealth (COFD-6).
func ambush(t *combat.Table, ambushed, ambushers []*combat.Combatant) {
	best := 0
	for _, c := range ambushers {
		if options(t.Fight).Surprise == "contested" && len(ambushed) > 0 && t.CanAct(c) {
			t.Say("%s lies in wait", c)
			r := storytelling.TraitRoll(&t.Scene, "stealth", c, combat.Situation{}, "dexterity", "stealth")
			storytelling.Rolling(&r)
			best = combat.Fold(t, func() int { return max(best, storytelling.Roll(t, r).Successes) })
		}
	}
	storytelling.Ambush(t, ambushed, ambushers, best)
}

func openRound(t *combat.Table) {
	storytelling.OpenRound(t)
	for _, c := range t.Combatants {
		st := state(c)
		if st.OwesAction {
			c.ActionsLeft, st.OwesAction = 0, false
		}
		if st.ActsFreelyIn == t.Turn.Round {
			c.Keep(combat.Delaying.Name, true)
		}
		st.Delayed = false
		tightenLock(t, c)
	}
}

// queue is the order, but for those who forwent their last turn: they wait at the end until they resume (COFD-7).
func queue(f *combat.Fight) []combat.Slot {
	slots := storytelling.Queue(f)
	for _, c := range f.Combatants {
		if state(c).ActsFreelyIn == f.Turn.Round {
			slots = slices.DeleteFunc(slots, func(s combat.Slot) bool { return s.ID == c.ID })
			slots = append(slots, combat.Slot{ID: c.ID, Waiting: true})
		}
	}
	putFirst(f, slots)
	return slots
}

func endTurn(t *combat.Table, c *combat.Combatant) {
	keepPlace(t)
	storytelling.EndTurn(t, c)
}

// keepPlace moves one who is taking a delayed turn to that place in the order, for the rest of the fight (COFD-7).
func keepPlace(t *combat.Table) {
	c := t.Current()
	if c == nil || !state(c).Delayed {
		return
	}
	state(c).Delayed = false
	order := slices.DeleteFunc(t.Turn.Order, func(id string) bool { return id == c.ID })
	at := len(order)
	if next := slices.IndexFunc(t.Turn.Queue, func(s combat.Slot) bool { return !s.Waiting && !s.Resumed }); next >= 0 {
		at = max(0, slices.Index(order, t.Turn.Queue[next].ID))
	}
	// The score follows, so that arrivals and changes of weapon are seated against the new place.
	if at > 0 && c.HasInitiative {
		if ahead := t.Get(order[at-1]); ahead.HasInitiative {
			c.Initiative = ahead.Initiative
		}
	}
	t.Turn.Order = slices.Insert(order, at, c.ID)
}

var forgo = combat.Action[struct{}]{
	Name: "forgo", Label: "Forgo the turn",
	Doc: "Give up this turn, to resume at any point of the next round. After that round the old place returns (COFD-7).",
	Check: func(s *combat.Scene, _ *struct{}) error {
		switch {
		case s.Turn.Current != s.Actor.ID:
			return narrate.Refuse("not_your_turn", "%s can only forgo their own turn", s.Actor)
		case s.Turn.Acted:
			return narrate.Refuse("cannot_delay", "%s has already begun to act this turn", s.Actor)
		}
		return nil
	},
	Resolve: func(t *combat.Table, _ *struct{}) {
		t.Say("%s lets this turn go and waits for an opening", t.Actor)
		state(t.Actor).ActsFreelyIn = t.Turn.Round + 1
		t.EndTurn()
	},
}

// useNextAction spends this round's action if it is still to come, and otherwise the next round's.
func useNextAction(f *combat.Fight, c *combat.Combatant) {
	state(c).OwesAction = state(c).OwesAction || !storytelling.ActionToCome(f, c)
	c.ActionsLeft = 0
	c.Lose(storytelling.Aiming)
}

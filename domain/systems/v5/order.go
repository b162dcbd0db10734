package v5

import (
	"cmp"
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// goesFirst sorts by initiative, and breaks ties for players, then vampires, then Composure (V5-8).
// Those who passed come last, the latest of them first (V5-9).
func goesFirst(a, b *combat.Combatant) int {
	first := func(a, b bool) int {
		switch {
		case a == b:
			return 0
		case a:
			return -1
		}
		return 1
	}
	passedA, passedB := stateOf(a).Passed, stateOf(b).Passed
	return cmp.Or(
		first(passedA == 0, passedB == 0), passedB-passedA,
		combat.ByInitiative(a, b),
		first(a.Player, b.Player),
		first(isVampire(a), isVampire(b)),
		b.Trait("composure")-a.Trait("composure"),
	)
}

func seat(t *combat.Table, newcomers []*combat.Combatant) {
	for _, c := range newcomers {
		if !c.HasInitiative {
			c.Initiative, c.HasInitiative = initiativeRating(t.Fight, c), true
		}
	}
	t.Seat(newcomers, goesFirst)
}

func start(t *combat.Table, ambushed, ambushers []*combat.Combatant) {
	seat(t, t.Combatants)
	t.Secretly(ambushers, func() { ambush(t, ambushed, ambushers) })
}

// arrive seats latecomers by their initiative, or in a fixed order just before those who passed (ALL-10).
func arrive(t *combat.Table, newcomers []*combat.Combatant, ambushed bool) {
	if ambushed {
		t.Warn("no_surprise", "V5 rolls surprise only at the start; set the condition opening on a newcomer who is caught off guard")
	}
	seat(t, newcomers)
	if t.Turn.Fixed {
		t.Turn.Order = t.Turn.Order[:len(t.Turn.Order)-len(newcomers)]
		seatBeforePassers(t, combat.IDs(newcomers)...)
	}
}

func seatBeforePassers(t *combat.Table, ids ...string) {
	at := len(t.Turn.Order)
	for at > 0 && stateOf(t.Get(t.Turn.Order[at-1])).Passed > 0 {
		at--
	}
	t.Turn.Order = slices.Insert(t.Turn.Order, at, ids...)
}

// ambush rolls each ambusher's Stealth against the successes of the best lookout among the ambushed (V5-11).
func ambush(t *combat.Table, ambushed, ambushers []*combat.Combatant) {
	watcher := bestWatcher(t.Fight, ambushed)
	if watcher == nil || !slices.ContainsFunc(ambushers, t.CanAct) {
		return
	}
	lookout := traitRoll(&t.Scene, "surprise", watcher, nil, watching, false)
	lookout.contested, lookout.Main = true, false
	watch, closest := lookout.throwAndPay(t), 0
	for _, c := range ambushers {
		if !t.CanAct(c) {
			continue
		}
		stealth := traitRoll(&t.Scene, "stealth", c, lookout.By, []string{"dexterity", "stealth"}, false)
		stealth.contested = true
		sneak := stealth.throwAndPay(t)
		won := sneak.successes >= max(watch.successes, 1)
		sneak.grade(won, sneak.successes-watch.successes)
		closest = max(closest, sneak.successes)
		t.Say("%s creeps up", c)
		t.SayRoll("", sneak.shown)
		c.Keep(unseen, won)
	}
	watch.grade(watch.successes > closest, watch.successes-closest)
	t.Say("%s keeps watch", lookout.By)
	t.SayRoll("", watch.shown)
}

// openRound gives everyone their one action (V5-10).
func openRound(t *combat.Table) {
	for _, c := range t.Combatants {
		s := stateOf(c)
		s.Round, c.ActionsLeft = thisRound{}, 1
		if c.Granted(losesAction) {
			c.ActionsLeft = 0
		}
		if s.Overreached {
			s.Overreached = false
			c.Gain(combat.Condition{Name: exposed, Rounds: 1})
		}
	}
}

// actsThisRound is true if someone's next action falls in this round, or in the first if the fight has not begun.
func actsThisRound(c *combat.Combatant) bool {
	f := c.Fight()
	toCome := f.Turn.Current == c.ID || slices.ContainsFunc(f.Turn.Queue, func(s combat.Slot) bool { return s.ID == c.ID })
	return f.Stage != combat.Fighting || f.Turn.Round == 0 || c.ActionsLeft > 0 && toCome
}

// loseTurn takes the action of a turn that is still to come: this round's, or else the next one's.
func loseTurn(t *combat.Table, c *combat.Combatant, why string) {
	rounds := 1
	if !actsThisRound(c) {
		rounds = 2
	}
	c.ActionsLeft = 0
	c.Gain(combat.Condition{Name: why, Rounds: rounds})
}

// pass moves the actor to the end of the order, just before those who passed earlier (V5-9).
var pass = combat.Action[struct{}]{
	Name: "pass", Label: "Pass", Timing: combat.Free,
	Doc: "Act last from now on, this round included. Each combatant passes once in a fight.",
	Check: func(s *combat.Scene, _ *struct{}) error {
		switch {
		case stateOf(s.Actor).Passed > 0:
			return narrate.Refuse("already_passed", "%s has already passed in this fight", s.Actor)
		case s.Turn.Current == s.Actor.ID && s.Turn.Acted && s.Actor.ActionsLeft == 0:
			return narrate.Refuse("no_action_left", "%s has already acted, so it is too late to pass", s.Actor)
		}
		return nil
	},
	Resolve: func(t *combat.Table, _ *struct{}) {
		t.Say("%s passes, and acts last from now on", t.Actor)
		t.Turn.Order = slices.DeleteFunc(t.Turn.Order, func(id string) bool { return id == t.Actor.ID })
		seatBeforePassers(t, t.Actor.ID)
		latest := 0
		for _, c := range t.Combatants {
			latest = max(latest, stateOf(c).Passed)
		}
		stateOf(t.Actor).Passed = latest + 1
		ownTurn := t.Turn.Current == t.Actor.ID
		if ownTurn {
			t.Turn.Queue = append(t.Turn.Queue, combat.Slot{ID: t.Actor.ID, Begun: true})
		}
		if t.Requeue(); ownTurn {
			t.NextTurn()
		}
	},
}

// concede lets someone leave the fight on their own terms (V5-12).
var concede = combat.Action[struct{}]{
	Name: "concede", Label: "Concede", Timing: combat.Reflexive,
	Doc: "Give up before the dice are rolled, and leave the fight.",
	Resolve: func(t *combat.Table, _ *struct{}) {
		t.Say("%s concedes", t.Actor)
		t.Actor.Status = combat.Surrendered
		settle(t, t.Actor, "")
	},
}

// notes reminds the table, from the fourth round on, that a conflict should be short (V5-12).
func notes(f *combat.Fight) []combat.Notice {
	if f.Stage != combat.Fighting || f.Turn.Round < 4 {
		return nil
	}
	return []combat.Notice{{
		Code:   "three_turns_and_out",
		Detail: "Three turns have gone by. Consider ending it: let someone concede or break away, or settle the rest as a one-roll conflict.",
	}}
}

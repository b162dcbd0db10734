package storytelling

import (
	"cmp"
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

const consciousness = "consciousness"

// Rolls are those that the shared rules call for.
var Rolls = []combat.RollType{
	combat.DamageRoll,
	{Name: "attack", Doc: "An attack; a burst has one for each target."},
	{Name: "grapple", Doc: "Taking hold, a move in a grapple, or breaking free."},
	{Name: consciousness, Doc: "Stamina, to stay awake on a full track.", Opposing: true},
	{Name: Frenzy, Doc: "Resolve + Composure, for a vampire to hold the Beast back.", Opposing: true},
	{Name: "first_aid", Doc: "Dexterity + Medicine, to stop bleeding."},
	{Name: "surprise", Doc: "Wits + Composure, to notice an ambush."},
	combat.InitiativeRoll, combat.TiebreakRoll, combat.TestRoll, combat.ResistRoll,
}

// Ambush surprises those who cannot score more than so many successes (NWOD-8).
func Ambush(t *combat.Table, ambushed, ambushers []*combat.Combatant, toBeat int) {
	t.Secretly(ambushers, func() {
		for _, c := range ambushed {
			surprise(t, c, toBeat)
		}
	})
}

func surprise(t *combat.Table, c *combat.Combatant, toBeat int) {
	if !t.CanAct(c) {
		return
	}
	t.Say("%s is ambushed", c)
	r := TraitRoll(&t.Scene, "surprise", c, combat.Situation{}, "wits", "composure")
	Rolling(&r)
	if combat.Fold(t, func() bool { return Roll(t, r).Successes <= toBeat }) {
		// It lasts to the end of the first round in which they would have acted.
		rounds := 1
		if t.Turn.Round > 0 {
			rounds = 2
		}
		c.Gain(combat.Condition{Name: Surprised, Rounds: rounds})
		t.Add("caught by surprise")
	}
}

// Start rolls surprise against no stealth, and then initiative (NWOD-7, NWOD-8).
func Start(t *combat.Table, ambushed, ambushers []*combat.Combatant) {
	Ambush(t, ambushed, ambushers, 0)
	TakePlaces(t, t.Combatants)
}

// Arrive seats late arrivals, who may walk into an ambush (NWOD-8).
func Arrive(t *combat.Table, newcomers []*combat.Combatant, ambushed bool) {
	if ambushed {
		Ambush(t, newcomers, t.Others(newcomers), 0)
	}
	TakePlaces(t, newcomers)
}

// TakePlaces rolls initiative for those of a list who have none, and seats
// them. The surprised wait at the end of the order.
func TakePlaces(t *combat.Table, list []*combat.Combatant) {
	if t.Turn.Fixed {
		return
	}
	var seated []*combat.Combatant
	for _, c := range list {
		st := state(t.Fight, c)
		if !c.HasInitiative {
			if c.Has(Surprised) {
				continue
			}
			rollInitiative(t, c)
			st.WeaponPenalty = 0
		}
		penalty := edition(t.Fight).WeaponPenalty(c)
		c.Initiative, st.WeaponPenalty = c.Initiative+penalty-st.WeaponPenalty, penalty
		seated = append(seated, c)
	}
	t.Seat(seated, byPlace)
}

func rollInitiative(t *combat.Table, c *combat.Combatant) {
	bonus := t.NewRoll(combat.InitiativeRoll.Name, c)
	initiativeModifier(c).AddTo(&bonus.Pool)
	if settings(t.Fight).WoundsSlowReactions {
		AddWounds(&bonus)
	}
	t.RollInitiative(c, bonus.Pool)
}

// byPlace gives a tie to the higher modifier (NWOD-7).
func byPlace(a, b *combat.Combatant) int {
	switch {
	case a.HasInitiative && !b.HasInitiative:
		return -1
	case b.HasInitiative && !a.HasInitiative:
		return 1
	}
	return cmp.Or(combat.ByInitiative(a, b), initiativeModifier(b).Total()-initiativeModifier(a).Total())
}

// OpenRound gives everyone a move and an action, and a place to those who have none or whose gear has changed it.
func OpenRound(t *combat.Table) {
	e := edition(t.Fight)
	rules := e.Settings()
	var unplaced []*combat.Combatant
	for _, c := range t.Combatants {
		st := e.State(c)
		st.Moved, st.SpentWillpower, st.Defended, st.SpentFuel = false, false, false, 0
		if !rules.RefreshOnTurn {
			st.AttacksMet = 0
		}
		c.ActionsLeft = 1
		if st.LostAction = c.Has(Stunned); st.LostAction || c.Has(Surprised) {
			c.ActionsLeft = 0
		}
		if !t.Turn.Fixed && (!c.HasInitiative || e.WeaponPenalty(c) != st.WeaponPenalty) {
			unplaced = append(unplaced, c)
		}
	}
	if unplaced != nil {
		TakePlaces(t, unplaced)
	}
}

// CloseRound is three seconds of bleeding (NWOD-39), and of holding a form.
func CloseRound(t *combat.Table) {
	for _, c := range t.Combatants {
		bleed(t, c, 1)
		tire(t, c, 1)
	}
}

// BeginTurn does what ticks as a turn starts, and reports whether there is a turn to take.
func BeginTurn(t *combat.Table, c *combat.Combatant) bool {
	rules := settings(t.Fight)
	if rules.RefreshOnTurn {
		state(t.Fight, c).AttacksMet = 0
	}
	if shield := c.Condition(Shielded); shield != nil && !shield.Limited() {
		c.Lose(Shielded)
	}
	if NatureOf(c).Shifts {
		regenerate(t, c)
	}
	if rules.FaintEachTurn {
		stayAwake(t, c, 1)
	}
	return !c.Has(Surprised)
}

// EndTurn ends a stun that has cost this turn's action (NWOD-32).
func EndTurn(t *combat.Table, c *combat.Combatant) {
	if st := state(t.Fight, c); st.LostAction {
		st.LostAction = false
		c.Lose(Stunned)
	}
}

// ActionToCome is true of one whose next action is this round's: it is unspent, and their turn is not over.
func ActionToCome(f *combat.Fight, c *combat.Combatant) bool {
	return c.ActionsLeft > 0 &&
		(f.Turn.Current == c.ID || slices.ContainsFunc(f.Turn.Queue, func(s combat.Slot) bool { return s.ID == c.ID }))
}

// Afford refuses an action to one who has none left, and says why (NWOD-9).
func Afford(s *combat.Scene, u combat.Use) error {
	switch {
	case !u.Timing.UsesAction():
		return nil
	case s.Actor.Has(Surprised):
		return narrate.Refuse("no_action_left", "%s is surprised and cannot act this round", s.Actor)
	case s.Actor.Has(Stunned):
		return narrate.Refuse("no_action_left", "%s is stunned and loses this action", s.Actor)
	}
	return combat.AffordAction(s, u)
}

// After loses the aim of one who has used their action for anything else (NWOD-19), and moves up one whom a power has made faster.
func After(t *combat.Table, u combat.Use) {
	if t.Actor != nil && u.Timing.UsesAction() && u.Type != aimType {
		t.Actor.Lose(Aiming)
	}
	if u.Type == power.ActivateType {
		takePlace(t)
	}
}

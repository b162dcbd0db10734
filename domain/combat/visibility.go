package combat

import (
	"slices"

	"affray/domain/dice"
	"affray/domain/narrate"
)

// Visibility is what is kept from players just now.
func (f *Fight) Visibility() narrate.Visibility {
	visibility := narrate.Visibility{Full: f.Common.NPCDetail == "full"}
	for _, c := range f.Combatants {
		AddToVisibility(&visibility, c)
		if c.Hidden && !slices.Contains(visibility.HiddenSides, c.Side) &&
			!slices.ContainsFunc(f.Combatants, func(o *Combatant) bool { return !o.Hidden && o.Side == c.Side }) {
			visibility.HiddenSides = append(visibility.HiddenSides, c.Side)
		}
	}
	return visibility
}

// AddToVisibility notes whether a combatant is hidden, and whether they are a player character.
func AddToVisibility(s *narrate.Visibility, c *Combatant) {
	if c.Hidden {
		s.Hidden = append(s.Hidden, c.ID)
	}
	if c.Player && !s.Full {
		s.Players = append(s.Players, c.ID)
	}
	if masterOf := c.system.Rules.MasterOf; masterOf != nil {
		if master := masterOf(c); master != nil {
			s.Conjured = append(s.Conjured, narrate.Conjured{ID: c.ID, Master: master.ID})
		}
	}
}

// Filter is what a viewer may see just now.
func (f *Fight) Filter(v narrate.Viewer) narrate.Filter {
	if v.Role == narrate.Storyteller {
		return v.Filter(narrate.Visibility{})
	}
	return v.Filter(f.Visibility())
}

// MaySupply refuses a player's dice or answer for what is not theirs.
func MaySupply(v narrate.Viewer, system *System, choice bool, c *Combatant, name string) error {
	switch {
	case choice && (!v.Owns(c.ID) || system.ChoiceType(name).Storyteller && v.Role != narrate.Storyteller):
		return narrate.Forbid("The choice %s is not yours to answer", narrate.Words(name))
	case !choice && v.Role != narrate.Storyteller && (!v.Owns(c.ID) || c.Control.Dice != "manual"):
		return narrate.Forbid(`A player may only enter dice for their own rolls, once the Storyteller has set control.dice to "manual"; %s is not such a roll`, narrate.Words(name))
	}
	return nil
}

// Secretly runs rules that would give a party away, such as the rolls to notice
// its ambush. If the whole party is hidden, players get nothing of what is said or rolled.
func (t *Table) Secretly(party []*Combatant, rules func()) {
	if t.log != nil && t.log.secretOf == "" && len(party) > 0 && !slices.ContainsFunc(party, inSight) {
		t.log.secretOf = party[0].ID
		defer func() { t.log.secretOf = "" }()
	}
	rules()
}

func inSight(c *Combatant) bool { return !c.Hidden }

// noDice stops a rule at its first roll.
type noDice struct{}

func (noDice) Deal(dice.Mechanic, dice.Hand) (dice.Tally, []int) { panic(halt{}) }

// AfterHiddenTurns is a copy of the fight in which turns have been ended until one
// comes to someone in visibility. It is nil if that takes dice, as a new round of V20 does.
func (f *Fight) AfterHiddenTurns() *Fight {
	ahead := &Fight{}
	ahead.CopyFrom(f)
	t := &Table{Scene: Scene{Fight: ahead}, dealer: noDice{}}
	hiddenTurn := func() bool { return ahead.Current() != nil && ahead.Current().Hidden }
	stopped := t.run(func() {
		for hiddenTurn() && ahead.Turn.Round <= f.Turn.Round+1 {
			t.EndTurn()
		}
	})
	if stopped != nil || hiddenTurn() {
		return nil
	}
	return ahead
}

// VisibleTerms is the terms of a pool for a viewer. Those from sheets that they may not see are one term, opposition.
func VisibleTerms(l narrate.Filter, terms []Term) []Term {
	shown := make([]Term, 0, len(terms))
	opposition := Term{Label: "opposition"}
	for _, term := range terms {
		if term.Of != "" && !l.Knows(term.Of) {
			opposition.Dice += term.Dice
		} else {
			shown = append(shown, Term{Label: term.Label, Dice: term.Dice, Assumed: term.Assumed})
		}
	}
	if opposition.Dice != 0 {
		shown = append(shown, opposition)
	}
	return shown
}

package combat

import (
	"slices"
)

// Join brings into play those who have just been added to Combatants. In a fight under way they act from the next round (ALL-10).
func (t *Table) Join(newcomers []*Combatant, ambushed bool) {
	for _, c := range newcomers {
		t.UntieStrangers(c)
	}
	for _, c := range newcomers {
		t.Settle(c, "")
		t.TryEffects(c)
	}
	if t.Stage != Fighting {
		return
	}
	for _, c := range newcomers {
		c.FirstRound = t.Turn.Round + 1
		t.Turn.Order = append(t.Turn.Order, c.ID)
	}
	t.System.Rules.Arrive(t, newcomers, ambushed)
}

// UntieStrangers unties conditions from those who are not here, as when a sheet comes from another fight.
func (f *Fight) UntieStrangers(c *Combatant) {
	for i := range c.Conditions {
		if by := f.Get(c.Conditions[i].By); by == nil || by == c && !f.System.conditions[c.Conditions[i].Name].perUser() {
			c.Conditions[i].By = ""
		}
	}
}

func (c *ConditionType) perUser() bool { return c != nil && c.PerUser }

// Remove takes a combatant out of the fight altogether, with the conditions that they kept up on others.
func (t *Table) Remove(id string) {
	t.Combatants = slices.DeleteFunc(t.Combatants, func(c *Combatant) bool { return c.ID == id })
	t.Turn.Order = slices.DeleteFunc(t.Turn.Order, func(other string) bool { return other == id })
	t.Turn.Queue = slices.DeleteFunc(t.Turn.Queue, func(s Slot) bool { return s.ID == id })
	for _, c := range t.Combatants {
		t.LiftWhere(c, func(condition Condition) bool { return condition.By == id })
	}
	if t.Turn.Current == id {
		t.NextTurn()
	}
}

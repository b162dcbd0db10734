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

// Dismiss sends away someone whom a power called up. They are out of the fight at once, and are removed when
// the command is over, since rules may be going through the combatants. Odds and simulations leave them there.
func (t *Table) Dismiss(c *Combatant) {
	c.Status, c.Conditions = Fled, nil
	if t.log != nil {
		t.log.dismissed = append(t.log.dismissed, c.ID)
		t.log.announced = slices.DeleteFunc(t.log.announced, func(was announced) bool { return was.c == c })
	}
}

// removeDismissed goes by place, since a removal may pass the turn on and so dismiss more.
func (t *Table) removeDismissed() {
	for i := 0; i < len(t.log.dismissed); i++ {
		t.Remove(t.log.dismissed[i])
	}
}

// Remove takes a combatant out of the fight altogether, with the conditions that they kept up on others.
func (t *Table) Remove(id string) {
	t.Combatants = slices.DeleteFunc(t.Combatants, func(c *Combatant) bool { return c.ID == id })
	t.Turn.Order = slices.DeleteFunc(t.Turn.Order, func(other string) bool { return other == id })
	t.Turn.Queue = slices.DeleteFunc(t.Turn.Queue, func(s Slot) bool { return s.ID == id })
	for _, c := range t.Combatants {
		for i := range c.Conditions {
			if held := &c.Conditions[i]; held.By == id && slices.Contains(t.System.SelfEnding, held.Name) {
				held.By = ""
			}
		}
		t.LiftWhere(c, func(condition Condition) bool { return condition.By == id })
	}
	if t.Turn.Current == id {
		t.NextTurn()
	}
}

package combat

import "slices"

// What becomes of a combatant is told by comparing them with how they were, so that no rule can forget to.

var statusLines = map[Status]string{
	Active: "%s is back in the fight", Incapacitated: "%s is incapacitated", Unconscious: "%s falls unconscious",
	Dying: "%s is dying", Torpor: "%s sinks into torpor", Dead: "%s is dead", Surrendered: "%s has surrendered", Fled: "%s gets away",
}

// announced is the part of a combatant that has a line in the summary when it changes.
type announced struct {
	c          *Combatant
	status     Status
	conditions []Condition
}

func announcedOf(combatants []*Combatant) []announced {
	all := make([]announced, len(combatants))
	for i, c := range combatants {
		all[i] = announced{c, c.Status, slices.Clone(c.Conditions)}
	}
	return all
}

// announce says who has fallen or gained a condition since it was last called.
// It runs before each turn passes, so that the summary keeps the order of events.
func (t *Table) announce() {
	if t.log == nil {
		return
	}
	for i := range t.log.announced {
		was := &t.log.announced[i]
		c := was.c
		if !slices.EqualFunc(was.conditions, c.Conditions, Condition.Equal) {
			for _, condition := range c.Conditions {
				known, _ := t.System.ConditionType(condition.Name)
				if known.Says != "" && !condition.Label && !slices.ContainsFunc(was.conditions, func(old Condition) bool { return old.Name == condition.Name }) {
					t.Say(known.Says, c)
				}
			}
			was.conditions = slices.Clone(c.Conditions)
		}
		if c.Status != was.status {
			line := statusLines[c.Status]
			if c.Status == Unconscious && was.status != Active {
				line = "%s is still unconscious"
			}
			was.status = c.Status
			t.SayEffect(c, "status_changed", line, c)
		}
	}
}

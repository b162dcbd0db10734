package combat

import "slices"

// Memory is one thing that a combatant keeps until the scene ends, such as having used a power that works once a scene.
type Memory struct {
	Name string `json:"name"`
	// Of is another combatant whom it is about, or "".
	Of    string `json:"of,omitzero"`
	Value int    `json:"value,omitzero"`
}

// Recall finds what was remembered under a name, about someone or about nobody.
func (c *Combatant) Recall(name, of string) (value int, remembered bool) {
	for _, m := range c.Memories {
		if m.Name == name && m.Of == of {
			return m.Value, true
		}
	}
	return 0, false
}

// Recalls is true if anything was remembered there.
func (c *Combatant) Recalls(name, of string) bool {
	_, remembered := c.Recall(name, of)
	return remembered
}

// RecallsThisRound is true if what was remembered there is the number of the present round.
func (c *Combatant) RecallsThisRound(name, of string) bool {
	round, remembered := c.Recall(name, of)
	return remembered && round == c.fight.Turn.Round
}

// Remember keeps a number until the scene ends. The list is made anew, since copies of a fight share it.
func (c *Combatant) Remember(name, of string, value int) {
	if old, remembered := c.Recall(name, of); !remembered || old != value {
		others := slices.DeleteFunc(slices.Clone(c.Memories), func(m Memory) bool { return m.Name == name && m.Of == of })
		c.Memories = append(others, Memory{name, of, value})
	}
}

// minutesPerScene is how much passing time ends a scene (ALL-18).
const minutesPerScene = 60

// ageScene counts minutes against all that lasts a scene, and ends what has had its hour.
func (t *Table) ageScene(who []*Combatant, minutes int) {
	for _, c := range who {
		for i := range c.Conditions {
			if condition := &c.Conditions[i]; condition.From != nil || !condition.Label && t.System.conditions[condition.Name].ofScene() {
				condition.Minutes += minutes
			}
		}
		t.LiftWhere(c, func(condition Condition) bool { return condition.Minutes >= minutesPerScene })
		if passed, _ := c.Recall("minutes", ""); passed+minutes >= minutesPerScene {
			c.Memories = nil
		} else if len(c.Memories) > 0 {
			c.Remember("minutes", "", passed+minutes)
		}
	}
}

func (c *ConditionType) ofScene() bool { return c != nil && c.OfScene }

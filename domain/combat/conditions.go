package combat

import (
	"slices"

	"affray/domain/input"
)

// ConditionType is a condition that a system knows.
type ConditionType struct {
	Name, Doc string
	// Says, if set, is the summary's line when someone gains it: "%s is knocked down".
	Says string
	// Lasting conditions go back to the roster with a character.
	Lasting bool
	// Effects are in force on whoever has the condition.
	Effects []Effect

	effects *effectSet
}

// Condition is a passing state of a combatant. Everyone at the table sees its name.
type Condition struct {
	Name string `json:"name"`
	// Rounds counts down as each round closes, and the condition goes at 0. 0 to begin with is no limit.
	Rounds int `json:"rounds,omitzero"`
	// Until, if set, ends the condition as its bearer's next turn starts or ends. A turn that is under way does not count.
	Until string `json:"until,omitzero"`
	// LastTurn is set once that next turn has started.
	LastTurn bool `json:"last_turn,omitzero"`
	// By is the other party, as in a grapple. The condition goes if they are
	// removed. It may be "" where a Storyteller set the condition by hand.
	By string `json:"by,omitzero"`
	// Value is a strength or a count, where the condition has one.
	Value int `json:"value,omitzero"`
	// Modifiers are a Storyteller's, and are never changed in place.
	Modifiers []Modifier `json:"modifiers,omitempty"`
}

// The values of Condition.Until.
const (
	TurnStart = "turn_start"
	TurnEnd   = "turn_end"
)

// Limited is true of a condition that ends by itself.
func (c Condition) Limited() bool { return c.Rounds > 0 || c.Until != "" }

func (c Condition) Equal(o Condition) bool {
	return c.Name == o.Name && c.Rounds == o.Rounds && c.Until == o.Until && c.LastTurn == o.LastTurn &&
		c.By == o.By && c.Value == o.Value && slices.Equal(c.Modifiers, o.Modifiers)
}

// Condition finds a condition, or nil. The pointer holds until the combatant gains or loses one.
func (c *Combatant) Condition(name string) *Condition {
	for i := range c.Conditions {
		if c.Conditions[i].Name == name {
			return &c.Conditions[i]
		}
	}
	return nil
}

// ConditionBy finds the condition of a name that one other party keeps up, or nil.
func (c *Combatant) ConditionBy(name, by string) *Condition {
	for i := range c.Conditions {
		if held := &c.Conditions[i]; held.Name == name && held.By == by {
			return held
		}
	}
	return nil
}

// Has is true if the combatant has the condition.
func (c *Combatant) Has(name string) bool { return c.Condition(name) != nil }

// Gain gives a condition, in place of any of the same name.
func (c *Combatant) Gain(condition Condition) {
	if held := c.Condition(condition.Name); held != nil {
		*held = condition
	} else {
		c.Conditions = append(c.Conditions, condition)
	}
}

// Lose takes a condition away, and reports whether it was there.
func (c *Combatant) Lose(name string) bool {
	had := c.Has(name)
	if had {
		c.Conditions = slices.DeleteFunc(c.Conditions, func(held Condition) bool { return held.Name == name })
	}
	return had
}

// Keep makes the combatant have a condition exactly when something holds, leaving one that is there as it is.
func (c *Combatant) Keep(name string, holds bool) {
	if !holds {
		c.Lose(name)
	} else if !c.Has(name) {
		c.Gain(Condition{Name: name})
	}
}

// Lift is Lose, and then settles what follows.
func (t *Table) Lift(c *Combatant, name string) {
	t.LiftWhere(c, func(condition Condition) bool { return condition.Name == name })
}

// LiftWhere lifts each of a combatant's conditions that is over.
func (t *Table) LiftWhere(c *Combatant, over func(Condition) bool) {
	if !slices.ContainsFunc(c.Conditions, over) {
		return
	}
	// Lifting one may take others with it, or bring new ones.
	for _, condition := range slices.Clone(c.Conditions) {
		if over(condition) {
			t.lift(c, condition)
		}
	}
}

func (t *Table) lift(c *Combatant, condition Condition) {
	if i := slices.IndexFunc(c.Conditions, func(held Condition) bool { return held.Name == condition.Name && held.By == condition.By }); i >= 0 {
		c.Conditions = slices.Delete(c.Conditions, i, i+1)
		t.ended(c, condition)
		t.Settle(c, condition.Name)
	}
}

func (t *Table) expireAtTurnStart(c *Combatant) {
	t.LiftWhere(c, func(condition Condition) bool { return condition.Until == TurnStart })
	for i := range c.Conditions {
		c.Conditions[i].LastTurn = c.Conditions[i].Until == TurnEnd
	}
}

func (t *Table) expireAtTurnEnd(c *Combatant) {
	t.LiftWhere(c, func(condition Condition) bool { return condition.LastTurn })
}

// Elapse counts everyone's conditions down by so many rounds.
func (t *Table) Elapse(rounds int) {
	for _, c := range t.Combatants {
		var over []Condition
		for i := range c.Conditions {
			if condition := &c.Conditions[i]; condition.Rounds > rounds {
				condition.Rounds -= rounds
			} else if condition.Rounds > 0 {
				over = append(over, *condition)
			}
		}
		for _, condition := range over {
			t.lift(c, condition)
		}
	}
}

// CheckCondition takes any name as a Storyteller's own, unless it looks like a slip for one of the system's.
func (s *System) CheckCondition(r *input.Reader, pointer, name string, hasModifiers bool) {
	known := NamesOf(s.Conditions, func(c ConditionType) string { return c.Name })
	if meant := input.Misspelt(name, known); !hasModifiers && meant != nil && !slices.Contains(known, name) {
		r.Fault(pointer, `%q is not a known condition; did you mean %s? For one of your own, give "modifiers", even as []`, name, input.OneOf(meant))
	}
}

// ConditionType finds one of the system's own conditions.
func (s *System) ConditionType(name string) (ConditionType, bool) {
	if known := s.conditions[name]; known != nil {
		return *known, true
	}
	return ConditionType{}, false
}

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
	// OfScene conditions end with the encounter, or when an hour has passed (ALL-18).
	OfScene bool
	// PerUser conditions of two other parties stand side by side, where others replace each other (ALL-18).
	PerUser bool
	// Recent marks a name that the first release did not know, so that a table may have a condition of its own by it (ALL-27).
	Recent bool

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
	// Difficulty, if set, is that of soaking the damage that the condition deals (V20-36).
	Difficulty int `json:"difficulty,omitzero"`
	// Minutes counts the time that has passed, for a condition of the scene.
	Minutes int `json:"minutes,omitzero"`
	// From is nil unless a power brought the condition. It is never changed in place.
	From *Activated `json:"from,omitzero"`
	// Ruling is nil unless the Storyteller gave the condition effects on the spot.
	Ruling *Ruling `json:"-"`
	// Label marks a table's own condition that shares a Recent name. The rules pass over it (ALL-27).
	Label bool `json:"-"`

	// effects spares looking the name up whenever a hook is asked. It may be nil.
	effects *effectSet
}

// Activated is what a condition keeps of the use of a power. Its keys are a stored format.
type Activated struct {
	Power string `json:"power"`
	// Target is set on the user's own part of a power that was used on someone else.
	Target string `json:"target,omitzero"`
	// With is set on another condition that goes with the power: it is the combatant who bears the power's own.
	With      string `json:"with,omitzero"`
	Successes int    `json:"successes,omitzero"`
	Margin    int    `json:"margin,omitzero"`
	Resisted  int    `json:"resisted,omitzero"`
	Points    int    `json:"points,omitzero"`
	Critical  bool   `json:"critical,omitzero"`
	Form      string `json:"form,omitzero"`
	// Turns counts the bearer's whole turns since, for a power that asks. InTurn is set during one.
	Turns  int  `json:"turns,omitzero"`
	InTurn bool `json:"in_turn,omitzero"`
}

// The values of Condition.Until.
const (
	TurnStart = "turn_start"
	TurnEnd   = "turn_end"
)

// Limited is true of a condition that ends by itself.
func (c Condition) Limited() bool { return c.Rounds > 0 || c.Until != "" }

// Equal is true of two conditions that would be stored alike.
func (c Condition) Equal(o Condition) bool {
	return c.Is(o) && c.Rounds == o.Rounds && c.Until == o.Until && c.LastTurn == o.LastTurn && c.Value == o.Value &&
		c.Difficulty == o.Difficulty && c.Minutes == o.Minutes && c.Ruling == o.Ruling && slices.Equal(c.Modifiers, o.Modifiers) &&
		(c.From == o.From || c.From != nil && o.From != nil && *c.From == *o.From)
}

// Is is true of the same condition at another moment. No combatant has two for which it is.
func (c Condition) Is(o Condition) bool {
	return c.Name == o.Name && c.By == o.By && c.Label == o.Label
}

// Condition finds a condition, or nil. The pointer holds until the combatant gains or loses one.
func (c *Combatant) Condition(name string) *Condition {
	for i := range c.Conditions {
		if c.Conditions[i].Name == name && !c.Conditions[i].Label {
			return &c.Conditions[i]
		}
	}
	return nil
}

// ConditionBy finds the condition of a name that one other party keeps up, or nil.
func (c *Combatant) ConditionBy(name, by string) *Condition {
	for i := range c.Conditions {
		if held := &c.Conditions[i]; held.Name == name && held.By == by && !held.Label {
			return held
		}
	}
	return nil
}

// Has is true if the combatant has the condition.
func (c *Combatant) Has(name string) bool { return c.Condition(name) != nil }

// Shows is Has, but also true of a table's own label of that name.
func (c *Combatant) Shows(name string) bool {
	return slices.ContainsFunc(c.Conditions, func(held Condition) bool { return held.Name == name })
}

// Gain gives a condition, in place of any of the same name; for a PerUser one, of any from the same user.
func (c *Combatant) Gain(condition Condition) {
	c.Conditions = c.system.WithCondition(c.Conditions, condition)
}

// WithCondition is Gain for a bare list of conditions.
func (s *System) WithCondition(conditions []Condition, gained Condition) []Condition {
	gained.effects = s.effectsOf(&gained)
	for i := range conditions {
		if held := &conditions[i]; held.Name == gained.Name && held.Label == gained.Label {
			if known := s.conditions[held.Name]; held.By == gained.By || known == nil || !known.PerUser {
				*held = gained
				return conditions
			}
		}
	}
	return append(conditions, gained)
}

// Lose takes a condition away, and reports whether it was there.
func (c *Combatant) Lose(name string) bool {
	had := c.Has(name)
	if had {
		c.Conditions = slices.DeleteFunc(c.Conditions, func(held Condition) bool { return held.Name == name && !held.Label })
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
	t.LiftWhere(c, func(condition Condition) bool { return condition.Name == name && !condition.Label })
}

// LiftWhere lifts each of a combatant's conditions that is over.
func (t *Table) LiftWhere(c *Combatant, over func(Condition) bool) {
	if !slices.ContainsFunc(c.Conditions, over) {
		return
	}
	// Lifting one may take others with it, or bring new ones.
	for _, condition := range append(make([]Condition, 0, 4), c.Conditions...) {
		if over(condition) {
			t.lift(c, condition)
		}
	}
}

func (t *Table) lift(c *Combatant, condition Condition) {
	if i := slices.IndexFunc(c.Conditions, condition.Is); i >= 0 {
		c.Conditions = slices.Delete(c.Conditions, i, i+1)
		t.Lifted(c, condition)
	}
}

// Gained runs what follows from a condition that the Storyteller or a power has just given.
func (t *Table) Gained(c *Combatant, condition Condition) {
	t.triggerCondition(IsSet, c, condition)
	t.Settle(c, "")
}

// Lifted runs what follows from a condition that is no longer there.
func (t *Table) Lifted(c *Combatant, condition Condition) {
	t.triggerCondition(Ends, c, condition)
	t.Settle(c, condition.Name)
}

func (t *Table) expireAtTurnStart(c *Combatant) {
	t.LiftWhere(c, func(condition Condition) bool { return condition.Until == TurnStart })
	for i := range c.Conditions {
		c.Conditions[i].LastTurn = c.Conditions[i].Until == TurnEnd
	}
}

func (t *Table) expireAtTurnEnd(c *Combatant) {
	if c.mayBear(triggerHook) {
		t.Trigger(TurnEnds, c.In(Situation{}))
	}
	t.LiftWhere(c, func(condition Condition) bool { return condition.LastTurn })
}

// Elapse counts these combatants' conditions down by so many rounds.
func (t *Table) Elapse(who []*Combatant, rounds int) {
	for _, c := range who {
		over := make([]Condition, 0, 2)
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
	if hasModifiers || s.conditions[name] != nil {
		return
	}
	// A name that is merely near a recent one has always been taken as the table's own.
	older := slices.DeleteFunc(slices.Clone(s.Conditions), func(c ConditionType) bool { return c.Recent })
	if meant := input.Misspelt(name, NamesOf(older, func(c ConditionType) string { return c.Name })); meant != nil {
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

// IsRecent is true of the name of a condition that the first release did not know.
func (s *System) IsRecent(name string) bool {
	known := s.conditions[name]
	return known != nil && known.Recent
}

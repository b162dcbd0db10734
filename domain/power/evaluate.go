package power

import (
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/interpreter"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// maxNested is how many other expressions one may set off by reading stats that they change.
const maxNested = 200

// reading is what an expression passes on to those that it sets off; see Combatant.Reading.
type reading struct {
	left *int
	// ofDerived is set while a derived value is being read. Effects that read one themselves do not count then, or none would ever end.
	ofDerived bool
}

// evaluation is one run of an expression, and gives CEL its variables.
type evaluation struct {
	*Scope
	expression *expression
	reading    reading
	left       int
	// derived has the derived values of those whom it has asked about.
	derived map[*combat.Combatant]combat.Numbers
}

func (v *evaluation) derivedOf(c *combat.Combatant) combat.Numbers {
	if v.derived == nil {
		v.derived = map[*combat.Combatant]combat.Numbers{}
	}
	if v.derived[c] == nil {
		v.derived[c] = c.Fight().System.Rules.Derived(c.Fight(), v.toRead(c, true))
	}
	return v.derived[c]
}

func (v *evaluation) ResolveName(name string) (any, bool) {
	if found := v.expression.variables[name]; found != nil {
		return found.read(v), true
	}
	return nil, false
}

func (*evaluation) Parent() interpreter.Activation { return nil }

// toRead is a copy of a combatant whose effects know that they are asked from within this expression.
func (v *evaluation) toRead(c *combat.Combatant, derived bool) *combat.Combatant {
	copied := *c
	copied.Reading = reading{v.reading.left, v.reading.ofDerived || derived}
	return &copied
}

// eval gives an int64, a bool or a string, or nil if the expression fails or does not count.
func (e *expression) eval(s *Scope) any {
	outer, nested := s.Bearer.Reading.(reading)
	if outer.ofDerived && e.readsDerived || nested && *outer.left < 0 {
		return nil
	}
	v := &evaluation{Scope: s, expression: e, reading: outer, left: maxNested}
	if !nested {
		v.reading.left = &v.left
	}
	why := "it rests on too many other expressions"
	if *v.reading.left--; *v.reading.left >= 0 {
		result, _, err := e.program.Eval(v)
		if err == nil && !types.IsError(result) {
			return result.Value()
		}
		why = err.Error()
	}
	s.Bearer.WarnOfEffect("expression_failed", "The expression %s of %s counts as 0 for %s: %s", e.text, narrate.Words(s.From.Power), s.Bearer, why)
	return nil
}

// number is an amount, held to its bounds. One that was left out is 0.
func (e *expression) number(s *Scope) int {
	switch {
	case e == nil:
		return 0
	case e.program == nil:
		return e.fixed
	}
	n, _ := e.eval(s).(int64)
	return int(min(max(n, -maxAmount), maxAmount))
}

// holds is true of a condition that was left out.
func (e *expression) holds(s *Scope) bool { return e == nil || e.eval(s) == true }

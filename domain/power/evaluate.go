package power

import (
	"sync"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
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
	Scope
	expression *expression
	reading    reading
	left       int
	// derived has the derived values of those whom it has asked about.
	derived map[*combat.Combatant]combat.Numbers
}

// evaluations spares a simulation an allocation for each of its millions of expressions.
var evaluations = sync.Pool{New: func() any { return &evaluation{} }}

// traitOf needs no copy at the top: an effect on a trait reads traits unchanged, so it cannot lead back here by itself.
func (v *evaluation) traitOf(c *combat.Combatant, name string) int {
	if v.Bearer.Reading != nil {
		c = v.toRead(c, false)
	}
	return c.Trait(name)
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

// eval gives a types.Int, Bool or String, or nil if the expression fails or does not count.
func (e *expression) eval(s *Scope) ref.Val {
	outer, nested := s.Bearer.Reading.(reading)
	if outer.ofDerived && e.readsDerived || nested && *outer.left < 0 {
		return nil
	}
	v := evaluations.Get().(*evaluation)
	defer evaluations.Put(v)
	v.Scope, v.expression, v.reading, v.left, v.derived = *s, e, outer, maxNested, nil
	if !nested {
		v.reading.left = &v.left
	}
	why := "it rests on too many other expressions"
	if *v.reading.left--; *v.reading.left >= 0 {
		result, _, err := e.program.Eval(v)
		if err == nil {
			return result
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
	n, _ := e.eval(s).(types.Int)
	return int(min(max(n, -maxAmount), maxAmount))
}

// holds is true of a condition that was left out.
func (e *expression) holds(s *Scope) bool { return e == nil || e.eval(s) == types.True }

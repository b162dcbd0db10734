package combat

import (
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/input"
)

// Powers is the part of a system that package power makes. The core needs only this much of it.
type Powers interface {
	// ReadEffects compiles the effects of one condition from their documents.
	ReadEffects(s *System, r *input.Reader, pointer, name string, documents []any) []Effect
}

// Ruling is the effects that a Storyteller has given one condition on the spot.
type Ruling struct {
	// Documents is the effects as they were given, which is how they are stored and shown.
	Documents jsontext.Value

	effects *effectSet
}

// rulingRank puts the effects of a ruling after all that a system declares.
const rulingRank = 1 << 20

// ReadRuling compiles effects for a condition, beside those that its name brings. It returns nil if there are none.
func (s *System) ReadRuling(r *input.Reader, pointer, name string, documents []any) *Ruling {
	if len(documents) == 0 {
		return nil
	}
	if s.Powers == nil {
		r.Fault(pointer, "cannot be given in %s", s.ID)
		return nil
	}
	set := newEffectSet(name, s.Powers.ReadEffects(s, r, pointer, name, documents), new(rulingRank))
	if known := s.conditions[name]; known != nil {
		set.add(known.effects)
	}
	return &Ruling{Documents: input.Encode(documents), effects: set}
}

// MaxEffects is how many effects may be in force on one combatant. It bounds the work that a table's own powers can cause.
const MaxEffects = 200

// CostlyEffect is the weight of a stat that rests on a derived value. Each reading of it works out all of those again.
const CostlyEffect = 20

// HasRoomFor is false if the effects of one more condition would pass MaxEffects.
func (c *Combatant) HasRoomFor(gained Condition) bool {
	count := c.effects.count() + c.effectsOf(&gained).count()
	for i := range c.Conditions {
		if !c.Conditions[i].Is(gained) {
			count += c.effectsOf(&c.Conditions[i]).count()
		}
	}
	return count <= MaxEffects && len(c.Conditions) < MaxEffects/2
}

func (set *effectSet) count() (n int) {
	for _, effects := range set {
		for _, e := range effects {
			if n++; e.Costly {
				n += CostlyEffect - 1
			}
		}
	}
	return n
}

// TryEffects works out a combatant's derived values for nothing but the warnings
// of their effects, so that one which fails is told of as it comes into force.
func (t *Table) TryEffects(c *Combatant) {
	if t.log != nil && t.System.Powers != nil {
		t.System.Rules.Derived(t.Fight, c)
	}
}

// WarnOfEffect reports a fault in one of the combatant's effects, once in a command. Outside a command it does nothing.
func (c *Combatant) WarnOfEffect(code, format string, args ...any) {
	if j := c.fight.journal; j != nil {
		j.warnOnce(c, code, format, args...)
	}
}

package supplement

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/power"
)

// MaxInSet is how many supplements an encounter or a character may have.
const MaxInSet = 10

// Set is the supplements of one encounter or character.
type Set struct {
	// Own are those that it was given. A later one wins over an earlier one, and all win over the game.
	Own []*Supplement
	// Borrowed came with characters of the roster. Each gives only the ids that are still lacking, and no options.
	Borrowed []*Supplement
}

// Loader finds a stored supplement by its id or its name. If there is none, it returns the names that there are.
type Loader func(system *combat.System, idOrName string) (text jsontext.Value, names []string, err error)

// ReadList reads ids, names and whole documents. With no loader, it takes only whole documents.
func ReadList(system *combat.System, r *input.Reader, pointer string, values []any, load Loader) (list []*Supplement, err error) {
	// Reading stops at the limits, so that ten large documents take no longer to refuse than two.
	for i := 0; i < len(values) && !r.Full() && (Set{Own: list}).Check() == nil; i++ {
		var s *Supplement
		at := input.At(pointer, i)
		switch name, named := values[i].(string); {
		case !named:
			s = Read(system, r, at, values[i])
		case load == nil:
			r.Fault(at, "must be a whole supplement here, not its id or name")
		default:
			switch text, names, err := load(system, name); {
			case err != nil:
				return nil, err
			case text == nil:
				r.Fault(at, "%s", input.Unknown(system.ID+" supplement", name, names))
			default:
				s = Open(system, r, at, text)
			}
		}
		if s != nil {
			list = append(list, s)
		}
	}
	return list, nil
}

// Check says which limit the supplements pass together, or returns nil.
func (set Set) Check() error {
	all, bytes, expressions := slices.Concat(set.Own, set.Borrowed), 0, 0
	for _, s := range all {
		bytes, expressions = bytes+len(s.Text), expressions+s.expressions
	}
	switch {
	case len(all) > MaxInSet:
		return fmt.Errorf("would make %d supplements, with those that characters bring, and the limit is %d", len(all), MaxInSet)
	case bytes > MaxBytes:
		return fmt.Errorf("would make %d bytes of supplements, and the limit for all together is %d MiB", bytes, MaxBytes>>20)
	case expressions > MaxExpressions:
		return fmt.Errorf("would make %d expressions in supplements, and the limit for all together is %d", expressions, MaxExpressions)
	}
	return nil
}

// Equal is true of two sets of the same documents.
func (set Set) Equal(o Set) bool { return Equal(set.Own, o.Own) && Equal(set.Borrowed, o.Borrowed) }

// Options are those that the supplements set, as a request gives them.
func (set Set) Options() input.Object {
	options := input.Object{}
	for _, s := range set.Own {
		options = input.Merge(options, s.Options).(input.Object)
	}
	return options
}

// System is a system with these supplements, in place of any that it had.
func (set Set) System(system *combat.System) *combat.System {
	base := system.Unsupplemented()
	if len(set.Own)+len(set.Borrowed) == 0 {
		return base
	}
	digests := []byte{byte(len(set.Own))}
	for _, s := range slices.Concat(set.Own, set.Borrowed) {
		digests = append(digests, s.digest[:]...)
	}
	k := key{base, sha256.Sum256(digests)}
	if known, ok := recent.get(k).(*combat.System); ok {
		return known
	}
	// One at a time, since adding a power looks at the conditions that the system has by then.
	derived := base.With(func(s *combat.System) { s.Base = base })
	for _, s := range set.Own {
		derived = derived.With(s.addTo)
	}
	for _, s := range set.Borrowed {
		derived = derived.With(s.lackedBy(derived).addTo)
	}
	recent.put(k, derived, set.Weight())
	return derived
}

// Borrowing is the set with those of a character's supplements that have any id which it lacks.
func (set Set) Borrowing(system *combat.System, brought []*Supplement) Set {
	// The first to have an id keeps it, and among the character's own the last wins.
	for _, s := range slices.Backward(brought) {
		if l := s.lackedBy(set.System(system)); len(l.powers)+len(l.conditions)+len(l.weapons)+len(l.armor)+len(l.stock) > 0 {
			set.Borrowed = append(slices.Clip(set.Borrowed), s)
		}
	}
	return set
}

// Defining lists the supplements that have a power, a condition or gear of any of these ids which another set lacks. A later one wins.
func (set Set) Defining(system *combat.System, ids []string, other Set) []*Supplement {
	has := func(p *power.Power) bool { return slices.Contains(ids, p.ID) }
	carried := func(g *combat.Gear) bool { return slices.Contains(ids, g.ID) }
	borrowed := slices.Clone(set.Borrowed)
	slices.Reverse(borrowed)
	return without(append(borrowed, set.Own...), func(s *Supplement) bool {
		l := s.lackedBy(other.System(system))
		return !slices.ContainsFunc(slices.Concat(l.powers, l.conditions), has) && !slices.ContainsFunc(slices.Concat(l.weapons, l.armor), carried)
	})
}

// addTo is a change for System.With.
func (s *Supplement) addTo(system *combat.System) {
	system.Weapons.Items, system.Armor.Items = put(system.Weapons.Items, s.weapons, gearID), put(system.Armor.Items, s.armor, gearID)
	system.Stock = put(system.Stock, s.stock, stockID)
	powers := slices.Clone(s.powers)
	for i, p := range powers {
		// A copy of a power under a new id must not take over the sheets that list the original by an alias.
		if free := without(p.Aliases, func(alias string) bool { return power.Of(system).Find(alias) != nil }); len(free) < len(p.Aliases) {
			copied := *p
			copied.Aliases, powers[i] = free, &copied
		}
	}
	power.Add(system, powers, s.conditions)
}

// lackedBy is the part of a supplement whose ids a system does not have.
func (s *Supplement) lackedBy(system *combat.System) *Supplement {
	// Powers and conditions share their names, since a power that lasts is a condition.
	named := func(id string) bool {
		_, isCondition := system.ConditionType(id)
		return isCondition || power.Of(system).Find(id) != nil
	}
	return &Supplement{
		powers:     without(s.powers, func(p *power.Power) bool { return named(p.ID) }),
		conditions: without(s.conditions, func(p *power.Power) bool { return named(p.ID) }),
		weapons:    without(s.weapons, func(g *combat.Gear) bool { return system.Weapons.Find(g.ID) != nil }),
		armor:      without(s.armor, func(g *combat.Gear) bool { return system.Armor.Find(g.ID) != nil }),
		stock: without(s.stock, func(stock combat.Stock) bool {
			return slices.ContainsFunc(system.Stock, func(o combat.Stock) bool { return o.ID == stock.ID })
		}),
	}
}

func without[T any](items []T, unwanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), unwanted)
}

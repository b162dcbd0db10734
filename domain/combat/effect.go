package combat

import (
	"cmp"
	"slices"
)

// Effect is one thing that a kind, a Merit, a condition or a power does to the
// rules while it is in force. It fills in the fields of one of five hooks, and
// the rules ask each hook in one place, so they never name what changes them.
type Effect struct {
	// Label names the effect's term or step. By default it is the name of what has the effect.
	// Neighbouring effects of one label make one term.
	Label string
	// When, if set, makes the effect count only while it holds.
	When func(Context) bool
	// Group, if set, is shared by effects of which only the strongest counts.
	Group string
	// Order puts an effect before (negative) or after (positive) the rest. They
	// otherwise go as declared: the system's, the kind's, the passives', the conditions'.
	Order int
	// Costly makes it count as CostlyEffect effects against the limit on one combatant.
	Costly bool

	// The stat hook; see Context.Trait. Add or Set changes a trait or a derived value.
	Trait, Derived string
	Add, Set       Amount
	// ToZero lets a trait of 1 or more fall to 0.
	ToZero bool
	// Grants makes Granted true of these names: the stats that are a yes or a no.
	Grants []string

	// Weapon is a natural weapon, which Combatant.Weapon finds while the effect counts (ALL-20).
	Weapon *Gear

	// The roll hook; see Request.Tag. To has names of rolls, traits and tags, any of which will do.
	To []string
	// Against turns the effect on others' rolls against the bearer, or makes a ban keep others from a deed against the bearer.
	Against                     bool
	Dice, Difficulty, Successes Amount
	// Private keeps such a term from those who may not see the bearer's sheet.
	Private bool

	// The hit hook; see Table.ApplyStage. Points are added to the hit, and Hit does anything else to it.
	Stage  HitStage
	Points Amount
	Hit    func(t *Table, x Context, h *Hit)

	// The ban hook; see Scene.Forbids. Prevents has names of actions and deeds.
	Prevents []string
	// Refuse, if set, words the refusal in place of the usual one, whose code is Prevented.
	Refuse func(Context) error

	// The trigger hook; see Table.Trigger. Do returns true to stop what was about to happen.
	On Trigger
	Do func(t *Table, x Context) (stop bool)

	// source is the name of what has the effect, and rank its place among the system's effects.
	source string
	rank   int
}

// Amount works out the number of an effect.
type Amount func(Context) int

// Fixed is an amount that never varies.
func Fixed(n int) Amount { return func(Context) int { return n } }

// Rating is an amount that is one of the bearer's traits. In an effect on a trait, use Sheet.Dots.
func Rating(trait string) Amount { return func(x Context) int { return x.Bearer.Trait(trait) } }

// ConditionValue is an amount that is the value of the effect's condition.
func ConditionValue(x Context) int { return x.Condition.Value }

// Situation is what is being worked out, for the effects that count only sometimes. Any of it may be empty.
type Situation struct {
	// Other is the other party: whom the bearer rolls against or hits, or who does that to the bearer.
	Other  *Combatant
	Attack *Attack
	// DamageType, Cause and Critical describe a hit.
	DamageType, Cause string
	Critical          bool
	// Successes are those of the attack behind a hit, in a system that tells them.
	Successes int
}

// Attack is what effects may know of an attack, in any system.
type Attack struct {
	By     *Combatant
	Weapon *Gear
	// Skill is what the attack is rolled with, and Maneuver the system's name for this way of attacking, if it has one.
	Skill, Maneuver                 string
	Close, Ranged, Unarmed, Firearm bool
}

var noAttack = &Attack{}

// Context is what an effect is told when it is asked. Its Attack is never nil.
type Context struct {
	Bearer *Combatant
	// Condition is the one that has the effect, or nil.
	Condition *Condition
	Situation
	// Value is the stat so far, or the points of a hit.
	Value int
	// Parts has every part of the hit that Effect.Hit is given, so that it can move points between them.
	Parts []*Hit
	// Roll and Tags describe the roll that a roll effect is asked about.
	Roll string
	Tags *Tags
	// Use is the action that a ban or a trigger is asked about, if there is one.
	Use Use

	source string
}

// In is the combatant in a situation, for reading stats that depend on it.
func (c *Combatant) In(s Situation) Context {
	if s.Attack == nil {
		s.Attack = noAttack
	}
	return Context{Bearer: c, Situation: s}
}

// Attacking is true if an attack is being worked out, and it is the bearer's.
func (x Context) Attacking() bool { return x.Attack.By == x.Bearer }

// Kind is a sort of creature.
type Kind struct {
	Name string
	// Nature points to the system's own struct of what is true of such creatures; see NatureOf.
	Nature  any
	Effects []Effect
}

// NatureOf is what the system says of a combatant's kind. Rules ask it, and never the kind's name.
func NatureOf[N any](c *Combatant) *N { return c.kind.Nature.(*N) }

// Passive is something on a sheet that is always in force, such as a Merit.
type Passive struct {
	Name string
	// Has says which sheets have it. Nil is those with a dot in the trait of that name.
	Has     func(*Sheet) bool
	Effects []Effect
}

// Source is the name of the kind, passive or condition that has the effect being asked.
func (x Context) Source() string { return x.source }

type hook uint8

const (
	traitHook hook = iota
	derivedHook
	grantHook
	weaponHook
	rollHook
	hitHook
	banHook
	triggerHook
	hookCount
)

// effectSet is effects sorted by hook, so that asking one hook passes over the rest.
type effectSet [hookCount][]*Effect

// newEffectSet labels and ranks the effects of one source.
func newEffectSet(source string, effects []Effect, rank *int) *effectSet {
	set := &effectSet{}
	for _, e := range effects {
		*rank++
		e.source, e.Label, e.rank = source, cmp.Or(e.Label, source), *rank
		for h, used := range [hookCount]bool{
			traitHook: e.Trait != "", derivedHook: e.Derived != "", grantHook: e.Grants != nil, weaponHook: e.Weapon != nil, rollHook: e.To != nil,
			hitHook: e.Stage != 0, banHook: e.Prevents != nil, triggerHook: e.On != "",
		} {
			if used {
				set[h] = append(set[h], &e)
			}
		}
	}
	return set
}

func (set *effectSet) add(more *effectSet) {
	for h := range set {
		set[h] = append(set[h], more[h]...)
	}
}

// active is an effect that someone bears, with the condition that it comes from, if any.
type active struct {
	*Effect
	condition *Condition
}

// mayBear is false if the combatant has no effect on a hook, as is true of most combatants and most hooks.
func (c *Combatant) mayBear(h hook) bool {
	for i := range c.Conditions {
		if len(c.effectsOf(&c.Conditions[i])[h]) > 0 {
			return true
		}
	}
	return len(c.effects[h]) > 0
}

// bears is true if borne would find anything.
func (c *Combatant) bears(h hook, matches func(*Effect) bool) bool {
	for i := range c.Conditions {
		if slices.ContainsFunc(c.effectsOf(&c.Conditions[i])[h], matches) {
			return true
		}
	}
	return slices.ContainsFunc(c.effects[h], matches)
}

// borne appends, in order, the effects of one hook that the combatant bears and that match.
func (c *Combatant) borne(found []active, h hook, matches func(*Effect) bool) []active {
	for _, e := range c.effects[h] {
		if matches(e) {
			found = append(found, active{e, nil})
		}
	}
	for i := range c.Conditions {
		for _, e := range c.effectsOf(&c.Conditions[i])[h] {
			if matches(e) {
				found = append(found, active{e, &c.Conditions[i]})
			}
		}
	}
	if len(found) > 1 {
		slices.SortStableFunc(found, func(a, b active) int { return cmp.Or(a.Order-b.Order, a.rank-b.rank) })
	}
	return found
}

var noEffects = &effectSet{}

func (c *Combatant) effectsOf(condition *Condition) *effectSet {
	if condition.effects != nil {
		return condition.effects
	}
	return c.system.effectsOf(condition)
}

func (s *System) effectsOf(condition *Condition) *effectSet {
	if condition.Ruling != nil {
		return condition.Ruling.effects
	}
	if known := s.conditions[condition.Name]; known != nil && !condition.Label {
		return known.effects
	}
	return noEffects
}

// of is the context for one effect.
func (x Context) of(a active) Context {
	x.Condition, x.source = a.condition, a.source
	return x
}

func (a active) holds(x *Context) bool { return a.When == nil || a.When(x.of(a)) }

// counting keeps the effects whose When holds, and of each group the one of the largest amount, up or down.
func (x *Context) counting(found []active) []active {
	found = slices.DeleteFunc(found, func(a active) bool { return !a.holds(x) })
	for i := 0; i < len(found); i++ {
		for j := len(found) - 1; j > i && found[i].Group != ""; j-- {
			if found[j].Group == found[i].Group {
				if x.strength(found[j]) > x.strength(found[i]) {
					found[i] = found[j]
				}
				found = slices.Delete(found, j, j+1)
			}
		}
	}
	return found
}

func (x *Context) strength(a active) (size int) {
	for _, amount := range [...]Amount{a.Add, a.Set, a.Dice, a.Difficulty, a.Successes, a.Points} {
		if amount != nil {
			n := amount(x.of(a))
			size += max(n, -n)
		}
	}
	return size
}

// addTerm adds to the last term if that has the same label.
func addTerm(terms []Term, term Term) []Term {
	if last := len(terms) - 1; last >= 0 && terms[last].Label == term.Label {
		terms[last].Dice += term.Dice
		return terms
	}
	return append(terms, term)
}

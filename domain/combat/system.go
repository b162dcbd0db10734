// Package combat is what all rule systems share: combatants, the order of
// turns, actions, rolls, choices, hits, and the effects that change them.
//
// A rule system describes itself as a System. Its rules are plain functions: a
// check reads a Scene and may refuse; a resolver gets a Table, which rolls and
// asks, and cannot refuse. Nothing in this package asks which system it serves.
package combat

import (
	"cmp"
	"fmt"
	"slices"

	"affray/domain/input"
	"affray/domain/narrate"
)

// System is everything that makes one game.
type System struct {
	ID, Name, Doc string
	// Kinds has the default first.
	Kinds []Kind
	// ExtraKind is the default for a combatant made of pools alone, if that differs.
	ExtraKind string
	Traits    []Trait
	// DamageTypes has the worst first. A Harm is an index into it.
	DamageTypes []DamageType
	// Resources has at most four.
	Resources []Resource
	// Tracks names any tracks beside Health. They are adjusted and spent as resources are.
	Tracks []string
	// Overrides names the derived values that a sheet may replace.
	Overrides []string
	// HasHealthLevels lets a sheet list the penalty of each box, as overrides.health_levels (ALL-38).
	HasHealthLevels bool
	Conditions      []ConditionType
	// SelfEnding names the conditions that the game ends by itself, so that they outlast whoever caused them.
	SelfEnding []string
	// Effects are in force on everyone. One that bans a common action, with no When, takes it out of the game.
	Effects  []Effect
	Passives []Passive
	Rolls    []RollType
	Choices  []ChoiceType
	// Die is what the game is played with; a d10, if left out.
	Die Die
	// DifficultyModifiers is true where a modifier may change a difficulty.
	DifficultyModifiers bool
	// RollsDamage is true where the damage of an attack is a roll of its own.
	RollsDamage bool
	// Presets has the default first.
	Presets []Preset
	// Weapons must have an innate "unarmed".
	Weapons, Armor Catalogue
	// Stock has the sheets that a combatant may be made from by id.
	Stock []Stock
	// Extra, if set, makes the struct of a sheet's fields beyond the common
	// ones. Every field that Rules.Show adds needs a place in it, if only as
	// input.Ignored, so that a combatant can be posted back.
	Extra func() any
	// PlayerEdits names the fields of Extra that a player may patch.
	PlayerEdits []string
	// Saved names the fields of Extra that go back to the roster with a character's wounds.
	Saved []string
	// Recovery lists the parts of State that count towards healing, which go back to the roster too.
	Recovery []Counter
	// State makes the system's own part of a combatant's changing state.
	State func() State
	// Phases are run in order, each round.
	Phases []Phase
	// Actions adds to the common actions, and replaces those of the same name.
	Actions []AnyAction
	// Standalone is how a pool is rolled outside any fight.
	Standalone StandaloneRoll
	Rules      Rules
	// Powers is set by package power.
	Powers Powers
	// Base is nil unless supplements made this system from another.
	Base *System

	traitIndex  map[string]int
	actionTypes []*ActionType
	actionIndex map[string]*ActionType
	names       map[string][]string
	conditions  map[string]*ConditionType
	// kindEffects and passiveEffects go with Kinds and Passives, by place.
	effects                     *effectSet
	kindEffects, passiveEffects []*effectSet
}

// Stock is a ready-made combatant.
type Stock struct {
	ID string
	// Sheet is as a request would give it, and is never changed.
	Sheet input.Object
}

// Unsupplemented is the system without a table's house rules.
func (s *System) Unsupplemented() *System { return cmp.Or(s.Base, s) }

// Die is a game's piece of chance, for wording rolls and checking real ones.
type Die struct {
	// One and Many name it, and Verb says what someone does with it: "rolls".
	One, Many, Verb string
	Lowest, Highest int
	// Labels has words for the faces that are not called by their number.
	Labels map[int]string
	// Wrong words the fault of a face that is out of range.
	Wrong func(face int) string
}

var d10 = Die{
	One: "die", Many: "dice", Verb: "rolls", Lowest: 1, Highest: 10,
	Wrong: func(int) string { return "must be a face from 1 to 10; a die that shows 0 is a 10" },
}

// Count words a number of them.
func (d *Die) Count(n int) narrate.Counted { return narrate.Count(n, d.One, d.Many) }

// DamageType is a kind of wound and its mark on a track.
type DamageType struct {
	Name string `json:"name"`
	Mark string `json:"mark"`
	// One, if set, is what a single point is called, where the name is a plural.
	One string `json:"-"`
}

// Resource is something counted and spent.
type Resource struct {
	Name string
	Max  func(c *Combatant) int
	// Start, if set, replaces starting full.
	Start func(c *Combatant) int
	// Has, if set, says who has it at all.
	Has func(c *Combatant) bool
	// Burden marks one that is gained rather than spent, as Hunger is.
	Burden bool
}

// Counter is a number in a system's State, by the name that a character has it under.
type Counter struct {
	Name string
	Of   func(f *Fight, c *Combatant) *int
}

// RollType names a roll that the rules may call for.
type RollType struct {
	Name, Doc string
	// Opposing marks a roll that someone other than the actor makes.
	Opposing bool
}

// ChoiceType names a question that the rules may ask.
type ChoiceType struct {
	Name, Doc string
	// Values is every answer that it can ever have.
	Values []string
	// Opposing marks a choice that is never the actor's.
	Opposing bool
	// Storyteller marks a choice that is about a combatant but is not their player's to make.
	Storyteller bool
}

// Preset is a named set of options.
type Preset struct {
	Name string
	// Options returns a fresh pointer to the system's options struct. If that
	// has a method Validate() error, it is asked about what a caller sets.
	Options func() any
}

// NewPreset makes a preset from a value of the system's options struct.
func NewPreset[O any](name string, options O) Preset {
	return Preset{Name: name, Options: func() any { return deepCopy(options) }}
}

// Define finishes a system. It panics if the definition is at odds with itself.
func Define(s System) *System {
	s.traitIndex = map[string]int{}
	for i, trait := range s.Traits {
		if _, twice := s.traitIndex[trait.Name]; twice {
			panic(fmt.Sprintf("%s lists the trait %s twice", s.ID, trait.Name))
		}
		s.traitIndex[trait.Name] = i
	}
	if s.Extra == nil {
		s.Extra = func() any { return &struct{}{} }
	}
	if s.Die.One == "" {
		s.Die = d10
	}
	s.rankEffects()
	s.actionTypes, s.actionIndex = nil, map[string]*ActionType{}
	for _, act := range slices.Concat(s.Actions, s.commonActions()) {
		if action := act.actionType(); s.actionIndex[action.Name] == nil && s.Refuses(action.Name) == nil {
			input.ShapeOf(action.New())
			s.actionIndex[action.Name] = action
			s.actionTypes = append(s.actionTypes, action)
		}
	}
	s.names = s.listNames()
	return &s
}

// With is a copy of the system with changes, such as a table's own powers. The change may append
// to any list, but must not write into one. The copy keeps the id, so compare systems by that.
func (s *System) With(change func(*System)) *System {
	changed := *s
	changed.Conditions, changed.Passives = slices.Clip(s.Conditions), slices.Clip(s.Passives)
	changed.Weapons.Items, changed.Armor.Items = slices.Clip(s.Weapons.Items), slices.Clip(s.Armor.Items)
	changed.Stock = slices.Clip(s.Stock)
	change(&changed)
	return Define(changed)
}

func (s *System) rankEffects() {
	rank := 0
	s.effects, s.kindEffects, s.passiveEffects = newEffectSet("", s.Effects, &rank), nil, nil
	for _, kind := range s.Kinds {
		s.kindEffects = append(s.kindEffects, newEffectSet(kind.Name, kind.Effects, &rank))
	}
	for _, passive := range s.Passives {
		s.passiveEffects = append(s.passiveEffects, newEffectSet(passive.Name, passive.Effects, &rank))
	}
	s.conditions = map[string]*ConditionType{}
	for _, condition := range s.Conditions {
		condition.effects = newEffectSet(condition.Name, condition.Effects, &rank)
		s.conditions[condition.Name] = &condition
	}
}

// ActionTypes lists the system's actions, its own first.
func (s *System) ActionTypes() []*ActionType { return s.actionTypes }

// Harm finds a damage type by its name.
func (s *System) Harm(name string) Harm {
	return Harm(slices.Index(s.names["damage_type"], name))
}

// Lexicon gives the lists of names that are the same in every fight.
func (s *System) Lexicon(sort string) ([]string, bool) {
	names, listed := s.names[sort]
	return names, listed
}

func (s *System) listNames() map[string][]string {
	pools := []string{Physical, Social, Mental}
	for _, trait := range s.Traits {
		if trait.Type == Skill {
			pools = append(pools, trait.Name)
		}
	}
	choices := NamesOf(s.Choices, func(c ChoiceType) string { return c.Name })
	resources := NamesOf(s.Resources, func(r Resource) string { return r.Name })
	return map[string][]string{
		"kind":              NamesOf(s.Kinds, func(k Kind) string { return k.Name }),
		"pool":              pools,
		"override":          s.Overrides,
		"choice":            choices,
		"question":          append([]string{"*"}, choices...),
		"sheet_trait":       NamesOf(s.Traits, func(t Trait) string { return t.Name }),
		"attribute":         s.traitsOfType(Attribute),
		"skill":             s.traitsOfType(Skill),
		"damage_type":       NamesOf(s.DamageTypes, func(d DamageType) string { return d.Name }),
		"resource":          resources,
		"resource or track": slices.Concat(resources, s.Tracks),
		"recovery":          NamesOf(s.Recovery, func(c Counter) string { return c.Name }),
		"roll":              NamesOf(s.Rolls, func(r RollType) string { return r.Name }),
		"preset":            NamesOf(s.Presets, func(p Preset) string { return p.Name }),
		"action":            NamesOf(s.actionTypes, func(v *ActionType) string { return v.Name }),
	}
}

// NamesOf lists the name of each item.
func NamesOf[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}

// ChoiceType finds a choice, which the system must have.
func (s *System) ChoiceType(name string) ChoiceType {
	return s.Choices[slices.Index(s.names["choice"], name)]
}

// RollType finds a roll, which the system must have.
func (s *System) RollType(name string) RollType {
	return s.Rolls[slices.Index(s.names["roll"], name)]
}

// Shown is one top-level field of something on the wire.
type Shown struct {
	Name  string
	Value any
}

// Notice is a warning or a reminder.
type Notice struct {
	Code   string `json:"code"`
	Detail string `json:"detail"`
}

// ActionType finds an action by its name, or returns nil.
func (s *System) ActionType(name string) *ActionType { return s.actionIndex[name] }

// Names lists the names of one sort, such as "roll" or "preset".
func (s *System) Names(sort string) []string { return s.names[sort] }

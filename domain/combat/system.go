// Package combat is the referee that all rule systems share: combatants, turn
// order, commands, prompts, events and what each viewer may see of them.
//
// A rule system describes itself as a System. Its rules are plain functions: a
// check reads a Scene and may refuse; a resolver gets a Table, which rolls and
// asks, and cannot refuse. Nothing in this package asks which system it serves.
package combat

import (
	"fmt"
	"slices"

	"affray/domain/input"
)

// System is everything that makes one game.
type System struct {
	ID, Name, Doc string
	// Kinds has the default first.
	Kinds []string
	// ExtraKind is the default for a combatant made of pools alone, if that differs.
	ExtraKind string
	Traits    []Trait
	// DamageTypes has the worst first. A Harm is an index into it.
	DamageTypes []DamageType
	// Resources has at most four.
	Resources []Resource
	// Overrides names the derived values that a sheet may replace.
	Overrides  []string
	Conditions []ConditionType
	Rolls      []RollType
	Choices    []ChoiceType
	// Tokens is true where faces are 1 and 0 drawn from a bag, rather than d10s.
	Tokens bool
	// DifficultyModifiers is true where a modifier may change a difficulty.
	DifficultyModifiers bool
	// Presets has the default first.
	Presets []Preset
	// Weapons must have an innate "unarmed".
	Weapons, Armor Catalogue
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
	// Barred names the common actions that the game does without, each with the refusal that says what to do instead.
	Barred map[string]error
	// Standalone is how a pool is rolled outside any fight.
	Standalone StandaloneRoll
	Rules      Rules

	traitIndex  map[string]int
	actionTypes []*ActionType
	actionIndex map[string]*ActionType
	names       map[string][]string
}

// Rules are the places where the core calls on a system. Those marked optional may be nil.
type Rules struct {
	// MaxHealth, Penalty, Derived and Show may read only the fight's options
	// and status and the one combatant, since an event carries a combatant
	// only when one of those changed.
	MaxHealth func(f *Fight, c *Combatant) int
	// Penalty is the wound penalty: 0 or less.
	Penalty func(f *Fight, c *Combatant) int
	Derived func(f *Fight, c *Combatant) Numbers
	// Show (optional) adds top-level fields to a combatant: always the same ones, in the same order.
	Show func(f *Fight, c *Combatant) []Shown
	// Notes (optional) are reminders that stand on the encounter.
	Notes func(f *Fight) []Notice

	// Admit (optional) checks a new or patched sheet further, and moves what
	// changes in play out of c.Extra into the combatant's State.
	Admit func(f *Fight, c *Combatant, fault func(pointer, format string, args ...any))
	// Settle brings status and conditions in line with the track and with each
	// other, with no dice. It runs after a sheet is read, and after a
	// condition is set, cleared or runs out (gone names it then). It must
	// cope with any mix that a Storyteller can set by hand.
	Settle func(t *Table, c *Combatant, gone string)
	// Helpless (optional) is true of one whose status is active but who is out of the fight.
	Helpless func(c *Combatant) bool
	// StillActs (optional) is true of one whom wounds have put down, but who still has a turn to take.
	StillActs func(c *Combatant) bool

	// Start rolls surprise and, unless t.Turn.Fixed, sets the order. Both lists
	// are filled if the caller gave either. Round 1 opens after it.
	Start func(t *Table, ambushed, ambushers []*Combatant)
	// Arrive seats late arrivals. They are already last in the order and act from the
	// next round. One whose HasInitiative is set was given it and rolls none.
	Arrive func(t *Table, newcomers []*Combatant, ambushed bool)
	// OpenRound hands out the round's actions; t.Turn.Round is already the new one.
	OpenRound func(t *Table)
	// CloseRound (optional) runs before conditions count down.
	CloseRound func(t *Table)
	// Close (optional) runs when the encounter ends.
	Close func(t *Table)
	// PassTime (optional) is what minutes do to everyone.
	PassTime func(t *Table, minutes int)

	// Allow (optional) may refuse any action, the common ones too. Force does not skip it.
	Allow func(s *Scene, u Use) error
	// Afford (optional) replaces the check that an action is left. It is asked of each
	// action with an actor in an active fight. Force skips it.
	Afford func(s *Scene, u Use) error
	// Pay (optional) replaces spending an action, just before those same actions resolve.
	Pay func(t *Table, u Use)
	// After (optional) runs when any action has resolved.
	After func(t *Table, u Use)
	// Modify (optional) replaces adding the stated modifiers to a roll, and has the last word on its pool.
	Modify func(s *Scene, r *Request, stated []Modifier)

	// Harm marks a hit with all that follows from it, after soak, armor and halving if mitigate is set.
	Harm func(t *Table, h *Hit, mitigate bool)
	// Heal heals up to amount boxes of one type, or the lightest first if harm is AnyHarm.
	Heal func(t *Table, c *Combatant, amount int, harm Harm)

	// Tactic is the next sensible move of s.Actor, whose turn it is, in a
	// simulated fight. It must be legal. The zero Move ends the turn.
	Tactic func(s *Scene, plan Plan) Move
}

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
	s.actionIndex = map[string]*ActionType{}
	for _, act := range slices.Concat(s.Actions, commonActions()) {
		if action := act.actionType(); s.actionIndex[action.Name] == nil && s.Barred[action.Name] == nil {
			input.ShapeOf(action.New())
			s.actionIndex[action.Name] = action
			s.actionTypes = append(s.actionTypes, action)
		}
	}
	s.names = s.listNames()
	return &s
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
	return map[string][]string{
		"kind":        s.Kinds,
		"pool":        pools,
		"override":    s.Overrides,
		"choice":      choices,
		"question":    append([]string{"*"}, choices...),
		"sheet_trait": NamesOf(s.Traits, func(t Trait) string { return t.Name }),
		"attribute":   s.traitsOfType(Attribute),
		"skill":       s.traitsOfType(Skill),
		"damage_type": NamesOf(s.DamageTypes, func(d DamageType) string { return d.Name }),
		"resource":    NamesOf(s.Resources, func(r Resource) string { return r.Name }),
		"recovery":    NamesOf(s.Recovery, func(c Counter) string { return c.Name }),
		"roll":        NamesOf(s.Rolls, func(r RollType) string { return r.Name }),
		"preset":      NamesOf(s.Presets, func(p Preset) string { return p.Name }),
		"action":      NamesOf(s.actionTypes, func(v *ActionType) string { return v.Name }),
	}
}

func NamesOf[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}

func (s *System) ChoiceType(name string) ChoiceType {
	return s.Choices[slices.Index(s.names["choice"], name)]
}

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

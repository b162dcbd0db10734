package combat

import (
	"slices"

	"affray/domain/narrate"
)

// Status says whether a combatant is in the fight, and if not, why.
type Status string

// The statuses. Only an active combatant can act.
const (
	Active        Status = "active"
	Incapacitated Status = "incapacitated"
	Unconscious   Status = "unconscious"
	Dying         Status = "dying"
	Torpor        Status = "torpor"
	Dead          Status = "dead"
	Surrendered   Status = "surrendered"
	Fled          Status = "fled"
)

// Wounded is true of the statuses that wounds bring about, as against leaving by choice.
func (s Status) Wounded() bool { return s != Active && s != Surrendered && s != Fled }

// Combatant is a sheet and what has happened to it. Rules change it in place;
// they always work on a copy.
type Combatant struct {
	*Sheet
	Standing
	Conditions []Condition
	Weapons    []Weapon
	// Memories is never changed in place; see Remember.
	Memories []Memory
	// Reading is nil but on the copy from which one effect reads stats. It is how effects that
	// read each other's results know of it, since readers share a fight and may not write to it.
	Reading any
	// Taken and Dealt count points of damage for odds and simulations. They are not stored.
	Taken, Dealt int

	fight     *Fight
	resources [maxResources]int
	state     State
	// snatched is the improvised weapon of the attack under way (ALL-31).
	snatched *Gear
}

const maxResources = 4

// Standing is the flat part of what play changes.
type Standing struct {
	Health        Track  `json:"health"`
	Status        Status `json:"status"`
	Hidden        bool   `json:"hidden,omitzero"`
	Initiative    int    `json:"initiative,omitzero"`
	HasInitiative bool   `json:"has_initiative,omitzero"`
	ActionsLeft   int    `json:"actions_left,omitzero"`
	// FirstRound keeps the combatant out of the turns of earlier rounds.
	FirstRound int `json:"first_round,omitzero"`
}

// NewCombatant makes an active combatant with no track and no resources yet. It is for the caller to add them to Combatants.
func (f *Fight) NewCombatant(sheet *Sheet) *Combatant {
	return &Combatant{Sheet: f.System.prepare(sheet), Standing: Standing{Status: Active}, fight: f, state: f.System.State()}
}

// SetSheet gives the combatant an edited sheet.
func (c *Combatant) SetSheet(sheet *Sheet) { c.Sheet = c.fight.System.prepare(sheet) }

// Fight is the fight that the combatant is in.
func (c *Combatant) Fight() *Fight { return c.fight }

// Own points to the system's own part of the combatant, for storing it. Rules use StateOf.
func (c *Combatant) Own() any { return c.state.value() }

// SetResource sets an amount outright, as a sheet gives it. Rules use Adjust.
func (c *Combatant) SetResource(name string, amount int) { c.resources[c.resourceIndex(name)] = amount }

// Resource is how much the combatant has of something: 0 if they have no such thing.
func (c *Combatant) Resource(name string) int { return c.resources[c.resourceIndex(name)] }

// ResourceMax is the most that the combatant can have of something.
func (c *Combatant) ResourceMax(name string) int {
	resource := c.system.Resources[c.resourceIndex(name)]
	if !resource.HeldBy(c) {
		return 0
	}
	return resource.Max(c)
}

// Adjust adds to a resource, or with a negative amount spends it, within its
// bounds. It returns the change that was made.
func (c *Combatant) Adjust(name string, amount int) int {
	held := &c.resources[c.resourceIndex(name)]
	before := *held
	*held = max(0, before+amount)
	if amount > 0 {
		*held = max(before, min(*held, c.ResourceMax(name)))
	}
	return *held - before
}

func (c *Combatant) resourceIndex(name string) int {
	for i := range c.system.Resources {
		if c.system.Resources[i].Name == name {
			return i
		}
	}
	panic(c.system.ID + " has no resource " + name)
}

// HeldBy is true of a combatant who has the resource at all.
func (r Resource) HeldBy(c *Combatant) bool { return r.Has == nil || r.Has(c) }

// State is a system's own part of a combatant; see NewState.
type State interface {
	clone() State
	copyFrom(State)
	equal(State) bool
	value() any
}

type boxed[X comparable] struct{ x X }

func (b *boxed[X]) clone() State       { return &boxed[X]{b.x} }
func (b *boxed[X]) copyFrom(o State)   { b.x = o.(*boxed[X]).x }
func (b *boxed[X]) equal(o State) bool { return b.x == o.(*boxed[X]).x }
func (b *boxed[X]) value() any         { return &b.x }

// NewState is the value of System.State for a struct X. X is copied by
// assignment and stored as JSON, so it is flat, with exported and tagged
// fields; it names other combatants by id; and what it points to is never
// changed in place. Its keys are a stored format: add, but do not rename.
func NewState[X comparable]() State { return &boxed[X]{} }

// StateOf is the system's own part of a combatant.
func StateOf[X comparable](c *Combatant) *X { return &c.state.(*boxed[X]).x }

// Clone is a copy that a check may change, to see what an action would come to.
func (c *Combatant) Clone() *Combatant {
	clone := &Combatant{}
	clone.copyFrom(c)
	return clone
}

// copyFrom makes c equal to another, reusing what c has allocated.
func (c *Combatant) copyFrom(o *Combatant) {
	conditions, weapons, state := c.Conditions, c.Weapons, c.state
	*c = *o
	c.Conditions = append(conditions[:0], o.Conditions...)
	c.Weapons = append(weapons[:0], o.Weapons...)
	if state == nil {
		c.state = o.state.clone()
	} else {
		state.copyFrom(o.state)
		c.state = state
	}
}

// SameSheet is true if nothing that is stored with the sheet differs.
func (c *Combatant) SameSheet(o *Combatant) bool {
	return c.Sheet == o.Sheet && slices.EqualFunc(c.Weapons, o.Weapons, func(a, b Weapon) bool { return a.Gear == b.Gear })
}

// Equal is true if nothing that is stored differs between the two.
func (c *Combatant) Equal(o *Combatant) bool {
	return c.Sheet == o.Sheet && c.Standing == o.Standing && c.resources == o.resources && c.state.equal(o.state) &&
		slices.Equal(c.Weapons, o.Weapons) && slices.Equal(c.Memories, o.Memories) && slices.EqualFunc(c.Conditions, o.Conditions, Condition.Equal)
}

// Validated is a system's State (by pointer) whose rules take more for granted
// than that its tracks are whole and its numbers under a billion. Import asks it.
type Validated interface {
	Validate() error
}

// Phrase lets a combatant be an argument of a format: their name, or "someone" to those who cannot see them.
func (c *Combatant) Phrase() narrate.Text { return narrate.Text{{Words: c.Name, Who: c.ID}} }

// Known is false of a word that is no status.
func (s Status) Known() bool { return statusLines[s] != "" }

package combat

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"affray/domain/narrate"
)

// Unarmed is the weapon that everyone has.
const Unarmed = "unarmed"

// Gear is a weapon or a suit of armor. It never changes.
type Gear struct {
	ID, Name string
	// Base is the id in the game's own catalogue that it was made from, or "".
	Base string
	// Stats points to the system's struct of numbers. A weapon's may have a
	// method Capacity() int: how much it holds when full, or 0. Either may
	// have Validate() error, which is asked about what a caller sets.
	Stats any
	// Innate gear is part of the body: always there and always ready.
	Innate bool
}

// Inborn is true of an entry of the catalogue that everyone has. A table's own, made from such a one, must be listed on a sheet.
func (g *Gear) Inborn() bool { return g.Innate && g.ID == g.Base }

// Capacity is the ammunition that the gear holds, or 0 if none is counted.
func (g *Gear) Capacity() int {
	if loaded, ok := g.Stats.(interface{ Capacity() int }); ok {
		return loaded.Capacity()
	}
	return 0
}

// Entry is one line of a catalogue. Every field of S is shown and may be
// given by a caller, so none is tagged omitzero.
type Entry[S any] struct {
	ID, Name string
	Stats    S
	Innate   bool
}

// Catalogue is a system's weapons or armor.
type Catalogue struct {
	Items []*Gear
	// CopyOf gives fresh numbers to edit: those of some gear, or the blank ones for nil.
	CopyOf func(*Gear) any
}

// NewCatalogue makes a catalogue. Blank has the numbers that gear with no base starts from.
func NewCatalogue[S any](blank S, entries ...Entry[S]) Catalogue {
	catalogue := Catalogue{CopyOf: func(base *Gear) any {
		if base != nil {
			return deepCopy(*base.Stats.(*S))
		}
		return deepCopy(blank)
	}}
	for _, e := range entries {
		catalogue.Items = append(catalogue.Items, &Gear{ID: e.ID, Name: e.Name, Base: e.ID, Stats: &e.Stats, Innate: e.Innate})
	}
	return catalogue
}

// Blank is a fresh struct of numbers, or nil for a system that has no such gear.
func (c Catalogue) Blank() any {
	if c.CopyOf == nil {
		return nil
	}
	return c.CopyOf(nil)
}

// Find returns the gear of that id, or nil.
func (c Catalogue) Find(id string) *Gear {
	for _, gear := range c.Items {
		if gear.ID == id {
			return gear
		}
	}
	return nil
}

// IDs lists the catalogue's ids.
func (c Catalogue) IDs() []string { return NamesOf(c.Items, func(g *Gear) string { return g.ID }) }

// Weapon is gear in someone's hands.
type Weapon struct {
	*Gear
	Handling
}

// Handling is what changes about a weapon.
type Handling struct {
	Ready bool `json:"ready,omitzero"`
	// Dropped is on the ground; drawing it picks it up.
	Dropped bool `json:"dropped,omitzero"`
	Jammed  bool `json:"jammed,omitzero"`
	Ammo    int  `json:"ammo,omitzero"`
	// Loading counts the actions spent so far on a slow reload.
	Loading int `json:"loading,omitzero"`
}

// Weapon finds a weapon that the combatant carries or was born with, or nil.
// For "" it is the first ready one, or else unarmed (ALL-5).
func (c *Combatant) Weapon(id string) *Weapon {
	if gear := c.snatched; gear != nil && gear.ID == id {
		return &Weapon{Gear: gear, Handling: Handling{Ready: true, Ammo: gear.Capacity()}}
	}
	for i := range c.Weapons {
		if w := &c.Weapons[i]; w.ID == id || id == "" && w.Ready {
			return w
		}
	}
	if id == "" {
		id = Unarmed
	} else if i := slices.IndexFunc(c.NaturalWeapons(), func(g *Gear) bool { return g.ID == id }); i >= 0 {
		natural := c.NaturalWeapons()[i]
		return &Weapon{Gear: natural, Handling: Handling{Ready: true, Ammo: natural.Capacity()}}
	}
	if gear := c.system.Weapons.Find(id); gear != nil && gear.Inborn() {
		return &Weapon{Gear: gear, Handling: Handling{Ready: true}}
	}
	return nil
}

// NaturalWeapons lists those that effects now give (ALL-20).
func (c *Combatant) NaturalWeapons() (weapons []*Gear) {
	if c.mayBear(weaponHook) {
		x := c.In(Situation{})
		for _, a := range x.counting(c.borne(nil, weaponHook, func(*Effect) bool { return true })) {
			weapons = append(weapons, a.Weapon)
		}
	}
	return weapons
}

// WeaponIDs lists what Weapon can find.
func (c *Combatant) WeaponIDs() []string {
	ids := NamesOf(c.Weapons, func(w Weapon) string { return w.ID })
	natural := c.NaturalWeapons()
	for i, gear := range slices.Concat(natural, c.system.Weapons.Items) {
		if (i < len(natural) || gear.Inborn()) && !slices.Contains(ids, gear.ID) {
			ids = append(ids, gear.ID)
		}
	}
	return ids
}

// CheckReady refuses a weapon that is not in hand, is jammed, or holds fewer than so many rounds (ALL-5).
func (c *Combatant) CheckReady(w *Weapon, rounds int) error {
	switch {
	case !w.Ready:
		return narrate.Refuse("weapon_not_ready", "%s does not have %s in hand; draw it first", c, c.The(w))
	case w.Jammed:
		return narrate.Refuse("weapon_jammed", "%s must clear the jam in %s first", c, c.The(w))
	case w.Capacity() > 0 && w.Ammo < rounds:
		return narrate.Refuse("out_of_ammo", "%s has %d left in %s and needs %d; reload", c, w.Ammo, c.The(w), rounds)
	}
	return nil
}

// Fire spends rounds, if the weapon counts them.
func (w *Weapon) Fire(rounds int) { w.Ammo = max(0, w.Ammo-rounds) }

// Drop lets a weapon fall, unless it is part of the body. It reports whether it fell.
func (w *Weapon) Drop() bool {
	if w.Innate || !w.Ready {
		return false
	}
	w.Ready, w.Dropped = false, true
	return true
}

// Draw readies a weapon, and puts the others away unless keep is set (ALL-5).
func (c *Combatant) Draw(w *Weapon, keep bool) {
	for i := range c.Weapons {
		if other := &c.Weapons[i]; !keep && !other.Innate {
			other.Ready = false
		}
	}
	w.Ready, w.Dropped = true, false
}

// Take moves a carried weapon from someone else to the combatant, not yet
// ready, and returns it. Pointers to either one's weapons do not hold after it.
func (c *Combatant) Take(from *Combatant, id string) *Weapon {
	i := slices.IndexFunc(from.Weapons, func(w Weapon) bool { return w.ID == id })
	w := from.Weapons[i]
	from.Weapons = slices.Delete(from.Weapons, i, i+1)
	if free := FreeID(id, "_", func(id string) bool { return c.Weapon(id) != nil }); free != id {
		renamed := *w.Gear
		renamed.ID, w.Gear = free, &renamed
	}
	w.Ready, w.Dropped = false, false
	c.Weapons = append(c.Weapons, w)
	return &c.Weapons[len(c.Weapons)-1]
}

// weaponName puts off wording a weapon until someone wants the words.
type weaponName struct {
	of       *Combatant
	gear     *Gear
	definite bool
}

// A is an argument of a format: "a heavy pistol", or "a weapon" to those who may not know which.
func (c *Combatant) A(w *Weapon) any { return weaponName{c, w.Gear, false} }

// The is like A: "the heavy pistol".
func (c *Combatant) The(w *Weapon) any { return weaponName{c, w.Gear, true} }

// Phrase implements Phrase.
func (n weaponName) Phrase() narrate.Text { return n.private().Phrase() }

func (n weaponName) private() narrate.Private {
	name := n.gear.Name
	// A name from the catalogue is a common noun; one that a caller chose may not be.
	if listed := n.of.system.Unsupplemented().Weapons.Find(n.gear.Base); listed != nil && listed.Name == name {
		name = strings.ToLower(name[:1]) + name[1:]
		if unicode.IsUpper(rune(listed.Name[1])) {
			name = listed.Name
		}
	}
	first, _, more := strings.Cut(strings.ToLower(name), " ")
	switch {
	case n.gear.ID == Unarmed:
		return narrate.Private{Words: "bare hands"}
	case more && (first == "a" || first == "an" || first == "the"):
		// The name has its own article.
		return narrate.Private{Of: n.of.ID, Words: name, Else: map[bool]string{true: "the weapon", false: "a weapon"}[n.definite]}
	case n.definite:
		return narrate.Private{Of: n.of.ID, Words: "the " + name, Else: "the weapon"}
	case strings.HasSuffix(name, "s") && !strings.HasSuffix(name, "ss"):
		return narrate.Private{Of: n.of.ID, Words: name, Else: "a weapon"}
	case strings.ContainsAny(name[:1], "aeiouAEIOU"), strings.HasPrefix(name, "SM"):
		return narrate.Private{Of: n.of.ID, Words: "an " + name, Else: "a weapon"}
	}
	return narrate.Private{Of: n.of.ID, Words: "a " + name, Else: "a weapon"}
}

// Share swaps gear for the catalogue's own if they are the same, since most is.
func (c Catalogue) Share(gear *Gear) *Gear {
	if listed := c.Find(gear.ID); listed != nil && reflect.DeepEqual(listed, gear) {
		return listed
	}
	return gear
}

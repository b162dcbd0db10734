package sheet

import (
	"cmp"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
)

// GearInput is what a weapon or armor given as an object has beside the system's numbers (ALL-6).
type GearInput struct {
	Base string `json:"base" doc:"The catalogue id whose numbers it starts from."`
	ID   string `json:"id" validate:"min=1,max=80" doc:"What actions call it. If it is in the catalogue, it is also the base."`
	Name string `json:"name" validate:"min=1,max=200"`
}

// WeaponInput is how a weapon given as an object is held.
type WeaponInput struct {
	Ready   *bool `json:"ready" doc:"By default, only the first weapon is."`
	Ammo    *int  `json:"ammo" validate:"min=0,max=1000" doc:"Full, if left out."`
	Dropped *bool `json:"dropped"`
	Jammed  *bool `json:"jammed"`
}

// over sets what the caller gave, and leaves the rest of a weapon's handling as it is.
func (in WeaponInput) over(w *combat.Weapon) {
	given := func(value *bool, otherwise bool) bool { return value != nil && *value || value == nil && otherwise }
	w.Dropped = given(in.Dropped, w.Dropped && !given(in.Ready, false)) && !w.Innate
	w.Ready = given(in.Ready, w.Ready) && !w.Dropped || w.Innate
	w.Jammed = given(in.Jammed, w.Jammed)
	if in.Ammo != nil && *in.Ammo != w.Ammo {
		w.Ammo, w.Loading = *in.Ammo, 0
	}
}

// ReadGear takes a catalogue id or an object. It returns nil if it found fault.
func ReadGear(c combat.Catalogue, r *input.Reader, pointer, sort string, value any, more ...any) *combat.Gear {
	object, isObject := value.(input.Object)
	id, isID := value.(string)
	switch {
	case c.CopyOf == nil:
		r.Fault(pointer, "this system has no %s", sort)
		return nil
	case isID:
		id, _ = r.Name(pointer, sort, id, c.IDs())
		return c.Find(id)
	case !isObject:
		r.Fault(pointer, "must be a catalogue id or an object")
		return nil
	}
	faults := r.Faults()
	base := baseOf(c, r, pointer, sort, object)
	var in GearInput
	stats := c.CopyOf(base)
	r.Object(pointer, object, append([]any{&in, stats}, more...)...)
	if check, ok := stats.(interface{ Validate() error }); ok && r.Faults() == faults {
		if err := check.Validate(); err != nil {
			r.Fault(pointer, "%v", err)
		}
	}
	if r.Faults() > faults {
		return nil
	}
	gear := &combat.Gear{Stats: stats, ID: combat.Slug(cmp.Or(in.ID, in.Name), "_", sort), Name: strings.TrimSpace(cmp.Or(in.Name, in.ID, sort))}
	if base != nil {
		gear.Base, gear.Innate, gear.Name = base.Base, base.Innate, strings.TrimSpace(cmp.Or(in.Name, base.Name))
		gear.ID = combat.Slug(in.ID, "_", base.ID)
	}
	return c.Share(gear)
}

func baseOf(c combat.Catalogue, r *input.Reader, pointer, sort string, object input.Object) *combat.Gear {
	if value, given := object["base"]; given {
		name, ok := value.(string)
		if ok {
			name, _ = r.Name(pointer+"/base", sort, name, c.IDs())
		}
		return c.Find(name)
	}
	key := "id"
	if object[key] == nil {
		key = "name"
	}
	name, _ := object[key].(string)
	id, listed := input.Match(name, c.IDs())
	numbers := slices.ContainsFunc(input.ShapeOf(c.CopyOf(nil)).Fields, func(f input.Field) bool { return object[f.Name] != nil })
	if !listed && !numbers {
		// With no numbers of its own it can only be a misspelt id, and must not become a blank.
		r.Fault(pointer+"/"+key, "%s Or give it a base, or numbers of its own", input.Unknown(sort, name, c.IDs()))
	}
	return c.Find(id)
}

func readWeapons(s *combat.System, r *input.Reader, pointer string, values []any) (weapons []combat.Weapon, given []WeaponInput) {
	for i, value := range values {
		var in WeaponInput
		at := input.At(pointer, i)
		gear := ReadGear(s.Weapons, r, at, "weapon", value, &in)
		if gear == nil {
			continue
		}
		taken := func(id string) bool {
			return slices.ContainsFunc(weapons, func(w combat.Weapon) bool { return w.ID == id })
		}
		if id := combat.FreeID(gear.ID, "_", taken); id != gear.ID {
			second := *gear
			second.ID, gear = id, &second
		}
		w := combat.Weapon{Gear: gear, Handling: combat.Handling{Ready: i == 0, Ammo: gear.Capacity()}}
		if in.over(&w); w.Ammo > gear.Capacity() {
			r.Fault(at+"/ammo", "is %d, and the weapon holds %d", w.Ammo, gear.Capacity())
		}
		weapons, given = append(weapons, w), append(given, in)
	}
	return weapons, given
}

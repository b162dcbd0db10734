package combat

import (
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/input"
	"affray/domain/problem"
)

// GearView is a weapon or armor on the wire. The system's numbers follow these fields.
type GearView struct {
	ID    string         `json:"id"`
	Name  string         `json:"name"`
	Base  *string        `json:"base" doc:"The catalogue id that it was made from."`
	Stats jsontext.Value `json:",embed"`
}

// WeaponView is a carried weapon on the wire.
type WeaponView struct {
	GearView
	Ready   bool `json:"ready"`
	Ammo    *int `json:"ammo" doc:"Null if it counts none."`
	Dropped bool `json:"dropped"`
	Jammed  bool `json:"jammed"`
}

// View shows gear.
func (g *Gear) View() GearView {
	return GearView{ID: g.ID, Name: g.Name, Base: orNull(g.Base), Stats: input.Encode(g.Stats)}
}

func viewWeapons(weapons []Weapon) []WeaponView {
	views := make([]WeaponView, len(weapons))
	for i, w := range weapons {
		views[i] = WeaponView{GearView: w.View(), Ready: w.Ready, Dropped: w.Dropped, Jammed: w.Jammed}
		if w.Capacity() > 0 {
			views[i].Ammo = new(w.Ammo)
		}
	}
	return views
}

func (c *Combatant) sheetFields() []Shown {
	var armor *GearView
	if c.Armor != nil {
		armor = new(c.Armor.View())
	}
	return []Shown{
		{"id", c.ID}, {"name", c.Name}, {"side", c.Side}, {"kind", c.Kind}, {"player", c.Player},
		{"external_id", orNull(c.ExternalID)}, {"character", orNull(c.Character)}, {"metadata", orEmpty(c.Metadata)}, {"detail", "full"},
		{"traits", c.Traits}, {"custom_traits", c.CustomTraits}, {"pools", c.Pools}, {"overrides", c.Overrides},
		{"armor", armor}, {"control", c.Control},
	}
}

func (f *Fight) wholeFields(c *Combatant) Fields {
	return f.inPlay(c).appendFields(encodeFields(c.sheetFields()), nil)
}

// changedCombatant is the id and the fields that differ, or nil if none does.
func (f *Fight) changedCombatant(before *Combatant, next *Fight, c *Combatant) Fields {
	fields := append(make(Fields, 0, 4), Field{Name: "id"})
	if c.Sheet != before.Sheet {
		fields = append(fields, changedFields(before.sheetFields(), c.sheetFields())...)
	}
	if fields = next.inPlay(c).appendFields(fields, f.inPlay(before)); len(fields) == 1 {
		return nil
	}
	fields[0].Value = input.Encode(c.ID)
	return fields
}

// selfContained are the fields that never name another combatant.
var selfContained = []string{
	"id", "name", "side", "kind", "player", "external_id", "character", "metadata", "detail", "traits", "custom_traits", "pools", "overrides",
	"armor", "control", "hidden", "weapons", "health", "resources", "resource_max", "status", "initiative", "actions_left", "derived",
}

// combatant is as much of some fields as the viewer may see, or nil for none.
func (l lens) combatant(fields Fields) Fields {
	if !l.limited {
		return fields
	}
	id := fields.ID()
	if !l.Sees(id) {
		return nil
	}
	unseen := slices.DeleteFunc(slices.Clone(l.sight.Hidden), l.Sees)
	var allowed Fields
	for _, field := range fields {
		switch {
		case !l.knows(id):
			field.Value = roughly(field)
		case field.mentions(unseen):
			field.Value = input.Encode(blank(input.Tree(field.Value), unseen))
		}
		if field.Value != nil {
			allowed = append(allowed, field)
		}
	}
	if len(allowed) < 2 {
		return nil
	}
	return allowed
}

// roughly is what anyone can tell of an NPC by looking, or nil for a field that shows nothing.
func roughly(field Field) jsontext.Value {
	var allowed any
	switch field.Name {
	case "id", "external_id", "name", "side", "status":
		return field.Value
	case "detail":
		return input.Encode("rough")
	case "health":
		allowed = &struct {
			Level string `json:"level"`
		}{}
	case "conditions":
		allowed = &[]struct {
			Name       string `json:"name"`
			RoundsLeft *int   `json:"rounds_left"`
			Until      string `json:"until,omitzero"`
		}{}
	}
	if allowed == nil || json.Unmarshal(field.Value, allowed) != nil {
		return nil
	}
	return input.Encode(allowed)
}

// blank makes null of each mention of these combatants.
func blank(tree any, ids []string) any {
	switch tree := tree.(type) {
	case string:
		if slices.Contains(ids, tree) {
			return nil
		}
	case []any:
		for i := range tree {
			tree[i] = blank(tree[i], ids)
		}
	case input.Object:
		for key := range tree {
			if key != "name" && key != "type" {
				tree[key] = blank(tree[key], ids)
			}
		}
		// A condition with no other party has no such key.
		if tree["by"] == nil {
			delete(tree, "by")
		}
	}
	return tree
}

// ViewCombatants shows those whom the viewer sees.
func (f *Fight) ViewCombatants(v Viewer) []Fields {
	l := f.lens(v)
	var all []Fields
	for _, c := range f.Combatants {
		if fields := l.combatant(f.wholeFields(c)); fields != nil {
			all = append(all, fields)
		}
	}
	return all
}

// ViewCombatant shows one combatant. One who is hidden from the viewer is missing like any other.
func (f *Fight) ViewCombatant(v Viewer, id string) (Fields, error) {
	c, err := f.seen(f.lens(v), id)
	if err != nil {
		return nil, err
	}
	return f.lens(v).combatant(f.wholeFields(c)), nil
}

func (f *Fight) seen(l lens, id string) (*Combatant, error) {
	if c := f.Get(id); c != nil && l.Sees(id) {
		return c, nil
	}
	return nil, problem.Missing("combatant in this encounter")
}

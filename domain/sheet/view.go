package sheet

import (
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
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

// ViewGear shows gear.
func ViewGear(g *combat.Gear) GearView {
	return GearView{ID: g.ID, Name: g.Name, Base: OrNull(g.Base), Stats: input.Encode(g.Stats)}
}

func viewWeapons(weapons []combat.Weapon) []WeaponView {
	views := make([]WeaponView, len(weapons))
	for i, w := range weapons {
		views[i] = WeaponView{GearView: ViewGear(w.Gear), Ready: w.Ready, Dropped: w.Dropped, Jammed: w.Jammed}
		if w.Capacity() > 0 {
			views[i].Ammo = new(w.Ammo)
		}
	}
	return views
}

func sheetFields(c *combat.Combatant) []combat.Shown {
	var armor *GearView
	if c.Armor != nil {
		armor = new(ViewGear(c.Armor))
	}
	return append([]combat.Shown{
		{Name: "id", Value: c.ID}, {Name: "name", Value: c.Name}, {Name: "side", Value: c.Side}, {Name: "kind", Value: c.Kind}, {Name: "player", Value: c.Player},
		{Name: "external_id", Value: OrNull(c.ExternalID)}, {Name: "character", Value: OrNull(c.Character)}, {Name: "metadata", Value: OrEmpty(c.Metadata)}, {Name: "detail", Value: "full"},
		{Name: "traits", Value: c.Traits}, {Name: "custom_traits", Value: c.CustomTraits}, {Name: "pools", Value: c.Pools}, {Name: "overrides", Value: viewOverrides(c.Sheet)},
		{Name: "powers", Value: append([]string{}, c.Powers...)}, {Name: "armor", Value: armor}, {Name: "control", Value: c.Control},
	}, ProfileFields(&c.Profile)...)
}

// Whole is every field of a combatant, as the Storyteller sees them.
func Whole(f *combat.Fight, c *combat.Combatant) Fields {
	return newInPlay(f, c).appendFields(Encode(sheetFields(c)), nil)
}

// Changes is the id and the fields that differ, or nil if none does.
func Changes(f *combat.Fight, before *combat.Combatant, next *combat.Fight, c *combat.Combatant) Fields {
	fields := append(make(Fields, 0, 4), Field{Name: "id"})
	if c.Sheet != before.Sheet {
		fields = append(fields, Differences(sheetFields(before), sheetFields(c))...)
	}
	if fields = newInPlay(next, c).appendFields(fields, newInPlay(f, before)); len(fields) == 1 {
		return nil
	}
	fields[0].Value = input.Encode(c.ID)
	return fields
}

// selfContained are the fields that never name another combatant.
var selfContained = []string{
	"id", "name", "side", "kind", "player", "external_id", "character", "metadata", "detail", "traits", "custom_traits", "pools", "overrides", "powers",
	"armor", "control", "hidden", "weapons", "health", "resources", "resource_max", "status", "initiative", "actions_left", "derived",
}

// Visible is as much of some fields as the viewer may see, or nil for none.
func Visible(filter narrate.Filter, fields Fields) Fields {
	if !filter.Limited {
		return fields
	}
	id := fields.ID()
	if !filter.Sees(id) {
		return nil
	}
	unseen := slices.DeleteFunc(slices.Clone(filter.Visibility.Hidden), filter.Sees)
	var allowed Fields
	for _, field := range fields {
		switch {
		case field.ofProfile():
			if !filter.Viewer.Owns(id) {
				continue
			}
		case !filter.Knows(id):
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

// ViewAll shows those whom the viewer sees.
func ViewAll(f *combat.Fight, v narrate.Viewer) []Fields {
	filter := f.Filter(v)
	var all []Fields
	for _, c := range f.Combatants {
		if fields := Visible(filter, Whole(f, c)); fields != nil {
			all = append(all, fields)
		}
	}
	return all
}

// View shows one combatant. One who is hidden from the viewer is missing like any other.
func View(f *combat.Fight, v narrate.Viewer, id string) (Fields, error) {
	c, err := Find(f, f.Filter(v), id)
	if err != nil {
		return nil, err
	}
	return Visible(f.Filter(v), Whole(f, c)), nil
}

// Find looks up a combatant by id. One whom the viewer does not see is as missing as any other.
func Find(f *combat.Fight, filter narrate.Filter, id string) (*combat.Combatant, error) {
	if c := f.Get(id); c != nil && filter.Sees(id) {
		return c, nil
	}
	return nil, problem.Missing("combatant in this encounter")
}

package supplement

import (
	"maps"
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/sheet"
)

// entry reads the id of a weapon, a suit of armor or a stock combatant. It returns a
// copy of the object with the id spelt as lists have it, or "" if it found fault.
func entry(r *input.Reader, pointer string, value any, taken []string) (id string, object input.Object) {
	object, ok := value.(input.Object)
	if !ok {
		r.Fault(pointer, "must be an object with an id")
		return "", nil
	}
	var d struct {
		ID string `json:"id" of:"id" validate:"required,max=64"`
	}
	faults := r.Faults()
	switch r.Object(pointer, input.Object{"id": object["id"]}, &d); {
	case r.Faults() > faults:
	case combat.Slug(d.ID, "_", "") != d.ID:
		r.Fault(pointer+"/id", "may only have letters, digits and _")
	case slices.Contains(taken, d.ID):
		r.Fault(pointer+"/id", "%q is the id of an earlier one too", d.ID)
	default:
		object = maps.Clone(object)
		object["id"] = d.ID
		return d.ID, object
	}
	return "", nil
}

// readGear reads entries for a catalogue. One may have an earlier one as its base.
func readGear(catalogue combat.Catalogue, r *input.Reader, pointer, sort string, values []any) []*combat.Gear {
	own := combat.Catalogue{}
	for i := 0; i < len(values) && !r.Full(); i++ {
		at := input.At(pointer, i)
		id, object := entry(r, at, values[i], own.IDs())
		if id == "" {
			continue
		}
		replaced := catalogue.Find(id)
		if replaced == nil && object["name"] == nil {
			object["name"] = narrate.Words(id).String()
		}
		gear := sheet.ReadGear(catalogue, r, at, sort, object)
		if gear == nil {
			// What names it later is not at fault too.
			gear = &combat.Gear{ID: id, Name: id, Stats: catalogue.Blank()}
		} else if replaced != nil && replaced.Innate {
			// Everyone keeps their fists, whatever their numbers become.
			gear = &combat.Gear{ID: id, Name: gear.Name, Base: id, Stats: gear.Stats, Innate: true}
		}
		own.Items = append(own.Items, gear)
		catalogue.Items = put(catalogue.Items, []*combat.Gear{gear}, gearID)
	}
	return own.Items
}

// notInStock are the fields of a new combatant that only make sense as it is added.
var notInStock = []string{"character", "stock", "sheet", "count", "external_id"}

// readStock checks each sheet by making a combatant of it.
func readStock(s *combat.System, r *input.Reader, pointer string, values []any) (stock []combat.Stock) {
	for i := 0; i < len(values) && !r.Full(); i++ {
		at := input.At(pointer, i)
		id, object := entry(r, at, values[i], combat.NamesOf(stock, stockID))
		if id == "" {
			continue
		}
		delete(object, "id")
		for _, name := range notInStock {
			if object[name] != nil {
				r.Fault(at+"/"+name, "cannot be part of a stock combatant; give it when one is added")
			}
			delete(object, name)
		}
		if object["name"] == nil {
			object["name"] = narrate.Words(id).Capitalized()
		}
		fight := s.NewFight()
		if _, err := sheet.Add(&fight, r, at, object, nil); err != nil {
			r.Fault(at, "%v", err)
		}
		stock = append(stock, combat.Stock{ID: id, Sheet: object})
	}
	return stock
}

func gearID(g *combat.Gear) string  { return g.ID }
func stockID(s combat.Stock) string { return s.ID }

// put is a copy of a list with more items, each in place of any of its id.
func put[T any](items, more []T, id func(T) string) []T {
	items = slices.Clone(items)
	for _, item := range more {
		if i := slices.IndexFunc(items, func(old T) bool { return id(old) == id(item) }); i >= 0 {
			items[i] = item
		} else {
			items = append(items, item)
		}
	}
	return items
}

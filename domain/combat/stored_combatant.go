package combat

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/input"
)

// StoredCombatant is a combatant as documents. In an Image, Sheet is left out if it did not change.
type StoredCombatant struct {
	ID    string         `json:"id"`
	Sheet jsontext.Value `json:"sheet,omitzero"`
	State jsontext.Value `json:"state"`
}

// Gear is stored with all its numbers, so that a corrected catalogue cannot change an old fight.
type gearDoc struct {
	ID     string         `json:"id"`
	Name   string         `json:"name"`
	Base   string         `json:"base,omitzero"`
	Innate bool           `json:"innate,omitzero"`
	Stats  jsontext.Value `json:"stats"`
}

type sheetDoc struct {
	*Sheet
	Weapons []gearDoc      `json:"weapons,omitempty"`
	Armor   *gearDoc       `json:"armor,omitzero"`
	Extra   jsontext.Value `json:"extra,omitempty"`
}

type combatantDoc struct {
	Standing
	Resources  Numbers     `json:"resources,omitzero"`
	Conditions []Condition `json:"conditions,omitempty"`
	Weapons    []Handling  `json:"weapons,omitempty"`
	Own        any         `json:"own,omitempty"`
}

func (g *Gear) doc() gearDoc { return gearDoc{g.ID, g.Name, g.Base, g.Innate, input.Encode(g.Stats)} }

// SheetDoc is the stored form of what play seldom changes.
func (c *Combatant) SheetDoc() jsontext.Value {
	doc := sheetDoc{Sheet: c.Sheet, Extra: input.Encode(c.Extra)}
	for _, w := range c.Weapons {
		doc.Weapons = append(doc.Weapons, w.doc())
	}
	if c.Armor != nil {
		doc.Armor = new(c.Armor.doc())
	}
	return input.Encode(doc)
}

// StateDoc is the stored form of what play changes.
func (c *Combatant) StateDoc() jsontext.Value {
	doc := combatantDoc{Standing: c.Standing, Conditions: c.Conditions, Own: c.Own()}
	for _, resource := range c.Fight().System.Resources {
		doc.Resources = doc.Resources.With(resource.Name, c.Resource(resource.Name))
	}
	for _, w := range c.Weapons {
		doc.Weapons = append(doc.Weapons, w.Handling)
	}
	return input.Encode(&doc)
}

// openCombatant reads a combatant. If the documents have no sheet, that of current is kept.
func (f *Fight) openCombatant(stored StoredCombatant, current *Combatant) (c *Combatant, err error) {
	switch {
	case stored.Sheet != nil:
		c, err = f.openSheet(stored.Sheet)
	case current != nil:
		c = f.NewCombatant(current.Sheet)
		c.Weapons = slices.Clone(current.Weapons)
	default:
		err = errors.New("it has no sheet")
	}
	var doc combatantDoc
	if err == nil {
		doc.Own = c.Own()
		err = json.Unmarshal(stored.State, &doc)
	}
	if err == nil && (len(doc.Weapons) != len(c.Weapons) || c.ID != stored.ID) {
		err = errors.New("its sheet and its state do not belong together")
	}
	if err != nil {
		return nil, fmt.Errorf("the combatant %q: %w", input.Clip(stored.ID), err)
	}
	c.Standing, c.Conditions = doc.Standing, doc.Conditions
	for _, resource := range f.System.Resources {
		c.SetResource(resource.Name, doc.Resources.Get(resource.Name))
	}
	for i := range c.Weapons {
		c.Weapons[i].Handling = doc.Weapons[i]
	}
	return c, nil
}

func (f *Fight) openSheet(stored jsontext.Value) (*Combatant, error) {
	s := f.System
	doc := sheetDoc{Sheet: &Sheet{Extra: s.Extra()}}
	err := json.Unmarshal(stored, &doc)
	weapons := make([]Weapon, len(doc.Weapons))
	for i := 0; err == nil && i < len(weapons); i++ {
		weapons[i].Gear, err = s.Weapons.open(&doc.Weapons[i])
	}
	if err == nil && doc.Armor != nil {
		doc.Sheet.Armor, err = s.Armor.open(doc.Armor)
	}
	if err == nil {
		err = json.Unmarshal(orEmpty(doc.Extra), doc.Sheet.Extra)
	}
	if err != nil {
		return nil, err
	}
	c := f.NewCombatant(doc.Sheet)
	c.Weapons = weapons
	return c, nil
}

func (c Catalogue) open(doc *gearDoc) (*Gear, error) {
	if c.copyOf == nil {
		return nil, errors.New("this system has no such gear")
	}
	gear := &Gear{ID: doc.ID, Name: doc.Name, Base: doc.Base, Innate: doc.Innate, Stats: c.copyOf(nil)}
	if err := json.Unmarshal(doc.Stats, gear.Stats); err != nil {
		return nil, err
	}
	return c.share(gear), nil
}

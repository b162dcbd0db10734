package sheet

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/input"
)

// Stored is a combatant as documents. In undo data, Sheet is left out if it did not change.
type Stored struct {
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
	*combat.Sheet
	Weapons []gearDoc      `json:"weapons,omitempty"`
	Armor   *gearDoc       `json:"armor,omitzero"`
	Extra   jsontext.Value `json:"extra,omitempty"`
}

type combatantDoc struct {
	combat.Standing
	Resources  combat.Numbers    `json:"resources,omitzero"`
	Conditions []conditionDoc    `json:"conditions,omitempty"`
	Memories   []combat.Memory   `json:"memories,omitempty"`
	Weapons    []combat.Handling `json:"weapons,omitempty"`
	Own        any               `json:"own,omitempty"`
}

type conditionDoc struct {
	combat.Condition
	// Ruled is set on a condition of a recent name that the rules act on. One that
	// an earlier release stored lacks it, and so stays the label that it was (ALL-27).
	Ruled   bool           `json:"ruled,omitzero"`
	Effects jsontext.Value `json:"effects,omitzero"`
}

func (doc *conditionDoc) open(s *combat.System) (combat.Condition, error) {
	doc.Label = s.IsRecent(doc.Name) && !doc.Ruled
	var r input.Reader
	if doc.Effects != nil {
		documents, _ := input.Tree(doc.Effects).([]any)
		doc.Ruling = s.ReadRuling(&r, "/effects", doc.Name, documents)
	}
	return doc.Condition, r.Err()
}

func docOf(g *combat.Gear) gearDoc {
	return gearDoc{g.ID, g.Name, g.Base, g.Innate, input.Encode(g.Stats)}
}

// Doc is the stored form of what play seldom changes.
func Doc(c *combat.Combatant) jsontext.Value {
	doc := sheetDoc{Sheet: c.Sheet, Extra: input.Encode(c.Extra)}
	for _, w := range c.Weapons {
		doc.Weapons = append(doc.Weapons, docOf(w.Gear))
	}
	if c.Armor != nil {
		doc.Armor = new(docOf(c.Armor))
	}
	return input.Encode(doc)
}

// StateDoc is the stored form of what play changes.
func StateDoc(c *combat.Combatant) jsontext.Value {
	doc := combatantDoc{Standing: c.Standing, Memories: c.Memories, Own: c.Own()}
	for _, condition := range c.Conditions {
		stored := conditionDoc{Condition: condition, Ruled: !condition.Label && c.Fight().System.IsRecent(condition.Name)}
		if condition.Ruling != nil {
			stored.Effects = condition.Ruling.Documents
		}
		doc.Conditions = append(doc.Conditions, stored)
	}
	for _, resource := range c.Fight().System.Resources {
		doc.Resources = doc.Resources.With(resource.Name, c.Resource(resource.Name))
	}
	for _, w := range c.Weapons {
		doc.Weapons = append(doc.Weapons, w.Handling)
	}
	return input.Encode(&doc)
}

// Open reads a combatant. If the documents have no sheet, that of current is kept.
func Open(f *combat.Fight, stored Stored, current *combat.Combatant) (c *combat.Combatant, err error) {
	switch {
	case stored.Sheet != nil:
		c, err = openSheet(f, stored.Sheet)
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
	for i := 0; err == nil && i < len(doc.Conditions); i++ {
		var condition combat.Condition
		condition, err = doc.Conditions[i].open(f.System)
		c.Gain(condition)
	}
	if err != nil {
		return nil, fmt.Errorf("the combatant %q: %w", input.Clip(stored.ID), err)
	}
	c.Standing, c.Memories = doc.Standing, doc.Memories
	for _, resource := range f.System.Resources {
		c.SetResource(resource.Name, doc.Resources.Get(resource.Name))
	}
	for i := range c.Weapons {
		c.Weapons[i].Handling = doc.Weapons[i]
	}
	return c, nil
}

func openSheet(f *combat.Fight, stored jsontext.Value) (*combat.Combatant, error) {
	s := f.System
	doc := sheetDoc{Sheet: &combat.Sheet{Extra: s.Extra()}}
	err := json.Unmarshal(stored, &doc)
	weapons := make([]combat.Weapon, len(doc.Weapons))
	for i := 0; err == nil && i < len(weapons); i++ {
		weapons[i].Gear, err = openGear(s.Weapons, &doc.Weapons[i])
	}
	if err == nil && doc.Armor != nil {
		doc.Sheet.Armor, err = openGear(s.Armor, doc.Armor)
	}
	if err == nil {
		// The first release kept the powers of V5 among that system's own fields.
		older := struct {
			Powers *[]string `json:"powers"`
		}{&doc.Powers}
		err = errors.Join(json.Unmarshal(OrEmpty(doc.Extra), doc.Sheet.Extra), json.Unmarshal(OrEmpty(doc.Extra), &older))
	}
	if err != nil {
		return nil, err
	}
	c := f.NewCombatant(doc.Sheet)
	c.Weapons = weapons
	return c, nil
}

func openGear(c combat.Catalogue, doc *gearDoc) (*combat.Gear, error) {
	if c.CopyOf == nil {
		return nil, errors.New("this system has no such gear")
	}
	gear := &combat.Gear{ID: doc.ID, Name: doc.Name, Base: doc.Base, Innate: doc.Innate, Stats: c.CopyOf(nil)}
	if err := json.Unmarshal(doc.Stats, gear.Stats); err != nil {
		return nil, err
	}
	return c.Share(gear), nil
}

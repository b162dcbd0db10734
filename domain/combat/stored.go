package combat

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/dice"
	"affray/domain/input"
)

// Format is the version of the stored documents. Keys may be added under the
// same version, if their zero value is right for documents that lack them.
const Format = 1

// Stored is an encounter as documents. Settings seldom change and State always does, so they are written apart.
type Stored struct {
	ID         string            `json:"-"`
	System     string            `json:"system"`
	Version    int64             `json:"version"`
	CreatedAt  time.Time         `json:"created_at"`
	Seed       dice.Seed         `json:"-"`
	Seeded     bool              `json:"-"`
	Settings   jsontext.Value    `json:"settings"`
	State      jsontext.Value    `json:"state"`
	Combatants []StoredCombatant `json:"combatants"`
}

// StoredCombatant is a combatant as documents. In an Image, Sheet is left out if it did not change.
type StoredCombatant struct {
	ID    string         `json:"id"`
	Sheet jsontext.Value `json:"sheet,omitzero"`
	State jsontext.Value `json:"state"`
}

type settingsDoc struct {
	Settings
	Common  CommonOptions  `json:"common"`
	Options jsontext.Value `json:"options"`
}

// progress is the part of an encounter's state that undo puts back.
type progress struct {
	Stage   Stage    `json:"status"`
	Turn    Turn     `json:"turn"`
	Outcome *Outcome `json:"outcome,omitzero"`
	Last    int64    `json:"last,omitzero"`
}

type stateDoc struct {
	progress
	Throws      int64  `json:"throws,omitzero"`
	Paused      *pause `json:"paused,omitzero"`
	UnseenTurns int64  `json:"unseen_turns,omitzero"`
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

func (e *Encounter) progress() progress { return progress{e.Stage, e.Turn, e.Outcome, e.last} }

// SettingsDoc is the stored form of the name, labels and options.
func (e *Encounter) SettingsDoc() jsontext.Value {
	return input.Encode(settingsDoc{e.Settings, e.Common, input.Encode(e.Options)})
}

// StateDoc is the stored form of the turn and of any paused action.
func (e *Encounter) StateDoc() jsontext.Value {
	return input.Encode(&stateDoc{e.progress(), e.throws, e.paused, e.unseenTurns})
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
	doc := combatantDoc{Standing: c.Standing, Conditions: c.Conditions, Own: c.state.value()}
	for i, resource := range c.system.Resources {
		doc.Resources = append(doc.Resources, Number{resource.Name, c.resources[i]})
	}
	for _, w := range c.Weapons {
		doc.Weapons = append(doc.Weapons, w.Handling)
	}
	return input.Encode(&doc)
}

// Store writes the whole encounter as documents.
func (e *Encounter) Store() *Stored {
	stored := &Stored{
		ID: e.ID, System: e.System.ID, Version: e.Version, CreatedAt: e.CreatedAt, Seed: e.seed, Seeded: e.seeded,
		Settings: e.SettingsDoc(), State: e.StateDoc(),
	}
	for _, c := range e.Combatants {
		stored.Combatants = append(stored.Combatants, StoredCombatant{c.ID, c.SheetDoc(), c.StateDoc()})
	}
	return stored
}

// Open reads an encounter back.
func (s *System) Open(stored *Stored) (*Encounter, error) {
	e := &Encounter{ID: stored.ID, Version: stored.Version, CreatedAt: stored.CreatedAt.UTC(), seed: stored.Seed, seeded: stored.Seeded}
	e.System = s
	var state stateDoc
	if err := errors.Join(e.openSettings(stored.Settings), json.Unmarshal(stored.State, &state)); err != nil {
		return nil, fmt.Errorf("the encounter: %w", err)
	}
	e.Stage, e.Turn, e.Outcome, e.last, e.throws, e.paused = state.Stage, state.Turn, state.Outcome, state.Last, state.Throws, state.Paused
	e.unseenTurns = state.UnseenTurns
	for _, doc := range stored.Combatants {
		c, err := s.openCombatant(doc, nil)
		if err != nil {
			return nil, err
		}
		e.Combatants = append(e.Combatants, c)
	}
	e.sortByJoining()
	return e, nil
}

func (f *Fight) sortByJoining() {
	slices.SortStableFunc(f.Combatants, func(a, b *Combatant) int { return a.Joined - b.Joined })
}

func (e *Encounter) openSettings(stored jsontext.Value) error {
	doc := settingsDoc{Common: defaultOptions}
	if err := json.Unmarshal(stored, &doc); err != nil {
		return err
	}
	preset := slices.Index(e.System.names["preset"], doc.Preset)
	if preset < 0 {
		return fmt.Errorf("unknown preset %q", input.Clip(doc.Preset))
	}
	// Over the preset, so that an option added since has its default.
	e.Settings, e.Common, e.Options = doc.Settings, doc.Common, e.System.Presets[preset].Options()
	return json.Unmarshal(doc.Options, e.Options)
}

// openCombatant reads a combatant. If the documents have no sheet, that of current is kept.
func (s *System) openCombatant(stored StoredCombatant, current *Combatant) (c *Combatant, err error) {
	c = &Combatant{state: s.State()}
	switch {
	case stored.Sheet != nil:
		err = s.openSheet(c, stored.Sheet)
	case current != nil:
		c.Sheet, c.Weapons = current.Sheet, slices.Clone(current.Weapons)
	default:
		err = errors.New("it has no sheet")
	}
	doc := combatantDoc{Own: c.state.value()}
	if err == nil {
		err = json.Unmarshal(stored.State, &doc)
	}
	if err == nil && (len(doc.Weapons) != len(c.Weapons) || c.ID != stored.ID) {
		err = errors.New("its sheet and its state do not belong together")
	}
	if err != nil {
		return nil, fmt.Errorf("the combatant %q: %w", input.Clip(stored.ID), err)
	}
	c.Standing, c.Conditions = doc.Standing, doc.Conditions
	for i, resource := range s.Resources {
		c.resources[i] = doc.Resources.Get(resource.Name)
	}
	for i := range c.Weapons {
		c.Weapons[i].Handling = doc.Weapons[i]
	}
	return c, nil
}

func (s *System) openSheet(c *Combatant, stored jsontext.Value) (err error) {
	c.Sheet = &Sheet{Extra: s.Extra()}
	doc := sheetDoc{Sheet: c.Sheet}
	if err := json.Unmarshal(stored, &doc); err != nil {
		return err
	}
	c.index(s)
	c.Weapons = make([]Weapon, len(doc.Weapons))
	for i := range doc.Weapons {
		if c.Weapons[i].Gear, err = s.Weapons.open(&doc.Weapons[i]); err != nil {
			return err
		}
	}
	if doc.Armor != nil {
		if c.Armor, err = s.Armor.open(doc.Armor); err != nil {
			return err
		}
	}
	return json.Unmarshal(orEmpty(doc.Extra), c.Extra)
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

package encounter

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/event"
	"affray/domain/input"
	"affray/domain/sheet"
)

// Format is the version of the stored documents. Keys may be added under the
// same version, if their zero value is right for documents that lack them.
const Format = 1

// Stored is an encounter as documents. Settings seldom change and State always does, so they are written apart.
type Stored struct {
	ID         string         `json:"-"`
	System     string         `json:"system"`
	Version    int64          `json:"version"`
	CreatedAt  time.Time      `json:"created_at"`
	Seed       dice.Seed      `json:"-"`
	Seeded     bool           `json:"-"`
	Settings   jsontext.Value `json:"settings"`
	State      jsontext.Value `json:"state"`
	Combatants []sheet.Stored `json:"combatants"`
}

type settingsDoc struct {
	Settings
	Common     combat.CommonOptions `json:"common"`
	Options    jsontext.Value       `json:"options"`
	OwnOptions []string             `json:"own_options,omitempty"`
	supplementsDoc
}

// progress is the part of an encounter's state that undo puts back.
type progress struct {
	Stage   combat.Stage   `json:"status"`
	Turn    combat.Turn    `json:"turn"`
	Outcome *event.Outcome `json:"outcome,omitzero"`
	Last    int64          `json:"last,omitzero"`
}

type stateDoc struct {
	progress
	Throws      int64  `json:"throws,omitzero"`
	Paused      *Pause `json:"paused,omitzero"`
	UnseenTurns int64  `json:"unseen_turns,omitzero"`
	LastUndo    int64  `json:"last_undo,omitzero"`
}

func (e *Encounter) progress() progress { return progress{e.Stage, e.Turn, e.Outcome, e.LastUndoable} }

// SettingsDoc is the stored form of the name, labels, options and supplements.
func (e *Encounter) SettingsDoc() jsontext.Value { return e.settingsWith(e.supplementsDoc()) }

func (e *Encounter) settingsWith(supplements supplementsDoc) jsontext.Value {
	return input.Encode(settingsDoc{e.Settings, e.Common, input.Encode(e.Options), e.ownOptions, supplements})
}

// StateDoc is the stored form of the turn and of any paused action.
func (e *Encounter) StateDoc() jsontext.Value {
	return input.Encode(&stateDoc{e.progress(), e.Throws, e.Pause, e.UnseenTurns, e.LastUndo})
}

// Store writes the whole encounter as documents.
func (e *Encounter) Store() *Stored {
	return &Stored{
		ID: e.ID, System: e.System.ID, Version: e.Version, CreatedAt: e.CreatedAt, Seed: e.seed, Seeded: e.seeded,
		Settings: e.SettingsDoc(), State: e.StateDoc(), Combatants: e.storeCombatants(),
	}
}

func (e *Encounter) storeCombatants() (stored []sheet.Stored) {
	for _, c := range e.Combatants {
		stored = append(stored, sheet.Stored{ID: c.ID, Sheet: sheet.Doc(c), State: sheet.StateDoc(c)})
	}
	return stored
}

// Open reads an encounter back.
func Open(s *combat.System, stored *Stored) (*Encounter, error) {
	e := &Encounter{ID: stored.ID, Version: stored.Version, CreatedAt: stored.CreatedAt.UTC(), seed: stored.Seed, seeded: stored.Seeded}
	e.System = s
	var state stateDoc
	supplements, err := e.openSettings(stored.Settings)
	if err == nil {
		e.System, err = supplements.open(e)
	}
	if err := errors.Join(err, json.Unmarshal(stored.State, &state)); err != nil {
		return nil, fmt.Errorf("the encounter: %w", err)
	}
	e.Stage, e.Turn, e.Outcome, e.LastUndoable, e.Throws, e.Pause = state.Stage, state.Turn, state.Outcome, state.Last, state.Throws, state.Paused
	e.UnseenTurns, e.LastUndo = state.UnseenTurns, state.LastUndo
	for _, doc := range stored.Combatants {
		c, err := sheet.Open(&e.Fight, doc, nil)
		if err != nil {
			return nil, err
		}
		e.Combatants = append(e.Combatants, c)
	}
	sortByJoining(&e.Fight)
	return e, nil
}

func sortByJoining(f *combat.Fight) {
	slices.SortStableFunc(f.Combatants, func(a, b *combat.Combatant) int { return a.Joined - b.Joined })
}

// openSettings leaves the supplements for the caller to open.
func (e *Encounter) openSettings(stored jsontext.Value) (*supplementsDoc, error) {
	doc := settingsDoc{Common: combat.DefaultOptions}
	if err := json.Unmarshal(stored, &doc); err != nil {
		return nil, err
	}
	preset := slices.Index(e.System.Names("preset"), doc.Preset)
	if preset < 0 {
		return nil, fmt.Errorf("unknown preset %q", input.Clip(doc.Preset))
	}
	// Over the preset, so that an option added since has its default.
	e.Settings, e.Common, e.Options, e.ownOptions = doc.Settings, doc.Common, e.System.Presets[preset].Options(), doc.OwnOptions
	return &doc.supplementsDoc, json.Unmarshal(doc.Options, e.Options)
}

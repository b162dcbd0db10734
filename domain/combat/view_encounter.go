package combat

import (
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/input"
)

// EncounterView is an encounter on the wire.
type EncounterView struct {
	ID         string         `json:"id"`
	Version    int64          `json:"version" doc:"The seq of the last event."`
	System     string         `json:"system"`
	Name       string         `json:"name"`
	ExternalID *string        `json:"external_id"`
	Metadata   jsontext.Value `json:"metadata"`
	Preset     string         `json:"preset"`
	Options    OptionsView    `json:"options" doc:"Every option, resolved."`
	Status     Stage          `json:"status" enum:"setup active ended"`
	Turn       TurnView       `json:"turn"`
	Prompts    []PromptView   `json:"prompts"`
	Outcome    *Outcome       `json:"outcome"`
	Notes      []Notice       `json:"notes"`
	Seeded     bool           `json:"seeded"`
	Combatants []Fields       `json:"combatants" schema:"Combatant"`
	CreatedAt  time.Time      `json:"created_at"`
	Warnings   []Notice       `json:"warnings,omitzero" doc:"What was assumed of the cast. Only in the reply that makes the encounter, and only if there are any."`
}

// OptionsView is the common options and then the system's own.
type OptionsView struct {
	CommonOptions
	Own jsontext.Value `json:",embed"`
}

// Warnings are those of a change's event that a viewer may see, or nil.
func (c *Change) Warnings(v Viewer) []Notice {
	if len(c.Record.Warnings) == 0 {
		return nil
	}
	if event, seen := c.Record.View(v); seen && len(event.Warnings) > 0 {
		return event.Warnings
	}
	return nil
}

// View shows the encounter to a viewer.
func (e *Encounter) View(v Viewer) *EncounterView {
	l := e.lens(v)
	turn, outcome := l.progress(e.turnView(), e.Outcome, new(e.public()))
	return &EncounterView{
		ID: e.ID, Version: e.Version, System: e.System.ID, Name: e.Name, ExternalID: orNull(e.ExternalID), Metadata: orEmpty(e.Metadata),
		Preset: e.Preset, Options: e.optionsView(), Status: e.Stage, Turn: turn, Prompts: l.prompts(e.prompt()),
		Outcome: outcome, Notes: e.notes(), Seeded: e.seeded, Combatants: e.ViewCombatants(v), CreatedAt: e.CreatedAt,
	}
}

// fields are those that an event carries when they change.
func (e *Encounter) fields() []Shown {
	return []Shown{
		{"name", e.Name}, {"external_id", orNull(e.ExternalID)}, {"metadata", orEmpty(e.Metadata)},
		{"preset", e.Preset}, {"options", e.optionsView()}, {"notes", e.notes()},
	}
}

func (f *Fight) optionsView() OptionsView { return OptionsView{f.Common, input.Encode(f.Options)} }

func (f *Fight) notes() []Notice {
	if f.System.Rules.Notes == nil {
		return nil
	}
	return f.System.Rules.Notes(f)
}

func (f *Fight) turnView() TurnView {
	view := TurnView{ID: f.Turn.ID, Round: f.Turn.Round, Phase: f.Turn.Phase, Current: orNull(f.Turn.Current), Order: f.Turn.Order}
	if view.Phase == "" {
		view.Phase = actPhase
	}
	return view
}

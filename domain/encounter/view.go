package encounter

import (
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/event"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/sheet"
)

// View is an encounter on the wire.
type View struct {
	ID          string             `json:"id"`
	Version     int64              `json:"version" doc:"The seq of the last event."`
	System      string             `json:"system" schema:"SystemId"`
	Name        string             `json:"name"`
	ExternalID  *string            `json:"external_id"`
	Metadata    jsontext.Value     `json:"metadata"`
	Preset      string             `json:"preset"`
	Options     event.OptionsView  `json:"options" doc:"Every option, resolved."`
	Supplements []jsontext.Value   `json:"supplements,omitzero" schema:"Supplement" doc:"The house rules, as they were copied in. Only the Storyteller gets them."`
	Borrowed    []jsontext.Value   `json:"character_supplements,omitzero" schema:"Supplement" doc:"Those that came with characters of the roster. Only the Storyteller gets them."`
	Status      combat.Stage       `json:"status" enum:"setup active ended"`
	Open        bool               `json:"open" doc:"The tokens of its player characters are let in before it starts."`
	Turn        event.TurnView     `json:"turn"`
	Prompts     []event.PromptView `json:"prompts"`
	Outcome     *event.Outcome     `json:"outcome"`
	Notes       []combat.Notice    `json:"notes"`
	Seeded      bool               `json:"seeded"`
	Combatants  []sheet.Fields     `json:"combatants" schema:"Combatant"`
	CreatedAt   time.Time          `json:"created_at"`
	Warnings    []combat.Notice    `json:"warnings,omitzero" doc:"What was assumed of the cast. Only in the reply that makes the encounter, and only if there are any."`
}

// Warnings are those of a change's event that a viewer may see, or nil.
func (c *Change) Warnings(v narrate.Viewer) []combat.Notice {
	if len(c.Record.Warnings) == 0 {
		return nil
	}
	if event, seen := c.Record.View(v); seen && len(event.Warnings) > 0 {
		return event.Warnings
	}
	return nil
}

// View shows the encounter to a viewer.
func (e *Encounter) View(v narrate.Viewer) *View {
	filter := e.Filter(v)
	turn, outcome := event.ViewProgress(filter, TurnOf(&e.Fight), e.Outcome, new(e.public()))
	var supplements supplementsDoc
	if !filter.Limited {
		supplements = e.supplementsDoc()
	}
	return &View{
		Supplements: supplements.Own, Borrowed: supplements.Borrowed,
		ID: e.ID, Version: e.Version, System: e.System.ID, Name: e.Name, ExternalID: sheet.OrNull(e.ExternalID), Metadata: sheet.OrEmpty(e.Metadata),
		Preset: e.Preset, Options: optionsOf(&e.Fight), Status: e.Stage, Open: e.Open, Turn: turn, Prompts: event.ViewPrompts(filter, e.Prompt()),
		Outcome: outcome, Notes: notesOf(&e.Fight), Seeded: e.seeded, Combatants: sheet.ViewAll(&e.Fight, v), CreatedAt: e.CreatedAt,
	}
}

// Fields are those that an event carries when they change.
func (e *Encounter) Fields() []combat.Shown {
	return []combat.Shown{
		{Name: "name", Value: e.Name}, {Name: "external_id", Value: sheet.OrNull(e.ExternalID)}, {Name: "metadata", Value: sheet.OrEmpty(e.Metadata)},
		{Name: "open", Value: e.Open}, {Name: "preset", Value: e.Preset}, {Name: "options", Value: optionsOf(&e.Fight)}, {Name: "notes", Value: notesOf(&e.Fight)},
		{Name: "supplements", Value: textsOf(e.Supplements.Own)}, {Name: "character_supplements", Value: textsOf(e.Supplements.Borrowed)},
	}
}

func optionsOf(f *combat.Fight) event.OptionsView {
	return event.OptionsView{CommonOptions: f.Common, Own: input.Encode(f.Options)}
}

func notesOf(f *combat.Fight) []combat.Notice {
	if f.System.Rules.Notes == nil {
		return nil
	}
	return f.System.Rules.Notes(f)
}

// TurnOf is the turn as the Storyteller sees it.
func TurnOf(f *combat.Fight) event.TurnView {
	view := event.TurnView{ID: f.Turn.ID, Round: f.Turn.Round, Phase: f.Turn.Phase, Current: sheet.OrNull(f.Turn.Current), Order: f.Turn.Order}
	if view.Phase == "" {
		view.Phase = combat.ActPhase
	}
	return view
}

package event

import (
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/sheet"
)

// Event is one accepted command on the wire: the reply to it, the log's item and the stream's frame.
type Event struct {
	Seq        int64             `json:"seq"`
	At         time.Time         `json:"at"`
	Type       string            `json:"type" schema:"EventType"`
	Actor      *string           `json:"actor"`
	By         narrate.Role      `json:"by" enum:"storyteller player auto timer"`
	Command    jsontext.Value    `json:"command" doc:"The body as it was sent. Others than its sender and the Storyteller get only its type."`
	Action     ActionRef         `json:"action"`
	Undoes     []int64           `json:"undoes" doc:"The events that an undo or an amend takes back."`
	Amends     int64             `json:"amends,omitzero" doc:"For an amend: the event of the command that this one takes the place of."`
	Played     []int64           `json:"played,omitzero" doc:"On the last event of an auto, for the Storyteller: the seq of each event that it played."`
	Cover      *combat.CoverLeft `json:"cover,omitzero" doc:"For an attack through cover that has a structure: what is left, for the next attack. Shown as command is."`
	Summary    string            `json:"summary"`
	Rolls      []any             `json:"rolls" schema:"SeenRoll"`
	Damage     []DamageView      `json:"damage"`
	Effects    []Effect          `json:"effects"`
	Warnings   []combat.Notice   `json:"warnings"`
	Combatants []sheet.Fields    `json:"combatants" schema:"CombatantChange" doc:"The id and the changed fields of each. One that has detail is whole, and replaces what the client had."`
	Removed    []string          `json:"removed"`
	Encounter  sheet.Fields      `json:"encounter" schema:"EncounterChange" doc:"The encounter's other fields that changed."`
	Status     combat.Stage      `json:"status" enum:"setup active ended"`
	Turn       TurnView          `json:"turn"`
	Prompts    []PromptView      `json:"prompts"`
	Outcome    *Outcome          `json:"outcome"`
}

// RoughRoll is all that players see of an NPC's roll.
type RoughRoll struct {
	Key       string `json:"key"`
	Name      string `json:"name"`
	Combatant string `json:"combatant"`
	Outcome   string `json:"outcome"`
}

// DamageView is damage or healing on the wire. The numbers are left out for a target that the viewer sees only roughly.
type DamageView struct {
	Kind       string       `json:"kind" enum:"damage healing"`
	Source     *string      `json:"source"`
	Target     string       `json:"target"`
	Weapon     *string      `json:"weapon"`
	Track      string       `json:"track" doc:"health, unless the system has a second track."`
	DamageType string       `json:"damage_type,omitzero"`
	Amount     int          `json:"amount,omitzero"`
	Before     string       `json:"before,omitzero"`
	After      string       `json:"after,omitzero"`
	Steps      combat.Steps `json:"steps" doc:"Their amounts add up to the amount."`
}

// Effect is something that befell a combatant.
type Effect struct {
	Type      string `json:"type"`
	Combatant string `json:"combatant"`
	Detail    string `json:"detail"`
}

// OptionsView is the common options and then the system's own.
type OptionsView struct {
	combat.CommonOptions
	Own jsontext.Value `json:",embed"`
}

// SupplementFields are the fields of an encounter that only the Storyteller gets.
var SupplementFields = []string{"supplements", "character_supplements"}

// View shows an event as it was seen when it happened. Seen is false if there was nothing in it for this viewer.
func (r *Record) View(v narrate.Viewer) (event *Event, seen bool) {
	filter := v.Filter(r.Visibility)
	event = &Event{
		Seq: r.Seq, At: r.At, Type: r.Type, Actor: filter.ID(r.Actor), By: r.By, Command: r.Command, Action: r.Action, Undoes: r.Undoes, Amends: r.Amends,
		Summary: filter.Summary(r.Summary), Encounter: r.encounterChanges(filter),
		Status: r.Stage, Prompts: ViewPrompts(filter, r.Prompt),
	}
	event.Turn, event.Outcome = ViewProgress(filter, r.Turn, r.Outcome, r.Public)
	if d := r.Disguise; d != nil && !filter.Sees(d.Of) {
		event.Type, event.Actor, event.Action.Type = d.Type, filter.ID(d.Actor), d.ActionType
		if d.Type != combat.AnswerType && event.Prompts == nil {
			event.Action.Seq, event.Action.State = r.Seq, "done"
		}
	}
	if !filter.Limited {
		event.Played = r.Played
	}
	if !filter.Limited || r.By == narrate.Player && filter.Viewer.Owns(r.Actor) {
		event.Cover = r.Cover
		for _, warning := range r.Warnings {
			if detail := filter.Clause(warning.Clause); detail != "" {
				event.Warnings = append(event.Warnings, combat.Notice{Code: warning.Code, Detail: narrate.FullStop(detail)})
			}
		}
	} else {
		event.Command = input.Encode(input.Object{"type": event.Type})
	}
	hideMargin := slices.ContainsFunc(r.Rolls, func(roll *combat.Roll) bool {
		return !filter.Knows(roll.Combatant) && filter.Sees(roll.Secret) && roll.Total == nil
	})
	for _, roll := range r.Rolls {
		if filter.Sees(roll.Combatant) && filter.Sees(roll.Secret) {
			event.Rolls = append(event.Rolls, viewRoll(filter, roll, hideMargin))
		}
	}
	for i := range r.Damage {
		if damage, ok := ViewDamage(&r.Damage[i], v, r.Visibility); ok {
			event.Damage = append(event.Damage, damage)
		}
	}
	for _, effect := range r.Effects {
		if detail := filter.Clause(effect.Clause); detail != "" && filter.Sees(effect.Combatant) {
			event.Effects = append(event.Effects, Effect{effect.Code, effect.Combatant, narrate.FullStop(detail)})
		}
	}
	event.Combatants, event.Removed = r.changes(filter)
	return event, !filter.Limited || r.Moved || slices.ContainsFunc(r.MovedFor, filter.Sees) || event.Summary != "" ||
		len(event.Rolls)+len(event.Damage)+len(event.Effects)+len(event.Combatants)+len(event.Removed)+len(event.Encounter) > 0
}

// encounterChanges lists the encounter's changed fields that the viewer gets.
func (r *Record) encounterChanges(filter narrate.Filter) (fields sheet.Fields) {
	for _, field := range r.Encounter {
		if field.Name == "options" {
			field.Value = withLaterOptions(field.Value)
		}
		if !filter.Limited || !slices.Contains(SupplementFields, field.Name) {
			fields = append(fields, field)
		}
	}
	return fields
}

// withLaterOptions gives their defaults to the common options that were added after an event was stored.
func withLaterOptions(stored jsontext.Value) jsontext.Value {
	options := OptionsView{CommonOptions: combat.DefaultOptions}
	if json.Unmarshal(stored, &options) != nil {
		return stored // An imported file may have anything here.
	}
	return input.Encode(options)
}

// changes lists what the viewer must apply to their copy of the combatants. To them, one who hides is removed, and one who is revealed is new.
func (r *Record) changes(filter narrate.Filter) (combatants []sheet.Fields, removed []string) {
	if !filter.Limited {
		return r.Combatants, r.Removed
	}
	removed = filter.IDs(r.Removed)
	var whole []string
	for _, fields := range r.Whole {
		id := fields.ID()
		whole = append(whole, id)
		if filter.Sees(id) {
			combatants = append(combatants, sheet.Visible(filter, fields))
		} else if r.Earlier != nil && filter.Viewer.Filter(*r.Earlier).Sees(id) {
			removed = append(removed, id)
		}
	}
	for _, fields := range r.Combatants {
		if allowed := sheet.Visible(filter, fields); allowed != nil && !slices.Contains(whole, fields.ID()) {
			combatants = append(combatants, allowed)
		}
	}
	return combatants, removed
}

// viewRoll shows a roll to a viewer. hideMargin is set if they get only the outcome of
// another roll of the event, since a margin over that roll would give away its successes.
func viewRoll(filter narrate.Filter, r *combat.Roll, hideMargin bool) any {
	if !filter.Knows(r.Combatant) {
		return RoughRoll{r.Key, r.Name, r.Combatant, r.Outcome}
	}
	shown := *r
	shown.Terms, shown.Secret = combat.VisibleTerms(filter, r.Terms), ""
	if shown.DifficultyOf = nil; !filter.KnowsAll(r.DifficultyOf) {
		// The margin would tell it too.
		shown.Difficulty, shown.DifficultyTerms, shown.Margin = nil, nil, nil
	}
	if hideMargin {
		shown.Margin = nil
	}
	return &shown
}

// ViewDamage shows damage to a viewer, by the visibility at the time of its event. It reports false if they do not see the target.
func ViewDamage(d *combat.Damage, v narrate.Viewer, visibility narrate.Visibility) (DamageView, bool) {
	filter := v.Filter(visibility)
	view := DamageView{Kind: d.Kind, Source: filter.ID(d.Source), Target: d.Target, Track: d.Track}
	if view.Track == "" {
		view.Track = "health"
	}
	knowsSource := d.Source == "" || filter.Knows(d.Source)
	if knowsSource {
		view.Weapon = sheet.OrNull(d.Weapon)
	}
	if filter.Knows(d.Target) {
		view.DamageType, view.Amount, view.Before, view.After, view.Steps = d.DamageType, d.Amount, d.Before, d.After, d.Steps
		if !knowsSource {
			view.Steps = []combat.Step{{Label: "opposition", Amount: &d.Amount}}
		}
	}
	return view, filter.Sees(d.Target)
}

// TurnView is the turn on the wire.
type TurnView struct {
	ID      int64    `json:"id" doc:"Only goes up, undo or not."`
	Round   int      `json:"round"`
	Phase   string   `json:"phase" doc:"act, declare, celerity or surprise."`
	Current *string  `json:"current"`
	Order   []string `json:"order" doc:"Fastest first."`
}

// PromptView is a prompt on the wire. Only those who may answer it get its question and choices.
type PromptView struct {
	combat.PromptHead
	Question string `json:"question"`
	combat.PromptBody
}

// ViewProgress is the turn and the outcome for the viewer. Public is nil where it is no different from the truth.
func ViewProgress(filter narrate.Filter, turn TurnView, outcome *Outcome, public *Public) (TurnView, *Outcome) {
	if filter.Limited && public != nil {
		if turn.Current != nil && !filter.Sees(*turn.Current) {
			turn = public.Turn
		}
		turn.ID, outcome = public.Turn.ID, public.Outcome
	}
	return viewTurn(filter, turn), ViewOutcome(filter, outcome)
}

func viewTurn(filter narrate.Filter, t TurnView) TurnView {
	if t.Order = filter.IDs(t.Order); t.Current != nil {
		t.Current = filter.ID(*t.Current)
	}
	return t
}

// ViewOutcome is the outcome for the viewer: nil if the winner is a side that they do not know of.
func ViewOutcome(filter narrate.Filter, o *Outcome) *Outcome {
	if filter.Limited && o != nil && o.Winner != nil && slices.Contains(filter.Visibility.HiddenSides, *o.Winner) {
		return nil
	}
	return o
}

// ViewPrompts lists the open prompt, if there is one and the viewer may know of it.
func ViewPrompts(filter narrate.Filter, p *combat.Prompt) []PromptView {
	switch {
	case !p.SeenThrough(filter):
		return nil
	case filter.Limited && !filter.Viewer.Owns(p.Combatant):
		return []PromptView{{PromptHead: p.PromptHead}}
	}
	body := p.PromptBody
	if !filter.KnowsAll(p.DifficultyOf) {
		body.Difficulty = nil
	}
	return []PromptView{{p.PromptHead, narrate.FullStop(filter.Text(p.Question)), body}}
}

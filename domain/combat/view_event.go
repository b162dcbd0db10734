package combat

import (
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/input"
)

// Event is one accepted command on the wire: the reply to it, the log's item and the stream's frame.
type Event struct {
	Seq        int64          `json:"seq"`
	At         time.Time      `json:"at"`
	Type       string         `json:"type"`
	Actor      *string        `json:"actor"`
	By         Role           `json:"by" enum:"storyteller player"`
	Command    jsontext.Value `json:"command" doc:"The body as it was sent. Others than its sender and the Storyteller get only its type."`
	Action     ActionRef      `json:"action"`
	Undoes     []int64        `json:"undoes" doc:"The events that an undo takes back."`
	Summary    string         `json:"summary"`
	Rolls      []any          `json:"rolls" schema:"SeenRoll"`
	Damage     []DamageView   `json:"damage"`
	Effects    []Effect       `json:"effects"`
	Warnings   []Notice       `json:"warnings"`
	Combatants []Fields       `json:"combatants" schema:"CombatantChange" doc:"The id and the changed fields of each. One that has detail is whole, and replaces what the client had."`
	Removed    []string       `json:"removed"`
	Encounter  Fields         `json:"encounter" doc:"The encounter's other fields that changed."`
	Status     Stage          `json:"status" enum:"setup active ended"`
	Turn       TurnView       `json:"turn"`
	Prompts    []PromptView   `json:"prompts"`
	Outcome    *Outcome       `json:"outcome"`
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
	Kind       string  `json:"kind" enum:"damage healing"`
	Source     *string `json:"source"`
	Target     string  `json:"target"`
	Weapon     *string `json:"weapon"`
	Track      string  `json:"track" doc:"health, unless the system has a second track."`
	DamageType string  `json:"damage_type,omitzero"`
	Amount     int     `json:"amount,omitzero"`
	Before     string  `json:"before,omitzero"`
	After      string  `json:"after,omitzero"`
	Steps      Steps   `json:"steps" doc:"Their amounts add up to the amount."`
}

// Effect is something that befell a combatant.
type Effect struct {
	Type      string `json:"type"`
	Combatant string `json:"combatant"`
	Detail    string `json:"detail"`
}

// View shows an event as it was seen when it happened. Seen is false if there was nothing in it for this viewer.
func (r *Record) View(v Viewer) (event *Event, seen bool) {
	l := v.through(r.Sight)
	event = &Event{
		Seq: r.Seq, At: r.At, Type: r.Type, Actor: l.id(r.Actor), By: r.By, Command: r.Command, Action: r.Action, Undoes: r.Undoes,
		Summary: l.summary(r.Summary), Encounter: r.Encounter,
		Status: r.Stage, Prompts: l.prompts(r.Prompt),
	}
	event.Turn, event.Outcome = l.progress(r.Turn, r.Outcome, r.Public)
	if d := r.Disguise; d != nil && !l.Sees(d.Of) {
		event.Type, event.Actor, event.Action.Type = d.Type, l.id(d.Actor), d.ActionType
		if d.Type != answerType && event.Prompts == nil {
			event.Action.Seq, event.Action.State = r.Seq, "done"
		}
	}
	if !l.limited || r.By == Player && v.Owns(r.Actor) {
		for _, warning := range r.Warnings {
			if detail := l.clause(warning.Clause); detail != "" {
				event.Warnings = append(event.Warnings, Notice{warning.Code, fullStop(detail)})
			}
		}
	} else {
		event.Command = input.Encode(input.Object{"type": event.Type})
	}
	veiled := slices.ContainsFunc(r.Rolls, func(roll *Roll) bool { return !l.knows(roll.Combatant) && l.Sees(roll.Secret) && roll.Total == nil })
	for _, roll := range r.Rolls {
		if l.Sees(roll.Combatant) && l.Sees(roll.Secret) {
			event.Rolls = append(event.Rolls, l.roll(roll, veiled))
		}
	}
	for i := range r.Damage {
		if damage, ok := r.Damage[i].View(v, r.Sight); ok {
			event.Damage = append(event.Damage, damage)
		}
	}
	for _, effect := range r.Effects {
		if detail := l.clause(effect.Clause); detail != "" && l.Sees(effect.Combatant) {
			event.Effects = append(event.Effects, Effect{effect.Code, effect.Combatant, fullStop(detail)})
		}
	}
	event.Combatants, event.Removed = r.changes(l)
	return event, !l.limited || r.Moved || slices.ContainsFunc(r.MovedFor, l.Sees) || event.Summary != "" ||
		len(event.Rolls)+len(event.Damage)+len(event.Effects)+len(event.Combatants)+len(event.Removed)+len(event.Encounter) > 0
}

// changes is what keeps the viewer's copy exact: to them, one who hides is removed, and one who is revealed is new.
func (r *Record) changes(l lens) (combatants []Fields, removed []string) {
	if !l.limited {
		return r.Combatants, r.Removed
	}
	removed = l.ids(r.Removed)
	var whole []string
	for _, fields := range r.Whole {
		id := fields.ID()
		whole = append(whole, id)
		if l.Sees(id) {
			combatants = append(combatants, l.combatant(fields))
		} else if r.Earlier != nil && l.viewer.through(*r.Earlier).Sees(id) {
			removed = append(removed, id)
		}
	}
	for _, fields := range r.Combatants {
		if allowed := l.combatant(fields); allowed != nil && !slices.Contains(whole, fields.ID()) {
			combatants = append(combatants, allowed)
		}
	}
	return combatants, removed
}

// roll has no margin if another roll of its event is veiled, since a margin over that roll would give away its successes.
func (l lens) roll(r *Roll, veiled bool) any {
	if !l.knows(r.Combatant) {
		return RoughRoll{r.Key, r.Name, r.Combatant, r.Outcome}
	}
	shown := *r
	shown.Terms, shown.Secret = VisibleTerms(l, r.Terms), ""
	if veiled {
		shown.Margin = nil
	}
	return &shown
}

// View shows damage to a viewer, by the sight of its event. It reports false if they do not see the target.
func (d *Damage) View(v Viewer, sight Sight) (DamageView, bool) {
	l := v.through(sight)
	view := DamageView{Kind: d.Kind, Source: l.id(d.Source), Target: d.Target, Track: d.Track}
	if view.Track == "" {
		view.Track = "health"
	}
	knowsSource := d.Source == "" || l.knows(d.Source)
	if knowsSource {
		view.Weapon = orNull(d.Weapon)
	}
	if l.knows(d.Target) {
		view.DamageType, view.Amount, view.Before, view.After, view.Steps = d.DamageType, d.Amount, d.Before, d.After, d.Steps
		if !knowsSource {
			view.Steps = []Step{{Label: "opposition", Amount: &d.Amount}}
		}
	}
	return view, l.Sees(d.Target)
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
	PromptHead
	Question string `json:"question"`
	PromptBody
}

// progress is the turn and the outcome for the viewer. Public is nil where it is no different from the truth.
func (l lens) progress(turn TurnView, outcome *Outcome, public *Public) (TurnView, *Outcome) {
	if l.limited && public != nil {
		if turn.Current != nil && !l.Sees(*turn.Current) {
			turn = public.Turn
		}
		turn.ID, outcome = public.Turn.ID, public.Outcome
	}
	return l.turn(turn), l.outcome(outcome)
}

func (l lens) turn(t TurnView) TurnView {
	if t.Order = l.ids(t.Order); t.Current != nil {
		t.Current = l.id(*t.Current)
	}
	return t
}

func (l lens) outcome(o *Outcome) *Outcome {
	if l.limited && o != nil && o.Winner != nil && slices.Contains(l.sight.HiddenSides, *o.Winner) {
		return nil
	}
	return o
}

func (l lens) prompts(p *Prompt) []PromptView {
	switch {
	case !p.SeenThrough(l):
		return nil
	case l.limited && !l.viewer.Owns(p.Combatant):
		return []PromptView{{PromptHead: p.PromptHead}}
	}
	return []PromptView{{p.PromptHead, fullStop(l.words(p.Question)), p.PromptBody}}
}

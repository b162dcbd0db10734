// Package event is one accepted command as it is stored (Record), and as each viewer gets it (Event).
package event

import (
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/sheet"
)

// Record is an event as it is stored: results, never to be adjudicated again,
// with all that it takes to show them to any viewer. Its keys are a stored format.
type Record struct {
	Seq     int64          `json:"seq"`
	At      time.Time      `json:"at"`
	Type    string         `json:"type"`
	Actor   string         `json:"actor,omitzero"`
	By      narrate.Role   `json:"by"`
	Command jsontext.Value `json:"command"`
	Action  ActionRef      `json:"action"`
	Undoes  []int64        `json:"undoes,omitempty"`
	Amends  int64          `json:"amends,omitzero"`
	// Played is on the last event of an auto.
	Played []int64 `json:"played,omitempty"`

	combat.Log

	Combatants []sheet.Fields `json:"combatants,omitempty"`
	Removed    []string       `json:"removed,omitempty"`
	Encounter  sheet.Fields   `json:"encounter,omitempty"`
	Stage      combat.Stage   `json:"status"`
	Turn       TurnView       `json:"turn"`
	Prompt     *combat.Prompt `json:"prompt,omitzero"`
	Outcome    *Outcome       `json:"outcome,omitzero"`

	Visibility narrate.Visibility `json:"sight,omitzero"`
	// Earlier is the Visibility before the event, if that differs.
	Earlier *narrate.Visibility `json:"earlier,omitzero"`
	// Whole has all the fields of each combatant whom the event hid, revealed or showed in different detail to some viewer.
	Whole []sheet.Fields `json:"whole,omitempty"`
	// Moved is set if the turn, the status, the prompt or the outcome changed in a way that all can see.
	Moved bool `json:"moved,omitzero"`
	// MovedFor has the hidden combatants whose turn or prompt began or ended, since their own players must hear of it.
	MovedFor []string  `json:"moved_for,omitempty"`
	Public   *Public   `json:"public,omitzero"`
	Disguise *Disguise `json:"disguise,omitzero"`
}

// ActionRef ties a paused command to its answers.
type ActionRef struct {
	Seq   int64  `json:"seq" doc:"The event that began the action."`
	Type  string `json:"type"`
	State string `json:"state" enum:"paused done cancelled"`
}

// Public is the turn and the outcome as players are shown them, where that differs from the truth.
type Public struct {
	Turn    TurnView `json:"turn"`
	Outcome *Outcome `json:"outcome,omitzero"`
}

// Disguise is the type and actor that an event is shown with to those who do not see the combatant Of.
type Disguise struct {
	Of         string `json:"of"`
	Type       string `json:"type"`
	Actor      string `json:"actor,omitzero"`
	ActionType string `json:"action_type"`
}

// SamePlace is true of two turns that differ at most in their id and in the order.
func (t TurnView) SamePlace(o TurnView) bool {
	return t.Round == o.Round && t.Phase == o.Phase && (t.Current == nil) == (o.Current == nil) && (t.Current == nil || *t.Current == *o.Current)
}

// Unseen is true of an event in which there is nothing for a spectator.
func (r *Record) Unseen() bool {
	if len(r.Visibility.Hidden) == 0 && len(r.Summary) > 0 && r.Summary[0][0].Of == "" {
		return false
	}
	_, seen := r.View(narrate.Viewer{Role: narrate.Spectator})
	return !seen
}

// Outcome is how a fight was decided.
type Outcome struct {
	Winner *string `json:"winner" doc:"The side that can still fight; null if none can."`
}

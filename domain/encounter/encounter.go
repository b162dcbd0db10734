// Package encounter is a stored fight. It takes commands and edits, pauses for
// prompts, undoes, and works out each event by comparing the fight with how it was.
package encounter

import (
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/event"
	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/sheet"
	"affray/domain/supplement"
)

// The limits of one encounter.
const (
	MaxEvents = 20000
)

// Encounter is a fight and its bookkeeping. One that has been handed out is
// never changed again: each command makes a new one, so readers need no lock.
type Encounter struct {
	combat.Fight
	Settings
	// Supplements are what System was made with.
	Supplements supplement.Set
	// ownOptions names the options that it was given, which win over those of its supplements.
	ownOptions []string

	ID        string
	CreatedAt time.Time
	// Version is the seq of the last event.
	Version int64
	// Outcome is nil until at most one side can fight.
	Outcome *event.Outcome

	seed   dice.Seed
	seeded bool
	// Throws only goes up, so no undo or retry ever sees the same dice twice.
	Throws int64
	// UnseenTurns counts the passes of the turn that players were not shown. Their turn ids are lower by so much.
	UnseenTurns int64
	// LastUndoable is the event that the next undo takes back, or 0.
	LastUndoable int64
	// LastUndo is the last event that was an undo of a finished command, or 0. What came before it cannot be amended (ALL-29).
	LastUndo int64
	Pause    *Pause
	// states has, by place, the stored state of each combatant whom a command has changed, to serve as the next one's undo data.
	states []jsontext.Value
}

// Settings is what the Storyteller says of an encounter, beside its options.
type Settings struct {
	Name       string         `json:"name"`
	Preset     string         `json:"preset"`
	ExternalID string         `json:"external_id,omitzero"`
	Metadata   jsontext.Value `json:"metadata,omitzero"`
	// Open lets characters' tokens in before the start.
	Open bool `json:"open,omitzero"`
}

// Pause is an action that waits for an answer. Nothing of it has been applied:
// on an answer it runs again from the top.
type Pause struct {
	// Seqs are its events so far.
	Seqs  []int64 `json:"seqs"`
	Type  string  `json:"type"`
	Actor string  `json:"actor,omitzero"`
	// Command is the body as it was sent, less its dice and answers, which are in Given.
	Command  jsontext.Value    `json:"command"`
	By       narrate.Role      `json:"by"`
	EndTurn  bool              `json:"end_turn,omitzero"`
	Supplied []combat.Supplied `json:"given,omitempty"`
	Past     []combat.Settled  `json:"beats"`
	Fallen   []combat.Fallen   `json:"fallen,omitempty"`
	Prompt   *combat.Prompt    `json:"prompt"`
	// Amends is set if the action is an amend. The command that it amends stands until this one is finished.
	Amends *Amendment `json:"amends,omitzero"`
	// Unseen is set while players have been shown none of its events.
	Unseen bool `json:"unseen,omitzero"`
}

// Env is what a command needs from outside, since this package does no I/O.
type Env struct {
	Now time.Time
	// Undo loads what was stored for undoing an event.
	Undo func(seq int64) (jsontext.Value, error)
	// Record loads an event.
	Record    func(seq int64) (*event.Record, error)
	Character sheet.Loader
	// CharacterID finds a character by its id or its name. It may be nil, and then only ids are taken.
	CharacterID func(system *combat.System, pointer, idOrName string) (string, error)
	Import      Importer
	// Supplement may be nil, and then only whole documents are taken.
	Supplement supplement.Loader
}

// Change is one accepted command: everything that has to be committed together.
type Change struct {
	// Before is nil for a new encounter.
	Before, After *Encounter
	// Earlier has the changes that lead up to Before and are committed with this one: those of an auto.
	Earlier []*Change
	// Record is nil for an edit that changes nothing. Then After is Before, and there is nothing to commit.
	Record *event.Record
	// Undo is what an undo of this event needs, or nil if undo passes over it.
	Undo *Undo
	// Undone is the undo data that this event put back, if it is an undo of a finished command.
	Undone *Undo
	// Changed has the combatants that are new or differ.
	Changed []Changed
	// SettingsChanged is set if the name, labels, options or supplements did.
	SettingsChanged bool
	// Save is set for a command that asks for the roster to be written.
	Save *combat.SaveParams
}

// Changed is a combatant to store.
type Changed struct {
	*combat.Combatant
	// New is set if it has no row yet, and NewSheet if its sheet has to be written.
	New, NewSheet bool
	// State is its StateDoc.
	State jsontext.Value
}

// Clone makes a copy that a command may change.
func (e *Encounter) Clone() *Encounter {
	next := *e
	next.Fight, next.states = combat.Fight{}, nil
	next.CopyFrom(&e.Fight)
	return &next
}

// Deal implements Dealer with the encounter's own dice.
func (e *encounterDice) Deal(m dice.Mechanic, h dice.Hand) (dice.Tally, []int) {
	e.Throws++
	return dice.Record(m, h, e.seed.Nth(e.Throws))
}

// Source implements combat.RerollDealer.
func (e *encounterDice) Source() dice.Source {
	e.Throws++
	return e.seed.Nth(e.Throws)
}

// encounterDice keeps Deal off Encounter, where anyone could use up its dice.
type encounterDice Encounter

// edit runs a change by hand on an encounter that is still being made.
func (e *Encounter) edit(supplied []combat.Supplied, edit func(*combat.Table)) *combat.Result {
	return combat.Edit(&e.Fight, combat.Script{Supplied: supplied}, (*encounterDice)(e), edit)
}

// saying is the result of a change that no rule has a part in.
func saying(format string, args ...any) *combat.Result {
	result := &combat.Result{}
	result.Say(format, args...)
	return result
}

// Paused is true while a prompt is open.
func (e *Encounter) Paused() bool { return e.Pause != nil }

// Prompt is the open prompt, or nil.
func (e *Encounter) Prompt() *combat.Prompt {
	if e.Pause == nil {
		return nil
	}
	return e.Pause.Prompt
}

// RefuseIfPaused refuses while a prompt is open, and names the prompt only to those who may know of it.
func (e *Encounter) RefuseIfPaused(filter narrate.Filter) error {
	switch p := e.Prompt(); {
	case p == nil:
		return nil
	case !p.SeenThrough(filter):
		return waitForStoryteller("prompt_open")
	default:
		return &narrate.Refusal{
			Kind: problem.Refused, Code: "prompt_open", Extra: map[string]any{"prompt": p.ID},
			Format: "Play is waiting for %s; answer the prompt or undo the action", Args: []any{e.Get(p.Combatant)},
		}
	}
}

// RefuseIfFull refuses once the log has reached its limit.
func (e *Encounter) RefuseIfFull() error {
	switch {
	case e.Version < MaxEvents:
		return nil
	case e.Stage == combat.Ended:
		return endedForGood("too_many_events")
	}
	return narrate.Refuse("too_many_events", "This encounter has reached the limit of %d events, and undo counts as one. "+
		"You can still end it, for good, and export it; play on in a new encounter", MaxEvents)
}

// endedForGood is the refusal of a fight that has ended with no room left in its log for an undo.
func endedForGood(code string) error {
	return narrate.Refuse(code, "The fight has ended, and at the limit of %d events nothing can change it. "+
		"You can still read and export it; play on in a new encounter", MaxEvents)
}

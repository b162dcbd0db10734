package combat

import (
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/dice"
)

// The limits of one encounter.
const (
	MaxEvents = 20000
)

// Encounter is a fight and its bookkeeping. One that has been handed out is
// never changed again: each command makes a new one, so readers need no lock.
type Encounter struct {
	Fight
	Settings
	ID        string
	CreatedAt time.Time
	// Version is the seq of the last event.
	Version int64
	// Outcome is nil until at most one side can fight.
	Outcome *Outcome

	seed   dice.Seed
	seeded bool
	// throws only goes up, so no undo or retry ever sees the same dice twice.
	throws int64
	// unseenTurns counts the passes of the turn that players were not shown. Their turn ids are lower by so much.
	unseenTurns int64
	// last is the event that the next undo takes back, or 0.
	last   int64
	paused *pause
	// states has, by place, the stored state of each combatant whom a command has changed, to serve as the next one's undo image.
	states []jsontext.Value
}

// Settings is what the Storyteller says of an encounter, beside its options.
type Settings struct {
	Name       string         `json:"name"`
	Preset     string         `json:"preset"`
	ExternalID string         `json:"external_id,omitzero"`
	Metadata   jsontext.Value `json:"metadata,omitzero"`
}

// pause is an action that waits for an answer. Nothing of it has been applied:
// on an answer it runs again from the top.
type pause struct {
	// Seqs are its events so far.
	Seqs  []int64 `json:"seqs"`
	Type  string  `json:"type"`
	Actor string  `json:"actor,omitzero"`
	// Command is the body as it was sent, less its dice and answers, which are in Given.
	Command jsontext.Value `json:"command"`
	By      Role           `json:"by"`
	EndTurn bool           `json:"end_turn,omitzero"`
	Given   []supplied     `json:"given,omitempty"`
	Beats   []beat         `json:"beats"`
	Prompt  *Prompt        `json:"prompt"`
	// Unseen is set while players have been shown none of its events.
	Unseen bool `json:"unseen,omitzero"`
}

// Env is what a command needs from outside, since this package does no I/O.
type Env struct {
	Now time.Time
	// Image loads what was stored for undoing an event.
	Image     func(seq int64) (jsontext.Value, error)
	Character Loader
}

// Change is one accepted command: everything that has to be committed together.
type Change struct {
	// Before is nil for a new encounter.
	Before, After *Encounter
	// Record is nil for an edit that changes nothing. Then After is Before, and there is nothing to commit.
	Record *Record
	// Image is what an undo of this event needs, or nil if undo passes over it.
	Image *Image
	// Undone is the image that this event put back, if it is an undo of a finished command.
	Undone *Image
	// Changed has the combatants that are new or differ.
	Changed []Changed
	// SettingsChanged is set if the name, labels or options did.
	SettingsChanged bool
	// Save is set for an end that asks for the roster to be written, and
	// Overwrite if it may replace wounds that have changed there.
	Save, Overwrite bool
}

// Changed is a combatant to store.
type Changed struct {
	*Combatant
	// New is set if it has no row yet, and NewSheet if its sheet has to be written.
	New, NewSheet bool
	// State is its StateDoc.
	State jsontext.Value
}

func (e *Encounter) clone() *Encounter {
	next := *e
	next.Fight, next.states = Fight{}, nil
	next.CopyFrom(&e.Fight)
	return &next
}

// Deal implements Dealer with the encounter's own dice.
func (e *encounterDice) Deal(m dice.Mechanic, h dice.Hand) (dice.Tally, []int) {
	e.throws++
	return dice.Record(m, h, e.seed.Nth(e.throws))
}

// encounterDice keeps Deal off Encounter, where anyone could use up its dice.
type encounterDice Encounter

// edit runs a change by hand on an encounter that is still being made.
func (e *Encounter) edit(given []supplied, edit func(*Table)) *Result {
	return Edit(&e.Fight, Script{Supplied: given}, (*encounterDice)(e), edit)
}

// saying is the result of a change that no rule has a part in.
func saying(format string, args ...any) *Result {
	result := &Result{}
	result.Say(format, args...)
	return result
}

// Paused is true while a prompt is open.
func (e *Encounter) Paused() bool { return e.paused != nil }

func (e *Encounter) prompt() *Prompt {
	if e.paused == nil {
		return nil
	}
	return e.paused.Prompt
}

func (e *Encounter) refuseIfPaused(l lens) error {
	switch p := e.prompt(); {
	case p == nil:
		return nil
	case !p.SeenThrough(l):
		return Refuse("prompt_open", "Play is waiting for the Storyteller")
	default:
		return Refuse("prompt_open", "Play is waiting for %s; answer the prompt %s or undo the action", e.Get(p.Combatant), p.ID)
	}
}

func (e *Encounter) refuseIfFull() error {
	switch {
	case e.Version < MaxEvents:
		return nil
	case e.Stage == Ended:
		return endedForGood("too_many_events")
	}
	return Refuse("too_many_events", "This encounter has reached the limit of %d events, and undo counts as one. "+
		"You can still end it, for good, and export it; play on in a new encounter", MaxEvents)
}

// endedForGood is the refusal of a fight that has ended with no room left in its log for an undo.
func endedForGood(code string) error {
	return Refuse(code, "The fight has ended, and at the limit of %d events nothing can change it. "+
		"You can still read and export it; play on in a new encounter", MaxEvents)
}

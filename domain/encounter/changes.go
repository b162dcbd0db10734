package encounter

import (
	"bytes"
	"cmp"
	"reflect"
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/event"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/sheet"
)

func (e *Encounter) newRecord(eventType string, v narrate.Viewer, body input.Object, env Env) *event.Record {
	seq := e.Version + 1
	return &event.Record{
		Seq: seq, At: env.Now.UTC().Truncate(time.Microsecond), Type: eventType, By: v.Role, Command: input.Encode(body),
		Action: event.ActionRef{Seq: seq, Type: eventType, State: "done"},
	}
}

// changeTo works out all that differs between e and next, so that no command
// has to say what it changed. Undoes lists the events that an undo of this one takes back.
func (e *Encounter) changeTo(next *Encounter, result *combat.Result, record *event.Record, undoes []int64) *Change {
	next.Version, record.Log = record.Seq, result.Log
	if next.Stage == combat.Setup {
		next.Outcome = nil
	} else if next.Stage == combat.Fighting || e.Stage == combat.Fighting {
		next.Outcome = outcomeOf(&next.Fight)
	}
	change := &Change{Before: e, After: next, Record: record, SettingsChanged: !e.sameSettings(next)}
	if undoes != nil {
		change.Undo, next.LastUndoable = e.newUndo(next, undoes, change.SettingsChanged), record.Seq
	}
	e.compareCombatants(change)
	if change.SettingsChanged || next.System.Rules.Notes != nil {
		record.Encounter = sheet.Differences(e.Fields(), next.Fields())
	}
	was, is := e.public(), next.public()
	if was.Turn.SamePlace(is.Turn) && (unsuspected(e.Current()) || unsuspected(next.Current())) {
		next.UnseenTurns += is.Turn.ID - was.Turn.ID
		is.Turn.ID = was.Turn.ID
	}
	// Players were told of the new round when the hidden turn before it began.
	if result.RoundLine != nil && was.Turn.Round == next.Turn.Round {
		result.RoundLine[0].Of = e.Turn.Current
	}
	record.Summary = slices.Concat(record.Summary, e.outcomeLines(next, was.Outcome, is.Outcome), e.turnLines(next, was.Turn, is.Turn))
	record.Stage, record.Turn, record.Prompt, record.Outcome = next.Stage, TurnOf(&next.Fight), next.Prompt(), next.Outcome
	e.compareVisibility(next, record)
	e.compareProgress(next, record, was, is)
	if change.Undo != nil {
		change.Undo.Unseen = record.Unseen()
	}
	return change
}

func outcomeOf(f *combat.Fight) *event.Outcome {
	switch side, decided := f.Winner(); {
	case !decided:
		return nil
	case side == "":
		return &event.Outcome{}
	default:
		return &event.Outcome{Winner: &side}
	}
}

func (e *Encounter) sameSettings(o *Encounter) bool {
	return e.sameRules(o) && e.ExternalID == o.ExternalID && bytes.Equal(e.Metadata, o.Metadata)
}

// sameRules is true if the settings differ in their labels at most.
func (e *Encounter) sameRules(o *Encounter) bool {
	return e.Name == o.Name && e.Open == o.Open && e.Preset == o.Preset && e.Common == o.Common && (e.Options == o.Options || reflect.DeepEqual(e.Options, o.Options)) &&
		e.Supplements.Equal(o.Supplements)
}

func (e *Encounter) compareCombatants(change *Change) {
	next, record := change.After, change.Record
	// What is derived may follow from the options and the status too.
	showAll := change.SettingsChanged || next.Stage != e.Stage
	kept, states := 0, make([]jsontext.Value, len(next.Combatants))
	for i, c := range next.Combatants {
		before := findAt(&e.Fight, c.ID, i)
		if before == nil {
			change.Changed = append(change.Changed, Changed{Combatant: c, New: true, NewSheet: true, State: sheet.StateDoc(c)})
			record.Combatants = append(record.Combatants, sheet.Whole(&next.Fight, c))
			change.Undo.added(c)
			continue
		}
		kept++
		if i < len(e.states) && before == e.Combatants[i] {
			states[i] = e.states[i]
		}
		same := c.Equal(before)
		if !same {
			change.Undo.keep(before, states[i], c)
			states[i] = sheet.StateDoc(c)
			change.Changed = append(change.Changed, Changed{Combatant: c, NewSheet: !c.SameSheet(before), State: states[i]})
			if record.Undoes == nil {
				record.Effects = append(record.Effects, listEffects(before, c)...)
			}
		}
		// A power's effect on one may go by the sheet of its user.
		if !same || showAll || slices.ContainsFunc(c.Conditions, func(held combat.Condition) bool { return held.By != "" }) {
			if fields := sheet.Changes(&e.Fight, before, &next.Fight, c); fields != nil {
				record.Combatants = append(record.Combatants, fields)
			}
		}
	}
	for i := 0; kept < len(e.Combatants); i++ {
		if c := e.Combatants[i]; next.Get(c.ID) == nil {
			record.Removed = append(record.Removed, c.ID)
			change.Undo.keep(c, nil, nil)
			kept++
		}
	}
	next.states = states
}

// findAt is Get for a combatant who is most likely at a known place.
func findAt(f *combat.Fight, id string, likely int) *combat.Combatant {
	if likely < len(f.Combatants) && f.Combatants[likely].ID == id {
		return f.Combatants[likely]
	}
	return f.Get(id)
}

func (e *Encounter) compareVisibility(next *Encounter, record *event.Record) {
	earlier := e.Visibility()
	record.Visibility = next.Visibility()
	for _, id := range record.Removed {
		combat.AddToVisibility(&record.Visibility, e.Get(id))
	}
	if !earlier.Equal(record.Visibility) {
		record.Earlier = &earlier
		shifted := slices.DeleteFunc(slices.Concat(earlier.Hidden, record.Visibility.Hidden), func(id string) bool {
			return slices.Contains(earlier.Hidden, id) && slices.Contains(record.Visibility.Hidden, id)
		})
		for i, c := range next.Combatants {
			if before := findAt(&e.Fight, c.ID, i); before != nil {
				whole := sheet.Whole(&next.Fight, c)
				if earlier.Full != record.Visibility.Full || before.Player != c.Player || before.Hidden != c.Hidden ||
					earlier.MasterOf(c.ID) != record.Visibility.MasterOf(c.ID) || whole.Mention(shifted) {
					record.Whole = append(record.Whole, whole)
				}
			}
		}
	}
}

// compareProgress notes for whom play has moved on. Was and is are the turn and the outcome for players.
func (e *Encounter) compareProgress(next *Encounter, record *event.Record, was, is event.Public) {
	if is.Turn.ID != record.Turn.ID || !is.Turn.SamePlace(record.Turn) || is.Outcome != record.Outcome {
		record.Public = &is
	}
	spectator := narrate.Viewer{Role: narrate.Spectator}
	then, now := spectator.Filter(*cmp.Or(record.Earlier, &record.Visibility)), spectator.Filter(record.Visibility)
	prompted := e.Prompt() != next.Prompt()
	record.Moved = was.Turn.ID != is.Turn.ID || !was.Turn.SamePlace(is.Turn) || e.Stage != next.Stage ||
		prompted && (e.Prompt().SeenThrough(then) || next.Prompt().SeenThrough(now)) ||
		!reflect.DeepEqual(event.ViewOutcome(then, was.Outcome), event.ViewOutcome(now, is.Outcome)) ||
		!slices.Equal(then.IDs(was.Turn.Order), now.IDs(is.Turn.Order))
	for _, state := range []*Encounter{e, next} {
		if id := state.Turn.Current; e.Turn.ID != next.Turn.ID && !now.Sees(id) {
			record.MovedFor = append(record.MovedFor, id)
		}
		if p := state.Prompt(); prompted && p != nil && !now.Sees(p.Combatant) {
			record.MovedFor = append(record.MovedFor, p.Combatant)
		}
	}
	if !slices.Equal(e.Turn.Order, next.Turn.Order) && !record.Moved {
		for _, id := range record.Visibility.Hidden {
			if slices.Index(now.IDsWith(id, e.Turn.Order), id) != slices.Index(now.IDsWith(id, next.Turn.Order), id) {
				record.MovedFor = append(record.MovedFor, id)
			}
		}
	}
}

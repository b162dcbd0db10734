package combat

import (
	"bytes"
	"cmp"
	"reflect"
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/input"
)

func (e *Encounter) newRecord(eventType string, v Viewer, body input.Object, env Env) *Record {
	seq := e.Version + 1
	return &Record{
		Seq: seq, At: env.Now.UTC().Truncate(time.Microsecond), Type: eventType, By: v.Role, Command: input.Encode(body),
		Action: ActionRef{Seq: seq, Type: eventType, State: "done"},
	}
}

// conclude works out all that differs between e and next, so that no command
// has to say what it changed. Undoes lists the events that an undo of this one takes back.
func (e *Encounter) conclude(next *Encounter, result *Result, record *Record, undoes []int64) *Change {
	next.Version, record.Log = record.Seq, result.Log
	if next.Stage == Setup {
		next.Outcome = nil
	} else if next.Stage == Fighting || e.Stage == Fighting {
		next.Outcome = next.outcome()
	}
	change := &Change{Before: e, After: next, Record: record, SettingsChanged: !e.sameSettings(next)}
	if undoes != nil {
		change.Image, next.last = e.newImage(next, undoes, change.SettingsChanged), record.Seq
	}
	e.compareCombatants(change)
	if change.SettingsChanged || next.System.Rules.Notes != nil {
		record.Encounter = changedFields(e.fields(), next.fields())
	}
	was, is := e.public(), next.public()
	if was.Turn.samePlace(is.Turn) && (unsuspected(e.Current()) || unsuspected(next.Current())) {
		next.unseenTurns += is.Turn.ID - was.Turn.ID
		is.Turn.ID = was.Turn.ID
	}
	// Players were told of the new round when the hidden turn before it began.
	if result.RoundLine != nil && was.Turn.Round == next.Turn.Round {
		result.RoundLine[0].Of = e.Turn.Current
	}
	record.Summary = slices.Concat(record.Summary, e.recountOutcome(next, was.Outcome, is.Outcome), e.recountTurn(next, was.Turn, is.Turn))
	record.Stage, record.Turn, record.Prompt, record.Outcome = next.Stage, next.turnView(), next.prompt(), next.Outcome
	e.compareSight(next, record)
	e.compareProgress(next, record, was, is)
	if change.Image != nil {
		change.Image.Unseen = record.unseen()
	}
	return change
}

func (f *Fight) outcome() *Outcome {
	switch side, decided := f.Winner(); {
	case !decided:
		return nil
	case side == "":
		return &Outcome{}
	default:
		return &Outcome{Winner: &side}
	}
}

func (e *Encounter) sameSettings(o *Encounter) bool {
	return e.sameRules(o) && e.ExternalID == o.ExternalID && bytes.Equal(e.Metadata, o.Metadata)
}

// sameRules is true if the settings differ in their labels at most.
func (e *Encounter) sameRules(o *Encounter) bool {
	return e.Name == o.Name && e.Preset == o.Preset && e.Common == o.Common && (e.Options == o.Options || reflect.DeepEqual(e.Options, o.Options))
}

func (e *Encounter) compareCombatants(change *Change) {
	next, record := change.After, change.Record
	// What is derived may follow from the options and the status too.
	showAll := change.SettingsChanged || next.Stage != e.Stage
	kept, states := 0, make([]jsontext.Value, len(next.Combatants))
	for i, c := range next.Combatants {
		before := e.find(c.ID, i)
		if before == nil {
			change.Changed = append(change.Changed, Changed{Combatant: c, New: true, NewSheet: true, State: c.StateDoc()})
			record.Combatants = append(record.Combatants, next.wholeFields(c))
			change.Image.added(c)
			continue
		}
		kept++
		if i < len(e.states) && before == e.Combatants[i] {
			states[i] = e.states[i]
		}
		same := c.same(before)
		if !same {
			change.Image.keep(before, states[i], c)
			states[i] = c.StateDoc()
			change.Changed = append(change.Changed, Changed{Combatant: c, NewSheet: !c.sameSheet(before), State: states[i]})
			if record.Type != undoType {
				record.Effects = append(record.Effects, recount(before, c)...)
			}
		}
		if !same || showAll {
			if fields := e.changedCombatant(before, &next.Fight, c); fields != nil {
				record.Combatants = append(record.Combatants, fields)
			}
		}
	}
	for i := 0; kept < len(e.Combatants); i++ {
		if c := e.Combatants[i]; next.Get(c.ID) == nil {
			record.Removed = append(record.Removed, c.ID)
			change.Image.keep(c, nil, nil)
			kept++
		}
	}
	next.states = states
}

// find is Get for a combatant who is most likely at a known place.
func (f *Fight) find(id string, likely int) *Combatant {
	if likely < len(f.Combatants) && f.Combatants[likely].ID == id {
		return f.Combatants[likely]
	}
	return f.Get(id)
}

func (e *Encounter) compareSight(next *Encounter, record *Record) {
	earlier := e.sight()
	record.Sight = next.sight()
	for _, id := range record.Removed {
		record.Sight.add(e.Get(id))
	}
	if !earlier.same(record.Sight) {
		record.Earlier = &earlier
		shifted := slices.DeleteFunc(slices.Concat(earlier.Hidden, record.Sight.Hidden), func(id string) bool {
			return slices.Contains(earlier.Hidden, id) && slices.Contains(record.Sight.Hidden, id)
		})
		for i, c := range next.Combatants {
			if before := e.find(c.ID, i); before != nil {
				whole := next.wholeFields(c)
				if earlier.Full != record.Sight.Full || before.Player != c.Player || before.Hidden != c.Hidden || whole.mention(shifted) {
					record.Whole = append(record.Whole, whole)
				}
			}
		}
	}
}

// compareProgress notes for whom play has moved on. Was and is are the turn and the outcome for players.
func (e *Encounter) compareProgress(next *Encounter, record *Record, was, is Public) {
	if is.Turn.ID != record.Turn.ID || !is.Turn.samePlace(record.Turn) || is.Outcome != record.Outcome {
		record.Public = &is
	}
	spectator := Viewer{Role: Spectator}
	then, now := spectator.through(*cmp.Or(record.Earlier, &record.Sight)), spectator.through(record.Sight)
	prompted := e.prompt() != next.prompt()
	record.Moved = was.Turn.ID != is.Turn.ID || !was.Turn.samePlace(is.Turn) || e.Stage != next.Stage ||
		prompted && (e.prompt().SeenThrough(then) || next.prompt().SeenThrough(now)) ||
		!reflect.DeepEqual(then.outcome(was.Outcome), now.outcome(is.Outcome)) ||
		!slices.Equal(then.ids(was.Turn.Order), now.ids(is.Turn.Order))
	for _, state := range []*Encounter{e, next} {
		if id := state.Turn.Current; e.Turn.ID != next.Turn.ID && !now.Sees(id) {
			record.MovedFor = append(record.MovedFor, id)
		}
		if p := state.prompt(); prompted && p != nil && !now.Sees(p.Combatant) {
			record.MovedFor = append(record.MovedFor, p.Combatant)
		}
	}
	if !slices.Equal(e.Turn.Order, next.Turn.Order) && !record.Moved {
		for _, id := range record.Sight.Hidden {
			if slices.Index(now.idsAnd(id, e.Turn.Order), id) != slices.Index(now.idsAnd(id, next.Turn.Order), id) {
				record.MovedFor = append(record.MovedFor, id)
			}
		}
	}
}

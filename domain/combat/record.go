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

// Record is an event as it is stored: results, never to be adjudicated again,
// with all that it takes to show them to any viewer. Its keys are a stored format.
type Record struct {
	Seq     int64          `json:"seq"`
	At      time.Time      `json:"at"`
	Type    string         `json:"type"`
	Actor   string         `json:"actor,omitzero"`
	By      Role           `json:"by"`
	Command jsontext.Value `json:"command"`
	Action  ActionRef      `json:"action"`
	Undoes  []int64        `json:"undoes,omitempty"`

	Summary  []Sentence `json:"summary,omitempty"`
	Rolls    []*Roll    `json:"rolls,omitempty"`
	Damage   []Damage   `json:"damage,omitempty"`
	Effects  []Remark   `json:"effects,omitempty"`
	Warnings []Remark   `json:"warnings,omitempty"`

	Combatants []Fields `json:"combatants,omitempty"`
	Removed    []string `json:"removed,omitempty"`
	Encounter  Fields   `json:"encounter,omitempty"`
	Stage      Stage    `json:"status"`
	Turn       TurnView `json:"turn"`
	Prompt     *Prompt  `json:"prompt,omitzero"`
	Outcome    *Outcome `json:"outcome,omitzero"`

	Sight Sight `json:"sight,omitzero"`
	// Earlier is the sight before the event, if that differs.
	Earlier *Sight `json:"earlier,omitzero"`
	// Whole has all the fields of those whom some viewer now sees otherwise.
	Whole []Fields `json:"whole,omitempty"`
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

func (e *Encounter) newRecord(eventType string, v Viewer, body input.Object, env Env) *Record {
	seq := e.Version + 1
	return &Record{
		Seq: seq, At: env.Now.UTC().Truncate(time.Microsecond), Type: eventType, By: v.Role, Command: input.Encode(body),
		Action: ActionRef{Seq: seq, Type: eventType, State: "done"},
	}
}

// conclude works out all that differs between e and next, so that no command
// has to say what it changed. Undoes lists the events that an undo of this one takes back.
func (e *Encounter) conclude(next *Encounter, t *Table, record *Record, undoes []int64) *Change {
	next.Version = record.Seq
	if next.Stage == Setup {
		next.Outcome = nil
	} else if next.Stage == Fighting || e.Stage == Fighting {
		next.Outcome = next.outcome()
	}
	change := &Change{Before: e, After: next, Record: record, SettingsChanged: !e.sameSettings(next)}
	if undoes != nil {
		change.Image, next.last = e.newImage(next, undoes, change.SettingsChanged), record.Seq
	}
	t.announce()
	e.compareCombatants(change, t)
	if change.SettingsChanged || next.System.Rules.Notes != nil {
		record.Encounter = changedFields(e.fields(), next.fields())
	}
	was, is := e.public(), next.public()
	if was.Turn.samePlace(is.Turn) && (unsuspected(e.Current()) || unsuspected(next.Current())) {
		next.unseenTurns += is.Turn.ID - was.Turn.ID
		is.Turn.ID = was.Turn.ID
	}
	e.recountOutcome(next, t, was.Outcome, is.Outcome)
	e.recountTurn(next, t, was.Turn, is.Turn)
	log := t.log
	record.Summary, record.Rolls, record.Damage, record.Effects, record.Warnings = log.summary, log.rolls, log.damage, log.effects, log.warnings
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

func (e *Encounter) compareCombatants(change *Change, t *Table) {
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
				t.recount(before, c)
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

// recountOutcome says that the fight is decided. Was and is are the outcomes for players, which take no count of hidden NPCs.
func (e *Encounter) recountOutcome(next *Encounter, t *Table, was, is *Outcome) {
	line := func(won *Outcome) Text {
		if won.Winner == nil {
			return compose("Nobody can fight on", nil)
		}
		winners := slices.DeleteFunc(slices.Clone(next.Combatants), func(c *Combatant) bool { return !next.CanAct(c) || won == is && won != next.Outcome && unsuspected(c) })
		return compose("Only %s can fight on", []any{winners})
	}
	decided, seemsDecided := e.Outcome == nil && next.Outcome != nil, was == nil && is != nil
	if decided && seemsDecided && is == next.Outcome {
		t.log.say(Clause{Text: line(is)})
		return
	}
	if decided {
		t.log.say(Clause{Text: line(next.Outcome), Of: storytellerOnly})
	}
	if seemsDecided {
		t.log.say(Clause{Text: line(is), Unless: storytellerOnly})
	}
}

// recountTurn says whose turn it is. Was and is are the turns for players, which pass over the hidden.
func (e *Encounter) recountTurn(next *Encounter, t *Table, was, is TurnView) {
	say := func(c Clause, whose *Combatant, phase string) {
		c.Text = compose("It is %s's turn", []any{whose})
		if t.log.say(c); phase != actPhase {
			t.Add("%s phase", phase)
		}
	}
	// What players were told when the hidden turn began, they are not told again when it ends.
	if t.log.roundLine != nil && was.Round == next.Turn.Round {
		t.log.roundLine[0].Of = e.Turn.Current
	}
	current := next.Current()
	switch {
	case current == nil || next.Turn.ID == e.Turn.ID:
	case was.samePlace(is) && e.Current() != nil && e.Current().Hidden && !current.Hidden:
		say(Clause{Of: e.Turn.Current}, current, next.Turn.Phase)
	default:
		say(Clause{}, current, next.Turn.Phase)
	}
	if current != nil && current.Hidden && is.Current != nil && !was.samePlace(is) {
		if is.Round > max(was.Round, next.Turn.Round) {
			t.log.say(Clause{Text: compose("Round %d", []any{is.Round}), Unless: current.ID})
		}
		say(Clause{Unless: current.ID}, next.Get(*is.Current), is.Phase)
	}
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
		prompted && (then.seesPrompt(e.prompt()) || now.seesPrompt(next.prompt())) ||
		!reflect.DeepEqual(then.outcome(was.Outcome), now.outcome(is.Outcome)) ||
		!slices.Equal(then.ids(was.Turn.Order), now.ids(is.Turn.Order))
	for _, state := range []*Encounter{e, next} {
		if id := state.Turn.Current; e.Turn.ID != next.Turn.ID && !now.sees(id) {
			record.MovedFor = append(record.MovedFor, id)
		}
		if p := state.prompt(); prompted && p != nil && !now.sees(p.Combatant) {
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

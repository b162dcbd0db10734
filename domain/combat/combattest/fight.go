package combattest

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/encounter"
	"affray/domain/event"
	"affray/domain/input"
	"affray/domain/legal"
	"affray/domain/narrate"
	"affray/domain/problem"
)

// Fight is an encounter under test. It is stored and read back after every
// command, and every event is checked for what must hold of all of them.
// Bodies are JSON, with fmt's verbs if there are arguments.
type Fight struct {
	t         testing.TB
	Encounter *encounter.Encounter
	// Viewer gives the commands and sees the replies. It starts as the Storyteller.
	Viewer   narrate.Viewer
	Records  []*event.Record
	undoData map[int64]jsontext.Value
}

// New makes an encounter from the body of a request; system may be left out. Its dice are repeatable.
func New(t testing.TB, system *combat.System, body string, args ...any) *Fight {
	t.Helper()
	f, err := create(t, system, parse(t, body, args))
	if err != nil {
		t.Fatalf("making the encounter: %v", detail(err))
	}
	return f
}

// NotMade checks that the body of an encounter is refused, and returns the problem.
func NotMade(t testing.TB, system *combat.System, body string, args ...any) Doc {
	t.Helper()
	_, err := create(t, system, parse(t, body, args))
	return refusal(t, err, "", body)
}

func create(t testing.TB, system *combat.System, body input.Object) (*Fight, error) {
	t.Helper()
	f := &Fight{t: t, Viewer: narrate.TheStoryteller, undoData: map[int64]jsontext.Value{}}
	body["system"] = system.ID
	_, err := f.Commit(encounter.Create(system, "00000000-0000-4000-8000-000000000000", dice.Seed{}, body, f.Env()))
	return f, err
}

func parse(t testing.TB, body string, args []any) input.Object {
	t.Helper()
	if len(args) > 0 {
		body = fmt.Sprintf(body, args...)
	}
	object, err := input.ParseObject([]byte(body))
	if err != nil {
		t.Fatalf("%s: %v", body, err)
	}
	return object
}

// Env stands for storage and the clock.
func (f *Fight) Env() encounter.Env {
	return encounter.Env{
		Now:       time.Date(2004, 8, 21, 23, 0, 0, 0, time.UTC),
		Undo:      func(seq int64) (jsontext.Value, error) { return f.undoData[seq], nil },
		Record:    func(seq int64) (*event.Record, error) { return f.Records[seq-1], nil },
		Character: func(*combat.System, string) (input.Object, error) { return nil, nil },
	}
}

// Commit takes a change as the service would, and returns its event: null for an edit that changes nothing.
func (f *Fight) Commit(change *encounter.Change, err error) (Doc, error) {
	f.t.Helper()
	if err != nil {
		return Doc{}, err
	} else if change.Record == nil {
		return NewDoc(f.t, nil), nil
	}
	for _, earlier := range change.Earlier {
		f.must(f.Commit(earlier, nil))
	}
	record := &event.Record{}
	if err := json.Unmarshal(input.Encode(change.Record), record); err != nil {
		f.t.Fatalf("the event cannot be read back: %v", err)
	}
	if change.Undo != nil {
		f.undoData[record.Seq] = input.Encode(change.Undo)
	}
	f.Encounter, f.Records = reopen(f.t, change.After), append(f.Records, record)
	event, _ := record.View(f.Viewer)
	doc := NewDoc(f.t, event)
	checkArithmetic(f.t, doc)
	return doc, nil
}

func reopen(t testing.TB, e *encounter.Encounter) *encounter.Encounter {
	t.Helper()
	opened, err := encounter.Open(e.System, e.Store())
	if err != nil {
		t.Fatalf("the encounter cannot be read back: %v", err)
	}
	return opened
}

// checkArithmetic holds ALL-2: terms add up to pools, steps to damage, and marks to successes.
func checkArithmetic(t testing.TB, event Doc) {
	t.Helper()
	checkDiceMarks(t, event)
	for _, part := range [][4]string{{"rolls", "terms", "dice", "pool"}, {"rolls", "difficulty_terms", "difficulty", "difficulty"}, {"damage", "steps", "amount", "amount"}} {
		for _, item := range event.List(part[0]) {
			sum := 0
			for _, term := range item.List(part[1]) {
				sum += term.Int(part[2])
			}
			if sum != item.Int(part[3]) {
				t.Fatalf("the %s add up to %d in %s", part[1], sum, item)
			}
		}
	}
}

// Try gives a command that may be refused.
func (f *Fight) Try(body string, args ...any) (Doc, error) {
	f.t.Helper()
	return f.Commit(f.Encounter.Play(f.Viewer, parse(f.t, body, args), f.Env()))
}

func (f *Fight) must(event Doc, err error) Doc {
	f.t.Helper()
	if err != nil {
		f.t.Fatalf("refused: %v", detail(err))
	}
	return event
}

// Do gives a command that must be accepted, and returns its event.
func (f *Fight) Do(body string, args ...any) Doc {
	f.t.Helper()
	return f.must(f.Try(body, args...))
}

// Refused gives a command that must be refused with that code, and returns the problem.
func (f *Fight) Refused(code, body string, args ...any) Doc {
	f.t.Helper()
	_, err := f.Try(body, args...)
	return refusal(f.t, err, code, body)
}

func refusal(t testing.TB, err error, code, body string) Doc {
	t.Helper()
	p, ok := errors.AsType[*problem.Error](err)
	if !ok || code != "" && p.Code != code {
		t.Fatalf("%s: got %v, want the refusal %s", body, detail(err), code)
	}
	return NewDoc(t, input.Merge(input.Tree(p.Extra), input.Tree(input.Object{"code": p.Code, "detail": p.Detail, "errors": p.Faults})))
}

func detail(err error) string {
	if p, ok := errors.AsType[*problem.Error](err); ok && len(p.Faults) > 1 {
		return fmt.Sprint(err, p.Faults)
	}
	return fmt.Sprint(err)
}

// Answer answers the open prompt. Fields are the rest of the body, such as `"choice": "dodge"`, or "".
func (f *Fight) Answer(fields string) Doc {
	f.t.Helper()
	return f.Do(`{%s}`, strings.TrimSuffix(fmt.Sprintf(`"type": "answer", "prompt": %q, %s`, f.View().Text("prompts.0.id"), fields), ", "))
}

// Add adds a combatant.
func (f *Fight) Add(body string, args ...any) Doc {
	f.t.Helper()
	return f.must(f.Commit(f.Encounter.AddCombatants(f.Viewer, parse(f.t, body, args), f.Env())))
}

// Patch edits a combatant.
func (f *Fight) Patch(id, body string, args ...any) Doc {
	f.t.Helper()
	return f.must(f.Commit(f.Encounter.PatchCombatant(f.Viewer, id, parse(f.t, body, args), f.Env())))
}

// Remove takes a combatant out.
func (f *Fight) Remove(id string) Doc {
	f.t.Helper()
	return f.must(f.Commit(f.Encounter.RemoveCombatant(f.Viewer, id, f.Env())))
}

// View is the encounter as the viewer sees it.
func (f *Fight) View() Doc { return NewDoc(f.t, f.Encounter.View(f.Viewer)) }

// Combatant is a combatant as the viewer sees them.
func (f *Fight) Combatant(id string) Doc { return f.View().Find("combatants", "id", id) }

// Legal is the legal action of that type for a combatant.
func (f *Fight) Legal(id, actionType string) Doc {
	f.t.Helper()
	actions, err := legal.Actions(f.Encounter, f.Viewer, id)
	if err != nil {
		f.t.Fatal(err)
	}
	return NewDoc(f.t, input.Object{"items": actions}).Find("items", "type", actionType)
}

// Want checks pairs of a path and its value. A path starts with a combatant's
// id, as in "b.health.track", or else with a field of the encounter, as in "turn.current".
func (f *Fight) Want(pairs ...any) *Fight {
	f.t.Helper()
	view := f.View()
	for i := 0; i < len(pairs); i += 2 {
		if id, path, _ := strings.Cut(pairs[i].(string), "."); f.Encounter.Get(id) != nil {
			view.Find("combatants", "id", id).Want(path, pairs[i+1])
		} else {
			view.Want(pairs[i], pairs[i+1])
		}
	}
	return f
}

// Has checks that a combatant has these conditions.
func (f *Fight) Has(id string, conditions ...string) *Fight {
	f.t.Helper()
	return f.wantConditions(id, conditions, true)
}

// Lacks checks that a combatant has none of these conditions.
func (f *Fight) Lacks(id string, conditions ...string) *Fight {
	f.t.Helper()
	return f.wantConditions(id, conditions, false)
}

func (f *Fight) wantConditions(id string, names []string, want bool) *Fight {
	f.t.Helper()
	for _, name := range names {
		if c := f.Encounter.Get(id); c.Has(name) != want {
			f.t.Errorf("%s having %s is %t; the conditions are %v", id, name, !want, c.Conditions)
		}
	}
	return f
}

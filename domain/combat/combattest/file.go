package combattest

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/archive"
	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/legal"
	"affray/domain/narrate"
	"affray/domain/problem"
)

// Export is the fight as a file.
func (f *Fight) Export() ([]byte, error) {
	w, err := archive.Export(f.Encounter)
	for i := 0; err == nil && i < len(f.Records); i++ {
		err = w.Add(archive.Logged{Event: input.Encode(f.Records[i]), Undo: f.undoData[f.Records[i].Seq]})
	}
	if err != nil {
		return nil, err
	}
	return w.Finish()
}

// Import makes another fight, of the same id and system, from a file.
func (f *Fight) Import(body []byte) (*Fight, error) {
	file, err := archive.ReadFile(body)
	if err != nil {
		return nil, err
	}
	im, err := archive.NewImport(f.Encounter.System, file, f.Encounter.ID, dice.Seed{1}, f.Env())
	if err != nil {
		return nil, err
	}
	copied := &Fight{t: f.t, Encounter: reopen(f.t, im.Encounter), Viewer: narrate.TheStoryteller, undoData: map[int64]jsontext.Value{}}
	err = im.Log(func(event archive.Imported) error {
		copied.Records, copied.undoData[event.Record.Seq] = append(copied.Records, event.Record), event.Undo
		return nil
	})
	slices.Reverse(copied.Records)
	return copied, err
}

// checkFile holds that the fight imports as it was exported.
func (b *bout) checkFile() {
	file, err := b.Export()
	var copied *Fight
	if err == nil {
		copied, err = b.Import(file)
	}
	if err != nil {
		b.fail("the exported fight does not import: %v", err)
	}
	b.same("the imported state", b.Encounter.Store(), copied.Encounter.Store())
	b.same("the imported log", b.Records[1:], copied.Records[1:])
}

// mutants is how many damaged files are tried for each cast.
const mutants = 16

// checkDamagedFiles holds that whatever import accepts can be shown, played and undone.
func checkDamagedFiles(t *testing.T, system *combat.System, cast string, n int) {
	b := newBout(t, system, cast, n, map[string]int{})
	b.command(b.start(), true)
	if n == 0 {
		b.checkOwnNumbers()
	}
	for i := range Rounds(mutants) {
		if i%8 == 0 {
			b.edit()
		}
		if b.Encounter.Paused() {
			b.command(b.reply(), true)
		} else if b.Encounter.Stage == combat.Fighting {
			b.legal()
		}
		body, _ := b.Export() // checkFile has seen to that.
		tree, _ := input.ParseDeep(body, 4*input.MaxDepth)
		file := tree.(input.Object)
		delete(file, "checksum")
		// The state and the undo that comes next are what rules run on.
		parts := []any{file["encounter"], file["encounter"], pick(b.Chooser, file["events"].([]any))}
		if last := NewDoc(t, file["encounter"]).Int("state.last"); last > 0 {
			undo := file["events"].([]any)[last-1].(input.Object)["undo"]
			parts = append(parts, undo, undo)
		}
		what := b.Mutate(pick(b.Chooser, parts), combat.IDs(b.Encounter.Combatants))
		if err := b.survive(input.Encode(file), 3); err != nil {
			b.fail("a file in which %s: %v", what, err)
		}
	}
}

// checkOwnNumbers tries the extremes of each number in the system's own state, since a file leaves out those that are 0.
func (b *bout) checkOwnNumbers() {
	body, _ := b.Export() // checkFile has seen to that.
	// A State is a box around the system's struct.
	for _, own := range extremes(reflect.TypeOf(b.Encounter.System.State()).Elem().Field(0).Type) {
		tree, _ := input.ParseDeep(body, 4*input.MaxDepth)
		file := tree.(input.Object)
		delete(file, "checksum")
		for _, c := range file["encounter"].(input.Object)["combatants"].([]any) {
			c := c.(input.Object)
			c["state"] = input.Merge(c["state"], input.Object{"own": own})
		}
		if err := b.survive(input.Encode(file), 1); err != nil {
			b.fail("a file in which everyone has %s: %v", []byte(input.Encode(own)), err)
		}
	}
}

// extremes lists merge patches for a type, each of which sets one number, or one array of them.
func extremes(t reflect.Type) (patches []any) {
	switch t.Kind() {
	case reflect.Int, reflect.Float64:
		return []any{number(-1_000_000_000), number(1_000_000_000)}
	case reflect.Int8:
		return []any{number(-128), number(127)}
	case reflect.Array:
		for _, item := range extremes(t.Elem()) {
			patches = append(patches, slices.Repeat([]any{item}, t.Len()))
		}
	case reflect.Struct:
		for field := range t.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			for _, patch := range extremes(field.Type) {
				if !field.Anonymous {
					patch = input.Object{name: patch}
				}
				patches = append(patches, patch)
			}
		}
	default:
	}
	return patches
}

// Mutate damages one value somewhere in a tree, and says how. Names are strings worth trying.
func (c Chooser) Mutate(tree any, names []string) string {
	type place struct {
		path  string
		value any
		set   func(any)
	}
	var places []place
	var walk func(path string, value any)
	walk = func(path string, value any) {
		add := func(key string, value any, set func(any)) {
			places = append(places, place{path + "/" + key, value, set})
			walk(path+"/"+key, value)
		}
		switch value := value.(type) {
		case input.Object:
			for _, key := range slices.Sorted(maps.Keys(value)) {
				add(key, value[key], func(to any) {
					if value[key] = to; to == Missing {
						delete(value, key)
					}
				})
			}
		case []any:
			for i := range value {
				add(strconv.Itoa(i), value[i], func(to any) { value[i] = to })
			}
		}
	}
	walk("", tree)
	at := pick(c, places)
	tries := []any{nil, Missing, input.Tree(pick(c, places).value)}
	switch value := at.value.(type) {
	case input.Number:
		for _, n := range []int{-1, 0, 1, 3, 11, 100, 127, -128, 1000, 999_999_999, -999_999_999, 1 << 40} {
			tries = append(tries, number(n))
		}
	case string:
		tries = append(tries, "", "nobody", "%s", value+".x", pick(c, names), pick(c, names))
	case bool:
		tries = append(tries, !value, !value)
	case []any:
		tries = append(tries, []any{}, []any{nil}, value[len(value)/2:], slices.Repeat(value, 2), slices.Repeat(value, 20))
	default:
		tries = append(tries, input.Object{})
	}
	to := pick(c, tries)
	at.set(to)
	return fmt.Sprintf("%s is %.200s", at.path, []byte(input.Encode(to)))
}

// survive imports a file and, if that is accepted, undoes it all and plays on from the first few states. Only a refusal may go wrong.
func (b *bout) survive(file []byte, states int) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	refusal := func(err error) error {
		if _, ok := errors.AsType[*problem.Error](err); ok {
			return nil
		}
		return err
	}
	f, err := b.Import(file)
	if err != nil {
		return refusal(err)
	}
	for _, record := range f.Records {
		for _, viewer := range b.viewers {
			event, _ := record.View(viewer)
			input.Encode(event)
		}
	}
	c := Chooser{rand.New(rand.NewPCG(b.Uint64(), 3))}
	for depth := 0; err == nil; depth++ {
		if depth < states {
			if err := refusal(c.exercise(f)); err != nil {
				return err
			}
		}
		var change *encounter.Change
		if change, err = f.Encounter.Play(narrate.TheStoryteller, input.Object{"type": "undo"}, f.Env()); err == nil {
			f.Encounter = change.After
		}
	}
	return refusal(err)
}

// exercise runs rules of every kind on a fight, and keeps none of what they do.
func (c Chooser) exercise(f *Fight) error {
	e := f.Encounter
	input.Encode(e.View(narrate.Viewer{Role: narrate.Spectator}))
	if len(e.Combatants) == 0 {
		return nil
	}
	someone := pick(c, e.Combatants).ID
	_, _ = legal.Actions(e, narrate.TheStoryteller, pick(c, []string{e.Turn.Current, someone})) // It is only not to panic.
	_, _ = e.PatchCombatant(narrate.TheStoryteller, someone, input.Object{"player": true}, f.Env())
	var r combat.Autoplay
	r.Reset(&e.Fight, quickDice{dice.Random{Rand: c.Rand}})
	plan := combat.Plan{Pick: func(actor *combat.Combatant) *combat.Combatant {
		enemies := slices.DeleteFunc(r.Others([]*combat.Combatant{actor}), func(o *combat.Combatant) bool { return !r.CanAct(o) })
		return append(enemies, nil)[0]
	}}
	for range 20 {
		if r.Stage != combat.Fighting || r.Step(plan) != nil {
			break
		}
	}
	for range 12 {
		body := c.Wild(e, pick(c, e.System.ActionTypes()))
		if e == f.Encounter && c.oneIn(3) {
			body = input.Object{"type": combat.AmendType}
		}
		if prompts := e.View(narrate.TheStoryteller).Prompts; len(prompts) > 0 {
			body = input.Object{"type": "answer", "prompt": prompts[0].ID}
		} else if body["type"] == combat.UndoType || body["type"] == combat.AmendType && e != f.Encounter {
			continue // These read the log, which has nothing of what is played here.
		}
		change, err := e.Play(narrate.TheStoryteller, body, f.Env())
		if err == nil {
			e = change.After
		} else if problem.Code(err) == "" {
			return err
		}
	}
	return nil
}

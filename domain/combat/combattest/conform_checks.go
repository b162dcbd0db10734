package combattest

import (
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"

	"affray/domain/combat"
	"affray/domain/encounter"
	"affray/domain/event"
	"affray/domain/input"
	"affray/domain/narrate"
)

func (b *bout) same(what string, want, got any) {
	b.t.Helper()
	if string(input.Encode(want)) != string(input.Encode(got)) {
		b.fail("%s differs (-want +got):\n%s", what, cmp.Diff(input.Tree(want), input.Tree(got)))
	}
}

// checkViews holds that folding events gives each viewer's state, and that no mark gets to a player.
func (b *bout) checkViews(record *event.Record) {
	for i, viewer := range b.viewers {
		view := NewDoc(b.t, b.Encounter.View(viewer)).Sorted()
		if event, seen := record.View(viewer); seen {
			b.checkMarks(viewer, event)
			if strings.Contains(event.Summary, "%!") || strings.Contains(event.Summary, "%s") || strings.Contains(event.Summary, "%d") {
				b.fail("a format is amiss in %q", event.Summary)
			}
			doc := NewDoc(b.t, event)
			checkArithmetic(b.t, doc)
			b.folded[i] = Fold(b.folded[i], doc)
		} else {
			b.folded[i].Value.(input.Object)["version"] = view.At("version").Value
		}
		b.same("the state folded by the "+string(viewer.Role), view.Value, b.folded[i].Value)
		b.checkMarks(viewer, view.Value)
	}
	for _, c := range b.Encounter.Combatants {
		if track := c.Health; track.Filled() > track.Max || slices.Min(track.Marks[:]) < 0 {
			b.fail("%s has the track %+v", c.ID, track)
		}
	}
}

func (b *bout) checkMarks(viewer narrate.Viewer, shown any) {
	b.t.Helper()
	if viewer.Role == narrate.Storyteller {
		return
	}
	for _, c := range b.Encounter.Combatants {
		b.exposed = b.exposed || c.Player && slices.ContainsFunc(c.Weapons, func(w combat.Weapon) bool { return w.Name == SheetMark })
	}
	text := strings.ToLower(string(input.Encode(shown)))
	for _, mark := range []string{HiddenMark, SheetMark} {
		if at := strings.Index(text, mark); at >= 0 && (mark == HiddenMark || !b.exposed) {
			b.fail("a player is shown a mark: …%.300s", text[max(0, at-200):])
		}
	}
}

// essence is the state, less what an undo or a pause is meant to leave behind.
func essence(e *encounter.Encounter, controls bool) input.Object {
	stored := input.Tree(e.Store()).(input.Object)
	state := stored["state"].(input.Object)
	delete(stored, "version")
	delete(state["turn"].(input.Object), "id")
	for _, key := range []string{"throws", "unseen_turns", "paused", "last_undo"} {
		delete(state, key)
	}
	if !controls {
		delete(state, "last")
		for _, c := range stored["combatants"].([]any) {
			delete(c.(input.Object)["sheet"].(input.Object), "control")
		}
	}
	return stored
}

// checkUndo holds that undoing the last command restores the state exactly.
// An edit during a pause outlasts the undo of the paused action, and goes with the next.
func (b *bout) checkUndo(before *encounter.Encounter, amended bool) {
	now := b.Encounter
	if now.Paused() {
		now = b.undo(now)
		b.same("the state after the undo of a paused action", essence(b.Encounter, true), essence(now, true))
	}
	if amended {
		// Metadata may have been set between the command and its amend, and is kept.
		before = before.Clone()
		for _, c := range before.Combatants {
			if current := now.Get(c.ID); current != nil {
				relabelled := *c.Sheet
				relabelled.Metadata = current.Metadata
				c.SetSheet(&relabelled)
			}
		}
	}
	b.same("the state after an undo", essence(before, true), essence(b.undo(now), true))
}

func (b *bout) undo(e *encounter.Encounter) *encounter.Encounter {
	undone, err := e.Play(narrate.TheStoryteller, input.Object{"type": "undo"}, b.Env())
	if err != nil {
		b.fail("undo is refused: %v", err)
	}
	if undone.After.Turn.ID < e.Turn.ID {
		b.fail("undo took turn.id back")
	}
	return undone.After
}

// checkAmend holds that an amend with no change gives the same result, and throws no die (ALL-28).
func (b *bout) checkAmend(whole *encounter.Change) {
	if whole.Undo == nil || slices.Contains([]string{combat.NoteType, combat.EndType, combat.SaveType}, whole.Record.Type) {
		return
	}
	again, err := reopen(b.t, b.Encounter).Play(narrate.TheStoryteller, input.Object{"type": combat.AmendType}, b.Env())
	if err != nil {
		b.fail("an amend with no change is refused: %v", detail(err))
	}
	b.same("the rolls of an amend with no change", whole.Record.Rolls, again.Record.Rolls)
	b.same("the damage of an amend with no change", whole.Record.Damage, again.Record.Damage)
	b.same("the state after an amend with no change", essence(whole.After, false), essence(again.After, false))
	b.same("the throws of an amend with no change", whole.After.Throws, again.After.Throws)
}

// checkPausing holds that an action that stops for every roll and choice, and
// is stored and read back each time, ends as the same action in one call did.
func (b *bout) checkPausing(before *encounter.Encounter, body input.Object, whole *encounter.Change) {
	if whole.Record.Type == "note" || len(whole.Record.Rolls) > 12 {
		return
	}
	e := reopen(b.t, before)
	for _, c := range e.Combatants {
		c.Control.Ask, c.Control.Dice = []string{"*"}, "manual"
	}
	change, err := e.Play(b.Viewer, body, b.Env())
	for err == nil && change.After.Paused() {
		b.same("the state during a pause", essence(e, true), essence(change.After, true))
		if event, seen := change.Record.View(b.viewers[1]); seen {
			b.checkMarks(b.viewers[1], event)
		}
		answer := input.Object{"type": "answer", "prompt": change.Record.Prompt.ID}
		change, err = reopen(b.t, change.After).Play(narrate.TheStoryteller, answer, b.Env())
	}
	if err != nil {
		b.fail("refused when paused at every step: %v", detail(err))
	}
	b.same("the rolls of a paused action", whole.Record.Rolls, change.Record.Rolls)
	b.same("the damage of a paused action", whole.Record.Damage, change.Record.Damage)
	b.same("the state after a paused action", essence(whole.After, false), essence(change.After, false))
}

// fingerprint is for telling whether something has changed the encounter in place.
func (b *bout) fingerprint() string {
	if b.quick {
		return ""
	}
	return string(input.Encode(b.Encounter.Store()))
}

// replay holds that the commands of an auto, given one at a time by hand, do just what it did (ALL-34).
func (b *bout) replay(auto *encounter.Change) {
	for _, played := range append(slices.Clip(auto.Earlier), auto) {
		body := input.Tree(played.Record.Command).(input.Object)
		b.story = append(b.story, "  "+string(played.Record.Command))
		b.step(true, func(e *encounter.Encounter) (*encounter.Change, error) {
			return e.Play(narrate.TheStoryteller, body, b.Env())
		})
		b.same("the state after one of auto's commands", played.After.Store(), b.Encounter.Store())
	}
}

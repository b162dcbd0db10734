package roster

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/sheet"
)

// lastingWounds is the damage, resources, status and conditions that outlast the fight, and are saved to the roster.
func lastingWounds(f *combat.Fight, c *combat.Combatant) input.Object {
	lasting := *c
	lasting.Conditions = nil
	for _, condition := range c.Conditions {
		// A Storyteller's own condition lasts unless it was given a limit.
		if known, ok := f.System.ConditionType(condition.Name); known.Lasting && condition.Until == "" || !ok && !condition.Limited() {
			condition.By = ""
			lasting.Conditions = append(lasting.Conditions, condition)
		}
	}
	// The other statuses pass with the fight, or follow again from the track.
	if c.Status != combat.Dead && c.Status != combat.Torpor {
		lasting.Status = combat.Active
	}
	tree := input.Tree(sheet.Whole(f, &lasting)).(input.Object)
	for _, condition := range tree["conditions"].([]any) {
		// The character may lack the supplement that has the condition, and a name alone could be taken for a slip.
		shown := condition.(input.Object)
		if _, known := f.System.Unsupplemented().ConditionType(shown["name"].(string)); !known && shown["modifiers"] == nil {
			shown["modifiers"] = []any{}
		}
	}
	tree["recovery"] = input.Tree(recovery(f, c))
	return sheet.Wounds(f.System, tree)
}

// withWounds is the character's sheet with those wounds in place of its own.
func (c *Character) withWounds(wounds input.Object) (*Character, []string, error) {
	tree := c.Tree()
	maps.Copy(tree, sheet.Wounds(c.System, wounds))
	return Fit(c.System, tree)
}

// savedCharacter is what it takes to undo a save. Its keys are a stored format.
type savedCharacter struct {
	ID        string         `json:"id"`
	Combatant string         `json:"combatant"`
	Before    jsontext.Value `json:"before"`
	// After is the digest of the wounds that were saved.
	After string `json:"after"`
}

// Loader loads one of the account's characters, or nil if there is none of that id.
type Loader func(id string) (*Character, error)

// Write works out the characters that an end with save, or the undo of
// one, writes, and adds to the event what the Storyteller should know of it.
// Each is one version on from what was loaded, and is committed with the event.
func Write(ch *encounter.Change, load Loader) ([]*Character, error) {
	if ch.Record == nil || !ch.Save && (ch.Undone == nil || ch.Undone.Roster == nil) {
		return nil, nil
	}
	w := &rosterWriter{Fight: &ch.After.Fight, Log: &ch.Record.Log, change: ch, load: load}
	write := w.unsave
	if ch.Save {
		write = w.save
	}
	if err := write(); err != nil {
		return nil, narrate.Filter{}.Problem(err)
	}
	return w.written, nil
}

type rosterWriter struct {
	*combat.Fight
	*combat.Log
	change  *encounter.Change
	load    Loader
	written []*Character
}

func (w *rosterWriter) save() error {
	links := map[string][]*combat.Combatant{}
	for _, c := range w.Combatants {
		if c.Character != "" {
			links[c.Character] = append(links[c.Character], c)
		}
	}
	if len(links) == 0 {
		w.Warn("nothing_to_save", "Nobody here came from the roster, so nothing is saved")
	}
	var saved []savedCharacter
	for _, c := range w.Combatants {
		linked := links[c.Character]
		if len(linked) == 0 || linked[0] != c {
			continue
		}
		was, err := w.load(c.Character)
		switch {
		case err != nil:
			return err
		case was == nil || was.System.ID != w.System.ID:
			w.Warn("character_gone", "%s is no longer in the roster, and is not saved", c)
			continue
		case len(linked) > 1 || intOf(was.Tree()["count"]) > 1:
			w.Warn("character_shared", "The wounds of %s are not saved, since one character of the roster stands for several", linked)
			continue
		}
		is, err := w.saveOne(c, was)
		if err != nil {
			return err
		}
		if is != nil {
			undo := savedCharacter{was.ID, c.ID, input.Encode(sheet.Wounds(w.System, was.Tree())), sheet.OriginOf(w.System, is.Tree()).Wounds}
			saved, w.written = append(saved, undo), append(w.written, was.next(is, w.change.Record.At))
		}
	}
	if saved != nil {
		w.change.Undo.Roster = input.Encode(saved)
		w.Say("The roster is brought up to date")
	}
	return nil
}

// saveOne is the character with the combatant's wounds, or nil if there is nothing to write.
func (w *rosterWriter) saveOne(c *combat.Combatant, was *Character) (*Character, error) {
	is, cut, err := was.withWounds(lastingWounds(w.Fight, c))
	if err != nil {
		return nil, narrate.Refuse("cannot_save", "The wounds of %s do not fit their sheet in the roster (%s); mend that sheet, or unlink them with a patch of character: null", c, detailOf(err))
	}
	now, after := sheet.OriginOf(w.System, was.Tree()), sheet.OriginOf(w.System, is.Tree())
	switch {
	case after.Wounds == now.Wounds:
		return nil, nil
	case after.Wounds == c.Origin.Wounds && !w.change.Overwrite:
		w.Warn("character_changed", "%s has changed in the roster and not in this fight, and is left as they are there", c)
		return nil, nil
	case now.Wounds != c.Origin.Wounds && !w.change.Overwrite:
		return nil, narrate.Refuse("character_changed", "The wounds, resources or conditions of %s have changed in the roster since they joined this fight; "+
			"send overwrite: true to replace them, or keep them by unlinking %s with a patch of character: null", c, c)
	case now.Wounds != c.Origin.Wounds:
		w.Warn("character_overwritten", "The wounds of %s had changed in the roster, and are replaced", c)
	case now.Sheet != c.Origin.Sheet:
		w.Warn("character_edited", "%s was edited in the roster during the fight; the edits stay, and the wounds are saved", c)
	}
	if cut != nil {
		w.Warn("character_cut", "The sheet of %s in the roster has no room for all their wounds or resources, and holds what fits", c)
	}
	return is, nil
}

func (w *rosterWriter) unsave() error {
	var saved []savedCharacter
	if err := json.Unmarshal(w.change.Undone.Roster, &saved); err != nil {
		return fmt.Errorf("reading what a save replaced: %w", err)
	}
	for _, undo := range saved {
		c := w.Get(undo.Combatant)
		if c == nil || slices.ContainsFunc(w.written, func(done *Character) bool { return done.ID == undo.ID }) {
			// Only an import that was edited by hand can have these.
			continue
		}
		is, err := w.load(undo.ID)
		if err != nil {
			return err
		}
		if is == nil || is.System.ID != w.System.ID {
			w.Warn("character_gone", "%s is no longer in the roster, so there is no save to take back", c)
			continue
		}
		before, _ := input.Tree(undo.Before).(input.Object)
		was, _, err := is.withWounds(before)
		if err != nil || sheet.OriginOf(w.System, is.Tree()).Wounds != undo.After {
			w.Warn("character_changed", "%s has changed in the roster since the save, and is left as they are there", c)
			continue
		}
		w.written = append(w.written, is.next(was, w.change.Record.At))
	}
	if w.written != nil {
		w.Say("The roster's wounds are put back")
	}
	return nil
}

func detailOf(err error) string {
	if p, ok := errors.AsType[*problem.Error](err); ok {
		return p.Detail
	}
	return err.Error()
}

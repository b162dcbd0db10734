package roster

import (
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/input"
	"affray/domain/sheet"
)

// savedCharacter is what it takes to undo a save. Its keys are a stored format.
type savedCharacter struct {
	ID        string `json:"id"`
	Combatant string `json:"combatant"`
	// Before has the wounds that were replaced, and After is the digest of those that were saved.
	Before jsontext.Value `json:"before,omitzero"`
	After  string         `json:"after,omitzero"`
	// Stats and StatsAfter are the same for traits, powers and gear, if those were written.
	Stats      jsontext.Value `json:"stats,omitzero"`
	StatsAfter string         `json:"stats_after,omitzero"`
	// Added is the digest of the whole sheet, if the save made the character.
	Added string `json:"added,omitzero"`
}

func (w *rosterWriter) unsave() error {
	var saved []savedCharacter
	if err := json.Unmarshal(w.change.Undone.Roster, &saved); err != nil {
		return fmt.Errorf("reading what a save replaced: %w", err)
	}
	for i, undo := range saved {
		c := w.Get(undo.Combatant)
		if c == nil || slices.ContainsFunc(saved[:i], func(done savedCharacter) bool { return done.ID == undo.ID }) {
			// Only an import that was edited by hand can have these.
			continue
		}
		switch is, err := w.load(undo.ID); {
		case err != nil:
			return err
		case is == nil:
			w.Warn("character_gone", "%s is no longer in the roster, so there is no save to take back", c)
		case !w.unsaveOne(is, &undo):
			w.Warn("character_changed", "%s has changed in the roster since the save, and is left as they are there", c)
		}
	}
	if w.writes.Any() {
		w.Say("The roster is put back")
	}
	return nil
}

// unsaveOne is false, and writes nothing, if what the save wrote has been changed since.
func (w *rosterWriter) unsaveOne(is *Character, undo *savedCharacter) bool {
	now := is.origin()
	if undo.Added != "" {
		if now.Sheet == undo.Added {
			w.writes.Deleted = append(w.writes.Deleted, is)
		}
		return now.Sheet == undo.Added
	}
	wounds, _ := input.Tree(undo.Before).(input.Object)
	parts := []input.Object{sheet.Wounds(w.System, wounds)}
	if undo.Stats != nil {
		stats, _ := input.Tree(undo.Stats).(input.Object)
		parts = append(parts, sheet.Stats(w.System, stats))
	}
	was, _, err := is.with(parts...)
	if err != nil || now.Wounds != undo.After || undo.Stats != nil && now.Stats != undo.StatsAfter {
		return false
	}
	w.writes = w.writes.With(is, is.next(was, w.change.Record.At))
	return true
}

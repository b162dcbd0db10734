package roster

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/sheet"
)

// Loader loads one of the account's characters, or nil if there is none of that id.
type Loader func(id string) (*Character, error)

// Env is what a save needs from outside, since this package does no I/O.
type Env struct {
	Load  Loader
	NewID func() string
	// Namesakes has the names of those for whom the roster has a character of the same name and system.
	Namesakes func([]*Character) ([]string, error)
}

// Writes is what is committed with an event. Each of Saved is new, at version 1, or one version on from what was loaded.
type Writes struct {
	Saved, Deleted []*Character
	// Searched, if set, is the index in which the new characters were looked for and not found.
	// The writes are overtaken if the roster has since gained someone who would have been in it.
	Searched *Index
}

// Any is false if the roster stays as it is.
func (w Writes) Any() bool { return len(w.Saved)+len(w.Deleted) > 0 }

// With adds the next version of a character, if it has one.
func (w Writes) With(was, next *Character) Writes {
	if next != was {
		w.Saved = append(w.Saved, next)
	}
	return w
}

// Write works out what a save, or the undo of one, does to the roster, and adds to the event what the Storyteller should know of it.
func Write(ch *encounter.Change, env Env) (Writes, error) {
	if ch.Record == nil || ch.Save == nil && (ch.Undone == nil || ch.Undone.Roster == nil) {
		return Writes{}, nil
	}
	w := &rosterWriter{Fight: &ch.After.Fight, Log: &ch.Record.Log, Env: env, change: ch}
	write := w.unsave
	if ch.Save != nil {
		write = w.save
	}
	if err := write(); err != nil {
		return Writes{}, narrate.Filter{}.Problem(err)
	}
	return w.writes, nil
}

type rosterWriter struct {
	*combat.Fight
	*combat.Log
	Env
	change *encounter.Change
	writes Writes
	undo   []savedCharacter
}

// load returns nil for a character that is gone, or that is of another system, as in an import that was edited by hand.
func (w *rosterWriter) load(id string) (*Character, error) {
	c, err := w.Load(id)
	if c == nil || c.System.ID != w.System.ID {
		return nil, err
	}
	return c, err
}

func (w *rosterWriter) save() error {
	targets := w.Combatants
	if named := w.change.Save.Targets; named != nil {
		targets = w.GetAll(named)
	}
	var outsiders []*combat.Combatant
	var done []string
	for _, c := range targets {
		was, err := w.load(c.Character)
		switch {
		case err != nil:
			return err
		case was == nil && (c.Character == "" || w.change.Save.Sheets):
			outsiders = append(outsiders, c)
		case was == nil:
			w.Warn("character_gone", "%s is no longer in the roster, and is not saved", c)
		case !slices.Contains(done, was.ID):
			if done, err = append(done, was.ID), w.saveOne(c, was); err != nil {
				return err
			}
		}
	}
	switch {
	case w.change.Save.Sheets:
		if err := w.enrol(outsiders); err != nil {
			return err
		}
	case w.change.Save.Targets != nil && outsiders != nil:
		w.Warn("nothing_to_save", "%s did not come from the roster; send sheets: true to add them to it", outsiders)
	case len(outsiders) == len(targets):
		w.Warn("nothing_to_save", "Nobody here came from the roster, so nothing is saved")
	}
	if w.undo != nil {
		w.change.Undo.Roster = input.Encode(w.undo)
		w.Say("The roster is brought up to date")
	}
	return nil
}

func (w *rosterWriter) warnOfShared(combatants []*combat.Combatant) {
	w.Warn("character_shared", "The wounds of %s are not saved, since one character of the roster stands for several", combatants)
}

// saveOne writes a combatant back to the character that they came from.
func (w *rosterWriter) saveOne(c *combat.Combatant, was *Character) error {
	linked := slices.DeleteFunc(slices.Clone(w.Combatants), func(o *combat.Combatant) bool { return o.Character != was.ID })
	if len(linked) > 1 || intOf(was.Tree()["count"]) > 1 {
		w.warnOfShared(linked)
		return nil
	}
	now, origin, is := was.origin(), c.Origin, was
	undo := savedCharacter{ID: was.ID, Combatant: c.ID, Before: input.Encode(sheet.Wounds(w.System, was.Tree()))}
	unedited := now.Sheet == origin.Sheet
	if origin.Stats == "" && unedited {
		origin.Stats = now.Stats
	}
	var err error
	if w.change.Save.Sheets {
		if is, origin.Stats, err = w.saveStats(c, was, origin.Stats); err != nil {
			return err
		}
	}
	if is != was {
		undo.Stats, undo.StatsAfter = input.Encode(sheet.Stats(w.System, was.Tree())), origin.Stats
	}
	if is, origin.Wounds, err = w.saveWounds(c, is, now); err != nil {
		return err
	}
	after := is.origin()
	if is != was {
		undo.After = after.Wounds
		w.undo, w.writes.Saved = append(w.undo, undo), append(w.writes.Saved, was.next(is, w.change.Record.At))
	}
	if unedited {
		origin.Sheet = after.Sheet
	}
	// So that a later save does not take this one for an edit in the roster.
	w.change.Link(c, was.ID, origin)
	return nil
}

// saveStats is the character with the combatant's traits, powers and gear, or the same one if they are not to be written.
// Joined is the digest of those that the two last had in common, and common is the one for the next save.
func (w *rosterWriter) saveStats(c *combat.Combatant, was *Character, joined string) (is *Character, common string, err error) {
	part := sheet.Stats(w.System, input.Tree(sheet.Whole(w.Fight, c)).(input.Object))
	part["supplements"] = was.Tree()["supplements"]
	if err = bringSupplements(part, w.change.After, c); err == nil {
		is, _, err = was.with(part)
	}
	if err != nil {
		return nil, "", cannotKeep(c, err)
	}
	switch now, after := was.origin().Stats, is.origin().Stats; {
	case after == now:
		return was, now, nil
	case now == joined:
	case w.change.Save.Overwrite:
		w.Warn("character_overwritten", "The sheet of %s had changed in the roster, and is replaced", c)
	case after == joined:
		w.Warn("character_edited", "The sheet of %s has changed in the roster and not in this fight, and is left as it is there", c)
		return was, joined, nil
	default:
		return nil, "", narrate.Refuse("character_changed", "The traits, powers or gear of %s have changed in the roster since they joined this fight; "+
			"send overwrite: true to replace them, or keep them by leaving out sheets", c)
	}
	return is, is.origin().Stats, nil
}

// saveWounds is like saveStats. Now is how the roster had the character before this save.
func (w *rosterWriter) saveWounds(c *combat.Combatant, was *Character, now combat.Origin) (is *Character, common string, err error) {
	is, cut, err := was.with(lastingWounds(w.Fight, c))
	if err != nil {
		return nil, "", narrate.Refuse("cannot_save", "The wounds of %s do not fit their sheet in the roster (%s); mend that sheet, or unlink them with a patch of character: null", c, problem.Clause(err))
	}
	after, joined := is.origin().Wounds, c.Origin.Wounds
	switch {
	case after == was.origin().Wounds:
		return was, after, nil
	case now.Wounds == joined:
		if now.Sheet != c.Origin.Sheet && !w.change.Save.Sheets {
			w.Warn("character_edited", "%s was edited in the roster during the fight; the edits stay, and the wounds are saved", c)
		}
	case w.change.Save.Overwrite:
		w.Warn("character_overwritten", "The wounds of %s had changed in the roster, and are replaced", c)
	case after == joined:
		w.Warn("character_changed", "%s has changed in the roster and not in this fight, and is left as they are there", c)
		return was, joined, nil
	default:
		return nil, "", narrate.Refuse("character_changed", "The wounds, resources or conditions of %s have changed in the roster since they joined this fight; "+
			"send overwrite: true to replace them, or keep them by unlinking %s with a patch of character: null", c, c)
	}
	if cut != nil {
		w.Warn("character_cut", "The sheet of %s in the roster has no room for all their wounds or resources, and holds what fits", c)
	}
	return is, after, nil
}

func cannotKeep(c *combat.Combatant, err error) error {
	return narrate.Refuse("cannot_save", "The sheet of %s cannot be kept in the roster (%s); mend it, or leave them out of targets", c, problem.Clause(err))
}

package roster

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/sheet"
)

// enrol adds to the roster those who came from elsewhere, and links them.
func (w *rosterWriter) enrol(outsiders []*combat.Combatant) error {
	var added []*Character
	for _, group := range w.byCount(outsiders) {
		c, err := w.characterOf(group)
		if err != nil {
			return cannotKeep(group[0], err)
		}
		if hurt := slices.DeleteFunc(slices.Clone(group), func(c *combat.Combatant) bool { return c.Health.Filled() == 0 }); len(group) > 1 && len(hurt) > 0 {
			w.warnOfShared(hurt)
		}
		c.Enrol(w.NewID(), w.change.Record.At)
		for _, member := range group {
			w.change.Link(member, c.ID, c.origin())
		}
		added, w.undo = append(added, c), append(w.undo, savedCharacter{ID: c.ID, Combatant: group[0].ID, Added: c.origin().Sheet})
	}
	if added == nil {
		return nil
	}
	w.writes.Saved = append(w.writes.Saved, added...)
	namesakes, err := w.Namesakes(added)
	for _, name := range namesakes {
		w.Warn("name_in_roster", "The roster had a character named %s already, and now has another", name)
	}
	return err
}

// numbered matches the names that a count gives.
var numbered = regexp.MustCompile(`^(.+) (\d+)$`)

// countName is "Thug" for thug-2, Thug 2, and "" for one whom no count made.
func countName(c *combat.Combatant) string {
	if match := numbered.FindStringSubmatch(c.Name); match != nil && strings.HasSuffix(c.ID, "-"+match[2]) {
		return match[1]
	}
	return ""
}

// byCount groups those whom one count made, as long as their sheets are still alike. Anyone else is a group of one.
func (w *rosterWriter) byCount(combatants []*combat.Combatant) (groups [][]*combat.Combatant) {
	var keys [][3]string
	for _, c := range combatants {
		key := [3]string{countName(c), c.Side, sheet.OriginOf(w.System, input.Tree(sheet.Whole(w.Fight, c)).(input.Object)).Stats}
		if at := slices.Index(keys, key); at >= 0 && key[0] != "" {
			groups[at] = append(groups[at], c)
		} else {
			keys, groups = append(keys, key), append(groups, []*combat.Combatant{c})
		}
	}
	return groups
}

// characterOf makes a character of a group. One that stands for several starts unhurt.
func (w *rosterWriter) characterOf(group []*combat.Combatant) (*Character, error) {
	c := group[0]
	shown := input.Tree(sheet.Whole(w.Fight, c)).(input.Object)
	tree := sheet.Stats(w.System, shown)
	for _, name := range []string{"name", "side", "player", "external_id", "metadata", "control", "tags"} {
		tree[name] = shown[name]
	}
	if len(group) == 1 {
		maps.Copy(tree, lastingWounds(w.Fight, c))
	} else {
		maps.Copy(tree, input.Object{"name": countName(c), "count": len(group), "group_initiative": c.Group != "", "external_id": nil})
	}
	if err := bringSupplements(tree, w.change.After, c); err != nil {
		return nil, err
	}
	made, _, err := Fit(w.System.Unsupplemented(), tree)
	return made, err
}

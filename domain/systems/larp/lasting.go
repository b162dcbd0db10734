package larp

import (
	"strings"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// These are the limits of set_condition, which keep a sheet small enough to be read back.
const (
	maxLastingModifiers = 10
	maxConditions       = 30
)

// markOf is the condition of a lasting power. One that shares a name which the rules have since taken stays a label (ALL-27).
func markOf(s *combat.System, name string) combat.Condition {
	return combat.Condition{Name: name, Label: s.IsRecent(name)}
}

func isMark(s *combat.System, held combat.Condition, name string) bool {
	return held.Name == name && held.Label == s.IsRecent(name)
}

// bearerOf finds who keeps a modifier of a lasting power, and strips their id from it: "thug.attack" becomes "attack".
// The bearer is nil for a modifier that names a roll of the power's own test (LARP-18).
func bearerOf(s *combat.Scene, m combat.Modifier) (*combat.Combatant, combat.Modifier) {
	bearer := s.Actor
	if who, roll, keyed := strings.Cut(m.Roll, "."); keyed {
		bearer, m.Roll = s.Get(who), roll
	}
	if m.Roll == combat.TestRoll.Name || m.Roll == combat.ResistRoll.Name {
		return nil, m
	}
	return bearer, m
}

func checkLastingModifiers(s *combat.Scene) error {
	if len(s.Modifiers) > maxLastingModifiers {
		return narrate.Invalid("/modifiers", "can be at most %d for a lasting power", maxLastingModifiers)
	}
	for _, m := range s.Modifiers {
		if bearer, _ := bearerOf(s, m); bearer != nil && bearer != s.Actor && len(bearer.Conditions) >= maxConditions {
			return narrate.Invalid("/modifiers", "would take %s past the limit of %d conditions; clear one first", bearer, maxConditions)
		}
	}
	return nil
}

// keepModifiers moves the command's modifiers onto conditions of the power's name, and reports whether any last.
func keepModifiers(t *combat.Table, power string) bool {
	kept := map[*combat.Combatant][]combat.Modifier{}
	for _, stated := range t.Modifiers {
		if bearer, m := bearerOf(&t.Scene, stated); bearer != nil {
			kept[bearer] = append(kept[bearer], m)
		}
	}
	for _, bearer := range t.Combatants {
		if kept[bearer] == nil {
			continue
		}
		condition := markOf(t.System, power)
		if condition.Modifiers = kept[bearer]; bearer != t.Actor {
			condition.By = t.Actor.ID
		}
		bearer.Gain(condition)
		t.Detail(bearer, "its modifiers stay on the rolls of %s", bearer)
	}
	if len(kept) == 0 {
		return false
	}
	// Left on the command as well, they would count twice in the hunger test.
	t.Modifiers = nil
	return true
}

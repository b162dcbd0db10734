package input

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

const (
	// minAbbreviation is the fewest letters that say which word was meant.
	minAbbreviation = 3
	// More than maxSuggestions are no better than the whole list.
	maxSuggestions = 6
	// maxListBytes keeps an error small when the names are a caller's own, such as those of 200 combatants.
	maxListBytes = 1200
)

// advice says where a name that is in no list belongs, for the sorts that have such a place.
var advice = map[string]string{
	"sheet_trait": " A trait of your own goes in custom_traits.",
	"trait":       " A trait of your own must first be in a combatant's custom_traits.",
}

// Unknown says that a name is not among the known ones of its sort, and what to try.
func Unknown(sort, name string, known []string) string {
	text := fmt.Sprintf("%q is not a known %s", Clip(name), strings.ReplaceAll(sort, "_", " "))
	if len(known) == 0 {
		return text + "; there is none here."
	}
	likely := Suggestions(name, known)
	if len(likely) == 0 || len(likely) > maxSuggestions {
		return text + "." + listOf(known) + advice[sort]
	}
	text += "; did you mean " + OneOf(likely) + "?"
	if len(known) > len(likely) && len(known) <= 12 {
		text += listOf(known)
	}
	return text + advice[sort]
}

// OneOf writes one or more names as alternatives: "a", "b" or "c".
func OneOf(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = strconv.Quote(name)
	}
	last := len(quoted) - 1
	if last == 0 {
		return quoted[0]
	}
	return strings.Join(quoted[:last], ", ") + " or " + quoted[last]
}

func listOf(known []string) string {
	size := 0
	for i, name := range known {
		if size += len(name) + len(", "); size > maxListBytes {
			return fmt.Sprintf(" Known: %s and %d more.", strings.Join(known[:i], ", "), len(known)-i)
		}
	}
	return " Known: " + strings.Join(known, ", ") + "."
}

// Suggestions returns what a name may be a misspelling of, and then the values that have it as a word, or are a word of it.
func Suggestions(name string, known []string) []string {
	likely := Misspelt(name, known)
	name = Clip(Normal(name))
	for _, value := range known {
		normal := Normal(value)
		inValue := len(name) >= minAbbreviation && strings.Contains("_"+normal, "_"+name)
		inName := len(normal) >= minAbbreviation && strings.Contains("_"+name+"_", "_"+normal+"_")
		if (inValue || inName) && !slices.Contains(likely, value) {
			likely = append(likely, value)
		}
	}
	return likely
}

// Misspelt returns the known values that a name may be a slip for, or an abbreviation of; the closest only.
func Misspelt(name string, known []string) (closest []string) {
	name = Clip(Normal(name))
	fewest := 0
	for _, value := range known {
		switch count, near := slips(name, Normal(value)); {
		case !near:
		case closest == nil || count < fewest:
			closest, fewest = []string{value}, count
		case count == fewest:
			closest = append(closest, value)
		}
	}
	return closest
}

// slips counts the typing mistakes between a name and a value. One is near, and two are
// in eight letters or more: in a shorter word, two make another word, as with health and stealth.
func slips(name, value string) (count int, near bool) {
	typed, meant := []rune(name), []rune(value)
	longest := max(len(typed), len(meant))
	count = levenshtein.ComputeDistance(name, value)
	switch {
	case count == 2 && swapped(typed, meant):
		return 1, true
	case count >= 2 && abbreviates(name, value):
		return 2, true
	}
	return count, count <= 1 && count < longest || count == 2 && longest >= 8
}

// swapped is true if two neighbouring letters have changed places, which is one slip but two edits.
func swapped(typed, meant []rune) bool {
	for i := 1; i < len(typed); i++ {
		if slices.Equal(slices.Concat(typed[:i-1], []rune{typed[i], typed[i-1]}, typed[i+1:]), meant) {
			return true
		}
	}
	return false
}

func abbreviates(name, value string) bool {
	return len(name) >= minAbbreviation && strings.HasPrefix(value, name)
}

// Nearest returns the known value that is the fewest edits from a name, and how many that is.
// It may be far from the name: the caller decides what is close enough.
func Nearest(name string, known []string) (nearest string, edits int) {
	name = Clip(Normal(name))
	for i, value := range known {
		normal := Normal(value)
		distance := levenshtein.ComputeDistance(name, normal)
		// An abbreviation is far by edits, but it is plain what was meant.
		if abbreviates(name, normal) {
			distance = min(distance, 2)
		}
		if i == 0 || distance < edits {
			nearest, edits = value, distance
		}
	}
	return nearest, edits
}

package combat

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const maxSlug = 64

func inWord(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }

// Slug makes an id of a name in any script. It never has a dot, which keys of rolls are split at.
func Slug(name, joint, otherwise string) string {
	name = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(norm.NFC.String(name)))
	letters := []rune(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !inWord(r) }), joint))
	if len(letters) == 0 {
		return otherwise
	}
	return strings.TrimRight(string(letters[:min(len(letters), maxSlug)]), joint)
}

// ValidID is true of what a caller may give as a combatant's id.
func ValidID(id string) bool {
	return id != "" && !strings.ContainsFunc(id, func(r rune) bool { return !inWord(r) && !strings.ContainsRune("-_:", r) })
}

// FreeID is an id, with a number after it if it is taken.
func FreeID(id, joint string, taken func(string) bool) string {
	free := id
	for n := 2; taken(free); n++ {
		free = id + joint + strconv.Itoa(n)
	}
	return free
}

package input

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var spellings = strings.NewReplacer("defence", "defense", "armour", "armor", "manoeuvre", "maneuver")

// Normal spells a listed value the way that the lists do: lower case, with
// underscores between words, in American spelling.
func Normal(name string) string {
	words := strings.FieldsFunc(strings.ToLower(norm.NFKC.String(name)), func(r rune) bool {
		return r == '-' || r == '_' || unicode.IsSpace(r)
	})
	return spellings.Replace(strings.Join(words, "_"))
}

// Match finds the known value that a name stands for.
func Match(name string, known []string) (string, bool) {
	if slices.Contains(known, name) {
		return name, true
	}
	normal := Normal(name)
	for _, value := range known {
		if Normal(value) == normal {
			return value, true
		}
	}
	return "", false
}

// Clip shortens a caller's text, so that an error cannot be made as large as a body.
func Clip(text string) string {
	const most = 64
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text)[:most]) + "…"
}

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

// At extends a JSON Pointer by a key or an index.
func At(pointer string, key any) string {
	if name, ok := key.(string); ok {
		return pointer + "/" + pointerEscapes.Replace(Clip(name))
	}
	return fmt.Sprint(pointer, "/", key)
}

func describe(value any) string {
	switch value.(type) {
	case nil:
		return "null"
	case bool:
		return "true or false"
	case string:
		return "a string"
	case Number:
		return "a number"
	case []any:
		return "a list"
	default:
		return "an object"
	}
}

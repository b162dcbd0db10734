package encounter

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/sheet"
)

// The fields whose values the summary of an edit gives. Of the others it gives only the name, since not all who see a sheet see those.
var worded = []string{
	"name", "side", "kind", "player", "hidden", "traits", "custom_traits", "pools", "overrides", "powers", "armor", "weapons",
	"health", "willpower", "resources", "conditions", "status", "initiative", "preset", "options",
}

// mostWorded keeps the summary of a whole new sheet to a line or two.
const mostWorded = 12

// editedFields words what a patch changed in the fields that it names, such as "strength from 2 to 3".
func editedFields(before, after sheet.Fields, patch input.Object) string {
	var parts []string
	for _, field := range after {
		was := before.Get(field.Name)
		switch _, named := input.Match(field.Name, slices.Collect(maps.Keys(patch))); {
		case !named || string(was) == string(field.Value):
		case slices.Contains(worded, field.Name):
			parts = append(parts, differences(field.Name, input.Tree(was), input.Tree(field.Value))...)
		case field.Name == "control":
			parts = append(parts, "how they are played")
		default:
			parts = append(parts, narrate.Words(field.Name).String())
		}
	}
	if more := len(parts) - mostWorded; more > 1 {
		parts = append(parts[:mostWorded], fmt.Sprintf("and %d more", more))
	}
	return strings.Join(parts, ", ")
}

func differences(name string, was, is any) (parts []string) {
	before, _ := was.(input.Object)
	after, _ := is.(input.Object)
	_, isList := is.([]any)
	switch words := narrate.Words(name).String(); {
	case string(input.Encode(was)) == string(input.Encode(is)):
		return nil
	case isList:
		return listDifferences(words, was, is)
	case before != nil && after != nil && after["track"] == nil && after["id"] == nil:
		both := maps.Clone(before)
		maps.Copy(both, after)
		for _, key := range slices.Sorted(maps.Keys(both)) {
			parts = append(parts, differences(key, before[key], after[key])...)
		}
		return parts
	case valueWords(was) == valueWords(is):
		return []string{words}
	case was == nil:
		return []string{words + " set to " + valueWords(is)}
	default:
		return []string{words + " from " + valueWords(was) + " to " + valueWords(is)}
	}
}

func listDifferences(words string, was, is any) (parts []string) {
	old, _ := was.([]any)
	before, after := combat.NamesOf(old, valueWords), combat.NamesOf(is.([]any), valueWords)
	for _, item := range after {
		if !slices.Contains(before, item) {
			parts = append(parts, item+" added")
		}
	}
	for _, item := range before {
		if !slices.Contains(after, item) {
			parts = append(parts, item+" removed")
		}
	}
	if parts == nil {
		return []string{words}
	}
	return parts
}

// valueWords gives a track as its boxes, and gear or a condition as its name.
func valueWords(value any) string {
	switch value := value.(type) {
	case nil:
		return "none"
	case string:
		return narrate.Words(value).String()
	case input.Object:
		if track, ok := value["track"].(string); ok {
			return "[" + track + "]"
		} else if name, ok := value["name"].(string); ok {
			return narrate.Words(name).String()
		}
	}
	return input.Clip(string(input.Encode(value)))
}

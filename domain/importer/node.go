package importer

import (
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"affray/domain/input"
)

// node is a value in a tool's JSON, with its pointer. Tools leave fields out freely, so a
// missing value reads as empty. A value of the wrong type is a fault.
type node struct {
	value   any
	pointer string
	draft   *draft
}

// at follows keys that are separated by dots.
func (n node) at(path string) node {
	for key := range strings.SplitSeq(path, ".") {
		object, _ := n.value.(input.Object)
		n.value, n.pointer = object[key], n.pointer+"/"+key
	}
	return n
}

// first returns the value at the first of the paths that has one.
func (n node) first(paths ...string) node {
	for _, path := range paths {
		if found := n.at(path); found.exists() {
			return found
		}
	}
	return n.at(paths[0])
}

func (n node) exists() bool { return n.value != nil }

// has reports whether an object has a key, even with the value null.
func (n node) has(key string) bool {
	object, _ := n.value.(input.Object)
	_, ok := object[key]
	return ok
}

// fields returns an object's members, sorted by key.
func (n node) fields() iter.Seq2[string, node] {
	object, ok := n.value.(input.Object)
	// An empty object that has been through PHP or a form comes back as an empty list or text.
	if items, isList := n.value.([]any); !ok && n.exists() && n.value != "" && (!isList || len(items) > 0) {
		n.fault("must be an object")
	}
	return func(yield func(string, node) bool) {
		for _, key := range slices.Sorted(maps.Keys(object)) {
			if !yield(key, node{object[key], input.At(n.pointer, key), n.draft}) {
				return
			}
		}
	}
}

// items returns the elements of a list.
func (n node) items() []node {
	values, ok := n.value.([]any)
	if !ok && n.exists() {
		n.fault("must be a list")
	}
	items := make([]node, len(values))
	for i, value := range values {
		items[i] = node{value, input.At(n.pointer, i), n.draft}
	}
	return items
}

// anyItems is items for a list that no rule reads, whose shape is no reason to refuse a file.
func (n node) anyItems() []node {
	if _, isList := n.value.([]any); !isList {
		return nil
	}
	return n.items()
}

// text returns a string, or a number as it was written, and "" for anything else.
func (n node) text() string {
	switch value := n.value.(type) {
	case string:
		return cleanText(value)
	case input.Number:
		return string(value)
	}
	return ""
}

// flag returns a boolean, which a tool may have kept as text, or otherwise if there is none.
func (n node) flag(otherwise bool) bool {
	if flag, ok := n.value.(bool); ok {
		return flag
	}
	if flag, err := strconv.ParseBool(n.text()); err == nil {
		return flag
	}
	return otherwise
}

// number returns a whole number, which a tool may have kept as text, and false if the value is missing, blank or a fault.
func (n node) number() (int, bool) {
	text := n.text()
	if _, isText := n.value.(string); !n.exists() || isText && text == "" {
		return 0, false
	}
	number, ok := parseNumber(text)
	if !ok {
		n.fault("must be a whole number, not " + input.Clip(string(input.Encode(n.value))))
	}
	return number, ok
}

func (n node) or(otherwise int) int {
	if number, ok := n.number(); ok {
		return number
	}
	return otherwise
}

// rating returns a trait's number, which tools write as either 3 or {"value": 3}.
func (n node) rating() node {
	if _, isObject := n.value.(input.Object); isObject {
		return n.at("value")
	}
	return n
}

func (n node) fault(detail string) { n.draft.fault(n.pointer, "%s", detail) }

// anyRated reports whether any of an object's traits has a dot.
func anyRated(traits node) bool {
	for _, trait := range traits.fields() {
		if trait.rating().or(0) > 0 {
			return true
		}
	}
	return false
}

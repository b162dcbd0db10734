package api

import (
	"maps"
	"slices"
	"strings"

	"affray/domain/input"
	"affray/domain/systems"
)

// Generators make up a name for each object, enum and union that has none, and those names collide: the move
// of a grapple and the action grapple_move are both GrappleMove. So each becomes a component, and is written once.

// inline is one such schema, and the places that have it.
type inline struct {
	content schema
	// words are those of its property, as in ConditionsItem.
	words  string
	owners []string
	places []schema
}

// hoist makes components of the inline schemas, from the outside in.
func (c *components) hoist() {
	known, pending := map[string]string{}, slices.Sorted(maps.Keys(c.schemas))
	for _, name := range pending {
		c.schemas[name] = clone(c.schemas[name])
		if s := c.schemas[name].(schema); s["enum"] != nil {
			known[fingerprint(s)] = name
		}
	}
	for len(pending) > 0 {
		found, keys := map[string]*inline{}, []string{}
		for _, owner := range pending {
			eachInline(c.schemas[owner].(schema), "", func(s schema, words string) {
				key := fingerprint(s)
				// Two short ones may be alike by chance, as a burst and a range are.
				if known[key] == "" && len(key) < 150 {
					key += words
				}
				if found[key] == nil {
					found[key], keys = &inline{content: maps.Clone(s), words: words}, append(keys, key)
				}
				found[key].owners, found[key].places = append(found[key].owners, owner), append(found[key].places, s)
			})
		}
		wanted := map[string]int{}
		for _, in := range found {
			wanted[in.shortName()]++
		}
		pending = nil
		for _, key := range keys {
			in := found[key]
			if known[key] == "" {
				known[key] = c.freeName(in, wanted[in.shortName()] == 1)
				if slices.ContainsFunc(in.places, func(place schema) bool { return place["description"] != in.content["description"] }) {
					delete(in.content, "description")
				}
				c.schemas[known[key]], pending = in.content, append(pending, known[key])
			}
			said := c.schemas[known[key]].(schema)["description"]
			for _, place := range in.places {
				maps.DeleteFunc(place, func(keyword string, value any) bool { return keyword != "description" || value == said })
				maps.Copy(place, ref(known[key]))
			}
		}
	}
}

// fingerprint is the same for schemas that differ only in their own description, or in the order of their values.
func fingerprint(s schema) string {
	s = maps.Clone(s)
	delete(s, "description")
	if values, ok := s["enum"].([]string); ok {
		s["enum"] = sorted(values)
	}
	return string(input.Encode(s))
}

// eachInline visits the outermost schemas within s that need a name.
func eachInline(s schema, words string, visit func(s schema, words string)) {
	look := func(value any, words string) {
		child, _ := value.(schema)
		if child["properties"] != nil || child["enum"] != nil || child["anyOf"] != nil && !orNull(child) {
			visit(child, words)
		} else if child != nil {
			eachInline(child, words, visit)
		}
	}
	properties, _ := s["properties"].(schema)
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		look(properties[name], words+camel(name))
	}
	look(s["items"], words+"Item")
	look(s["additionalProperties"], words+"Value")
	look(s["propertyNames"], words+"Key")
	forms, _ := s["anyOf"].([]schema)
	for _, form := range forms {
		switch {
		case orNull(s):
			look(form, words)
		case form["enum"] != nil:
			look(form, words+"Name")
		default:
			look(form, words+"Object")
		}
	}
}

// orNull is true of what nullable makes.
func orNull(s schema) bool {
	forms, _ := s["anyOf"].([]schema)
	return len(forms) == 2 && forms[1]["type"] == "null"
}

// shortName leaves out the owner, for what several have, or what belongs to some of the systems: V5Traits, NwodCofdRange.
func (in *inline) shortName() string {
	var prefixes []string
	for _, id := range systems.IDs() {
		if slices.ContainsFunc(in.owners, func(owner string) bool { return strings.Contains(owner, camel(id)) }) {
			prefixes = append(prefixes, camel(id))
		}
	}
	ofUnion := strings.HasPrefix(in.words, "Object") || strings.HasPrefix(in.words, "Item") || in.words == "Name" || in.words == "Value"
	if ofUnion || len(sorted(in.owners)) == 1 {
		return in.owners[0] + in.words
	}
	return prefixOf(prefixes) + in.words
}

func (c *components) freeName(in *inline, uncontested bool) string {
	short := in.shortName()
	names := []string{short, short + "Input"}
	if !uncontested {
		names = nil
	}
	for name := in.owners[0] + in.words; ; name += "Value" {
		for _, candidate := range append(names, name) {
			if c.schemas[candidate] == nil {
				return candidate
			}
		}
	}
}

// clone copies a schema, so that one which was in two places can be changed in each. On the way, a map
// whose keys are listed becomes an object, whose fields a generated client can check.
func clone(value any) any {
	switch value := value.(type) {
	case []schema:
		copied := make([]schema, len(value))
		for i := range value {
			copied[i] = clone(value[i]).(schema)
		}
		return copied
	case schema:
		copied := schema{}
		for keyword := range value {
			copied[keyword] = clone(value[keyword])
		}
		keys, _ := value["propertyNames"].(schema)
		if names, listed := keys["enum"].([]string); listed {
			properties := schema{}
			for _, name := range names {
				properties[name] = clone(value["additionalProperties"])
			}
			copied["properties"], copied["additionalProperties"] = properties, false
			delete(copied, "propertyNames")
			delete(copied, "maxProperties")
		}
		return copied
	}
	return value
}

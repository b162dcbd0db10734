package api

import (
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"affray/domain/systems"
)

// mergeActions makes one component of an action that is the same in several systems: ActionNote, NwodCofdActionStand.
func (c *components) mergeActions() {
	for _, system := range systems.All {
		for _, action := range system.ActionTypes() {
			name := "Action" + camel(action.Name)
			own, _ := c.schemas[camel(system.ID)+name].(schema)
			var alike []string
			for _, id := range systems.IDs() {
				if own != nil && reflect.DeepEqual(c.schemas[camel(id)+name], own) {
					alike = append(alike, camel(id))
				}
			}
			for _, prefix := range alike {
				delete(c.schemas, prefix+name)
				forms := c.schemas[prefix+"Action"].(schema)["anyOf"].([]schema)
				forms[slices.IndexFunc(forms, func(form schema) bool { return nameIn(form) == prefix+name })] = c.add(prefixOf(alike)+name, own)
			}
		}
	}
}

// prefixOf starts the name of what these systems share. What all of them share needs none.
func prefixOf(names []string) string {
	if len(names) == len(systems.All) {
		return ""
	}
	return strings.Join(names, "")
}

// nameIn is the component that a schema refers to, or "".
func nameIn(s schema) string {
	if target, ok := s["$ref"].(string); ok {
		return path.Base(target)
	}
	return ""
}

// discriminate gives a discriminator to each union whose forms one field tells apart.
func (c *components) discriminate() {
	for _, component := range c.schemas {
		union := component.(schema)
		forms, _ := union["anyOf"].([]schema)
		if len(forms) == 0 {
			continue
		}
		for _, field := range slices.Sorted(maps.Keys(c.constants(forms[0]))) {
			mapping := schema{}
			for _, form := range forms {
				if value, ok := c.constants(form)[field]; ok {
					mapping[value] = form["$ref"]
				}
			}
			if len(mapping) == len(forms) {
				delete(union, "anyOf")
				union["oneOf"], union["discriminator"] = forms, schema{"propertyName": field, "mapping": mapping}
			}
		}
	}
}

// constants are the required fields of a referred component that have only one value.
func (c *components) constants(form schema) map[string]string {
	object, _ := c.schemas[nameIn(form)].(schema)
	required, _ := object["required"].([]string)
	values := map[string]string{}
	for _, field := range required {
		if value, ok := object["properties"].(schema)[field].(schema)["const"].(string); ok {
			values[field] = value
		}
	}
	return values
}

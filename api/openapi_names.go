package api

import (
	"slices"
	"strings"

	"affray/domain/input"
	"affray/domain/service"
	"affray/domain/sheet"
	"affray/domain/systems"
)

// addNames writes the lists of names that all systems share. Any other enum with the same values becomes a reference to one of these.
func (c *components) addNames() {
	eventTypes := slices.Clone(editTypes)
	var resources, codes []string
	for _, system := range systems.All {
		resources = append(resources, system.Names("resource")...)
		for _, action := range system.ActionTypes() {
			eventTypes = append(eventTypes, action.Name)
		}
	}
	for _, code := range errorCodes {
		for _, resource := range resources {
			codes = append(codes, strings.Replace(code, "*", resource, 1))
		}
	}
	enum := func(name, doc string, values ...string) {
		c.add(name, described(schema{"type": "string", "enum": sorted(values)}, doc))
	}
	enum("ErrorCode", "What went wrong, for programs.", codes...)
	enum("EventType", "An action's type, or that of an edit.", eventTypes...)
	enum("SystemId", "", systems.IDs()...)
	enum("CombatantStatus", "Only an active combatant can act.", input.ShapeOf(&sheet.Input{}).Field("status").Enum...)
	enum("EncounterStatus", "", input.ShapeOf(&service.EncounterQuery{}).Field("status").Enum...)
	enum("Role", "", input.ShapeOf(&service.TokenInput{}).Field("role").Enum...)
	amounts := schema{}
	for _, resource := range resources {
		amounts[resource] = schema{"type": "integer"}
	}
	c.add("ShownOverrides", schema{
		"type": "object", "properties": schema{"health_levels": schema{"type": "array", "items": schema{"type": "integer"}}}, "additionalProperties": schema{"type": "integer"},
	})
	c.add("Resources", schema{"type": "object", "properties": amounts, "additionalProperties": schema{"type": "integer"}, "description": "Only those that the combatant has."})
}

func sorted(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

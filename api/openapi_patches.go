package api

import (
	"maps"
	"slices"

	"affray/domain/combat"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/roster"
	"affray/domain/sheet"
)

// addPatches describes a system's merge patches, from the fields of what they patch.
func (c *components) addPatches(system *combat.System, writer input.Schemas) {
	add := func(name string, whole schema, fixed ...string) {
		properties := schema{}
		for field, property := range whole["properties"].(schema) {
			// What replies show and requests only repeat has an empty schema.
			if property := maps.Clone(property.(schema)); len(property) > 0 && !slices.Contains(fixed, field) {
				// It says what leaving the field out means in a new one.
				delete(property, "description")
				properties[field] = nullable(property)
			}
		}
		c.either(name, c.add(camel(system.ID)+name, schema{"type": "object", "properties": properties, "additionalProperties": false}))
		described(c.schemas[name].(schema), "A JSON merge patch, with the fields of a new one. Null, at any depth, takes a value back to its default. Lists are replaced whole.")
	}
	add("EncounterPatch", writer.Object(&encounter.SettingsInput{}, &encounter.SupplementsInput{}))
	add("CombatantPatch", writer.Object(&sheet.Input{}, system.Extra()), "id", "stock")
	add("CharacterPatch", writer.Object(&sheet.Input{}, system.Extra(), &sheet.CountInput{}, &roster.SupplementsInput{}), append([]string{"stock"}, roster.FightFields...)...)
}

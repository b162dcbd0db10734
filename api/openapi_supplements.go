package api

import (
	"maps"
	"reflect"
	"slices"
	"time"

	"affray/domain/input"
	"affray/domain/power"
	"affray/domain/sheet"
	"affray/domain/supplement"
)

// storedSupplement describes what a stored supplement shows beside its document.
type storedSupplement struct {
	ID        string    `json:"id"`
	Version   int64     `json:"version"`
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
}

// addSupplements writes the documents once for all systems, so their names are not listed: GET /v1/systems has those.
func (c *components) addSupplements() {
	writer := input.Schemas{Named: func(name string) schema {
		if name == "Weapon" {
			return ref("NaturalWeapon")
		}
		return ref(name)
	}}
	either := func(doc string, forms ...schema) schema { return schema{"description": doc, "anyOf": forms} }
	text := schema{"type": "string"}

	c.add("PowerDocument", writer.Object(&power.Document{}))
	c.add("PowerEffect", described(writer.Object(&power.EffectDocument{}), "One verb, with the fields that go with it."))
	c.add("PowerAmount", either("A whole number, or an expression such as min(successes, 5).",
		schema{"type": "integer", "minimum": -100, "maximum": 100}, schema{"type": "string", "maxLength": 200}))
	c.add("PowerLasts", either("How long it lasts.",
		schema{"type": "string", "enum": []string{"round", "next_turn", "scene"}}, writer.Object(&power.LastsDocument{})))
	c.add("PowerNames", either("One name, or a list.", text, schema{"type": "array", "items": text, "minItems": 1, "maxItems": 20}))

	gear := described(writer.Object(&sheet.GearInput{}), "A weapon or armor, with any of the numbers that the system's own have.")
	gear["required"], gear["additionalProperties"] = []string{"id"}, true
	c.add("NaturalWeapon", either("An id of the catalogue, or an object.", text, c.add("SupplementGear", gear)))
	c.add("SupplementCondition", writer.Object(&power.ConditionDocument{}))
	c.add("SupplementOptions", schema{"type": "object", "additionalProperties": true, "description": "Any of the system's options."})
	c.add("SupplementStock", schema{
		"type": "object", "properties": schema{"id": text}, "required": []string{"id"}, "additionalProperties": true,
		"description": "An id, and the fields of a new combatant but character, stock, count and external_id.",
	})
	document := c.add("Supplement", writer.Object(&supplement.Document{}, &supplement.ShownInput{}))
	stored := writer.Object(&supplement.Document{})
	maps.Copy(stored["properties"].(schema), c.objectSchema(reflect.TypeFor[storedSupplement]())["properties"].(schema))
	stored["required"] = slices.Sorted(maps.Keys(stored["properties"].(schema)))
	c.add("StoredSupplement", stored)
	c.example("Supplement", "a chronicle", `{"system": "v20", "name": "Our chronicle", "options": {"split_pools": "free"},
		"powers": [{"id": "stone_skin", "needs": {"fortitude": 2}, "cost": {"blood": 1}, "effects": [{"dice": 2, "to": "soak"}]}],
		"weapons": [{"id": "elephant_gun", "base": "rifle", "damage": 10}], "stock": [{"id": "shovelhead", "pools": {"physical": 5}}]}`)
	c.add("SupplementChoice", either("The id or the name of a stored supplement, which needs an API key, or a whole one.", text, document))
}

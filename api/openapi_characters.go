package api

import (
	"reflect"
	"slices"
	"time"

	"affray/domain/input"
	"affray/domain/roster"
	"affray/domain/sheet"
	"affray/domain/systems"
)

// character describes what a character shows beside a combatant's sheet.
type character struct {
	fullCombatant
	ID              *string        `json:"id" doc:"Null in a dry run."`
	System          string         `json:"system"`
	Version         int64          `json:"version"`
	Recovery        map[string]int `json:"recovery" doc:"What already counts towards healing the next box."`
	Count           int            `json:"count" doc:"How many combatants it makes. One that makes several is never saved to."`
	GroupInitiative bool           `json:"group_initiative"`
	Supplements     []any          `json:"supplements" schema:"Supplement" doc:"As they were copied in."`
	CreatedAt       time.Time      `json:"created_at"`
	UpdatedAt       time.Time      `json:"updated_at"`
}

// addCharacters comes after the systems, whose components of gear it refers to.
func (c *components) addCharacters() {
	shown := c.objectSchema(reflect.TypeFor[character]())
	for _, name := range roster.FightFields {
		if name != "id" {
			delete(shown["properties"].(schema), name)
			shown["required"] = slices.DeleteFunc(shown["required"].([]string), func(field string) bool { return field == name })
		}
	}
	c.add("Character", shown)
	for _, system := range systems.All {
		prefix := camel(system.ID)
		writer := input.Schemas{Lexicon: system.Lexicon, Named: func(name string) schema {
			if c.schemas[prefix+name] != nil {
				return ref(prefix + name)
			}
			return ref(name)
		}}
		given := writer.Object(&sheet.Input{}, system.Extra(), &sheet.CountInput{}, &roster.CharacterInput{}, &roster.SupplementsInput{})
		given["properties"].(schema)["system"] = schema{"type": "string", "const": system.ID}
		c.either("NewCharacter", c.add(prefix+"NewCharacter", given))
	}
	c.add("CharacterPatch", schema{"type": "object", "description": "A JSON merge patch of a character, with the fields of a new one. Lists are replaced whole."})
	c.add("ActorUpdate", schema{
		"type": "object", "additionalProperties": true,
		"description": "Numbers by their path in the actor, such as system.health.superficial, and items for what the actor keeps in those.",
	})
	c.add("CharacterFile", schema{"description": "A file as its tool saved it: a Foundry actor or a list of them, a Progeny character, a CSV, an .xlsx workbook, or text with stat blocks."})
	c.example("NewCharacter", "a player's vampire", `{"system": "v20", "name": "Mara", "player": true, "traits": {"dexterity": 3, "melee": 2}, "weapons": ["sword"]}`)
	c.example("CharacterPatch", "feed", `{"resources": {"blood": 10}}`)
	c.example("CharacterFile", "progeny", `{"name": "Noor", "maxHealth": 6, "attributes": {"stamina": 3}, "skills": {"brawl": 2}}`)
}

package api

import (
	"reflect"
	"slices"
	"time"

	"affray/domain/input"
	"affray/domain/roster"
	"affray/domain/service"
	"affray/domain/sheet"
	"affray/domain/systems"
)

// character describes what a character shows beside a combatant's sheet.
type character struct {
	fullCombatant
	ID              *string        `json:"id" doc:"Null in a dry run."`
	System          string         `json:"system" schema:"SystemId"`
	Version         int64          `json:"version"`
	Recovery        map[string]int `json:"recovery" doc:"What already counts towards healing the next box."`
	Count           int            `json:"count" doc:"How many combatants it makes. One that makes several is never saved to."`
	GroupInitiative bool           `json:"group_initiative"`
	Supplements     []any          `json:"supplements,omitzero" schema:"Supplement" doc:"As they were copied in. The character's token does not get them."`
	CreatedAt       time.Time      `json:"created_at"`
	UpdatedAt       time.Time      `json:"updated_at"`
}

// addDowntime leaves the parameters to the components of each system's actions.
func (c *components) addDowntime() {
	var types []string
	for _, system := range systems.All {
		types = append(types, roster.Downtime(system)...)
	}
	slices.Sort(types)
	for name, s := range map[string]schema{"CharacterAction": {"type": "object", "properties": schema{}}, "CharactersAction": input.Schemas{}.Object(&service.CastInput{})} {
		s["properties"].(schema)["type"] = schema{"type": "string", "enum": slices.Compact(slices.Clone(types))}
		s["required"], s["additionalProperties"], s["description"] = []string{"type"}, true, "A command as an encounter takes it. Its actor or target is the character."
		c.add(name, s)
	}
	c.example("CharacterAction", "a week passes", `{"type": "pass_time", "minutes": 10080}`)
	c.example("CharactersAction", "for the whole coterie", `{"type": "pass_time", "minutes": 10080, "tag": "coterie"}`)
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
	c.addDowntime()
	c.add("NewCharacterToken", input.Schemas{}.Object(&service.CharacterTokenInput{}))
	c.example("NewCharacterToken", "a player's link", `{"name": "Sam"}`)
	for _, system := range systems.All {
		prefix := camel(system.ID)
		writer := input.Schemas{Lexicon: system.Lexicon, Named: func(name string) schema {
			if c.schemas[prefix+name] != nil {
				return ref(prefix + name)
			}
			return ref(name)
		}}
		given := writer.Object(&sheet.Input{}, system.Extra(), &sheet.CountInput{}, &roster.CharacterInput{}, &roster.SupplementsInput{})
		c.either("NewCharacter", c.add(prefix+"NewCharacter", withSystem(given, system)))
	}
	c.add("ActorUpdate", schema{
		"type": "object", "additionalProperties": true,
		"description": "Numbers by their path in the actor, such as system.health.superficial, and items for what the actor keeps in those.",
	})
	c.add("CharacterFile", schema{"description": "A file as its tool saved it: a Foundry actor or a list of them, a Progeny character, a CSV, an .xlsx workbook, or text with stat blocks."})
	c.example("NewCharacter", "a player's vampire", `{"system": "v20", "name": "Mara", "player": true, "traits": {"dexterity": 3, "melee": 2}, "weapons": ["sword"]}`)
	c.example("CharacterPatch", "feed", `{"resources": {"blood": 10}}`)
	c.example("CharacterFile", "progeny", `{"name": "Noor", "maxHealth": 6, "attributes": {"stamina": 3}, "skills": {"brawl": 2}}`)
}

package api

import (
	"maps"
	"reflect"
	"strings"

	"github.com/go-json-experiment/json"

	"affray/domain/combat"
	"affray/domain/command"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/legal"
	"affray/domain/service"
	"affray/domain/sheet"
	"affray/domain/simulation"
	"affray/domain/systems"
)

// components gathers the document's named schemas, and the examples of bodies by the same names.
type components struct {
	schemas, parameters, headers schema
	examples                     map[string]schema
}

func (c *components) add(name string, s schema) schema {
	if old := c.schemas[name]; old != nil && !reflect.DeepEqual(old, s) {
		panic("two schemas are named " + name)
	}
	c.schemas[name] = s
	return ref(name)
}

// either adds one more form that a body may take.
func (c *components) either(name string, form schema) {
	if c.schemas[name] == nil {
		c.schemas[name] = schema{"anyOf": []schema{}}
	}
	union := c.schemas[name].(schema)
	union["anyOf"] = append(union["anyOf"].([]schema), form)
}

func (c *components) example(body, name, text string) {
	var value any
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		panic(err)
	}
	if c.examples[body] == nil {
		c.examples[body] = schema{}
	}
	c.examples[body][name] = schema{"value": value}
}

func (c *components) addRequests() {
	for _, system := range systems.All {
		c.addSystem(system)
	}
	c.add("NewToken", input.Schemas{}.Object(&service.TokenInput{}))
	c.add("NewAccount", input.Schemas{}.Object(&service.AccountInput{}))
	c.add("NewKey", input.Schemas{}.Object(&service.KeyInput{}))
	// Under a name of its own, so that the example of every action is not written out twice.
	c.add("SupposedAction", ref("Action"))
	c.add("NewSimulation", input.Schemas{Named: ref}.Object(&simulation.Request{}))
	c.add("EncounterFile", fileSchema())
	c.example("NewEncounter", "alley", `{"system": "nwod", "name": "Alley", "combatants": [
		{"name": "Mara", "side": "coterie", "player": true, "traits": {"strength": 3, "dexterity": 3, "firearms": 2}, "weapons": ["heavy_pistol"]},
		{"name": "Thug", "side": "gang", "pools": {"physical": 4}, "armor": "kevlar_vest"}]}`)
	c.example("EncounterPatch", "loose turns", `{"options": {"enforce_turns": false}}`)
	c.example("Arrival", "reinforcements", `{"name": "Guard", "side": "gang", "count": 2, "pools": {"physical": 5}}`)
	c.example("CombatantPatch", "ask the player", `{"control": {"ask": ["defense"]}}`)
	c.example("NewToken", "player", `{"role": "player", "combatants": ["mara"]}`)
	c.example("SupposedAction", "for the head", `{"type": "attack", "target": "thug", "called_shot": "head"}`)
	c.example("NewSimulation", "a desperate coterie", `{"runs": 10000, "seed": 7, "tactics": {"coterie": {"target": "weakest", "willpower": true}}}`)
	c.example("Pool", "nine again", `{"system": "nwod", "pool": 6, "again": 9}`)
}

func (c *components) addSystem(system *combat.System) {
	prefix := camel(system.ID)
	var writer input.Schemas
	writer = input.Schemas{Lexicon: system.Lexicon, Named: func(name string) schema {
		switch name {
		case "Weapon", "Armor", "Options", "Overrides":
			s := legal.Schema(system, name)
			if s["type"] == "null" {
				// Go has no such type for a generator to use.
				s = schema{"description": "Only null, since this system has none."}
			}
			return c.add(prefix+name, s)
		case "PowerEffect", "SupplementChoice":
			return ref(name)
		case "NewCombatant":
			return c.add(prefix+name, namedOrSaved(writer.Object(&sheet.Input{}, system.Extra(), &sheet.CountInput{}, &encounter.SourceInput{})))
		}
		return c.add(name, legal.Schema(system, name))
	}}
	ofSystem := func(s schema) schema { return withSystem(s, system) }
	c.either("NewEncounter", c.add(prefix+"NewEncounter", ofSystem(writer.Object(&encounter.CreateInput{}, &encounter.SettingsInput{}, &encounter.SupplementsInput{}))))
	c.either("Pool", c.add(prefix+"Pool", ofSystem(writer.Object(&combat.StandaloneParams{}, system.Standalone.New()))))
	arrival := c.add(prefix+"Arrival", namedOrSaved(writer.Object(&sheet.Input{}, system.Extra(), &sheet.CountInput{}, &encounter.SourceInput{}, &encounter.Arrival{})))
	c.either("Arrival", arrival)
	c.either("Arrival", c.add(prefix+"Arrivals", schema{"type": "array", "items": arrival, "minItems": 1, "maxItems": combat.MaxCombatants}))
	c.addPatches(system, writer)
	c.either("Action", ref(prefix+"Action"))

	// What every action takes is written once, or it would be most of the document.
	common := schema{}
	for name, property := range writer.Object(&command.Envelope{})["properties"].(schema) {
		if name != "type" {
			common[name] = c.add("Any"+camel(name), property.(schema))
		}
	}
	for i, action := range legal.Describe(system).Actions {
		s := legal.ParamsSchema(writer, system.ActionTypes()[i])
		properties := maps.Clone(common)
		maps.Copy(properties, s["properties"].(schema))
		properties["type"] = schema{"type": "string", "const": action.Type}
		required, _ := s["required"].([]string)
		s["properties"], s["required"], s["description"] = properties, append([]string{"type"}, required...), action.Doc
		c.either(prefix+"Action", c.add(prefix+"Action"+camel(action.Type), s))
		c.example("Action", system.ID+" "+action.Type, string(action.Example))
	}
}

// withSystem makes the field system the one that tells a body from those of the other systems.
func withSystem(s schema, system *combat.System) schema {
	required, _ := s["required"].([]string)
	s["properties"].(schema)["system"], s["required"] = schema{"type": "string", "const": system.ID}, sorted(append(required, "system"))
	return s
}

// namedOrSaved is legal.NamedOrSaved in words, since generators make nothing useful of a union of requirements.
func namedOrSaved(s schema) schema {
	var fields []string
	for _, form := range legal.NamedOrSaved(s)["anyOf"].([]schema) {
		fields = append(fields, form["required"].([]string)...)
	}
	delete(s, "anyOf")
	return described(s, "It needs "+input.OneOf(fields)+".")
}

func camel(name string) string {
	words := strings.Split(name, "_")
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, "")
}

package legal

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/command"
	"affray/domain/encounter"
	"affray/domain/event"
	"affray/domain/input"
	"affray/domain/power"
	"affray/domain/sheet"
)

// Description is a system on the wire: all that a client needs in order to build sheets and commands for it.
type Description struct {
	ID          string                       `json:"id"`
	Name        string                       `json:"name"`
	Doc         string                       `json:"description"`
	Kinds       []string                     `json:"kinds" doc:"The default first."`
	Options     map[string]any               `json:"options" doc:"A JSON Schema for each option, with its default."`
	Presets     map[string]event.OptionsView `json:"presets"`
	Traits      []combat.Trait               `json:"traits"`
	Resources   []string                     `json:"resources"`
	Overrides   []string                     `json:"overrides"`
	Phases      []string                     `json:"phases"`
	DamageTypes []combat.DamageType          `json:"damage_types" doc:"The worst first."`
	Dice        DiceDescription              `json:"dice"`
	ListsPowers bool                         `json:"lists_powers" doc:"True where a sheet must list the game's own powers; false where dots give them."`
	Actions     []ActionDescription          `json:"actions"`
	Rolls       []Named                      `json:"rolls"`
	Choices     []Named                      `json:"choices"`
	Weapons     []sheet.GearView             `json:"weapons"`
	Armor       []sheet.GearView             `json:"armor"`
	Conditions  []Named                      `json:"conditions"`
	Stock       []input.Object               `json:"stock" doc:"Ready-made combatants: each is an id, for a new combatant's stock, with its sheet."`
	Combatant   input.Schema                 `json:"combatant_schema" doc:"The JSON Schema of a new combatant."`
}

// DiceDescription is what a game is played with, on the wire.
type DiceDescription struct {
	One   string    `json:"one" doc:"What one is called: die, or token."`
	Many  string    `json:"many"`
	Faces []DieFace `json:"faces" doc:"Each value that a roll's faces can hold."`
}

// DieFace is one value of a die, and what a person calls it.
type DieFace struct {
	Value int    `json:"value"`
	Label string `json:"label"`
}

// ActionDescription is an action on the wire.
type ActionDescription struct {
	Type        string         `json:"type"`
	Label       string         `json:"label"`
	Doc         string         `json:"description"`
	Storyteller bool           `json:"storyteller" doc:"True if players may not use it."`
	HasActor    bool           `json:"has_actor"`
	Common      bool           `json:"common" doc:"True for one that deserves a button of its own while it is available."`
	When        []combat.Stage `json:"when" doc:"The statuses of an encounter in which it may be used."`
	Schema      input.Schema   `json:"schema" doc:"The JSON Schema of the whole body."`
	Example     jsontext.Value `json:"example"`
}

// Named is a roll, a choice or a condition on the wire.
type Named struct {
	Name   string   `json:"name"`
	Doc    string   `json:"description"`
	Values []string `json:"values,omitzero" doc:"A choice's possible answers."`
}

// Describe says what the system has.
func Describe(s *combat.System) *Description {
	d := &Description{
		ID: s.ID, Name: s.Name, Doc: s.Doc, Kinds: s.Names("kind"), Traits: s.Traits, Resources: s.Names("resource"), Overrides: s.Overrides,
		Phases: combat.NamesOf(s.Phases, func(p combat.Phase) string { return p.Name }), DamageTypes: s.DamageTypes,
		Presets: map[string]event.OptionsView{}, Options: Schema(s, "Options")["properties"].(input.Schema), Combatant: Schema(s, "NewCombatant"),
	}
	d.Dice, d.ListsPowers = describeDice(&s.Die), s.Powers != nil && power.Of(s).Game.Listed
	for _, preset := range s.Presets {
		d.Presets[preset.Name] = event.OptionsView{CommonOptions: combat.DefaultOptions, Own: input.Encode(preset.Options())}
	}
	for name, value := range input.Tree(d.Presets[s.Presets[0].Name]).(input.Object) {
		d.Options[name].(input.Schema)["default"] = value
	}
	for _, actionType := range s.ActionTypes() {
		d.Actions = append(d.Actions, describeAction(s, actionType))
	}
	for _, stock := range s.Stock {
		d.Stock = append(d.Stock, sheet.Merge(stock.Sheet, input.Object{"id": stock.ID}))
	}
	for _, roll := range s.Rolls {
		d.Rolls = append(d.Rolls, Named{Name: roll.Name, Doc: roll.Doc})
	}
	for _, choice := range s.Choices {
		d.Choices = append(d.Choices, Named{choice.Name, choice.Doc, choice.Values})
	}
	for _, condition := range s.Conditions {
		d.Conditions = append(d.Conditions, Named{Name: condition.Name, Doc: condition.Doc})
	}
	for _, gear := range s.Weapons.Items {
		d.Weapons = append(d.Weapons, sheet.ViewGear(gear))
	}
	for _, gear := range s.Armor.Items {
		d.Armor = append(d.Armor, sheet.ViewGear(gear))
	}
	return d
}

func describeDice(die *combat.Die) DiceDescription {
	described := DiceDescription{One: die.One, Many: die.Many}
	for face := die.Lowest; face <= die.Highest; face++ {
		described.Faces = append(described.Faces, DieFace{face, cmp.Or(die.Labels[face], strconv.Itoa(face))})
	}
	return described
}

func describeAction(s *combat.System, actionType *combat.ActionType) ActionDescription {
	schema := ParamsSchema(Schemas(s), actionType, &command.Envelope{})
	schema["properties"].(input.Schema)["type"] = input.Schema{"type": "string", "const": actionType.Name}
	if actionType.NoActor {
		addDefaults(s, actionType, schema["properties"].(input.Schema))
	}
	// The conformance suite holds that every example reads.
	example, _ := input.Parse([]byte(cmp.Or(actionType.Example, "{}")))
	head := input.Object{"type": actionType.Name}
	if !actionType.NoActor {
		head["actor"] = "mara"
	}
	return ActionDescription{
		Type: actionType.Name, Label: actionType.Label, Doc: actionType.Doc, Storyteller: actionType.Storyteller, HasActor: !actionType.NoActor, When: actionType.When,
		Common: actionType.Common, Schema: schema, Example: input.Encode(input.Merge(head, example)),
	}
}

// addDefaults is for the actions that no list of legal actions gives a form for. The OpenAPI
// document has none of these, since some generators take a property with a default as required.
func addDefaults(s *combat.System, actionType *combat.ActionType, properties input.Schema) {
	for _, f := range input.ShapeOf(actionType.New()).Fields {
		value := f.Default
		if f.Of == "damage_type" && value == any(combat.Lightest) {
			value = s.DamageTypes[len(s.DamageTypes)-1].Name
		}
		if !f.Required && value != nil {
			properties[f.Name].(input.Schema)["default"] = value
		}
	}
}

// ParamsSchema is the JSON Schema of an action's parameters, with those of any other structs.
func ParamsSchema(w input.Schemas, actionType *combat.ActionType, others ...any) input.Schema {
	group := command.GroupParams(actionType)
	if group == nil {
		return w.Object(append(others, actionType.New())...)
	}
	schema := w.Object(append(others, actionType.New(), group)...)
	if properties := schema["properties"].(input.Schema); actionType.Name == combat.Attacking {
		properties["weapon"] = input.Schema{"description": `The ready weapon, if left out. In JSON, the Storyteller may give an object with "improvised": true.`, "anyOf": []input.Schema{
			{"type": "string"}, {"type": "object", "required": []string{"improvised"}, "properties": input.Schema{"improvised": input.Schema{"type": "boolean"}}, "additionalProperties": true},
		}}
	}
	if required, ok := schema["required"].([]string); ok && actionType.Several == combat.Targets {
		schema["required"] = slices.DeleteFunc(required, func(name string) bool { return name == "target" })
	}
	return schema
}

// Schemas writes JSON Schemas with this system's names and gear.
func Schemas(s *combat.System) input.Schemas {
	return input.Schemas{Lexicon: s.Lexicon, Named: func(name string) input.Schema { return Schema(s, name) }}
}

// Schema is the JSON Schema of a value that no one struct describes.
func Schema(s *combat.System, name string) input.Schema {
	w := Schemas(s)
	either := func(schemas ...input.Schema) input.Schema { return input.Schema{"anyOf": schemas} }
	gear := func(c combat.Catalogue, more ...any) input.Schema {
		if c.CopyOf == nil {
			return input.Schema{"type": "null"}
		}
		return either(input.Schema{"type": "string", "enum": c.IDs()}, w.Object(append([]any{&sheet.GearInput{}, c.Blank()}, more...)...))
	}
	field := func(of any, name string) input.Schema { return w.Of(input.ShapeOf(of).Field(name).Shape) }
	switch name {
	case "Options":
		return w.Object(&combat.CommonOptions{}, s.Presets[0].Options())
	case "NewCombatant":
		return NamedOrSaved(w.Object(&sheet.Input{}, s.Extra(), &sheet.CountInput{}, &encounter.SourceInput{}))
	case "Weapon":
		return gear(s.Weapons, &sheet.WeaponInput{})
	case "Armor":
		return gear(s.Armor)
	case "EnteredDice":
		return either(field(&combat.RealDice{}, "faces"), field(&combat.RealDice{}, "successes"), w.Object(&combat.RealDice{}))
	case "GivenAnswer":
		return either(field(&combat.AnswerParams{}, "choice"), field(&combat.AnswerParams{}, "positions"))
	case "PowerEffect":
		return input.Schema{"type": "object", "description": "An effect, as a power has them."}
	case "Overrides":
		number, properties := input.ShapeOf(&sheet.Input{}).Field("overrides").Items, input.Schema{}
		for _, name := range s.Overrides {
			properties[name] = input.Schema{"type": number.Type, "minimum": number.Min, "maximum": number.Max}
		}
		if s.HasHealthLevels {
			maps.Copy(properties, w.Object(&sheet.HealthLevelsInput{})["properties"].(input.Schema))
		}
		return input.Schema{"type": "object", "properties": properties, "additionalProperties": false}
	case "TacticsPowers":
		return either(input.Schema{"type": "boolean"}, input.Schema{"type": "array", "items": input.Schema{"type": "string"}})
	case "Change":
		return input.Schema{"type": "object"}
	case "SupplementChoice":
		return input.Schema{"type": "object", "description": "A whole supplement."}
	case "ImportedSheet":
		return input.Schema{"description": "One character as the importer reads it, to start from: a tabletop's actor, or the text of a stat block. Other fields are merged over it."}
	case "Metadata":
		return input.Schema{"type": "object", "description": "Anything of yours, up to 8 KiB."}
	case "Seed":
		return input.Schema{"type": []string{"string", "number"}, "description": "Makes the dice repeatable. It is never shown again."}
	}
	panic("no schema is named " + name)
}

// NamedOrSaved amends the schema of a new combatant: a character of the roster brings its own name, and so do stock and a sheet.
func NamedOrSaved(schema input.Schema) input.Schema {
	delete(schema, "required")
	schema["anyOf"] = []input.Schema{{"required": []string{"name"}}, {"required": []string{"character"}}, {"required": []string{"stock"}}, {"required": []string{"sheet"}}}
	return schema
}

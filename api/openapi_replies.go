package api

import (
	"cmp"
	"path"
	"reflect"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/encounter"
	"affray/domain/event"
	"affray/domain/legal"
	"affray/domain/sheet"
)

// fullCombatant and roughCombatant describe what combat.Fields holds for a combatant. The HTTP tests hold every reply to them.
type fullCombatant struct {
	ID           string                `json:"id"`
	Name         string                `json:"name"`
	Side         string                `json:"side"`
	Kind         string                `json:"kind"`
	Player       bool                  `json:"player"`
	Hidden       bool                  `json:"hidden"`
	ExternalID   *string               `json:"external_id"`
	Character    *string               `json:"character"`
	Metadata     jsontext.Value        `json:"metadata"`
	Detail       string                `json:"detail" enum:"full"`
	Traits       map[string]int        `json:"traits" doc:"Those that were given; the rest have their defaults."`
	CustomTraits map[string]int        `json:"custom_traits"`
	Pools        map[string]int        `json:"pools"`
	Overrides    map[string]int        `json:"overrides" schema:"ShownOverrides"`
	Powers       []string              `json:"powers,omitzero" doc:"Those that are listed on the sheet; dots may give more."`
	Clan         string                `json:"clan,omitzero" doc:"This and specialties, merits, notes and tags are only shown to the combatant's player and the Storyteller."`
	Specialties  map[string][]string   `json:"specialties,omitzero"`
	Merits       map[string]int        `json:"merits,omitzero"`
	Notes        string                `json:"notes,omitzero"`
	Tags         []string              `json:"tags,omitzero"`
	Tactics      combat.Tactics        `json:"tactics,omitzero"`
	Weapons      []sheet.WeaponView    `json:"weapons"`
	Armor        *sheet.GearView       `json:"armor"`
	Control      combat.Control        `json:"control"`
	Health       combat.TrackView      `json:"health"`
	Resources    map[string]int        `json:"resources" schema:"Resources"`
	ResourceMax  map[string]int        `json:"resource_max" schema:"Resources"`
	Conditions   []sheet.ConditionView `json:"conditions"`
	Status       string                `json:"status" schema:"CombatantStatus"`
	Initiative   *int                  `json:"initiative"`
	ActionsLeft  int                   `json:"actions_left"`
	Derived      map[string]int        `json:"derived"`
	Own          jsontext.Value        `json:",embed"`
}

type roughCombatant struct {
	ID         string                `json:"id"`
	Name       string                `json:"name"`
	Side       string                `json:"side"`
	ExternalID *string               `json:"external_id"`
	Detail     string                `json:"detail" enum:"rough"`
	Status     string                `json:"status" schema:"CombatantStatus"`
	Conditions []sheet.ConditionView `json:"conditions"`
	Health     struct {
		Level string `json:"level" enum:"unhurt hurt wounded critical down"`
	} `json:"health"`
}

func (c *components) addReplies() {
	for _, form := range []any{fullCombatant{}, roughCombatant{}} {
		c.either("Combatant", c.replySchema(form))
		change := c.objectSchema(reflect.TypeOf(form))
		change["required"] = []string{"id"}
		c.either("CombatantChange", c.add(componentName(reflect.TypeOf(form))+"Change", change))
	}
	edited := c.objectSchema(reflect.TypeFor[encounter.View]())
	// An event has these at its own top level.
	for _, name := range []string{"status", "turn", "prompts", "outcome", "combatants", "version", "warnings"} {
		delete(edited["properties"].(schema), name)
	}
	delete(edited, "required")
	c.add("EncounterChange", edited)
	c.either("ListedSystem", c.replySchema(legal.Description{}))
	c.either("ListedSystem", c.replySchema(systemName{}))
	c.add("ParamDefault", schema{"description": "Any JSON value."})
	c.either("SeenRoll", c.replySchema(combat.Roll{}))
	c.either("SeenRoll", c.replySchema(event.RoughRoll{}))
}

// replySchema describes a value of a reply's type, or names a component.
func (c *components) replySchema(value any) schema {
	if name, ok := value.(string); ok {
		return ref(name)
	}
	if replies, ok := value.(either); ok {
		return schema{"anyOf": []schema{c.replySchema(replies[0]), c.replySchema(replies[1])}}
	}
	return c.typeSchema(reflect.TypeOf(value), "")
}

// either stands for a reply that has one of two types.
type either [2]any

// typeSchema follows what the JSON encoder does: a field is required unless it is omitted when zero, and a pointer may be null.
func (c *components) typeSchema(t reflect.Type, tag reflect.StructTag) schema {
	named := tag.Get("schema")
	switch {
	case t == reflect.TypeFor[time.Time]():
		return schema{"type": "string", "format": "date-time"}
	case t == reflect.TypeFor[combat.Numbers]():
		return c.typeSchema(reflect.TypeFor[map[string]int](), tag)
	case named != "" && (t == reflect.TypeFor[sheet.Fields]() || t == reflect.TypeFor[jsontext.Value]() || t.Kind() == reflect.Interface),
		named != "" && (t.Kind() == reflect.String || t == reflect.TypeFor[map[string]int]()):
		return ref(named)
	case t == reflect.TypeFor[jsontext.Value](), t == reflect.TypeFor[sheet.Fields]():
		return schema{"type": "object", "additionalProperties": true}
	}
	switch t.Kind() {
	case reflect.Interface:
		return schema{}
	case reflect.Pointer:
		return c.typeSchema(t.Elem(), tag)
	case reflect.Bool:
		return schema{"type": "boolean"}
	case reflect.String:
		if enum := strings.Fields(tag.Get("enum")); len(enum) == 1 {
			return schema{"type": "string", "const": enum[0]}
		} else if len(enum) > 1 {
			return schema{"type": "string", "enum": enum}
		}
		return schema{"type": "string"}
	case reflect.Float64:
		return schema{"type": "number"}
	case reflect.Slice, reflect.Array:
		return schema{"type": "array", "items": c.typeSchema(t.Elem(), tag)}
	case reflect.Map:
		return schema{"type": "object", "additionalProperties": c.typeSchema(t.Elem(), tag)}
	case reflect.Struct:
		if t.Name() == "" {
			return c.objectSchema(t)
		}
		return c.add(componentName(t), c.objectSchema(t))
	default:
		return schema{"type": "integer"}
	}
}

// componentName makes Turn of TurnView, Encounter of encounter.View, and TokenPage of Page[service.Token].
func componentName(t reflect.Type) string {
	name, argument, generic := strings.Cut(t.Name(), "[")
	if generic {
		name = strings.TrimSuffix(argument[strings.LastIndex(argument, ".")+1:], "]") + name
	}
	return camel(cmp.Or(strings.TrimSuffix(name, "View"), path.Base(t.PkgPath())))
}

func (c *components) objectSchema(t reflect.Type) schema {
	s := schema{"type": "object"}
	properties, required := schema{}, []string{}
	for _, f := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		if options == "embed" {
			s["additionalProperties"] = true
		}
		if name == "" || name == "-" || f.Tag.Get("schema") == "-" {
			continue
		}
		property := c.typeSchema(f.Type, f.Tag)
		if options == "" {
			if required = append(required, name); f.Type.Kind() == reflect.Pointer {
				property = nullable(property)
			}
		}
		properties[name] = described(property, f.Tag.Get("doc"))
	}
	if s["properties"] = properties; len(required) > 0 {
		s["required"] = required
	}
	return s
}

func nullable(s schema) schema {
	if name, ok := s["type"].(string); ok && s["enum"] == nil && s["const"] == nil && s["properties"] == nil && s["propertyNames"] == nil {
		s["type"] = []string{name, "null"}
		return s
	}
	if s["type"] == nil && s["$ref"] == nil && s["anyOf"] == nil {
		return s
	}
	return schema{"anyOf": []schema{s, {"type": "null"}}}
}

package legal

import (
	"maps"
	"slices"
	"strings"

	"affray/domain/input"
	"affray/domain/narrate"
)

// freeText stands for whatever a client will type.
const freeText = "…"

func (p *prober) candidates(f *input.Field, suggested []any) (values []any) {
	for _, value := range suggested {
		values = append(values, input.Tree(value))
	}
	names := p.names(f.Leaf())
	switch {
	case ranged(f):
		return append(values, number(min(max(f.Min, 1), f.Max)), number(f.Min), number(min(f.Min+2, f.Max)), number(f.Max))
	case values != nil:
	case f.Type == "boolean":
		values = []any{true, false}
	case f.Type == "string" && names == nil && f.Of == "":
		values = []any{freeText}
	case f.Type == "array":
		if f.Of == "trait" {
			names = p.scene.System.Names("attribute")
		}
		for _, name := range names {
			values = append(values, []any{name})
		}
	default:
		for _, name := range names {
			values = append(values, name)
		}
	}
	return values
}

func (p *prober) names(s *input.Shape) []string {
	if s.Type != "string" || s.Enum != nil || s.Of == "" {
		return s.Enum
	}
	names, listed := p.lexicon(s.Of)
	if !listed {
		return p.powerNames(s, p.powers)
	}
	return names
}

func (p *prober) param(a axis, required bool) Param {
	f := a.field
	param := Param{Name: f.Name, Label: label(f.Name), Doc: f.Doc, Type: f.Type, Required: required, Common: required || isCommon(f)}
	if !required {
		param.Default = input.Encode(p.defaultOf(a))
	}
	if f.Type == "" {
		param.Type = "object"
	}
	if ranged(f) && len(a.values) <= 2 {
		if param.Min, param.Max = new(f.Min), new(f.Max); a.values != nil {
			param.Min, param.Max = new(wholeNumber(a.values[0])), new(wholeNumber(a.values[len(a.values)-1]))
		}
		return param
	}
	for _, c := range a.values {
		value := c.value
		// A suggestion may name someone whom this viewer cannot see; then it failed to bind, and is not here.
		if f.Of == "power" && p.scene.System.Powers != nil && p.action.Name != "deactivate" {
			param.Choices = append(param.Choices, p.powerChoice(value))
		} else if value != any(freeText) {
			param.Choices = append(param.Choices, Choice{Value: value, Label: p.describe(f, value)})
		}
	}
	if f.Type == "array" && a.values != nil {
		for _, name := range p.names(f.Items) {
			param.Items = append(param.Items, Choice{Value: name, Label: p.describe(f, name)})
		}
	}
	return param
}

// isCommon is true of a parameter that is tagged so, and of those that say whom, with what and how.
func isCommon(f *input.Field) bool {
	return f.Common || f.Of == "power" || f.Type == "string" && slices.Contains([]string{"combatant", "weapon", "form"}, f.Of)
}

func (p *prober) defaultOf(a axis) any {
	switch f := a.field; {
	case f.Default != nil || f.Varies:
		return f.Default
	case f.Type == "string" && f.Of == "weapon":
		// An action that refuses the ready weapon has a default of its own.
		if ready := p.scene.Actor.Weapon("").ID; slices.ContainsFunc(a.values, func(c *candidate) bool { return c.value == any(ready) }) {
			return ready
		}
	case f.Of == "form":
		return p.names(f.Shape)[0]
	}
	return nil
}

// describe words a value for a button.
func (p *prober) describe(f *input.Field, value any) string {
	var parts []string
	switch value := value.(type) {
	case bool:
		return map[bool]string{true: "Yes", false: "No"}[value]
	case string:
		if c := p.scene.Get(value); c != nil && f.Enum == nil && f.Of != "weapon" && p.filter.Sees(value) {
			return c.Name
		}
		if w := p.scene.Actor.Weapon(value); w != nil && f.Of == "weapon" {
			return w.Name
		}
		return label(value)
	case []any:
		for _, item := range value {
			parts = append(parts, p.describe(f, item))
		}
		return strings.Join(parts, " + ")
	case input.Object:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			if words := p.describe(f, value[key]); key == "type" {
				parts = slices.Insert(parts, 0, words)
			} else {
				parts = append(parts, narrate.Words(key).String()+" "+words)
			}
		}
		return strings.Join(parts, ", ")
	}
	return string(input.Encode(value))
}

func label(name string) string {
	words := []rune(narrate.Words(name).String())
	if len(words) == 0 {
		return ""
	}
	return strings.ToUpper(string(words[0])) + string(words[1:])
}

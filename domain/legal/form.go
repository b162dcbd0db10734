package legal

import (
	"cmp"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
)

// freeText stands for whatever a client will type.
const freeText = "…"

func (p *prober) candidates(f *input.Field, suggested []any) (values []any) {
	for _, value := range suggested {
		if own, labelled := value.(combat.Labelled); labelled {
			values = append(values, combat.Labelled{Value: input.Tree(own.Value), Label: own.Label})
		} else {
			values = append(values, input.Tree(value))
		}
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
			param.Choices = append(param.Choices, Choice{Value: value, Label: cmp.Or(c.label, p.describe(f.Shape, value))})
		}
	}
	if f.Type == "array" && a.values != nil {
		for _, name := range p.names(f.Items) {
			param.Items = append(param.Items, Choice{Value: name, Label: p.describe(f.Shape, name)})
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
func (p *prober) describe(s *input.Shape, value any) string {
	switch value := value.(type) {
	case bool:
		return map[bool]string{true: "Yes", false: "No"}[value]
	case string:
		return p.describeName(s.Leaf(), value)
	case []any:
		return strings.Join(combat.NamesOf(value, func(item any) string { return p.describe(cmp.Or(s.Items, s), item) }), " + ")
	case input.Object:
		return p.describeObject(s, value)
	}
	return string(input.Encode(value))
}

func (p *prober) describeName(s *input.Shape, name string) string {
	if c := p.scene.Get(name); c != nil && s.Of == "combatant" && p.filter.Sees(name) {
		return c.Name
	}
	if w := p.scene.Actor.Weapon(name); w != nil && (s.Of == "weapon" || s.Of == "carried") {
		return w.Name
	}
	if s.Of == "power" && p.scene.System.Powers != nil {
		return p.describePower(name, nil).Name
	}
	return label(name)
}

// describeObject gives the values in the order of their fields. A name speaks for itself, and only a number or a flag needs its key.
func (p *prober) describeObject(s *input.Shape, object input.Object) string {
	var parts []string
	for _, f := range s.Fields {
		switch value := object[f.Name].(type) {
		case nil:
		case bool:
			if value {
				parts = append(parts, label(f.Name))
			}
		case input.Number:
			parts = append(parts, label(f.Name)+" "+string(value))
		default:
			parts = append(parts, p.describe(f.Shape, value))
		}
	}
	return strings.Join(parts, ", ")
}

func label(name string) string { return narrate.Words(name).Capitalized() }

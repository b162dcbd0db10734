package line

import (
	"reflect"
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
)

// scope is one object of a command, with the words that fill it in.
type scope struct {
	fields []input.Field
	body   input.Object
	// action is set where the fields are its parameters.
	action *combat.ActionType
	// actor gives the weapons and powers. It is nil if the caller may not see that sheet.
	actor *combat.Combatant
	words []*word
}

func (s *scope) field(name string) *input.Field {
	return (&input.Shape{Fields: s.fields}).Field(name)
}

// whom finds the parameters that a combatant's name goes to: the one for a single name, and the one for several.
// Either may be nil.
func (s *scope) whom() (one, several *input.Field) {
	if one, several = s.field("target"), s.field(combat.Targets); several != nil && several.Type != "array" {
		several = nil
	}
	for i := 0; one == nil && several == nil && i < len(s.fields); i++ {
		switch f := &s.fields[i]; {
		case f.Leaf().Of != "combatant", s.action != nil && s.action.Several == f.Name:
		case f.Type == "array":
			several = f
		default:
			one = f
		}
	}
	return one, several
}

// lead is the parameter whose value starts each object of a list, as the type does each action of a declaration.
// It is nil for any other parameter.
func lead(f *input.Field) *input.Field {
	switch {
	case f.Type != "array" || len(f.Items.Fields) == 0 || f.Name == combat.Targets:
		return nil
	case f.Items.Shorthand != "":
		return f.Items.Field(f.Items.Shorthand)
	case f.Items.Fields[0].Required:
		return &f.Items.Fields[0]
	}
	return nil
}

// listWords works out the words of a scope from its fields.
func (p *parser) listWords(s *scope) *scope {
	add := func(f *input.Field, words ...*word) {
		for _, w := range words {
			w.field, w.scope = f, s
		}
		s.words = append(s.words, words...)
	}
	one, several := s.whom()
	if several != nil {
		add(several, p.people(true)...)
	} else if one != nil {
		add(one, p.people(false)...)
	}
	for i := range s.fields {
		switch f := &s.fields[i]; {
		case f.Type == "boolean":
			flag := newWord(f.Name, flagKind, f.Doc, shortNames[f.Name]...)
			if f.Name == "force" && p.filter.Limited {
				flag.standing = wholeOnly
			}
			add(f, flag)
		case numeric(f.Shape):
			// This lets "celerity 2" stand for celerity=2.
			key := newWord(f.Name, keyKind, f.Doc)
			key.standing = wholeOnly
			add(f, key)
		case lead(f) != nil:
			values, _ := p.values(s, lead(f))
			add(f, values...)
		case f.Fields != nil && shortNames[f.Name] != nil:
			add(f, newWord(shortNames[f.Name][0], clauseKind, f.Doc, append([]string{f.Name}, shortNames[f.Name]...)...))
		case f.Leaf().Of != "combatant":
			values, _ := p.values(s, f)
			add(f, values...)
		}
	}
	return s
}

// set gives a parameter its value. A list grows; any other parameter takes one value only.
func (s *scope) set(name string, value any) error {
	old, given := s.body[name]
	oldItems, wasList := old.([]any)
	items, isList := value.([]any)
	switch {
	case wasList && isList && s.field(name) != nil:
		s.body[name] = slices.Concat(oldItems, items)
	case given && !reflect.DeepEqual(old, value):
		was, now := input.Clip(string(input.Encode(old))), input.Clip(string(input.Encode(value)))
		return refuse(name, nil, "The line gives %s twice, as %s and as %s.", input.Clip(name), was, now)
	default:
		s.body[name] = value
	}
	return nil
}

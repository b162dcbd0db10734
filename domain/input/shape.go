package input

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Ignored is a field that replies show and requests may repeat, to no effect.
type Ignored struct{}

// Shorthand is a struct that may also be given as the bare value of one of its fields.
type Shorthand interface {
	// Shorthand names that field.
	Shorthand() string
}

// Shape is what a value must look like. It is read from a field's type and tags:
//
//	json:"name"      the key
//	doc:"..."        what it means
//	validate:"..."   required, min=, max=, oneof=; those after dive are for the items
//	of:"combatant"   a string (or each of a list) is a name from that part of the Lexicon
//	keys:"trait"     the same, for the keys of a map
//	lines:"true"     a string may hold line breaks and tabs
//	bare:"true"      in a Shorthand, this string or boolean may be given bare too
//	common:"true"    a form shows this optional field without being asked
//	default:"..."    what the rules take it to be when it is left out, if that is not its zero; - if it depends
//	schema:"Name"    the component that describes a value of type any, or a whole map of a stated type
//
// Numbers need min and max, and lists and maps need max. A string holds 200
// characters unless it says otherwise. A key that is null counts as left out.
type Shape struct {
	// Type is a JSON Schema type, or "" for anything.
	Type      string
	Min, Max  int
	Enum      []string
	Of, Keys  string
	Lines     bool
	Schema    string
	Items     *Shape
	Fields    []Field
	Shorthand string
	// bounds is min and max again, as the validator reads them.
	bounds string
}

// Field is one key of an object.
type Field struct {
	*Shape
	Name, Doc string
	Required  bool
	Common    bool
	// Default is the value that leaving the field out stands for, or nil if there is no one such value.
	Default any
	// Varies says that the default depends on the other fields.
	Varies bool
	bare   bool
	index  []int
}

const defaultLength = 200

var shapes sync.Map

// ShapeOf returns the shape of a struct, or of a pointer to one.
func ShapeOf(value any) *Shape {
	t := reflect.TypeOf(value)
	if known, ok := shapes.Load(t); ok {
		return known.(*Shape)
	}
	shape := newShape(t, "", nil, t.String())
	shapes.Store(t, shape)
	return shape
}

// Field finds a field by its key.
func (s *Shape) Field(name string) *Field {
	for i := range s.Fields {
		if s.Fields[i].Name == name {
			return &s.Fields[i]
		}
	}
	return nil
}

// Leaf is the shape of a single value: an item of a list, or what an object may be cut down to.
func (s *Shape) Leaf() *Shape {
	if s.Type == "array" {
		s = s.Items
	}
	if s.Shorthand != "" {
		return s.Field(s.Shorthand).Shape
	}
	return s
}

// bareField is the field of a Shorthand that a bare value stands for.
func (s *Shape) bareField(value any) *Field {
	_, isText := value.(string)
	_, isFlag := value.(bool)
	for i := range s.Fields {
		if f := &s.Fields[i]; f.bare && (isText && f.Type == "string" || isFlag && f.Type == "boolean") {
			return f
		}
	}
	return s.Field(s.Shorthand)
}

func newShape(t reflect.Type, tag reflect.StructTag, rules []string, path string) *Shape {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	var inner []string
	if dive := slices.Index(rules, "dive"); dive >= 0 {
		rules, inner = rules[:dive], rules[dive+1:]
	}
	s := &Shape{Of: tag.Get("of"), Keys: tag.Get("keys"), Lines: tag.Get("lines") != "", Schema: tag.Get("schema")}
	hasMin, hasMax := s.readRules(rules, path)
	switch kind := t.Kind(); {
	case kind == reflect.Interface, t == reflect.TypeFor[Ignored]():
		return s
	case kind == reflect.Bool:
		s.Type = "boolean"
		return s
	case kind == reflect.Struct:
		s.Type, s.Fields = "object", fieldsOf(t, nil, path)
		if short, ok := reflect.New(t).Interface().(Shorthand); ok {
			s.Shorthand = short.Shorthand()
		}
		return s
	case kind == reflect.String:
		s.Type, hasMin = "string", true
		if !hasMax {
			s.Max, hasMax = defaultLength, true
		}
	case kind == reflect.Slice:
		s.Type, s.Items, hasMin = "array", newShape(t.Elem(), tag, inner, path), true
	case kind == reflect.Map:
		s.Type, s.Items, hasMin = "object", newShape(t.Elem(), tag, inner, path), true
	case kind == reflect.Float64:
		s.Type = "number"
	case kind >= reflect.Int && kind <= reflect.Int64:
		s.Type = "integer"
	default:
		panic(fmt.Sprintf("%s: a %s cannot be read from JSON", path, t))
	}
	if !hasMin || !hasMax {
		panic(path + " has no bounds")
	}
	s.bounds = fmt.Sprintf("min=%d,max=%d", s.Min, s.Max)
	return s
}

func (s *Shape) readRules(rules []string, path string) (hasMin, hasMax bool) {
	for _, rule := range rules {
		var err error
		switch name, value, _ := strings.Cut(rule, "="); name {
		case "min":
			s.Min, err = strconv.Atoi(value)
			hasMin = true
		case "max":
			s.Max, err = strconv.Atoi(value)
			hasMax = true
		case "oneof":
			s.Enum = strings.Fields(value)
		case "", "required":
		default:
			err = fmt.Errorf("no schema can show the rule %q", rule)
		}
		if err != nil {
			panic(fmt.Sprintf("%s: %v", path, err))
		}
	}
	return hasMin, hasMax
}

func fieldsOf(t reflect.Type, index []int, path string) []Field {
	var fields []Field
	for i := range t.NumField() {
		f := t.Field(i)
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		at := append(slices.Clone(index), i)
		switch {
		case f.Anonymous && name == "":
			fields = append(fields, fieldsOf(f.Type, at, path)...)
		case name != "" && name != "-":
			rules := strings.Split(f.Tag.Get("validate"), ",")
			shape := newShape(f.Type, f.Tag, rules, path+"."+name)
			fields = append(fields, Field{
				Shape: shape, Name: name, Doc: f.Tag.Get("doc"), Required: rules[0] == "required", Common: f.Tag.Get("common") != "",
				Default: defaultOf(f, shape), Varies: f.Tag.Get("default") == "-", bare: f.Tag.Get("bare") != "", index: at,
			})
		}
	}
	return fields
}

func defaultOf(f reflect.StructField, s *Shape) any {
	text, numeric := f.Tag.Get("default"), s.Type == "integer" || s.Type == "number"
	// Without a pointer, a rule cannot tell a zero from nothing.
	plain := f.Type.Kind() != reflect.Pointer
	switch {
	case text == "-":
	case s.Type == "boolean" && (text != "" || plain):
		return text == "true"
	case numeric && text != "":
		return Number(text)
	case numeric && plain && s.Min <= 0 && s.Max >= 0:
		return Number("0")
	case s.Type == "array" && text != "":
		return Tree(strings.Fields(text))
	case text != "":
		return text
	}
	return nil
}

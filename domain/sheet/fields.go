package sheet

import (
	"bytes"
	"errors"
	"reflect"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/input"
)

// Fields is a JSON object that keeps its order. Events carry changes as
// fields, each whole, and a system may add its own to a combatant.
type Fields []Field

// Field is one member of Fields.
type Field struct {
	Name  string
	Value jsontext.Value
}

// MarshalJSONTo implements json.MarshalerTo.
func (f Fields) MarshalJSONTo(enc *jsontext.Encoder) error {
	err := enc.WriteToken(jsontext.BeginObject)
	for i := 0; i < len(f) && err == nil; i++ {
		if err = enc.WriteToken(jsontext.String(f[i].Name)); err == nil {
			err = enc.WriteValue(f[i].Value)
		}
	}
	if err != nil {
		return err
	}
	return enc.WriteToken(jsontext.EndObject)
}

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (f *Fields) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	if open, err := dec.ReadToken(); err != nil {
		return err
	} else if open.Kind() != '{' {
		return errors.New("must be an object")
	}
	for dec.PeekKind() != '}' {
		name, err := dec.ReadToken()
		if err != nil {
			return err
		}
		field := Field{Name: name.String()}
		if field.Value, err = dec.ReadValue(); err != nil {
			return err
		}
		field.Value = field.Value.Clone()
		*f = append(*f, field)
	}
	_, err := dec.ReadToken()
	return err
}

// Get returns a field's value, or nil.
func (f Fields) Get(name string) jsontext.Value {
	for _, field := range f {
		if field.Name == name {
			return field.Value
		}
	}
	return nil
}

// ID is the field id, or "".
func (f Fields) ID() (id string) {
	_ = json.Unmarshal(f.Get("id"), &id) // Anything but a string is no id.
	return id
}

// Mention is true if a field that can name other combatants may name one of these.
func (f Fields) Mention(ids []string) bool {
	return slices.ContainsFunc(f, func(field Field) bool { return field.mentions(ids) })
}

func (f Field) mentions(ids []string) bool {
	return !slices.Contains(selfContained, f.Name) &&
		slices.ContainsFunc(ids, func(id string) bool { return bytes.Contains(f.Value, input.Encode(id)) })
}

// Encode turns values into fields, in the order given.
func Encode(shown ...[]combat.Shown) Fields {
	var fields Fields
	for _, part := range shown {
		for _, s := range part {
			fields = append(fields, Field{s.Name, input.Encode(s.Value)})
		}
	}
	return fields
}

// Differences encodes those of after that differ from before, which lists the same names.
func Differences(before, after []combat.Shown) Fields {
	var fields Fields
	for i, s := range after {
		if !reflect.DeepEqual(before[i].Value, s.Value) {
			fields = append(fields, Field{s.Name, input.Encode(s.Value)})
		}
	}
	return fields
}

// OrNull is text for the wire, where none is null.
func OrNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

// OrEmpty is an object for the wire, where none is {}.
func OrEmpty(object jsontext.Value) jsontext.Value {
	if len(object) == 0 {
		return jsontext.Value("{}")
	}
	return object
}

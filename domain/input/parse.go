// Package input reads what callers send. Parse turns bytes into a tree, and a
// Reader binds the tree to tagged structs, naming every bad field at once. The
// same tags give JSON Schemas and forms, so those cannot drift from the checks.
package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/problem"
)

// MaxDepth is how deeply a body may nest.
const MaxDepth = 32

// Object is a JSON object in a tree. Its values are nil, bool, string, Number, []any or Object.
type Object = map[string]any

// Number is a JSON number as it was written, so that metadata comes back digit for digit.
type Number string

// MarshalJSONTo writes the number unquoted.
func (n Number) MarshalJSONTo(enc *jsontext.Encoder) error {
	return enc.WriteValue(jsontext.Value(n))
}

// Parse reads one JSON value, in UTF-8 or UTF-16, with or without a byte-order mark.
func Parse(body []byte) (any, error) {
	return ParseDeep(body, MaxDepth)
}

// ParseDeep is Parse for documents that wrap bodies, and so may nest further than they do.
func ParseDeep(body []byte, depth int) (any, error) {
	body, err := UTF8(body)
	if err != nil {
		return nil, err
	}
	whole, err := wholeOf(body)
	if err != nil {
		return nil, err
	}
	return whole.Parse(depth)
}

// ParseObject is Parse for a body that must be an object.
func ParseObject(body []byte) (Object, error) {
	value, err := Parse(body)
	if err != nil {
		return nil, err
	}
	object, ok := value.(Object)
	if !ok {
		return nil, problem.Field("", "The body must be a JSON object, not %s.", describe(value))
	}
	return object, nil
}

func parseValue(dec *jsontext.Decoder, depth int) (any, error) {
	token, err := dec.ReadToken()
	if err != nil {
		return nil, err
	}
	switch kind := token.Kind(); kind {
	case 'n':
		return nil, nil
	case 't', 'f':
		return token.Bool(), nil
	case '0':
		return Number(token.String()), nil
	case '"':
		text := token.String()
		if strings.ContainsRune(text, 0) {
			pointer := strings.ReplaceAll(string(dec.StackPointer()), "\x00", `\u0000`)
			return nil, problem.Field(pointer, "holds a NUL character (\\u0000), which cannot be stored; take it out")
		}
		return text, nil
	default:
		if depth == 0 {
			return nil, malformed("The nesting is too deep: the limit is %d levels.", MaxDepth)
		}
		if kind == '[' {
			return parseList(dec, depth-1)
		}
		return parseObject(dec, depth-1)
	}
}

func parseList(dec *jsontext.Decoder, depth int) (any, error) {
	list := []any{}
	for dec.PeekKind() != ']' {
		item, err := parseValue(dec, depth)
		if err != nil {
			return nil, err
		}
		list = append(list, item)
	}
	_, err := dec.ReadToken()
	return list, err
}

func parseObject(dec *jsontext.Decoder, depth int) (any, error) {
	object := Object{}
	for dec.PeekKind() != '}' {
		// The decoder lets nothing but a string stand as a key.
		key, err := parseValue(dec, depth)
		if err != nil {
			return nil, err
		}
		name, _ := key.(string)
		if object[name], err = parseValue(dec, depth); err != nil {
			return nil, err
		}
	}
	_, err := dec.ReadToken()
	return object, err
}

func (p Part) explain(err error) error {
	if fault, ok := errors.AsType[*problem.Error](err); ok && len(fault.Faults) == 1 {
		return problem.Field(p.Pointer+fault.Faults[0].Pointer, "%s", fault.Faults[0].Detail)
	}
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok {
		return err
	}
	switch body, at := p.document, p.from+int(syntax.ByteOffset); {
	case errors.Is(err, jsontext.ErrDuplicateName):
		return repeated(syntax.JSONPointer.LastToken(), p.Pointer+string(syntax.JSONPointer), place(body, at))
	case errors.Is(err, io.ErrUnexpectedEOF):
		return malformed("The JSON ends too early, at %s; is a quote or a bracket missing?", place(body, len(body)))
	case !utf8.Valid(body):
		return malformed("The body is not UTF-8 or UTF-16, at %s; save or send it as UTF-8.", place(body, at))
	case bytes.IndexByte(body, 0) >= 0:
		return malformed("The body holds a NUL byte, at %s; take it out.", place(body, bytes.IndexByte(body, 0)))
	default:
		return malformed("The body is not JSON, at %s: %v.", place(body, at), syntax.Err)
	}
}

func repeated(key, pointer, where string) error {
	p := malformed("The key %q is repeated at %s; give it once.", Clip(key), where)
	p.Faults = []problem.Fault{{Pointer: pointer, Detail: "is repeated"}}
	return p
}

func place(body []byte, offset int) string {
	before := body[:min(offset, len(body))]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return fmt.Sprintf("line %d, column %d", bytes.Count(before, []byte("\n"))+1, utf8.RuneCount(line)+1)
}

func malformed(format string, args ...any) *problem.Error {
	return problem.New(problem.Malformed, "malformed_json", format, args...)
}

// Tree turns one of the program's own values into a tree, as if a caller had sent it.
func Tree(value any) any {
	tree, err := parseValue(jsontext.NewDecoder(bytes.NewBuffer(Encode(value))), 4*MaxDepth)
	if err != nil {
		panic(fmt.Sprintf("reading back %T: %v", value, err))
	}
	return tree
}

// Merge applies a JSON merge patch (RFC 7396) and leaves both arguments as they were.
func Merge(target, patch any) any {
	changes, ok := patch.(Object)
	if !ok {
		return patch
	}
	merged := Object{}
	if original, ok := target.(Object); ok {
		for key, value := range original {
			merged[key] = value
		}
	}
	for key, value := range changes {
		if value == nil {
			delete(merged, key)
		} else {
			merged[key] = Merge(merged[key], value)
		}
	}
	return merged
}

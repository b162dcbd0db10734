package input

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-playground/validator/v10"

	"affray/domain/problem"
)

// Lexicon lists the names of one sort, such as a fight's combatants. It says
// false for a sort that it has no list of; such a name is only made Normal.
type Lexicon func(sort string) (names []string, listed bool)

// Reader binds trees to structs and gathers what is wrong with them.
type Reader struct {
	Lexicon Lexicon
	// Matched, if set, hears of each name that was found in the Lexicon.
	Matched func(sort, name string)
	// Budget, if set, is how many more costly things may be read; see Spend.
	Budget *int
	faults []problem.Fault
	// found goes on counting past maxFaults, since callers tell by it whether a check of theirs failed.
	found int
}

// maxFaults keeps the error for a hopeless body small and quick.
const maxFaults = 100

var validate = validator.New()

// Fault records a bad field.
func (r *Reader) Fault(pointer, format string, args ...any) {
	if r.found++; len(r.faults) < maxFaults {
		r.faults = append(r.faults, problem.Fault{Pointer: pointer, Detail: fmt.Sprintf(format, args...)})
	}
}

// Faults counts the bad fields so far.
func (r *Reader) Faults() int { return r.found }

// Full is true once no more faults would be listed, so that reading on is of no use.
func (r *Reader) Full() bool { return len(r.faults) >= maxFaults }

// Spend takes one from the Budget, and is false if that has run out. The first such time is a fault.
func (r *Reader) Spend(pointer, what string) bool {
	if r.Budget == nil {
		return true
	}
	if *r.Budget--; *r.Budget == -1 {
		r.Fault(pointer, "is one %s more than a document may have", what)
	}
	return *r.Budget >= 0
}

// Err is the problem that lists every bad field, or nil.
func (r *Reader) Err() error {
	if len(r.faults) == 0 {
		return nil
	}
	return problem.Fields(r.faults...)
}

// Bind reads a whole body into structs.
func Bind(body any, into ...any) error {
	var r Reader
	r.Object("", body, into...)
	return r.Err()
}

// Object binds one object to pointers to structs, which share out its keys.
// Fields that the object leaves out keep the values that they had.
func (r *Reader) Object(pointer string, value any, into ...any) {
	object, ok := value.(Object)
	if !ok {
		r.Fault(pointer, "must be an object, not %s", describe(value))
		return
	}
	all := make([]*Shape, len(into))
	for i, target := range into {
		all[i] = ShapeOf(target)
		r.fields(pointer, object, all[i], reflect.ValueOf(target).Elem())
	}
	r.unknownKeys(pointer, object, all...)
}

// Field binds a value to one field of a struct, with that field's checks.
func (r *Reader) Field(pointer string, value, into any, name string) {
	f := ShapeOf(into).Field(name)
	r.value(pointer, value, f.Shape, reflect.ValueOf(into).Elem().FieldByIndex(f.index))
}

// Name finds a name among the known ones, or records that it is not there.
func (r *Reader) Name(pointer, sort, name string, known []string) (string, bool) {
	match, ok := Match(name, known)
	if !ok && len(r.faults) < maxFaults {
		r.Fault(pointer, "%s", Unknown(sort, name, known))
	} else if !ok {
		r.found++
	}
	return match, ok
}

func (r *Reader) fields(pointer string, object Object, s *Shape, target reflect.Value) {
	for i := range s.Fields {
		f := &s.Fields[i]
		if value := object[f.Name]; value != nil {
			r.value(pointer+"/"+f.Name, value, f.Shape, target.FieldByIndex(f.index))
		} else if f.Required {
			r.Fault(pointer+"/"+f.Name, "is required")
		}
	}
}

func (r *Reader) unknownKeys(pointer string, object Object, shapes ...*Shape) {
	var unknown, known []string
	for key := range object {
		if !slices.ContainsFunc(shapes, func(s *Shape) bool { return s.Field(key) != nil }) {
			unknown = append(unknown, key)
		}
	}
	if unknown == nil {
		return
	}
	for _, s := range shapes {
		for _, f := range s.Fields {
			known = append(known, f.Name)
		}
	}
	slices.Sort(unknown)
	for _, key := range unknown {
		if len(r.faults) < maxFaults {
			r.Fault(At(pointer, key), "%s", Unknown("key", key, known))
		} else {
			r.found++
		}
	}
}

func (r *Reader) value(pointer string, value any, s *Shape, target reflect.Value) {
	if target.Kind() == reflect.Pointer {
		// A copy, since the old one may belong to a catalogue or a preset.
		copied := reflect.New(target.Type().Elem())
		if !target.IsNil() {
			copied.Elem().Set(target.Elem())
		}
		target.Set(copied)
		target = copied.Elem()
	}
	switch s.Type {
	case "":
		if target.Kind() == reflect.Interface && value != nil {
			target.Set(reflect.ValueOf(value))
		}
	case "boolean":
		if flag, ok := value.(bool); ok {
			target.SetBool(flag)
		} else {
			r.Fault(pointer, "must be true or false, with no quotes, not %s", describe(value))
		}
	case "integer", "number":
		r.number(pointer, value, s, target)
	case "string":
		r.text(pointer, value, s, target)
	case "array":
		r.list(pointer, value, s, target)
	default:
		r.object(pointer, value, s, target)
	}
}

func (r *Reader) number(pointer string, value any, s *Shape, target reflect.Value) {
	written, ok := value.(Number)
	if !ok {
		if text, quoted := value.(string); quoted {
			r.Fault(pointer, "must be a number with no quotes, not the string %q", Clip(text))
		} else {
			r.Fault(pointer, "must be a number, not %s", describe(value))
		}
		return
	}
	// A number too large for a float comes back infinite, and so is out of bounds.
	n, _ := strconv.ParseFloat(string(written), 64)
	switch {
	case validate.Var(n, s.bounds) != nil:
		r.Fault(pointer, "must be from %d to %d, not %s", s.Min, s.Max, Clip(string(written)))
	case s.Type == "number":
		target.SetFloat(n)
	case n != math.Trunc(n):
		r.Fault(pointer, "must be a whole number, not %s", Clip(string(written)))
	default:
		target.SetInt(int64(n))
	}
}

func (r *Reader) text(pointer string, value any, s *Shape, target reflect.Value) {
	text, ok := value.(string)
	switch {
	case !ok:
		r.Fault(pointer, "must be a string, not %s", describe(value))
	case s.Min > 0 && strings.TrimSpace(text) == "":
		r.Fault(pointer, "must not be empty")
	case validate.Var(text, s.bounds) != nil:
		r.Fault(pointer, "must have from %d to %d characters", s.Min, s.Max)
	case hasControl(text, s.Lines):
		r.Fault(pointer, "must not hold control characters, such as a line break or an escape")
	case s.Enum != nil:
		match, _ := r.Name(pointer, "value", text, s.Enum)
		target.SetString(match)
	case s.Of != "":
		match, _ := r.listed(pointer, s.Of, text)
		target.SetString(match)
	default:
		target.SetString(text)
	}
}

// hasControl keeps out what could forge a line of a log or drive a terminal.
func hasControl(text string, lines bool) bool {
	return strings.ContainsFunc(text, func(c rune) bool {
		return unicode.IsControl(c) && (!lines || !strings.ContainsRune("\t\r\n", c))
	})
}

func (r *Reader) listed(pointer, sort, name string) (string, bool) {
	if r.Lexicon != nil {
		if known, listed := r.Lexicon(sort); listed {
			match, ok := r.Name(pointer, sort, name, known)
			if ok && r.Matched != nil {
				r.Matched(sort, match)
			}
			return match, ok
		}
	}
	normal := Normal(name)
	if normal == "" || validate.Var(normal, "max=200") != nil || hasControl(normal, false) {
		r.Fault(pointer, "must be a name of 1 to %d characters", defaultLength)
		return "", false
	}
	return normal, true
}

func (r *Reader) list(pointer string, value any, s *Shape, target reflect.Value) {
	items, ok := value.([]any)
	if !ok {
		r.Fault(pointer, "must be a list, not %s", describe(value))
		return
	}
	if validate.Var(items, s.bounds) != nil {
		r.Fault(pointer, "must have from %d to %d items, not %d", s.Min, s.Max, len(items))
		return
	}
	list := reflect.MakeSlice(target.Type(), len(items), len(items))
	for i, item := range items {
		r.value(pointer+"/"+strconv.Itoa(i), item, s.Items, list.Index(i))
		// Nothing in the rules means anything by naming one combatant twice.
		if name := list.Index(i); s.Of == "combatant" && name.Kind() == reflect.String && name.String() != "" {
			for j := range i {
				if list.Index(j).String() == name.String() {
					r.Fault(At(pointer, i), "%q is listed twice", name.String())
					break
				}
			}
		}
	}
	target.Set(list)
}

func (r *Reader) object(pointer string, value any, s *Shape, target reflect.Value) {
	object, ok := value.(Object)
	switch {
	case !ok && s.Shorthand != "" && value != nil:
		f := s.bareField(value)
		r.value(pointer, value, f.Shape, target.FieldByIndex(f.index))
	case !ok:
		r.Fault(pointer, "must be an object, not %s", describe(value))
	case s.Items == nil:
		r.fields(pointer, object, s, target)
		r.unknownKeys(pointer, object, s)
	case validate.Var(object, s.bounds) != nil:
		r.Fault(pointer, "must have from %d to %d keys, not %d", s.Min, s.Max, len(object))
	default:
		r.entries(pointer, object, s, target)
	}
}

func (r *Reader) entries(pointer string, object Object, s *Shape, target reflect.Value) {
	entries := reflect.MakeMapWithSize(target.Type(), len(object))
	for _, key := range slices.Sorted(maps.Keys(object)) {
		name, ok := key, true
		if s.Keys != "" {
			name, ok = r.listed(At(pointer, key), s.Keys, key)
		}
		if !ok || object[key] == nil {
			continue
		}
		if entries.MapIndex(reflect.ValueOf(name)).IsValid() {
			r.Fault(At(pointer, key), "repeats %q under another spelling; give it once", name)
		}
		entry := reflect.New(target.Type().Elem()).Elem()
		r.value(At(pointer, key), object[key], s.Items, entry)
		entries.SetMapIndex(reflect.ValueOf(name), entry)
	}
	target.Set(entries)
}

// Bound is a value that has been read for one field, and can be set in any number of structs. They share its lists and pointers.
type Bound struct {
	index []int
	value reflect.Value
}

// Ahead reads a value for a field of structs such as like points to, and sets it in none.
func (r *Reader) Ahead(value, like any, f *Field) Bound {
	b := Bound{f.index, reflect.New(reflect.TypeOf(like).Elem().FieldByIndex(f.index).Type).Elem()}
	r.value("/"+f.Name, value, f.Shape, b.value)
	return b
}

// Set puts the value in a struct.
func (b Bound) Set(into any) { reflect.ValueOf(into).Elem().FieldByIndex(b.index).Set(b.value) }

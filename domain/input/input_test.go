package input_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"affray/domain/input"
	"affray/domain/problem"
)

func TestBodiesAreReadAsTheyAreSaved(t *testing.T) {
	const body = "{\r\n\"name\": \"Zoë 🦇\"\r\n}\r\n"
	saved := map[string]string{"plain": body, "with a byte-order mark": "\uFEFF" + body}
	for name, order := range map[string]unicode.Endianness{"LE": unicode.LittleEndian, "BE": unicode.BigEndian} {
		saved["UTF-16"+name], _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(body)
		saved["UTF-16"+name+" with no mark"], _ = unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String(body)
	}
	for how, bytes := range saved {
		if object, err := input.ParseObject([]byte(bytes)); err != nil || object["name"] != "Zoë 🦇" {
			t.Errorf("%s: got %v, %v", how, object, err)
		}
	}
}

func TestWhatIsNotOneJSONValueIsRefusedByName(t *testing.T) {
	for body, want := range map[string]string{
		"":                         "empty",
		`{"a": 1} {"b": 2}`:        "trailing data after the JSON value, at line 1, column 10",
		"{\"a\": 1,\n \"a\": 2}":   `"a" is repeated at line 2`,
		`{"a": "x\u0000"}`:         "/a: holds a NUL",
		`{"a\u0000": 1}`:           "holds a NUL",
		"{\"ab\": \"x\x00\"}":      "NUL byte",
		`{"a": [1, 2`:              "ends too early",
		"{\"a\": \"Zo\xeb\"}":      "not UTF-8",
		`{"a": 1,}`:                "not JSON, at line 1, column 8",
		`[]`:                       "must be a JSON object, not a list",
		"\xff\xfe{\x00}":           "UTF-16",
		strings.Repeat("[", 33):    "limit is 32",
		strings.Repeat("[", 1<<20): "limit is 32",
	} {
		if _, err := input.ParseObject([]byte(body)); problem.Code(err) == "" || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", body, err, want)
		}
	}
	if _, err := input.Parse([]byte(strings.Repeat("[", 32) + strings.Repeat("]", 32))); err != nil {
		t.Errorf("32 levels: %v", err)
	}
}

type shot struct {
	Part string `json:"part" validate:"required,oneof=head left_arm"`
	Cost int    `json:"cost" validate:"min=0,max=5"`
}

func (shot) Shorthand() string { return "part" }

type order struct {
	Count   int            `json:"count" validate:"required,min=0,max=9"`
	Yards   float64        `json:"yards" validate:"min=0,max=99"`
	Name    string         `json:"name" validate:"min=1,max=3"`
	Loud    bool           `json:"loud"`
	Shot    *shot          `json:"shot"`
	Targets []string       `json:"targets" of:"combatant" validate:"max=2"`
	Traits  map[string]int `json:"traits" keys:"trait" validate:"max=3,dive,min=0,max=5"`
}

func read(t *testing.T, body string) (got order, faults map[string]string) {
	t.Helper()
	tree, err := input.Parse([]byte(body))
	if err != nil {
		t.Fatal(err)
	}
	r := input.Reader{Lexicon: func(sort string) ([]string, bool) {
		return map[string][]string{"combatant": {"thug-1", "mara"}, "trait": {"self_defense", "wits"}}[sort], true
	}}
	r.Object("", tree, &got)
	faults = map[string]string{}
	if p, ok := errors.AsType[*problem.Error](r.Err()); ok {
		for _, fault := range p.Faults {
			faults[fault.Pointer] = fault.Detail
		}
	}
	return got, faults
}

func TestListedNamesAreForgiven(t *testing.T) {
	got, faults := read(t, `{"count": 0.0, "yards": 2.5, "name": "影影影", "loud": null, "shot": "Left-Arm", "targets": ["Ｔｈｕｇ 1"], "traits": {" Self Defence": 2}}`)
	want := order{Yards: 2.5, Name: "影影影", Shot: &shot{Part: "left_arm"}, Targets: []string{"thug-1"}, Traits: map[string]int{"self_defense": 2}}
	if diff := cmp.Diff(want, got); diff != "" || len(faults) > 0 {
		t.Error(diff, faults)
	}
}

type charge struct {
	Points int    `json:"points" validate:"min=0,max=9"`
	For    string `json:"for" bare:"true"`
	All    bool   `json:"all" bare:"true"`
}

func (charge) Shorthand() string { return "points" }

func TestABareValueGoesToTheFieldOfItsType(t *testing.T) {
	for written, want := range map[string]charge{`3`: {Points: 3}, `"speed"`: {For: "speed"}, `true`: {All: true}} {
		tree, err := input.Parse([]byte(`{"charge": ` + written + `}`))
		if err != nil {
			t.Fatal(err)
		}
		var got struct {
			Charge charge `json:"charge"`
		}
		var r input.Reader
		if r.Object("", tree, &got); r.Err() != nil || got.Charge != want {
			t.Errorf("%s is read as %+v (%v), want %+v", written, got.Charge, r.Err(), want)
		}
	}
}

func TestEveryBadFieldIsNamedAtOnce(t *testing.T) {
	_, got := read(t, `{"yards": "3", "name": " ", "loud": "true", "shot": {"part": "hed", "cost": 1.5},
		"targets": ["mara", "Mara"], "traits": {"wits": 1e999, "WITS": 1, "a/b": 1}, "nmae": 1}`)
	want := map[string]string{
		"/count":       "is required",
		"/yards":       `must be a number with no quotes, not the string "3"`,
		"/name":        "must not be empty",
		"/loud":        "must be true or false, with no quotes, not a string",
		"/shot/part":   `"hed" is not a known value; did you mean "head"? Known: head, left_arm.`,
		"/shot/cost":   "must be a whole number, not 1.5",
		"/targets/1":   `"mara" is listed twice`,
		"/traits/wits": "must be from 0 to 5, not 1e999",
		"/traits/a~1b": `"a/b" is not a known trait. Known: self_defense, wits. A trait of your own must first be in a combatant's custom_traits.`,
		"/nmae":        `"nmae" is not a known key; did you mean "name"? Known: count, yards, name, loud, shot, targets, traits.`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestANumberWithNoBoundsIsABug(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("it was given a shape")
		}
	}()
	input.ShapeOf(&struct {
		N int `json:"n"`
	}{})
}

func TestMergeFollowsRFC7396(t *testing.T) {
	parse := func(text string) any {
		tree, _ := input.Parse([]byte(text))
		return tree
	}
	target := parse(`{"a": {"b": 1, "c": 2}, "d": [1, 2], "e": 1}`)
	got := input.Merge(target, parse(`{"a": {"b": null, "x": {"y": null}}, "d": [3], "e": null}`))
	if diff := cmp.Diff(parse(`{"a": {"c": 2, "x": {}}, "d": [3]}`), got) + cmp.Diff(parse(`{"a": {"b": 1, "c": 2}, "d": [1, 2], "e": 1}`), target); diff != "" {
		t.Error(diff)
	}
}

package input

import (
	"bytes"
	"iter"

	"github.com/go-json-experiment/json/jsontext"
)

// TreeBytes is about the most memory that the objects and lists of a body's tree can take, which may be forty times the body's own size.
func TreeBytes(body []byte) int {
	count := func(b byte) int { return bytes.Count(body, []byte{b}) }
	return 350*count('{') + 60*(count(',')+count('['))
}

// Part is a value in a document of valid JSON. It lets a large document be parsed a little at a time.
type Part struct {
	document []byte
	from, to int
	// Pointer is where it stands in the document.
	Pointer string
}

func wholeOf(document []byte) (Part, error) {
	if len(bytes.TrimSpace(document)) == 0 {
		return Part{}, malformed("The body is empty; send a JSON object.")
	}
	return Part{document: document, to: len(document)}, nil
}

// Outline checks that UTF-8 text is one JSON value, and parses none of it.
func Outline(document []byte) (Part, error) {
	whole, err := wholeOf(document)
	if err != nil {
		return Part{}, err
	}
	dec := whole.skimmer()
	value, err := dec.ReadValue()
	if err != nil {
		return Part{}, whole.explain(err)
	}
	return whole.within(dec, value, ""), whole.refuseTrailing(dec)
}

// skimmer leaves repeated keys for Parse to find, since looking for them takes memory for each key.
func (p Part) skimmer() *jsontext.Decoder {
	return jsontext.NewDecoder(bytes.NewBuffer(p.Text()), jsontext.AllowDuplicateNames(true))
}

func (p Part) within(dec *jsontext.Decoder, justRead jsontext.Value, pointer string) Part {
	to := p.from + int(dec.InputOffset())
	return Part{p.document, to - len(justRead), to, pointer}
}

// Text is the part as it is written.
func (p Part) Text() jsontext.Value { return p.document[p.from:p.to:p.to] }

// Members goes through the members of an object; of anything else there are none.
func (p Part) Members() iter.Seq2[string, Part] { return p.inside('{') }

// Items goes through the items of a list; of anything else there are none.
func (p Part) Items() iter.Seq2[string, Part] { return p.inside('[') }

// The decoder cannot fail here, since Outline has been over it all.
func (p Part) inside(kind jsontext.Kind) iter.Seq2[string, Part] {
	return func(yield func(string, Part) bool) {
		dec := p.skimmer()
		if open, _ := dec.ReadToken(); open.Kind() != kind {
			return
		}
		for n := 0; dec.PeekKind() != '}' && dec.PeekKind() != ']'; n++ {
			var name string
			var step any = n
			if kind == '{' {
				key, _ := dec.ReadToken()
				name = key.String()
				step = name
			}
			if value, _ := dec.ReadValue(); !yield(name, p.within(dec, value, At(p.Pointer, step))) {
				return
			}
		}
	}
}

// Parse makes the part's tree.
func (p Part) Parse(depth int) (any, error) {
	dec := jsontext.NewDecoder(bytes.NewBuffer(p.Text()))
	value, err := parseValue(dec, depth)
	if err != nil {
		return nil, p.explain(err)
	}
	return value, p.refuseTrailing(dec)
}

// Repeated refuses a member whose name an earlier one had.
func (p Part) Repeated(name string) error {
	return repeated(name, p.Pointer, place(p.document, p.from))
}

func (p Part) refuseTrailing(dec *jsontext.Decoder) error {
	if rest := bytes.TrimLeft(p.Text()[dec.InputOffset():], " \t\r\n"); len(rest) > 0 {
		return malformed("There is trailing data after the JSON value, at %s.", place(p.document, p.to-len(rest)))
	}
	return nil
}

package line

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
)

var truths = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

// value reads what follows the = of a parameter. Its bounds are left for command.Read to check.
func (d *draft) value(s *scope, f *input.Field) (any, error) {
	switch t := d.peek(0); {
	case t.kind == jsonToken:
		return d.next().value, nil
	case t.text == "null" && d.action.Name == combat.AmendType:
		// In a merge patch, this takes the parameter away.
		d.at++
		return nil, nil
	case t.kind == numberToken && f.Type == "array" && numeric(f.Items):
		return d.numbers(), nil
	case t.kind == numberToken && f.Type == "" && f.Of == "" && !slices.Contains(f.Enum, t.text):
		// As in JSON, one number is a count and several are faces.
		numbers := d.numbers()
		if len(numbers) == 1 {
			return numbers[0], nil
		}
		return numbers, nil
	case f.Type != "array":
		return d.single(s, f)
	}
	var items []any
	for {
		item, err := d.single(s, f)
		if err != nil {
			return nil, err
		}
		// A comma with a space after it ends the list.
		if items = append(items, item); d.peek(0).kind != commaToken || d.peek(1).start != d.peek(0).end || !d.continuesList(s, f) {
			return items, nil
		}
		d.at++
	}
}

// continuesList is true if what follows a comma is another value of the list, and not the next thing in the line.
func (d *draft) continuesList(s *scope, f *input.Field) bool {
	words, _ := d.values(s, f)
	t := d.peek(1)
	return t.kind == quotedToken || t.kind == wordToken && t.text == "" || d.find(1, words, nil).words != nil
}

// numbers takes numbers that have commas or spaces between them.
func (p *parser) numbers() (numbers []any) {
	for p.peek(0).kind == numberToken {
		if numbers = append(numbers, p.next().value); p.peek(0).kind == commaToken && p.peek(1).kind == numberToken {
			p.at++
		}
	}
	return numbers
}

// single reads one value: a number, true or false, a name, or text.
func (d *draft) single(s *scope, f *input.Field) (any, error) {
	t, shape := d.peek(0), f.Leaf()
	words, open := d.values(s, f)
	truth, isTruth := truths[fold(t.text)]
	loose := f.Type == "object" || f.Type == "" && f.Enum == nil
	switch {
	case (t.kind == numberToken || t.kind == signedToken) && (numeric(shape) || loose && shape.Type != "string"):
		return d.next().value, nil
	case isTruth && t.kind == wordToken && (shape.Type == "boolean" || loose && f.Shorthand != "" && shape.Type != "string"):
		d.at++
		return truth, nil
	case shape.Type == "boolean":
		words = []*word{newWord("true", valueKind, ""), newWord("false", valueKind, "")}
		d.offer(words, nil)
		return nil, unknown(t, words, "a value of "+f.Name)
	case numeric(f.Shape) || f.Type == "array" && numeric(shape):
		return nil, unknown(t, nil, "a number for "+f.Name)
	case t.kind == quotedToken && d.find(0, words, nil).words == nil || t.kind == quotedToken && open:
		return d.next().value, nil
	case freeText(f) && words == nil && t.inName() && (f.Name == "text" || f.Name == "reason"):
		return d.reason(), nil
	case open && t.inName() && d.find(0, words, nil).words == nil:
		d.offer(words, nil)
		return d.next().text, nil
	}
	w, err := d.pick(words, nil, "a value of "+f.Name)
	switch {
	case err != nil:
		return nil, err
	case w.kind == sideKind && f.Type != "array":
		return nil, notOne(w, f.Name)
	}
	return w.name, nil
}

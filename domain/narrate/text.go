// Package narrate puts what happened into words for one viewer. Rules write a
// Text once; a Filter then leaves out whom that viewer does not see, and the
// numbers of the sheets that they may not read. It knows combatants only by id.
package narrate

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Text is words that are put together afresh for each viewer. Rules write it
// from a format with %s and %d. A combatant becomes their name, or "someone"
// to those who cannot see them; so pass the combatant, never c.Name or c.ID.
type Text []Span

// Span is a piece of a Text that is shown or hidden as one.
type Span struct {
	Words string `json:"t"`
	// Who is the combatant whose name the words are.
	Who string `json:"w,omitzero"`
	// Of is the combatant whose sheet the words reveal. Viewers who may not read that sheet get Else.
	Of   string `json:"o,omitzero"`
	Else string `json:"e,omitzero"`
}

// Clause is a part of a sentence. With Of set it is only for those who see that combatant in full.
type Clause struct {
	Text Text   `json:"t"`
	Of   string `json:"o,omitzero"`
	Else string `json:"e,omitzero"`
	// Unless leaves the clause out for those who see that combatant. They get another clause, which tells the truth.
	Unless string `json:"u,omitzero"`
}

// Names is true if the text names the combatant.
func (t Text) Names(id string) bool {
	return slices.ContainsFunc(t, func(s Span) bool { return s.Who == id })
}

// Sentence reads "first clause: second, third." It is left out for a viewer who does not get the first.
type Sentence []Clause

// StorytellerOnly is a Clause.Of that keeps a clause from all but the Storyteller. No combatant can have it as an id.
const StorytellerOnly = "."

// Phrase is an argument of a format that words itself, as a combatant does. A slice of them reads "A, B and C".
type Phrase interface{ Phrase() Text }

// Phrase lets one text be an argument of another.
func (t Text) Phrase() Text { return t }

// Private is an argument of a format that tells of the sheet of the combatant Of. Those who may not see that get Else.
type Private struct{ Of, Words, Else string }

// Phrase implements Phrase.
func (v Private) Phrase() Text { return Text{{Words: v.Words, Of: v.Of, Else: v.Else}} }

// Counted is an argument of a format: a number and its noun.
type Counted struct {
	N         int
	One, Many string
}

// Count makes a Counted.
func Count(n int, one, many string) Counted { return Counted{n, one, many} }

func (c Counted) String() string {
	if c.N == 1 {
		return "1 " + c.One
	}
	return strconv.Itoa(c.N) + " " + c.Many
}

// Words is an argument of a format: a name from a list, shown with spaces for its underscores.
type Words string

func (w Words) String() string { return strings.ReplaceAll(string(w), "_", " ") }

// Capitalized is the words as a label starts them.
func (w Words) Capitalized() string { return Capitalize(w.String()) }

// Capitalize puts a text's first letter in upper case.
func Capitalize(text string) string {
	_, first := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:first]) + text[first:]
}

// Compose fills in a format.
func Compose(format string, args ...any) Text {
	text := make(Text, 0, 2*len(args)+1)
	for _, arg := range args {
		at := strings.IndexByte(format, '%')
		text = text.Append(format[:at]).with(arg)
		format = format[at+2:]
	}
	return text.Append(format)
}

func (t Text) with(arg any) Text {
	switch arg := arg.(type) {
	case Phrase:
		for _, span := range arg.Phrase() {
			if span.Who == "" && span.Of == "" {
				t = t.Append(span.Words)
			} else {
				t = append(t, span)
			}
		}
		return t
	case string:
		return t.Append(arg)
	case int:
		return t.Append(strconv.Itoa(arg))
	}
	list := reflect.ValueOf(arg)
	if list.Kind() != reflect.Slice {
		return t.Append(fmt.Sprint(arg))
	}
	for i := range list.Len() {
		if i > 0 && i == list.Len()-1 {
			t = t.Append(" and ")
		} else if i > 0 {
			t = t.Append(", ")
		}
		t = t.with(list.Index(i).Interface())
	}
	return t
}

// Append adds words that every viewer gets.
func (t Text) Append(words string) Text {
	switch last := len(t) - 1; {
	case words == "":
	case last >= 0 && t[last].Who == "" && t[last].Of == "":
		t[last].Words += words
	default:
		t = append(t, Span{Words: words})
	}
	return t
}

// Text is a text as one viewer reads it.
func (f Filter) Text(t Text) string {
	var out strings.Builder
	for _, span := range t {
		switch {
		case span.Who != "" && !f.Sees(span.Who) && out.Len() == 0:
			out.WriteString("Someone")
		case span.Who != "" && !f.Sees(span.Who):
			out.WriteString("someone")
		case span.Of != "" && !f.Knows(span.Of):
			out.WriteString(span.Else)
		default:
			out.WriteString(span.Words)
		}
	}
	return out.String()
}

// unseen is true of a text that names combatants, but none whom the viewer can see.
func (f Filter) unseen(t Text) (unseen bool) {
	for _, span := range t {
		if span.Who != "" {
			if f.Sees(span.Who) {
				return false
			}
			unseen = true
		}
	}
	return unseen
}

// Clause is a clause as one viewer reads it, or "" if they get none of it.
func (f Filter) Clause(c Clause) string {
	switch {
	case f.unseen(c.Text), c.Of != "" && !f.Sees(c.Of), c.Unless != "" && f.Sees(c.Unless):
		return ""
	case c.Of != "" && !f.Knows(c.Of):
		return c.Else
	}
	return f.Text(c.Text)
}

// Summary joins the sentences that the viewer gets.
func (f Filter) Summary(sentences []Sentence) string {
	var out []string
	for _, sentence := range sentences {
		line, joint, last := f.Clause(sentence[0]), ": ", ""
		if line == "" {
			continue
		}
		for _, clause := range sentence[1:] {
			if words := f.Clause(clause); words != "" && (words != last || words != clause.Else) {
				line, joint, last = line+joint+words, ", ", words
			}
		}
		out = append(out, FullStop(line))
	}
	return strings.Join(out, " ")
}

// FullStop ends a line with a full stop, unless it already ends a sentence.
func FullStop(line string) string {
	if last, _ := utf8.DecodeLastRuneInString(line); strings.ContainsRune(".?!…", last) {
		return line
	}
	return line + "."
}

package combat

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text is words that are put together afresh for each viewer. Rules write it
// from a format with %s and %d. A *Combatant becomes their name, or "someone"
// to those who cannot see them; so pass the combatant, never c.Name or c.ID.
type Text []Span

// Span is a run of a Text.
type Span struct {
	Words string `json:"t"`
	// Who is the combatant whose name the words are.
	Who string `json:"w,omitzero"`
	// Of is the combatant whose sheet the words tell of; those who see less get Else.
	Of   string `json:"o,omitzero"`
	Else string `json:"e,omitzero"`
}

// Clause is a part of a sentence. With Of set it is only for those who see that combatant in full.
type Clause struct {
	Text Text   `json:"t"`
	Of   string `json:"o,omitzero"`
	Else string `json:"e,omitzero"`
	// Unless leaves the clause out for those who see that combatant, and are told the truth instead.
	Unless string `json:"u,omitzero"`
}

func (t Text) names(id string) bool {
	return slices.ContainsFunc(t, func(s Span) bool { return s.Who == id })
}

// Sentence reads "first clause: second, third." It is left out for a viewer who does not get the first.
type Sentence []Clause

// storytellerOnly is a Clause.Of that no combatant can have as an id.
const storytellerOnly = "."

// Veiled is an argument of a format that tells of a combatant's sheet.
type Veiled struct {
	Of          *Combatant
	Words, Else string
}

// weaponName puts off wording a weapon until someone wants the words.
type weaponName struct {
	of       *Combatant
	gear     *Gear
	definite bool
}

// A is an argument of a format: "a heavy pistol", or "a weapon" to those who may not know which.
func (c *Combatant) A(w *Weapon) any { return weaponName{c, w.Gear, false} }

// The is like A: "the heavy pistol".
func (c *Combatant) The(w *Weapon) any { return weaponName{c, w.Gear, true} }

func (n weaponName) veiled() Veiled {
	name := n.gear.Name
	// A name from the catalogue is a common noun; one that a caller chose may not be.
	if listed := n.of.system.Weapons.Find(n.gear.Base); listed != nil && listed.Name == name {
		name = strings.ToLower(name[:1]) + name[1:]
		if unicode.IsUpper(rune(listed.Name[1])) {
			name = listed.Name
		}
	}
	switch {
	case n.gear.ID == Unarmed:
		return Veiled{Words: "bare hands"}
	case n.definite:
		return Veiled{n.of, "the " + name, "the weapon"}
	case strings.HasSuffix(name, "s") && !strings.HasSuffix(name, "ss"):
		return Veiled{n.of, name, "a weapon"}
	case strings.ContainsAny(name[:1], "aeiouAEIOU"), strings.HasPrefix(name, "SM"):
		return Veiled{n.of, "an " + name, "a weapon"}
	}
	return Veiled{n.of, "a " + name, "a weapon"}
}

// Counted is an argument of a format: a number and its noun.
type Counted struct {
	N         int
	One, Many string
}

func (c Counted) String() string {
	if c.N == 1 {
		return "1 " + c.One
	}
	return strconv.Itoa(c.N) + " " + c.Many
}

// Words is an argument of a format: a name from a list, shown with spaces for its underscores.
type Words string

func (w Words) String() string { return strings.ReplaceAll(string(w), "_", " ") }

func compose(format string, args []any) Text {
	text := make(Text, 0, 2*len(args)+1)
	for _, arg := range args {
		at := strings.IndexByte(format, '%')
		text = text.plain(format[:at]).with(arg)
		format = format[at+2:]
	}
	return text.plain(format)
}

func (t Text) with(arg any) Text {
	switch arg := arg.(type) {
	case *Combatant:
		return append(t, Span{Words: arg.Name, Who: arg.ID})
	case []*Combatant:
		for i, c := range arg {
			if i > 0 && i == len(arg)-1 {
				t = t.plain(" and ")
			} else if i > 0 {
				t = t.plain(", ")
			}
			t = t.with(c)
		}
		return t
	case weaponName:
		return t.with(arg.veiled())
	case Veiled:
		if arg.Of == nil {
			return t.plain(arg.Words)
		}
		return append(t, Span{Words: arg.Words, Of: arg.Of.ID, Else: arg.Else})
	case string:
		return t.plain(arg)
	case int:
		return t.plain(strconv.Itoa(arg))
	default:
		return t.plain(fmt.Sprint(arg))
	}
}

func (t Text) plain(words string) Text {
	switch last := len(t) - 1; {
	case words == "":
	case last >= 0 && t[last].Who == "" && t[last].Of == "":
		t[last].Words += words
	default:
		t = append(t, Span{Words: words})
	}
	return t
}

// words is a text as one viewer reads it.
func (l lens) words(t Text) string {
	var out strings.Builder
	for _, span := range t {
		switch {
		case span.Who != "" && !l.sees(span.Who) && out.Len() == 0:
			out.WriteString("Someone")
		case span.Who != "" && !l.sees(span.Who):
			out.WriteString("someone")
		case span.Of != "" && !l.knows(span.Of):
			out.WriteString(span.Else)
		default:
			out.WriteString(span.Words)
		}
	}
	return out.String()
}

// unseen is true of a text that names combatants, but none whom the viewer can see.
func (l lens) unseen(t Text) (unseen bool) {
	for _, span := range t {
		if span.Who != "" {
			if l.sees(span.Who) {
				return false
			}
			unseen = true
		}
	}
	return unseen
}

func (l lens) clause(c Clause) string {
	switch {
	case l.unseen(c.Text), c.Of != "" && !l.sees(c.Of), c.Unless != "" && l.sees(c.Unless):
		return ""
	case c.Of != "" && !l.knows(c.Of):
		return c.Else
	}
	return l.words(c.Text)
}

func (l lens) summary(sentences []Sentence) string {
	var out []string
	for _, sentence := range sentences {
		line, joint, last := l.clause(sentence[0]), ": ", ""
		if line == "" {
			continue
		}
		for _, clause := range sentence[1:] {
			if words := l.clause(clause); words != "" && (words != last || words != clause.Else) {
				line, joint, last = line+joint+words, ", ", words
			}
		}
		out = append(out, fullStop(line))
	}
	return strings.Join(out, " ")
}

func fullStop(line string) string {
	if last, _ := utf8.DecodeLastRuneInString(line); strings.ContainsRune(".?!…", last) {
		return line
	}
	return line + "."
}

// Package statblock finds characters in free text: a wiki's page, a Markdown note, or a paste from a PDF.
//
// The text is stripped of markup (lines.go), split into tokens (tokens.go), read into entries with the
// system's own vocabulary (reader.go), and the entries are grouped under names (blocks.go). Whatever is not
// understood is kept as an entry too, so that the importer can say so.
package statblock

import (
	"errors"
	"strings"
)

// Kind says what an Entry is.
type Kind uint8

// The kinds of entry.
const (
	// Trait is a rating of one of the system's traits.
	Trait Kind = iota
	// Pool is a number of dice, for a skill or for physical, social or mental.
	Pool
	// Stat is a number that is derived or spent, such as Health or blood.
	Stat
	// Foreign is a rating of a trait of another game or edition, and Unknown of anything else.
	Foreign
	Unknown
	// Field is text under a label that is known: name, clan, kind, notes, tags, tribe, auspice or domitor.
	Field
	// Power, Gear and Specialty have a name and no number.
	Power
	Gear
	Specialty
	// Unread is a part of a block that was not understood.
	Unread
	// Prose is a sentence, and Mention is one that has a trait with a number in it.
	Prose
	Mention
	// caption is a label that is not known, with ratings after it. It may be a name.
	caption
)

// Entry is one thing that a block says.
type Entry struct {
	Kind    Kind
	Section Section
	// Name is the system's name for it, if it has one, and otherwise as it was written.
	Name string
	// Text is as it was written. For a Field it is the value alone.
	Text string
	// Value is its number. If HasMax is set, that was written over Max, as in 5/8.
	Value, Max int
	HasMax     bool
	// Remarks are what stood in brackets beside it.
	Remarks []string
	// Aside is set on a rating in a sum or after a caption, which gives way to one in the list of traits.
	Aside bool

	line int
}

// Block is one character.
type Block struct {
	// Name is "" if the text gives none.
	Name string
	// Line is where the block starts, counted from 1.
	Line    int
	Entries []Entry
}

// The bounds of a text's parts, which bound the time and memory that it takes. A thousand full sheets fit.
const (
	maxLines   = 100_000
	maxTokens  = 500_000
	maxEntries = 100_000
)

// ErrTooLong is returned for a text that is past those bounds.
var ErrTooLong = errors.New("the text has over 100,000 lines or items, or over 500,000 words and signs")

// Read returns the blocks in a text, and the ratings that belong to none of them.
func Read(text string, v *Vocabulary) (blocks []Block, strays []Entry, err error) {
	lines := splitLines(text)
	if len(lines) > maxLines {
		return nil, nil, ErrTooLong
	}
	var plain strings.Builder
	for i, l := range lines {
		if i > 0 {
			plain.WriteByte('\n')
		}
		plain.WriteString(strings.ReplaceAll(l.text, "\n", " "))
	}
	r := reader{cursor: cursor{Vocabulary: v, text: plain.String(), tokens: scan(plain.String())}, lines: lines}
	if len(r.tokens) > maxTokens {
		return nil, nil, ErrTooLong
	}
	if r.readAll(); len(r.entries) > maxEntries {
		return nil, nil, ErrTooLong
	}
	blocks, strays = group(lines, r.entries)
	return blocks, strays, nil
}

// rates is true of the entries that make a text a stat block.
func (e *Entry) rates() bool { return e.Kind <= Foreign }

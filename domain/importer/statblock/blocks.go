package statblock

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// minRatings is how many ratings make a block. One alone is more likely a remark.
const minRatings = 2

// title is something that may be a character's name.
type title struct {
	text string
	line int
	// heading is its level, or 0.
	heading int
	// stated is set if it is labelled as a name, and caption if ratings follow it on its line.
	stated, caption bool
}

// part is the entries between one title and the next.
type part struct {
	// title is nil for what comes before the first.
	title *title
	// under is the innermost heading over its first rating that may be a name.
	under   *title
	entries []Entry
	ratings int
	// firstRating is the line of that.
	firstRating int
}

// draft is a block whose name is yet to be chosen.
type draft struct {
	// parts starts with any that have no ratings, and own is the first that has.
	parts []*part
	own   *part
	// rated has the block's ratings, by kind and name.
	rated map[ratingKey]Entry
	// stated is set once a part has a title that is labelled as a name.
	stated bool
}

type ratingKey struct {
	kind Kind
	name string
}

// group sorts entries into blocks, and names each.
func group(lines []line, entries []Entry) (blocks []Block, strays []Entry) {
	var drafts []*draft
	var waiting []*part
	for _, p := range split(lines, entries) {
		waiting = append(waiting, p)
		if p.ratings == 0 {
			continue
		}
		if len(drafts) == 0 || drafts[len(drafts)-1].endsBefore(p, waiting) {
			drafts = append(drafts, &draft{own: p, rated: map[ratingKey]Entry{}})
		}
		d := drafts[len(drafts)-1]
		d.stated = d.stated || slices.ContainsFunc(waiting, func(p *part) bool { return p.title != nil && p.title.stated })
		d.parts, waiting = append(d.parts, waiting...), nil
		for _, e := range p.entries {
			if _, twice := d.rated[ratingKey{e.Kind, e.Name}]; e.rates() && !twice {
				d.rated[ratingKey{e.Kind, e.Name}] = e
			}
		}
	}
	for i, d := range drafts {
		if len(d.rated) < minRatings {
			strays = append(strays, slices.DeleteFunc(d.own.entries, func(e Entry) bool { return !e.rates() })...)
			continue
		}
		shared := i > 0 && drafts[i-1].own.under == d.own.under || i+1 < len(drafts) && drafts[i+1].own.under == d.own.under
		name := d.name(lines, shared, len(drafts) == 1)
		if i+1 < len(drafts) {
			waiting = drafts[i+1].parts
		}
		blocks = append(blocks, d.block(lines, name, waiting))
	}
	return blocks, strays
}

// split cuts the entries at each title.
func split(lines []line, entries []Entry) []*part {
	parts := []*part{{}}
	var headings []*title
	named := false
	for i, l := range lines {
		if l.heading > 0 {
			headings = slices.DeleteFunc(headings, func(t *title) bool { return t.heading >= l.heading })
		}
		if !l.read && mayBeName(l, named) {
			t := &title{text: l.text, line: i, heading: l.heading}
			if parts = append(parts, &part{title: t}); t.heading > 0 {
				headings, named = append(headings, t), true
			}
		}
		for ; len(entries) > 0 && entries[0].line <= i; entries = entries[1:] {
			e := entries[0]
			if stated := e.Kind == Field && e.Name == "name"; stated && e.Text != "" || e.Kind == caption && mayBeName(line{text: e.Text, opens: true}, false) {
				parts = append(parts, &part{title: &title{text: e.Text, line: i, stated: stated, caption: !stated}})
				continue
			}
			p := parts[len(parts)-1]
			if p.entries = append(p.entries, e); !e.rates() {
				continue
			}
			if p.ratings++; p.ratings == 1 {
				if p.firstRating = i; len(headings) > 0 {
					p.under = headings[len(headings)-1]
				}
			}
		}
	}
	return parts
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
}

// onlyNamesAPart is true of a heading such as "Background", which says nothing that could be lost.
func onlyNamesAPart(text string) bool {
	if len(text) > 40 || strings.ContainsAny(text, ":0123456789"+FilledDots) {
		return false
	}
	words := wordsOf(text)
	return len(words) > 0 && !slices.ContainsFunc(words, func(w string) bool { return !partWords[w] })
}

// mayBeName is false of a sentence, a row of a table, and a heading such as "Attributes". Named is set once a heading may have been one.
func mayBeName(l line, named bool) bool {
	if len(l.text) > 200 {
		return false
	}
	bare, _, _ := strings.Cut(l.text, "(")
	words := wordsOf(bare)
	if !slices.ContainsFunc(words, func(w string) bool { return !partWords[w] }) || named && sheetWords[words[len(words)-1]] {
		return false
	}
	if l.heading > 0 {
		return true
	}
	first, _ := utf8.DecodeRuneInString(l.text)
	lastWord := words[len(words)-1]
	sentence := sentenceWords[words[0]] && len(words) > 1 || strings.ContainsAny(l.text[len(l.text)-1:], ".,;?") && len(lastWord) > 2
	return len(words) <= 10 && !sentence && !strings.Contains(strings.Trim(l.text, "| \t"), "|") && (l.opens || !unicode.IsLower(first))
}

// endsBefore is true if a part is about another character. Since holds the parts after the block's last, this one included.
func (d *draft) endsBefore(p *part, since []*part) bool {
	for _, other := range since {
		switch t := other.title; {
		case t.stated && d.stated, t.heading > 0 && d.own.under != nil && t.heading <= d.own.under.heading:
			return true
		}
	}
	if p.ratings < minRatings || p.title.caption && p.ratings < 3 && (d.own.title == nil || !d.own.title.caption) {
		return false
	}
	repeats := 0
	for _, e := range p.entries {
		earlier, twice := d.rated[ratingKey{e.Kind, e.Name}]
		switch inSum := e.Aside && strings.Contains(e.Text, "+"); {
		case inSum && (p.title.caption || !earlier.Aside):
			// A sum says again what the list of traits has said.
		case twice && e.rates():
			repeats++
		case e.Kind == Pool && e.Name == "physical" && d.has(Trait, "strength"), e.Name == "strength" && d.has(Pool, "physical"):
			repeats += minRatings
		}
	}
	return repeats >= minRatings || repeats > 0 && p.ratings <= 3
}

func (d *draft) has(kind Kind, name string) bool {
	_, has := d.rated[ratingKey{kind, name}]
	return has
}

// name chooses among the titles before the block's first rating. Shared is set if another block is under the same heading.
func (d *draft) name(lines []line, shared, only bool) *title {
	var opening, nearest *title
	for _, p := range d.parts {
		t := p.title
		if t != nil && t.stated {
			return t
		}
		if t == nil || t.line > d.own.firstRating || d.own.under != nil && t.line <= d.own.under.line {
			continue
		}
		// A name opens its paragraph, and the lines under it describe the character.
		if starts := lines[t.line].opens || t.heading > 0; nearest == nil || starts && (t.heading > 0 || nearest.heading == 0) || t.caption && !only {
			nearest = t
		}
		if opening == nil {
			opening = t
		}
	}
	switch {
	case d.own.under != nil && (!shared || nearest == nil):
		return d.own.under
	case only && opening != nil && (opening.heading > 0 || nearest.heading == 0):
		return opening
	}
	return nearest
}

// block has the entries from the name on. Of the parts that follow, it takes those before the next title that opens a paragraph.
func (d *draft) block(lines []line, name *title, following []*part) Block {
	b, start := Block{}, d.own.firstRating
	if name != nil {
		b.Name, start = unquoted(strings.Trim(name.text, " \t|:")), min(start, name.line)
	} else {
		start = 0
	}
	b.Line = lines[start].number
	parts := slices.Clip(d.parts)
	for _, p := range following {
		if p.ratings > 0 || p.title == nil || p.title.stated || p.title.heading > 0 || lines[p.title.line].opens {
			break
		}
		parts = append(parts, p)
	}
	last := start
	for _, p := range parts {
		for _, e := range p.entries {
			onName := name != nil && e.line == name.line && !name.caption && !name.stated
			if e.line >= start && !onName && e.Kind != caption && (e.Kind != Unread || !onlyNamesAPart(e.Text) && e.Text != b.Name) {
				b.Entries = append(b.Entries, e)
			}
			if e.rates() {
				last = e.line
			}
		}
	}
	// Prose around a block is no part of it.
	b.Entries = slices.DeleteFunc(b.Entries, func(e Entry) bool { return e.Kind == Prose && (e.line < d.own.firstRating || e.line > last) })
	return b
}

// unquoted takes off the quotes that YAML puts round a whole name, and leaves those of a nickname.
func unquoted(name string) string {
	if strings.Count(name, `"`) == 2 && name[0] == '"' && name[len(name)-1] == '"' {
		return name[1 : len(name)-1]
	}
	return name
}

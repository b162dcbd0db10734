package statblock

import (
	"strings"

	"affray/domain/combat"
)

// reader turns tokens into entries. A trait is read only where it starts an item of a list, and
// a sentence that turns out to be mostly other words is taken back as prose.
type reader struct {
	cursor
	lines   []line
	entries []Entry
	// i is the next token.
	i int
	// outer is the section of a heading, or of a label with a line to itself, which is opener.
	outer  Section
	opener int
	// inline is the section of a label with its list on the same line. It ends with the list.
	inline Section
	// discipline is the line of the Discipline whose powers may follow, or -1.
	discipline int
	sentence   sentence
}

// sentence is what has been read since the last label, full stop or end of a list.
type sentence struct {
	// token and entry are where it starts.
	token, entry int
	ratings      int
	// looseWords weighs the words that are neither traits nor labels.
	looseWords int
	// mentions is set if a trait and a number stand among such words.
	mentions bool
	// labelled is set if a known label starts it, and captioned if another does.
	labelled, captioned bool
	// afterProse is set if the line before it is prose that has not come to a full stop.
	afterProse bool
}

func (r *reader) section() Section {
	if r.inline != NoSection {
		return r.inline
	}
	return r.outer
}

func (r *reader) line() *line { return &r.lines[r.at(r.i).line] }

func (r *reader) readAll() {
	r.discipline = -1
	for r.at(r.i).kind != endOfText {
		if len(r.entries) > maxEntries {
			return
		}
		if r.at(r.i).first && r.startLine() {
			continue
		}
		switch t := r.at(r.i); t.kind {
		case fullStop:
			r.i++
			r.endSentence()
		case comma, border, colon:
			r.i++
		case dash, plus:
			r.readRemark()
		case number:
			r.readNumberFirst()
		default:
			if !r.readKnown() {
				r.readOther()
			}
		}
	}
	r.endSentence()
}

// add records an entry that runs from the next token to another, and moves on to that.
func (r *reader) add(e Entry, to int) {
	if e.Kind != Field {
		e.Text = r.source(r.i, to)
	}
	e.Section, e.line = r.section(), int(r.at(r.i).line)
	if e.rates() {
		e.Aside = e.Aside || r.sentence.captioned
		r.sentence.ratings++
	}
	r.entries, r.i = append(r.entries, e), to
}

// endSentence takes back what was read of a sentence that is prose.
func (r *reader) endSentence() {
	s, stopped := r.sentence, r.i > 0 && r.at(r.i-1).kind == fullStop
	prose := s.looseWords >= max(2*s.ratings, 3) || s.looseWords == 2 && s.ratings == 1 || s.afterProse && stopped && s.ratings <= 2
	switch {
	case r.i == s.token:
	case prose && !s.labelled:
		e := Entry{Kind: Prose, Text: r.source(s.token, r.i), line: int(r.at(s.token).line)}
		if s.mentions || s.ratings > 0 {
			e.Kind = Mention
		}
		r.entries, r.discipline = append(r.entries[:s.entry], e), -1
	case s.ratings > 0 || s.labelled:
		r.markRead(s.token, r.i)
	}
	r.sentence = sentence{token: r.i, entry: len(r.entries), labelled: s.labelled && stopped && r.startsRating(r.i), afterProse: s.looseWords >= 8 && !stopped}
}

func (r *reader) markRead(from, to int) {
	for i := r.at(from).line; i <= r.at(to-1).line; i++ {
		r.lines[i].read = true
	}
}

// continues is true if the line that starts at the next token carries on the one before it.
func (r *reader) continues() bool {
	if l := r.line(); r.i == 0 || l.bullet || l.heading > 0 {
		return false
	}
	last, next := r.at(r.i-1), r.at(r.i)
	if r.sentence.looseWords > 2*r.sentence.ratings && !r.sentence.labelled {
		return !r.line().opens && r.lines[last.line].heading == 0 && (last.kind == comma || !last.capital && (sentenceWords[last.key] || joiningWords[last.key]))
	}
	return last.kind == comma || last.kind == plus || next.kind == comma || next.kind == plus || last.kind == colon && r.inline != NoSection
}

// startLine ends what the last line left open. It reports whether it has read the new line's first token.
func (r *reader) startLine() bool {
	if r.continues() {
		return false
	}
	r.endSentence()
	l, opener := r.line(), &r.lines[r.opener]
	listed := l.bullet || l.cells
	r.inline, r.sentence.labelled = NoSection, false
	r.sentence.afterProse = r.sentence.afterProse && !listed && !l.opens
	switch {
	case l.heading > 0 && (opener.heading == 0 || l.heading <= opener.heading || r.outer != Disciplines),
		opener.bullet && (!l.bullet || l.indent <= opener.indent),
		r.outer == Equipment && !listed && (l.opens || !r.startsGear(r.i)) && (int(r.at(r.i).line) > r.opener+1 || r.startsLabel(r.i)),
		opener.heading == 0 && l.opens && !listed && int(r.at(r.i).line) > r.opener+1:
		r.outer = NoSection
	}
	if r.discipline >= 0 {
		if parent := &r.lines[r.discipline]; l.indent > parent.indent || (l.bullet || r.at(r.i).dots) && !parent.bullet {
			return r.readPowerLine()
		}
		r.discipline = -1
	}
	return false
}

// readKnown reads an item that starts with a known phrase, if what follows the phrase fits it.
func (r *reader) readKnown() bool {
	m, end := r.phrase(r.i)
	// A weapon may have a Size or an Initiative, but neither of these.
	ownStat := (m.stat == "health" || m.stat == "willpower") && r.startsRating(r.i)
	if r.section() == Equipment && (r.inline == NoSection && (m.section == NoSection || !r.at(r.i).first) || r.inline == Equipment && !r.startsLabel(r.i) && !ownStat) {
		r.readGear()
		return true
	}
	switch {
	case !m.ok && partWords[r.at(r.i).key] && r.endsItem(r.i+1) && r.inTable():
		// It is the title of a column.
		r.i++
	case !m.ok:
		return false
	case m.foreign == "morality" && r.readPath(end):
	case m.rated() && (r.readSum() || r.readRating(m, end)), (m.section != NoSection || m.pool != "") && r.readLabel(m, end):
	case m.isField && (r.follows(end, colon) || r.follows(end, border) && r.inTwoColumns(end) || m.field == "clan" && r.follows(end, word)):
		r.readField(m, end)
	case m.trait != nil && r.section() == Specialties && (r.at(end).kind == bracket || r.follows(end, colon)):
		r.readSpecialty(m, end)
	case m.power != "" && r.section() == Disciplines && !r.follows(end, word):
		r.add(Entry{Kind: Power, Name: m.power}, end)
	case m.is(combat.Discipline) && r.at(end).kind == bracket:
		// It has powers and no rating.
		r.add(Entry{Kind: Unread}, end+1)
	case (m.isClan || m.kind != "") && r.endsItem(end) && r.section() == NoSection:
		r.addClanOrKind(m, end)
	case r.endsItem(end) && r.inTable() && r.sentence.ratings == 0 && m.trait == nil:
		r.i = end
	default:
		return false
	}
	return true
}

func (r *reader) inTable() bool { return r.line().cells }

// inTwoColumns is true if the cell after this border is not a title too, as it would be in a table's header.
func (r *reader) inTwoColumns(border int) bool {
	m, _ := r.phrase(border + 1)
	return r.follows(border+1, word) && !partWords[r.at(border+1).key] && !m.isField && !m.rated() && r.section() == NoSection
}

func (r *reader) addClanOrKind(m *meaning, end int) {
	e := Entry{Kind: Field, Name: "kind", Text: r.source(r.i, end)}
	if m.isClan {
		e.Name = "clan"
	}
	r.add(e, end)
}

// readLabel reads the label of a section. It needs no colon where it has the line to itself, or a rating follows.
func (r *reader) readLabel(m *meaning, end int) bool {
	if r.follows(end, bracket) {
		end++
	}
	marked := r.at(end).kind == colon || r.follows(end, dash)
	if marked {
		end++
	}
	inCell := r.follows(end, border) && r.follows(end+1, word) && !partWords[r.at(end+1).key] && m.pool == ""
	alone := r.at(end).first && r.at(r.i).first
	if !marked && !alone && !inCell && !r.startsRating(end) {
		return false
	}
	section := m.section
	if m.pool != "" {
		// Attributes, Skills and pools are all sorted into physical, social and mental.
		if section = r.section(); section != Skills && section != Pools {
			section = Attributes
		}
	}
	r.endSentence()
	r.markRead(r.i, end)
	if r.inline = section; alone {
		r.outer, r.opener = section, int(r.at(r.i).line)
	}
	r.i, r.sentence.labelled = end, true
	if section != Disciplines {
		r.discipline = -1
	}
	return true
}

// readField reads the text after a label.
func (r *reader) readField(m *meaning, end int) {
	r.endSentence()
	from := end
	for r.follows(from, colon) || r.follows(from, border) {
		from++
	}
	to := r.endOfValue(from, m.field == "clan" || m.field == "kind" || m.field == "tribe" || m.field == "auspice")
	if value, valueEnd := r.phrase(from); m.field == "clan" && value.isClan {
		to = max(to, valueEnd)
	}
	if r.source(from, from+3) == "N/A" {
		to = from + 3
	}
	r.markRead(r.i, max(to, end))
	if r.inline = NoSection; m.field == "" {
		r.add(Entry{Kind: Unread}, to)
	} else {
		r.add(Entry{Kind: Field, Name: m.field, Text: r.valueText(from, to)}, to)
	}
	r.sentence = sentence{token: r.i, entry: len(r.entries), afterProse: to-from >= 8 && r.at(to-1).kind == word}
}

// valueText is source, with any quotes that stand at its ends.
func (r *reader) valueText(from, to int) string {
	if to <= from {
		return ""
	}
	return strings.Trim(OneLine(r.text[r.at(from-1).end:r.at(to).start]), " \t")
}

// endOfValue finds the end of the text after a label: the end of the line or the cell, or the next label.
// A short value also ends at a comma that a rating follows, and a single one at any comma.
func (r *reader) endOfValue(from int, single bool) int {
	for i := from; ; i++ {
		t := r.at(i)
		switch short := i-from <= 3; {
		case t.first, t.kind == border && (short || strings.Contains(r.source(i, i+1), "|")),
			i > from && t.capital && r.startsLabel(i) && (short || r.at(i-1).kind != word),
			(t.kind == comma || t.kind == fullStop || t.kind == dash || t.dots) && (single || short && r.startsRating(i+1)):
			return i
		}
	}
}

// readOther reads an item that starts with no known phrase: a trait of the table's own, a label, or words.
func (r *reader) readOther() {
	end := r.endOfWords(r.i)
	title := r.isTitle(r.i, end)
	if rated, ok := r.rating(end, r.inline != NoSection); ok && title && !r.startsCaption(end) && r.endsRating(rated.next) {
		r.addRating(Entry{Kind: Unknown, Name: r.source(r.i, end)}, rated)
		return
	}
	after := end
	for after < end+2 && (r.follows(after, number) || r.follows(after, bracket)) {
		after++
	}
	switch labels := end > r.i && end-r.i <= maxTitle; {
	case labels && r.readQualifiedLabel(end):
	case labels && r.startsCaption(end) && r.sentence.looseWords == 0:
		if r.sentence.ratings == 0 && r.inline == NoSection {
			r.add(Entry{Kind: caption}, after)
			r.sentence.captioned = true
		}
		r.i = after + 1
	case title && r.section() == Disciplines && r.at(r.i).capital && r.at(r.i).key != "none" && r.endsItem(end) && (r.discipline >= 0 || r.inline == Disciplines) && !r.at(r.i).first:
		r.add(Entry{Kind: Power, Name: r.source(r.i, end)}, end)
	case labels && r.follows(end, colon) && r.sentence.looseWords == 0:
		// A heading such as "Sheriff: Al" may be a name.
		if r.line().heading == 0 || !r.at(r.i).first || onlyNamesAPart(r.source(r.i, end)) {
			r.markRead(r.i, end)
		}
		if to := r.endOfValue(end+1, r.inline != NoSection); !r.skipToSum(to) {
			r.add(Entry{Kind: Unread}, to)
		}
	case r.at(r.i).key == "and" && r.sentence.ratings > 0 && r.startsRating(r.i+1):
		r.i++
	default:
		r.readLoose()
	}
}

// endsRating is false of a token that makes the number before it part of a sentence or a sum.
func (r *reader) endsRating(i int) bool {
	return !r.follows(i, plus) && (!r.follows(i, word) || r.at(i).capital || r.startsRating(i))
}

// readQualifiedLabel reads a label with other words before it, such as "Common Dice Pools". End is where its words end.
func (r *reader) readQualifiedLabel(end int) bool {
	for i := r.i + 1; i < end && r.isTitle(r.i, end); i++ {
		m, labelEnd := r.phrase(i)
		// Any other might be the end of a name.
		if sure := m.section == Pools || m.section == Skills || m.section == Attributes; labelEnd == end && m.section != NoSection && (sure || r.follows(end, colon)) {
			return r.readLabel(m, end)
		}
	}
	return false
}

// skipToSum passes over the words that lead up to a sum, as in "Attack: roll Strength (3) + Brawl (3)", if one starts before a token.
func (r *reader) skipToSum(before int) bool {
	sum := r.findSum(r.i+1, min(before, r.i+2*maxTitle))
	if sum >= 0 {
		r.i = sum
	}
	return sum >= 0
}

// startsCaption is true if ratings follow the words that end here, as in "Thug 2 (mortal): Str 3".
func (r *reader) startsCaption(i int) bool {
	for n := 0; n < 2 && (r.follows(i, number) && !r.at(i).dots || r.follows(i, bracket)); n++ {
		i++
	}
	if !r.follows(i, colon) && !r.follows(i, dash) {
		return false
	}
	m, _ := r.phrase(i + 1)
	return r.follows(i+1, word) && (r.startsRating(i+1) || r.startsLabel(i+1) && (m.section != NoSection || m.pool != ""))
}

// endOfWords finds the end of a run of words. Within a labelled list it may go on past the end of a line.
func (r *reader) endOfWords(i int) int {
	end := i
	for ; r.at(end).kind == word && end-i <= maxTitle; end++ {
		if end > i && r.at(end).first {
			l := &r.lines[r.at(end).line]
			_, rated := r.rating(end+1, false)
			if m, _ := r.phrase(end); r.inline == NoSection || m.ok && m.power == "" && !m.isClan || l.opens || l.bullet || l.heading > 0 || r.follows(end+1, colon) || !rated && r.at(end+1).first {
				break
			}
		}
	}
	return end
}

// readLoose takes the rest of an item as not understood, and weighs it as a sign of prose.
func (r *reader) readLoose() {
	s, end, words := &r.sentence, r.i, 0
	for ; end == r.i || !r.endsItem(end); end++ {
		t := r.at(end)
		if end > r.i && r.at(end-1).kind != word && t.capital && r.startsLabel(end) {
			break
		}
		if t.kind == word && (!t.capital || sentenceWords[t.key]) {
			words++
		}
		s.mentions = s.mentions || t.kind == word && r.startsRating(end)
	}
	switch {
	case s.mentions && s.looseWords == 0 && (r.line().bullet || s.labelled) && r.skipToSum(end):
		return
	case r.i > 0 && r.follows(r.i, word) && r.at(r.i-1).kind == border && r.inTable():
		// A cell of a table is a remark on its row.
	case s.ratings == 0 && s.mentions && words > 0:
		s.looseWords += 100
	case s.ratings == 0 && words > 0:
		// Words before a list say more than words after it.
		s.looseWords += words + 2
	case len(r.entries) == 0 || !r.entries[len(r.entries)-1].Aside:
		s.looseWords += words
	}
	r.add(Entry{Kind: Unread}, end)
}

// readRemark reads what follows a dash or a plus. Words there explain a rating, and do not make it prose.
func (r *reader) readRemark() {
	sign := r.at(r.i).kind
	if m, _ := r.phrase(r.i + 1); sign == dash && (m.ok && r.sentence.ratings == 0 || r.startsRating(r.i+1)) || r.endsItem(r.i+1) {
		r.i++
		return
	}
	if r.sentence.ratings == 0 {
		r.readLoose()
		return
	}
	end := r.i + 1
	for !r.at(end).first && r.at(end).kind != border && (!r.endsItem(end) || sign == dash && !r.startsRating(end+1)) {
		end++
	}
	r.add(Entry{Kind: Unread}, end)
}

// readNumberFirst reads an item that starts with a number. Only "12th generation" and gear such as "1/3 (Kevlar vest)" are understood.
func (r *reader) readNumberFirst() {
	t := r.at(r.i)
	switch m, end := r.phrase(r.i + 1); {
	case t.ordinal && m.trait != nil && m.trait.Name == "generation":
		r.add(Entry{Kind: Trait, Name: m.trait.Name, Value: int(t.value)}, end)
	case t.dots && t.value == 1 && t.empty == 0:
		// It is a bullet between two items.
		r.i++
	case r.inline == Equipment:
		r.readGear()
	default:
		r.readLoose()
	}
}

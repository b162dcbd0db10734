package statblock

import "affray/domain/combat"

// levelWords may stand with a number before the name of a power.
var levelWords = setOf("level lvl lv dot rank powers power")

// power reads a power's name at a token: a known one, a path with its rating, or any title. It is not ok for other words.
func (c *cursor) power(i int) (e Entry, end int, ok bool) {
	for from := i; i < from+4 && (c.at(i).kind != word && c.at(i).kind != endOfText || levelWords[c.at(i).key] && !c.follows(i+1, word)); {
		if i++; c.at(i).first {
			return Entry{}, from, false
		}
	}
	m, end := c.phrase(i)
	if rated, ok := c.rating(end, true); ok && m.is(combat.Discipline) {
		return Entry{Kind: Trait, Name: m.trait.Name, Value: int(rated.value)}, rated.next, true
	}
	if m.power != "" && (!c.follows(end, word) || c.joinsPowers(end)) {
		return Entry{Kind: Power, Name: m.power}, end, true
	}
	words := i
	for c.at(words).kind == word && (words == i || !c.at(words).first) && words-i <= maxTitle {
		words++
	}
	// A label, a trait or a clan is no power, though its name may be the start of one.
	ok = (!m.ok || end < words) && c.at(i).capital && c.isTitle(i, words)
	return Entry{Kind: Power, Name: c.source(i, words)}, words, ok
}

// joinsPowers is true of an "and" that a known power follows.
func (c *cursor) joinsPowers(i int) bool {
	next, _ := c.phrase(i + 1)
	return c.at(i).key == "and" && next.power != ""
}

// readPowerList reads the brackets after a Discipline.
func (r *reader) readPowerList(list string, line int) {
	list = OneLine(list)
	c := cursor{r.Vocabulary, list, scan(list)}
	for i := 0; c.at(i).kind != endOfText; i++ {
		e, end, ok := c.power(i)
		for ok = ok && !c.at(i).signed; c.at(end).kind != comma && c.at(end).kind != endOfText && !c.joinsPowers(end); {
			end++
		}
		if e.Text, e.Section, e.line = c.source(i, end), Disciplines, line; !ok {
			e.Kind = Unread
		}
		r.entries, i = append(r.entries, e), end
	}
}

// readPowersAfter reads the powers that a colon, a dash or the border of a cell puts after a Discipline.
func (r *reader) readPowersAfter() {
	if r.follows(r.i, colon) || r.follows(r.i, dash) || r.follows(r.i, border) {
		r.readPowers(r.i + 1)
	}
}

// readPowers reads powers with commas between them, and reports whether there was one.
func (r *reader) readPowers(from int) (found bool) {
	for {
		e, end, ok := r.power(from)
		_, rated := r.rating(end, false)
		// With a number after it, a title is more likely a Discipline of the table's own.
		if !ok || e.Kind == Trait || r.at(from).first && from > r.i || rated && from > r.i && r.at(end).kind != bracket {
			break
		}
		if r.follows(end, bracket) {
			end++
		}
		r.i = from
		r.markRead(from, end)
		r.add(e, end)
		if found, from = true, end+1; !r.follows(end, comma) && !r.joinsPowers(end) {
			break
		}
	}
	return found
}

// readPowerLine reads a line that is set in under a Discipline. What follows the powers describes them, and is passed over.
func (r *reader) readPowerLine() bool {
	if r.startsRating(r.i) {
		return false
	}
	previous := r.entries[len(r.entries)-1]
	deeper := previous.Kind == Power && previous.line != r.discipline && r.line().indent > r.lines[previous.line].indent
	if deeper {
		r.i++
	} else if !r.readPowers(r.i) {
		return false
	}
	for !r.at(r.i).first {
		r.i++
	}
	r.markRead(r.i-1, r.i)
	return true
}

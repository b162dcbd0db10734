package statblock

import (
	"regexp"
	"strings"
)

// cursor looks at tokens without reading them into entries.
type cursor struct {
	*Vocabulary
	text   string
	tokens []token
}

func (c *cursor) at(i int) *token { return &c.tokens[min(i, len(c.tokens)-1)] }

// follows is true if the token is of this kind, and on the same line as the one before it.
func (c *cursor) follows(i int, kind tokenKind) bool { return c.at(i).kind == kind && !c.at(i).first }

// source is the text of some tokens, on one line.
func (c *cursor) source(from, to int) string {
	if to <= from {
		return ""
	}
	return OneLine(c.text[c.at(from).start:c.at(to-1).end])
}

var (
	unbroken = strings.NewReplacer("-\n", "", "\n", " ")
	// ownHyphen was in the text before it was broken, as in "Two-Handed".
	ownHyphen = regexp.MustCompile(`(\p{Ll}-)\n(\p{Lu})`)
)

// OneLine mends text that a typesetter has broken into lines.
func OneLine(text string) string {
	if strings.Contains(text, "\n") {
		return unbroken.Replace(ownHyphen.ReplaceAllString(text, "$1$2"))
	}
	return text
}

var noMeaning meaning

// phrase returns the longest known phrase that starts at a token, and the token after it.
func (c *cursor) phrase(i int) (m *meaning, end int) {
	m, end = &noMeaning, i
	for key, j := "", i; ; j++ {
		// A slash may join the words of a label, as in "Merits/Flaws".
		if j > i && c.at(j).kind == comma && strings.ContainsAny(c.source(j, j+1), "/&") {
			j++
		}
		if c.at(j).kind != word {
			return m, end
		}
		key += c.at(j).key
		found := c.phrases[key]
		if found == nil {
			return m, end
		} else if found.ok {
			m, end = found, j+1
		}
	}
}

// rating is the number of a trait, with what stands in brackets around it.
type rating struct {
	token
	remarks []string
	// next is the token after it all.
	next int
}

// numberIn returns the number that is all of a bracket, as in "(3)" and "(6 dice)".
func numberIn(t *token) (token, bool) {
	if t.kind != bracket || len(t.key) > 40 {
		return token{}, false
	}
	inside := scan(t.key)
	return inside[0], inside[0].kind == number && (len(inside) == 2 || len(inside) == 3 && isUnit(&inside[1]))
}

func isUnit(t *token) bool {
	return t.kind == word && (t.key == "dice" || t.key == "dots" || t.key == "dot" || t.key == "boxes")
}

// rating reads what follows a name, if that is a number. A known name may have it on the next line.
func (c *cursor) rating(i int, known bool) (r rating, ok bool) {
	for r.next = i; r.next < i+6 && !ok; r.next++ {
		t := c.at(r.next)
		inside, isNumber := numberIn(t)
		switch {
		case t.first && !known, t.first && t.dots && c.follows(r.next+1, word) && c.isPowerLevel(r.next):
			return r, false
		case t.kind == number:
			r.token, ok = *t, true
		case isNumber:
			r.token, ok = inside, true
		case t.kind == bracket:
			r.remarks = append(r.remarks, t.key)
		case t.kind == fullStop && c.follows(r.next+1, number) && len(c.at(i-1).key) <= 5:
			// It ends an abbreviation.
		case t.kind != colon && t.kind != dash && (t.kind != border || t.first):
			return r, false
		}
	}
	for ; ok; r.next++ {
		t := c.at(r.next)
		inside, isNumber := numberIn(t)
		switch {
		case isUnit(t) && !t.first && c.at(r.next+1).key != "pools" && c.at(r.next+1).key != "pool":
		// A rating is often given both ways, as in "●●● (3)".
		case isNumber && inside.value == r.value && !inside.hasMax, c.follows(r.next, number) && t.value == r.value && t.dots != r.dots:
		case c.follows(r.next, border) && c.follows(r.next+1, number) && c.at(r.next+1).value == r.value && c.at(r.next+1).dots != r.dots:
		case t.kind == bracket && len(r.remarks) < 4:
			r.remarks = append(r.remarks, t.key)
		default:
			return r, true
		}
	}
	return r, false
}

// isPowerLevel is true of dots that start a line and are not followed by a trait, as in "●● Prowess".
func (c *cursor) isPowerLevel(i int) bool {
	m, _ := c.phrase(i + 1)
	return !m.rated() && m.section == NoSection
}

// startsRating is true if a known phrase and its number, or a sum, start at this token.
func (c *cursor) startsRating(i int) bool {
	m, end := c.phrase(i)
	if !m.rated() {
		return false
	}
	_, ok := c.rating(end, true)
	return ok || c.at(end).kind == plus
}

// startsLabel is true if a known phrase and a colon start at this token.
func (c *cursor) startsLabel(i int) bool {
	m, end := c.phrase(i)
	return m.ok && c.at(end).kind == colon
}

// startsGear is true if the name of something in the catalogues starts at this token.
func (c *cursor) startsGear(i int) bool {
	for key, j := "", i; j < i+maxTitle && c.at(j).kind == word; j++ {
		if key += c.at(j).key; c.gear[key] {
			return true
		}
	}
	return false
}

// endsItem is true of a token that is not part of the same item as the word before it.
func (c *cursor) endsItem(i int) bool {
	t := c.at(i)
	return t.first || t.kind == comma || t.kind == border || t.kind == fullStop || t.kind == number && t.dots && t.value == 1
}

// maxTitle is the most words in the name of a trait or a power.
const maxTitle = 6

// isTitle is true of words that are capitalized as a name is, or of a single word.
func (c *cursor) isTitle(from, to int) bool {
	if to == from || to-from > maxTitle || sentenceWords[c.at(from).key] {
		return false
	}
	for i := from; i < to && to-from > 1; i++ {
		t := c.at(i)
		hyphenated := i > from && c.text[t.start-1] == '-'
		if !t.capital && !hyphenated && (i == from || i == to-1 || !joiningWords[t.key]) {
			return false
		}
	}
	return true
}

package statblock

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The marks that ratings are drawn with.
const (
	FilledDots = "●•⬤⚫◉■◆★∙⏺🔴🔵🟢🟣⬛◼"
	EmptyDots  = "○◦◯⚪□◇☆☐⭘〇⬜◻"
)

type tokenKind uint8

const (
	endOfText tokenKind = iota
	word
	number
	// bracket is a pair of brackets with all that is between them.
	bracket
	colon
	comma
	// border parts the cells of a table: a bar, a tab or several spaces.
	border
	dash
	plus
	fullStop
	junk
)

type token struct {
	// key is a word in lower case, or what is inside a bracket.
	key string
	// start and end are offsets in the text, and line is an index of its lines.
	start, end, line int32
	// value is a number's. For 5/8, most is the 8; for a row of dots, empty counts the unfilled ones.
	value, most, empty int16
	kind               tokenKind
	// first is set if it starts a line.
	first                                  bool
	capital, dots, signed, ordinal, hasMax bool
}

// maxBracket is the most bytes in a bracket. One that is not closed by then is taken for a stray mark.
const maxBracket = 400

type scanner struct {
	text   string
	at     int
	line   int32
	first  bool
	tokens []token
}

// scan splits text into tokens. The last is always endOfText. It stops once it is past maxTokens.
func scan(text string) []token {
	s := scanner{text: text, first: true, tokens: make([]token, 0, min(len(text), maxTokens)+1)}
	for s.at < len(text) && len(s.tokens) < maxTokens {
		start := s.at
		t := s.next()
		t.start, t.end, t.line, t.first = int32(start), int32(s.at), s.line, s.first
		if n := len(s.tokens); t.kind > bracket && !s.first && s.tokens[n-1].kind == t.kind {
			s.tokens[n-1].end = t.end
		} else if t.kind != endOfText {
			s.tokens, s.first = append(s.tokens, t), false
		}
		s.line += int32(strings.Count(text[start:s.at], "\n"))
	}
	return append(s.tokens, token{start: int32(len(text)), end: int32(len(text)), line: s.line, first: true})
}

// peek returns the character so many bytes ahead, with the full-width forms of East Asian keyboards as ASCII.
func (s *scanner) peek(ahead int) (r rune, size int) {
	if r, size = utf8.DecodeRuneInString(s.text[min(s.at+ahead, len(s.text)):]); r >= '！' && r <= '～' {
		r -= '！' - '!'
	}
	return r, size
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// next reads one token, or gives endOfText for what is only passed over.
func (s *scanner) next() token {
	r, size := s.peek(0)
	after, _ := s.peek(size)
	before, _ := utf8.DecodeLastRuneInString(s.text[:s.at])
	switch {
	case unicode.IsLetter(r) && r != '〇':
		return s.word()
	case isDigit(r):
		return s.number()
	case r > unicode.MaxASCII && strings.ContainsRune(FilledDots+EmptyDots, r):
		return s.dots()
	case r == '(' || r == '[':
		return s.bracket()
	}
	s.at += size
	switch {
	case r == '\n':
		s.first = true
	case isDigit(after) && (r == '+' || (r == '-' || r == '−') && !unicode.IsLetter(before)):
		t := s.number()
		if t.signed = true; r != '+' {
			t.value = -t.value
		}
		return t
	case r == '-' && unicode.IsLetter(before) && (unicode.IsLetter(after) || after == '\n'):
	case r == ':' || r == '=':
		return token{kind: colon}
	case strings.ContainsRune(",;/&、", r):
		return token{kind: comma}
	case r == '|' || r == '\t' || r == '·' || drawsBox(r) || r == ' ' && after == ' ' || r == '…' || r == '.' && (after == '.' || before == '.'):
		return token{kind: border}
	case strings.ContainsRune("-–—−→", r):
		return token{kind: dash}
	case r == '+':
		return token{kind: plus}
	case r == '.' || r == '!':
		return token{kind: fullStop}
	case strings.ContainsRune("?~≈<>≤≥%$#×)]", r):
		return token{kind: junk}
	}
	return token{}
}

var apostrophes = strings.NewReplacer("'", "", "’", "", "-\n", "")

func (s *scanner) word() token {
	start, plain := s.at, true
	first, _ := s.peek(0)
	for {
		r, size := s.peek(0)
		after, _ := s.peek(size)
		switch {
		case unicode.IsLetter(r) || unicode.IsMark(r):
			plain = plain && size == 1
		case (r == '\'' || r == '’') && unicode.IsLetter(after):
			plain = false
		case r == '-' && after == '\n' && s.lowerAt(2):
			// A typesetter has broken the word.
			size, plain = 2, false
		default:
			key := s.text[start:s.at]
			if !plain {
				// NFKC undoes the ligatures of a PDF, as in "Reﬂexes".
				key = norm.NFKC.String(apostrophes.Replace(key))
			}
			return token{kind: word, key: strings.ToLower(key), capital: !unicode.IsLower(first)}
		}
		s.at += size
	}
}

func (s *scanner) lowerAt(ahead int) bool {
	r, _ := s.peek(ahead)
	return unicode.IsLower(r)
}

// digits reads a run of digits. It is not ok if that is too long to be a rating.
func (s *scanner) digits() (value int16, ok bool) {
	var run []byte
	for r, size := s.peek(0); isDigit(r); r, size = s.peek(0) {
		run, s.at = append(run, byte(r)), s.at+size
	}
	if len(run) > 3 {
		return 0, false
	}
	n, _ := strconv.Atoi(string(run)) // Three digits always parse.
	return int16(n), true
}

// number reads 3, 12th or 5/8. What only starts as a number, such as 2.5, 3-4, 2d10 or 6'2", is junk.
func (s *scanner) number() token {
	t := token{kind: number}
	var ok bool
	t.value, ok = s.digits()
	for _, suffix := range []string{"st", "nd", "rd", "th", "º", "ª", "°"} {
		if rest := s.text[s.at:]; !t.ordinal && len(rest) >= len(suffix) && strings.EqualFold(rest[:len(suffix)], suffix) {
			t.ordinal, s.at = true, s.at+len(suffix)
		}
	}
	if rest, over := strings.CutPrefix(strings.TrimLeft(s.text[s.at:], " \n"), "/"); over && ok {
		if rest = strings.TrimLeft(rest, " \n"); rest != "" && isDigit(rune(rest[0])) {
			s.at, t.hasMax = len(s.text)-len(rest), true
			t.most, ok = s.digits()
		}
	}
	for {
		r, size := s.peek(0)
		after, _ := s.peek(size)
		if !unicode.IsLetter(r) && !isDigit(r) && !strings.ContainsRune("'’\"%?", r) && (!strings.ContainsRune(".,-–/", r) || !isDigit(after)) {
			break
		}
		s.at, ok = s.at+size, false
	}
	if !ok {
		return token{kind: junk}
	}
	return t
}

// dots reads ●●●○○, which may be spaced out. With a gap among the filled ones it is junk,
// and so are empty ones beside a mark that is not known, as in ☒☒☐☐☐, which would otherwise read as 0.
func (s *scanner) dots() token {
	t := token{kind: number, dots: true}
	before, _ := utf8.DecodeLastRuneInString(strings.TrimRight(s.text[:s.at], " "))
	for {
		r, size := s.peek(0)
		after, _ := s.peek(size)
		switch filled := strings.ContainsRune(FilledDots, r); {
		case t.value+t.empty > 100 && (filled || strings.ContainsRune(EmptyDots, r)), filled && t.empty > 0:
			t.kind = junk
		case filled:
			t.value++
		case strings.ContainsRune(EmptyDots, r):
			t.empty++
		case r == '\n' && t.empty == 0 && s.dotsCarryOn():
		// A small bullet after large dots parts one trait from the next.
		case r != ' ' || !strings.ContainsRune(FilledDots+EmptyDots, after) || after == '•' && !strings.HasSuffix(s.text[:s.at], "•"):
			if t.value == 0 && (isUnknownMark(before) || isUnknownMark(r)) {
				t.kind = junk
			}
			return t
		}
		s.at += size
	}
}

// dotsCarryOn is true at the end of a line if the next starts with more of the same dots, and the item ends with them.
// Dots with a word after them are a bullet, or a power's level.
func (s *scanner) dotsCarryOn() bool {
	last, _ := utf8.DecodeLastRuneInString(s.text[:s.at])
	next := s.text[s.at+1:]
	rest := strings.TrimLeft(strings.TrimLeft(next, string(last)), EmptyDots)
	return strings.HasPrefix(next, string(last)) && (rest == "" || strings.ContainsRune(",;.\n", rune(rest[0])))
}

func isUnknownMark(r rune) bool {
	return unicode.Is(unicode.So, r) && r != utf8.RuneError && !drawsBox(r)
}

func (s *scanner) bracket() token {
	_, opening := s.peek(0)
	for ahead, depth := opening, 1; ahead < maxBracket && s.at+ahead < len(s.text); {
		r, size := s.peek(ahead)
		switch r {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
		}
		if depth == 0 {
			inside := strings.TrimSpace(s.text[s.at+opening : s.at+ahead])
			s.at += ahead + size
			return token{kind: bracket, key: inside}
		} else if depth > 3 {
			break
		}
		ahead += size
	}
	s.at += opening
	return token{kind: junk}
}

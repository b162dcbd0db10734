package statblock

import (
	"html"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// line is a line that has something on it, less its markup.
type line struct {
	text string
	// number counts from 1, empty lines included.
	number int
	// heading is its level, or 0 for a line that is no heading.
	heading int
	indent  int
	bullet  bool
	// cells is set on a row of a table.
	cells bool
	// opens is set on the first line of a paragraph.
	opens bool
	// read is set once the line has given a rating, a field or a label. Such a line is not a name.
	read bool
}

var (
	plainText = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\f", "\n", "\u2028", "\n", "\u00AD\n", "-\n", "\u00AD", "",
		"\u200B", "", "\uFEFF", "", "\u200E", "", "\u200F", "", "\u2060", "", "\uFE0F", "", "\uFE0E", "", "\u00A0", " ")
	// Only tags that notes use are dropped, so that a name such as "Al <the Knife>" stays whole.
	htmlTag  = regexp.MustCompile(`(?i)</?(a|b|i|u|p|br|em|strong|span|div|font|small|center|details|summary|li|ul|table|tr|td|th|h\d)( [^<>]*)?/?>`)
	wikiLink = regexp.MustCompile(`\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]`)
	link     = regexp.MustCompile(`!\[[^\[\]]*\]\([^()]*\)|\[([^\[\]]*)\]\([^() ]*[/#.][^() ]*\)`)
)

// splitLines drops the markup of Markdown and of wikis, and keeps what it said of each line. It stops one past maxLines.
func splitLines(text string) []line {
	lines := make([]line, 0, min(strings.Count(text, "\n"), maxLines)+1)
	number, item, opens := 0, 0, true
	for raw := range strings.SplitSeq(plainText.Replace(text), "\n") {
		if number++; len(lines) > maxLines {
			break
		}
		rest := strings.TrimLeft(raw, " \t>")
		l := line{number: number, opens: opens, indent: len(raw) - len(rest) + 3*strings.Count(raw[:len(raw)-len(rest)], "\t")}
		rest = strings.TrimSpace(rest)
		if isRule(rest) {
			if last := len(lines) - 1; !opens && lines[last].opens && len(rest) >= 3 && lines[last].heading == 0 {
				lines[last].heading = underlined(lines[last].text, rest)
			}
			opens = opens || !strings.Contains(rest, "|")
			continue
		}
		if l.heading, rest = cutHeading(rest); l.heading == 0 {
			l.bullet, rest = cutBullet(rest, &item)
		}
		if l.text = strings.TrimSpace(withoutMarkup(rest)); l.text != "" {
			l.cells = strings.ContainsAny(l.text, "|\t")
			lines, opens = append(lines, l), false
		}
	}
	pairRows(lines)
	return lines
}

// isRule is true of an empty line, a code fence, and a line that is drawn with dashes or the like.
func isRule(text string) bool {
	return strings.HasPrefix(text, "```") && !strings.Contains(text, " ") ||
		!strings.ContainsFunc(text, func(r rune) bool { return !strings.ContainsRune("-=_*~+|: \t", r) && !drawsBox(r) })
}

func drawsBox(r rune) bool { return r >= '─' && r <= '╿' }

// underlined is the level of heading that a rule makes of the line above it.
func underlined(text, rule string) int {
	switch {
	case strings.ContainsAny(text, ":|"):
		return 0
	case strings.Trim(rule, "=") == "":
		return 1
	case strings.Trim(rule, "-") == "":
		return 2
	}
	return 0
}

func cutHeading(text string) (level int, rest string) {
	if mark := text[:1]; mark == "#" || mark == "=" && strings.HasSuffix(text, "=") {
		rest = strings.TrimLeft(text, mark)
		return len(text) - len(rest), strings.TrimRight(rest, mark)
	}
	return 0, text
}

// cutBullet takes the mark off an item of a list. Item is the number of the last numbered one: a
// number that does not follow it is a rating that a PDF has put on a new line.
func cutBullet(text string, item *int) (bool, string) {
	mark, rest, _ := strings.Cut(strings.Replace(text, "\t", " ", 1), " ")
	if n, err := strconv.Atoi(strings.TrimRight(mark, ".)")); err == nil && strings.ContainsAny(mark, ".)") && rest != "" && (n == 1 || n == *item+1) {
		*item = n
		return true, rest
	}
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(rest, " *_["))
	switch mark {
	case "-", "*", "**", "–", "—", "‣", "▪":
		return true, rest
	case "•", "◦", "·", "+":
		if unicode.IsLetter(first) && (mark != "+" || !strings.Contains(rest, "(")) {
			return true, rest
		}
	}
	return false, text
}

func withoutMarkup(text string) string {
	if strings.Contains(text, "<") && strings.Contains(text, ">") {
		text = htmlTag.ReplaceAllString(text, " ")
	}
	if strings.Contains(text, "[[") {
		text = wikiLink.ReplaceAllString(text, "$1")
	}
	if strings.Contains(text, "](") {
		text = link.ReplaceAllString(text, "$1")
	}
	if text = html.UnescapeString(text); !strings.ContainsAny(text, "*_`'\\") {
		return text
	}
	var plain strings.Builder
	for i := 0; i < len(text); {
		mark, end := text[i], i+1
		for end < len(text) && text[end] == mark {
			end++
		}
		switch afterSpace, beforeSpace := i == 0 || text[i-1] == ' ', end == len(text) || strings.IndexByte(" ,;|", text[end]) >= 0; {
		case mark == '*' && i > 0 && afterSpace && beforeSpace && !strings.Contains(text[:min(i, 2)], "*"):
			// Stars that stand alone are dots.
			plain.WriteString(strings.Repeat("•", end-i))
		case mark == '_' && end-i == 1 && !afterSpace && !beforeSpace:
			plain.WriteByte(mark)
		case mark != '*' && mark != '_' && mark != '`' && mark != '\\' && (mark != '\'' || end-i == 1):
			plain.WriteString(text[i:end])
		}
		i = end
	}
	return plain.String()
}

// pairRows rewrites a row of titles over a row of ratings as one line, with each rating after its title.
func pairRows(lines []line) {
	for i := 1; i < len(lines); i++ {
		if !isRating(strings.Trim(lines[i].text, "| \t")) || strings.ContainsAny(lines[i-1].text, ",:0123456789"+FilledDots) {
			continue
		}
		titles, ratings := cellsOf(lines[i-1].text), cellsOf(lines[i].text)
		if len(titles) != len(ratings) || len(titles) < 2 {
			titles, ratings = strings.Fields(lines[i-1].text), strings.Fields(lines[i].text)
		}
		if len(titles) != len(ratings) || len(titles) < 2 {
			continue
		}
		for j := range titles {
			titles[j] += " " + ratings[j]
		}
		lines[i-1].text, lines[i].text = strings.Join(titles, " | "), ""
	}
}

func isRating(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !strings.ContainsRune("0123456789/|-th \t"+FilledDots+EmptyDots, r) })
}

var cellBorders = strings.NewReplacer("\t", "|", "  ", "|")

func cellsOf(row string) (cells []string) {
	if !strings.Contains(row, "|") {
		return strings.FieldsFunc(cellBorders.Replace(row), func(r rune) bool { return r == '|' })
	}
	return strings.Split(strings.Trim(row, "|"), "|")
}

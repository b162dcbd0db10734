package importer

import (
	"regexp"
	"strconv"
	"strings"

	"affray/domain/importer/statblock"

	"golang.org/x/text/unicode/norm"
)

// wholeNumber allows a fraction of zeros, but not of exactly three: 1.000 is a thousand in much of the world.
var wholeNumber = regexp.MustCompile(`^([+-]?\d{1,9})(?:[.,]0{1,2}|[.,]0{4,}|st|nd|rd|th|[ªº°])?$`)

var scientific = regexp.MustCompile(`^[+-]?\d+(\.\d+)?[eE][+-]?\d{1,2}$`)

const filledDots, emptyDots = statblock.FilledDots, statblock.EmptyDots

var numberMarks = strings.NewReplacer(" ", "", "−", "-", "\uFE0F", "")

// parseNumber reads a whole number as people type one: 3, +3, 3.0, 12th or ●●●○○.
func parseNumber(text string) (n int, ok bool) {
	text = numberMarks.Replace(cleanText(text))
	if text == "" || len(text) > 100 {
		return 0, false
	}
	// Filled dots come first: with a gap in them, the row is not a rating.
	if rest := strings.TrimLeft(text, filledDots); strings.Trim(rest, emptyDots) == "" {
		return len([]rune(text)) - len([]rune(rest)), true
	}
	if scientific.MatchString(text) {
		value, _ := strconv.ParseFloat(text, 64) // The pattern allows nothing that fails.
		text = strconv.FormatFloat(value, 'f', -1, 64)
	}
	match := wholeNumber.FindStringSubmatch(strings.ToLower(text))
	if match == nil {
		match = wholeNumber.FindStringSubmatch(norm.NFKC.String(strings.Map(onlyWide, text)))
	}
	if match == nil {
		return 0, false
	}
	n, err := strconv.Atoi(match[1])
	return n, err == nil
}

// onlyWide keeps the full-width digits of East Asian keyboards and masks all else, since NFKC
// would also turn a footnote's superscript into a digit.
func onlyWide(r rune) rune {
	if r >= '！' && r <= '９' {
		return r
	}
	return '?'
}

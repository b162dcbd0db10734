package importer

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/problem"
)

// otherFormats has the first bytes of files that people send by mistake.
var otherFormats = []struct{ start, advice string }{
	{"\xD0\xCF\x11\xE0", "an old Excel workbook, or one with a password; save the sheet as CSV, or as .xlsx with no password"},
	{"%PDF-", "a PDF; copy its stat block and send that as text, or download the character as JSON"},
	{"\x1F\x8B", "compressed with gzip; unpack it first"},
	{"\x04\x00GVB", grapevineAdvice},
	{`{\rtf`, "a word processor's document; " + retypeAdvice},
}

const (
	retypeAdvice    = "send its stat blocks as plain text, or put the characters in a spreadsheet, one a row"
	grapevineAdvice = "a Grapevine file, which Affray does not read; " + retypeAdvice
)

// markup matches the start of XML and HTML files, the most specific first.
var markup = []struct {
	start  *regexp.Regexp
	advice string
}{
	{regexp.MustCompile(`(?i)^\s*(<\?xml[^>]*>\s*)?<grapevine`), grapevineAdvice},
	{regexp.MustCompile(`(?i)^\s*<(!doctype html|html)`), "a web page; if it shows a spreadsheet, download that as CSV"},
	{regexp.MustCompile(`(?i)^\s*<\?xml`), "XML, which Affray does not read; " + retypeAdvice},
}

// decode returns the file as UTF-8, and refuses by name a kind of file that holds no characters that Affray can read.
func (f *file) decode(body []byte) ([]byte, error) {
	for _, kind := range otherFormats {
		if bytes.HasPrefix(body, []byte(kind.start)) {
			return nil, problem.Field("", "The file is %s.", kind.advice)
		}
	}
	body, assumed, err := input.Decode(body, charmap.Windows1252)
	if err != nil {
		return nil, err
	}
	if at := bytes.IndexByte(body, 0); at >= 0 {
		return nil, problem.Field("", "line %d: there is a NUL byte, so this is not a text file; send JSON, CSV or plain text", lineAt(body, at))
	}
	if assumed {
		f.warn("encoding_assumed", "The file is not UTF-8, and is read as Windows-1252; if names look wrong, save it as UTF-8.")
	} else if !utf8.Valid(body) {
		return nil, problem.Field("", "The file is marked as UTF-8, but holds bytes that are not; save it again as UTF-8.")
	}
	// DOS tools end a file with Ctrl-Z, and a file saved twice can have two byte-order marks.
	text := bytes.TrimLeft(bytes.TrimRight(body, "\x1A"), "\uFEFF")
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, problem.Field("", "The body is empty; send the file, as with curl --data-binary @FILE.")
	}
	for _, kind := range markup {
		if kind.start.Match(text) {
			return nil, problem.Field("", "The file is %s.", kind.advice)
		}
	}
	return text, nil
}

func lineAt(body []byte, offset int) int { return bytes.Count(body[:offset], []byte("\n")) + 1 }

func (f *file) warn(code, format string, args ...any) {
	f.Warnings = append(f.Warnings, combat.Notice{Code: code, Detail: fmt.Sprintf(format, args...)})
}

// cleanText returns text in NFC, on one line, with single spaces and no invisible characters.
func cleanText(text string) string {
	return strings.Join(strings.FieldsFunc(norm.NFC.String(invisible.Replace(text)), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
}

var invisible = strings.NewReplacer("\u200B", "", "\uFEFF", "", "\u00AD", "", "\u200E", "", "\u200F", "", "\u2060", "")

var apostrophes = strings.NewReplacer("'", "", "’", "")

// words returns the runs of letters and digits in a name, in lower case and American spelling.
func words(name string) []string {
	name = apostrophes.Replace(input.Normal(norm.NFKC.String(input.Clip(name))))
	return strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
}

// nameKey makes "Animal Ken", "animalKen" and "animal_ken" the same.
func nameKey(name string) string { return strings.Join(words(name), "") }

const maxListed = 12

// joinNames lists the first names for a warning, and counts the rest.
func joinNames(names []string) string { return joinFirst(names, maxListed) }

func joinFirst(names []string, most int) string {
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}

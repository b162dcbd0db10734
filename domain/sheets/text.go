package sheets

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

// notText has the first bytes of files that people send by mistake.
var notText = []struct{ start, advice string }{
	{"PK\x03\x04", "a workbook or a zip archive; save the sheet as CSV, or send the JSON file from inside the archive"},
	{"\xD0\xCF\x11\xE0", "an Excel workbook; save the sheet as CSV"},
	{"%PDF-", "a PDF; download the character as JSON instead"},
	{"\x1F\x8B", "compressed with gzip; unpack it first"},
	{"\x04\x00GVB", grapevineAdvice},
	{`{\rtf`, "a word processor's document; " + retypeAdvice},
}

const (
	retypeAdvice    = "put the characters in a spreadsheet, one a row, and save it as CSV"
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

// maxText is the limit of an import, which holds for the text as UTF-8 too.
const maxText = 64 << 20

// decode gives UTF-8 with plain line ends. A file may be large, so it is copied only where it has to be.
func (f *file) decode(body []byte) ([]byte, error) {
	for _, kind := range notText {
		if bytes.HasPrefix(body, []byte(kind.start)) {
			return nil, problem.Field("", "The file is %s.", kind.advice)
		}
	}
	body, err := input.UTF8(body)
	if err != nil {
		return nil, err
	}
	if at := bytes.IndexByte(body, 0); at >= 0 {
		return nil, problem.Field("", "line %d: there is a NUL byte, so this is not a text file; send JSON or CSV", lineAt(body, at))
	}
	if !utf8.Valid(body) {
		if body, err = f.fromWindows1252(body); err != nil {
			return nil, err
		}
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
	return plainLineEnds(text), nil
}

func plainLineEnds(text []byte) []byte {
	if bytes.IndexByte(text, '\r') < 0 {
		return text
	}
	plain := make([]byte, 0, len(text))
	for more := true; more; {
		var line []byte
		line, text, more = bytes.Cut(text, []byte("\r"))
		if plain = append(plain, line...); more && !bytes.HasPrefix(text, []byte("\n")) {
			plain = append(plain, '\n')
		}
	}
	return plain
}

func (f *file) fromWindows1252(body []byte) ([]byte, error) {
	bad, wide := 0, 0
	firstBad := -1
	for at := 0; at < len(body); {
		r, size := utf8.DecodeRune(body[at:])
		if r == utf8.RuneError && size == 1 {
			if bad++; firstBad < 0 {
				firstBad = at
			}
		} else if size > 1 {
			wide++
		}
		at += size
	}
	// Real Windows-1252 makes valid UTF-8 only by rare accident.
	if wide >= bad {
		return nil, problem.Field("", "line %d: the file is UTF-8 but for a byte here; save it again as UTF-8", lineAt(body, firstBad))
	}
	// Each of its own letters takes up to three bytes in UTF-8.
	if len(body)+2*bad > maxText {
		return nil, problem.New(problem.TooLarge, "too_large", "The file is not UTF-8, and would be over the limit of %d MiB if it were.", maxText>>20)
	}
	f.warn("encoding_assumed", "The file is not UTF-8, and is read as Windows-1252; if names look wrong, save it as UTF-8.")
	return charmap.Windows1252.NewDecoder().Bytes(body)
}

func lineAt(body []byte, offset int) int { return bytes.Count(body[:offset], []byte("\n")) + 1 }

func (f *file) warn(code, format string, args ...any) {
	f.Warnings = append(f.Warnings, combat.Notice{Code: code, Detail: fmt.Sprintf(format, args...)})
}

// tidy gives text one form however it was typed: composed, on one line, with single spaces and none that cannot be seen.
func tidy(text string) string {
	return strings.Join(strings.FieldsFunc(norm.NFC.String(unseen.Replace(text)), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
}

var unseen = strings.NewReplacer("\u200B", "", "\uFEFF", "", "\u00AD", "", "\u200E", "", "\u200F", "", "\u2060", "")

// words are the runs of letters and digits in a name, in lower case and American spelling.
func words(name string) []string {
	name = strings.NewReplacer("'", "", "’", "").Replace(input.Normal(norm.NFKC.String(input.Clip(name))))
	return strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
}

// squash makes "Animal Ken", "animalKen" and "animal_ken" the same.
func squash(name string) string { return strings.Join(words(name), "") }

// list names the first few of something, for a warning.
func list(names []string) string {
	const most = 12
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}

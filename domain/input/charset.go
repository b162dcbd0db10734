package input

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"affray/domain/problem"
)

// maxText bounds a body in a legacy encoding after conversion, where one byte can become three.
const maxText = 64 << 20

var byteOrderMarks = []string{"\uFEFF", "\xFF\xFE", "\xFE\xFF"}

// UTF8 converts a body in UTF-16, which is what PowerShell writes, and drops a byte-order mark.
// Bytes that are not valid are left for the parser to report.
func UTF8(body []byte) ([]byte, error) {
	text, _, err := Decode(body, encoding.Nop)
	return text, err
}

// Decode returns a body as UTF-8. A byte-order mark decides its encoding. With no mark, a body that is neither
// UTF-8 nor UTF-16 is read as legacy, and assumed is true. UTF-8 is not copied, since an import may be large.
//
// No charset detector is used: those of x/net and mimetype read only the first 1,024 bytes, and the
// statistical ones mistake short UTF-8 for Turkish or miss UTF-16 that has no mark.
func Decode(body []byte, legacy encoding.Encoding) (text []byte, assumed bool, err error) {
	unmarked := legacy
	// In UTF-16, one of the two bytes of an ASCII first character is 0 (RFC 4627, section 3).
	switch zero := bytes.IndexByte(body[:min(len(body), 2)], 0); {
	case zero == 0:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case zero == 1:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case utf8.Valid(body):
		return bytes.TrimPrefix(body, []byte("\uFEFF")), false, nil
	default:
		assumed = !slices.ContainsFunc(byteOrderMarks, func(mark string) bool { return bytes.HasPrefix(body, []byte(mark)) })
	}
	// Two bytes of UTF-16 become three at most, and always fit.
	size := len(body)/2*3 + utf8.UTFMax
	if assumed {
		size = min(3*len(body), maxText)
	}
	text = make([]byte, size)
	n, _, err := unicode.BOMOverride(unmarked.NewDecoder()).Transform(text, body, true)
	switch {
	case err != nil:
		return nil, false, problem.New(problem.TooLarge, "too_large", "The body is not UTF-8, and would be over the limit of %d MiB if it were.", maxText>>20)
	case !assumed && bytes.HasSuffix(text[:n], []byte("\uFFFD")):
		return nil, false, malformed("The body starts as UTF-16 but is cut short; send it whole, or as UTF-8.")
	}
	return text[:n], assumed, nil
}

package importer

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"affray/domain/input"
	"affray/domain/problem"
)

const separators = ",;\t|"

// The bounds of a spreadsheet.
const (
	// headerWithin is how many bytes are searched for the header.
	headerWithin = 64 << 10
	maxColumns   = 500
	// maxRows counts those that are passed over too, but not the empty ones.
	maxRows = 2 * MaxCharacters
	// These bound the memory that reading takes. A sheet that was once formatted to its edge has millions of empty cells.
	maxCells   = 8_000_000
	maxLine    = 1 << 20
	maxContent = 8 << 20
)

// row is a line of a spreadsheet that has at least one filled cell.
type row struct {
	line  int
	cells []string
	// afterBlank is set if an empty line comes before it.
	afterBlank bool
}

func (r row) cell(i int) string {
	if i < len(r.cells) {
		return r.cells[i]
	}
	return ""
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// tidy cleans the cells, and drops the thousands of empty ones of a spreadsheet that was once formatted to its edge.
func (r *row) tidy() error {
	r.cells = cleanCells(r.cells)
	for len(r.cells) > maxColumns && r.cells[len(r.cells)-1] == "" {
		r.cells = r.cells[:len(r.cells)-1]
	}
	if len(r.cells) > maxColumns {
		return problem.Field("", "line %d: has more than the limit of %d columns", r.line, maxColumns)
	}
	r.cells = slices.Clone(r.cells)
	return nil
}

// lineEnds turns those of Windows and of Excel for Mac into \n.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// csvText checks a spreadsheet's size, first as a whole so that a huge one is never copied, and gives it plain line ends.
func csvText(content []byte) (string, error) {
	cells := 0
	for _, separator := range []byte(separators + "\n") {
		cells += bytes.Count(content, []byte{separator})
	}
	if cells > maxCells || len(content)-cells > maxContent {
		return "", tableTooLarge()
	}
	text, line := lineEnds.Replace(string(content)), 0
	for content := range strings.Lines(text) {
		if line++; len(content) > maxLine {
			return "", lineTooLong(line)
		}
	}
	return text, nil
}

func tableTooLarge() error {
	return problem.New(problem.TooLarge, "too_large", "The spreadsheet has more than the limit of %d cells, or of %d MiB in them; import it in parts.", maxCells, maxContent>>20)
}

func lineTooLong(line int) error {
	return problem.New(problem.TooLarge, "too_large", "Line %d is over the limit of %d MiB for a spreadsheet's row.", line, maxLine>>20)
}

var nameCell = regexp.MustCompile(`(?i)^"?name"?[,;\t|]|[,;\t|]"?name`)

// isJoined is true of a spreadsheet that has lost its line ends: a single line, in which a cell starts with "name".
func isJoined(text string) bool {
	return !strings.Contains(text, "\n") && nameCell.MatchString(text[:min(len(text), headerWithin)])
}

// wrappedJSON matches JSON objects that start on the second to sixth line, as when they were copied from a chat.
var wrappedJSON = regexp.MustCompile(`^(.*\n){1,5}\s*(\[\s*)?\{\s*"`)

func (f *file) readCSV(text string, h headerLine) error {
	f.Format = "csv"
	switch {
	case isJoined(text):
		return problem.Field("", "The file is a single line, and a spreadsheet needs a header and a row for each character. "+
			"If curl sent it, use --data-binary rather than -d, which drops the line ends.")
	case f.requested == nil:
		return problem.Field("system", "is required for a CSV, since a spreadsheet does not say which game it is for; add it as in ?system=v20")
	}
	// A title is free text, and its quotes need not pair up.
	rows, err := readRows(text[h.offset:], h.separator, h.line)
	if err != nil {
		return err
	}
	if len(rows) == 0 || nameColumn(rows[0].cells) < 0 {
		return problem.Field("", "line %d: a quote runs on from the title of the name column; close it on that line", h.line)
	}
	return f.readTable(rows)
}

// readTable reads a header and the rows under it.
func (f *file) readTable(rows []row) error {
	header, rows := rows[0], f.dropNonCharacters(rows[0], rows[1:])
	if len(rows) > MaxCharacters {
		return tooMany()
	}
	if columns := f.readHeader(header, rows); f.faults == nil {
		f.unifySides(columns, rows)
		for _, r := range rows {
			f.readRow(columns, r)
		}
	}
	return nil
}

// headerLine is the line of titles in a text file.
type headerLine struct {
	row
	separator rune
	// offset is where the line starts in the text.
	offset int
}

// maxHeaderTries bounds the lines that are tried as a header, since each is parsed once for every separator.
const maxHeaderTries = 200

// titleCells is the most that a title such as "Name: The Alley" fills, so only a wider line is surely the header.
const titleCells = 2

var nameTitle = regexp.MustCompile(`(?i)name|character|npc|[^\x00-\x7F]`)

// findHeader picks the line, and the separator, that give a name column and the most cells beside it.
// The line is 0 if there is none.
func findHeader(text string) (h headerLine) {
	line, most, end, tries := 0, 0, 0, 0
	for content := range strings.Lines(text[:min(len(text), headerWithin)]) {
		if line, end = line+1, end+len(content); !nameTitle.MatchString(content) {
			continue
		} else if tries++; tries > maxHeaderTries {
			break
		}
		for _, candidate := range separators {
			// A header cell that wraps has its closing quote on a later line, and the lenient reader allows for that.
			cells, _ := newReader(content, candidate, true).Read()
			r := row{line: line, cells: cleanCells(cells)}
			if n := len(r.filled()); n > most && nameColumn(r.cells) >= 0 {
				h, most = headerLine{r, candidate, end - len(content)}, n
			}
		}
		if most > titleCells {
			break
		}
	}
	return h
}

var (
	spaceBeforeQuote = regexp.MustCompile(`(?m)(^|[,;\t|])[ \x{A0}]+"`)
	spaceAfterQuote  = regexp.MustCompile(`(?m)"[ \x{A0}]+($|[,;\t|])`)
)

func newReader(text string, separator rune, lenient bool) *csv.Reader {
	// The csv package takes a space beside a quoted cell for part of it.
	text = spaceAfterQuote.ReplaceAllString(spaceBeforeQuote.ReplaceAllString(text, `$1"`), `"$1`)
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = separator, lenient, -1
	return reader
}

func cleanCells(cells []string) []string {
	for i, cell := range cells {
		// A list in one cell may have an item a line.
		lines := strings.Split(cell, "\n")
		for j, line := range lines {
			lines[j] = cleanText(line)
		}
		cells[i] = strings.Trim(strings.Join(lines, "\n"), "\n")
	}
	return cells
}

// readRows reads strictly, and again leniently if a quote is part of a cell, as in 6" knife.
func readRows(text string, separator rune, firstLine int) ([]row, error) {
	rows, err := scanRows(newReader(text, separator, false), firstLine)
	fault, ok := errors.AsType[*csv.ParseError](err)
	if !ok {
		return rows, err
	}
	// The lenient reader would let a quote that is never closed swallow the rows after it.
	rows, err = scanRows(newReader(text, separator, true), firstLine)
	multiline := slices.IndexFunc(rows, func(r row) bool {
		return slices.ContainsFunc(r.cells, func(cell string) bool { return strings.Contains(cell, "\n") })
	})
	if errors.Is(fault, csv.ErrBareQuote) && multiline < 0 {
		return rows, err
	}
	line := fault.StartLine + firstLine - 1
	return nil, problem.Field("", `line %d: a quote is not closed, or stands inside a cell; put the whole cell in quotes, and double those within it`, line)
}

func scanRows(reader *csv.Reader, firstLine int) ([]row, error) {
	var rows []row
	for end := 0; ; {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, err
		}
		start, _ := reader.FieldPos(0)
		last, _ := reader.FieldPos(len(cells) - 1)
		last += strings.Count(cells[len(cells)-1], "\n")
		r := row{line: start + firstLine - 1, cells: cells, afterBlank: start > end+1}
		switch err := r.tidy(); {
		case err != nil:
			return nil, err
		case len(rows) > maxRows:
			return nil, tooMany()
		case len(r.filled()) > 0:
			rows, end = append(rows, r), last
		}
	}
}

// dropNonCharacters removes the rows that are not characters: a repeated header, a heading, a total or a closing note.
func (f *file) dropNonCharacters(header row, rows []row) []row {
	name, wide := nameColumn(header.cells), len(header.filled()) > 1
	rows = slices.DeleteFunc(rows, func(r row) bool { return slices.EqualFunc(r.filled(), header.filled(), strings.EqualFold) })
	tail := len(rows)
	for tail > 0 && len(rows[tail-1].filled()) == 1 {
		tail--
	}
	var kept []row
	footer := false
	for i, r := range rows {
		first := r.filled()[0]
		footer = footer || i >= tail && i > 0 && r.afterBlank
		alone := wide && len(r.filled()) == 1
		switch total := nameKey(first); {
		case i >= tail-1 && i > 0 && (total == "total" || total == "totals" || total == "sum" || total == "grandtotal"):
			f.warn("row_skipped", "line %d is taken for a total, and is left out.", r.line)
		case alone && (footer || len(r.cells) == 1), strings.HasPrefix(first, "#") && (alone || r.cell(name) == ""):
			f.warn("row_skipped", "line %d holds only %s, and is taken for a note; give it a side or a kind to bring it in.", r.line, quote(first))
		default:
			kept = append(kept, r)
		}
	}
	return kept
}

func quote(cell string) string { return fmt.Sprintf("%q", input.Clip(cell)) }

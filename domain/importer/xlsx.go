package importer

import (
	"archive/zip"
	"bytes"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"affray/domain/problem"
)

const zipStart = "PK\x03\x04"

// The bounds of a workbook, beside those of any spreadsheet.
const (
	// maxUnpacked leaves as much again for markup as a spreadsheet may have in text.
	maxUnpacked = 2 * maxContent
	// maxHeldTags bounds the XML outside the worksheets, such as styles and shared text, which the library holds whole.
	maxHeldTags = 400_000
	maxSheets   = 100
)

// uncalculated matches a formula with no result stored, as a script writes it.
var uncalculated = regexp.MustCompile(`</f>(</c>|<v ?/>|<v></v>)`)

func damagedWorkbook() error {
	return problem.Field("", "The file is a workbook or a zip archive, but is damaged or cut short; save the sheet as CSV, or as .xlsx again.")
}

// checkArchive refuses a zip archive that is no workbook, or that unpacks to too much. Package zip holds each part to the size that it declares.
func (f *file) checkArchive(body []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(body), int64(len(body)))
	if err != nil {
		return damagedWorkbook()
	}
	if !slices.ContainsFunc(archive.File, func(part *zip.File) bool { return strings.HasSuffix(part.Name, "workbook.xml") }) {
		return problem.Field("", "The file is a zip archive, but not an .xlsx workbook; save the sheet as CSV or .xlsx, or send the JSON or text from inside the archive.")
	}
	tooLarge := problem.New(problem.TooLarge, "too_large",
		"The workbook unpacks to more than the limit of %d MiB, or of %d styles and texts; save the sheet of characters alone, or as CSV.", maxUnpacked>>20, maxHeldTags/4)
	room, tags, formulas := uint64(maxUnpacked), 0, false
	for _, part := range archive.File {
		if part.UncompressedSize64 > room {
			return tooLarge
		}
		room -= part.UncompressedSize64
		content, err := unpack(part)
		switch {
		case err != nil:
			return damagedWorkbook()
		case strings.HasPrefix(part.Name, "xl/worksheets/"):
			formulas = formulas || uncalculated.Match(content)
		case !strings.HasPrefix(part.Name, "xl/media/"):
			tags += bytes.Count(content, []byte("<"))
		}
	}
	if tags > maxHeldTags {
		return tooLarge
	} else if formulas {
		f.warn("assumed", "Some formulas have no result saved, and their cells are taken as empty; if that is wrong, open the workbook and save it again.")
	}
	return nil
}

func unpack(part *zip.File) ([]byte, error) {
	content, err := part.Open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(content)
}

// readWorkbook reads each visible sheet that has a column of names, as a CSV of it would be read.
func (f *file) readWorkbook(body []byte) error {
	if err := f.checkArchive(body); err != nil {
		return err
	} else if f.requested == nil {
		return problem.Field("system", "is required for a workbook, since a spreadsheet does not say which game it is for; add it as in ?system=v20")
	}
	// With the two limits equal, the library never writes a temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(body), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return damagedWorkbook()
	}
	defer func() { _ = book.Close() }() // It has only been read.
	f.Format = "xlsx"
	names, size := book.GetSheetList(), &tableSize{}
	if len(names) > maxSheets {
		return problem.New(problem.TooLarge, "too_large", "The workbook has more than the limit of %d sheets; import it in parts.", maxSheets)
	}
	for _, name := range names {
		if visible, _ := book.GetSheetVisible(name); !visible { // A name that the library refuses has no rows either.
			f.warn("left_out", "The sheet %s is hidden, and is left out.", quote(name))
			continue
		}
		rows, err := sheetRows(book, name, size)
		if err == nil {
			err = f.readSheet(name, rows, len(names) > 1)
		}
		if err != nil {
			return err
		} else if len(f.Characters) > MaxCharacters {
			return tooMany()
		}
	}
	return nil
}

// readSheet reads the table on one sheet. If there are several, its faults and warnings name it.
func (f *file) readSheet(name string, rows []row, several bool) error {
	header, most := -1, 0
	for i := 0; i < min(len(rows), maxHeaderTries) && most <= titleCells; i++ {
		if n := len(rows[i].filled()); n > most && nameColumn(rows[i].cells) >= 0 {
			header, most = i, n
		}
	}
	if header < 0 {
		if rows != nil {
			f.warn("left_out", "The sheet %s has no column called name, and is left out.", quote(name))
		}
		return nil
	} else if len(rows) > maxRows {
		return tooMany()
	}
	// A workbook does not store the empty cells that end a row, where a CSV has them.
	width := len(slices.MaxFunc(rows, func(a, b row) int { return len(a.cells) - len(b.cells) }).cells)
	for i := range rows {
		rows[i].cells = append(rows[i].cells, make([]string, width-len(rows[i].cells))...)
	}
	sheet, prefix := &file{requested: f.requested}, ""
	if several {
		prefix = "sheet " + quote(name) + ": "
	}
	err := sheet.readTable(rows[header:])
	for _, warning := range sheet.Warnings {
		f.warn(warning.Code, "%s", prefix+warning.Detail)
	}
	for _, fault := range sheet.faults {
		f.faults = append(f.faults, problem.Fault{Detail: prefix + fault.Detail})
	}
	f.Characters = append(f.Characters, sheet.Characters...)
	return err
}

// tableSize counts what a workbook would be as CSV. Cells can share one text, so this may be far more than it unpacks to.
type tableSize struct{ cells, content int }

// sheetRows returns the rows that have a filled cell, as the spreadsheet shows them. It stops one past maxRows.
func sheetRows(book *excelize.File, name string, size *tableSize) (rows []row, err error) {
	stream, err := book.Rows(name)
	if err != nil {
		return nil, damagedWorkbook()
	}
	defer func() { _ = stream.Close() }() // Its only error is the one that is checked below.
	for line, last := 1, 0; len(rows) <= maxRows && stream.Next(); line++ {
		cells, err := stream.Columns()
		if err != nil {
			return nil, damagedWorkbook()
		}
		length := 0
		for _, cell := range cells {
			length += len(cell)
		}
		if size.cells, size.content = size.cells+len(cells)+1, size.content+length; size.cells > maxCells || size.content > maxContent {
			return nil, tableTooLarge()
		} else if length > maxLine {
			return nil, lineTooLong(line)
		} else if length == 0 {
			continue
		}
		r := row{line: line, cells: cells, afterBlank: line > last+1}
		if err := r.tidy(); err != nil {
			return nil, err
		} else if len(r.filled()) > 0 {
			rows, last = append(rows, r), line
		}
	}
	if stream.Error() != nil {
		return nil, damagedWorkbook()
	}
	return rows, nil
}

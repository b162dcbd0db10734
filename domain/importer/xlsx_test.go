package importer_test

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// workbook makes a sheet of each name and CSV, with numbers as numbers and "=" starting a formula. A name that starts with a dot is hidden.
func workbook(t testing.TB, sheets ...string) string {
	t.Helper()
	book := excelize.NewFile()
	must(t, book.SetSheetName("Sheet1", sheets[0]))
	for ; len(sheets) > 0; sheets = sheets[2:] {
		_, err := book.NewSheet(sheets[0])
		must(t, err)
		must(t, book.SetSheetVisible(sheets[0], sheets[0][0] != '.'))
		reader := csv.NewReader(strings.NewReader(sheets[1]))
		reader.FieldsPerRecord = -1
		rows, err := reader.ReadAll()
		must(t, err)
		for y, cells := range rows {
			for x, text := range cells {
				cell, _ := excelize.CoordinatesToCellName(x+1, y+1)
				if n, err := strconv.ParseFloat(text, 64); err == nil {
					must(t, book.SetCellValue(sheets[0], cell, n))
				} else if formula, is := strings.CutPrefix(text, "="); is {
					must(t, book.SetCellFormula(sheets[0], cell, formula))
				} else if text != "" {
					must(t, book.SetCellValue(sheets[0], cell, text))
				}
			}
		}
	}
	saved, err := book.WriteToBuffer()
	must(t, err)
	return saved.String()
}

// withPart replaces one part of a workbook, or with no content takes it out.
func withPart(t testing.TB, book, name, content string) string {
	t.Helper()
	archive, err := zip.NewReader(strings.NewReader(book), int64(len(book)))
	must(t, err)
	var changed bytes.Buffer
	out := zip.NewWriter(&changed)
	for _, part := range archive.File {
		if part.Name != name {
			must(t, out.Copy(part))
		} else if content != "" {
			w, err := out.Create(name)
			must(t, err)
			_, err = io.WriteString(w, content)
			must(t, err)
		}
	}
	must(t, out.Close())
	return changed.String()
}

func TestAWorkbookReadsAsItsCSVDoes(t *testing.T) {
	table := fixture(t, "npcs.csv")
	want := read(t, table, "v20")
	got := read(t, workbook(t, "Cast", "The alley gang\n,\n"+table), "v20").is("xlsx", len(want.Characters))
	if got.sheets() != want.sheets() || len(got.Warnings) != len(want.Warnings) {
		t.Errorf("got %s %v\nwant %s %v", got.sheets(), got.Warnings, want.sheets(), want.Warnings)
	}
}

func TestEachSheetOfAWorkbookIsRead(t *testing.T) {
	book := workbook(t, "Plot", "They meet at dusk", "Coterie", "name,wits,brawl\nAl,3,=1+1", "Foes", "Name,Str,Sire\nBo,4,Cy\nDi", ".Old", "name\nEd", "Empty", "")
	read(t, book, "v5").is("xlsx", 3).warns(`left_out "Plot" has no column called name`, `left_out ".Old" is hidden`, "assumed formulas have no result",
		`left_out sheet "Foes": These columns`, `assumed sheet "Foes": Di: line 3 holds only a name`).character(1).Want("traits.strength", 4)
}

func TestWorkbooksThatAreRefused(t *testing.T) {
	book := workbook(t, "Cast", "name,wits\nAl,3")
	const sheet, texts = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"
	rows := func(row string, n int) string {
		return "<worksheet><sheetData>" + strings.Repeat("<row>"+row+"</row>", n) + "</sheetData></worksheet>"
	}
	longText := withPart(t, book, texts, `<sst xmlns="`+excelize.NameSpaceSpreadSheet.Value+`"><si><t>`+strings.Repeat("a", 30_000)+"</t></si></sst>")
	const shared = `<c t="s"><v>0</v></c>`
	refused(t, book, "", "is required for a workbook")
	for words, body := range map[string]string{
		`sheet "B": line 2 (Bo): column "wits": "2.5"`: workbook(t, "A", "name\nAl", "B", "name,wits\nBo,2.5"),
		`"Plot" has no column called name`:             workbook(t, "Plot", "They meet at dusk"),
		"damaged or cut short":                         book[:len(book)/2],
		"not an .xlsx workbook":                        withPart(t, book, "xl/workbook.xml", ""),
		"unpacks to more than the limit of 16 MiB":     withPart(t, book, sheet, strings.Repeat(" ", 16<<20)),
		"100000 styles and texts":                      withPart(t, book, texts, strings.Repeat("<si/>", 400_000)),
		"or of 8 MiB in them":                          withPart(t, longText, sheet, rows(shared, 300)),
		"Line 1 is over the limit of 1 MiB":            withPart(t, longText, sheet, rows(strings.Repeat(shared, 40), 1)),
		"limit of 500 columns":                         withPart(t, book, sheet, rows(`<c r="XFD1"><v>1</v></c>`, 1)),
		"limit of 1000 characters":                     workbook(t, "A", "name"+strings.Repeat("\nAl", 1001)),
	} {
		t.Run(words, func(t *testing.T) { refused(t, body, "v5", words) })
	}
}

// FuzzWorksheet changes the XML of a sheet, since a changed archive would only fail its checksum.
func FuzzWorksheet(f *testing.F) {
	book := workbook(f, "Cast", "name,wits\nAl,3")
	f.Add(`<worksheet><sheetData><row r="2"><c r="B2" t="s"><v>0</v></c></row><row><c r="B3" s="9" t="inlineStr"><is><t>Al</t></is></c><c t="s"><v>-1</v></c></row></sheetData></worksheet>`)
	f.Fuzz(func(t *testing.T, sheet string) {
		wantSoundOrRefused(t, withPart(t, book, "xl/worksheets/sheet1.xml", sheet), "v5")
	})
}

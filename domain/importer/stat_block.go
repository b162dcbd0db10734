package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/importer/statblock"
	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/systems"
)

const (
	// maxNotesFile bounds a text that is searched for stat blocks.
	maxNotesFile = 2 << 20
	// tokenBytes is about the memory that each byte of it takes, once read.
	tokenBytes = 100
)

// readText reads a file that is not JSON. A stat block may have a table with a column
// called Name, so such a header makes a spreadsheet only if it does not look like that.
func (f *file) readText(content []byte) error {
	text, err := csvText(content)
	if err != nil {
		return err
	}
	header := findHeader(text)
	if header.line == 0 && wrappedJSON.MatchString(text[:min(len(text), headerWithin)]) {
		return problem.Field("", "The file looks like JSON with other text before it, such as a comment or a code fence; send the JSON alone.")
	}
	// Without a system, any will do to tell that there is a block.
	system := cmp.Or(f.requested, systems.Find("v5"))
	var blocks []statblock.Block
	var strays []statblock.Entry
	if len(text) > maxNotesFile {
		err = fmt.Errorf("the text is over the limit of %d MiB", maxNotesFile>>20)
	} else if !header.isSpreadsheets(system, text) {
		blocks, strays, err = statblock.Read(text, namesOf(system).vocabulary)
	}
	switch {
	case blocks == nil && (header.line > 0 || isJoined(text)):
		return f.readCSV(text, header)
	case err != nil:
		return problem.New(problem.TooLarge, "too_large", "The file is neither JSON nor a spreadsheet with a column called name, "+
			"and is too long to search for stat blocks: %v. Import it in parts.", err)
	case blocks == nil:
		first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
		return problem.Field("", "The file is neither JSON nor a spreadsheet, and has no stat block: no line has a column called name, and the first is %s. "+
			"A spreadsheet needs a header, such as name,side,strength, and a row for each character. "+
			"A stat block needs a name and at least two ratings, for example %q.", quote(first), exampleBlock(system))
	case f.requested == nil:
		return problem.Field("system", "is required for a stat block, since the editions share the names of their traits; add it as in ?system=v20")
	case len(blocks) > MaxCharacters:
		return tooMany()
	}
	f.Format = "text"
	for _, block := range blocks {
		f.readBlock(block)
	}
	if strays != nil {
		f.warn("left_out", "These ratings stand alone, and are too few to make a character: %s.", joinTexts(strays))
	}
	return nil
}

// isSpreadsheets is true of a header that no stat block would have.
func (h headerLine) isSpreadsheets(system *combat.System, text string) bool {
	if h.line == 0 {
		return false
	}
	known, titles := columnsOf(system), row{cells: h.cells}.filled()
	if slices.ContainsFunc(titles, func(title string) bool { _, isNumber := parseNumber(title); return isNumber }) {
		return false
	}
	// Ratings above it make it the header of a table within a block, such as one of weapons.
	above, _, _ := statblock.Read(text[:h.offset], namesOf(system).vocabulary) // A header is too near the start for that to be too long.
	return above == nil && (h.separator == ',' && len(titles) > 1 || slices.ContainsFunc(titles, func(title string) bool {
		return known[nameKey(title)] != "" && known[nameKey(title)] != "name" && !strings.HasSuffix(title, ":")
	}))
}

func exampleBlock(system *combat.System) string {
	var ratings []string
	for _, name := range append(slices.Clip(system.Names("attribute")[:3]), "brawl") {
		ratings = append(ratings, narrate.Capitalize(name)+" 3")
	}
	return "Doorman\n" + strings.Join(ratings, ", ")
}

// maxQuoted is more than maxListed, since a whole sheet has a dozen lines that no rule reads before any that matters.
const maxQuoted = 40

// joinTexts quotes entries for a warning, each once.
func joinTexts(entries []statblock.Entry) string {
	var texts []string
	for i, e := range entries {
		switch {
		case i > 0 && e.Text == entries[i-1].Text:
		case len(texts) < maxQuoted:
			texts = append(texts, quote(cleanText(e.Text)))
		default:
			texts = append(texts, "")
		}
	}
	return joinFirst(texts, maxQuoted)
}

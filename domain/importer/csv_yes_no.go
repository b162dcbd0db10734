package importer

import (
	"slices"
	"strings"
	"unicode"
)

// yesWords and noWords hold what spreadsheets save for TRUE and FALSE in each of their languages,
// then what people type, then the marks of a check box and the names of the two roles.
const (
	yesWords = `true wahr vrai verdadero verdadeiro vero waar sant sand sann tosi prawda pravda igaz adevărat doğru
		αληθές ΑΛΗΘΕΣ истина істина
		yes y t ja j oui sí si sì sim kyllä tak ano áno igen da evet ναι да так はい 是 예
		` + ticks + ` x pc pj sc`
	noWords = `false falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis fals yanlış
		ψευδές ΨΕΥΔΕΣ ложь хибність
		no n f nein non não nao nee nej nei ei nie ne nem nu hayır όχι ΟΧΙ нет ні いいえ 否 아니요
		☐ ✗ ✘ ❌ npc spc nsc pnj st gm storyteller`
	ticks = "✓ ✔ ☑ ✅"
)

// yesNoKey ignores letter case, and the selector that makes a mark an emoji. It uses upper case
// because the lower case of YANLIŞ or ΟΧΙ depends on the language.
func yesNoKey(cell string) string { return strings.ToUpper(strings.TrimSuffix(cell, "\uFE0F")) }

var yesKeys, noKeys = strings.Fields(yesNoKey(yesWords)), strings.Fields(yesNoKey(noWords))

// parseYesNo reads a word, a mark, 1 or 0. It is not ok for anything else.
func parseYesNo(cell string) (yes, ok bool) {
	if n, isNumber := parseNumber(cell); isNumber {
		return n == 1, n == 0 || n == 1
	}
	yes = slices.Contains(yesKeys, yesNoKey(cell))
	return yes, yes || slices.Contains(noKeys, yesNoKey(cell))
}

func isTick(cell string) bool { return slices.Contains(strings.Fields(ticks), yesNoKey(cell)) }

// undecided holds what people type where they have no player's name to give.
var undecided = strings.Fields("TBD TBA TBC N/A NA NONE NOBODY UNKNOWN NULL MAYBE OPEN")

// looksLikeAName is true of a cell with two letters or more that is no placeholder.
func looksLikeAName(cell string) bool {
	letters := 0
	for _, r := range cell {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	return letters > 1 && !strings.ContainsAny(cell, "?#") && !slices.Contains(undecided, yesNoKey(cell))
}

// readYesNo reads a cell under player, hidden or group_initiative. An unclear cell refuses the file, except under player,
// where people also keep their players' names. Each such row gets a warning, since everyone sees a player character's whole sheet.
func (d *draft) readYesNo(c column, cell string) {
	yes, ok := parseYesNo(cell)
	// An x alone is a tick, but beside real ticks it may be a cross.
	if c.hasTicks && strings.EqualFold(cell, "x") {
		ok = false
	}
	switch {
	case ok:
		d.set(yes, c.path)
	case c.path == "player" && looksLikeAName(cell):
		d.set(true, c.path)
		d.warn("assumed", "line %d has %s under %s, which is taken for a player's name, so everyone will see this sheet; "+
			"write no for an NPC", d.line, quote(cell), quote(c.title))
	case c.path == "player":
		d.warn("assumed", "line %d has %s under %s, which is neither yes nor no, so this is taken to be an NPC; "+
			"write yes for a player character, whose sheet everyone sees", d.line, quote(cell), quote(c.title))
	default:
		d.fault("", "column %s: %s is neither yes nor no", quote(c.title), quote(cell))
	}
}

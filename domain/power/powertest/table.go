// Package powertest keeps the manual's tables of powers true to the data.
//
// A system's page has these two lines, with the tables between them:
//
//	<!-- powers: generated from the data -->
//	<!-- powers: end -->
//
// and its package has this test:
//
//	func TestPowerTable(t *testing.T) { powertest.CheckTable(t, System, "../../../docs/systems/v20.md") }
//
// The test fails if the page differs from the data, and `go test -run PowerTable -update` rewrites the page.
package powertest

import (
	"flag"
	"fmt"
	"maps"
	"os" //nolint:depguard // This package is for tests alone.
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/power"
)

var update = flag.Bool("update", false, "rewrite the manual's tables of powers from the data")

const (
	beginMarker = "<!-- powers: generated from the data -->\n"
	endMarker   = "<!-- powers: end -->"
)

// CheckTable holds that a page has the tables of a system's built-in powers and named rules.
func CheckTable(t testing.TB, system *combat.System, docPath string) {
	t.Helper()
	page, err := os.ReadFile(docPath)
	if err != nil {
		t.Fatal(err)
	}
	before, rest, begins := strings.Cut(string(page), beginMarker)
	written, after, ends := strings.Cut(rest, endMarker)
	if !begins || !ends {
		t.Fatalf("%s needs these two lines, where its powers go:\n%s%s", docPath, beginMarker, endMarker)
	}
	switch want := tables(power.Of(system)); {
	case written == want:
	case *update:
		if err := os.WriteFile(docPath, []byte(before+beginMarker+want+endMarker+after), 0o600); err != nil {
			t.Fatal(err)
		}
	default:
		t.Errorf("the powers in %s are not those of the data; run this test with -update (-page +data):\n%s",
			docPath, cmp.Diff(strings.Split(written, "\n"), strings.Split(want, "\n")))
	}
}

// fewestUnderHeading is how many powers a Discipline needs for a table of its own. The rest share one.
const fewestUnderHeading = 3

func tables(library *power.Library) string {
	byDiscipline := map[string][]*power.Power{}
	for _, p := range library.All {
		byDiscipline[p.Discipline] = append(byDiscipline[p.Discipline], p)
	}
	var out strings.Builder
	var others []*power.Power
	for _, discipline := range slices.Sorted(maps.Keys(byDiscipline)) {
		if powers := byDiscipline[discipline]; discipline == "" || len(powers) < fewestUnderHeading {
			others = append(others, powers...)
		} else {
			writePowers(&out, title(discipline), powers)
		}
	}
	writePowers(&out, "Other powers", others)
	if rules := library.Game.Rules; len(rules) > 0 {
		out.WriteString("\n### Named rules\n\nAny power may use one, as `{\"rule\": \"name\"}`.\n\n| Rule | What it does |\n|---|---|\n")
		for _, name := range slices.Sorted(maps.Keys(rules)) {
			writeRow(&out, "`"+name+"`", rules[name].Doc)
		}
	}
	return out.String() + "\n"
}

func writePowers(out *strings.Builder, heading string, powers []*power.Power) {
	if len(powers) == 0 {
		return
	}
	fmt.Fprintf(out, "\n### %s\n\n| Power | Needs | Use and cost | Roll | What it does |\n|---|---|---|---|---|\n", heading)
	for _, p := range powers {
		writeRow(out, "`"+p.ID+"`", needs(p), useAndCost(p), rolls(p), p.Text)
	}
}

func writeRow(out *strings.Builder, cells ...string) {
	for _, cell := range cells {
		fmt.Fprintf(out, "| %s ", strings.ReplaceAll(strings.TrimSpace(cell), "|", `\|`))
	}
	out.WriteString("|\n")
}

func title(name string) string { return narrate.Words(name).Capitalized() }

func needs(p *power.Power) string {
	var parts []string
	for _, trait := range slices.Sorted(maps.Keys(p.Needs)) {
		if p.Needs[trait] > 0 {
			parts = append(parts, fmt.Sprint(title(trait), " ", p.Needs[trait]))
		}
	}
	if len(p.Kinds) > 0 {
		parts = append(parts, strings.Join(p.Kinds, " or "))
	}
	return strings.Join(parts, ", ")
}

func useAndCost(p *power.Power) string {
	use := p.Use
	if p.Use == power.Rider && p.Rides != combat.Attacking {
		use += " on `" + p.Rides + "`"
	}
	parts := []string{use}
	for _, name := range slices.Sorted(maps.Keys(p.Cost)) {
		parts = append(parts, amount(p.Cost[name])+" "+name)
	}
	if p.Once != "" {
		parts = append(parts, "once a "+p.Once)
	}
	return strings.Join(parts, ", ")
}

func rolls(p *power.Power) string {
	switch {
	case p.Resist == nil:
		return roll(p.Roll)
	case p.Roll == nil:
		return "the target's " + roll(p.Resist)
	}
	return roll(p.Roll) + " against " + roll(p.Resist)
}

func roll(d *power.RollDocument) string {
	if d == nil {
		return ""
	}
	parts := combat.NamesOf(d.Traits, title)
	if d.Dice != nil {
		parts = append(parts, amount(d.Dice))
	}
	words := strings.Join(parts, " + ")
	if d.Difficulty != nil {
		words += " (difficulty " + amount(d.Difficulty) + ")"
	}
	return words
}

// amount is a number as it stands, or an expression as code.
func amount(value any) string {
	if expression, ok := value.(string); ok {
		return "`" + expression + "`"
	}
	return string(input.Encode(value))
}

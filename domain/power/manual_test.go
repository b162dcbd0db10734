package power_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/power"
	"affray/domain/systems"
)

func manual(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/powers.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestTheManualsWorkedExamples(t *testing.T) {
	page := manual(t)
	examples := regexp.MustCompile("(?s)```json\n(.*?)```\n\n```text\n(.*?)```").FindAllStringSubmatch(page, -1)
	if len(examples) == 0 || len(examples) != strings.Count(page, "```json") {
		t.Fatalf("found %d examples", len(examples))
	}
	for _, example := range examples {
		f, played := combattest.New(t, systems.Find(parse(t, example[1])["system"].(string)), "%s", example[1]), ""
		for line := range strings.Lines(example[2]) {
			if command, ok := strings.CutPrefix(line, "> "); ok {
				played += line + f.Do("%s", command).Want("warnings", []any{}).Text("summary") + "\n"
			}
		}
		if diff := cmp.Diff(example[2], played); diff != "" {
			t.Errorf("(-manual +play):\n%s", diff)
		}
	}
}

func TestTheManualsEffectsAreAccepted(t *testing.T) {
	effects := regexp.MustCompile("(?m)^\\| `[^|]+` \\| `(\\{.*?\\})` \\|").FindAllStringSubmatch(manual(t), -1)
	if len(effects) < 15 {
		t.Fatalf("found %d effects", len(effects))
	}
	for _, effect := range effects {
		accepts := func(id string) bool {
			var r input.Reader
			document := parse(t, `{"id": "gift", "effects": [`+effect[1]+`]}`)
			power.Documents{Powers: []power.Located{{Document: document}}}.Read(systems.Find(id), &r)
			return r.Faults() == 0
		}
		if !slices.ContainsFunc(systems.IDs(), accepts) {
			t.Errorf("no system accepts %s", effect[1])
		}
	}
}

func TestTheManualHasEveryField(t *testing.T) {
	page := manual(t)
	for _, document := range []any{&power.Document{}, &power.RollDocument{}, &power.EffectDocument{}} {
		for _, field := range input.ShapeOf(document).Fields {
			if !strings.Contains(page, "`"+field.Name+"`") && !strings.Contains(page, "`\""+field.Name+`"`) {
				t.Errorf("it does not explain %s", field.Name)
			}
		}
	}
}

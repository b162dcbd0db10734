package powertest

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"affray/domain/combat"
	"affray/domain/power"
)

func TestTables(t *testing.T) {
	files := fstest.MapFS{"powers/all.yaml": {Data: []byte(`
- {id: glare, text: Stares., needs: {dread: 1}, target: one, cost: {blood: 1}, roll: {traits: [wits, dread], difficulty: 7}, resist: {traits: [wits]}}
- {id: howl, text: This | that., needs: {dread: 2}, use: reflexive, once: scene, cost: {blood: points}}
- {id: loom, text: Looms., needs: {dread: 3}, use: passive}
- {id: pelt, text: Fur., kinds: [wolf], effects: [{rule: shaggy}]}`)}}
	system := power.Install(combat.System{
		Kinds: []combat.Kind{{Name: "wolf"}}, Resources: []combat.Resource{{Name: "blood"}},
		Traits: combat.Traits(combat.Discipline, "", "wits dread"),
	}, power.Game{Files: []fs.FS{files}, Rules: map[string]*power.Rule{"shaggy": {Doc: "Sheds."}}})
	const head = "| Power | Needs | Use and cost | Roll | What it does |\n|---|---|---|---|---|\n"
	want := "\n### Dread\n\n" + head +
		"| `glare` | Dread 1 | action, 1 blood | Wits + Dread (difficulty 7) against Wits | Stares. |\n" +
		"| `howl` | Dread 2 | reflexive, `points` blood, once a scene |  | This \\| that. |\n" +
		"| `loom` | Dread 3 | passive |  | Looms. |\n" +
		"\n### Other powers\n\n" + head + "| `pelt` | wolf | action |  | Fur. |\n" +
		"\n### Named rules\n\nAny power may use one, as `{\"rule\": \"name\"}`.\n\n| Rule | What it does |\n|---|---|\n| `shaggy` | Sheds. |\n\n"
	if diff := cmp.Diff(want, tables(power.Of(system))); diff != "" {
		t.Error(diff)
	}
}

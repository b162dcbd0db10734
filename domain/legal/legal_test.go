package legal_test

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/legal"
	"affray/domain/narrate"
	"affray/domain/systems"
)

// outcome is what a command would do, less what only repeats the command.
func outcome(t *testing.T, f *combattest.Fight, body input.Object) string {
	change, err := f.Encounter.Play(narrate.TheStoryteller, maps.Clone(body), f.Env())
	if err != nil {
		t.Fatalf("%s is refused: %v", input.Encode(body), err)
	}
	event, _ := change.Record.View(narrate.TheStoryteller)
	return string(input.Encode([]any{event.Rolls, event.Damage, event.Combatants, event.Prompts}))
}

func TestSendingADefaultIsTheSameAsLeavingItOut(t *testing.T) {
	for _, system := range systems.All {
		t.Run(system.ID, func(t *testing.T) {
			f, c, compared := crowd(t, system, 3), combattest.Chooser{Rand: rand.New(rand.NewPCG(1, 2))}, map[string]bool{}
			for step := 0; step < 12 && f.Encounter.Current() != nil; step++ {
				actor := f.Encounter.Turn.Current
				actions, err := legal.Actions(f.Encounter, narrate.TheStoryteller, actor)
				if err != nil {
					t.Fatal(err)
				}
				actions = slices.DeleteFunc(actions, func(a legal.LegalAction) bool { return !a.Available })
				for _, action := range actions {
					action.Powers = nil
					body := c.Fill(actor, combattest.NewDoc(t, action), false)
					for _, param := range action.Params {
						if (param.Default == nil) != param.Required || param.Required && !param.Common {
							t.Errorf("%s of %s is %+v", param.Name, action.Type, param)
						}
						if param.Required || string(param.Default) == "null" {
							continue
						}
						with := maps.Clone(body)
						with[param.Name], _ = input.Parse(param.Default)
						if compared[param.Name] = true; outcome(t, f, with) != outcome(t, f, body) {
							t.Errorf("%s differs from the same without %s", input.Encode(with), param.Name)
						}
					}
				}
				next := "end_turn"
				if slices.ContainsFunc(actions, func(a legal.LegalAction) bool { return a.Type == "declare" }) {
					next = "declare"
				}
				f.Do(`{"type": %q}`, next)
			}
			if !compared["weapon"] && system.ID != "larp" || len(compared) < 5 {
				t.Errorf("only the defaults of %v were compared", compared)
			}
		})
	}
}

func TestADefaultThatADescriptionNamesIsDeclared(t *testing.T) {
	named := regexp.MustCompile(`(?:^|[;.] )(\w+), if left out`)
	for _, system := range systems.All {
		for _, action := range system.ActionTypes() {
			for _, f := range input.ShapeOf(action.New()).Fields {
				match := named.FindStringSubmatch(f.Doc)
				if match == nil {
					continue
				}
				want := strings.ToLower(match[1])
				if _, notNumber := strconv.Atoi(want); (notNumber == nil || slices.Contains(f.Enum, want)) && strings.Trim(string(input.Encode(f.Default)), `"`) != want {
					t.Errorf(`%s of %s's %s needs the tag default:"%s"`, f.Name, system.ID, action.Name, want)
				}
			}
		}
	}
}

func TestAFormCanFoldTheRareParametersAway(t *testing.T) {
	attack := crowd(t, systems.Find("v5"), 3).Legal("mara", "attack")
	attack.Find("params", "name", "target").Want("common", true)
	attack.Find("params", "name", "weapon").Want("common", true, "default", "pistol")
	attack.Find("params", "name", "surge").Want("common", true, "default", false)
	attack.Find("params", "name", "range").Want("common", false, "default", "medium")
	attack.Find("params", "name", "called_shot").Want("common", false, "default", nil)
}

// Allocations stand in for time, since they do not depend on the machine.
func TestTheWorkGrowsNoFasterThanTheCast(t *testing.T) {
	for _, system := range systems.All {
		work := func(cast int) float64 {
			e := crowd(t, system, cast).Encounter
			return testing.AllocsPerRun(1, func() { _, _ = legal.Actions(e, narrate.TheStoryteller, "mara") })
		}
		if few, many := work(25), work(100); many > 4*few {
			t.Errorf("%s allocates %.0f times for 25, and %.0f for 100", system.ID, few, many)
		}
	}
}

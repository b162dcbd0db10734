package power_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/power"
)

const copyID = "our_copy"

// armouries has what to try in the hands of someone whose power is refused with empty ones.
var armouries = map[string][]string{
	"nwod": {`"knife"`, `"heavy_pistol"`, `"knife", {"id": "second", "base": "knife", "ready": true}`},
	"cofd": {`"knife"`, `"heavy_pistol"`, `"fire_axe"`},
	"v20":  {`"sword"`},
	"v5":   {`"sword"`},
}

func TestAnyBuiltInPlaysTheSameUnderAnotherID(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		var unused []string
		all := power.Of(g.System).All
		for seed, p := range all {
			t.Run(p.ID, func(t *testing.T) {
				g := gameOf(t, g.ID)
				var want []string
				var used bool
				for _, weapon := range append([]string{""}, armouries[g.ID]...) {
					g.arms = `"weapons": [` + weapon + `]`
					if want, used = g.playWith(t, p, p.ID, "", seed); used {
						break
					}
				}
				// Dots would still give the original, so a power that does nothing takes its place.
				copied := input.Encode(input.Merge(p.Source, input.Object{"id": copyID, "aliases": nil}))
				got, _ := g.playWith(t, p, copyID, fmt.Sprintf(`"powers": [%s, {"id": %q, "use": "passive"}]`, copied, p.ID), seed)
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("(-original +copy):\n%s", diff)
				}
				if !used {
					unused = append(unused, p.ID)
				}
			})
		}
		// Some need a state that this short fight does not reach, such as a grapple. They are only seen to be refused alike.
		if t.Log("never used:", unused); len(unused) > len(all)/4 {
			t.Errorf("%d of %d powers were never used", len(unused), len(all))
		}
	})
}

// playWith plays a short seeded fight in which A has a power under some id, and gives a line for each thing that happens.
func (g game) playWith(t *testing.T, p *power.Power, id, supplement string, seed int) (lines []string, used bool) {
	sheet := qualified(t, g, p)
	sheet["powers"] = []any{id}
	for _, name := range slices.Concat(g.Names("attribute"), []string{"brawl"}) {
		sheet["traits"].(input.Object)[name] = input.Number(fmt.Sprint(max(4, p.Needs[name])))
	}
	fields := strings.TrimSuffix(strings.TrimPrefix(string(input.Encode(sheet)), "{"), "}")
	f, c := g.fight(supplement, fields, g.living(), vampire), combattest.NewChooser(seed)
	do := func(command string) bool {
		change, err := f.Encounter.Play(f.Viewer, parse(t, command), f.Env())
		// What is refused of a copy may only be paid for and logged under a V5 power's own id (ALL-27).
		if err == nil && strings.Contains(string(input.Encode(change.Record)), "power_not_applied") {
			err = errors.New("not applied")
		}
		event, err := f.Commit(change, err)
		lines = append(lines, fmt.Sprint(strings.ReplaceAll(command, id, p.ID), err == nil))
		for _, roll := range event.List("rolls") {
			lines = append(lines, fmt.Sprint(roll.Text("key"), roll.At("pool"), roll.At("difficulty"), roll.At("faces"), roll.At("successes")))
		}
		for _, x := range f.Encounter.Combatants {
			var conditions []string
			for _, held := range x.Conditions {
				conditions = append(conditions, fmt.Sprint(strings.ReplaceAll(held.Name, id, p.ID), " ", held.Rounds, held.Until, held.Value))
			}
			line := fmt.Sprint(x.ID, x.Standing, conditions, g.Rules.Derived(&f.Encounter.Fight, x))
			for _, resource := range g.Names("resource") {
				line += fmt.Sprint(" ", resource, x.Resource(resource))
			}
			lines = append(lines, line)
		}
		return err == nil
	}
	for range 3 {
		a, own := f.Encounter.Get("a"), power.Of(f.Encounter.System).Find(id)
		command := c.UsePower(f.Encounter.Combatants, a, own)
		if command["type"] == power.ActivateType {
			// With its name alone, a built-in V5 power that cannot be applied is logged where a table's own is refused (ALL-27).
			command["text"] = "Now"
		}
		used = do(string(input.Encode(command))) || used
		do(`{"type": "attack", "actor": "a", "target": "c", "force": true}`)
		do(`{"type": "attack", "actor": "c", "target": "a", "force": true}`)
		do(nextRound)
	}
	do(fmt.Sprintf(`{"type": "deactivate", "actor": "a", "power": %q}`, id))
	return lines, used
}

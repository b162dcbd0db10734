package api_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"affray/api/apitest"
	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/systems"
)

func inEverySystem(t *testing.T, test func(*testing.T, *apitest.Server, *combat.System)) {
	t.Parallel()
	for _, system := range systems.All {
		t.Run(system.ID, func(t *testing.T) {
			t.Parallel()
			test(t, apitest.Start(t), system)
		})
	}
}

// randomCast is Mara and two thugs, with weapons from the system's catalogue. They hit hard, so that fights are short.
func randomCast(system *combat.System, c combattest.Chooser) input.Object {
	carried := slices.DeleteFunc(slices.Clone(system.Weapons.Items), func(g *combat.Gear) bool { return g.Innate })
	weapon := func() string { return carried[c.IntN(len(carried))].ID }
	cast, err := input.ParseObject(fmt.Appendf(nil, `{"system": %q, "seed": %d, "combatants": [
		{"name": "Mara", "side": "coterie", "kind": %q, "pools": {"physical": 14}, "weapons": [%q, %q], "control": {"ask": ["*"]}},
		{"name": "Thug", "side": "gang", "count": 2, "pools": {"physical": 9}, "weapons": [%q]}]}`,
		system.ID, c.IntN(1000), system.Kinds[0].Name, weapon(), weapon(), weapon()))
	if err != nil {
		panic(err)
	}
	return cast
}

func chooser(seed int) combattest.Chooser {
	return combattest.Chooser{Rand: rand.New(rand.NewPCG(uint64(seed), 7))}
}

// waitingFor is whom play waits for, in an encounter or an event: "" if nobody.
func waitingFor(state combattest.Doc) string {
	if prompts := state.List("prompts"); len(prompts) > 0 {
		return prompts[0].Text("combatant")
	}
	return state.Text("turn.current")
}

// chooseFrom makes a command from a list of legal actions, as an eager client that knows no rules would.
func chooseFrom(t *testing.T, c combattest.Chooser, actor string, list *apitest.Reply) input.Object {
	t.Helper()
	var open []combattest.Doc
	for _, action := range list.OK().List("items") {
		if action.At("available").Value != true {
			if action.Text("reason.code") == "" || action.Text("reason.detail") == "" {
				t.Errorf("no reason is given for %s", action)
			}
			continue
		}
		weight := map[string]int{"attack": 40, "end_turn": 6, "declare": 10}[action.Text("type")]
		open = append(open, slices.Repeat([]combattest.Doc{action}, max(1, weight))...)
	}
	if len(open) == 0 {
		t.Fatalf("play waits for %s, who can do nothing: %s", actor, list.Body)
	}
	return c.Fill(actor, open[c.IntN(len(open))], c.IntN(3) == 0)
}

func text(body input.Object) string { return string(input.Encode(body)) }

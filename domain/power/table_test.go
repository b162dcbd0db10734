package power_test

import (
	"fmt"
	"strings"
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/systems"
)

// game is what a test has to know of a system to play the same house power in all five.
type game struct {
	*combat.System
	t testing.TB
	// options, kind and arms make a plain fight, with a blade for each.
	options, kind, arms string
	// might is the trait that an attack with that blade rolls, and wit one that it does not.
	might, wit string
	// blow is the dice of an attack that does 2 points, and miss those of one that does none.
	blow, miss string
	// fuel is a resource that a power can cost.
	fuel string
}

var games = map[string]game{
	"nwod": {
		kind: "mortal", arms: `"weapons": [{"base": "knife", "rating": 0}]`, might: "strength", wit: "wits",
		blow: `"attack": 2`, miss: `"attack": 0`, fuel: "willpower",
	},
	"cofd": {
		kind: "mortal", arms: `"weapons": ["knife"]`, might: "strength", wit: "wits",
		blow: `"attack": 2`, miss: `"attack": 0`, fuel: "willpower",
	},
	"v20": {
		options: `"declarations": false`, kind: "vampire", arms: `"weapons": ["knife"]`, might: "dexterity", wit: "wits",
		blow: `"attack": 1, "damage": 2, "soak": 0`, miss: `"attack": 0`, fuel: "willpower",
	},
	"v5": {
		kind: "mortal", arms: `"weapons": [{"base": "knife", "damage": 0}]`, might: "dexterity", wit: "wits",
		blow: `"attack": 2, "defense": 0`, miss: `"attack": 0, "defense": 1`, fuel: "willpower",
	},
	"larp": {
		kind: "ghoul", arms: `"weapons": ["sword"]`, might: "physical", wit: "mental",
		blow: `"attack": 2, "defense": 0`, miss: `"attack": 0, "defense": 0`, fuel: "blood",
	},
}

// inEach runs a test in every system.
func inEach(t *testing.T, test func(t *testing.T, g game)) {
	t.Helper()
	for _, system := range systems.All {
		t.Run(system.ID, func(t *testing.T) { test(t, gameOf(t, system.ID)) })
	}
}

func gameOf(t testing.TB, id string) game {
	g := games[id]
	g.System, g.t = systems.Find(id), t
	return g
}

// fill puts the system's own names in place of $might, $wit, $fuel and $worst, its worst type of damage.
func (g game) fill(text string) string {
	return strings.NewReplacer("$might", g.might, "$wit", g.wit, "$fuel", g.fuel, "$worst", g.DamageTypes[0].Name).Replace(text)
}

// body is an encounter of A, B and C with a supplement. Sheets are further fields for each, which win over the usual ones.
func (g game) body(supplement string, sheets ...string) string {
	var cast []string
	for i, name := range []string{"A", "B", "C"} {
		usual := fmt.Sprintf(`{"name": %q, "kind": %q, %s, "traits": {"$might": 4}}`, name, g.kind, g.arms)
		if i < len(sheets) {
			usual = merge(g.t, g.fill(usual), g.fill("{"+sheets[i]+"}"))
		}
		cast = append(cast, usual)
	}
	return g.fill(fmt.Sprintf(`{"options": {%s}, "supplements": [{%s}], "combatants": [%s]}`, g.options, supplement, strings.Join(cast, ", ")))
}

// table is a fight under test, with the system's names filled in in its commands.
type table struct {
	*combattest.Fight
	game game
}

func (g game) setUp(supplement string, sheets ...string) table {
	g.t.Helper()
	return table{combattest.New(g.t, g.System, "%s", g.body(supplement, sheets...)), g}
}

func (g game) fight(supplement string, sheets ...string) table {
	g.t.Helper()
	f := g.setUp(supplement, sheets...)
	f.Do(start)
	return f
}

// noSoak is the dice of a command in which no soak roll takes anything off.
func (g game) noSoak() string {
	if g.ID == "v20" {
		return `"dice": {"soak": 0}`
	}
	return `"dice": {}`
}

// gift is a supplement with one power, named gift, of these fields.
func gift(fields string) string { return `"powers": [{"id": "gift", ` + fields + `}]` }

// passive is a gift of these effects that is always on.
func passive(effects string) string { return gift(`"use": "passive", "effects": [` + effects + `]`) }

const (
	gifted    = `"powers": ["gift"]`
	start     = `{"type": "start", "order": ["a", "b", "c"]}`
	endTurn   = `{"type": "end_turn"}`
	nextRound = `{"type": "next_round"}`
	use       = `{"type": "activate", "actor": "a", "power": "gift"}`
	useOnB    = `{"type": "activate", "actor": "a", "power": "gift", "target": "b"}`
	// again is use, whatever the turn, and in spite of V5's limit of one power a round.
	again = `{"type": "activate", "actor": "a", "power": "gift", "force": true}`
	drop  = `{"type": "deactivate", "actor": "a", "power": "gift"}`
)

// hit has A strike B for 2 points, before any power. More is further fields, each after a comma.
func (f table) hit(more string) combattest.Doc {
	f.game.t.Helper()
	return f.Do(`{"type": "attack", "actor": "a", "target": "b", "dice": {%s}%s}`, f.game.blow, more)
}

// wounds checks the marked boxes of A, B and so on.
func (f table) wounds(want ...int) {
	f.game.t.Helper()
	for i, n := range want {
		if c := f.Encounter.Combatants[i]; c.Health.Filled() != n {
			f.game.t.Errorf("%s has %d wounds, want %d", c.ID, c.Health.Filled(), n)
		}
	}
}

// spent checks how much of the system's fuel A has spent. In V5 that is marks on a track.
func (f table) spent(want int) {
	f.game.t.Helper()
	got := f.Combatant("a").Int("willpower.damage.superficial")
	if a := f.Encounter.Get("a"); f.game.ID != "v5" {
		got = a.ResourceMax(f.game.fuel) - a.Resource(f.game.fuel)
	}
	if got != want {
		f.game.t.Errorf("A has spent %d %s, want %d", got, f.game.fuel, want)
	}
}

// seenBy is the last event as the player of one combatant gets it.
func (f table) seenBy(id string) combattest.Doc {
	event, _ := f.Records[len(f.Records)-1].View(narrate.Viewer{Role: narrate.Player, Combatants: []string{id}})
	return combattest.NewDoc(f.game.t, event)
}

func parse(t testing.TB, text string) input.Object {
	t.Helper()
	object, err := input.ParseObject([]byte(text))
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return object
}

func merge(t testing.TB, base, patch string) string {
	t.Helper()
	return string(input.Encode(input.Merge(parse(t, base), parse(t, patch))))
}

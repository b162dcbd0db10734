package v5

import (
	"fmt"
	"strings"
	"testing"

	"affray/domain/combat/combattest"
)

// cast makes a, b, c... from the fields of their sheets. Attributes are 2, so each has 5 Health and 4 Willpower.
func cast(t *testing.T, options string, sheets ...string) *combattest.Fight {
	t.Helper()
	for i, fields := range sheets {
		sheets[i] = strings.TrimSuffix(`{"name": "`+string(rune('A'+i))+`", `+fields, ", ") + "}"
	}
	return combattest.New(t, System, `{"options": {%s}, "combatants": [%s]}`, options, strings.Join(sheets, ", "))
}

// begun is cast, with the fight started in that order.
func begun(t *testing.T, options string, sheets ...string) *combattest.Fight {
	t.Helper()
	f := cast(t, options, sheets...)
	f.Do(`{"type": "start", "order": [%s]}`, strings.Join([]string{`"a"`, `"b"`, `"c"`, `"d"`}[:len(sheets)], ", "))
	return f
}

func brawl(t *testing.T, sheets ...string) *combattest.Fight {
	t.Helper()
	return begun(t, "", sheets...)
}

// strike is one combatant's attack on another, out of turn if need be, with the successes of each.
func strike(f *combattest.Fight, actor, target string, attack, defense int, more ...string) combattest.Doc {
	return f.Do(`{"type": "attack", "force": true, "actor": %q, "target": %q, "dice": {"attack": %d, "defense": %d}%s}`,
		actor, target, attack, defense, strings.Join(append([]string{""}, more...), ", "))
}

// hit is a's attack on b.
func hit(f *combattest.Fight, attack, defense int, more ...string) combattest.Doc {
	return strike(f, "a", "b", attack, defense, more...)
}

// testPool is the pool of a test with these traits.
func testPool(f *combattest.Fight, actor, traits string) int {
	return f.Do(`{"type": "test", "actor": %q, "reflexive": true, "traits": [%s]}`, actor, traits).Roll(actor + ".test").Int("pool")
}

const (
	nextRound  = `{"type": "next_round"}`
	endTurn    = `{"type": "end_turn"}`
	fightsBack = `"answers": {"defense": "fight"}`
	living     = `"kind": "mortal"`
	// sturdy has room for any one hit.
	sturdy = `"overrides": {"health": 20}`
	full   = `"health": {"damage": {"superficial": 5}}`
)

// masterOfAll is the traits of one who has every Discipline at 5.
var masterOfAll = `"` + strings.Join(strings.Fields(disciplines), `": 5, "`) + `": 5`

// adept is the sheet of a vampire who lists these powers and has every Discipline at 5. With Attributes of 2, a power's pool is 7.
func adept(powers ...string) string {
	return `"traits": {` + masterOfAll + `}, "powers": ["` + strings.Join(powers, `", "`) + `"]`
}

// use is a's activation of a power, out of turn if need be. Its Rouse checks pass, and dice has any other keys.
func use(f *combattest.Fight, id, dice string, more ...string) combattest.Doc {
	return f.Do(`{"type": "activate", "force": true, "actor": "a", "power": %q, "dice": {%s}%s}`,
		id, strings.TrimSuffix(`"rouse": 1, "a.rouse.2": 1, "a.rouse.3": 1, `+dice, ", "), strings.Join(append([]string{""}, more...), ", "))
}

// useOn is use, on b, with the results of the two rolls.
func useOn(f *combattest.Fight, id string, own, resist any, more ...string) combattest.Doc {
	return use(f, id, fmt.Sprintf(`"power": %v, "resist": %v`, own, resist), append(more, `"target": "b"`)...)
}

const (
	// crit is a critical of 4 successes.
	crit   = `{"successes": 4, "outcome": "critical"}`
	spends = `"answers": {"negate": "spend"}`
	// bAttacks is for a command that is to be refused.
	bAttacks = `{"type": "attack", "actor": "b", "target": "a"}`
)

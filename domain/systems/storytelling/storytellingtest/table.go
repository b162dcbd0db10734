// Package storytellingtest sets small fights for the tests of both games.
// Sheets and commands are the fields of a JSON object, without its braces.
package storytellingtest

import (
	"fmt"
	"strings"
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/power"
)

// Sheets that many tests start from. Left-out Attributes are 2, so a blank sheet has Defense 2, 7 boxes and 4 Willpower.
const (
	// Brawler has 8 dice with fists or a melee weapon.
	Brawler = `"traits": {"strength": 4, "brawl": 4, "weaponry": 4}`
	// Shooter has 8 dice with a firearm or a throw, and is strong enough for any gun.
	Shooter = `"traits": {"strength": 3, "dexterity": 4, "firearms": 4, "athletics": 4}`
)

// Table is a fight of combatants a, b, c and so on.
type Table struct {
	*combattest.Fight
	t testing.TB
}

func object(fields ...string) string {
	var given []string
	for _, field := range fields {
		if field != "" {
			given = append(given, field)
		}
	}
	return "{" + strings.Join(given, ", ") + "}"
}

// Set makes an encounter with these options, and does not start it.
func Set(t testing.TB, system *combat.System, options string, sheets ...string) Table {
	t.Helper()
	cast := make([]string, len(sheets))
	for i, sheet := range sheets {
		cast[i] = object(fmt.Sprintf(`"name": "%c"`, 'A'+i), sheet)
	}
	return Table{combattest.New(t, system, `{"options": {%s}, "combatants": [%s]}`, options, strings.Join(cast, ", ")), t}
}

// Start is Set, and starts the fight in alphabetical order.
func Start(t testing.TB, system *combat.System, options string, sheets ...string) Table {
	t.Helper()
	f := Set(t, system, options, sheets...)
	f.Do(`{"type": "start", "order": ["%s"]}`, strings.Join(combat.IDs(f.Encounter.Combatants), `", "`))
	return f
}

// With is a sheet that carries weapons.
func With(sheet, weapons string) string {
	return strings.Trim(object(sheet, `"weapons": [`+weapons+`]`), "{}")
}

// Sheet is a combatant of a kind, with traits written as "strength 4, brawl 2", and any more fields.
func Sheet(kind, traits string, more ...string) string {
	var rated []string
	for pair := range strings.SplitSeq(traits, ",") {
		if name, dots, ok := strings.Cut(strings.TrimSpace(pair), " "); ok {
			rated = append(rated, fmt.Sprintf("%q: %s", name, dots))
		}
	}
	return strings.Join(append([]string{fmt.Sprintf(`"kind": %q, "traits": %s`, kind, object(rated...))}, more...), ", ")
}

// Wounded is the field of a sheet with so many boxes marked.
func Wounded(aggravated, lethal, bashing int) string {
	return fmt.Sprintf(`"health": {"damage": {"aggravated": %d, "lethal": %d, "bashing": %d}}`, aggravated, lethal, bashing)
}

// Use has someone activate a power.
func (f Table) Use(id, power, fields string) combattest.Doc {
	f.t.Helper()
	return f.Do("%s", object(fmt.Sprintf(`"type": "activate", "actor": %q, "power": %q`, id, power), fields))
}

// CannotUse is Use for a power that must be refused with a code.
func (f Table) CannotUse(code, id, power, fields string) {
	f.t.Helper()
	f.Refused(code, "%s", object(fmt.Sprintf(`"type": "activate", "actor": %q, "power": %q`, id, power), fields))
}

// Suffer deals damage of a cause, with mitigation.
func (f Table) Suffer(id string, amount int, cause string) combattest.Doc {
	f.t.Helper()
	return f.Do(`{"type": "apply_damage", "target": %q, "amount": %d, "cause": %q, "mitigate": true}`, id, amount, cause)
}

// Act gives a command that must be accepted.
func (f Table) Act(action, fields string) combattest.Doc {
	f.t.Helper()
	return f.Do("%s", object(`"type": "`+action+`"`, fields))
}

// Cannot gives a command that must be refused with a code.
func (f Table) Cannot(code, action, fields string) combattest.Doc {
	f.t.Helper()
	return f.Refused(code, "%s", object(`"type": "`+action+`"`, fields))
}

// Hit is an attack at b by whoever's turn it is, with so many successes.
func (f Table) Hit(successes int, fields string) combattest.Doc {
	f.t.Helper()
	return f.Do("%s", object(fmt.Sprintf(`"type": "attack", "target": "b", "dice": {"attack": %d}`, successes), fields))
}

// Miss is an attack at b with no successes, whose pool must be so many dice. It ends the turn.
func (f Table) Miss(pool int, fields string) {
	f.t.Helper()
	f.Hit(0, fields).Want("rolls.0.pool", pool)
	f.Pass(1)
}

// Pool checks the pool that an attack at b would have, and takes the attack back.
func (f Table) Pool(pool int, fields string) {
	f.t.Helper()
	f.Hit(0, fields).Want("rolls.0.pool", pool)
	f.Undo()
}

// Deals checks b's track after an attack with so many successes, and takes the attack back.
func (f Table) Deals(successes int, fields, track string) {
	f.t.Helper()
	f.Hit(successes, fields)
	f.Want("b.health.track", track)
	f.Undo()
}

// Hurt applies damage, and passes any consciousness roll.
func (f Table) Hurt(id string, amount int, damageType string) combattest.Doc {
	f.t.Helper()
	return f.Do(`{"type": "apply_damage", "target": %q, "amount": %d, "damage_type": %q, "dice": {"consciousness": 1}}`, id, amount, damageType)
}

// Give sets a condition.
func (f Table) Give(id, condition string) {
	f.t.Helper()
	f.Do(`{"type": "set_condition", "target": %q, "condition": %q}`, id, condition)
}

// Pass ends so many turns.
func (f Table) Pass(turns int) {
	f.t.Helper()
	for range turns {
		f.Act("end_turn", "")
	}
}

// NextRound ends the round.
func (f Table) NextRound() {
	f.t.Helper()
	f.Act("next_round", "")
}

// Undo takes the last command back.
func (f Table) Undo() {
	f.t.Helper()
	f.Act("undo", "")
}

// Powers has a test for each of a system's built-in powers, by its id.
type Powers map[string]func(t *testing.T)

// Run runs them, and fails if a built-in power has none.
func (tests Powers) Run(t *testing.T, system *combat.System) {
	t.Helper()
	all := power.Of(system).All
	for _, p := range all {
		if tests[p.ID] == nil {
			t.Errorf("%s has no test", p.ID)
			continue
		}
		t.Run(p.ID, tests[p.ID])
	}
	if len(tests) > len(all) {
		t.Errorf("there are %d tests of %d powers", len(tests), len(all))
	}
}

package power_test

import (
	"fmt"
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/narrate"
	"affray/domain/odds"
	"affray/domain/simulation"
	"affray/domain/systems"
)

// fivePowers has a power on each hook that an attack asks, most of them with expressions.
const fivePowers = `"powers": [
	{"id": "vigor", "use": "passive", "effects": [{"trait": "$might", "add": "user.$wit / 2"}]},
	{"id": "fury", "use": "reflexive", "effects": [{"dice": "min(user.wounds + 1, 3)", "to": "attack", "when": "attack.close"}]},
	{"id": "hide", "use": "passive", "effects": [{"armor": 1, "when": "damage.cause != 'fire'"}]},
	{"id": "rend", "use": "rider", "effects": [{"bonus_damage": 1}]},
	{"id": "blur", "use": "passive", "effects": [{"dice": -1, "to": "attack", "against": true}]}]`

// fighter is a swordsman, who has the five powers or none.
func (g game) fighter(name string, count int, powers bool) string {
	skill, blade, listed := "melee", "sword", ""
	if g.ID == "nwod" || g.ID == "cofd" {
		skill, blade = "weaponry", "rapier"
	}
	if powers {
		listed = `"vigor", "fury", "hide", "rend", "blur"`
	}
	return g.fill(fmt.Sprintf(`{"name": %q, "count": %d, "traits": {"$might": 3, %q: 3}, "weapons": [%q], "powers": [%s]}`, name, count, skill, blade, listed))
}

// withAndWithout runs a benchmark in each system, on two sides of so many, first with no powers and then with five each.
func withAndWithout(b *testing.B, count int, run func(b *testing.B, f *combattest.Fight, powers bool)) {
	for _, system := range systems.All {
		for _, name := range []string{"none", "five"} {
			b.Run(system.ID+"/"+name, func(b *testing.B) {
				g, powers := gameOf(b, system.ID), name == "five"
				run(b, combattest.New(b, system, `{"options": {%s}, "supplements": [{%s}], "combatants": [%s, %s]}`,
					g.options, g.fill(fivePowers), g.fighter("Red", count, powers), g.fighter("Blue", count, powers)), powers)
			})
		}
	}
}

// readyToStrike starts a duel, and gives the command of its first attack.
func readyToStrike(f *combattest.Fight, powers bool) string {
	red, blue, with := f.Encounter.Combatants[0].ID, f.Encounter.Combatants[1].ID, ""
	if powers {
		f.Do(`{"type": "activate", "actor": %q, "power": "fury"}`, red)
		with = `"rend"`
	}
	f.Do(`{"type": "start", "order": [%q, %q]}`, red, blue)
	return fmt.Sprintf(`{"type": "attack", "target": %q, "with": [%s]}`, blue, with)
}

func BenchmarkAttack(b *testing.B) {
	withAndWithout(b, 1, func(b *testing.B, f *combattest.Fight, powers bool) {
		command := parse(b, readyToStrike(f, powers))
		for b.Loop() {
			if _, err := f.Encounter.Play(narrate.TheStoryteller, command, f.Env()); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkOdds(b *testing.B) {
	withAndWithout(b, 1, func(b *testing.B, f *combattest.Fight, powers bool) {
		command := readyToStrike(f, powers)
		for b.Loop() {
			if !f.Preview("%s", command).Exact {
				b.Fatal("the odds are not exact")
			}
		}
	})
}

func BenchmarkTenThousandFights(b *testing.B) {
	withAndWithout(b, 4, func(b *testing.B, f *combattest.Fight, _ bool) {
		for b.Loop() {
			result, err := simulation.New(odds.NewCores(1)).Run(b.Context(), &f.Encounter.Fight, parse(b, `{"runs": 10000}`), "42")
			if err != nil || result.Stumbles > 0 {
				b.Fatalf("got %+v, %v", result, err)
			}
			b.ReportMetric(result.Rounds.Mean, "rounds/fight")
		}
	})
}

package power_test

import (
	"fmt"
	"slices"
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

// fighter is a swordsman who has some of the five powers.
func (g game) fighter(name string, count int, listed string) string {
	skill, blade := "melee", "sword"
	if g.ID == "nwod" || g.ID == "cofd" {
		skill, blade = "weaponry", "rapier"
	}
	return g.fill(fmt.Sprintf(`{"name": %q, "count": %d, "traits": {"$might": 3, %q: 3}, "weapons": [%q], "powers": [%s]}`, name, count, skill, blade, listed))
}

// withAndWithout runs a benchmark in each system, on two sides of so many, who each have no powers, two or all five.
func withAndWithout(b *testing.B, count int, run func(b *testing.B, f *combattest.Fight)) {
	lists := map[string]string{"two": `"fury", "hide"`, "five": `"vigor", "fury", "hide", "rend", "blur"`}
	for _, system := range systems.All {
		for _, name := range []string{"none", "two", "five"} {
			b.Run(system.ID+"/"+name, func(b *testing.B) {
				g, powers := gameOf(b, system.ID), lists[name]
				run(b, combattest.New(b, system, `{"options": {%s}, "supplements": [{%s}], "combatants": [%s, %s]}`,
					g.options, g.fill(fivePowers), g.fighter("Red", count, powers), g.fighter("Blue", count, powers)))
			})
		}
	}
}

// readyToStrike starts a duel, and gives the command of its first attack.
func readyToStrike(f *combattest.Fight) string {
	red, blue, with := f.Encounter.Combatants[0].ID, f.Encounter.Combatants[1].ID, ""
	if slices.Contains(f.Encounter.Get(red).Powers, "fury") {
		f.Do(`{"type": "activate", "actor": %q, "power": "fury"}`, red)
	}
	if slices.Contains(f.Encounter.Get(red).Powers, "rend") {
		with = `"rend"`
	}
	f.Do(`{"type": "start", "order": [%q, %q]}`, red, blue)
	return fmt.Sprintf(`{"type": "attack", "target": %q, "with": [%s]}`, blue, with)
}

func BenchmarkAttack(b *testing.B) {
	withAndWithout(b, 1, func(b *testing.B, f *combattest.Fight) {
		command := parse(b, readyToStrike(f))
		for b.Loop() {
			if _, err := f.Encounter.Play(narrate.TheStoryteller, command, f.Env()); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkOdds(b *testing.B) {
	withAndWithout(b, 1, func(b *testing.B, f *combattest.Fight) {
		command := readyToStrike(f)
		for b.Loop() {
			if !f.Preview("%s", command).Exact {
				b.Fatal("the odds are not exact")
			}
		}
	})
}

func BenchmarkTenThousandFights(b *testing.B) {
	withAndWithout(b, 4, func(b *testing.B, f *combattest.Fight) {
		for b.Loop() {
			result, err := simulation.New(odds.NewCores(1)).Run(b.Context(), &f.Encounter.Fight, parse(b, `{"runs": 10000}`), "42")
			if err != nil || result.Stumbles > 0 {
				b.Fatalf("got %+v, %v", result, err)
			}
			b.ReportMetric(result.Rounds.Mean, "rounds/fight")
		}
	})
}

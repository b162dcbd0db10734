package v20_test

import (
	"math"
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/odds"
	"affray/domain/simulation"
	v20 "affray/domain/systems/v20"
)

// V20-10 V20-14 V20-15: one die each to hit, to wound and to soak, and each succeeds half the time.
func TestOddsOfTheChain(t *testing.T) {
	f := duel(t, `"traits": {"strength": 1, "dexterity": 1}`, `"kind": "mortal", "traits": {"stamina": 1}`)
	if got := f.Preview(attack(`"maneuver": "strike"`)).Combatants["b"].MeanDamage; math.Abs(got-0.125) > 1e-12 {
		t.Errorf("the mean damage is %g, want 1/8", got)
	}
}

func TestOddsAgreeWithPlay(t *testing.T) {
	const slight = `"traits": {"strength": 1, "stamina": 1, "willpower": 2}, `
	f := cast(t, ``, slight+`"weapons": ["small_smg"]`, slight+`"kind": "mortal", "weapons": ["sap"]`)
	f.Add(`{"name": "C"}`)
	f.Do(`{"type": "start", "order": ["a", "b", "c"]}`)
	f.Do(`{"type": "declare", "actors": ["a", "b", "c"]}`)
	f.WantFairOdds(200, attack(`"weapon": "unarmed", "answers": {"defense": "parry"}`))
	f.WantFairOdds(200, attack(`"maneuver": "tackle"`))
	f.WantFairOdds(200, `{"type": "attack", "maneuver": "strafe", "targets": ["b", "c"], "modifiers": [{"dice": -9}]}`)
}

const alley = `{"combatants": [
	{"name": "A", "side": "coterie", "weapons": ["assault_rifle", {"base": "sword", "ready": true}],
	 "traits": {"strength": 3, "dexterity": 4, "melee": 3, "firearms": 2, "celerity": 2}},
	{"name": "E", "side": "coterie", "traits": {"strength": 4, "brawl": 3, "protean": 2, "potence": 2, "fortitude": 2}},
	{"name": "B", "side": "gang", "count": 4, "pools": {"physical": 5}, "weapons": ["heavy_pistol"], "armor": "kevlar_vest"}]}`

func simulate(t testing.TB, f *combattest.Fight, runs string) *simulation.Simulation {
	t.Helper()
	result, err := simulation.New(odds.NewCores(1)).Run(t.Context(), &f.Encounter.Fight, input.Object{"runs": input.Number(runs)}, "1")
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestSimulatedFightsEnd(t *testing.T) {
	result := simulate(t, combattest.New(t, v20.System, alley), "200")
	if result.Stumbles > 0 || result.Undecided > 0 || result.Combatants["b-1"].MeanDamageDealt == 0 {
		t.Errorf("the fights did not go as fights should: %+v", result)
	}
}

func BenchmarkOdds(b *testing.B) {
	f := combattest.New(b, v20.System, alley)
	f.Do(`{"type": "start", "order": ["a", "e", "b-1", "b-2", "b-3", "b-4"]}`)
	f.Do(`{"type": "declare", "actors": ["b-1", "b-2", "b-3", "b-4"], "actions": ["dodge"]}`)
	f.Do(`{"type": "declare", "actors": ["a", "e"]}`)
	for name, action := range map[string]string{
		"sword":  `{"type": "attack", "target": "b-1", "weapon": "sword"}`,
		"strafe": `{"type": "attack", "targets": ["b-1", "b-2", "b-3"], "maneuver": "strafe"}`,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				f.Preview(action)
			}
		})
	}
}

func BenchmarkThousandFights(b *testing.B) {
	f := combattest.New(b, v20.System, alley)
	b.ReportAllocs()
	for b.Loop() {
		b.ReportMetric(simulate(b, f, "1000").Rounds.Mean, "rounds")
	}
}

package power_test

import (
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/odds"
	"affray/domain/simulation"
)

func TestASimulationUsesCombatPowers(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		for use, effects := range map[string]string{
			"reflexive": `[{"dice": 8, "to": "attack"}, {"bonus_damage": 3}]`, "rider": `[{"dice": 8, "to": "attack"}, {"bonus_damage": 3}]`,
			"action": `[{"damage": 20, "damage_type": "$worst"}], "target": "one"`,
		} {
			blue := merge(t, g.fighter("Blue", 1, ""), `{`+gifted+`}`)
			wins := func(supplement string) float64 {
				f := combattest.New(t, g.System, `{"supplements": [{%s}], "combatants": [%s, %s]}`, g.fill(supplement), g.fighter("Red", 1, ""), blue)
				result, err := simulation.New(odds.NewCores(1)).Run(t.Context(), &f.Encounter.Fight, parse(t, `{"runs": 200}`), "42")
				if err != nil || result.Stumbles > 0 {
					t.Fatalf("got %+v, %v", result, err)
				}
				return result.Sides["blue"].Win
			}
			fields := `"use": "` + use + `", "effects": ` + effects
			if with, without := wins(gift(fields)), wins(gift(fields+`, "tactic": "never"`)); with < without+0.15 {
				t.Errorf("with a power of the use %s, Blue wins %v, and %v without", use, with, without)
			}
		}
	})
}

package legal_test

import (
	"fmt"
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/legal"
	"affray/domain/narrate"
	"affray/domain/systems"
)

// heroes have a weapon and a sheet's worth of powers, by system.
var heroes = map[string]string{
	"nwod": `"weapons": ["heavy_pistol", "knife"]`,
	"cofd": `"weapons": ["heavy_pistol", "knife"]`,
	"v20":  `"weapons": ["heavy_pistol", "knife"], "traits": {"celerity": 2, "potence": 2, "dominate": 3, "presence": 3}`,
	"v5": `"weapons": ["pistol", "knife"], "powers": ["prowess", "fleetness", "toughness", "heightened_senses", "feral_weapons", "lethal_body"],
		"traits": {"celerity": 2, "potence": 2, "fortitude": 2, "protean": 2, "auspex": 1}`,
	"larp": `"traits": {"celerity": 2, "potence": 2}`,
}

// crowd is a fight of so many in which it is Mara's turn to act.
func crowd(t testing.TB, system *combat.System, cast int) *combattest.Fight {
	f := combattest.New(t, system, `{"seed": 1, "combatants": [{"name": "Mara", "player": true, "initiative": 99, %s},
		{"name": "Thug", "count": %d, "initiative": 1}]}`, heroes[system.ID], cast-1)
	f.Do(`{"type": "start"}`)
	return f
}

func BenchmarkActions(b *testing.B) {
	for _, system := range systems.All {
		for _, cast := range []int{10, 50, 200} {
			b.Run(fmt.Sprintf("%s/%d", system.ID, cast), func(b *testing.B) {
				e := crowd(b, system, cast).Encounter
				for b.Loop() {
					if _, err := legal.Actions(e, narrate.TheStoryteller, "mara"); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

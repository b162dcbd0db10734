package odds_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/odds"
	"affray/domain/systems"
)

func BenchmarkPool(b *testing.B) {
	for _, c := range []struct{ name, system, body string }{
		{"nwod", "nwod", `"pool": 20`},
		{"nwod-8-again-rote", "nwod", `"pool": 20, "again": 8, "rote": true`},
		{"cofd", "cofd", `"pool": 20`},
		{"v20-specialty", "v20", `"pool": 20, "specialty": true`},
		{"v5-hunger-5", "v5", `"pool": 20, "hunger": 5`},
		{"larp", "larp", `"pool": 20`},
		{"v5-100-dice", "v5", `"pool": 100, "hunger": 5`},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				poolOdds(b, c.system, c.body)
			}
		})
	}
}

func benchmarkPreview(b *testing.B, f *combattest.Fight, command string) {
	body, err := input.ParseObject([]byte(command))
	if err != nil {
		b.Fatal(err)
	}
	var preview *odds.Preview
	for b.Loop() {
		if preview, err = odds.Standard.Preview(context.Background(), f.Encounter, narrate.TheStoryteller, body); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(preview.Samples), "samples")
}

func BenchmarkPreview(b *testing.B) {
	for _, s := range scenes {
		b.Run(s.system+"/"+s.name, func(b *testing.B) { benchmarkPreview(b, s.open(b), s.command) })
	}
}

// BenchmarkLargest has the most dice, targets and combatants that the limits allow.
func BenchmarkLargest(b *testing.B) {
	const huge = `"modifiers": [{"dice": 50}, {"dice": 50}]`
	for _, system := range systems.All {
		crowd := func(n int) *combattest.Fight {
			return combattest.New(b, system, `{"combatants": [{"name": "Mara", "weapons": [%q]}, {"name": "Thug", "count": %d}]}`, armouries[system.ID], n-1)
		}
		b.Run(system.ID+"/start-8", func(b *testing.B) { benchmarkPreview(b, crowd(8), `{"type": "start"}`) })
		b.Run(system.ID+"/ambush-200", func(b *testing.B) { benchmarkPreview(b, crowd(200), `{"type": "start", "ambushers": ["mara"]}`) })
		b.Run(system.ID+"/100-dice", func(b *testing.B) {
			f := crowd(200)
			f.Do(`{"type": "start"}`)
			benchmarkPreview(b, f, `{"type": "attack", "actor": "mara", "target": "thug-1", "force": true, `+huge+`}`)
		})
		if spray, ok := sprays[system.ID]; ok {
			b.Run(system.ID+"/10-targets", func(b *testing.B) {
				f, targets := crowd(200), make([]string, 10)
				for i := range targets {
					targets[i] = fmt.Sprintf(`"thug-%d"`, i+1)
				}
				f.Do(`{"type": "start"}`)
				benchmarkPreview(b, f, fmt.Sprintf(`{"type": "attack", "actor": "mara", "force": true, "targets": [%s], %s %s}`, strings.Join(targets, ","), spray, huge))
			})
		}
		b.Run(system.ID+"/ten-years", func(b *testing.B) {
			f := crowd(200)
			for _, c := range f.Encounter.Combatants[:10] {
				f.Do(`{"type": "apply_damage", "target": %q, "amount": %d}`, c.ID, c.Health.Max+1)
			}
			benchmarkPreview(b, f, `{"type": "pass_time", "minutes": 5256000}`)
		})
	}
}

var (
	armouries = map[string]string{"nwod": "assault_rifle", "cofd": "assault_rifle", "v20": "assault_rifle", "v5": "smg", "larp": "sword"}
	sprays    = map[string]string{"nwod": `"burst": "long",`, "cofd": `"burst": "long",`, "v20": `"maneuver": "strafe",`, "v5": ""}
)

package larp

import (
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/odds"
)

// LARP-20: with a redraw, two tokens show 0, 1 and 2 successes with 1/8, 3/8 and 1/2. One token defends.
func TestOddsOfARedraw(t *testing.T) {
	f := fight(t, `"traits": {"celerity": 1}`, `"traits": {"physical": 1}, "overrides": {"health": 2}`)
	bite := input.Object{"type": "attack", "target": "b", "weapon": "fangs", "answers": input.Object{"celerity": "redraw"}}
	unmerged := odds.Standard
	unmerged.Merging = combat.Merging{}
	for _, method := range []odds.Method{odds.Standard, unmerged} {
		p, err := method.Preview(t.Context(), f.Encounter, narrate.TheStoryteller, bite)
		if err != nil {
			t.Fatal(err)
		}
		combattest.NewDoc(t, p).Want("exact", true, "combatants.b.damage", []float64{5.0 / 16, 7.0 / 16, 4.0 / 16}, "combatants.b.status.torpor", 0.25)
	}
}

func BenchmarkAttackOdds(b *testing.B) {
	f := combattest.New(b, System, `{"combatants": [{"name": "A", %s}, {"name": "B", "traits": {"physical": 4}}]}`, swordsman)
	f.Do(`{"type": "start"}`)
	for b.Loop() {
		if _, err := odds.Standard.Preview(b.Context(), f.Encounter, narrate.TheStoryteller, input.Object{"type": "attack", "target": "b"}); err != nil {
			b.Fatal(err)
		}
	}
}

package v5

import (
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/narrate"
)

// V5-21, V5-23
func TestSummaryTellsOfLostSuccesses(t *testing.T) {
	hit(brawl(t, "", ""), 2, 0, `"called_shot": {"part": "hand"}`).Says("summary", "2 successes on 2 dice, less 2 for the called shot")
	brawl(t, "", "").Do(`{"type": "bite", "target": "b", "dice": {"attack": 2, "defense": 2}}`).Says("summary", "less 1 for having no hold")
}

// A player who had the margin could work out the NPC's successes.
func TestMarginOverAnNPCIsTheStorytellers(t *testing.T) {
	f := brawl(t, `"player": true`, "", `"player": true`)
	hit(f, 2, 1).WantRoll("a.attack", "margin", 1)
	f.Viewer = narrate.Viewer{Role: narrate.Player, Combatants: []string{"a"}}
	for rival, want := range map[string]bool{"b": false, "c": true} {
		roll := f.Do(`{"type": "test", "reflexive": true, "traits": ["wits"], "against": {"combatant": %q, "traits": ["wits"]}}`, rival).Roll("a.test")
		if shown := roll.At("margin").Value != combattest.Missing; shown != want {
			t.Errorf("against %s the margin is shown: %t, want %t", rival, shown, want)
		}
	}
}

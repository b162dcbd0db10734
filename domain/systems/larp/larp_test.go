package larp

import (
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/dice"
	"affray/domain/narrate"
)

// fight starts a fight of A, B and C, in that order. A's and B's further fields are given; C is a bystander.
func fight(t *testing.T, a, b string) *combattest.Fight {
	t.Helper()
	return fightWith(t, `"options": {}`, a, b)
}

func fightWith(t *testing.T, settings, a, b string) *combattest.Fight {
	t.Helper()
	sheet := func(name, fields string) string {
		if fields != "" {
			fields = ", " + fields
		}
		return `{"name": "` + name + `"` + fields + `}`
	}
	f := combattest.New(t, System, `{%s, "combatants": [%s, %s, {"name": "C"}]}`, settings, sheet("A", a), sheet("B", b))
	f.Do(`{"type": "start", "order": ["a", "b", "c"]}`)
	return f
}

// attackB has whoever's turn it is attack B with entered draws. More is further fields, each after a comma.
func attackB(f *combattest.Fight, successes, against int, more string) combattest.Doc {
	return f.Do(`{"type": "attack", "target": "b", "dice": {"attack": %d, "defense": %d}%s}`, successes, against, more)
}

const (
	nextRound = `{"type": "next_round"}`
	pass      = `{"type": "end_turn"}`
	swordsman = `"traits": {"physical": 5, "melee": 5}, "weapons": ["sword"]`
	tough     = `"overrides": {"health": 12}`
	torpid    = `"health": {"damage": {"wounds": 4}}`
)

func TestConformance(t *testing.T) {
	combattest.Conform(t, System,
		`{"combatants": [
			{"name": "Mara", "traits": {"physical": 4, "melee": 3, "potence": 3, "celerity": 2}, "weapons": ["sword", "stake"]},
			{"name": "Elder", "traits": {"brawl": 3, "fortitude": 2, "generation": 8, "blood_effectiveness": 2}, "weapons": ["claws", "bow"]},
			{"name": "Sleeper", "health": {"damage": {"wounds": 4}}, "resources": {"blood": 0}},
			{"name": "Dreamer", "conditions": ["staked"]},
			{"name": "Ghoul", "kind": "ghoul", "side": "elder", "pools": {"physical": 4}}]}`,
		`{"preset": "book", "options": {"bag": {"success": 3, "failure": 2}, "bag_replaces": false, "resolve_successes": 3}, "combatants": [
			{"name": "Mara", "traits": {"archery": 4, "celerity": 3}, "weapons": ["bow"], "resources": {"blood": 1},
			 "control": {"defaults": {"celerity": "redraw", "last_heal": "heal", "defense": "athletics"}}},
			{"name": "Thug", "count": 2, "traits": {"physical": 3, "potence": 1}, "weapons": ["mace"]}]}`)
}

func TestPlayersLearnNothingOfASheet(t *testing.T) {
	f := fight(t, `"traits": {"physical": 4, "melee": 2, "potence": 2, "celerity": 1}, "weapons": ["sword"]`, `"player": true`)
	f.Do(`{"type": "discipline", "name": "majesty", "costs_blood": true, "dice": {"resolve": 0}}`)
	f.Do(`{"type": "attack", "target": "b", "potence": 1, "answers": {"celerity": "redraw"}, "dice": {"attack": 1, "redraw": 1, "defense": 1}}`)
	for i, want := range []string{"A uses a power.", "A attacks B with a weapon: B has 1 success on 2 tokens, B takes 2 wounds."} {
		event, _ := f.Records[2+i].View(narrate.Viewer{Role: narrate.Player, Combatants: []string{"b"}})
		combattest.NewDoc(t, event).Want("summary", want)
	}
}

// halves makes half of every pool successes.
type halves struct{}

func (halves) Deal(_ dice.Mechanic, h dice.Hand) (dice.Tally, []int) { return tally(h, h.Pool/2), nil }

func TestTactic(t *testing.T) {
	f := fight(t, `"traits": {"physical": 5, "melee": 5, "potence": 3}, "weapons": ["bow", "greatsword"]`, `"overrides": {"health": 20}`)
	var r combat.Autoplay
	r.Reset(&f.Encounter.Fight, halves{})
	plan := combat.Plan{Pick: func(*combat.Combatant) *combat.Combatant { return r.Get("b") }}
	// It draws the greatsword, hits twice for 5 - 1 with 2 and then 1 of Potence, and ends the turn.
	for step, want := range []int{0, 6, 11, 11} {
		if err := r.Step(plan); err != nil || r.Get("b").Health.Filled() != want {
			t.Fatalf("step %d leaves %d wounds, want %d: %v", step, r.Get("b").Health.Filled(), want, err)
		}
	}
	if r.Turn.Current != "b" {
		t.Errorf("it is the turn of %s", r.Turn.Current)
	}
}

func BenchmarkSimulatedAttack(b *testing.B) {
	f := combattest.New(b, System, `{"combatants": [{"name": "A", %s}, {"name": "B"}]}`, swordsman)
	f.Do(`{"type": "start"}`)
	var r combat.Autoplay
	plan := combat.Plan{Pick: func(*combat.Combatant) *combat.Combatant { return r.Get("b") }}
	b.ReportAllocs()
	for b.Loop() {
		r.Reset(&f.Encounter.Fight, halves{})
		if err := r.Step(plan); err != nil {
			b.Fatal(err)
		}
	}
}

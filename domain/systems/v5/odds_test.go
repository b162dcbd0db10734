package v5

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/odds"
)

func preview(t testing.TB, method odds.Method, f *combattest.Fight, action string) *odds.Preview {
	t.Helper()
	body, _ := input.ParseObject([]byte(action))
	p, err := method.Preview(t.Context(), f.Encounter, narrate.TheStoryteller, body)
	if err != nil || !p.Exact {
		t.Fatalf("%s has no exact odds: %v", action, err)
	}
	return p
}

// V5-4: two dice, each thrown again if it fails, show a success with 3/4 and a 10 with 3/20.
func TestOddsOfAReroll(t *testing.T) {
	f := brawl(t, living+`, "weapons": ["stake"]`, living)
	p := preview(t, odds.Standard, f, `{"type": "attack", "target": "b", "answers": {"reroll": "failures", "defense": "none"}}`)
	pair := 0.15 * 0.15
	want := []float64{1 - 0.75*0.75, 0.75*0.75 - pair, 0, pair}
	for points, got := range p.Combatants["b"].Damage {
		if math.Abs(got-want[points]) > 1e-12 {
			t.Errorf("%d points have the chance %g, want %g", points, got, want[points])
		}
	}
	if spent := p.Combatants["a"].MeanDamage; spent != 0 {
		t.Errorf("the Willpower that was spent counts as %g damage", spent)
	}
}

func TestMergingChangesNoOdds(t *testing.T) {
	f := brawl(t, `"weapons": ["knife"], "health": {"damage": {"superficial": 4}}`, living+`, "weapons": ["club"], "overrides": {"health": 3}`)
	plain := odds.Standard
	plain.Merging, plain.ExactWork = combat.Merging{}, 100*plain.ExactWork
	const action = `{"type": "attack", "target": "b", "all_out": true, "answers": {"defense": "fight", "a.reroll": "failures"}}`
	merged, unmerged := preview(t, odds.Standard, f, action), preview(t, plain, f, action)
	for id, fate := range unmerged.Combatants {
		if got := merged.Combatants[id]; fate.MeanDamage == 0 || math.Abs(got.MeanDamage-fate.MeanDamage) > 1e-9 ||
			math.Abs(got.Conditions[stunned]-fate.Conditions[stunned]) > 1e-9 {
			t.Errorf("%s has %+v with merging, and %+v without", id, got, fate)
		}
	}
}

func BenchmarkAttackOdds(b *testing.B) {
	f := combattest.New(b, System, `{"combatants": [
		{"name": "A", "traits": {"dexterity": 4, "melee": 4}, "resources": {"hunger": 2}, "weapons": ["sword"]}, {"name": "B", "traits": {"athletics": 4}}]}`)
	f.Do(`{"type": "start", "order": ["a", "b"]}`)
	for b.Loop() {
		preview(b, odds.Standard, f, `{"type": "attack", "target": "b"}`)
	}
}

// V5-16: wounds from one target's counter, Willpower spent and an all-out miss all bear on the rest of a split attack.
func TestASplitAttackHasTheSameOddsWithItsTargetsApart(t *testing.T) {
	f := combattest.New(t, System, `{"combatants": [
		{"name": "A", "kind": "mortal", "traits": {"dexterity": 2, "melee": 2}, "weapons": ["knife"], "overrides": {"health": 3}, "health": {"damage": {"superficial": 2}}},
		{"name": "B", "count": 2, "kind": "mortal", "traits": {"strength": 1}, "weapons": ["sword"], "overrides": {"health": 2}, "control": {"defaults": {"defense": "fight"}}}]}`)
	f.Do(`{"type": "start", "order": ["a", "b-1", "b-2"]}`)
	together := odds.Method{Merging: combat.Merging{Folds: true}, ExactWork: 100 * odds.Standard.ExactWork}
	for _, manner := range []string{`"all_out": true`, `"answers": {"a.reroll": "failures"}`, `"answers": {"reroll": "failures", "stunned": "spend"}`} {
		action := `{"type": "attack", "targets": ["b-1", "b-2"], ` + manner + `}`
		apart, whole := preview(t, odds.Standard, f, action), preview(t, together, f, action)
		if diff := cmp.Diff(whole.Combatants, apart.Combatants, cmpopts.EquateApprox(0, 1e-12)); diff != "" {
			t.Errorf("%s: together (-) and apart (+):\n%s", manner, diff)
		}
		if fate := apart.Combatants["a"]; fate.MeanDamage == 0 || fate.Status["active"] == 1 {
			t.Errorf("%s: the attacker is in no danger, so the test shows nothing: %+v", manner, fate)
		}
	}
}

// V5-32: only a critical gets through Flesh of Marble, so that is one case in which the odds must tell criticals apart.
func TestOddsAgainstFleshOfMarbleCountCriticals(t *testing.T) {
	f := brawl(t, living+`, "weapons": ["stake"]`, `"traits": {"fortitude": 5}, "conditions": ["flesh_of_marble"]`)
	p := preview(t, odds.Standard, f, `{"type": "attack", "target": "b", "answers": {"defense": "none"}}`)
	if hurt := 1 - p.Combatants["b"].Damage[0]; math.Abs(hurt-0.01) > 1e-12 {
		t.Errorf("two dice get through with the chance %g, want that of two 10s", hurt)
	}
}

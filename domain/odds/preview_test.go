package odds_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/odds"
	"affray/domain/problem"
)

func TestPreviewsAgreeWithMergingOffAndWithPlay(t *testing.T) {
	for _, s := range scenes {
		t.Run(s.system+"/"+s.name, func(t *testing.T) {
			t.Parallel()
			f := s.open(t)
			before := input.Encode(f.Encounter.Store())
			preview := f.WantFairOdds(600, "%s", s.command)
			if string(before) != string(input.Encode(f.Encounter.Store())) {
				t.Error("the preview changed the encounter")
			}
			if target := f.Encounter.Combatants[1].ID; preview.Combatants[target].MeanDamage == 0 {
				t.Error("the attack can do no damage, so the scene shows nothing")
			}
		})
	}
}

// successes is the distribution of n V20 dice at difficulty 6, worked out with none of the code under test.
func successes(n int) []float64 {
	chances := make([]float64, n+1)
	factorial := func(n int) float64 { return math.Gamma(float64(n + 1)) }
	for hits := 0; hits <= n; hits++ {
		for ones := 0; hits+ones <= n; ones++ {
			rest := n - hits - ones
			ways := factorial(n) / factorial(hits) / factorial(ones) / factorial(rest)
			chances[max(0, hits-ones)] += ways * math.Pow(0.5, float64(hits)) * math.Pow(0.1, float64(ones)) * math.Pow(0.4, float64(rest))
		}
	}
	return chances
}

func TestAnAttackThroughDodgeDamageAndSoak(t *testing.T) {
	want := make([]float64, 15)
	for attack, a := range successes(10) {
		for dodge, b := range successes(6) {
			if attack <= dodge {
				want[0] += a * b
				continue
			}
			for damage, c := range successes(5 + attack - dodge - 1) {
				for soak, d := range successes(7) {
					want[max(0, damage-soak)] += a * b * c * d
				}
			}
		}
	}
	thug := duel.open(t).Preview(atThug).Combatants["thug"]
	if len(thug.Damage) != len(want) {
		t.Fatalf("the chances of damage are %v, want %v", thug.Damage, want)
	}
	torpor := 0.0
	for points, p := range want {
		near(t, "the chance of damage", thug.Damage[points], p)
		if points > 7 {
			torpor += p
		}
	}
	near(t, "incapacitated", thug.Status["incapacitated"], want[7])
	near(t, "torpor", thug.Status["torpor"], torpor)
}

func TestEnteredDiceAndAnswersAreTakenAsGiven(t *testing.T) {
	f := duel.open(t)
	got := f.Preview(`{"type": "attack", "target": "thug", "answers": {"defense": "none"}, "dice": {"attack": 3, "soak": 0}}`)
	for points, p := range successes(7) {
		near(t, "the chance of damage", got.Combatants["thug"].Damage[points], p)
	}
	combattest.NewDoc(t, got).Want("rolls.0.entered", true, "rolls.1.key", "mara.damage", "rolls.1.pool", 7, "rolls.1.entered", false)
}

// The soak that names nobody goes to the first who has to soak, and that depends on the dice.
func TestAKeyThatMayFallToAnyTargetTiesThemTogether(t *testing.T) {
	f := strafe.open(t)
	const body = `{"type": "attack", "targets": ["thug-1", "thug-2"], "maneuver": "strafe", "dice": {"attack": 4, "soak": 0}}`
	merged := f.WantFairOdds(300, body)
	plain, err := f.TryPreview(odds.Method{Merging: combat.Merging{Folds: true}, ExactWork: 10_000_000}, body)
	if err != nil || !plain.Exact {
		t.Fatalf("with the targets together: %+v, %v", plain, err)
	}
	near(t, "the second target's damage", merged.Combatants["thug-2"].MeanDamage, plain.Combatants["thug-2"].MeanDamage)
	if first, second := merged.Combatants["thug-1"].MeanDamage, merged.Combatants["thug-2"].MeanDamage; first <= second {
		t.Errorf("the first takes %v and the second %v", first, second)
	}
}

func TestRollsAreThoseThatNoDiceCanChange(t *testing.T) {
	for _, c := range []struct {
		scene
		keys []string
	}{{shot, []string{"mara.attack"}}, {duel, []string{"mara.attack"}}, {slash, []string{"mara.attack", "thug-1.defense"}}} {
		f := c.open(t)
		preview := f.Preview("%s", c.command)
		event := f.Do("%s", c.command)
		var keys []string
		for _, roll := range combattest.NewDoc(t, preview).List("rolls") {
			keys = append(keys, roll.Text("key"))
			event.WantRoll(roll.Text("key"), "pool", roll.Int("pool"), "terms", roll.At("terms").Value)
		}
		if !slices.Equal(keys, c.keys) {
			t.Errorf("%s: the rolls are %v, want %v", c.system, keys, c.keys)
		}
	}
}

func TestWhatCannotBeFollowedIsSampled(t *testing.T) {
	f, hasty := duel.open(t), odds.Standard
	hasty.ExactWork = 100
	exact := f.Preview(atThug)
	sampled, err := f.TryPreview(hasty, atThug)
	if err != nil || sampled.Exact || sampled.Samples < 5000 || len(sampled.Rolls) != 1 {
		t.Fatalf("got %+v, %v", sampled, err)
	}
	if got, want := sampled.Combatants["thug"].MeanDamage, exact.Combatants["thug"].MeanDamage; math.Abs(got-want) > 0.05 || got == want {
		t.Errorf("the samples give %v, and the exact mean is %v", got, want)
	}
	if again, _ := f.TryPreview(hasty, atThug); string(input.Encode(again)) != string(input.Encode(sampled)) {
		t.Error("the same preview came out otherwise")
	}
	hasty.SampleWork = 1
	if _, err := f.TryPreview(hasty, atThug); problem.Code(err) != "too_much_work" {
		t.Errorf("with no time for one sample: %v", err)
	}
}

func TestAPreviewStopsWhenTheCallerHasGone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := odds.Standard.Preview(ctx, duel.open(t).Encounter, narrate.TheStoryteller, input.Object{"type": "attack", "target": "thug"})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAPreviewIsRefusedAsPlayIs(t *testing.T) {
	f := duel.open(t)
	for body, code := range map[string]string{
		`{"type": "attack", "actor": "thug", "target": "mara"}`:                 "not_your_turn",
		`{"type": "attack", "target": "nobody"}`:                                "invalid",
		`{"type": "attack", "target": "thug", "if_turn": 99}`:                   "stale_turn",
		`{"type": "attack", "target": "thug", "dice": {"attack": [6]}}`:         "dice_count",
		`{"type": "answer", "prompt": "p1"}`:                                    "prompt_closed",
		`{"type": "attack", "target": "thug", "dice": {"attack": 2}, ` + noSuch: "choice_not_allowed",
	} {
		_, got := f.TryPreview(odds.Standard, "%s", body)
		if _, want := f.Try("%s", body); problem.Code(got) != code || got.Error() != want.Error() {
			t.Errorf("%s: got %v, and play says %v", body, got, want)
		}
	}
	if _, err := f.TryPreview(odds.Standard, `{"type": "undo"}`); problem.Code(err) != "invalid" {
		t.Errorf("undo: %v", err)
	}
	// After the server's first roll, play would pause and offer the default.
	f.WantFairOdds(100, `{"type": "attack", "target": "thug", `+noSuch)
}

// noSuch ends a body with a parry, for which the thug has no weapon.
const noSuch = `"answers": {"defense": "parry"}}`

func TestEndTurnIsIgnored(t *testing.T) {
	f := shot.open(t)
	f.Do(`{"type": "set_condition", "target": "thug-1", "condition": "winded", "rounds": 1, "modifiers": [{"dice": -1}]}`)
	for range 3 {
		f.Do(`{"type": "end_turn"}`)
	}
	near(t, "winded once the round has closed", f.Preview(`{"type": "end_turn"}`).Combatants["thug-1"].Conditions["winded"], 0)
	near(t, "winded after the last action", f.Preview(`{"type": "flee", "end_turn": true}`).Combatants["thug-1"].Conditions["winded"], 1)
}

func TestAnOpenPromptCanOnlyBeAnswered(t *testing.T) {
	f := duel.open(t)
	f.Patch("thug", `{"control": {"ask": ["defense"]}}`)
	whole := func(attack int, defense string) float64 {
		return duel.open(t).Preview(`{"type": "attack", "target": "thug", "dice": {"attack": %d}, "answers": {"defense": %q}}`, attack, defense).Combatants["thug"].MeanDamage
	}
	paused := f.Do(atThug)
	attack, prompt := paused.Int("rolls.0.successes"), paused.Text("prompts.0.id")
	if _, err := f.TryPreview(odds.Standard, atThug); problem.Code(err) != "prompt_open" {
		t.Errorf("another action: %v", err)
	}
	for _, defense := range []string{"dodge", "none"} {
		preview := f.WantFairOdds(200, `{"type": "answer", "prompt": %q, "choice": %q}`, prompt, defense)
		near(t, defense, preview.Combatants["thug"].MeanDamage, whole(attack, defense))
		combattest.NewDoc(t, preview).Want("rolls.0.entered", true, "rolls.1.entered", false)
	}
	if _, err := f.TryPreview(odds.Standard, `{"type": "answer", "prompt": %q, "choice": "parry"}`, prompt); problem.Code(err) != "choice_not_allowed" {
		t.Errorf("an answer that is not on offer: %v", err)
	}
}

func TestDicePickedByPositionAreSampled(t *testing.T) {
	f := slash.open(t)
	const body = `{"type": "attack", "target": "thug-1", "dice": {"attack": [1, 2, 3, 6, 6, 6, 6, 4, 4, 4]}, "answers": {"mara.reroll": %s}}`
	picked, failures := f.Preview(body, `[0, 1, 2]`), f.Preview(body, `"failures"`)
	if got, want := picked.Combatants["thug-1"].MeanDamage, failures.Combatants["thug-1"].MeanDamage; picked.Exact || !failures.Exact || math.Abs(got-want) > 0.15 {
		t.Errorf("the same three dice give %v by position and %v as failures", got, want)
	}
}

func TestPlayersPreviewOnlyWithFullDetailAndSeeNobodyHidden(t *testing.T) {
	for _, viewer := range []narrate.Viewer{{Role: narrate.Player, Combatants: []string{"mara"}}, {Role: narrate.Spectator}} {
		rough := shot.open(t)
		rough.Viewer = viewer
		if _, err := rough.TryPreview(odds.Standard, atOne); problem.Code(err) != "forbidden" {
			t.Errorf("a %s with rough detail: %v", viewer.Role, err)
		}

		f := scene{system: "nwod", cast: `"options": {"npc_detail": "full"}, ` + mortalsCast}.open(t)
		f.Patch("thug-2", `{"hidden": true, "name": "Lurker"}`)
		want := f.Preview(atOne).Combatants["thug-1"].MeanDamage
		f.Viewer = viewer
		preview := f.Preview(atOne)
		near(t, "the damage", preview.Combatants["thug-1"].MeanDamage, want)
		shown := string(input.Encode(preview)) + preview.Text()
		for body, code := range map[string]string{
			`{"type": "attack", "target": "thug-9"}`:                  "invalid",
			`{"type": "apply_damage", "target": "mara", "amount": 1}`: "forbidden",
			`{"type": "attack", "target": "thug-1", "force": true}`:   "forbidden",
		} {
			_, err := f.TryPreview(odds.Standard, "%s", body)
			if shown += err.Error(); problem.Code(err) != code {
				t.Errorf("%s: %v", body, err)
			}
		}
		if _, err := f.TryPreview(odds.Standard, `{"type": "attack", "target": "thug-2"}`); problem.Code(err) != "invalid" {
			t.Errorf("a guess at the hidden one: %v", err)
		}

		f.Viewer = narrate.TheStoryteller
		f.Do(`{"type": "end_turn"}`)
		f.Do(`{"type": "end_turn"}`)
		f.Viewer = viewer
		for _, body := range []string{`{"type": "flee"}`, `{"type": "flee", "actor": "mara"}`} {
			// On the hidden one's turn, the next turn in sight seems to have begun.
			if preview, err := f.TryPreview(odds.Standard, "%s", body); err != nil {
				shown += err.Error()
			} else {
				shown += string(input.Encode(preview))
			}
		}
		if strings.Contains(shown, "thug-2") || strings.Contains(shown, "Lurker") {
			t.Errorf("a %s is shown %s", viewer.Role, shown)
		}
	}
}

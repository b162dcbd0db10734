package simulation

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/odds"
	"affray/domain/problem"
	"affray/domain/systems"
)

// fighters has the sheet of an able combatant in each system.
var fighters = map[string]string{
	"nwod": `"traits": {"strength": 3, "dexterity": 3, "firearms": 2, "weaponry": 2}, "weapons": ["heavy_pistol", "knife"], "armor": "kevlar_vest"`,
	"cofd": `"traits": {"strength": 3, "dexterity": 3, "firearms": 2, "weaponry": 2}, "weapons": ["heavy_pistol", "knife"], "armor": "reinforced_clothing"`,
	"v20":  `"traits": {"strength": 3, "dexterity": 3, "stamina": 3, "melee": 3, "athletics": 2, "potence": 1}, "weapons": ["sword"]`,
	"v5":   `"traits": {"strength": 3, "dexterity": 3, "stamina": 3, "melee": 3, "athletics": 2}, "weapons": ["sword"]`,
	"larp": `"traits": {"physical": 3, "melee": 3, "fortitude": 1}, "weapons": ["sword"]`,
}

func brawl(t testing.TB, system *combat.System, red, blue int) *combattest.Fight {
	t.Helper()
	return combattest.New(t, system, `{"combatants": [{"name": "Red", "count": %d, %s}, {"name": "Blue", "count": %d, %[2]s}]}`, red, fighters[system.ID], blue)
}

func try(ctx context.Context, s *Simulator, f *combattest.Fight, body string, args ...any) (*Simulation, error) {
	object, err := input.ParseObject(fmt.Appendf(nil, body, args...))
	if err != nil {
		return nil, err
	}
	return s.Run(ctx, &f.Encounter.Fight, object, "42")
}

func run(t testing.TB, f *combattest.Fight, body string, args ...any) *Simulation {
	t.Helper()
	result, err := try(t.Context(), New(odds.NewCores(1)), f, body, args...)
	if err != nil {
		t.Fatal(err)
	}
	if result.Stumbles > 0 {
		t.Errorf("the tactics found no legal move in %d turns", result.Stumbles)
	}
	return result
}

func TestEqualSidesWinEquallyOften(t *testing.T) {
	const runs = 2000
	for _, system := range systems.All {
		for _, target := range []string{"weakest", "random"} {
			r := run(t, brawl(t, system, 2, 2), `{"runs": %d, "tactics": {"red": {"target": %q, "willpower": true}, "blue": {"target": %[2]q, "willpower": true}}}`, runs, target)
			lead := r.Sides["red"].Win - r.Sides["blue"].Win
			// LARP-3 gives every tie in the order to whoever joined first.
			if even := math.Abs(lead) < 4/math.Sqrt(runs); even == (system.ID == "larp") || r.Undecided > 0.02 {
				t.Errorf("%s, %s: %+v, with %v undecided", system.ID, target, r.Sides, r.Undecided)
			}
		}
	}
}

func TestTheCountsAddUp(t *testing.T) {
	for _, system := range systems.All {
		f := brawl(t, system, 3, 1)
		before := input.Encode(f.Encounter.Store())
		r := run(t, f, `{"runs": 300}`)
		red, blue := r.Sides["red"], r.Combatants[f.Encounter.Combatants[3].ID]
		if red.Win < 0.8 || red.Interval[0] >= red.Win || red.Interval[1] < red.Win || blue.Dead > blue.Down || blue.MeanDamageTaken < 3 {
			t.Errorf("%s: three against one gives %+v and %+v", system.ID, red, blue)
		}
		sum, mean, dealt := 0.0, 0.0, 0.0
		for rounds, p := range r.Rounds.Distribution {
			sum, mean = sum+p, mean+p*float64(rounds)
		}
		for _, c := range f.Encounter.Combatants[:3] {
			dealt += r.Combatants[c.ID].MeanDamageDealt
		}
		if math.Abs(red.Win+r.Sides["blue"].Win+r.Draw-1) > 1e-9 || math.Abs(sum-1) > 1e-9 || math.Abs(mean-r.Rounds.Mean) > 1e-9 ||
			dealt > blue.MeanDamageTaken+1e-9 || dealt < 0.8*blue.MeanDamageTaken {
			t.Errorf("%s: %s", system.ID, input.Encode(r))
		}
		if string(before) != string(input.Encode(f.Encounter.Store())) {
			t.Errorf("%s: the simulation changed the encounter", system.ID)
		}
	}
}

// Each has one box and two blows a round, and a blow of 2 tokens beats 2 tokens 5 times in 16.
func TestADuelMatchesItsClosedForm(t *testing.T) {
	const fighter = `"traits": {"physical": 2}, "overrides": {"health": 1}`
	f := combattest.New(t, systems.Find("larp"), `{"combatants": [{"name": "Red", %s}, {"name": "Blue", %[1]s}]}`, fighter)
	r, miss := run(t, f, `{"runs": 20000}`), math.Pow(11.0/16, 2)
	if got, want := r.Sides["red"].Win, 1/(1+miss); math.Abs(got-want) > 0.013 {
		t.Errorf("the first to strike wins %v, want %v", got, want)
	}
	if got, want := r.Rounds.Mean, 1/(1-miss*miss); math.Abs(got-want) > 0.02 {
		t.Errorf("it takes %v rounds, want %v", got, want)
	}
	r = run(t, f, `{"runs": 20000, "max_rounds": 1}`)
	if math.Abs(r.Draw-miss*miss) > 0.012 || r.Undecided != r.Draw || r.Rounds.Mean != 1 {
		t.Errorf("one round leaves %v undecided in %v rounds, want %v", r.Draw, r.Rounds.Mean, miss*miss)
	}
}

func TestASeedGivesOneResultOnAnyNumberOfCores(t *testing.T) {
	for _, system := range systems.All {
		f := brawl(t, system, 4, 4)
		const body = `{"runs": 1500, "tactics": {"red": {"target": "random"}}, "seed": %s}`
		alone := run(t, f, body, `"elysium"`)
		shared, err := try(t.Context(), New(odds.NewCores(5)), f, body, `"elysium"`)
		if err != nil || string(input.Encode(alone)) != string(input.Encode(shared)) {
			t.Errorf("%s: one core gives %s, and five %s (%v)", system.ID, input.Encode(alone), input.Encode(shared), err)
		}
	}
	f := brawl(t, systems.All[0], 2, 2)
	picked := run(t, f, `{}`)
	again, other := run(t, f, `{"seed": %s}`, input.Encode(picked.Seed)), run(t, f, `{"seed": 43}`)
	if picked.Runs != 1000 || string(input.Encode(picked)) != string(input.Encode(again)) || picked.Rounds.Mean == other.Rounds.Mean {
		t.Errorf("the seeds %v, %v and %v give %v, %v and %v rounds", picked.Seed, again.Seed, other.Seed, picked.Rounds.Mean, again.Rounds.Mean, other.Rounds.Mean)
	}
}

func TestTargetsArePickedByTheSidesTactics(t *testing.T) {
	f := combattest.New(t, systems.Find("nwod"), `{"combatants": [{"name": "Red", %s},
		{"name": "Hale", "side": "blue"}, {"name": "Hurt", "side": "blue", "health": {"damage": {"bashing": 1}}}]}`, fighters["nwod"])
	f.Do(`{"type": "start", "order": ["red", "hale", "hurt"]}`)
	for target, want := range map[string][2]bool{"first": {true, false}, "weakest": {false, true}, "random": {true, true}} {
		r := run(t, f, `{"runs": 100, "max_rounds": 1, "tactics": {"red": {"target": %q}}}`, target)
		if got := [2]bool{r.Combatants["hale"].MeanDamageTaken > 0, r.Combatants["hurt"].MeanDamageTaken > 0}; got != want {
			t.Errorf("%s: those who are hit are %v, want %v", target, got, want)
		}
	}
}

func TestWillpowerHelps(t *testing.T) {
	for _, id := range []string{"nwod", "cofd", "v20", "v5"} {
		r := run(t, brawl(t, systems.Find(id), 2, 2), `{"tactics": {"blue": {"willpower": true}}}`)
		if r.Sides["blue"].Interval[0] < r.Sides["red"].Interval[1] {
			t.Errorf("%s: %+v", id, r.Sides)
		}
	}
}

func TestItGoesOnFromTheStateAsItIs(t *testing.T) {
	f := brawl(t, systems.Find("nwod"), 2, 2)
	f.Do(`{"type": "start"}`)
	for range 5 {
		f.Do(`{"type": "next_round"}`)
	}
	if r := run(t, f, `{"runs": 50, "max_rounds": 1}`); r.Rounds.Mean != 1 || r.Combatants["red-1"].MeanDamageTaken == 0 {
		t.Errorf("one more round gives %s", input.Encode(r))
	}
	for _, id := range []string{"blue-1", "blue-2"} {
		f.Do(`{"type": "apply_damage", "target": %q, "amount": 7, "damage_type": "aggravated"}`, id)
	}
	r := run(t, f, `{"runs": 50}`)
	if r.Sides["red"].Win != 1 || r.Rounds.Mean != 0 || r.Combatants["blue-1"] != (FighterOdds{Down: 1, Dead: 1}) {
		t.Errorf("a fight that is won gives %s", input.Encode(r))
	}
	// The textbook's interval for none of 50.
	if blue := r.Sides["blue"].Interval; blue[0] != 0 || math.Abs(blue[1]-0.0713) > 1e-4 {
		t.Errorf("the interval of no wins is %v", blue)
	}
}

func TestRefusals(t *testing.T) {
	system := systems.Find("nwod")
	f, ended := brawl(t, system, 2, 2), brawl(t, system, 2, 2)
	ended.Do(`{"type": "end"}`)
	for _, c := range []struct {
		f                *combattest.Fight
		body, code, says string
	}{
		{f, `{"runs": 100001}`, "invalid", "/runs"},
		{f, `{"runs": 0}`, "invalid", "/runs"},
		{f, `{"max_rounds": 1001}`, "invalid", "/max_rounds"},
		{f, `{"seed": true}`, "invalid", "/seed"},
		{f, `{"tactics": {"rad": {}}}`, "invalid", `did you mean "red"`},
		{f, `{"tactics": {"red": {"target": "biggest"}}}`, "invalid", "/tactics/red/target"},
		{ended, `{}`, "encounter_ended", "ended"},
		{combattest.New(t, system, `{}`), `{}`, "no_combatants", "nobody"},
		{brawl(t, system, 100, 100), `{"runs": 100000}`, "too_much_work", "ask for at most"},
	} {
		if _, err := try(t.Context(), New(odds.NewCores(1)), c.f, "%s", c.body); problem.Code(err) != c.code || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v", c.body, err)
		}
	}
}

func TestAsManyRunsAsTheRefusalOffersAreAccepted(t *testing.T) {
	s, f := New(odds.NewCores(2)), brawl(t, systems.Find("nwod"), 4, 4)
	s.limit = 3 * pilotWork
	_, err := try(t.Context(), s, f, `{"runs": 100000}`)
	refusal, ok := errors.AsType[*problem.Error](err)
	if !ok {
		t.Fatalf("got %v", err)
	}
	if _, err := try(t.Context(), s, f, `{"runs": %d}`, refusal.Extra["max_runs"]); err != nil {
		t.Error(err)
	}
}

// withTactic is a fight whose combatants do as they are told.
func withTactic(t *testing.T, tactic func(*combat.Scene, combat.Plan) bool) *combattest.Fight {
	system := *systems.Find("nwod")
	system.Rules.Tactic = tactic
	return brawl(t, &system, 2, 2)
}

func TestItStopsWhenTheCallerHasGoneAndFreesItsCores(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	s, moves := New(odds.NewCores(1)), 0
	f := withTactic(t, func(*combat.Scene, combat.Plan) bool {
		if moves++; moves == 200_000 {
			cancel()
		}
		return false
	})
	if _, err := try(ctx, s, f, `{"runs": 100000}`); !errors.Is(err, context.Canceled) || moves > 220_000 || len(s.cores) > 0 {
		t.Errorf("got %v after %d moves, with %d cores held", err, moves, len(s.cores))
	}
}

func TestFaultyTacticsCostNeitherTheAnswerNorTheProcess(t *testing.T) {
	illegal := withTactic(t, func(_ *combat.Scene, plan combat.Plan) bool { return plan.Try(combat.Move{Type: "stand"}) })
	if r, err := try(t.Context(), New(odds.NewCores(1)), illegal, `{"runs": 2, "max_rounds": 3}`); err != nil || r.Undecided != 1 || r.Stumbles != 2*3*4 {
		t.Errorf("got %+v, %v", r, err)
	}
	moves := 0
	broken := withTactic(t, func(*combat.Scene, combat.Plan) bool {
		if moves++; moves == 200_000 {
			panic("a fault in a rule")
		}
		return false
	})
	if _, err := try(t.Context(), New(odds.NewCores(1)), broken, `{"runs": 10000}`); err == nil || !strings.Contains(err.Error(), "a fault in a rule") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkFourAgainstFour(b *testing.B) {
	for _, system := range systems.All {
		for _, runs := range []int{10, 1000, 10_000} {
			b.Run(fmt.Sprint(system.ID, "/", runs), func(b *testing.B) {
				f := brawl(b, system, 4, 4)
				var r *Simulation
				for b.Loop() {
					r = run(b, f, `{"runs": %d}`, runs)
				}
				b.ReportMetric(r.Rounds.Mean, "rounds/fight")
			})
		}
	}
}

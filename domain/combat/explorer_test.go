package combat_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"affray/domain/combat"
)

var mergings = []combat.Merging{{Folds: true}, {Targets: true}, {Folds: true, Targets: true}}

func (f *fight) explorer(cmd *combat.Command, script combat.Script) *combat.Explorer {
	f.t.Helper()
	e, err := combat.NewExplorer(&f.Fight, cmd, script)
	if err != nil {
		f.t.Fatal(err)
	}
	e.Allow(f.t.Context(), 1<<30)
	return e
}

// odds gives the chance of each track, as "thug //....", and how many fates the walk entered to get them.
func (f *fight) odds(cmd *combat.Command, script combat.Script, m combat.Merging) (chances map[string]float64, entered int) {
	f.t.Helper()
	chances = map[string]float64{}
	e := f.explorer(cmd, script)
	err := e.Walk(m, func(place int, p float64) {
		c := e.After.Combatants[place]
		chances[c.ID+" "+f.track(c)] += p
		entered++
	})
	if err != nil {
		f.t.Fatal(err)
	}
	return chances, entered
}

func TestExactOddsMatchArithmetic(t *testing.T) {
	// Three fair coins less one: 1, 4, 6, 4 and 1 ways in 16 of coming to -1, 0, 1, 2 and 3.
	want := map[string]float64{
		"mara ......": 1, "ogre ......": 1,
		"thug ......": 5.0 / 16, "thug /.....": 6.0 / 16, "thug //....": 4.0 / 16, "thug ///...": 1.0 / 16,
	}
	f := start(t)
	for _, m := range append(mergings, combat.Merging{}) {
		got, _ := f.odds(f.attack("mara", "thug"), combat.Script{}, m)
		equal(t, fmt.Sprintf("odds with %+v", m), got, want)
	}
	equal(t, "the fight itself", f.track(f.thug), "......")
}

func TestMergingChangesTheWorkButNotTheOdds(t *testing.T) {
	// Drain changes the attacker, so the second target's fate depends on the first's.
	drain := combat.Effect{Stage: combat.Dealt, Hit: func(_ *combat.Table, x combat.Context, h *combat.Hit) {
		h.Add("drain", x.Bearer.Resource("grit"))
		x.Bearer.Adjust("grit", min(h.Amount(), 1))
	}}
	// Momentum does the same through the turn.
	momentum := combat.Effect{Stage: combat.Dealt, Hit: func(t *combat.Table, _ combat.Context, h *combat.Hit) {
		if t.Turn.Late {
			h.Add("momentum", 1)
		}
		t.Turn.Late = h.Amount() > 0
	}}
	for _, c := range []struct {
		name    string
		effects []combat.Effect
		script  combat.Script
	}{
		{name: "plain"},
		{name: "the attacker changes", effects: []combat.Effect{drain}},
		{name: "the turn changes", effects: []combat.Effect{momentum}},
		{name: "dice for whichever soak comes first", script: supplying(faces("", "soak", 1))},
		{name: "an answer for whoever is asked first", script: supplying(guards("take_it"))},
		{name: "a trigger outside attacks", effects: new(recorder).on(combat.TurnStarts, combat.HasActed)},
	} {
		f := start(t, everyone(c.effects...))
		cmd := f.attack("mara", "thug", "ogre")
		want, unmerged := f.odds(cmd, c.script, combat.Merging{})
		for _, m := range mergings {
			got, entered := f.odds(cmd, c.script, m)
			equal(t, fmt.Sprintf("%s, with %+v", c.name, m), got, want)
			if entered >= unmerged {
				t.Errorf("%s: %+v entered %d fates, and no merging %d", c.name, m, entered, unmerged)
			}
		}
	}
}

func TestTriggerEntanglesTheTargetsOfAnEach(t *testing.T) {
	// A hit on the second target hurts the first, whose fate an Each would otherwise have entered already.
	for bearer, on := range map[string]combat.Trigger{"mara": combat.Hits, "ogre": combat.IsHit} {
		f := start(t, condition("splash", combat.Effect{On: on, Do: func(t *combat.Table, x combat.Context) bool {
			if x.Value > 0 {
				hurt(t, nil, t.Get("thug"))
			}
			return false
		}}))
		gain(f.Get(bearer), "splash")
		cmd := f.attack("mara", "thug", "ogre")
		want, _ := f.odds(cmd, combat.Script{}, combat.Merging{})
		equal(t, "chance that the first is unhurt", want["thug ......"], 5.0/16*5.0/16)
		for _, m := range mergings {
			got, _ := f.odds(cmd, combat.Script{}, m)
			equal(t, fmt.Sprintf("borne by %s, with %+v", bearer, m), got, want)
		}
	}
}

func TestOddsOfAPausedActionKeepWhatWasRolled(t *testing.T) {
	f := start(t)
	f.thug.Control.Ask = list("guard")
	cmd := f.attack("mara", "thug")
	paused := f.run(cmd, combat.Script{})
	got, _ := f.odds(cmd, combat.Script{Past: paused.Past}, combat.Merging{Folds: true})
	equal(t, "odds", got, map[string]float64{"mara ......": 1, "ogre ......": 1, "thug //....": 0.5, "thug ///...": 0.5})
}

func TestWalkStopsWhenWorkRunsOutOrTheCallerGoes(t *testing.T) {
	f := start(t)
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	for ctx, want := range map[context.Context]error{t.Context(): combat.ErrTooLong, gone: context.Canceled} {
		e := f.explorer(f.attack("mara", "thug", "ogre"), combat.Script{})
		e.Allow(ctx, 300)
		if err := e.Walk(combat.Merging{}, func(int, float64) {}); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestOpeningRollsAreThoseThatEveryPathMakes(t *testing.T) {
	opening := func(f *fight, cmd *combat.Command) []string {
		e := f.explorer(cmd, combat.Script{})
		equal(t, "walk", e.Walk(combat.Merging{Folds: true, Targets: true}, func(int, float64) {}), nil)
		return combat.NamesOf(e.OpeningRolls(), func(r combat.Roll) string { return r.Key })
	}
	f := start(t)
	equal(t, "a miss has no soak", opening(f, f.attack("mara", "thug")), list("mara.attack"))
	equal(t, "with two targets", opening(f, f.attack("mara", "thug", "ogre")), list("mara.attack"))

	// The list comes from a run in words, so it stops where that run makes another roll than the walk did.
	f = start(t, func(s *combat.System) {
		s.Actions = append(s.Actions, combat.Action[struct{}]{Name: "flex", Resolve: func(t *combat.Table, _ *struct{}) {
			t.Roll(request(&t.Scene, "attack", t.Actor, "strength"))
			t.Roll(request(&t.Scene, map[bool]string{true: "soak", false: "attack"}[t.Explains()], t.Actor, "strength"))
		}})
	})
	equal(t, "runs that differ", opening(f, f.command("mara", "flex")), list("mara.attack"))
}

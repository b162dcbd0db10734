package combattest

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/odds"
)

// Preview gives the odds of a command, which must be accepted.
func (f *Fight) Preview(body string, args ...any) *odds.Preview {
	f.t.Helper()
	preview, err := f.TryPreview(odds.Standard, body, args...)
	if err != nil {
		f.t.Fatalf("the preview is refused: %v", detail(err))
	}
	return preview
}

// TryPreview gives the odds of a command that may be refused.
func (f *Fight) TryPreview(method odds.Method, body string, args ...any) (*odds.Preview, error) {
	f.t.Helper()
	return method.Preview(context.Background(), f.Encounter, f.Viewer, parse(f.t, body, args))
}

// WantFairOdds holds that the preview of a command is exact, sums to 1, is the
// same with merging off, and agrees with so many real resolutions of it.
func (f *Fight) WantFairOdds(plays int, body string, args ...any) *odds.Preview {
	f.t.Helper()
	preview := f.Preview(body, args...)
	if !preview.Exact {
		f.t.Error("the preview is not exact")
	}
	check := oddsCheck{e: f.Encounter, viewer: f.Viewer, body: parse(f.t, body, args), env: f.Env(), work: odds.Standard.ExactWork, samples: 20_000, plays: plays}
	if err := check.run(); err != nil {
		f.t.Errorf("%s: %v", input.Encode(check.body), err)
	}
	return preview
}

// checkOdds previews a command that play has accepted. The first few of each type that roll get the long check.
func (b *bout) checkOdds(before *encounter.Encounter, body input.Object, change *encounter.Change) {
	actionType := body["type"].(string)
	if actionType == "undo" || actionType == "note" {
		return
	}
	check := oddsCheck{e: before, viewer: narrate.TheStoryteller, body: body, env: b.Env(), work: 20_000, samples: 200}
	if rolled := "odds of " + actionType; len(change.Record.Rolls) > 0 {
		if b.reached[rolled]++; b.reached[rolled] > 12 {
			return
		} else if b.reached[rolled] <= 2 {
			check.work, check.samples, check.plays = 100_000, 1000, 40
		}
	}
	if err := check.run(); err != nil {
		b.fail("the odds of the last command are wrong: %v", err)
	}
}

// oddsCheck compares the ways of coming by the odds of one command.
type oddsCheck struct {
	e                    *encounter.Encounter
	viewer               narrate.Viewer
	body                 input.Object
	env                  encounter.Env
	work, samples, plays int
}

func (c oddsCheck) preview(merging combat.Merging) (*odds.Preview, error) {
	method := odds.Method{Merging: merging, ExactWork: c.work, SampleWork: 200 * c.samples, Samples: c.samples}
	return method.Preview(context.Background(), c.e, c.viewer, c.body)
}

func (c oddsCheck) run() error {
	merged, err := c.preview(odds.Standard.Merging)
	if err != nil || !merged.Exact {
		return err
	}
	if err := c.sumsToOne(); err != nil {
		return err
	}
	plain, err := c.preview(combat.Merging{})
	if err != nil {
		return err
	}
	if err := agree(chancesOf(merged), chancesOf(plain), plain.Samples); err != nil {
		return fmt.Errorf("with merging off, %w; see what Fold and Each ask of their bodies", err)
	}
	if c.plays == 0 {
		return nil
	}
	played, err := c.play()
	if err == nil {
		err = agree(chancesOf(merged), played, c.plays)
	}
	if err != nil {
		return fmt.Errorf("in real play, %w", err)
	}
	return nil
}

// sumsToOne adds up the paths themselves, since a preview is scaled to its total.
func (c oddsCheck) sumsToOne() error {
	explorer, _, err := c.e.Explore(c.viewer, c.body)
	if err != nil {
		return err
	}
	explorer.Allow(context.Background(), c.work)
	sums := make([]float64, len(c.e.Combatants))
	if err := explorer.Walk(odds.Standard.Merging, func(place int, p float64) { sums[place] += p }); err != nil {
		return err
	}
	for place, sum := range sums {
		if math.Abs(sum-1) > 1e-11 {
			return fmt.Errorf("the paths of %s sum to %v", c.e.Combatants[place].ID, sum)
		}
	}
	return nil
}

// play resolves the command for real on many seeds, giving each prompt its default.
func (c oddsCheck) play() (map[string]float64, error) {
	body := maps.Clone(c.body)
	delete(body, "end_turn")
	chances, stored := map[string]float64{}, c.e.Store()
	for n := range c.plays {
		stored.Seed = dice.Seed{byte(n), byte(n >> 8), byte(n >> 16), 1}
		e, err := encounter.Open(c.e.System, stored)
		if err != nil {
			return nil, err
		}
		change, err := e.Play(c.viewer, body, c.env)
		for err == nil && change.After.Paused() {
			change, err = change.After.Play(narrate.TheStoryteller, input.Object{"type": "answer", "prompt": change.Record.Prompt.ID}, c.env)
		}
		if err != nil {
			return nil, err
		}
		for _, before := range e.Combatants {
			share, after := 1/float64(c.plays), change.After.Get(before.ID)
			if after == nil {
				after = before.Clone()
				new(combat.Table).Dismiss(after)
			}
			chances[fmt.Sprint(after.ID, " taking ", after.Taken-before.Taken)] += share
			chances[after.ID+" being "+string(after.Status)] += share
			for _, condition := range after.Conditions {
				chances[after.ID+" having "+condition.Name] += share
			}
		}
	}
	return chances, nil
}

func chancesOf(preview *odds.Preview) map[string]float64 {
	chances := map[string]float64{}
	for id, fate := range preview.Combatants {
		for points, p := range fate.Damage {
			chances[fmt.Sprint(id, " taking ", points)] = p
		}
		for status, p := range fate.Status {
			chances[id+" being "+status] = p
		}
		for condition, p := range fate.Conditions {
			chances[id+" having "+condition] = p
		}
	}
	return chances
}

// agree compares exact chances with others, which are exact too if they come from no samples.
func agree(exact, other map[string]float64, samples int) error {
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(exact)), slices.Sorted(maps.Keys(other))) {
		if p, q := exact[name], other[name]; math.Abs(p-q) > 1e-9 && (samples == 0 || surprise(p, q, samples) > 18) {
			return fmt.Errorf("the chance of %s is %.6g, and the preview says %.6g", name, q, p)
		}
	}
	return nil
}

// surprise is the exponent of the Chernoff bound: so many samples of a chance p stray as far as q less often than e^-surprise.
func surprise(p, q float64, samples int) float64 {
	part := func(p, q float64) float64 {
		if q < 1e-9 {
			return 0
		}
		return q * math.Log(q/max(p, 0))
	}
	return float64(samples) * (part(p, q) + part(1-p, 1-q))
}

package larp

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// addTraits adds traits as they now stand. Physical is a derived value too, so it brings the effects on that.
func addTraits(r *combat.Request, traits ...string) {
	r.AddTraits(traits...)
	if slices.Contains(traits, physical) {
		r.Pool.AddTerms(r.By.In(r.Situation).DerivedTerms(physical, r.By.Trait(physical)))
	}
}

// actionRoll is the actor's main roll of some traits.
func actionRoll(t *combat.Table, name string, in combat.Situation, traits ...string) combat.Request {
	r := t.NewRoll(name, t.Actor)
	r.Main, r.Situation = true, in
	addTraits(&r, traits...)
	r.Tag(combat.Actions)
	return r
}

// drawn is the result of a draw. It reports a use of Celerity for the caller to
// spend, since a draw is made inside combat.Fold, where the fight must not change.
type drawn struct {
	successes int
	redrew    bool
}

var celerityOptions = []combat.Option{
	{Value: "keep", Label: "Keep the draw"},
	{Value: "redraw", Label: "Draw one failed token again", Cost: "1 use of Celerity"},
}

// drawTokens draws a pool (LARP-1), and one failed token again for Celerity (LARP-20).
// The rival, who may be nil, is the other side of an opposed test.
func drawTokens(t *combat.Table, lead string, r combat.Request, rival *combat.Combatant) drawn {
	bag := &optionsOf(t.Fight).BagOptions
	r.Dice = *bag
	successes := t.Roll(r).Successes
	t.SayRoll(lead, t.Shown())

	// An answer that names nobody goes to the first who is asked. So one with no Celerity is not asked if their rival has some.
	c := r.By
	if !hasCelerity(c) && (!t.Explains() || rival != nil && hasCelerity(rival)) {
		return drawn{successes: successes}
	}
	pool, options := t.Finish(new(r)).Pool, celerityOptions
	if successes >= pool || celerityUses(c) == 0 || !t.CanAct(c) {
		options = options[:1]
	}
	question := combat.Question{
		Name: celerity, To: c, Options: options,
		Format: "%s has drawn %s for %s. Draw a failed token again with Celerity?",
		Args:   []any{c, narrate.Count(successes, "success", "successes"), r.Name},
	}
	if t.Choose(question).Value != "redraw" {
		return drawn{successes: successes}
	}
	// The failed token goes back; the rest of the draw is still out of the bag.
	again := t.NewRoll(redrawRoll, c)
	again.Dice = BagOptions{Bag: bag.after(pool-1, successes), BagReplaces: true}
	again.Pool.Add(celerity, 1)
	if t.Roll(again).Successes == 0 {
		t.Detail(c, "no better with Celerity")
		return drawn{successes, true}
	}
	t.Detail(c, "1 more with Celerity")
	return drawn{successes + 1, true}
}

func hasCelerity(c *combat.Combatant) bool { return c.Trait(celerity) > 0 || celerityUses(c) > 0 }

func spendCelerity(c *combat.Combatant, redrew bool) {
	if redrew {
		stateOf(c).Spent.Celerity++
	}
}

// passes draws a test that nobody opposes, and reports whether it reached its difficulty.
func passes(t *combat.Table, r combat.Request) bool {
	r.Complete()
	d := combat.Fold(t, func() drawn { return drawTokens(t, "", r, nil) })
	spendCelerity(r.By, d.redrew)
	return d.successes >= max(r.Difficulty.Total(), 1)
}

// opposed draws both sides of a test and returns the net successes, which win from 1 up (LARP-1).
// A second side that does not resist draws only if it has tokens all the same, as from cover.
func opposed(t *combat.Table, first, second combat.Request, resists bool) int {
	type result struct {
		net                       int
		firstRedrew, secondRedrew bool
	}
	r := combat.Fold(t, func() result {
		a, b := drawTokens(t, "", first, second.By), drawn{}
		if resists || second.Pool.Total() > 0 {
			b = drawTokens(t, "against", second, first.By)
		}
		return result{max(0, a.successes-b.successes), a.redrew, b.redrew}
	})
	spendCelerity(first.By, r.firstRedrew)
	spendCelerity(second.By, r.secondRedrew)
	return r.net
}

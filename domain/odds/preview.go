package odds

import (
	"context"
	"errors"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
)

// Preview is what an action may come to.
type Preview struct {
	Exact      bool             `json:"exact" doc:"False if there were too many paths to follow, so that the chances come from samples."`
	Samples    int              `json:"samples,omitzero" doc:"How many times the action was played, when it is not exact."`
	Rolls      []PendingRoll    `json:"rolls" doc:"The rolls that the action begins with, whatever the dice show."`
	Combatants map[string]*Fate `json:"combatants" doc:"Everyone in sight, by id. Each one's chances stand alone: they say nothing of what befalls two together."`

	// order has the combatants as the fight lists them.
	order []*combat.Combatant
}

// PendingRoll is a roll that is yet to be made.
type PendingRoll struct {
	Key       string        `json:"key" doc:"What the roll is called in an action's dice."`
	Name      string        `json:"name"`
	Combatant string        `json:"combatant"`
	Pool      int           `json:"pool" doc:"The sum of the terms. It may be 0 or less."`
	Terms     []combat.Term `json:"terms"`
	dice.Look
	Bonus   []combat.Term `json:"bonus,omitzero" doc:"What is added to the die to make the total."`
	Entered bool          `json:"entered" doc:"True if the result is already known, so that the odds take it as it is."`
}

// Method is how hard a preview tries. Work is counted as a combat.Explorer counts it.
type Method struct {
	Merging combat.Merging
	// ExactWork is spent on following every path. If that is too little, SampleWork is spent on up to so many Samples.
	ExactWork, SampleWork, Samples int
}

// Standard keeps any preview under a quarter of a second.
var Standard = Method{Merging: combat.Merging{Folds: true, Targets: true}, ExactWork: 700_000, SampleWork: 500_000, Samples: 20_000}

// Preview works out the odds of a command. It changes nothing, and gives the same answer each time.
func (m Method) Preview(ctx context.Context, e *encounter.Encounter, v narrate.Viewer, body input.Object) (*Preview, error) {
	explorer, filter, err := e.Explore(v, body)
	if err != nil {
		return nil, err
	}
	preview := &Preview{Exact: true, Combatants: map[string]*Fate{}}
	explorer.Allow(ctx, m.ExactWork)
	sums := make([]totals, len(e.Combatants))
	err = explorer.Walk(m.Merging, func(i int, p float64) { sums[i].enter(e.Combatants[i], explorer.After.Combatants[i], p) })
	if errors.Is(err, combat.ErrTooLong) {
		preview.Exact = false
		sums, preview.Samples, err = m.sample(ctx, explorer)
	}
	if err != nil {
		return nil, filter.Problem(err)
	}
	for _, r := range explorer.OpeningRolls() {
		if filter.Sees(r.Combatant) && filter.Sees(r.Secret) {
			preview.Rolls = append(preview.Rolls, PendingRoll{
				Key: r.Key, Name: r.Name, Combatant: r.Combatant, Pool: r.Pool, Terms: combat.VisibleTerms(filter, r.Terms),
				Look: r.Look, Bonus: r.Bonus, Entered: r.Entered,
			})
		}
	}
	for i, c := range e.Combatants {
		if filter.Sees(c.ID) {
			preview.Combatants[c.ID], preview.order = sums[i].fate(), append(preview.order, c)
		}
	}
	return preview, nil
}

func (m Method) sample(ctx context.Context, explorer *combat.Explorer) (sums []totals, samples int, err error) {
	explorer.Allow(ctx, m.SampleWork)
	sums = make([]totals, len(explorer.Before.Combatants))
	var random dice.Quick
	random.Restart(dice.Seed{}, 0)
	for ; samples < m.Samples; samples++ {
		if err = explorer.Sample(&random); err != nil {
			break
		}
		for i, before := range explorer.Before.Combatants {
			sums[i].enter(before, explorer.After.Combatants[i], 1)
		}
	}
	switch {
	case !errors.Is(err, combat.ErrTooLong):
		return sums, samples, err
	case samples == 0:
		return nil, 0, problem.New(problem.Invalid, "too_much_work", "This action makes too many rolls for its odds to be worked out; try a smaller one.")
	}
	return sums, samples, nil
}

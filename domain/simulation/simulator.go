package simulation

import (
	"context"
	"fmt"
	"math"
	"runtime/debug"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/odds"
	"affray/domain/problem"
)

// Work is counted as job.moveWork counts it.
const (
	// maxWork is the most that one simulation may do: about a minute of one core.
	maxWork = 1_000_000_000
	// sliceWork is done before a core is offered to others: a millisecond or two.
	sliceWork = 20_000
	// pilotWork is done on one core first, to estimate the cost of the whole simulation.
	pilotWork = 1_000_000
)

// Simulator plays simulations on cores that it may share with other work.
type Simulator struct {
	cores odds.Cores
	limit int64
}

// New makes a simulator.
func New(cores odds.Cores) *Simulator { return &Simulator{cores: cores, limit: maxWork} }

// progress is shared by the workers of one simulation.
type progress struct{ begun, work atomic.Int64 }

// Run plays the fights that a request asks for, and leaves the fight as it is.
// The seed is for a request that has none. It stops when the context ends.
func (s *Simulator) Run(ctx context.Context, from *combat.Fight, body input.Object, seed input.Number) (*Simulation, error) {
	j, err := read(from, body, seed)
	if err != nil {
		return nil, err
	}
	// The first fights are played alone, so that whether the rest are too many does not depend on the cores.
	var all progress
	pilot := newWorker(j)
	if err := s.play(ctx, pilot, &all, pilotWork); err != nil {
		return nil, err
	}
	played := min(all.begun.Load(), int64(j.Runs))
	if most := s.limit * played / pilot.work; most < int64(j.Runs) {
		return nil, tooMuch(most)
	}

	group, ctx := errgroup.WithContext(ctx)
	workers := make([]*worker, min(cap(s.cores), j.Runs-int(played)))
	for i := range workers {
		workers[i] = newWorker(j)
		group.Go(func() error { return s.play(ctx, workers[i], &all, math.MaxInt64) })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for _, p := range workers {
		pilot.score.add(&p.score)
	}
	return pilot.score.result(j), nil
}

// play takes up fights until none is left or the worker has done enough work.
// It gives up its core after each short slice, so that a large simulation does not hold up a small request.
func (s *Simulator) play(ctx context.Context, w *worker, all *progress, enough int64) (err error) {
	// No caller can recover a panic in another goroutine, and a fault in a rule must not end the process.
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("a simulated fight panicked: %v\n%s", r, debug.Stack())
		}
	}()
	for done := false; !done && err == nil; {
		before := w.work
		err = s.cores.Use(ctx, func() (err error) {
			for w.work-before < sliceWork && !done && err == nil {
				if w.fighting {
					w.move()
				} else if done = w.work >= enough; !done {
					n := int(all.begun.Add(1)) - 1
					if done = n >= w.Runs; !done {
						err = w.begin(n)
					}
				}
			}
			return err
		})
		// The first fights can mislead, where a few go on far longer than the rest.
		if all.work.Add(w.work-before) > 2*s.limit {
			return tooMuch(min(all.begun.Load(), int64(w.Runs)) / 2)
		}
	}
	return err
}

func tooMuch(most int64) error {
	p := problem.Field("/runs", "is too many for a fight this large and long; ask for at most %d, or lower max_rounds", most)
	p.Code = "too_much_work"
	return p.With("max_runs", most)
}

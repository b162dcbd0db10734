package api

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"strconv"
	"sync"
	"time"

	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/odds"
	"affray/domain/problem"
	"affray/domain/service"
	"affray/domain/simulation"
)

// reckoner keeps odds and simulations from starving play. They share all the
// cores but one, and only so many of them may be under way or waiting.
type reckoner struct {
	cores              odds.Cores
	simulator          *simulation.Simulator
	quick, simulations *queue
}

func newReckoner() *reckoner {
	cores := odds.NewCores(runtime.GOMAXPROCS(0) - 1)
	return &reckoner{
		cores: cores, simulator: simulation.New(cores),
		quick:       &queue{code: "too_many_previews", what: "odds and previews", most: 256, patience: 20 * time.Second, held: map[int64]int{}},
		simulations: &queue{code: "too_many_simulations", what: "simulations", most: 16, patience: 5 * time.Minute, held: map[int64]int{}},
	}
}

// queue counts the requests of one sort that are under way. An account may have half of them.
type queue struct {
	code, what string
	most       int
	patience   time.Duration

	mu    sync.Mutex
	total int
	held  map[int64]int
}

func (q *queue) join(account int64) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.total == q.most || q.held[account] == q.most/2 {
		return false
	}
	q.total++
	q.held[account]++
	return true
}

func (q *queue) leave(account int64) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.total--
	if q.held[account]--; q.held[account] == 0 {
		delete(q.held, account)
	}
}

// reckoning is a result that also has a form for people.
type reckoning interface{ Text() string }

// compute answers with what some work comes to, if there is room for it in a queue.
func (c *call) compute(q *queue, work func(context.Context) (reckoning, error)) error {
	result, err := func() (reckoning, error) {
		if !q.join(c.caller.Account) {
			return nil, problem.New(problem.RateLimited, q.code, "Too many %s are under way; the limit is %d an account and %d in all. Try again shortly.", q.what, q.most/2, q.most)
		}
		defer q.leave(c.caller.Account)
		c.allow(q.patience + time.Minute)
		ctx, cancel := context.WithTimeout(c.ctx(), q.patience)
		defer cancel()
		return work(ctx)
	}()
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return problem.New(problem.RateLimited, q.code, "The server was too busy with %s to finish this in %v. Try again shortly.", q.what, q.patience)
	case err != nil:
		return err
	case c.wants(plainText):
		return c.text(result.Text())
	}
	return c.json(result)
}

// reckonQuickly is reckon for work that takes one core for a moment.
func (c *call) reckonQuickly(work func(context.Context) (reckoning, error)) error {
	return c.compute(c.reckoner.quick, func(ctx context.Context) (result reckoning, err error) {
		err = c.reckoner.cores.Use(ctx, func() error {
			result, err = work(ctx)
			return err
		})
		return result, err
	})
}

func getOdds(c *call) error {
	body, err := c.object()
	if err != nil {
		return err
	}
	system, err := service.SystemOf(body)
	if err != nil {
		return err
	}
	pool, err := system.ReadPool(body)
	if err != nil {
		return err
	}
	return c.reckonQuickly(func(context.Context) (reckoning, error) { return odds.OfPool(pool.Dice, pool.Hand), nil })
}

// supposing reads the body and the encounter. That copy never changes, so the work needs no lock and no connection.
func (c *call) supposing() (*encounter.Encounter, input.Object, error) {
	body, err := c.object()
	if err != nil {
		return nil, nil, err
	}
	e, err := c.service.Encounter(c.ctx(), c.caller, c.id())
	return e, body, err
}

func previewAction(c *call) error {
	e, body, err := c.supposing()
	if err != nil {
		return err
	}
	return c.reckonQuickly(func(ctx context.Context) (reckoning, error) {
		return odds.Standard.Preview(ctx, e, c.caller.Viewer, body)
	})
}

func simulate(c *call) error {
	e, body, err := c.supposing()
	if err != nil {
		return err
	}
	// Short enough to type again, and to pass through any JSON library unchanged.
	seed := input.Number(strconv.Itoa(rand.IntN(1_000_000_000)))
	return c.compute(c.reckoner.simulations, func(ctx context.Context) (reckoning, error) {
		return c.reckoner.simulator.Run(ctx, &e.Fight, body, seed)
	})
}

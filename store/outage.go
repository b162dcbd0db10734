package store

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"affray/domain/problem"
)

// probeWait is how long a call waits to hear whether a database that was silent is back.
const probeWait = 500 * time.Millisecond

// breaker keeps calls away from a database that has let one time out, until a probe has had an answer.
// One that refuses connections needs none: there, each call fails at once by itself.
type breaker struct {
	tripped atomic.Bool
	mu      sync.Mutex
	probe   *probe
}

type probe struct {
	began time.Time
	over  chan struct{}
}

// answering reports whether a call may go ahead.
func (s *Store) answering() bool {
	b := &s.breaker
	if !b.tripped.Load() {
		return true
	}
	b.mu.Lock()
	if b.probe == nil {
		b.probe = &probe{time.Now(), make(chan struct{})}
		go s.runProbe(b.probe)
	}
	p := b.probe
	b.mu.Unlock()
	// The wait counts from the probe's start. Otherwise each call queued on one encounter's lock would wait it out in turn.
	select {
	case <-p.over:
	case <-time.After(time.Until(p.began.Add(probeWait))):
	}
	return !b.tripped.Load()
}

// runProbe uses a connection of its own, since those of the pool may lead to a machine that is gone.
func (s *Store) runProbe(p *probe) {
	ctx, cancel := context.WithTimeout(context.Background(), callTimeout)
	defer cancel()
	conn, err := pgconn.ConnectConfig(ctx, &s.pool.Config().ConnConfig.Config)
	if err == nil {
		err = conn.Ping(ctx)
		_ = conn.Close(ctx) // It has told what it could.
	}
	// A refusal is an answer too. It may only mean that the pool has all the connections that are allowed.
	if !timedOut(err) {
		s.pool.Reset()
		s.breaker.tripped.Store(false)
	}
	s.breaker.mu.Lock()
	defer s.breaker.mu.Unlock()
	s.breaker.probe = nil
	close(p.over)
}

func unavailable() error {
	return problem.New(problem.Unavailable, "unavailable", "The database is not answering. Try again shortly, with the same Idempotency-Key if this was a write.")
}

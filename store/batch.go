package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"affray/domain/service"
)

const (
	// maxBatch is large enough that a statement's fixed cost is a small part of the whole.
	maxBatch = 64
	// fullBatch is enough to be worth a statement of its own, whose fixed cost in Postgres is that of several commits.
	fullBatch = 10
)

// batcher commits ordinary actions of many encounters in one statement. It has no timer: a batch is
// whatever came in while the last was being written. Once fullBatch commits are waiting, a second
// writer starts on them at once, or under load the server and Postgres would each wait for the other.
type batcher struct {
	mu      sync.Mutex
	waiting []*member
	// writers is how many batches are under way, and most how many may be.
	writers, most int
}

func mostWriters() int { return max(4, runtime.GOMAXPROCS(0)/2) }

// member is a commit in a batch.
type member struct {
	*play
	deadline time.Time
	done     chan error
}

// errRolledBack tells a member that its batch has surely stored nothing, so it may try alone.
var errRolledBack = errors.New("the batch was rolled back")

// commitTogether returns once the batch that took the play is over. A batch has the deadline of its oldest member.
func (s *Store) commitTogether(ctx context.Context, p *play) error {
	m := &member{play: p, done: make(chan error, 1)}
	m.deadline, _ = ctx.Deadline()
	b := &s.batcher
	b.mu.Lock()
	b.waiting = append(b.waiting, m)
	switch {
	case b.writers == 0:
		b.writers++
		go func() {
			// Commands that are ready to run get to join first. With none, this takes no time.
			runtime.Gosched()
			s.writeBatches()
		}()
	case b.writers < b.most && len(b.waiting)%fullBatch == 0:
		b.writers++
		go s.writeBatches()
	}
	b.mu.Unlock()
	return <-m.done
}

// next takes a batch. If there is none, or only a part of one that another writer will come to, the writer that asked must end.
func (b *batcher) next() []*member {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.waiting) == 0 || b.writers > 1 && len(b.waiting) < fullBatch {
		b.writers--
		return nil
	}
	batch := slices.Clone(b.waiting[:min(len(b.waiting), maxBatch)])
	b.waiting = slices.Delete(b.waiting, 0, len(batch))
	return batch
}

func (s *Store) writeBatches() {
	for batch := s.batcher.next(); len(batch) > 0; batch = s.batcher.next() {
		won, err := s.writeBatch(batch)
		// After any other error the batch may have committed, and a second try could then play a command twice.
		if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.SeverityUnlocalized == "ERROR" && (!isOutage(err) || isDeadlock(pgErr)) {
			err = errRolledBack
		}
		for i, m := range batch {
			if err == nil && !slices.Contains(won, int32(i)) {
				m.done <- service.ErrOvertaken
			} else {
				m.done <- err
			}
		}
	}
}

// batchSettings last until the batch's transaction ends, so they are safe behind PgBouncer.
// One locked encounter must not hold up the others for long. And the plan must be made once, by
// the indexes: the tables may be tiny when it is made, and planning costs more than running it.
const batchSettings = `SELECT set_config('lock_timeout', '100ms', true), set_config('plan_cache_mode', 'force_generic_plan', true),
	set_config('enable_seqscan', 'off', true), set_config('enable_hashjoin', 'off', true), set_config('enable_mergejoin', 'off', true), set_config('jit', 'off', true)`

// writeBatch sorts the batch, and returns the places in it of those who were stored.
func (s *Store) writeBatch(batch []*member) (won []int32, err error) {
	defer func() {
		// This goroutine is no request's, so nothing else would recover a panic in it.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	ctx, cancel := context.WithDeadline(context.Background(), batch[0].deadline)
	defer cancel()
	// All instances lock in one order, so their batches do not deadlock.
	slices.SortFunc(batch, func(a, b *member) int { return cmp.Compare(a.After.ID, b.After.ID) })
	var rows playRows
	for _, m := range batch {
		rows.add(m.play)
	}
	statements := &pgx.Batch{}
	statements.Queue(batchSettings)
	sql, args := rows.statement()
	statements.Queue(sql, args...).QueryRow(func(row pgx.Row) error { return row.Scan(&won) })
	// Close returns once the transaction has committed.
	err = s.pool.SendBatch(ctx, statements).Close()
	return won, err
}

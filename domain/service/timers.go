package service

import (
	"context"
	"errors"
	"fmt"
	"time"

	"affray/domain/event"
	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/roster"
)

// TimerStore keeps the deadlines of open prompts, which commits write.
type TimerStore interface {
	// ClaimTimers lists encounters whose prompts are due, and puts them off until retry, so that other instances leave them alone.
	ClaimTimers(ctx context.Context, now, retry time.Time, limit int) ([]Timer, error)
}

// Timer is an encounter whose prompt is due.
type Timer struct {
	Account   int64
	Encounter string
}

const (
	// timerRetry is how long a prompt waits if the instance that claimed it fails to answer it.
	timerRetry   = 3 * time.Second
	timersAtOnce = 100
)

// ExpirePrompts answers each prompt whose time is up (ALL-35). Any number of instances may run it:
// the answer is an ordinary commit, which is refused if anyone else has answered first.
func (s *Service) ExpirePrompts(ctx context.Context) error {
	due, err := s.store.ClaimTimers(ctx, s.now(), s.now().Add(timerRetry), timersAtOnce)
	for _, timer := range due {
		if failed := s.expire(ctx, timer); failed != nil && !errors.Is(failed, ErrOvertaken) && problem.Code(failed) != "not_found" {
			err = errors.Join(err, fmt.Errorf("encounter %s: %w", timer.Encounter, failed))
		}
	}
	return err
}

func (s *Service) expire(ctx context.Context, timer Timer) error {
	release, err := s.locks.acquire(ctx, lockKey{timer.Account, timer.Encounter})
	if err != nil {
		return err
	}
	defer release()
	w := &Write{Caller: &Caller{Account: timer.Account, Viewer: narrate.TheStoryteller}}
	e, err := s.load(ctx, w.Caller, timer.Encounter)
	if err != nil {
		return err
	}
	change, err := e.Expire(s.env(ctx, w.Caller, e.ID))
	if change == nil {
		return err
	}
	return s.commit(ctx, w, change, roster.Writes{}, &Result{})
}

// Played is every event of the command that ended with this one: several for an auto, and else just itself.
func (s *Service) Played(ctx context.Context, c *Caller, id string, last *event.Event) ([]*event.Event, error) {
	var events []*event.Event
	for len(events) < len(last.Played)-1 {
		records, err := s.store.Records(ctx, id, last.Played[len(events)]-1, len(last.Played)-1-len(events))
		if err != nil {
			return nil, err
		} else if len(records) == 0 {
			return nil, problem.Missing("encounter")
		}
		for _, record := range records {
			shown, _ := record.View(c.Viewer)
			events = append(events, shown)
		}
	}
	return append(events, last), nil
}

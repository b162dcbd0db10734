package service

import (
	"context"
	"errors"
	"time"

	"affray/domain/problem"
)

// Ended is an encounter that is over.
type Ended struct {
	ID, Account, Name string
	Version           int64
	LastEvent         time.Time
}

// Pruning says which ended encounters are to go.
type Pruning struct {
	// Age is how long ago their last event must be.
	Age time.Duration
	// Account is a name, or "" for all.
	Account string
	DryRun  bool
}

const prunePage = 500

// Prune deletes ended encounters, and reports each as it goes. One that is written to meanwhile stays.
func (s *Service) Prune(ctx context.Context, p Pruning, report func(Ended) error) error {
	if accounts, err := s.store.Accounts(ctx, p.Account, 0, 1); err != nil {
		return err
	} else if len(accounts) == 0 && p.Account != "" {
		return problem.New(problem.NotFound, "not_found", "There is no account named %q.", p.Account)
	}
	before := s.now().Add(-p.Age)
	for after := ""; ; {
		page, err := s.store.EndedBefore(ctx, before, p.Account, after, prunePage)
		if err != nil || len(page) == 0 {
			return err
		}
		for _, e := range page {
			if after, err = e.ID, ctx.Err(); err == nil && !p.DryRun {
				err = s.store.DeleteEncounter(ctx, e.ID, e.Version, nil)
			}
			if err == nil {
				err = report(e)
			}
			if err != nil && !errors.Is(err, ErrOvertaken) {
				return err
			}
		}
	}
}

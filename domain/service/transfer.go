package service

import (
	"context"
	"errors"
	"runtime/debug"
	"sync"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/archive"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/systems"
)

// TransferStore moves whole encounters.
type TransferStore interface {
	// Logged is like Records, but gives the documents as they are stored, with their undo data.
	Logged(ctx context.Context, encounter string, after int64, limit int) ([]archive.Logged, error)
	// Import stores a new encounter and the events that log hands it, whole or not at all.
	Import(ctx context.Context, c *Commit, log func(keep func(archive.Imported) error) error) error
}

// Exports and imports take turns, since each may hold a whole file in memory and a core for seconds.
const (
	transfersAtOnce = 1
	transferWait    = 30 * time.Second
	exportPage      = 500
)

func (s *Service) transfer(ctx context.Context) (done func(), err error) {
	select {
	case s.transfers <- struct{}{}:
		return func() { <-s.transfers }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-time.After(transferWait):
		return nil, problem.New(problem.Unavailable, "busy", "Other exports and imports are under way; try again in a moment.")
	}
}

// largeFile is the size from which an import has garbage collected sooner.
const largeFile = 8 << 20

// usualGCPercent is GOGC. Go only tells it to one who sets it.
var usualGCPercent = sync.OnceValue(func() int { return debug.SetGCPercent(100) })

// collectSooner keeps a large file from being paid for twice: Go lets garbage grow as large as all that is in use, and the file is in use.
func collectSooner() (restore func()) {
	usual := usualGCPercent()
	debug.SetGCPercent(min(usual, 20))
	return func() {
		// Before the next file comes in on top of what this one left.
		debug.FreeOSMemory()
		debug.SetGCPercent(usual)
	}
}

// Export writes an encounter and its log as one file. Play may go on meanwhile, since the log up to a version never changes.
func (s *Service) Export(ctx context.Context, c *Caller, id string) (jsontext.Value, error) {
	e, err := s.Encounter(ctx, c, id)
	if err != nil {
		return nil, err
	}
	done, err := s.transfer(ctx)
	if err != nil {
		return nil, err
	}
	defer done()
	file, err := archive.Export(e)
	for after := int64(0); err == nil && after < e.Version; {
		var page []archive.Logged
		if page, err = s.store.Logged(ctx, id, after, int(min(exportPage, e.Version-after))); err == nil && len(page) == 0 {
			err = problem.Missing("encounter")
		}
		for i := 0; err == nil && i < len(page); i++ {
			if after, err = after+1, ctx.Err(); err == nil {
				err = file.Add(page[i])
			}
		}
	}
	if err != nil {
		return nil, err
	}
	return file.Finish()
}

// Import makes a new encounter from an exported file.
func (s *Service) Import(ctx context.Context, w *Write, body []byte) (*Result, error) {
	return s.once(ctx, w, func() (*Result, error) {
		done, err := s.transfer(ctx)
		if err != nil {
			return nil, err
		}
		defer done()
		if len(body) > largeFile {
			restore := collectSooner()
			defer restore()
		}
		file, err := archive.ReadFile(body)
		if err != nil {
			return nil, err
		}
		system := systems.Find(file.System)
		if system == nil {
			return nil, problem.Field("/encounter/system", "%s", input.Unknown("system", file.System, systems.IDs()))
		}
		id := newID()
		im, err := archive.NewImport(system, file, id, newSeed(), s.env(ctx, w.Caller, id))
		if err != nil {
			return nil, err
		}
		result, err := s.commitImport(ctx, w, im)
		if errors.Is(err, ErrExternalIDTaken) {
			// Most likely by the very encounter that was exported.
			im.DropExternalID()
			result, err = s.commitImport(ctx, w, im)
		}
		if errors.Is(err, ErrOvertaken) {
			err = unauthorized()
		}
		return result, err
	})
}

func (s *Service) commitImport(ctx context.Context, w *Write, im *archive.Import) (*Result, error) {
	e := im.Encounter
	result := &Result{Body: input.Encode(e.View(w.Caller.Viewer)), Resource: e.ID, Version: e.Version}
	return result, s.store.Import(ctx, &Commit{Change: im.Change(), Caller: w.Caller, Receipt: w.receipt(result)}, im.Log)
}

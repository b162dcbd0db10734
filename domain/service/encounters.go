package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"affray/domain/encounter"
	"affray/domain/event"
	"affray/domain/importer"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/roster"
	"affray/domain/systems"
)

// newID is a UUID that sorts by time, so lists can be paged by it.
func newID() string { return uuid.Must(uuid.NewV7()).String() }

// IsID is true of a UUID as Affray writes them. Anything else names nothing.
func IsID(id string) bool {
	parsed, err := uuid.Parse(id)
	return err == nil && parsed.String() == id
}

func (s *Service) env(ctx context.Context, c *Caller, id string) encounter.Env {
	return encounter.Env{
		Now:  s.now(),
		Undo: func(seq int64) (jsontext.Value, error) { return s.store.UndoData(ctx, id, seq) },
		Record: func(seq int64) (*event.Record, error) {
			records, err := s.store.Records(ctx, id, seq-1, 1)
			if err != nil || len(records) == 0 {
				return nil, cmp.Or(err, ErrOvertaken)
			}
			return records[0], nil
		},
		Character:   s.sheetFor(ctx, c),
		Supplement:  s.supplementFor(ctx, c),
		CharacterID: s.characterIDFor(ctx, c),
		Import:      importer.ImportOne,
	}
}

// CreateEncounter makes an encounter.
func (s *Service) CreateEncounter(ctx context.Context, w *Write, body input.Object) (*Result, error) {
	return s.once(ctx, w, func() (*Result, error) {
		system, err := SystemOf(body)
		if err != nil {
			return nil, err
		}
		id := newID()
		change, err := encounter.Create(system, id, newSeed(), body, s.env(ctx, w.Caller, id))
		if err != nil {
			return nil, err
		}
		view := change.After.View(w.Caller.Viewer)
		view.Warnings = change.Warnings(w.Caller.Viewer)
		result := &Result{Body: input.Encode(view), Resource: id, Version: 1}
		if err = s.commit(ctx, w, change, roster.Writes{}, result); errors.Is(err, ErrOvertaken) {
			err = unauthorized()
		}
		return result, err
	})
}

// Encounter is the encounter as it stands now. The caller must not change it.
func (s *Service) Encounter(ctx context.Context, c *Caller, id string) (*encounter.Encounter, error) {
	e, err := s.current(ctx, c, id)
	if err == nil {
		err = c.stillPlays(e)
	}
	if err != nil {
		return nil, err
	}
	return e, nil
}

func (s *Service) current(ctx context.Context, c *Caller, id string) (*encounter.Encounter, error) {
	if e := s.cache.get(c.Account, id); e != nil && c.Opens(id) {
		versions, err := s.store.Versions(ctx, []string{id})
		if err != nil || versions[id] == e.Version {
			return e, err
		}
		s.cache.evict(id)
	}
	return s.load(ctx, c, id)
}

func (s *Service) load(ctx context.Context, c *Caller, id string) (*encounter.Encounter, error) {
	if !IsID(id) || !c.Opens(id) {
		return nil, problem.Missing("encounter")
	}
	stored, err := s.store.Encounter(ctx, c.Account, id)
	if err != nil {
		return nil, err
	} else if stored == nil {
		return nil, problem.Missing("encounter")
	}
	system := systems.Find(stored.System)
	if system == nil {
		return nil, fmt.Errorf("encounter %s is of the system %q, which this version does not have", id, stored.System)
	}
	e, err := encounter.Open(system, stored)
	if err != nil {
		return nil, fmt.Errorf("opening encounter %s: %w", id, err)
	}
	s.cache.put(c.Account, e)
	return e, nil
}

// EncounterQuery filters the list of encounters.
type EncounterQuery struct {
	System     string `json:"system" of:"system"`
	Status     string `json:"status" validate:"oneof=setup active ended"`
	ExternalID string `json:"external_id"`
	Paging
}

// EncounterSummary is a line of the list of encounters.
type EncounterSummary struct {
	ID         string         `json:"id"`
	Version    int64          `json:"version"`
	System     string         `json:"system" schema:"SystemId"`
	Name       string         `json:"name"`
	ExternalID *string        `json:"external_id"`
	Metadata   jsontext.Value `json:"metadata"`
	Status     string         `json:"status" enum:"setup active ended"`
	CreatedAt  time.Time      `json:"created_at"`
}

// Encounters lists an account's encounters, the newest first.
func (s *Service) Encounters(ctx context.Context, c *Caller, q EncounterQuery) (*Page[EncounterSummary], error) {
	if q.Cursor != "" && !IsID(q.Cursor) {
		return nil, badCursor()
	}
	items, err := s.store.Encounters(ctx, c.Account, q, q.Size()+1)
	return pageOf(items, q.Paging, func(e EncounterSummary) string { return e.ID }), err
}

// DeleteEncounter deletes an encounter with its log and its tokens.
func (s *Service) DeleteEncounter(ctx context.Context, w *Write, id string) (*Result, error) {
	return s.write(ctx, w, id, func(e *encounter.Encounter) (*Result, error) {
		result := &Result{}
		err := s.store.DeleteEncounter(ctx, id, e.Version, w.receipt(result))
		if s.cache.evict(id); err == nil {
			s.watchers.drop(func(watcher *watcher) bool { return watcher.encounter == id })
		}
		return result, err
	})
}

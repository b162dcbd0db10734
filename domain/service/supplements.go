package service

import (
	"bytes"
	"context"
	"errors"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/sheet"
	"affray/domain/supplement"
	"affray/domain/systems"
)

// SupplementStore keeps an account's supplements. Names are compared as input.Normal spells them.
type SupplementStore interface {
	Supplement(ctx context.Context, account int64, id string) (*supplement.Stored, error)
	// Supplements lists the oldest first, from after the cursor's id. It stops one item after that which brings it to PageBytes.
	Supplements(ctx context.Context, account int64, q SupplementQuery, limit int) ([]*supplement.Stored, error)
	SupplementNames(ctx context.Context, account int64, system string, limit int) ([]string, error)
	// AddSupplement may fail with ErrNameTaken.
	AddSupplement(ctx context.Context, account int64, s *supplement.Stored, receipt *Receipt) error
	// UpdateSupplement replaces the version before this one, or fails with ErrOvertaken or ErrNameTaken.
	UpdateSupplement(ctx context.Context, s *supplement.Stored, receipt *Receipt) error
	// DeleteSupplement deletes this version, or fails with ErrOvertaken.
	DeleteSupplement(ctx context.Context, s *supplement.Stored, receipt *Receipt) error
}

// SupplementQuery filters the list of supplements.
type SupplementQuery struct {
	System string `json:"system" of:"system"`
	Name   string `json:"name" doc:"The whole name, in any letter case."`
	Paging
}

// supplementFor is what lets an encounter or a character name a stored supplement.
func (s *Service) supplementFor(ctx context.Context, c *Caller) supplement.Loader {
	return func(system *combat.System, idOrName string) (jsontext.Value, []string, error) {
		if c.Encounter != "" {
			return nil, nil, problem.Forbid("Naming a stored supplement needs an API key; with a token, send the whole document.")
		}
		found, err := s.supplementNamed(ctx, c, system.ID, idOrName)
		if id := strings.ToLower(idOrName); IsID(id) {
			found, err = s.store.Supplement(ctx, c.Account, id)
		}
		if err != nil {
			return nil, nil, err
		} else if found != nil {
			return found.Text, nil, nil
		}
		names, err := s.store.SupplementNames(ctx, c.Account, system.ID, 1000)
		return nil, names, err
	}
}

// supplementNamed returns nil if the account has none of that system and name. No name is an id.
func (s *Service) supplementNamed(ctx context.Context, c *Caller, system, name string) (*supplement.Stored, error) {
	if name == "" || IsID(strings.ToLower(name)) {
		return nil, nil
	}
	found, err := s.store.Supplements(ctx, c.Account, SupplementQuery{System: system, Name: name}, 1)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

// Supplement is one of the account's supplements.
func (s *Service) Supplement(ctx context.Context, c *Caller, id string) (*supplement.Stored, error) {
	if id = strings.ToLower(id); IsID(id) {
		if found, err := s.store.Supplement(ctx, c.Account, id); err != nil || found != nil {
			return found, err
		}
	}
	return nil, problem.Missing("supplement")
}

// Supplements lists the account's supplements in the order in which they were made.
func (s *Service) Supplements(ctx context.Context, c *Caller, q SupplementQuery) (*Page[sheet.Fields], error) {
	if q.Cursor != "" && !IsID(q.Cursor) {
		return nil, badCursor()
	}
	stored, err := s.store.Supplements(ctx, c.Account, q, q.Size()+1)
	views := make([]sheet.Fields, len(stored))
	for i, one := range stored {
		views[i] = one.View()
	}
	return pageOf(views, cutShort(q.Paging, stored, func(one *supplement.Stored) int { return len(one.Text) }), sheet.Fields.ID), err
}

// readSupplement checks a document that is to be stored, and so needs a name.
func readSupplement(system *combat.System, body input.Object) (*supplement.Stored, error) {
	var r input.Reader
	if name, isText := body["name"].(string); body["name"] == nil || isText && input.Normal(name) == "" {
		r.Fault("/name", "is required, since encounters may call the supplement by it")
	} else if IsID(strings.ToLower(strings.TrimSpace(name))) {
		r.Fault("/name", "would be taken for an id; give it another")
	}
	read := supplement.Read(system, &r, "", body)
	if err := r.Err(); err != nil {
		return nil, err
	}
	return &supplement.Stored{System: system.ID, Name: read.Name, Text: read.Text}, nil
}

func supplementResult(s *supplement.Stored) *Result {
	return &Result{Body: input.Encode(s.View()), Resource: s.ID, Version: s.Version}
}

// unlessNameTaken words ErrNameTaken, and leaves any other error as it is.
func (s *Service) unlessNameTaken(ctx context.Context, c *Caller, written *supplement.Stored, err error) error {
	if !errors.Is(err, ErrNameTaken) {
		return err
	}
	taken := problem.New(problem.Refused, "name_taken", "Another %s supplement of this account is named %q; give this one another name, or replace that one with PUT.", written.System, input.Clip(written.Name))
	holder, err := s.supplementNamed(ctx, c, written.System, written.Name)
	if err != nil {
		return err
	} else if holder != nil {
		return taken.With("existing", holder.ID)
	}
	return taken
}

// CreateSupplement stores a supplement.
func (s *Service) CreateSupplement(ctx context.Context, w *Write, body input.Object) (*Result, error) {
	return s.once(ctx, w, func() (*Result, error) {
		system, err := SystemOf(body)
		if err != nil {
			return nil, err
		}
		made, err := readSupplement(system, body)
		if err != nil {
			return nil, err
		}
		now := s.moment()
		made.ID, made.Version, made.CreatedAt, made.UpdatedAt = newID(), 1, now, now
		result := supplementResult(made)
		return result, s.unlessNameTaken(ctx, w.Caller, made, s.store.AddSupplement(ctx, w.Caller.Account, made, w.receipt(result)))
	})
}

// editSupplement is edit for a supplement.
func (s *Service) editSupplement(ctx context.Context, w *Write, id string, attempt func(*supplement.Stored) (*Result, error)) (*Result, error) {
	return s.edit(ctx, w, func() (*Result, error) {
		stored, err := s.Supplement(ctx, w.Caller, id)
		if err == nil {
			err = w.checkVersion(stored.Version)
		}
		if err != nil {
			return nil, err
		}
		return attempt(stored)
	})
}

// ReplaceSupplement puts a whole document in place of a supplement's. Encounters and characters go on with the copies that they took.
func (s *Service) ReplaceSupplement(ctx context.Context, w *Write, id string, body input.Object) (*Result, error) {
	return s.editSupplement(ctx, w, id, func(was *supplement.Stored) (*Result, error) {
		next, err := readSupplement(systems.Find(was.System), body)
		if err != nil {
			return nil, err
		}
		if bytes.Equal(next.Text, was.Text) {
			result := supplementResult(was)
			return result, s.keepReceipt(ctx, w, result)
		}
		next.ID, next.Version, next.CreatedAt, next.UpdatedAt = was.ID, was.Version+1, was.CreatedAt, s.moment()
		result := supplementResult(next)
		return result, s.unlessNameTaken(ctx, w.Caller, next, s.store.UpdateSupplement(ctx, next, w.receipt(result)))
	})
}

// DeleteSupplement deletes a supplement, and none of its copies.
func (s *Service) DeleteSupplement(ctx context.Context, w *Write, id string) (*Result, error) {
	return s.editSupplement(ctx, w, id, func(stored *supplement.Stored) (*Result, error) {
		result := &Result{}
		return result, s.store.DeleteSupplement(ctx, stored, w.receipt(result))
	})
}

package service

import (
	"context"
	"slices"
	"strings"
	"time"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/roster"
	"affray/domain/sheet"
)

// CharacterStore keeps the roster.
type CharacterStore interface {
	Character(ctx context.Context, account int64, id string) (*roster.Character, error)
	// Characters lists the oldest first, from after the cursor's id. It stops one item after that which brings it to PageBytes.
	Characters(ctx context.Context, account int64, q CharacterQuery, limit int) ([]*roster.Character, error)
	// CharactersByID has those that there are, in any order.
	CharactersByID(ctx context.Context, account int64, ids []string) ([]*roster.Character, error)
	// Entries lists those who have the name or the external id of any of these, in any system.
	Entries(ctx context.Context, account int64, like []roster.Entry) ([]roster.Entry, error)
	// WriteRoster makes all the writes or none. It fails with ErrOvertaken if a character has moved on since it was read.
	WriteRoster(ctx context.Context, account int64, writes roster.Writes, receipt *Receipt) error
}

// CharacterQuery filters the roster.
type CharacterQuery struct {
	System     string `json:"system" of:"system"`
	Name       string `json:"name" doc:"The whole name, in any letter case."`
	Part       string `json:"q" doc:"A part of the name, in any letter case."`
	Tag        string `json:"tag" doc:"One of its tags, in any letter case."`
	ExternalID string `json:"external_id"`
	Paging
}

// roster loads the caller's characters for the rules.
func (s *Service) roster(ctx context.Context, c *Caller) roster.Loader {
	return func(id string) (*roster.Character, error) {
		if id = strings.ToLower(id); !IsID(id) {
			return nil, nil
		}
		return s.store.Character(ctx, c.Account, id)
	}
}

// rosterEnv is what lets a command save to the caller's roster.
func (s *Service) rosterEnv(ctx context.Context, c *Caller) roster.Env {
	return roster.Env{Load: s.roster(ctx, c), NewID: newID, Namesakes: func(characters []*roster.Character) ([]string, error) {
		index, err := s.index(ctx, c, characters)
		return index.Namesakes(characters), err
	}}
}

// index has those of the roster who may be the same as any of these characters.
func (s *Service) index(ctx context.Context, c *Caller, characters []*roster.Character) (*roster.Index, error) {
	like := make([]roster.Entry, len(characters))
	for i, character := range characters {
		like[i] = character.Entry()
	}
	entries, err := s.store.Entries(ctx, c.Account, like)
	return roster.NewIndex(entries), err
}

// charactersByID has a character in the place of each id, or nil where that is "" or nobody's.
func (s *Service) charactersByID(ctx context.Context, c *Caller, ids []string) ([]*roster.Character, error) {
	found, err := s.store.CharactersByID(ctx, c.Account, slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return id == "" }))
	byID := map[string]*roster.Character{}
	for _, character := range found {
		byID[character.ID] = character
	}
	placed := make([]*roster.Character, len(ids))
	for i, id := range ids {
		placed[i] = byID[id]
	}
	return placed, err
}

// sheetFor is what lets a combatant start from the roster.
func (s *Service) sheetFor(ctx context.Context, c *Caller) func(*combat.System, string) (input.Object, error) {
	return func(system *combat.System, id string) (input.Object, error) {
		if c.Encounter != "" {
			return nil, problem.Forbid("Taking a character from the roster needs an API key; a token opens only its own encounter.")
		}
		character, err := s.roster(ctx, c)(id)
		// One spelling of each id, or two combatants of one character would not be seen to share it.
		if err != nil || character == nil || character.System.ID != system.ID || character.ID != id {
			return nil, err
		}
		return character.Tree(), nil
	}
}

// Character is one of the account's characters.
func (s *Service) Character(ctx context.Context, c *Caller, id string) (*roster.Character, error) {
	character, err := s.roster(ctx, c)(id)
	if err == nil && character == nil {
		return nil, problem.Missing("character")
	}
	return character, err
}

// Characters lists the roster in the order in which it was made.
func (s *Service) Characters(ctx context.Context, c *Caller, q CharacterQuery) (*Page[sheet.Fields], error) {
	if q.Cursor != "" && !IsID(q.Cursor) {
		return nil, badCursor()
	}
	characters, err := s.store.Characters(ctx, c.Account, q, q.Size()+1)
	return pageOf(viewsOf(characters), cutShort(q.Paging, characters, (*roster.Character).SupplementBytes), sheet.Fields.ID), err
}

func viewsOf(characters []*roster.Character) []sheet.Fields {
	views := make([]sheet.Fields, len(characters))
	for i, character := range characters {
		views[i] = character.View()
	}
	return views
}

// moment is now, as exactly as the database keeps it.
func (s *Service) moment() time.Time { return s.now().UTC().Truncate(time.Microsecond) }

func characterResult(c *roster.Character) *Result {
	return &Result{Body: input.Encode(c.View()), Resource: c.ID, Version: c.Version}
}

// CreateCharacter adds a character to the roster.
func (s *Service) CreateCharacter(ctx context.Context, w *Write, body input.Object) (*Result, error) {
	return s.once(ctx, w, func() (*Result, error) {
		system, err := SystemOf(body)
		if err != nil {
			return nil, err
		}
		whole, err := roster.WithWholeSupplements(system, body, s.supplementFor(ctx, w.Caller))
		if err != nil {
			return nil, err
		}
		c, err := roster.Read(system, whole)
		if err != nil {
			return nil, err
		}
		c.Enrol(newID(), s.moment())
		result := characterResult(c)
		return result, s.store.WriteRoster(ctx, w.Caller.Account, roster.Writes{}.With(nil, c), w.receipt(result))
	})
}

// editCharacter is edit for a character.
func (s *Service) editCharacter(ctx context.Context, w *Write, id string, attempt func(*roster.Character) (*Result, error)) (*Result, error) {
	return s.edit(ctx, w, func() (*Result, error) {
		c, err := s.Character(ctx, w.Caller, id)
		if err == nil {
			err = w.checkVersion(c.Version)
		}
		if err != nil {
			return nil, err
		}
		return attempt(c)
	})
}

// PatchCharacter edits a character. Fights that it has joined go on with the sheet that they took.
func (s *Service) PatchCharacter(ctx context.Context, w *Write, id string, patch input.Object) (*Result, error) {
	return s.editCharacter(ctx, w, id, func(c *roster.Character) (*Result, error) {
		whole, err := roster.WithWholeSupplements(c.System, patch, s.supplementFor(ctx, w.Caller))
		if err != nil {
			return nil, err
		}
		next, err := c.Patch(whole, s.moment())
		if err != nil {
			return nil, err
		}
		result := characterResult(next)
		return result, s.store.WriteRoster(ctx, w.Caller.Account, roster.Writes{}.With(c, next), w.receipt(result))
	})
}

// DeleteCharacter takes a character out of the roster, with its tokens, and out of no fight.
func (s *Service) DeleteCharacter(ctx context.Context, w *Write, id string) (*Result, error) {
	return s.editCharacter(ctx, w, id, func(c *roster.Character) (*Result, error) {
		result, writes := &Result{}, roster.Writes{Deleted: []*roster.Character{c}}
		err := s.store.WriteRoster(ctx, w.Caller.Account, writes, w.receipt(result))
		if err == nil {
			s.watchers.dropTokensOf(writes.Deleted)
		}
		return result, err
	})
}

package service

import (
	"context"
	"strings"
	"time"

	"affray/domain/combat"
	"affray/domain/importer"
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
	// Namesakes has the names of those for whom the roster has a character of the same name and system.
	Namesakes(ctx context.Context, account int64, characters []*roster.Character) ([]string, error)
	// AddCharacters stores all of them or none.
	AddCharacters(ctx context.Context, account int64, characters []*roster.Character, receipt *Receipt) error
	// UpdateCharacter replaces the version before this one, or fails with ErrOvertaken.
	UpdateCharacter(ctx context.Context, c *roster.Character, receipt *Receipt) error
	// DeleteCharacter deletes this version, or fails with ErrOvertaken.
	DeleteCharacter(ctx context.Context, c *roster.Character, receipt *Receipt) error
}

// CharacterQuery filters the roster.
type CharacterQuery struct {
	System string `json:"system" of:"system"`
	Name   string `json:"name" doc:"The whole name, in any letter case."`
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
		return result, s.store.AddCharacters(ctx, w.Caller.Account, []*roster.Character{c}, w.receipt(result))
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
		if next == c {
			return result, s.keepReceipt(ctx, w, result)
		}
		return result, s.store.UpdateCharacter(ctx, next, w.receipt(result))
	})
}

// DeleteCharacter takes a character out of the roster, and out of no fight.
func (s *Service) DeleteCharacter(ctx context.Context, w *Write, id string) (*Result, error) {
	return s.editCharacter(ctx, w, id, func(c *roster.Character) (*Result, error) {
		result := &Result{}
		return result, s.store.DeleteCharacter(ctx, c, w.receipt(result))
	})
}

// ImportQuery says how to read a file of characters.
type ImportQuery struct {
	System string `json:"system" of:"system" doc:"Needed for a CSV. With nwod, an actor of Foundry's mta comes in for that system."`
	DryRun bool   `json:"dry_run" doc:"Store nothing, and answer 200 with what would come in."`
}

// ImportedCharacters is the reply to an import.
type ImportedCharacters struct {
	Format   string          `json:"format" enum:"foundry_wod5e foundry_worldofdarkness foundry_mta progeny csv xlsx text affray mixed"`
	Items    []sheet.Fields  `json:"items" schema:"Character"`
	Warnings []combat.Notice `json:"warnings" doc:"What was assumed or left out."`
}

// ImportCharacters adds all the characters of some files to the roster, or none. The result's resource is the first.
func (s *Service) ImportCharacters(ctx context.Context, w *Write, files []importer.File, q ImportQuery) (*Result, error) {
	return s.once(ctx, w, func() (*Result, error) {
		read, err := importer.ImportAll(files, q.System)
		if err != nil {
			return nil, err
		}
		namesakes, err := s.store.Namesakes(ctx, w.Caller.Account, read.Characters)
		if err != nil {
			return nil, err
		}
		for _, name := range namesakes {
			read.Warnings = append(read.Warnings, combat.Notice{
				Code: "name_in_roster", Detail: name + ": the roster has a character of this name already, and an import adds another.",
			})
		}
		now := s.moment()
		for _, c := range read.Characters {
			if c.Enrol(newID(), now); q.DryRun {
				c.ID = ""
			}
		}
		result := &Result{Body: input.Encode(ImportedCharacters{read.Format, viewsOf(read.Characters), read.Warnings}), Resource: read.Characters[0].ID}
		if q.DryRun {
			return result, nil
		}
		return result, s.store.AddCharacters(ctx, w.Caller.Account, read.Characters, w.receipt(result))
	})
}

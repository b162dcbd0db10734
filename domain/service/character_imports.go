package service

import (
	"cmp"
	"context"

	"affray/domain/combat"
	"affray/domain/importer"
	"affray/domain/input"
	"affray/domain/roster"
	"affray/domain/sheet"
)

// ImportQuery says how to read a file of characters.
type ImportQuery struct {
	System string `json:"system" of:"system" doc:"Needed for a CSV. With nwod, an actor of Foundry's mta comes in for that system."`
	Update bool   `json:"update" doc:"Update in place the character with the same external_id, else the same system and name. The reply is 200 if nobody is new."`
	DryRun bool   `json:"dry_run" doc:"Store nothing, and answer 200 with what would come in."`
}

// ImportedCharacters is the reply to an import.
type ImportedCharacters struct {
	Format   string          `json:"format" enum:"foundry_wod5e foundry_worldofdarkness foundry_mta progeny csv xlsx text affray mixed"`
	Items    []sheet.Fields  `json:"items" schema:"Character"`
	Created  int             `json:"created"`
	Updated  int             `json:"updated" doc:"How many were in the roster already, whether or not the file changed them."`
	Warnings []combat.Notice `json:"warnings" doc:"What was assumed or left out."`
}

// ImportCharacters adds or updates all the characters of some files, or none. The result's resource is the first who is new, if any is.
func (s *Service) ImportCharacters(ctx context.Context, w *Write, files []importer.File, q ImportQuery) (*Result, error) {
	return s.edit(ctx, w, func() (*Result, error) {
		read, err := importer.ImportAll(files, q.System)
		if err != nil {
			return nil, err
		}
		index, err := s.index(ctx, w.Caller, read.Characters)
		if err != nil {
			return nil, err
		}
		known, err := s.match(ctx, w.Caller, index, read, q.Update)
		if err != nil {
			return nil, err
		}
		reply, result, now := ImportedCharacters{Format: read.Format, Warnings: read.Warnings}, &Result{}, s.moment()
		var writes roster.Writes
		if q.Update {
			writes.Searched = index
		}
		for i, c := range read.Characters {
			var cut []string
			if known[i] == nil {
				if c.Enrol(newID(), now); q.DryRun {
					c.ID = ""
				}
				reply.Created, result.Resource = reply.Created+1, cmp.Or(result.Resource, c.ID)
			} else if c, cut, err = known[i].Updated(c, now); err != nil {
				return nil, err
			}
			for _, phrase := range cut {
				reply.Warnings = append(reply.Warnings, combat.Notice{Code: "cut_to_fit", Detail: input.Clip(c.Name) + ": " + phrase + "."})
			}
			reply.Items, writes = append(reply.Items, c.View()), writes.With(known[i], c)
		}
		reply.Updated = len(reply.Items) - reply.Created
		if result.Body = input.Encode(reply); q.DryRun {
			return result, nil
		}
		return result, s.store.WriteRoster(ctx, w.Caller.Account, writes, w.receipt(result))
	})
}

// match has, for each character of an import, the one of the roster that it updates, or nil. It gives them their external ids, and warns of namesakes.
func (s *Service) match(ctx context.Context, c *Caller, index *roster.Index, read *importer.Result, update bool) (_ []*roster.Character, err error) {
	ids := make([]string, len(read.Characters))
	if update {
		if ids, err = index.Match(read.Characters); err != nil {
			return nil, err
		}
	}
	index.Label(read.Characters, ids)
	known, err := s.charactersByID(ctx, c, ids)
	var added []*roster.Character
	for i, character := range read.Characters {
		if known[i] == nil {
			added = append(added, character)
		}
	}
	advice := " To change that one, import with ?update=true."
	if update {
		advice = ""
	}
	for _, name := range index.Namesakes(added) {
		read.Warnings = append(read.Warnings, combat.Notice{
			Code: "name_in_roster", Detail: name + ": the roster has a character of this name already, and an import adds another." + advice,
		})
	}
	return known, err
}

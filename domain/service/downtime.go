package service

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/roster"
)

// ActAlone gives one character a command between fights.
func (s *Service) ActAlone(ctx context.Context, w *Write, id string, body input.Object) (*Result, error) {
	return s.editCharacter(ctx, w, id, func(c *roster.Character) (*Result, error) {
		next, acted, err := c.Act(body, newSeed(), s.moment())
		if err != nil {
			return nil, err
		}
		result := &Result{Body: input.Encode(acted), Resource: c.ID, Version: next.Version}
		return result, s.store.WriteRoster(ctx, w.Caller.Account, roster.Writes{}.With(c, next), w.receipt(result))
	})
}

// CastInput says which characters a command between fights is for.
type CastInput struct {
	Characters []string `json:"characters" validate:"min=1,max=200,dive,min=1,max=200" doc:"Ids, or names that one character has. Give this or tag."`
	Tag        string   `json:"tag" validate:"min=1,max=100" doc:"All who have this tag, up to 200."`
}

// maxCast is the most characters that one command is given to, and the bound of CastInput.Characters.
const maxCast = combat.MaxCombatants

// ActedAll is the reply to a command for several characters.
type ActedAll struct {
	Items []*roster.Acted `json:"items"`
}

// ActAll gives a command between fights to each of several characters, or to none.
func (s *Service) ActAll(ctx context.Context, w *Write, body input.Object) (*Result, error) {
	command := maps.Clone(body)
	delete(command, "characters")
	delete(command, "tag")
	return s.edit(ctx, w, func() (*Result, error) {
		cast, err := s.cast(ctx, w.Caller, input.Object{"characters": body["characters"], "tag": body["tag"]})
		if err != nil {
			return nil, err
		}
		var reply ActedAll
		var writes roster.Writes
		for _, c := range cast {
			next, acted, err := c.Act(command, newSeed(), s.moment())
			if p, ok := errors.AsType[*problem.Error](err); ok {
				p.Detail = input.Clip(c.Name) + ": " + p.Detail + " Nobody is changed."
				return nil, p.With("character", c.ID)
			} else if err != nil {
				return nil, err
			}
			reply.Items, writes = append(reply.Items, acted), writes.With(c, next)
		}
		result := &Result{Body: input.Encode(reply)}
		return result, s.store.WriteRoster(ctx, w.Caller.Account, writes, w.receipt(result))
	})
}

// cast loads the characters that a CastInput names.
func (s *Service) cast(ctx context.Context, c *Caller, body input.Object) ([]*roster.Character, error) {
	var in CastInput
	if err := input.Bind(body, &in); err != nil {
		return nil, err
	} else if (in.Tag == "") == (in.Characters == nil) {
		return nil, problem.Field("/characters", "or tag is required, and not both")
	} else if in.Tag == "" {
		return s.named(ctx, c, in.Characters)
	}
	var cast []*roster.Character
	// A page of characters with large supplements is cut short.
	for q := (CharacterQuery{Tag: in.Tag}); len(cast) <= maxCast; q.Cursor = cast[len(cast)-1].ID {
		page, err := s.store.Characters(ctx, c.Account, q, maxCast+1)
		if err != nil || len(page) == 0 && cast != nil {
			return cast, err
		} else if len(page) == 0 {
			return nil, problem.Field("/tag", "no character has the tag %q", input.Clip(in.Tag))
		}
		cast = append(cast, page...)
	}
	return nil, problem.Field("/tag", "is on more than the limit of %d characters; name them in parts", maxCast)
}

// named loads characters by their ids or names, in that order.
func (s *Service) named(ctx context.Context, c *Caller, names []string) ([]*roster.Character, error) {
	like := make([]roster.Entry, len(names))
	for i, name := range names {
		like[i].Name = roster.Caseless(name)
	}
	entries, err := s.store.Entries(ctx, c.Account, like)
	if err != nil {
		return nil, err
	}
	var r input.Reader
	ids := make([]string, len(names))
	for i, name := range names {
		switch found := slices.DeleteFunc(slices.Clone(entries), func(e roster.Entry) bool { return e.Name != like[i].Name }); {
		case IsID(strings.ToLower(name)):
			ids[i] = strings.ToLower(name)
		case len(found) == 1:
			ids[i] = found[0].ID
		case len(found) == 0:
			r.Fault(input.At("/characters", i), "no character is named %q", input.Clip(name))
		default:
			r.Fault(input.At("/characters", i), "%d characters are named %q; give the id of one", len(found), input.Clip(name))
		}
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	cast, err := s.charactersByID(ctx, c, ids)
	for i := range cast {
		if cast[i] == nil {
			r.Fault(input.At("/characters", i), "is not a character in this account's roster")
		} else if slices.Contains(ids[:i], ids[i]) {
			r.Fault(input.At("/characters", i), "%s is listed twice", input.Clip(cast[i].Name))
		}
	}
	return cast, cmp.Or(err, r.Err())
}

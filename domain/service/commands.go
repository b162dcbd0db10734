package service

import (
	"cmp"
	"context"
	"errors"

	"affray/domain/combat"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/roster"
	"affray/domain/sheet"
)

// maxRaces is how often a command is run again after losing to other instances, before the caller is asked to retry.
const maxRaces = 200

// write runs a write against the cached encounter, in the hope that it is
// current. If that is so, and the write is accepted, its commit is the only round trip.
func (s *Service) write(ctx context.Context, w *Write, id string, attempt func(*encounter.Encounter) (*Result, error)) (*Result, error) {
	return s.once(ctx, w, func() (*Result, error) {
		if !IsID(id) || !w.Caller.Opens(id) {
			return nil, s.unlessRevoked(ctx, w.Caller, problem.Missing("encounter"))
		}
		release, err := s.locks.acquire(ctx, lockKey{w.Caller.Account, id})
		if err != nil {
			return nil, err
		}
		defer release()
		e := s.cache.get(w.Caller.Account, id)
		for range maxRaces {
			confirmed := e == nil
			if confirmed {
				if e, err = s.load(ctx, w.Caller, id); err != nil {
					return nil, s.unlessRevoked(ctx, w.Caller, err)
				}
			}
			var result *Result
			if err = cmp.Or(w.Caller.stillPlays(e), w.checkVersion(e.Version)); err == nil {
				result, err = attempt(e)
			}
			if err == nil {
				return result, nil
			}
			// The commit is what would have checked the credential.
			if err = s.unlessRevoked(ctx, w.Caller, err); errors.Is(err, ErrOvertaken) {
				e = nil
				continue
			}
			if p, refused := errors.AsType[*problem.Error](err); !refused || confirmed || p.Kind == problem.Unavailable || p.Kind == problem.Unauthorized {
				return nil, err
			}
			// A refusal by a state that another instance has left behind would be wrong.
			current, loadErr := s.Encounter(ctx, w.Caller, id)
			if loadErr != nil {
				return nil, loadErr
			} else if current.Version == e.Version {
				return nil, err
			}
			e = current
		}
		return nil, busy()
	})
}

// change is write for what makes an event. Reply fills in what the caller gets.
func (s *Service) change(ctx context.Context, w *Write, id string,
	apply func(*encounter.Encounter, encounter.Env) (*encounter.Change, error), reply func(*encounter.Change, *Result),
) (*Result, error) {
	return s.write(ctx, w, id, func(e *encounter.Encounter) (*Result, error) {
		change, err := apply(e, s.env(ctx, w.Caller, id))
		if err != nil {
			return nil, err
		}
		result := &Result{Resource: id, Version: change.After.Version}
		if change.Record == nil {
			reply(change, result)
			return result, s.confirm(ctx, w, e, result)
		}
		if change.Save != nil && change.Save.Sheets && w.Caller.Encounter != "" {
			return nil, problem.Forbid("Saving sheets needs an API key; a token may save wounds only.")
		}
		roster, err := roster.Write(change, s.rosterEnv(ctx, w.Caller))
		if err != nil {
			return nil, err
		}
		reply(change, result)
		return result, s.commit(ctx, w, change, roster, result)
	})
}

// confirm stands in for the commit of an edit that changes nothing. It checks
// what a commit would: that the cached state is current, and the credential good.
func (s *Service) confirm(ctx context.Context, w *Write, e *encounter.Encounter, result *Result) error {
	current, err := s.Encounter(ctx, w.Caller, e.ID)
	if err = s.unlessRevoked(ctx, w.Caller, err); err != nil {
		return err
	} else if current.Version != e.Version {
		return ErrOvertaken
	}
	return s.keepReceipt(ctx, w, result)
}

// commit stores a change, and only then lets anyone see it.
func (s *Service) commit(ctx context.Context, w *Write, change *encounter.Change, roster roster.Writes, result *Result) error {
	e := change.After
	err := s.store.Commit(ctx, &Commit{Change: change, Caller: w.Caller, Roster: roster, Receipt: w.receipt(result)})
	if err == nil {
		s.cache.put(w.Caller.Account, e)
		s.watchers.dropTokensOf(roster.Deleted)
		for _, earlier := range change.Earlier {
			s.watchers.publish(e.ID, earlier.Record)
		}
		s.watchers.publish(e.ID, change.Record)
		return nil
	}
	// After a broken connection, nobody knows whether it was stored.
	s.cache.evict(e.ID)
	if !errors.Is(err, ErrExternalIDTaken) {
		return err
	}
	taken := problem.New(problem.Refused, "external_id_taken", "Another encounter of this account has that external_id.")
	holders, err := s.store.Encounters(ctx, w.Caller.Account, EncounterQuery{ExternalID: e.ExternalID}, 1)
	if len(holders) > 0 && w.Caller.Encounter == "" {
		return taken.With("existing", holders[0].ID)
	} else if err != nil {
		return err
	}
	return taken
}

// Act takes a command of play.
func (s *Service) Act(ctx context.Context, w *Write, id string, body input.Object) (*Result, error) {
	return s.act(ctx, w, id, func(*encounter.Encounter, encounter.Env) (input.Object, error) { return body, nil })
}

// act plays a command whose body may depend on the encounter, and so is read again if another instance writes first.
func (s *Service) act(ctx context.Context, w *Write, id string, read func(*encounter.Encounter, encounter.Env) (input.Object, error)) (*Result, error) {
	v := w.Caller.Viewer
	return s.change(ctx, w, id,
		func(e *encounter.Encounter, env encounter.Env) (*encounter.Change, error) {
			body, err := read(e, env)
			if err != nil {
				return nil, err
			}
			return e.Play(v, body, env)
		},
		func(change *encounter.Change, r *Result) { r.Event, _ = change.Record.View(v) })
}

// PatchEncounter edits the name, labels, preset, options and supplements.
func (s *Service) PatchEncounter(ctx context.Context, w *Write, id string, patch input.Object) (*Result, error) {
	v := w.Caller.Viewer
	return s.change(ctx, w, id,
		func(e *encounter.Encounter, env encounter.Env) (*encounter.Change, error) {
			return e.Patch(v, patch, env)
		},
		func(change *encounter.Change, r *Result) { r.Body = input.Encode(change.After.View(v)) })
}

// Added is the reply to adding combatants.
type Added struct {
	Items    []sheet.Fields  `json:"items" schema:"Combatant"`
	Seq      int64           `json:"seq" doc:"The event that added them."`
	Warnings []combat.Notice `json:"warnings,omitzero" doc:"Those of the event, if it has any."`
}

// AddCombatants adds a combatant, or a count of them. The result's resource is the first.
func (s *Service) AddCombatants(ctx context.Context, w *Write, id string, body any) (*Result, error) {
	v := w.Caller.Viewer
	return s.change(ctx, w, id,
		func(e *encounter.Encounter, env encounter.Env) (*encounter.Change, error) {
			return e.AddCombatants(v, body, env)
		},
		func(change *encounter.Change, r *Result) {
			added := Added{Seq: r.Version, Warnings: change.Warnings(v)}
			for _, c := range change.After.Combatants[len(change.Before.Combatants):] {
				fields, _ := sheet.View(&change.After.Fight, v, c.ID) // They are there, and the Storyteller sees all.
				added.Items = append(added.Items, fields)
			}
			r.Body, r.Resource = input.Encode(added), added.Items[0].ID()
		})
}

// PatchCombatant edits a combatant.
func (s *Service) PatchCombatant(ctx context.Context, w *Write, id, combatant string, patch input.Object) (*Result, error) {
	v := w.Caller.Viewer
	return s.change(ctx, w, id,
		func(e *encounter.Encounter, env encounter.Env) (*encounter.Change, error) {
			return e.PatchCombatant(v, combatant, patch, env)
		},
		func(change *encounter.Change, r *Result) {
			fields, _ := sheet.View(&change.After.Fight, v, combatant) // Whoever may edit one sees them.
			r.Body = input.Encode(fields)
		})
}

// RemoveCombatant takes a combatant out.
func (s *Service) RemoveCombatant(ctx context.Context, w *Write, id, combatant string) (*Result, error) {
	return s.change(ctx, w, id,
		func(e *encounter.Encounter, env encounter.Env) (*encounter.Change, error) {
			return e.RemoveCombatant(w.Caller.Viewer, combatant, env)
		},
		func(*encounter.Change, *Result) {})
}

// Ready says whether the database answers.
func (s *Service) Ready(ctx context.Context) error { return s.store.Ping(ctx) }

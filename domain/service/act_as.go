package service

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
)

// ActAs gives an API key the view and the rights of a token of one encounter. Who is "spectator", or
// a player's combatants with commas between. RetryKey is the request's idempotency key, if it has one.
func (s *Service) ActAs(ctx context.Context, key *Caller, id, who, retryKey string) (*Caller, error) {
	if key.Encounter != "" {
		return nil, problem.Forbid("Only an API key may add ?as=; a token has its own view.")
	}
	// A bot whose variable was empty must not be given the Storyteller's view.
	if strings.TrimSpace(who) == "" {
		return nil, problem.Field("/as", "is empty; give spectator or a combatant's id")
	}
	caller := *key
	caller.Encounter, caller.Narrowed, caller.Viewer = id, true, narrate.Viewer{Role: narrate.Spectator}
	e, err := s.Encounter(ctx, key, id)
	if err != nil || input.Normal(who) == string(narrate.Spectator) {
		return &caller, err
	}
	caller.Role = narrate.Player
	for name := range strings.SplitSeq(who, ",") {
		combatant, found := input.Match(name, combat.IDs(e.Combatants))
		if !found {
			// One who has been removed since the first try is still owed its reply.
			if combatant = strings.TrimSpace(name); !s.hasReceipt(ctx, key, retryKey) {
				// A bot may pass the error on to its channel, so it names nobody who is hidden.
				inSight := slices.DeleteFunc(slices.Clone(e.Combatants), func(c *combat.Combatant) bool { return c.Hidden })
				return nil, problem.Field("/as", "%s", input.Unknown("viewer", name, append(combat.IDs(inSight), string(narrate.Spectator))))
			}
		}
		caller.Combatants = append(caller.Combatants, combatant)
	}
	return &caller, nil
}

func (s *Service) hasReceipt(ctx context.Context, c *Caller, key string) bool {
	if key == "" || !utf8.ValidString(key) {
		return false
	}
	receipt, err := s.store.Receipt(ctx, c.ID, key)
	return err == nil && receipt != nil
}

package service

import (
	"context"
	"slices"

	"affray/domain/combat"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
)

// NoEncounter is the id of none. It keeps a character's token from passing for an API key, which has "".
const NoEncounter = "none"

// Enter makes a character's token that character's player in one encounter, for one request.
func (s *Service) Enter(ctx context.Context, token *Caller, id string) (*Caller, error) {
	player := *token
	player.Encounter = id
	e, err := s.current(ctx, &player, id)
	if err != nil {
		return nil, err
	}
	player.Combatants = e.PlayedWith(player.Character)
	return &player, player.stillPlays(e)
}

// stillPlays fails if an encounter no longer gives a character's token what Enter found.
func (c *Caller) stillPlays(e *encounter.Encounter) error {
	if c.Character != "" && (len(c.Combatants) == 0 || !slices.Equal(c.Combatants, e.PlayedWith(c.Character))) {
		return problem.Missing("encounter")
	}
	return nil
}

// Joined is an encounter that is open to a character's token.
type Joined struct {
	ID         string
	Status     combat.Stage
	Combatants []string
}

// maxJoined is twenty years of weekly fights.
const maxJoined = 1000

// Chronicle lists the encounters that are open to a character's token, the newest first.
// Now is the newest that is active, else the newest in setup, else nil.
func (s *Service) Chronicle(ctx context.Context, token *Caller) (all []Joined, now *Joined, err error) {
	all, err = s.store.OpenTo(ctx, token.Account, token.Character, maxJoined)
	for _, stage := range []combat.Stage{combat.Fighting, combat.Setup} {
		if at := slices.IndexFunc(all, func(j Joined) bool { return j.Status == stage }); at >= 0 {
			return all, &all[at], err
		}
	}
	return all, nil, err
}

// CharacterTokenInput asks for a character's token.
type CharacterTokenInput struct {
	Name string       `json:"name" doc:"A label, such as whose it is."`
	Role narrate.Role `json:"role" validate:"oneof=player" doc:"It is always a player's."`
}

// AddCharacterToken makes a token that follows a character from fight to fight.
func (s *Service) AddCharacterToken(ctx context.Context, c *Caller, id string, body input.Object) (*Token, error) {
	character, err := s.Character(ctx, c, id)
	if err != nil {
		return nil, err
	}
	var in CharacterTokenInput
	if err := input.Bind(body, &in); err != nil {
		return nil, err
	}
	return s.addToken(ctx, c, Scope{Character: character.ID}, TokenInput{Role: narrate.Player, Name: in.Name})
}

// CharacterTokens lists a character's tokens that have not been revoked.
func (s *Service) CharacterTokens(ctx context.Context, c *Caller, id string, p Paging) (*Page[Token], error) {
	character, err := s.Character(ctx, c, id)
	if err != nil {
		return nil, err
	}
	return s.tokens(ctx, Scope{Character: character.ID}, p)
}

// RevokeCharacterToken revokes a token and closes its streams.
func (s *Service) RevokeCharacterToken(ctx context.Context, w *Write, id, token string) (*Result, error) {
	return s.once(ctx, w, func() (*Result, error) {
		character, err := s.Character(ctx, w.Caller, id)
		if err != nil {
			return nil, err
		}
		result := &Result{}
		return result, s.revoke(ctx, "token", Scope{Character: character.ID}, token, w.receipt(result))
	})
}

package service

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/sha512"
	"errors"
	"strings"
	"time"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
)

// Hash is all that is kept of a key or a token. They are long and random, so a quick hash is enough.
type Hash [sha256.Size]byte

// HashOf hashes a secret.
func HashOf(secret string) Hash {
	// An instance from before characters had tokens would take one for an API key, so it must not find it.
	if strings.HasPrefix(secret, characterTokenPrefix+"_") {
		return sha512.Sum512_256([]byte(secret))
	}
	return sha256.Sum256([]byte(secret))
}

// NewSecret makes a key or a token. The prefix lets people and secret scanners tell what it is.
func NewSecret(prefix string) string { return prefix + "_" + strings.ToLower(rand.Text()) }

// The prefixes of secrets.
const (
	KeyPrefix   = "afk"
	TokenPrefix = "aft"

	characterTokenPrefix = TokenPrefix + "_character"
)

// Caller is a credential that has been accepted.
type Caller struct {
	narrate.Viewer
	ID          string
	Hash        Hash
	Account     int64
	AccountName string
	// Encounter is the one that a token opens, or "" for an API key. A character's token has NoEncounter until Enter gives it one.
	Encounter string
	// Character is set for a character's token.
	Character string
	// Narrowed marks an API key that acts as a token of that encounter; see ActAs.
	Narrowed bool
}

// Opens is false for a token of another encounter.
func (c *Caller) Opens(encounter string) bool { return c.Encounter == "" || c.Encounter == encounter }

func unauthorized() error {
	return problem.New(problem.Unauthorized, "unauthorized", "This key or token is not known, or has been revoked.")
}

// Authenticate asks the database about a credential.
func (s *Service) Authenticate(ctx context.Context, hash Hash) (*Caller, error) {
	caller, err := s.store.Credential(ctx, hash)
	if err != nil {
		return nil, err
	} else if caller == nil {
		s.credentials.Remove(hash)
		return nil, unauthorized()
	}
	s.credentials.Add(hash, caller)
	return caller, nil
}

// Remembered is a credential that was good when it was last used, or nil. It is
// only enough for Act, which checks it again in the statement that commits.
func (s *Service) Remembered(hash Hash) *Caller {
	caller, _ := s.credentials.Get(hash)
	return caller
}

// unlessRevoked passes an error on, unless the caller no longer has the right to hear it.
func (s *Service) unlessRevoked(ctx context.Context, c *Caller, err error) error {
	if p, ok := errors.AsType[*problem.Error](err); ok && p.Kind == problem.Unavailable {
		return err
	}
	if _, authErr := s.Authenticate(ctx, c.Hash); authErr != nil {
		return authErr
	}
	return err
}

// Key is an API key.
type Key struct {
	ID        string    `json:"id"`
	Account   string    `json:"account" doc:"The name of its account."`
	Name      string    `json:"name"`
	CreatedAt time.Time `json:"created_at"`
	Revoked   bool      `json:"revoked"`
	Secret    string    `json:"key,omitzero" doc:"Shown only when the key is made."`
}

// AddKey makes a secret a key of an account, and the account if there is none. It does not bring back a revoked key.
func (s *Service) AddKey(ctx context.Context, account, name, secret string) error {
	var names struct {
		Account string `json:"account" validate:"required,min=1"`
		Name    string `json:"name"`
	}
	if err := input.Bind(input.Object{"account": account, "name": name}, &names); err != nil {
		return err
	}
	return s.store.AddKey(ctx, Key{ID: newID(), Account: strings.TrimSpace(account), Name: name, CreatedAt: s.now()}, HashOf(secret))
}

// Keys lists the keys of the account of this name, or of every account for "".
func (s *Service) Keys(ctx context.Context, account string) ([]Key, error) {
	return s.store.Keys(ctx, account)
}

// RevokeKey revokes a key, given its id or the key itself.
func (s *Service) RevokeKey(ctx context.Context, idOrSecret string) error {
	id := idOrSecret
	if caller, err := s.store.Credential(ctx, HashOf(idOrSecret)); err != nil {
		return err
	} else if caller != nil {
		id = caller.ID
	}
	return s.revoke(ctx, "key", Scope{}, id, nil)
}

func (s *Service) revoke(ctx context.Context, what string, of Scope, id string, receipt *Receipt) error {
	if !IsID(id) {
		return problem.Missing(what)
	}
	found, err := s.store.Revoke(ctx, of, id, receipt)
	if err == nil && !found {
		return problem.Missing(what)
	} else if err == nil {
		s.watchers.drop(func(w *watcher) bool { return w.credential == id })
	}
	return err
}

// TokenInput asks for a token.
type TokenInput struct {
	Role       narrate.Role `json:"role" validate:"required,oneof=player spectator storyteller"`
	Combatants []string     `json:"combatants" of:"combatant" validate:"max=200" doc:"A player's own."`
	Name       string       `json:"name" doc:"A label, such as whose it is."`
}

// Scope is what a token belongs to: an encounter or a character. An API key has neither.
type Scope struct{ Encounter, Character string }

// Token opens one encounter, or each that a character plays in.
type Token struct {
	ID         string       `json:"id"`
	Role       narrate.Role `json:"role" enum:"player spectator storyteller"`
	Combatants []string     `json:"combatants"`
	Name       string       `json:"name"`
	CreatedAt  time.Time    `json:"created_at"`
	Secret     string       `json:"token,omitzero" doc:"Shown only when the token is made."`
}

const maxTokens = 500

// AddToken makes a token.
func (s *Service) AddToken(ctx context.Context, c *Caller, id string, body input.Object) (*Token, error) {
	e, err := s.Encounter(ctx, c, id)
	if err != nil {
		return nil, err
	}
	var in TokenInput
	r := input.Reader{Lexicon: func(string) ([]string, bool) { return combat.IDs(e.Combatants), true }}
	switch r.Object("", body, &in); {
	case r.Faults() > 0:
	case in.Role == narrate.Player && len(in.Combatants) == 0:
		r.Fault("/combatants", "must name at least one combatant for a player")
	case in.Role != narrate.Player && len(in.Combatants) > 0:
		r.Fault("/combatants", "is only for a player")
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	return s.addToken(ctx, c, Scope{Encounter: id}, in)
}

func (s *Service) addToken(ctx context.Context, c *Caller, of Scope, in TokenInput) (*Token, error) {
	what, prefix := "encounter", TokenPrefix
	if of.Character != "" {
		what, prefix = "character", characterTokenPrefix
	}
	token := Token{ID: newID(), Role: in.Role, Combatants: append([]string{}, in.Combatants...), Name: in.Name, CreatedAt: s.moment(), Secret: NewSecret(prefix)}
	added, err := s.store.AddToken(ctx, c.Account, of, token, HashOf(token.Secret), maxTokens)
	if errors.Is(err, ErrOvertaken) {
		err = problem.Missing(what)
	} else if err == nil && !added {
		err = problem.New(problem.Refused, "too_many_tokens", "This %s has the limit of %d tokens; revoke some first.", what, maxTokens)
	}
	return &token, err
}

// Tokens lists an encounter's tokens that have not been revoked.
func (s *Service) Tokens(ctx context.Context, c *Caller, id string, p Paging) (*Page[Token], error) {
	if _, err := s.Encounter(ctx, c, id); err != nil {
		return nil, err
	}
	return s.tokens(ctx, Scope{Encounter: id}, p)
}

func (s *Service) tokens(ctx context.Context, of Scope, p Paging) (*Page[Token], error) {
	if p.Cursor != "" && !IsID(p.Cursor) {
		return nil, badCursor()
	}
	tokens, err := s.store.Tokens(ctx, of, p.Cursor, p.Size()+1)
	return pageOf(tokens, p, func(t Token) string { return t.ID }), err
}

// RevokeToken revokes a token and closes its streams.
func (s *Service) RevokeToken(ctx context.Context, w *Write, id, token string) (*Result, error) {
	return s.once(ctx, w, func() (*Result, error) {
		if _, err := s.Encounter(ctx, w.Caller, id); err != nil {
			return nil, err
		}
		result := &Result{}
		return result, s.revoke(ctx, "token", Scope{Encounter: id}, token, w.receipt(result))
	})
}

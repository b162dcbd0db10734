package service

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"affray/domain/input"
	"affray/domain/problem"
)

// AccountStore keeps accounts, for whoever runs the server.
type AccountStore interface {
	// AddAccount gives nil if the name is taken.
	AddAccount(ctx context.Context, name string) (*Account, error)
	// Accounts lists by id, from one on. A name that is not "" is a filter.
	Accounts(ctx context.Context, name string, from int64, limit int) ([]*Account, error)
	// DeleteAccount revokes every credential first, and then deletes all that the account has.
	DeleteAccount(ctx context.Context, account int64) error
	// EndedBefore lists by id, after one, the ended encounters with no event since a time. An account that is not "" is a filter.
	EndedBefore(ctx context.Context, before time.Time, account, after string, limit int) ([]Ended, error)
}

// Account owns encounters, characters and supplements, and shares them with no other.
type Account struct {
	ID        string    `json:"id"`
	Name      string    `json:"name"`
	CreatedAt time.Time `json:"created_at"`
}

// AccountInput asks for an account.
type AccountInput struct {
	Name string `json:"name" validate:"required,min=1" doc:"Unique on the server, such as your app's id for its user."`
}

// AddAccount makes an account, with no key.
func (s *Service) AddAccount(ctx context.Context, body input.Object) (*Account, error) {
	var in AccountInput
	if err := input.Bind(body, &in); err != nil {
		return nil, err
	}
	name := strings.TrimSpace(in.Name)
	if name == "" {
		return nil, problem.Field("/name", "must not be blank")
	}
	if account, err := s.store.AddAccount(ctx, name); account != nil || err != nil {
		return account, err
	}
	holder, err := s.store.Accounts(ctx, name, 0, 1)
	if err != nil {
		return nil, err
	} else if len(holder) == 0 {
		// It was deleted between the two statements.
		return nil, busy()
	}
	return nil, problem.New(problem.Refused, "name_taken", "There is an account named %q already.", input.Clip(name)).With("existing", holder[0].ID)
}

// AccountQuery filters the list of accounts.
type AccountQuery struct {
	Name string `json:"name" doc:"Only the account of exactly this name."`
	Paging
}

// Accounts lists accounts, the oldest first.
func (s *Service) Accounts(ctx context.Context, q AccountQuery) (*Page[*Account], error) {
	after := accountNumber(q.Cursor)
	if after == 0 && q.Cursor != "" {
		return nil, badCursor()
	}
	accounts, err := s.store.Accounts(ctx, q.Name, after+1, q.Size()+1)
	return pageOf(accounts, q.Paging, func(a *Account) string { return a.ID }), err
}

// accountNumber is 0 for what is no account's id.
func accountNumber(id string) int64 {
	if number, err := strconv.ParseUint(id, 10, 62); err == nil {
		return int64(number)
	}
	return 0
}

// Account finds one by its id.
func (s *Service) Account(ctx context.Context, id string) (*Account, error) {
	accounts, err := s.store.Accounts(ctx, "", accountNumber(id), 1)
	if err != nil {
		return nil, err
	} else if len(accounts) == 0 || accounts[0].ID != id {
		return nil, problem.Missing("account")
	}
	return accounts[0], nil
}

// DeleteAccount deletes an account with all its data. Its streams close at the next pulse.
func (s *Service) DeleteAccount(ctx context.Context, id string) error {
	_, err := s.Account(ctx, id)
	if err != nil {
		return err
	}
	// A write that was already under way may add a row behind the delete, which then starts again.
	for range maxRaces {
		if err = s.store.DeleteAccount(ctx, accountNumber(id)); !errors.Is(err, ErrOvertaken) {
			return err
		}
	}
	return busy()
}

// KeyInput asks for an API key.
type KeyInput struct {
	Name string `json:"name" doc:"A label, such as the device that it is for."`
}

// AddAccountKey makes an API key of an account.
func (s *Service) AddAccountKey(ctx context.Context, id string, body input.Object) (*Key, error) {
	account, err := s.Account(ctx, id)
	if err != nil {
		return nil, err
	}
	var in KeyInput
	if err := input.Bind(body, &in); err != nil {
		return nil, err
	}
	key := Key{ID: newID(), Account: account.Name, Name: in.Name, CreatedAt: s.moment(), Secret: NewSecret(KeyPrefix)}
	return &key, s.store.AddKey(ctx, key, HashOf(key.Secret))
}

// AccountKeys lists an account's keys, the revoked ones too.
func (s *Service) AccountKeys(ctx context.Context, id string, p Paging) (*Page[Key], error) {
	if p.Cursor != "" && !IsID(p.Cursor) {
		return nil, badCursor()
	}
	keys, err := s.keysOf(ctx, id)
	keys = slices.DeleteFunc(keys, func(k Key) bool { return k.ID <= p.Cursor })
	return pageOf(keys, p, func(k Key) string { return k.ID }), err
}

// RevokeAccountKey revokes a key of this account, and of no other.
func (s *Service) RevokeAccountKey(ctx context.Context, id, key string) error {
	keys, err := s.keysOf(ctx, id)
	if err != nil {
		return err
	} else if !slices.ContainsFunc(keys, func(k Key) bool { return k.ID == key }) {
		return problem.Missing("key")
	}
	return s.revoke(ctx, "key", Scope{}, key, nil)
}

func (s *Service) keysOf(ctx context.Context, id string) ([]Key, error) {
	account, err := s.Account(ctx, id)
	if err != nil {
		return nil, err
	}
	return s.store.Keys(ctx, account.Name)
}

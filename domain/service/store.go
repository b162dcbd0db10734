package service

import (
	"context"
	"errors"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/encounter"
	"affray/domain/event"
	"affray/domain/roster"
)

// Store is the storage that the service needs. Where the database is away, its
// errors are problems of the kind Unavailable. What is not there is nil, not an error.
type Store interface {
	EncounterStore
	LogStore
	AccountStore
	CredentialStore
	ReceiptStore
	CharacterStore
	SupplementStore
	TimerStore
	TransferStore
	Ping(ctx context.Context) error
}

// The ways in which a write can lose to another.
var (
	// ErrOvertaken says that the encounter, a character or a supplement has moved on or is gone, or that the credential has been revoked.
	ErrOvertaken = errors.New("the write was overtaken")
	// ErrKeyUsed says that there is a receipt for the idempotency key.
	ErrKeyUsed = errors.New("the idempotency key is used")
	// ErrExternalIDTaken says that another encounter of the account has the external id.
	ErrExternalIDTaken = errors.New("the external id is taken")
	// ErrNameTaken says that another supplement of the account and the system has the name.
	ErrNameTaken = errors.New("the name is taken")
)

// EncounterStore keeps encounters and their combatants.
type EncounterStore interface {
	// Commit stores a change whole or not at all.
	Commit(ctx context.Context, c *Commit) error
	Encounter(ctx context.Context, account int64, id string) (*encounter.Stored, error)
	// Versions has those of the encounters that exist.
	Versions(ctx context.Context, ids []string) (map[string]int64, error)
	// Encounters lists the newest first, from before the cursor's id.
	Encounters(ctx context.Context, account int64, q EncounterQuery, limit int) ([]EncounterSummary, error)
	DeleteEncounter(ctx context.Context, id string, version int64, receipt *Receipt) error
}

// Commit is a change, who made it, and the receipt that goes in with it.
type Commit struct {
	*encounter.Change
	Caller *Caller
	// Roster has the characters that a save or its undo writes. If one has moved on, the commit is overtaken.
	Roster roster.Writes
	// Receipt is nil for a write with no idempotency key.
	Receipt *Receipt
}

// LogStore reads what commits have written.
type LogStore interface {
	// Records lists events after a seq. It may stop short of the limit if they are large, but not at none.
	Records(ctx context.Context, encounter string, after int64, limit int) ([]*event.Record, error)
	// NewestRecords lists the same events the newest first. If it stops short, it is the oldest that are left out.
	NewestRecords(ctx context.Context, encounter string, after int64, limit int) ([]*event.Record, error)
	UndoData(ctx context.Context, encounter string, seq int64) (jsontext.Value, error)
	Damage(ctx context.Context, encounter string, q DamageQuery, after DamagePlace, limit int) ([]DamageEntry, error)
}

// CredentialStore keeps keys and tokens, by their hashes.
type CredentialStore interface {
	// Credential finds one that has not been revoked.
	Credential(ctx context.Context, hash Hash) (*Caller, error)
	// Revoked has those of the credentials that have been revoked or deleted.
	Revoked(ctx context.Context, ids []string) (map[string]bool, error)
	// AddKey makes the account if need be. A hash that is there already is left as it is.
	AddKey(ctx context.Context, key Key, hash Hash) error
	// Keys lists those of the account of this name, or of all for "".
	Keys(ctx context.Context, account string) ([]Key, error)
	// AddToken reports false if the encounter or character has the most tokens already.
	AddToken(ctx context.Context, account int64, of Scope, token Token, hash Hash, most int) (bool, error)
	Tokens(ctx context.Context, of Scope, after string, limit int) ([]Token, error)
	// Revoke reports whether there was such a credential.
	Revoke(ctx context.Context, of Scope, id string, receipt *Receipt) (bool, error)
	// OpenTo lists the encounters that a character's token opens, the newest first.
	OpenTo(ctx context.Context, account int64, character string, limit int) ([]Joined, error)
}

// ReceiptStore keeps the replies that retries get.
type ReceiptStore interface {
	Receipt(ctx context.Context, credential, key string) (*Receipt, error)
	AddReceipt(ctx context.Context, receipt *Receipt) error
	SweepReceipts(ctx context.Context, before time.Time) error
}

package store

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5/pgconn"

	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/service"
	"affray/domain/sheet"
)

// Commit implements service.Store, in one statement. Its first part, "won",
// has a row only if the encounter is still at the version that the command saw
// and the credential still stands. Every other part selects from it, so a lost race writes nothing.
//
// An ordinary action is batched with those of other encounters. If one of them makes the batch fail, each is tried alone.
func (s *Store) Commit(ctx context.Context, c *service.Commit) error {
	p := asPlay(c)
	return s.call(ctx, func(ctx context.Context) error {
		if p != nil {
			if err := s.commitTogether(ctx, p); !errors.Is(err, errRolledBack) {
				return err
			}
		}
		var made quota
		if c.Before == nil {
			made = quota{"encounters", s.Quotas.Encounters}
		}
		return s.within(ctx, made, c.Caller.Account, commitStatement(c))
	})
}

// won is service.ErrOvertaken for a statement whose part named won had no row.
func won(tag pgconn.CommandTag, err error) error { return overtakenUnless(tag.RowsAffected() > 0, err) }

func commitStatement(c *service.Commit) *statement {
	st := &statement{}
	writeEncounter(st, c)
	writeCombatants(st, c.Change)
	writeDamage(st, c.Record)
	writeRoster(st, c.Roster)
	writeReceipt(st, c.Receipt)
	st.add(` INSERT INTO events (encounter_id, seq, type, at, format, record, undo) SELECT id, ?, ?, ?, ?, ?, ? FROM won`,
		c.Record.Seq, c.Record.Type, c.Record.At, encounter.Format, []byte(input.Encode(c.Record)), undoDoc(c))
	return st
}

func undoDoc(c *service.Commit) []byte {
	if c.Undo == nil {
		return nil
	}
	return input.Encode(c.Undo)
}

// listedMetadata spares the list of encounters from reading settings that hold supplements. It is nil for any others.
func listedMetadata(e *encounter.Encounter) []byte {
	if e.System.Base == nil {
		return nil
	}
	return sheet.OrEmpty(e.Metadata)
}

const credentialStands = `EXISTS (SELECT FROM credentials WHERE id = ? AND revoked_at IS NULL)`

func writeEncounter(st *statement, c *service.Commit) {
	e := c.After
	if c.Before == nil {
		stored := e.Store()
		st.add(`WITH won AS (
			INSERT INTO encounters (id, account_id, system, status, name, external_id, version, format, seed, seeded, settings, metadata, state, created_at)
			SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? WHERE `+credentialStands+` RETURNING id)`,
			e.ID, c.Caller.Account, e.System.ID, string(e.Stage), e.Name, orNull(e.ExternalID), e.Version, encounter.Format,
			stored.Seed[:], stored.Seeded, []byte(stored.Settings), listedMetadata(e), []byte(stored.State), e.CreatedAt, c.Caller.ID)
		return
	}
	st.add(`WITH won AS (UPDATE encounters SET version = ?, status = ?, state = ?`, e.Version, string(e.Stage), []byte(e.StateDoc()))
	if c.SettingsChanged {
		st.add(`, name = ?, external_id = ?, settings = ?, metadata = ?`, e.Name, orNull(e.ExternalID), []byte(e.SettingsDoc()), listedMetadata(e))
	}
	st.add(` WHERE id = ? AND version = ? AND `+credentialStands, e.ID, c.Before.Version, c.Caller.ID)
	guardRoster(st, c.Roster)
	st.add(` RETURNING id)`)
}

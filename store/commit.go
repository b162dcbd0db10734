package store

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"affray/domain/narrate"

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
	if len(c.Earlier) > 0 {
		return s.commitSeries(ctx, c)
	}
	p := asPlay(c)
	return s.call(ctx, func(ctx context.Context) error {
		if p != nil {
			if err := s.commitTogether(ctx, p); !errors.Is(err, errRolledBack) {
				return err
			}
		}
		made := s.rosterQuota(c.Roster)
		if c.Before == nil {
			made = quota{"encounters", s.Quotas.Encounters}
		}
		return s.within(ctx, made, c.Caller.Account, commitStatement(c))
	})
}

// won is service.ErrOvertaken for a statement whose part named won had no row.
func won(tag pgconn.CommandTag, err error) error { return overtakenUnless(tag.RowsAffected() > 0, err) }

// seriesTimeout allows for the thousand events of the longest auto.
const seriesTimeout = 20 * time.Second

// commitSeries writes all the events of an auto or none, so that a retry cannot play a turn twice.
func (s *Store) commitSeries(ctx context.Context, c *service.Commit) error {
	statements := &pgx.Batch{}
	queue := func(c *service.Commit) {
		st := commitStatement(c)
		statements.Queue(st.sql.String(), st.args...).Exec(func(tag pgconn.CommandTag) error {
			if tag.RowsAffected() == 0 {
				return service.ErrOvertaken
			}
			return nil
		})
	}
	for _, change := range c.Earlier {
		queue(&service.Commit{Change: change, Caller: c.Caller})
	}
	queue(c)
	return s.callFor(ctx, seriesTimeout, func(ctx context.Context) error {
		return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error { return tx.SendBatch(ctx, statements).Close() })
	})
}

func commitStatement(c *service.Commit) *statement {
	st := &statement{}
	writeEncounter(st, c)
	writeCombatants(st, c.Change)
	writeDamage(st, c.Record)
	writeTimer(st, c.Change)
	writeRoster(st, c.Caller.Account, c.Roster)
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
	st.add(` WHERE id = ? AND version = ?`, e.ID, c.Before.Version)
	// A prompt's timer has no credential.
	st.addIf(c.Record.By != narrate.Timer, ` AND `+credentialStands, c.Caller.ID)
	guardRoster(st, c.Roster)
	st.add(` RETURNING id)`)
}

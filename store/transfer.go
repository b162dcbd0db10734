package store

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"affray/domain/archive"
	"affray/domain/combat"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/service"
)

// importTimeout covers checking a whole log as well as writing it.
const importTimeout = 4 * time.Minute

// Logged implements service.Store.
func (s *Store) Logged(ctx context.Context, encounter string, after int64, limit int) (page []archive.Logged, err error) {
	err = s.call(ctx, func(ctx context.Context) error {
		rows, _ := s.pool.Query(ctx, `SELECT format, record, undo FROM events WHERE encounter_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq`,
			encounter, after, after+int64(limit)) // The rows carry the error.
		defer rows.Close()
		for size := 0; size < pageBytes && rows.Next(); {
			var format int
			var record, undo []byte
			if err := rows.Scan(&format, &record, &undo); err != nil {
				return err
			} else if err := checkFormat(format); err != nil {
				return err
			}
			page, size = append(page, archive.Logged{Event: record, Undo: undo}), size+len(record)+len(undo)
		}
		rows.Close()
		return rows.Err()
	})
	return page, err
}

// Import implements service.Store. The encounter and the receipt go first, so
// that a retry or a taken external id is found out before the log is read.
func (s *Store) Import(ctx context.Context, c *service.Commit, log func(keep func(archive.Imported) error) error) error {
	st := &statement{}
	writeEncounter(st, c)
	writeCombatants(st, c.Change)
	writeTimer(st, c.Change)
	writeReceipt(st, c.Receipt)
	st.add(` SELECT FROM won`)
	return s.callFor(ctx, importTimeout, func(ctx context.Context) error {
		return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
			if err := won(tx.Exec(ctx, st.sql.String(), st.args...)); err != nil {
				return err
			}
			batch := &logBatch{tx: tx, encounter: uuid.MustParse(c.After.ID)}
			if err := log(func(event archive.Imported) error { return batch.add(ctx, event) }); err != nil {
				return err
			}
			if err := batch.flush(ctx); err != nil {
				return err
			}
			// Last, or its lock would hold up the account's other writers for the whole import.
			return quota{"encounters", s.Quotas.Encounters}.check(ctx, tx, c.Caller.Account)
		})
	})
}

// logBatch gathers rows of the two logs, and copies them in when they are many.
type logBatch struct {
	tx             pgx.Tx
	encounter      uuid.UUID
	events, damage [][]any
	bytes          int
}

func (b *logBatch) add(ctx context.Context, event archive.Imported) error {
	r := event.Record
	record := []byte(input.Encode(r))
	b.events = append(b.events, []any{b.encounter, r.Seq, r.Type, r.At, encounter.Format, record, []byte(event.Undo)})
	for n := range r.Damage {
		d := &r.Damage[n]
		b.damage = append(b.damage, []any{
			b.encounter, r.Seq, n, d.Round, r.At, d.Kind, d.Source, d.Target, d.Weapon, d.Track, d.DamageType, d.Amount, d.Before, d.After,
			[]byte(input.Encode(d.Steps)), []byte(input.Encode(combat.DamageVisibility(r.Visibility, d))), event.Undone,
		})
	}
	if b.bytes += len(record) + len(event.Undo); b.bytes < pageBytes {
		return nil
	}
	return b.flush(ctx)
}

func (b *logBatch) flush(ctx context.Context) error {
	_, err := b.tx.CopyFrom(ctx, pgx.Identifier{"events"}, []string{"encounter_id", "seq", "type", "at", "format", "record", "undo"}, pgx.CopyFromRows(b.events))
	if err == nil && len(b.damage) > 0 {
		_, err = b.tx.CopyFrom(ctx, pgx.Identifier{"damage_log"}, []string{
			"encounter_id", "seq", "n", "round", "at", "kind", "source", "target", "weapon", "track", "damage_type", "amount", "before", "after",
			"steps", "sight", "undone",
		}, pgx.CopyFromRows(b.damage))
	}
	b.events, b.damage, b.bytes = nil, nil, 0
	return err
}

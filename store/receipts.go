package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"affray/domain/service"
)

// writeReceipt adds a receipt (the stored reply for an idempotency key) to a statement that has
// a part named won, as in Commit. A key that is already used fails the whole statement, which is how a retry is found out.
func writeReceipt(st *statement, r *service.Receipt) {
	if r != nil {
		st.add(`, receipted AS (
			INSERT INTO receipts (credential_id, key, fingerprint, resource, version, reply) SELECT ?, ?, ?, ?, ?, ? FROM won)`,
			r.Credential, r.Key, r.Fingerprint, r.Resource, r.Version, []byte(r.Reply))
	}
}

// withReceipt finishes and runs a statement that has a part named won, and reports whether that had a row.
func (s *Store) withReceipt(ctx context.Context, st *statement, r *service.Receipt) (bool, error) {
	writeReceipt(st, r)
	st.add(` SELECT true FROM won`)
	rows, err := query(ctx, s, pgx.RowTo[bool], st.sql.String(), st.args...)
	return len(rows) > 0, err
}

// AddReceipt implements service.Store.
func (s *Store) AddReceipt(ctx context.Context, r *service.Receipt) error {
	var st statement
	st.add(`WITH won AS (SELECT)`)
	_, err := s.withReceipt(ctx, &st, r)
	return err
}

// Receipt implements service.Store.
func (s *Store) Receipt(ctx context.Context, credential, key string) (*service.Receipt, error) {
	return first(query(ctx, s, func(row pgx.CollectableRow) (*service.Receipt, error) {
		r := &service.Receipt{Credential: credential, Key: key}
		return r, row.Scan(&r.Fingerprint, &r.Resource, &r.Version, (*[]byte)(&r.Reply))
	}, `SELECT fingerprint, resource, version, reply FROM receipts WHERE credential_id = $1 AND key = $2`, credential, key))
}

// sweepBatch keeps each delete well inside the time that a call has.
const sweepBatch = 5000

// SweepReceipts implements service.Store.
func (s *Store) SweepReceipts(ctx context.Context, before time.Time) error {
	for ctx.Err() == nil {
		swept, err := query(ctx, s, pgx.RowTo[bool], `DELETE FROM receipts WHERE ctid = ANY(ARRAY(
			SELECT ctid FROM receipts WHERE created_at < $1 LIMIT $2 FOR UPDATE SKIP LOCKED)) RETURNING true`, before, sweepBatch)
		if err != nil || len(swept) < sweepBatch {
			return err
		}
	}
	return nil
}

package store

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/jackc/pgx/v5"

	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/service"
	"affray/domain/supplement"
	"affray/domain/systems"
)

const supplementColumns = `id, system, name, version, format, document, created_at, updated_at`

func scanSupplement(row pgx.CollectableRow) (*supplement.Stored, error) {
	s := &supplement.Stored{}
	var format int
	if err := row.Scan(&s.ID, &s.System, &s.Name, &s.Version, &format, (*[]byte)(&s.Text), &s.CreatedAt, &s.UpdatedAt); err != nil {
		return nil, err
	}
	if systems.Find(s.System) == nil {
		return nil, fmt.Errorf("supplement %s is of the system %q, which this version does not have", s.ID, s.System)
	}
	s.CreatedAt, s.UpdatedAt = s.CreatedAt.UTC(), s.UpdatedAt.UTC()
	return s, checkFormat(format)
}

// nameKey is a digest, since a name can grow past what an index holds as it is made normal.
func nameKey(name string) []byte { return new(sha256.Sum256([]byte(input.Normal(name))))[:] }

// Supplement implements service.Store.
func (s *Store) Supplement(ctx context.Context, account int64, id string) (*supplement.Stored, error) {
	return first(query(ctx, s, scanSupplement, `SELECT `+supplementColumns+` FROM supplements WHERE account_id = $1 AND id = $2`, account, id))
}

// Supplements implements service.Store.
func (s *Store) Supplements(ctx context.Context, account int64, q service.SupplementQuery, limit int) ([]*supplement.Stored, error) {
	st := startPage(supplementColumns, "supplements", account)
	st.addIf(q.System != "", ` AND system = ?`, q.System)
	st.addIf(q.Name != "", ` AND name_key = ?`, nameKey(q.Name))
	st.endPage(q.Cursor, limit)
	return query(ctx, s, scanSupplement, st.sql.String(), st.args...)
}

// SupplementNames implements service.Store.
func (s *Store) SupplementNames(ctx context.Context, account int64, system string, limit int) ([]string, error) {
	return query(ctx, s, pgx.RowTo[string], `SELECT name FROM supplements WHERE account_id = $1 AND system = $2 ORDER BY id LIMIT $3`, account, system, limit)
}

// AddSupplement implements service.Store.
func (s *Store) AddSupplement(ctx context.Context, account int64, made *supplement.Stored, receipt *service.Receipt) error {
	var st statement
	st.add(`WITH won AS (INSERT INTO supplements (id, account_id, system, name, name_key, version, format, document, bytes, created_at, updated_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id)`,
		made.ID, account, made.System, made.Name, nameKey(made.Name), made.Version, encounter.Format, []byte(made.Text), len(made.Text), made.CreatedAt, made.UpdatedAt)
	return s.addWithin(ctx, quota{"supplements", s.Quotas.Supplements}, account, &st, receipt)
}

// UpdateSupplement implements service.Store.
func (s *Store) UpdateSupplement(ctx context.Context, next *supplement.Stored, receipt *service.Receipt) error {
	var st statement
	st.add(`WITH won AS (UPDATE supplements SET name = ?, name_key = ?, version = ?, format = ?, document = ?, bytes = ?, updated_at = ?
		WHERE id = ? AND version = ? RETURNING id)`,
		next.Name, nameKey(next.Name), next.Version, encounter.Format, []byte(next.Text), len(next.Text), next.UpdatedAt, next.ID, next.Version-1)
	return overtakenUnless(s.withReceipt(ctx, &st, receipt))
}

// DeleteSupplement implements service.Store.
func (s *Store) DeleteSupplement(ctx context.Context, gone *supplement.Stored, receipt *service.Receipt) error {
	var st statement
	st.add(`WITH won AS (DELETE FROM supplements WHERE id = ? AND version = ? RETURNING id)`, gone.ID, gone.Version)
	return overtakenUnless(s.withReceipt(ctx, &st, receipt))
}

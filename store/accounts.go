package store

import (
	"context"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"

	"affray/domain/service"
)

func scanAccount(row pgx.CollectableRow) (*service.Account, error) {
	a := &service.Account{}
	err := row.Scan(&a.ID, &a.Name, &a.CreatedAt)
	a.CreatedAt = a.CreatedAt.UTC()
	return a, err
}

// AddAccount implements service.Store.
func (s *Store) AddAccount(ctx context.Context, name string) (*service.Account, error) {
	return first(query(ctx, s, scanAccount, `INSERT INTO accounts (name) VALUES ($1) ON CONFLICT (name) DO NOTHING RETURNING id::text, name, created_at`, name))
}

// Accounts implements service.Store.
func (s *Store) Accounts(ctx context.Context, name string, from int64, limit int) ([]*service.Account, error) {
	var st statement
	st.add(`SELECT a.id::text, name, created_at FROM accounts a WHERE a.id >= ?`, from)
	st.addIf(name != "", ` AND name = ?`, name)
	st.add(` ORDER BY a.id LIMIT ?`, limit)
	return query(ctx, s, scanAccount, st.sql.String(), st.args...)
}

const (
	// deleteBatch keeps a transaction short, since an encounter takes up to 20,000 events with it.
	deleteBatch   = 20
	deleteTimeout = time.Minute
)

// uncascaded are the tables, beside encounters, whose rows do not go with their account by themselves.
var uncascaded = []string{"credentials", "characters"}

// DeleteAccount implements service.Store. The account's own row goes last, so one that is cut short can be run again.
func (s *Store) DeleteAccount(ctx context.Context, account int64) error {
	run := func(sql string) (rows int64, err error) {
		err = s.callFor(ctx, deleteTimeout, func(ctx context.Context) error {
			tag, err := s.pool.Exec(ctx, sql, account)
			rows = tag.RowsAffected()
			return err
		})
		return rows, err
	}
	_, err := run(`UPDATE credentials SET revoked_at = now() WHERE account_id = $1 AND revoked_at IS NULL`)
	if err == nil {
		// Receipts hold replies, and are found by credentials, which go with their encounters.
		_, err = run(`DELETE FROM receipts WHERE credential_id IN (SELECT id FROM credentials WHERE account_id = $1)`)
	}
	for deleted := int64(deleteBatch); err == nil && deleted == deleteBatch; {
		deleted, err = run(`DELETE FROM encounters WHERE id IN (SELECT id FROM encounters WHERE account_id = $1 LIMIT ` + strconv.Itoa(deleteBatch) + `)`)
	}
	for _, table := range uncascaded {
		if err == nil {
			_, err = run(`DELETE FROM ` + table + ` WHERE account_id = $1`)
		}
	}
	if err == nil {
		_, err = run(`DELETE FROM accounts WHERE id = $1`)
	}
	return err
}

// EndedBefore implements service.Store. An imported encounter is as old as its import, whatever its log says.
func (s *Store) EndedBefore(ctx context.Context, before time.Time, account, after string, limit int) (ended []service.Ended, err error) {
	var st statement
	st.add(`SELECT e.id, a.name, e.name, e.version, last.at FROM encounters e
		JOIN accounts a ON a.id = e.account_id JOIN events last ON last.encounter_id = e.id AND last.seq = e.version
		WHERE e.status = 'ended' AND greatest(last.at, e.created_at) < ?`, before)
	st.addIf(account != "", ` AND a.name = ?`, account)
	st.addIf(after != "", ` AND e.id > ?`, after)
	st.add(` ORDER BY e.id LIMIT ?`, limit)
	err = s.callFor(ctx, deleteTimeout, func(ctx context.Context) error {
		rows, _ := s.pool.Query(ctx, st.sql.String(), st.args...) // The rows carry the error.
		ended, err = pgx.CollectRows(rows, pgx.RowToStructByPos[service.Ended])
		return err
	})
	return ended, err
}

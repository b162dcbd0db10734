package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"affray/domain/problem"
	"affray/domain/service"
)

// Quotas are the most that one account may keep of each thing. 0 is any number.
type Quotas struct{ Encounters, Characters, Supplements int }

// quota is one of them. Its table is named as people name what is in it.
type quota struct {
	table string
	most  int
}

// lockAccount makes an account's writers check what they have added one at a time,
// on every instance. The lock is of the kind that their foreign keys do not wait for.
func lockAccount(ctx context.Context, tx pgx.Tx, account int64) error {
	_, err := tx.Exec(ctx, `SELECT FROM accounts WHERE id = $1 FOR NO KEY UPDATE`, account)
	return err
}

// check ends a transaction that has added rows.
func (q quota) check(ctx context.Context, tx pgx.Tx, account int64) error {
	if q.most == 0 {
		return nil
	}
	if err := lockAccount(ctx, tx, account); err != nil {
		return err
	}
	// A statement of its own, so that it sees what the last holder of the lock committed.
	var count int
	if err := tx.QueryRow(ctx, `SELECT count(*) FROM `+q.table+` WHERE account_id = $1`, account).Scan(&count); err != nil || count <= q.most {
		return err
	}
	return problem.New(problem.Refused, "quota_exceeded", "This account's quota of %s is %d, and this would make %d; delete some first.", q.table, q.most, count).
		With("quota", q.most)
}

// within runs a statement that returns or affects a row if it wins, and takes it back if that passes a quota.
func (s *Store) within(ctx context.Context, q quota, account int64, st *statement) error {
	if q.most == 0 {
		return won(s.pool.Exec(ctx, st.sql.String(), st.args...))
	}
	return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		if err := won(tx.Exec(ctx, st.sql.String(), st.args...)); err != nil {
			return err
		}
		return q.check(ctx, tx, account)
	})
}

// addWithin is withReceipt for a statement that adds what a quota counts.
func (s *Store) addWithin(ctx context.Context, q quota, account int64, st *statement, r *service.Receipt) error {
	writeReceipt(st, r)
	st.add(` SELECT FROM won`)
	return s.call(ctx, func(ctx context.Context) error { return s.within(ctx, q, account, st) })
}

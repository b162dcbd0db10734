// Package store keeps Affray's data in Postgres, with plain SQL.
package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"affray/domain/problem"
	"affray/domain/service"
)

// Store implements service.Store.
type Store struct {
	// Quotas may be set before the store is used.
	Quotas Quotas

	pool     *pgxpool.Pool
	log      *slog.Logger
	batcher  batcher
	breaker  breaker
	inFlight atomic.Int64
	// lastLogged is when an outage was last logged, in Unix seconds.
	lastLogged atomic.Int64
}

var _ service.Store = (*Store)(nil)

const (
	defaultConnections = 16
	connectTimeout     = 2 * time.Second
	// callTimeout covers waiting for a connection and the statement itself.
	callTimeout = 5 * time.Second
	// maxInFlight is how many calls may use or wait for the pool before more are turned away.
	maxInFlight = 512
)

// Config reads a connection URL, with Affray's defaults for what it leaves out.
func Config(url string) (*pgxpool.Config, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		// pgx hides the password in this error.
		return nil, fmt.Errorf("DATABASE_URL: %w", err)
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = defaultConnections
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectTimeout
	}
	return config, nil
}

// Open makes a store over a database that has been migrated.
func Open(ctx context.Context, config *pgxpool.Config, log *slog.Logger) (*Store, error) {
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	return &Store{pool: pool, log: log, batcher: batcher{most: mostWriters()}}, nil
}

// Close waits for the connections that are in use, and closes them all.
func (s *Store) Close() { s.pool.Close() }

// Stat describes the pool, for metrics.
func (s *Store) Stat() *pgxpool.Stat { return s.pool.Stat() }

// Ping implements service.Store.
func (s *Store) Ping(ctx context.Context) error { return s.call(ctx, s.pool.Ping) }

// call runs statements within the limits. A caller who hangs up does not stop
// them, since pgx can only do that by dropping the connection.
func (s *Store) call(ctx context.Context, run func(context.Context) error) error {
	return s.callFor(ctx, callTimeout, run)
}

func (s *Store) callFor(ctx context.Context, timeout time.Duration, run func(context.Context) error) error {
	defer s.inFlight.Add(-1)
	if s.inFlight.Add(1) > maxInFlight {
		return problem.New(problem.Unavailable, "busy", "The server has more work than its database can take; try again in a moment.")
	}
	if !s.answering() {
		return unavailable()
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	defer cancel()
	return s.translate(run(ctx))
}

// translate turns the database's errors into those that the service knows.
func (s *Store) translate(err error) error {
	if err == nil {
		return nil
	}
	pgErr, fromServer := errors.AsType[*pgconn.PgError](err)
	switch {
	case fromServer && pgErr.ConstraintName == "receipts_key":
		return service.ErrKeyUsed
	case fromServer && pgErr.ConstraintName == "encounters_external_id":
		return service.ErrExternalIDTaken
	case fromServer && pgErr.ConstraintName == "supplements_name":
		return service.ErrNameTaken
	case fromServer && pgErr.Code == "23503":
		// A foreign key: the encounter was deleted in the meantime.
		return service.ErrOvertaken
	case !isOutage(err):
		return err
	}
	if now := time.Now().Unix(); s.lastLogged.Swap(now) != now {
		s.log.Warn("the database is unavailable", "error", err)
	}
	if timedOut(err) {
		s.breaker.tripped.Store(true)
	} else if !fromServer || !isDeadlock(pgErr) {
		// The other connections are most likely dead too, and each would fail one more request.
		s.pool.Reset()
	}
	return unavailable()
}

func timedOut(err error) bool {
	netErr, ok := errors.AsType[net.Error](err)
	return errors.Is(err, context.DeadlineExceeded) || ok && netErr.Timeout()
}

func isDeadlock(err *pgconn.PgError) bool { return err.Code == "40P01" || err.Code == "40001" }

func isOutage(err error) bool {
	if _, connecting := errors.AsType[*pgconn.ConnectError](err); connecting {
		return true
	}
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		// Connection, transaction rollback, resources, shutdown and system errors, and a standby after a failover.
		class := pgErr.Code[:2]
		return class == "08" || class == "40" || class == "53" || class == "57" || class == "58" || pgErr.Code == "25006"
	}
	_, network := errors.AsType[net.Error](err)
	return network || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed) || pgconn.SafeToRetry(err)
}

// query runs one statement and scans each row.
func query[T any](ctx context.Context, s *Store, scan func(pgx.CollectableRow) (T, error), sql string, args ...any) (items []T, err error) {
	err = s.call(ctx, func(ctx context.Context) error {
		rows, _ := s.pool.Query(ctx, sql, args...) // The rows carry the error.
		items, err = pgx.CollectRows(rows, scan)
		return err
	})
	return items, err
}

// first is the first of some items, or nil.
func first[T any](items []*T, err error) (*T, error) {
	if err != nil || len(items) == 0 {
		return nil, err
	}
	return items[0], nil
}

func (s *Store) exec(ctx context.Context, sql string, args ...any) error {
	return s.call(ctx, func(ctx context.Context) error {
		_, err := s.pool.Exec(ctx, sql, args...)
		return err
	})
}

// statement builds SQL whose parameters are numbered as they are added. Values never go into the text.
type statement struct {
	sql  strings.Builder
	args []any
}

// add appends SQL in which each ? stands for the next value.
func (st *statement) add(sql string, values ...any) {
	for _, value := range values {
		before, after, _ := strings.Cut(sql, "?")
		st.args = append(st.args, value)
		st.sql.WriteString(before)
		st.sql.WriteString("$" + strconv.Itoa(len(st.args)))
		sql = after
	}
	st.sql.WriteString(sql)
}

func (st *statement) addIf(holds bool, sql string, values ...any) {
	if holds {
		st.add(sql, values...)
	}
}

func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"time"

	"github.com/golang-migrate/migrate/v4"
	"github.com/golang-migrate/migrate/v4/database"
	migratepgx "github.com/golang-migrate/migrate/v4/database/pgx/v5"
	"github.com/golang-migrate/migrate/v4/source"
	"github.com/golang-migrate/migrate/v4/source/iofs"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"

	"affray/migrations"
)

// Migrate brings the schema up to date, and returns its version. Instances
// that start together take turns, by an advisory lock. The context's end cancels what is under way.
func Migrate(ctx context.Context, config *pgx.ConnConfig, log *slog.Logger) (version uint, err error) {
	var session *pgconn.PgConn
	db := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(func(_ context.Context, conn *pgx.Conn) error {
		session = conn.PgConn()
		return nil
	}))
	defer func() { err = errors.Join(err, db.Close()) }()
	// The lock is a session's, so everything has to go through the one connection.
	db.SetMaxOpenConns(1)
	lock, err := takeMigrationLock(ctx, db, log)
	if err != nil {
		return 0, err
	}
	locked := session
	// golang-migrate takes no context.
	defer context.AfterFunc(ctx, func() { _ = locked.CancelRequest(context.WithoutCancel(ctx)) })()

	driver, err := migratepgx.WithInstance(db, &migratepgx.Config{})
	if err == nil {
		defer func() { _ = driver.Close() }() // What it closes has nothing left to lose.
		version, err = migrateUp(driver)
	}
	// Closing would free the lock too, but not through a pooler, which keeps the session.
	_ = locked.Exec(context.WithoutCancel(ctx), "SELECT pg_advisory_unlock("+lock+")").Close()
	return version, err
}

const (
	lockPoll = 100 * time.Millisecond
	// lockReminder is how many polls pass between warnings.
	lockReminder = 100
)

// takeMigrationLock takes the lock that golang-migrate would wait for in silence and without end. A session may take its own lock again.
func takeMigrationLock(ctx context.Context, db *sql.DB, log *slog.Logger) (lock string, err error) {
	var name, schema string
	if err := db.QueryRowContext(ctx, `SELECT current_database(), coalesce(current_schema(), '')`).Scan(&name, &schema); err != nil {
		return "", err
	}
	if lock, err = database.GenerateAdvisoryLockId(name, schema, migratepgx.DefaultMigrationsTable); err != nil {
		return "", err
	}
	for polls := 0; ctx.Err() == nil; polls++ {
		var taken bool
		var holder int
		err := db.QueryRowContext(ctx, `SELECT pg_try_advisory_lock($1), coalesce((SELECT min(pid) FROM pg_locks l JOIN pg_database d ON d.oid = l.database
			WHERE locktype = 'advisory' AND granted AND objid::bigint = $1 AND datname = current_database()), 0)`, lock).Scan(&taken, &holder)
		if taken || err != nil && ctx.Err() == nil {
			return lock, err
		}
		if polls%lockReminder == 0 && err == nil {
			log.Warn("waiting for the migration lock, which another session holds", "postgres_pid", holder)
		}
		time.Sleep(lockPoll)
	}
	return "", fmt.Errorf("stopped while waiting for the migration lock: %w", context.Cause(ctx))
}

func migrateUp(driver database.Driver) (uint, error) {
	files, err := iofs.New(migrations.Files, ".")
	if err != nil {
		return 0, err
	}
	m, err := migrate.NewWithInstance("iofs", files, "pgx5", driver)
	if err != nil {
		return 0, err
	}
	err = m.Up()
	version, _, _ := m.Version()
	if _, dirty := errors.AsType[migrate.ErrDirty](err); dirty {
		return version, fmt.Errorf("migration %d was interrupted; docs/operations.md says how to go on", version)
	}
	// The driver gives this type, and not a pointer to it, only for a migration's own SQL.
	if failed, ok := errors.AsType[database.Error](err); ok {
		return version, takeBack(driver, files, version, failed.OrigErr)
	}
	switch {
	case errors.Is(err, migrate.ErrNoChange):
		return version, nil
	case errors.Is(err, fs.ErrNotExist):
		return version, fmt.Errorf("the database has schema version %d, which is newer than this program knows; run the newer Affray", version)
	}
	return version, err
}

// takeBack records that a migration which Postgres refused, and so rolled back, has not been run.
// golang-migrate leaves it marked as under way, which would stop every later start.
func takeBack(driver database.Driver, files source.Driver, version uint, cause error) error {
	before := database.NilVersion
	if previous, err := files.Prev(version); err == nil {
		before = int(previous)
	}
	if _, refused := errors.AsType[*pgconn.PgError](cause); !refused || driver.SetVersion(before, false) != nil {
		return fmt.Errorf("migration %d was interrupted; docs/operations.md says how to go on: %w", version, cause)
	}
	return fmt.Errorf("migration %d failed and changed nothing; it is tried again at the next start: %w", version, cause)
}

// Starting is true of an error that may pass once the database is up, as a wrong password or name will not.
func Starting(err error) bool {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		return pgErr.Code == "57P03"
	}
	return isOutage(err)
}

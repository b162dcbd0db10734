package localpg

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// errNoAnswer marks a connection that may succeed later, as against one that was refused for good.
var errNoAnswer = errors.New("postgres does not answer")

// forgetClientSettings takes the PG* variables out of this process's environment. They are meant
// for some other server, and pgx applies them to every connection with no way to turn that off.
func forgetClientSettings() (err error) {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "PG") {
			err = errors.Join(err, os.Unsetenv(name))
		}
	}
	return err
}

// connected runs use on a connection of its own.
func (s *Server) connected(ctx context.Context, database string, use func(*pgx.Conn) error) error {
	conn, err := pgx.Connect(ctx, s.folder.url(database))
	if err != nil {
		const cannotConnectNow = "57P03"
		refusal, refused := errors.AsType[*pgconn.PgError](err)
		dial, unreachable := errors.AsType[*net.OpError](err)
		if refused && refusal.Code == cannotConnectNow || unreachable && dial.Op == "dial" {
			return fmt.Errorf("%w: %w", errNoAnswer, err)
		}
		return err
	}
	return errors.Join(use(conn), conn.Close(ctx))
}

// ensureDatabase runs at every start, since the first may have been killed before it got this far.
func (s *Server) ensureDatabase(ctx context.Context) error {
	return s.connected(ctx, "postgres", func(conn *pgx.Conn) error {
		var exists bool
		err := conn.QueryRow(ctx, "SELECT EXISTS (SELECT FROM pg_database WHERE datname = $1)", database).Scan(&exists)
		if err == nil && !exists {
			_, err = conn.Exec(ctx, "CREATE DATABASE "+database)
		}
		return err
	})
}

// ping connects to a cluster that another process runs.
func (s *Server) ping(ctx context.Context) error {
	if err := s.folder.checkSocketDir(accountFor(s.folder.cluster(), string(s.folder))); err != nil {
		return err
	}
	return s.connected(ctx, database, func(conn *pgx.Conn) error { return conn.Ping(ctx) })
}

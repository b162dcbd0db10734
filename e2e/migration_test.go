package e2e

import (
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/golang-migrate/migrate/v4/database"
	"github.com/jackc/pgx/v5"

	"affray/store/pgtest"
)

// session is a connection of the test's own, which lasts as long as the test.
type session struct {
	*pgx.Conn
	t *testing.T
}

func newSession(t *testing.T, url string) session {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close(t.Context()) })
	return session{conn, t}
}

// do runs statements, and returns how many rows the last of them gave or changed.
func (s session) do(sql string) int64 {
	s.t.Helper()
	tag, err := s.Exec(s.t.Context(), sql)
	if err != nil {
		s.t.Fatal(err)
	}
	return tag.RowsAffected()
}

// terminateOnce sends SIGTERM when something holds, and waits for the server's end.
func (s *server) terminateOnce(t *testing.T, what string, holds func() bool) {
	t.Helper()
	(&site{t: t}).until(what, holds)
	_ = s.cmd.Process.Signal(syscall.SIGTERM)
	select {
	case <-s.exited:
	case <-time.After(time.Minute):
		t.Fatal("the server ignores SIGTERM")
	}
}

func wantMigrated(t *testing.T, url string) {
	t.Helper()
	if out, problems, err := run(on(url), "migrate"); err != nil || !strings.Contains(out, "The schema is at version") {
		t.Errorf("migrate: %v: %s", err, problems)
	}
}

func TestWaitingForTheMigrationLockIsToldAndCanBeStopped(t *testing.T) {
	url := pgtest.URL(t)
	other := newSession(t, url)
	// This is the lock that every earlier version takes.
	lock, _ := database.GenerateAdvisoryLockId(other.Config().Database, "public", "schema_migrations")
	other.do("SELECT pg_advisory_lock(" + lock + ")")

	stopped, patient := launch(t, on(url)...), launch(t, on(url)...)
	stopped.terminateOnce(t, "a word about the lock", func() bool {
		return strings.Contains(stopped.stderr.String(), "migration lock") && strings.Contains(patient.stderr.String(), "migration lock")
	})
	if log := stopped.stderr.String(); !strings.Contains(log, "stopped while waiting") || strings.Contains(log, `"postgres_pid":0`) {
		t.Errorf("it said %s", log)
	}
	other.do("SELECT pg_advisory_unlock(" + lock + ")")
	patient.ready(t).Get("/readyz").OK()
}

func TestAMigrationThatFailsSaysWhyAndIsTriedAgain(t *testing.T) {
	for table, says := range map[string]string{"receipts": "migration 1 failed", "characters": "migration 2 failed", "supplements": "migration 3 failed"} {
		url := pgtest.URL(t)
		db := newSession(t, url)
		db.do("CREATE TABLE " + table + " ()")
		for range 2 {
			_, problems, err := run(on(url), "migrate")
			if err == nil || !strings.Contains(problems, says) || !strings.Contains(problems, `"`+table+`" already exists`) || len(problems) > 300 {
				t.Errorf("got %v: %s", err, problems)
			}
		}
		db.do("DROP TABLE " + table)
		wantMigrated(t, url)

		db.do("UPDATE schema_migrations SET dirty = true")
		if _, problems, _ := run(on(url), "migrate"); !strings.Contains(problems, "was interrupted") {
			t.Errorf("after a real interruption: %s", problems)
		}
	}
}

func TestAMigrationThatIsHeldUpCanBeStopped(t *testing.T) {
	url := pgtest.URL(t)
	other := newSession(t, url)
	other.do("BEGIN; CREATE TABLE characters ()")
	s := launch(t, on(url)...)
	s.terminateOnce(t, "the migration to wait", func() bool {
		return other.do("SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))") > 0
	})
	other.do("ROLLBACK")
	wantMigrated(t, url)
}

func TestSettingsForAnotherPostgresDoNotReachThePrivateOne(t *testing.T) {
	dir := "AFFRAY_DATA_DIR=" + pgtest.DataDir(t)
	s := serve(t, dir, "AFFRAY_API_KEY="+testKey, "PGOPTIONS=-c default_transaction_read_only=on -c search_path=elsewhere")
	s.Encounter(`{"system": "nwod"}`)
	for _, setting := range []string{"PGSERVICE=work", "PGTARGETSESSIONATTRS=standby", "PGREQUIREAUTH=scram-sha-256", "PGTZ=Nowhere", "PGCONNECT_TIMEOUT=soon"} {
		if out, problems, err := run([]string{dir, setting}, "keys", "list"); err != nil || !strings.Contains(out, "default") {
			t.Errorf("with %s: %v: %s", setting, err, problems)
		}
	}

	elsewhere := []string{dir, "AFFRAY_MIGRATE_URL=" + pgtest.URL(t)}
	if _, problems, err := run(elsewhere, "keys", "list"); err == nil || !strings.Contains(problems, "AFFRAY_MIGRATE_URL is set") {
		t.Errorf("one database was migrated and another used: %v: %s", err, problems)
	}
	if _, problems, err := run(elsewhere, "migrate"); err != nil {
		t.Errorf("migrate needs no more than its own URL: %v: %s", err, problems)
	}
}

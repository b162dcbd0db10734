package store

import (
	"log/slog"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"affray/domain/input"
	"affray/domain/service"
	"affray/store/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// rig is a store behind a link that can be spoilt, and a connection that goes round it.
type rig struct {
	*Store
	t       *testing.T
	service *service.Service
	link    *pgtest.Link
	direct  *pgx.Conn
	caller  *service.Caller
}

func newRig(t *testing.T) *rig {
	database := pgtest.URL(t)
	r := &rig{t: t, link: pgtest.NewLink(t, database)}
	config, err := Config(r.link.URL)
	r.must(err)
	_, err = Migrate(t.Context(), config.ConnConfig, slog.New(slog.DiscardHandler))
	r.must(err)
	r.open()
	r.direct, err = pgx.Connect(t.Context(), database)
	r.must(err)
	r.caller = r.newKey()
	return r
}

// open gives the rig a store and a service of its own.
func (r *rig) open() {
	config, err := Config(r.link.URL)
	r.must(err)
	r.Store, err = Open(r.t.Context(), config, slog.New(slog.DiscardHandler))
	r.must(err)
	r.t.Cleanup(r.Close)
	r.service = service.New(r.Store, time.Now)
}

// secondInstance is another store and service on the same database.
func (r *rig) secondInstance() *rig {
	other := *r
	other.open()
	return &other
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) newKey() *service.Caller {
	secret := service.NewSecret(service.KeyPrefix)
	r.must(r.service.AddKey(r.t.Context(), "tests", "", secret))
	caller, err := r.service.Authenticate(r.t.Context(), service.HashOf(secret))
	r.must(err)
	return caller
}

func (r *rig) newFight() string {
	body := input.Object{"system": "nwod", "seed": input.Number("1"), "combatants": []any{input.Object{"name": "Mara"}}}
	made, err := r.service.CreateEncounter(r.t.Context(), &service.Write{Caller: r.caller}, body)
	r.must(err)
	return made.Resource
}

// hurt is a command that writes to every table of play.
func (r *rig) hurt(caller *service.Caller, fight, key string) (*service.Result, error) {
	return r.service.Act(r.t.Context(), &service.Write{Caller: caller, Key: key, Fingerprint: []byte(fight)}, fight,
		input.Object{"type": "apply_damage", "target": "mara", "amount": input.Number("1")})
}

func (r *rig) sql(statement string, args ...any) {
	r.t.Helper()
	_, err := r.direct.Exec(r.t.Context(), statement, args...)
	r.must(err)
}

func (r *rig) count(query string, args ...any) (n int) {
	r.t.Helper()
	r.must(r.direct.QueryRow(r.t.Context(), query, args...).Scan(&n))
	return n
}

func (r *rig) until(what string, holds func() bool) {
	r.t.Helper()
	for giveUp := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(giveUp) {
			r.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

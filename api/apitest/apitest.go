// Package apitest runs the API for tests, over real HTTP and a real Postgres,
// and holds every reply to the OpenAPI document. A package that uses it calls pgtest.Main.
package apitest

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/jackc/pgx/v5"

	"affray/api"
	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/service"
	"affray/store"
	"affray/store/pgtest"
)

// Server is one instance. As a Client it is the Storyteller of an account of its own.
type Server struct {
	Client
	Service  *service.Service
	Router   chi.Router
	Database string
	logs     *logs
}

// Options are what a test may set. The zero value is a fresh database, any origin and no rate limit.
type Options struct {
	Database    string
	RateLimit   float64
	CORSOrigins []string
	Tracer      pgx.QueryTracer
	Quotas      store.Quotas
	// Configure sets anything else.
	Configure func(*api.Config)
}

// Start starts an instance on a fresh database.
func Start(t testing.TB) *Server { return StartWith(t, Options{}) }

// Another starts a second instance on the same database, with the same key.
func (s *Server) Another() *Server {
	other := StartWith(s.t, Options{Database: s.Database})
	other.Secret = s.Secret
	return other
}

// StartWith starts an instance. It is stopped when the test ends, and fails the test if it logged an error.
func StartWith(t testing.TB, o Options) *Server {
	t.Helper()
	if o.Database == "" {
		o.Database = pgtest.URL(t)
	}
	s := &Server{Database: o.Database, logs: &logs{}}
	log := slog.New(slog.NewJSONHandler(s.logs, nil))
	config, err := store.Config(o.Database)
	must(t, err)
	_, err = store.Migrate(t.Context(), config.ConnConfig, slog.New(slog.DiscardHandler))
	must(t, err)
	config.MaxConns, config.ConnConfig.Tracer = 4, o.Tracer
	db, err := store.Open(t.Context(), config, log)
	must(t, err)
	db.Quotas = o.Quotas
	s.Service = service.New(db, time.Now)
	settings := api.Config{Service: s.Service, Log: log, RateLimit: o.RateLimit, CORSOrigins: o.CORSOrigins}
	if o.Configure != nil {
		o.Configure(&settings)
	}
	s.Router = api.New(settings)
	server := httptest.NewServer(s.Router)

	var pulse sync.WaitGroup
	pulse.Go(func() {
		for t.Context().Err() == nil {
			_ = s.Service.Pulse(t.Context()) // A test may have stopped the database.
			time.Sleep(20 * time.Millisecond)
		}
	})
	t.Cleanup(func() {
		s.Service.StopFeeds()
		server.Close()
		pulse.Wait()
		db.Close()
		for line := range strings.Lines(s.Logs()) {
			if strings.Contains(line, `"level":"ERROR"`) {
				t.Errorf("the server logged %s", line)
			}
		}
	})
	s.Client = Client{t: t, URL: server.URL, HTTP: server.Client()}
	s.Secret = s.NewAccount("tests").Secret
	return s
}

// NewAccount is a client with a new key of that account.
func (s *Server) NewAccount(name string) Client {
	secret := service.NewSecret(service.KeyPrefix)
	must(s.t, s.Service.AddKey(context.Background(), name, "", secret))
	return s.As(secret)
}

// Count runs SQL that gives one number.
func (s *Server) Count(sql string, args ...any) (n int) {
	s.t.Helper()
	conn, err := pgx.Connect(s.t.Context(), s.Database)
	must(s.t, err)
	defer func() { _ = conn.Close(s.t.Context()) }()
	must(s.t, conn.QueryRow(s.t.Context(), sql, args...).Scan(&n))
	return n
}

// Logs is all that the instance has logged.
func (s *Server) Logs() string {
	s.logs.mu.Lock()
	defer s.logs.mu.Unlock()
	return s.logs.text.String()
}

type logs struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *logs) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Client sends requests with one credential. Its methods return copies, so it is safe to share.
type Client struct {
	t      testing.TB
	URL    string
	Secret string
	HTTP   *http.Client
	header http.Header
}

// NewClient is a client of a server that the test runs itself.
func NewClient(t testing.TB, url, secret string) Client {
	return Client{t: t, URL: url, Secret: secret, HTTP: &http.Client{Transport: &http.Transport{}}}
}

// As uses another key or token; "" is none.
func (c Client) As(secret string) Client {
	c.Secret = secret
	return c
}

// In reports to another test, such as a subtest.
func (c Client) In(t testing.TB) Client {
	c.t = t
	return c
}

// With adds a header.
func (c Client) With(name, value string) Client {
	if c.header = c.header.Clone(); c.header == nil {
		c.header = http.Header{}
	}
	c.header.Set(name, value)
	return c
}

// Reply is what came back. The Doc is its JSON, if it has any.
type Reply struct {
	combattest.Doc
	Status int
	Header http.Header
	Body   string
	t      testing.TB
	sent   string
}

// Request builds a request, for a test that sends it itself.
func (c Client) Request(method, path, body string) *http.Request {
	c.t.Helper()
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.URL+path, strings.NewReader(body))
	must(c.t, err)
	if c.Secret != "" {
		request.Header.Set("Authorization", "Bearer "+c.Secret)
	}
	for name, values := range c.header {
		request.Header[name] = values
	}
	return request
}

// Send sends a request, whatever may come of it.
func (c Client) Send(method, path, body string) *Reply {
	c.t.Helper()
	request := c.Request(method, path, body)
	response, err := c.HTTP.Do(request)
	must(c.t, err)
	raw, err := io.ReadAll(response.Body)
	must(c.t, err)
	must(c.t, response.Body.Close())
	reply := &Reply{Status: response.StatusCode, Header: response.Header, Body: string(raw), t: c.t, sent: fmt.Sprintf("%s %s %.300s", method, path, body)}
	var tree any
	if strings.Contains(response.Header.Get("Content-Type"), "json") && len(raw) > 0 {
		tree, err = input.ParseDeep(raw, 4*input.MaxDepth)
		must(c.t, err)
	}
	reply.Doc = combattest.NewDoc(c.t, tree)
	if err := CheckReply(method, request.URL.Path, reply.Status, reply.Header.Get("Content-Type"), reply.Body); err != nil {
		c.t.Errorf("%s: the reply is not as openapi.yaml says: %.1500v\n%.1500s", reply.sent, err, raw)
	}
	return reply
}

// Get sends a GET.
func (c Client) Get(path string) *Reply {
	c.t.Helper()
	return c.Send(http.MethodGet, path, "")
}

// Delete sends a DELETE.
func (c Client) Delete(path string) *Reply {
	c.t.Helper()
	return c.Send(http.MethodDelete, path, "")
}

// Post sends a POST. The body has fmt's verbs if there are arguments.
func (c Client) Post(path, body string, args ...any) *Reply {
	c.t.Helper()
	return c.Send(http.MethodPost, path, filled(body, args))
}

// Patch is like Post.
func (c Client) Patch(path, body string, args ...any) *Reply {
	c.t.Helper()
	return c.Send(http.MethodPatch, path, filled(body, args))
}

func filled(body string, args []any) string {
	if len(args) == 0 {
		return body
	}
	return fmt.Sprintf(body, args...)
}

// Encounter makes an encounter, and returns its path.
func (c Client) Encounter(body string, args ...any) string {
	c.t.Helper()
	return c.Post("/v1/encounters", body, args...).Is(http.StatusCreated).Header.Get("Location")
}

// Act gives a command that must be accepted.
func (c Client) Act(encounter, body string, args ...any) *Reply {
	c.t.Helper()
	return c.Post(encounter+"/actions", body, args...).OK()
}

// Token makes a token, and returns a client that uses it.
func (c Client) Token(encounter, body string, args ...any) Client {
	c.t.Helper()
	return c.As(c.Post(encounter+"/tokens", body, args...).Is(http.StatusCreated).Text("token"))
}

// Is stops the test unless the reply has this status.
func (r *Reply) Is(status int) *Reply {
	r.t.Helper()
	if r.Status != status {
		r.t.Fatalf("%s: got %d, want %d: %.900s", r.sent, r.Status, status, r.Body)
	}
	return r
}

// OK is Is(200).
func (r *Reply) OK() *Reply {
	r.t.Helper()
	return r.Is(http.StatusOK)
}

// Fails checks that the reply is a problem of this status and code.
func (r *Reply) Fails(status int, code string) *Reply {
	r.t.Helper()
	r.Is(status).Want("status", status, "code", code)
	return r.WantHeader("Content-Type", "application/problem+json")
}

// WantHeader checks a header.
func (r *Reply) WantHeader(name, value string) *Reply {
	r.t.Helper()
	if got := r.Header.Get(name); got != value {
		r.t.Errorf("%s: %s is %q, want %q", r.sent, name, got, value)
	}
	return r
}

package api_test

import (
	"fmt"
	"maps"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"affray/api"
	"affray/api/apitest"
	"affray/store"
)

const adminKey = "the-key-of-the-admin"

func startWithAdmin(t *testing.T) (s *apitest.Server, admin apitest.Client) {
	s = startConfigured(t, func(c *api.Config) { c.AdminKey = adminKey })
	return s, s.As(adminKey)
}

// newUser makes an account and a key, as an app would for a Storyteller.
func newUser(admin apitest.Client, name string) (account string, user apitest.Client) {
	account = admin.Post("/v1/accounts", `{"name": %q}`, name).Is(http.StatusCreated).Header.Get("Location")
	return account, admin.As(admin.Post(account+"/keys", `{}`).Is(http.StatusCreated).Text("key"))
}

func TestOnlyTheAdminKeyOpensAccountsAndWithoutItThereAreNoSuchRoutes(t *testing.T) {
	t.Parallel()
	s, admin := startWithAdmin(t)
	without, token, routes := s.Another(), s.Token(s.Encounter(alley), `{"role": "storyteller"}`), 0
	for _, route := range routesOf(t, s.Router) {
		method, pattern, _ := strings.Cut(route, " ")
		if !strings.HasPrefix(pattern, "/v1/accounts") || method == http.MethodHead {
			continue
		}
		routes++
		path := strings.NewReplacer("{account}", "1", "{key}", "x").Replace(pattern)
		s.As("").Send(method, path, "{}").Fails(http.StatusUnauthorized, "unauthorized")
		s.As(adminKey+"x").Send(method, path, "{}").Fails(http.StatusUnauthorized, "unauthorized")
		s.Send(method, path, "{}").Fails(http.StatusForbidden, "forbidden")
		token.Send(method, path, "{}").Fails(http.StatusForbidden, "forbidden")
		for _, secret := range []string{"", adminKey, s.Secret} {
			without.As(secret).Send(method, path, "{}").Fails(http.StatusNotFound, "not_found")
		}
	}
	if routes != 7 {
		t.Errorf("there are %d routes of accounts", routes)
	}
	admin.Get("/v1/encounters").Fails(http.StatusForbidden, "forbidden").Says("detail", "opens only /v1/accounts")
}

func TestAnAppGivesEachStorytellerAnAccount(t *testing.T) {
	t.Parallel()
	s, admin := startWithAdmin(t)
	anas, ana := newUser(admin, "Ana")
	bens, ben := newUser(admin, "Ben")
	ana.Get("/v1/me").Want("account", "Ana")
	ben.Get(ana.Encounter(alley)).Fails(http.StatusNotFound, "not_found")
	admin.Post("/v1/accounts", `{"name": " Ana "}`).Fails(http.StatusConflict, "name_taken").Want("existing", admin.Get(anas).Text("id"))
	for _, body := range []string{`{}`, `{"name": " "}`, `{"name": "Cy", "key": "mine"}`} {
		admin.Post("/v1/accounts", body).Fails(http.StatusUnprocessableEntity, "invalid")
	}
	for _, id := range []string{"Ana", "0", "02", "99", "99999999999999999999"} {
		admin.Delete("/v1/accounts/"+id).Fails(http.StatusNotFound, "not_found")
	}
	first := admin.Get("/v1/accounts?limit=2").Want("items.0.name", "tests", "items.1.name", "Ana")
	admin.Get("/v1/accounts?cursor="+first.Text("next")).Want("items", []any{admin.Get(bens).Value}, "next", nil)
	admin.Get("/v1/accounts?name=Ben").Want("items", []any{admin.Get(bens).Value})

	made := admin.Post(anas+"/keys", `{"name": "Phone"}`).Is(http.StatusCreated)
	admin.Delete(bens+"/keys/"+made.Text("id")).Fails(http.StatusNotFound, "not_found")
	s.As(made.Text("key")).Get("/v1/me").OK()
	admin.Delete(made.Header.Get("Location")).Is(http.StatusNoContent)
	s.As(made.Text("key")).Get("/v1/me").Fails(http.StatusUnauthorized, "unauthorized")
	ana.Get("/v1/me").OK()
	keys := admin.Get(anas+"/keys?limit=1").Want("items.0.revoked", false)
	admin.Get(anas+"/keys?cursor="+keys.Text("next")).Want("items.0.name", "Phone", "items.0.revoked", true, "next", nil)
	if text := keys.String() + s.Logs(); strings.Contains(text, "afk_") || strings.Contains(text, adminKey) {
		t.Errorf("a secret is shown: %s", text)
	}
}

func rowsByTable(t *testing.T, database string) map[string]int {
	conn, err := pgx.Connect(t.Context(), database)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.Close(t.Context()) }()
	rows, _ := conn.Query(t.Context(), `SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND tablename <> 'schema_migrations'`)
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
	counts := map[string]int{}
	for i := 0; err == nil && i < len(tables); i++ {
		var count int
		err = conn.QueryRow(t.Context(), `SELECT count(*) FROM `+tables[i]).Scan(&count)
		counts[tables[i]] = count
	}
	if err != nil {
		t.Fatal(err)
	}
	return counts
}

func TestADeletedAccountLeavesNoRowAndTakesNobodyElses(t *testing.T) {
	t.Parallel()
	s, admin := startWithAdmin(t)
	fill := func(user apitest.Client) (fight string, player apitest.Client) {
		// More encounters than are deleted at a time.
		for range 21 {
			fight = user.Encounter(alley)
		}
		user.With("Idempotency-Key", "k").Post("/v1/characters", `{"system": "nwod", "name": "Ilse"}`).Is(http.StatusCreated)
		user.Post("/v1/supplements", `{"system": "nwod", "name": "House rules"}`).Is(http.StatusCreated)
		user.Act(fight, `{"type": "apply_damage", "target": "mara", "amount": 1}`)
		player = user.Token(fight, viewers["Mara"])
		player.With("Idempotency-Key", "k").Act(fight, `{"type": "note", "text": "Ouch."}`)
		waiting := user.Encounter(`{"system": "nwod", "options": {"prompt_seconds": 600}, "combatants": [{"name": "Rex", "control": {"dice": "manual"}}]}`)
		user.Act(waiting, `{"type": "test", "actor": "rex", "traits": ["wits"]}`)
		return fight, player
	}
	fill(s.Client)
	before := rowsByTable(t, s.Database)
	account, ana := newUser(admin, "Ana")
	fight, player := fill(ana)
	for table, count := range rowsByTable(t, s.Database) {
		if count == before[table] {
			t.Errorf("this test puts nothing of the account in the table %s", table)
		}
	}
	stream := openStream(t, player, fight+"/stream?after=3")

	admin.Delete(account).Is(http.StatusNoContent)
	if after := rowsByTable(t, s.Database); !maps.Equal(before, after) {
		t.Errorf("the rows were %v, and are %v", before, after)
	}
	stream.wantEnd()
	for _, client := range []apitest.Client{ana, player} {
		client.Post(fight+"/actions", `{"type": "note", "text": "Hello?"}`).Fails(http.StatusUnauthorized, "unauthorized")
	}
	admin.Get(account).Fails(http.StatusNotFound, "not_found")
	_, namesake := newUser(admin, "Ana")
	namesake.Get(fight).Fails(http.StatusNotFound, "not_found")
}

func TestQuotasHoldOnEveryWayOfAdding(t *testing.T) {
	t.Parallel()
	s := apitest.StartWith(t, apitest.Options{Quotas: store.Quotas{Encounters: 2, Characters: 2, Supplements: 2}})
	const body = `{"system": "nwod", "name": "N%d"}`
	for _, what := range []string{"encounters", "characters", "supplements"} {
		path, keyed := "/v1/"+what, s.With("Idempotency-Key", what)
		first := s.Post(path, body, 1).Is(http.StatusCreated).Header.Get("Location")
		keyed.Post(path, body, 2).Is(http.StatusCreated)
		s.Post(path, body, 3).Fails(http.StatusConflict, "quota_exceeded").Want("quota", 2).Says("detail", "quota of "+what)
		keyed.Post(path, body, 2).Is(http.StatusCreated).WantHeader("Idempotent-Replayed", "true")
		s.NewAccount("others").Post(path, body, 3).Is(http.StatusCreated)
		s.Delete(first).Is(http.StatusNoContent)
	}
	s.Post("/v1/characters/import?system=nwod", "name\nOtto\nIlse\n").Fails(http.StatusConflict, "quota_exceeded").Says("detail", "would make 3")
	fight := s.Encounter(alley)
	s.Post("/v1/encounters/import", s.Get(fight+"/export").Body).Fails(http.StatusConflict, "quota_exceeded")
	s.Act(fight, `{"type": "start"}`)
	if encounters, characters := len(s.Get("/v1/encounters").List("items")), len(s.Get("/v1/characters").List("items")); encounters != 2 || characters != 1 {
		t.Errorf("there are %d encounters and %d characters", encounters, characters)
	}
}

func TestRacingInstancesFillAQuotaExactly(t *testing.T) {
	t.Parallel()
	options := apitest.Options{Quotas: store.Quotas{Encounters: 5}}
	s := apitest.StartWith(t, options)
	options.Database = s.Database
	var racers sync.WaitGroup
	for _, client := range []apitest.Client{s.Client, apitest.StartWith(t, options).As(s.Secret)} {
		for i := range 12 {
			racers.Go(func() { client.Post("/v1/encounters", fmt.Sprintf(`{"system": "nwod", "name": "N%d"}`, i)) })
		}
	}
	racers.Wait()
	if made := len(s.Get("/v1/encounters").List("items")); made != 5 {
		t.Errorf("%d encounters were made", made)
	}
}

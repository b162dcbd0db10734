package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"affray/store/pgtest"
)

func TestTheSettingsForHostingReachTheServer(t *testing.T) {
	const admin, metrics = "the-key-of-the-admin", "a-key-for-prometheus"
	s := serve(t, append(on(pgtest.URL(t)), "AFFRAY_ADMIN_KEY="+admin, "AFFRAY_METRICS_KEY="+metrics, "AFFRAY_BASE_PATH=affray/",
		"AFFRAY_TRUSTED_PROXIES=127.0.0.1, 10.0.0.0/8", "AFFRAY_QUOTA_ENCOUNTERS=1")...)
	s.URL = strings.TrimSuffix(s.URL, "/affray")
	s.As(metrics).Get("/metrics").OK()
	key := shell(t, example(t, "hosting.md", "/v1/accounts")+`echo "$key"`, "AFFRAY="+s.URL+"/affray", "AFFRAY_ADMIN_KEY="+admin)
	ana := s.As(strings.TrimSpace(key))
	if fight := ana.Encounter(`{"system": "v5"}`); !strings.HasPrefix(fight, "/affray/v1/") {
		t.Errorf("the Location is %s", fight)
	}
	ana.Post("/v1/encounters", `{"system": "v5"}`).Fails(http.StatusConflict, "quota_exceeded")
}

func TestPruneDeletesOnlyWhatEndedLongAgo(t *testing.T) {
	database := pgtest.URL(t)
	s := serve(t, on(database)...)
	fights := map[string]string{}
	for _, name := range []string{"old", "old and unfinished", "old with a new note", "recent"} {
		fights[name] = s.Encounter(`{"system": "nwod", "name": %q, "combatants": [{"name": "Mara"}]}`, name)
		if s.Act(fights[name], `{"type": "start"}`); name != "old and unfinished" {
			s.Act(fights[name], `{"type": "end"}`)
		}
	}
	fights["imported"] = s.Post("/v1/encounters/import", s.Get(fights["old"]+"/export").Body).Is(http.StatusCreated).Header.Get("Location")
	conn, err := pgx.Connect(t.Context(), database)
	if err == nil {
		defer func() { _ = conn.Close(t.Context()) }()
		_, err = conn.Exec(t.Context(), `UPDATE encounters SET created_at = now() - interval '40 days' WHERE id <> '`+s.Get(fights["imported"]).Text("id")+`';
			UPDATE events SET at = now() - interval '31 days' WHERE encounter_id IN (SELECT id FROM encounters WHERE name <> 'recent')`)
	}
	if err != nil {
		t.Fatal(err)
	}
	s.Act(fights["old with a new note"], `{"type": "note", "text": "Experience is due."}`)
	old := s.Get(fights["old"]).Text("id")
	if _, problems, err := run(on(database), "keys", "create", "--account", "guild"); err != nil {
		t.Fatal(problems)
	}

	for _, c := range []struct {
		args, says string
		left       int
	}{
		{"--ended-before 30d --dry-run", old, 5},
		{"--ended-before 5w", "deleted: 0.", 5},
		{"--ended-before 30d --account guild", "deleted: 0.", 5},
		{"--ended-before 30d --account gild", `no account named "gild"`, 5},
		{"--ended-before 720h --account default", "default  old\nEncounters deleted: 1.", 4},
	} {
		out, problems, _ := run(on(database), strings.Fields("prune "+c.args)...)
		if left := len(s.Get("/v1/encounters").List("items")); !strings.Contains(out+problems, c.says) || left != c.left {
			t.Errorf("prune %s leaves %d, and says %s%s", c.args, left, out, problems)
		}
	}
	s.Get(fights["old"]).Fails(http.StatusNotFound, "not_found")
}

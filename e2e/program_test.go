package e2e

import (
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"affray/store/pgtest"
)

func shell(t *testing.T, script string, settings ...string) string {
	t.Helper()
	cmd := exec.Command("bash", "-c", script)
	cmd.Dir, cmd.Env = "..", append(os.Environ(), append(settings, "NO_PROXY=127.0.0.1")...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, out)
	}
	return string(out)
}

var printedCurl = regexp.MustCompile(`(?m)^curl .*$`)

func TestAFightFromThePrintedLineSurvivesKill9(t *testing.T) {
	dir := pgtest.DataDir(t)
	first := serve(t, "AFFRAY_DATA_DIR="+dir)
	made := shell(t, printedCurl.FindString(first.stdout.String())+" | jq -r .id")
	fight := "/v1/encounters/" + strings.TrimSpace(made)

	kept, err := os.ReadFile(filepath.Join(dir, "api-key"))
	if info, _ := os.Stat(filepath.Join(dir, "api-key")); err != nil || info.Mode().Perm() != 0o600 {
		t.Fatalf("the key is not kept with mode 0600: %v", err)
	}
	key := strings.TrimSpace(string(kept))
	client := first.As(key)
	client.Act(fight, `{"type": "start", "order": ["mara", "thug-1", "thug-2"]}`)
	client.Patch(fight+"/combatants/mara", `{"control": {"dice": "manual"}}`).OK()
	const shot = `{"type": "attack", "target": "thug-1"}`
	paused := client.With("Idempotency-Key", "shot").Act(fight, shot)
	before := client.Get(fight).Body
	first.kill()

	second := serve(t, "AFFRAY_DATA_DIR="+dir)
	client = second.As(key)
	if after := client.Get(fight).OK().Body; after != before {
		t.Errorf("the fight was\n%s\nand is\n%s", before, after)
	}
	client.With("Idempotency-Key", "shot").Act(fight, shot).WantHeader("Idempotent-Replayed", "true")
	client.Act(fight, `{"type": "answer", "prompt": %q, "successes": 2}`, paused.Text("prompts.0.id")).Want("damage.0.after", "XX.....")
	if strings.Contains(second.stdout.String()+first.stderr.String()+second.stderr.String(), key) {
		t.Error("the key is logged, or printed a second time")
	}
	if made := shell(t, printedCurl.FindString(second.stdout.String())); !strings.Contains(made, `"status":"setup"`) {
		t.Errorf("the second start's curl line gives %s", made)
	}

	t.Run("keys work beside it, and a second server does not", func(t *testing.T) {
		settings := []string{"AFFRAY_DATA_DIR=" + dir}
		out, problems, err := run(settings, "keys", "create", "--account", "club night")
		if err != nil || len(strings.Fields(out)) != 1 {
			t.Fatalf("got %q, %v: %s", out, err, problems)
		}
		club := second.As(strings.TrimSpace(out)).In(t)
		club.Get(fight).Fails(http.StatusNotFound, "not_found")
		own := club.Encounter(`{"system": "v5"}`)
		list, _, _ := run(settings, "keys", "list", "--account", "club night")
		if _, problems, err := run(settings, "keys", "revoke", strings.Fields(list)[5]); err != nil || strings.Contains(list, club.Secret) {
			t.Fatalf("revoking from %q: %v: %s", list, err, problems)
		}
		club.Post(own+"/actions", `{"type": "note", "text": "x"}`).Fails(http.StatusUnauthorized, "unauthorized")
		if _, problems, err := run(settings); err == nil || !strings.Contains(problems, dir) {
			t.Errorf("a second server on the folder: %v: %s", err, problems)
		}
	})
}

func TestInstancesThatStartTogetherMigrateOnce(t *testing.T) {
	settings := on(pgtest.URL(t))
	servers := []*server{launch(t, settings...), launch(t, settings...), launch(t, settings...)}
	fight := servers[0].ready(t).Encounter(`{"system": "nwod"}`)
	for i, s := range servers {
		s.ready(t).Act(fight, `{"type": "note", "text": "here"}`).Want("seq", i+2)
	}
}

func TestAGracefulStopClosesStreamsAndExitsCleanly(t *testing.T) {
	s := serve(t, on(pgtest.URL(t))...)
	address := []string{"AFFRAY_ADDR=" + strings.TrimPrefix(s.URL, "http://")}
	if _, problems, err := run(address, "healthcheck"); err != nil {
		t.Errorf("healthcheck: %v: %s", err, problems)
	}
	stream, err := s.HTTP.Do(s.Request(http.MethodGet, s.Encounter(`{"system": "nwod"}`)+"/stream?after=1", ""))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = stream.Body.Close() }()
	if err := s.stop(); err != nil {
		t.Errorf("%v\n%s", err, s.stderr)
	}
	if _, err := io.ReadAll(stream.Body); err != nil {
		t.Errorf("the stream was cut off: %v", err)
	}
	if _, _, err := run(address, "healthcheck"); err == nil {
		t.Error("healthcheck passes with no server")
	}
}

func TestBadSettingsAndCommandsAreNamed(t *testing.T) {
	for _, c := range []struct{ setting, args, want string }{
		{"AFFRAY_API_KEY=short", "", "AFFRAY_API_KEY must have 16"},
		{"AFFRAY_RATE_LIMIT=fast", "", "AFFRAY_RATE_LIMIT cannot be read"},
		{"AFFRAY_RATE_LIMIT=-1", "", "AFFRAY_RATE_LIMIT must be"},
		{"AFFRAY_ADDR=8080", "", "AFFRAY_ADDR must be"},
		{"DATABASE_URL=postgres://u:hunter2@127.0.0.1:port/db", "", "DATABASE_URL"},
		{"AFFRAY_ADMIN_KEY=short", "", "AFFRAY_ADMIN_KEY must have 16"},
		{"AFFRAY_ADMIN_KEY=one-key-for-both-jobs AFFRAY_METRICS_KEY=one-key-for-both-jobs", "", "AFFRAY_ADMIN_KEY must differ from AFFRAY_METRICS_KEY"},
		{"AFFRAY_QUOTA_CHARACTERS=-1", "", "AFFRAY_QUOTA_CHARACTERS cannot be read"},
		{"AFFRAY_TRUSTED_PROXIES=nginx", "", `AFFRAY_TRUSTED_PROXIES cannot be read: "nginx"`},
		{"AFFRAY_BASE_PATH=/v1", "", "AFFRAY_BASE_PATH cannot be used"},
		{"", "prune", "--ended-before AGE"},
		{"", "prune --ended-before 3m", "s, h, d or w"},
		{"", "prune --ended-before 3d --account=", "an account's name"},
		{"", "srve", `no command "srve"`},
		{"", "keys create", "--account NAME"},
	} {
		_, problems, err := run(strings.Fields(c.setting), strings.Fields(c.args)...)
		if err == nil || !strings.Contains(problems, c.want) || strings.Contains(problems, "hunter2") {
			t.Errorf("%v: got %v: %s", c, err, problems)
		}
	}
}

func TestTheExamplesRun(t *testing.T) {
	s := serve(t, on(pgtest.URL(t))...)
	scripts, _ := filepath.Glob("../examples/*.sh")
	if len(scripts) < 2 {
		t.Fatalf("found only %v", scripts)
	}
	for _, script := range scripts {
		if name := filepath.Base(script); name != "lib.sh" {
			t.Run(name, func(t *testing.T) {
				out := shell(t, "examples/"+name, "AFFRAY_URL="+s.URL, "AFFRAY_API_KEY="+testKey)
				if !strings.Contains(out, "Round 1.") || name == "first-fight.sh" && !strings.Contains(out, "ended; winner: ") {
					t.Errorf("it printed\n%s", out)
				}
			})
		}
	}
}

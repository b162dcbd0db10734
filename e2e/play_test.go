package e2e

import (
	"io"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/creack/pty"

	"affray/store/pgtest"
)

const alley = `{"system": "nwod", "name": "Alley", "seed": 1, "combatants": [
	{"name": "Mara", "player": true, "weapons": ["heavy_pistol"]}, {"name": "Thug", "side": "gang", "count": 2}, {"name": "Lurker", "hidden": true}]}`

// playScript runs affray play with a script on its standard input.
func playScript(script string, settings []string, args ...string) (output string, status int) {
	cmd := command(settings, append([]string{"play"}, args...)...)
	cmd.Stdin = strings.NewReader(script)
	out, _ := cmd.CombinedOutput()
	return string(out), cmd.ProcessState.ExitCode()
}

func TestPlayReadsAScript(t *testing.T) { // ALL-39
	s := serve(t, on(pgtest.URL(t))...)
	key := []string{"AFFRAY_API_KEY=" + testKey, "AFFRAY_URL=" + s.URL}
	want := func(script string, settings, args []string, status int, words ...string) string {
		t.Helper()
		out, got := playScript(script, settings, args...)
		for _, word := range words {
			if got != status || !strings.Contains(out, word) {
				t.Errorf("%q ends with %d, want %d and %q:\n%s", script, got, status, word, out)
			}
		}
		return out
	}
	want("", key, nil, 1, "no encounter to play")
	fight := s.Encounter(alley)
	want("\uFEFF# The alley\r\nstart mara gang lurker\r\n\r\nshoot thug 1", key, nil, 0, "Round 1.", "Mara shoots at Thug 1", "STATUS")
	want("# an old Mac's file\rnext\r", key, nil, 1, "line 1: the script's lines end in a carriage return")
	want("note one\n\nmara shoot thu\nnote two\n", key, nil, 1, `line 3: "thu" could mean "thug-1" or "thug-2"`)
	s.Get(fight).Want("version", 4)

	s.Encounter(alley)
	want("", key, nil, 1, "say which encounter", path.Base(fight))
	want("note three", key[:1], []string{path.Base(fight), "--url", s.URL + "/"}, 0, "three")
	token := s.Post(fight+"/tokens", `{"role": "player", "combatants": ["mara"]}`).Text("token")
	if out := want("next\nnext", append(key, "AFFRAY_TOKEN="+token), nil, 1, "Thug 1's turn", "line 2:", "not_your_turn"); strings.Contains(out, "Lurker") {
		t.Errorf("the player reads\n%s", out)
	}
	want("", key[1:], nil, 1, "AFFRAY_API_KEY")
	want("", []string{"AFFRAY_API_KEY=wrong", key[1]}, nil, 1, "unauthorized")
	want("", key, []string{"--url", "localhost"}, 1, "is not the URL of a server")
	want("", key, []string{"one", "two"}, 2, "one encounter")
}

func TestPlayWaitsOutTheRateLimit(t *testing.T) {
	s := serve(t, append(on(pgtest.URL(t)), "AFFRAY_RATE_LIMIT=10")...)
	s.Encounter(alley)
	if out, status := playScript(strings.Repeat("note again\n", 25), []string{"AFFRAY_API_KEY=" + testKey}, "--url", s.URL); status != 0 || strings.Count(out, "again") != 25 {
		t.Errorf("it ends with %d:\n%s", status, out)
	}
}

func TestPlayAtATerminal(t *testing.T) { // ALL-39, ALL-40
	s := serve(t, on(pgtest.URL(t))...)
	fight := s.Encounter(alley)
	cmd := command([]string{"AFFRAY_API_KEY=" + testKey}, "play", "--url", s.URL)
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Rows: 40, Cols: 200})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), terminal.Close() })
	screen, read := &output{}, 0
	go func() { _, _ = io.Copy(screen, terminal) }()
	press := func(keys string, shows ...string) {
		t.Helper()
		if _, err := terminal.WriteString(keys); err != nil {
			t.Fatal(err)
		}
		for _, words := range shows {
			for giveUp := time.Now().Add(time.Minute); !strings.Contains(screen.String()[read:], words); time.Sleep(10 * time.Millisecond) {
				if time.Now().After(giveUp) {
					t.Fatalf("after %q the screen has no %q:\n%s", keys, words, screen)
				}
			}
			read += strings.Index(screen.String()[read:], words) + len(words)
		}
	}
	press("", "Alley (nwod): setup", "Tab completes")
	press("start mara gang lurker\r", "Round 1.", "round 1, act phase")
	press("shoot th\t", "shoot thug-")
	press("\t", "thug-1  thug-2")
	s.Act(fight, `{"type": "note", "text": "Sirens"}`)
	press("", "Sirens", "> shoot thug-")
	press("2\r", "Mara shoots at Thug 2", "STATUS")
	press("\x1b[A\r", "(no_action_left)")
	press("\x04")
	if err := cmd.Wait(); err != nil || strings.Count(screen.String(), "Mara shoots") != 1 {
		t.Errorf("it ends with %v:\n%s", err, screen)
	}
}

func TestTheCrowdExamplePlaysARoundInEightRequests(t *testing.T) {
	s := serve(t, on(pgtest.URL(t))...)
	address, err := url.Parse(s.URL)
	if err != nil {
		t.Fatal(err)
	}
	var requests atomic.Int32
	counter := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		requests.Add(1)
		r.SetURL(address)
	}})
	defer counter.Close()
	out := shell(t, "examples/v20-crowd.sh", "AFFRAY_URL="+counter.URL, "AFFRAY_API_KEY="+testKey)
	if !strings.Contains(out, "Round 2.") || requests.Load() > 8 {
		t.Errorf("%d requests gave\n%s", requests.Load(), out)
	}
}

func TestTheReadmesFirstFight(t *testing.T) {
	s := serve(t, on(pgtest.URL(t))...)
	script := strings.NewReplacer("afk_...", testKey, "http://127.0.0.1:8080", s.URL, "go run ./cmd/server", binary).Replace(example(t, "../README.md", "id=$(api"))
	out := shell(t, "set -e\n"+script, "AFFRAY_URL="+s.URL, "AFFRAY_TOKEN=")
	// The encounter's id is the one line that differs from run to run.
	steady := func(text string) string {
		return strings.TrimSpace(regexp.MustCompile(`(?m)^[-0-9a-f]{36}$`).ReplaceAllString(text, ""))
	}
	if steady(out) != steady(example(t, "../README.md", "The fight begins")) {
		t.Errorf("it prints\n%s", out)
	}
}

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"affray/api/apitest"
	"affray/store/pgtest"
)

// memoryCap is what the server may take from the system, at its peak, while it refuses bodies that come one at a time or never end.
const memoryCap = 200 << 20

// serveCapped starts a server that the kernel ends if it takes more than so many MiB. Go is told three quarters of that, as the manual advises.
func serveCapped(t *testing.T, mib int) apitest.Client {
	cmd := command(append(on(pgtest.URL(t)), fmt.Sprintf("GOMEMLIMIT=%dMiB", mib*3/4), "GOMAXPROCS=2"))
	// Only Linux counts a program's heap against this limit, and others may refuse to set it. Threads' stacks count too, so they are kept few and small.
	cmd.Path, cmd.Args = "/bin/sh", []string{"sh", "-c", fmt.Sprintf(`ulimit -s 1024; ulimit -d %d; exec "$0"`, mib<<10), binary}
	s := start(t, cmd).ready(t)
	s.HTTP.Timeout = time.Minute
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the server's log ends:\n%s", s.stderr.String()[max(0, len(s.stderr.String())-2000):])
		}
	})
	return s.Client
}

// filled repeats an item until the text is nearly so many MiB.
func filled(head, item, tail string, mib int) string {
	return head + strings.Repeat(item, (mib<<20-len(head)-len(tail))/len(item)) + tail
}

type refusal struct{ path, body, says string }

func (r refusal) check(t *testing.T, c apitest.Client) {
	t.Helper()
	if got := c.Send(http.MethodPost, r.path, r.body); got.Status/100 != 4 || !strings.Contains(got.Body, r.says) || len(got.Body) > 64<<10 {
		t.Errorf("%s %.60q: got %d and %d bytes, want a short refusal that says %q: %.300s", r.path, r.body, got.Status, len(got.Body), r.says, got.Body)
	}
}

// endless is a body that never ends, and so has no Content-Length to be refused by.
type endless struct{}

func (endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = ' '
	}
	return len(p), nil
}

func TestInputPastEachLimitIsRefusedInBoundedMemory(t *testing.T) {
	c := serveCapped(t, 384)
	fight := c.Encounter("%s", brawl("nwod"))
	many := func(item string, n int) string { return "[" + strings.Repeat(item+",", n) + item + "]" }
	refusals := []refusal{
		{"/v1/encounters", strings.Repeat("[", 500000), "32"},
		{"/v1/encounters", `{"system":"nwod","combatants":` + many(`{"name":"A","count":200}`, 199) + `}`, "200"},
		{"/v1/encounters", `{"system":"nwod","combatants":` + many(`{}`, 300000) + `}`, "200"},
		{"/v1/encounters", `{"system":"nwod","name":"` + strings.Repeat("a", 1000000) + `"}`, "200"},
		{"/v1/encounters", `{"system":"nwod","metadata":{"a":` + many(`0`, 400000) + `}}`, "8"},
		{fight + "/combatants", `{"name":"A","count":2000000000}`, "200"},
		{fight + "/actions", `{"type":"note","text":"` + strings.Repeat("a", 1000000) + `"}`, "4000"},
		{fight + "/actions", `{"type":"start","dice":{"initiative":` + many(`1`, 400000) + `}}`, "dice"},
		{fight + "/simulations", `{"runs":2000000000}`, "100000"},
		{"/v1/rolls", `{"system":"nwod","pool":2000000000}`, "100"},
		{"/v1/odds", `{"system":"nwod","pool":2000000000}`, "100"},
	}
	for _, r := range refusals {
		r.check(t, c)
	}
	var senders sync.WaitGroup
	for range 16 {
		senders.Go(func() {
			request := c.Request(http.MethodPost, fight+"/actions", "")
			// Bounded all the same, should the server never refuse.
			request.Body, request.ContentLength, request.GetBody = io.NopCloser(io.LimitReader(endless{}, 256<<20)), -1, nil
			// The server may hang up before the refusal can be read.
			if response, err := c.HTTP.Do(request); err == nil {
				defer response.Body.Close()
				if response.StatusCode != http.StatusRequestEntityTooLarge {
					t.Errorf("an endless body got %s", response.Status)
				}
			}
		})
	}
	senders.Wait()

	// This figure never goes down.
	taken := regexp.MustCompile(`(?m)^go_memstats_sys_bytes (.*)$`).FindStringSubmatch(c.Get("/metrics").OK().Body)
	if bytes, err := strconv.ParseFloat(taken[1], 64); err != nil || bytes > memoryCap {
		t.Errorf("the server took %s bytes, want at most %d", taken[1], memoryCap)
	}
	t.Logf("the server took %s bytes", taken[1])

	// Each of these parses to forty times its size.
	bloated := refusal{"/v1/encounters", filled(`{"system":"nwod","metadata":{"a":[`, `{"a":0},`, `0]}}`, 1), "8 KiB"}
	for range 10 {
		senders.Go(func() { bloated.check(t, c) })
	}
	senders.Wait()
	c.Get(fight).Want("version", 1)
}

func TestImportsPastEachLimitAreRefusedInBoundedMemory(t *testing.T) {
	c := serveCapped(t, 512)
	const characters, encounters, file = "/v1/characters/import?system=v5", "/v1/encounters/import", `{"format":"affray.encounter","version":1,`
	for _, r := range []struct{ path, head, item, tail, says string }{
		{characters, `[`, `{"a":0},`, `0]`, "1000 characters"},
		{characters, `{"a":[`, `{},`, `0]}`, "One character"},
		{characters, ``, "{}\r\n", ``, "1000 characters"},
		{characters, ``, `{"_id":"a"}` + "\n", ``, "100000 lines"},
		{characters, "name\n", "a,1\n", ``, "8000000 cells"},
		{characters, "name\n", "a", ``, "8 MiB"},
		{characters, "name\n", "\x80", ``, "64 MiB"},
		{encounters, file + `"encounter":{},"events":[`, `0,`, `0]}`, "20000 events"},
		{encounters, file + `"encounter":{"a":[`, `0,`, `0]}}`, "8 MiB"},
		{encounters, file, `"a":0,`, `"events":[]}`, "/encounter"},
	} {
		refusal{r.path, filled(r.head, r.item, r.tail, 64), r.says}.check(t, c)
	}
	c.Get("/readyz").OK()
}

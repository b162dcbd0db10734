package e2e

import (
	"bufio"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	mathrand "math/rand/v2"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"affray/domain/combat/combattest"
	"affray/domain/input"
)

// night is an evening's play at a site, and all that its clients were told.
type night struct {
	*site
	over                              atomic.Bool
	accepted, refused, replayed, hurt atomic.Int64
	// These count accepted commands: amends, autos of several moves, and those of a character's token.
	amends, autos, byToken atomic.Int64

	mu     sync.Mutex
	tables []*table
}

// table is one encounter, as its clients know it.
type table struct {
	belongings
	path    string
	created combattest.Doc
	hangUp  func()
	// streams are the Storyteller's and Mara's.
	streams [2]*stream

	mu       sync.Mutex
	receipts []receipt
}

// stream is what one credential has been sent of an encounter.
type stream struct {
	secret string
	last   atomic.Int64
	// events are the reader's until it has hung up.
	events []string
}

// receipt is an acknowledgement. Only that of the Storyteller's action has an event.
type receipt struct {
	seq         int
	sent, event string
	// played has every event of an auto.
	played []int
}

type answer struct {
	status int
	header http.Header
	body   string
}

// version is 0 if there is none, and the audit finds no such version.
func (a answer) version() int {
	version, _ := strconv.Atoi(strings.Trim(a.header.Get("ETag"), `"`))
	return version
}

func (n *night) doc(text string) combattest.Doc {
	tree, err := input.ParseDeep([]byte(text), 4*input.MaxDepth)
	if err != nil {
		n.t.Errorf("%v in %.300s", err, text)
	}
	return combattest.NewDoc(n.t, tree)
}

// insist sends a request, with one key, to either server until it has an answer. It throws
// some answers to writes away, as a bad network does, and then holds the retry to give the same.
func (n *night) insist(secret, method, path, body string) answer {
	key, dropped := rand.Text(), ""
	// Making a token ignores the key.
	repeatable := method != http.MethodGet && !strings.HasSuffix(path, "/tokens")
	for giveUp := time.Now().Add(2 * time.Minute); time.Now().Before(giveUp) && !n.t.Failed(); time.Sleep(10 * time.Millisecond) {
		client := n.any().As(secret).With("Idempotency-Key", key)
		response, err := client.HTTP.Do(client.Request(method, path, body))
		if err != nil {
			continue
		}
		raw, err := io.ReadAll(response.Body)
		_ = response.Body.Close()
		got := answer{response.StatusCode, response.Header, strings.TrimSpace(string(raw))}
		switch {
		case err != nil || got.status == http.StatusServiceUnavailable:
			continue
		case got.status >= 500 || dropped != "" && got.body != dropped:
			n.t.Errorf("%s %s %s: got %d %.600s\nafter %.600s", method, path, body, got.status, got.body, dropped)
		case repeatable && got.status < 300 && mathrand.IntN(8) == 0:
			dropped = got.body
			continue
		case got.header.Get("Idempotent-Replayed") != "":
			n.replayed.Add(1)
		}
		return got
	}
	n.t.Errorf("%s %s was never answered", method, path)
	return answer{status: http.StatusServiceUnavailable, body: "{}"}
}

func (n *night) read(secret, path string) combattest.Doc {
	return n.doc(n.insist(secret, http.MethodGet, path, "").body)
}

// command makes a write, and notes what came of it.
func (n *night) command(tb *table, secret, method, route, body string) {
	got := n.insist(secret, method, tb.path+route, body)
	if got.status >= 300 {
		n.refused.Add(1)
		return
	}
	r := receipt{seq: got.version(), sent: body}
	if secret != testKey {
		n.byToken.Add(1)
	} else if route == "/actions" {
		event := n.doc(got.body)
		r.event = got.body
		for i := range event.List("played") {
			r.played = append(r.played, event.Int("played."+strconv.Itoa(i)))
		}
		n.hurt.Add(int64(len(event.List("damage"))))
		if event.Int("amends") > 0 {
			n.amends.Add(1)
		} else if len(r.played) > 1 {
			n.autos.Add(1)
		}
	}
	tb.mu.Lock()
	defer tb.mu.Unlock()
	tb.receipts = append(tb.receipts, r)
	n.accepted.Add(1)
}

// encounter is a brawl under the house rules, with Mara from the roster. She is asked for every choice and roll.
func (b *belongings) encounter(timed bool) string {
	options := `{}`
	if timed {
		options = `{"prompt_seconds": 1}`
	}
	return fmt.Sprintf(`{"system": %q, "name": "Brawl", "open": true, "options": %s, "supplements": [%q], "combatants": [
		{"character": %q, "side": "coterie", "player": true, "control": {"ask": ["*"], "dice": "manual"}},
		{"name": "Ivo", "side": "coterie", "player": true, "traits": {"brawl": 3}},
		{"name": "Thug", "side": "gang", "count": 2, "traits": {"brawl": 4}}]}`, b.system, options, b.name, path.Base(b.character))
}

// open makes an encounter and follows its streams. If it is timed, each prompt expires in a second.
func (n *night) open(system string, timed bool) *table {
	tb := &table{belongings: n.furnish(system), receipts: []receipt{{seq: 1}}}
	got := n.succeed(http.MethodPost, "/v1/encounters", tb.encounter(timed))
	tb.path, tb.created, tb.streams = got.header.Get("Location"), n.doc(got.body), [2]*stream{{secret: testKey}, {secret: tb.token}}
	ctx, cancel := context.WithCancel(n.t.Context())
	var following sync.WaitGroup
	tb.hangUp = func() { cancel(); following.Wait() }
	for _, s := range tb.streams {
		following.Go(func() {
			for ; ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
				n.follow(ctx, tb, s)
			}
		})
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	n.tables = append(n.tables, tb)
	return tb
}

// follow reads a stream from where it left off until it breaks, as an EventSource does.
func (n *night) follow(ctx context.Context, tb *table, s *stream) {
	client := n.any().As(s.secret).With("Last-Event-ID", strconv.FormatInt(s.last.Load(), 10))
	response, err := client.HTTP.Do(client.Request(http.MethodGet, tb.path+"/stream", "").WithContext(ctx))
	if err != nil {
		return
	}
	defer response.Body.Close()
	frame := map[string]string{}
	for lines := bufio.NewReader(response.Body); ; {
		line, err := lines.ReadString('\n')
		if err != nil {
			return
		}
		name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ": ")
		if frame[name] = value; line == "\n" && frame["data"] != "" {
			id, _ := strconv.ParseInt(frame["id"], 10, 64) // A bad id repeats the log, which the audit finds.
			s.events = append(s.events, frame["data"])
			s.last.Store(id)
			clear(frame)
		}
	}
}

// close lets the timers run out and the streams catch up. If they never do, the audit says so.
func (n *night) close(tb *table) {
	defer tb.hangUp()
	giveUp := time.Now().Add(time.Minute)
	await := func(holds func() bool) {
		for !n.t.Failed() && time.Now().Before(giveUp) && !holds() {
			time.Sleep(50 * time.Millisecond)
		}
	}
	await(func() bool {
		return timeOf(n.read(testKey, tb.path).Text("prompts.0.expires_at")).IsZero()
	})
	for _, s := range tb.streams {
		newest := n.read(s.secret, tb.path+"/events?order=desc&limit=1").List("items")
		await(func() bool { return len(newest) == 0 || s.last.Load() >= int64(newest[0].Int("seq")) })
	}
}

// host plays fights until the night is over. Two clients race each other at each, through both servers.
func (n *night) host(system string, timed bool, seed uint64) {
	for fight := uint64(0); !n.over.Load() && !n.t.Failed(); fight++ {
		tb := n.open(system, timed)
		var clients sync.WaitGroup
		for client := range uint64(2) {
			chooser := combattest.Chooser{Rand: mathrand.New(mathrand.NewPCG(seed, 2*fight+client))}
			clients.Go(func() {
				for range 60 {
					if n.over.Load() || n.t.Failed() || !n.move(tb, chooser) {
						return
					}
				}
			})
		}
		clients.Wait()
		n.close(tb)
	}
}

// move gives one command, and reports false once the fight has ended.
func (n *night) move(tb *table, c combattest.Chooser) bool {
	state, secret := n.read(testKey, tb.path), testKey
	act := func(format string, args ...any) {
		n.command(tb, secret, http.MethodPost, "/actions", fmt.Sprintf(format, args...))
	}
	switch luck := c.IntN(32); {
	case state.Text("status") == "ended":
		return false
	case luck == 0:
		act(`{"type":"undo"}`)
	case luck == 1:
		act(`{"type":"note","text":"%d"}`, c.Uint64())
	case len(state.List("prompts")) > 0:
		if dawdle(state.At("prompts.0"), c); luck%2 == 0 {
			secret = tb.token
		}
		act(`{"type":"answer","prompt":%q}`, state.Text("prompts.0.id"))
	case state.Text("status") == "setup":
		act(`{"type":"start"}`)
	case luck == 2:
		n.command(tb, testKey, http.MethodPatch, "/combatants/ivo", fmt.Sprintf(`{"metadata":{"x":%d}}`, c.Uint32()))
	case luck == 3:
		n.command(tb, testKey, http.MethodPost, "/combatants", `{"stock":"bystander"}`)
	case luck == 4:
		n.command(tb, testKey, http.MethodDelete, "/combatants/bystander", "")
	case luck == 5:
		act(`{"type":"apply_damage","target":"thug-1","amount":1}`)
	case luck == 6:
		act(`{"type":"set_condition","target":"thug-2","condition":"poisoned"}`)
	case luck == 7:
		n.revise(tb)
	case luck < 11:
		act(`{"type":"amend","modifiers":[{"dice":1,"reason":"%d"}]}`, c.Uint32())
	case luck < 15:
		act(`{"type":"auto","actors":["gang","ivo"],"rounds":2}`)
	case state.At("turn.current").Value == nil:
		act(`{"type":"next_round"}`)
	default:
		actor, command := state.Text("turn.current"), `{"type":"end_turn"}`
		if actor == "mara" {
			secret = tb.token
		}
		for _, action := range n.read(secret, tb.path+"/combatants/"+actor+"/actions").List("items") {
			// Mostly attacks.
			if action.At("available").Value == true && (action.Text("type") == "attack" && luck > 18 || command == `{"type":"end_turn"}` && c.IntN(12) == 0) {
				command = string(input.Encode(c.Fill(actor, action, false)))
			}
		}
		act("%s", command)
	}
	return true
}

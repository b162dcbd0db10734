package api_test

import (
	"bufio"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"affray/api"
	"affray/api/apitest"
	"affray/domain/combat/combattest"
	"affray/domain/input"
)

// patience only turns a hang into a failure. No test depends on how long anything takes.
const patience = time.Minute

type stream struct {
	t     testing.TB
	lines *bufio.Reader
	close context.CancelFunc
}

func openStream(t testing.TB, c apitest.Client, path string) *stream {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	response, err := c.HTTP.Do(c.Request(http.MethodGet, path, "").WithContext(ctx)) //nolint:bodyclose // The stream's close does.
	if err != nil || response.StatusCode != http.StatusOK || response.Header.Get("Content-Type") != "text/event-stream" {
		t.Fatalf("opening %s: %v, %+v", path, err, response)
	}
	s := &stream{t, bufio.NewReader(response.Body), func() { cancel(); _ = response.Body.Close() }}
	t.Cleanup(s.close)
	return s
}

// frame reads up to a blank line.
func (s *stream) frame() (frame string, err error) {
	for err == nil && !strings.HasSuffix(frame, "\n\n") {
		var line string
		line, err = s.lines.ReadString('\n')
		frame += line
	}
	return frame, err
}

func (s *stream) next() combattest.Doc {
	s.t.Helper()
	for {
		frame, err := s.frame()
		if err != nil {
			s.t.Fatalf("the stream ended: %v", err)
		} else if strings.HasPrefix(frame, ":") {
			continue
		}
		id, data, _ := strings.Cut(frame, "\ndata: ")
		tree, err := input.Parse([]byte(data))
		if event := combattest.NewDoc(s.t, tree); err == nil && id == "id: "+event.At("seq").String() && strings.Count(frame, "\n") == 3 {
			return event
		}
		s.t.Fatalf("the frame %q is not an unnamed event with its seq as id", frame)
	}
}

func (s *stream) until(seq int) (events []combattest.Doc) {
	s.t.Helper()
	for len(events) == 0 || events[len(events)-1].Int("seq") < seq {
		events = append(events, s.next())
	}
	return events
}

// wantEnd holds that the server ends the stream cleanly, with no further event.
func (s *stream) wantEnd() {
	s.t.Helper()
	if rest, err := io.ReadAll(s.lines); err != nil || strings.Contains(string(rest), "data:") {
		s.t.Errorf("the stream went on with %q, and ended with %v", rest, err)
	}
}

func waitForFeeds(t *testing.T, s *apitest.Server, n int) {
	t.Helper()
	for began := time.Now(); s.Service.Feeds() != n; time.Sleep(2 * time.Millisecond) {
		if time.Since(began) > patience {
			t.Fatalf("%d feeds are open, want %d", s.Service.Feeds(), n)
		}
	}
}

const aNote = `{"type": "note", "text": "One line,\nand another."}`

func TestAStreamCutAndResumedAcrossInstancesEqualsTheLog(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	instances := []*apitest.Server{s, s.Another()}
	fight, mara := duel(s, "mara", "thug")
	const writers, each = 2, 60
	var writing sync.WaitGroup
	for w := range writers {
		writing.Go(func() {
			for i := range each {
				// A third of them is not for the player.
				body := []string{aNote, `{"type": "note", "text": "Psst", "private": true}`, `{"type": "pass_time", "minutes": 1}`}[i%3]
				if status := statusOf(t, instances[w].Client, http.MethodPost, fight+"/actions", body); status != http.StatusOK {
					t.Errorf("a command got %d", status)
				}
			}
		})
	}
	defer writing.Wait()

	c, last := chooser(1), 2+writers*each
	viewers := []apitest.Client{s.Client, mara}
	got, at := make([][]combattest.Doc, 2), make([]int, 2)
	for at[0] < last || at[1] < last {
		v := c.IntN(2)
		client, path := instances[c.IntN(2)].As(viewers[v].Secret), fight+"/stream?after="+strconv.Itoa(at[v])
		if c.IntN(2) == 0 {
			// As a browser does it: the same address as at first, and a header.
			client, path = client.With("Last-Event-ID", strconv.Itoa(at[v])), fight+"/stream?after=1"
		}
		stream := openStream(t, client, path)
		for n := c.IntN(9); n > 0 && at[v] < last; n-- {
			event := stream.next()
			got[v], at[v] = append(got[v], event), event.Int("seq")
		}
		stream.close()
	}
	for v, want := range []int{last, last - writers*each/3} {
		log := wholeLog(viewers[v], fight)
		if len(log) != want || len(got[v]) != want {
			t.Fatalf("the log has %d events and the stream had %d, want %d", len(log), len(got[v]), want)
		}
		for i := range log {
			if log[i].String() != got[v][i].String() {
				t.Fatalf("the log has %s where the stream had %s", log[i], got[v][i])
			}
		}
	}
}

func TestOnlyAStreamTakesATokenFromItsURL(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight, mara := duel(s, "mara", "thug")
	stream := openStream(t, s.As(""), fight+"/stream?after=2&token="+mara.Secret)
	if reply := mara.Act(fight, aNote); stream.next().String() != reply.String() {
		t.Errorf("the frame is not the reply %s", reply.Body)
	}
	s.As("").Get(fight+"/stream?token="+s.Secret).Fails(http.StatusUnauthorized, "unauthorized").Says("detail", "never taken from a URL")
	s.As("").Get(fight+"/events?token="+mara.Secret).Fails(http.StatusUnauthorized, "unauthorized")
	mara.With("Last-Event-ID", "soon").Get(fight+"/stream").Fails(http.StatusUnprocessableEntity, "invalid")
}

func TestRevokingOrDeletingClosesStreamsOnEveryInstance(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	other, fight := s.Another(), startAlley(s)
	made, key := s.Post(fight+"/tokens", `{"role": "spectator"}`), s.NewAccount("tests")
	both := func(secret string) []*stream {
		return []*stream{openStream(t, s.As(secret), fight+"/stream?after=2"), openStream(t, other.As(secret), fight+"/stream?after=2")}
	}
	ofToken, ofKey, standing := both(made.Text("token")), both(key.Secret), both(s.Secret)

	s.Delete(made.Header.Get("Location")).Is(http.StatusNoContent)
	if err := s.Service.RevokeKey(t.Context(), key.Secret); err != nil {
		t.Fatal(err)
	}
	s.Act(fight, aNote)
	for i := range 2 {
		ofToken[i].wantEnd()
		ofKey[i].wantEnd()
		standing[i].next().Want("seq", 3)
	}
	s.Delete(fight).Is(http.StatusNoContent)
	standing[0].wantEnd()
	standing[1].wantEnd()
}

// poll starts a long poll, and returns once the server is holding it.
func poll(t *testing.T, s *apitest.Server, secret, path string) <-chan *apitest.Reply {
	t.Helper()
	open, reply := s.Service.Feeds(), make(chan *apitest.Reply, 1)
	go func() {
		defer close(reply)
		reply <- s.As(secret).Get(path)
	}()
	waitForFeeds(t, s, open+1)
	return reply
}

func TestALongPollWaitsForWhatItsCallerMaySee(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	other := s.Another()
	fight, mara := duel(s, "mara", "thug")
	mara.Get(fight+"/events?after=1&wait=60").OK().Want("items.0.seq", 2, "last_seq", 2)
	mara.Get(fight+"/events?after=2&wait=1").OK().Want("items", []any{}, "last_seq", 2, "next", nil)
	mara.Get(fight+"/events?wait=61").Fails(http.StatusUnprocessableEntity, "invalid")

	here, there := poll(t, s, mara.Secret, fight+"/events?after=2&wait=60"), poll(t, other, mara.Secret, fight+"/events?after=2&wait=60")
	s.Patch(fight+"/combatants/lurker", `{"name": "Still hidden"}`).OK()
	s.Act(fight, aNote)
	(<-here).OK().Want("items.0.seq", 4, "last_seq", 4)
	(<-there).OK().Want("items.0.seq", 4, "last_seq", 4)

	there = poll(t, other, mara.Secret, fight+"/events?after=4&wait=60")
	s.Delete(fight + "/tokens/" + s.Get(fight+"/tokens").Text("items.0.id")).Is(http.StatusNoContent)
	(<-there).Fails(http.StatusUnauthorized, "unauthorized")
}

func TestEachTokenHasItsOwnCapOnStreams(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight, mara := duel(s, "mara", "thug")
	var last *stream
	for range 16 {
		last = openStream(t, mara, fight+"/stream")
	}
	mara.Get(fight+"/stream").Fails(http.StatusTooManyRequests, "too_many_streams").WantHeader("Retry-After", "1")
	mara.Get(fight+"/events?after=2&wait=5").Fails(http.StatusTooManyRequests, "too_many_streams")
	mara.Act(fight, aNote)
	openStream(t, s.Token(fight, `{"role": "spectator"}`), fight+"/stream")
	last.close()
	waitForFeeds(t, s, 16)
	openStream(t, mara, fight+"/stream?after=2").next().Want("seq", 3)
}

func TestStoppingEndsStreamsAndPollsCleanly(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	stream, waiting := openStream(t, s.Client, fight+"/stream?after=2"), poll(t, s, s.Secret, fight+"/events?after=2&wait=60")
	s.Service.StopFeeds()
	stream.wantEnd()
	(<-waiting).OK().Want("items", []any{}, "last_seq", 2)
	s.Get(fight+"/stream").Fails(http.StatusServiceUnavailable, "busy")
}

// impatient serves the same instance with short waits and small socket buffers.
func impatient(t *testing.T, s *apitest.Server, keepAlive, slowReader time.Duration) apitest.Client {
	server := httptest.NewUnstartedServer(api.New(api.Config{Service: s.Service, Log: slog.New(slog.DiscardHandler), KeepAlive: keepAlive, SlowReader: slowReader}))
	server.Config.ConnState = func(conn net.Conn, _ http.ConnState) { _ = conn.(*net.TCPConn).SetWriteBuffer(4096) }
	server.Start()
	t.Cleanup(server.Close)
	return apitest.NewClient(t, server.URL, s.Secret)
}

func TestAnIdleStreamIsKeptAlive(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	stream := openStream(t, impatient(t, s, 10*time.Millisecond, patience), startAlley(s)+"/stream?after=2")
	for _, want := range []string{": open\n\n", ": keep-alive\n\n", ": keep-alive\n\n"} {
		if frame, err := stream.frame(); frame != want {
			t.Errorf("got %q and %v, want %q", frame, err, want)
		}
	}
}

func TestASlowReaderNeverHoldsUpPlayAndIsDropped(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	// Neither is read while the notes are written. The first is waited for as long as the test lasts.
	stalled := openStream(t, impatient(t, s, patience, patience), fight+"/stream?after=2")
	dropped := openStream(t, impatient(t, s, patience, 50*time.Millisecond), fight+"/stream?after=2")
	last := 2
	for ; s.Service.Feeds() == 2 || last < 40; last++ {
		if last > 2000 || statusOf(t, s.Client, http.MethodPost, fight+"/actions", `{"type": "note", "text": "`+strings.Repeat("𝄞", 4000)+`"}`) != http.StatusOK {
			t.Fatalf("event %d was refused, or the reader is never dropped", last+1)
		}
	}
	if _, err := io.ReadAll(dropped.lines); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("the slow reader's stream ended with %v", err)
	}
	if events := stalled.until(last); len(events) != last-2 {
		t.Errorf("the reader who caught up got %d events of %d", len(events), last-2)
	}
}

func TestAStalledStreamEndsWithItsFeed(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	for range 60 {
		s.Act(fight, `{"type": "note", "text": %q}`, strings.Repeat("𝄞", 4000))
	}
	spectator := s.Post(fight+"/tokens", `{"role": "spectator"}`)
	for _, secret := range []string{spectator.Text("token"), s.Secret} {
		// The notes are one write, of more than the sockets can buffer. It has begun once the first has come.
		response, err := http.DefaultClient.Do(impatient(t, s, time.Hour, time.Hour).As(secret).Request(http.MethodGet, fight+"/stream?after=2", ""))
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		(&stream{t: t, lines: bufio.NewReader(response.Body)}).next()
	}
	s.Delete(spectator.Header.Get("Location")).Is(http.StatusNoContent)
	waitForFeeds(t, s, 1)
	s.Service.StopFeeds()
	waitForFeeds(t, s, 0)
}

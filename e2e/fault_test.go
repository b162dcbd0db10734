package e2e

import (
	"flag"
	"math/rand/v2"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"affray/api/apitest"
	"affray/domain/systems"
	"affray/store/localpg"
	"affray/store/pgtest"
)

var (
	faultRounds = flag.Int("fault-rounds", 1, "how many times the fault test goes through all its faults")
	faultSeed   = flag.Uint64("fault-seed", 1, "the seed of the fault test's choices")
)

// site is two servers on one Postgres.
type site struct {
	t        *testing.T
	postgres *localpg.Server
	link     *pgtest.Link
	servers  [2]atomic.Pointer[server]
}

func newSite(t *testing.T) *site {
	s := &site{t: t, postgres: pgtest.Cluster(t)}
	s.link = pgtest.NewLink(t, s.postgres.URL())
	s.start(0)
	s.start(1)
	return s
}

func (s *site) start(i int) {
	started := serve(s.t, on(s.link.URL)...)
	s.servers[i].Store(started)
	s.t.Cleanup(func() {
		for line := range strings.Lines(started.stderr.String()) {
			if strings.Contains(line, `"level":"ERROR"`) {
				s.t.Errorf("a server logged %s", line)
			}
		}
	})
}

func (s *site) any() apitest.Client { return s.servers[rand.IntN(len(s.servers))].Load().Client }

func (s *site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// until waits for something that must come, however slow the machine.
func (s *site) until(what string, holds func() bool) {
	s.t.Helper()
	for giveUp := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if s.t.Failed() || time.Now().After(giveUp) {
			s.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// faults are the things that go wrong. Each calls playOn while play should be possible.
func (s *site) faults(playOn func()) []func() {
	replace := func(i int, end func(*server)) func() {
		return func() {
			end(s.servers[i].Load())
			playOn()
			s.start(i)
		}
	}
	return []func(){
		replace(0, (*server).kill),
		replace(1, (*server).kill),
		replace(0, func(old *server) { s.must(old.stop()) }),
		func() { s.must(s.postgres.Crash()); s.must(s.postgres.Restart(s.t.Context())) },
		func() { s.must(s.postgres.Restart(s.t.Context())) },
		func() {
			for range 5 {
				lost := s.link.Lost()
				s.link.LoseCommit()
				s.until("a commit to be hidden", func() bool { return s.link.Lost() > lost })
			}
		},
		func() {
			// A power cut.
			s.must(s.postgres.Crash())
			s.servers[0].Load().kill()
			s.servers[1].Load().kill()
			s.must(s.postgres.Restart(s.t.Context()))
			s.start(0)
			s.start(1)
		},
	}
}

func TestNothingIsLostOrDoubledThroughFaults(t *testing.T) {
	s := newSite(t)
	night := &night{site: s}
	var players sync.WaitGroup
	stop := func() { night.over.Store(true); players.Wait() }
	defer stop()
	for i, system := range systems.IDs() {
		players.Go(func() { night.host(system, false, *faultSeed<<8+uint64(2*i)) })
		players.Go(func() { night.host(system, true, *faultSeed<<8+uint64(2*i+1)) })
	}
	playOn := func() {
		enough := night.accepted.Load() + 40
		s.until("play to go on", func() bool { return night.accepted.Load() >= enough })
	}
	order, faults := rand.New(rand.NewPCG(*faultSeed, 0)), s.faults(playOn)
	var deserted []*table
	for range *faultRounds {
		for _, i := range order.Perm(len(faults)) {
			playOn()
			deserted = append(deserted, night.walkAway())
			faults[i]()
		}
	}
	s.until("some of everything", func() bool {
		return min(night.refused.Load(), night.replayed.Load(), night.hurt.Load(), night.amends.Load(), night.autos.Load(), night.byToken.Load()) > 0
	})
	playOn()
	stop()
	for _, table := range deserted {
		night.close(table)
	}

	// A server that has cached nothing shows what is stored.
	witness := serve(t, on(s.postgres.URL())...).Client
	for _, kind := range []string{"encounters", "supplements", "characters"} {
		if stored := len(listAll(witness, "/v1/"+kind+"?limit=100")); stored != len(night.tables) {
			t.Errorf("%d %s are stored, and %d were acknowledged", stored, kind, len(night.tables))
		}
	}
	var timers, revisions int
	for _, table := range night.tables {
		for _, finding := range table.audit(witness) {
			t.Errorf("%s: %s", table.path, finding)
		}
		expired := 0
		for _, event := range table.streams[0].events {
			if byTimer(night.doc(event)) {
				expired++
			}
		}
		if expired != 1 && slices.Contains(deserted, table) {
			t.Errorf("%s: %d timers answered the one prompt that was left open", table.path, expired)
		}
		timers, revisions = timers+expired, revisions+len(table.revisions)-1
	}
	t.Logf("%d faults; %d fights; %d commands accepted, %d refused; %d replays",
		*faultRounds*len(faults), len(night.tables), night.accepted.Load(), night.refused.Load(), night.replayed.Load())
	t.Logf("%d amends, %d autos, %d commands by characters' tokens, %d timers, %d edits of supplements",
		night.amends.Load(), night.autos.Load(), night.byToken.Load(), timers, revisions)
}

func TestTheAuditNoticesWhatIsPlanted(t *testing.T) {
	database := pgtest.URL(t)
	s := &site{t: t, link: pgtest.NewLink(t, database)}
	s.start(0)
	s.servers[1].Store(s.servers[0].Load())
	const last = `(SELECT version FROM encounters WHERE id = @id)`
	plants := []struct {
		name, sql, finding string
		again              bool
	}{
		{name: "nothing"},
		{name: "a doubled write", again: true, finding: "nobody was told of"},
		{name: "a lost write", finding: "acknowledged, and is not stored", sql: `WITH e AS (DELETE FROM events WHERE encounter_id = @id AND seq = ` + last + `)
			UPDATE encounters SET version = version - 1 WHERE id = @id`},
		{name: "a lost event", finding: "gap", sql: `DELETE FROM events WHERE encounter_id = @id AND seq = 2`},
		{name: "a changed event", finding: "not as it was acknowledged", sql: `UPDATE events SET record = replace(record::text, 'Rain', 'Snow')::json WHERE encounter_id = @id`},
		{name: "a changed event in a stream", finding: "stream", sql: `UPDATE events SET record = replace(record::text, 'Rain', 'Snow')::json WHERE encounter_id = @id`},
		{name: "a lost combatant", finding: "folding the log", sql: `DELETE FROM combatants WHERE encounter_id = @id AND id = 'thug-2'`},
		{name: "a lost damage row", finding: "damage log", sql: `DELETE FROM damage_log WHERE encounter_id = @id`},
		{name: "half an auto", finding: "an auto was said", sql: `UPDATE events SET record = replace(record::text, '"by":"auto"', '"by":"player"')::json WHERE encounter_id = @id AND seq = 4`},
		{name: "a doubled timer", again: true, finding: "answers no prompt", sql: `UPDATE events SET record = replace(record::text, '"by":"storyteller"', '"by":"timer"')::json WHERE encounter_id = @id AND seq = ` + last},
		{name: "a doubled edit of a supplement", finding: "the supplement is not", sql: `UPDATE supplements SET version = version + 1 WHERE id = @supplement`},
		{name: "a lost token", finding: "the character's token gets", sql: `DELETE FROM credentials WHERE character_id = @character`},
		{name: "a lost revocation", finding: "a revoked token gets", sql: `UPDATE credentials SET revoked_at = NULL WHERE character_id = @character`},
	}
	night := &night{site: s}
	for _, plant := range plants {
		table := night.open("nwod", false)
		for _, command := range []string{
			`{"type":"apply_damage","target":"mara","amount":1}`, `{"type":"start","order":["thug-1","thug-2","ivo","mara"]}`,
			`{"type":"auto"}`, `{"type":"note","text":"Rain"}`,
		} {
			night.command(table, testKey, http.MethodPost, "/actions", command)
		}
		night.close(table)
		if plant.again {
			s.any().Act(table.path, `{"type":"note","text":"Rain"}`)
		}
		if plant.sql != "" {
			id := func(of string) string { return "'" + path.Base(of) + "'" }
			execute(t, database, strings.NewReplacer("@id", id(table.path), "@supplement", id(table.supplement), "@character", id(table.character)).Replace(plant.sql))
		}
	}
	witness := serve(t, on(database)...).Client
	for i, plant := range plants {
		findings := strings.Join(night.tables[i].audit(witness), "\n")
		if !strings.Contains(findings, plant.finding) || plant.finding == "" && findings != "" {
			t.Errorf("with %s planted, the audit found %q, want %q", plant.name, findings, plant.finding)
		}
	}
}

package service

import (
	"context"
	"maps"
	"slices"
	"sync"

	"affray/domain/event"
	"affray/domain/problem"
	"affray/domain/roster"
)

// The caps on streams and long polls. A key may serve a whole account's tables; a token is one person's.
const (
	feedsPerKey   = 1000
	feedsPerToken = 16
	feedsInAll    = 10000
)

// recentRecords is how far a reader may fall behind before it has to catch up from the database.
const recentRecords = 8

// watchers is who follows which encounter on this instance.
type watchers struct {
	mu           sync.RWMutex
	byEncounter  map[string]map[*watcher]struct{}
	byCredential map[string]int
	count        int
	stopped      bool
}

// watcher is one feed's inbox. Telling it of a commit never waits for its reader.
type watcher struct {
	encounter, credential string
	// character is set for a character's token.
	character string
	wake      chan struct{}
	// dropped is closed once the feed is over.
	dropped chan struct{}
	drop    func()

	mu      sync.Mutex
	version int64
	recent  []*event.Record
}

func (w *watcher) hear(version int64, record *event.Record) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if record != nil && len(w.recent) < recentRecords {
		w.recent = append(w.recent, record)
	}
	if version > w.version {
		w.version = version
		w.rouse()
	}
}

func (w *watcher) rouse() {
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

// since takes the records that follow on from a seq with no gap, and says how far the log is known to go.
func (w *watcher) since(after int64) (records []*event.Record, version int64, open bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, record := range w.recent {
		if record.Seq == after+1 {
			records, after = append(records, record), record.Seq
		}
	}
	w.recent = nil
	select {
	case <-w.dropped:
		return records, w.version, false
	default:
		return records, w.version, true
	}
}

func (ws *watchers) add(c *Caller, encounter string) (*watcher, error) {
	most := feedsPerToken
	if c.Encounter == "" || c.Narrowed {
		most = feedsPerKey
	}
	ws.mu.Lock()
	defer ws.mu.Unlock()
	switch {
	case ws.stopped || ws.count >= feedsInAll:
		return nil, problem.New(problem.Unavailable, "busy", "This server takes no more streams just now; try again in a moment.")
	case ws.byCredential[c.ID] >= most:
		return nil, problem.New(problem.RateLimited, "too_many_streams", "This key or token has its limit of %d streams and long polls open; close one first.", most)
	case ws.byEncounter == nil:
		ws.byEncounter, ws.byCredential = map[string]map[*watcher]struct{}{}, map[string]int{}
	}
	w := &watcher{encounter: encounter, credential: c.ID, character: c.Character, wake: make(chan struct{}, 1), dropped: make(chan struct{})}
	w.drop = sync.OnceFunc(func() {
		close(w.dropped)
		w.rouse()
	})
	if ws.byEncounter[encounter] == nil {
		ws.byEncounter[encounter] = map[*watcher]struct{}{}
	}
	ws.byEncounter[encounter][w] = struct{}{}
	ws.byCredential[c.ID]++
	ws.count++
	return w, nil
}

func (ws *watchers) remove(w *watcher) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if delete(ws.byEncounter[w.encounter], w); len(ws.byEncounter[w.encounter]) == 0 {
		delete(ws.byEncounter, w.encounter)
	}
	if ws.byCredential[w.credential]--; ws.byCredential[w.credential] == 0 {
		delete(ws.byCredential, w.credential)
	}
	ws.count--
}

func (ws *watchers) publish(encounter string, record *event.Record) {
	ws.mu.RLock()
	defer ws.mu.RUnlock()
	for w := range ws.byEncounter[encounter] {
		w.hear(record.Seq, record)
	}
}

// census lists the watchers, with their encounters and their credentials once each, as of one moment.
func (ws *watchers) census() (all []*watcher, encounters, credentials []string) {
	ws.mu.RLock()
	defer ws.mu.RUnlock()
	all, encounters = make([]*watcher, 0, ws.count), make([]string, 0, len(ws.byEncounter))
	for encounter, group := range ws.byEncounter {
		all, encounters = slices.AppendSeq(all, maps.Keys(group)), append(encounters, encounter)
	}
	return all, encounters, slices.AppendSeq(make([]string, 0, len(ws.byCredential)), maps.Keys(ws.byCredential))
}

func (ws *watchers) drop(which func(*watcher) bool) {
	all, _, _ := ws.census()
	for _, w := range all {
		if which(w) {
			w.drop()
		}
	}
}

// dropTokensOf ends the feeds of characters that have been deleted.
func (ws *watchers) dropTokensOf(deleted []*roster.Character) {
	for _, c := range deleted {
		ws.drop(func(w *watcher) bool { return w.character == c.ID })
	}
}

// Pulse finds out what other instances and the command line have done to those
// who are watching here. A NOTIFY in each commit would halve the rate of play; a poll costs it nothing.
func (s *Service) Pulse(ctx context.Context) error {
	all, encounters, credentials := s.watchers.census()
	// A feed that has not yet been checked may name anything.
	encounters = slices.DeleteFunc(encounters, func(id string) bool { return !IsID(id) })
	if len(encounters) == 0 {
		return nil
	}
	// Versions first: a revocation that came before a commit is then always seen with it.
	versions, err := s.store.Versions(ctx, encounters)
	if err != nil {
		return err
	}
	revoked, err := s.store.Revoked(ctx, credentials)
	if err != nil {
		return err
	}
	for _, w := range all {
		if version, exists := versions[w.encounter]; exists && !revoked[w.credential] {
			w.hear(version, nil)
		} else {
			w.drop()
		}
	}
	return nil
}

// StopFeeds ends every stream and long poll, and takes no more.
func (s *Service) StopFeeds() {
	s.watchers.mu.Lock()
	s.watchers.stopped = true
	s.watchers.mu.Unlock()
	s.watchers.drop(func(*watcher) bool { return true })
}

// Feeds counts the open streams and long polls.
func (s *Service) Feeds() int {
	s.watchers.mu.RLock()
	defer s.watchers.mu.RUnlock()
	return s.watchers.count
}

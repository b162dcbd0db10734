package service

import (
	"context"
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"affray/domain/encounter"
	"affray/domain/problem"
)

// cacheBytes bounds the decoded encounters that an instance keeps.
const cacheBytes = 48 << 20

// cache has committed encounters. Another instance may have moved one on, so
// nothing is answered from it until the database has confirmed its version.
type cache struct {
	mu          sync.Mutex
	entries     *simplelru.LRU[string, cached]
	bytes, most int
}

type cached struct {
	account   int64
	encounter *encounter.Encounter
	bytes     int
}

func newCache(most int) *cache {
	c := &cache{most: most}
	c.entries, _ = simplelru.NewLRU(math.MaxInt32, func(_ string, gone cached) { c.bytes -= gone.bytes }) // Only a size under 1 is an error.
	return c
}

// weigh estimates the memory of an encounter from what a caller can make large.
func weigh(e *encounter.Encounter) int {
	bytes := 2048 + len(e.Metadata) + e.Supplements.Weight()
	for _, c := range e.Combatants {
		bytes += 1700 + len(c.Metadata) + 300*len(c.Weapons) + 40*(len(c.Traits)+len(c.Pools)) + 250*len(c.CustomTraits)
		bytes += len(c.Notes) + 250*(len(c.Merits)+len(c.Tags))
		for _, specialties := range c.Specialties {
			bytes += 250 * (1 + len(specialties))
		}
		for i := range c.Conditions {
			bytes += 300 + 500*len(c.Conditions[i].Modifiers)
		}
	}
	return bytes
}

func (c *cache) get(account int64, id string) *encounter.Encounter {
	c.mu.Lock()
	defer c.mu.Unlock()
	if entry, ok := c.entries.Get(id); ok && entry.account == account {
		return entry.encounter
	}
	return nil
}

func (c *cache) put(account int64, e *encounter.Encounter) {
	entry := cached{account, e, weigh(e)}
	c.mu.Lock()
	defer c.mu.Unlock()
	if old, ok := c.entries.Peek(e.ID); ok {
		if old.encounter.Version > e.Version {
			return
		}
		c.bytes -= old.bytes
	}
	c.entries.Add(e.ID, entry)
	for c.bytes += entry.bytes; c.bytes > c.most; {
		c.entries.RemoveOldest()
	}
}

func (c *cache) evict(id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(id)
}

// locks makes the commands of one encounter wait for each other within an
// instance. The version guard is what makes them right; this saves them from racing for it.
type locks struct {
	mu   sync.Mutex
	held map[lockKey]*lock
}

// lockKey has the account, so that a stranger who knows an id cannot hold up its fight.
type lockKey struct {
	account int64
	id      string
}

type lock struct {
	turn    chan struct{}
	waiting int
}

const maxWaiting = 256

func (l *locks) acquire(ctx context.Context, key lockKey) (release func(), err error) {
	l.mu.Lock()
	held := l.held[key]
	if held == nil {
		if l.held == nil {
			l.held = map[lockKey]*lock{}
		}
		held = &lock{turn: make(chan struct{}, 1)}
		l.held[key] = held
	}
	held.waiting++
	crowded := held.waiting > maxWaiting
	l.mu.Unlock()
	leave := func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if held.waiting--; held.waiting == 0 {
			delete(l.held, key)
		}
	}
	if !crowded {
		select {
		case held.turn <- struct{}{}:
			return func() { <-held.turn; leave() }, nil
		case <-ctx.Done():
		}
	}
	leave()
	return nil, busy()
}

func busy() error {
	return problem.New(problem.Unavailable, "busy", "Too many commands are waiting on this encounter; try again in a moment.")
}

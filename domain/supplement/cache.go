package supplement

import (
	"math"
	"slices"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"affray/domain/combat"
)

// cacheBytes bounds what an instance keeps compiled.
const cacheBytes = 64 << 20

// recent has supplements, and the systems made with them, so that opening an encounter seldom compiles
// anything. A key is a digest of all that the value was made from, so accounts can share an entry.
var recent = newCache(cacheBytes)

type key struct {
	base   *combat.System
	digest digest
}

type cache struct {
	mu          sync.Mutex
	entries     *simplelru.LRU[key, cached]
	bytes, most int
}

type cached struct {
	value any
	bytes int
}

func newCache(most int) *cache {
	c := &cache{most: most}
	c.entries, _ = simplelru.NewLRU(math.MaxInt32, func(_ key, gone cached) { c.bytes -= gone.bytes }) // Only a size under 1 is an error.
	return c
}

func (c *cache) get(k key) any {
	c.mu.Lock()
	defer c.mu.Unlock()
	entry, _ := c.entries.Get(k)
	return entry.value
}

func (c *cache) put(k key, value any, bytes int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(k)
	c.entries.Add(k, cached{value, bytes})
	for c.bytes += bytes; c.bytes > c.most; {
		c.entries.RemoveOldest()
	}
}

// weight estimates the memory of a supplement.
func (s *Supplement) weight() int { return 1024 + 25*len(s.Text) + 4096*s.expressions }

// Weight estimates the memory that a set keeps in use, with its system.
func (set Set) Weight() (bytes int) {
	for _, s := range slices.Concat(set.Own, set.Borrowed) {
		bytes += s.weight()
	}
	if bytes > 0 {
		bytes += 256 << 10
	}
	return bytes
}

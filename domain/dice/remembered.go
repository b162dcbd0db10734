package dice

import lru "github.com/hashicorp/golang-lru/v2"

// A table throws the same few pools all night. Large ones are rare, and would take most of the cache's memory.
const (
	rememberedHands = 1024
	rememberedPool  = 30
)

type throw struct {
	mechanic Mechanic
	hand     Hand
}

// The only error is for a size under 1.
var remembered, _ = lru.New[throw, []Chance](rememberedHands)

// Remembered is m.Odds(h) from a cache that all callers share, so the result must not be changed.
func Remembered(m Mechanic, h Hand) []Chance {
	if h.Pool > rememberedPool {
		return m.Odds(h)
	}
	odds, known := remembered.Get(throw{m, h})
	if !known {
		odds = m.Odds(h)
		remembered.Add(throw{m, h}, odds)
	}
	return odds
}

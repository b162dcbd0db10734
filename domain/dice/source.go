package dice

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
)

// Source is where chance comes from.
type Source interface {
	// D10 is a face from 1 to 10.
	D10() int
	// Token draws from a bag in which so many of the total are successes.
	Token(successes, total int) bool
}

// Random is a Source over a generator.
type Random struct{ *rand.Rand }

// D10 implements Source.
func (r Random) D10() int { return r.IntN(10) + 1 }

// Token implements Source.
func (r Random) Token(successes, total int) bool { return r.IntN(total) < successes }

// Seed is the secret that all of an encounter's dice follow from.
type Seed [32]byte

// Nth is the source of the nth throw. Each throw has a stream of its own, so
// the only state to keep is n, and no face tells anything about a later one.
func (s Seed) Nth(n int64) Random {
	key := sha256.Sum256(binary.BigEndian.AppendUint64(s[:], uint64(n)))
	return Random{rand.New(rand.NewChaCha8(key))}
}

// Record throws a hand and keeps the faces. A token is 1 for a success and 0 for a failure.
func Record(m Mechanic, h Hand, from Source) (Tally, []int) {
	r := recorder{from: from, faces: make([]int, 0, max(h.Pool, 1)+2)}
	tally := m.Throw(h, &r)
	return tally, r.faces
}

type recorder struct {
	from  Source
	faces []int
}

func (r *recorder) D10() int {
	face := r.from.D10()
	r.faces = append(r.faces, face)
	return face
}

func (r *recorder) Token(successes, total int) bool {
	if r.from.Token(successes, total) {
		r.faces = append(r.faces, 1)
		return true
	}
	r.faces = append(r.faces, 0)
	return false
}

// Replay reads faces that were already thrown. Needed is how many the hand
// calls for, as far as these faces tell; the tally only holds if that is how many there are.
func Replay(m Mechanic, h Hand, faces []int) (tally Tally, needed int) {
	given := replayer{faces: faces, filler: 1}
	tally = m.Throw(h, &given)
	needed = given.drawn
	// Some missing faces would call for more dice in their turn. The count to
	// report is the one that is certain, so try each face as the filler.
	for filler := 2; filler <= 10 && needed > len(faces); filler++ {
		other := replayer{faces: faces, filler: filler}
		m.Throw(h, &other)
		needed = min(needed, other.drawn)
	}
	return tally, needed
}

type replayer struct {
	faces         []int
	drawn, filler int
}

func (r *replayer) D10() int {
	r.drawn++
	switch {
	case r.drawn <= len(r.faces):
		return r.faces[r.drawn-1]
	case r.drawn > len(r.faces)+4*MaxPool:
		// A filler that is always thrown again has to stop somewhere.
		return 1
	}
	return r.filler
}

func (r *replayer) Token(int, int) bool { return r.D10() == 1 }

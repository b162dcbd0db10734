package dice

import (
	"math"
	"slices"
	"testing"
)

// again counts 8s and up, and adds a die for each face from its own number up.
type again int

func (again) FirstThrow(h Hand) (plain, special int) { return h.Pool, 0 }
func (again) Tally(_ Hand, c Count) Tally            { return Tally{Successes: int(c.Hits)} }
func (a again) Score(_ Hand, _ Die, face int) (Count, Die) {
	switch {
	case face >= int(a):
		return Count{Hits: 1}, Plain
	case face >= 8:
		return Count{Hits: 1}, None
	}
	return Count{}, None
}

// busy uses every part of a count, a negative one too, and throws a special die's 2 once more as a plain one.
type busy struct{}

func (busy) FirstThrow(h Hand) (plain, special int) { return h.Pool - h.Bonus, h.Bonus }
func (busy) Tally(_ Hand, c Count) Tally            { return Tally{Successes: max(0, int(c.Hits)), Count: c} }
func (busy) Score(h Hand, die Die, face int) (Count, Die) {
	switch {
	case face == 1:
		return Count{Hits: -1, Ones: 1, Flags: uint16(die)}, None
	case face == 2 && die == Special:
		return Count{}, Plain
	case face == 10:
		return Count{Hits: 1, Tens: 1, Flags: 4 * uint16(die)}, None
	case face >= h.Difficulty:
		return Count{Hits: 1}, None
	}
	return Count{}, None
}

// scored makes a Mechanic of a Scorer.
type scored struct {
	Sum
	Scorer
}

func (s scored) Throw(h Hand, from Source) Tally { return Throw(s.Scorer, h, from) }

func bySuccesses(odds []Chance) map[int]float64 {
	chances := map[int]float64{}
	for _, c := range odds {
		chances[c.Tally.Successes] += c.P
	}
	return chances
}

func choose(n, k int) float64 {
	ways := 1.0
	for i := range k {
		ways *= float64(n-i) / float64(i+1)
	}
	return ways
}

func TestDiceThatAddNoneAreBinomialToTheRarestResult(t *testing.T) {
	for _, n := range []int{0, 1, 2, 7, 20, MaxPool} {
		odds := Odds(again(11), Hand{Pool: n})
		if len(odds) != n+1 {
			t.Fatalf("%d dice have %d results", n, len(odds))
		}
		for k, c := range odds {
			want := choose(n, k) * math.Pow(0.3, float64(k)) * math.Pow(0.7, float64(n-k))
			if c.Tally.Successes != k || math.Abs(c.P/want-1) > 1e-12 {
				t.Errorf("%d dice: result %d is %+v, want %g", n, k, c, want)
			}
		}
	}
}

// When every success adds a die, throwing goes on until n failures: the negative binomial.
func TestEightAgainMatchesItsClosedForm(t *testing.T) {
	for _, n := range []int{1, 3, 13, 20, MaxPool} {
		got := bySuccesses(Odds(again(8), Hand{Pool: n}))
		for k := range 150 {
			if want := choose(n+k-1, k) * math.Pow(0.3, float64(k)) * math.Pow(0.7, float64(n)); math.Abs(got[k]-want) > 1e-14 {
				t.Errorf("%d dice: %d successes have %g, want %g", n, k, got[k], want)
			}
		}
	}
}

func TestEndlessDiceKeepTheirMean(t *testing.T) {
	for a, each := range map[again]float64{10: 0.3 / 0.9, 9: 0.3 / 0.8, 8: 0.3 / 0.7} {
		for n := 1; n <= 30; n++ {
			sum, mean := 0.0, 0.0
			for _, c := range Odds(a, Hand{Pool: n}) {
				sum, mean = sum+c.P, mean+c.P*float64(c.Tally.Successes)
			}
			if math.Abs(sum-1) > 1e-13 || math.Abs(mean-each*float64(n)) > 1e-12 {
				t.Errorf("%d dice, %d-again: the sum is %v and the mean %v", n, a, sum, mean)
			}
		}
	}
}

func TestOddsMatchEveryThrow(t *testing.T) {
	for _, h := range []Hand{{Pool: 1, Difficulty: 6}, {Pool: 4, Difficulty: 7}, {Pool: 3, Difficulty: 6, Bonus: 2}, {Pool: 2, Difficulty: 10, Bonus: 2}} {
		want := map[Tally]float64{}
		var throw func(faces []int, p float64)
		throw = func(faces []int, p float64) {
			if tally, needed := Replay(scored{Scorer: busy{}}, h, faces); needed == len(faces) {
				want[tally] += p
				return
			}
			for face := 1; face <= 10; face++ {
				throw(append(faces, face), p/10)
			}
		}
		throw(nil, 1)
		odds := Odds(busy{}, h)
		if len(odds) != len(want) {
			t.Errorf("%+v has %d results, want %d", h, len(odds), len(want))
		}
		for _, c := range odds {
			if math.Abs(c.P-want[c.Tally]) > 1e-12 {
				t.Errorf("%+v: %+v, want %g", h, c, want[c.Tally])
			}
		}
	}
}

func TestAddedDiceComeAfterTheFirstThrow(t *testing.T) {
	m, h := scored{Scorer: busy{}}, Hand{Pool: 3, Difficulty: 6, Bonus: 2}
	// The plain 2 adds nothing; the special 2 brings the last face, which is then a plain 1.
	if tally, needed := Replay(m, h, []int{2, 2, 10, 1}); needed != 4 || tally.Count != (Count{Ones: 1, Tens: 1, Flags: 8 | 1}) {
		t.Errorf("got %+v from %d faces", tally, needed)
	}
	for faces, want := range map[int]int{0: 3, 2: 4, 3: 4} {
		if _, needed := Replay(m, h, []int{2, 2, 10}[:faces]); needed != want {
			t.Errorf("after %d faces %d are needed, want %d", faces, needed, want)
		}
	}
}

func TestRecordedFacesReplayToTheSameTally(t *testing.T) {
	m, h := scored{Scorer: again(8)}, Hand{Pool: MaxPool}
	tally, faces := Record(m, h, Seed{1}.Nth(1))
	if replayed, needed := Replay(m, h, faces); replayed != tally || needed != len(faces) || needed != h.Pool+tally.Successes {
		t.Errorf("%+v on %d faces replays as %+v on %d", tally, len(faces), replayed, needed)
	}
}

func quick(s Seed, n int64) Source {
	var q Quick
	q.Restart(s, n)
	return &q
}

var sources = map[string]func(Seed, int64) Source{"play": func(s Seed, n int64) Source { return s.Nth(n) }, "quick": quick}

func TestSourcesAreFair(t *testing.T) {
	const throws = 100_000
	for name, open := range sources {
		var seen [11]float64
		tokens, chiSquare := 0.0, 0.0
		// A short run from each of many streams, as they are used.
		for n := range int64(throws / 10) {
			from := open(Seed{7}, n)
			for range 10 {
				if seen[from.D10()]++; from.Token(2, 7) {
					tokens++
				}
			}
		}
		for _, count := range seen[1:] {
			chiSquare += math.Pow(count-throws/10, 2) / (throws / 10)
		}
		// A fair d10 passes 33.7 once in 10,000 tries.
		if seen[0] > 0 || chiSquare > 33.7 || math.Abs(tokens/throws-2.0/7) > 0.006 {
			t.Errorf("%s: faces %v, and %v tokens", name, seen, tokens)
		}
	}
}

func TestAStreamFollowsFromItsSeedAndNumber(t *testing.T) {
	for name, open := range sources {
		faces := func(s Seed, n int64) []int {
			_, faces := Record(scored{Scorer: again(11)}, Hand{Pool: 20}, open(s, n))
			return faces
		}
		first := faces(Seed{1}, 1)
		if !slices.Equal(first, faces(Seed{1}, 1)) || slices.Equal(first, faces(Seed{1}, 2)) || slices.Equal(first, faces(Seed{2}, 1)) {
			t.Errorf("%s: streams repeat where they should not, or do not where they should", name)
		}
	}
}

func TestSumIsOneDieAndTheBonus(t *testing.T) {
	h := Hand{Pool: 1, Bonus: 5}
	for i, c := range (Sum{}).Odds(h) {
		if tally, _ := Replay(Sum{}, h, []int{i + 1}); c != (Chance{tally, 0.1}) || tally.Total != i+6 {
			t.Errorf("the face %d is %+v, and its odds %+v", i+1, tally, c)
		}
	}
	if tally, err := (Sum{}).Read(h, Statement{Total: new(12)}); err != nil || tally.Total != 12 {
		t.Errorf("a total of 12 reads as %+v, %v", tally, err)
	}
	if _, err := (Sum{}).Read(h, Statement{Successes: new(7)}); err == nil {
		t.Error("a bare number is taken, though it could be the face or the total")
	}
}

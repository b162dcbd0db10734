package combat

import "slices"

// Fold runs rolls that change nothing, and returns what they come to. Exact odds then run
// the rest of the rule once for each distinct result, not for each combination of dice.
//
// The body may roll, choose and speak, but must not change the fight, nor set
// a variable outside itself: either would skew the odds with no error.
func Fold[R comparable](t *Table, body func() R) R {
	t.folds++
	defer func() { t.folds-- }()
	w := t.walk
	if w == nil || !w.merging.Folds {
		return body()
	}
	if w.at == len(w.forks) {
		f := explore(t, t.script.place(), body)
		fork := w.branch(len(f.ways))
		fork.folded, fork.spare = f, true
	}
	return follow[R](t)
}

// Memo is a Fold within a Fold, for a body that does not depend on the rolls before
// it in the outer one: a defence, or soak. Declared outside the outer Fold, it
// lets exact odds go through that body once, rather than once for each of those rolls.
type Memo[R comparable] struct{ *fold[R] }

// fold is the distinct results of a body, each with its probability.
type fold[R comparable] struct {
	ways []way[R]
	// index finds an ending among the ways, once there are more than a few.
	index map[ending[R]]int
	// from and rolls say where the action stood as the body began, and ended is the fewest rolls that it had made after.
	from         place
	rolls, ended int
}

// ending is what two runs of a body must share to be merged: the result, and which supplied dice and answers are used up.
type ending[R comparable] struct {
	place place
	value R
}

type way[R comparable] struct {
	ending[R]
	p float64
}

// Fold is as the function of that name.
func (m *Memo[R]) Fold(t *Table, body func() R) R {
	t.folds++
	defer func() { t.folds-- }()
	w := t.walk
	if w == nil || !w.merging.Folds {
		return body()
	}
	if w.at == len(w.forks) {
		if here := t.script.place(); m.fold == nil || m.from != here || m.rolls != w.opening.rolls {
			m.fold = explore(t, here, body)
		}
		w.branch(len(m.ways)).folded = m.fold
	}
	return follow[R](t)
}

// follow gives the result that this path takes at the fold that it has come to.
func follow[R comparable](t *Table) R {
	w := t.walk
	f := &w.forks[w.at]
	folded := f.folded.(*fold[R])
	taken := &folded.ways[f.taken]
	w.at, w.p, w.opening.rolls = w.at+1, w.p*taken.p, folded.ended
	t.script.rewind(taken.place)
	return taken.value
}

// explore runs a body down each of its paths, and leaves the walk where it was.
func explore[R comparable](t *Table, from place, body func() R) *fold[R] {
	w := t.walk
	base, p := w.at, w.p
	f := emptyFold[R](w)
	f.from, f.rolls = from, w.opening.rolls
	for at, more := 0, true; more; more = w.advance(base) {
		w.at, w.p, w.opening.rolls = base, 1, f.rolls
		t.script.rewind(from)
		value := body()
		f.ended = w.opening.meet(f.ended, len(f.ways) == 0)
		at = f.find(ending[R]{t.script.place(), value}, at)
		f.ways[at].p += w.p
		w.spend(foldWork)
	}
	w.at, w.p = base, p
	return f
}

// emptyFold reuses a fold whose paths have all been followed, if there is one.
func emptyFold[R comparable](w *walk) *fold[R] {
	for i, spare := range w.spares {
		if f, ok := spare.(*fold[R]); ok {
			w.spares, f.ways = slices.Delete(w.spares, i, i+1), f.ways[:0]
			clear(f.index)
			return f
		}
	}
	return &fold[R]{ways: make([]way[R], 0, 16)}
}

// fewWays is how many are quicker to search than to hash.
const fewWays = 32

// find gives the index of an ending among the ways, and adds it if it is new. The search starts at near, the last path's index, since it is mostly close.
func (f *fold[R]) find(end ending[R], near int) int {
	if len(f.index) == 0 {
		for i := max(near-1, 0); i < len(f.ways); i++ {
			if f.ways[i].ending == end {
				return i
			}
		}
		for i := near - 2; i >= 0; i-- {
			if f.ways[i].ending == end {
				return i
			}
		}
	} else if i, known := f.index[end]; known {
		return i
	}
	if f.ways = append(f.ways, way[R]{ending: end}); len(f.ways) > fewWays {
		if f.index == nil {
			f.index = make(map[ending[R]]int, 3*fewWays)
		}
		for i := len(f.index); i < len(f.ways); i++ {
			f.index[f.ways[i].ending] = i
		}
	}
	return len(f.ways) - 1
}

// place is which of a script's supplied dice and answers have been used. It holds no pointer, since a fold keeps and compares so many.
type place struct {
	// seen numbers one state of the script's counters.
	seen   int32
	rolled bool
}

func (s *script) place() place {
	if s == nil {
		return place{}
	}
	return place{s.states.number(s.seen), s.rolled}
}

func (s *script) rewind(to place) {
	if s != nil {
		copy(s.seen, s.states.list[to.seen])
		s.rolled = to.rolled
	}
}

// states gives each state of a script's counters a number.
type states struct {
	list    []string
	numbers map[string]int32
	// last is the number that was last asked for, which is most often the next too.
	last int32
}

func (s *states) number(seen []byte) int32 {
	if len(s.list) > 0 && s.list[s.last] == string(seen) {
		return s.last
	}
	n, known := s.numbers[string(seen)]
	if !known {
		n, s.list = int32(len(s.list)), append(s.list, string(seen))
		s.numbers[s.list[n]] = n
	}
	s.last = n
	return n
}

package dice

import "slices"

// Kept is the dice that have fallen for one roll, so that it can be played again with another hand (ALL-28).
// Each item is one die of the first throw: its face, and then the faces of the dice that it added.
type Kept struct {
	Plain   [][]int `json:"plain,omitempty"`
	Special [][]int `json:"special,omitempty"`
}

// Rethrow throws a hand with the dice that were kept, and takes from fresh only those that they lack. It
// returns the faces in the order of a throw, and all that is now kept, with the dice that this hand had no use for.
func (k Kept) Rethrow(m Mechanic, h Hand, fresh Source) (faces []int, kept Kept) {
	r := &rethrower{hand: h, fresh: fresh, kept: Kept{slices.Clone(k.Plain), slices.Clone(k.Special)}, faces: []int{}}
	if r.scorer, _ = m.(Scorer); r.scorer != nil {
		plain, special := r.scorer.FirstThrow(h)
		for i := range plain {
			r.queue = append(r.queue, spot{list: &r.kept.Plain, die: i, kind: Plain})
		}
		for i := range special {
			r.queue = append(r.queue, spot{list: &r.kept.Special, die: i, kind: Special})
		}
	}
	m.Throw(h, r)
	return r.faces, r.kept
}

// Keep sorts the faces of a throw by the die of the first throw that each came from.
func Keep(m Mechanic, h Hand, faces []int) Kept {
	_, kept := Kept{}.Rethrow(m, h, &replayer{faces: faces, filler: 1})
	return kept
}

// spot is where in Kept the next face of a throw belongs.
type spot struct {
	list       *[][]int
	die, depth int
	kind       Die
}

// rethrower is the source of a Rethrow. It follows the order in which Throw asks for faces.
type rethrower struct {
	scorer Scorer
	hand   Hand
	fresh  Source
	kept   Kept
	queue  []spot
	faces  []int
}

func (r *rethrower) D10() int { return r.next(r.fresh.D10) }

func (r *rethrower) Token(successes, total int) bool {
	return r.next(func() int {
		if r.fresh.Token(successes, total) {
			return 1
		}
		return 0
	}) == 1
}

func (r *rethrower) next(draw func() int) int {
	// A mechanic that is no Scorer adds no dice.
	at := spot{list: &r.kept.Plain, die: len(r.faces)}
	if r.scorer != nil {
		at = r.queue[len(r.faces)]
	}
	if at.die == len(*at.list) {
		*at.list = append(*at.list, nil)
	}
	chain := &(*at.list)[at.die]
	if at.depth == len(*chain) {
		*chain = append(slices.Clip(*chain), draw())
	}
	face := (*chain)[at.depth]
	r.faces = append(r.faces, face)
	if r.scorer != nil {
		if _, again := r.scorer.Score(r.hand, at.kind, face); again != None {
			r.queue = append(r.queue, spot{at.list, at.die, at.depth + 1, again})
		}
	}
	return face
}

// Given is a source of real dice that were entered as a list. Past its end it gives 7s, which never explode, so a throw always ends.
type Given struct {
	Faces []int
	// Drawn counts the faces that were asked for.
	Drawn int
}

// D10 implements Source.
func (g *Given) D10() int {
	if g.Drawn++; g.Drawn <= len(g.Faces) {
		return g.Faces[g.Drawn-1]
	}
	return 7
}

// Token implements Source.
func (g *Given) Token(int, int) bool { return g.D10() == 1 }

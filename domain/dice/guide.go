package dice

import "strconv"

// Guide tells a player how to make a throw with real dice, and how to enter it.
// It says nothing of the difficulty, which may be a secret.
type Guide struct {
	Again  []int  `json:"again,omitempty" doc:"For a roll: the faces that add a die."`
	How    string `json:"how,omitzero" doc:"For a roll: what to throw or draw, and in what order to enter it."`
	Counts string `json:"counts,omitzero" enum:"successes total" doc:"For a roll: which single number may be entered in place of faces."`
}

// The values of Guide.Counts.
const (
	CountsSuccesses = "successes"
	CountsTotal     = "total"
)

// PlainGuide is the guide to a Scorer's first throw. Its How is one sentence, to which a mechanic may add another.
func PlainGuide(s Scorer, h Hand) Guide {
	g := Guide{How: "Throw one die and enter its face.", Counts: CountsSuccesses}
	if plain, special := s.FirstThrow(h); plain+special != 1 {
		g.How = "Throw " + strconv.Itoa(plain+special) + " dice and enter each face."
	}
	for face := 1; face <= 10; face++ {
		if explodes(s.Score(h, Plain, face)) {
			g.Again = append(g.Again, face)
		}
	}
	return g
}

// AgainWords lists the faces that add a die, as in "8, 9 or 10".
func (g Guide) AgainWords() string {
	var words []byte
	for i, face := range g.Again {
		if i > 0 && i == len(g.Again)-1 {
			words = append(words, " or "...)
		} else if i > 0 {
			words = append(words, ", "...)
		}
		words = strconv.AppendInt(words, int64(face), 10)
	}
	return string(words)
}

// Exploding is the sentence about the faces that add a die, after a space. It is empty if none does.
func (g Guide) Exploding() string {
	if g.Again == nil {
		return ""
	}
	return " Each " + g.AgainWords() + " adds a die, even on an added one: enter those after the first throw."
}

// PickUp is how many dice a hand starts with. With rote and 8-again every face calls for another die, so Replay would count too many.
func PickUp(m Mechanic, h Hand) int {
	if s, scores := m.(Scorer); scores {
		plain, special := s.FirstThrow(h)
		return plain + special
	}
	_, needed := Replay(m, h, nil)
	return needed
}

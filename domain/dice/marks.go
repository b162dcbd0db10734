package dice

import "slices"

// Marks says what each die of a throw did, so that a client can draw the dice and know no rules.
// A cancelled die is never among the doubled, so the dice come to succeeded + doubled - cancelled successes.
type Marks struct {
	Succeeded  []int `json:"succeeded,omitempty" doc:"Showed a success, even if it was then cancelled."`
	Doubled    []int `json:"doubled,omitempty" doc:"Counted twice."`
	Cancelled  []int `json:"cancelled,omitempty" doc:"Successes that a 1 took away."`
	Cancelling []int `json:"cancelling,omitempty" doc:"Count against the roll: 1s that cancel, or that make a failure worse."`
	Exploded   []int `json:"exploded,omitempty" doc:"Added a die."`
	Added      []int `json:"added,omitempty" doc:"Added by such a die, or a rote re-roll."`
}

// Mark finds what a Scorer's own scores tell of a throw: which dice succeeded, counted twice, added a die or were added.
// The faces must be a whole throw. What takes several dice to tell, such as a 1 that cancels, is the mechanic's to add.
func Mark(s Scorer, h Hand, faces []int) Marks {
	var m Marks
	plain, special := s.FirstThrow(h)
	kinds := slices.Concat(slices.Repeat([]Die{Plain}, plain), slices.Repeat([]Die{Special}, special))
	for i := 0; i < len(faces) && i < len(kinds); i++ {
		count, again := s.Score(h, kinds[i], faces[i])
		if count.Hits > 0 {
			m.Succeeded = append(m.Succeeded, i)
		}
		if count.Hits > 1 {
			m.Doubled = append(m.Doubled, i)
		}
		if explodes(count, again) {
			m.Exploded = append(m.Exploded, i)
		}
		if i >= plain+special {
			m.Added = append(m.Added, i)
		}
		if again != None {
			kinds = append(kinds, again)
		}
	}
	return m
}

// explodes tells a success that adds a die from a failure that is thrown again.
func explodes(count Count, again Die) bool { return again != None && count.Hits > 0 }

// Showing lists the positions of the dice that show a face.
func Showing(faces []int, face int) (positions []int) {
	for i := range faces {
		if faces[i] == face {
			positions = append(positions, i)
		}
	}
	return positions
}

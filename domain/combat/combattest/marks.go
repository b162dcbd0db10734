package combattest

import (
	"slices"
	"strconv"
	"testing"

	"affray/domain/dice"
)

// WantTrueMarks throws each pool from 0 to 12 many times from a fixed seed, and holds that the marks
// agree with the tally and with the guide. Automatic is how many successes need no die.
func WantTrueMarks(t testing.TB, m dice.Mechanic, difficulty, automatic int) {
	t.Helper()
	from := dice.Seed{}.Nth(1)
	for n := range 13 * 40 {
		hand := dice.Hand{Pool: n % 13, Difficulty: difficulty}
		tally, faces := dice.Record(m, hand, from)
		marks, guide := m.Mark(hand, faces, tally.Outcome), m.Guide(hand)
		fault := marksFault(marks, len(faces))
		switch {
		case fault != "":
		case worth(marks)+automatic != tally.Successes:
			fault = "they do not come to the successes"
		case len(marks.Added) != len(faces)-dice.PickUp(m, hand) || len(marks.Exploded) > len(marks.Added):
			fault = "they do not account for the dice beyond the first throw"
		case guide.How == "" || guide.Counts != dice.CountsSuccesses:
			fault = "the guide does not say how to throw"
		}
		for i, face := range faces {
			if slices.Contains(marks.Exploded, i) != slices.Contains(guide.Again, face) {
				fault = "the dice that exploded are not those that the guide names"
			}
		}
		if fault != "" {
			t.Fatalf("%+v throws %v for %+v, which is %+v with the marks %+v: %s", m, faces, hand, tally, marks, fault)
		}
	}
}

func worth(m dice.Marks) int { return len(m.Succeeded) + len(m.Doubled) - len(m.Cancelled) }

// marksFault says what is wrong with the marks of so many faces, whatever the game.
func marksFault(m dice.Marks, faces int) string {
	for _, list := range [][]int{m.Succeeded, m.Doubled, m.Cancelled, m.Cancelling, m.Exploded, m.Added} {
		for i, position := range list {
			if position < 0 || position >= faces || i > 0 && position <= list[i-1] {
				return "a list is not of rising positions in faces"
			}
		}
	}
	for i := range faces {
		has := func(list []int) bool { return slices.Contains(list, i) }
		switch {
		case !has(m.Succeeded) && (has(m.Doubled) || has(m.Cancelled) || has(m.Exploded)):
			return "a die that failed is doubled, cancelled or exploded"
		case has(m.Doubled) && has(m.Cancelled), has(m.Succeeded) && has(m.Cancelling):
			return "a die has marks that rule each other out"
		}
	}
	return ""
}

// Marks reads those of a roll or a prompt.
func (d Doc) Marks() dice.Marks {
	list := func(name string) (positions []int) {
		for i := range d.List("marks." + name) {
			positions = append(positions, d.Int("marks."+name+"."+strconv.Itoa(i)))
		}
		return positions
	}
	return dice.Marks{
		Succeeded: list("succeeded"), Doubled: list("doubled"), Cancelled: list("cancelled"),
		Cancelling: list("cancelling"), Exploded: list("exploded"), Added: list("added"),
	}
}

// checkDiceMarks holds that the marks of an event's rolls agree with their successes.
func checkDiceMarks(t testing.TB, event Doc) {
	t.Helper()
	for _, roll := range event.List("rolls") {
		marks, faces := roll.Marks(), len(roll.List("faces"))
		fault := marksFault(marks, faces)
		// A game with Hunger dice adds and takes successes after the throw, and the roll does not say how many.
		if faces > 0 && roll.At("hunger").Value == Missing && worth(marks)+roll.Int("automatic") != roll.Int("successes") {
			fault = "they do not come to the successes"
		}
		if fault != "" {
			t.Fatalf("the marks of %s are wrong: %s", roll, fault)
		}
	}
}

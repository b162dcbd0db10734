package combat

import (
	"slices"

	"affray/domain/dice"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
)

// Fallen is one roll or one answer of a finished command, kept so that an amend plays it the same (ALL-28). Its keys are a stored format.
type Fallen struct {
	Key string `json:"key"`
	dice.Kept
	// Count is set in place of faces where a result was entered, and Pool is then the pool that it was entered for.
	Count   *dice.Statement `json:"count,omitzero"`
	Pool    int             `json:"pool,omitzero"`
	Entered bool            `json:"entered,omitzero"`
	// Answer is set for a choice that someone made, as against one that took its default.
	Answer *Answer `json:"answer,omitzero"`
}

// RerollDealer is a Dealer that also gives out a source of single dice, for the extra dice of an amended roll.
type RerollDealer interface{ Source() dice.Source }

// earlier finds what fell for a key before the command was amended, or nil.
func (s *script) earlier(key string, choice bool) *Fallen {
	if i := slices.IndexFunc(s.fallen, func(f Fallen) bool { return f.Key == key && (f.Answer != nil) == choice }); i >= 0 {
		return &s.fallen[i]
	}
	return nil
}

// keep records what has fallen for a key, in place of what had.
func (s *script) keep(f Fallen) {
	if !s.pauses {
		return
	}
	if old := s.earlier(f.Key, f.Answer != nil); old != nil {
		*old = f
	} else {
		s.fallen = append(s.fallen, f)
	}
}

// keepRoll records a roll that was thrown or entered anew.
func (s *script) keepRoll(r *Request, hand dice.Hand, now *Settled) {
	switch {
	case !s.pauses:
	case now.Entry.Faces == nil:
		s.keep(Fallen{Key: now.Key, Count: &now.Entry.Statement, Pool: hand.Pool, Entered: true})
	default:
		s.keep(Fallen{Key: now.Key, Kept: dice.Keep(r.Dice, hand, now.Entry.Faces), Entered: now.Entered})
	}
}

// rethrow plays a roll again with what fell for it. Extra, if not nil, has real dice for what a larger pool adds.
func (t *Table) rethrow(r *Request, hand dice.Hand, fallen *Fallen, extra *Supplied) (tally dice.Tally, faces []int, entered bool) {
	if fallen.Count != nil {
		if extra != nil {
			t.Warn("unused_dice", "The extra dice for %s were not needed, since a count that was entered stands", extra.Words(t.Fight))
		}
		// It stands even where the smaller pool could not have shown it.
		hand.Pool = max(hand.Pool, fallen.Pool)
		if tally, err := (&RealDice{Statement: *fallen.Count}).read(r, hand, ""); err == nil {
			return tally, nil, true
		}
		tally, _ = r.Dice.Read(hand, dice.Statement{Successes: fallen.Count.Successes, Total: fallen.Count.Total})
		tally.Stated = true
		return tally, nil, true
	}
	// Counting first shows whether any die is needed, so that an amend which needs none uses up no throw.
	given := &dice.Given{}
	if extra != nil {
		given.Faces = extra.Entry.Extra
	}
	faces, kept := fallen.Rethrow(r.Dice, hand, given)
	switch {
	case extra != nil && given.Drawn != len(given.Faces):
		panic(halt{refusal: &narrate.Refusal{
			Kind: problem.Invalid, Code: "dice_count", Pointer: input.At("/dice", extra.Key) + "/extra", Extra: map[string]any{"expected": given.Drawn},
			Format: "The %s roll of %s needs %s beside those that fell, not %d",
			Args:   []any{narrate.Words(r.Name), r.By, narrate.Count(given.Drawn, "extra face", "extra faces"), len(given.Faces)},
		}})
	case extra == nil && given.Drawn > 0:
		faces, kept = fallen.Rethrow(r.Dice, hand, t.dealer.(RerollDealer).Source())
		fallen.Entered = false
	}
	fallen.Kept = kept
	tally, _ = dice.Replay(r.Dice, hand, faces)
	return tally, faces, fallen.Entered
}

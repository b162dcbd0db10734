package command

import (
	"maps"
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
)

// ReadSupplied reads the real dice and the answers that come with a command.
func ReadSupplied(s *combat.System, r *input.Reader, e *Envelope, visible []string) []combat.Supplied {
	var all []combat.Supplied
	keep := func(pointer string, g combat.Supplied) {
		if slices.ContainsFunc(all, func(o combat.Supplied) bool {
			return o.Who == g.Who && o.Name == g.Name && o.Nth == g.Nth && (o.Answer == nil) == (g.Answer == nil)
		}) {
			r.Fault(pointer, "repeats another key under another spelling; give it once")
		}
		all = append(all, g)
	}
	for _, key := range slices.Sorted(maps.Keys(e.Dice)) {
		pointer := input.At("/dice", key)
		g, ok := combat.Supplied{Key: key, Name: combat.MainRoll, Nth: 1}, true
		if key != combat.MainRoll {
			g, ok = s.ReadKey(r, pointer, "roll", key, visible)
		}
		if ok {
			g.Entry = readEntry(s, r, pointer, e.Dice[key])
			keep(pointer, g)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(e.Answers)) {
		pointer := input.At("/answers", key)
		if g, ok := s.ReadKey(r, pointer, "choice", key, visible); ok {
			g.Answer = readAnswer(r, pointer, e.Answers[key])
			keep(pointer, g)
		}
	}
	return all
}

func readEntry(s *combat.System, r *input.Reader, pointer string, value any) *combat.RealDice {
	e, faults := &combat.RealDice{}, r.Faults()
	switch value.(type) {
	case input.Object:
		r.Object(pointer, value, e)
	case []any:
		r.Field(pointer, value, e, "faces")
	default:
		r.Field(pointer, value, e, "successes")
	}
	if r.Faults() == faults && !CheckEntry(s, r, pointer, e) {
		r.Fault(pointer, "needs faces, successes or a total")
	}
	return e
}

// CheckEntry checks real dice as far as can be done without the pool, and reports whether any were given.
func CheckEntry(s *combat.System, r *input.Reader, pointer string, e *combat.RealDice) bool {
	stated := e.Successes != nil || e.Total != nil
	switch {
	case e.Extra != nil && (e.Faces != nil || stated || e.Outcome != ""):
		r.Fault(pointer, "takes extra alone, since the rest of the roll is what fell")
	case e.Faces != nil && (stated || e.Outcome != ""):
		r.Fault(pointer, "takes the faces or what they came to, not both")
	case e.Outcome != "" && !stated:
		r.Fault(pointer, "needs successes beside an outcome")
	}
	s.CheckFaces(r, pointer, e.Faces)
	s.CheckFaces(r, pointer+"/extra", e.Extra)
	return e.Faces != nil || e.Extra != nil || stated || e.Outcome != ""
}

// readAnswer does not look the value up: one that the rules do not allow is theirs to refuse.
func readAnswer(r *input.Reader, pointer string, value any) *combat.Answer {
	var a struct {
		Choice    string `json:"choice" of:"answer"`
		Positions []int  `json:"positions" validate:"max=100,dive,min=0,max=499"`
	}
	switch value.(type) {
	case input.Object:
		r.Object(pointer, value, &a)
	case []any:
		r.Field(pointer, value, &a, "positions")
	default:
		r.Field(pointer, value, &a, "choice")
	}
	if a.Choice != "" && a.Positions != nil {
		r.Fault(input.At(pointer, "positions"), "cannot go with choice; give one of them")
	}
	return &combat.Answer{Value: a.Choice, Positions: a.Positions}
}

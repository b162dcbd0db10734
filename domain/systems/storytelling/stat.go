package storytelling

import (
	"slices"

	"affray/domain/combat"
)

// Stat is a derived value that goes into a pool or comes off a hit, as the terms that add up to it (ALL-2).
type Stat struct {
	// Own is what the sheet gives. An effect that has its label counts as part of it.
	Own combat.Term
	// Effects has a term for each other label.
	Effects []combat.Term
}

func newStat(label string, value int) Stat { return Stat{Own: combat.Term{Label: label, Dice: value}} }

// fromTraits works a stat out from up to three traits, with a term for what each change to them makes of it.
func fromTraits(x combat.Context, label string, formula func(dots [3]int) int, traits ...string) Stat {
	var dots [3]int
	for i, name := range traits {
		dots[i] = x.Bearer.Dots(name)
	}
	s := newStat(label, formula(dots))
	s.Own.Assumed = x.Bearer.Assumes(traits...)
	for i, name := range traits {
		for _, term := range x.TraitTerms(name) {
			dots[i] += term.Dice
			s.add(term.Label, formula(dots)-s.Total())
		}
	}
	return s
}

// Total is the value.
func (s Stat) Total() int {
	total := s.Own.Dice
	for _, term := range s.Effects {
		total += term.Dice
	}
	return total
}

func (s *Stat) add(label string, amount int) {
	switch i := slices.IndexFunc(s.Effects, func(term combat.Term) bool { return term.Label == label }); {
	case label == s.Own.Label && amount < 0:
		s.Lower(-amount)
	case label == s.Own.Label:
		s.Own.Dice += amount
	case i >= 0:
		s.Effects[i].Dice += amount
	default:
		s.Effects = append(s.Effects, combat.Term{Label: label, Dice: amount})
	}
}

// Derive takes the stat through the effects on a derived value. They cannot take it under 0.
func (s *Stat) Derive(x combat.Context, name string) {
	s.addEffects(x, name)
	for i := len(s.Effects) - 1; i >= 0 && s.Total() < 0; i-- {
		s.Effects[i].Dice -= min(0, max(s.Effects[i].Dice, s.Total()))
	}
}

func (s *Stat) addEffects(x combat.Context, name string) {
	for _, term := range x.DerivedTerms(name, s.Total()) {
		s.add(term.Label, term.Dice)
	}
}

// Lower takes up to so much off, down to 0: from what the sheet gives, and then from what effects add.
func (s *Stat) Lower(amount int) {
	amount = min(amount, s.Total())
	lower := func(term *combat.Term) {
		cut := max(0, min(amount, term.Dice))
		term.Dice, amount = term.Dice-cut, amount-cut
	}
	lower(&s.Own)
	for i := range s.Effects {
		lower(&s.Effects[i])
	}
}

// Double doubles each term.
func (s *Stat) Double() {
	s.Own.Dice *= 2
	for i := range s.Effects {
		s.Effects[i].Dice *= 2
	}
}

// AddTo adds the roller's own stat to their pool.
func (s Stat) AddTo(pool *combat.Pool) {
	pool.AddAssumed(s.Own.Assumed, s.Own.Label, s.Own.Dice)
	pool.AddTerms(s.Effects)
}

// AddToHit adds the attacker's own stat to their damage.
func (s Stat) AddToHit(h *combat.Hit) {
	h.Add(s.Own.Label, s.Own.Dice)
	for _, term := range s.Effects {
		h.Add(term.Label, term.Dice)
	}
}

// SubtractFrom takes the stat of a roll's target off its pool.
func (s Stat) SubtractFrom(r *combat.Request) {
	r.Pool.AddFrom(r.Other, s.Own.Label, -s.Own.Dice)
	r.Pool.SubtractTerms(r.Other, s.Effects)
}

// Absorb takes the stat off the parts of a hit. Terms that lower it go first, since a hit stops at 0 points.
func (s Stat) Absorb(parts ...*combat.Hit) {
	for _, term := range s.Effects {
		combat.AddAcross(parts, term.Label, max(0, -term.Dice))
	}
	combat.AddAcross(parts, s.Own.Label, -s.Own.Dice)
	for _, term := range s.Effects {
		combat.AddAcross(parts, term.Label, min(0, -term.Dice))
	}
}

package combat

import (
	"slices"
)

// Pool is a number and the named terms that add up to it (ALL-2): most often of dice, but also a difficulty.
type Pool struct {
	total   int
	terms   []Term
	explain bool
}

// Term is one part of a pool.
type Term struct {
	Label   string `json:"label"`
	Dice    int    `json:"dice"`
	Assumed bool   `json:"assumed,omitzero" doc:"It rests on an Attribute that a sheet of pools left out, and that is taken as 2."`
	// Of is the opponent whose sheet the term comes from. It is stored, never shown.
	Of string `json:"of,omitzero" schema:"-"`
}

// Pool starts an empty pool.
func (s *Scene) Pool() Pool { return Pool{explain: s.explain} }

// Total is the sum so far.
func (p *Pool) Total() int { return p.total }

// Add adds a term, unless it is 0.
func (p *Pool) Add(label string, dice int) { p.add(Term{Label: label, Dice: dice}) }

// AddFrom adds a term that comes from an opponent's sheet, such as Defense or
// armor. Those who may not know the opponent see all such terms as one.
func (p *Pool) AddFrom(opponent *Combatant, label string, dice int) {
	p.add(Term{Label: label, Dice: dice, Of: opponent.ID})
}

// AddAssumed adds a term that may rest on an Attribute for which Sheet.Assumes is true.
func (p *Pool) AddAssumed(assumed bool, label string, dice int) {
	p.add(Term{Label: label, Dice: dice, Assumed: assumed})
}

// AddIf adds a term if something holds.
func (p *Pool) AddIf(holds bool, label string, dice int) {
	if holds {
		p.Add(label, dice)
	}
}

// Set adds the term that brings the pool to so many dice, for a floor, a cap or a share.
func (p *Pool) Set(label string, dice int) { p.Add(label, dice-p.total) }

func (p *Pool) add(term Term) {
	p.total += term.Dice
	if p.explain && term.Dice != 0 {
		// Clipped, so that a copy of a pool can go its own way.
		p.terms = append(slices.Clip(p.terms), term)
	}
}

// withdraw takes back a term that was added.
func (p *Pool) withdraw(term Term) {
	p.total -= term.Dice
	if i := slices.Index(p.terms, term); i >= 0 {
		p.terms = slices.Delete(slices.Clone(p.terms), i, i+1)
	}
}

// AddTerms adds what effects do to a stat, from Context.TraitTerms or Context.DerivedTerms.
func (p *Pool) AddTerms(terms []Term) {
	for _, term := range terms {
		p.add(term)
	}
}

// SubtractTerms takes off what effects do to an opponent's stat, each as AddFrom does.
func (p *Pool) SubtractTerms(opponent *Combatant, terms []Term) {
	for _, term := range terms {
		p.AddFrom(opponent, term.Label, -term.Dice)
	}
}

// SetFrom is Set for a number that comes from an opponent's sheet. Even one that changes nothing tells of that sheet.
func (p *Pool) SetFrom(opponent *Combatant, label string, dice int) {
	if p.explain {
		p.terms = append(slices.Clip(p.terms), Term{Label: label, Dice: dice - p.total, Of: opponent.ID})
	}
	p.total = dice
}

// secretOf lists the opponents whose sheets the sum tells of.
func (p *Pool) secretOf() (ids []string) {
	for _, term := range p.terms {
		if term.Of != "" && !slices.Contains(ids, term.Of) {
			ids = append(ids, term.Of)
		}
	}
	return ids
}

func (p *Pool) addPool(other Pool) {
	p.total, p.terms = p.total+other.total, append(slices.Clip(p.terms), other.terms...)
}

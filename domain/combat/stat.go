package combat

import "slices"

// Trait is a rating as it now stands, with all that changes it (ALL-19). Sheet.Dots has it unchanged.
func (c *Combatant) Trait(name string) int {
	if !c.mayBear(traitHook) || !c.bears(traitHook, func(e *Effect) bool { return e.Trait == name }) {
		return c.Dots(name)
	}
	return c.In(Situation{}).Trait(name)
}

// Derived takes a value that the rules have worked out, such as Defense, through the effects on it.
func (c *Combatant) Derived(name string, base int) int {
	if !c.bears(derivedHook, func(e *Effect) bool { return e.Derived == name }) {
		return base
	}
	return c.In(Situation{}).Derived(name, base)
}

// Granted is true if an effect grants something, such as seeing in the dark.
func (c *Combatant) Granted(name string) bool {
	return c.bears(grantHook, func(e *Effect) bool { return slices.Contains(e.Grants, name) }) && c.In(Situation{}).Granted(name)
}

// Trait is the bearer's trait in this situation.
func (x Context) Trait(name string) int {
	return x.Bearer.Dots(name) + total(x.traitTerms(make([]Term, 0, 4), name))
}

// Derived is the bearer's derived value in this situation.
func (x Context) Derived(name string, base int) int {
	return base + total(x.derivedTerms(make([]Term, 0, 4), name, base))
}

// Granted is true if the bearer is granted something in this situation.
func (x Context) Granted(name string) bool {
	found := x.Bearer.borne(make([]active, 0, 4), grantHook, func(e *Effect) bool { return slices.Contains(e.Grants, name) })
	return slices.ContainsFunc(found, func(a active) bool { return a.holds(&x) })
}

// maxRating bounds a changed trait whose rating has no table to fit.
const maxRating = 100

// TraitTerms is how effects change a trait, with a term for each. One of 1 or more stays at
// 1 or more (ALL-19), and an Advantage, such as generation, stays in its range.
func (x Context) TraitTerms(name string) []Term { return x.traitTerms(nil, name) }

// traitTerms puts the terms in an empty list, which a caller that only sums them can keep on its stack.
func (x *Context) traitTerms(terms []Term, name string) []Term {
	found := x.Bearer.borne(make([]active, 0, 4), traitHook, func(e *Effect) bool { return e.Trait == name })
	if len(found) == 0 {
		return nil
	}
	x.Value = x.Bearer.Dots(name)
	found = x.counting(found)
	least, most := min(x.Value, 1), maxRating
	if slices.ContainsFunc(found, func(a active) bool { return a.ToZero }) {
		least = 0
	}
	if trait := x.Bearer.system.Trait(name); trait.Type == Advantage {
		least, most = max(least, trait.Min), trait.Max
	}
	terms = x.statTerms(terms, found)
	changed := x.Value
	return trim(terms, changed-min(max(changed, least), most))
}

// DerivedTerms is how effects change a derived value, with a term for each.
func (x Context) DerivedTerms(name string, base int) []Term { return x.derivedTerms(nil, name, base) }

func (x *Context) derivedTerms(terms []Term, name string, base int) []Term {
	found := x.Bearer.borne(make([]active, 0, 4), derivedHook, func(e *Effect) bool { return e.Derived == name })
	if len(found) == 0 {
		return nil
	}
	x.Value = base
	return x.statTerms(terms, x.counting(found))
}

// statTerms takes what sets a stat before what adds to it, so that a form does not swallow a boost.
func (x *Context) statTerms(terms []Term, found []active) []Term {
	for _, a := range found {
		if a.Set != nil {
			change := a.Set(x.of(a)) - x.Value
			terms, x.Value = addTerm(terms, Term{Label: a.Label, Dice: change}), x.Value+change
		}
	}
	for _, a := range found {
		if a.Add != nil {
			change := a.Add(x.of(a))
			terms, x.Value = addTerm(terms, Term{Label: a.Label, Dice: change}), x.Value+change
		}
	}
	return terms
}

// trim takes an excess, up or down, out of the last of the terms that caused it.
func trim(terms []Term, excess int) []Term {
	for i := len(terms) - 1; i >= 0 && excess != 0; i-- {
		cut := min(max(terms[i].Dice, min(excess, 0)), max(excess, 0))
		terms[i].Dice, excess = terms[i].Dice-cut, excess-cut
	}
	return terms
}

func total(terms []Term) (sum int) {
	for _, term := range terms {
		sum += term.Dice
	}
	return sum
}

// maxBoxes is the longest track.
const maxBoxes = 100

// MaxHealth is the size that the combatant's Health track has with the effects now in force.
func (c *Combatant) MaxHealth() int {
	return min(max(c.Derived("health", c.system.Rules.MaxHealth(c.fight, c)), 1), maxBoxes)
}

// Settle fits a combatant's track and resources to their stats, and then lets the system settle
// what follows. Call it when a condition has come or gone; gone names it then.
func (t *Table) Settle(c *Combatant, gone string) {
	for i, resource := range t.System.Resources {
		if gone != "" {
			c.resources[i] = min(c.resources[i], c.ResourceMax(resource.Name))
		}
	}
	// The marks that no longer fit land again, as new damage (ALL-19).
	for harm, points := range slices.Backward(new(c.Health.Resize(c.MaxHealth()))[:]) {
		if points > 0 && c.Status != Dead && t.depth <= maxEndingDepth {
			h := t.Hit(nil, c, Harm(harm))
			h.Add("lost health", points)
			t.Say("%s has more wounds than the body can hold", c)
			t.depth++
			t.System.Rules.Harm(t, &h, false)
			t.depth--
		}
	}
	t.System.Rules.Settle(t, c, gone)
}

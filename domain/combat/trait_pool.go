package combat

// addStandIn adds the pool that Sheet.StandIn finds, and reports whether there is one.
func (p *Pool) addStandIn(c *Combatant, trait string) bool {
	name, dice, ok := c.StandIn(trait)
	if ok && p.explain {
		name += " pool"
	}
	p.Add(name, dice)
	return ok
}

// AddSkill adds an Attribute and a Skill, or the pool that stands in for them.
// It reports whether the roll is unskilled, which a stand-in never is.
func (p *Pool) AddSkill(c *Combatant, attribute, skill string) (unskilled bool) {
	if p.addStandIn(c, skill) {
		return false
	}
	p.AddDots(c, attribute)
	p.AddDots(c, skill)
	return c.Trait(skill) == 0
}

// AddTraits adds any traits. The first Attribute and the first Skill among
// them pair up as in AddSkill; with no Skill, a pool may stand in for the
// first two Attributes. It returns that skill if the roll is unskilled.
func (p *Pool) AddTraits(c *Combatant, names []string) (unskilled string) {
	attribute, second, skill := -1, -1, -1
	for i, name := range names {
		switch traitType := c.system.Trait(name).Type; {
		case traitType == Attribute && attribute < 0:
			attribute = i
		case traitType == Attribute && second < 0:
			second = i
		case traitType == Skill && skill < 0:
			skill = i
		}
	}
	partner := -1
	switch {
	case attribute >= 0 && skill >= 0:
		if partner = skill; p.AddSkill(c, names[attribute], names[skill]) {
			unskilled = names[skill]
		}
	case skill >= 0 && c.Trait(names[skill]) == 0:
		unskilled = names[skill]
	case second >= 0 && p.addStandIn(c, names[attribute]):
		partner = second
	}
	for i, name := range names {
		if partner < 0 || i != attribute && i != partner {
			p.AddDots(c, name)
		}
	}
	return unskilled
}

// AddDots adds one trait as the sheet has it, with no effect on it.
func (p *Pool) AddDots(c *Combatant, name string) {
	p.AddAssumed(p.explain && c.Assumes(name), name, c.Dots(name))
}

// AddTrait adds one trait as it now stands, to a sum that is not rolled. A roll uses Request.AddTraits.
func (p *Pool) AddTrait(c *Combatant, name string) {
	p.AddDots(c, name)
	p.AddTerms(c.In(Situation{}).TraitTerms(name))
}

// SubtractTrait takes off one trait of an opponent as it now stands, as AddFrom does.
func (p *Pool) SubtractTrait(opponent *Combatant, label, name string) {
	p.add(Term{Label: label, Dice: -opponent.Dots(name), Assumed: opponent.Assumes(name), Of: opponent.ID})
	p.SubtractTerms(opponent, opponent.In(Situation{}).TraitTerms(name))
}

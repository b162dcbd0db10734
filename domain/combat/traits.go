package combat

import (
	"slices"
	"strings"
)

// The types of trait.
const (
	Attribute  = "attribute"
	Skill      = "skill"
	Discipline = "discipline"
	Merit      = "merit"
	Advantage  = "advantage"
)

// The categories of Attributes and Skills, which are also the names of an NPC's broad pools.
const (
	Physical = "physical"
	Social   = "social"
	Mental   = "mental"
)

// Trait is one line of a game's character sheet.
type Trait struct {
	Name     string `json:"name"`
	Type     string `json:"type" doc:"attribute, skill, discipline, merit or advantage."`
	Category string `json:"category,omitzero" doc:"physical, social or mental."`
	Default  int    `json:"default"`
	Min      int    `json:"min"`
	Max      int    `json:"max"`
}

// Traits makes traits of one type, rated 0 to 10, from names separated by
// spaces. Attributes default to 2 and the rest to 0 (ALL-4).
func Traits(traitType, category, names string) []Trait {
	var traits []Trait
	for name := range strings.FieldsSeq(names) {
		trait := Trait{Name: name, Type: traitType, Category: category, Max: 10}
		if traitType == Attribute {
			trait.Default = 2
		}
		traits = append(traits, trait)
	}
	return traits
}

// houseTrait stands for any trait that the system does not know.
var houseTrait Trait

// Trait finds a trait by name, which must not be changed. A house trait gets the zero Trait.
func (s *System) Trait(name string) *Trait {
	if i, ok := s.traitIndex[name]; ok {
		return &s.Traits[i]
	}
	return &houseTrait
}

func (s *System) traitsOfType(traitType string) []string {
	names := []string{}
	for _, trait := range s.Traits {
		if trait.Type == traitType {
			names = append(names, trait.Name)
		}
	}
	return names
}

// Trait is the rating on the sheet, a house trait's too. Boosts never change it (ALL-14).
func (s *Sheet) Trait(name string) int {
	if i, ok := s.system.traitIndex[name]; ok {
		return int(s.dots[i])
	}
	return s.CustomTraits[name]
}

// Override is the sheet's replacement for a derived value, or else that value.
func (s *Sheet) Override(name string, derived int) int {
	if value, ok := s.Overrides[name]; ok {
		return value
	}
	return derived
}

// Assumes is true if this is a sheet of pools, and it leaves out any of these
// Attributes. Their default of 2 may then be far from what the pools suggest (ALL-4).
func (s *Sheet) Assumes(names ...string) bool {
	return len(s.Pools) > 0 && slices.ContainsFunc(names, func(name string) bool {
		_, given := s.Traits[name]
		return !given && s.system.Trait(name).Type == Attribute
	})
}

// Overridden is true if the sheet replaces any of these derived values.
func (s *Sheet) Overridden(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		_, given := s.Overrides[name]
		return given
	})
}

// StandIn is the NPC pool that replaces an Attribute plus this skill, or two
// Attributes of which this is the first, if the sheet has one (ALL-4).
func (s *Sheet) StandIn(trait string) (name string, dice int, ok bool) {
	if len(s.Pools) == 0 {
		return "", 0, false
	}
	if dice, ok = s.Pools[trait]; ok {
		return trait, dice, true
	}
	name = s.system.Trait(trait).Category
	dice, ok = s.Pools[name]
	return name, dice, ok
}

// AddTrait adds one trait, for which no pool stands in.
func (p *Pool) AddTrait(c *Combatant, name string) {
	p.AddAssumed(p.explain && c.Assumes(name), name, c.Trait(name))
}

// SubtractTrait takes off one trait of an opponent, as AddFrom does.
func (p *Pool) SubtractTrait(opponent *Combatant, label, name string) {
	p.add(Term{Label: label, Dice: -opponent.Trait(name), Assumed: opponent.Assumes(name), Of: opponent.ID})
}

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
	dots := c.Trait(skill)
	p.AddTrait(c, attribute)
	p.Add(skill, dots)
	return dots == 0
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
			p.AddTrait(c, name)
		}
	}
	return unskilled
}

// indexed is a sheet with its ratings laid out by position, since rules read them far more often than sheets change.
func (s *System) indexed(sheet *Sheet) *Sheet {
	if sheet.system == s {
		return sheet
	}
	indexed := *sheet
	indexed.system, indexed.dots = s, make([]int8, len(s.Traits))
	for i, trait := range s.Traits {
		dots, given := sheet.Traits[trait.Name]
		if !given {
			dots = trait.Default
		}
		indexed.dots[i] = int8(dots)
	}
	return &indexed
}

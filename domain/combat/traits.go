package combat

import (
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
	// Recent marks a trait that the first release did not know, and that a sheet may so have among its custom traits (ALL-27).
	Recent bool `json:"-"`
}

// Recently marks traits as Recent.
func Recently(traits ...Trait) []Trait {
	for i := range traits {
		traits[i].Recent = true
	}
	return traits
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

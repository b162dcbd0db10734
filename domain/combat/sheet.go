package combat

import (
	"slices"

	"github.com/go-json-experiment/json/jsontext"
)

// Sheet is the part of a combatant that play does not change. Copies of a
// fight share it, so an edit makes a new one.
type Sheet struct {
	ID           string         `json:"id"`
	Name         string         `json:"name"`
	Side         string         `json:"side"`
	Kind         string         `json:"kind"`
	Player       bool           `json:"player,omitzero"`
	ExternalID   string         `json:"external_id,omitzero"`
	Character    string         `json:"character,omitzero"`
	Metadata     jsontext.Value `json:"metadata,omitzero"`
	Traits       map[string]int `json:"traits,omitempty"`
	CustomTraits map[string]int `json:"custom_traits,omitempty"`
	Pools        map[string]int `json:"pools,omitempty"`
	Overrides    map[string]int `json:"overrides,omitempty"`
	// HealthLevels, if set, has the penalty of each box but the last. On the wire it is among the overrides.
	HealthLevels []int `json:"health_levels,omitempty"`
	// Powers lists those that dots alone do not give (ALL-15).
	Powers  []string `json:"powers,omitempty"`
	Control Control  `json:"control"`
	Profile
	// Origin is how the character stood in the roster when they joined.
	Origin Origin `json:"origin,omitzero"`
	// Group is shared by those who roll initiative as one.
	Group string `json:"group,omitzero"`
	// Joined orders combatants by when they came.
	Joined int `json:"joined"`
	// Armor is nil for none.
	Armor *Gear `json:"-"`
	// Extra is what System.Extra made.
	Extra any `json:"-"`

	// The rest is worked out from the above, by System.prepare.
	system  *System
	kind    *Kind
	dots    []int8
	effects effectSet
	// passives has the names of those that the sheet has.
	passives []string
}

// Passives names those of the system's passives that the sheet has. The list must not be changed.
func (s *Sheet) Passives() []string { return s.passives }

// Control says when play waits for a combatant's player.
type Control struct {
	Ask      []string          `json:"ask" of:"question" validate:"max=20" doc:"The choices that pause the action; * is all."`
	Dice     string            `json:"dice" validate:"oneof=server manual" doc:"With manual, each of this combatant's rolls pauses the action."`
	Defaults map[string]string `json:"defaults" keys:"choice" validate:"max=20" doc:"Standing answers, by choice."`
}

// Origin tells whether a character is still as it was when it joined a fight, or was last saved from it.
// It holds digests rather than a version, since an undone save makes a new version of the same sheet.
type Origin struct {
	Sheet  string `json:"sheet"`
	Wounds string `json:"wounds"`
	// Stats is empty for one who joined under the first release.
	Stats string `json:"stats,omitzero"`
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

// Dots is a rating as the sheet has it, a house trait's too. Boosts never change it (ALL-14); rules mostly want Combatant.Trait.
func (s *Sheet) Dots(name string) int {
	if i, ok := s.system.traitIndex[name]; ok {
		return int(s.dots[i])
	}
	return s.CustomTraits[name]
}

func (s *Sheet) hasTrait(name string) bool {
	_, custom := s.CustomTraits[name]
	return custom || s.system.Trait(name).Type != ""
}

// prepare works out once what rules read far more often than a sheet changes: its ratings, and the effects that it always has.
func (s *System) prepare(sheet *Sheet) *Sheet {
	if sheet.system == s {
		return sheet
	}
	prepared := *sheet
	prepared.system, prepared.dots, prepared.effects, prepared.passives = s, make([]int8, len(s.Traits)), effectSet{}, nil
	for i, trait := range s.Traits {
		dots, given := sheet.Traits[trait.Name]
		if custom, wasCustom := sheet.CustomTraits[trait.Name]; !given && wasCustom {
			dots = min(max(custom, trait.Min), trait.Max)
		} else if !given {
			dots = trait.Default
		}
		prepared.dots[i] = int8(dots)
	}
	kind := max(0, slices.Index(s.names["kind"], sheet.Kind))
	prepared.kind = &s.Kinds[kind]
	prepared.effects.add(s.effects)
	prepared.effects.add(s.kindEffects[kind])
	for i, passive := range s.Passives {
		if passive.Has == nil && prepared.Dots(passive.Name) > 0 || passive.Has != nil && passive.Has(&prepared) {
			prepared.effects.add(s.passiveEffects[i])
			prepared.passives = append(prepared.passives, passive.Name)
		}
	}
	return &prepared
}

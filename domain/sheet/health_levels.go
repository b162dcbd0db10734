package sheet

import (
	"maps"

	"affray/domain/combat"
	"affray/domain/input"
)

const healthLevels = "health_levels"

// HealthLevelsInput is the one override that is a list rather than a number (ALL-38).
type HealthLevelsInput struct {
	Levels []int `json:"health_levels" validate:"min=1,max=99,dive,min=-20,max=0" doc:"The wound penalty of each box before Incapacitated. It sets the size of the track."`
}

// takeHealthLevels reads overrides.health_levels, and returns a body that is without it.
func takeHealthLevels(s *combat.System, r *input.Reader, pointer string, body any) (levels []int, rest any) {
	object, _ := body.(input.Object)
	overrides, _ := object["overrides"].(input.Object)
	given, has := overrides[healthLevels]
	if !has || !s.HasHealthLevels {
		return nil, body
	}
	var in HealthLevelsInput
	if given != nil {
		r.Field(pointer+"/overrides/"+healthLevels, given, &in, healthLevels)
	}
	object, overrides = maps.Clone(object), maps.Clone(overrides)
	delete(overrides, healthLevels)
	object["overrides"] = overrides
	return in.Levels, object
}

func viewOverrides(s *combat.Sheet) any {
	if s.HealthLevels == nil {
		return s.Overrides
	}
	return input.Merge(input.Tree(s.Overrides), input.Tree(HealthLevelsInput{s.HealthLevels}))
}

package v20

import (
	"cmp"

	"github.com/go-json-experiment/json"

	"affray/domain/combat"
)

// armorSoak is an armor's dice of soak, which may differ by type of damage (ALL-38).
type armorSoak struct {
	All        int  `json:"all,omitzero" validate:"min=0,max=20" doc:"Against any type that has no number of its own."`
	Bashing    *int `json:"bashing,omitzero" validate:"min=0,max=20"`
	Lethal     *int `json:"lethal,omitzero" validate:"min=0,max=20"`
	Aggravated *int `json:"aggravated,omitzero" validate:"min=0,max=20" doc:"It counts even without the option armor_soaks_aggravated, though never against fire."`
}

// Shorthand implements input.Shorthand.
func (armorSoak) Shorthand() string { return "all" }

func (s armorSoak) against(harm combat.Harm) int {
	return *cmp.Or([...]*int{bashing: s.Bashing, lethal: s.Lethal, aggravated: s.Aggravated}[harm], &s.All)
}

// soakByType is armorSoak without its methods.
type soakByType armorSoak

// MarshalJSON writes a plain number where the types do not differ.
func (s armorSoak) MarshalJSON() ([]byte, error) {
	if s == (armorSoak{All: s.All}) {
		return json.Marshal(s.All)
	}
	return json.Marshal(soakByType(s))
}

// UnmarshalJSON reads either form.
func (s *armorSoak) UnmarshalJSON(text []byte) error {
	if *s = (armorSoak{}); text[0] == '{' {
		return json.Unmarshal(text, (*soakByType)(s))
	}
	return json.Unmarshal(text, &s.All)
}

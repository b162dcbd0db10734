package combat_test

import (
	"testing"

	"affray/domain/combat"
)

func TestNamesListsTraitsByType(t *testing.T) {
	system := setUp(t).System
	equal(t, "attributes", system.Names("attribute"), list("strength", "stamina"))
	equal(t, "skills", system.Names("skill"), list("brawl", "stealth"))
}

func TestPresetsOptionsShareNothingBetweenFights(t *testing.T) {
	type options struct {
		Penalties []int
		Cap       *int
		Costs     map[string][]int
	}
	standard := func() options { return options{[]int{1}, new(2), map[string][]int{"heal": {3}}} }
	preset := combat.NewPreset("standard", standard())
	edited := preset.Options().(*options)
	edited.Penalties[0], *edited.Cap, edited.Costs["heal"][0] = 9, 9, 9
	equal(t, "the next fight's options", *preset.Options().(*options), standard())
}

package combat_test

import (
	"testing"

	"affray/domain/combat"
)

func TestValidID(t *testing.T) {
	for id, want := range map[string]bool{"thug-2": true, "pc:zoë_b": true, "": false, "thug.soak": false, "old man": false} {
		equal(t, id, combat.ValidID(id), want)
	}
}

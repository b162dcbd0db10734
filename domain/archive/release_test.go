package archive_test

import (
	_ "embed"
	"testing"

	"affray/domain/combat/combattest"
	v5 "affray/domain/systems/v5"
)

// firstRelease is a file that the first release exported, before V5 had Stains or gave these conditions a meaning.
//
//go:embed testdata/v5-first-release.json
var firstRelease []byte

// ALL-27
func TestAFileOfTheFirstReleaseImports(t *testing.T) {
	f, err := combattest.New(t, v5.System, `{}`).Import(firstRelease)
	if err != nil {
		t.Fatal(err)
	}
	f.Do(`{"type": "attack", "target": "b", "dice": {"attack": 2, "defense": 0}}`).WantRoll("a.attack", "pool", 6)
	f.Do(`{"type": "next_round"}`)
	f.Want("a.resources.stains", 0, "a.health.track", ".....", "b.health.track", "//...")
}

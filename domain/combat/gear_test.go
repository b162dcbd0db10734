package combat_test

import (
	"testing"

	"affray/domain/combat"
)

func TestWeaponIsTheOneNamedOrTheFirstReadyOrUnarmed(t *testing.T) {
	mara := setUp(t).mara
	mara.Weapons = []combat.Weapon{{Gear: &combat.Gear{ID: "knife"}}, {Gear: &combat.Gear{ID: "club"}}}
	equal(t, "with none ready", mara.Weapon("").ID, combat.Unarmed)
	mara.Draw(mara.Weapon("knife"), false)
	mara.Draw(mara.Weapon("club"), false)
	equal(t, "the last drawn", mara.Weapon("").ID, "club")
	equal(t, "one that she lacks", mara.Weapon("sword") == nil, true)
}

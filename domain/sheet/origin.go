package sheet

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
)

func OriginOf(s *combat.System, sheet input.Object) combat.Origin {
	return combat.Origin{Sheet: digest(sheet), Wounds: digest(Wounds(s, sheet))}
}

func digest(tree input.Object) string {
	sum := sha256.Sum256(input.Encode(tree))
	return hex.EncodeToString(sum[:8])
}

// Wounds is the part of a sheet that a save writes, with nothing in it that is derived from the rest.
func Wounds(s *combat.System, sheet input.Object) input.Object {
	part := input.Object{}
	for _, name := range slices.Concat([]string{"health", "resources", "conditions", "status", "recovery"}, s.Saved) {
		if part[name] = sheet[name]; DamageOf(sheet[name]) != nil {
			part[name] = input.Object{"damage": DamageOf(sheet[name])}
		}
	}
	return part
}

// DamageOf is the marks of a track in a tree, or nil for anything else.
func DamageOf(value any) input.Object {
	track, _ := value.(input.Object)
	damage, _ := track["damage"].(input.Object)
	return damage
}

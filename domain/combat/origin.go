package combat

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"affray/domain/input"
)

func (s *System) origin(sheet input.Object) Origin {
	return Origin{Sheet: digest(sheet), Wounds: digest(s.wounds(sheet))}
}

func digest(tree input.Object) string {
	sum := sha256.Sum256(input.Encode(tree))
	return hex.EncodeToString(sum[:8])
}

// wounds is the part of a sheet that a save writes, with nothing in it that is derived from the rest.
func (s *System) wounds(sheet input.Object) input.Object {
	part := input.Object{}
	for _, name := range slices.Concat([]string{"health", "resources", "conditions", "status", "recovery"}, s.Saved) {
		if part[name] = sheet[name]; damageOf(sheet[name]) != nil {
			part[name] = input.Object{"damage": damageOf(sheet[name])}
		}
	}
	return part
}

// damageOf is the marks of a track in a tree, or nil for anything else.
func damageOf(value any) input.Object {
	track, _ := value.(input.Object)
	damage, _ := track["damage"].(input.Object)
	return damage
}

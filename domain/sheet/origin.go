package sheet

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
)

// OriginOf has the digests of a character's sheet, and of the two parts of it that a save may write.
func OriginOf(s *combat.System, sheet input.Object) combat.Origin {
	return combat.Origin{Sheet: digest(sheet), Wounds: digest(Wounds(s, sheet)), Stats: digest(Stats(s, sheet))}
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

// Stats is the part of a sheet that only a save with sheets writes: what a combatant is and has, but not how they hold their weapons.
func Stats(s *combat.System, sheet input.Object) input.Object {
	part := input.Object{}
	for _, name := range []string{"kind", "traits", "custom_traits", "pools", "overrides", "powers", "armor", "clan", "specialties", "merits", "notes"} {
		part[name] = sheet[name]
	}
	for _, field := range input.ShapeOf(s.Extra()).Fields {
		if field.Type != "" && !slices.Contains(s.Saved, field.Name) {
			part[field.Name] = sheet[field.Name]
		}
	}
	carried, _ := sheet["weapons"].([]any)
	weapons := slices.Clone(carried)
	for i := range weapons {
		if weapon, ok := weapons[i].(input.Object); ok {
			weapon = maps.Clone(weapon)
			maps.DeleteFunc(weapon, func(key string, _ any) bool {
				return slices.Contains([]string{"ready", "ammo", "dropped", "jammed"}, key)
			})
			weapons[i] = weapon
		}
	}
	part["weapons"] = weapons
	return part
}

// DamageOf is the marks of a track in a tree, or nil for anything else.
func DamageOf(value any) input.Object {
	track, _ := value.(input.Object)
	damage, _ := track["damage"].(input.Object)
	return damage
}

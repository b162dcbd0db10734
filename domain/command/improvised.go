package command

import (
	"maps"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/sheet"
)

// readImprovised reads the weapon of an attack, if that is an object (ALL-31). It returns a body that names the weapon by its id.
func readImprovised(s *combat.System, r *input.Reader, action *combat.ActionType, body input.Object) (*combat.Gear, input.Object) {
	object, isObject := body["weapon"].(input.Object)
	if !isObject || action.Name != combat.Attacking {
		return nil, body
	}
	body = maps.Clone(body)
	delete(body, "weapon")
	if object["improvised"] != true {
		r.Fault("/weapon", `must be the id of a weapon that the actor has, or an object with "improvised": true`)
		return nil, body
	}
	// Only some games have a penalty for such a weapon, and so a place for the flag among its numbers.
	if input.ShapeOf(s.Weapons.Blank()).Field("improvised") == nil {
		object = maps.Clone(object)
		delete(object, "improvised")
	}
	gear := sheet.ReadGear(s.Weapons, r, "/weapon", "weapon", object)
	if gear != nil {
		body["weapon"] = gear.ID
	}
	return gear, body
}

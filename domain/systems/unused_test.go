package systems_test

import (
	"testing"

	"affray/domain/combat"
	"affray/domain/systems/cofd"
	"affray/domain/systems/larp"
	"affray/domain/systems/nwod"
	v20 "affray/domain/systems/v20"
	v5 "affray/domain/systems/v5"
)

// ALL-3.
func TestUnusedModifierIsNamed(t *testing.T) {
	for _, system := range []*combat.System{nwod.System, cofd.System, v20.System, v5.System, larp.System} {
		t.Run(system.ID, func(t *testing.T) {
			const test = `{"type": "test", "actor": "a", "reflexive": true, "traits": ["brawl"], "modifiers": [{"dice": 3}%s]}`
			f := pair(t, system, blank, blank)
			f.Do(test, "").Want("warnings", []any{})
			f.Do(test, `, {"dice": 1, "roll": "b.resist"}`).Want("warnings.0.code", "unused_modifier").Says("warnings.0.detail", "Modifier 2")
		})
	}
}

func TestUnusedParameterIsNamed(t *testing.T) {
	const (
		punch   = `"type": "attack", "target": "b", `
		prowess = `"traits": {"potence": 2}, "powers": ["prowess"]`
	)
	for _, c := range []struct {
		system                    *combat.System
		sheet, command, parameter string
	}{
		{nwod.System, blank, punch + `"concealment": 2`, "concealment"},
		{nwod.System, blank, punch + `"own_concealment": 2`, "own_concealment"},
		{nwod.System, blank, punch + `"bystanders": 1`, "bystanders"},
		{cofd.System, blank, punch + `"armor_applies": true`, "armor_applies"},
		{cofd.System, blank, punch + `"grappling_bystanders": true`, "grappling_bystanders"},
		{v20.System, blank, punch + `"range": "long"`, "range"},
		{v20.System, blank, punch + `"distance": 30`, "distance"},
		{v20.System, `"weapons": ["rifle"]`, punch + `"opponents": 3`, "opponents"},
		{v20.System, `"traits": {"potence": 1}`, `"type": "spend_blood", "for": "potence", "points": 3`, "points"},
		{v5.System, blank, punch + `"range": "long"`, "range"},
		{v5.System, blank, punch + `"cover": "hard"`, "cover"},
		{v5.System, blank, punch + `"own_cover": "hard"`, "own_cover"},
		{v5.System, blank, punch + `"flanked": true`, "flanked"},
		{v5.System, blank, punch + `"firepower": true`, "firepower"},
		{v5.System, prowess, `"type": "activate", "power": "prowess", "rouse": 0`, "rouse"},
		{v5.System, prowess, `"type": "activate", "power": "prowess", "level": 1`, "level"},
		{v5.System, blank, `"type": "chase", "target": "b", "vehicle": true, "traits": ["wits"]`, "vehicle"},
		{v5.System, blank, `"type": "minor", "what": "move", "keep": true`, "keep"},
		{v5.System, blank, `"type": "minor", "what": "move", "weapon": "unarmed"`, "weapon"},
		{v5.System, blank, `"type": "apply_damage", "target": "b", "amount": 1, "track": "willpower", "cause": "fire"`, "cause"},
	} {
		t.Run(c.system.ID+"/"+c.parameter, func(t *testing.T) {
			f := pair(t, c.system, c.sheet, blank)
			f.Do(inOrder)
			f.Do(`{"actor": "a", %s}`, c.command).Find("warnings", "code", "unused_parameter").Says("detail", "parameter "+c.parameter+" ")
		})
	}
}

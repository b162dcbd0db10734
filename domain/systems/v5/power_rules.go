package v5

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// namedRules is the Go code that a power's document may name.
var namedRules = map[string]*power.Rule{
	"stays_on": &staysOn, "toughness": &toughnessRule, "defy_bane": &defyBaneRule, "flesh_of_marble": &marbleRule,
}

var staysOn = power.Rule{
	Doc: "It cannot be activated while it is on (`already_active`), unless some of it has been used up.",
	Check: func(_ *combat.Scene, a *power.Activation) error {
		if on := a.User.Condition(a.Power.ID); on != nil && on.Value == 0 {
			return narrate.Refuse("already_active", "%s already has %s for this scene", a.User, a.Power.Name)
		}
		return nil
	},
}

// drawOn takes up to so many points from a store that a power's condition keeps as its value, where 0 means that none
// has been taken. The power ends when the store is empty. One that is always on has the whole store each time.
func drawOn(t *combat.Table, x combat.Context, full, wanted int) (taken int) {
	if x.Condition == nil {
		return min(full, wanted)
	}
	if x.Condition.Value > 0 {
		full = x.Condition.Value
	}
	taken = min(full, wanted)
	if x.Condition.Value = full - taken; x.Condition.Value == 0 {
		power.End(t, x)
	}
	return taken
}

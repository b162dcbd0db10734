// Package systems lists the rule systems. A new one is a folder beside this file and a line in All.
package systems

import (
	"affray/domain/combat"
	"affray/domain/systems/cofd"
	"affray/domain/systems/larp"
	"affray/domain/systems/nwod"
	v20 "affray/domain/systems/v20"
	v5 "affray/domain/systems/v5"
)

// All has every system, in the order in which they are shown.
var All = []*combat.System{nwod.System, cofd.System, v20.System, v5.System, larp.System}

// Find returns the system of that id, or nil.
func Find(id string) *combat.System {
	for _, system := range All {
		if system.ID == id {
			return system
		}
	}
	return nil
}

// IDs lists the systems' ids.
func IDs() []string {
	ids := make([]string, len(All))
	for i, system := range All {
		ids[i] = system.ID
	}
	return ids
}

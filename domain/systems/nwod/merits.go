package nwod

import (
	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

// merits are those that only this game has (NWOD-6).
var merits = []combat.Passive{dodgeWith("weaponry_dodge", "weaponry"), dodgeWith("brawling_dodge", "brawl")}

// dodgeWith is a Merit that makes a Dodge Defense + a Skill, where that is more than twice Defense.
func dodgeWith(merit, skill string) combat.Passive {
	return combat.Passive{Name: merit, Effects: []combat.Effect{{
		Label: storytelling.DefenseStat, Derived: storytelling.DodgeStat,
		Set: func(x combat.Context) int { return max(x.Value, storytelling.Defense(x).Total()+x.Trait(skill)) },
	}}}
}

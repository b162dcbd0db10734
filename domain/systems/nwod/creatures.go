package nwod

import (
	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

var kinds = []combat.Kind{
	storytelling.Mortal, storytelling.Supernatural,
	storytelling.Vampire(vampireSuffers), storytelling.Ghoul, storytelling.Werewolf(true),
	storytelling.Ghost(ghostSuffers, combat.Effect{Stage: combat.Ignored, Points: storytelling.AllOfIt, When: passesThrough}),
}

// The tables are those of NWOD-41 and NWOD-45, and the ghost's numbers those of NWOD-47.
var creatures = storytelling.Creatures{
	Holds:        [...]int{10, 11, 12, 13, 14, 15, 20, 30, 50, 100},
	ARound:       [...]int{1, 1, 1, 2, 2, 3, 5, 7, 10, 15},
	Regenerates:  [...]int{1, 1, 1, 1, 1, 1, 1, 1, 1, 1},
	RollsToShift: true,
	GhostSpeed:   10,
	GhostDefense: func(_ *combat.Combatant, power, finesse int) int { return max(power, finesse) },
	GhostWillpower: func(c *combat.Combatant) int {
		return c.Trait(storytelling.GhostPower) + c.Trait(storytelling.Resistance)
	},
}

// Creatures implements storytelling.Edition.
func (*Options) Creatures() *storytelling.Creatures { return &creatures }

// vampireSuffers is bashing from bullets, and aggravated from fire and sunlight (NWOD-42).
func vampireSuffers(x combat.Context, harm combat.Harm) combat.Harm {
	switch {
	case combat.Burns(x.Cause):
		return storytelling.Aggravated
	case harm == storytelling.Lethal && x.Cause != storytelling.Fangs && (x.Attack.Firearm || x.Cause == storytelling.Bullet):
		return storytelling.Bashing
	}
	return harm
}

// ghostSuffers is aggravated from a blessed weapon (NWOD-47).
func ghostSuffers(x combat.Context, harm combat.Harm) combat.Harm {
	if storytelling.Blessed(x) {
		return storytelling.Aggravated
	}
	return harm
}

// passesThrough is true of any weapon or fire that is not blessed, and is no other ghost's (NWOD-47).
func passesThrough(x combat.Context) bool {
	return x.Cause != "" && !storytelling.Blessed(x) && (x.Other == nil || !storytelling.NatureOf(x.Other).Ephemeral)
}

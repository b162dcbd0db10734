package cofd

import (
	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

var kinds = []combat.Kind{
	storytelling.Mortal, storytelling.Supernatural, monster,
	storytelling.Vampire(vampireSuffers), storytelling.Ghoul, storytelling.Werewolf(false),
	storytelling.Ghost(ghostSuffers, combat.Effect{Grants: []string{storytelling.DefendsAgainstShots}}),
}

// monster is the supernatural kind that takes no surrender.
var monster = combat.Kind{Name: "monster", Nature: &storytelling.Nature{NeverBeatenDown: true, TakesNoSurrender: true}}

// The tables are those of COFD-30 and COFD-35, and the ghost's numbers those of COFD-37.
var creatures = storytelling.Creatures{
	Holds:       [...]int{10, 11, 12, 13, 15, 20, 25, 30, 50, 75},
	ARound:      [...]int{1, 2, 3, 4, 5, 6, 7, 8, 10, 15},
	Regenerates: [...]int{1, 1, 1, 2, 2, 3, 3, 4, 5, 6},
	GhostSpeed:  5,
	GhostDefense: func(c *combat.Combatant, power, finesse int) int {
		if c.Trait("rank") == 1 {
			return max(power, finesse)
		}
		return min(power, finesse)
	},
	GhostWillpower: func(c *combat.Combatant) int {
		return min(10, c.Trait(storytelling.Resistance)+c.Trait(storytelling.Finesse))
	},
}

// Creatures implements storytelling.Edition.
func (*Options) Creatures() *storytelling.Creatures { return &creatures }

// vampireSuffers is aggravated from fire, and from sunlight under Humanity 5, and bashing from what is mundane (COFD-31).
func vampireSuffers(x combat.Context, harm combat.Harm) combat.Harm {
	switch {
	case x.Cause == combat.Sunlight && x.Bearer.Trait("humanity") >= 5:
		return storytelling.Lethal
	case combat.Burns(x.Cause):
		return storytelling.Aggravated
	}
	return bruise(x, harm)
}

// ghostSuffers is bashing from what is mundane, as a blessed weapon is not (COFD-37).
func ghostSuffers(x combat.Context, harm combat.Harm) combat.Harm {
	if storytelling.Blessed(x) {
		return harm
	}
	return bruise(x, harm)
}

// bruise makes mundane damage bashing. What is aggravated to a mortal is not mundane.
func bruise(x combat.Context, harm combat.Harm) combat.Harm {
	if harm == storytelling.Lethal && x.Cause != storytelling.Fangs {
		return storytelling.Bashing
	}
	return harm
}

package storytelling

import "affray/domain/combat"

// Nature is what is true of a kind of creature. The rules ask it, and never the kind's name.
type Nature struct {
	// Faints is true of those whom a full track or a blow to the head can knock out (NWOD-33, NWOD-38).
	Faints bool
	// Bleeds is true of those who are dying once a full track has no bashing (NWOD-39).
	Bleeds bool
	// NeverBeatenDown and TakesNoSurrender count only in a game that has those rules (COFD-10).
	NeverBeatenDown, TakesNoSurrender bool
	// Human is a mortal, with or without a vampire's blood in them.
	Human bool
	// Undead is a vampire, who feeds, frenzies, burns in the sun and falls into torpor (COFD-30 to COFD-34).
	Undead bool
	// Shifts is a werewolf, who regenerates and changes form (COFD-35, COFD-36).
	Shifts bool
	// Ephemeral is a ghost, who has three Attributes of its own and no Skills (COFD-37).
	Ephemeral bool
	// Fuel is the resource that their powers run on, or "". Potency is the trait that measures it, and adds to resisting a power.
	Fuel, Potency string

	suffers Suffering
}

// Living is false of a vampire and of a ghost.
func (n *Nature) Living() bool { return !n.Undead && !n.Ephemeral }

// Suffering is the type of damage that a kind takes from a hit that would do another type to a mortal.
// The hit has a cause, and the bearer is its target.
type Suffering func(x combat.Context, harm combat.Harm) combat.Harm

// The kinds that are the same in both games.
var (
	Mortal       = combat.Kind{Name: "mortal", Nature: &Nature{Faints: true, Bleeds: true, Human: true}}
	Supernatural = combat.Kind{Name: "supernatural", Nature: &Nature{}}
	Ghoul        = combat.Kind{Name: "ghoul", Nature: &Nature{Faints: true, Bleeds: true, Human: true, Fuel: Vitae}}
)

// Vampire is the kind of COFD-30 and NWOD-41. The games differ in what wounds one.
func Vampire(suffers Suffering) combat.Kind {
	return creature("vampire", Nature{Undead: true, Fuel: Vitae, Potency: BloodPotency, suffers: suffers})
}

// Werewolf is the kind of COFD-35 and NWOD-45, to whom silver is aggravated.
func Werewolf(bleeds bool) combat.Kind {
	silver := func(x combat.Context, harm combat.Harm) combat.Harm {
		if x.Cause == combat.Silver {
			return Aggravated
		}
		return harm
	}
	return creature("werewolf", Nature{Faints: true, Bleeds: bleeds, Shifts: true, Fuel: Essence, Potency: primalUrge, suffers: silver})
}

// Ghost is the kind of COFD-37 and NWOD-47, with a game's own effects. It has no wound penalty.
func Ghost(suffers Suffering, effects ...combat.Effect) combat.Kind {
	return creature("ghost", Nature{Ephemeral: true, suffers: suffers}, append(effects, ignoresWounds)...)
}

// creature is a kind that changes the type of a hit before armor meets it.
func creature(name string, nature Nature, effects ...combat.Effect) combat.Kind {
	nature.NeverBeatenDown = true
	return combat.Kind{Name: name, Nature: &nature, Effects: append(effects, combat.Effect{
		Stage: combat.Taken, Order: -1, When: func(x combat.Context) bool { return x.Cause != "" },
		Hit: func(_ *combat.Table, x combat.Context, h *combat.Hit) { h.Retype(name, nature.suffers(x, h.Harm)) },
	})}
}

var ignoresWounds = combat.Effect{Derived: woundPenaltyStat, Set: combat.Fixed(0)}

// NatureOf is what is true of a combatant's kind.
func NatureOf(c *combat.Combatant) *Nature { return combat.NatureOf[Nature](c) }

// HarmByCause is the type of damage that a cause does to someone (ALL-24).
func HarmByCause(_ *combat.Fight, c *combat.Combatant, cause string) combat.Harm {
	harm := Lethal
	if cause == Impact {
		harm = Bashing
	}
	if suffers := NatureOf(c).suffers; suffers != nil {
		return suffers(c.In(combat.Situation{Cause: cause}), harm)
	}
	return harm
}

// Creatures are the numbers in which the games' vampires, werewolves and ghosts differ.
type Creatures struct {
	// Holds and ARound are the Vitae or Essence that someone holds, and may spend in a round. Regenerates
	// is the boxes that a werewolf heals at a time. Each is by Blood Potency or Primal Urge, from 1.
	Holds, ARound, Regenerates [10]int
	// RollsToShift is true where a change of form takes a roll, and the way back to hishu is free (NWOD-46).
	RollsToShift bool
	// GhostSpeed is what a ghost's Speed adds to Power + Finesse.
	GhostSpeed int
	// GhostDefense is from a ghost's Power and Finesse.
	GhostDefense   func(c *combat.Combatant, power, finesse int) int
	GhostWillpower func(c *combat.Combatant) int
}

func creatures(c *combat.Combatant) *Creatures { return edition(c.Fight()).Creatures() }

// byPotency reads a table at the combatant's Blood Potency or Primal Urge. A ghoul has the first line.
func byPotency(c *combat.Combatant, table *[10]int) int {
	return table[min(max(c.Trait(NatureOf(c).Potency), 1), len(table))-1]
}

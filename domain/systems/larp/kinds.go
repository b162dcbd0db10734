package larp

import "affray/domain/combat"

// nature is what is true of a kind of creature. The rules ask it, and never the kind's name.
type nature struct {
	// undead sink into torpor where others die, can be staked, and can commit or suffer diablerie.
	undead bool
	// hungerSteps is the length of the hunger track, or 0 where generation sets it (LARP-5).
	hungerSteps int
	// fillsByFeeding is false of those who must kill to fill the last steps of the track (LARP-13).
	fillsByFeeding bool
}

var kinds = []combat.Kind{
	{Name: "vampire", Nature: &nature{undead: true}},
	{Name: "ghoul", Nature: &nature{hungerSteps: 3, fillsByFeeding: true}},
	{Name: "mortal", Nature: &nature{hungerSteps: 3, fillsByFeeding: true}, Effects: noDisciplines()},
}

// noDisciplines makes any dots on a mortal's sheet count for nothing (ALL-38).
func noDisciplines() (effects []combat.Effect) {
	for _, trait := range traits() {
		if trait.Type == combat.Discipline {
			effects = append(effects, combat.Effect{Trait: trait.Name, Set: combat.Fixed(0), ToZero: true})
		}
	}
	return effects
}

func natureOf(c *combat.Combatant) *nature { return combat.NatureOf[nature](c) }

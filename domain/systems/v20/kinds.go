package v20

import "affray/domain/combat"

// nature is what is true of a kind of creature. The rules ask it, and never the kind's name.
type nature struct {
	// undead have a generation and fangs, take bullets as bashing, halve bashing, can be staked, and fall into torpor.
	undead bool
	// spendsBlood is true of those whose blood is vitae (V20-31).
	spendsBlood bool
	// hardy creatures soak lethal damage, and take 2 more levels to daze (V20-15, V20-25).
	hardy bool
	// marksAggravated is false of a body on which aggravated damage is only lethal (V20-30).
	marksAggravated bool
}

// The names of the kinds.
const (
	vampire = "vampire"
	ghoul   = "ghoul"
	mortal  = "mortal"
)

var kinds = []combat.Kind{
	{Name: vampire, Nature: &nature{undead: true, spendsBlood: true, hardy: true, marksAggravated: true}},
	{Name: ghoul, Nature: &nature{spendsBlood: true, hardy: true}},
	{Name: mortal, Nature: &nature{}},
}

func natureOf(c *combat.Combatant) *nature { return combat.NatureOf[nature](c) }

package v5

import "affray/domain/combat"

// nature is what is true of a kind of creature. The rules ask it, and never the kind's name.
type nature struct {
	// undead have Hunger and fangs, rouse the Blood, frenzy, and fall into torpor where others die.
	undead bool
	// hardy creatures take only Superficial damage from blades, points and bullets (V5-27).
	hardy bool
	// stakeable creatures are paralysed by wood through the heart (V5-21).
	stakeable bool
}

// The names of the kinds.
const (
	vampire = "vampire"
	ghoul   = "ghoul"
	mortal  = "mortal"
)

var kinds = []combat.Kind{
	{Name: vampire, Nature: &nature{undead: true, hardy: true, stakeable: true}},
	{Name: ghoul, Nature: &nature{}},
	{Name: mortal, Nature: &nature{}},
}

func natureOf(c *combat.Combatant) *nature { return combat.NatureOf[nature](c) }

func isVampire(c *combat.Combatant) bool { return natureOf(c).undead }

package v5

import (
	"affray/domain/combat"
	"affray/domain/systems/common"
)

// nature is what is true of a kind of creature. The rules ask it, and never the kind's name.
type nature struct {
	// undead have Hunger and fangs, rouse the Blood, and fall into torpor where others die.
	undead bool
	// mortal creatures are those whom a power means by a mortal. It takes all others for vampires.
	mortal bool
	// hardy creatures take only Superficial damage from blades, points and bullets (V5-27).
	hardy bool
	// stakeable creatures are paralysed by wood through the heart (V5-21).
	stakeable bool
	// restless creatures are driven to frenzy by Hunger, fire and sunlight, and not only by a power (V5-40).
	restless bool
	// duskborn creatures take only a little Superficial damage from sunlight (V5-40).
	duskborn bool
	// shapeshifters have a war form, and take Aggravated damage only from silver and fire (V5-41).
	shapeshifter bool
}

// The names of the kinds.
const (
	vampire   = "vampire"
	ghoul     = "ghoul"
	mortal    = "mortal"
	thinBlood = "thin_blood"
	werewolf  = "werewolf"
	animal    = "animal"
)

var kinds = []combat.Kind{
	{Name: vampire, Nature: &nature{undead: true, hardy: true, stakeable: true, restless: true}},
	{Name: ghoul, Nature: &nature{mortal: true}},
	{Name: mortal, Nature: &nature{mortal: true}},
	{Name: thinBlood, Nature: &nature{undead: true, duskborn: true}, Effects: []combat.Effect{
		{Trait: bloodPotency, Set: combat.Fixed(0), ToZero: true},
		{Prevents: []string{frenzyTestType}, Refuse: common.Refusal(combat.Prevented, "%s is a thin-blood, whom only a power drives to frenzy")},
	}},
	{Name: werewolf, Nature: &nature{hardy: true, shapeshifter: true}, Effects: werewolfEffects},
	{Name: animal, Nature: &nature{mortal: true}},
}

func natureOf(c *combat.Combatant) *nature { return combat.NatureOf[nature](c) }

func isVampire(c *combat.Combatant) bool { return natureOf(c).undead }

func isMortal(c *combat.Combatant) bool { return natureOf(c).mortal }

package v20

import "affray/domain/combat"

// nature is what is true of a kind of creature. The rules ask it, and never the kind's name.
type nature struct {
	// undead have a generation and fangs, take bullets as bashing, halve bashing, burn in the sun, can be staked, and fall into torpor.
	undead bool
	// mortal is what a power means by the word, which takes in ghouls.
	mortal bool
	// spendsBlood is true of those whose blood is vitae (V20-31).
	spendsBlood bool
	// hardy creatures soak lethal damage, and take 2 more levels to daze (V20-15, V20-25).
	hardy bool
	// marksAggravated is false of a body on which aggravated damage is only lethal (V20-30).
	marksAggravated bool
	// lupine creatures have Rage and forms, and soak aggravated damage with Stamina (V20-43).
	lupine bool
	// shadow creatures are called up by a power, and act after whoever called them.
	shadow bool
}

// The names of the kinds.
const (
	vampire  = "vampire"
	ghoul    = "ghoul"
	mortal   = "mortal"
	werewolf = "werewolf"
	tentacle = "tentacle"
)

var kinds = []combat.Kind{
	{Name: vampire, Nature: &nature{undead: true, spendsBlood: true, hardy: true, marksAggravated: true}},
	{Name: ghoul, Nature: &nature{mortal: true, spendsBlood: true, hardy: true}},
	{Name: mortal, Nature: &nature{mortal: true}},
	{Name: werewolf, Nature: &nature{lupine: true, hardy: true, marksAggravated: true}, Effects: []combat.Effect{regeneration}},
	{Name: tentacle, Nature: &nature{shadow: true, hardy: true, marksAggravated: true}, Effects: tentacleEffects},
}

func natureOf(c *combat.Combatant) *nature { return combat.NatureOf[nature](c) }

// hasBlood is true of those who have a blood pool, if only to be drunk from.
func hasBlood(c *combat.Combatant) bool { return natureOf(c).undead || natureOf(c).mortal }

// hasBeast is true of those who can frenzy.
func hasBeast(c *combat.Combatant) bool { return natureOf(c).undead || natureOf(c).lupine }

func hasRage(c *combat.Combatant) bool { return natureOf(c).lupine }

package v20

// What an effect may grant in this game.
const (
	// hitWithNoRoll is one who cannot move at all (V20-27).
	hitWithNoRoll = "hit_with_no_roll"
	// blocksLethal may block a lethal or aggravated attack with no armor on (V20-11).
	blocksLethal = "blocks_lethal"
	growsClaws   = "grows_claws"
)

// The tags of rolls, beside their names, their traits and combat.Actions.
const (
	// deliberate is an action or a defence, as against a roll that something forces on its maker.
	deliberate = "deliberate"
	// fromAmbush is the free attack that an ambush won (V20-23).
	fromAmbush = "from_ambush"
)

// The deeds that a ban may name, beside the types of action and those of package combat.
const (
	attackingAtRange = "attack_at_range"
	takingAim        = "take_aim"
)

// The derived values that the rules ask for but that a combatant does not show.
const (
	// woundPenaltyStat is 0 or less.
	woundPenaltyStat = "wound_penalty"
	// coverStat is the difficulty that cover adds to an attack on the bearer.
	coverStat = "cover"
	// armorStat is the soak dice of armor.
	armorStat = "armor"
)

const initiativeModifier = "initiative_modifier"

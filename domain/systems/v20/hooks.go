package v20

import (
	"affray/domain/combat"
	"affray/domain/power"
)

// What an effect may grant in this game.
const (
	// hitWithNoRoll is one who cannot move at all (V20-27).
	hitWithNoRoll = "hit_with_no_roll"
	// blocksLethal may block a lethal or aggravated attack with no armor on (V20-11).
	blocksLethal = "blocks_lethal"
	// hasClaws allows the claw maneuver. So does growsClaws, whose claws come out as the attack is made (V20-39).
	hasClaws   = "claws"
	growsClaws = "grows_claws"
	// hasJaws may bite, and needs no hold for it.
	hasJaws = "jaws"
	// seesInTheDark ignores darkness, and aimsUnseeing may attack at range though blinded or in the dark (V20-42).
	seesInTheDark = "sees_in_the_dark"
	aimsUnseeing  = "aims_unseeing"
	// extraCloseAttack has one more in each turn, which needs no declaration.
	extraCloseAttack = "extra_close_attack"
	// keepsDodging does not use a dodge up.
	keepsDodging = "keeps_dodging"
	// shifted is a werewolf in any form but homid (V20-43, V20-45).
	shifted = "shifted"
	// everyDieHits makes a close attack's whole pool successes, and strikesTrue gives an unsplit one a single success.
	everyDieHits = "every_die_hits"
	strikesTrue  = "strikes_true"
)

// The grants of one whose hits a power turns into another type of damage.
var dealsBashing, dealsLethal, dealsAggravated = power.Deals("bashing"), power.Deals("lethal"), power.Deals("aggravated")

// The tags of rolls, beside their names, their traits and combat.Actions.
const (
	// deliberate is an action or a defence, as against a roll that something forces on its maker.
	deliberate = "deliberate"
	// fromAmbush is the free attack that an ambush won (V20-23).
	fromAmbush = "from_ambush"
	// againstFear is a frenzy roll of Courage (V20-34).
	againstFear = "fear"
)

// The deeds that a ban may name, beside the types of action, dodge, block, parry and those of package combat.
const (
	attackingAtRange = "attack_at_range"
	attackingUpClose = "attack_up_close"
	takingAim        = "take_aim"
)

// The derived values that the rules ask for but that a combatant does not show.
const (
	// woundPenaltyStat is 0 or less.
	woundPenaltyStat = "wound_penalty"
	// coverStat is the difficulty that cover adds to an attack on the bearer.
	coverStat = "cover"
	// armorStat is the soak dice of armor, and armorPenaltyStat the dice that it takes off Dexterity pools.
	armorStat        = "armor"
	armorPenaltyStat = "armor_penalty"
	// bloodGenerationStat is the generation that gives the blood pool and the points a round.
	bloodGenerationStat = "blood_generation"
	// damageDiceTakenStat is the whole pool of a damage roll against the bearer.
	damageDiceTakenStat = "damage_dice_taken"
)

// Two of the derived values that a combatant shows.
const (
	initiativeModifier     = "initiative_modifier"
	willpowerAgainstPowers = "willpower_against_powers"
)

// struckTrue comes when an attack has had the success of strikesTrue.
const struckTrue combat.Trigger = "struck_true"

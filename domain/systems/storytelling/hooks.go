package storytelling

import "affray/domain/power"

// What an effect may grant in both games.
const (
	// EitherHand takes away the penalty for the off hand (NWOD-21).
	EitherHand = "either_hand"
	// drawsFree makes drawing a weapon reflexive (NWOD-6).
	drawsFree = "draws_free"
	// atMercy is one who is awake, but can be finished off with no roll (NWOD-35).
	atMercy = "at_mercy"
)

// The tags of rolls, beside their names, their traits and combat.Actions.
const (
	// toHit is an attack or a grab: a roll that the target's posture bears on.
	toHit = "to_hit"
	// pointBlank is a shot or a throw from arm's length.
	pointBlank = "point_blank"
	// aimable is a ranged attack that aiming helps.
	aimable = "aimable"
)

// The deeds that a ban may name, beside the types of action and those of package combat.
const (
	charging = "charge"
	// reacting is giving up the action to Dodge as an attack comes.
	reacting = "react"
	// boosting is spending Willpower on dice or on Defense, as against the cost of a power.
	boosting = "boost_with_willpower"
)

var spendingWillpower = power.Spending(Willpower)

// The derived values that a combatant shows.
const (
	// Effects on baseDefenseStat and then those on DefenseStat change the one Defense, before Dodge doubles it and attacks wear it down.
	baseDefenseStat = "base_defense"
	DefenseStat     = "defense"
	// DodgeStat is Defense once it is doubled.
	DodgeStat      = "dodge"
	SpeedStat      = "speed"
	initiativeStat = "initiative_modifier"
	sizeStat       = "size"
	// armorStat is the general rating. What effects add to either rating covers the whole body.
	armorStat     = "armor"
	ballisticStat = "ballistic_armor"
	// addedArmorStat is what a power's verb armor adds to. It counts once against any weapon; see ArmorAt.
	addedArmorStat = "added_armor"
)

// woundPenaltyStat, which is 0 or less, is a derived value that the rules ask for but that is not among those shown.
const woundPenaltyStat = "wound_penalty"

// GrappleManeuver is the combat.Attack.Maneuver of a grab, and of all that is done in a grapple.
const GrappleManeuver = "grapple"

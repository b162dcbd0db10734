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
	// DefendsAgainstShots makes Defense count against firearms and bows at any range (COFD-36).
	DefendsAgainstShots = "defends_against_shots"
	// strikesWithDexterity puts Dexterity in place of a lower Strength in an attack.
	strikesWithDexterity = "strikes_with_dexterity"
	// staysConscious spares the roll that a full track calls for (NWOD-46).
	staysConscious = "stays_conscious"
	// healsAtOnce makes a werewolf's regeneration clear all bashing and lethal damage (COFD-36).
	healsAtOnce = "heals_at_once"
	// healsQuickly shortens the times of NWOD-40.
	healsQuickly = "heals_quickly"
	// endsInDalu is a werewolf's form that gives way to dalu when its rounds are up (COFD-36).
	endsInDalu = "ends_in_dalu"
)

// The tags of rolls, beside their names, their traits and combat.Actions.
const (
	// toHit is an attack or a grab: a roll that the target's posture bears on.
	toHit = "to_hit"
	// pointBlank is a shot or a throw from arm's length.
	pointBlank = "point_blank"
	// aimable is a ranged attack that aiming helps.
	aimable = "aimable"
	// pastDefense is a shot that Defense does not meet, at a target who has not lost theirs.
	pastDefense = "past_defense"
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
	// ArmorStat is the general rating. What effects add to either rating covers the whole body.
	ArmorStat     = "armor"
	ballisticStat = "ballistic_armor"
	// addedArmorStat is what a power's verb armor adds to. It counts once against any weapon; see ArmorAt.
	addedArmorStat = "added_armor"
)

// The derived values that the rules ask for, but that are not among those shown.
const (
	// woundPenaltyStat and calledShotStat are 0 or less.
	woundPenaltyStat = "wound_penalty"
	calledShotStat   = "called_shot"
	// weaponRatingStat is that of the bearer's attack, and armorIgnoredStat the general armor that it passes.
	weaponRatingStat = "weapon_rating"
	armorIgnoredStat = "armor_ignored"
	// defenseAttributeStat and defenseSkillStat are the two parts of the bearer's Defense.
	defenseAttributeStat = "defense_attribute"
	defenseSkillStat     = "defense_skill"
	// opposedSkillStat is the Skill in the Defense of whomever the bearer attacks.
	opposedSkillStat = "opposed_skill"
	// attacksMetStat is how many earlier attacks wear the bearer's Defense down.
	attacksMetStat = "attacks_met"
	// placeStat is added to initiative for the bearer's place in the round.
	placeStat = "place"
	// bestAimStat is the most dice that aiming builds up to.
	bestAimStat = "best_aim"
)

// The causes of damage that package combat has no name for (ALL-24).
const (
	Impact = "impact"
	Edged  = "edged"
	Bullet = "bullet"
	// Fangs is also the cause of any weapon that is marked supernatural.
	Fangs = "fangs"
)

// GrappleManeuver is the combat.Attack.Maneuver of a grab, and of all that is done in a grapple.
const GrappleManeuver = "grapple"

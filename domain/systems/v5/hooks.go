package v5

import (
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/power"
)

// What an effect may grant in this game.
const (
	// meetsNoDefense puts the bearer's attack against a flat Difficulty of 1 (V5-11).
	meetsNoDefense = "meets_no_defense"
	// dealsUnhalved keeps the bearer's Superficial damage from being halved.
	dealsUnhalved = "deals_unhalved"
	// bitesWithoutHold lifts the cost of biting someone who is not held (V5-23).
	bitesWithoutHold = "bites_without_hold"
	// needsNoCover lifts the penalty for being shot at with little or no cover (V5-24).
	needsNoCover = "needs_no_cover"
	// staysBehindCover cannot be shot at all behind hard cover, unless flanked (V5-24).
	staysBehindCover = "stays_behind_cover"
	// dodgesAtFullPool loses no dice on a dodge for the round's earlier defences (V5-16).
	dodgesAtFullPool = "dodges_at_full_pool"
	// boostsOneDefense has a bonus for one Dexterity defence a round; thisRound.DefenseBoosted records its use.
	boostsOneDefense = "boosts_one_defense"
	// losesAction has no action while it lasts.
	losesAction = "loses_action"
	// cutsLikeABlade makes the bearer's blunt hits wound as an edge does, and so lets armor turn them.
	cutsLikeABlade = "cuts_like_a_blade"
	// seesInDark ignores the condition darkness (V5-42), and seesThroughShadow the dice that a power's darkness takes.
	seesInDark        = "sees_in_dark"
	seesThroughShadow = "sees_through_shadow"
	// seenThroughVeil shows a veiled bearer to the other party (ALL-22).
	seenThroughVeil = "seen_through_veil"
	// alwaysMessy and neverMessy decide whether the bearer's criticals are messy, whatever the Hunger dice show. Never wins.
	alwaysMessy = "always_messy"
	neverMessy  = "never_messy"
	// unstakeable is not staked by the hit that is being worked out (V5-21).
	unstakeable = "unstakeable"
)

var effectGrants = []string{
	meetsNoDefense, dealsUnhalved, bitesWithoutHold, needsNoCover, staysBehindCover, dodgesAtFullPool, boostsOneDefense, losesAction, cutsLikeABlade,
	seesInDark, seesThroughShadow, seenThroughVeil, alwaysMessy, neverMessy, unstakeable,
}

// The tags of rolls, beside their names, their traits and combat.Actions. None
// may be the name of a roll, since real dice could then be given under it.
const (
	// A pool is of its first Attribute's category, but every attack and defence is Physical (V5-29).
	physicalPool = "physical_pool"
	socialPool   = "social_pool"
	mentalPool   = "mental_pool"
	// anyPool is every roll of traits, which leaves out Rouse checks, re-rolls and the table of injuries.
	anyPool = "any_pool"
	// usingLimb is a roll that a broken limb or blindness hinders (V5-30).
	usingLimb = "using_limb"
	// usingAction is the roll on which its maker spends the round's action.
	usingAction = "using_action"
	// confronting is a roll that takes on an opponent, as against one that only races or resists them.
	confronting = "confronting"
	// defending is any defence, against words too, and dodging is a dodge of a physical attack.
	defending = "defending"
	dodging   = "dodging"
	// firstDexterityDefense is a Dexterity defence, until one has been boosted this round.
	firstDexterityDefense = "first_dexterity_defense"
	// resistingWords is the defence against a social attack.
	resistingWords = "resisting_words"
	// holding is the holder's roll in a grapple_move, on either's turn.
	holding = "holding"
)

// resisting tags the roll that resists a power of some Discipline.
func resisting(discipline string) string { return "resisting_" + discipline }

func effectTags() []string {
	return append(
		combat.NamesOf(strings.Fields(disciplines), resisting),
		physicalPool, socialPool, mentalPool, anyPool, usingLimb, usingAction, confronting, defending, dodging, firstDexterityDefense, resistingWords, holding,
	)
}

// The deeds that a ban may name, beside the types of action and those of package combat.
const (
	attackingAllOut = "attack_all_out"
	rerolling       = "reroll"
	surging         = "surge"
	// usingSubtlePowers is using a power of any Discipline but the four physical ones (V5-39).
	usingSubtlePowers = "use_subtle_powers"
)

var effectDeeds = []string{attackingAllOut, rerolling, surging, usingSubtlePowers}

// The derived values that the rules ask for but that a combatant does not show.
const (
	// woundPenaltyStat is what a full Health track does to Physical pools: 0 or less.
	woundPenaltyStat = "wound_penalty"
	// armorStat is the Aggravated damage that armor turns into Superficial.
	armorStat = "armor"
	// piercingStat is the armor that the bearer's hit ignores.
	piercingStat = "armor_piercing"
	// minorCostStat is the dice that the next minor action costs; thisRound.FreeMinor records that one cost none.
	minorCostStat = "minor_cost"
	// toHitStat is the fewest successes with which an attack can hit the bearer.
	toHitStat = "successes_to_hit"
	// feedingsStat is how many feedings one feed is worth, and feedingWoundStat the Superficial damage that each does to a vampire.
	feedingsStat     = "feedings"
	feedingWoundStat = "feeding_wound"
)

var dealsAggravated = power.Deals("aggravated")

var effectStats = []string{woundPenaltyStat, armorStat, piercingStat, minorCostStat, toHitStat, feedingsStat, feedingWoundStat}

// anotherActs comes when someone who keeps up one of the bearer's conditions, and who is the other party, has used their action.
const anotherActs combat.Trigger = "another_acts"

func tellOfAction(t *combat.Table, actor *combat.Combatant, u combat.Use) {
	for _, c := range t.Combatants {
		if c != actor && slices.ContainsFunc(c.Conditions, func(held combat.Condition) bool { return held.By == actor.ID }) {
			x := c.In(combat.Situation{Other: actor})
			x.Use = u
			t.Trigger(anotherActs, x)
		}
	}
}

// The values of combat.Attack.Maneuver. A plain attack has none.
const (
	biting     = "bite"
	grappling  = "grapple"
	countering = "counter"
)

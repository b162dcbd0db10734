package larp

import "affray/domain/combat"

// What an effect may grant in this game.
const (
	// ignoresCover is asked of an attacker, with the target as the other party (LARP-7).
	ignoresCover = "ignores_cover"
	// heldInTorpor is one who stays in torpor whatever their health and blood (LARP-11).
	heldInTorpor = "held_in_torpor"
)

// spendsAction is the trigger for spending one of the round's actions, in one's turn or on active defence before it.
const spendsAction combat.Trigger = "spend_action"

// The derived values that a combatant shows, beside physical and the uses of each Discipline.
const (
	reactionStat     = "reaction"
	reflexesStat     = "reflexes"
	resolveStat      = "resolve"
	defenseStat      = "defense"
	speedStat        = "speed"
	moveOtherStat    = "move_other"
	feedingLimitStat = "feeding_limit"
)

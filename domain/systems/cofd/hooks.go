package cofd

// The tags of rolls that this game adds to those of package storytelling.
const (
	// needsSight is an attack, a grab or covering fire.
	needsSight = "needs_sight"
	// mainHand is an attack that is not declared off-hand.
	mainHand = "main_hand"
)

// weaponInitiativeStat is the derived value that this game shows beside the shared ones (COFD-5).
const weaponInitiativeStat = "weapon_initiative"

// The values of combat.Attack.Maneuver, beside storytelling.GrappleManeuver. An ordinary attack has none.
const (
	touchManeuver  = "touch"
	disarmManeuver = "disarm"
)

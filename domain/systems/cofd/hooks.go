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

// riposteStat is the lethal damage that an attacker takes for each success by which the bearer's Dodge beats them.
const riposteStat = "riposte"

// What an effect may grant in this game.
const (
	// chokes and locksJoints open those grapple moves.
	chokes      = "chokes"
	locksJoints = "locks_joints"
	// takesDown makes a grab a throw.
	takesDown = "takes_down"
)

// The deeds of the grapple moves drop_prone and take_cover, for a ban to name.
const (
	draggingDown = "drag_down"
	hidingBehind = "hide_behind"
)

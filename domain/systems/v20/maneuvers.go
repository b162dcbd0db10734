package v20

import "affray/domain/combat"

// reachKind says what a maneuver is made with.
type reachKind uint8

const (
	bareHands reachKind = iota
	// handsOrWeapon uses a melee weapon if one is ready.
	handsOrWeapon
	meleeWeapon
	firearm
	thrown
)

// maneuver is a way of attacking.
type maneuver struct {
	name, verb string
	with       reachKind
	// pool is nil where the weapon decides it.
	pool                     []string
	dice, difficulty, damage int
	aggravated               bool
	// rounds is what it fires; wholeClip empties the gun.
	rounds int
}

const wholeClip = -1

// The close maneuvers (V20-16).
var (
	strike       = &maneuver{name: "strike", verb: "strikes", pool: dexterityBrawl}
	kick         = &maneuver{name: "kick", verb: "kicks", pool: dexterityBrawl, difficulty: 1, damage: 1}
	claw         = &maneuver{name: "claw", verb: "claws", pool: dexterityBrawl, damage: 1, aggravated: true}
	bite         = &maneuver{name: "bite", verb: "bites", pool: dexterityBrawl, dice: 1, damage: 1, aggravated: true}
	clinch       = &maneuver{name: "clinch", verb: "grapples with", pool: strengthBrawl}
	hold         = &maneuver{name: "hold", verb: "grabs at", pool: strengthBrawl}
	tackle       = &maneuver{name: "tackle", verb: "tackles", pool: strengthBrawl, difficulty: 1, damage: 1}
	sweep        = &maneuver{name: "sweep", verb: "sweeps at the legs of", with: handsOrWeapon, difficulty: 1}
	disarm       = &maneuver{name: "disarm", verb: "tries to disarm", with: handsOrWeapon, pool: dexterityMelee, difficulty: 1}
	weaponStrike = &maneuver{name: "weapon_strike", verb: "strikes", with: meleeWeapon}
	crush        = &maneuver{name: squeezeType, verb: "squeezes"}
)

// The ranged maneuvers (V20-10, V20-17).
var (
	shot     = &maneuver{name: "shot", verb: "shoots at", with: firearm, rounds: 1}
	burst    = &maneuver{name: "burst", verb: "fires a burst at", with: firearm, dice: 2, difficulty: 1, rounds: 3}
	fullAuto = &maneuver{name: "full_auto", verb: "empties the clip at", with: firearm, dice: 10, difficulty: 2, rounds: wholeClip}
	strafe   = &maneuver{name: "strafe", verb: "strafes", with: firearm, dice: 10, difficulty: 2, rounds: wholeClip}
	throw    = &maneuver{name: "throw", verb: "takes a throw at", with: thrown, pool: dexterityAthletics}
	// spit is the attack of the rule spits, and no command can name it.
	spit = &maneuver{name: "spit", verb: "spits at", with: thrown, pool: []string{stamina, athletics}, aggravated: true}
)

var maneuvers = [...]*maneuver{
	strike, kick, claw, bite, clinch, hold, tackle, sweep, disarm, weaponStrike, crush, shot, burst, fullAuto, strafe, throw,
}

// fists is never changed: it has no rounds, and cannot be dropped or jammed.
var fists = &combat.Weapon{Gear: weapons.Find(combat.Unarmed), Handling: combat.Handling{Ready: true}}

// chooseManeuver fills in the defaults. A weapon that was not named gives way
// to a maneuver that has no use for it, so that someone with a gun can kick.
func chooseManeuver(c *combat.Combatant, name string, w *combat.Weapon, named bool) (*maneuver, *combat.Weapon) {
	if !named && !w.Innate && c.Cannot(combat.UsingWeapons) {
		w = fists
	}
	for i := 0; name != "" && i < len(maneuvers); i++ {
		m := maneuvers[i]
		if m.name != name {
			continue
		}
		if named || m.suits(w) {
			return m, w
		}
		for i := range c.Weapons {
			if other := &c.Weapons[i]; other.Ready && m.suits(other) && (!m.suits(fists) || !c.Cannot(combat.UsingWeapons)) {
				return m, other
			}
		}
		if m.suits(fists) {
			return m, fists
		}
		return m, w
	}
	switch statsOf(w).Skill {
	case brawl:
		return strike, w
	case firearms:
		return shot, w
	case athletics:
		return throw, w
	}
	return weaponStrike, w
}

func (m *maneuver) suits(w *combat.Weapon) bool {
	switch stats := statsOf(w); m.with {
	case bareHands:
		return w.ID == combat.Unarmed || m == strike && stats.Skill == brawl
	case handsOrWeapon:
		return stats.Skill == brawl || stats.Skill == melee
	case meleeWeapon:
		return stats.Skill == melee || stats.Skill == athletics
	case firearm:
		return stats.Skill == firearms && (m == shot || stats.Automatic)
	default:
		return stats.Skill != firearms && !w.Innate
	}
}

func (m *maneuver) ranged() bool { return m.with == firearm || m.with == thrown }

// traits is nil for a squeeze, which has no attack roll.
func (m *maneuver) traits(w *combat.Weapon) []string {
	switch {
	case m.pool != nil, m == crush:
		return m.pool
	case m.with == firearm:
		return dexterityFirearms
	case statsOf(w).Skill == brawl:
		return dexterityBrawl
	}
	return dexterityMelee
}

package storytelling

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/systems/common"
)

// The conditions that both games have.
const (
	Aiming      = "aiming"
	Bleeding    = "bleeding"
	Dodging     = "dodging"
	Exposed     = "exposed"
	Grappled    = "grappled"
	Immobilized = "immobilized"
	KnockedOut  = "unconscious"
	Paralyzed   = "paralyzed"
	PassedOut   = "passed_out"
	Prone       = common.Prone
	Restrained  = "restrained"
	Shielded    = "shielded"
	Stabilized  = "stabilized"
	Stunned     = "stunned"
	Surprised   = "surprised"
	// Winded is the condition that lasts until its bearer's next roll, in the game that has it; see Rolling.
	Winded = "knocking_the_wind_out"
)

// Conditions describes them.
var Conditions = slices.Concat(mortalConditions, Recently(vampireConditions...), Recently(twilight))

// Recently marks conditions that the first release did not have (ALL-27).
func Recently(conditions ...combat.ConditionType) []combat.ConditionType {
	for i := range conditions {
		conditions[i].Recent = true
	}
	return conditions
}

var mortalConditions = []combat.ConditionType{
	{Name: Aiming, Doc: "Its value is added to the next ranged attack at the other party.", Effects: []combat.Effect{
		{Label: "aim", To: []string{aimable}, Dice: combat.ConditionValue, When: func(x combat.Context) bool { return x.Condition.By == x.Other.ID }},
	}},
	{Name: Bleeding, Doc: "A full track with no bashing: a box worsens each minute until first aid.", Says: "%s is bleeding out"},
	combat.Delaying,
	{Name: Dodging, Doc: "Gave up the action to Dodge until the round ends."},
	{Name: Exposed, Doc: "No Defense until the round ends.", Effects: []combat.Effect{NoDefense}},
	{Name: Grappled, Doc: "In a grapple: cannot Dodge, move, flee or shoot."},
	{Name: Immobilized, Doc: "No Defense, and can only try to break free.", Says: "%s is immobilized", Effects: []combat.Effect{NoDefense}},
	{Name: KnockedOut, Doc: "Out cold, whatever the track says."},
	{Name: Paralyzed, Doc: "Awake, but with no turn and no Defense.", Says: "%s is paralyzed", Effects: []combat.Effect{
		{Prevents: []string{combat.Struggling}}, {Grants: []string{atMercy}},
	}},
	{Name: PassedOut, Doc: "Unconscious from wounds, until a box is empty again.", Lasting: true},
	{Name: Prone, Doc: "On the ground: +2 to close attacks on them, -2 to ranged ones.", Says: "%s is on the ground", Effects: []combat.Effect{
		{Label: "prone target", To: []string{toHit}, Against: true, Dice: proneTarget},
		{Prevents: []string{charging}, Refuse: common.Refusal(Prone, "%s is on the ground and cannot charge")},
	}},
	{Name: Restrained, Doc: "Tied up: no Defense, and can only try to break free.", Says: "%s is restrained", Effects: []combat.Effect{
		NoDefense, {Grants: []string{atMercy}},
	}},
	{Name: Shielded, Doc: "Ranged attacks hit the other party to the grapple instead."},
	{Name: Stabilized, Doc: "First aid has stopped the bleeding, until the next wound.", Says: "%s stops bleeding", Lasting: true},
	{Name: Stunned, Doc: "Loses the next action.", Says: "%s is stunned", Effects: []combat.Effect{
		{Prevents: []string{reacting}},
		{Label: DefenseStat, Derived: DefenseStat, Add: Halve, Order: 2, When: func(x combat.Context) bool { return settings(x.Bearer.Fight()).StunHalvesDefense }},
	}},
	{Name: Surprised, Doc: "No turn and no Defense in this round.", Effects: []combat.Effect{NoDefense}},
}

// NoDefense is the effect of a condition that leaves its bearer open to attack.
var NoDefense = combat.Effect{Prevents: []string{combat.Defending}}

// Halve is the amount that halves a derived value, rounding down.
func Halve(x combat.Context) int { return x.Value/2 - x.Value }

// proneTarget is +2 dice from close by, and -2 from afar (NWOD-22).
func proneTarget(x combat.Context) int {
	if x.Attack.Close || x.Tags.Has(pointBlank) && settings(x.Bearer.Fight()).PronePointBlank {
		return 2
	}
	return -2
}

// Helpless is true of one who is awake but out of the fight.
func Helpless(c *combat.Combatant) bool { return c.Cannot(combat.Struggling) }

// Settle brings a combatant's status and the shared conditions in line with the track and each other.
func Settle(t *combat.Table, c *combat.Combatant, gone string) {
	settleHealth(t, c, gone)
	settleForm(t, c)
	settleStun(t, c, gone)
	if gone == Surprised {
		c.ActionsLeft = 1
	}
	// Set by hand with no limit, these would outlast the round that they belong to.
	for i := range c.Conditions {
		if held := &c.Conditions[i]; !held.Limited() && (held.Name == Surprised || held.Name == Dodging || held.Name == Exposed) {
			held.Rounds = 1
		}
	}
	if c.Has(Surprised) {
		c.ActionsLeft = 0
	}
	if c.Status != combat.Active {
		c.Lose(Aiming)
		c.Lose(Dodging)
	}
}

// settleStun takes the action that a stun costs (NWOD-32), or gives it back if the stun is cleared in time.
func settleStun(t *combat.Table, c *combat.Combatant, gone string) {
	st := state(t.Fight, c)
	switch {
	case !c.Has(Stunned):
		if gone == Stunned && st.LostAction {
			c.ActionsLeft = 1
		}
		st.LostAction = false
	case !st.LostAction && ActionToCome(t.Fight, c):
		c.ActionsLeft, st.LostAction = 0, true
	}
}

// turnConditions mean something only from one turn to the next.
var turnConditions = []string{Aiming, combat.Delaying.Name, Dodging, Exposed, Shielded, Stunned, Surprised}

// Close lifts those conditions when the fight is over, since no later turn will end them.
func Close(t *combat.Table) {
	for _, c := range t.Combatants {
		for _, name := range turnConditions {
			t.Lift(c, name)
		}
	}
}

package v20

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
	"affray/domain/systems/common"
)

// The conditions.
const (
	prone          = "prone"
	dazed          = "dazed"
	blinded        = "blinded"
	darkness       = "darkness"
	clinched       = "clinched"
	held           = "held"
	immobilized    = "immobilized"
	staked         = "staked"
	offBalance     = "off_balance"
	aiming         = "aiming"
	ambushing      = "ambushing"
	ignoringWounds = "ignoring_wounds"
	potent         = "potent"
)

var conditionTypes = slices.Concat([]combat.ConditionType{
	{Name: prone, Doc: "On the ground until they stand; light cover against ranged attacks.", Says: "%s is on the ground", Effects: []combat.Effect{
		{Derived: coverStat, Set: func(x combat.Context) int { return max(x.Value, 1) }, When: func(x combat.Context) bool { return x.Attack.Ranged }},
	}},
	{Name: dazed, Doc: "Loses the next turn, and cannot defend until then.", Says: "%s is dazed", Effects: []combat.Effect{
		{Prevents: []string{combat.Defending}, When: func(x combat.Context) bool { return !actsSimultaneously(x.Bearer) }},
	}},
	{Name: blinded, Doc: "+2 difficulty on every action and no ranged attack; attackers gain 2 dice.", Says: "%s is blinded", Effects: append(
		unseeing(func(combat.Context) bool { return true }, "is blinded"),
		combat.Effect{Label: "target blinded", To: []string{attackType}, Against: true, Dice: combat.Fixed(2)},
	)},
	{Name: darkness, Doc: "+2 difficulty on every action and no ranged attack, for one who cannot see in the dark.", Says: "%s is in darkness", Recent: true,
		Effects: unseeing(func(x combat.Context) bool { return inTheDark(x.Bearer) }, "cannot see in the dark")}, // V20-42
	{Name: clinched, Doc: "Locked together with someone; may only squeeze, bite or break free.", Effects: []combat.Effect{cannotDefend}},
	{Name: held, Doc: "May only break free; attackers gain 2 dice.", Says: "%s is held fast", Effects: []combat.Effect{
		cannotDefend, {Label: "target held", To: []string{attackType}, Against: true, Dice: combat.Fixed(2)}, // V20-27
	}},
	{Name: immobilized, Doc: "Cannot move at all, and is hit with no roll.", Says: "%s cannot move", Effects: []combat.Effect{
		{Grants: []string{hitWithNoRoll}},
	}},
	{Name: staked, Doc: "Paralysed: no actions and no blood until the stake is removed.", Says: "%s is staked through the heart", Lasting: true, Effects: []combat.Effect{
		{Grants: []string{hitWithNoRoll}}, {Prevents: []string{combat.Struggling}},
	}},
	{Name: offBalance, Doc: "+1 difficulty on every action in the round after a tackle.", Says: "%s is thrown off balance", Effects: []combat.Effect{
		{To: []string{deliberate}, Difficulty: combat.Fixed(1), When: func(x combat.Context) bool { return !stateOf(x.Bearer).Round.Jolted }},
	}},
	{Name: aiming, Doc: "The next single shot at that target gains the value in dice.", Effects: []combat.Effect{
		{Label: "aim", To: []string{attackType}, Dice: func(x combat.Context) int { return aimDice(x.Bearer, x.Other) }, When: isShot},
	}},
	{Name: ambushing, Doc: "Has one free attack that cannot be defended, with the value in extra dice.", Effects: []combat.Effect{
		{Label: "ambush", To: []string{fromAmbush}, Dice: combat.ConditionValue},
	}},
	{Name: ignoringWounds, Doc: "No wound penalty for the round.", Effects: []combat.Effect{{Derived: woundPenaltyStat, Set: combat.Fixed(0)}}},
	{Name: potent, Doc: "Potence gives automatic successes in place of dice for the round."},
	combat.Delaying,
}, boostConditions(), ofTheScene(slices.Concat(frenzyConditions, []combat.ConditionType{conjuredCondition})))

// ofTheScene marks conditions that came with powers: they end with the scene, and a table may have its own by their names (ALL-27).
func ofTheScene(types []combat.ConditionType) []combat.ConditionType {
	for i := range types {
		types[i].OfScene, types[i].Recent = true, true
	}
	return types
}

// unseeing is what it does to someone's own actions that they cannot see (V20-24). Why words the refusals.
func unseeing(holds func(combat.Context) bool, why string) []combat.Effect {
	cannotAim := func(x combat.Context) bool { return holds(x) && !x.Bearer.Granted(aimsUnseeing) }
	return []combat.Effect{
		{To: []string{deliberate}, Difficulty: combat.Fixed(2), When: holds, Group: "cannot see"},
		{Prevents: []string{attackingAtRange}, When: cannotAim, Refuse: common.Refusal("blinded", "%s "+why+" and can make no ranged attack")},
		{Prevents: []string{takingAim}, When: cannotAim, Refuse: common.Refusal("blinded", "%s "+why+" and cannot aim")},
	}
}

func inTheDark(c *combat.Combatant) bool { return c.Has(darkness) && !c.Granted(seesInTheDark) }

var cannotDefend = combat.Effect{Prevents: []string{combat.Defending}}

func isShot(x combat.Context) bool { return x.Attack.Maneuver == shot.name }

func valueOf(c *combat.Combatant, name string) int {
	if condition := c.Condition(name); condition != nil {
		return condition.Value
	}
	return 0
}

// motionless is true of one who is hit with no roll (V20-27).
func motionless(c *combat.Combatant) bool {
	return c.Status == combat.Torpor || c.Granted(hitWithNoRoll)
}

func settle(t *combat.Table, c *combat.Combatant, gone string) {
	settleStatus(c)
	settleGrips(t, c, gone)
	settleBeast(c)
	for i, b := range boosts {
		if gone == b.surge {
			stateOf(c).Fading[i] = [surgeRounds]int8{}
		}
	}
	if c.Has(dazed) && c.Has(combat.Delaying.Name) {
		stateOf(c).Round.loseTurn() // The turn that waits is their next.
	}
	if !t.CanAct(c) {
		c.Lose(aiming)
		c.Lose(ambushing)
		c.Lose(power.Changing)
		dismissTentacles(t, c, 0)
	}
	countActions(t.Fight, c)
}

// allow refuses what the actor's state rules out, whatever was declared.
func allow(s *combat.Scene, u combat.Use) error {
	c := s.Actor
	switch {
	case c == nil || !u.Timing.UsesAction() && u.Type != attackType && u.Type != moveType:
		return nil
	case u.Type == "flee" && c.Status != combat.Active:
		return narrate.Refuse("cannot_act", "%s is going down and cannot get away", c)
	case c.Has(immobilized) && physical(s, u):
		return narrate.Refuse("cannot_act", "%s cannot move at all", c)
	case u.Type == breakFreeType:
		return nil
	case c.Has(held):
		return narrate.Refuse("held", "%s is held and can only try to break free", c)
	case c.Has(clinched) && !fitsClinch(s, u):
		return narrate.Refuse("clinched", "%s is in a clinch and can only squeeze, bite or break free", c)
	}
	return nil
}

// physical is false only of using a power, and of a test that rolls no Physical Attribute.
func physical(s *combat.Scene, u combat.Use) bool {
	p, isTest := u.Params.(*testParams)
	if !isTest {
		return u.Type != power.ActivateType
	}
	for _, name := range p.Traits {
		if s.System.Trait(name).Category == combat.Physical {
			return true
		}
	}
	return false
}

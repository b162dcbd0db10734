package v20

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

// The conditions.
const (
	prone          = "prone"
	dazed          = "dazed"
	blinded        = "blinded"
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

var conditionTypes = append([]combat.ConditionType{
	{Name: prone, Doc: "On the ground until they stand; light cover against ranged attacks.", Says: "%s is on the ground"},
	{Name: dazed, Doc: "Loses the next turn, and cannot defend until then.", Says: "%s is dazed"},
	{Name: blinded, Doc: "+2 difficulty on every action and no ranged attack; attackers gain 2 dice.", Says: "%s is blinded"},
	{Name: clinched, Doc: "Locked together with someone; may only squeeze, bite or break free."},
	{Name: held, Doc: "May only break free; attackers gain 2 dice.", Says: "%s is held fast"},
	{Name: immobilized, Doc: "Cannot move at all, and is hit with no roll.", Says: "%s cannot move"},
	{Name: staked, Doc: "Paralysed: no actions and no blood until the stake is removed.", Says: "%s is staked through the heart", Lasting: true},
	{Name: offBalance, Doc: "+1 difficulty on every action in the round after a tackle.", Says: "%s is thrown off balance"},
	{Name: aiming, Doc: "The next single shot at that target gains the value in dice."},
	{Name: ambushing, Doc: "Has one free attack that cannot be defended, with the value in extra dice."},
	{Name: ignoringWounds, Doc: "No wound penalty for the round."},
	{Name: potent, Doc: "Potence gives automatic successes in place of dice for the round."},
	combat.Delaying,
}, boostConditions()...)

func valueOf(c *combat.Combatant, name string) int {
	if condition := c.Condition(name); condition != nil {
		return condition.Value
	}
	return 0
}

// motionless is true of one who is hit with no roll (V20-27).
func motionless(c *combat.Combatant) bool {
	return c.Status == combat.Torpor || c.Has(immobilized) || c.Has(staked)
}

func settle(t *combat.Table, c *combat.Combatant, gone string) {
	settleStatus(c)
	settleGrips(t, c, gone)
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
	case c.Has(clinched) && !fitsClinch(u):
		return narrate.Refuse("clinched", "%s is in a clinch and can only squeeze, bite or break free", c)
	}
	return nil
}

// physical is false only of a test that rolls no Physical Attribute.
func physical(s *combat.Scene, u combat.Use) bool {
	p, isTest := u.Params.(*testParams)
	if !isTest {
		return true
	}
	for _, name := range p.Traits {
		if s.System.Trait(name).Category == combat.Physical {
			return true
		}
	}
	return false
}

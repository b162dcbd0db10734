package cofd

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/systems/storytelling"
)

var beatenDown = combat.ConditionType{
	Name: "beaten_down", Doc: "Has lost the stomach for the fight: violence costs Willpower.", Says: "%s is beaten down",
}

// beatDown leaves someone Beaten Down after any lethal or aggravated damage, or more bashing in all than their Stamina (COFD-9).
func beatDown(t *combat.Table, c *combat.Combatant, worst combat.Harm, bashing int) {
	if t.Stage != combat.Fighting || !options(t.Fight).BeatenDown {
		return
	}
	st := state(c)
	st.BashingTaken += bashing
	if (worst != storytelling.Bashing || st.BashingTaken > c.Trait("stamina")) && !unbeatable(t.Fight, c) {
		c.Keep(beatenDown.Name, true)
	}
}

// unbeatable is true of a kind that is never Beaten Down, and of one who has nothing to gain by giving up (COFD-10).
func unbeatable(f *combat.Fight, c *combat.Combatant) bool {
	return storytelling.NatureOf(c).NeverBeatenDown || c.Status == combat.Dead || facesMerciless(f, c)
}

func settleBeatenDown(t *combat.Table, c *combat.Combatant, gone string) {
	if gone == beatenDown.Name {
		state(c).BashingTaken, state(c).Rallied = 0, false
	}
	deadly := merciless(c)
	for _, other := range t.Combatants {
		if (deadly || other == c) && other.Has(beatenDown.Name) && unbeatable(t.Fight, other) {
			other.Lose(beatenDown.Name)
		}
	}
}

// mustRally is true of one who has to pay Willpower for their next violent action (COFD-9).
func mustRally(f *combat.Fight, c *combat.Combatant) bool {
	return c.Has(beatenDown.Name) && (!state(c).Rallied || options(f).BeatenDownCost == "each_action")
}

// breaksTruce is true if it costs Willpower to attack these, since one has surrendered (COFD-11).
func breaksTruce(c *combat.Combatant, targets []*combat.Combatant) bool {
	for _, target := range targets {
		if target.Status == combat.Surrendered {
			return !merciless(c)
		}
	}
	return false
}

// checkViolence refuses a violent action whose Willpower the actor cannot pay, beside the points that they choose to spend on it.
func checkViolence(s *combat.Scene, chosen int, targets ...*combat.Combatant) error {
	c, cost := s.Actor, chosen
	rallies, breaks := mustRally(s.Fight, c), breaksTruce(c, targets)
	if rallies {
		cost++
	}
	if breaks {
		cost++
	}
	switch {
	case cost <= c.Resource(storytelling.Willpower):
		return nil
	case rallies:
		return narrate.Refuse("no_willpower", "%s is beaten down and needs %d Willpower for that", c, cost)
	case breaks:
		return narrate.Refuse("no_willpower", "%s needs %d Willpower to do that to someone who has surrendered", c, cost)
	}
	return narrate.Refuse("no_willpower", "%s needs %d Willpower for that", c, cost)
}

// payViolence spends what checkViolence found due.
func payViolence(t *combat.Table, targets ...*combat.Combatant) {
	c := t.Actor
	if mustRally(t.Fight, c) {
		state(c).Rallied = true
		c.Adjust(storytelling.Willpower, -1)
		t.SayPrivately(c, "%s spends a point of Willpower to fight on", c)
	}
	if breaksTruce(c, targets) {
		c.Adjust(storytelling.Willpower, -1)
		t.SayPrivately(c, "%s spends a point of Willpower to ignore the surrender", c)
	}
}

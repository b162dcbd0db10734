package v5

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

func unmarkedWillpower(c *combat.Combatant) int {
	track := stateOf(c).Willpower
	return track.Max - track.Filled()
}

// resizeWillpower fits the track to the traits as they now stand. Marks that no longer fit land again as new damage (ALL-19).
func resizeWillpower(t *combat.Table, c *combat.Combatant) {
	track := &stateOf(c).Willpower
	spilled := track.Resize(maxWillpower(c))
	for _, harm := range [...]combat.Harm{superficial, aggravated} {
		if spilled[harm] > 0 {
			h := t.Hit(nil, c, harm)
			h.Track = willpower
			h.Add("lost willpower", spilled[harm])
			mark(t, &h, track)
		}
	}
}

// willpowerPenalty is 2 dice off Social and Mental pools while the Willpower track is full (V5-29).
func willpowerPenalty(c *combat.Combatant) int {
	if stateOf(c).Willpower.Full() {
		return -2
	}
	return 0
}

// canSpendWillpower is true while a point still has somewhere to go: on a full track it worsens a box.
func canSpendWillpower(c *combat.Combatant) bool { return !allAggravated(stateOf(c).Willpower) }

// checkWillpower refuses to spend more points than the track can still take. An empty box takes two: one marks it, and one worsens it.
func checkWillpower(c *combat.Combatant, points int) error {
	if 2*unmarkedWillpower(c)+stateOf(c).Willpower.Marks[superficial] < points {
		return narrate.Refuse("no_willpower", "%s does not have %d Willpower left to spend", c, points)
	}
	return nil
}

// spendWillpower is payWillpower with a sentence of its own.
func spendWillpower(t *combat.Table, c *combat.Combatant, reason string, points int) {
	if t.Explains() {
		t.SayPrivately(c, "%s spends Willpower (%s)", c, reason)
	}
	payWillpower(t, c, reason, points)
}

// payWillpower marks Superficial boxes, unhalved (V5-4), and adds them to the sentence under way.
func payWillpower(t *combat.Table, c *combat.Combatant, reason string, points int) {
	h := t.Hit(c, c, superficial)
	h.Add(reason, points)
	// A price that one chooses to pay is not damage taken, as odds and simulations count it.
	c.Taken -= points
	markWillpower(t, &h, false)
}

// markWillpower marks a hit on the Willpower track. The stages of a hit are for the body, and have no part in it.
func markWillpower(t *combat.Table, h *combat.Hit, halved bool) {
	if halved {
		halve(h)
	}
	h.Track = willpower
	mark(t, h, &stateOf(h.Target).Willpower)
	settle(t, h.Target, "")
}

// ignoreWounds buys off the Health penalty for a round (V5-29).
var ignoreWounds = combat.Action[struct{}]{
	Name: "ignore_wounds", Label: "Ignore wounds", Common: true, Timing: combat.Reflexive,
	Doc: "Spend 1 Willpower to lift the penalty of a full Health track for this round.",
	Check: func(s *combat.Scene, _ *struct{}) error {
		switch {
		case healthPenalty(s.Fight, s.Actor) == 0:
			return narrate.Refuse("not_impaired", "%s has no Health penalty to ignore", s.Actor)
		case !canSpendWillpower(s.Actor):
			return narrate.Refuse("no_willpower", "%s has no Willpower left to spend", s.Actor)
		}
		return nil
	},
	Resolve: func(t *combat.Table, _ *struct{}) {
		t.Say("%s fights through the pain", t.Actor)
		t.Actor.Gain(combat.Condition{Name: ignoringWounds, Rounds: 1})
		spendWillpower(t, t.Actor, "ignoring wounds", 1)
	},
}

package v5

import "affray/domain/combat"

// nightsPerAggravated is how long the living take to turn one Aggravated box into a Superficial one. It is a ruling.
const nightsPerAggravated = 7

var recovery = []combat.Counter{{Name: "nights", Of: func(_ *combat.Fight, c *combat.Combatant) *int { return &stateOf(c).Nights }}}

// night is one night's rest (ALL-36).
func night(t *combat.Table, c *combat.Combatant) {
	if track := &stateOf(c).Willpower; track.Marks[superficial] > 0 {
		t.SayPrivately(c, "%s regains Willpower", c)
		t.HealTrack(c, track, willpower, "rest", max(c.Trait("composure"), c.Trait("resolve")), superficial)
	}
	switch {
	case !isVampire(c):
		healOvernight(t, c)
	case c.Status != combat.Torpor:
		wake(t, c)
	}
}

func wake(t *combat.Table, c *combat.Combatant) {
	t.SayPrivately(c, "%s rouses the Blood to wake", c)
	rouse(t, c, 1, false)
	if st := stateOf(c); st.FailedRouses > 0 {
		if st.FailedRouses = 0; c.Adjust(hunger, 1) == 0 {
			c.Status = combat.Torpor
		}
	}
}

func healOvernight(t *combat.Table, c *combat.Combatant) {
	st := stateOf(c)
	if c.Health.Marks[superficial] > 0 {
		t.Say("%s recovers", c)
		t.HealTrack(c, &c.Health, "", "rest", c.Trait("stamina"), superficial)
	}
	if st.Nights++; c.Health.Marks[aggravated] == 0 {
		st.Nights = 0
	} else if st.Nights >= nightsPerAggravated {
		st.Nights = 0
		t.Say("A wound of %s is on the mend", c)
		t.HealTrack(c, &c.Health, "", "a week's rest", 1, aggravated)
		h := t.Hit(nil, c, superficial)
		h.Add("on the mend", 1)
		mark(t, &h, &c.Health)
	}
}

// rollDamage has no Hunger dice, since it is nobody's effort (ALL-31).
func rollDamage(t *combat.Table, r combat.Request) int {
	r.Dice = d10s{noReroll: true}
	r.Difficulty.Add("any success", 1)
	successes := t.Roll(r).Successes
	t.SayRoll("", t.Shown())
	return successes
}

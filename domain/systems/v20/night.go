package v20

import "affray/domain/combat"

const hour = 60

// healingTimes has the minutes that the living take to heal a level, by the worst box that is marked (ALL-37).
var healingTimes = [...][len(healthLevels)]int{
	bashing: {hour, hour, hour, hour, 3 * hour, 6 * hour, 12 * hour},
	lethal:  {minutesPerDay, 3 * minutesPerDay, 7 * minutesPerDay, 30 * minutesPerDay, 60 * minutesPerDay, 90 * minutesPerDay, 150 * minutesPerDay},
}

// healNaturally heals the living a level at a time, bashing first, and keeps the minutes that are left over (ALL-37).
func healNaturally(t *combat.Table, c *combat.Combatant, minutes int) {
	st, left, levels := stateOf(c), c.Health, 0
	for st.Rested += minutes; left.Filled() > 0; levels++ {
		lightest, pace := bashing, bashing
		for left.Marks[lightest] == 0 {
			lightest, pace = lightest-1, lethal
		}
		needed := healingTimes[pace][levelIndex(c, left.Filled())]
		if st.Rested < needed {
			break
		}
		st.Rested -= needed
		left.Marks[lightest]--
	}
	if left.Filled() == 0 {
		st.Rested = 0
	}
	if levels > 0 {
		t.Say("%s recovers", c)
		applyHealing(t, c, combat.Healing{Label: "rest", Amount: levels, Harm: combat.AnyHarm})
	}
}

// night is what a night's rest does beyond its hours (ALL-36).
func night(_ *combat.Table, c *combat.Combatant) {
	c.Adjust(willpower, 1)
	if natureOf(c).undead && c.Status != combat.Torpor {
		c.Adjust(blood, -1)
	}
}

// rollStatedDamage throws the pool of an apply_damage as any damage is thrown (ALL-31).
func rollStatedDamage(t *combat.Table, request combat.Request) int {
	r := woundRoll(&t.Scene, request.Name, request.By, combat.Situation{})
	request.Difficulty = r.Difficulty
	r.Request = request
	return r.throw(t, "").Successes
}

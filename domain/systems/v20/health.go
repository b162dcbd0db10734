package v20

import "affray/domain/combat"

type healthLevel struct {
	name    string
	penalty int
}

// The places in healthLevels that slow movement.
const (
	injured = 2 + iota
	wounded
	mauled
	crippled
)

// healthLevels are the boxes of the track, with the penalty of each (V20-29).
var healthLevels = [...]healthLevel{
	{"bruised", 0}, {"hurt", -1}, injured: {"injured", -1}, wounded: {"wounded", -2},
	mauled: {"mauled", -2}, crippled: {"crippled", -5}, {"incapacitated", -5},
}

func maxHealth(_ *combat.Fight, c *combat.Combatant) int {
	if c.HealthLevels != nil {
		return len(c.HealthLevels) + 1
	}
	return c.Override("health", len(healthLevels))
}

// ownLevel finds a box among the levels that the sheet lists (ALL-38). It is -1 if the sheet lists none, and for Incapacitated.
func ownLevel(c *combat.Combatant, filled int) int {
	if left := c.Health.Max - filled; filled > 0 && left > 0 && c.HealthLevels != nil {
		return max(0, len(c.HealthLevels)-left)
	}
	return -1
}

// levelIndex counts from the far end, so that a longer track has more Bruised levels. It is -1 for no wounds.
// A level that the sheet lists goes by its penalty, and the last of several alike is the worse of the two usual ones.
func levelIndex(c *combat.Combatant, filled int) int {
	if filled == 0 {
		return -1
	}
	own := ownLevel(c, filled)
	if own < 0 {
		return max(0, len(healthLevels)-1-max(0, c.Health.Max-filled))
	}
	penalty := c.HealthLevels[own]
	last := one(own+1 == len(c.HealthLevels) || c.HealthLevels[own+1] != penalty)
	switch {
	case penalty == 0:
		return 0
	case penalty == -1:
		return injured - 1 + last
	case penalty > healthLevels[crippled].penalty:
		return wounded + last
	}
	return crippled
}

func levelAt(c *combat.Combatant, filled int) healthLevel {
	if own := ownLevel(c, filled); own >= 0 {
		return healthLevel{healthLevels[levelIndex(c, filled)].name, c.HealthLevels[own]}
	}
	if i := levelIndex(c, filled); i >= 0 {
		return healthLevels[i]
	}
	return healthLevel{name: "unhurt"}
}

// felt is the marked levels that bear on what the combatant does now (V20-5).
func felt(c *combat.Combatant) int {
	if r := &stateOf(c).Round; r.Simultaneous {
		return min(r.LevelsBefore, c.Health.Filled())
	}
	return c.Health.Filled()
}

func woundPenalty(c *combat.Combatant) int {
	if penalty := levelAt(c, felt(c)).penalty; penalty < 0 {
		return min(0, c.Derived(woundPenaltyStat, penalty))
	}
	return 0
}

// addWounds adds the wound penalty, with a term for each effect on it. One who is ignoring wounds has none.
func addWounds(p *combat.Pool, c *combat.Combatant) {
	penalty := levelAt(c, felt(c)).penalty
	if penalty == 0 || c.Has(ignoringWounds) {
		return
	}
	p.Add("wounds", penalty)
	for _, term := range c.In(combat.Situation{}).DerivedTerms(woundPenaltyStat, penalty) {
		dice := min(term.Dice, -penalty)
		p.Add(term.Label, dice)
		penalty += dice
	}
}

// shownPenalty is that of the track, with all that changes it for longer than the round.
func shownPenalty(_ *combat.Fight, c *combat.Combatant) int {
	if c.Has(ignoringWounds) {
		c = c.Clone()
		c.Lose(ignoringWounds)
	}
	if penalty := levelAt(c, c.Health.Filled()).penalty; penalty < 0 {
		return min(0, c.Derived(woundPenaltyStat, penalty))
	}
	return 0
}

// mark puts a hit on the track, and what does not fit goes level by level (V20-30).
func mark(t *combat.Table, h *combat.Hit) {
	c := h.Target
	if h.Harm == aggravated && !natureOf(c).marksAggravated {
		h.Become("a living body", lethal)
	}
	before := c.Health
	for over := c.Health.Fill(h.Harm, h.Amount()); over > 0 && c.Status != combat.Dead; over-- {
		switch {
		case natureOf(c).undead && h.Harm != aggravated:
			c.Status = combat.Torpor
		case h.Harm != bashing || !c.Health.Worsen(bashing, lethal):
			c.Status = combat.Dead
		}
	}
	t.Marked(h, before, c.Health)
	settle(t, c, "")
}

// settleStatus makes the status follow the track. Only healing or an edit ends torpor or death.
func settleStatus(c *combat.Combatant) {
	switch full := c.Health.Full(); {
	case c.Status == combat.Dead, c.Status == combat.Torpor && natureOf(c).undead:
	case !full && c.Status.Wounded():
		c.Status = combat.Active
	case !full:
	case natureOf(c).undead && c.Resource(blood) == 0:
		c.Status = combat.Torpor
	default:
		c.Status = combat.Incapacitated
	}
}

func applyHealing(t *combat.Table, c *combat.Combatant, h combat.Healing) {
	if t.HealTrack(c, &c.Health, "", h.Label, h.Amount, h.Harm) > 0 && c.Status == combat.Torpor {
		c.Status = combat.Active
	}
	settle(t, c, "")
}

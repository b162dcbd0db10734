package v20

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

// What V20-31 asks for.
const (
	healDifficulty     = 8
	bloodPerAggravated = 5
	minutesPerDay      = 24 * 60
)

func (p *bloodParams) heals(harm combat.Harm) bool {
	return p.DamageType == "" || (p.DamageType == "lethal") == (harm == lethal)
}

func (p *bloodParams) healable(c *combat.Combatant) int {
	return c.Health.Marks[bashing]*one(p.heals(bashing)) + c.Health.Marks[lethal]*one(p.heals(lethal))
}

// heal needs a roll from one who is also acting. If they only act afterwards, rollForHealing catches up.
func (p *bloodParams) heal(t *combat.Table, c *combat.Combatant, levels int) {
	r := &stateOf(c).Round
	fighting := t.Stage == combat.Fighting
	acting := fighting && t.CanAct(c) && (r.Acted || r.boughtExtras() || len(r.intents()) > 0 && r.left() > 0)
	if acting && !healingHolds(t, c) {
		return
	}
	for _, harm := range [...]combat.Harm{bashing, lethal} {
		if p.heals(harm) {
			healed := t.HealTrack(c, &c.Health, "", blood, levels, harm)
			levels -= healed
			r.Healed[harm] += healed * one(fighting && !acting)
		}
	}
}

// healingHolds makes the heal roll, and deals with a botch. It is reflexive, so wounds do not count against it.
func healingHolds(t *combat.Table, c *combat.Combatant) bool {
	r := emptyRoll(&t.Scene, "heal", c, combat.Situation{})
	r.AddTraits(staminaSurvival...)
	r.Pool.Add("wounds", woundPenalty(c))
	r.Pool.Add("reflexive", -woundPenalty(c))
	r.setDifficulty("healing", healDifficulty)
	r.Main = t.Actor == c && stateOf(c).Round.Healed == [3]int{}
	outcome := combat.Fold(t, func() string { return r.throw(t, "").Outcome })
	if outcome != success {
		t.Detail(c, "the blood is wasted")
	}
	if outcome == botch {
		c.Adjust(blood, -1)
		// The wound that tears open is of the kind being healed.
		h := t.Hit(nil, c, lethal)
		if c.Health.Marks[bashing]+stateOf(c).Round.Healed[bashing] > 0 {
			h.Harm = bashing
		}
		h.Add("botched healing", 1)
		mark(t, &h)
	}
	return outcome == success
}

// rollForHealing follows an action by one who healed earlier in the round as if at rest.
func rollForHealing(t *combat.Table, c *combat.Combatant) {
	r := &stateOf(c).Round
	if r.Healed == [3]int{} {
		return
	}
	t.SayPrivately(c, "%s acts while healing", c)
	if !healingHolds(t, c) {
		for harm, levels := range r.Healed {
			h := t.Hit(nil, c, combat.Harm(harm))
			h.Add("healing undone", levels)
			mark(t, &h)
		}
	}
	r.Healed = [3]int{}
}

// paysAhead is true of blood set aside for aggravated wounds.
func (p *bloodParams) paysAhead(s *combat.Scene, c *combat.Combatant) bool {
	onlyThose := s.Stage != combat.Fighting && p.points()%bloodPerAggravated == 0 && c.Health.Marks[aggravated] > 0 && p.healable(c) == 0
	return p.For == "heal" && (p.DamageType == "aggravated" || p.DamageType == "" && onlyThose)
}

func (p *bloodParams) checkAhead(c *combat.Combatant) error {
	switch {
	case p.points()%bloodPerAggravated != 0:
		return narrate.Invalid("/points", "must be %d for each aggravated level", bloodPerAggravated)
	case stateOf(c).Mending+p.points() > bloodPerAggravated*c.Health.Marks[aggravated]:
		return narrate.Refuse("nothing_to_heal", "%s has no more aggravated wounds to pay for", c)
	}
	return checkBlood(c, p.points())
}

const (
	roundsPerMinute = 20
	minutesPerScene = 60
)

func passTime(t *combat.Table, who []*combat.Combatant, minutes int) {
	t.Elapse(who, minutes*roundsPerMinute)
	for _, c := range who {
		if minutes >= minutesPerScene {
			endBoosts(t, c)
		}
		if natureOf(c).undead {
			rest(t, c, minutes)
		} else if c.Status != combat.Dead {
			healNaturally(t, c, minutes)
		}
	}
}

// rest heals an aggravated level for each day that has its five blood.
func rest(t *combat.Table, c *combat.Combatant, minutes int) {
	st := stateOf(c)
	if c.Has(staked) || c.Status == combat.Torpor || c.Status == combat.Dead {
		return
	}
	for st.Rested += minutes; st.Rested >= minutesPerDay && c.Health.Marks[aggravated] > 0; st.Rested -= minutesPerDay {
		owed := max(0, bloodPerAggravated-st.Mending)
		if usableBlood(c) < owed {
			break
		}
		c.Adjust(blood, -owed)
		st.Mending -= bloodPerAggravated - owed
		t.HealTrack(c, &c.Health, "", "a day's rest", 1, aggravated)
	}
	st.Rested %= minutesPerDay
	if c.Health.Marks[aggravated] == 0 {
		st.Rested, st.Mending = 0, 0
	}
	settle(t, c, "")
}

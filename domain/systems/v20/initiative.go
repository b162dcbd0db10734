package v20

import (
	"math"
	"slices"

	"affray/domain/combat"
)

const staticDie = 6

// start keeps for round 1 any initiative that the Storyteller gave, and lays the ambush.
func start(t *combat.Table, ambushed, ambushers []*combat.Combatant) {
	for _, c := range t.Combatants {
		stateOf(c).GivenInitiative = c.HasInitiative
	}
	ambushAll(t, ambushed, ambushers)
}

// arrive gives late arrivals their place; they act from the next round (ALL-10).
func arrive(t *combat.Table, newcomers []*combat.Combatant, _ bool) {
	for _, c := range newcomers {
		if stateOf(c).GivenInitiative = c.HasInitiative; !c.HasInitiative && !t.Turn.Fixed && masterOf(c) == nil {
			takeInitiative(t, c, 0)
		}
		countActions(t.Fight, c)
	}
	seatTentacles(t.Fight, newcomers)
	sortOrder(t)
}

// addInitiative adds what goes with the die (V20-5).
func addInitiative(p *combat.Pool, c *combat.Combatant) {
	if value := c.Override(initiativeModifier, c.Override("initiative", math.MinInt)); value != math.MinInt {
		p.Add("initiative modifier", value)
	} else {
		p.AddDots(c, dexterity)
		p.AddDots(c, "wits")
	}
	x := c.In(combat.Situation{})
	p.AddTerms(x.TraitTerms(dexterity))
	p.AddTerms(x.TraitTerms("wits"))
	p.AddTerms(x.DerivedTerms(initiativeModifier, p.Total()))
	addWounds(p, c)
}

func takeInitiative(t *combat.Table, c *combat.Combatant, stumble int) {
	bonus := t.Pool()
	addInitiative(&bonus, c)
	bonus.Add("knocked down", -stumble)
	if options(t.Fight).Initiative == "static" {
		c.Initiative, c.HasInitiative = staticDie+bonus.Total(), true
		return
	}
	t.RollInitiative(c, bonus)
}

// renewInitiative runs as a round opens.
func renewInitiative(t *combat.Table, c *combat.Combatant) {
	st := stateOf(c)
	stumble, given := 2*one(st.Stumbled), st.GivenInitiative // V20-26
	c.Initiative += st.Lag
	st.Lag, st.Stumbled, st.GivenInitiative = 0, false, false
	if t.Turn.Fixed || masterOf(c) != nil {
		return
	}
	// Blood or regeneration may put the incapacitated back on their feet within the round, so those who have either still roll.
	gone := c.Status != combat.Active && (c.Status != combat.Incapacitated || !natureOf(c).spendsBlood && !natureOf(c).lupine)
	if !gone && (!c.HasInitiative || !given && options(t.Fight).Initiative != "once") {
		takeInitiative(t, c, stumble)
		st.Lag = stumble
	} else {
		slow(c, stumble)
	}
}

// slow lowers initiative until the round ends.
func slow(c *combat.Combatant, by int) {
	if c.HasInitiative {
		c.Initiative -= by
		stateOf(c).Lag += by
	}
}

// compare is 0 for those who act at the same moment (V20-5).
func compare(f *combat.Fight, a, b *combat.Combatant) int {
	if leads := one(stateOf(b).Leads == f.Turn.Round) - one(stateOf(a).Leads == f.Turn.Round); leads != 0 {
		return leads // V20-23
	}
	if a.Initiative != b.Initiative {
		return combat.ByInitiative(a, b)
	}
	tiebreak := b.Trait("wits") - a.Trait("wits")
	if options(f).InitiativeTies == "rating" {
		tiebreak += b.Trait(dexterity) - a.Trait(dexterity)
	}
	return tiebreak
}

func sortOrder(t *combat.Table) {
	t.SortOrder(func(a, b *combat.Combatant) int { return compare(t.Fight, a, b) })
	if !t.Turn.Fixed {
		seatTentacles(t.Fight, t.Combatants)
	}
}

func sortForCelerity(t *combat.Table) {
	if slices.ContainsFunc(t.Combatants, func(c *combat.Combatant) bool { return stateOf(c).Round.Celerity > 0 }) {
		sortOrder(t)
	}
}

// noteSimultaneous runs before the actor wounds someone. If the two are tied
// and the victim is still to go, the victim will act with the health that they have now.
func noteSimultaneous(t *combat.Table, victim *combat.Combatant) {
	actor, r := t.Actor, &stateOf(victim).Round
	tied := t.Stage == combat.Fighting && !t.Turn.Fixed && t.Turn.Phase != declarePhase && t.Turn.Current == actor.ID &&
		victim != actor && actor.Initiative == victim.Initiative && compare(t.Fight, actor, victim) == 0
	if !tied || r.Simultaneous || r.Delayed || stateOf(actor).Round.Delayed ||
		!t.CanAct(victim) || victim.Has(dazed) || victim.FirstRound > t.Turn.Round {
		return
	}
	if slices.ContainsFunc(t.Turn.Queue, func(s combat.Slot) bool { return s.ID == victim.ID }) {
		r.Simultaneous, r.LevelsBefore = true, victim.Health.Filled()
	}
}

func actsSimultaneously(c *combat.Combatant) bool { return stateOf(c).Round.Simultaneous }

package v20

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/narrate"
)

// The pools that the rules roll.
var (
	dexterityBrawl      = []string{dexterity, brawl}
	dexterityMelee      = []string{dexterity, melee}
	dexterityFirearms   = []string{dexterity, firearms}
	dexterityAthletics  = []string{dexterity, athletics}
	dexterityStealth    = []string{dexterity, "stealth"}
	strengthBrawl       = []string{strength, brawl}
	staminaSurvival     = []string{stamina, "survival"}
	perceptionAlertness = []string{"perception", "alertness"}
)

// roll is a request in the making.
type roll struct {
	combat.Request
	read d10s
}

// newRoll starts a roll of some traits, with all that changes them: blood,
// Celerity, Potence, armor and wounds. That is the pool that V20-7 splits.
func newRoll(s *combat.Scene, name string, c *combat.Combatant, traits []string) roll {
	r := roll{Request: combat.Request{Name: name, By: c, Pool: s.Pool(), Difficulty: standardDifficulty}}
	if unskilled := r.Pool.AddTraits(c, traits); unskilled != "" && !slices.Contains(talents, unskilled) {
		r.Difficulty++ // V20-4
	}
	for _, trait := range traits {
		addBoost(&r.Pool, c, trait)
		switch trait {
		case strength:
			r.read.automatic = addPotence(&r.Pool, c)
		case dexterity:
			r.Pool.Add(celerity, spareCelerity(c))
			r.Pool.Add("armor", -armorOf(c).Penalty)
		}
	}
	// Willpower and the Virtues are rolled whole, however badly hurt.
	if penalty := woundPenalty(c); penalty != 0 && slices.ContainsFunc(traits, func(name string) bool { return s.System.Trait(name).Type != combat.Advantage }) {
		r.Pool.Add("wounds", penalty)
	}
	return r
}

// spareCelerity is the dots that were not turned into actions (V20-32).
func spareCelerity(c *combat.Combatant) int {
	return max(0, c.Trait(celerity)-stateOf(c).Round.Celerity)
}

// addPotence adds Potence as dice, or returns it as successes if it was fed blood (V20-33).
func addPotence(p *combat.Pool, c *combat.Combatant) (automatic int) {
	if c.Has(potent) {
		return c.Trait(potence)
	}
	p.Add(potence, c.Trait(potence))
	return 0
}

// hinder adds what makes any action harder (V20-16, V20-24).
func (r *roll) hinder() {
	r.Difficulty += 2*one(r.By.Has(blinded)) + one(r.By.Has(offBalance) && !stateOf(r.By).Round.Jolted)
}

// dice is the pool as it would be thrown, with the stated modifiers.
func (r roll) dice(s *combat.Scene) int {
	return r.Pool.Total() + s.StatedDice(r.Name, r.By, r.Main)
}

// check refuses an action that has no dice (V20-4).
func (r *roll) check(s *combat.Scene) error {
	if r.dice(s) <= 0 {
		return narrate.Refuse("no_dice", "%s has no dice left for that %s roll", r.By, r.Name)
	}
	return nil
}

// throw rolls it. A roll forced on someone who has no dice for it fails unrolled.
func (r roll) throw(t *combat.Table, lead string) dice.Tally {
	if r.Name != "damage" && r.dice(&t.Scene) <= 0 {
		return r.read.result(0, false)
	}
	r.Dice = r.read.mechanic()
	tally := t.Roll(r.Request)
	t.SayRoll(lead, t.Shown())
	return tally
}

// succeeds throws a roll of which nothing else matters.
func (r *roll) succeeds(t *combat.Table, lead string) bool {
	return combat.Fold(t, func() bool { return r.throw(t, lead).Successes > 0 })
}

// contest throws two rolls, and returns how many more successes the first had.
func contest(t *combat.Table, first, second roll) int {
	return combat.Fold(t, func() int {
		successes := first.throw(t, "").Successes
		shown := t.Shown()
		margin := successes - second.throw(t, "against").Successes
		if shown != nil && shown.Combatant == first.By.ID {
			shown.Margin = new(margin)
		}
		return margin
	})
}

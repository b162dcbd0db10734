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

func emptyRoll(s *combat.Scene, name string, c *combat.Combatant, in combat.Situation) roll {
	r := roll{Request: s.NewRoll(name, c)}
	r.Situation = in
	r.Difficulty.Add("standard", standardDifficulty)
	return r
}

// woundRoll starts a roll of damage or soak, which cannot botch (V20-3).
func woundRoll(s *combat.Scene, name string, c *combat.Combatant, in combat.Situation) roll {
	r := emptyRoll(s, name, c, in)
	r.read = d10s{noBotch: true, harmlessOnes: !options(s.Fight).OnesCancelDamage}
	return r
}

// newRoll starts a roll of some traits, with their effects and wounds. That is the pool that V20-7 splits.
func newRoll(s *combat.Scene, name string, c *combat.Combatant, traits []string) roll {
	r := emptyRoll(s, name, c, combat.Situation{})
	r.addPool(s, traits)
	return r
}

func (r *roll) addPool(s *combat.Scene, traits []string) {
	r.addTraits(traits)
	// Willpower and the Virtues are rolled whole, however badly hurt.
	if slices.ContainsFunc(traits, func(name string) bool { return s.System.Trait(name).Type != combat.Advantage }) {
		addWounds(&r.Pool, r.By)
		r.Tag(combat.Actions)
	}
}

// addTraits makes an untrained Skill or Knowledge harder, but not a Talent (V20-4).
func (r *roll) addTraits(traits []string) {
	unskilled := r.AddTraits(traits...)
	r.Difficulty.AddIf(unskilled != "" && !slices.Contains(talents, unskilled), "unskilled", 1)
}

// setDifficulty replaces the standard difficulty, and keeps whatever has made the roll harder or easier.
func (r *roll) setDifficulty(label string, difficulty int) {
	r.Difficulty.Add(label, difficulty-standardDifficulty)
}

// setDifficultyFrom is setDifficulty for a number that tells of someone else's sheet.
func (r *roll) setDifficultyFrom(other *combat.Combatant, label string, difficulty int) {
	r.Difficulty.SetFrom(other, label, r.Difficulty.Total()+difficulty-standardDifficulty)
}

// dice is the pool as it would be thrown, with the stated modifiers.
func (r *roll) dice(s *combat.Scene) int {
	r.Complete()
	return r.Pool.Total() + s.StatedDice(r.Name, r.By, r.Main)
}

// check refuses an action that has no dice (V20-4).
func (r *roll) check(s *combat.Scene) error {
	if r.dice(s) <= 0 {
		return narrate.Refuse("no_dice", "%s has no dice left for that %s roll", r.By, narrate.Words(r.Name))
	}
	return nil
}

// throw rolls it. A roll forced on someone who has no dice for it fails unrolled.
func (r *roll) throw(t *combat.Table, lead string) dice.Tally {
	r.Complete()
	r.read.automatic = max(0, r.Successes.Total())
	if r.Name != "damage" && r.dice(&t.Scene) <= 0 {
		return r.read.result(0, false)
	}
	r.Dice = r.read.withTens(options(t.Fight).Tens).mechanic()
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
	first.Other, second.Other = second.By, first.By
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

package storytelling

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// Staked keeps a vampire in torpor.
const Staked = "staked"

var vampireConditions = []combat.ConditionType{
	{Name: Staked, Doc: "A vampire is in torpor until the stake is pulled out.", Says: "%s is staked through the heart", Lasting: true},
	boostOf("strength"), boostOf("dexterity"), boostOf("stamina"),
}

const boosted = "boosted_"

func boostOf(attribute string) combat.ConditionType {
	return combat.ConditionType{
		Name: boosted + attribute, Doc: "Vitae adds the value to this Attribute's pools, until the round ends.", OfScene: true,
		Effects: []combat.Effect{{Label: Vitae, To: []string{attribute}, Dice: combat.ConditionValue}},
	}
}

// A point of Vitae mends so much bashing, or adds so many dice (COFD-32).
const (
	bashingAPoint = 2
	diceAPoint    = 2
)

const forHealing = "heal"

type vitaeParams struct {
	For    string `json:"for" validate:"required,oneof=heal strength dexterity stamina" doc:"Healing, or the Attribute whose pools gain 2 dice a point."`
	Points int    `json:"points" validate:"min=1,max=50" default:"1" doc:"1, if left out."`
}

var spendVitae = combat.Action[vitaeParams]{
	Name: "spend_vitae", Label: "Spend Vitae", Common: true, Timing: combat.Reflexive, When: combat.AnyStage, Example: `{"for": "heal", "points": 1}`,
	Doc: "A point mends 2 bashing or 1 lethal, or adds 2 dice to a Physical Attribute's pools this round (COFD-32).",
	Check: func(s *combat.Scene, p *vitaeParams) error {
		c := s.Actor
		switch err := checkFuel(s, Vitae, max(1, p.Points)); {
		case err != nil:
			return err
		case p.For == forHealing && vitaeToMend(c) == 0:
			return narrate.Refuse("nothing_to_heal", "%s has no bashing or lethal damage to heal", c)
		case p.For != forHealing && !NatureOf(c).Undead:
			return narrate.Refuse("cannot_use", "%s is no vampire, and can spend Vitae only on healing and on Disciplines", c)
		case p.For != forHealing && s.Stage == combat.Ended:
			return combat.WrongStage(s.Stage)
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *vitaeParams) {
		if p.For == forHealing {
			mend(t, t.Actor, max(1, p.Points))
		} else {
			boost(t, t.Actor, p.For, max(1, p.Points))
		}
	},
}

// vitaeToMend is the points that would clear all bashing and lethal damage.
func vitaeToMend(c *combat.Combatant) int {
	return (c.Health.Marks[Bashing]+bashingAPoint-1)/bashingAPoint + c.Health.Marks[Lethal]
}

func mend(t *combat.Table, c *combat.Combatant, points int) {
	if needed := vitaeToMend(c); needed < points {
		t.WarnAbout(c, "vitae_kept", "%s needs only %d of the %d Vitae, and keeps the rest", c, needed, points)
		points = needed
	}
	t.Say("%s mends", c)
	spendFuel(t, c, Vitae, points)
	onBashing := min(points, vitaeToMend(c)-c.Health.Marks[Lethal])
	t.HealTrack(c, &c.Health, "", Vitae, onBashing*bashingAPoint, Bashing)
	t.HealTrack(c, &c.Health, "", Vitae, points-onBashing, Lethal)
	healed(t, c)
}

func boost(t *combat.Table, c *combat.Combatant, attribute string, points int) {
	dice := points * diceAPoint
	if held := c.Condition(boosted + attribute); held != nil {
		dice += held.Value
	}
	t.Say("%s calls on the blood", c)
	spendFuel(t, c, Vitae, points)
	t.Detail(c, "+%d dice with %s this round", dice, attribute)
	c.Gain(combat.Condition{Name: boosted + attribute, Value: dice, Rounds: 1})
}

// inTorpor is true of a vampire who is staked, or whose full track has no bashing (COFD-31).
// Torpor that something else brought about lasts until the Storyteller edits the status.
func inTorpor(c *combat.Combatant, st *State, fullOfLethal bool) bool {
	if !NatureOf(c).Undead {
		return false
	}
	imposed := c.Status == combat.Torpor && !st.Torpid
	st.Torpid = fullOfLethal || c.Has(Staked)
	return st.Torpid || imposed
}

// Stake drives the weapon of an attack that has hit hard enough through a vampire's heart, if it is a stake and was aimed there.
func (k *Strike) Stake(t *combat.Table, target *combat.Combatant) {
	if k.CalledShot == "heart" && (k.With.Base == "stake" || k.With.ID == "stake") && NatureOf(target).Undead && target.Status != combat.Dead {
		target.Keep(Staked, true)
		t.Settle(target, "")
	}
}

type stakeParams struct {
	Target string `json:"target" of:"combatant" validate:"required" doc:"Someone who is staked."`
}

var removeStake = combat.Action[stakeParams]{
	Name: "remove_stake", Label: "Pull out a stake", Common: true, When: combat.AnyStage, Example: `{"target": "thug"}`,
	Doc: "Use the action to pull a stake out of a vampire, who wakes unless wounds keep them in torpor (COFD-31).",
	Check: func(s *combat.Scene, p *stakeParams) error {
		if target := s.Get(p.Target); !target.Has(Staked) {
			return narrate.Refuse("not_staked", "%s is not staked", target)
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *stakeParams) {
		t.Say("%s pulls the stake out of %s", t.Actor, t.Get(p.Target))
		t.Lift(t.Get(p.Target), Staked)
	},
}

// The grapple moves of a vampire (COFD-33, NWOD-43).
const (
	MoveBite = "bite"
	MoveFeed = "feed"
)

// CheckFangs refuses those moves to anyone else, and feeding on what has no blood.
func CheckFangs(c, victim *combat.Combatant, move string) error {
	switch {
	case !NatureOf(c).Undead:
		return narrate.Refuse("cannot_feed", "%s is no vampire, and cannot %s", c, move)
	case move == MoveFeed && NatureOf(victim).Ephemeral:
		return narrate.Refuse("cannot_feed", "%s has no blood to take", victim)
	}
	return nil
}

// Bite starts the hit of a vampire's fangs in a grapple.
func Bite(t *combat.Table, c, victim *combat.Combatant, successes int) combat.Hit {
	t.Say("%s bites %s", c, victim)
	h := NewHit(t, GrappleAttack(c, c.Weapon(combat.Unarmed)), victim, Lethal)
	h.Weapon, h.Cause = Fangs, Fangs
	h.Add("successes", successes)
	return h
}

// TakeVitae gives a vampire up to so much of a victim's blood. Another vampire loses it, and has only so much to give.
func TakeVitae(t *combat.Table, c, victim *combat.Combatant, points int) {
	if NatureOf(victim).Undead {
		points = -power.Adjust(t, victim, Vitae, -points)
	}
	if !NatureOf(victim).Ephemeral {
		power.Adjust(t, c, Vitae, points)
	}
}

// Feed is TakeVitae, at a point of lethal damage each to the living.
func Feed(t *combat.Table, c, victim *combat.Combatant, points int) {
	t.Say("%s feeds on %s", c, victim)
	if NatureOf(victim).Living() {
		h := t.Hit(c, victim, Lethal)
		h.Add("blood taken", points)
		t.System.Rules.Harm(t, &h, false)
	}
	TakeVitae(t, c, victim, points)
}

package v5

import "affray/domain/combat"

// The conditions, beside those of the powers.
const (
	impaired        = "impaired"
	ignoringWounds  = "ignoring_wounds"
	frenzy          = "frenzy"
	resistingFrenzy = "resisting_frenzy"
	staked          = "staked"

	grappled = "grappled"
	latched  = "latched"
	chased   = "chased"
	caught   = "caught"

	unseen       = "unseen"
	attackingAll = "all_out_attack"
	defendingAll = "all_out_defense"
	exposed      = "exposed"
	advantage    = "advantage"
	opening      = "opening"
	blocked      = "blocked"

	stunned     = "stunned"
	headTrauma  = "head_trauma"
	brokenLimb  = "broken_limb"
	blinded     = "blinded"
	severeWound = "severe_wound"
	crippled    = "crippled"
)

var injuries = []combat.ConditionType{
	{Name: severeWound, Lasting: true, Says: "%s is severely wounded", Doc: "2 dice fewer on all rolls, and 1 more damage from each hit."},
	{Name: brokenLimb, Lasting: true, Says: "%s has a limb broken", Doc: "3 dice fewer on rolls that use the limb."},
	{Name: blinded, Lasting: true, Says: "%s is blinded", Doc: "3 dice fewer on rolls that need sight."},
	{Name: headTrauma, Lasting: true, Says: "%s takes a hard blow to the head", Doc: "1 die fewer on Physical pools, and 2 on Mental ones."},
	{Name: crippled, Lasting: true, Says: "%s is crippled", Doc: "As a broken limb, but mending does not put it right."},
}

// sceneConditions all go when the scene ends.
func sceneConditions() []combat.ConditionType {
	all := []combat.ConditionType{
		{Name: ignoringWounds, Doc: "No penalty for a full Health track."},
		{Name: frenzy, Says: "%s falls into frenzy", Doc: "No penalty for a full Health track, and no Willpower re-rolls."},
		{Name: resistingFrenzy, Doc: "Holding the Beast down takes their action."},
		{Name: stunned, Says: "%s is stunned", Doc: "Has no action, but may still dodge."},
		{Name: grappled, Says: "%s is held fast", Doc: "Cannot move, nor attack anyone but the holder."},
		{Name: latched, Says: "%s latches on", Doc: "Has their fangs in someone, and may feed."},
		{Name: chased, Doc: "The quarry of a chase. The lead is derived.chase_lead."},
		{Name: caught, Says: "%s is caught", Doc: "Run down at the end of a chase."},
		{Name: unseen, Doc: "Their first attack meets a flat Difficulty of 1."},
		{Name: attackingAll, Doc: "Does not defend: attacks on them meet Difficulty 1."},
		{Name: defendingAll, Doc: "1 more die on every defence, and out of the line of fire behind hard cover."},
		{Name: exposed, Says: "%s is off balance", Doc: "Everyone has 1 more die against them."},
		{Name: advantage, Doc: "From 1 to 3 more dice, by its value, on their next rolled action."},
		{Name: opening, Doc: "The next attack on them meets Difficulty 1."},
		{Name: blocked, Doc: "Their next action needs more successes than its value."},
	}
	for _, p := range powers {
		if p.rouse > 0 {
			all = append(all, combat.ConditionType{Name: p.id, Doc: p.doc})
		}
	}
	return all
}

func conditions() []combat.ConditionType {
	return append(append([]combat.ConditionType{
		{Name: impaired, Says: "%s is impaired", Doc: "A track is full: 2 dice fewer on Physical pools for Health, on Social and Mental ones for Willpower."},
		{Name: staked, Lasting: true, Says: "%s is staked through the heart", Doc: "Paralysed until the condition is cleared.", Effects: []combat.Effect{{Prevents: []string{combat.Struggling}}}},
	}, injuries...), sceneConditions()...)
}

// settle brings status and conditions in line with the tracks (V5-29) and with each other.
func settle(t *combat.Table, c *combat.Combatant, gone string) {
	s := stateOf(c)
	c.Keep(impaired, c.Health.Full() || s.Willpower.Full())
	s.Unmendable = min(s.Unmendable, c.Health.Marks[superficial])
	if allAggravated(c.Health) {
		fell(c)
	}
	if losingTurn(c) {
		c.ActionsLeft = 0
	}
	if gone == grappled {
		unlatchFrom(t, c)
	}
	settleHolds(t)
}

// fell is what the last wound does: a vampire's torpor, or anyone else's death.
func fell(c *combat.Combatant) {
	if isVampire(c) && c.Status != combat.Dead {
		c.Status = combat.Torpor
	} else {
		c.Status = combat.Dead
	}
}

func endScene(t *combat.Table) {
	passing := sceneConditions()
	for _, c := range t.Combatants {
		for _, condition := range passing {
			c.Lose(condition.Name)
		}
		s := stateOf(c)
		*s = state{Willpower: s.Willpower, Passed: s.Passed}
	}
}

// The game measures neither, so these are rulings.
const (
	roundsInAMinute = 20
	minutesInAScene = 60
)

func passTime(t *combat.Table, minutes int) {
	t.Elapse(minutes * roundsInAMinute)
	if minutes >= minutesInAScene {
		endScene(t)
	}
}

package v5

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/systems/common"
)

// The conditions, beside those of the powers.
const (
	impaired        = "impaired"
	ignoringWounds  = "ignoring_wounds"
	frenzy          = "frenzy"
	resistingFrenzy = "resisting_frenzy"
	terrorFrenzy    = "terror_frenzy"
	holdingTheBeast = "holding_the_beast"
	staked          = "staked"
	prone           = "prone"
	darkness        = "darkness"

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
	{Name: severeWound, Lasting: true, Says: "%s is severely wounded", Doc: "2 dice fewer on all rolls, and 1 more damage from each hit.", Effects: []combat.Effect{
		diceTo(anyPool, "severe wound", -2), {Label: "severe wound", Stage: combat.Taken, Points: combat.Fixed(1)},
	}},
	{Name: brokenLimb, Lasting: true, Says: "%s has a limb broken", Doc: "3 dice fewer on rolls that use the limb.", Effects: []combat.Effect{
		diceTo(usingLimb, "broken limb", -3),
	}},
	{Name: blinded, Lasting: true, Says: "%s is blinded", Doc: "3 dice fewer on rolls that need sight.", Effects: []combat.Effect{
		diceTo(usingLimb, blinded, -3),
	}},
	{Name: headTrauma, Lasting: true, Says: "%s takes a hard blow to the head", Doc: "1 die fewer on Physical pools, and 2 on Mental ones.", Effects: []combat.Effect{
		diceTo(physicalPool, "head trauma", -1), {Label: "head trauma", To: []string{mentalPool}, Dice: combat.Fixed(-2), Order: -1},
	}},
	{Name: crippled, Lasting: true, Says: "%s is crippled", Doc: "As a broken limb, but mending does not put it right.", Effects: []combat.Effect{
		diceTo(usingLimb, crippled, -3),
	}},
}

var (
	noWoundPenalty = combat.Effect{Derived: woundPenaltyStat, Set: combat.Fixed(0)}
	noAction       = combat.Effect{Grants: []string{losesAction}}
	// noPhysicalDefense still lets the bearer answer words.
	noPhysicalDefense = combat.Effect{Prevents: []string{combat.Defending}, When: inAttack}
)

func diceTo(tag, label string, dice int) combat.Effect {
	return combat.Effect{Label: label, To: []string{tag}, Dice: combat.Fixed(dice)}
}

// sceneConditions all go when the scene ends.
func sceneConditions() []combat.ConditionType {
	all := []combat.ConditionType{
		{Name: ignoringWounds, Doc: "No penalty for a full Health track.", Effects: []combat.Effect{noWoundPenalty}},
		{Name: frenzy, Says: "%s falls into frenzy", Doc: "No Health penalty, no Willpower re-rolls and only physical powers; 3 more dice to resist the mind's.", Effects: frenzyEffects},
		{Name: resistingFrenzy, Doc: "Holding the Beast down takes their action.", Effects: []combat.Effect{noAction}},
		{Name: stunned, Says: "%s is stunned", Doc: "Has no action, but may still dodge.", Effects: []combat.Effect{noAction}},
		{Name: grappled, Says: "%s is held fast", Doc: "Cannot move, nor attack anyone but the holder."},
		{Name: latched, Says: "%s latches on", Doc: "Has their fangs in someone, and may feed."},
		{Name: chased, Doc: "The quarry of a chase. The lead is derived.chase_lead."},
		{Name: caught, Says: "%s is caught", Doc: "Run down at the end of a chase."},
		{Name: unseen, Doc: "Their first attack meets a flat Difficulty of 1.", Effects: []combat.Effect{
			{Grants: []string{meetsNoDefense}},
			{Prevents: []string{attackingAllOut}, Refuse: common.Refusal("all_out_with_surprise", "%s is striking from surprise, which cannot go with an all-out attack")},
		}},
		{Name: attackingAll, Doc: "Does not defend: attacks on them meet Difficulty 1.", Effects: []combat.Effect{noPhysicalDefense}},
		{Name: defendingAll, Doc: "1 more die on every defence, and out of the line of fire behind hard cover.", Effects: []combat.Effect{
			diceTo(defending, "all-out defence", 1), {Grants: []string{staysBehindCover}},
		}},
		{Name: exposed, Says: "%s is off balance", Doc: "Everyone has 1 more die against them.", Effects: []combat.Effect{
			{Label: "opponent exposed", To: []string{confronting}, Against: true, Dice: combat.Fixed(1)},
		}},
		{Name: advantage, Doc: "From 1 to 3 more dice, by its value, on their next rolled action.", Effects: []combat.Effect{
			{Label: "maneuver", To: []string{usingAction}, Dice: advantageDice},
		}},
		{Name: opening, Doc: "The next attack on them meets Difficulty 1.", Effects: []combat.Effect{noPhysicalDefense}},
		{Name: blocked, Doc: "Their next action needs more successes than its value."},
	}
	// The first release stored these with no user. Their documents fill in the rest.
	for _, name := range [...]string{"prowess", "toughness", "defy_bane", "flesh_of_marble", "feral_weapons", "fleetness", "weaving"} {
		all = append(all, combat.ConditionType{Name: name})
	}
	return all
}

// inAttack is true while a physical attack is worked out, by the bearer or on them.
func inAttack(x combat.Context) bool { return x.Attack.By != nil }

// advantageDice is 0 if the dice were won by aiming at someone and this is no action on them, as a test never is (V5-19, V5-25).
func advantageDice(x combat.Context) int {
	if aimedAt := x.Condition.By; aimedAt != "" && (x.Other == nil || x.Other.ID != aimedAt || x.Roll == combat.TestRoll.Name) {
		return 0
	}
	return min(max(x.Condition.Value, 1), 3)
}

// recentConditions are those that the first release did not know (V5-39, V5-42).
func recentConditions() []combat.ConditionType {
	attacksAndDodges := []string{combat.Attacking, dodging}
	all := []combat.ConditionType{
		{Name: terrorFrenzy, Doc: "A frenzy of terror, in which they cannot attack.", Effects: terrorEffects},
		{Name: holdingTheBeast, Doc: "Frenzy bans nothing this round."},
		{Name: prone, Says: "%s is knocked down", Doc: "2 dice fewer on close attacks and on dodges, until they stand.", Effects: []combat.Effect{
			{To: attacksAndDodges, Dice: combat.Fixed(-2), When: func(x combat.Context) bool { return x.Attack.Close || x.Tags.Has(dodging) }},
		}},
		{Name: darkness, Doc: "2 dice fewer on attacks and dodges, unless they see in the dark.", Effects: []combat.Effect{
			{To: attacksAndDodges, Dice: combat.Fixed(-2), When: func(x combat.Context) bool { return inAttack(x) && !x.Bearer.Granted(seesInDark) }},
		}},
	}
	for i := range all {
		all[i].Recent, all[i].OfScene = true, true
	}
	return append(all, fleshConditions()...)
}

func conditions() []combat.ConditionType {
	return slices.Concat([]combat.ConditionType{
		{Name: impaired, Says: "%s is impaired", Doc: "A track is full: 2 dice fewer on Physical pools for Health, on Social and Mental ones for Willpower.", Effects: []combat.Effect{
			{To: []string{physicalPool}, Dice: func(x combat.Context) int { return healthPenalty(nil, x.Bearer) }},
			{To: []string{socialPool, mentalPool}, Dice: func(x combat.Context) int { return willpowerPenalty(x.Bearer) }},
		}},
		{Name: staked, Lasting: true, Says: "%s is staked through the heart", Doc: "Paralysed until the condition is cleared.", Effects: []combat.Effect{
			{Prevents: []string{combat.Struggling}},
		}},
	}, injuries, sceneConditions(), recentConditions())
}

// settle brings status and conditions in line with the tracks (V5-29) and with each other.
func settle(t *combat.Table, c *combat.Combatant, gone string) {
	s := stateOf(c)
	resizeWillpower(t, c)
	settleFrenzy(c, gone)
	c.Keep(impaired, c.Health.Full() || s.Willpower.Full())
	s.Unmendable = min(s.Unmendable, c.Health.Marks[superficial])
	if allAggravated(c.Health) {
		succumb(c)
	}
	if c.Granted(losesAction) {
		c.ActionsLeft = 0
	}
	if gone == grappled {
		unlatchFrom(t, c)
	}
	settleHolds(t)
}

// succumb is what the last wound does: a vampire's torpor, or anyone else's death.
func succumb(c *combat.Combatant) {
	if isVampire(c) && c.Status != combat.Dead {
		c.Status = combat.Torpor
	} else {
		c.Status = combat.Dead
	}
}

// comeRound revives one whom a power has knocked out.
func comeRound(c *combat.Combatant) {
	if c.Status == combat.Unconscious {
		c.Status = combat.Active
	}
}

func endScene(t *combat.Table) { endSceneFor(t, t.Combatants) }

func endSceneFor(t *combat.Table, who []*combat.Combatant) {
	passing := combat.NamesOf(sceneConditions(), func(c combat.ConditionType) string { return c.Name })
	for _, c := range who {
		t.LiftWhere(c, func(held combat.Condition) bool { return slices.Contains(passing, held.Name) })
		s := stateOf(c)
		*s = state{Willpower: s.Willpower, Passed: s.Passed, Nights: s.Nights}
	}
}

// The game measures neither, so these are rulings.
const (
	roundsInAMinute = 20
	minutesInAScene = 60
)

func passTime(t *combat.Table, who []*combat.Combatant, minutes int) {
	t.Elapse(who, minutes*roundsInAMinute)
	if minutes >= minutesInAScene {
		endSceneFor(t, who)
		for _, c := range who {
			comeRound(c)
		}
	}
}

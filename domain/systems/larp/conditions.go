package larp

import (
	"cmp"
	"slices"
	"strings"

	"affray/domain/combat"
)

// The conditions.
const (
	aiming           = "aiming"
	defending        = "active_defense"
	boostedPhysical  = "boosted_physical"
	boostedReaction  = "boosted_reaction"
	potenceAttack    = "potence_attack"
	fortitudeDefense = "fortitude_defense"
	leaving          = "leaving"
	diablerizing     = "diablerizing"
	staked           = "staked"
	diablerist       = "diablerist"
)

var conditions = []combat.ConditionType{
	{Name: aiming, Doc: "Cover does not count if the next action attacks the one aimed at.", Effects: []combat.Effect{
		{Grants: []string{ignoresCover}, When: func(x combat.Context) bool { return x.Condition.By == "" || x.Condition.By == x.Other.ID }},
		{On: spendsAction, Do: loseAim, When: func(x combat.Context) bool { return !usesAim(x) }},
		{On: combat.HasActed, Do: loseAim, When: usesAim},
	}},
	{Name: defending, Doc: "A skill adds to every defence this round: the best of the three, if set by hand."},
	{Name: boostedPhysical, Doc: "Blood effectiveness adds to Physical, to 5 at most.", Effects: []combat.Effect{
		{Label: boostLabel, Trait: physical, Add: boostUpTo(maxAttribute)},
	}},
	{Name: boostedReaction, Doc: "Blood effectiveness adds to Reaction, to 10 at most.", Effects: []combat.Effect{
		{Label: boostLabel, Derived: reactionStat, Add: boostUpTo(maxReaction)},
	}},
	{Name: potenceAttack, Doc: "Half Potence, rounded up, adds to attack and feed pools.", Effects: []combat.Effect{
		{To: []string{attackRoll}, Dice: halfOf(potence), When: combat.Context.Attacking},
	}},
	{Name: fortitudeDefense, Doc: "Half Fortitude, rounded up, adds to defence pools.", Effects: []combat.Effect{
		{Derived: defenseStat, Add: halfOf(fortitude)},
	}},
	{Name: leaving, Doc: "Gets away as the round ends, if they moved and had no part in the fighting."},
	{Name: diablerizing, Doc: "Drinking a soul. Its value is how many of the five rounds are done.", Effects: []combat.Effect{{
		On: spendsAction, When: func(x combat.Context) bool { return x.Use.Type != diablerizeType },
		Do: func(t *combat.Table, x combat.Context) bool { loseSoul(t, x.Bearer); return false },
	}}},
	{Name: staked, Doc: "A vampire is in torpor until the stake comes out.", Says: "%s is staked", Lasting: true, Effects: []combat.Effect{
		{Grants: []string{heldInTorpor}, When: func(x combat.Context) bool { return natureOf(x.Bearer).undead }},
	}},
	{Name: diablerist, Doc: "Has drunk another vampire's soul.", Says: "%s is marked as a diablerist", Lasting: true},
}

// usesAim is true of the actions that aim helps. It lasts through one of them, and any other ends it at once (LARP-7).
func usesAim(x combat.Context) bool { return x.Use.Type == attackType || x.Use.Type == feedType }

func loseAim(_ *combat.Table, x combat.Context) (stop bool) {
	x.Bearer.Lose(aiming)
	return false
}

const boostLabel = "boost"

// boostUpTo is blood effectiveness, as far as the rating can take it (LARP-12). A boost set by hand may carry its own value.
func boostUpTo(most int) combat.Amount {
	return func(x combat.Context) int {
		return max(0, min(cmp.Or(x.Condition.Value, x.Bearer.Dots(effectiveness)), most-x.Value))
	}
}

// halfOf is half a Discipline, rounded up, which is what its active power adds (LARP-21).
func halfOf(discipline string) combat.Amount {
	return func(x combat.Context) int { return (x.Bearer.Trait(discipline) + 1) / 2 }
}

// closeFight ends all that lasts a combat.
func closeFight(t *combat.Table) {
	for _, c := range t.Combatants {
		refresh(t, c)
	}
}

// refresh ends what lasts a combat, and gives back boosts and the uses of Disciplines. A night's rest does no more (ALL-36).
func refresh(t *combat.Table, c *combat.Combatant) {
	for _, condition := range conditions {
		if !condition.Lasting {
			c.Lose(condition.Name)
		}
	}
	for power := range strings.FieldsSeq(stateOf(c).Powers) {
		for _, bearer := range t.Combatants {
			bearer.Conditions = slices.DeleteFunc(bearer.Conditions, func(held combat.Condition) bool { return isMark(t.System, held, power) })
		}
	}
	*stateOf(c), c.ActionsLeft = state{Felled: stateOf(c).Felled}, 0
}

package larp

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/power"
)

// game is how a table's own powers are paid for and drawn. The game has none built in.
var game = power.Game{
	Derived: []string{
		physical, reactionStat, reflexesStat, resolveStat, defenseStat, speedStat, moveOtherStat, feedingLimitStat,
		"celerity_uses", "fortitude_uses", "potence_uses",
	},
	Stats:  []string{"health", power.ArmorStat},
	Grants: []string{ignoresCover, heldInTorpor}, SelfEnding: []string{staked}, Fleeing: "leave",
	Facts: map[string]func(*combat.Combatant) bool{
		"vampire": func(c *combat.Combatant) bool { return natureOf(c).undead },
	},
	SeesThrough: func(x combat.Context) bool { return x.Other.Trait("auspex") > x.Bearer.Trait("obfuscate") },
	Sunlight: func(_ *combat.Fight, c *combat.Combatant, value int) int {
		if !natureOf(c).undead {
			return 0
		}
		return max(1, value)
	},
	Used: noteAggression, Roll: drawForPower,
}

var activate = power.Activate[power.Params](`{"power": "stone_skin"}`)

// noteAggression keeps from leaving one who uses a power on another side, or one that is resisted (LARP-16).
func noteAggression(_ *combat.Table, a *power.Activation) {
	if slices.ContainsFunc(a.Targets, func(c *combat.Combatant) bool { return c.Side != a.User.Side || c != a.User && a.Power.Resisted() }) {
		thisRound(a.User).Aggressive = true
	}
}

// drawForPower draws as a test does: a difficulty is the successes needed, and net ones in a contest (LARP-19).
func drawForPower(t *combat.Table, r *power.Roll) power.Outcome {
	own := r.Name == power.PowerRoll.Name
	if !own && !t.CanAct(r.By) {
		t.Add("no draw")
		return power.Outcome{}
	}
	request := t.NewRoll(r.Name, r.By)
	request.Main, request.Other = own && r.Power.Use != power.Rider, r.Other
	addTraits(&request, r.Traits...)
	if own {
		request.Tag(combat.Actions)
	}
	r.AddTo(&request)
	switch {
	case r.Difficulty == nil, r.Against != nil:
	case r.DifficultyFrom != nil:
		request.Difficulty.SetFrom(r.DifficultyFrom, r.Power.ID, max(*r.Difficulty, 1))
	default:
		request.Difficulty.Add(r.Power.ID, max(*r.Difficulty, 1))
	}
	d := combat.Fold(t, func() drawn { return drawTokens(t, "", request, r.Other) })
	spendCelerity(r.By, d.redrew)
	needed := max(request.Difficulty.Total(), 1)
	return power.Outcome{Successes: d.successes, Margin: d.successes, Passed: d.successes >= needed, LeastMargin: needed}
}

// fearFlames tells the Storyteller that a frenzy test is due (ALL-25). The game's combat rules have none that could be drawn.
func fearFlames(t *combat.Table, h *combat.Hit) {
	if natureOf(h.Target).undead && power.FirstBurn(t, h) {
		t.WarnAbout(h.Target, "frenzy_due", "%s is due a frenzy test against %s, at a difficulty that the Storyteller sets", h.Target, h.Cause)
	}
}

package v5

import (
	"embed"
	"io/fs"
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

//go:embed powers/*.yaml
var powerFiles embed.FS

// rouseCost is the cost that is a number of Rouse checks.
const rouseCost = "rouse"

// game is how powers are paid for and rolled here (V5-36).
var game = power.Game{
	Files: []fs.FS{powerFiles}, Listed: true, Rules: namedRules,
	Derived: []string{
		healthStat, willpower, initiativeStat, defensesStat, minorPenaltyStat,
		surgeStat, mendStat, rerollLevelStat, unmendableStat, frenzyPoolStat, chaseLeadStat,
	},
	Stats: effectStats, Tags: effectTags(), Deeds: effectDeeds, Grants: effectGrants,
	Tracks:        []string{willpower},
	SelfEnding:    []string{staked, headTrauma, brokenLimb, blinded, severeWound, crippled},
	Facts:         facts,
	HasDifficulty: true, HasSuccesses: true, TiesWin: true,
	Costs: []string{rouseCost, willpower, hunger}, Gradual: rouseCost,
	CheckCost: checkPowerCost, Spend: spendOnPower,
	Used:      func(_ *combat.Table, a *power.Activation) { stateOf(a.User).Round.Activated = true },
	CheckRoll: func(s *combat.Scene, r *power.Roll) error { return effortOf(r).check(s) },
	Roll:      rollPower,
}

// facts are what a document may ask of someone, as in target.is.mortal.
var facts = map[string]func(*combat.Combatant) bool{
	"vampire":           isVampire,
	"mortal":            func(c *combat.Combatant) bool { return !isVampire(c) },
	"health_overridden": func(c *combat.Combatant) bool { return c.Overridden(healthStat) },
	"out_of_free_minor": func(c *combat.Combatant) bool { return stateOf(c).Round.FreeMinor },
}

func checkPowerCost(_ *combat.Scene, a *power.Activation, name string, amount int) error {
	switch c := a.User; {
	case amount == 0:
	case name == willpower:
		return checkWillpower(c, amount)
	case !isVampire(c):
	case name == rouseCost:
		return checkRouse(c)
	case name == hunger && c.Resource(hunger)+amount > maxHunger:
		return narrate.Refuse("too_hungry", "%s cannot bear %d more Hunger", c, amount)
	}
	return nil
}

// spendOnPower asks only Willpower of the living. Hunger and Stains are paid by gaining them.
func spendOnPower(t *combat.Table, a *power.Activation, name string, amount int) {
	switch c := a.User; {
	case name == willpower:
		spendWillpower(t, c, a.Power.Name, amount)
	case !isVampire(c):
	case name == rouseCost:
		rouseFor(t, c, amount, a.Power.Level)
	default:
		t.Detail(c, "+%d %s", c.Adjust(name, amount), name)
	}
}

// rouseFor makes the Rouse checks of a power, with the re-roll that Blood Potency gives at its level (V5-6).
func rouseFor(t *combat.Table, c *combat.Combatant, checks, level int) {
	rouse(t, c, checks, level > 0 && level <= rouseRerollLevel(c))
}

// affordPowers keeps to one power a round, riders included (V5-36).
func affordPowers(c *combat.Combatant, count int) error {
	switch {
	case count > 0 && stateOf(c).Round.Activated:
		return narrate.Refuse("once_a_round", "%s has already activated a power this round", c)
	case count > 1:
		return narrate.Refuse("once_a_round", "%s can activate only one power a round, riders included", c)
	}
	return nil
}

// checkHeld refuses a power that the actor lacks, with this game's own codes.
func checkHeld(s *combat.Scene, name string) error {
	c, p := s.Actor, power.Of(s.System).Find(name)
	switch {
	case p != nil && p.HeldBy(c), p == nil && slices.Contains(c.Powers, name):
		return nil
	case p != nil && p.ListedOn(c.Sheet):
		if trait := p.Lacking(power.Of(s.System).Game, c.Sheet); trait != "" {
			return narrate.Refuse("discipline_too_low", "%s needs %s %d for %s", c, narrate.Words(trait), p.Needs[trait], p.Name)
		}
	}
	return narrate.Refuse("power_not_known", "%s does not have %s among their powers", c, narrate.Words(name))
}

// withRiders is power.WithRiders, with this game's codes and its one power a round.
func withRiders[P any](action combat.Action[P]) combat.Action[P] {
	check := action.Check
	action.Afford = func(s *combat.Scene, p *P) error { return affordPowers(s.Actor, len(power.RidersOn(p))) }
	action.Check = func(s *combat.Scene, p *P) error {
		for _, name := range power.RidersOn(p) {
			if err := checkHeld(s, name); err != nil {
				return err
			}
		}
		return check(s, p)
	}
	return action
}

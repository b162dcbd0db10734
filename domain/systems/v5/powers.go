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
	Tracks:     []string{willpower},
	SelfEnding: []string{prone, frenzy, terrorFrenzy, staked, headTrauma, brokenLimb, blinded, severeWound, crippled},
	Facts:      facts,
	AttackOf:   attackUnder, SeesThrough: seesThrough, Sunlight: sunDamage,
	HasDifficulty: true, HasSuccesses: true, TiesWin: true,
	Costs: []string{rouseCost, willpower, hunger, stains}, Gradual: rouseCost,
	Check: func(s *combat.Scene, a *power.Activation) error {
		return checkFrenzyAllows(s, a.User, a.Power.Discipline)
	},
	CheckCost: checkPowerCost, Spend: spendOnPower,
	Used:       func(_ *combat.Table, a *power.Activation) { stateOf(a.User).Round.Activated = true },
	CheckRoll:  func(s *combat.Scene, r *power.Roll) error { return effortOf(r).check(s) },
	Roll:       rollPower,
	OnlyLogged: onlyLogged, Idle: idleParams,
}

// facts are what a document may ask of someone, as in target.is.mortal.
var facts = map[string]func(*combat.Combatant) bool{
	// To a power, whoever is no mortal is a vampire, a werewolf too.
	"vampire":           func(c *combat.Combatant) bool { return !isMortal(c) },
	"mortal":            isMortal,
	"in_the_fight":      func(c *combat.Combatant) bool { return c.Status == combat.Active && !c.Has(staked) },
	"yet_to_act":        actsThisRound,
	"blind_to_shadow":   func(c *combat.Combatant) bool { return !c.Granted(seesThroughShadow) },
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
		payWillpower(t, c, a.Power.Name, amount)
	case !isVampire(c):
	case name == rouseCost:
		rouseWith(t, c, bestDie{stains: a.Power.Discipline == "oblivion"}, amount, rerollsRouse(c, a.Power.Level))
	case name == stains:
		t.Detail(c, "it costs %s", narrate.Count(c.Adjust(name, amount), "Stain", "Stains"))
	default:
		t.Detail(c, "it costs %d Hunger", c.Adjust(name, amount))
	}
}

// rerollsRouse is true if Blood Potency gives a second die to the Rouse checks of a power of this level (V5-6).
func rerollsRouse(c *combat.Combatant, level int) bool {
	return level > 0 && level <= rouseRerollLevel(c)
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

// Package nwod is the combat of World of Darkness (2004). What it has in
// common with Chronicles of Darkness is in the package storytelling.
package nwod

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/power"
	"affray/domain/stock"
	"affray/domain/systems/common"
	"affray/domain/systems/storytelling"
)

// System is World of Darkness (2004).
var System = power.Install(combat.System{
	ID: "nwod", Name: "World of Darkness (2004)",
	Doc:      "One roll an attack: Attribute + Skill + weapon, less Defense and armor. Each success is a point of damage.",
	Kinds:    kinds,
	Passives: slices.Concat(storytelling.Merits, merits),
	Traits: slices.Concat(
		storytelling.Traits(),
		storytelling.MeritTraits(merits),
		styles,
		combat.Traits(combat.Advantage, "", "morality"),
	),
	DamageTypes: storytelling.DamageTypes,
	Recovery:    storytelling.Recovery,
	Resources:   storytelling.Resources,
	Overrides:   storytelling.Overrides,
	Conditions: slices.Concat(storytelling.Conditions, frenzyConditions, []combat.ConditionType{
		{Name: storytelling.Grappling, Doc: "Has hold of the other party: cannot Dodge, move, flee or shoot."},
	}),
	Rolls: slices.Concat(storytelling.Rolls, []combat.RollType{
		{Name: "penetration", Doc: "The successes that got through cover, rolled again."},
		{Name: "knockout", Doc: "Stamina, to stay awake after a blow to the head.", Opposing: true},
		{Name: "knockdown", Doc: "Dexterity + Athletics, to stay standing.", Opposing: true},
		storytelling.ShapeshiftRoll,
	}),
	Choices: []combat.ChoiceType{storytelling.DefenseChoice},
	Presets: []combat.Preset{combat.NewPreset("house", house), combat.NewPreset("book", book)},
	Weapons: weapons, Armor: armor, Stock: stock.Of("nwod"),
	Extra:  func() any { return &storytelling.Extra{} },
	State:  combat.NewState[storytelling.State],
	Phases: []combat.Phase{{Name: "act", Queue: storytelling.Queue, Begin: storytelling.BeginTurn, End: storytelling.EndTurn}},
	Actions: slices.Concat(
		[]combat.AnyAction{
			power.WithRiders(attack, (*storytelling.Attack).IDs), power.WithRiders(grapple, (*storytelling.Grab).IDs),
			grappleMove, breakFree, release, coupDeGrace, draw(), reload,
		},
		storytelling.Actions(),
		[]combat.AnyAction{frenzyTest, combat.Delay, storytelling.Test()},
	),
	Standalone: storytelling.Standalone(&house),
	Rules: combat.Rules{
		MaxHealth: storytelling.MaxHealth, Penalty: storytelling.Penalty, Derived: derived, Show: storytelling.Show,
		Settle: settle,
		Start:  storytelling.Start, Arrive: storytelling.Arrive,
		OpenRound: storytelling.OpenRound, CloseRound: storytelling.CloseRound, Close: storytelling.Close, PassTime: storytelling.PassTime,
		Allow: allow, Afford: storytelling.Afford, After: storytelling.After, Modify: storytelling.Modify,
		Harm: applyDamage, HarmOf: storytelling.HarmByCause, Heal: storytelling.Heal, Tactic: storytelling.Tactic(tactic),
		Night: storytelling.Night, RollDamage: storytelling.RollDamage,
	},
}, game())

func derived(_ *combat.Fight, c *combat.Combatant) combat.Numbers {
	x := c.In(combat.Situation{})
	return storytelling.Derived(x, defenseLeft(x, storytelling.CurrentGuard(x)).Total(), dodgeValue(x).Total())
}

func settle(t *combat.Table, c *combat.Combatant, gone string) {
	storytelling.Settle(t, c, gone)
	storytelling.SettleGrapple(t, c, gone, storytelling.Grappling)
}

func allow(s *combat.Scene, u combat.Use) error {
	return storytelling.Allow(s, u, u.Type == breakFree.Name)
}

func draw() combat.AnyAction {
	action := common.Draw("Use the action to ready a weapon or pick one up. With Quick Draw it is free (NWOD-6).")
	action.TimingOf = func(s *combat.Scene, _ *common.DrawParams) combat.Timing { return storytelling.DrawTiming(s.Actor) }
	action.Check = storytelling.CheckDraw
	return action
}

var reload = combat.Action[common.GunParams]{
	Name: common.ReloadType, Label: "Reload", Common: true, Doc: "Use the action to fill a weapon. A crossbow takes three (NWOD-26).",
	Check: storytelling.CheckReload, Resolve: storytelling.Reload,
}

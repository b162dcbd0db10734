// Package nwod is the combat of World of Darkness (2004). What it has in
// common with Chronicles of Darkness is in the package storytelling.
package nwod

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/systems/common"
	"affray/domain/systems/storytelling"
)

// System is World of Darkness (2004).
var System = combat.Define(combat.System{
	ID: "nwod", Name: "World of Darkness (2004)",
	Doc:   "One roll an attack: Attribute + Skill + weapon, less Defense and armor. Each success is a point of damage.",
	Kinds: []combat.Kind{{Name: storytelling.Mortal}, {Name: storytelling.Supernatural}},
	Traits: slices.Concat(
		storytelling.Traits(),
		combat.Traits(combat.Merit, "", "weaponry_dodge brawling_dodge"),
		combat.Traits(combat.Advantage, "", "morality"),
	),
	DamageTypes: storytelling.DamageTypes,
	Recovery:    storytelling.Recovery,
	Resources:   storytelling.Resources,
	Overrides:   storytelling.Overrides,
	Conditions: slices.Concat(storytelling.Conditions, []combat.ConditionType{
		{Name: storytelling.Grappling, Doc: "Has hold of the other party: cannot Dodge, move, flee or shoot."},
	}),
	Rolls: slices.Concat(storytelling.Rolls, []combat.RollType{
		{Name: "penetration", Doc: "The successes that got through cover, rolled again."},
		{Name: "knockout", Doc: "Stamina, to stay awake after a blow to the head.", Opposing: true},
		{Name: "knockdown", Doc: "Dexterity + Athletics, to stay standing.", Opposing: true},
	}),
	Choices: []combat.ChoiceType{storytelling.DefenseChoice},
	Presets: []combat.Preset{combat.NewPreset("house", house), combat.NewPreset("book", book)},
	Weapons: weapons, Armor: armor,
	Extra:  func() any { return &storytelling.Extra{} },
	State:  combat.NewState[storytelling.State],
	Phases: []combat.Phase{{Name: "act", Begin: storytelling.BeginTurn, End: storytelling.EndTurn}},
	Actions: slices.Concat(
		[]combat.AnyAction{attack, grapple, grappleMove, breakFree, release, coupDeGrace, draw, reload},
		storytelling.Actions(),
		[]combat.AnyAction{combat.Delay, storytelling.Test(nil)},
	),
	Standalone: storytelling.Loose(&house),
	Rules: combat.Rules{
		MaxHealth: storytelling.MaxHealth, Penalty: storytelling.Penalty, Derived: derived, Show: storytelling.Show,
		Settle: settle,
		Start:  storytelling.Start, Arrive: storytelling.Arrive,
		OpenRound: storytelling.OpenRound, CloseRound: storytelling.CloseRound, Close: storytelling.Close, PassTime: storytelling.PassTime,
		Allow: allow, Afford: storytelling.Afford, After: storytelling.After, Modify: storytelling.Modify,
		Harm: harm, Heal: storytelling.Heal, Tactic: tactic,
	},
})

func derived(f *combat.Fight, c *combat.Combatant) combat.Numbers {
	defense := 0
	if storytelling.HasDefense(c) {
		defense = wornDefense(c, options(f).State(c).Worn)
	}
	return storytelling.Derived(f, c, defense).With("dodge", dodgeValue(c))
}

func settle(t *combat.Table, c *combat.Combatant, gone string) {
	storytelling.Settle(t, c, gone)
	storytelling.SettleGrapple(t, c, gone, storytelling.Grappling)
}

func allow(s *combat.Scene, u combat.Use) error {
	return storytelling.Allow(s, u, u.Type == breakFree.Name)
}

// harm marks the Storyteller's damage. With no pool to take dice from, armor takes off points.
func harm(t *combat.Table, h *combat.Hit, mitigate bool) {
	if mitigate {
		h.Add("armor", -storytelling.ArmorOf(h.Target).General)
	}
	storytelling.Wound(t, h)
}

var draw = combat.Action[common.DrawParams]{
	Name: "draw", Label: "Draw a weapon", Example: `{"weapon": "knife"}`,
	Doc:      "Use the action to ready a weapon or pick one up. With Quick Draw it is free (NWOD-6).",
	TimingOf: func(s *combat.Scene, _ *common.DrawParams) combat.Timing { return storytelling.DrawTiming(s.Actor) },
	Check:    storytelling.CheckDraw, Resolve: common.ResolveDraw,
}

var reload = combat.Action[common.GunParams]{
	Name: "reload", Label: "Reload", Doc: "Use the action to fill a weapon. A crossbow takes three (NWOD-26).",
	Check: storytelling.CheckReload, Resolve: storytelling.Reload,
}

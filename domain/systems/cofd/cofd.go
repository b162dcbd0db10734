// Package cofd is the combat of Chronicles of Darkness. What it takes over
// from World of Darkness (2004) is in the package storytelling.
package cofd

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/power"
	"affray/domain/stock"
	"affray/domain/systems/storytelling"
)

// System is Chronicles of Darkness.
var System = power.Install(combat.System{
	ID: "cofd", Name: "Chronicles of Darkness",
	Doc: "Intent, Beaten Down and surrender, a rolled Dodge, contested grapples and Tilts. " +
		"The house preset adds weapons to the pool as the first edition does; the published game is the book preset.",
	Kinds:       kinds,
	Passives:    storytelling.Merits,
	Traits:      slices.Concat(storytelling.Traits(), styles, []combat.Trait{{Name: "integrity", Type: combat.Advantage, Default: 7, Max: 10}}),
	DamageTypes: storytelling.DamageTypes,
	Recovery:    storytelling.Recovery,
	Resources:   storytelling.Resources,
	Overrides:   storytelling.Overrides,
	Conditions:  slices.Concat(storytelling.Conditions, tilts, grappleConditions, holdConditions, []combat.ConditionType{beatenDown, frenzy, winded}),
	Rolls: slices.Concat(storytelling.Rolls, []combat.RollType{
		{Name: "dodge", Doc: "Twice what is left of Defense, against one attack.", Opposing: true},
		{Name: "stealth", Doc: "Dexterity + Stealth, for an ambusher."},
		{Name: "covering_fire", Doc: "Dexterity + Firearms, to keep heads down."},
		{Name: "disarm", Doc: "Strength + Brawl, to take a weapon away."},
		{Name: "poison", Doc: "Stamina + Resolve, each turn while poisoned.", Opposing: true},
	}),
	Choices: []combat.ChoiceType{storytelling.DefenseChoice, coveringFireChoice, grappleMoveChoice, resistChoice},
	Presets: []combat.Preset{combat.NewPreset("house", house), combat.NewPreset("book", book)},
	Weapons: weapons, Armor: armor, Stock: stock.Of("cofd"),
	Extra:       func() any { return &Extra{} },
	PlayerEdits: []string{"intent"},
	State:       combat.NewState[State],
	Phases:      []combat.Phase{{Name: "act", Queue: queue, Begin: storytelling.BeginTurn, End: endTurn}},
	Actions: slices.Concat(
		[]combat.AnyAction{
			power.WithRiders(attack, (*attackParams).IDs), coveringFire, disarm, killingBlow,
			power.WithRiders(grapple, (*grappleParams).IDs), grappleMove, breakFree, surrender, downAndDirty, draw, reload,
		},
		storytelling.Actions(),
		[]combat.AnyAction{frenzyTest, combat.Delay, forgo, storytelling.Test(), setCondition},
	),
	Standalone: storytelling.Standalone(&house),
	Rules: combat.Rules{
		MaxHealth: storytelling.MaxHealth, Penalty: storytelling.Penalty, Derived: derived, Show: show,
		Admit: admit, Settle: settle,
		Start: start, Arrive: arrive, OpenRound: openRound, CloseRound: storytelling.CloseRound,
		Close: storytelling.Close, PassTime: passTime,
		Allow: allow, Afford: storytelling.Afford, After: after, Modify: modify,
		Harm: applyDamage, HarmOf: storytelling.HarmByCause, Heal: storytelling.Heal, Tactic: storytelling.Tactic(tactic),
		Night: storytelling.Night, RollDamage: storytelling.RollDamage,
	},
}, game())

// State is what the rules remember of a combatant, beside their conditions.
type State struct {
	storytelling.State
	// BashingTaken is the bashing damage taken in this fight.
	BashingTaken int `json:"bruises,omitzero"`
	// Rallied is set once Willpower was paid to fight on while Beaten Down.
	Rallied bool `json:"rallied,omitzero"`
	// Overstepped is set once the combatant has done worse than they intended.
	Overstepped bool `json:"overstepped,omitzero"`
	// Delayed is set until a delayed turn is taken, and becomes the combatant's place.
	Delayed bool `json:"delayed,omitzero"`
	// ActsFreelyIn is the round in which a forgone turn lets the combatant act when they like.
	ActsFreelyIn int `json:"floats_in,omitzero"`
	// OwesAction is set when next round's action is already used.
	OwesAction bool `json:"owes,omitzero"`
	// Contested is the last round in which the combatant's grapple had its roll.
	Contested int `json:"contested,omitzero"`
	// Controls is the id of the weapon that they control in a grapple.
	Controls string `json:"controls,omitzero"`
	// HealsAt has, for each of injuries, how many boxes may still be marked when its wound has healed.
	HealsAt [len(injuries)]int `json:"healsAt,omitzero"`
}

func state(c *combat.Combatant) *State { return combat.StateOf[State](c) }

func derived(f *combat.Fight, c *combat.Combatant) combat.Numbers {
	x := c.In(combat.Situation{})
	left, dodge := 0, 0
	if guard := storytelling.CurrentGuard(x); guard.Up {
		left, dodge = defenseLeft(x, guard).Total(), dodgePool(x, guard).Total()
	}
	return storytelling.Derived(x, left, dodge).With(weaponInitiativeStat, options(f).WeaponPenalty(c))
}

func settle(t *combat.Table, c *combat.Combatant, gone string) {
	storytelling.Settle(t, c, gone)
	storytelling.SettleGrapple(t, c, gone, storytelling.Grappled)
	settleBeatenDown(t, c, gone)
	warnOfAssumedHarm(t, c)
}

func after(t *combat.Table, u combat.Use) {
	storytelling.After(t, u)
	if u.Type == combat.Delay.Name {
		state(t.Actor).Delayed = options(t.Fight).DelayLasts == "fight"
	}
	keepPlace(t)
	endOnSurrender(t, u.Type == surrender.Name)
}

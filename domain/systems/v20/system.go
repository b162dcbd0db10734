// Package v20 is the combat of Vampire: The Masquerade, 20th Anniversary
// Edition. The rule numbers in its comments are those of docs/systems/v20.md.
package v20

import (
	"affray/domain/combat"
	"affray/domain/power"
	"affray/domain/stock"
	"affray/domain/systems/common"
)

// The damage types, worst first.
const (
	aggravated combat.Harm = iota
	lethal
	bashing
)

// Options are the points on which tables differ.
type Options struct {
	InitiativeTies       string `json:"initiative_ties" validate:"oneof=wits rating" doc:"Who wins a tie: the higher Wits, or the higher Dexterity + Wits."`
	SplitPools           string `json:"split_pools" validate:"oneof=even free" doc:"Whether several actions get equal shares of the pool, or name their own."`
	ArmorSoaksAggravated bool   `json:"armor_soaks_aggravated" doc:"Whether armor helps against teeth and claws."`
	Initiative           string `json:"initiative" validate:"oneof=each_round once static" doc:"Rolled every round, rolled for the first only, or never rolled and taken as a 6."`
	Declarations         bool   `json:"declarations" doc:"Whether each round opens with everyone declaring, slowest first."`
	OnesCancelDamage     bool   `json:"ones_cancel_damage" doc:"Whether 1s remove successes from damage and soak rolls."`
	MortalsSoakLethal    bool   `json:"mortals_soak_lethal" doc:"Whether mortals roll Stamina against lethal damage."`
	Tens                 string `json:"tens" validate:"oneof=plain explode specialty_explodes" doc:"With explode each 10 adds a die. With specialty_explodes it does so only for a specialty, in place of counting twice."`
	VampiresHalveBashing bool   `json:"vampires_halve_bashing" doc:"Whether a vampire takes half of the bashing damage that gets past soak."`
}

func options(f *combat.Fight) *Options { return f.Options.(*Options) }

// System is the game.
var System = power.Install(combat.System{
	ID: "v20", Name: "Vampire: The Masquerade, 20th Anniversary",
	Doc:   "Declare slowest first and act fastest first; each attack runs through defence, damage and soak.",
	Kinds: kinds, ExtraKind: mortal,
	Traits: sheetTraits(),
	DamageTypes: []combat.DamageType{
		{Name: "aggravated", Mark: "*"}, {Name: "lethal", Mark: "X"}, {Name: "bashing", Mark: "/"},
	},
	Resources: []combat.Resource{
		{Name: willpower, Max: func(c *combat.Combatant) int { return c.Trait(willpower) }},
		{Name: blood, Max: bloodPool, Has: hasBlood},
		{Name: rage, Max: func(c *combat.Combatant) int { return c.Trait(rage) }, Has: hasRage},
	},
	Overrides:  []string{"health", "initiative", "initiative_modifier", "walk", "jog", "run", "blood_pool", "blood_per_round", "soak_bashing", "soak_lethal", "soak_aggravated"},
	Conditions: conditionTypes, Passives: passives, Effects: commonEffects,
	Rolls: []combat.RollType{
		combat.InitiativeRoll,
		{Name: "attack", Doc: "To hit."},
		{Name: "abort", Doc: "Willpower, to give up what was declared for a defence.", Opposing: true},
		{Name: "defense", Doc: "A dodge, block or parry.", Opposing: true},
		{Name: "damage", Doc: "One level for each success."},
		{Name: "soak", Doc: "Stops one level for each success.", Opposing: true},
		{Name: "balance", Doc: "To stay upright after a tackle or a sweep.", Opposing: true},
		{Name: "knockdown", Doc: "To get straight back up.", Opposing: true},
		{Name: "escape", Doc: "To break out of a clinch or a hold."},
		{Name: "stealth", Doc: "To spring an ambush."},
		{Name: "alertness", Doc: "To notice an ambush.", Opposing: true},
		{Name: "heal", Doc: "To heal with blood in a round spent acting."},
		{Name: frenzy, Doc: "Self-Control against frenzy, or Courage against fear.", Opposing: true},
		{Name: "regeneration", Doc: "For a werewolf to heal a lethal level as a turn starts.", Opposing: true},
		combat.TestRoll, combat.ResistRoll,
	},
	Choices: []combat.ChoiceType{
		{Name: "defense", Doc: "How to meet an attack that would hit.", Values: []string{noDefense, dodge, block, parry}, Opposing: true},
		{Name: "abort", Doc: "How to pay for a defence that was not declared.", Values: []string{"roll", "spend"}, Opposing: true},
	},
	DifficultyModifiers: true, RollsDamage: true, HasHealthLevels: true,
	Presets: []combat.Preset{
		combat.NewPreset("house", Options{
			InitiativeTies: "wits", SplitPools: "even", Initiative: "each_round", Tens: plainTens, VampiresHalveBashing: true,
			Declarations: true, OnesCancelDamage: true, MortalsSoakLethal: true,
		}),
		combat.NewPreset("book", Options{
			InitiativeTies: "rating", SplitPools: "free", Initiative: "each_round", Tens: plainTens, VampiresHalveBashing: true,
			Declarations: true, OnesCancelDamage: true, ArmorSoaksAggravated: true,
		}),
	},
	Weapons: weapons, Armor: armors, Stock: stock.Of("v20"),
	Extra: func() any { return &shownFields{} },
	State: combat.NewState[state],
	Recovery: []combat.Counter{
		{Name: "minutes", Of: func(_ *combat.Fight, c *combat.Combatant) *int { return &stateOf(c).Rested }},
		{Name: blood, Of: func(_ *combat.Fight, c *combat.Combatant) *int { return &stateOf(c).Mending }},
	},
	Phases: phases,
	Actions: []combat.AnyAction{
		declare, attackAction, squeeze, breakFree, release, armed(aim), move, stand, armed(draw), common.Drop, armed(reload), armed(clearJam),
		activate, spendBlood, ignoreWounds, removeStake, ambush, delay(), resume(), test(),
		frenzyTest, holdTheBeast, shapeshift, applyDamageAction, setCondition,
	},
	Standalone: standaloneRoll,
	Rules: combat.Rules{
		MaxHealth: maxHealth,
		Penalty:   shownPenalty,
		Derived:   derived, Show: show,
		Settle: settle, MasterOf: masterOf,
		Start: start, Arrive: arrive, OpenRound: openRound, CloseRound: fadeSurges, Close: endScene, PassTime: passTime, Night: night,
		Allow: allow, Afford: affordAction, After: afterAction,
		// An action reads its share of the dice as it resolves, so it is struck off in After.
		Pay:    func(*combat.Table, combat.Use) {},
		Modify: modify,
		Harm:   applyDamage, HarmOf: harmOf, RollDamage: rollStatedDamage, Heal: applyHealing,
		Tactic: tactic,
	},
}, game)

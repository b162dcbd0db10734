// Package v5 is Vampire: The Masquerade, fifth edition, with its advanced
// conflict rules. The rule numbers in comments are those of docs/systems/v5.md.
package v5

import (
	"affray/domain/combat"
	"affray/domain/power"
	"affray/domain/stock"
	"affray/domain/systems/common"
)

// System is the game.
var System = power.Install(combat.System{
	ID: "v5", Name: "Vampire: The Masquerade, fifth edition",
	Doc:   "Two-sided contests with Hunger dice, and the advanced conflict rules.",
	Kinds: kinds, ExtraKind: mortal,
	Traits:      traits(),
	DamageTypes: []combat.DamageType{{Name: "aggravated", Mark: "X"}, {Name: "superficial", Mark: "/"}},
	Resources:   []combat.Resource{hungerResource, stainsResource},
	Overrides:   []string{healthStat, willpower, initiativeStat},
	Passives:    []combat.Passive{armorWeight},
	Conditions:  conditions(),
	Rolls:       rolls,
	Choices:     choices,
	Presets:     []combat.Preset{combat.NewPreset("house", standard), combat.NewPreset("book", book())},
	Weapons:     weapons, Armor: armor, Stock: stock.Of("v5"),
	Extra: func() any { return &extra{} },
	Saved: []string{willpower},
	State: combat.NewState[state], Recovery: recovery,
	Phases: []combat.Phase{{Name: "act"}},
	Actions: []combat.AnyAction{
		attack, allOutDefense, maneuver, aim, block, grapple, grappleMove, release, bite, feed,
		minor, drawAction(), common.Drop, pass, concede, flee, chase, stand, extinguish, shapeshift,
		activate, mend, ignoreWounds, rouseCheck, frenzyTest, holdTheBeast,
		socialAttack, oneRoll, test, applyDamage, applyHealing,
	},
	Standalone: standaloneRoll,
	Rules: combat.Rules{
		MaxHealth: maxHealth, Penalty: healthPenalty, Derived: derived, Show: show, Notes: notes,
		Admit: admit, Settle: settle,
		Start: start, Arrive: arrive, OpenRound: openRound, Close: endScene, PassTime: passTime, Night: night,
		After: afterAction, Modify: modify,
		Harm: harm, HarmOf: harmOf, RollDamage: rollDamage, Heal: heal, Tactic: tactic,
	},
}, game)

// Options are the rules that a table may vary.
type Options struct {
	InitiativeAttribute string `json:"initiative_attribute" validate:"oneof=strength dexterity stamina charisma manipulation composure intelligence wits resolve" doc:"The Attribute that is added to Awareness for the order of play."`
	DodgeTie            string `json:"dodge_tie" validate:"oneof=hit miss" doc:"What an attack that ties with a dodge does."`
	CloseDefense        string `json:"close_defense" validate:"oneof=dodge parry" doc:"With parry, any close attack may be met with a fighting pool, for no action and no damage."`
	PotencyTable        string `json:"potency_table" validate:"oneof=errata first_printing" doc:"The first printing gives a Blood Surge one die fewer, and sunlight one point."`
	CripplingInjuries   bool   `json:"crippling_injuries" doc:"Damage to one who is impaired rolls on the table of injuries."`
	TrackAmmunition     bool   `json:"track_ammunition" doc:"Guns run dry and need reloading."`
}

var standard = Options{
	InitiativeAttribute: "composure", DodgeTie: "hit", CloseDefense: dodge, PotencyTable: "errata", CripplingInjuries: true, TrackAmmunition: true,
}

func book() Options {
	o := standard
	o.CloseDefense = parry
	return o
}

func options(f *combat.Fight) *Options { return f.Options.(*Options) }

var rolls = []combat.RollType{
	{Name: "attack", Doc: "The actor's side of an attack, a grapple, a bite, a chase or a social attack."},
	{Name: "defense", Doc: "The other side of those.", Opposing: true},
	{Name: "reroll", Doc: "Up to three dice, thrown again for Willpower."},
	{Name: "rouse", Doc: "A Rouse check: one die, or the better of two."},
	{Name: "frenzy", Doc: "Unmarked Willpower and a third of Humanity."},
	{Name: "crippling", Doc: "One die plus the Aggravated boxes, on the table of injuries.", Opposing: true},
	{Name: "maneuver", Doc: "A maneuver, or taking aim. Its dice may also be given as test."},
	{Name: "aim", Doc: "Another key for the dice of the maneuver roll, when taking aim."},
	{Name: "block", Doc: "The score that the target's next action has to beat."},
	{Name: "stealth", Doc: "An ambusher's Dexterity + Stealth."},
	{Name: "surprise", Doc: "The best Wits + Awareness among the ambushed."},
	{Name: "conflict", Doc: "One actor's part in a one-roll conflict."},
	combat.TiebreakRoll, combat.TestRoll, combat.ResistRoll, combat.DamageRoll,
}

var choices = []combat.ChoiceType{
	{Name: "defense", Doc: "How to meet an attack.", Values: []string{dodge, fight, parry, none}, Opposing: true},
	{Name: negateChoice, Doc: "Whether to pay to undo a power.", Values: []string{"keep", "spend"}, Opposing: true},
	{Name: "reroll", Doc: "Whether to spend Willpower on a roll. It also takes the positions of up to three dice.", Values: []string{"keep", "failures"}},
	{Name: "grapple_move", Doc: "What a holder does to a victim who fails to break free.", Values: []string{"hold", "damage", "bite"}, Opposing: true},
	{Name: "stunned", Doc: "How to get over a stunning blow.", Values: []string{"lose_turn", "spend"}},
	{Name: "injury", Doc: "Which injury a 9 or 10 on the table is.", Values: []string{brokenLimb, blinded}, Storyteller: true},
}

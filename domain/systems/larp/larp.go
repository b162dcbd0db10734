// Package larp is the extended combat of a live-action Vampire game: two
// actions a turn, and tests that draw tokens from a bag.
package larp

import (
	"fmt"

	"affray/domain/combat"
	"affray/domain/power"
	"affray/domain/stock"
	"affray/domain/systems/common"
)

// System is the live-action game.
var System = power.Install(combat.System{
	ID: "larp", Name: "Vampire live action",
	Doc:         "The extended combat of the Tenebrae live-action rules: two actions a turn, and tests drawn from a bag.",
	Kinds:       kinds,
	Traits:      traits(),
	DamageTypes: []combat.DamageType{{Name: "wounds", Mark: "X", One: "wound"}},
	Resources:   []combat.Resource{{Name: blood, Max: trackLength}},
	Overrides:   []string{"health", "resolve", "reaction", "reflexes"},
	Conditions:  conditions,
	Rolls: []combat.RollType{
		{Name: attackRoll, Doc: "An attack, a bite to feed, or a shove."},
		{Name: defenseRoll, Doc: "The other side of an attack roll.", Opposing: true},
		{Name: resolveRoll, Doc: "A hunger test."},
		{Name: redrawRoll, Doc: "The one token that Celerity draws again."},
		combat.TestRoll, combat.ResistRoll, combat.DamageRoll,
	},
	Choices: []combat.ChoiceType{
		{Name: defenseChoice, Doc: "Spend one of this round's actions on active defence, before one's turn.", Values: []string{"none", brawl, melee, athletics}, Opposing: true},
		{Name: fortitude, Doc: "Spend a use of Fortitude to stop one wound.", Values: []string{"soak", "keep"}, Opposing: true},
		{Name: celerity, Doc: "Spend a use of Celerity to draw one failed token again.", Values: []string{"keep", "redraw"}},
		{Name: lastHealChoice, Doc: "Heal at once rather than sink into torpor.", Values: []string{"torpor", "heal"}, Opposing: true},
	},
	Die: combat.Die{
		One: "token", Many: "tokens", Verb: "draws", Highest: 1, Labels: map[int]string{0: "Failure", 1: "Success"},
		Wrong: func(face int) string {
			return fmt.Sprintf("must be 1 for a success token or 0 for a failure, not %d", face)
		},
	},
	Presets: presets(),
	Weapons: weapons, Stock: stock.Of("larp"),
	State:  combat.NewState[state],
	Phases: phases,
	Actions: []combat.AnyAction{
		inAmbush(power.WithRiders(attack, func(p *attackParams) []string { return []string{p.Target} })), inAmbush(aim), inAmbush(activeDefense), inAmbush(boost), inAmbush(feed), inAmbush(heal),
		inAmbush(move), inAmbush(moveOther), leave, inAmbush(discipline), inAmbush(finish), inAmbush(diablerize),
		drawWeapon(), common.Drop, inAmbush(test), inAmbush(activate), inAmbush(power.Extinguish()),
	},
	Effects:    append([]combat.Effect{cannotFlee}, passiveDisciplines...),
	Standalone: standaloneDraw,
	Rules: combat.Rules{
		MaxHealth: func(_ *combat.Fight, c *combat.Combatant) int { return c.Override("health", 4) },
		// Wounds never cost tokens (LARP-22).
		Penalty:    func(*combat.Fight, *combat.Combatant) int { return 0 },
		Derived:    derived,
		Settle:     settle,
		Start:      start,
		Arrive:     arrive,
		OpenRound:  openRound,
		CloseRound: letLeave,
		Close:      closeFight,
		PassTime:   passTime,
		Night:      refresh,
		RollDamage: drawDamage,
		Pay:        pay,
		Harm:       applyDamage,
		Heal:       applyHealing,
		Tactic:     tactic,
	},
}, game)

// The rolls and the choices that are not named after a Discipline.
const (
	attackRoll  = "attack"
	defenseRoll = "defense"
	resolveRoll = "resolve"
	redrawRoll  = "redraw"

	defenseChoice  = "defense"
	lastHealChoice = "last_heal"
)

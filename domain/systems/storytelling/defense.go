package storytelling

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/power"
)

// The answers to the choice of defense (NWOD-15).
var (
	defend        = combat.Option{Value: "defend", Label: "Defend"}
	dodge         = combat.Option{Value: "dodge", Label: "Dodge", Cost: "this round's action"}
	keepDodge     = combat.Option{Value: "dodge", Label: "Keep dodging"}
	withWillpower = combat.Option{Value: Willpower, Label: "Defend at +2", Cost: "1 Willpower"}
	holdBack      = combat.Option{Value: "none", Label: "Hold Defense back"}
)

// DefenseChoice is put to the target of an attack that Defense counts against.
var DefenseChoice = combat.ChoiceType{
	Name: "defense", Doc: "How to meet an attack that Defense counts against.", Opposing: true,
	Values: []string{defend.Value, dodge.Value, withWillpower.Value, holdBack.Value},
}

// Defense is the lower of Dexterity and Wits, plus any Skill that the game adds, less what armor takes (NWOD-3, COFD-2).
// It is the value before attacks wear it down. Wounds never lower it (NWOD-13).
func Defense(x combat.Context) Stat {
	c := x.Bearer
	defense := newStat(DefenseStat, c.Overrides[DefenseStat])
	switch {
	case c.Overridden(DefenseStat):
	case NatureOf(c).Ephemeral:
		defense = fromTraits(x, DefenseStat, func(dots [3]int) int { return creatures(c).GhostDefense(c, dots[0], dots[1]) }, GhostPower, Finesse)
	default:
		defense = bodilyDefense(x)
	}
	defense.Derive(x, baseDefenseStat)
	defense.Derive(x, DefenseStat)
	return defense
}

// bodilyDefense is the formula, with a term for each effect on one of its two parts.
func bodilyDefense(x combat.Context) Stat {
	var attribute, skill int
	encumbrance := wornArmor(x.Bearer).Defense
	defense := fromTraits(x, DefenseStat, func(dots [3]int) int {
		attribute, skill = min(dots[0], dots[1]), dots[2]
		return max(0, attribute+skill+encumbrance)
	}, "dexterity", "wits", settings(x.Bearer.Fight()).DefenseSkill)
	change := func(part *int, by combat.Context, stat string) {
		for _, term := range by.DerivedTerms(stat, *part) {
			*part += term.Dice
			defense.add(term.Label, max(0, attribute+skill+encumbrance)-defense.Total())
		}
	}
	change(&attribute, x, defenseAttributeStat)
	change(&skill, x, defenseSkillStat)
	if x.Attack.By != nil && !x.Attacking() {
		change(&skill, attacker(x), opposedSkillStat)
	}
	return defense
}

// HasDefense is false of one who cannot try to avoid a blow.
func HasDefense(x combat.Context) bool {
	return Awake(x.Bearer) && !Helpless(x.Bearer) && !x.Cannot(combat.Defending)
}

// Guard is how a defender meets one attack.
type Guard struct {
	// Up is false where Defense is lost or held back, and Dodges true for one who gave up their action for it.
	Up, Dodges bool
	// AttacksMet is what earlier attacks take off Defense, and Willpower what a point has added.
	AttacksMet, Willpower int
}

// Wear takes the earlier attacks off Defense, with a term for each effect that changes how many count.
func (g Guard) Wear(x combat.Context, defense *Stat) {
	whole, met := defense.Total(), g.AttacksMet
	defense.Lower(met)
	for _, term := range x.DerivedTerms(attacksMetStat, met) {
		met += term.Dice
		defense.add(term.Label, max(0, whole-max(0, met))-defense.Total())
	}
}

// CurrentGuard is how a combatant would meet the next attack if they simply defended.
func CurrentGuard(x combat.Context) Guard {
	if c := x.Bearer; HasDefense(x) {
		return Guard{Up: true, Dodges: c.Has(Dodging), AttacksMet: state(c.Fight(), c).AttacksMet}
	}
	return Guard{}
}

// Defend asks the target of an attack how they meet it, and pays for the answer (NWOD-14, NWOD-15).
func Defend(t *combat.Table, x combat.Context) Guard {
	c, guard := x.Bearer, CurrentGuard(x)
	options := append(make([]combat.Option, 0, 4), defend)
	if guard.Up {
		if guard.Dodges {
			options = append(options, keepDodge)
		} else if canDodge(t.Fight, x) {
			options = append(options, dodge)
		}
		if CanSpendWillpower(t.Fight, c) {
			options = append(options, withWillpower)
		}
	}
	options = append(options, holdBack)
	answer := t.Choose(combat.Question{
		Name: DefenseChoice.Name, To: c, Options: options, Moot: !guard.Up,
		Format: "%s attacks. How does %s defend?", Args: []any{t.Actor, c},
	}).Value
	if !guard.Up || answer == holdBack.Value {
		return Guard{}
	}

	st := state(t.Fight, c)
	st.AttacksMet++
	st.Defended = true
	switch {
	case answer == withWillpower.Value:
		SpendWillpower(t, c, " on Defense")
		guard.Willpower = WillpowerResistance
	case answer == dodge.Value && !guard.Dodges:
		c.ActionsLeft, guard.Dodges = 0, true
		startDodging(t, c)
	}
	return guard
}

// canDodge is true of one who has an action, and is free to give it up now.
func canDodge(f *combat.Fight, x combat.Context) bool {
	c := x.Bearer
	return f.CanAct(c) && c.ActionsLeft > 0 && !InGrapple(c) && !slices.ContainsFunc([]string{reacting, dodgeType, combat.Acting}, x.Cannot)
}

func startDodging(t *combat.Table, c *combat.Combatant) {
	c.Lose(Aiming)
	c.Gain(combat.Condition{Name: Dodging, Rounds: 1})
	t.Say("%s gives up the action to Dodge", c)
}

const dodgeType = "dodge"

var dodgeAction = combat.Action[power.Riders]{
	Name: dodgeType, Label: "Dodge", Common: true, Timing: combat.Reaction,
	Doc: "Use the action, even out of turn, to Dodge for the rest of the round (NWOD-16).",
	Check: func(s *combat.Scene, _ *power.Riders) error {
		return RefuseInGrapple(s.Actor, "Dodge")
	},
	Resolve: func(t *combat.Table, _ *power.Riders) { startDodging(t, t.Actor) },
}

// Expose takes a combatant's Defense away for the rest of the round.
func Expose(c *combat.Combatant) { c.Gain(combat.Condition{Name: Exposed, Rounds: 1}) }

package cofd

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

// modify holds the caller's modifiers to the Rule of Five, with a term for what is cut (COFD-4).
// The terms of effects are already in the pool, and do not count towards the five.
func modify(s *combat.Scene, r *combat.Request, stated []combat.Modifier) {
	const limit = 5
	sum, held := 0, 0
	for _, m := range stated {
		sum += m.Dice
		held += max(-limit, min(m.Dice, limit))
	}
	if options(s.Fight).RuleOfFive == "total" {
		held = max(-limit, min(sum, limit))
	}
	r.Apply(stated)
	r.Pool.Add("rule of five", held-sum)
	storytelling.Modify(s, r, nil)
}

var (
	justResist    = combat.Option{Value: "none", Label: "Just resist"}
	spendToResist = combat.Option{Value: storytelling.Willpower, Label: "Spend Willpower", Cost: "1 Willpower"}
	resistChoice  = combat.ChoiceType{
		Name: "resist", Doc: "Whether to spend Willpower against a contested test or a power.", Opposing: true,
		Values: []string{justResist.Value, spendToResist.Value},
	}
)

// ResistBonus implements storytelling.Edition. One who resists may spend Willpower: +2 with Stamina, Resolve or Composure, and otherwise +3 (COFD-3).
func (*Options) ResistBonus(t *combat.Table, c *combat.Combatant, traits []string) (dice int) {
	q := combat.Question{
		Name: resistChoice.Name, To: c, Options: []combat.Option{justResist},
		Format: "Does %s spend Willpower to resist?", Args: []any{c},
	}
	if storytelling.Awake(c) && storytelling.CanSpendWillpower(t.Fight, c) {
		q.Options = append(q.Options, spendToResist)
	}
	if t.Choose(q).Value != spendToResist.Value {
		return 0
	}
	storytelling.SpendWillpower(t, c, " to resist")
	if slices.ContainsFunc(traits, func(name string) bool { return name == "stamina" || name == "resolve" || name == "composure" }) {
		return storytelling.WillpowerResistance
	}
	return storytelling.WillpowerDice
}

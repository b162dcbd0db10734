package v5

import (
	"affray/domain/combat"
	"affray/domain/dice"
)

// lastWound is the worst result on the table: death or torpor, in place of an injury.
const lastWound = ""

// injuryOf is the table of crippling injuries (V5-30). The Storyteller may make a broken limb blindness instead.
func injuryOf(total int) string {
	switch {
	case total <= 6:
		return stunned
	case total <= 8:
		return headTrauma
	case total <= 10:
		return brokenLimb
	case total == 11:
		return severeWound
	case total == 12:
		return crippled
	}
	return lastWound
}

var (
	stunOptions = []combat.Option{
		{Value: "lose_turn", Label: "Lose a turn", Cost: "the next action"},
		{Value: "spend", Label: "Shake it off", Cost: "1 Willpower"},
	}
	injuryOptions = []combat.Option{{Value: brokenLimb, Label: "A broken limb"}, {Value: blinded, Label: "Blinded"}}
)

// cripple rolls on the table for one who was hurt while impaired. The same injury does not stack.
func cripple(t *combat.Table, c *combat.Combatant) {
	injury := combat.Fold(t, func() string {
		r := t.NewRoll("crippling", c)
		r.Dice, r.Bonus = dice.Sum{}, t.Pool()
		r.Bonus.Add("aggravated boxes", c.Health.Marks[aggravated])
		total := t.Roll(r).Total
		t.SayPrivately(c, "%s rolls %d for a crippling injury", c, total)
		return injuryOf(total)
	})
	switch injury {
	case stunned:
		stun(t, c)
	case lastWound:
		succumb(c)
	case brokenLimb:
		q := combat.Question{Name: "injury", To: c, Format: "Which injury does %s suffer?", Args: []any{c}, Options: injuryOptions}
		c.Keep(t.Choose(q).Value, true)
	default:
		c.Keep(injury, true)
	}
	settle(t, c, "")
}

func stun(t *combat.Table, c *combat.Combatant) {
	if c.Has(stunned) {
		return
	}
	q := combat.Question{Name: "stunned", To: c, Format: "%s is stunned: lose a turn, or spend Willpower?", Args: []any{c}, Options: stunOptions}
	if !canSpendWillpower(c) {
		q.Options = stunOptions[:1]
	}
	if t.Choose(q).Value == "spend" {
		spendWillpower(t, c, "shaking off a stun", 1)
	} else {
		loseTurn(t, c, stunned)
	}
}

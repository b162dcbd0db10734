package power

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// price is one part of a cost.
type price struct {
	name   string
	amount *expression
}

// Spending is the deed of spending something on a power, as in spend_willpower.
func Spending(name string) string { return "spend_" + name }

// Cost is what the whole activation costs.
func (a *Activation) Cost(s *combat.Scene) (cost combat.Numbers) {
	for _, part := range a.Power.cost {
		if amount := a.amount(part.amount); amount > 0 {
			cost = append(cost, combat.Number{Name: part.name, Value: amount})
		}
	}
	for _, rule := range a.Power.rules {
		if rule.Cost != nil {
			cost = rule.Cost(s, a, cost)
		}
	}
	return cost
}

// payment is what one activate command pays. Last is false while more must follow before the power works (V20-37).
type payment struct {
	now  combat.Numbers
	last bool
}

// changedIn is the memory of the round in which a change last went on.
const changedIn = "changed_in"

// underWay is the user's condition of changing, if it is for this power.
func (a *Activation) underWay() *combat.Condition {
	if held := a.User.Condition(Changing); held != nil && held.From != nil && held.From.Power == a.Power.ID {
		return held
	}
	return nil
}

func (a *Activation) payment(s *combat.Scene) (payment, error) {
	p, game := a.Power, Of(s.System).Game
	paying, actions := payment{now: a.Cost(s), last: true}, 1
	gradual := slices.IndexFunc(paying.now, func(part combat.Number) bool { return part.Name == game.Gradual })
	takesTime := s.Stage == combat.Fighting && p.Use == Action
	if under := a.underWay(); under != nil {
		if round, _ := a.User.Recall(changedIn, ""); takesTime && round == s.Turn.Round {
			return paying, narrate.Refuse("once_a_round", "%s can put only one action a round into %s", a.User, p.Name)
		}
		if actions += under.From.Turns; gradual >= 0 {
			paying.now[gradual].Value = max(0, paying.now[gradual].Value-under.Value)
		}
	}
	if err := a.checkHas(s, paying.now); err != nil {
		return paying, err
	}
	if takesTime && gradual >= 0 && !p.InOneRound {
		if left, limited := game.limit(s, a.User, game.Gradual); limited && paying.now[gradual].Value > left {
			paying.now[gradual].Value, paying.last = max(0, left), false
		}
	}
	if takesTime && actions < a.amount(p.actions) {
		paying.last = false
	}
	if !paying.last {
		paying.now = slices.DeleteFunc(paying.now, func(part combat.Number) bool { return part.Name != game.Gradual })
	}
	return paying, a.checkLimits(s, paying.now)
}

func (g *Game) limit(s *combat.Scene, c *combat.Combatant, name string) (left int, limited bool) {
	if g.Limit == nil || s.Stage != combat.Fighting {
		return 0, false
	}
	return g.Limit(s, c, name)
}

// checkHas refuses a cost that the user cannot pay at all.
func (a *Activation) checkHas(s *combat.Scene, cost combat.Numbers) error {
	for _, part := range cost {
		err := s.Forbids(a.User, combat.Situation{}, Spending(part.Name))
		if check := Of(s.System).Game.CheckCost; err == nil && check != nil {
			err = check(s, a, part.Name, part.Value)
		} else if err == nil {
			err = CheckResource(a.User, part.Name, part.Value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (a *Activation) checkLimits(s *combat.Scene, cost combat.Numbers) error {
	for _, part := range cost {
		if left, limited := Of(s.System).Game.limit(s, a.User, part.Name); limited && part.Value > max(left, 0) {
			return narrate.Refuse(part.Name+"_limit", "%s can spend only %d more %s this round, and %s takes %d", a.User, max(left, 0), part.Name, a.Power.Name, part.Value)
		}
	}
	return nil
}

// pay adds to the sentence under way.
func (a *Activation) pay(t *combat.Table, cost combat.Numbers) {
	for _, part := range cost {
		if spend := Of(t.System).Game.Spend; part.Value > 0 && spend != nil {
			spend(t, a, part.Name, part.Value)
		} else if part.Value > 0 {
			SpendResource(t, a.User, part.Name, part.Value)
		}
	}
}

// SpendResource takes a cost from a resource, and adds it to the sentence under way.
func SpendResource(t *combat.Table, c *combat.Combatant, name string, amount int) {
	t.Detail(c, "%d %s", -c.Adjust(name, -amount), name)
}

// goOn notes an action that has not yet completed the power.
func (a *Activation) goOn(t *combat.Table, paying payment) {
	changing := combat.Condition{Name: Changing, From: &combat.Activated{Power: a.Power.ID, Points: a.Points, Form: a.Form, Turns: 1}}
	if under := a.underWay(); under != nil {
		changing.Value, changing.From.Turns = under.Value, under.From.Turns+1
	}
	changing.Value += paying.now.Get(Of(t.System).Game.Gradual)
	t.Say("%s works at %s", a.User, a.name())
	a.pay(t, paying.now)
	t.Detail(a.User, "it needs another action, in a later round")
	a.User.Remember(changedIn, "", t.Turn.Round)
	Give(t, a.User, changing)
}

package larp

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

type defenseParams struct {
	Skill string `json:"skill" validate:"required,oneof=brawl melee athletics" doc:"The skill to defend with."`
}

// activeDefense adds a skill to the round's defences. See offerDefense for taking it before one's turn (LARP-8).
var activeDefense = combat.Action[defenseParams]{
	Name: "active_defense", Label: "Active defence", Common: true, Example: `{"skill": "athletics"}`,
	Doc: "Add Brawl, Melee or Athletics to every defence this round. It cannot share a round with feeding.",
	Check: func(s *combat.Scene, _ *defenseParams) error {
		if thisRound(s.Actor).Fed {
			return narrate.Refuse("cannot_defend", "%s went to feed this round, and cannot take active defence as well", s.Actor)
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *defenseParams) {
		if t.Actor.Has(defending) {
			t.Warn("already_defending", "%s was already defending this round, so this only sets the skill", t.Actor)
		}
		defend(t, t.Actor, p.Skill)
	},
}

func defend(t *combat.Table, c *combat.Combatant, skill string) {
	thisRound(c).Guard = skill
	c.Gain(combat.Condition{Name: defending})
	t.Say("%s takes active defence%s", c, narrate.Private{Of: c.ID, Words: " with " + skill})
}

func defenseOptions(cost string) []combat.Option {
	return []combat.Option{
		{Value: "none", Label: "No active defence"},
		{Value: brawl, Label: "Defend with Brawl", Cost: cost},
		{Value: melee, Label: "Defend with Melee", Cost: cost},
		{Value: athletics, Label: "Defend with Athletics", Cost: cost},
	}
}

// canDefend is false of one who has no defence pool in this situation.
func canDefend(t *combat.Table, defender combat.Context) bool {
	return t.CanAct(defender.Bearer) && !defender.Cannot(combat.Defending)
}

// offerDefense lets one who is attacked before their turn spend an action on defence.
// Someone whose turn is over has no action to spend, since unused ones are lost.
func offerDefense(t *combat.Table, defender combat.Context) {
	c := defender.Bearer
	if c.Has(defending) || !t.Explains() && c.ActionsLeft == 0 {
		return
	}
	options := defenseOptions(costOfAnAction(c))
	if c.ActionsLeft == 0 || !canDefend(t, defender) || thisRound(c).Fed {
		options = options[:1]
	}
	skill := t.Choose(combat.Question{
		Name: defenseChoice, To: c, Options: options,
		Format: "%s attacks %s. Spend one of this round's actions on active defence?", Args: []any{t.Actor, c},
	}).Value
	if skill != "none" {
		c.ActionsLeft--
		t.Trigger(spendsAction, defender)
		defend(t, c, skill)
	}
}

// addDefense adds Physical, the skill of any active defence, and the effects on defense (LARP-9).
func addDefense(r *combat.Request) {
	if skill := guardOf(r.By); skill != "" {
		addTraits(r, physical, skill)
	} else {
		addTraits(r, physical)
	}
	r.Pool.AddTerms(r.By.In(r.Situation).DerivedTerms(defenseStat, r.Pool.Total()))
}

// guardOf is the skill of an active defence, or "". A condition set by hand names none, and gets the best.
func guardOf(c *combat.Combatant) string {
	if !c.Has(defending) {
		return ""
	}
	if chosen := thisRound(c).Guard; chosen != "" {
		return chosen
	}
	best := brawl
	for _, skill := range [...]string{melee, athletics} {
		if poolSize(c, skill) > poolSize(c, best) {
			best = skill
		}
	}
	return best
}

// poolSize is the tokens of Physical and a skill.
func poolSize(c *combat.Combatant, skill string) int {
	r := combat.Request{By: c}
	addTraits(&r, physical, skill)
	return r.Pool.Total()
}

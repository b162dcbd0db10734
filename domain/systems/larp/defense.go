package larp

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

type defenseParams struct {
	Skill string `json:"skill" validate:"required,oneof=brawl melee athletics" doc:"The skill to defend with."`
}

// activeDefense is LARP-8.
var activeDefense = combat.Action[defenseParams]{
	Name: "active_defense", Label: "Active defence", Example: `{"skill": "athletics"}`,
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

var (
	usualDefenses      = defenseOptions("1 action")
	diableristDefenses = defenseOptions("1 action, and the soul")
)

// offerDefense lets one who is attacked before their turn spend an action on defence.
// Only they still have any, since what a turn leaves unused is lost.
func offerDefense(t *combat.Table, c *combat.Combatant) {
	options := usualDefenses
	switch {
	case c.Has(defending), !t.Explains() && c.ActionsLeft == 0:
		return
	case c.ActionsLeft == 0, !t.CanAct(c), thisRound(c).Fed:
		options = options[:1]
	case c.Has(diablerizing):
		options = diableristDefenses
	}
	skill := t.Choose(combat.Question{
		Name: defenseChoice, To: c, Options: options,
		Format: "%s attacks %s. Spend one of this round's actions on active defence?", Args: []any{t.Actor, c},
	}).Value
	if skill != "none" {
		c.ActionsLeft--
		c.Lose(aiming)
		loseSoul(t, c)
		defend(t, c, skill)
	}
}

// defensePool adds Physical, any active defence and Fortitude's active power (LARP-9, LARP-21).
func defensePool(pool combat.Pool, c *combat.Combatant) combat.Pool {
	pool = physicalPool(pool, c, guardOf(c))
	pool.Add(fortitudeDefense, activeBonus(c, fortitudeDefense, fortitude))
	return pool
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

func poolSize(c *combat.Combatant, skill string) int {
	pool := physicalPool(combat.Pool{}, c, skill)
	return pool.Total()
}

package v5

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// share is one target of a split pool (V5-16).
type share struct {
	ID   string `json:"id" of:"combatant" validate:"required"`
	Dice int    `json:"dice" validate:"min=1,max=100" doc:"An even part of what the others leave, if left out."`
}

func (share) Shorthand() string { return "id" }

func (p *attackParams) shares() []share {
	if p.Targets != nil {
		return p.Targets
	}
	return []share{{ID: p.Target}}
}

// statedDice is what the caller's modifiers will add to a roll. They belong to the whole pool, not to each share.
func statedDice(s *combat.Scene, r *roll) int { return s.StatedDice(r.Name, r.By, true) }

// claimed counts the dice that the shares name, and the shares that name none.
func (p *attackParams) claimed() (dice, open int) {
	for _, part := range p.Targets {
		if dice += part.Dice; part.Dice == 0 {
			open++
		}
	}
	return dice, open
}

func (p *attackParams) checkSplit(s *combat.Scene, whole roll) error {
	pool := max(1, whole.Pool.Total()+statedDice(s, &whole))
	if dice, open := p.claimed(); dice+open > pool {
		return narrate.Refuse("split_too_large", "%s has %d dice to split, and these shares need %d", s.Actor, pool, dice+open)
	}
	return nil
}

// split gives each target's roll. The Hunger dice go to the shares in order.
func (p *attackParams) split(s *combat.Scene, whole roll) (targets []*combat.Combatant, rolls []roll) {
	targets, rolls = make([]*combat.Combatant, len(p.Targets)), make([]roll, len(p.Targets))
	stated, hungry := statedDice(s, &whole), whole.hunger
	claimed, open := p.claimed()
	left := max(1, whole.Pool.Total()+stated) - claimed
	for i, part := range p.Targets {
		dice := part.Dice
		if dice == 0 {
			dice = (left + open - 1) / open
			left, open = left-dice, open-1
		}
		own := whole
		own.Pool.Set("other targets", dice-stated)
		own.hunger = min(hungry, dice)
		hungry -= own.hunger
		targets[i], rolls[i] = s.Get(part.ID), own
	}
	return targets, rolls
}

// linkedToAnother is true of one who has a condition that another keeps up, such as a hold.
func linkedToAnother(c *combat.Combatant) bool {
	return slices.ContainsFunc(c.Conditions, func(condition combat.Condition) bool { return condition.By != "" })
}

package storytelling

import "affray/domain/combat"

// NewHit starts the damage of an attack.
func NewHit(t *combat.Table, attack *combat.Attack, target *combat.Combatant, harm combat.Harm) combat.Hit {
	h := t.Hit(attack.By, target, harm)
	h.Weapon, h.Attack = attack.Weapon.ID, attack
	return h
}

// HitSteps are a game's own steps between the stages of a hit. Either may be nil.
type HitSteps struct {
	// HoldBack is what the attacker chose to do in place of full damage.
	HoldBack func()
	// Armor is what armor does to the damage. It returns any part that it has split off as another type.
	Armor func() (split []*combat.Hit)
}

// Mitigate takes a hit through every stage, and returns the parts of it that are to be marked.
func Mitigate(t *combat.Table, h *combat.Hit, steps HitSteps) (parts []*combat.Hit) {
	t.ApplyStage(combat.Dealt, h)
	t.ApplyStage(combat.Typed, h)
	if steps.HoldBack != nil {
		steps.HoldBack()
	}
	t.ApplyStage(combat.Ignored, h)
	t.ApplyStage(combat.Taken, h)
	var split []*combat.Hit
	if steps.Armor != nil {
		split = steps.Armor()
	}
	t.ApplyStage(combat.Armored, h, split...)
	t.ApplyStage(combat.Reduced, h, split...)
	return append([]*combat.Hit{h}, split...)
}

package storytelling

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/power"
)

// NewHit starts the damage of an attack.
func NewHit(t *combat.Table, attack *combat.Attack, target *combat.Combatant, harm combat.Harm) combat.Hit {
	h := t.Hit(attack.By, target, harm)
	h.Weapon, h.Attack, h.Cause = attack.Weapon.ID, attack, StatsOf(attack.Weapon).cause(harm)
	if h.Cause == combat.Fire {
		h.Harm = min(harm, Lethal)
	}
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
	if h.Harm == Aggravated {
		// An effect may soften some of the points, and needs a part to move them to.
		split = slices.Insert(split, 0, new(h.Split("", 0, Lethal)))
	}
	t.ApplyStage(combat.Armored, h, split...)
	t.ApplyStage(combat.Reduced, h, split...)
	return append([]*combat.Hit{h}, split...)
}

// ignite sets fire to the target of a weapon that does so. Nothing of a ghost will burn.
func ignite(h *combat.Hit) {
	c := h.Target
	if h.Attack == nil || c.Status == combat.Dead || NatureOf(c).Ephemeral || c.Has(Twilight) {
		return
	}
	if value, held := StatsOf(h.Attack.Weapon).Burning, c.Condition(power.Burning); value > 0 && (held == nil || held.Value < value) {
		c.Gain(combat.Condition{Name: power.Burning, Value: value})
	}
}

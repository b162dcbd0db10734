package cofd

import (
	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

// applyDamage marks the Storyteller's damage. With mitigate, general armor takes off points under either option.
func applyDamage(t *combat.Table, h *combat.Hit, mitigate bool) {
	if !mitigate {
		hurt(t, h)
		return
	}
	land(t, h, storytelling.HitSteps{Armor: func() (split []*combat.Hit) {
		armor := storytelling.ArmorAgainst(h, "")
		if options(t.Fight).Armor == "damage" {
			return throughArmor(h, &storytelling.Weapon{}, armor)
		}
		armor.General.Absorb(h)
		return nil
	}})
}

// armorStep is what armor does to a weapon's hit at a part of the body. It is nil where armor comes off the pool instead.
func armorStep(t *combat.Table, h *combat.Hit, w *storytelling.Weapon, part string) func() []*combat.Hit {
	if options(t.Fight).Armor != "damage" {
		return nil
	}
	return func() []*combat.Hit { return throughArmor(h, w, storytelling.ArmorAgainst(h, part)) }
}

// throughArmor lets ballistic armor turn lethal points into bashing, which it
// splits off, and then general armor take points away, worst first (COFD-14).
func throughArmor(h *combat.Hit, w *storytelling.Weapon, armor storytelling.Protection) (split []*combat.Hit) {
	points, piercing := h.Amount(), w.Piercing
	if points == 0 {
		return nil
	}
	const label = "ballistic armor"
	softened := h.Split(label, 0, storytelling.Bashing)
	if w.Shoots() {
		piercing = max(0, piercing-armor.Ballistic.Total())
		if ballistic := armor.Against(w); h.Harm == storytelling.Lethal {
			ballistic.Own.Label = label
			ballistic.Absorb(h)
			softened.Add(label, points-h.Amount())
		}
	}
	armor.General.Lower(piercing)
	armor.General.Absorb(h, &softened)
	if h.Harm != storytelling.Bashing && h.Amount()+softened.Amount() == 0 {
		softened.Add("a lethal hit still bruises", 1)
	}
	return []*combat.Hit{&softened}
}

// land takes a hit through its stages to the track, and returns the points dealt.
func land(t *combat.Table, h *combat.Hit, steps storytelling.HitSteps) int {
	return hurt(t, storytelling.Mitigate(t, h, steps)...)
}

// hurt marks the parts of one hit, worst first. The target may be Beaten Down by it, and
// its source may have gone past their intent. It returns the points dealt.
func hurt(t *combat.Table, parts ...*combat.Hit) int {
	source, target := parts[0].Source, parts[0].Target
	alive := target.Status != combat.Dead
	dealt := storytelling.Wound(t, parts...)
	worst, bashing := storytelling.Bashing, 0
	for _, h := range parts {
		if h.Harm == storytelling.Bashing {
			bashing += h.Amount()
		} else if h.Amount() > 0 {
			worst = min(worst, h.Harm)
		}
	}
	if dealt > 0 {
		beatDown(t, target, worst, bashing)
		if source != nil && source != target {
			checkIntent(t, source, worst, alive && target.Status == combat.Dead)
		}
	}
	t.AfterHit(parts[0], dealt)
	return dealt
}

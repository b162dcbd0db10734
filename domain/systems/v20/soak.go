package v20

import "affray/domain/combat"

// soakNames are the derived values, by type of damage.
var soakNames = [...]string{aggravated: "soak_aggravated", lethal: "soak_lethal", bashing: "soak_bashing"}

// soakRoll has the dice of V20-15: Stamina against bashing, and against lethal for
// the hardy; Fortitude and other effects; and armor, which never helps against fire. A werewolf has Stamina against all three.
func soakRoll(s *combat.Scene, h *combat.Hit, fire bool) roll {
	c, name := h.Target, soakNames[h.Harm]
	r := woundRoll(s, "soak", c, h.Situation())
	r.setDifficulty("soak difficulty", soakDifficulty(h))
	stated := c.Overridden(name)
	byStamina := h.Harm == bashing || natureOf(c).lupine || h.Harm == lethal && (natureOf(c).hardy || options(s.Fight).MortalsSoakLethal)
	switch {
	case stated:
		if r.Pool.Add("soak", c.Overrides[name]); byStamina {
			r.Tag(stamina)
		}
	case byStamina:
		r.AddTraits(stamina)
	}
	x := c.In(r.Situation)
	r.Pool.AddTerms(x.DerivedTerms(name, r.Pool.Total()))
	if armor := armorOf(c).Soak; h.Harm != aggravated || !fire && (options(s.Fight).ArmorSoaksAggravated || armor.Aggravated != nil) {
		worn := armor.against(h.Harm) * one(!stated)
		r.Pool.Add("armor", worn)
		r.Pool.AddTerms(x.DerivedTerms(armorStat, worn))
	}
	r.Complete()
	return r
}

// mitigate takes a hit through all that lessens it: soak, effects, and the halving of bashing for the undead.
func mitigate(t *combat.Table, h *combat.Hit, fire bool) {
	t.ApplyStage(combat.Ignored, h)
	t.ApplyStage(combat.Taken, h)
	if h.Amount() > 0 && !silverBites(h.Target, h.Cause) {
		soak(t, h, soakRoll(&t.Scene, h, fire))
	}
	t.ApplyStage(combat.Armored, h)
	t.ApplyStage(combat.Reduced, h)
	if h.Harm == bashing && natureOf(h.Target).undead && options(t.Fight).VampiresHalveBashing {
		h.Set("halved", h.Amount()/2)
	}
}

func soak(t *combat.Table, h *combat.Hit, r roll) {
	h.Add("soak", -combat.Fold(t, func() int { return min(h.Amount(), r.throw(t, "soak").Successes) }))
}

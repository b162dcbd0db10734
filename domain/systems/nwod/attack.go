package nwod

import (
	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

var attack = combat.Action[storytelling.Attack]{
	Name: "attack", Label: "Attack", Common: true, Example: `{"target": "thug"}`, Asks: []string{"target"},
	Doc:    "Roll Attribute + Skill + weapon, less Defense and armor. Each success is a point of damage (NWOD-12).",
	Afford: func(s *combat.Scene, p *storytelling.Attack) error { return p.Afford(s) },
	Check: func(s *combat.Scene, p *storytelling.Attack) error {
		k := storytelling.NewStrike(s, p)
		k.Spread = spread(s, p)
		return k.Check(s)
	},
	Resolve: func(t *combat.Table, p *storytelling.Attack) {
		k, targets := storytelling.NewStrike(&t.Scene, p), p.List(t.Fight)
		if !storytelling.GoesAhead(t, k.Facts, targets...) {
			return
		}
		k.Begin(t)
		if extra, label := extraAttacks(&k, targets[0]); extra > 0 {
			flurry(t, &k, targets, extra, label)
		} else {
			k.AtEach(t, targets, func(target *combat.Combatant) { strike(t, &k, target, combat.Term{}) })
		}
	},
}

// attackResult is what the dice of one attack come to. Damage is the successes that get past any cover.
type attackResult struct {
	successes, damage int
	// worn is what the cover lost, if it has a Structure.
	worn    int
	fumbled bool
}

// strike is an attack at one target. Penalty is what it loses for following others in a maneuver.
func strike(t *combat.Table, k *storytelling.Strike, target *combat.Combatant, penalty combat.Term) {
	rerolled := k.Cover != nil && options(t.Fight).CoverPenetration == "reroll"

	r := k.Roll(t, target)
	k.Rating(target).AddTo(&r.Pool)
	r.Pool.Add(penalty.Label, penalty.Dice)
	r.Pool.AddIf(k.Count() > 1, "several targets", -k.Count())
	if k.MeetsDefense(target) {
		subtractDefense(t, &r)
	}
	armor := storytelling.ArmorAt(storytelling.Attacked(&r), k.CalledShot)
	if !rerolled {
		armor.Against(&k.Stats).SubtractFrom(&r)
	}

	k.Announce(t, target)
	result := combat.Fold(t, func() attackResult {
		tally := storytelling.Throw(t, r, k.Dice(t.Fight))
		successes, damage, worn := tally.Successes, tally.Successes, 0
		if k.Cover != nil {
			if damage = max(0, successes-k.Cover.Durability); t.Explains() {
				worn = damage
			}
		}
		if rerolled && damage > 0 {
			successes = penetrate(t, k, target, damage, armor)
			damage = successes
		}
		return attackResult{successes, damage, worn, tally.Outcome == storytelling.DramaticFailure}
	})
	defer k.Cover.Wear(t, result.worn)
	switch {
	case result.fumbled:
		k.Fumble(t)
	case result.damage > 0:
		h := k.Hit(t, target)
		h.Successes = result.successes
		h.Add("successes", result.successes)
		h.Set("cover", result.damage)
		dealt := land(t, &h, func() { stopBullet(&h, &k.Stats, armor) })
		if dealt > 0 && result.successes >= storytelling.Exceptional {
			k.Stake(t, target)
		}
		aftermath(t, k, target, dealt)
	case result.successes > 0:
		t.Add("the cover takes it")
	}
}

// penetrate rolls what got through cover as a pool of its own, less armor (NWOD-25).
func penetrate(t *combat.Table, k *storytelling.Strike, target *combat.Combatant, through int, armor storytelling.Protection) int {
	r := t.NewRoll("penetration", k.By)
	r.Situation = k.Against(target)
	r.Pool.Add("through cover", through)
	armor.Against(&k.Stats).SubtractFrom(&r)
	t.Add("through the cover")
	return storytelling.Roll(t, r).Successes
}

// stopBullet makes a bullet bashing, unless it pierces bulletproof armor (NWOD-17). What is a bane to its target stays one.
func stopBullet(h *combat.Hit, w *storytelling.Weapon, armor storytelling.Protection) {
	bane := h.Harm == storytelling.Aggravated && (w.Fire || w.Silver || w.Blessed)
	if w.Type == storytelling.Firearm && !bane && armor.Bulletproof && w.Piercing <= armor.Ballistic.Total() {
		h.Become("bulletproof armor", storytelling.Bashing)
	}
}

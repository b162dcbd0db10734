package nwod

import (
	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

// land takes a hit through its stages to the track, and returns the points dealt. Armor is what the target's armor does to it, or nil.
func land(t *combat.Table, h *combat.Hit, armor func()) int {
	parts := storytelling.Mitigate(t, h, storytelling.HitSteps{Armor: func() (split []*combat.Hit) {
		if armor != nil {
			armor()
		}
		return nil
	}})
	return hurt(t, parts...)
}

// hurt marks the parts of a hit as they stand, and returns the points dealt.
func hurt(t *combat.Table, parts ...*combat.Hit) int {
	dealt := storytelling.Wound(t, parts...)
	t.AfterHit(parts[0], dealt)
	return dealt
}

// applyDamage marks the Storyteller's damage. With no pool to take dice from, armor takes off points.
func applyDamage(t *combat.Table, h *combat.Hit, mitigate bool) {
	if mitigate {
		land(t, h, func() { storytelling.ArmorAgainst(h, "").General.Absorb(h) })
	} else {
		hurt(t, h)
	}
}

// aftermath is what a hit does beside its damage: a knockout, a stun or a knockdown (NWOD-32 to NWOD-34).
func aftermath(t *combat.Table, k *storytelling.Strike, target *combat.Combatant, damage int) {
	heavy := damage >= storytelling.Size(target)
	if heavy && (k.CalledShot == "head" || k.By.In(k.Against(target)).Granted(knocksOut)) {
		knockOut(t, k, target, damage)
	}
	if !storytelling.Awake(target) || damage == 0 && storytelling.Untouchable(target) {
		return
	}
	if heavy && k.Stats.Stun {
		target.Keep(storytelling.Stunned, true)
		settle(t, target, "")
	}
	if k.Knockdown || k.Stats.Knockdown {
		knockDown(t, k, target)
	}
}

// knockOut leaves one who fails a roll of Stamina unconscious for so many rounds (NWOD-33).
func knockOut(t *combat.Table, k *storytelling.Strike, c *combat.Combatant, rounds int) {
	if !storytelling.NatureOf(c).Faints || !storytelling.Awake(c) {
		return
	}
	t.Say("%s reels from the blow to the head", c)
	if !storytelling.Passes(t, storytelling.TraitRoll(&t.Scene, "knockout", c, k.Against(k.By), "stamina")) {
		c.Gain(combat.Condition{Name: storytelling.KnockedOut, Rounds: rounds})
		settle(t, c, "")
	}
}

// knockDown leaves one who fails a roll of Dexterity + Athletics prone (NWOD-34).
func knockDown(t *combat.Table, k *storytelling.Strike, c *combat.Combatant) {
	if c.Has(storytelling.Prone) {
		return
	}
	t.Say("%s staggers", c)
	if !storytelling.Passes(t, storytelling.TraitRoll(&t.Scene, "knockdown", c, k.Against(k.By), "dexterity", "athletics")) {
		c.Keep(storytelling.Prone, true)
	}
}

var coupDeGrace = combat.Action[storytelling.FinishingBlow]{
	Name: "coup_de_grace", Label: "Coup de grâce", Common: true, Example: `{"target": "thug"}`, Deeds: []string{combat.Attacking},
	Doc: "Finish off someone helpless, with no roll (NWOD-35).",
	Check: func(s *combat.Scene, p *storytelling.FinishingBlow) error {
		return p.Check(s, storytelling.AtMercy(s.Get(p.Target)))
	},
	Resolve: func(t *combat.Table, p *storytelling.FinishingBlow) {
		k, target := p.Strike(&t.Scene), t.Get(p.Target)
		if !t.BeforeAttack(k.Facts, target) {
			return
		}
		k.Begin(t)
		t.Say("%s deals %s a coup de grâce with %s", k.By, target, k.By.A(k.With))
		h := k.Hit(t, target)
		if options(t.Fight).CoupDeGrace == "kill" {
			// It kills whomever it can harm at all, so no other stage may lessen it.
			h.Harm = storytelling.Aggravated
			h.Add("coup de grâce", target.Health.Max-target.Health.Marks[storytelling.Aggravated])
			t.ApplyStage(combat.Ignored, &h)
			hurt(t, &h)
			return
		}
		unrolled := k.Roll(t, target)
		k.Rating(target).AddTo(&unrolled.Pool)
		h.Add("attack pool", t.Finish(&unrolled).Pool)
		land(t, &h, func() {
			armor := storytelling.ArmorAgainst(&h, "")
			armor.Against(&k.Stats).Absorb(&h)
			stopBullet(&h, &k.Stats, armor)
		})
	},
}

package cofd

import (
	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

var killingBlow = combat.Action[storytelling.FinishingBlow]{
	Name: "killing_blow", Label: "Killing blow", Common: true, Example: `{"target": "thug"}`, Deeds: []string{combat.Attacking},
	Doc: "Do Attribute + Skill + modifiers + weapon rating as damage to someone defenseless, with no roll and no armor (COFD-25).",
	Check: func(s *combat.Scene, p *storytelling.FinishingBlow) error {
		target := s.Get(p.Target)
		if err := p.Check(s, storytelling.AtMercy(target) || storytelling.Bound(target)); err != nil {
			return err
		}
		return checkViolence(s, 0, target)
	},
	Resolve: func(t *combat.Table, p *storytelling.FinishingBlow) {
		k, target := p.Strike(&t.Scene), t.Get(p.Target)
		if !t.BeforeAttack(k.Facts, target) {
			return
		}
		payViolence(t, target)
		k.Begin(t)

		unrolled := t.NewRoll("attack", k.By)
		unrolled.Main, unrolled.Situation = true, k.Against(target)
		attribute, skill := k.Traits()
		unrolled.AddTraits(storytelling.OwnTraits(k.By, []string{attribute, skill})...)
		traits := unrolled.Pool.Total()

		t.Say("%s deals %s a killing blow with %s", k.By, target, k.By.A(k.With))
		h := k.Hit(t, target)
		h.Add("attribute and skill", traits)
		k.Rating(target).AddToHit(&h)
		h.Add("modifiers", t.Finish(&unrolled).Pool-traits)
		land(t, &h, storytelling.HitSteps{})
		t.SayEffect(k.By, breakingPoint, "%s faces a breaking point", k.By)
	},
}

package cofd

import (
	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

var killingBlow = combat.Action[storytelling.Finish]{
	Name: "killing_blow", Label: "Killing blow", Example: `{"target": "thug"}`,
	Doc: "Do Attribute + Skill + modifiers + weapon rating as damage to someone defenseless, with no roll and no armor (COFD-25).",
	Check: func(s *combat.Scene, p *storytelling.Finish) error {
		target := s.Get(p.Target)
		if err := p.Check(s, storytelling.AtMercy(target) || target.Has(storytelling.Immobilized)); err != nil {
			return err
		}
		return checkViolence(s, 0, target)
	},
	Resolve: func(t *combat.Table, p *storytelling.Finish) {
		k, target := p.Strike(&t.Scene), t.Get(p.Target)
		payViolence(t, target)
		k.Begin(t)

		whole := combat.Request{Name: "attack", By: k.By, Main: true}
		attribute, skill := k.Traits()
		whole.Pool.AddSkill(k.By, attribute, skill)
		traits := whole.Pool.Total()

		t.Say("%s deals %s a killing blow with %s", k.By, target, k.By.A(k.With))
		h := k.Hit(t, target, harmOf(t.Fight, k.With))
		h.Add("attribute and skill", traits)
		h.Add("weapon", k.Stats.Rating)
		h.Add("modifiers", t.Finish(&whole).Pool-traits)
		hurt(t, &h)
		t.SayEffect(k.By, breakingPoint, "%s faces a breaking point", k.By)
	},
}

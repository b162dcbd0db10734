package v20

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/power"
)

// The causes of damage that package combat has no name for (ALL-24).
const (
	impact = "impact"
	edged  = "edged"
	bullet = "bullet"
	fangs  = "fangs"
)

// cause is what effects are told of an attack's damage. A part of the body that does aggravated damage counts as claws and fangs.
func (a *attack) cause() string {
	switch stats := statsOf(a.weapon); {
	case stats.Fire:
		return combat.Fire
	case stats.Silver:
		return combat.Silver
	case a.with == firearm:
		return bullet
	case a.harm() == bashing:
		return impact
	case a.harm() == aggravated && stats.Skill == brawl:
		return fangs
	}
	return edged
}

// harmOf is the type of damage that a cause does to someone.
func harmOf(_ *combat.Fight, c *combat.Combatant, cause string) combat.Harm {
	switch {
	case cause == impact, cause == bullet && natureOf(c).undead:
		return bashing
	case cause == fangs, combat.Burns(cause), silverBites(c, cause):
		return aggravated
	}
	return lethal
}

// silverBites is true of silver against a werewolf who is not in homid (V20-43).
func silverBites(c *combat.Combatant, cause string) bool {
	return cause == combat.Silver && natureOf(c).lupine && c.Granted(shifted)
}

// The difficulties of V20-36.
const (
	burningSoak  = 5
	sunlitSoak   = 7
	fireFear     = 7
	sunlightFear = 8
)

func soakDifficulty(h *combat.Hit) int {
	switch {
	case h.Lingering && h.Cause == combat.Fire:
		return cmp.Or(h.Difficulty, burningSoak)
	case h.Lingering && h.Cause == combat.Sunlight:
		return cmp.Or(h.Difficulty, sunlitSoak)
	}
	return cmp.Or(h.Difficulty, standardDifficulty)
}

// fearBurn calls for the test that follows fire or sunlight, soaked or not (V20-36).
func fearBurn(t *combat.Table, h *combat.Hit) {
	switch c := h.Target; {
	case !combat.Burns(h.Cause) || !natureOf(c).undead || !canFear(c) || !power.FirstBurn(t, h):
	case h.Cause == combat.Fire:
		fearDue(t, c, fireFear)
	default:
		fearDue(t, c, sunlightFear)
	}
}

// ignite is a hit with a weapon that sets its target alight.
func (a *attack) ignite(t *combat.Table, target *combat.Combatant) {
	power.Ignite(t, target, combat.Condition{Name: power.Burning, Value: statsOf(a.weapon).Ignites, Difficulty: a.SoakDifficulty})
}

// withOwnParams is a common action that takes more parameters in this game.
func withOwnParams[P, Common any](action combat.Action[Common], check func(*combat.Scene, *P) error, resolve func(*combat.Table, *P)) combat.Action[P] {
	return combat.Action[P]{
		Name: action.Name, Label: action.Label, Doc: action.Doc, Example: action.Example,
		Storyteller: action.Storyteller, NoActor: action.NoActor, Common: action.Common, When: action.When, Check: check, Resolve: resolve,
	}
}

type damageParams struct {
	combat.DamageParams
	SoakDifficulty int `json:"soak_difficulty" validate:"min=2,max=10" default:"6" doc:"With mitigate; 6, if left out."`
}

var applyDamageAction = withOwnParams(combat.ApplyDamage, func(_ *combat.Scene, p *damageParams) error { return p.Check() }, func(t *combat.Table, p *damageParams) {
	t.WarnUnused(p.SoakDifficulty > 0 && !p.Mitigate, "soak_difficulty", "with mitigate")
	h := p.Hit(t)
	h.Difficulty = p.SoakDifficulty
	applyDamage(t, &h, p.Mitigate)
})

type conditionParams struct {
	combat.ConditionParams
	SoakDifficulty int `json:"soak_difficulty" validate:"min=2,max=10" doc:"For burning, 5 if left out; for sunlit, 7."`
}

var setCondition = withOwnParams(combat.SetCondition,
	func(s *combat.Scene, p *conditionParams) error {
		return combat.SetCondition.Check(s, &p.ConditionParams)
	},
	func(t *combat.Table, p *conditionParams) {
		condition, _ := p.Read(&t.Scene) // The check has passed it.
		if p.Condition == power.Burning || p.Condition == power.Sunlit {
			condition.Difficulty = p.SoakDifficulty
		}
		t.WarnUnused(p.SoakDifficulty != condition.Difficulty, "soak_difficulty", "for burning and sunlit")
		t.SetByHand(t.Get(p.Target), condition)
	})

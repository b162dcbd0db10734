package combat

// AttackRuling is what the Storyteller may say of an attack, in every system (ALL-31).
type AttackRuling struct {
	Skill       string `json:"skill" of:"skill" doc:"The Storyteller's: a Skill to roll in place of the usual one."`
	DamageType  string `json:"damage_type" of:"damage_type" doc:"The Storyteller's: the type of damage, whatever the weapon and the target."`
	BonusDamage int    `json:"bonus_damage" validate:"min=-100,max=100" doc:"The Storyteller's: added to a hit, as dice where damage is rolled and else as points."`
}

// RulingParams are the parameters of an attack that no player may give.
var RulingParams = []string{"skill", "damage_type", "bonus_damage", "soak_difficulty"}

// RulingLabel names the terms and steps that come from an AttackRuling.
const RulingLabel = "ruling"

func (r *AttackRuling) ruling() *AttackRuling { return r }

// applyRuling follows the stages of the attacker, if the hit is that of the command's own attack.
func (t *Table) applyRuling(stage HitStage, h *Hit) {
	params, ok := t.use.Params.(interface{ ruling() *AttackRuling })
	switch {
	case !ok || h.Attack == nil || h.Source != t.Actor:
	case stage == Dealt && !t.System.RollsDamage:
		h.Add(RulingLabel, params.ruling().BonusDamage)
	case stage == Typed && params.ruling().DamageType != "":
		h.Become(RulingLabel, t.System.Harm(params.ruling().DamageType))
		h.ruled = true
	}
}

// Retype is Become for a change that follows from the weapon and the target. A type that the Storyteller has given stands.
func (h *Hit) Retype(label string, harm Harm) {
	if !h.ruled {
		h.Become(label, harm)
	}
}

// snatch puts an improvised weapon, which may be nil, in the actor's hand until the function that it returns is called.
func (t *Table) snatch(weapon *Gear) (drop func()) {
	actor := t.Actor
	if weapon == nil || actor == nil {
		return func() {}
	}
	actor.snatched = weapon
	return func() { actor.snatched = nil }
}

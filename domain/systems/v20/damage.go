package v20

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

// harm is the type of the blow, before anything about its target or aim.
func (b *assault) harm() combat.Harm {
	if b.aggravated {
		return aggravated
	}
	return statsOf(b.weapon).harm()
}

// damageRoll is V20-14. Bonus is the dice that the attack or parry earned.
func (b *assault) damageRoll(s *combat.Scene, label string, bonus int) roll {
	c := b.by
	r := roll{Request: combat.Request{Name: "damage", By: c, Pool: s.Pool(), Difficulty: standardDifficulty}}
	automatic := 0
	if b.with != firearm {
		r.Pool.AddTrait(c, strength)
		addBoost(&r.Pool, c, strength)
		automatic = addPotence(&r.Pool, c)
		r.Pool.Add("wounds", woundPenalty(c))
	}
	_, called := calledShot(b.CalledShot)
	r.Pool.Add("weapon", statsOf(b.weapon).Damage)
	r.Pool.Add(b.name, b.damage)
	r.Pool.Add("called shot", called)
	r.Pool.Add(label, bonus)
	r.read = woundDice(s.Fight, automatic)
	return r
}

// retype is what the weapon and its aim do to the type of damage (V20-15).
func (b *assault) retype(target *combat.Combatant) (why string, harm combat.Harm) {
	head := b.CalledShot == "head" || b.CalledShot == "eye"
	switch harm = b.harm(); {
	case b.with == firearm && harm == lethal && target.Kind == vampire && !head && !b.stakes(target):
		return "bullets against a vampire", bashing
	case harm == bashing && head && b.weapon.ID != combat.Unarmed:
		return "blow to the head", lethal
	}
	return "", harm
}

func (b *assault) stakes(target *combat.Combatant) bool {
	return b.CalledShot == "heart" && statsOf(b.weapon).Stake && target.Kind == vampire
}

const stakeLevels = 3

// levels is what the damage and soak rolls came to.
type levels struct{ rolled, soaked int }

// rollDamage changes nothing, and nor does soak.
func (b *assault) rollDamage(t *combat.Table, label string, bonus int) int {
	return b.damageRoll(&t.Scene, label, bonus).throw(t, "damage").Successes
}

// soak is rolled if there is any damage.
func (b *assault) soak(t *combat.Table, target *combat.Combatant, rolled int, once *combat.Memo[int]) levels {
	if rolled == 0 {
		return levels{}
	}
	soaked := min(rolled, once.Fold(t, func() int {
		_, harm := b.retype(target)
		return rollSoak(t, target, harm, !statsOf(b.weapon).Fire)
	}))
	if !t.Explains() {
		// Only the log needs the two apart.
		return levels{rolled: rolled - soaked}
	}
	return levels{rolled, soaked}
}

// wound marks what is left after soak.
func (b *assault) wound(t *combat.Table, target *combat.Combatant, dealt levels) {
	why, harm := b.retype(target)
	h := t.Hit(b.by, target, b.harm())
	h.Weapon = b.weapon.ID
	h.Add("damage", dealt.rolled)
	h.Become(why, harm)
	reduce(&h, dealt.soaked)
	if h.Amount() == 0 {
		t.Add("no harm done")
		return
	}
	noteSimultaneous(t, target)
	mark(t, &h)
	if b.stakes(target) && h.Amount() >= stakeLevels && target.Status != combat.Dead {
		target.Gain(combat.Condition{Name: staked}) // V20-28
		settle(t, target, "")
	}
	if h.Amount() > rating(target, stamina)+2*one(target.Kind != mortal) && target.Status == combat.Active && !target.Has(staked) {
		target.Gain(combat.Condition{Name: dazed}) // V20-25
		settle(t, target, "")
	}
}

// applyDamage is ALL-11. Aggravated damage from nowhere is taken for fire or sunlight, so armor is no help.
func applyDamage(t *combat.Table, h *combat.Hit, mitigate bool) {
	if mitigate && h.Amount() > 0 {
		reduce(h, rollSoak(t, h.Target, h.Harm, false))
	}
	if h.Amount() == 0 {
		t.Add("no harm done")
	}
	mark(t, h)
}

type targetParams struct {
	Target string `json:"target" of:"combatant" validate:"required"`
}

var removeStake = combat.Action[targetParams]{
	Name: "remove_stake", Label: "Remove a stake", Example: `{"target": "thug"}`, When: combat.AnyStage,
	Doc: "Pull the stake out of a vampire. The Storyteller can also clear the condition.",
	Check: func(s *combat.Scene, p *targetParams) error {
		if target := s.Get(p.Target); !target.Has(staked) {
			return narrate.Refuse("invalid_target", "%s is not staked", target)
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *targetParams) {
		t.Say("%s pulls the stake out of %s", t.Actor, t.Get(p.Target))
		t.Lift(t.Get(p.Target), staked)
	},
}

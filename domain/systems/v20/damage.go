package v20

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// harm is the type of the attack's damage, before anything about its target or aim.
func (a *attack) harm() combat.Harm {
	if a.DamageType != "" {
		return a.by.Fight().System.Harm(a.DamageType)
	}
	if a.aggravated {
		return aggravated
	}
	return statsOf(a.weapon).harm()
}

// damageRoll has Strength, unless a gun does the work, and the dice of the weapon and
// the maneuver (V20-14). Bonus is the dice that the attack or parry earned.
func (a *attack) damageRoll(s *combat.Scene, target *combat.Combatant, label string, bonus int) roll {
	in := a.against(target)
	in.DamageType, in.Cause = s.System.DamageTypes[a.harm()].Name, a.cause()
	r := woundRoll(s, "damage", a.by, in)
	if a.with != firearm && a.power == nil {
		r.AddTraits(strength)
		addWounds(&r.Pool, a.by)
	}
	_, called := calledShot(a.CalledShot)
	r.Pool.Add("weapon", statsOf(a.weapon).Damage)
	r.Pool.Add(a.name, a.damage)
	r.Pool.Add("called shot", called)
	r.Pool.Add(combat.RulingLabel, a.BonusDamage)
	r.Pool.Add(label, bonus)
	return r
}

// retype is what the weapon and its aim do to the type of damage (V20-15).
func (a *attack) retype(h *combat.Hit) {
	switch head := a.CalledShot == "head" || a.CalledShot == "eye"; {
	case silverBites(h.Target, h.Cause):
		h.Retype(combat.Silver, aggravated)
	case a.with == firearm && h.Harm == lethal && natureOf(h.Target).undead && !head && !a.stakes(h.Target):
		h.Retype("bullets against a vampire", bashing)
	case h.Harm == bashing && head && a.weapon.ID != combat.Unarmed:
		h.Retype("blow to the head", lethal)
	}
}

func (a *attack) stakes(target *combat.Combatant) bool {
	return a.CalledShot == "heart" && statsOf(a.weapon).Stake && natureOf(target).undead
}

const stakeLevels = 3

// rollDamage returns the levels before soak. It changes nothing.
func (a *attack) rollDamage(t *combat.Table, target *combat.Combatant, label string, bonus int) int {
	r := a.damageRoll(&t.Scene, target, label, bonus)
	return r.throw(t, "damage").Successes
}

// newHit is the attack's hit on a target, with no levels yet.
func (a *attack) newHit(t *combat.Table, target *combat.Combatant) combat.Hit {
	h := t.Hit(a.by, target, a.harm())
	h.Attack, h.Cause, h.Difficulty = a.facts, a.cause(), a.SoakDifficulty
	if a.power == nil {
		h.Weapon = a.weapon.ID
	}
	return h
}

// wound takes the levels that were rolled through soak to the track.
func (a *attack) wound(t *combat.Table, target *combat.Combatant, rolled int) {
	h := a.newHit(t, target)
	h.Add("damage", rolled)
	t.ApplyStage(combat.Dealt, &h)
	t.ApplyStage(combat.Typed, &h)
	a.retype(&h)
	mitigate(t, &h, statsOf(a.weapon).Fire)
	if h.Amount() == 0 {
		t.SayStopped(&h, "no harm done")
	} else {
		noteSimultaneous(t, target)
		mark(t, &h)
		a.stakeOrDaze(t, target, h.Amount())
	}
	t.AfterHit(&h, h.Amount())
	fearBurn(t, &h)
}

// stakeOrDaze is what a heavy enough hit does beyond its wound (V20-25, V20-28).
func (a *attack) stakeOrDaze(t *combat.Table, target *combat.Combatant, levels int) {
	switch {
	case a.stakes(target) && levels >= stakeLevels && target.Status != combat.Dead:
		target.Gain(combat.Condition{Name: staked})
	case a.power == nil && levels > target.Trait(stamina)+2*one(natureOf(target).hardy) && target.Status == combat.Active && t.CanAct(target):
		target.Gain(combat.Condition{Name: dazed})
	default:
		return
	}
	settle(t, target, "")
}

// applyDamage marks damage that came from no attack (ALL-11). Armor is no help against aggravated damage of no stated cause, which may be fire.
func applyDamage(t *combat.Table, h *combat.Hit, mitigated bool) {
	if h.Cause == combat.Sunlight && !natureOf(h.Target).undead {
		h.Set("not a vampire", 0)
	}
	if mitigated {
		mitigate(t, h, h.Cause == "" || combat.Burns(h.Cause))
	}
	if h.Amount() == 0 {
		t.SayStopped(h, "no harm done")
	} else if t.Use().Type == power.ActivateType && t.Actor != nil && h.Source == t.Actor {
		noteSimultaneous(t, h.Target)
	}
	mark(t, h)
	t.AfterHit(h, h.Amount())
	fearBurn(t, h)
}

type targetParams struct {
	Target string `json:"target" of:"combatant" validate:"required"`
}

var removeStake = combat.Action[targetParams]{
	Name: "remove_stake", Label: "Remove a stake", Common: true, Example: `{"target": "thug"}`, When: combat.AnyStage,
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

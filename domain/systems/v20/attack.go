package v20

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

type attackParams struct {
	Target   string   `json:"target" of:"combatant" doc:"Whom to attack. Only a strafe, which may have targets instead, goes without."`
	Targets  []string `json:"targets" of:"combatant" validate:"max=20" doc:"Those caught by a strafe."`
	Maneuver string   `json:"maneuver" validate:"oneof=strike kick claw bite clinch hold tackle sweep disarm weapon_strike squeeze shot burst full_auto strafe throw" doc:"By default strike, weapon_strike or shot, as the weapon suggests."`
	Weapon   string   `json:"weapon" of:"weapon" doc:"The ready weapon, if left out."`
	circumstances
	effort
}

var attack = combat.Action[attackParams]{
	Name: attackType, Label: "Attack", Example: `{"target": "thug"}`,
	Doc:  "Attack, and go on through the target's defence, damage and soak to the health track.",
	When: []combat.Stage{combat.Setup, combat.Fighting}, Asks: []string{"target"},
	TimingOf: func(s *combat.Scene, p *attackParams) combat.Timing {
		if surprises(s.Actor, p) {
			return combat.Reflexive
		}
		return combat.Main
	},
	Afford: affordRate, Check: checkAttack, Resolve: resolveAttack,
}

// assault is an attack with its defaults filled in.
type assault struct {
	*attackParams
	*maneuver
	by      *combat.Combatant
	targets []*combat.Combatant
	weapon  *combat.Weapon
	// surprise is the free attack of an ambush (V20-23).
	surprise bool
}

func newAssault(s *combat.Scene, p *attackParams) assault {
	b := assault{attackParams: p, by: s.Actor, surprise: surprises(s.Actor, p)}
	b.maneuver, b.weapon = chooseManeuver(b.by, p.Maneuver, b.by.Weapon(p.Weapon), p.Weapon != "")
	if p.Target != "" {
		b.targets = s.Alone(s.Get(p.Target))
	} else {
		b.targets = s.GetAll(p.Targets)
	}
	return b
}

func (b *assault) attackRoll(s *combat.Scene) roll {
	slot := none
	if !b.surprise {
		slot = slotFor(s, attackType, b.attackParams)
	}
	r := actionRoll(s, "attack", b.traits(b.weapon), slot, &b.effort)
	b.addCircumstances(&r)
	return r
}

// sure is true of what hits with no roll, as one success (V20-16, V20-27).
func (b *assault) sure() bool {
	return b.maneuver == crush || b.maneuver != strafe && motionless(b.targets[0])
}

func checkAttack(s *combat.Scene, p *attackParams) error {
	b := newAssault(s, p)
	if s.Stage == combat.Setup && !b.surprise {
		return narrate.Refuse("not_started", `The fight has not started; send {"type": "start"} first`)
	}
	if err := b.checkTargets(s); err != nil {
		return err
	}
	if err := b.checkWeapon(); err != nil {
		return err
	}
	if err := b.checkManeuver(s); err != nil {
		return err
	}
	if err := b.checkRange(); err != nil {
		return err
	}
	if b.sure() {
		return p.check(s)
	}
	return p.checkRoll(s, b.attackRoll(s))
}

func (b *assault) checkTargets(s *combat.Scene) error {
	switch {
	case len(b.targets) == 0:
		return narrate.Invalid("/target", "is required")
	case b.Target != "" && len(b.Targets) > 0:
		return narrate.Invalid("/targets", "cannot be given together with target")
	case len(b.targets) > 1 && b.maneuver != strafe:
		return narrate.Invalid("/targets", "can name more than one only for a strafe")
	}
	for _, target := range b.targets {
		if _, err := s.Target(target.ID); err != nil {
			return err
		}
	}
	return nil
}

func (b *assault) checkManeuver(s *combat.Scene) error {
	c, target := b.by, b.targets[0]
	switch {
	case b.Feed && b.maneuver != bite:
		return narrate.Invalid("/feed", "is only for a bite")
	case b.CalledShot != "" && b.rounds == wholeClip:
		return narrate.Refuse("no_called_shot", "%s cannot pick a spot while emptying the clip", c)
	case b.ranged() && c.Has(blinded):
		return narrate.Refuse("blinded", "%s is blinded and can make no ranged attack", c)
	case b.maneuver == claw && c.Trait("protean") < 2:
		return narrate.Refuse("no_discipline", "%s needs Protean 2 to grow claws", c)
	case b.maneuver == crush && !clinchedWith(c, target):
		return narrate.Refuse("not_clinched", "%s is not in a clinch with %s", c, target)
	case b.maneuver == bite:
		return checkBite(s, c, target)
	}
	return nil
}

func resolveAttack(t *combat.Table, p *attackParams) {
	b := newAssault(&t.Scene, p)
	b.warnOfUnused(t)
	var r roll
	if e := p.effort; b.sure() {
		e.Willpower = false // There is no roll to spend it on.
		e.spend(t)
	} else {
		e.spend(t)
		r = b.attackRoll(&t.Scene)
	}
	b.announce(t)
	b.expend()
	if b.maneuver == strafe {
		b.spray(t, r)
		return
	}
	target := b.targets[0]
	var defense combat.Memo[exchange]
	b.land(t, target, b.follow(t, target, func() exchange {
		if b.sure() {
			return exchange{net: 1}
		}
		met := combat.Fold(t, func() exchange {
			tally := r.throw(t, "")
			return exchange{net: tally.Successes, botched: tally.Outcome == botch}
		})
		if met.net == 0 {
			return met
		}
		return b.meet(defense.Fold(t, func() exchange { return b.defend(t, target) }), met.net)
	}))
}

func (b *assault) announce(t *combat.Table) {
	switch {
	case !t.Explains():
	case b.weapon.ID == combat.Unarmed:
		t.Say("%s %s %s", b.by, b.verb, b.targets)
	default:
		t.Say("%s %s %s with %s", b.by, b.verb, b.targets, b.by.A(b.weapon))
	}
	if b.surprise {
		t.Add("from ambush")
	}
	if b.CalledShot != "" {
		t.Add("going for the %s", b.CalledShot)
	}
}

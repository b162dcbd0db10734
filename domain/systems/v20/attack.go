package v20

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

type attackParams struct {
	Target   string   `json:"target" of:"combatant" doc:"Whom to attack. Only a strafe, which may have targets instead, goes without."`
	Targets  []string `json:"targets" of:"combatant" validate:"max=20" doc:"Those caught by a strafe."`
	Maneuver string   `json:"maneuver" validate:"oneof=strike kick claw bite clinch hold tackle sweep disarm weapon_strike squeeze shot burst full_auto strafe throw" doc:"By default strike, weapon_strike or shot, as the weapon suggests."`
	Weapon   string   `json:"weapon" of:"weapon" doc:"The ready weapon, if left out."`
	circumstances
	effort
	power.Riders
}

var attackAction = power.WithRiders(combat.Action[attackParams]{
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
}, func(p *attackParams) []string { return append([]string{p.Target}, p.Targets...) })

// attack is an attack with its defaults filled in.
type attack struct {
	*attackParams
	*maneuver
	by      *combat.Combatant
	targets []*combat.Combatant
	weapon  *combat.Weapon
	// surprise is the free attack of an ambush (V20-23).
	surprise bool
	// facts is what effects may know of it.
	facts *combat.Attack
}

func newAttack(s *combat.Scene, p *attackParams) attack {
	a := attack{attackParams: p, by: s.Actor, surprise: surprises(s.Actor, p)}
	a.maneuver, a.weapon = chooseManeuver(a.by, p.Maneuver, a.by.Weapon(p.Weapon), p.Weapon != "")
	if p.Target != "" {
		a.targets = s.Alone(s.Get(p.Target))
	} else {
		a.targets = s.GetAll(p.Targets)
	}
	a.describe()
	return a
}

func (a *attack) describe() {
	a.facts = &combat.Attack{
		By: a.by, Weapon: a.weapon.Gear, Skill: brawl, Maneuver: a.name,
		Close: !a.ranged(), Ranged: a.ranged(), Unarmed: a.weapon.Innate, Firearm: a.with == firearm,
	}
	if traits := a.traits(a.weapon); traits != nil {
		a.facts.Skill = traits[1]
	}
}

// against is the situation of the attacker's rolls against a target, who may be nil.
func (a *attack) against(target *combat.Combatant) combat.Situation {
	return combat.Situation{Other: target, Attack: a.facts}
}

// onlyTarget is nil for a strafe of several.
func (a *attack) onlyTarget() *combat.Combatant {
	if len(a.targets) == 1 {
		return a.targets[0]
	}
	return nil
}

func (a *attack) attackRoll(s *combat.Scene) roll {
	slot := none
	if !a.surprise {
		slot = slotFor(s, attackType, a.attackParams)
	}
	r := actionRoll(s, "attack", a.against(a.onlyTarget()), a.traits(a.weapon), slot, &a.effort)
	a.addCircumstances(&r)
	r.Complete()
	return r
}

// sure is true of what hits with no roll, as one success (V20-16, V20-27).
func (a *attack) sure() bool {
	return a.maneuver == crush || a.maneuver != strafe && motionless(a.targets[0])
}

func checkAttack(s *combat.Scene, p *attackParams) error {
	a := newAttack(s, p)
	if s.Stage == combat.Setup && !a.surprise {
		return narrate.Refuse("not_started", `The fight has not started; send {"type": "start"} first`)
	}
	if err := a.checkTargets(s); err != nil {
		return err
	}
	if err := a.checkWeapon(); err != nil {
		return err
	}
	if err := a.checkManeuver(s); err != nil {
		return err
	}
	if err := a.checkRange(); err != nil {
		return err
	}
	if a.sure() {
		return p.check(s)
	}
	return p.checkRoll(s, a.attackRoll(s))
}

func (a *attack) checkTargets(s *combat.Scene) error {
	switch {
	case len(a.targets) == 0:
		return narrate.Invalid("/target", "is required")
	case a.Target != "" && len(a.Targets) > 0:
		return narrate.Invalid("/targets", "cannot be given together with target")
	case len(a.targets) > 1 && a.maneuver != strafe:
		return narrate.Invalid("/targets", "can name more than one only for a strafe")
	}
	for _, target := range a.targets {
		if _, err := s.Target(target.ID); err != nil {
			return err
		}
	}
	return nil
}

func (a *attack) checkManeuver(s *combat.Scene) error {
	c, target := a.by, a.targets[0]
	switch {
	case a.Feed && a.maneuver != bite:
		return narrate.Invalid("/feed", "is only for a bite")
	case a.CalledShot != "" && a.rounds == wholeClip:
		return narrate.Refuse("no_called_shot", "%s cannot pick a spot while emptying the clip", c)
	case a.ranged():
		return s.Forbids(c, a.against(target), attackingAtRange)
	case a.maneuver == claw && !c.Granted(growsClaws):
		return narrate.Refuse("no_discipline", "%s needs Protean 2 to grow claws", c)
	case a.maneuver == crush && !clinchedWith(c, target):
		return narrate.Refuse("not_clinched", "%s is not in a clinch with %s", c, target)
	case a.maneuver == bite:
		return checkBite(s, c, target)
	}
	return nil
}

func resolveAttack(t *combat.Table, p *attackParams) {
	a := newAttack(&t.Scene, p)
	a.warnOfUnused(t)
	for _, target := range a.targets {
		if !t.BeforeAttack(a.facts, target) {
			return
		}
	}
	var r roll
	if e := p.effort; a.sure() {
		e.Willpower = false // There is no roll to spend it on.
		e.spend(t)
	} else {
		e.spend(t)
		r = a.attackRoll(&t.Scene)
	}
	a.announce(t)
	a.expend()
	if a.maneuver == strafe {
		a.spray(t, r)
		return
	}
	target := a.targets[0]
	var defense combat.Memo[exchange]
	a.land(t, target, a.follow(t, target, func() exchange {
		if a.sure() {
			return exchange{net: 1}
		}
		met := combat.Fold(t, func() exchange {
			tally := r.throw(t, "")
			return exchange{net: tally.Successes, botched: tally.Outcome == botch}
		})
		if met.net == 0 {
			return met
		}
		return a.meet(defense.Fold(t, func() exchange { return a.defend(t, target) }), met.net)
	}))
}

func (a *attack) announce(t *combat.Table) {
	switch {
	case !t.Explains():
	case a.weapon.ID == combat.Unarmed:
		t.Say("%s %s %s", a.by, a.verb, a.targets)
	default:
		t.Say("%s %s %s with %s", a.by, a.verb, a.targets, a.by.A(a.weapon))
	}
	if a.surprise {
		t.Add("from ambush")
	}
	if a.CalledShot != "" {
		t.Add("going for the %s", a.CalledShot)
	}
}

package v20

import (
	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/narrate"
	"affray/domain/power"
)

type attackParams struct {
	Target   string   `json:"target" of:"combatant" doc:"Whom to attack. Only a strafe, which may have targets instead, goes without."`
	Targets  []string `json:"targets" of:"combatant" validate:"max=20" doc:"Those caught by a strafe."`
	Maneuver string   `json:"maneuver" validate:"oneof=strike kick claw bite clinch hold tackle sweep disarm weapon_strike squeeze shot burst full_auto strafe throw" common:"true" doc:"By default strike, weapon_strike or shot, as the weapon suggests."`
	Weapon   string   `json:"weapon" of:"weapon" doc:"The ready weapon, if left out."`
	circumstances
	effort
	power.Riders
	combat.AttackRuling
}

var attackAction = power.WithRiders(combat.Action[attackParams]{
	Name: attackType, Label: "Attack", Common: true, Example: `{"target": "thug"}`,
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
	// power is nil unless the attack is itself the use of one. Its document may give the roll.
	power     *power.Activation
	powerRoll *power.Roll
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
		Close: !a.ranged(), Ranged: a.ranged(), Unarmed: a.weapon.Innate && a.power == nil, Firearm: a.with == firearm,
	}
	if traits := a.rolled(); traits != nil {
		a.facts.Skill = traits[len(traits)-1]
	}
}

// rolled is the Attribute and the Ability of the attack, or nil if it has no roll.
func (a *attack) rolled() []string {
	traits := a.traits(a.weapon)
	if a.Skill != "" && traits != nil {
		return []string{traits[0], a.Skill}
	}
	return traits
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

func (a *attack) slot(s *combat.Scene) int {
	switch {
	case a.surprise, a.power != nil && a.power.Power.Use != power.Action:
		return none
	case a.power != nil:
		return slotFor(s, power.ActivateType, a.power.Params)
	}
	return slotFor(s, attackType, a.attackParams)
}

func (a *attack) attackRoll(s *combat.Scene) roll {
	r := actionRoll(s, "attack", a.against(a.onlyTarget()), a.rolled(), a.slot(s), &a.effort)
	if a.powerRoll != nil {
		r.addPower(a.powerRoll)
	}
	a.addCircumstances(&r)
	r.Complete()
	return r
}

// sure is true of what hits with no roll, as one success (V20-16, V20-27).
func (a *attack) sure() bool {
	return a.maneuver == crush || a.maneuver != strafe && motionless(a.targets[0])
}

// strikesTrue is true of a close attack that is not split, by one who is granted its success.
func (a *attack) strikesTrue(s *combat.Scene) bool {
	return !a.ranged() && a.maneuver != crush && a.by.Granted(strikesTrue) && (a.slot(s) < 0 || len(stateOf(a.by).Round.intents()) < 2)
}

func checkAttack(s *combat.Scene, p *attackParams) error {
	a := newAttack(s, p)
	if s.Stage == combat.Setup && !a.surprise {
		return narrate.Refuse("not_started", `The fight has not started; send {"type": "start"} first`)
	}
	if err := a.checkTargets(s); err != nil {
		return err
	}
	if err := a.checkBans(s); err != nil {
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
	if a.sure() || a.strikesTrue(s) {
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

// checkBans asks of the deeds that depend on the weapon and the maneuver. It asks of attacking again, for a ban that reads them.
func (a *attack) checkBans(s *combat.Scene) error {
	deeds := append(make([]string, 0, 4), combat.Attacking)
	if !a.ranged() {
		deeds = append(deeds, attackingUpClose)
	}
	if !a.weapon.Innate {
		deeds = append(deeds, combat.UsingWeapons)
	}
	if a.maneuver == clinch || a.maneuver == hold {
		deeds = append(deeds, combat.Grappling)
	}
	return s.Forbids(a.by, a.against(a.targets[0]), deeds...)
}

func (a *attack) checkManeuver(s *combat.Scene) error {
	c, target := a.by, a.targets[0]
	switch {
	case a.Feed && a.maneuver != bite:
		return narrate.Invalid("/feed", "is only for a bite")
	case a.Feed && hasRage(c):
		return narrate.Invalid("/feed", "is not for a werewolf, who has no use for blood")
	case a.CalledShot != "" && a.rounds == wholeClip:
		return narrate.Refuse("no_called_shot", "%s cannot pick a spot while emptying the clip", c)
	case a.ranged():
		return s.Forbids(c, a.against(target), attackingAtRange)
	case a.maneuver == claw && !mayClaw(c) && hasRage(c):
		return narrate.Refuse("no_discipline", "%s has claws only in crinos or hispo", c)
	case a.maneuver == claw && !mayClaw(c):
		return narrate.Refuse("no_discipline", "%s needs Protean 2 to grow claws", c)
	case a.maneuver == crush && !clinchedWith(c, target):
		return narrate.Refuse("not_clinched", "%s is not in a clinch with %s", c, target)
	case a.maneuver == bite:
		return checkBite(s, c, target)
	}
	return nil
}

func mayClaw(c *combat.Combatant) bool { return c.Granted(hasClaws) || c.Granted(growsClaws) }

func resolveAttack(t *combat.Table, p *attackParams) {
	a := newAttack(&t.Scene, p)
	a.warnOfUnused(t)
	a.resolve(t)
}

// begin runs what an attack sets off, and returns false if that stops it.
func (a *attack) begin(t *combat.Table) bool {
	for _, target := range a.targets {
		stateOf(a.by).Engaged, stateOf(target).Engaged = true, true
		if !t.BeforeAttack(a.facts, target) {
			if a.surprise {
				a.by.Lose(ambushing)
			}
			return false
		}
	}
	return true
}

// prepare pays for the effort and announces the attack. It returns the roll, or the successes of an attack that needs none.
func (a *attack) prepare(t *combat.Table) (r roll, unrolled int, rolls bool) {
	e := a.effort
	everyDie := !a.ranged() && a.maneuver != crush && a.by.Granted(everyDieHits)
	strikes := !everyDie && a.strikesTrue(&t.Scene)
	if !everyDie && (strikes || a.sure()) {
		e.Willpower = false // There is no roll to spend it on.
		e.spend(t)
		if a.announce(t); strikes {
			t.Trigger(struckTrue, a.by.In(a.against(a.targets[0])))
		}
		return r, 1, false
	}
	e.spend(t)
	r = a.attackRoll(&t.Scene)
	if a.announce(t); everyDie {
		unrolled = min(max(0, r.dice(&t.Scene)), dice.MaxPool) + max(0, r.Successes.Total())
		t.Detail(a.by, "%s with no roll", narrate.Count(unrolled, "success", "successes"))
	}
	return r, unrolled, !everyDie
}

func (a *attack) resolve(t *combat.Table) {
	if !a.begin(t) {
		return
	}
	r, unrolled, rolls := a.prepare(t)
	a.expend()
	if a.maneuver == strafe {
		a.spray(t, r)
		return
	}
	target := a.targets[0]
	var defense combat.Memo[exchange]
	a.land(t, target, a.follow(t, target, func() exchange {
		met := exchange{net: unrolled}
		if rolls {
			met = combat.Fold(t, func() exchange {
				tally := r.throw(t, "")
				return exchange{net: tally.Successes, botched: tally.Outcome == botch}
			})
		}
		if met.net == 0 || a.sure() {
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

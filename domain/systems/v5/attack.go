package v5

import (
	"cmp"
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

type attackParams struct {
	Target     string      `json:"target" of:"combatant" doc:"Whom to attack, unless targets is given."`
	Targets    []share     `json:"targets" validate:"min=1,max=10" doc:"Split the pool over several."`
	Weapon     string      `json:"weapon" of:"weapon" doc:"The ready weapon, if left out."`
	Attribute  string      `json:"attribute" of:"attribute" doc:"In place of the weapon's own: Resolve to snipe, Dexterity to draw and fire, Strength for a gun in a scuffle."`
	Thrown     bool        `json:"thrown" doc:"Throw a melee weapon, with Dexterity + Athletics."`
	AllOut     bool        `json:"all_out" common:"true" doc:"1 more damage, and no defence this round."`
	CalledShot *calledShot `json:"called_shot" doc:"Give up successes to hit one part of the body."`
	Firepower  bool        `json:"firepower" doc:"The attacker has the greater firepower: 1 more die."`
	Positions
	Effort
	CripplingParams
	power.Riders
	combat.AttackRuling

	// wantsReroll is set by a simulated combatant who means to spend Willpower.
	wantsReroll bool
}

// calledShot gives up successes to hit one part of the body (V5-21).
type calledShot struct {
	Part string `json:"part" of:"part" validate:"required" doc:"heart, neck, or any other part for the Storyteller to rule on."`
	Cost *int   `json:"cost" validate:"min=0,max=10" default:"2" doc:"Successes off the attack; 2, if left out."`
}

func (calledShot) Shorthand() string { return "part" }

var attack = withRiders(power.WithRiders(combat.Action[attackParams]{
	Name: "attack", Label: "Attack", Common: true, Example: `{"target": "thug"}`,
	Doc:   "A contest with the target, who dodges, fights back or takes it. The winner does the margin plus the weapon's rating.",
	Check: checkAttack, Resolve: resolveAttack,
	Suggest: func(*combat.Scene) map[string][]any {
		return map[string][]any{"called_shot": {map[string]any{"part": "heart"}, map[string]any{"part": "neck"}, map[string]any{"part": "head"}}}
	},
}, func(p *attackParams) []string {
	return combat.NamesOf(p.shares(), func(s share) string { return s.ID })
}))

func checkAttack(s *combat.Scene, p *attackParams) error {
	if (p.Target == "") == (p.Targets == nil) {
		return narrate.Invalid("/target", "give either target or targets")
	}
	for i, part := range p.shares() {
		if err := checkTarget(s, part.ID); err != nil {
			return err
		}
		if slices.ContainsFunc(p.Targets[:i], func(other share) bool { return other.ID == part.ID }) {
			return narrate.Invalid("/targets", "lists %s twice", s.Get(part.ID))
		}
	}
	w := s.Actor.Weapon(p.Weapon)
	if err := cmp.Or(checkMayWield(s, w), s.Actor.CheckReady(w, 0), checkMayStrike(s, p.describe(s.Actor, w), p.shares()[0].ID)); err != nil {
		return err
	}
	switch {
	case p.Thrown && (w.Innate || statsOf(w).gun()):
		return narrate.Refuse("cannot_throw", "%s needs a melee weapon in hand to throw", s.Actor)
	case !loaded(s.Fight, w):
		return narrate.Refuse("out_of_ammo", "%s has emptied %s; reload with a minor action", s.Actor, s.Actor.The(w))
	case p.AllOut:
		if err := s.Forbids(s.Actor, combat.Situation{Attack: p.describe(s.Actor, w)}, attackingAllOut); err != nil {
			return err
		}
	}
	if err := p.check(s); err != nil || p.Targets == nil {
		return err
	}
	return p.checkSplit(s, p.roll(s, w))
}

// checkMayWield refuses a weapon that is no part of the body to one who has no hands for it.
func checkMayWield(s *combat.Scene, w *combat.Weapon) error {
	if w.Innate {
		return nil
	}
	return s.Forbids(s.Actor, combat.Situation{}, combat.UsingWeapons)
}

// checkMayStrike asks the bans that depend on the weapon or on the way of attacking.
func checkMayStrike(s *combat.Scene, a *combat.Attack, target string) error {
	return s.Forbids(a.By, combat.Situation{Other: s.Get(target), Attack: a}, combat.Attacking)
}

// mayUse is those two checks for a weapon that the rules pick.
func mayUse(c *combat.Combatant, w *combat.Weapon, target *combat.Combatant) bool {
	return (w.Innate || !c.Cannot(combat.UsingWeapons)) &&
		!c.In(combat.Situation{Other: target, Attack: newAttack(c, w, false, "")}).Cannot(combat.Attacking)
}

// checkTarget also keeps the held from attacking anyone but their holder (V5-22).
func checkTarget(s *combat.Scene, id string) error {
	if holder := holderOf(s.Fight, s.Actor); holder != nil && holder.ID != id && id != s.Actor.ID {
		return narrate.Refuse(grappled, "%s is held by %s and can attack nobody else", s.Actor, holder)
	}
	_, err := s.Target(id)
	return err
}

// newAttack describes an attack to the effects that may bear on it.
func newAttack(by *combat.Combatant, w *combat.Weapon, thrown bool, maneuver string) *combat.Attack {
	stats := statsOf(w)
	ranged := thrown || stats.ranged()
	a := &combat.Attack{
		By: by, Weapon: w.Gear, Skill: stats.skill(), Maneuver: maneuver,
		Close: !ranged, Ranged: ranged, Unarmed: w.Innate && !stats.remote(), Firearm: stats.gun(),
	}
	if thrown {
		a.Skill = "athletics"
	}
	return a
}

// attackUnder is the attack that a rider goes on, or nil if it goes on some other command.
func attackUnder(a *power.Activation) *combat.Attack {
	if p, ok := a.Params.(*attackParams); ok {
		return p.describe(a.User, a.User.Weapon(p.Weapon))
	}
	return nil
}

func (p *attackParams) describe(by *combat.Combatant, w *combat.Weapon) *combat.Attack {
	a := newAttack(by, w, p.Thrown, "")
	a.Skill = cmp.Or(p.Skill, a.Skill)
	return a
}

// roll is the whole pool of the attack (V5-13), before any split and before the effects that its targets bear.
func (p *attackParams) roll(s *combat.Scene, w *combat.Weapon) roll {
	a, attribute := p.describe(s.Actor, w), statsOf(w).attribute()
	if p.Thrown {
		attribute = "dexterity"
	}
	if p.Attribute != "" {
		attribute = p.Attribute
	}
	r := combatRoll(s, "attack", s.Actor, combat.Situation{Other: s.Get(p.shares()[0].ID), Attack: a}, attribute, a.Skill, &p.Effort)
	r.wantsReroll = p.wantsReroll
	r.overDistance(statsOf(w), p.distance(a.Ranged))
	r.Pool.AddIf(p.Firepower && a.Ranged, "firepower", 1)
	r.asAction()
	r.addSurge(s, &p.Effort)
	r.Tag(r.Name)
	return r
}

// warnOfCloseCombat names the parameters that only a ranged attack has a use for.
func (p *attackParams) warnOfCloseCombat(t *combat.Table) {
	const where = "in a ranged attack"
	t.WarnUnused(p.Range != "" && p.Range != "close", "range", where)
	t.WarnUnused(p.Cover != "" && p.Cover != none, "cover", where)
	t.WarnUnused(p.OwnCover != "" && p.OwnCover != none, "own_cover", where)
	t.WarnUnused(p.Flanked, "flanked", where)
	t.WarnUnused(p.Firepower, "firepower", where)
}

func resolveAttack(t *combat.Table, p *attackParams) {
	w := t.Actor.Weapon(p.Weapon)
	a := p.describe(t.Actor, w)
	if a.Close {
		p.warnOfCloseCombat(t)
	}
	for _, part := range p.shares() {
		if !t.BeforeAttack(a, t.Get(part.ID)) {
			return
		}
	}
	whole := p.roll(&t.Scene, w)
	x := exchange{
		attack: a, toBeat: beginAction(t, t.Actor, p.Surge), surprise: useSurprise(&whole), allOut: p.AllOut,
		positions: &p.Positions, effort: &p.Effort, crippling: p.CripplingParams,
	}
	all := p.strikeAll(t, &x, whole, w)
	if !all.happened {
		return
	}
	expend(t, w, p.Thrown, p.AllOut)
	if p.AllOut {
		t.Actor.Gain(combat.Condition{Name: attackingAll, Rounds: 1})
		stateOf(t.Actor).Overreached = !all.hit
	}
}

// strikes is what came of an attack, over all its targets.
type strikes struct{ happened, hit bool }

func (p *attackParams) strikeAll(t *combat.Table, x *exchange, whole roll, w *combat.Weapon) strikes {
	if p.Targets == nil {
		r := p.strike(t, *x, whole, w, t.Get(p.Target))
		return strikes{!r.blocked, r.won}
	}
	targets, rolls := p.split(&t.Scene, whole)
	strike := func(i int, target *combat.Combatant, all strikes) strikes {
		if !t.CanAct(t.Actor) {
			return all
		}
		r := p.strike(t, *x, rolls[i], w, target)
		return strikes{all.happened || !r.blocked, all.hit || r.won}
	}
	// One who falls lets go of another, so those in a hold cannot be worked out apart.
	return combat.Gather(t, targets, slices.ContainsFunc(t.Combatants, linkedToAnother), strike)
}

// strike is the attack on one target.
func (p *attackParams) strike(t *combat.Table, x exchange, own roll, w *combat.Weapon, target *combat.Combatant) result {
	p.announce(t, w, target)
	if x.positions.shelters(target, x.distance()) {
		t.Add("the cover stops it")
		return result{}
	}
	details := hitDetails{allOut: p.AllOut, crippling: p.CripplingParams}
	if p.CalledShot != nil {
		x.cost, details.part = successCost{orDefault(p.CalledShot.Cost, 2), "the called shot"}, p.CalledShot.Part
	}
	r, answer := x.fight(t, own, target)
	if r.won {
		landAttack(t, x.attack, target, r.margin, r.critical, x.distance(), details)
	}
	x.strikeBack(t, target, answer, r)
	return r
}

func (p *attackParams) announce(t *combat.Table, w *combat.Weapon, target *combat.Combatant) {
	if !t.Explains() {
		return
	}
	verb, manner := "attacks", ""
	switch stats := statsOf(w); {
	case stats.gun():
		verb = "shoots at"
	case p.Thrown || stats.ranged():
		verb = "makes a throw at"
	case stats.Skill == "drive":
		verb = "rams"
	}
	if p.AllOut {
		manner = ", all out"
	}
	if p.CalledShot != nil {
		manner += ", going for the " + narrate.Words(p.CalledShot.Part).String()
	}
	t.Say("%s %s %s with %s%s", t.Actor, verb, target, t.Actor.A(w), manner)
}

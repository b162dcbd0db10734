package storytelling

import (
	"cmp"
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// Targeting names whom an attack is at.
type Targeting struct {
	Target  string   `json:"target" of:"combatant" doc:"Whom to attack. Give this or targets."`
	Targets []string `json:"targets" of:"combatant" validate:"min=1,max=50" doc:"Several targets of automatic fire, in the order of their rolls."`
}

// IDs names the targets.
func (p *Targeting) IDs() []string {
	if p.Target != "" {
		return []string{p.Target}
	}
	return p.Targets
}

// Count is how many targets there are.
func (p *Targeting) Count() int { return max(1, len(p.Targets)) }

// List finds the targets.
func (p *Targeting) List(f *combat.Fight) []*combat.Combatant {
	if p.Target != "" {
		return []*combat.Combatant{f.Get(p.Target)}
	}
	return f.GetAll(p.Targets)
}

// CheckTargets refuses targets that are missing or cannot be attacked.
func (p *Targeting) CheckTargets(s *combat.Scene) error {
	switch {
	case p.Target == "" && p.Targets == nil:
		return narrate.Invalid("/target", "is required, unless targets is given")
	case p.Target != "" && p.Targets != nil:
		return narrate.Invalid("/targets", "cannot go with target; list them all in targets")
	case p.Target != "":
		_, err := s.Target(p.Target)
		return err
	}
	for _, id := range p.Targets {
		if _, err := s.Target(id); err != nil {
			return err
		}
	}
	return nil
}

// Attack is the parameters of an attack that both games read.
type Attack struct {
	Targeting
	Weapon    string `json:"weapon" of:"weapon" doc:"The ready weapon, if left out."`
	Attribute string `json:"attribute" of:"attribute" doc:"An Attribute to roll in place of the usual one."`
	Effort
	Rush
	Shot
	power.Riders
	combat.AttackRuling
	CalledShot string `json:"called_shot" validate:"oneof=torso arm leg head hand heart eye" doc:"The part to hit, at a penalty."`
	Cover      *Cover `json:"cover" doc:"The target is wholly behind something."`
	Offhand    bool   `json:"offhand" doc:"The weaker hand: -2 dice, unless ambidextrous."`
	Improvised bool   `json:"improvised" doc:"The weapon was not made for this: -1 die."`
	Knockdown  bool   `json:"knockdown" doc:"Try to put the target on the ground."`
}

func (p *Attack) attack() *Attack { return p }

// Cover is something that takes a hit first.
type Cover struct {
	Durability int  `json:"durability" validate:"required,min=0,max=100"`
	Structure  *int `json:"structure" validate:"min=0,max=1000" doc:"Damage above its Durability wears this down, and at 0 it is no cover. In JSON, the event's cover has what is left."`
}

// Wear takes the damage that got past the cover's Durability off its Structure (ALL-38).
func (c *Cover) Wear(t *combat.Table, damage int) {
	if c != nil && c.Structure != nil {
		t.WearCover(combat.CoverLeft{Durability: c.Durability, Structure: *c.Structure}, damage)
	}
}

// Shorthand lets cover be a bare Durability.
func (Cover) Shorthand() string { return "durability" }

// Strike is an attack with its weapon looked up.
type Strike struct {
	*Attack
	By *combat.Combatant
	// With is the weapon, and Stats its numbers as it is being used.
	With  *combat.Weapon
	Stats Weapon
	// Harm is the type of its damage, before any effect.
	Harm combat.Harm
	// Facts is what effects may know of it.
	Facts *combat.Attack
	// Spread is how many targets a maneuver lets it have with no burst, or 0.
	Spread int
}

// NewStrike reads the actor's attack.
func NewStrike(s *combat.Scene, p *Attack) Strike { return strikeBy(s.Actor, p) }

func strikeBy(c *combat.Combatant, p *Attack) Strike {
	// A natural weapon may have gone since the command was checked, with the form that a rider replaced.
	with := c.Weapon(p.Weapon)
	if with == nil {
		with = c.Weapon(combat.Unarmed)
	}
	if cover := p.Cover; cover != nil && cover.Structure != nil && *cover.Structure == 0 {
		p = new(*p)
		p.Cover = nil
	}
	k := Strike{Attack: p, By: c, With: with, Stats: *Stats(with)}
	if p.Thrown && k.Stats.Type == Melee {
		k.Stats.Type = Thrown
	}
	k.Harm, k.Facts = HarmOf(c.Fight(), with), AttackWith(c, with)
	_, skill := k.Stats.Traits()
	k.Facts.Skill = cmp.Or(p.Skill, skill)
	k.Facts.Close, k.Facts.Ranged = !k.Ranged(), k.Ranged()
	return k
}

// AttackWith describes the usual attack with a weapon, for effects to read.
func AttackWith(by *combat.Combatant, w *combat.Weapon) *combat.Attack {
	stats := Stats(w)
	_, skill := stats.Traits()
	return &combat.Attack{
		By: by, Weapon: w.Gear, Skill: skill,
		Close: stats.Type == Melee, Ranged: stats.Type != Melee, Unarmed: w.Innate, Firearm: stats.Type == Firearm,
	}
}

// GoesAhead runs what an attack sets off before it is paid for. It is false if one of its targets has stopped it.
func GoesAhead(t *combat.Table, attack *combat.Attack, targets ...*combat.Combatant) bool {
	return !slices.ContainsFunc(targets, func(target *combat.Combatant) bool { return !t.BeforeAttack(attack, target) })
}

// Attacked is the other party to a roll, in that roll's situation.
func Attacked(r *combat.Request) combat.Context {
	x := r.Other.In(r.Situation)
	x.Other = r.By
	return x
}

// attacker is the other side of a situation in which the bearer is attacked.
func attacker(x combat.Context) combat.Context {
	by := x.Attack.By.In(x.Situation)
	by.Other = x.Bearer
	return by
}

// Against is the situation of the attacker's rolls against one target.
func (k *Strike) Against(target *combat.Combatant) combat.Situation {
	return combat.Situation{Other: target, Attack: k.Facts, DamageType: DamageTypes[k.Harm].Name}
}

// Ranged is true of a shot or a throw, even from arm's length.
func (k *Strike) Ranged() bool { return k.Stats.Type != Melee }

// MeetsDefense is false of a shot from beyond arm's length, unless the target is fast enough for that (NWOD-13).
func (k *Strike) MeetsDefense(target *combat.Combatant) bool {
	return !k.Stats.Shoots() || k.Range == closeRange || target.Granted(DefendsAgainstShots)
}

// Rating is the weapon's against a target, with the effects on it.
func (k *Strike) Rating(target *combat.Combatant) Stat {
	rating := newStat("weapon", k.Stats.Rating)
	rating.Derive(k.By.In(k.Against(target)), weaponRatingStat)
	return rating
}

// Traits is the Attribute and Skill of the attack (NWOD-12).
func (k *Strike) Traits() (attribute, skill string) {
	attribute, skill = k.Stats.Traits()
	if k.By.Trait("dexterity") > k.By.Trait(attribute) && k.By.In(k.Against(nil)).Granted(strikesWithDexterity) {
		attribute = "dexterity"
	}
	return cmp.Or(k.Attribute, attribute), cmp.Or(k.Skill, skill)
}

// Check refuses an attack that the shared rules forbid.
func (k *Strike) Check(s *combat.Scene) error {
	if err := cmp.Or(k.CheckTargets(s), k.checkBurst(), CheckWeapon(s, k.With, k.rounds())); err != nil {
		return err
	}
	if k.Ranged() {
		return cmp.Or(k.checkRanged(s), k.Effort.Check(s))
	}
	if k.Range != "" && k.Range != closeRange && k.Range != shortRange {
		return narrate.Refuse("out_of_range", "%s cannot reach that far with %s", k.By, k.By.A(k.With))
	}
	return cmp.Or(k.checkRush(s), k.Effort.Check(s))
}

// Begin pays for the attack.
func (k *Strike) Begin(t *combat.Table) {
	if !k.Ranged() {
		k.warnOfCloseCombat(t)
	}
	k.Cover.Wear(t, 0)
	k.Spend(t)
	k.beginRush(t)
	k.useAim(t)
	if k.Stats.Type == Thrown {
		k.With.Drop()
	}
	k.With.Fire(k.rounds())
}

// Roll is the attack at one target, before the weapon's rating, Defense, armor and the spread of a burst (NWOD-18 to NWOD-22).
func (k *Strike) Roll(t *combat.Table, target *combat.Combatant) combat.Request {
	s, in := &t.Scene, k.Against(target)
	if in.Cause = k.Stats.cause(k.Harm); k.Stats.Fire || len(k.By.Passives())+len(k.By.Conditions) > 0 {
		in.DamageType = k.typeAgainst(t, target)
	}
	attribute, skill := k.Traits()
	r := TraitRoll(s, "attack", k.By, in, attribute, skill)
	r.Main = true
	pool := &r.Pool
	k.AddTo(pool)
	pool.AddIf(k.AllOut, "all-out", 2)
	pool.AddIf(k.Offhand && !k.By.Granted(EitherHand), "off hand", -2)
	pool.AddIf(k.Improvised || k.Stats.Improvised, "improvised", -1)
	pool.AddIf(k.Stats.Strength > 0 && k.By.Trait(Strength(k.By)) < k.Stats.Strength, "too heavy", -1)

	if k.CalledShot != "" {
		k.addCalledShot(&r)
	}
	if !k.MeetsDefense(target) && HasDefense(Attacked(&r)) {
		r.Tag(pastDefense)
	}
	if k.Ranged() && k.Range == closeRange {
		r.Tag(pointBlank)
	}
	r.Tag(toHit)
	r.Face()
	if k.Ranged() {
		k.addRanged(s, &r)
	}
	return r
}

// typeAgainst is the type of damage that a hit would have, after the attacker's effects. Armor that comes off the pool may depend on it.
func (k *Strike) typeAgainst(t *combat.Table, target *combat.Combatant) string {
	h := k.Hit(t, target)
	t.ApplyStage(combat.Typed, &h)
	return DamageTypes[h.Harm].Name
}

// addCalledShot adds the penalty, of which no effect makes a bonus (NWOD-18).
func (k *Strike) addCalledShot(r *combat.Request) {
	penalty := bodyParts[k.CalledShot].penalty
	if k.CalledShot == "heart" {
		penalty = settings(k.By.Fight()).HeartShot
	}
	r.Pool.Add("called shot", penalty)
	for _, term := range k.By.In(r.Situation).DerivedTerms(calledShotStat, penalty) {
		eased := min(term.Dice, -penalty)
		r.Pool.Add(term.Label, eased)
		penalty += eased
	}
}

// Dice is how the attack's dice are read.
func (k *Strike) Dice(f *combat.Fight) Dice {
	d := Plain(f)
	d.Again, d.Hopeless = k.Stats.Again, k.Ranged() && k.band() >= extremeBand
	return k.On(d)
}

// Announce starts the sentence of the attack at one target.
func (k *Strike) Announce(t *combat.Table, target *combat.Combatant) {
	if !t.Explains() {
		return
	}
	var part string
	if k.CalledShot != "" {
		part = ", going for the " + k.CalledShot
	}
	switch weapon := k.By.A(k.With); {
	case k.Burst != "":
		t.Say("%s fires a %s burst at %s with %s%s", k.By, k.Burst, target, weapon, part)
	case k.Stats.Shoots():
		t.Say("%s shoots at %s with %s%s", k.By, target, weapon, part)
	case k.Ranged():
		t.Say("%s throws %s at %s%s", k.By, weapon, target, part)
	default:
		t.Say("%s attacks %s with %s%s", k.By, target, weapon, part)
	}
}

// Hit starts the damage of the attack.
func (k *Strike) Hit(t *combat.Table, target *combat.Combatant) combat.Hit {
	return NewHit(t, k.Facts, target, k.Harm)
}

// AtEach resolves the attack at each target. A ranged attack at one who is
// shielded by a grappling opponent is at that opponent instead (NWOD-30).
func (k *Strike) AtEach(t *combat.Table, targets []*combat.Combatant, resolve func(target *combat.Combatant)) {
	// One target's fall can free a grapple, or change whom the others are facing. After a surrender, the fall of all can end the fight.
	entangled := len(targets) > 1 && (slices.ContainsFunc(targets, func(c *combat.Combatant) bool { return InGrapple(c) || c.Side != targets[0].Side }) ||
		slices.ContainsFunc(t.Combatants, func(c *combat.Combatant) bool { return c.Status == combat.Surrendered }))
	t.Each(targets, entangled, func(_ int, target *combat.Combatant) {
		if shield := shieldOf(t.Fight, target); shield != nil && k.Ranged() {
			t.Say("%s is sheltering behind %s", target, shield)
			target = shield
		}
		resolve(target)
	})
}

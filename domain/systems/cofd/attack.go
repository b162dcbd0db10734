package cofd

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/systems/storytelling"
)

type attackParams struct {
	storytelling.Attack
	AttackOptions
}

// AttackOptions is the parameters that this game adds to an attack.
type AttackOptions struct {
	GrapplingBystanders bool `json:"grappling_bystanders" doc:"The bystanders are grappling with the target: -4 dice each, not -2."`
	Touch               bool `json:"touch" doc:"Only make contact: Dexterity + Brawl or Weaponry, and no damage."`
	ArmorApplies        bool `json:"armor_applies" doc:"Armor hinders the touch."`
	Pull                *int `json:"pull" validate:"min=0,max=100" doc:"Do at most this much damage; the target gets +1 Defense."`
	PullBashing         bool `json:"pull_bashing" doc:"Spend a point of Willpower to make a Weaponry attack bashing."`
}

// WillpowerCost is the points that the attack's own parameters spend.
func (p *attackParams) WillpowerCost() int {
	if p.PullBashing {
		return p.Effort.WillpowerCost() + 1
	}
	return p.Effort.WillpowerCost()
}

// strike is an attack with its weapon looked up.
type strike struct {
	storytelling.Strike
	AttackOptions
	// main is false of an attack that follows from another roll.
	main bool
}

func (p *attackParams) newStrike(s *combat.Scene) strike {
	base := &p.Attack
	if p.Touch {
		// A touch uses Dexterity, and someone with a gun in one hand touches with the other (COFD-22).
		touch := p.Attack
		touch.Attribute = cmp.Or(touch.Attribute, "dexterity")
		if p.Weapon == "" && stats(s.Actor.Weapon("")).Type != storytelling.Melee {
			touch.Weapon = combat.Unarmed
		}
		base = &touch
	}
	a := strike{storytelling.NewStrike(s, base), p.AttackOptions, true}
	if p.Touch {
		a.Facts.Maneuver = touchManeuver
	}
	return a
}

var attack = combat.Action[attackParams]{
	Name: "attack", Label: "Attack", Common: true, Example: `{"target": "thug"}`, Asks: []string{"target"},
	Doc:    "Roll Attribute + Skill, less Defense. The weapon and armor count as dice or as damage, as the options say (COFD-13, COFD-14).",
	Afford: func(s *combat.Scene, p *attackParams) error { return p.Afford(s) },
	Check: func(s *combat.Scene, p *attackParams) error {
		a := p.newStrike(s)
		if err := cmp.Or(a.Check(s), a.checkOptions()); err != nil {
			return err
		}
		return checkViolence(s, p.WillpowerCost(), p.List(s.Fight)...)
	},
	Resolve: resolveAttack,
}

func resolveAttack(t *combat.Table, p *attackParams) {
	a, targets := p.newStrike(&t.Scene), p.List(t.Fight)
	t.WarnUnused(p.ArmorApplies && !p.Touch, "armor_applies", "with touch")
	t.WarnUnused(p.GrapplingBystanders && p.Bystanders == 0, "grappling_bystanders", "with a number of bystanders")
	if !storytelling.GoesAhead(t, a.Facts, targets...) {
		return
	}
	payViolence(t, targets...)
	if p.PullBashing {
		a.By.Adjust(storytelling.Willpower, -1)
		t.SayPrivately(a.By, "%s spends a point of Willpower to strike with the flat", a.By)
	}
	a.Begin(t)
	a.AtEach(t, targets, func(target *combat.Combatant) { a.resolve(t, target) })
}

// checkOptions refuses a touch, pull or knockdown that the weapon or its wielder cannot manage.
func (a *strike) checkOptions() error {
	attribute, skill := a.Traits()
	control := max(a.By.Trait(attribute), a.By.Trait(skill))
	if _, dice, ok := a.By.StandIn(skill); ok {
		// The higher of two traits is at least half their sum.
		control = (dice + 1) / 2
	}
	switch {
	case a.Touch && a.Ranged():
		return narrate.Refuse("close_combat_only", "%s can only touch with a hand or a melee weapon", a.By)
	case a.Pull != nil && *a.Pull > control:
		return narrate.Refuse("pull_too_high", "%s can pull this blow to at most %d", a.By, control)
	case a.PullBashing && skill != "weaponry":
		return narrate.Refuse("weaponry_only", "%s can only make a Weaponry attack bashing", a.By)
	case a.PullBashing && a.Willpower:
		return narrate.Refuse("willpower_spent", "%s has one point of Willpower an action: for dice or to do bashing damage, not both", a.By)
	case a.Knockdown && !a.canKnockDown():
		return narrate.Refuse("weapon_too_light", "%s needs a melee weapon rated 2 or a firearm rated 3 for a knockdown", a.By)
	}
	return nil
}

func (a *strike) canKnockDown() bool {
	return a.Stats.Knockdown || a.Stats.Rating >= 3 || a.Stats.Rating >= 2 && !a.Stats.Shoots()
}

// resolve makes the attack at one target.
func (a *strike) resolve(t *combat.Table, target *combat.Combatant) {
	x := exchange{Request: a.attackRoll(t, target), dice: a.Dice(t.Fight)}
	if a.MeetsDefense(target) {
		bonus := 0
		if a.Pull != nil {
			bonus = 1
		}
		x.meet(t, bonus)
	}
	result := x.roll(t, func() { a.announce(t, target) })
	switch {
	case result.fumbled:
		a.Fumble(t)
	case result.successes > 0 && a.Touch:
		t.SayEffect(target, "touched", "%s makes contact with %s", a.By, target)
		t.AfterHit(new(a.Hit(t, target)), 0)
	case result.successes > 0:
		h := a.Hit(t, target)
		if x.dodge != nil && options(t.Fight).DodgeCancels == "successes" {
			h.Add("successes past the dodge", result.successes)
		} else {
			h.Add("successes", result.successes)
		}
		a.land(t, &h, result.successes)
	}
	x.riposte(t, result)
}

func (a *strike) announce(t *combat.Table, target *combat.Combatant) {
	if a.Touch {
		t.Say("%s reaches for %s", a.By, target)
	} else {
		a.Announce(t, target)
	}
}

// attackRoll is the attack before Defense (COFD-13, COFD-14, COFD-17, COFD-18).
func (a *strike) attackRoll(t *combat.Table, target *combat.Combatant) combat.Request {
	o, r := options(t.Fight), a.Roll(t, target)
	r.Main = a.main
	pool := &r.Pool
	if o.WeaponRating == "dice" && !a.Touch {
		a.Rating(target).AddTo(pool)
	}
	if n := a.Count(); n > 1 {
		if a.Burst == "medium" && o.MediumBurstPenalty == "extra_targets" {
			n--
		}
		pool.Add("several targets", -n)
	}
	pool.AddIf(a.GrapplingBystanders && a.Ranged(), "bystanders grappling", -2*a.Bystanders)
	if !a.Offhand {
		r.Tag(mainHand)
	}
	r.Tag(needsSight)
	if a.Touch && a.ArmorApplies || !a.Touch && o.Armor == "dice" {
		storytelling.ArmorAt(storytelling.Attacked(&r), a.CalledShot).Against(&a.Stats).SubtractFrom(&r)
	}
	return r
}

// stakeDamage is what a stake must do to reach a vampire's heart (COFD-31).
const stakeDamage = 5

// land works a hit's successes into damage, and marks it.
func (a *strike) land(t *combat.Table, h *combat.Hit, successes int) {
	target, rating := h.Target, a.Rating(h.Target)
	h.Successes = successes
	if options(t.Fight).WeaponRating == "damage" {
		rating.AddToHit(h)
	}
	// Cover that is tougher than the weapon stops the whole hit (COFD-20).
	if a.Cover != nil {
		if a.Cover.Durability > rating.Total() || a.Cover.Durability >= h.Amount() {
			t.Add("the cover takes it")
			return
		}
		h.Add("cover", -a.Cover.Durability)
		defer a.Cover.Wear(t, h.Amount())
	}
	marked := target.Health.Filled()
	dealt := land(t, h, storytelling.HitSteps{HoldBack: func() { a.holdBack(h) }, Armor: armorStep(t, h, &a.Stats, a.CalledShot)})
	if target.Status == combat.Dead || dealt == 0 && storytelling.Untouchable(target) {
		return
	}
	if dealt >= stakeDamage {
		a.Stake(t, target)
	}
	if dealt > 0 {
		a.injure(t, target, injury{dealt, min(marked, target.Health.Max-1), successes >= storytelling.Exceptional})
	}
	if a.Knockdown || a.Stats.Knockdown {
		knockDown(target)
	}
}

// holdBack is the damage that the attacker gave up for a knockdown, or by pulling the blow (COFD-23, COFD-28).
func (a *strike) holdBack(h *combat.Hit) {
	if a.Knockdown {
		h.Set("halved for a knockdown", h.Amount()/2)
	}
	if a.Pull != nil {
		h.Set("pulled blow", min(h.Amount(), *a.Pull))
	}
	if a.PullBashing {
		h.Become("pulled blow", storytelling.Bashing)
	}
}

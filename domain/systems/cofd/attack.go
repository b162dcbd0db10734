package cofd

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/systems/storytelling"
)

type attackParams struct {
	storytelling.Attack
	Finesse
}

// Finesse is the parameters that this game adds to an attack.
type Finesse struct {
	GrapplingBystanders bool `json:"grappling_bystanders" doc:"The bystanders are grappling with the target: -4 dice each, not -2."`
	Touch               bool `json:"touch" doc:"Only make contact: Dexterity + Brawl or Weaponry, and no damage."`
	ArmorApplies        bool `json:"armor_applies" doc:"Armor hinders the touch."`
	Pull                *int `json:"pull" validate:"min=0,max=100" doc:"Do at most this much damage; the target gets +1 Defense."`
	PullBashing         bool `json:"pull_bashing" doc:"Spend a point of Willpower to make a Weaponry attack bashing."`
}

// assault is an attack with its weapon looked up.
type assault struct {
	storytelling.Strike
	Finesse
	// main is false of an attack that follows from another roll.
	main bool
}

func (p *attackParams) assault(s *combat.Scene) assault {
	base := &p.Attack
	if p.Touch {
		// COFD-22. Someone with a gun in one hand touches with the other.
		touch := p.Attack
		touch.Attribute = cmp.Or(touch.Attribute, "dexterity")
		if p.Weapon == "" && stats(s.Actor.Weapon("")).Type != storytelling.Melee {
			touch.Weapon = combat.Unarmed
		}
		base = &touch
	}
	return assault{storytelling.NewStrike(s, base), p.Finesse, true}
}

var attack = combat.Action[attackParams]{
	Name: "attack", Label: "Attack", Example: `{"target": "thug"}`, Asks: []string{"target"},
	Doc:    "Roll Attribute + Skill, less Defense. The weapon and armor count as dice or as damage, as the options say (COFD-13, COFD-14).",
	Afford: func(s *combat.Scene, p *attackParams) error { return p.Afford(s) },
	Check: func(s *combat.Scene, p *attackParams) error {
		a := p.assault(s)
		if err := cmp.Or(a.Check(s), a.checkManner()); err != nil {
			return err
		}
		chosen := p.Points()
		if p.PullBashing {
			chosen++
		}
		return checkViolence(s, chosen, p.List(s.Fight)...)
	},
	Resolve: func(t *combat.Table, p *attackParams) {
		a, targets := p.assault(&t.Scene), p.List(t.Fight)
		t.WarnUnused(p.ArmorApplies && !p.Touch, "armor_applies", "with touch")
		t.WarnUnused(p.GrapplingBystanders && p.Bystanders == 0, "grappling_bystanders", "with a number of bystanders")
		payViolence(t, targets...)
		if p.PullBashing {
			a.By.Adjust(storytelling.Willpower, -1)
			t.SayPrivately(a.By, "%s spends a point of Willpower to strike with the flat", a.By)
		}
		a.Begin(t)
		a.AtEach(t, targets, func(target *combat.Combatant) { a.strike(t, target) })
	},
}

// checkManner refuses a touch, pull or knockdown that the weapon or its wielder cannot manage.
func (a *assault) checkManner() error {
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

func (a *assault) canKnockDown() bool {
	return a.Stats.Knockdown || a.Stats.Rating >= 3 || a.Stats.Rating >= 2 && !a.Stats.Shoots()
}

// strike is the attack at one target.
func (a *assault) strike(t *combat.Table, target *combat.Combatant) {
	x := exchange{
		Request: combat.Request{Name: "attack", By: a.By, Main: a.main, Pool: a.pool(t, target)},
		dice:    a.Dice(t.Fight), target: target,
	}
	if a.MeetsDefense() {
		bonus := 0
		if a.Pull != nil {
			bonus = 1
		}
		x.meet(t, bonus)
	}
	switch result := x.roll(t, func() { a.announce(t, target) }); {
	case result.fumbled:
		a.Fumble(t)
	case result.successes > 0 && a.Touch:
		t.SayEffect(target, "touched", "%s makes contact with %s", a.By, target)
	case result.successes > 0:
		h := a.Hit(t, target, harmOf(t.Fight, a.With))
		if x.dodging && options(t.Fight).DodgeCancels == "successes" {
			h.Add("successes past the dodge", result.successes)
		} else {
			h.Add("successes", result.successes)
		}
		a.land(t, &h, result.successes)
	}
}

func (a *assault) announce(t *combat.Table, target *combat.Combatant) {
	if a.Touch {
		t.Say("%s reaches for %s", a.By, target)
	} else {
		a.Announce(t, target)
	}
}

// pool is the attack before Defense.
func (a *assault) pool(t *combat.Table, target *combat.Combatant) combat.Pool {
	o := options(t.Fight)
	pool := a.Pool(&t.Scene, target)
	pool.AddIf(o.WeaponRating == "dice" && !a.Touch, "weapon", a.Stats.Rating)
	// COFD-18
	if n := a.Count(); n > 1 {
		if a.Burst == "medium" && o.MediumBurstPenalty == "extra_targets" {
			n--
		}
		pool.Add("several targets", -n)
	}
	pool.AddIf(a.GrapplingBystanders && a.Ranged(), "bystanders grappling", -2*a.Bystanders)
	pool.AddIf(a.By.Has(armWrack) && !a.Offhand && a.By.Trait("ambidextrous") == 0, "off hand", -2)
	addBlindness(&pool, a.By)
	if a.Touch && a.ArmorApplies || !a.Touch && o.Armor == "dice" {
		pool.AddFrom(target, "armor", -storytelling.ArmorAt(target, a.CalledShot).Against(&a.Stats))
	}
	return pool
}

// land works a hit's successes into damage, and marks it.
func (a *assault) land(t *combat.Table, h *combat.Hit, successes int) {
	target := h.Target
	if options(t.Fight).WeaponRating == "damage" {
		h.Add("weapon", a.Stats.Rating)
	}
	// COFD-20
	if a.Cover != nil {
		if a.Cover.Durability > a.Stats.Rating || a.Cover.Durability >= h.Amount() {
			t.Add("the cover takes it")
			return
		}
		h.Add("cover", -a.Cover.Durability)
	}
	if a.Knockdown {
		h.Set("halved for a knockdown", h.Amount()/2)
	}
	// COFD-23
	if a.Pull != nil {
		h.Set("pulled blow", min(h.Amount(), *a.Pull))
	}
	if a.PullBashing {
		h.Become("pulled blow", storytelling.Bashing)
	}
	marked := target.Health.Filled()
	dealt := throughArmor(t, h, &a.Stats, storytelling.ArmorAt(target, a.CalledShot))
	if target.Status == combat.Dead {
		return
	}
	if dealt > 0 {
		a.injure(t, target, injury{dealt, min(marked, target.Health.Max-1), successes >= storytelling.Exceptional})
	}
	if a.Knockdown || a.Stats.Knockdown {
		knockDown(target)
	}
}

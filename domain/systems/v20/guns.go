package v20

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/narrate"
)

func (b *assault) checkWeapon() error {
	c, w := b.by, b.weapon
	switch {
	case b.suits(w):
	case b.with == firearm && statsOf(w).Skill == firearms:
		return narrate.Refuse("not_automatic", "%s needs an automatic weapon for that", c)
	default:
		return narrate.Refuse("wrong_weapon", "%s cannot %s with %s", c, narrate.Words(b.name), c.A(w))
	}
	rounds := b.rounds
	if rounds == wholeClip {
		rounds = (w.Capacity() + 1) / 2
	}
	return c.CheckReady(w, rounds)
}

// shots is the count of this round's shots and bursts from the blow's gun, or nil for any other weapon.
func (b *assault) shots() *int8 {
	for i := range min(len(b.by.Weapons), maxWeapons) {
		if b.with == firearm && &b.by.Weapons[i] == b.weapon {
			return &stateOf(b.by).Round.Shots[i]
		}
	}
	return nil
}

// affordRate holds a gun to its Rate (V20-17).
func affordRate(s *combat.Scene, p *attackParams) error {
	b := assault{by: s.Actor}
	b.maneuver, b.weapon = chooseManeuver(b.by, p.Maneuver, b.by.Weapon(p.Weapon), p.Weapon != "")
	// An empty gun is told as empty.
	if rate, shots := statsOf(b.weapon).Rate, b.shots(); shots != nil && rate > 0 && int(*shots) >= rate && b.checkWeapon() == nil {
		return narrate.Refuse("rate_of_fire", "%s cannot fire %s again this round", b.by, b.by.The(b.weapon))
	}
	return nil
}

// expend uses up what an attack costs whether it hits or not.
func (b *assault) expend() {
	switch {
	case b.with == thrown:
		b.weapon.Drop()
	case b.rounds == wholeClip:
		b.weapon.Fire(b.weapon.Ammo)
	case b.with == firearm:
		b.weapon.Fire(b.rounds)
	}
	if shots := b.shots(); shots != nil && !b.surprise {
		*shots = min(*shots+1, 100)
	}
	b.by.Lose(aiming)
	if b.surprise {
		b.by.Lose(ambushing)
	}
}

type aimParams struct {
	Target string `json:"target" of:"combatant" validate:"required"`
	Weapon string `json:"weapon" of:"weapon" doc:"The ready weapon, if left out."`
	Scope  bool   `json:"scope" doc:"Through a scope, if the weapon does not list one."`
}

const scopeDice = 2

// aim is V20-21.
var aim = combat.Action[aimParams]{
	Name: aimType, Label: "Aim", Example: `{"target": "thug"}`,
	Doc: "Spend the whole round aiming: a die for each round, up to Perception, on the next single shot at that target.",
	Check: func(s *combat.Scene, p *aimParams) error {
		c := s.Actor
		if _, _, standsIn := c.StandIn(firearms); !standsIn && c.Trait(firearms) < 1 {
			return narrate.Refuse("unskilled", "%s needs Firearms 1 to aim", c)
		}
		if c.Has(blinded) {
			return narrate.Refuse("blinded", "%s is blinded and cannot aim", c)
		}
		_, err := s.Target(p.Target)
		return err
	},
	Resolve: func(t *combat.Table, p *aimParams) {
		c, target := t.Actor, t.Get(p.Target)
		st := stateOf(c)
		if aimDice(c, target) == 0 {
			st.Aimed, st.Scoped = 0, false
		}
		st.Aimed = min(st.Aimed+1, c.Trait("perception"))
		st.Scoped = st.Scoped || p.Scope || statsOf(c.Weapon(p.Weapon)).Scope
		bonus := st.Aimed + scopeDice*one(st.Scoped)
		c.Gain(combat.Condition{Name: aiming, By: target.ID, Value: bonus})
		t.Say("%s takes aim at %s", c, target)
		t.Detail(c, "+%d to the shot", bonus)
	},
}

func aimDice(c, target *combat.Combatant) int {
	if condition := c.Condition(aiming); condition != nil && cmp.Or(condition.By, target.ID) == target.ID {
		return condition.Value
	}
	return 0
}

var draw = combat.Action[combat.DrawParams]{
	Name: "draw", Label: "Draw a weapon", Example: `{"weapon": "knife"}`,
	Doc:   "Ready a weapon, or pick a dropped one up. It is an action.",
	Check: combat.CheckDraw, Resolve: combat.ResolveDraw,
}

type gunParams struct {
	Weapon string `json:"weapon" of:"weapon" doc:"The ready weapon, if left out."`
}

var reload = combat.Action[gunParams]{
	Name: "reload", Label: "Reload", Doc: "Fill a gun that is in hand. A crossbow takes five of these actions.",
	Check: func(s *combat.Scene, p *gunParams) error {
		switch c, w := s.Actor, s.Actor.Weapon(p.Weapon); {
		case w.Capacity() == 0:
			return narrate.Refuse("nothing_to_reload", "%s has no gun there to reload", c)
		case !w.Ready:
			return c.CheckReady(w, 0)
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *gunParams) {
		c, w := t.Actor, t.Actor.Weapon(p.Weapon)
		if w.Ammo >= w.Capacity() {
			t.Warn("already_full", "%s had no need to reload", c)
		} else if w.Loading++; w.Loading < statsOf(w).ReloadActions {
			t.Say("%s works at reloading %s", c, c.A(w))
			t.Detail(c, "%d of %d actions", w.Loading, statsOf(w).ReloadActions)
			return
		}
		w.Ammo, w.Loading = w.Capacity(), 0
		t.Say("%s reloads %s", c, c.A(w))
	},
}

var clearJam = combat.Action[gunParams]{
	Name: "clear_jam", Label: "Clear a jam", Doc: "Get a gun that jammed on a botch working again.",
	Check: func(s *combat.Scene, p *gunParams) error {
		switch c, w := s.Actor, s.Actor.Weapon(p.Weapon); {
		case !w.Jammed:
			return narrate.Refuse("not_jammed", "%s has no jam there to clear", c)
		case !w.Ready:
			return c.CheckReady(w, 0)
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *gunParams) {
		w := t.Actor.Weapon(p.Weapon)
		w.Jammed = false
		t.Say("%s clears the jam in %s", t.Actor, t.Actor.The(w))
	},
}

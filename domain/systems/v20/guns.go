package v20

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/systems/common"
)

// armed marks an action as one that a form with no hands cannot take.
func armed[P any](action combat.Action[P]) combat.Action[P] {
	action.Deeds = []string{combat.UsingWeapons}
	return action
}

func (a *attack) checkWeapon() error {
	c, w := a.by, a.weapon
	switch {
	case a.suits(w):
	case a.with == firearm && statsOf(w).Skill == firearms:
		return narrate.Refuse("not_automatic", "%s needs an automatic weapon for that", c)
	default:
		return narrate.Refuse("wrong_weapon", "%s cannot %s with %s", c, narrate.Words(a.name), c.A(w))
	}
	rounds := a.rounds
	if rounds == wholeClip {
		rounds = (w.Capacity() + 1) / 2
	}
	return c.CheckReady(w, rounds)
}

// shots is the count of this round's shots and bursts from the attack's gun, or nil for any other weapon.
func (a *attack) shots() *int8 {
	for i := range min(len(a.by.Weapons), maxWeapons) {
		if a.with == firearm && &a.by.Weapons[i] == a.weapon {
			return &stateOf(a.by).Round.Shots[i]
		}
	}
	return nil
}

// affordRate holds a gun to its Rate (V20-17).
func affordRate(s *combat.Scene, p *attackParams) error {
	a := attack{by: s.Actor}
	a.maneuver, a.weapon = chooseManeuver(a.by, p.Maneuver, a.by.Weapon(p.Weapon), p.Weapon != "")
	// An empty gun is told as empty.
	if rate, shots := statsOf(a.weapon).Rate, a.shots(); shots != nil && rate > 0 && int(*shots) >= rate && a.checkWeapon() == nil {
		return narrate.Refuse("rate_of_fire", "%s cannot fire %s again this round", a.by, a.by.The(a.weapon))
	}
	return nil
}

// expend uses up what an attack costs whether it hits or not.
func (a *attack) expend() {
	switch {
	case a.with == thrown:
		a.weapon.Drop()
	case a.rounds == wholeClip:
		a.weapon.Fire(a.weapon.Ammo)
	case a.with == firearm:
		a.weapon.Fire(a.rounds)
	}
	if shots := a.shots(); shots != nil && !a.surprise {
		*shots = min(*shots+1, 100)
	}
	a.by.Lose(aiming)
	if a.surprise {
		a.by.Lose(ambushing)
	}
}

type aimParams struct {
	Target string `json:"target" of:"combatant" validate:"required"`
	Weapon string `json:"weapon" of:"weapon" doc:"The ready weapon, if left out."`
	Scope  bool   `json:"scope" doc:"Through a scope, if the weapon does not list one."`
}

const scopeDice = 2

// aim builds up dice for a later shot (V20-21).
var aim = combat.Action[aimParams]{
	Name: aimType, Label: "Aim", Example: `{"target": "thug"}`,
	Doc: "Spend the whole round aiming: a die for each round, up to Perception, on the next single shot at that target.",
	Check: func(s *combat.Scene, p *aimParams) error {
		c := s.Actor
		if _, _, standsIn := c.StandIn(firearms); !standsIn && c.Trait(firearms) < 1 {
			return narrate.Refuse("unskilled", "%s needs Firearms 1 to aim", c)
		}
		if err := s.Forbids(c, combat.Situation{}, takingAim); err != nil {
			return err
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

var draw = common.Draw("Ready a weapon, or pick a dropped one up. It is an action.")

var reload = combat.Action[common.GunParams]{
	Name: common.ReloadType, Label: "Reload", Common: true, Doc: "Fill a gun that is in hand. A crossbow takes five of these actions.",
	Check: func(s *combat.Scene, p *common.GunParams) error {
		return common.CheckReload(s.Actor, p, narrate.Refuse("nothing_to_reload", "%s has no gun there to reload", s.Actor))
	},
	Resolve: func(t *combat.Table, p *common.GunParams) {
		c, w := t.Actor, t.Actor.Weapon(p.Weapon)
		actions := statsOf(w).ReloadActions
		if w.Ammo >= w.Capacity() {
			t.Warn("already_full", "%s had no need to reload", c)
			actions = 1
		}
		if common.Load(w, actions) {
			t.Say("%s reloads %s", c, c.A(w))
			return
		}
		t.Say("%s works at reloading %s", c, c.A(w))
		t.Detail(c, "%d of %d actions", w.Loading, actions)
	},
}

var clearJam = common.ClearJam("Get a gun that jammed on a botch working again.", "%s has no jam there to clear")

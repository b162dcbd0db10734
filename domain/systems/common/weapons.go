package common

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

// The types of the actions here that a tactic or another rule names.
const (
	DrawType     = "draw"
	ReloadType   = "reload"
	ClearJamType = "clear_jam"
)

// Draw is the action of readying a weapon (ALL-5). It uses the action, unless the system changes its timing.
func Draw(doc string) combat.Action[DrawParams] {
	return combat.Action[DrawParams]{
		Name: DrawType, Label: "Draw a weapon", Common: true, Doc: doc, Example: `{"weapon": "knife"}`, Check: CheckDraw, Resolve: ResolveDraw,
	}
}

// DrawParams are the parameters of a system's draw action.
type DrawParams struct {
	Weapon string `json:"weapon" of:"weapon" validate:"required" doc:"The weapon to ready, or to pick up."`
	Keep   bool   `json:"keep" doc:"Keep the other weapon in hand too."`
}

// CheckDraw is the check of a system's draw action.
func CheckDraw(s *combat.Scene, p *DrawParams) error {
	if w := s.Actor.Weapon(p.Weapon); w.Ready {
		return narrate.Refuse("already_ready", "%s already has %s ready", s.Actor, s.Actor.The(w))
	}
	return nil
}

// ResolveDraw is the resolver of a system's draw action.
func ResolveDraw(t *combat.Table, p *DrawParams) {
	w := t.Actor.Weapon(p.Weapon)
	t.Actor.Draw(w, p.Keep)
	t.Say("%s readies %s", t.Actor, t.Actor.A(w))
}

// DropParams are the parameters of drop.
type DropParams struct {
	Weapon string `json:"weapon" of:"weapon" doc:"The ready weapon, if left out."`
}

// Drop is the action of letting a weapon fall (ALL-5).
var Drop = combat.Action[DropParams]{
	Name: "drop", Label: "Drop a weapon", Doc: "Let a ready weapon fall. It is free, on anyone's turn; draw picks it up again.",
	Timing: combat.Reflexive,
	Check: func(s *combat.Scene, p *DropParams) error {
		if w := s.Actor.Weapon(p.Weapon); w.Innate || !w.Ready {
			return narrate.Refuse("weapon_not_ready", "%s has no such weapon in hand to drop", s.Actor)
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *DropParams) {
		w := t.Actor.Weapon(p.Weapon)
		w.Drop()
		t.Say("%s drops %s", t.Actor, t.Actor.A(w))
	},
}

// GunParams names a weapon to work on.
type GunParams struct {
	Weapon string `json:"weapon" of:"weapon" doc:"The ready weapon, if left out."`
}

// CheckReload refuses a weapon that is not in hand. One that holds no rounds gets the system's own refusal.
func CheckReload(c *combat.Combatant, p *GunParams, holdsNone error) error {
	switch w := c.Weapon(p.Weapon); {
	case w.Capacity() == 0:
		return holdsNone
	case !w.Ready:
		return c.CheckReady(w, 0)
	}
	return nil
}

// Load spends an action on loading, and fills the weapon once it has had as many as it takes.
func Load(w *combat.Weapon, actions int) (full bool) {
	if w.Loading++; w.Loading < actions {
		return false
	}
	w.Loading, w.Ammo = 0, w.Capacity()
	return true
}

// ClearJam is the action of making a jammed gun work again. NotJammed words its refusal, about the actor.
func ClearJam(doc, notJammed string) combat.Action[GunParams] {
	return combat.Action[GunParams]{
		Name: ClearJamType, Label: "Clear a jam", Common: true, Doc: doc,
		Check: func(s *combat.Scene, p *GunParams) error {
			switch w := s.Actor.Weapon(p.Weapon); {
			case !w.Jammed:
				return narrate.Refuse("not_jammed", notJammed, s.Actor)
			case !w.Ready:
				return s.Actor.CheckReady(w, 0)
			}
			return nil
		},
		Resolve: func(t *combat.Table, p *GunParams) {
			w := t.Actor.Weapon(p.Weapon)
			w.Jammed = false
			t.Say("%s clears the jam in %s", t.Actor, t.Actor.The(w))
		},
	}
}

// BestWeapon is the one that is worth most to a simulated combatant, of those that they
// have. The first on the sheet wins a tie, so that drawing one never makes another look better.
func BestWeapon(c *combat.Combatant, worth func(*combat.Weapon) int) *combat.Weapon {
	best := c.Weapon(combat.Unarmed)
	most := worth(best)
	for i := range c.Weapons {
		if value := worth(&c.Weapons[i]); value > most {
			best, most = &c.Weapons[i], value
		}
	}
	for _, gear := range c.NaturalWeapons() {
		if w := c.Weapon(gear.ID); worth(w) > most {
			best, most = w, worth(w)
		}
	}
	return best
}

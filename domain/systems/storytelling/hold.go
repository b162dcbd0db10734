package storytelling

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/power"
)

// Grappling marks the holder, in a game that tells the two sides of a grapple apart.
const Grappling = "grappling"

// grip is the condition that ties a combatant into a grapple, or nil.
func grip(c *combat.Combatant) *combat.Condition {
	if held := c.Condition(Grappled); held != nil {
		return held
	}
	return c.Condition(Grappling)
}

// InGrapple is true of both sides of a grapple.
func InGrapple(c *combat.Combatant) bool { return grip(c) != nil }

// Opponent is the other side of a combatant's grapple. It is nil with no
// grapple, and for one that the Storyteller set without naming anyone.
func Opponent(f *combat.Fight, c *combat.Combatant) *combat.Combatant {
	if held := grip(c); held != nil {
		return f.Get(held.By)
	}
	return nil
}

// shieldOf is the opponent whom a combatant holds between themselves and ranged attacks, or nil (NWOD-30).
func shieldOf(f *combat.Fight, c *combat.Combatant) *combat.Combatant {
	if !c.Has(Shielded) {
		return nil
	}
	return Opponent(f, c)
}

// Bound is true of one who can only try to break free (NWOD-31).
func Bound(c *combat.Combatant) bool { return c.Has(Immobilized) || c.Has(Restrained) }

// GrappleAttack describes a grab or a move in a grapple, which is Brawl in close combat whatever the weapon.
func GrappleAttack(by *combat.Combatant, w *combat.Weapon) *combat.Attack {
	attack := AttackWith(by, w)
	attack.Skill, attack.Maneuver, attack.Close, attack.Ranged = "brawl", GrappleManeuver, true, false
	return attack
}

// GrappleRoll is Strength + Brawl, for either side of a grapple. The attack is nil for breaking free.
func GrappleRoll(s *combat.Scene, c, opponent *combat.Combatant, attack *combat.Attack) combat.Request {
	return TraitRoll(s, "grapple", c, combat.Situation{Other: opponent, Attack: attack}, "strength", "brawl")
}

// RefuseInGrapple refuses a deed to either side of a grapple (NWOD-29).
func RefuseInGrapple(c *combat.Combatant, deed string) error {
	if held := grip(c); held != nil {
		return narrate.Refuse(Grappled, "%s is %s and cannot %s", c, held.Name, deed)
	}
	return nil
}

// EndGrapple frees a combatant and their opponent of the grapple and of all that it put on them.
func EndGrapple(t *combat.Table, c *combat.Combatant) {
	for _, other := range t.Combatants {
		if held := grip(other); held != nil && held.By == c.ID {
			loseGrapple(other, c.ID)
			loseGrapple(c, other.ID)
		}
	}
	if held := grip(c); held != nil {
		loseGrapple(c, held.By)
	}
}

// loseGrapple takes off the system's conditions that name the other party to a grapple.
func loseGrapple(c *combat.Combatant, from string) {
	c.Conditions = slices.DeleteFunc(c.Conditions, func(held combat.Condition) bool {
		return held.Name == Grappled || held.Name == Grappling || from != "" && held.By == from && slices.Contains(grappleResults, held.Name)
	})
}

// The conditions that a game's grapple moves may add to the shared ones. They end with the grapple.
const (
	Held        = "held"
	Controlling = "controlling_weapon"
	Bitten      = "bitten"
	Choked      = "choked"
	Wrenched    = "wrenched"
	JointLocked = "joint_locked"
)

var grappleResults = []string{Immobilized, Shielded, Held, Controlling, Bitten, Choked, Wrenched, JointLocked}

// SettleGrapple ends a grapple that one side has dropped out of, and completes one that the
// Storyteller set on one side only. Holder is the condition of whoever has hold of the grappled.
func SettleGrapple(t *combat.Table, c *combat.Combatant, gone, holder string) {
	held := grip(c)
	if gone == Grappled || gone == Grappling || held != nil && (!Awake(c) || held.Name == Grappling && Helpless(c)) {
		EndGrapple(t, c)
		return
	}
	if held != nil {
		stopAimAndDodge(c)
	}
	if other := Opponent(t.Fight, c); other != nil && !InGrapple(other) {
		switch {
		case !Awake(other):
			EndGrapple(t, c)
			return
		case held.Name == Grappled:
			other.Gain(combat.Condition{Name: holder, By: c.ID})
		default:
			other.Gain(combat.Condition{Name: Grappled, By: c.ID})
		}
		stopAimAndDodge(other)
	}
}

// Allow refuses the bound all but breaking free (NWOD-31), and flight to anyone in a grapple (ALL-9).
func Allow(s *combat.Scene, u combat.Use, escapes bool) error {
	if s.Actor == nil {
		return nil
	}
	if Bound(s.Actor) && !escapes && (u.Timing.UsesAction() || u.Type == "move" || u.Type == "draw" || u.Type == "release") {
		if s.Actor.Has(Immobilized) {
			return narrate.Refuse(Immobilized, "%s is immobilized and can only try to break free", s.Actor)
		}
		return narrate.Refuse(Restrained, "%s is restrained and can only try to break free", s.Actor)
	}
	if u.Type == combat.Flee.Name {
		return RefuseInGrapple(s.Actor, "flee")
	}
	return nil
}

// Grab is the parameters of taking hold of someone.
type Grab struct {
	Target string `json:"target" of:"combatant" validate:"required"`
	Effort
	Rush
	power.Riders
}

// IDs names the target.
func (p *Grab) IDs() []string { return []string{p.Target} }

// Check refuses a hold that cannot be taken. A grapple is between two.
func (p *Grab) Check(s *combat.Scene) error {
	target, err := s.Target(p.Target)
	switch {
	case err != nil:
		return err
	case InGrapple(s.Actor):
		return RefuseInGrapple(s.Actor, "start another grapple")
	case InGrapple(target):
		return narrate.Refuse("invalid_target", "%s is already in a grapple", target)
	case !Awake(target):
		return narrate.Refuse("invalid_target", "%s is out cold, with no fight left to grapple", target)
	}
	if err := p.checkRush(s); err != nil {
		return err
	}
	return p.Effort.Check(s)
}

// Begin pays for the attempt, and gives its roll before Defense (NWOD-27).
func (p *Grab) Begin(t *combat.Table, attack *combat.Attack) combat.Request {
	p.Spend(t)
	p.beginRush(t)
	r := GrappleRoll(&t.Scene, t.Actor, t.Get(p.Target), attack)
	r.Main = true
	r.Pool.AddIf(p.AllOut, "all-out", 2)
	r.Tag(toHit)
	r.Face()
	return r
}

// Struggle is the roll of one who tries to get out of a hold or of bonds. It must beat the roll that immobilized them (NWOD-28, NWOD-31).
func Struggle(t *combat.Table, e *Effort, r combat.Request) {
	c, toBeat := t.Actor, 0
	if lock := c.Condition(Immobilized); lock != nil {
		toBeat = lock.Value
	}
	e.Spend(t)
	t.Say("%s struggles", c)
	if e.Roll(t, r).Successes > toBeat {
		Free(t, c)
	}
}

// Free ends all that holds a combatant.
func Free(t *combat.Table, c *combat.Combatant) {
	EndGrapple(t, c)
	c.Lose(Immobilized)
	c.Lose(Restrained)
	t.Say("%s breaks free", c)
}

// TakeHold starts a grapple between the actor, who gains the holder's condition, and a target.
func TakeHold(t *combat.Table, target *combat.Combatant, holder string) {
	t.Actor.Gain(combat.Condition{Name: holder, By: target.ID})
	target.Gain(combat.Condition{Name: Grappled, By: t.Actor.ID})
	t.Say("%s has hold of %s", t.Actor, target)
	stopAimAndDodge(target)
}

// stopAimAndDodge ends what nobody in a grapple can keep up (NWOD-29).
func stopAimAndDodge(c *combat.Combatant) {
	c.Lose(Aiming)
	c.Lose(Dodging)
}

// Carried finds a weapon that a combatant carries, by a name as a caller might spell it. It is nil if there is none.
func Carried(c *combat.Combatant, name string) *combat.Weapon {
	for i := range c.Weapons {
		if w := &c.Weapons[i]; !w.Innate && input.Normal(w.ID) == input.Normal(name) {
			return w
		}
	}
	return nil
}

// SuggestWeapons offers the actor's weapons to a grapple move. What the opponent carries is not a player's to list.
func SuggestWeapons(s *combat.Scene) map[string][]any {
	var ids []any
	for _, w := range s.Actor.Weapons {
		ids = append(ids, w.ID)
	}
	return map[string][]any{"weapon": ids}
}

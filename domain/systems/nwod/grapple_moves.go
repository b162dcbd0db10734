package nwod

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/systems/storytelling"
)

type moveParams struct {
	Move   string `json:"move" validate:"required,oneof=damage prone immobilize draw_weapon attack turn_weapon disarm cover bite feed"`
	Weapon string `json:"weapon" doc:"To attack with: the ready weapon, if left out. To draw: one's own, the opponent's, one on the ground, or any that the Storyteller picks from the catalogue."`
	storytelling.Effort
}

var grappleMove = combat.Action[moveParams]{
	Name: "grapple_move", Label: "Grapple move", Common: true, Example: `{"move": "damage"}`, Deeds: []string{combat.Attacking},
	Doc:     "Roll Strength + Brawl to do something to the other side of a grapple (NWOD-30).",
	Suggest: storytelling.SuggestWeapons,
	Check: func(s *combat.Scene, p *moveParams) error {
		opponent := storytelling.Opponent(s.Fight, s.Actor)
		switch {
		case opponent == nil:
			return narrate.Refuse("not_grappling", "%s has hold of nobody", s.Actor)
		case !s.Actor.Has(storytelling.Grappling) && !options(s.Fight).GrappleResisted:
			return narrate.Refuse("not_grappling", "%s is the one being held; only the holder makes grapple moves", s.Actor)
		}
		_, _, err := p.weapon(s, opponent)
		err = cmp.Or(err, p.checkFangs(s.Actor, opponent))
		return cmp.Or(s.Forbids(s.Actor, combat.Situation{Other: opponent}, combat.Attacking), err, p.Check(s))
	},
	Resolve: func(t *combat.Table, p *moveParams) {
		opponent := storytelling.Opponent(t.Fight, t.Actor)
		owner, w, _ := p.weapon(&t.Scene, opponent)
		attack := storytelling.GrappleAttack(t.Actor, t.Actor.Weapon(combat.Unarmed))
		if p.Move == "attack" {
			attack = storytelling.GrappleAttack(t.Actor, w)
		}
		if !t.BeforeAttack(attack, opponent) {
			return
		}
		r := storytelling.GrappleRoll(&t.Scene, t.Actor, opponent, attack)
		if options(t.Fight).GrappleResisted {
			r.Pool.SubtractTrait(opponent, "opponent's strength", storytelling.Strength(opponent))
		}
		effort := p.Effort
		if p.Move == "attack" {
			r.Pool.Add("weapon", storytelling.Stats(w).Rating)
			effort.Again = cmp.Or(effort.Again, &storytelling.Stats(w).Again)
			w.Fire(1)
		}
		p.Spend(t)
		t.Say("%s wrestles with %s", t.Actor, opponent)
		if successes := effort.Roll(t, r).Successes; successes > 0 {
			overpower(t, p.Move, opponent, successes, owner, w)
		}
	},
}

// checkFangs keeps biting and feeding to a vampire who holds the victim (NWOD-43).
func (p *moveParams) checkFangs(c, opponent *combat.Combatant) error {
	if p.Move != storytelling.MoveBite && p.Move != storytelling.MoveFeed {
		return nil
	}
	if err := storytelling.CheckFangs(c, opponent, p.Move); err != nil || c.Has(storytelling.Grappling) {
		return err
	}
	return narrate.Refuse("not_grappling", "%s is the one being held, and must hold a victim to %s", c, narrate.Words(p.Move))
}

// overpower makes a move that has succeeded.
func overpower(t *combat.Table, move string, opponent *combat.Combatant, successes int, owner *combat.Combatant, w *combat.Weapon) {
	c := t.Actor
	switch move {
	case "damage", "attack":
		k := storytelling.NewStrike(&t.Scene, &storytelling.Attack{Weapon: w.ID})
		k.Facts = storytelling.GrappleAttack(c, w)
		h := k.Hit(t, opponent)
		h.Add("successes", successes)
		aftermath(t, &k, opponent, land(t, &h, nil))
	case storytelling.MoveBite:
		land(t, new(storytelling.Bite(t, c, opponent, successes)), nil)
	case storytelling.MoveFeed:
		storytelling.Feed(t, c, opponent, 1)
	case "prone":
		opponent.Keep(storytelling.Prone, true)
		if options(t.Fight).GrappleResisted {
			c.Keep(storytelling.Prone, true)
		}
	case "immobilize":
		opponent.Gain(combat.Condition{Name: storytelling.Immobilized, By: c.ID, Value: successes})
	case "draw_weapon", "turn_weapon":
		arm(t, owner, w)
	case "disarm":
		storytelling.Disarm(t, opponent, w)
	case "cover":
		c.Gain(combat.Condition{Name: storytelling.Shielded, By: opponent.ID})
		t.Say("%s uses %s as a shield", c, opponent)
	}
}

// arm puts a weapon into the actor's hand: their own, someone else's, or with no owner one that was lying about.
func arm(t *combat.Table, owner *combat.Combatant, w *combat.Weapon) {
	c := t.Actor
	if owner != nil && owner != c {
		storytelling.Seize(t, c, owner, w, false)
		return
	}
	if owner == nil {
		c.Weapons = append(c.Weapons, *w)
		w = &c.Weapons[len(c.Weapons)-1]
	}
	c.Draw(w, false)
	t.Say("%s gets hold of %s", c, c.A(w))
}

// weapon finds the weapon that a move is about, and whose it is.
func (p *moveParams) weapon(s *combat.Scene, opponent *combat.Combatant) (*combat.Combatant, *combat.Weapon, error) {
	switch p.Move {
	case "attack":
		w := s.Actor.Weapon(p.Weapon)
		if p.Weapon == "" {
			w = storytelling.InHand(s.Actor)
		} else if w == nil {
			w = storytelling.Carried(s.Actor, p.Weapon)
		}
		if w == nil {
			return nil, nil, narrate.Refuse("weapon_not_ready", "%s has no such weapon in hand; the move damage needs none", s.Actor)
		}
		return s.Actor, w, storytelling.CheckWeapon(s, w, 1)
	case "turn_weapon", "disarm":
		w := storytelling.InHand(opponent)
		if p.Weapon != "" {
			w = storytelling.Carried(opponent, p.Weapon)
		}
		if w == nil || !w.Ready {
			return nil, nil, narrate.Refuse("no_weapon", "%s has no such weapon in hand", opponent)
		}
		return opponent, w, nil
	case "draw_weapon":
		return p.withinReach(s, opponent)
	}
	return s.Actor, s.Actor.Weapon(combat.Unarmed), nil
}

// withinReach looks for a weapon that nobody is holding: on the actor, on the opponent, then on the ground.
func (p *moveParams) withinReach(s *combat.Scene, opponent *combat.Combatant) (*combat.Combatant, *combat.Weapon, error) {
	name := input.Normal(p.Weapon)
	for rank, owner := range append([]*combat.Combatant{s.Actor, opponent}, s.Combatants...) {
		for i := range owner.Weapons {
			w := &owner.Weapons[i]
			inReach := rank < 2 && !w.Ready || w.Dropped && !owner.Hidden
			if inReach && !w.Innate && (name == "" || input.Normal(w.ID) == name) {
				return owner, w, nil
			}
		}
	}
	if w := storytelling.Carried(opponent, name); w != nil {
		return opponent, w, nil
	}
	// What is lying about is the Storyteller's to say.
	if gear := s.System.Weapons.Find(name); gear != nil && s.Storyteller && s.Actor.Weapon(name) == nil {
		return nil, &combat.Weapon{Gear: gear, Handling: combat.Handling{Ammo: gear.Capacity()}}, nil
	}
	return nil, nil, narrate.Refuse("no_weapon", "%s has no such weapon within reach to draw", s.Actor)
}

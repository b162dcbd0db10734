package storytelling

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/systems/common"
)

type moveParams struct {
	Distance int `json:"distance" validate:"required,min=1,max=10000" doc:"In yards."`
}

var move = combat.Action[moveParams]{
	Name: "move", Label: "Move", Example: `{"distance": 5}`,
	Doc: "Move up to Speed. A second move, or one of up to twice Speed, uses the action (NWOD-10).",
	TimingOf: func(s *combat.Scene, p *moveParams) combat.Timing {
		if state(s.Fight, s.Actor).Moved || p.Distance > Speed(s.Actor) {
			return combat.Main
		}
		return combat.Free
	},
	Afford: func(s *combat.Scene, p *moveParams) error { return affordDistance(s, p.Distance) },
	Check:  func(s *combat.Scene, _ *moveParams) error { return RefuseInGrapple(s.Actor, "move") },
	Resolve: func(t *combat.Table, p *moveParams) {
		state(t.Fight, t.Actor).Moved = true
		t.Say("%s moves %s", t.Actor, narrate.Count(p.Distance, "yard", "yards"))
	},
}

// affordDistance refuses more ground than the actor's action and any move that is left can cover.
func affordDistance(s *combat.Scene, yards int) error {
	reach := Speed(s.Actor)
	if !state(s.Fight, s.Actor).Moved {
		reach *= 2
	}
	if yards > reach {
		return narrate.Refuse("too_far", "%s can cover at most %d yards now, not %d", s.Actor, reach, yards)
	}
	return nil
}

// AffordMove refuses a deed that takes the move to one who has moved.
func AffordMove(s *combat.Scene, deed string) error {
	if state(s.Fight, s.Actor).Moved {
		return narrate.Refuse("no_move_left", "%s has already moved this turn and cannot %s", s.Actor, deed)
	}
	return nil
}

var stand = common.Stand("Use the action to get up (NWOD-22).")

var dropProne = combat.Action[struct{}]{
	Name: "drop_prone", Label: "Drop prone", Doc: "Use the action to lie flat, which makes a harder target for ranged attacks (NWOD-22).",
	Check: func(s *combat.Scene, _ *struct{}) error {
		if s.Actor.Has(Prone) {
			return narrate.Refuse("already_prone", "%s is already on the ground", s.Actor)
		}
		return RefuseInGrapple(s.Actor, "drop prone alone")
	},
	Resolve: func(t *combat.Table, _ *struct{}) {
		t.Actor.Keep(Prone, true)
		t.Say("%s dives", t.Actor)
	},
}

// Rush is the two ways of trading Defense for a close attack (NWOD-20).
type Rush struct {
	AllOut   bool `json:"all_out" common:"true" doc:"+2 dice in close combat, for no Defense this round."`
	Charge   bool `json:"charge" doc:"Cover up to twice Speed and strike, for the move and this round's Defense."`
	Distance *int `json:"distance" validate:"min=0,max=100000" doc:"Yards to the target, read against the weapon's range or the reach of a charge."`
}

// reach is how many yards off a target may be for a close attack with no charge.
const reach = 3

// Afford refuses a charge that the actor's move cannot pay for.
func (r *Rush) Afford(s *combat.Scene) error {
	if !r.Charge {
		return nil
	}
	if err := AffordMove(s, "charge"); err != nil || r.Distance == nil {
		return err
	}
	return affordDistance(s, *r.Distance)
}

// checkRush is for a close attack.
func (r *Rush) checkRush(s *combat.Scene) error {
	switch {
	case r.AllOut && r.Charge:
		return narrate.Invalid("/charge", "cannot go with an all-out attack; choose one")
	case !r.Charge && r.Distance != nil && *r.Distance > reach:
		return narrate.Refuse("out_of_range", "%s cannot reach that far; move first, or charge", s.Actor)
	case !r.AllOut && !r.Charge:
		return nil
	case settings(s.Fight).RecklessNeedsDefense && state(s.Fight, s.Actor).Defended:
		return defenseUsed(s.Actor)
	case r.AllOut:
		return RefuseInGrapple(s.Actor, "attack all-out")
	}
	return cmp.Or(s.Forbids(s.Actor, combat.Situation{}, charging), RefuseInGrapple(s.Actor, "charge"))
}

func defenseUsed(c *combat.Combatant) error {
	return narrate.Refuse("defense_used", "%s has already used Defense this round and cannot give it up", c)
}

func (r *Rush) rush() *Rush { return r }

func (r *Rush) beginRush(t *combat.Table) {
	switch {
	case r.Charge:
		state(t.Fight, t.Actor).Moved = true
		t.Say("%s charges", t.Actor)
		Expose(t.Actor)
	case r.AllOut:
		t.Say("%s goes all-out", t.Actor)
		Expose(t.Actor)
	}
}

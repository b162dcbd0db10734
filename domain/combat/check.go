package combat

import (
	"cmp"
	"slices"

	"affray/domain/narrate"
)

// Target finds the one whom the actor means to attack, and refuses what no game allows or a ban forbids.
func (s *Scene) Target(id string) (*Combatant, error) {
	switch target := s.Get(id); {
	case target == s.Actor:
		return nil, narrate.Refuse("invalid_target", "%s needs a target other than themselves", s.Actor)
	case target.Status == Dead:
		return nil, narrate.Refuse("invalid_target", "%s is already dead", target)
	case target.Status == Fled:
		return nil, narrate.Refuse("invalid_target", "%s has left the fight", target)
	default:
		if err := cmp.Or(s.checkBans(target), s.Forbids(target, Situation{Other: s.Actor}, BeingTargeted)); err != nil {
			return nil, err
		}
		return target, nil
	}
}

// budgeted is true when turns and actions are counted for this use of an action.
func (s *Scene) budgeted(v *ActionType) bool {
	return !v.NoActor && s.Actor != nil && s.Stage == Fighting
}

// check runs every check on an action. When lenient, a fault of turn or budget comes back as waived.
func (s *Scene) check(v *ActionType, params any, lenient bool) (u Use, waived []error, err error) {
	if !slices.Contains(v.When, s.Stage) {
		if s.Stage == Fighting && slices.Contains(v.When, Ended) {
			return u, nil, narrate.Refuse("in_a_fight", "There is no %s while the fight is on; end it first", narrate.Words(v.Name))
		}
		return u, nil, WrongStage(s.Stage)
	}
	if !v.NoActor && !v.EvenDown && !s.CanAct(s.Actor) {
		return u, nil, cannotAct(s.Actor)
	}
	u = Use{Type: v.Name, Params: params, Timing: v.timing(s, params)}
	s.action, s.use = v, u
	if s.budgeted(v) {
		afford := s.System.Rules.Afford
		if afford == nil {
			afford = AffordAction
		}
		for _, err := range [...]error{s.checkTurn(u), afford(s, u), v.afford(s, params)} {
			if err != nil && !lenient {
				return u, nil, err
			} else if err != nil {
				waived = append(waived, err)
			}
		}
	}
	if err := s.checkBans(nil); err != nil {
		return u, nil, err
	}
	if allow := s.System.Rules.Allow; allow != nil {
		if err := allow(s, u); err != nil {
			return u, nil, err
		}
	}
	return u, waived, v.check(s, params)
}

// MayUseAction is true if the turn and the budget let the actor take a main action now, or are not being enforced.
func (s *Scene) MayUseAction() bool {
	return s.Stage != Fighting || s.forced || !s.Common.EnforceTurns || s.Turn.Current == s.Actor.ID && s.Actor.ActionsLeft > 0
}

// ActsOutOfTurn is granted to one who may take their action on anyone's turn.
const ActsOutOfTurn = "acts_out_of_turn"

func (s *Scene) checkTurn(u Use) error {
	switch {
	case !u.Timing.OwnTurn() || s.Turn.Current == s.Actor.ID, u.Timing == Main && s.Actor.Granted(ActsOutOfTurn):
		return nil
	case s.Turn.Current == "":
		return narrate.Refuse("not_your_turn", "It is nobody's turn, so %s must wait for the next round", s.Actor)
	}
	var whose any = s.Current()
	if current := s.Current(); current.Hidden {
		whose = narrate.Private{Of: current.ID, Words: current.Name, Else: "the Storyteller"}
	}
	return narrate.Refuse("not_your_turn", "It is %s's turn, not %s's", whose, s.Actor)
}

func cannotAct(c *Combatant) error {
	switch c.Status {
	case Active:
		return narrate.Refuse("cannot_act", "%s is helpless and cannot act", c)
	case Torpor:
		return narrate.Refuse("cannot_act", "%s is in torpor and cannot act", c)
	case Fled, Surrendered:
		return narrate.Refuse("cannot_act", "%s has %s and cannot act", c, string(c.Status))
	}
	return narrate.Refuse("cannot_act", "%s is %s and cannot act", c, string(c.Status))
}

// WrongStage is the refusal of an action that is not for the stage that the fight is in.
func WrongStage(stage Stage) error {
	switch stage {
	case Setup:
		return narrate.Refuse("not_started", `The fight has not started; send {"type": "start"} first`)
	case Fighting:
		return narrate.Refuse("already_started", "The fight has already started")
	}
	return narrate.Refuse("encounter_ended", "The fight has ended; undo takes that back")
}

package cofd

import (
	"affray/domain/combat"
	"affray/domain/systems/common"
	"affray/domain/systems/storytelling"
)

// tactic is how a simulated combatant spends their action. The Beaten Down pay
// to fight on whatever the plan says of Willpower, and give up when they cannot.
func tactic(s *combat.Scene, plan combat.Plan) combat.Move {
	c := s.Actor
	spare := c.Resource(storytelling.Willpower)
	if mustRally(s.Fight, c) {
		spare--
	}
	effort := storytelling.Effort{Willpower: plan.Willpower && spare > 0}
	switch opponent := storytelling.Opponent(s.Fight, c); {
	case spare < 0:
		return combat.Move{Type: surrender.Name}
	case opponent != nil && state(c).Contested == s.Turn.Round:
		return combat.Move{}
	case opponent != nil && opponent.Side != c.Side && s.CanAct(opponent) && !storytelling.Bound(c):
		return combat.Move{Type: grappleMove.Name, Params: &moveParams{MoveChoice{Move: moveDamage}, effort}}
	case storytelling.InGrapple(c) || storytelling.Bound(c):
		return combat.Move{Type: breakFree.Name, Params: new(effort)}
	}

	target := plan.Pick(c)
	if target == nil {
		return combat.Move{}
	}
	switch action, w := storytelling.Prepare(c); action {
	case "":
		return combat.Move{Type: attack.Name, Params: &attackParams{Attack: storytelling.PlainAttack(target, w, effort.Willpower)}}
	case draw.Name:
		if drawTakesMove(s) && state(c).Moved {
			return combat.Move{}
		}
		return combat.Move{Type: action, Params: &drawParams{DrawParams: common.DrawParams{Weapon: w.ID}}}
	case reload.Name:
		return combat.Move{Type: action, Params: &reloadParams{GunParams: common.GunParams{Weapon: w.ID}}}
	case common.ClearJamType:
		return combat.Move{Type: action, Params: &common.GunParams{Weapon: w.ID}}
	default:
		return combat.Move{Type: action}
	}
}

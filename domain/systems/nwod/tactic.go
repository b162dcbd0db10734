package nwod

import (
	"affray/domain/combat"
	"affray/domain/systems/common"
	"affray/domain/systems/storytelling"
)

// tactic is how a simulated combatant spends their action.
func tactic(s *combat.Scene, plan combat.Plan) combat.Move {
	c := s.Actor
	effort := storytelling.Effort{Willpower: plan.Willpower && storytelling.CanSpendWillpower(s.Fight, c)}
	switch opponent := storytelling.Opponent(s.Fight, c); {
	case storytelling.Bound(c) || c.Has(storytelling.Grappled):
		return combat.Move{Type: breakFree.Name, Params: new(effort)}
	case opponent != nil && opponent.Side != c.Side && s.CanAct(opponent):
		return combat.Move{Type: grappleMove.Name, Params: &moveParams{Move: "damage", Effort: effort}}
	case storytelling.InGrapple(c):
		return combat.Move{Type: release.Name}
	}

	target := plan.Pick(c)
	if target == nil {
		return combat.Move{}
	}
	switch action, w := storytelling.Prepare(c); action {
	case "":
		return combat.Move{Type: attack.Name, Params: new(storytelling.PlainAttack(target, w, effort.Willpower))}
	case common.DrawType:
		return combat.Move{Type: action, Params: &common.DrawParams{Weapon: w.ID}}
	case common.StandType:
		return combat.Move{Type: action}
	default:
		return combat.Move{Type: action, Params: &common.GunParams{Weapon: w.ID}}
	}
}

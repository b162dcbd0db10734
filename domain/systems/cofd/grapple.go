package cofd

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/systems/common"
	"affray/domain/systems/storytelling"
)

var grappleConditions = []combat.ConditionType{
	{Name: storytelling.Held, Doc: "Locked in a hold, with no Defense. The one who keeps the hold has value 1.", Effects: []combat.Effect{storytelling.NoDefense}},
	{Name: storytelling.Controlling, Doc: "Controls a weapon in a grapple: their own, or with value 1 the opponent's."},
}

// allow keeps those in a grapple to its contest, and the bound to breaking free (COFD-27, COFD-28).
func allow(s *combat.Scene, u combat.Use) error {
	contests := u.Type == grappleMove.Name || u.Type == breakFree.Name
	if err := storytelling.Allow(s, u, contests); err != nil {
		return err
	}
	switch {
	case s.Actor == nil, contests, !u.Timing.UsesAction(), u.Type == "test", u.Type == forgo.Name:
		return nil
	case u.Type == attack.Name && state(s.Actor).Contested == s.Turn.Round:
		// The round of the grab has no contest to take the action of the one who was grabbed.
		return nil
	case u.Type == common.StandType:
		return storytelling.RefuseInGrapple(s.Actor, "stand up until free")
	case u.Type == "dodge":
		return storytelling.RefuseInGrapple(s.Actor, "Dodge")
	}
	return storytelling.RefuseInGrapple(s.Actor, "do that; the action goes to a grapple move")
}

type grappleParams struct {
	storytelling.Grab
	MoveChoice
}

var grapple = combat.Action[grappleParams]{
	Name: "grapple", Label: "Grapple", Example: `{"target": "thug"}`, Deeds: []string{combat.Attacking},
	Doc:     "Roll Strength + Brawl, less Defense. A success starts a grapple, and an exceptional one makes a move at once (COFD-27).",
	Afford:  func(s *combat.Scene, p *grappleParams) error { return p.Afford(s) },
	Suggest: storytelling.SuggestWeapons,
	Check: func(s *combat.Scene, p *grappleParams) error {
		target := s.Get(p.Target)
		return cmp.Or(p.Check(s), p.checkMove(s, s.Actor, target), checkViolence(s, p.WillpowerCost(), target))
	},
	Resolve: func(t *combat.Table, p *grappleParams) {
		c, target := t.Actor, t.Get(p.Target)
		grab := storytelling.GrappleAttack(c, c.Weapon(combat.Unarmed))
		if !t.BeforeAttack(grab, target) {
			return
		}
		payViolence(t, target)
		x := exchange{Request: p.Begin(t, grab), dice: p.On(storytelling.Plain(t.Fight))}
		p.AddTo(&x.Pool)
		x.Tag(needsSight)
		x.meet(t, 0)
		result := x.roll(t, func() { t.Say("%s grabs at %s", c, target) })
		x.riposte(t, result)
		successes := result.successes
		if successes == 0 || !t.CanAct(c) {
			return
		}
		if c.Granted(takesDown) {
			takeDown(t, grab, target, successes)
			return
		}
		storytelling.TakeHold(t, target, storytelling.Grappled)
		state(c).Contested, state(target).Contested = t.Turn.Round, t.Turn.Round
		if successes >= storytelling.Exceptional {
			grappleWin{winner: c, loser: target, successes: successes, action: 1}.play(t, p.MoveChoice, 1)
		}
	},
}

type moveParams struct {
	MoveChoice
	storytelling.Effort
}

var grappleMove = combat.Action[moveParams]{
	Name: "grapple_move", Label: "Grapple move", Common: true, Example: `{"move": "damage"}`,
	Doc:    "The round's one contest of Strength + Brawl, for both sides' actions. The winner makes a move, or two if exceptional (COFD-27).",
	Afford: func(s *combat.Scene, _ *moveParams) error { return affordContest(s) },
	Check:  checkContest, Resolve: resolveContest, Suggest: storytelling.SuggestWeapons,
}

var breakFree = combat.Action[storytelling.Effort]{
	Name: "break_free", Label: "Break free", Common: true,
	Doc:     "Contest the grapple to break free. With nobody to contest it, as when tied up, one success on Strength + Brawl does it.",
	Afford:  func(s *combat.Scene, _ *storytelling.Effort) error { return affordContest(s) },
	Check:   func(s *combat.Scene, p *storytelling.Effort) error { return checkContest(s, escape(p)) },
	Resolve: func(t *combat.Table, p *storytelling.Effort) { resolveContest(t, escape(p)) },
}

func escape(effort *storytelling.Effort) *moveParams {
	return &moveParams{MoveChoice{Move: moveBreakFree}, *effort}
}

// escapes is true if the move is breaking free, as it must be for the bound.
func (p *moveParams) escapes(c *combat.Combatant) bool {
	return p.Move == moveBreakFree || p.Move == "" && storytelling.Bound(c)
}

func affordContest(s *combat.Scene) error {
	if storytelling.Opponent(s.Fight, s.Actor) != nil && state(s.Actor).Contested == s.Turn.Round {
		return narrate.Refuse("no_action_left", "The grapple has had its roll this round; %s can contest it in the next", s.Actor)
	}
	return nil
}

func checkContest(s *combat.Scene, p *moveParams) error {
	c, opponent := s.Actor, storytelling.Opponent(s.Fight, s.Actor)
	switch {
	case !storytelling.InGrapple(c) && !storytelling.Bound(c):
		return narrate.Refuse("not_grappled", "%s is not in a grapple", c)
	case p.escapes(c):
		// It is flight rather than violence, so the Beaten Down do it for free (COFD-9).
		return p.Check(s)
	case storytelling.Bound(c) || opponent == nil:
		return narrate.Refuse(storytelling.Immobilized, "%s can only try to break free", c)
	}
	// Only here is the move known to be an attack, so the action does not declare that deed.
	banned := s.Forbids(c, combat.Situation{Other: opponent}, combat.Attacking)
	return cmp.Or(banned, p.checkMove(s, c, opponent), p.Check(s), checkViolence(s, p.WillpowerCost(), opponent))
}

func resolveContest(t *combat.Table, p *moveParams) {
	c, opponent := t.Actor, storytelling.Opponent(t.Fight, t.Actor)
	if opponent == nil {
		storytelling.Struggle(t, &p.Effort, storytelling.GrappleRoll(&t.Scene, c, nil, nil))
		return
	}
	var attack *combat.Attack
	if !p.escapes(c) {
		if attack = storytelling.GrappleAttack(c, c.Weapon(combat.Unarmed)); !t.BeforeAttack(attack, opponent) {
			return
		}
		payViolence(t, opponent)
	}
	p.Spend(t)
	theirAction := opponent.ActionsLeft
	opponent.ActionsLeft = 0
	state(c).Contested, state(opponent).Contested = t.Turn.Round, t.Turn.Round

	t.Say("%s wrestles with %s", c, opponent)
	v := contest{
		roll: storytelling.GrappleRoll(&t.Scene, c, opponent, attack), effort: &p.Effort,
		resist: storytelling.GrappleRoll(&t.Scene, opponent, c, attack),
	}.run(t)
	moves := 1
	if v.exceptional() {
		moves = 2
	}
	switch v.winner {
	case c:
		grappleWin{winner: c, loser: opponent, successes: v.successes, action: 1}.play(t, p.MoveChoice, moves)
	case opponent:
		grappleWin{winner: opponent, loser: c, successes: v.successes, action: theirAction}.play(t, MoveChoice{}, moves)
	default:
		t.Say("Neither gives an inch")
	}
}

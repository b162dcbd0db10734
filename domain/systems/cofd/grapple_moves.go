package cofd

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/systems/storytelling"
)

// The moves of a grapple (COFD-27).
const (
	moveDamage    = "damage"
	moveBreakFree = "break_free"
	moveControl   = "control_weapon"
	moveDisarm    = "disarm"
	moveDropProne = "drop_prone"
	moveHold      = "hold"
	moveRestrain  = "restrain"
	moveTakeCover = "take_cover"
)

var moves = []combat.Option{
	{Value: moveDamage, Label: "Do damage"}, {Value: moveBreakFree, Label: "Break free"},
	{Value: moveControl, Label: "Control a weapon"}, {Value: moveDisarm, Label: "Throw the weapon clear"},
	{Value: moveDropProne, Label: "Drag both to the ground"}, {Value: moveHold, Label: "Hold"},
	{Value: moveRestrain, Label: "Restrain"}, {Value: moveTakeCover, Label: "Use them as cover"},
	{Value: storytelling.MoveBite, Label: "Bite"}, {Value: storytelling.MoveFeed, Label: "Feed"},
	{Value: moveChoke, Label: "Choke"}, {Value: moveJointLock, Label: "Lock a joint"},
}

var grappleMoveChoice = combat.ChoiceType{
	Name: "grapple_move", Doc: "The move of one who has won a grapple roll and had not named it.",
	Values: combat.NamesOf(moves, func(move combat.Option) string { return move.Value }),
}

// MoveChoice is the move that the actor will make if they earn one.
type MoveChoice struct {
	Move      string `json:"move" validate:"oneof=damage break_free control_weapon disarm drop_prone hold restrain take_cover bite feed choke joint_lock" common:"true" doc:"The move to make on a win. If left out, it is chosen after the roll."`
	Weapon    string `json:"weapon" doc:"The weapon to take control of: one's own, or the opponent's."`
	Equipment bool   `json:"equipment" doc:"For restrain: use cuffs or rope, and leave the grapple."`
}

// checkMove refuses a move that needs what the mover has not yet won.
func (m MoveChoice) checkMove(s *combat.Scene, c, opponent *combat.Combatant) error {
	switch m.Move {
	case moveControl:
		if _, w := m.weapon(c, opponent); w == nil {
			return narrate.Refuse("no_weapon", "%s has no such weapon within reach to control", c)
		}
	case moveDisarm:
		if _, w := controlled(c, opponent); w == nil {
			return narrate.Refuse("needs_control", "%s must control a weapon before throwing it clear", c)
		}
	case moveRestrain:
		if !keepsHold(c) && !opponent.Has(storytelling.JointLocked) {
			return narrate.Refuse("needs_hold", "%s must win a hold before restraining %s", c, opponent)
		}
	}
	return checkSpecialMove(s, m.Move, c, opponent)
}

// weapon is the one that control_weapon goes for. Unless it is named, that is the one
// which the opponent controls, else one in hand, else one that is carried.
func (m MoveChoice) weapon(c, opponent *combat.Combatant) (*combat.Combatant, *combat.Weapon) {
	if owner, w := controlled(opponent, c); w != nil && (m.Weapon == "" || storytelling.Carried(owner, m.Weapon) == w) {
		return owner, w
	}
	for _, inHand := range [...]bool{true, false} {
		for _, owner := range [...]*combat.Combatant{c, opponent} {
			for i := range owner.Weapons {
				w := &owner.Weapons[i]
				if w.Ready == inHand && !w.Innate && !w.Dropped && (m.Weapon == "" || storytelling.Carried(owner, m.Weapon) == w) {
					return owner, w
				}
			}
		}
	}
	return nil, nil
}

// controlled is the weapon that one side of a grapple controls, and whose it is.
func controlled(c, opponent *combat.Combatant) (*combat.Combatant, *combat.Weapon) {
	control, owner := c.Condition(storytelling.Controlling), c
	if control == nil {
		return nil, nil
	}
	if control.Value == 1 {
		owner = opponent
	}
	if w := storytelling.Carried(owner, state(c).Controls); w != nil && w.Ready {
		return owner, w
	}
	return nil, nil
}

func keepsHold(c *combat.Combatant) bool {
	hold := c.Condition(storytelling.Held)
	return hold != nil && hold.Value == 1
}

// grappleWin is a grapple roll that someone has won.
type grappleWin struct {
	winner, loser *combat.Combatant
	successes     int
	// action is what breaking free gives back to the winner.
	action int
}

// play makes the winner's moves: first any that they named, and then those that they choose.
func (w grappleWin) play(t *combat.Table, m MoveChoice, count int) {
	if keepsHold(w.loser) {
		w.winner.Lose(storytelling.Held)
		w.loser.Lose(storytelling.Held)
		t.Say("%s slips the hold", w.winner)
	}
	for ; count > 0 && storytelling.Opponent(t.Fight, w.winner) == w.loser; count-- {
		if m.Move == "" {
			m.Move = w.choose(t, m)
		}
		locked := w.loser.Has(storytelling.JointLocked) && m.Move != moveBreakFree
		w.make(t, m)
		if locked {
			lash(t, w.winner, w.loser, storytelling.Edged, moveJointLock, 1)
		}
		m.Move = ""
	}
}

func (w grappleWin) choose(t *combat.Table, m MoveChoice) string {
	var open []combat.Option
	mayAttack := !storytelling.Bound(w.winner) && !w.winner.In(combat.Situation{Other: w.loser}).Cannot(combat.Attacking)
	for _, move := range moves {
		if m.Move = move.Value; m.Move == moveBreakFree || mayAttack && m.checkMove(&t.Scene, w.winner, w.loser) == nil {
			open = append(open, move)
		}
	}
	return t.Choose(combat.Question{
		Name: grappleMoveChoice.Name, To: w.winner, Options: open,
		Format: "%s has the better of %s. Which move?", Args: []any{w.winner, w.loser},
	}).Value
}

func (w grappleWin) make(t *combat.Table, m MoveChoice) {
	c, opponent := w.winner, w.loser
	switch m.Move {
	case moveDamage:
		w.damage(t)
	case storytelling.MoveBite:
		w.bite(t)
	case storytelling.MoveFeed:
		storytelling.Feed(t, c, opponent, min(w.successes, c.Trait(storytelling.BloodPotency)))
	case moveChoke:
		w.choke(t)
	case moveJointLock:
		t.Say("%s locks a joint of %s", c, opponent)
		t.Detail(c, "%d bashing as the next round starts", w.addTo(storytelling.Wrenched))
	case moveBreakFree:
		storytelling.Free(t, c)
		c.ActionsLeft = w.action
	case moveControl:
		w.control(t, m)
	case moveDisarm:
		owner, weapon := controlled(c, opponent)
		storytelling.Disarm(t, owner, weapon)
		c.Lose(storytelling.Controlling)
	case moveDropProne:
		c.Keep(storytelling.Prone, true)
		opponent.Keep(storytelling.Prone, true)
	case moveHold:
		c.Gain(combat.Condition{Name: storytelling.Held, By: opponent.ID, Value: 1})
		opponent.Gain(combat.Condition{Name: storytelling.Held, By: c.ID})
		t.Say("%s locks %s in a hold", c, opponent)
	case moveRestrain:
		bonds := combat.Condition{Name: storytelling.Immobilized, By: c.ID}
		if m.Equipment {
			storytelling.EndGrapple(t, c)
			bonds.By = ""
			t.Say("%s ties %s up and steps away", c, opponent)
		}
		opponent.Gain(bonds)
	case moveTakeCover:
		c.Gain(combat.Condition{Name: storytelling.Shielded, By: opponent.ID, Rounds: 1})
		t.Say("%s uses %s as a shield", c, opponent)
	}
}

func (w grappleWin) control(t *combat.Table, m MoveChoice) {
	owner, weapon := m.weapon(w.winner, w.loser)
	control := combat.Condition{Name: storytelling.Controlling, By: w.loser.ID}
	if owner == w.loser {
		control.Value = 1
	}
	owner.Draw(weapon, true)
	w.loser.Lose(storytelling.Controlling)
	w.winner.Gain(control)
	state(w.winner).Controls = weapon.ID
	t.Say("%s takes control of %s", w.winner, owner.The(weapon))
}

func (w grappleWin) damage(t *combat.Table) {
	_, weapon := controlled(w.winner, w.loser)
	if weapon == nil || !storytelling.Usable(w.winner, weapon) {
		weapon = w.winner.Weapon(combat.Unarmed)
	}
	weapon.Fire(1)
	h := storytelling.NewHit(t, storytelling.GrappleAttack(w.winner, weapon), w.loser, storytelling.Bashing)
	if options(t.Fight).GrappleDamage == "weapon" {
		h.Harm = storytelling.HarmOf(t.Fight, weapon)
	}
	h.Add("successes", w.successes)
	h.Add("weapon", stats(weapon).Rating)
	t.Say("%s batters %s", w.winner, w.loser)
	land(t, &h, storytelling.HitSteps{Armor: armorStep(t, &h, &stats(weapon).Weapon, "")})
}

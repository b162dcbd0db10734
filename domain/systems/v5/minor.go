package v5

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/systems/common"
)

type minorParams struct {
	What   string `json:"what" validate:"required,oneof=draw drop reload move speak"`
	Weapon string `json:"weapon" of:"weapon" default:"-" doc:"If left out: the ready weapon, or for draw the first that is not."`
	Cost   *int   `json:"cost" validate:"min=0,max=10" doc:"Dice off this round's action: 2 if left out, or 0 to drop or speak."`
	Keep   bool   `json:"keep" doc:"When drawing, keep the other weapon in hand too."`
}

// minorCost is what a minor action takes off the main one (V5-10).
const minorCost = 2

func (p *minorParams) trivial() bool { return p.What == "drop" || p.What == "speak" }

func (p *minorParams) weapon(c *combat.Combatant) *combat.Weapon {
	if p.What == "draw" && p.Weapon == "" {
		if i := slices.IndexFunc(c.Weapons, func(w combat.Weapon) bool { return !w.Ready }); i >= 0 {
			return &c.Weapons[i]
		}
	}
	return c.Weapon(p.Weapon)
}

// minor is any small act that costs dice in place of the action (V5-10), reloading among them (V5-26).
var minor = combat.Action[minorParams]{
	Name: "minor", Label: "Minor action", Example: `{"what": "move"}`,
	Doc: "Draw, drop, reload, move or speak. It is not rolled and leaves the action, but takes dice off it.",
	TimingOf: func(_ *combat.Scene, p *minorParams) combat.Timing {
		if p.trivial() {
			return combat.Reflexive
		}
		return combat.Free
	},
	Check: func(s *combat.Scene, p *minorParams) error {
		switch w := p.weapon(s.Actor); {
		case p.What == "move":
			return checkFreeToMove(s.Actor)
		case p.What == "drop":
			return common.Drop.Check(s, &common.DropParams{Weapon: p.Weapon})
		case p.What == "draw" && w.Innate && p.Weapon == "":
			return narrate.Refuse("no_weapon", "%s has no weapon to draw", s.Actor)
		case p.What == "draw":
			return checkMayWield(s, w)
		case p.What == "reload" && w.Capacity() == 0:
			return narrate.Refuse("nothing_to_reload", "%s has no gun in hand to reload", s.Actor)
		case p.What == "reload":
			return s.Actor.CheckReady(w, 0)
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *minorParams) {
		t.WarnUnused(p.Keep && p.What != "draw", "keep", "when drawing")
		t.WarnUnused(p.Weapon != "" && (p.What == "move" || p.What == "speak"), "weapon", "when drawing, dropping or reloading")
		switch w := p.weapon(t.Actor); p.What {
		case "draw":
			common.ResolveDraw(t, &common.DrawParams{Weapon: w.ID, Keep: p.Keep})
		case "drop":
			common.Drop.Resolve(t, &common.DropParams{Weapon: w.ID})
		case "reload":
			common.Load(w, 1)
			t.Say("%s reloads %s", t.Actor, t.Actor.The(w))
		case "move":
			t.Say("%s moves", t.Actor)
		default:
			t.Say("%s speaks", t.Actor)
		}
		cost := minorCost
		if p.trivial() {
			cost = 0
		}
		if round, charged := &stateOf(t.Actor).Round, chargeMinor(t, orDefault(p.Cost, cost)); p.What == "move" {
			round.MoveDice = max(round.MoveDice, charged)
		}
	},
}

// drawAction is the shared action, at the price of a minor one.
func drawAction() combat.Action[common.DrawParams] {
	draw := common.Draw("Ready a weapon, or pick one up. It is a minor action: 2 dice off this round's action.")
	draw.Timing, draw.Example = combat.Free, `{"weapon": "unarmed"}`
	check := draw.Check
	draw.Check = func(s *combat.Scene, p *common.DrawParams) error {
		if check != nil {
			if err := check(s, p); err != nil {
				return err
			}
		}
		return checkMayWield(s, s.Actor.Weapon(p.Weapon))
	}
	draw.Resolve = func(t *combat.Table, p *common.DrawParams) {
		common.ResolveDraw(t, p)
		chargeMinor(t, minorCost)
	}
	return draw
}

// stand ends prone (V5-42).
var stand = combat.Action[struct{}]{
	Name: "stand", Label: "Stand up", Common: true, Doc: "Use the action to get up from prone.",
	Check: func(s *combat.Scene, _ *struct{}) error {
		if !s.Actor.Has(prone) {
			return narrate.Refuse("not_prone", "%s is already standing", s.Actor)
		}
		return checkFreeToMove(s.Actor)
	},
	Resolve: func(t *combat.Table, _ *struct{}) {
		if getsPastBlock(t, "dexterity", "athletics") {
			t.Say("%s gets up", t.Actor)
			t.Lift(t.Actor, prone)
		}
	},
}

// chargeMinor returns the dice that it took.
func chargeMinor(t *combat.Table, usualCost int) (charged int) {
	switch round, cost := &stateOf(t.Actor).Round, t.Actor.Derived(minorCostStat, usualCost); {
	case usualCost == 0:
	case cost <= 0:
		t.Detail(t.Actor, "free with %s", narrate.Words(t.Actor.In(combat.Situation{}).DerivedTerms(minorCostStat, usualCost)[0].Label))
		round.FreeMinor = true
	default:
		round.MinorDice += cost
		if t.Actor.ActionsLeft > 0 {
			t.Detail(t.Actor, "%s off this round's action", narrate.Count(cost, "die", "dice"))
		}
		return cost
	}
	return 0
}

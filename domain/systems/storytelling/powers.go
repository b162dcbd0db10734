package storytelling

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// Game is how powers are paid for and rolled in both games. Each adds its own files, rules and names.
func Game(own power.Game) power.Game {
	own.Derived = append(own.Derived,
		"health", DefenseStat, baseDefenseStat, DodgeStat, SpeedStat, initiativeStat, sizeStat, armorStat, ballisticStat)
	own.Stats = append(own.Stats, woundPenaltyStat)
	own.ArmorStat = addedArmorStat
	own.Tags = append(own.Tags, toHit)
	own.Deeds = append(own.Deeds, charging, boosting)
	own.Grants = append(own.Grants, EitherHand, drawsFree, atMercy)
	own.SelfEnding = append(own.SelfEnding, Prone, Stunned, Exposed)
	own.CheckCost, own.Spend, own.Roll = checkPowerCost, spendOnPower, rollPower
	own.CheckRoll = func(s *combat.Scene, r *power.Roll) error { return effortOf(r).Check(s) }
	return own
}

type activateParams struct {
	power.Params
	Effort
}

var activate = power.Activate[activateParams](`{"power": "mesmerize", "target": "thug"}`)

func checkPowerCost(s *combat.Scene, a *power.Activation, name string, amount int) error {
	if name != Willpower || amount == 0 {
		return power.CheckResource(a.User, name, amount)
	}
	// The amount is that of all the riders so far, so it is more than this one's own if another takes Willpower too.
	command, _ := a.Params.(interface{ WillpowerCost() int })
	if own := a.Cost(s).Get(Willpower); own > 0 && (amount > own || command != nil && command.WillpowerCost() > 0) {
		return narrate.Refuse("willpower_spent", "%s can spend Willpower on only one thing at a time, and %s takes it", a.User, a.Power.Name)
	}
	return checkWillpower(s.Fight, a.User, amount)
}

func spendOnPower(t *combat.Table, a *power.Activation, name string, amount int) {
	power.SpendResource(t, a.User, name, amount)
	if name == Willpower {
		state(t.Fight, a.User).SpentWillpower = true
	}
}

// effortOf is what the user puts into their roll. A rider's has none, since that of its command goes into the attack.
func effortOf(r *power.Roll) *Effort {
	if p, ok := r.Params.(*activateParams); ok {
		return &p.Effort
	}
	return &Effort{}
}

func rollPower(t *combat.Table, r *power.Roll) power.Outcome {
	request := TraitRoll(&t.Scene, r.Name, r.By, combat.Situation{Other: r.Other}, r.Traits...)
	r.AddTo(&request)
	effort, needed := &Effort{}, 1
	if r.Name == power.PowerRoll.Name {
		effort, request.Main = effortOf(r), r.Power.Use != power.Rider
		effort.Spend(t)
		effort.AddTo(&request.Pool)
		if r.Difficulty != nil {
			needed = max(1, *r.Difficulty)
		}
	} else {
		request.Pool.Add(Willpower, edition(t.Fight).ResistBonus(t, r.By, r.Traits))
	}
	tally := Throw(t, request, effort.On(Plain(t.Fight)))
	showDifficulty(t, t.Shown(), tally.Successes, needed)
	return power.Outcome{
		Successes: tally.Successes, Margin: tally.Successes, Passed: tally.Successes >= needed,
		Critical: tally.Outcome == ExceptionalSuccess, Botched: tally.Outcome == DramaticFailure,
	}
}

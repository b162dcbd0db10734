package v20

import (
	"embed"
	"io/fs"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

//go:embed powers/*.yaml
var powerFiles embed.FS

// game is how powers are paid for and rolled here (V20-37, V20-38).
var game = power.Game{
	Files: []fs.FS{powerFiles},
	Derived: []string{
		"health", initiativeModifier, "walk", "jog", "run", "blood_pool", "blood_per_round", "trait_maximum", "extra_actions",
		strength, dexterity, stamina, "soak_aggravated", "soak_lethal", "soak_bashing",
	},
	Stats: []string{woundPenaltyStat, coverStat, armorStat},
	Tags:  []string{deliberate}, Deeds: []string{attackingAtRange}, Grants: []string{hitWithNoRoll, blocksLethal, growsClaws},
	SelfEnding: []string{prone, dazed, staked},
	Facts: map[string]func(*combat.Combatant) bool{
		"vampire": func(c *combat.Combatant) bool { return natureOf(c).undead },
	},
	HasDifficulty: true, HasSuccesses: true, DamageRoll: "damage",
	SeesThrough: func(x combat.Context) bool { return x.Other.Trait("auspex") > x.Bearer.Trait("obfuscate") }, // V20-40
	Sunlight: func(_ *combat.Fight, c *combat.Combatant, value int) int {
		return max(1, value) * one(natureOf(c).undead)
	},
	CheckCost: checkPowerCost, Spend: spendOnPower, Gradual: blood,
	Limit: func(_ *combat.Scene, c *combat.Combatant, name string) (int, bool) {
		return bloodPerRound(c) - stateOf(c).Round.Blood, name == blood
	},
	CheckRoll: func(s *combat.Scene, r *power.Roll) error { return effortOf(r).checkRoll(s, powerRoll(s, r)) },
	Roll:      rollPower,
}

type activateParams struct {
	power.Params
	effort
}

var activate = power.Activate[activateParams](`{"power": "horrid_form"}`)

func checkPowerCost(_ *combat.Scene, a *power.Activation, name string, amount int) error {
	if name == blood && !natureOf(a.User).spendsBlood {
		return narrate.Refuse("no_blood", "%s has no vitae to spend", a.User)
	}
	return power.CheckResource(a.User, name, amount)
}

func spendOnPower(t *combat.Table, a *power.Activation, name string, amount int) {
	power.SpendResource(t, a.User, name, amount)
	if name == blood {
		stateOf(a.User).Round.Blood += amount
	}
}

// effortOf is what the user puts into their roll. A rider's has none, since that of its command goes into the attack.
func effortOf(r *power.Roll) *effort {
	if p, ok := r.Params.(*activateParams); ok && r.Name == power.PowerRoll.Name {
		return &p.effort
	}
	return &effort{}
}

func powerRoll(s *combat.Scene, r *power.Roll) (made roll) {
	in := combat.Situation{Other: r.Other}
	switch {
	case r.Name != power.PowerRoll.Name:
		made = emptyRoll(s, r.Name, r.By, in)
		made.addPool(s, r.Traits)
	case r.Power.Use == power.Action:
		made = actionRoll(s, r.Name, in, r.Traits, slotFor(s, power.ActivateType, r.Params), effortOf(r))
	default:
		made = actionRoll(s, r.Name, in, r.Traits, none, effortOf(r))
	}
	r.AddTo(&made.Request)
	switch {
	case r.DifficultyFrom != nil:
		made.Difficulty.SetFrom(r.DifficultyFrom, r.Power.ID, made.Difficulty.Total()+*r.Difficulty-standardDifficulty)
	case r.Difficulty != nil:
		made.setDifficulty(r.Power.ID, *r.Difficulty)
	}
	return made
}

func rollPower(t *combat.Table, r *power.Roll) power.Outcome {
	effortOf(r).spend(t)
	made := powerRoll(&t.Scene, r)
	return combat.Fold(t, func() power.Outcome {
		tally := made.throw(t, "")
		return power.Outcome{Successes: tally.Successes, Margin: tally.Successes, Passed: tally.Successes > 0, Botched: tally.Outcome == botch}
	})
}

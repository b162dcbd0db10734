package v20

import (
	"embed"
	"io/fs"
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

//go:embed powers/*.yaml
var powerFiles embed.FS

// game is how powers are paid for and rolled here (V20-37, V20-38).
var game = power.Game{
	Files: []fs.FS{powerFiles}, Rules: powerRules,
	Derived: []string{
		"health", initiativeModifier, "walk", "jog", "run", "blood_pool", "blood_per_round", "trait_maximum", "extra_actions",
		strength, dexterity, stamina, "soak_aggravated", "soak_lethal", "soak_bashing", willpowerAgainstPowers,
	},
	Stats: []string{woundPenaltyStat, coverStat, armorStat, armorPenaltyStat, bloodGenerationStat, damageDiceTakenStat},
	Tags:  []string{deliberate, againstFear},
	Deeds: []string{attackingAtRange, attackingUpClose, dodge, block, parry},
	Grants: []string{
		hitWithNoRoll, blocksLethal, hasClaws, hasJaws, seesInTheDark, aimsUnseeing, extraCloseAttack, keepsDodging, shifted,
	},
	SelfEnding: []string{prone, dazed, staked, frenzy, rotschreck},
	Facts: map[string]func(*combat.Combatant) bool{
		vampire:        func(c *combat.Combatant) bool { return natureOf(c).undead },
		mortal:         func(c *combat.Combatant) bool { return natureOf(c).mortal },
		werewolf:       hasRage,
		"engaged":      func(c *combat.Combatant) bool { return stateOf(c).Engaged },
		"in_the_dark":  inTheDark,
		"in_the_fight": func(c *combat.Combatant) bool { return c.Status == combat.Active && !c.Has(staked) },
	},
	Ties:          map[string]func(*power.Scope, *combat.Combatant) bool{touched: isTouched, everTouched: wasEverTouched, "barred": isBarred},
	HasDifficulty: true, HasSuccesses: true, DamageRoll: "damage",
	Dots:        dotsForPowers,
	SeesThrough: func(x combat.Context) bool { return x.Other.Trait("auspex") > x.Bearer.Trait("obfuscate") }, // V20-40
	Sunlight: func(_ *combat.Fight, c *combat.Combatant, value int) int {
		return max(1, value) * one(natureOf(c).undead)
	},
	CheckCost: checkPowerCost, Spend: spendOnPower, Gradual: blood,
	Limit: func(_ *combat.Scene, c *combat.Combatant, name string) (int, bool) {
		return bloodLeftInRound(c), name == blood
	},
	Check: checkPower, Used: powerUsed,
	CheckRoll: func(s *combat.Scene, r *power.Roll) error {
		return effortOf(r.Activation).checkRoll(s, powerRoll(s, r))
	},
	Roll: rollPower, Idle: idleParams,
}

type activateParams struct {
	power.Params
	Touching   bool   `json:"touching" doc:"The user touches the target, for a power that needs it."`
	DamageType string `json:"damage_type" of:"damage_type" doc:"For a power that heals: which wound; bashing before lethal, if left out."`
	Range      string `json:"range" validate:"oneof=point_blank short long" default:"short" doc:"For a power that is a ranged attack; short, if left out."`
	Cover      string `json:"cover" validate:"oneof=none light good superior" default:"none" doc:"For a power that is a ranged attack: the target's."`
	effort
}

var activate = power.Activate[activateParams](`{"power": "horrid_form"}`)

func idleParams(p *power.Power) []string {
	var idle power.IdleParams
	idle.AddUnless(needsTouch(p), "touching")
	idle.AddUnless(p.HasRule(healsALevel), "damage_type")
	idle.AddUnless(p.HasRule(spits), "range", "cover")
	idle.AddUnless(p.Roll != nil || p.HasRule(spits), "specialty", willpower, "ignore_wounds", "moving")
	return idle
}

// paramsOf are empty for a rider, whose command's own go into the attack.
func paramsOf(a *power.Activation) *activateParams {
	if p, ok := a.Params.(*activateParams); ok {
		return p
	}
	return &activateParams{}
}

func effortOf(a *power.Activation) *effort { return &paramsOf(a).effort }

// dotsForPowers gives the Path of Blood to one who has Thaumaturgy and no path (V20-41).
func dotsForPowers(sheet *combat.Sheet, trait string) int {
	if trait == pathOfBlood && !slices.ContainsFunc(paths, func(path string) bool { return sheet.Dots(path) > 0 }) {
		return sheet.Dots(thaumaturgy)
	}
	return sheet.Dots(trait)
}

// isBarred is true of one whom a ban keeps from the power's Discipline. A passive power has to ask, since it is never activated.
func isBarred(s *power.Scope, c *combat.Combatant) bool {
	p := power.Of(c.Fight().System).Find(s.From.Power)
	return p != nil && c.Cannot(p.Discipline)
}

// checkPower keeps Dominate from an elder (V20-40).
func checkPower(_ *combat.Scene, a *power.Activation) error {
	for _, target := range a.Targets {
		if a.Power.Discipline == dominate && natureOf(target).undead && target.Trait("generation") < a.User.Trait("generation") {
			return narrate.Refuse("invalid_target", "%s cannot use %s on %s, who is of a lower generation", a.User, a.Power.Name, target)
		}
	}
	return nil
}

func powerUsed(t *combat.Table, a *power.Activation) {
	p := paramsOf(a)
	for i := 0; p.Touching && i < len(a.Targets); i++ {
		noteStatedTouch(a.User, a.Targets[i])
	}
	if !t.Explains() {
		return
	}
	t.WarnUnused(p.DamageType != "" && !a.Power.HasRule(healsALevel), "damage_type", "for a power that heals")
	t.WarnUnused(p.Range != "" && !a.Power.HasRule(spits), "range", "for a power that is a ranged attack")
	t.WarnUnused(p.Cover != "" && !a.Power.HasRule(spits), "cover", "for a power that is a ranged attack")
	t.WarnUnused(p.Willpower && a.UserRoll(&t.Scene) == nil, willpower, "for a power that is rolled")
}

func checkPowerCost(s *combat.Scene, a *power.Activation, name string, amount int) error {
	switch command, hasEffort := a.Params.(rolled); {
	case name == blood && !natureOf(a.User).spendsBlood:
		return narrate.Refuse("no_blood", "%s has no vitae to spend", a.User)
	case name == blood:
		return checkBlood(a.User, amount)
	case name == willpower && hasEffort:
		return checkWillpower(s, a.User, amount+command.efforts().cost(a.User))
	}
	return power.CheckResource(a.User, name, amount)
}

func spendOnPower(t *combat.Table, a *power.Activation, name string, amount int) {
	power.SpendResource(t, a.User, name, amount)
	if name == blood {
		stateOf(a.User).Round.Blood += amount
	}
}

func powerRoll(s *combat.Scene, r *power.Roll) (made roll) {
	in := combat.Situation{Other: r.Other}
	switch {
	case r.Name != power.PowerRoll.Name:
		made = resistRoll(s, r.By, r.Other, r.Traits)
	case r.Power.Use == power.Action:
		made = actionRoll(s, r.Name, in, r.Traits, slotFor(s, power.ActivateType, r.Params), effortOf(r.Activation))
	default:
		made = actionRoll(s, r.Name, in, r.Traits, none, effortOf(r.Activation))
	}
	made.addPower(r)
	return made
}

// resistRoll starts the roll of someone on whom a power bears. The user may be nil.
func resistRoll(s *combat.Scene, c, user *combat.Combatant, traits []string) roll {
	r := emptyRoll(s, combat.ResistRoll.Name, c, combat.Situation{Other: user})
	r.addPool(s, traits)
	if slices.Contains(traits, willpower) {
		r.Pool.AddTerms(c.In(r.Situation).DerivedTerms(willpowerAgainstPowers, c.Trait(willpower)))
	}
	return r
}

// addPower adds the dice and the difficulty that a power's document gives.
func (r *roll) addPower(given *power.Roll) {
	given.AddTo(&r.Request)
	switch {
	case given.DifficultyFrom != nil:
		r.setDifficultyFrom(given.DifficultyFrom, given.Power.ID, *given.Difficulty)
	case given.Difficulty != nil:
		r.setDifficulty(given.Power.ID, *given.Difficulty)
	}
}

func rollPower(t *combat.Table, r *power.Roll) power.Outcome {
	own := r.Name == power.PowerRoll.Name
	if own {
		effortOf(r.Activation).spendInSentence(t)
	}
	made := powerRoll(&t.Scene, r)
	outcome := combat.Fold(t, func() power.Outcome {
		tally := made.throw(t, "")
		return power.Outcome{Successes: tally.Successes, Margin: tally.Successes, Passed: tally.Successes > 0, Botched: tally.Outcome == botch}
	})
	if own && outcome.Botched && r.Power.Discipline == thaumaturgy { // V20-41
		t.SayEffectPrivately(r.By, "willpower_dot_lost", "%s loses a dot of Willpower, for the Storyteller to take off the sheet", r.By)
	}
	return outcome
}

// hasPowers is a quick test for a tactic. Powers come last among a sheet's passives.
func hasPowers(c *combat.Combatant) bool {
	names := c.Passives()
	return len(names) > 0 && power.Of(c.Fight().System).Find(names[len(names)-1]) != nil
}

func nameOf(t *combat.Table, powerID string) string { return power.Of(t.System).NameOf(powerID) }

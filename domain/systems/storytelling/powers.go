package storytelling

import (
	"cmp"
	"maps"
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// GivingUpDefense is the cost of a maneuver that takes the round's Defense. There is only one to give.
const GivingUpDefense = "defense"

// Game is how powers are paid for and rolled in both games. Each adds its own files, rules and names.
func Game(own power.Game) power.Game {
	own.Derived = append(own.Derived,
		"health", DefenseStat, baseDefenseStat, DodgeStat, SpeedStat, initiativeStat, sizeStat, ArmorStat, ballisticStat)
	own.Stats = append(own.Stats, woundPenaltyStat, weaponRatingStat, calledShotStat, armorIgnoredStat,
		defenseAttributeStat, defenseSkillStat, opposedSkillStat, attacksMetStat, placeStat, bestAimStat)
	own.ArmorStat = addedArmorStat
	own.Tags = append(own.Tags, toHit, pastDefense)
	own.Deeds = append(own.Deeds, charging, boosting)
	own.Grants = append(own.Grants, EitherHand, drawsFree, atMercy, combat.ActsOutOfTurn,
		DefendsAgainstShots, strikesWithDexterity, staysConscious, healsAtOnce, healsQuickly, endsInDalu)
	own.SelfEnding = append(own.SelfEnding, Prone, Stunned, Exposed)
	maps.Insert(own.Rules, maps.All(rules()))
	maps.Insert(own.Facts, maps.All(facts()))
	own.AttackOf, own.TellsSuccesses = attackUnder, true
	own.SeesThrough = func(x combat.Context) bool { return x.Other.Trait("auspex") >= max(1, x.Bearer.Trait("obfuscate")) }
	own.Sunlight = func(_ *combat.Fight, c *combat.Combatant, value int) int {
		if !NatureOf(c).Undead {
			return 0
		}
		return max(1, value)
	}
	own.Costs, own.Gradual = []string{Willpower, Vitae, Essence, GivingUpDefense}, Vitae
	own.CheckCost, own.Limit, own.Roll = checkPowerCost, fuelLeft, rollPower
	if own.Spend == nil {
		own.Spend = SpendOnPower
	}
	own.CheckRoll = func(s *combat.Scene, r *power.Roll) error { return EffortOf(r.Activation).Check(s) }
	own.Idle = idleParams
	return own
}

// idleParams keeps the effort of a power that has a rule, which may make a roll of its own.
func idleParams(p *power.Power) []string {
	if p.Roll != nil || p.UsesRule() {
		return nil
	}
	return []string{"specialty", Willpower, "again", "rote"}
}

type activateParams struct {
	power.Params
	Effort
}

var activate = power.Activate[activateParams](`{"power": "mesmerize", "target": "thug"}`)

// AttackUnder is the parameters of the attack that a rider goes on, or nil for any other use of a power.
func AttackUnder(a *power.Activation) *Attack {
	if p, ok := a.Params.(interface{ attack() *Attack }); ok {
		return p.attack()
	}
	return nil
}

func attackUnder(a *power.Activation) *combat.Attack {
	if p := AttackUnder(a); p != nil {
		return strikeBy(a.User, p).Facts
	}
	if _, grabs := a.Params.(interface{ rush() *Rush }); grabs {
		return GrappleAttack(a.User, a.User.Weapon(combat.Unarmed))
	}
	return nil
}

// checkPowerCost is given the amount of all the riders so far, which is more than this one's own if another has the same cost.
func checkPowerCost(s *combat.Scene, a *power.Activation, name string, amount int) error {
	switch {
	case amount == 0:
		return nil
	case name == GivingUpDefense:
		return checkGivingUpDefense(s, a, amount)
	case name != Willpower:
		return cmp.Or(power.CheckResource(a.User, name, amount), checkPace(s, a, name, amount))
	}
	if own := a.Cost(s).Get(Willpower); own > 0 && (amount > own || WillpowerOn(a.Params) > 0) {
		return narrate.Refuse("willpower_spent", "%s can spend Willpower on only one thing at a time, and %s takes it", a.User, a.Power.Name)
	}
	return CheckWillpower(s.Fight, a.User, amount)
}

// checkPace keeps paying over several actions to a cost that no one round could pay, and to a round that has some left to give (ALL-17).
func checkPace(s *combat.Scene, a *power.Activation, name string, amount int) error {
	c := a.User
	left, limited := fuelLeft(s, c, name)
	if limited && amount > left && (left <= 0 || amount <= byPotency(c, &creatures(c).ARound) && !c.Has(power.Changing)) {
		return overLimit(c, name, left)
	}
	return nil
}

// WillpowerOn is the points that a command's own parameters spend.
func WillpowerOn(params any) int {
	if command, ok := params.(interface{ WillpowerCost() int }); ok {
		return command.WillpowerCost()
	}
	return 0
}

// Rushes is true if a rider goes on a charge or an all-out attack.
func Rushes(a *power.Activation) bool {
	p, ok := a.Params.(interface{ rush() *Rush })
	return ok && (p.rush().AllOut || p.rush().Charge)
}

func checkGivingUpDefense(s *combat.Scene, a *power.Activation, times int) error {
	switch rules, c := settings(s.Fight), a.User; {
	case times > 1 || Rushes(a) || c.Has(Exposed):
		return narrate.Refuse("defense_used", "%s can give up Defense for only one thing a round", c)
	case (rules.RecklessNeedsDefense || rules.ManeuversNeedDefense) && state(s.Fight, c).Defended:
		return defenseUsed(c)
	}
	return nil
}

// SpendOnPower pays one part of a power's cost, and adds it to the sentence under way.
func SpendOnPower(t *combat.Table, a *power.Activation, name string, amount int) {
	switch c := a.User; name {
	case GivingUpDefense:
		Expose(c)
		t.Add("giving up Defense")
	case Willpower:
		PayWillpower(t, c, amount)
	default:
		spendFuel(t, c, name, amount)
	}
}

// PayWillpower spends Willpower as a cost, which is the round's one point where there is such a limit (NWOD-5).
func PayWillpower(t *combat.Table, c *combat.Combatant, points int) {
	power.SpendResource(t, c, Willpower, points)
	state(t.Fight, c).SpentWillpower = true
}

// EffortOf is what the user puts into their roll. A rider's has none, since that of its command goes into the attack.
func EffortOf(a *power.Activation) *Effort {
	if p, ok := a.Params.(*activateParams); ok {
		return &p.Effort
	}
	return &Effort{}
}

// Withstanding is the traits that someone resists a power with. Blood Potency or Primal Urge adds to them (COFD-34, NWOD-44).
func Withstanding(c *combat.Combatant, traits ...string) []string {
	if potency := NatureOf(c).Potency; potency != "" && !slices.Contains(traits, potency) {
		return append(slices.Clip(traits), potency)
	}
	return traits
}

func rollPower(t *combat.Table, r *power.Roll) power.Outcome {
	traits := r.Traits
	// A Merit's trick is nothing supernatural, so potent blood is no help against it.
	if r.Name != power.PowerRoll.Name && t.System.Trait(r.Power.Discipline).Type != combat.Merit {
		traits = Withstanding(r.By, traits...)
	}
	request := TraitRoll(&t.Scene, r.Name, r.By, combat.Situation{Other: r.Other}, traits...)
	r.AddTo(&request)
	effort, needed := &Effort{}, 1
	if r.Name == power.PowerRoll.Name {
		effort, request.Main = EffortOf(r.Activation), r.Power.Use != power.Rider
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

package cofd

import (
	"embed"
	"io/fs"

	"affray/domain/combat"
	"affray/domain/power"
	"affray/domain/systems/storytelling"
)

//go:embed powers/*.yaml
var powerFiles embed.FS

// styles are the Merits whose dots give powers.
var styles = combat.Recently(combat.Traits(combat.Merit, "", `
	defensive_combat_brawl defensive_combat_weaponry fighting_finesse giant small_framed iron_skin cheap_shot choke_hold
	martial_arts street_fighting heavy_weapons light_weapons marksmanship firefight grappling armed_defense unarmed_defense`)...)

// winded is what Street Fighting leaves. It ends with the roll that it lowers; see storytelling.Rolling.
var winded = combat.ConditionType{
	Name: storytelling.Winded, Doc: "-1 die on the next roll.", Says: "%s is winded", OfScene: true, Recent: true,
	Effects: []combat.Effect{{To: []string{combat.Actions, storytelling.Frenzy}, Dice: combat.Fixed(-1)}},
}

func game() power.Game {
	return storytelling.Game(power.Game{
		Files: []fs.FS{powerFiles}, Derived: []string{weaponInitiativeStat}, Stats: []string{riposteStat}, Tags: []string{needsSight},
		Deeds: []string{draggingDown, hidingBehind}, Grants: []string{chokes, locksJoints, takesDown}, SelfEnding: []string{storytelling.Winded},
		Rules: map[string]*power.Rule{
			"acts_first": actsFirst, "interrupts": interrupts, "softens_aggravated": softensAggravated, "idol": idol,
			"harder_each_time": harderEachTime, "whirlwind": whirlwind, "paid_on_a_hit": paidOnAHit, "attacks_now": attacksNow,
			"weapon_wards": weaponWards, "needs_defense": needsDefense, "aimed_called_shot": aimedCalledShot,
		},
		Facts: map[string]func(*combat.Combatant) bool{
			"holding_heavy": func(c *combat.Combatant) bool { return holding(c, isHeavy) },
			"holding_light": func(c *combat.Combatant) bool { return holding(c, isLight) },
		},
		AttackFacts: map[string]func(*combat.Attack) bool{
			"heavy": func(a *combat.Attack) bool { return a.Close && isHeavy(a.Weapon) },
			"light": func(a *combat.Attack) bool { return a.Close && isLight(a.Weapon) },
		},
		Check: checkRider, Spend: spendOnPower,
	})
}

// isHeavy and isLight are true of the weapons of those two styles.
func isHeavy(g *combat.Gear) bool {
	w := g.Stats.(*Weapon)
	return !g.Innate && w.Type == storytelling.Melee && w.TwoHanded
}

func isLight(g *combat.Gear) bool {
	w := g.Stats.(*Weapon)
	return !g.Innate && w.Type == storytelling.Melee && !w.TwoHanded && w.Rating <= 2
}

func holding(c *combat.Combatant, sort func(*combat.Gear) bool) bool {
	return storytelling.Holding(c, func(w *combat.Weapon) bool { return sort(w.Gear) }) > 0
}

// checkRider refuses a rider whose Willpower would leave none for what the attack itself costs (COFD-9, COFD-11).
func checkRider(s *combat.Scene, a *power.Activation) error {
	p := storytelling.AttackUnder(a)
	if cost := a.Cost(s).Get(storytelling.Willpower); p != nil && cost > 0 {
		return checkViolence(s, cost, p.List(s.Fight)...)
	}
	return nil
}

func spendOnPower(t *combat.Table, a *power.Activation, name string, amount int) {
	if name != storytelling.Willpower || !a.Power.HasRule(paidOnAHit) {
		storytelling.SpendOnPower(t, a, name, amount)
	}
}

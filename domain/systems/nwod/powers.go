package nwod

import (
	"embed"
	"errors"
	"io/fs"
	"strings"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
	"affray/domain/systems/storytelling"
)

//go:embed powers/*.yaml
var powerFiles embed.FS

// styles are the Merits whose dots give powers.
var styles = combat.Recently(combat.Traits(combat.Merit, "",
	"danger_sense fighting_finesse giant quick_healer disarm gunslinger boxing kung_fu two_weapons")...)

// extraAttacksStat is how many attacks follow the first of one command, each at 1 die less than the last.
const extraAttacksStat = "extra_attacks"

// What an effect may grant in this game.
const (
	// alternatesHands makes every second attack with the other ready weapon, off-hand.
	alternatesHands = "alternates_hands"
	// knocksOut makes a hit of Size or more call for the roll of NWOD-33, wherever it lands.
	knocksOut = "knocks_out"
)

func game() power.Game {
	return storytelling.Game(power.Game{
		Files: []fs.FS{powerFiles}, Stats: []string{extraAttacksStat}, Grants: []string{alternatesHands, knocksOut},
		Rules: map[string]*power.Rule{
			"absorbs_aggravated": absorbsAggravated, "sovereignty": sovereignty, "disarms": disarms, "two_targets": twoTargets, "two_guns": twoGuns,
		},
		Facts: map[string]func(*combat.Combatant) bool{
			"holding_two_melee": func(c *combat.Combatant) bool { return storytelling.Holding(c, storytelling.IsMelee) > 1 },
		},
	})
}

// absorbsAggravated counts the points that it has softened in its condition's value.
var absorbsAggravated = &power.Rule{
	Doc: "While it lasts, aggravated damage to the bearer becomes lethal, up to the dots of the power's Discipline in all.",
	Effects: []combat.Effect{storytelling.Soften(
		func(x combat.Context) int {
			if x.Condition == nil {
				return storytelling.Dots(x)
			}
			return storytelling.Dots(x) - x.Condition.Value
		},
		func(x combat.Context, points int) {
			if x.Condition != nil {
				x.Condition.Value += points
			}
		})},
}

var sovereignty = &power.Rule{
	Doc: "The power's roll is made at each attack on the bearer, against Composure. The attacker first pays 1 Willpower, and loses the action on a margin of 1 or more.",
	Instead: func(t *combat.Table, a *power.Activation) {
		for _, target := range a.Targets {
			a.TakeHold(t, target, power.Outcome{})
		}
	},
	Effects: []combat.Effect{
		{Prevents: []string{combat.Attacking}, Against: true, When: func(x combat.Context) bool { return reigns(x) && checkDefiance(x) != nil }, Refuse: checkDefiance},
		{On: combat.IsAttacked, When: reigns, Do: overawe},
	},
}

func reigns(x combat.Context) bool { return storytelling.Awake(x.Bearer) }

// checkDefiance refuses an attacker who cannot spare the round's point of Willpower.
func checkDefiance(x combat.Context) error {
	if storytelling.WillpowerOn(x.Use.Params) > 0 {
		return narrate.Refuse("willpower_spent", "%s needs this round's point of Willpower to attack %s at all", x.Other, x.Bearer)
	}
	var refusal *narrate.Refusal
	if errors.As(storytelling.CheckWillpower(x.Bearer.Fight(), x.Other, 1), &refusal) {
		return narrate.Refuse(refusal.Code, "%s must spend Willpower to attack %s, and cannot now", x.Other, x.Bearer)
	}
	return nil
}

func overawe(t *combat.Table, x combat.Context) (stop bool) {
	c, attacker := x.Bearer, x.Other
	if checkDefiance(x) != nil {
		return storytelling.Falters(t, attacker)
	}
	t.Say("%s tries to defy %s", attacker, c)
	storytelling.PayWillpower(t, attacker, 1)
	traits := []string{"presence", "intimidation", "majesty"}
	if p := power.Of(t.System).Find(x.Source()); p != nil && p.Roll != nil {
		traits = p.Roll.Traits
	}
	awe := storytelling.TraitRoll(&t.Scene, power.PowerRoll.Name, c, combat.Situation{Other: attacker}, traits...)
	resist := storytelling.TraitRoll(&t.Scene, combat.ResistRoll.Name, attacker, combat.Situation{Other: c}, storytelling.Withstanding(attacker, "composure")...)
	cowed := combat.Fold(t, func() bool {
		t.Say("%s stares %s down", c, attacker)
		successes := storytelling.Roll(t, awe).Successes
		t.Say("%s resists", attacker)
		return successes > storytelling.Roll(t, resist).Successes
	})
	return cowed && storytelling.Falters(t, attacker)
}

var disarms = &power.Rule{
	Doc: "A hit with at least the target's Dexterity in successes knocks their weapon away, and does no damage.",
	Effects: []combat.Effect{{Stage: combat.Typed, Order: 1, Hit: func(t *combat.Table, x combat.Context, h *combat.Hit) {
		solid := !h.Target.Has(power.Intangible) && h.Target.Has(storytelling.Twilight) == x.Bearer.Has(storytelling.Twilight)
		if w := storytelling.InHand(h.Target); w != nil && solid && h.Successes >= max(1, h.Target.Trait("dexterity")) {
			h.Set(x.Source(), 0)
			storytelling.Disarm(t, h.Target, w)
		}
	}}},
}

// twoTargets and twoGuns are also read by spread, since an attack is checked before its riders are on.
var twoTargets = &power.Rule{
	Doc: "The attack must have two `targets`. The second is met by the extra attack.",
	Check: func(_ *combat.Scene, a *power.Activation) error {
		if p := storytelling.AttackUnder(a); p != nil && p.Count() != 2 {
			return narrate.Invalid("/targets", "must name two, for %s", a.Power.Name)
		}
		return nil
	},
}

var twoGuns = &power.Rule{
	Doc: "The attack needs a pistol in each hand. It may have two `targets`, which gives up Defense.",
	Check: func(s *combat.Scene, a *power.Activation) error {
		p := storytelling.AttackUnder(a)
		if p == nil {
			return nil
		}
		first := a.User.Weapon(p.Weapon)
		second := otherHand(a.User, first)
		if !isPistol(first) || second == nil || !isPistol(second) {
			return narrate.Refuse("cannot_use", "%s cannot use %s now: it takes a pistol in each hand", a.User, a.Power.Name)
		}
		return storytelling.CheckWeapon(s, second, 1)
	},
	Cost: func(_ *combat.Scene, a *power.Activation, cost combat.Numbers) combat.Numbers {
		if p := storytelling.AttackUnder(a); p != nil && p.Count() > 1 && cost.Get(storytelling.GivingUpDefense) == 0 {
			return cost.With(storytelling.GivingUpDefense, 1)
		}
		return cost
	},
}

// isPistol goes by the catalogue. A gun made from nothing in it is a pistol if it has the range of one.
func isPistol(w *combat.Weapon) bool {
	const pistolYards = 50
	stats := storytelling.Stats(w)
	return stats.Type == storytelling.Firearm && !stats.Automatic &&
		(strings.HasSuffix(w.Base, "_pistol") || strings.HasSuffix(w.Base, "_revolver") || w.Base == "" && stats.Range <= pistolYards)
}

package larp

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
)

const (
	attackType = "attack"
	// netToStake is counted before the weapon's cap (LARP-11).
	netToStake = 3
)

type targetParams struct {
	Target string `json:"target" of:"combatant" validate:"required"`
}

func checkTarget(s *combat.Scene, p *targetParams) error {
	_, err := s.Target(p.Target)
	return err
}

// aim is LARP-7.
var aim = combat.Action[targetParams]{
	Name: "aim", Label: "Aim", Example: `{"target": "thug"}`,
	Doc:   "If the very next action attacks this target, cover does not count. Concealment still does.",
	Check: checkTarget,
	Resolve: func(t *combat.Table, p *targetParams) {
		thisRound(t.Actor).Aggressive = true
		t.Actor.Gain(combat.Condition{Name: aiming, By: p.Target})
		t.Say("%s takes aim at %s", t.Actor, t.Get(p.Target))
	},
}

// assault is what attacking and feeding both state.
type assault struct {
	targetParams
	Cover       bool `json:"cover" doc:"The target has cover, which counts 2."`
	Concealment bool `json:"concealment" doc:"The target is concealed, which counts 5 in place of cover."`
}

type attackParams struct {
	assault
	Weapon  string `json:"weapon" of:"weapon" doc:"The ready weapon, if left out."`
	Potence int    `json:"potence" validate:"min=0,max=2" doc:"Uses of Potence to spend, hit or miss. Each adds a wound to a hit."`
}

var attack = combat.Action[attackParams]{
	Name: attackType, Label: "Attack", Example: `{"target": "thug"}`,
	Doc:   "Physical and the weapon's skill against the target's defence. Each net success is a wound, up to the weapon's cap.",
	Check: checkAttack, Resolve: resolveAttack,
}

func checkAttack(s *combat.Scene, p *attackParams) error {
	if err := checkTarget(s, &p.targetParams); err != nil {
		return err
	}
	c := s.Actor
	w := c.Weapon(p.Weapon)
	if p.Potence > 0 && !statsOf(w.Gear).takesPotence() {
		return narrate.Refuse("potence_not_allowed", "Potence only adds to a Brawl or Melee attack, not one with %s", c.The(w))
	}
	if left := usesLeft(c, potence, stateOf(c).Spent.Potence); p.Potence > left {
		return narrate.Refuse("no_uses_left", "%s has %s of Potence left in this combat", c, narrate.Count(left, "use", "uses"))
	}
	return c.CheckReady(w, 0)
}

func resolveAttack(t *combat.Table, p *attackParams) {
	c, target := t.Actor, t.Get(p.Target)
	w := c.Weapon(p.Weapon)
	stats := statsOf(w.Gear)
	stateOf(c).Spent.Potence += p.Potence

	offerDefense(t, target)
	if t.Explains() {
		t.Say("%s attacks %s with %s", c, target, c.A(w))
	}
	h := t.Hit(c, target, wounds)
	h.Weapon = w.ID
	if !strike(t, &h, &p.assault, stats) {
		t.Add("a miss")
		return
	}
	if stats.Stake && h.Amount() >= netToStake && target.Kind == vampire {
		target.Gain(combat.Condition{Name: staked})
	}
	// LARP-10: Disciplines come after the cap.
	h.Set("weapon cap", min(h.Amount(), stats.Cap))
	h.Add(potence, p.Potence)
	harm(t, &h, true)
}

// strike draws an attack against the defence (LARP-9), leaves the net successes in h, and reports whether it landed.
func strike(t *combat.Table, h *combat.Hit, p *assault, w *WeaponStats) bool {
	c, target := h.Source, h.Target
	thisRound(c).Aggressive, thisRound(target).Attacked = true, true
	label, shelter := p.shelter(c)
	c.Lose(aiming)

	offense := combat.Request{Name: attackRoll, By: c, Main: true, Pool: physicalPool(t.Pool(), c, w.Skill)}
	offense.Pool.Add(potenceAttack, activeBonus(c, potenceAttack, potence))
	defense := combat.Request{Name: defenseRoll, By: target, Pool: t.Pool()}
	if t.CanAct(target) {
		defense.Pool = defensePool(defense.Pool, target)
	}
	if optionsOf(t.Fight).Cover == coverAsTokens {
		defense.Pool.Add(label, shelter)
		shelter = 0
	}
	h.Add("net successes", opposed(t, offense, defense))
	if shelter > 0 && h.Amount() > 0 {
		h.Add(label, -shelter)
		t.Add("less %d for %s", shelter, label)
	}
	if struck := &thisRound(c).Struck; h.Amount() > 0 && !w.Ranged && !slices.Contains(struck[:], target.ID) {
		copy(struck[1:], struck[:])
		struck[0] = target.ID
	}
	return h.Amount() > 0
}

// shelter is the larger of concealment and cover. Aim only sees past cover (LARP-7).
func (p *assault) shelter(attacker *combat.Combatant) (label string, worth int) {
	aim := attacker.Condition(aiming)
	switch {
	case p.Concealment:
		return "concealment", 5
	case !p.Cover, aim != nil && (aim.By == p.Target || aim.By == ""):
		return "", 0
	}
	return "cover", 2
}

package larp

import (
	"cmp"
	"slices"

	"affray/domain/combat"
	"affray/domain/power"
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

// aim lets the next action ignore a target's cover (LARP-7).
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

// strikeParams are the parameters that attack and feed share.
type strikeParams struct {
	targetParams
	Cover       bool `json:"cover" doc:"The target has cover, which counts 2."`
	Concealment bool `json:"concealment" doc:"The target is concealed, which counts 5 in place of cover."`
}

type attackParams struct {
	strikeParams
	power.Riders
	combat.AttackRuling
	Weapon  string `json:"weapon" of:"weapon" doc:"The ready weapon, if left out."`
	Potence int    `json:"potence" validate:"min=0,max=2" common:"true" doc:"Uses of Potence to spend, hit or miss. Each adds a wound to a hit."`
}

var attack = combat.Action[attackParams]{
	Name: attackType, Label: "Attack", Common: true, Example: `{"target": "thug"}`,
	Doc:   "Physical and the weapon's skill against the target's defence. Each net success is a wound, up to the weapon's cap.",
	Check: checkAttack, Resolve: resolveAttack,
}

// newAttack describes an attack with a weapon, for effects to read.
func newAttack(c *combat.Combatant, w *combat.Gear) *combat.Attack {
	stats := statsOf(w)
	return &combat.Attack{By: c, Weapon: w, Skill: stats.Skill, Close: !stats.Ranged, Ranged: stats.Ranged, Unarmed: w.Innate}
}

// checkStrike refuses a target, or a way of attacking them, that the rules or a ban rule out.
func checkStrike(s *combat.Scene, a *combat.Attack, p *strikeParams) error {
	target, err := s.Target(p.Target)
	if err != nil {
		return err
	}
	deeds := []string{combat.Attacking, combat.UsingWeapons}
	if a.Weapon.Innate {
		deeds = deeds[:1]
	}
	return s.Forbids(a.By, combat.Situation{Other: target, Attack: a}, deeds...)
}

func checkAttack(s *combat.Scene, p *attackParams) error {
	w := s.Actor.Weapon(p.Weapon)
	if err := checkStrike(s, newAttack(s.Actor, w.Gear), &p.strikeParams); err != nil {
		return err
	}
	if p.Potence > 0 {
		if err := s.Forbids(s.Actor, combat.Situation{}, potence); err != nil {
			return err
		}
	}
	return s.Actor.CheckReady(w, 0)
}

func resolveAttack(t *combat.Table, p *attackParams) {
	c, target := t.Actor, t.Get(p.Target)
	w := c.Weapon(p.Weapon)
	stats := statsOf(w.Gear)
	h := t.Hit(c, target, wounds)
	h.Weapon, h.Attack, h.Cause = w.ID, newAttack(c, w.Gear), causeOf(w.Gear)
	if h.Attack.Skill = cmp.Or(p.Skill, stats.Skill); !beginAttack(t, &h) {
		return
	}
	if t.Explains() {
		t.Say("%s attacks %s with %s", c, target, c.A(w))
	}
	if !strike(t, &h, &p.strikeParams) {
		t.Add("a miss")
		return
	}
	stakes := stats.Stake && h.Amount() >= netToStake && natureOf(target).undead
	// The cap is on net successes alone. Effects add and take off wounds after it (LARP-10).
	h.Set("weapon cap", min(h.Amount(), stats.Cap))
	applyStages(t, &h, stakes)
	mark(t, &h)
}

// beginAttack does all that comes before the draw. It returns false if an effect stops the attack.
func beginAttack(t *combat.Table, h *combat.Hit) (goesAhead bool) {
	thisRound(h.Source).Aggressive, thisRound(h.Target).Attacked = true, true
	if !t.BeforeAttack(h.Attack, h.Target) {
		return false
	}
	offerDefense(t, h.Target.In(combat.Situation{Other: h.Source, Attack: h.Attack}))
	return true
}

// strike draws an attack against the defence (LARP-9), leaves the net successes in h, and reports whether it landed.
func strike(t *combat.Table, h *combat.Hit, p *strikeParams) bool {
	c, target := h.Source, h.Target
	offense := actionRoll(t, attackRoll, combat.Situation{Other: target, Attack: h.Attack}, physical, h.Attack.Skill)
	label, cover := p.cover(c.In(offense.Situation))

	defense := t.NewRoll(defenseRoll, target)
	defense.Situation = combat.Situation{Other: c, Attack: h.Attack}
	defends := canDefend(t, target.In(defense.Situation))
	if defends {
		addDefense(&defense)
	}
	if optionsOf(t.Fight).Cover == coverAsTokens {
		defense.Pool.Add(label, cover)
		cover = 0
	}
	h.Add("net successes", opposed(t, offense, defense, defends))
	if cover > 0 && h.Amount() > 0 {
		h.Add(label, -cover)
		t.Add("less %d for %s", cover, label)
	}
	if struck := &thisRound(c).Struck; h.Amount() > 0 && h.Attack.Close && !slices.Contains(struck[:], target.ID) {
		copy(struck[1:], struck[:])
		struck[0] = target.ID
	}
	return h.Amount() > 0
}

// cover is 5 for concealment, or else 2 for cover that the attacker cannot ignore (LARP-7, LARP-9).
func (p *strikeParams) cover(attacker combat.Context) (label string, worth int) {
	switch {
	case p.Concealment:
		return "concealment", 5
	case p.Cover && !attacker.Granted(ignoresCover):
		return "cover", 2
	}
	return "", 0
}

package v20

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

const spendBloodType = "spend_blood"

type bloodParams struct {
	For        string `json:"for" validate:"required,oneof=heal strength dexterity stamina potence"`
	Points     int    `json:"points" validate:"min=1,max=50" default:"1" doc:"1, if left out."`
	DamageType string `json:"damage_type" of:"damage_type" doc:"What to heal; bashing before lethal, if left out. Aggravated pays ahead, 5 a level, and heals as a day passes."`
}

// spendBlood heals, raises an Attribute (V20-31) or feeds Potence (V20-33).
var spendBlood = combat.Action[bloodParams]{
	Name: spendBloodType, Label: "Spend blood", Common: true, Example: `{"for": "strength", "points": 1}`,
	Doc:    "Heal, raise a Physical Attribute, or feed Potence. It is reflexive, and generation limits it each round.",
	Timing: combat.Reflexive, When: combat.AnyStage, EvenDown: true,
	Check:   func(s *combat.Scene, p *bloodParams) error { return p.check(s, s.Actor) },
	Resolve: func(t *combat.Table, p *bloodParams) { p.resolve(t, t.Actor) },
}

func (p *bloodParams) points() int { return max(1, p.Points) }

// cost is 0 for Potence that has been fed already.
func (p *bloodParams) cost(s *combat.Scene, c *combat.Combatant) int {
	switch {
	case p.For == potence:
		return one(!c.Has(potent))
	case p.For == "heal" && !p.paysAhead(s, c):
		return min(p.points(), p.healable(c))
	}
	return p.points()
}

func checkBlood(c *combat.Combatant, points int) error {
	switch {
	case c.Resource(blood) < points:
		return narrate.Refuse("no_blood", "%s does not have %d blood to spend", c, points)
	case usableBlood(c) < points:
		return narrate.Refuse("no_blood", "%s is too thin-blooded to spend the last %d blood", c, thinBloodKept)
	}
	return nil
}

func (p *bloodParams) check(s *combat.Scene, c *combat.Combatant) error {
	asked := p.points()
	if p.For == potence {
		asked = p.cost(s, c)
	}
	switch {
	case !natureOf(c).spendsBlood:
		return narrate.Refuse("no_blood", "%s has no vitae to spend", c)
	case c.Has(staked), !s.CanAct(c) && c.Status != combat.Incapacitated:
		return narrate.Refuse("cannot_act", "%s is in no state to spend blood", c)
	case p.DamageType != "" && p.For != "heal":
		return narrate.Invalid("/damage_type", "is only for healing")
	case p.paysAhead(s, c):
		return p.checkAhead(c)
	case s.Stage == combat.Fighting && stateOf(c).Round.Blood+asked > bloodPerRound(c):
		return narrate.Refuse("blood_limit", "%s can spend only %d blood a round", c, bloodPerRound(c))
	case p.For == potence && c.Trait(potence) == 0:
		return narrate.Refuse("no_discipline", "%s has no Potence to feed", c)
	case p.For == "heal" && p.healable(c) == 0:
		return narrate.Refuse("nothing_to_heal", "%s has no such wound that blood alone can heal", c)
	case p.For != "heal" && p.For != potence && c.Trait(p.For)+asked > highestDots:
		return narrate.Refuse("trait_limit", "No blood can take the %s of %s past %d", p.For, c, highestDots)
	}
	return checkBlood(c, p.cost(s, c))
}

func (p *bloodParams) resolve(t *combat.Table, c *combat.Combatant) {
	cost, ahead := p.cost(&t.Scene, c), p.paysAhead(&t.Scene, c)
	t.WarnUnused(p.For == potence && p.Points > 1, "points", "for healing or an Attribute")
	c.Adjust(blood, -cost)
	if t.Explains() {
		t.Say("%s %s", c, narrate.Private{Of: c.ID, Words: "calls on the blood", Else: "digs deep"})
		t.Detail(c, "%d for %s", cost, p.For)
	}
	if !ahead {
		stateOf(c).Round.Blood += cost
	}
	switch {
	case ahead:
		stateOf(c).Mending += cost
	case p.For == "heal":
		p.heal(t, c, cost)
	default:
		p.empower(c)
	}
	settle(t, c, "")
}

// empower gives the boost or the Potence that the blood is for.
func (p *bloodParams) empower(c *combat.Combatant) {
	if p.For == potence {
		c.Gain(combat.Condition{Name: potent, Rounds: 1})
	} else {
		raise(c, p.For, p.points())
	}
}

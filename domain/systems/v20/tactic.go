package v20

import (
	"affray/domain/combat"
	"affray/domain/systems/common"
)

// What a simulated combatant holds to.
const (
	// bloodReserve is never spent, since the last of it stands between a fallen vampire and torpor.
	bloodReserve = 2
	// diceToSplit is the smallest pool worth halving between an attack and a dodge.
	diceToSplit = 8
)

func tactic(s *combat.Scene, plan combat.Plan) combat.Move {
	c := s.Actor
	r := &stateOf(c).Round
	if r.Plan == nil && !r.Acted && s.Turn.Phase != celerityPhase && (s.Turn.Phase == declarePhase || !options(s.Fight).Declarations) {
		return declaration(s, plan)
	}
	if s.Turn.Phase == declarePhase || c.ActionsLeft == 0 && !c.Has(ambushing) {
		return combat.Move{}
	}
	target := plan.Pick(c)
	if target == nil {
		return combat.Move{}
	}
	m, attack := nextMove(s, target.ID)
	if m.Type == attackType {
		m.Params = &attack
	}
	if p, ok := m.Params.(rolled); ok {
		p.efforts().Willpower = plan.Willpower && !r.Willed && c.Resource(willpower) > 0 &&
			(!options(s.Fight).Declarations || r.Plan != nil && r.Plan.Willpower)
	}
	if !s.Legal(m) {
		return combat.Move{}
	}
	return m
}

// nextMove gets free, gets up and gets a weapon working, and then attacks.
// An attack's parameters come apart from the move, since a declaration has no need to keep them.
func nextMove(s *combat.Scene, target string) (m combat.Move, p attackParams) {
	c := s.Actor
	clinch := c.Condition(clinched)
	switch {
	case c.Has(held), clinch != nil && s.Get(clinch.By) == nil:
		return combat.Move{Type: breakFreeType, Params: &escapeParams{}}, p
	case clinch != nil && checkBite(s, c, s.Get(clinch.By)) == nil:
		return combat.Move{Type: attackType}, attackParams{Target: clinch.By, Maneuver: bite.name}
	case clinch != nil:
		return combat.Move{Type: squeezeType, Params: &squeezeParams{}}, p
	}
	if first := preparation(c); first.Type != "" && slotOpen(s, first.Type) {
		return first, p
	}
	p.Target = target
	w := c.Weapon("")
	stats := statsOf(w)
	switch {
	case c.Granted(growsClaws):
		p.Maneuver = claw.name
	case stats.Skill == firearms && (w.Jammed || w.Capacity() > 0 && w.Ammo == 0 || c.Cannot(attackingAtRange) || affordRate(s, &p) != nil):
		p.Maneuver = strike.name
	case stats.Automatic && w.Ammo >= burst.rounds:
		p.Maneuver = burst.name
	}
	return combat.Move{Type: attackType}, p
}

// slotOpen is true of an action that could still be declared, or was.
func slotOpen(s *combat.Scene, actionType string) bool {
	return stateOf(s.Actor).Round.Plan == nil || slotFor(s, actionType, nil) != none
}

// preparation is what stands between a combatant and a good attack, if anything.
func preparation(c *combat.Combatant) combat.Move {
	w := c.Weapon("")
	empty := w.Capacity() > 0 && w.Ammo == 0
	switch {
	case c.Has(prone):
		return combat.Move{Type: "stand"}
	case c.Granted(growsClaws):
		return combat.Move{}
	case w.Jammed:
		return combat.Move{Type: "clear_jam"}
	case empty && statsOf(w).ReloadActions == 1:
		return combat.Move{Type: "reload"}
	case empty || w.Innate:
		for i := range c.Weapons {
			if other := &c.Weapons[i]; !other.Ready && (other.Capacity() == 0 || other.Ammo > 0 || statsOf(other).ReloadActions == 1) {
				return combat.Move{Type: "draw", Params: &common.DrawParams{Weapon: other.ID}}
			}
		}
	}
	return combat.Move{}
}

// declaration names no target, since that may change by the time of the attack.
func declaration(s *combat.Scene, plan combat.Plan) combat.Move {
	c := s.Actor
	m, attack := nextMove(s, "")
	p := &declareParams{Actions: make([]intentParams, 1, 2), Willpower: plan.Willpower && c.Resource(willpower) > 0}
	a := &p.Actions[0]
	a.Type, a.Maneuver = m.Type, attack.Maneuver
	p.IgnoreWounds = p.Willpower && woundPenalty(c) <= -2
	traits := a.pool(c, c.Weapon(""))
	p.spendSpareBlood(s, m.Type == attackType && traits[1] != firearms)
	if traits != nil {
		pool := new(newRoll(s, "", c, traits)).dice(s)
		switch {
		case pool <= 0 && !p.IgnoreWounds && p.Blood == nil && !gripped(c):
			// Too badly hurt to fight on. Staying would only draw the fight out.
			a.Type, a.Maneuver, p.Celerity = "flee", "", 0
		case m.Type == attackType && pool-p.Celerity >= diceToSplit && !gripped(c):
			if half := min(pool, new(newRoll(s, "", c, dexterityAthletics)).dice(s)) - p.Celerity; half >= diceToSplit {
				a.Share = half / 2
				p.Actions = append(p.Actions, intentParams{Type: dodge, Share: half / 2})
			}
		}
	}
	if m = (combat.Move{Type: declareType, Params: p}); !s.Legal(m) {
		return combat.Move{}
	}
	return m
}

// spendSpareBlood puts it into healing when badly hurt, or else Potence, and then Celerity.
func (p *declareParams) spendSpareBlood(s *combat.Scene, byStrength bool) {
	c := s.Actor
	spare := c.Resource(blood) - bloodReserve
	if !natureOf(c).spendsBlood || spare <= 0 {
		return
	}
	if allowed := min(spare, bloodPerRound(c)-stateOf(c).Round.Blood); allowed > 0 {
		if levels := min(allowed, c.Health.Filled()-c.Health.Marks[aggravated]); levels > 0 && woundPenalty(c) <= -2 {
			p.Blood = &declaredBlood{For: "heal", Points: levels}
		} else if byStrength && c.Trait(potence) > 0 {
			p.Blood = &declaredBlood{For: potence, Points: 1}
		}
	}
	if p.Blood != nil {
		spare -= p.Blood.Points
	}
	if woundPenalty(c) > -5 || p.IgnoreWounds {
		p.Celerity = min(spare, spareCelerity(c))
	}
}

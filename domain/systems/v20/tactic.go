package v20

import (
	"affray/domain/combat"
	"affray/domain/power"
	"affray/domain/systems/common"
)

// What a simulated combatant holds to.
const (
	// diceToSplit is the smallest pool worth halving between an attack and a dodge.
	diceToSplit = 8
)

func tactic(s *combat.Scene, plan combat.Plan) bool {
	c := s.Actor
	r := &stateOf(c).Round
	if reflex(s, plan) {
		return true
	}
	if r.Plan == nil && !r.Acted && s.Turn.Phase != celerityPhase && (s.Turn.Phase == declarePhase || !options(s.Fight).Declarations) {
		return mayDeclare(s, c) && declaration(s, plan)
	}
	if s.Turn.Phase == declarePhase || c.ActionsLeft == 0 && !c.Has(ambushing) && !hasBonus(s) {
		return false
	}
	if declaredMove(s, plan) {
		return true
	}
	target := plan.Pick(c)
	if target == nil {
		return false
	}
	m, attack := nextMove(s, target.ID)
	if m.Type == attackType {
		m.Params = &attack
	}
	if r.Plan != nil && !c.Has(ambushing) && slotFor(s, m.Type, m.Params) == none {
		return false // What is left of the declaration is a dodge, or no longer of use.
	}
	if p, ok := m.Params.(rolled); ok {
		p.efforts().Willpower = plan.Willpower && !r.Willed && hasWillpower(c) &&
			(!options(s.Fight).Declarations || r.Plan != nil && r.Plan.Willpower)
	}
	return power.TryWithRiders(s, plan, m)
}

// reflex tries what is worth doing that takes no action: a werewolf's war form, or a reflexive power.
// Boosts come before the declaration, which counts on them, and harm waits until everyone has declared.
func reflex(s *combat.Scene, plan combat.Plan) bool {
	c := s.Actor
	if !hasPowers(c) {
		return false
	}
	undeclared := stateOf(c).Round.Plan == nil
	if undeclared && hasRage(c) && !inForm(c) && plan.Try(combat.Move{Type: shapeshiftType, Params: &shapeshiftParams{Form: "crinos", Rage: true}}) {
		return true
	}
	p := power.Wanted(s, plan, power.Reflexive)
	if p == nil {
		return false
	}
	due := undeclared
	if p.PowerParams().Target != "" {
		due = s.Turn.Phase != declarePhase
	}
	return due && plan.Try(combat.Move{Type: power.ActivateType, Params: p})
}

// urgentAction is the type of action that comes before any attack, if there is one: putting out flames, running in terror, or a power.
func urgentAction(s *combat.Scene, plan combat.Plan) string {
	switch c := s.Actor; {
	case gripped(c):
	case c.Has(power.Burning):
		return extinguishType
	case c.Has(rotschreck):
		return combat.Flee.Name
	case hasPowers(c) && power.Wanted(s, plan, power.Action) != nil:
		return power.ActivateType
	}
	return ""
}

// declaredMove tries the declared action that nextMove knows nothing of, if one is left.
func declaredMove(s *combat.Scene, plan combat.Plan) bool {
	r := &stateOf(s.Actor).Round
	if len(r.intents()) == 0 || !r.unused(0) || s.Turn.Phase != actPhase {
		return false
	}
	m := combat.Move{Type: r.Plan.Actions[0].Type}
	if m.Type == power.ActivateType {
		if m.Params = power.Wanted(s, plan, power.Action); m.Params == nil {
			return false
		}
	} else if m.Type != extinguishType && m.Type != combat.Flee.Name {
		return false
	}
	// A wound or a clinch may have ruled it out since the declaration, which is no fault of the tactic.
	return s.Legal(m) && plan.Try(m)
}

// bodyAttack is the best attack with a part of the body that beats any weapon, if the combatant has one.
func bodyAttack(c *combat.Combatant) (maneuver, weapon string) {
	switch {
	case natureOf(c).shadow:
		return clinch.name, ""
	case mayClaw(c):
		return claw.name, ""
	case c.Granted(hasJaws):
		return bite.name, ""
	}
	for _, natural := range c.NaturalWeapons() {
		if natural.Stats.(*Weapon).harm() == aggravated || c.Weapon("").Innate || c.Cannot(combat.UsingWeapons) {
			return "", natural.ID
		}
	}
	if c.Cannot(combat.UsingWeapons) {
		return strike.name, ""
	}
	return "", ""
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
	p.Maneuver, p.Weapon = bodyAttack(c)
	withBody := p.Maneuver != "" || p.Weapon != ""
	if first := preparation(c, withBody); first.Type != "" && slotOpen(s, first.Type) && !c.Cannot(first.Type) {
		return first, p
	}
	p.Target = target
	w := c.Weapon("")
	stats := statsOf(w)
	switch {
	case withBody:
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
func preparation(c *combat.Combatant, withBody bool) combat.Move {
	w := c.Weapon("")
	empty := w.Capacity() > 0 && w.Ammo == 0
	switch {
	case c.Has(prone):
		return combat.Move{Type: "stand"}
	case withBody:
		return combat.Move{}
	case w.Jammed:
		return combat.Move{Type: "clear_jam"}
	case empty && statsOf(w).ReloadActions == 1:
		return combat.Move{Type: "reload"}
	case empty || w.Innate:
		for i := range c.Weapons {
			other := &c.Weapons[i]
			if spent := other.Dropped && statsOf(other).Ignites > 0; !other.Ready && !spent && (other.Capacity() == 0 || other.Ammo > 0 || statsOf(other).ReloadActions == 1) {
				return combat.Move{Type: "draw", Params: &common.DrawParams{Weapon: other.ID}}
			}
		}
	}
	return combat.Move{}
}

// declaration names no target, since that may change by the time of the attack.
func declaration(s *combat.Scene, plan combat.Plan) bool {
	c := s.Actor
	if urgent := urgentAction(s, plan); urgent != "" && plan.Try(combat.Move{Type: declareType, Params: &declareParams{Actions: []intentParams{{Type: urgent}}}}) {
		return true
	}
	m, attack := nextMove(s, "")
	p := &declareParams{Actions: make([]intentParams, 1), Willpower: plan.Willpower && hasWillpower(c)}
	a := &p.Actions[0]
	if a.Type = m.Type; m.Type == attackType {
		a.Maneuver, a.Weapon = attack.Maneuver, attack.Weapon
		p.Rage = min(c.Resource(rage), mostRage(c))
	}
	p.IgnoreWounds = p.Willpower && woundPenalty(c) <= -2
	traits := a.pool(c, c.Weapon(a.Weapon))
	p.spendSpareBlood(s, m.Type == attackType && traits[1] != firearms)
	if traits != nil {
		pool := new(newRoll(s, "", c, traits)).dice(s)
		switch {
		case (plan.Flee || pool <= 0 && !p.IgnoreWounds && p.Blood == nil) && !gripped(c):
			// Too badly hurt to fight on. Staying would only draw the fight out.
			a.Type, a.Maneuver, p.Celerity, p.Rage = "flee", "", 0, 0
		case m.Type == attackType && pool-p.Celerity >= diceToSplit && !gripped(c):
			if half := min(pool, new(newRoll(s, "", c, dexterityAthletics)).dice(s)) - p.Celerity; half >= diceToSplit {
				a.Share = half / 2
				p.Actions = append(p.Actions, intentParams{Type: dodge, Share: half / 2})
			}
		}
	}
	return plan.Try(combat.Move{Type: declareType, Params: p})
}

// spendSpareBlood puts it into healing when badly hurt, or else Potence, and then Celerity.
func (p *declareParams) spendSpareBlood(s *combat.Scene, byStrength bool) {
	c := s.Actor
	spare := c.Spare(blood)
	if !natureOf(c).spendsBlood || spare <= 0 {
		return
	}
	if allowed := min(spare, bloodLeftInRound(c)); allowed > 0 {
		if levels := min(allowed, c.Health.Filled()-c.Health.Marks[aggravated]); levels > 0 && woundPenalty(c) <= -2 {
			p.Blood = &declaredBlood{For: "heal", Points: levels}
		} else if byStrength && c.Trait(potence) > 0 && c.Tactics.Allows(potence) {
			p.Blood = &declaredBlood{For: potence, Points: 1}
		}
	}
	if p.Blood != nil {
		spare -= p.Blood.Points
	}
	if (woundPenalty(c) > -5 || p.IgnoreWounds) && c.Tactics.Allows(celerity) {
		p.Celerity = min(spare, spareCelerity(c))
	}
}

package v20

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

func gripped(c *combat.Combatant) bool { return c.Has(clinched) || c.Has(held) }

// grips is true if the condition names the other, or was set by hand and names nobody.
func grips(c *combat.Combatant, name string, other *combat.Combatant) bool {
	condition := c.Condition(name)
	return condition != nil && (condition.By == other.ID || condition.By == "")
}

func clinchedWith(c, other *combat.Combatant) bool { return grips(c, clinched, other) }

func fitsClinch(s *combat.Scene, u combat.Use) bool {
	if p, activates := u.Params.(*activateParams); activates {
		return touchesPartner(s, p)
	}
	p, isAttack := u.Params.(*attackParams)
	return u.Type == squeezeType || isAttack && (p.Maneuver == squeezeType || p.Maneuver == bite.name)
}

func seize(c, by *combat.Combatant, name string) {
	c.Gain(combat.Condition{Name: name, By: by.ID})
	stateOf(c).Round.Seized = true
}

// lockClinch takes the target out of any other clinch, since one is between two (V20-16).
func lockClinch(t *combat.Table, c, target *combat.Combatant) {
	if t.CanAct(target) {
		t.Lift(target, clinched)
		seize(target, c, clinched)
		seize(c, target, clinched)
		noteTouch(target, c)
		t.Say("%s and %s are locked in a clinch", c, target)
		settle(t, c, "")
	}
}

// letGo frees everyone on whom c has that grip.
func letGo(t *combat.Table, c *combat.Combatant, name string) {
	for _, other := range t.Combatants {
		if condition := other.Condition(name); condition != nil && condition.By == c.ID {
			other.Lose(name)
		}
	}
}

// settleGrips keeps both halves of a clinch in step, and opens the hands of those who are out of the fight or have none.
func settleGrips(t *combat.Table, c *combat.Combatant, gone string) {
	if intangible := c.Has(power.Intangible); intangible || !t.CanAct(c) {
		c.Lose(clinched)
		letGo(t, c, clinched)
		letGo(t, c, held)
		if intangible || c.Status == combat.Dead || c.Status == combat.Fled {
			c.Lose(held)
		}
		return
	}
	if gone == clinched {
		letGo(t, c, clinched)
	}
	for _, name := range [...]string{held, clinched} {
		condition := c.Condition(name)
		if condition == nil {
			continue
		}
		switch other := t.Get(condition.By); {
		case other == nil:
		case !t.CanAct(other):
			c.Lose(name)
		case name == clinched && !other.Has(clinched):
			other.Gain(combat.Condition{Name: clinched, By: c.ID, Rounds: condition.Rounds})
		}
	}
}

// checkBite asks for a grip or a tackle from an earlier round (V20-16), unless the victim is past resisting.
func checkBite(s *combat.Scene, c, target *combat.Combatant) error {
	st := stateOf(c)
	grip := (clinchedWith(c, target) || grips(target, held, c)) && !stateOf(target).Round.Seized
	tackled := st.Tackled == target.ID && st.TackledIn < s.Turn.Round && (st.TackledIn == s.Turn.Round-1 || target.Has(prone))
	switch jaws := c.Granted(hasJaws); {
	case !natureOf(c).undead && !jaws:
		return narrate.Refuse("no_fangs", "%s has no fangs", c)
	case c.Has(clinched) && !clinchedWith(c, target):
		return narrate.Refuse("clinched", "%s can only bite the one in the clinch with them", c)
	case !jaws && !grip && !tackled && !motionless(target) && target.Status != combat.Incapacitated:
		return narrate.Refuse("no_grip", "%s must clinch, hold or tackle %s in an earlier round to bite", c, target)
	}
	return nil
}

const bloodPerBite = 3

// feed drains blood. The living die when the last of it goes.
func feed(t *combat.Table, c, victim *combat.Combatant) {
	drained := -victim.Adjust(blood, -bloodPerBite)
	c.Adjust(blood, drained)
	t.SayEffect(c, "fed", "%s drinks from %s", c, victim)
	t.Detail(victim, "%d blood", drained)
	if natureOf(victim).mortal && victim.Resource(blood) == 0 {
		h := t.Hit(c, victim, lethal)
		h.Add("drained dry", victim.Health.Max-victim.Health.Filled()+1)
		noteSimultaneous(t, victim)
		mark(t, &h)
	}
	settle(t, victim, "")
}

type squeezeParams struct {
	Target string `json:"target" of:"combatant" doc:"The other one in the clinch, if left out."`
}

func (p *squeezeParams) attack(c *combat.Combatant) *attackParams {
	whole := &attackParams{Target: p.Target, Maneuver: squeezeType}
	if condition := c.Condition(clinched); condition != nil && p.Target == "" {
		whole.Target = condition.By
	}
	return whole
}

var squeeze = combat.Action[squeezeParams]{
	Name: squeezeType, Label: "Squeeze", Common: true, Doc: "Crush the other one in a clinch: Strength damage, with no attack roll.",
	Deeds: []string{combat.Attacking},
	Check: func(s *combat.Scene, p *squeezeParams) error {
		if !s.Actor.Has(clinched) {
			return narrate.Refuse("not_clinched", "%s is not in a clinch", s.Actor)
		}
		return checkAttack(s, p.attack(s.Actor))
	},
	Resolve: func(t *combat.Table, p *squeezeParams) { resolveAttack(t, p.attack(t.Actor)) },
}

type escapeParams struct {
	Target string `json:"target" of:"combatant" doc:"Who resists, if the condition names nobody."`
	effort
}

func escapeRoll(s *combat.Scene, p *escapeParams) roll {
	return actionRoll(s, "escape", combat.Situation{}, strengthBrawl, slotFor(s, breakFreeType, p), &p.effort)
}

var breakFree = combat.Action[escapeParams]{
	Name: breakFreeType, Label: "Break free", Common: true, Doc: "Get out of a hold or a clinch: Strength + Brawl each, and a tie is not enough.",
	Check: func(s *combat.Scene, p *escapeParams) error {
		switch {
		case !gripped(s.Actor):
			return narrate.Refuse("not_held", "%s is in nobody's grip", s.Actor)
		case p.Target == s.Actor.ID:
			return narrate.Refuse("invalid_target", "%s needs an opponent other than themselves", s.Actor)
		}
		return p.checkRoll(s, escapeRoll(s, p))
	},
	Resolve: func(t *combat.Table, p *escapeParams) {
		c, name := t.Actor, clinched
		if c.Has(held) {
			name = held
		}
		holder := t.Get(c.Condition(name).By)
		if holder == nil {
			holder = t.Get(p.Target)
		}
		p.spend(t)
		t.Say("%s struggles to get free", c)
		r := escapeRoll(&t.Scene, p)
		if holder == nil && r.succeeds(t, "") ||
			holder != nil && contest(t, r, newRoll(&t.Scene, combat.ResistRoll.Name, holder, strengthBrawl)) > 0 {
			t.Lift(c, name)
			t.SayEffect(c, "broke_free", "%s breaks free", c)
		} else {
			t.Say("%s is still caught", c)
		}
	},
}

var release = combat.Action[struct{}]{
	Name: "release", Label: "Let go", Common: true, Timing: combat.Reflexive, Doc: "Let go of whoever one is holding.",
	Check: func(s *combat.Scene, _ *struct{}) error {
		for _, other := range s.Combatants {
			if condition := other.Condition(held); condition != nil && condition.By == s.Actor.ID {
				return nil
			}
		}
		return narrate.Refuse("not_holding", "%s is holding nobody", s.Actor)
	},
	Resolve: func(t *combat.Table, _ *struct{}) {
		t.Say("%s lets go", t.Actor)
		letGo(t, t.Actor, held)
	},
}

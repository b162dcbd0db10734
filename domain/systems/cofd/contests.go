package cofd

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/systems/storytelling"
)

// contest is the actor's roll against an opponent's.
type contest struct {
	roll, resist combat.Request
	effort       *storytelling.Effort
}

// contestResult is how a contest came out. The winner is nil for a tie.
type contestResult struct {
	winner            *combat.Combatant
	successes, margin int
	fumbled           bool
}

func (v contestResult) exceptional() bool { return v.successes >= storytelling.Exceptional }

// run rolls both sides, after the sentence that the caller has started. One who is out of the fight puts up no resistance.
func (x contest) run(t *combat.Table) contestResult {
	storytelling.Rolling(&x.roll)
	storytelling.Rolling(&x.resist)
	return combat.Fold(t, func() contestResult {
		opponent := x.resist.By
		tally, resisted := x.effort.Roll(t, x.roll), 0
		shown := t.Shown()
		if t.CanAct(opponent) {
			t.Say("%s resists", opponent)
			resisted = storytelling.Roll(t, x.resist).Successes
		}
		margin := tally.Successes - resisted
		if shown != nil {
			shown.Margin = new(margin)
		}
		v := contestResult{fumbled: tally.Outcome == storytelling.DramaticFailure}
		if margin > 0 {
			v.winner, v.successes, v.margin = t.Actor, tally.Successes, margin
		} else if margin < 0 {
			v.winner, v.successes, v.margin = opponent, resisted, -margin
		}
		return v
	})
}

type disarmParams struct {
	Target string `json:"target" of:"combatant" validate:"required" doc:"Someone with a weapon in hand."`
	storytelling.Effort
}

var disarm = combat.Action[disarmParams]{
	Name: "disarm", Label: "Disarm", Example: `{"target": "thug"}`, Deeds: []string{combat.Attacking},
	Doc: "Strength + Brawl against Strength + Athletics. A win drops the weapon, and an exceptional one takes it (COFD-24).",
	Check: func(s *combat.Scene, p *disarmParams) error {
		target, err := s.Target(p.Target)
		if err != nil {
			return err
		}
		if storytelling.InHand(target) == nil {
			return narrate.Refuse("no_weapon", "%s has no weapon in hand", target)
		}
		return cmp.Or(p.Check(s), checkViolence(s, p.WillpowerCost(), target))
	},
	Resolve: func(t *combat.Table, p *disarmParams) {
		c, target := t.Actor, t.Get(p.Target)
		attack := storytelling.AttackWith(c, c.Weapon(combat.Unarmed))
		attack.Maneuver = disarmManeuver
		w := storytelling.InHand(target)
		if !t.BeforeAttack(attack, target) {
			return
		}
		payViolence(t, target)
		p.Spend(t)
		t.Say("%s tries to disarm %s", c, target)
		v := contest{
			roll:   storytelling.TraitRoll(&t.Scene, "disarm", c, combat.Situation{Other: target, Attack: attack}, "strength", "brawl"),
			resist: resistRoll(t, target, attack, "strength", "athletics"), effort: &p.Effort,
		}.run(t)
		switch {
		case v.winner == c && v.exceptional():
			storytelling.Seize(t, c, target, w, true)
		case v.winner == c:
			storytelling.Disarm(t, target, w)
		case v.fumbled:
			t.Say("%s is caught by the weapon", c)
			h := t.Hit(nil, c, storytelling.HarmOf(t.Fight, w))
			h.Add("weapon", stats(w).Rating)
			hurt(t, &h)
		}
	},
}

type downAndDirtyParams struct {
	Target string `json:"target" of:"combatant" validate:"required"`
	Weapon string `json:"weapon" of:"weapon" doc:"The ready weapon, if left out. The target uses theirs."`
	Flee   bool   `json:"flee" doc:"The target only tries to get away, with Dexterity + Athletics."`
	storytelling.Effort
}

var downAndDirty = combat.Action[downAndDirtyParams]{
	Name: "down_and_dirty", Label: "Down and Dirty", Example: `{"target": "thug"}`, Deeds: []string{combat.Attacking},
	Doc:         "Settle a fight between two in one contest. The winner does the margin + weapon rating as damage, and gets their intent (COFD-12).",
	Storyteller: true, Timing: combat.Reflexive, When: []combat.Stage{combat.Setup, combat.Fighting},
	Check: func(s *combat.Scene, p *downAndDirtyParams) error {
		target, err := s.Target(p.Target)
		switch {
		case err != nil:
			return err
		case !s.CanAct(target):
			return narrate.Refuse("invalid_target", "%s has no fight left to settle", target)
		case p.Flee && (storytelling.InGrapple(target) || storytelling.Bound(target)):
			return narrate.Refuse(storytelling.Grappled, "%s is held and cannot flee", target)
		}
		return cmp.Or(storytelling.CheckWeapon(s, s.Actor.Weapon(p.Weapon), 1), p.Check(s))
	},
	Resolve: resolveDownAndDirty,
}

func resolveDownAndDirty(t *combat.Table, p *downAndDirtyParams) {
	c, target := t.Actor, t.Get(p.Target)
	w, theirs := c.Weapon(p.Weapon), target.Weapon("")
	if !storytelling.Usable(target, theirs) {
		theirs = target.Weapon(combat.Unarmed)
	}
	attack, counter := storytelling.AttackWith(c, w), storytelling.AttackWith(target, theirs)
	if !t.BeforeAttack(attack, target) {
		return
	}
	attribute, skill := stats(w).Traits()
	x := contest{roll: storytelling.TraitRoll(&t.Scene, "attack", c, combat.Situation{Other: target, Attack: attack}, attribute, skill), effort: &p.Effort}
	if p.Flee {
		x.resist = resistRoll(t, target, attack, "dexterity", "athletics")
	} else {
		attribute, skill = stats(theirs).Traits()
		x.resist = resistRoll(t, target, counter, attribute, skill)
	}
	p.Spend(t)
	t.Say("%s has it out with %s", c, target)
	v, loser := x.run(t), target
	switch v.winner {
	case nil:
		t.Say("Neither gets the upper hand")
		return
	case target:
		loser, w, attack = c, theirs, counter
	}

	if v.winner == target && p.Flee {
		target.Status = combat.Fled
		settle(t, target, "")
	} else {
		t.Say("%s gets the better of %s", v.winner, loser)
		h := storytelling.NewHit(t, attack, loser, storytelling.HarmOf(t.Fight, w))
		h.Add("margin", v.margin)
		h.Add("weapon", stats(w).Rating)
		land(t, &h, storytelling.HitSteps{})
	}
	grantIntent(t, v.winner)
	if v.exceptional() {
		v.winner.Adjust(storytelling.Willpower, 1)
	}
}

// resistRoll is the roll of the actor's opponent in a contest.
func resistRoll(t *combat.Table, c *combat.Combatant, attack *combat.Attack, traits ...string) combat.Request {
	return storytelling.TraitRoll(&t.Scene, combat.ResistRoll.Name, c, combat.Situation{Other: t.Actor, Attack: attack}, traits...)
}

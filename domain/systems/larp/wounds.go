package larp

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// wounds is the only damage type.
const wounds combat.Harm = 0

var lastHealOptions = []combat.Option{
	{Value: "torpor", Label: "Sink into torpor"},
	{Value: "heal", Label: "Heal", Cost: "a hunger test"},
}

// applyDamage marks damage that came from no attack (ALL-11).
func applyDamage(t *combat.Table, h *combat.Hit, mitigate bool) {
	if mitigate {
		applyStages(t, h, false)
	}
	mark(t, h)
}

// applyStages takes a hit through every effect on it. A hit that stakes does so
// however few wounds are left, unless the target ignores it altogether (LARP-11).
func applyStages(t *combat.Table, h *combat.Hit, stakes bool) {
	t.ApplyStage(combat.Dealt, h)
	t.ApplyStage(combat.Typed, h)
	dealt := h.Amount()
	t.ApplyStage(combat.Ignored, h)
	if ignored := dealt > 0 && h.Amount() == 0; stakes && !ignored {
		h.Target.Gain(combat.Condition{Name: staked})
	}
	t.ApplyStage(combat.Taken, h)
	// The game has no worn armor, so only an effect gives any.
	h.SubtractTerms(h.Target.In(h.Situation()).DerivedTerms(power.ArmorStat, 0))
	t.ApplyStage(combat.Armored, h)
	t.ApplyStage(combat.Reduced, h)
}

// mark puts a hit on the track, with all that follows. Wounds past the last box are lost.
func mark(t *combat.Table, h *combat.Hit) {
	c := h.Target
	before := c.Health
	c.Health.Fill(wounds, h.Amount())
	t.Marked(h, before, c.Health)
	if h.Amount() == 0 {
		t.SayStopped(h, "no wound")
	}
	if c.Health.Full() && natureOf(c).undead && t.CanAct(c) && !c.Granted(heldInTorpor) {
		offerLastHeal(t, c)
	}
	settle(t, c, "")
	fearFlames(t, h)
	t.AfterHit(h, h.Amount())
}

// offerLastHeal lets a vampire with no health left heal reflexively, once a round (LARP-22).
func offerLastHeal(t *combat.Table, c *combat.Combatant) {
	options := lastHealOptions
	if thisRound(c).LastHealed {
		options = options[:1]
	}
	if t.Choose(combat.Question{
		Name: lastHealChoice, To: c, Options: options, Format: "%s has no health left. Heal, or sink into torpor?", Args: []any{c},
	}).Value == "heal" {
		thisRound(c).LastHealed = true
		healSelf(t, c, false)
	}
}

func applyHealing(t *combat.Table, c *combat.Combatant, h combat.Healing) {
	t.HealTrack(c, &c.Health, "", h.Label, h.Amount, wounds)
	settle(t, c, "")
}

// settle gives the status that health, blood and a stake call for (LARP-5, LARP-11, LARP-22).
// Torpor lasts for as long as any of its causes.
func settle(_ *combat.Table, c *combat.Combatant, _ string) {
	felled := c.Health.Full() || c.Resource(blood) == 0 || c.Granted(heldInTorpor)
	switch {
	case c.Status == combat.Dead, c.Status == combat.Fled:
	case !natureOf(c).undead && c.Health.Full():
		c.Status = combat.Dead
	case felled:
		c.Status = combat.Torpor
	case c.Status == combat.Torpor && stateOf(c).Felled:
		c.Status = combat.Active
	}
	stateOf(c).Felled = felled
}

// finish kills with no test (LARP-22).
var finish = combat.Action[targetParams]{
	Name: "finish", Label: "Finish off", Common: true, Doc: "Kill someone who is in torpor.", Example: `{"target": "thug"}`,
	Deeds: []string{combat.Attacking}, Check: checkTorpid,
	Resolve: func(t *combat.Table, p *targetParams) {
		target := t.Get(p.Target)
		thisRound(t.Actor).Aggressive, target.Status = true, combat.Dead
		t.Say("%s finishes %s off", t.Actor, target)
	},
}

func checkTorpid(s *combat.Scene, p *targetParams) error {
	target, err := s.Target(p.Target)
	switch {
	case err != nil:
		return err
	case target.Status != combat.Torpor:
		return narrate.Refuse("not_in_torpor", "%s is not in torpor", target)
	case target.Has(power.Intangible):
		return narrate.Refuse("invalid_target", "%s is intangible, and cannot be touched", target)
	}
	return nil
}

// drawDamage draws the pool of an apply_damage from the table's bag (ALL-31).
func drawDamage(t *combat.Table, r combat.Request) int {
	r.Dice = optionsOf(t.Fight).BagOptions
	successes := t.Roll(r).Successes
	t.SayRoll("", t.Shown())
	return successes
}

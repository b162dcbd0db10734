package larp

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

const (
	diablerizeType = "diablerize"
	stepsPerRound  = 2
	soulRounds     = 5
)

// diablerize is one round of draining a vampire's blood, or then their soul (LARP-23).
var diablerize = combat.Action[targetParams]{
	Name: diablerizeType, Label: "Diablerize", Common: true, Example: `{"target": "thug"}`, Deeds: []string{combat.Attacking},
	Doc: "Spend both actions on a vampire in torpor: drain 2 steps of blood a round, and then take the soul in five rounds in a row.",
	Afford: func(s *combat.Scene, _ *targetParams) error {
		if s.Actor.ActionsLeft < actionsPerTurn {
			return narrate.Refuse("no_action_left", "Diablerie takes both actions of a turn, and %s does not have both", s.Actor)
		}
		return nil
	},
	Check: func(s *combat.Scene, p *targetParams) error {
		victim := s.Get(p.Target)
		if holdsSoul(s.Actor, victim) {
			return nil
		}
		switch err := checkTorpid(s, p); {
		case victim.Status == combat.Dead:
			return narrate.Refuse("invalid_target", "%s is dead, and the soul is out of reach", victim)
		case err != nil:
			return err
		case !natureOf(s.Actor).undead || !natureOf(victim).undead:
			return narrate.Refuse("not_a_vampire", "Diablerie is only between vampires")
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *targetParams) {
		c, victim := t.Actor, t.Get(p.Target)
		c.ActionsLeft, thisRound(c).Aggressive, thisRound(c).Drank = 0, true, true
		if !holdsSoul(c, victim) {
			loseSoul(t, c)
			if victim.Resource(blood) > 0 {
				drain(t, victim)
				return
			}
			victim.Status = combat.Dead
			c.Gain(combat.Condition{Name: diablerizing, By: victim.ID})
		}
		drinkSoul(t, victim)
	},
}

// holdsSoul is true during the five rounds. Nothing else keeps a dead victim's soul within reach.
func holdsSoul(c, victim *combat.Combatant) bool {
	hold := c.Condition(diablerizing)
	return hold != nil && hold.By == victim.ID && victim.Status == combat.Dead
}

func drain(t *combat.Table, victim *combat.Combatant) {
	steps := dropSteps(t, victim, stepsPerRound)
	t.Actor.Adjust(blood, steps)
	t.Say("%s drains %s", t.Actor, victim)
	t.Detail(victim, "%s of blood", narrate.Count(steps, "step", "steps"))
	if victim.Resource(blood) == 0 {
		t.Add("the veins are dry")
	}
}

func drinkSoul(t *combat.Table, victim *combat.Combatant) {
	c := t.Actor
	hold := c.Condition(diablerizing)
	hold.Value = min(hold.Value+1, soulRounds)
	t.Say("%s drinks the soul of %s", c, victim)
	t.Add("round %d of %d", hold.Value, soulRounds)
	if hold.Value == soulRounds {
		c.Lose(diablerizing)
		c.Gain(combat.Condition{Name: diablerist})
		t.SayEffect(c, "diablerie_test_due", "The Storyteller's diablerie test is due for %s", c)
	}
}

// costOfAnAction words what spending one would cost, for a prompt.
func costOfAnAction(c *combat.Combatant) string {
	if c.Has(diablerizing) {
		return "1 action, and the soul"
	}
	return "1 action"
}

// loseSoul breaks off the five rounds for good, if they are under way (LARP-24).
func loseSoul(t *combat.Table, c *combat.Combatant) {
	if c.Lose(diablerizing) {
		t.SayEffect(c, "soul_lost", "%s breaks off the diablerie, and the soul is lost for good", c)
	}
}

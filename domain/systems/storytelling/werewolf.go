package storytelling

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// The forms that rules go back to. Hishu is no power, and leaves no condition.
const (
	hishu = "hishu"
	dalu  = "dalu"
)

// regenerate heals what a werewolf heals as their turn starts (COFD-35, NWOD-45).
func regenerate(t *combat.Table, c *combat.Combatant) {
	st, marks := state(t.Fight, c), c.Health.Marks
	boxes := min(marks[Bashing], byPotency(c, &creatures(c).Regenerates))
	if c.Granted(healsAtOnce) {
		boxes = marks[Bashing] + marks[Lethal]
	} else if st.Regenerated {
		boxes = 0
	}
	if st.Regenerated = false; boxes > 0 && c.Status != combat.Dead && c.Status != combat.Fled {
		t.Say("%s regenerates", c)
		Heal(t, c, combat.Healing{Label: "regeneration", Amount: boxes, Harm: combat.AnyHarm})
	}
}

const regenerateType = "regenerate"

var regenerateAction = combat.Action[struct{}]{
	Name: regenerateType, Label: "Regenerate", Common: true, Timing: combat.Reflexive, When: combat.AnyStage,
	Doc: "Once a round, a werewolf spends 1 Essence to heal lethal damage now, in place of the next turn's bashing (COFD-35).",
	Check: func(s *combat.Scene, _ *struct{}) error {
		c := s.Actor
		switch err := checkFuel(s, Essence, 1); {
		case err != nil:
			return err
		case s.Stage == combat.Fighting && c.RecallsThisRound(regenerateType, ""):
			return narrate.Refuse("once_a_round", "%s has already regenerated this round", c)
		case c.Health.Marks[Lethal] == 0:
			return narrate.Refuse("nothing_to_heal", "%s has no lethal damage to heal", c)
		}
		return nil
	},
	Resolve: func(t *combat.Table, _ *struct{}) {
		c := t.Actor
		if t.Stage == combat.Fighting {
			c.Remember(regenerateType, "", t.Turn.Round)
			state(t.Fight, c).Regenerated = true
		}
		t.Say("%s regenerates", c)
		spendFuel(t, c, Essence, 1)
		Heal(t, c, combat.Healing{Label: Essence, Amount: byPotency(c, &creatures(c).Regenerates), Harm: Lethal})
	},
}

const shapeshiftType = "shapeshift"

// ShapeshiftRoll is for a game in which a change of form takes one.
var ShapeshiftRoll = combat.RollType{Name: shapeshiftType, Doc: "Stamina + Survival + Primal Urge, to change form."}

type shapeParams struct {
	Form    string `json:"form" validate:"required,oneof=hishu dalu gauru urshul urhan"`
	Essence bool   `json:"essence" doc:"Spend 1 Essence to change at once, with no action and no roll."`
	Effort
}

// free is true of the way back to hishu, in the game where that costs nothing (NWOD-46).
func (p *shapeParams) free(c *combat.Combatant) bool {
	return p.Form == hishu && creatures(c).RollsToShift
}

var shapeshift = combat.Action[shapeParams]{
	Name: shapeshiftType, Label: "Change form", Common: true, When: combat.AnyStage, Example: `{"form": "gauru", "essence": true}`,
	Doc: "A werewolf takes another form, for the action or for 1 Essence (COFD-36, NWOD-46).",
	TimingOf: func(s *combat.Scene, p *shapeParams) combat.Timing {
		if p.Essence || p.free(s.Actor) {
			return combat.Reflexive
		}
		return combat.Main
	},
	Check: func(s *combat.Scene, p *shapeParams) error {
		c := s.Actor
		switch {
		case !NatureOf(c).Shifts:
			return narrate.Refuse("cannot_use", "%s is no werewolf, and has no other form", c)
		case p.Form == hishu && formOf(c) == nil:
			return alreadyIn(c, hishu)
		case p.Form != hishu:
			form, err := power.Held(s, "/form", p.Form)
			if err != nil {
				return err
			}
			if err := checkForm(c, form); err != nil {
				return err
			}
		}
		if p.Essence && !p.free(c) {
			return checkFuel(s, Essence, 1)
		}
		return p.Check(s)
	},
	Resolve: func(t *combat.Table, p *shapeParams) {
		c, reflexive := t.Actor, t.Use().Timing == combat.Reflexive
		t.WarnUnused(p.Effort != Effort{} && (reflexive || !creatures(c).RollsToShift), "willpower, specialty, again or rote", "where the change is rolled")
		if !reflexive && !changes(t, c, &p.Effort) {
			return
		}
		t.SayEffect(c, "changed_form", "%s changes to %s", c, narrate.Words(p.Form))
		if p.Essence && !p.free(c) {
			spendFuel(t, c, Essence, 1)
		}
		if p.Form == hishu {
			dropForm(t, c)
		} else {
			c.Remember(p.Form, "", t.Turn.Round)
			power.Grant(t, c, p.Form)
		}
	},
}

func alreadyIn(c *combat.Combatant, form string) error {
	return narrate.Refuse("already_active", "%s is already in %s", c, narrate.Words(form))
}

func checkForm(c *combat.Combatant, form *power.Power) error {
	switch {
	case form.Once == "scene" && c.Recalls(form.ID, ""):
		return narrate.Refuse("once_a_scene", "%s has already used %s this scene", c, form.Name)
	case c.Has(form.ID):
		return alreadyIn(c, form.ID)
	}
	return nil
}

// changes makes the roll for a change that takes the action, in the game that has one. An exceptional success keeps the action (NWOD-46).
func changes(t *combat.Table, c *combat.Combatant, e *Effort) bool {
	if !creatures(c).RollsToShift {
		return true
	}
	// The traits are added as the sheet has them, since it is Stamina in hishu that counts.
	r := t.NewRoll(shapeshiftType, c)
	addUntrained(&t.Scene, &r, r.Pool.AddTraits(c, []string{"stamina", "survival", primalUrge}))
	AddWounds(&r)
	e.Spend(t)
	t.Say("%s tries to change", c)
	successes := e.Roll(t, r).Successes
	if successes >= Exceptional && t.Stage == combat.Fighting {
		c.ActionsLeft = 1
		t.Add("so fast that the action is kept")
	}
	return successes > 0
}

// shiftRule makes activating a form the same as shapeshift for the action. A form is only used up by a change that works.
var shiftRule = &power.Rule{
	Doc:   "Activating the form is the same as `shapeshift` for the action, with that roll where the game has one.",
	Check: func(_ *combat.Scene, a *power.Activation) error { return checkForm(a.User, a.Power) },
	Instead: func(t *combat.Table, a *power.Activation) {
		if c := a.User; changes(t, c, EffortOf(a)) {
			a.TakeHold(t, c, power.Outcome{})
		} else {
			c.Memories = slices.DeleteFunc(slices.Clone(c.Memories), func(m combat.Memory) bool { return m.Name == a.Power.ID })
		}
	},
}

// formOf is the condition of the form that someone is in, or nil.
func formOf(c *combat.Combatant) *combat.Condition {
	for i := range c.Conditions {
		if power.IsForm(c.Fight().System, c.Conditions[i]) {
			return &c.Conditions[i]
		}
	}
	return nil
}

func dropForm(t *combat.Table, c *combat.Combatant) {
	t.LiftWhere(c, func(held combat.Condition) bool { return power.IsForm(t.System, held) })
}

// settleForm returns a werewolf who is out cold to hishu, in the game where the way back is free (NWOD-46).
func settleForm(t *combat.Table, c *combat.Combatant) {
	if NatureOf(c).Shifts && (c.Status == combat.Unconscious || c.Status == combat.Dying) && creatures(c).RollsToShift && formOf(c) != nil {
		t.Say("%s slips back into hishu", c)
		dropForm(t, c)
	}
}

// tire deals with a form that runs out within so many rounds. One that ends in dalu is replaced
// before it goes, so that no wound spills from boxes that dalu has too (COFD-36).
func tire(t *combat.Table, c *combat.Combatant, rounds int) {
	if !NatureOf(c).Shifts || c.Status == combat.Dead {
		return
	}
	switch form := formOf(c); {
	case form == nil || form.Rounds == 0 || form.Rounds > rounds:
	case c.Granted(endsInDalu):
		t.Say("%s drops to dalu", c)
		power.Grant(t, c, dalu)
	default:
		t.Say("%s drops to hishu", c)
	}
}

package storytelling

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// Frenzy is the name of the roll, and of the condition that failing it brings.
const Frenzy = "frenzy"

// FrenzyCondition has no wound penalty, so many dice on Physical pools, and a game's own effects (COFD-34, NWOD-44).
func FrenzyCondition(doc string, dice combat.Amount, effects ...combat.Effect) combat.ConditionType {
	return combat.ConditionType{
		Name: Frenzy, Doc: doc, Says: "%s is in frenzy", OfScene: true, Recent: true,
		Effects: append(effects, ignoresWounds, combat.Effect{To: []string{"strength", "dexterity", "stamina"}, Dice: dice}),
	}
}

// FrenzyParams are what frenzy_test takes in both games.
type FrenzyParams struct {
	Cause string `json:"cause" validate:"oneof=fire sunlight" doc:"What the vampire fears, when fire or sunlight has made a test due."`
	Effort
}

// Check refuses the test to one who has no Beast, or has already lost to it.
func (p *FrenzyParams) Check(s *combat.Scene) error {
	switch c := s.Actor; {
	case !NatureOf(c).Undead:
		return narrate.Refuse("cannot_use", "%s is no vampire, and makes no frenzy test", c)
	case c.Has(Frenzy):
		return narrate.Refuse("already_active", "%s is already in frenzy; clearing that condition ends it", c)
	}
	return p.Effort.Check(s)
}

// FrenzyTest declares a game's frenzy_test.
func FrenzyTest[P any](doc string, check func(*combat.Scene, *P) error, resolve func(*combat.Table, *P)) combat.Action[P] {
	return combat.Action[P]{
		Name: "frenzy_test", Label: "Resist frenzy", Doc: doc, Timing: combat.Reflexive, When: combat.AnyStage, Check: check, Resolve: resolve,
	}
}

// RollFrenzy makes the roll, and leaves one who has no success in frenzy. It returns the successes.
func RollFrenzy(t *combat.Table, r combat.Request, e *Effort) int {
	c := r.By
	t.Say("%s fights the Beast", c)
	e.AddTo(&r.Pool)
	successes := Throw(t, r, e.On(Plain(t.Fight))).Successes
	if successes == 0 {
		c.Keep(Frenzy, true)
		t.Settle(c, "")
	}
	return successes
}

// fear calls for the test of a vampire whom fire or sunlight has hurt (ALL-25).
func fear(t *combat.Table, h *combat.Hit) {
	if NatureOf(h.Target).Undead && !h.Target.Has(Frenzy) && power.FirstBurn(t, h) {
		edition(t.Fight).Fear(t, h.Target, h.Cause)
	}
}

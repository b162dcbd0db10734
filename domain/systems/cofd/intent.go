package cofd

import (
	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

// Extra is the part of a sheet that this game adds to the common one.
type Extra struct {
	storytelling.Extra
	Intent *Intent `json:"intent,omitzero" doc:"What the combatant wants from the fight, and how far they will go."`
}

// Intent is what someone is fighting for (COFD-8).
type Intent struct {
	Text   string `json:"text" validate:"max=500"`
	Harm   string `json:"harm" validate:"oneof=none bashing lethal kill" doc:"The worst that they mean to do; lethal, with a warning, if left out."`
	Wanton bool   `json:"wanton" doc:"Violence for its own sake."`

	// assumed is set by admit, which cannot warn, when harm was left out. The settle that follows gives the warning.
	assumed bool
}

func intentOf(c *combat.Combatant) *Intent { return c.Extra.(*Extra).Intent }

func admit(_ *combat.Fight, c *combat.Combatant, _ func(string, string, ...any)) {
	if intent := intentOf(c); intent != nil && intent.Harm == "" {
		intent.Harm, intent.assumed = "lethal", true
	}
}

// warnOfAssumedHarm warns once for a sheet that has just been read, even if several combatants were made from it.
func warnOfAssumedHarm(t *combat.Table, c *combat.Combatant) {
	if intent := intentOf(c); intent != nil && intent.assumed {
		intent.assumed = false
		t.WarnAbout(c, "assumed", "The intent of %s gives no harm, so it is taken as lethal; set intent.harm to none, bashing, lethal or kill", c)
	}
}

func show(f *combat.Fight, c *combat.Combatant) []combat.Shown {
	return append(storytelling.Show(f, c), combat.Shown{Name: "intent", Value: intentOf(c)})
}

// exceeded is true if damage of some type, or the death that it caused, is worse than the intent.
func (i *Intent) exceeded(worst combat.Harm, killed bool) bool {
	switch i.Harm {
	case "none":
		return true
	case "bashing":
		return killed || worst != storytelling.Bashing
	case "lethal":
		return killed
	}
	return false
}

// checkIntent charges one who has done worse than they meant to, once a fight (COFD-8).
func checkIntent(t *combat.Table, c *combat.Combatant, worst combat.Harm, killed bool) {
	if intent := intentOf(c); intent == nil || state(c).Overstepped || !intent.exceeded(worst, killed) {
		return
	}
	state(c).Overstepped = true
	c.Adjust(storytelling.Willpower, -1)
	t.SayEffectPrivately(c, breakingPoint, "%s has gone further than they meant to, loses a point of Willpower and may face a breaking point", c)
}

const breakingPoint = "breaking_point"

// grantIntent tells that someone gets what they fought for.
func grantIntent(t *combat.Table, c *combat.Combatant) {
	t.SayEffect(c, "intent_achieved", "%s gets their intent", c)
	if intent := intentOf(c); intent != nil && intent.Text != "" {
		t.Detail(c, "%s", intent.Text)
	}
}

// merciless is true of one who takes no surrender (COFD-10).
func merciless(c *combat.Combatant) bool {
	intent := intentOf(c)
	return storytelling.NatureOf(c).TakesNoSurrender || intent != nil && (intent.Harm == "kill" || intent.Wanton)
}

// facesMerciless is true while such an enemy is still in the fight.
func facesMerciless(f *combat.Fight, c *combat.Combatant) bool {
	for _, other := range f.Combatants {
		if other.Side != c.Side && merciless(other) && f.CanAct(other) {
			return true
		}
	}
	return false
}

package v5

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// engaged is the memory of having attacked, or been attacked, this scene.
const engaged = "engaged"

func engage(_ *combat.Table, x combat.Context) { x.Bearer.Remember(engaged, "", 0) }

var beforeAnyAttack = power.Rule{
	Doc:    "It cannot be used by one who has attacked or been attacked this scene.",
	Always: []combat.Effect{trigger(combat.Attacks, nil, engage), trigger(combat.IsAttacked, nil, engage)},
	Check: func(_ *combat.Scene, a *power.Activation) error {
		if a.User.Recalls(engaged, "") {
			return narrate.Refuse(unmet, "%s cannot use %s now: %s", a.User, a.Power.Name, "it works only before the user has attacked or been attacked")
		}
		return nil
	},
}

var findsTheVeiled = power.Rule{Doc: "It may name a veiled target."}

// seesThrough is true if the other party has seen through the bearer's veil, or is now using a power to try (ALL-22).
func seesThrough(x combat.Context) bool {
	if p, activates := x.Use.Params.(*activateParams); activates {
		if known := power.Of(x.Bearer.Fight().System).Find(p.Power); known != nil && known.HasRule(&findsTheVeiled) {
			return true
		}
	}
	return x.Granted(seenThroughVeil)
}

var watching = []string{"wits", "awareness"}

var againstBestWatcher = power.Rule{
	Doc: "The user's roll is resisted by the enemy with the best Wits + Awareness.",
	Instead: func(t *combat.Table, a *power.Activation) {
		r, outcome := a.UserRoll(&t.Scene), power.Outcome{Passed: true}
		if r != nil {
			watcher := bestWatcher(t.Fight, t.Others(t.Alone(a.User)))
			r.Contested = watcher != nil
			if outcome = rollPower(t, r); watcher != nil {
				t.Say("%s keeps watch", watcher)
				resisted := rollPower(t, &power.Roll{Activation: a, Name: combat.ResistRoll.Name, By: watcher, Other: a.User, Traits: watching, Against: &outcome})
				outcome.Margin = outcome.Successes - resisted.Successes
			}
		}
		if !outcome.Passed || outcome.Margin < 0 {
			t.Say("It does not work for %s", a.User)
			return
		}
		t.Say("It works for %s", a.User)
		a.TakeHold(t, a.Targets[0], outcome)
	},
}

// bestWatcher is the one of a group with the best Wits + Awareness, or nil if none of them can act.
func bestWatcher(f *combat.Fight, group []*combat.Combatant) (watcher *combat.Combatant) {
	best := -1
	for _, c := range group {
		if rating := skillRating(c, "wits", "awareness"); f.CanAct(c) && rating > best {
			best, watcher = rating, c
		}
	}
	return watcher
}

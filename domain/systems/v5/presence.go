package v5

import (
	"affray/domain/combat"
	"affray/domain/power"
)

// attackedThem is a combatant's memory of having attacked another.
const attackedThem = "attacked"

func byEnemy(x combat.Context) bool { return x.Other.Side != x.Bearer.Side }

var dauntRule = power.Rule{
	Doc: "To attack its bearer, an enemy must first win `resist`, Resolve + Composure at 2, or lose the action. One whom the bearer has attacked need not.",
	Always: []combat.Effect{
		trigger(combat.Attacks, nil, func(_ *combat.Table, x combat.Context) { x.Bearer.Remember(attackedThem, x.Other.ID, 0) }),
	},
	Effects: []combat.Effect{{On: combat.IsAttacked, When: byEnemy, Do: func(t *combat.Table, x combat.Context) (stop bool) {
		return !x.Bearer.Recalls(attackedThem, x.Other.ID) && falters(t, x.Other, resistAura(t, x, []string{"resolve", "composure"}, 2, nil))
	}}},
}

// forGood is the last round of someone whom a critical has freed, which no fight reaches.
const forGood = 1_000_000

var majestyRule = power.Rule{
	Doc: "To attack its bearer, an enemy must first win `resist`, Composure + Resolve, against `power`, Charisma + Presence, or lose the action. " +
		"A win frees them for the margin + 1 rounds, and a critical for the scene.",
	Effects: []combat.Effect{{On: combat.IsAttacked, When: byEnemy, Do: func(t *combat.Table, x combat.Context) (stop bool) {
		freedUntil := "freed_from_" + x.Source()
		if last, freed := x.Other.Recall(freedUntil, x.Bearer.ID); freed && t.Turn.Round <= last {
			return false
		}
		r := resistAura(t, x, []string{"composure", "resolve"}, 1, []string{"charisma", "presence"})
		if r.critical {
			x.Other.Remember(freedUntil, x.Bearer.ID, forGood)
		} else if r.won {
			x.Other.Remember(freedUntil, x.Bearer.ID, t.Turn.Round+r.margin)
		}
		return falters(t, x.Other, r)
	}}},
}

// falters says so, and is true, if an attacker has lost the roll to go ahead.
func falters(t *combat.Table, attacker *combat.Combatant, r result) bool {
	if !r.won {
		t.Say("%s falters", attacker)
	}
	return !r.won
}

var quellRule = power.Rule{
	Doc: "On a mortal it lasts the scene, whatever `lasts` says. A critical ends its subject's frenzy.",
	Do: func(t *combat.Table, s *power.Scope, subject *combat.Combatant) {
		if held := subject.ConditionBy(s.From.Power, s.User.ID); held != nil && isMortal(subject) {
			held.Rounds = 0
		}
		if s.From.Critical && subject.Has(frenzy) {
			t.Say("%s comes out of frenzy", subject)
			t.Lift(subject, frenzy)
		}
	},
}

var provokesFury, provokesTerror = provokes(fury), provokes(terror)

func provokes(kind string) power.Rule {
	return power.Rule{
		Doc: "A vampire rolls `frenzy` at Difficulty 3, for " + kind + ".",
		Do: func(t *combat.Table, _ *power.Scope, subject *combat.Combatant) {
			if !isMortal(subject) && t.CanAct(subject) && !subject.Has(frenzy) {
				resistFrenzy(t, subject, kind, 3, true)
			}
		},
	}
}

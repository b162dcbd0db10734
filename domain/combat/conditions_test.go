package combat_test

import (
	"testing"

	"affray/domain/combat"
)

func TestConditionExpires(t *testing.T) {
	// Each is gained on Mara's turn, and a round has three turns.
	for _, c := range []struct {
		bearer    string
		condition combat.Condition
		turns     int
	}{
		{"ogre", combat.Condition{Name: "for a round", Rounds: 1}, 3},
		{"mara", combat.Condition{Name: "for two rounds", Rounds: 2}, 6},
		{"thug", combat.Condition{Name: "until a turn starts", Until: combat.TurnStart}, 1},
		{"thug", combat.Condition{Name: "until a turn ends", Until: combat.TurnEnd}, 2},
		{"mara", combat.Condition{Name: "until the next turn starts", Until: combat.TurnStart}, 3},
		{"mara", combat.Condition{Name: "until the next turn ends", Until: combat.TurnEnd}, 4},
		{"mara", combat.Condition{Name: "by whichever comes first", Until: combat.TurnEnd, Rounds: 1}, 3},
	} {
		f := start(t)
		bearer := f.Get(c.bearer)
		gain(bearer, "unlimited")
		bearer.Gain(c.condition)
		f.endTurns(c.turns - 1)
		equal(t, c.condition.Name+", a turn before", bearer.Has(c.condition.Name), true)
		f.endTurns(1)
		equal(t, c.condition.Name, bearer.Conditions, []combat.Condition{{Name: "unlimited"}})
	}
}

func TestConditionExpiresOnATurnThatItsBearerCannotTake(t *testing.T) {
	f := start(t)
	f.thug.Status = combat.Unconscious
	f.thug.Gain(combat.Condition{Name: "dazed", Until: combat.TurnEnd})
	equal(t, "next turn", f.endTurns(1), list("ogre"))
	equal(t, "conditions", f.thug.Conditions, nil)
}

func TestGainReplacesAConditionAndKeepDoesNot(t *testing.T) {
	mara := setUp(t).mara
	mara.Gain(combat.Condition{Name: "winded", Rounds: 3})
	mara.Gain(combat.Condition{Name: "winded", Value: 2})
	mara.Keep("winded", true)
	equal(t, "kept", mara.Conditions, []combat.Condition{{Name: "winded", Value: 2}})
	mara.Keep("winded", false)
	equal(t, "not kept", mara.Conditions, nil)
}

func TestRemovingACombatantLiftsWhatTheyKeptUp(t *testing.T) {
	f := start(t)
	f.thug.Gain(combat.Condition{Name: "held", By: "mara"})
	f.thug.Gain(combat.Condition{Name: "cowed", By: "ogre"})
	f.edit(func(t *combat.Table) { t.Remove("mara") })
	equal(t, "conditions", f.thug.Conditions, []combat.Condition{{Name: "cowed", By: "ogre"}})
	equal(t, "whose turn", f.Turn.Current, "thug")
	equal(t, "order", f.Turn.Order, list("thug", "ogre"))
}

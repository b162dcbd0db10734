package combat_test

import (
	"testing"

	"affray/domain/combat"
)

func TestTimingDecidesWhenAnActionIsAllowed(t *testing.T) {
	for action, want := range map[string][]string{
		// Twice on one's own turn, and then on another's.
		"shove": {"done", "no_action_left", "not_your_turn"},
		"taunt": {"done", "done", "not_your_turn"},
		"duck":  {"done", "no_action_left", "done"},
		"shout": {"done", "done", "done"},
	} {
		f := start(t)
		equal(t, action, list(f.try(f.command("mara", action)), f.try(f.command("mara", action)), f.try(f.command("thug", action))), want)
	}
}

func TestTurnAndBudgetAreWarningsWhenNotEnforced(t *testing.T) {
	f := start(t)
	f.Common.EnforceTurns, f.thug.ActionsLeft = false, 0
	cmd := f.command("thug", "shove")
	cmd.EndTurn = true
	equal(t, "warnings", warnings(f.must(cmd)), list("not_your_turn", "no_action_left", "turn_not_ended"))
	equal(t, "whose turn", f.Turn.Current, "mara")
	equal(t, "actions left", f.thug.ActionsLeft, 0)
}

func TestPhasesRunInOrderAndOpeningOnesOnce(t *testing.T) {
	only := func(ids ...string) func(*combat.Fight) []combat.Slot {
		return func(*combat.Fight) []combat.Slot { return combat.Slots(ids) }
	}
	f := start(t, func(s *combat.System) {
		s.Phases = []combat.Phase{
			{Name: "ambush", Opening: true, Queue: only("ogre")}, {Name: combat.ActPhase},
			{Name: "empty", Queue: only()}, {Name: "extra", Queue: only("thug")},
		}
	})
	equal(t, "first turn", list(f.Turn.Phase, f.Turn.Current), list("ambush", "ogre"))
	equal(t, "first round", f.Turn.Round, 0)
	equal(t, "turns", f.endTurns(5), list("mara", "thug", "ogre", "thug", "mara"))
	equal(t, "round", f.Turn.Round, 2)
}

func TestNewcomerActsFromTheNextRound(t *testing.T) {
	f := start(t)
	f.join("Cop", "police")
	equal(t, "turns", f.endTurns(6), list("thug", "ogre", "mara", "thug", "ogre", "cop"))
}

func TestPlayStopsWhenNobodyCanAct(t *testing.T) {
	f := start(t)
	for _, c := range f.Combatants {
		c.Status = combat.Unconscious
	}
	equal(t, "next turn", f.endTurns(1), list(""))
	equal(t, "round", f.Turn.Round, 2)
}

func TestDelayedTurnComesLastAndDoesNotStartAgain(t *testing.T) {
	var ran recorder
	f := start(t, everyone(ran.on(combat.TurnStarts)...))
	f.must(f.command("mara", "delay"))
	equal(t, "delaying", f.mara.Has("delaying"), true)
	equal(t, "turns", f.endTurns(2), list("ogre", "mara"))
	equal(t, "still delaying", f.mara.Has("delaying"), false)
	equal(t, "turns started", ran, recorder{"mara turn_start", "thug turn_start", "ogre turn_start"})
	equal(t, "delaying again", f.try(f.command("mara", "delay")), "cannot_delay")
}

func TestOnlyAReflexiveActionLeavesATurnFreeToDelay(t *testing.T) {
	for action, want := range map[string]string{"shout": "done", "taunt": "cannot_delay"} {
		f := start(t)
		f.must(f.command("mara", action))
		equal(t, "after "+action, f.try(f.command("mara", "delay")), want)
	}
}

func TestResumeInterruptsOneWhoHasNotActed(t *testing.T) {
	f := start(t)
	equal(t, "with no delay", f.try(f.command("mara", "resume")), "not_delaying")
	f.must(f.command("mara", "delay"))
	f.must(f.command("mara", "resume"))
	equal(t, "whose turn", f.Turn.Current, "mara")
	equal(t, "turns", f.endTurns(4), list("thug", "ogre", "mara", "thug"))
}

func TestThoseWhoResumeQueueBehindOneWhoHasActed(t *testing.T) {
	f := start(t)
	f.must(f.command("mara", "delay"))
	f.must(f.command("thug", "delay"))
	f.must(f.command("ogre", "shove"))
	f.must(f.command("thug", "resume"))
	f.must(f.command("mara", "resume"))
	equal(t, "whose turn", f.Turn.Current, "ogre")
	equal(t, "turns", f.endTurns(2), list("thug", "mara"))
	equal(t, "round", f.Turn.Round, 1)
}

func TestReorderGivesNobodyASecondTurn(t *testing.T) {
	f := start(t)
	f.must(f.command("mara", "delay"))
	f.edit(func(t *combat.Table) {
		t.Turn.Order = list("mara", "ogre", "thug")
		t.Requeue()
	})
	equal(t, "turns", f.endTurns(5), list("ogre", "mara", "mara", "ogre", "thug"))
}

func TestLastInTheQueueMayResume(t *testing.T) {
	f := start(t)
	f.must(f.command("mara", "delay"))
	f.endTurns(1)
	f.must(f.command("mara", "resume"))
	equal(t, "whose turn", f.Turn.Current, "mara")
	equal(t, "turns", f.endTurns(2), list("ogre", "mara"))
}

func TestNextRoundEndsEachTurnThatIsLeft(t *testing.T) {
	var ran recorder
	f := start(t, everyone(ran.on(combat.TurnStarts)...))
	f.must(f.command("", "next_round"))
	equal(t, "round", f.Turn.Round, 2)
	equal(t, "turns started", ran, recorder{"mara turn_start", "thug turn_start", "ogre turn_start", "mara turn_start"})
}

func TestEndTurnFlagDoesNotEndTheTurnAfter(t *testing.T) {
	f := start(t)
	cmd := f.command("", "next_round")
	cmd.EndTurn = true
	f.must(cmd)
	equal(t, "whose turn", f.Turn.Current, "mara")
}

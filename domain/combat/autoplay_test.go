package combat_test

import (
	"testing"

	"affray/domain/combat"
)

func TestAutoplayMovesForThoseWhoCanActAndPassesForTheRest(t *testing.T) {
	f := start(t, func(s *combat.System) {
		s.Rules.Tactic = func(_ *combat.Scene, plan combat.Plan) bool {
			return plan.Try(combat.Move{Type: "attack", Params: &attackParams{list("mara")}}) ||
				plan.Try(combat.Move{Type: "attack", Params: &attackParams{list("ogre")}})
		}
	})
	var auto combat.Autoplay
	auto.Reset(&f.Fight, &f.dice)
	equal(t, "the second move, since Mara cannot attack herself", auto.Step(combat.Plan{}), nil)
	equal(t, "the copy and the fight", list(f.track(auto.Get("ogre")), f.track(f.ogre)), list("//....", "......"))

	auto.Get("mara").Status = combat.Unconscious
	equal(t, "a pass", auto.Step(combat.Plan{}), nil)
	equal(t, "whose turn", auto.Turn.Current, "thug")
}

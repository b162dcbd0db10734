package combat_test

import (
	"testing"

	"affray/domain/combat"
)

func TestContestNeedsALivingOpponentOtherThanTheActor(t *testing.T) {
	f := start(t, func(s *combat.System) {
		s.Actions = append(s.Actions, combat.Test("", nil, func(*combat.Table, *combat.TestParams) {}))
	})
	f.ogre.Status = combat.Dead
	for opponent, want := range map[string]string{"thug": "done", "mara": "invalid_target", "ogre": "invalid_target"} {
		cmd := f.command("mara", "test")
		cmd.Params = &combat.TestParams{Reflexive: true, Against: &combat.Against{Combatant: opponent}}
		equal(t, "against "+opponent, f.try(cmd), want)
	}
}

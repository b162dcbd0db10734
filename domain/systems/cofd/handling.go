package cofd

import (
	"affray/domain/combat"
	"affray/domain/systems/common"
	"affray/domain/systems/storytelling"
)

type drawParams struct {
	common.DrawParams
	Exposed bool `json:"exposed" doc:"Drawing it leaves an opening: no Defense this round."`
}

// drawTakesMove is true where drawing is the whole turn (COFD-26).
func drawTakesMove(s *combat.Scene) bool {
	return options(s.Fight).DrawTakes == "turn" && storytelling.DrawTiming(s.Actor).UsesAction()
}

var draw = combat.Action[drawParams]{
	Name: common.DrawType, Label: "Draw a weapon", Common: true, Example: `{"weapon": "knife"}`,
	Doc:      "Ready a weapon or pick one up, for the action and, as the options say, the move (COFD-26). With Quick Draw it is free.",
	TimingOf: func(s *combat.Scene, _ *drawParams) combat.Timing { return storytelling.DrawTiming(s.Actor) },
	Afford: func(s *combat.Scene, _ *drawParams) error {
		if drawTakesMove(s) {
			return storytelling.AffordMove(s, "draw, which takes the whole turn")
		}
		return nil
	},
	Check: func(s *combat.Scene, p *drawParams) error { return storytelling.CheckDraw(s, &p.DrawParams) },
	Resolve: func(t *combat.Table, p *drawParams) {
		if drawTakesMove(&t.Scene) {
			state(t.Actor).Moved = true
		}
		common.ResolveDraw(t, &p.DrawParams)
		if p.Exposed {
			leaveOpen(t)
		}
	},
}

type reloadParams struct {
	common.GunParams
	Speedloader bool `json:"speedloader" doc:"Keep Defense while loading a gun that is otherwise filled round by round."`
}

var reload = combat.Action[reloadParams]{
	Name: common.ReloadType, Label: "Reload", Common: true,
	Doc:   "Use the action to fill a weapon. One that is loaded round by round also costs this round's Defense (COFD-26).",
	Check: func(s *combat.Scene, p *reloadParams) error { return storytelling.CheckReload(s, &p.GunParams) },
	Resolve: func(t *combat.Table, p *reloadParams) {
		storytelling.Reload(t, &p.GunParams)
		if stats(t.Actor.Weapon(p.Weapon)).RoundByRound && !p.Speedloader {
			leaveOpen(t)
		}
	},
}

// leaveOpen is the Defense that fumbling with a weapon costs (COFD-26).
func leaveOpen(t *combat.Table) {
	storytelling.Expose(t.Actor)
	t.Say("%s has no Defense for the rest of the round", t.Actor)
}

package nwod

import (
	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

// Options are the points on which tables differ.
type Options struct {
	DefenseRefresh       string `json:"defense_refresh" validate:"oneof=own_turn round" doc:"When Defense that attacks have worn down comes back (NWOD-14)."`
	CoverPenetration     string `json:"cover_penetration" validate:"oneof=successes reroll" doc:"Whether successes past cover are damage, or are rolled again (NWOD-25)."`
	GrappleResisted      bool   `json:"grapple_resisted" doc:"The opponent's Strength comes off a grapple move, and either side may try one (NWOD-30)."`
	CoupDeGrace          string `json:"coup_de_grace" validate:"oneof=kill damage" doc:"Whether it kills, or does the attack pool as damage (NWOD-35)."`
	LethalKnocksOut      bool   `json:"lethal_knocks_out" doc:"A full track with no bashing is unconscious with no roll (NWOD-38)."`
	WoundsSlow           bool   `json:"wounds_slow" doc:"The wound penalty comes off Speed too (NWOD-37)."`
	RecklessNeedsDefense bool   `json:"reckless_needs_defense" doc:"No charge or all-out attack once Defense was used this round (NWOD-20)."`
	PronePointBlank      bool   `json:"prone_point_blank" doc:"A shot at a prone target from arm's length is at +2 (NWOD-22)."`
}

var (
	house = Options{DefenseRefresh: "own_turn", CoverPenetration: "successes", CoupDeGrace: "kill"}
	book  = Options{
		DefenseRefresh: "round", CoverPenetration: "reroll", GrappleResisted: true, CoupDeGrace: "damage",
		LethalKnocksOut: true, WoundsSlow: true, RecklessNeedsDefense: true, PronePointBlank: true,
	}
)

func options(f *combat.Fight) *Options { return f.Options.(*Options) }

// Settings implements storytelling.Edition.
func (o *Options) Settings() storytelling.Settings {
	return storytelling.Settings{
		ChanceAgain: true, WillpowerByRound: true, FaintEachTurn: true, AimedBursts: true, ManeuversNeedDefense: true,
		RangeLimit: true, RangeStep: -2, HeartShot: -4,
		RefreshOnTurn: o.DefenseRefresh == "own_turn", RecklessNeedsDefense: o.RecklessNeedsDefense,
		PronePointBlank: o.PronePointBlank, LethalKnocksOut: o.LethalKnocksOut, WoundsSlowMoves: o.WoundsSlow,
	}
}

// State implements storytelling.Edition.
func (*Options) State(c *combat.Combatant) *storytelling.State {
	return combat.StateOf[storytelling.State](c)
}

// Harm implements storytelling.Edition.
func (*Options) Harm(w *combat.Weapon) combat.Harm { return storytelling.Stats(w).Harm() }

// WeaponPenalty implements storytelling.Edition. No weapon slows its wielder in this game.
func (*Options) WeaponPenalty(*combat.Combatant) int { return 0 }

// ResistBonus implements storytelling.Edition. In this game nobody is asked.
func (*Options) ResistBonus(*combat.Table, *combat.Combatant, []string) int { return 0 }

// Healed implements storytelling.Edition. In this game no condition ends when a wound heals.
func (*Options) Healed(*combat.Combatant) {}

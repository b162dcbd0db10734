// Package storytelling holds the rules that World of Darkness (2004) and
// Chronicles of Darkness have in common. Where the two differ it reads the
// fight's Edition; it never asks which game it serves.
//
// Comments cite the rules by their NWOD numbers, since the later game takes them over.
package storytelling

import "affray/domain/combat"

// Edition is what a game tells the shared rules. A pointer to its options implements it.
type Edition interface {
	Settings() Settings
	// State is the shared part of the game's own state.
	State(c *combat.Combatant) *State
	// Harm is the damage type of a weapon.
	Harm(w *combat.Weapon) combat.Harm
	// WeaponPenalty is what the weapons in a combatant's hands add to their initiative just now.
	WeaponPenalty(c *combat.Combatant) int
	// ResistBonus is the dice that one who resists with these traits buys with Willpower, in a game that asks them.
	ResistBonus(t *combat.Table, c *combat.Combatant, traits []string) int
	// Healed runs when boxes have been cleared.
	Healed(c *combat.Combatant)
	Creatures() *Creatures
	// Fear calls for the frenzy test of a vampire whom fire or sunlight has hurt (ALL-25).
	Fear(t *combat.Table, c *combat.Combatant, cause string)
}

// Settings are the points on which the shared rules vary.
type Settings struct {
	// ChanceAgain throws a chance die's 10 again.
	ChanceAgain bool
	// WillpowerByRound allows one point a round, rather than one an action.
	WillpowerByRound bool
	// RefreshOnTurn restores Defense as the defender's turn starts, rather than as the round does.
	RefreshOnTurn        bool
	RecklessNeedsDefense bool
	PronePointBlank      bool
	LethalKnocksOut      bool
	// ManeuversNeedDefense refuses a power that gives up Defense once it was applied, whatever holds for a charge.
	ManeuversNeedDefense bool
	// FaintEachTurn repeats the consciousness roll for as long as the track is full.
	FaintEachTurn bool
	// WoundsSlowReactions takes the wound penalty off initiative, and WoundsSlowMoves off Speed.
	WoundsSlowReactions, WoundsSlowMoves bool
	StunHalvesDefense                    bool
	// ArmorAbsorbs takes armor off the damage, rather than off the pool.
	ArmorAbsorbs bool
	// DefenseSkill is the Skill that adds to Defense, if one does.
	DefenseSkill string
	// AimedBursts lets aim count for a burst.
	AimedBursts bool
	// RangeLimit refuses a shot at more than twice long range.
	RangeLimit bool
	// RangeStep is the penalty for each band past short, and HeartShot that for aiming at the heart.
	RangeStep, HeartShot int
}

// State is what the shared rules remember of a combatant, beside their conditions.
type State struct {
	// AttacksMet is how many attacks Defense has met since it was last restored. Each lowers it by 1.
	AttacksMet int `json:"worn,omitzero"`
	// Defended, Moved and SpentWillpower say what was used in this round.
	Defended       bool `json:"defended,omitzero"`
	Moved          bool `json:"moved,omitzero"`
	SpentWillpower bool `json:"willed,omitzero"`
	// AimRound is the last round in which the combatant aimed.
	AimRound int `json:"aim_round,omitzero"`
	// LostAction is set once a stun has taken its action, so that it ends with that turn.
	LostAction bool `json:"reeling,omitzero"`
	// WeaponPenalty is the part of the combatant's initiative that comes from their weapons.
	WeaponPenalty int `json:"drag,omitzero"`
	// Bled is the rounds of bleeding since a box last worsened.
	Bled int `json:"bled,omitzero"`
	// Rested is the minutes that count towards healing the next box.
	Rested int `json:"rested,omitzero"`
	// OutCold is set while a condition keeps the combatant unconscious, so that an edit of their status shows.
	OutCold bool `json:"out,omitzero"`
	// Yielded keeps a surrender in force through a faint.
	Yielded bool `json:"yielded,omitzero"`
	// SpentFuel is the Vitae or Essence spent in this round.
	SpentFuel int `json:"spent_fuel,omitzero"`
	// Torpid is set while wounds or a stake keep a vampire in torpor, so that it ends with them.
	Torpid bool `json:"torpid,omitzero"`
	// Regenerated is set once Essence has taken the place of what a werewolf's next turn would heal.
	Regenerated bool `json:"regenerated,omitzero"`
}

func edition(f *combat.Fight) Edition { return f.Options.(Edition) }

func settings(f *combat.Fight) Settings { return edition(f).Settings() }

func state(f *combat.Fight, c *combat.Combatant) *State { return edition(f).State(c) }

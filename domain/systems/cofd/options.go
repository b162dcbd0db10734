package cofd

import (
	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

// Options are the points on which tables differ.
type Options struct {
	WeaponRating         string `json:"weapon_rating" validate:"oneof=dice damage" doc:"Whether a weapon adds to the pool, or to the damage of a hit (COFD-13)."`
	Armor                string `json:"armor" validate:"oneof=dice damage" doc:"Whether armor comes off the pool, or off the damage (COFD-14)."`
	BluntWeapons         string `json:"blunt_weapons" validate:"oneof=bashing lethal" doc:"The damage of a blunt weapon (COFD-13)."`
	DodgeCancels         string `json:"dodge_cancels" validate:"oneof=dice successes" doc:"What the successes of a Dodge take from the attacker (COFD-16)."`
	Surprise             string `json:"surprise" validate:"oneof=simple contested" doc:"Whether one success notices an ambush, or it must beat the ambushers' stealth (COFD-6)."`
	DelayLasts           string `json:"delay_lasts" validate:"oneof=round fight" doc:"How long the place that a delay leads to is kept (COFD-7)."`
	WeaponInitiative     bool   `json:"weapon_initiative" doc:"A ready weapon's penalty lowers its wielder's place (COFD-5)."`
	RuleOfFive           string `json:"rule_of_five" validate:"oneof=total each" doc:"Whether modifiers are held to five dice in sum, or one by one (COFD-4)."`
	MediumBurstPenalty   string `json:"medium_burst_penalty" validate:"oneof=extra_targets all_targets" doc:"Which targets of a medium burst cost a die (COFD-18)."`
	CoveringFire         string `json:"covering_fire" validate:"oneof=burst successes" doc:"Whether one who stands in covering fire is attacked, or takes its successes (COFD-19)."`
	Consciousness        string `json:"consciousness" validate:"oneof=once each_turn" doc:"How often a full track calls for the roll (COFD-29)."`
	SurrenderWillpower   bool   `json:"surrender_willpower" doc:"Surrender gives a point of Willpower back (COFD-11)."`
	RecklessNeedsDefense bool   `json:"reckless_needs_defense" doc:"No charge or all-out attack once Defense was used this round (NWOD-20)."`
	BeatenDownCost       string `json:"beaten_down_cost" validate:"oneof=once each_action" doc:"How often the Beaten Down pay Willpower to fight on (COFD-9)."`
	GrappleDamage        string `json:"grapple_damage" validate:"oneof=bashing weapon" doc:"The damage type of a controlled weapon in a grapple (COFD-27)."`
	DrawTakes            string `json:"draw_takes" validate:"oneof=turn action" doc:"Whether drawing uses the move as well as the action (COFD-26)."`
	BeatenDown           bool   `json:"beaten_down" doc:"Wounds can beat the fight out of someone (COFD-9)."`
}

var (
	house = Options{
		WeaponRating: "dice", Armor: "dice", BluntWeapons: "bashing", DodgeCancels: "dice", Surprise: "simple",
		DelayLasts: "round", RuleOfFive: "total", MediumBurstPenalty: "extra_targets", CoveringFire: "burst",
		Consciousness: "once", BeatenDownCost: "once", GrappleDamage: "bashing", DrawTakes: "turn", BeatenDown: true,
	}
	book = Options{
		WeaponRating: "damage", Armor: "damage", BluntWeapons: "lethal", DodgeCancels: "successes", Surprise: "contested",
		DelayLasts: "fight", RuleOfFive: "each", MediumBurstPenalty: "all_targets", CoveringFire: "successes",
		Consciousness: "each_turn", BeatenDownCost: "each_action", GrappleDamage: "weapon", DrawTakes: "action", BeatenDown: true,
		WeaponInitiative: true, SurrenderWillpower: true, RecklessNeedsDefense: true,
	}
)

func options(f *combat.Fight) *Options { return f.Options.(*Options) }

// Settings implements storytelling.Edition.
func (o *Options) Settings() storytelling.Settings {
	return storytelling.Settings{
		DefenseSkill: "athletics", StunHalvesDefense: true, WoundsSlowReactions: true, RangeStep: -1, HeartShot: -3,
		RecklessNeedsDefense: o.RecklessNeedsDefense, FaintEachTurn: o.Consciousness == "each_turn", ArmorAbsorbs: o.Armor == "damage",
	}
}

// State implements storytelling.Edition.
func (*Options) State(c *combat.Combatant) *storytelling.State { return &state(c).State }

// Harm implements storytelling.Edition. A blunt weapon's lethal damage may be bashing (COFD-13).
func (o *Options) Harm(w *combat.Weapon) combat.Harm {
	harm := stats(w).Harm()
	if harm == storytelling.Lethal && stats(w).Blunt && o.BluntWeapons == "bashing" {
		return storytelling.Bashing
	}
	return harm
}

// WeaponPenalty implements storytelling.Edition. Of two ready weapons the slower counts (COFD-5).
func (o *Options) WeaponPenalty(c *combat.Combatant) (penalty int) {
	if !o.WeaponInitiative {
		return 0
	}
	for i := range c.Weapons {
		if w := &c.Weapons[i]; w.Ready {
			penalty = min(penalty, stats(w).Initiative)
		}
	}
	return c.Derived(weaponInitiativeStat, penalty)
}

// Healed implements storytelling.Edition: a Tilt goes with its wound (COFD-28).
func (*Options) Healed(c *combat.Combatant) {
	for i, tilt := range injuries {
		if healsAt := &state(c).HealsAt[i]; c.Health.Filled() <= *healsAt {
			c.Lose(tilt)
			*healsAt = 0
		}
	}
}

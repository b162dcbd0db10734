package v20

import "affray/domain/combat"

// state is what the game keeps on a combatant beyond the track and conditions.
type state struct {
	Round round `json:"round,omitzero"`
	// Lag is what came off initiative for this round only.
	Lag int `json:"lag,omitzero"`
	// Stumbled costs 2 initiative in the next round (V20-26).
	Stumbled bool `json:"stumbled,omitzero"`
	// GivenInitiative keeps the Storyteller's number for the combatant's first round.
	GivenInitiative bool `json:"given_initiative,omitzero"`
	// Lurked is set once an ambush has been tried, and Leads is the round in which a tied one goes first (V20-23).
	Lurked bool `json:"lurked,omitzero"`
	Leads  int  `json:"leads,omitzero"`
	// Aimed is the dice from rounds of aiming, and Scoped whether a scope added its own (V20-21).
	Aimed  int  `json:"aimed,omitzero"`
	Scoped bool `json:"scoped,omitzero"`
	// Tackled is whom the combatant last tackled, and TackledIn the round (V20-16).
	Tackled   string `json:"tackled,omitzero"`
	TackledIn int    `json:"tackled_in,omitzero"`
	// Fading counts, for each of boosts, the dots that go as this round and each later one closes (V20-31).
	Fading [len(boosts)][surgeRounds]int8 `json:"fading,omitzero"`
	// Rested is the minutes, and Mending the blood, put towards aggravated wounds (V20-31).
	Rested  int `json:"rested,omitzero"`
	Mending int `json:"mending,omitzero"`
	// Engaged is set once the combatant has attacked or been attacked.
	Engaged bool `json:"engaged,omitzero"`
	// Provoked goes with the condition resisting_frenzy (V20-34).
	Provoked provocation `json:"provoked,omitzero"`
	// Coated is the weapon that the rule coats_weapon was used on.
	Coated string `json:"coated,omitzero"`
}

// round is the part that starts afresh each round.
type round struct {
	// Plan is nil until the combatant declares. Used has a bit for each of its actions.
	Plan *plan  `json:"plan,omitzero"`
	Used uint16 `json:"used,omitzero"`
	// Acted is set by the first action or defence, and Lost when a daze takes the turn.
	Acted bool `json:"acted,omitzero"`
	Lost  bool `json:"lost,omitzero"`
	// Celerity is the dots turned into extra actions, and Extras how many of those are left (V20-32).
	Celerity int `json:"celerity,omitzero"`
	Extras   int `json:"extras,omitzero"`
	// Rage is the points that bought such actions too (V20-45).
	Rage int `json:"rage,omitzero"`
	// BonusTaken is set once the attack of extraCloseAttack has been made or given up.
	BonusTaken bool `json:"bonus_taken,omitzero"`
	// Dodging is set on one who keeps dodging with a whole pool, having paid for the first dodge.
	Dodging bool `json:"dodging,omitzero"`
	// PaidForAcid is set once the rule acid_hands has taken the round's blood.
	PaidForAcid bool `json:"paid_for_acid,omitzero"`
	// Defenses counts those made under full defence (V20-13).
	Defenses int `json:"defenses,omitzero"`
	// Willed is set once Willpower has bought a success (V20-2).
	Willed bool `json:"willed,omitzero"`
	// Blood is what has been spent against the limit, and Healed the levels mended so far with no roll (V20-31).
	Blood  int    `json:"blood,omitzero"`
	Healed [3]int `json:"healed,omitzero"`
	// Moved is in yards, and Ran is set once an action has gone on moving (V20-9).
	Moved float64 `json:"moved,omitzero"`
	Ran   bool    `json:"ran,omitzero"`
	// Shots counts by the weapon's place on the sheet (V20-17).
	Shots [maxWeapons]int8 `json:"shots,omitzero"`
	// Attackers are those who came at the combatant in close combat (V20-22).
	Attackers [maxOpponents]string `json:"attackers,omitzero"`
	// Seized and Jolted mark a grip and an off_balance that began in this round (V20-16).
	Seized bool `json:"seized,omitzero"`
	Jolted bool `json:"jolted,omitzero"`
	// Delayed gives up acting at the same moment as anyone else.
	Delayed bool `json:"delayed,omitzero"`
	// Interrupted is set once a delayer has cut into this turn, which has begun and so cannot be delayed (V20-8).
	Interrupted bool `json:"interrupted,omitzero"`
	// Simultaneous is set on one who was hit by a tied opponent and is still
	// to act, with LevelsBefore marked until then (V20-5).
	Simultaneous bool `json:"simultaneous,omitzero"`
	LevelsBefore int  `json:"levels_before,omitzero"`
}

const maxWeapons = 20

// plan is a declaration. It never changes once made.
type plan struct {
	Actions []intent `json:"actions,omitempty"`
	// Willpower and Blood say that those may be spent later in the round.
	Willpower bool `json:"willpower,omitzero"`
	Blood     bool `json:"blood,omitzero"`
}

// intent is one declared action.
type intent struct {
	Type     string `json:"type"`
	Target   string `json:"target,omitzero"`
	Weapon   string `json:"weapon,omitzero"`
	Maneuver string `json:"maneuver,omitzero"`
	// Power, if set, is the only one that an activate may use.
	Power string `json:"power,omitzero"`
	// Traits make its pool; an action with no roll has none.
	Traits []string `json:"traits,omitempty"`
	Share  int      `json:"share,omitzero"`
	// A defence is rolled on someone else's command, so it carries these itself.
	Willpower bool `json:"willpower,omitzero"`
	Specialty bool `json:"specialty,omitzero"`
	Opponents int  `json:"opponents,omitzero"`
}

func stateOf(c *combat.Combatant) *state { return combat.StateOf[state](c) }

func (r *round) intents() []intent {
	if r.Plan == nil {
		return nil
	}
	return r.Plan.Actions
}

func (r *round) boughtExtras() bool { return r.Celerity+r.Rage > 0 }

func (r *round) unused(i int) bool { return r.Used&(1<<i) == 0 }

// find is the first unused action of a type, or none.
func (r *round) find(actionType string) int {
	intents := r.intents()
	for i := range intents {
		if r.unused(i) && intents[i].Type == actionType {
			return i
		}
	}
	return none
}

// left counts the actions still to be taken, other than Celerity's. One who has not declared has one.
func (r *round) left() int {
	left := 0
	for i := range r.intents() {
		if r.unused(i) {
			left++
		}
	}
	if len(r.intents()) == 0 && !r.Acted && !r.Lost {
		return 1
	}
	return left
}

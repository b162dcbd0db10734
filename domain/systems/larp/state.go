package larp

import "affray/domain/combat"

// state is what the rules remember of a combatant beyond conditions.
type state struct {
	Round roundState `json:"round,omitzero"`
	Spent uses       `json:"spent,omitzero"`
	// Boosted outlasts the condition, so that clearing it gives no second boost.
	Boosted bool `json:"boosted,omitzero"`
	// Powers names the lasting powers used in this combat, with spaces between them.
	Powers string `json:"powers,omitzero"`
	// Felled is set while wounds, hunger or a stake cause torpor, which then ends with them. Torpor set by hand does not.
	Felled bool `json:"felled,omitzero"`
	// GivenInitiative is set until the round for which the Storyteller gave an initiative has opened.
	GivenInitiative bool `json:"given_initiative,omitzero"`
}

// uses counts the passive uses of each Discipline (LARP-20).
type uses struct {
	Celerity  int `json:"celerity,omitzero"`
	Fortitude int `json:"fortitude,omitzero"`
	Potence   int `json:"potence,omitzero"`
}

// roundState is forgotten when a round opens.
type roundState struct {
	Ambusher bool `json:"ambusher,omitzero"`
	// Guard is the skill of an active defence.
	Guard      string `json:"guard,omitzero"`
	Moved      bool   `json:"moved,omitzero"`
	Aggressive bool   `json:"aggressive,omitzero"`
	Attacked   bool   `json:"attacked,omitzero"`
	Fed        bool   `json:"fed,omitzero"`
	LastHealed bool   `json:"last_healed,omitzero"`
	// Drank is set by a round of diablerie.
	Drank bool `json:"drank,omitzero"`
	// Struck is the latest of those hit at close quarters, newest first. It holds four since force allows more than two actions.
	Struck [4]string `json:"struck,omitzero"`
}

func stateOf(c *combat.Combatant) *state { return combat.StateOf[state](c) }

func thisRound(c *combat.Combatant) *roundState { return &stateOf(c).Round }

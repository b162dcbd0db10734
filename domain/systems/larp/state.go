package larp

import (
	"strings"

	"affray/domain/combat"
)

// state is what the rules remember of a combatant beyond conditions.
type state struct {
	Round roundState `json:"round,omitzero"`
	Spent uses       `json:"spent,omitzero"`
	// Boosted outlasts the condition, so that clearing it gives no second boost.
	Boosted bool `json:"boosted,omitzero"`
	// Powers names the lasting powers used in this combat, with spaces between them.
	Powers string `json:"powers,omitzero"`
	// Felled is set while a rule is the cause of torpor. Torpor set by hand has none that could pass.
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
	// Struck is the latest of those hit at close quarters, with room for actions past the budget.
	Struck [4]string `json:"struck,omitzero"`
}

func stateOf(c *combat.Combatant) *state { return combat.StateOf[state](c) }

func thisRound(c *combat.Combatant) *roundState { return &stateOf(c).Round }

const (
	aiming           = "aiming"
	defending        = "active_defense"
	boostedPhysical  = "boosted_physical"
	boostedReaction  = "boosted_reaction"
	potenceAttack    = "potence_attack"
	fortitudeDefense = "fortitude_defense"
	leaving          = "leaving"
	diablerizing     = "diablerizing"
	staked           = "staked"
	diablerist       = "diablerist"
)

var conditions = []combat.ConditionType{
	{Name: aiming, Doc: "Cover does not count if the next action attacks the one aimed at."},
	{Name: defending, Doc: "A skill adds to every defence this round: the best of the three, if set by hand."},
	{Name: boostedPhysical, Doc: "Blood effectiveness adds to Physical, to 5 at most."},
	{Name: boostedReaction, Doc: "Blood effectiveness adds to Reaction, to 10 at most."},
	{Name: potenceAttack, Doc: "Half Potence, rounded up, adds to attack and feed pools."},
	{Name: fortitudeDefense, Doc: "Half Fortitude, rounded up, adds to defence pools."},
	{Name: leaving, Doc: "Gets away as the round ends, if they moved and had no part in the fighting."},
	{Name: diablerizing, Doc: "Drinking a soul. Its value is how many of the five rounds are done."},
	{Name: staked, Doc: "A vampire is in torpor until the stake comes out.", Says: "%s is staked", Lasting: true},
	{Name: diablerist, Doc: "Has drunk another vampire's soul.", Says: "%s is marked as a diablerist", Lasting: true},
}

// closeFight ends all that lasts a combat.
func closeFight(t *combat.Table) {
	for _, c := range t.Combatants {
		for _, condition := range conditions {
			if !condition.Lasting {
				c.Lose(condition.Name)
			}
		}
		for power := range strings.FieldsSeq(stateOf(c).Powers) {
			for _, bearer := range t.Combatants {
				bearer.Lose(power)
			}
		}
		*stateOf(c), c.ActionsLeft = state{Felled: stateOf(c).Felled}, 0
	}
}

// roundsInAMinute is a ruling, the same as in the other systems.
const roundsInAMinute = 20

func passTime(t *combat.Table, minutes int) { t.Elapse(minutes * roundsInAMinute) }

// Package simulation plays a fight to its end many times over, by the rules of
// play and each system's own tactics, and counts how it came out.
package simulation

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/encounter"
	"affray/domain/input"
)

// Request is the body of a simulation.
type Request struct {
	Runs      int                `json:"runs" validate:"min=1,max=100000" doc:"How many fights to play; 1000, if left out."`
	Seed      any                `json:"seed" schema:"Seed" doc:"The same seed gives the same result from the same state. One is picked, if left out."`
	MaxRounds int                `json:"max_rounds" validate:"min=1,max=1000" doc:"A fight that is not decided after so many rounds is a draw; 100, if left out."`
	Tactics   map[string]Tactics `json:"tactics" keys:"side" validate:"max=200" doc:"How each side fights, where a combatant's own tactics do not say."`
}

// Tactics is how one side fights.
type Tactics struct {
	Target    string `json:"target" validate:"oneof=weakest random first" doc:"Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed."`
	Willpower bool   `json:"willpower" doc:"Whether the side spends Willpower."`
}

// job is a request that has been read against a fight.
type job struct {
	Request
	from *combat.Fight
	seed dice.Seed
	// sides are in the order of joining.
	sides []string
}

func read(from *combat.Fight, body input.Object, seed input.Number) (*job, error) {
	j := &job{Request: Request{Runs: 1000, Seed: seed, MaxRounds: 100}, from: from}
	for _, c := range from.Combatants {
		if !slices.Contains(j.sides, c.Side) {
			j.sides = append(j.sides, c.Side)
		}
	}
	r := input.Reader{Lexicon: func(string) ([]string, bool) { return j.sides, true }}
	r.Object("", body, &j.Request)
	j.seed = encounter.ReadSeed(&r, "/seed", j.Seed)
	return j, r.Err()
}

package simulation

import (
	"math"
	"slices"

	"affray/domain/combat"
)

// Simulation is how the fights came out. Each chance is a share of the runs.
type Simulation struct {
	Runs       int                    `json:"runs"`
	Seed       any                    `json:"seed" schema:"Seed" doc:"Send it again to get the same result."`
	MaxRounds  int                    `json:"max_rounds"`
	Sides      map[string]SideOdds    `json:"sides"`
	Draw       float64                `json:"draw" doc:"Nobody won: nobody was left standing, or the fight was undecided."`
	Undecided  float64                `json:"undecided" doc:"The part of draw in which two sides could still fight at the end."`
	Rounds     Rounds                 `json:"rounds"`
	Combatants map[string]FighterOdds `json:"combatants"`
	// Stumbles counts turns that were lost because the system's tactics found no legal move.
	Stumbles int64 `json:"-"`

	sides      []string
	combatants []*combat.Combatant
}

// SideOdds is how one side fared.
type SideOdds struct {
	Win      float64   `json:"win"`
	Interval []float64 `json:"interval" doc:"The low and high ends of the 95% Wilson interval of win."`
}

// Rounds is how long the fights took, counting the round that is under way as the first.
type Rounds struct {
	Mean         float64   `json:"mean"`
	Distribution []float64 `json:"distribution" doc:"The chance of exactly 0, 1, 2... rounds."`
}

// FighterOdds is how one combatant fared.
type FighterOdds struct {
	Down            float64 `json:"down" doc:"Ends the fight unable to act, other than by fleeing or surrender. The dead are down too."`
	Dead            float64 `json:"dead"`
	MeanDamageTaken float64 `json:"mean_damage_taken"`
	MeanDamageDealt float64 `json:"mean_damage_dealt"`
}

// score is whole numbers only, so that scores add up to the same in any order.
type score struct {
	wins, rounds               []int64
	fighters                   []fighterScore
	draws, undecided, stumbles int64
}

type fighterScore struct{ down, dead, taken, dealt int64 }

func newScore(j *job) score {
	return score{wins: make([]int64, len(j.sides)), rounds: make([]int64, j.MaxRounds+1), fighters: make([]fighterScore, len(j.from.Combatants))}
}

func (s *score) enter(j *job, end *combat.Fight, winner string, decided bool, rounds int) {
	switch {
	case winner != "":
		s.wins[slices.Index(j.sides, winner)]++
	case decided:
		s.draws++
	default:
		s.undecided++
	}
	s.rounds[rounds]++
	// Any whom a power called up come after the rest, and have no score.
	for i, c := range end.Combatants[:len(s.fighters)] {
		f, before := &s.fighters[i], j.from.Combatants[i]
		f.taken += int64(c.Taken - before.Taken)
		f.dealt += int64(c.Dealt - before.Dealt)
		if c.Status.Wounded() || c.Status == combat.Active && !end.CanAct(c) {
			f.down++
		}
		if c.Status == combat.Dead {
			f.dead++
		}
	}
}

func (s *score) add(o *score) {
	s.draws, s.undecided, s.stumbles = s.draws+o.draws, s.undecided+o.undecided, s.stumbles+o.stumbles
	for i, n := range o.wins {
		s.wins[i] += n
	}
	for i, n := range o.rounds {
		s.rounds[i] += n
	}
	for i, n := range o.fighters {
		f := &s.fighters[i]
		f.down, f.dead, f.taken, f.dealt = f.down+n.down, f.dead+n.dead, f.taken+n.taken, f.dealt+n.dealt
	}
}

func (s *score) result(j *job) *Simulation {
	share := func(n int64) float64 { return float64(n) / float64(j.Runs) }
	r := &Simulation{
		Runs: j.Runs, Seed: j.Seed, MaxRounds: j.MaxRounds, Draw: share(s.draws + s.undecided), Undecided: share(s.undecided),
		Sides: map[string]SideOdds{}, Combatants: map[string]FighterOdds{}, Stumbles: s.stumbles, sides: j.sides, combatants: j.from.Combatants,
	}
	for i, side := range j.sides {
		r.Sides[side] = SideOdds{Win: share(s.wins[i]), Interval: wilson(share(s.wins[i]), float64(j.Runs))}
	}
	longest, sum := 0, int64(0)
	for rounds, n := range s.rounds {
		r.Rounds.Distribution = append(r.Rounds.Distribution, share(n))
		if sum += int64(rounds) * n; n > 0 {
			longest = rounds
		}
	}
	r.Rounds = Rounds{Mean: share(sum), Distribution: r.Rounds.Distribution[:longest+1]}
	for i, f := range s.fighters {
		r.Combatants[j.from.Combatants[i].ID] = FighterOdds{share(f.down), share(f.dead), share(f.taken), share(f.dealt)}
	}
	return r
}

// wilson is the 95% score interval of a share of n. Unlike the usual one, it has a width at 0 and at 1.
func wilson(p, n float64) []float64 {
	const z = 1.959964
	centre := (p + z*z/(2*n)) / (1 + z*z/n)
	half := z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n)) / (1 + z*z/n)
	return []float64{max(0, min(p, centre-half)), min(1, max(p, centre+half))}
}

package simulation

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/dice"
)

// movesInTurn is more than any turn needs. It ends one in which the tactics go round in circles.
const movesInTurn = 64

// player plays fights one after another, and keeps their score.
type player struct {
	*job
	fight  combat.Autoplay
	random dice.Quick
	// plans has one for each side.
	plans []combat.Plan
	score score
	work  int64

	// fighting is set while a fight is under way; the fields after it are that fight's.
	fighting          bool
	rounds, turnMoves int
	turn              int64
}

func newPlayer(j *job) *player {
	p := &player{job: j, score: newScore(j)}
	picks := map[string]func(*combat.Combatant) *combat.Combatant{"": p.weakest, "weakest": p.weakest, "random": p.anyone, "first": p.first}
	for _, side := range j.sides {
		p.plans = append(p.plans, combat.Plan{Willpower: j.Tactics[side].Willpower, Pick: picks[j.Tactics[side].Target]})
	}
	return p
}

// moveWork is what a move counts for against the limit. Much of a move goes on looking through the combatants.
func (j *job) moveWork() int64 { return int64(8 + len(j.from.Combatants)) }

// begin sets up the nth fight. Its dice follow from the seed and n alone, so it does not matter who plays it, or when.
func (p *player) begin(n int) error {
	p.random.Restart(p.seed, int64(n))
	p.fight.Reset(p.from, &p.random)
	p.fighting, p.rounds, p.turn, p.turnMoves = true, 0, 0, 0
	p.work += int64(len(p.from.Combatants)) * p.moveWork()
	return p.fight.Begin()
}

// move makes the next move of the fight, or scores it if it is over.
func (p *player) move() {
	f := &p.fight
	round := f.Turn.Round - max(p.from.Turn.Round-1, 0)
	if winner, decided := f.Winner(); decided || f.Stage != combat.Fighting || round > p.MaxRounds {
		p.score.enter(p.job, &f.Fight, winner, decided, p.rounds)
		p.fighting = false
		return
	}
	// A round may open in the very move that ends the fight, so it only counts once a move is made in it.
	p.rounds, p.work = round, p.work+p.moveWork()
	if p.turnMoves++; f.Turn.ID != p.turn {
		p.turn, p.turnMoves = f.Turn.ID, 0
	}
	if actor := f.Current(); actor == nil {
		f.Pass()
	} else if p.turnMoves == movesInTurn || f.Step(p.plans[slices.Index(p.sides, actor.Side)]) != nil {
		// A Storyteller can set up a state that the tactics did not foresee. It costs the turn, not the answer.
		p.score.stumbles++
		f.Pass()
	}
}

func (p *player) enemies(c, o *combat.Combatant) bool { return o.Side != c.Side && p.fight.CanAct(o) }

func (p *player) first(c *combat.Combatant) *combat.Combatant {
	for _, o := range p.fight.Combatants {
		if p.enemies(c, o) {
			return o
		}
	}
	return nil
}

// weakest takes the first of those who tie.
func (p *player) weakest(c *combat.Combatant) (weakest *combat.Combatant) {
	fewest := 0
	for _, o := range p.fight.Combatants {
		if left := o.Health.Max - o.Health.Filled(); (weakest == nil || left < fewest) && p.enemies(c, o) {
			weakest, fewest = o, left
		}
	}
	return weakest
}

func (p *player) anyone(c *combat.Combatant) (picked *combat.Combatant) {
	met := 0
	for _, o := range p.fight.Combatants {
		if p.enemies(c, o) {
			if met++; p.random.IntN(met) == 0 {
				picked = o
			}
		}
	}
	return picked
}

package simulation

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/dice"
)

// movesInTurn is more than any turn needs. It ends one in which the tactics go round in circles.
const movesInTurn = 64

// worker plays fights one after another, and keeps their score.
type worker struct {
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

func newWorker(j *job) *worker {
	w := &worker{job: j, score: newScore(j)}
	picks := map[string]func(*combat.Combatant) *combat.Combatant{"": w.weakest, "weakest": w.weakest, "random": w.anyone, "first": w.first}
	for _, side := range j.sides {
		w.plans = append(w.plans, combat.Plan{Willpower: j.Tactics[side].Willpower, Pick: picks[j.Tactics[side].Target]})
	}
	return w
}

// moveWork is what a move counts for against the limit. Much of a move goes on looking through the combatants.
func (j *job) moveWork() int64 { return int64(8 + len(j.from.Combatants)) }

// begin sets up the nth fight. Its dice follow from the seed and n alone, so it does not matter who plays it, or when.
func (w *worker) begin(n int) error {
	w.random.Restart(w.seed, int64(n))
	w.fight.Reset(w.from, &w.random)
	w.fighting, w.rounds, w.turn, w.turnMoves = true, 0, 0, 0
	w.work += int64(len(w.from.Combatants)) * w.moveWork()
	return w.fight.Begin()
}

// move makes the next move of the fight, or scores it if it is over.
func (w *worker) move() {
	f := &w.fight
	round := f.Turn.Round - max(w.from.Turn.Round-1, 0)
	if winner, decided := f.Winner(); decided || f.Stage != combat.Fighting || round > w.MaxRounds {
		w.score.enter(w.job, &f.Fight, winner, decided, w.rounds)
		w.fighting = false
		return
	}
	// A round may open in the very move that ends the fight, so it only counts once a move is made in it.
	w.rounds, w.work = round, w.work+w.moveWork()
	if w.turnMoves++; f.Turn.ID != w.turn {
		w.turn, w.turnMoves = f.Turn.ID, 0
	}
	if actor := f.Current(); actor == nil {
		f.Pass()
	} else if w.turnMoves == movesInTurn || f.Step(w.plans[slices.Index(w.sides, actor.Side)]) != nil {
		// A Storyteller can set up a state that the tactics did not foresee. The combatant loses the turn, and the simulation goes on.
		w.score.stumbles++
		f.Pass()
	}
}

func (w *worker) enemies(c, o *combat.Combatant) bool {
	return o.Side != c.Side && w.fight.CanAct(o) && w.fight.MayAttack(c, o)
}

func (w *worker) first(c *combat.Combatant) *combat.Combatant {
	for _, o := range w.fight.Combatants {
		if w.enemies(c, o) {
			return o
		}
	}
	return nil
}

// weakest takes the first of those who tie.
func (w *worker) weakest(c *combat.Combatant) (weakest *combat.Combatant) {
	fewest := 0
	for _, o := range w.fight.Combatants {
		if left := o.Health.Max - o.Health.Filled(); (weakest == nil || left < fewest) && w.enemies(c, o) {
			weakest, fewest = o, left
		}
	}
	return weakest
}

func (w *worker) anyone(c *combat.Combatant) (picked *combat.Combatant) {
	met := 0
	for _, o := range w.fight.Combatants {
		if w.enemies(c, o) {
			if met++; w.random.IntN(met) == 0 {
				picked = o
			}
		}
	}
	return picked
}

package simulation

import (
	"affray/domain/combat"
	"affray/domain/dice"
)

// worker plays fights one after another, and keeps their score.
type worker struct {
	*job
	fight   combat.Autoplay
	random  dice.Quick
	planner combat.Planner
	score   score
	work    int64

	// fighting is set while a fight is under way; the fields after it are that fight's.
	fighting          bool
	rounds, turnMoves int
	turn              int64
}

func newWorker(j *job) *worker {
	w := &worker{job: j, score: newScore(j)}
	w.planner = combat.NewPlanner(&w.fight.Fight, w.random.IntN, false)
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
	} else if w.turnMoves == combat.MostMovesInTurn {
		w.score.stumbles++
		f.Pass()
	} else if f.Step(w.plan(actor)) != nil {
		// A Storyteller can set up a state that the tactics did not foresee. The combatant has lost the turn, and the simulation goes on.
		w.score.stumbles++
	}
}

func (w *worker) plan(c *combat.Combatant) combat.Plan {
	side := w.Tactics[c.Side]
	return w.planner.Plan(c, side.Target, side.Willpower)
}

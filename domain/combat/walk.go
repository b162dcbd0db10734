package combat

import (
	"context"
	"errors"

	"affray/domain/dice"
)

// Merging says which of the ways of saving work a walk uses. The odds are the same with or without them.
type Merging struct {
	// Folds merges the paths through a Fold.
	Folds bool
	// Targets takes the targets of an Each one at a time.
	Targets bool
}

// ErrTooLong says that an Explorer has used up the work that it was allowed.
var ErrTooLong = errors.New("too much work")

// Work is counted, since this package reads no clock. A unit is about a tenth of a microsecond.
const (
	rollWork      = 2
	foldWork      = 1
	runWork       = 6
	combatantWork = 1
	// snapshotWork, for each combatant, is more than the time warrants, so that it bounds the memory too.
	snapshotWork = 20
	// explainedWork is how many times as long a run takes when it is put into words.
	explainedWork = 12
	// workBetweenChecks is how often the context is asked.
	workBetweenChecks = 4096
)

// walk is the dealer for exact odds: a depth-first search of the rolls' results. A path
// is one result for each roll. A rule cannot be stopped halfway and copied, so each
// path is run from the top, with the forks saying which result each roll gives.
type walk struct {
	forks []fork
	// at is the next fork on this path, and p the probability of the path so far.
	at int
	p  float64

	merging Merging
	// enter is the callback of Explorer.Walk, and entered lists the targets that an Each on this path has already reported to it.
	enter   func(place int, p float64)
	entered []*Combatant

	// random, if set, throws the dice instead: the walk is then one sample. faces is set if that must keep the faces.
	random *dice.Quick
	faces  bool

	odds    map[pool][]dice.Chance
	spares  []any
	opening opening

	ctx context.Context
	// left is the work that is still allowed, and crowd what each roll costs for looking combatants up.
	left, nextCheck, crowd int
}

type pool struct {
	mechanic dice.Mechanic
	hand     dice.Hand
}

// fork is a roll, a Fold or an Each on the path, and which of its results the path takes.
type fork struct {
	taken, ways int
	chances     []dice.Chance
	// folded is what a Fold or an Each came to.
	folded any
	// spare is set if nothing else keeps that, so that it can be reused once the fork is done with.
	spare bool
}

// branch adds a fork to the path, which takes the first of its ways.
func (w *walk) branch(ways int) *fork {
	w.forks = append(w.forks, fork{ways: ways})
	return &w.forks[len(w.forks)-1]
}

// Deal implements Dealer.
func (w *walk) Deal(m dice.Mechanic, h dice.Hand) (dice.Tally, []int) {
	switch {
	case w.faces:
		w.spend((1+explainedWork)*rollWork + w.crowd + max(h.Pool, 0))
		return dice.Record(m, h, w.random)
	case w.random != nil:
		w.spend(rollWork + w.crowd + max(h.Pool, 0)/4)
		return w.random.Deal(m, h)
	case w.at == len(w.forks):
		chances := w.oddsOf(m, h)
		w.branch(len(chances)).chances = chances
	}
	return w.retrace(), nil
}

// retrace gives the result that this path takes at the roll that it has come to.
func (w *walk) retrace() dice.Tally {
	w.spend(rollWork + w.crowd)
	f := &w.forks[w.at]
	chance := &f.chances[f.taken]
	w.at, w.p = w.at+1, w.p*chance.P
	return chance.Tally
}

func (w *walk) oddsOf(m dice.Mechanic, h dice.Hand) []dice.Chance {
	chances, known := w.odds[pool{m, h}]
	if !known {
		// Charged even if they are remembered, so that the same preview is always exact or always not.
		w.spend(100 + 4*h.Pool*h.Pool)
		chances = dice.Remembered(m, h)
		w.odds[pool{m, h}] = chances
	}
	return chances
}

// advance moves to the next path that keeps the first so many forks, and reports whether there is one.
func (w *walk) advance(kept int) bool {
	for last := len(w.forks) - 1; last >= kept; last-- {
		if w.forks[last].taken++; w.forks[last].taken < w.forks[last].ways {
			return true
		} else if w.forks[last].spare {
			w.spares = append(w.spares, w.forks[last].folded)
		}
		w.forks = w.forks[:last]
	}
	return false
}

// spend stops the rule if the work has run out or the caller has gone.
func (w *walk) spend(work int) {
	if w.left -= work; w.left < w.nextCheck {
		w.check()
	}
}

func (w *walk) check() {
	if err := w.ctx.Err(); err != nil {
		panic(halt{refusal: err})
	}
	if w.left < 0 {
		panic(halt{refusal: ErrTooLong})
	}
	w.nextCheck = max(0, w.left-workBetweenChecks)
}

// opening finds the rolls that an action begins with on every path.
type opening struct {
	first []firstRoll
	// settled is set once a path has differed: no more rolls can be added then.
	settled bool
	// rolls counts those of the path under way.
	rolls int
}

type firstRoll struct {
	by   *Combatant
	name string
	hand dice.Hand
}

func (o *opening) note(r *Request, hand dice.Hand) {
	switch roll := (firstRoll{r.By, r.Name, hand}); {
	case o.rolls < len(o.first) && o.first[o.rolls] != roll:
		o.cut(o.rolls)
	case o.rolls == len(o.first) && !o.settled:
		o.first = append(o.first, roll)
	}
	o.rolls++
}

// meet is called at the end of each path through a Fold or an Each. It returns the fewest rolls that any
// of them has made. If they differ, the rolls after those are not made on every path, and are dropped.
func (o *opening) meet(fewest int, first bool) int {
	if first || fewest == o.rolls {
		return o.rolls
	}
	fewest = min(fewest, o.rolls)
	o.cut(fewest)
	return fewest
}

func (o *opening) cut(rolls int) {
	o.first, o.settled = o.first[:min(rolls, len(o.first))], true
}

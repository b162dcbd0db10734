package combat

import "slices"

// Each runs a body for each target in turn (ALL-13). Exact odds count a target's
// outcome as their body ends, and merge outcomes that differ only in targets already
// resolved, so the work does not multiply with each target.
//
// So once a target's body has run, the action must neither change them nor depend on what
// happened to them. Where it may, as in a grapple, pass entangled, and nothing is merged. The
// same goes whenever a trigger could run. The body must not set a variable outside itself.
//
// Inlined into another package, this would make all that a body refers to escape to the heap.
//
//go:noinline
func (t *Table) Each(targets []*Combatant, entangled bool, body func(i int, target *Combatant)) {
	Gather(t, targets, entangled, func(i int, target *Combatant, none struct{}) struct{} {
		body(i, target)
		return none
	})
}

// Gather is Each for a body that has something to pass on, from one target to the next and then to its caller.
func Gather[R comparable](t *Table, targets []*Combatant, entangled bool, body func(i int, target *Combatant, soFar R) R) (gathered R) {
	w := t.walk
	if w == nil || !w.merging.Targets || entangled || t.inGroup || len(targets) == 1 || t.entangles(targets) {
		for i, target := range targets {
			gathered = body(i, target, gathered)
		}
		return gathered
	}
	if w.at == len(w.forks) {
		crossed := cross(t, targets, body)
		w.branch(len(crossed.ways)).folded = crossed
	}
	f := &w.forks[w.at]
	crossed := f.folded.(*crossings[R])
	taken := &crossed.ways[f.taken]
	w.at, w.p, w.opening.rolls, w.entered = w.at+1, w.p*taken.p, crossed.rolls, append(w.entered, targets...)
	taken.resume(t)
	return taken.value
}

// crossing is one state that the fight can be in after one target and before the next.
type crossing[R comparable] struct {
	way[R]
	fight *Fight
}

func (c *crossing[R]) resume(t *Table) {
	t.walk.spend(runWork + combatantWork*len(t.Combatants))
	t.CopyFrom(c.fight)
	t.script.rewind(c.place)
}

// crossings is all of those states, and the fewest rolls that the action has made by then.
type crossings[R comparable] struct {
	ways  []crossing[R]
	rolls int
}

// cross runs each target's body from every state that the target before can leave, and returns the states after the last.
func cross[R comparable](t *Table, targets []*Combatant, body func(int, *Combatant, R) R) *crossings[R] {
	w := t.walk
	base, p := w.at, w.p
	last := &crossings[R]{rolls: w.opening.rolls}
	w.p = 1
	last.join(t, ending[R]{place: t.script.place()}, nil)
	for i, target := range targets {
		next, place := &crossings[R]{}, slices.Index(t.Combatants, target)
		for _, from := range last.ways {
			for more := true; more; more = w.advance(base) {
				w.at, w.p, w.opening.rolls = base, from.p, last.rolls
				from.resume(t)
				value := body(i, target, from.value)
				next.rolls = w.opening.meet(next.rolls, len(next.ways) == 0)
				w.enter(place, p*w.p)
				next.join(t, ending[R]{t.script.place(), value}, targets[:i+1])
			}
		}
		last = next
	}
	w.at, w.p = base, p
	return last
}

// join adds the probability of the path that has just ended to the state that matches it, or to a new one.
func (c *crossings[R]) join(t *Table, end ending[R], done []*Combatant) {
	i := 0
	for i < len(c.ways) && (c.ways[i].ending != end || !t.alike(c.ways[i].fight, done)) {
		i++
	}
	t.walk.spend((1 + i/4) * combatantWork * len(t.Combatants))
	if i == len(c.ways) {
		c.ways = append(c.ways, crossing[R]{way[R]{ending: end}, t.snapshot()})
	}
	c.ways[i].p += t.walk.p
}

func (t *Table) snapshot() *Fight {
	t.walk.spend(snapshotWork * len(t.Combatants))
	f := &Fight{}
	f.CopyFrom(t.Fight)
	return f
}

// alike is true if a copy of the fight differs at most in these combatants, and in the damage that each has dealt, which odds do not report.
func (f *Fight) alike(o *Fight, except []*Combatant) bool {
	for i, c := range f.Combatants {
		if other := o.Combatants[i]; !slices.Contains(except, c) && (c.Taken != other.Taken || !c.Equal(other)) {
			return false
		}
	}
	return f.Stage == o.Stage && f.Turn.same(&o.Turn)
}

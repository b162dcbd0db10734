package combat

import "slices"

// Trigger is a moment at which effects may do something. A system may have more of its own.
type Trigger string

// The triggers of every system.
const (
	// TurnStarts comes once a round, also for one who cannot act (ALL-7).
	TurnStarts Trigger = "turn_start"
	// TurnEnds comes as any turn of the bearer's ends, one of declaring too.
	TurnEnds Trigger = "turn_end"
	// IsAttacked and then Attacks come before an attack is rolled; see Table.BeforeAttack.
	IsAttacked Trigger = "is_attacked"
	Attacks    Trigger = "attack"
	// Hits and then IsHit come when a hit has been marked; see Table.AfterHit.
	Hits  Trigger = "hit"
	IsHit Trigger = "is_hit"
	// HasActed comes when any command of the bearer's has resolved. Context.Use says which.
	HasActed Trigger = "acted"
	// IsSet comes for the effects of a condition that the Storyteller or a power has just given.
	IsSet Trigger = "set"
	// Ends comes for the effects of a condition that has just been lifted or has run out.
	Ends Trigger = "end"
)

// maxTriggerDepth is how deep triggers may set each other off, as when two who hurt whoever hits them trade blows.
const maxTriggerDepth = 3

// maxEndingDepth is deeper, since a condition that a trigger lifts must still take with it what it brought.
const maxEndingDepth = maxTriggerDepth + 2

// maxTriggered is how many effects one command may set off. Depth alone would allow millions, with 200 effects on each of two combatants.
const maxTriggered = 5000

// mayTrigger counts one more effect that is set off, and is false once there have been too many.
func (t *Table) mayTrigger() bool {
	if t.triggered++; t.triggered == maxTriggered+1 {
		t.Warn("too_many_effects", "Effects set each other off more than %d times, so the rest were left out", maxTriggered)
	}
	return t.triggered <= maxTriggered
}

// Trigger runs the effects that wait for a moment, and reports whether one stopped what was about to happen.
func (t *Table) Trigger(on Trigger, x Context) (stopped bool) {
	t.mayChangeFight()
	found := x.Bearer.borne(make([]active, 0, 4), triggerHook, func(e *Effect) bool { return e.On == on })
	return len(found) > 0 && t.depth < maxTriggerDepth && t.triggered <= maxTriggered &&
		t.runEach(x, found, func(x Context, e *Effect) bool { return t.mayTrigger() && e.Do(t, x) })
}

// runEach runs effects that may change the fight, until one says stop.
func (t *Table) runEach(x Context, found []active, run func(Context, *Effect) (stop bool)) (stopped bool) {
	// This is one deeper than triggers go, so that a hit from the last of them still meets armor and immunities.
	if t.depth > maxTriggerDepth {
		return false
	}
	// An effect may add or lift conditions, which moves the others, so each is looked up again.
	found = x.counting(found)
	for i, a := range found {
		if a.condition != nil {
			found[i].condition = new(*a.condition)
		}
	}
	t.depth++
	for _, a := range found {
		if x = x.of(a); a.condition != nil {
			if x.Condition = x.Bearer.ConditionBy(a.condition.Name, a.condition.By); x.Condition == nil {
				continue
			}
		}
		if stopped = run(x, a.Effect); stopped {
			break
		}
	}
	t.depth--
	return stopped
}

// mayChangeFight panics inside a Fold, where a change would skew exact odds with no error.
// It does so whether or not anyone has an effect, so that any test finds the mistake.
func (t *Table) mayChangeFight() {
	if t.folds > 0 {
		panic("a trigger or a stage of a hit was run inside a Fold")
	}
}

// BeforeAttack runs what an attack sets off before its roll. It returns false if the attack comes to nothing.
func (t *Table) BeforeAttack(attack *Attack, target *Combatant) (goesAhead bool) {
	if t.mayChangeFight(); !target.mayBear(triggerHook) && !attack.By.mayBear(triggerHook) {
		return true
	}
	return !t.Trigger(IsAttacked, target.In(Situation{Other: attack.By, Attack: attack})) &&
		!t.Trigger(Attacks, attack.By.In(Situation{Other: target, Attack: attack}))
}

// AfterHit runs what a hit sets off, once it is marked, whether or not it did damage. Dealt is its points, of all types.
// Damage that came from no attack sets off the target's effects alone.
func (t *Table) AfterHit(h *Hit, dealt int) {
	if t.mayChangeFight(); h.Attack != nil && h.Source.mayBear(triggerHook) {
		x := h.context(h.Source, h.Target)
		x.Value = dealt
		t.Trigger(Hits, x)
	}
	if h.Target.mayBear(triggerHook) {
		x := h.context(h.Target, h.Source)
		x.Value = dealt
		t.Trigger(IsHit, x)
	}
}

// triggerCondition runs the effects of one condition alone, which may no longer be there.
func (t *Table) triggerCondition(on Trigger, c *Combatant, condition Condition) {
	for _, e := range c.effectsOf(&condition)[triggerHook] {
		if e.On != on || t.depth > maxEndingDepth {
			continue
		}
		a, x := active{e, new(condition)}, c.In(Situation{Other: t.Get(condition.By)})
		if t.depth++; a.holds(&x) && t.mayTrigger() {
			e.Do(t, x.of(a))
		}
		t.depth--
	}
}

// reacts is true if an attack may set off one of the combatant's effects, which may then change anyone.
func (c *Combatant) reacts() bool {
	inAttack := func(e *Effect) bool { return !slices.Contains([]Trigger{TurnStarts, TurnEnds, HasActed, IsSet}, e.On) }
	return c.bears(triggerHook, inAttack)
}

// entangles is true if triggers may tie the fate of one target to another's.
func (t *Table) entangles(targets []*Combatant) bool {
	return t.Actor != nil && t.Actor.reacts() || slices.ContainsFunc(targets, (*Combatant).reacts)
}

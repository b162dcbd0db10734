package combat

import (
	"affray/domain/dice"
)

// Scene is what a check may read. It must change nothing.
type Scene struct {
	*Fight
	// Actor is nil for an action that has none.
	Actor *Combatant
	// Modifiers are those of the command.
	Modifiers []Modifier
	// Storyteller is false when a player gives the command.
	Storyteller bool

	// action and use are the command that is being checked or resolved, and forced is set if it has force.
	action  *ActionType
	use     Use
	forced  bool
	explain bool
	// usedModifiers has a bit for each of Modifiers that a roll has taken.
	usedModifiers uint32
}

// Table is where a rule gets chance and decisions, and tells what happened.
// What stands behind it makes the same rule serve for play, prompts, odds and
// simulation. So a rule may be run many times over, and keeps nothing outside
// the fight that it is given.
type Table struct {
	Scene
	dealer Dealer
	script *script
	log    *journal
	// groups has the initiative that each group rolled in this round.
	groups map[groupRound]int
	// walk is set in an Explorer, and stands in for the dealer.
	walk *walk
	// folds and depth count the Folds and the triggers that the rules are now inside.
	folds, depth int
	// inGroup is set while the members of a group take their commands, and passed by a test that one of them passes.
	inGroup, passed bool
	// triggered counts the effects that the command has set off.
	triggered int
	// request is the roll under way. Kept here, it costs no allocation to hand to Rules.Modify.
	request Request
}

// Dealer throws the dice that nobody entered. Faces may be nil where nothing is explained.
type Dealer interface {
	Deal(m dice.Mechanic, h dice.Hand) (tally dice.Tally, faces []int)
}

// Roll adds the stated modifiers to a request and rolls it.
func (t *Table) Roll(request Request) dice.Tally {
	if w := t.walk; w != nil && w.at < len(w.forks) && t.script == nil {
		// The path has come this way before, so the hand is known.
		w.opening.rolls++
		return w.retrace()
	}
	t.request = request
	r := &t.request
	hand := t.Finish(r)
	if t.walk != nil {
		t.walk.opening.note(r, hand)
	}
	if t.script == nil && t.log == nil {
		tally, _ := t.dealer.Deal(r.Dice, hand)
		return tally
	}
	var key string
	if t.log != nil {
		key = t.log.key(false, r.By, r.Name)
	}
	tally, faces, entered := t.throw(r, hand, key)
	if t.log != nil {
		roll := newRoll(r.Dice, hand, tally, faces, entered)
		roll.Key, roll.Name, roll.Combatant, roll.Terms, roll.Bonus = key, r.Name, r.By.ID, r.Pool.terms, r.Bonus.terms
		roll.Automatic = min(max(0, r.Successes.total), roll.Successes)
		roll.DifficultyTerms, roll.DifficultyOf = difficultyTerms(&r.Difficulty), r.Difficulty.secretOf()
		roll.Secret, t.log.Rolls = t.log.secretOf, append(t.log.Rolls, roll)
	}
	return tally
}

// EndEncounter ends the fight, for the few rules that do so by themselves.
func (t *Table) EndEncounter() {
	t.announce()
	t.Stage, t.Turn.Current, t.Turn.Queue = Ended, "", nil
	t.ageScene(t.Combatants, minutesPerScene)
	if closeFight := t.System.Rules.Close; closeFight != nil {
		closeFight(t)
	}
	t.Say("The fight is over")
}

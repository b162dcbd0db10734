package combat

import (
	"slices"

	"affray/domain/narrate"
)

// Command is an action whose parameters have been read.
type Command struct {
	Action *ActionType
	Params any
	// Actor is "" for an action that nobody takes.
	Actor     string
	Modifiers []Modifier
	// Named are the combatants that the parameters name.
	Named []string
	// Storyteller is false when a player gives the command.
	Storyteller                bool
	Force, StayHidden, EndTurn bool
	// Improvised is the weapon that the parameters name, if it is snatched up for this attack alone.
	Improvised *Gear
	// Members, if set, are the commands that this one stands for, one for each of its targets or actors; see ActionType.Several.
	Members []Member
}

// ActsOnOthers is true of a command that would give a hidden actor away.
func (c *Command) ActsOnOthers() bool {
	return !c.Action.quiet && slices.ContainsFunc(c.Named, func(id string) bool { return id != c.Actor })
}

// Script is what is settled about an action before it runs.
type Script struct {
	// Supplied are the dice and answers that were given in advance.
	Supplied []Supplied
	// Past is what was rolled and chosen before the action last paused.
	Past []Settled
	// Fallen is the dice and answers of a command that is being amended, or those that a paused action has kept so far.
	Fallen []Fallen
}

// Result is what came of a command. Unless it ran to its end, the fight that it ran on must be thrown away.
type Result struct {
	Log
	// Refusal is set if the command was refused.
	Refusal error
	// Prompt is set if it paused, and Past is then what its next Script needs.
	Prompt *Prompt
	Past   []Settled
	// Fallen is what an amend of the command needs.
	Fallen []Fallen
	// Diverged is set if a paused action no longer makes the rolls that it did, as after an upgrade of the rules.
	Diverged bool
	// RoundLine is the sentence of the summary that opened a round, if one did.
	RoundLine narrate.Sentence
}

// Run checks a command and resolves it, changing the fight in place. The dealer throws the dice that the script lacks.
func Run(f *Fight, cmd *Command, script Script, dealer Dealer) *Result {
	t := newTable(f, script, dealer)
	t.script.pauses = true
	use, err := t.accept(cmd)
	if err != nil {
		return &Result{Refusal: err, Diverged: len(script.Past) > 0}
	}
	return t.result(func() {
		turn := t.Turn.ID
		t.carryOut(cmd, use, cmd.EndTurn)
		t.endSpentTurn(turn, use)
	})
}

// endSpentTurn ends a turn whose last action has just been used, where the options say so (ALL-35).
func (t *Table) endSpentTurn(turn int64, use Use) {
	if c := t.Current(); t.Common.EndSpentTurns && t.Turn.ID == turn && c != nil && c == t.Actor && c.ActionsLeft == 0 && use.Timing.UsesAction() {
		t.Modifiers = nil
		t.EndTurn()
	}
}

// Edit is Run for a change that the Storyteller makes by hand. It is not checked, and never pauses.
func Edit(f *Fight, script Script, dealer Dealer, edit func(t *Table)) *Result {
	t := newTable(f, script, dealer)
	return t.result(func() { edit(t) })
}

// Check says why a command would be refused before its first roll, or returns nil. It changes nothing.
func Check(f *Fight, cmd *Command) error { return new(Checker).Check(f, cmd) }

// Checker is Check for thousands of commands, one at a time, with no memory taken for each.
type Checker struct{ table Table }

// Check is the function Check.
func (c *Checker) Check(f *Fight, cmd *Command) error {
	c.table = Table{Scene: Scene{Fight: f}}
	_, err := c.table.accept(cmd)
	return err
}

func newTable(f *Fight, s Script, dealer Dealer) *Table {
	f.journal = &journal{announced: announcedOf(f.Combatants)}
	return &Table{
		Scene: Scene{Fight: f, Storyteller: true, explain: true}, dealer: dealer, log: f.journal,
		script: &script{supplied: s.Supplied, seen: make([]byte, len(s.Supplied)), past: s.Past, fallen: slices.Clone(s.Fallen)},
	}
}

func (t *Table) result(rules func()) *Result {
	r := &Result{}
	if stopped := t.run(func() { rules(); t.removeDismissed() }); stopped != nil {
		r.Refusal, r.Prompt, r.Diverged = stopped.refusal, stopped.prompt, stopped.diverged
	} else {
		r.Diverged = t.script.at < len(t.script.past)
		t.warnOfUnused()
		t.announce()
	}
	for _, roll := range t.log.Rolls {
		roll.settleDifficulty()
	}
	t.journal = nil
	r.Log, r.Past, r.Fallen, r.RoundLine = t.log.Log, t.script.past, t.script.fallen, t.log.roundLine
	return r
}

// accept checks a command, and makes its actor and modifiers the table's.
func (t *Table) accept(cmd *Command) (Use, error) {
	if cmd.Members != nil {
		return t.acceptGroup(cmd)
	}
	t.Actor, t.Modifiers, t.Storyteller, t.forced = t.Get(cmd.Actor), cmd.Modifiers, cmd.Storyteller, cmd.Force
	defer t.snatch(cmd.Improvised)()
	action := cmd.Action
	if t.Actor == nil && !action.NoActor && slices.Contains(action.When, t.Stage) && action.Name != EndTurnType {
		return Use{}, narrate.Invalid("/actor", "is required, since it is nobody's turn")
	}
	use, waived, err := t.check(action, cmd.Params, cmd.Force || !t.Common.EnforceTurns)
	if cmd.Force && !t.inGroup {
		t.Warn("forced", "The Storyteller forced this action")
	}
	for _, fault := range waived {
		t.warnOf(fault)
	}
	return use, err
}

// carryOut resolves a command that has been accepted, and ends the turn if asked.
func (t *Table) carryOut(cmd *Command, use Use, endTurn bool) {
	turn := t.Turn.ID
	if cmd.Members != nil {
		t.resolveGroup(cmd)
	} else {
		t.resolve(cmd, use)
	}
	t.warnOfUnusedModifiers()
	switch {
	case !endTurn || t.Turn.ID != turn || t.Stage != Fighting:
	case t.Actor == nil && t.Storyteller, t.Actor != nil && t.Actor.ID == t.Turn.Current:
		// The modifiers were for the action, not for whatever the next turn starts with.
		t.Modifiers = nil
		t.EndTurn()
	default:
		t.Warn("turn_not_ended", "The turn goes on, since it is not the actor's")
	}
}

func (t *Table) resolve(cmd *Command, use Use) {
	if t.Actor != nil && !cmd.StayHidden && cmd.ActsOnOthers() {
		t.Actor.Hidden = false
	}
	defer t.snatch(cmd.Improvised)()
	t.perform(cmd.Action, use)
}

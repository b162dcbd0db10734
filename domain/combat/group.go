package combat

import (
	"cmp"
	"errors"
	"slices"

	"affray/domain/narrate"
)

// The values of ActionType.Several.
const (
	Targets = "targets"
	Actors  = "actors"
)

// TestType is the type of the action that rolls any traits.
const TestType = "test"

// several has the actions that a command may give for a whole group, and the parameter that lists it (ALL-32, ALL-33).
var several = map[string]string{
	"apply_damage": Targets, "apply_healing": Targets, "set_condition": Targets, "clear_condition": Targets, "adjust": Targets,
	TestType: Actors, Attacking: Actors,
}

// Member is the command for one of a group.
type Member struct {
	Command
	// Of is the target or the actor whom it is for, and BySide is set if only their side was named.
	Of     string
	BySide bool
}

// takesTurns is true of a group whose members act as their turns come.
func (c *Command) takesTurns() bool { return c.Action.Name == Attacking }

// acceptGroup refuses a group's command if one who was named by id cannot have it, or if nobody can.
// In a group that takes turns only the first is checked, since the rest meet a fight that has changed.
func (t *Table) acceptGroup(cmd *Command) (use Use, refused error) {
	quiet := Table{Scene: Scene{Fight: t.Fight}}
	members := cmd.Members
	if cmd.takesTurns() {
		members = []Member{*cmp.Or(t.nextMember(cmd, nil), &t.inOrder(cmd)[0])}
	}
	admitted := false
	for i := range members {
		_, err := quiet.accept(&members[i].Command)
		if err != nil && !members[i].BySide {
			return use, err
		}
		admitted, refused = admitted || err == nil, cmp.Or(refused, err)
	}
	if !admitted {
		return use, refused
	}
	if cmd.Force {
		t.Warn("forced", "The Storyteller forced this action")
	}
	return Use{Type: cmd.Action.Name, Timing: Reflexive}, nil
}

// inOrder lists a group in the order of play, from whoever's turn it is.
func (t *Table) inOrder(cmd *Command) []Member {
	from := max(0, slices.Index(t.Turn.Order, t.Turn.Current))
	order := slices.Concat(t.Turn.Order[from:], t.Turn.Order[:from])
	return slices.SortedStableFunc(slices.Values(cmd.Members), func(a, b Member) int { return slices.Index(order, a.Of) - slices.Index(order, b.Of) })
}

// nextMember is the one of a group who acts now, or nil: whoever's turn it is, or with force anyone who is left.
func (t *Table) nextMember(cmd *Command, done []string) *Member {
	for _, m := range t.inOrder(cmd) {
		if !slices.Contains(done, m.Of) && t.CanAct(t.Get(m.Of)) && (m.Of == t.Turn.Current || cmd.Force || !t.Common.EnforceTurns) {
			return &m
		}
	}
	return nil
}

func (t *Table) resolveGroup(cmd *Command) {
	t.inGroup = true
	if cmd.takesTurns() {
		t.attackInTurn(cmd)
	} else {
		t.resolveEach(cmd)
	}
	t.inGroup, t.Actor, t.Modifiers, t.Storyteller = false, nil, cmd.Modifiers, cmd.Storyteller
}

// resolveEach gives every member their command, and says who passed if it is a test (ALL-32).
func (t *Table) resolveEach(cmd *Command) {
	var passed, failed []*Combatant
	for i := range cmd.Members {
		m := &cmd.Members[i]
		use, err := t.accept(&m.Command)
		if err != nil {
			t.warnOfRefusal("passed_over", "%s is passed over: ", t.Get(m.Of), err)
			continue
		}
		t.passed = false
		if t.resolve(&m.Command, use); t.passed {
			passed = append(passed, t.Get(m.Of))
		} else {
			failed = append(failed, t.Get(m.Of))
		}
	}
	if cmd.Action.Name == TestType {
		t.listOutcome("Passed", passed)
		t.listOutcome("Failed", failed)
	}
}

// listOutcome has a clause for each combatant, so that a viewer reads only of those whom they see.
func (t *Table) listOutcome(heading string, combatants []*Combatant) {
	if len(combatants) > 0 {
		t.Secretly(combatants, func() { t.Say(heading) })
	}
	for _, c := range combatants {
		t.Add("%s", c)
	}
}

// Passed says how the actor's test came out, for the list that follows a group's.
func (t *Table) Passed(passed bool) { t.passed = passed }

// attackInTurn has each member attack and end their turn, for as long as the turn is with one of them (ALL-33).
func (t *Table) attackInTurn(cmd *Command) {
	var done []string
	waiting := func() []*Combatant {
		ids := NamesOf(cmd.Members, func(m Member) string { return m.Of })
		return slices.DeleteFunc(t.GetAll(ids), func(c *Combatant) bool { return slices.Contains(done, c.ID) || !t.CanAct(c) })
	}
	for t.Stage == Fighting && len(waiting()) > 0 || len(done) == 0 {
		m := t.nextMember(cmd, done)
		if m == nil && len(done) == 0 {
			m = &t.inOrder(cmd)[0] // The check has passed them, so theirs is an attack that needs no turn.
		} else if m == nil {
			t.Warn("group_stopped", "The turn has passed to someone else, so it is not yet the turn of %s", waiting())
			return
		}
		if len(done) > 0 && !slices.ContainsFunc(t.GetAll(m.Named), func(c *Combatant) bool { return c.ID != m.Of && t.CanAct(c) }) {
			t.Warn("group_stopped", "The target is out of the fight, so the attack is not made by %s", waiting())
			return
		}
		use, err := t.accept(&m.Command)
		if err != nil {
			t.warnOfRefusal("group_stopped", "The group stops at %s: ", t.Get(m.Of), err)
			return
		}
		turn := t.Turn.ID
		t.resolve(&m.Command, use)
		if done = append(done, m.Of); t.Turn.ID == turn && t.Turn.Current == m.Of {
			t.Modifiers = nil
			t.EndTurn()
		}
	}
}

func (t *Table) warnOfRefusal(code, lead string, c *Combatant, err error) {
	if r, ok := errors.AsType[*narrate.Refusal](err); ok {
		t.Warn(code, lead+r.Format, append([]any{c}, r.Args...)...)
	} else {
		t.Warn(code, lead+"%s", c, err.Error())
	}
}

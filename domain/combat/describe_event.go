package combat

import "slices"

// These parts of an event come from comparing the fight with how it was, so that no rule can forget them.

// recount lists the effects of a whole command on a combatant's resources and conditions.
func recount(before, c *Combatant) (effects []Remark) {
	list := func(code, of, format string, args ...any) {
		effects = append(effects, Remark{Code: code, Combatant: c.ID, Clause: Clause{Of: of, Text: compose(format, args...)}})
	}
	for _, resource := range c.Fight().System.Resources {
		if was, is := before.Resource(resource.Name), c.Resource(resource.Name); was != is {
			list("resource_changed", c.ID, "%s goes from %d to %d %s", c, was, is, resource.Name)
		}
	}
	for _, condition := range before.Conditions {
		if !c.Has(condition.Name) {
			list("condition_lost", "", "%s loses the condition %s", c, condition.Name)
		}
	}
	for _, condition := range c.Conditions {
		if !before.Has(condition.Name) {
			list("condition_gained", "", "%s gains the condition %s", c, condition.Name)
		}
	}
	return effects
}

// recountOutcome says that the fight is decided. Was and is are the outcomes for players, which take no count of hidden NPCs.
func (e *Encounter) recountOutcome(next *Encounter, was, is *Outcome) (lines []Sentence) {
	line := func(won *Outcome, forPlayers bool) Text {
		if won.Winner == nil {
			return compose("Nobody can fight on")
		}
		out := func(c *Combatant) bool { return !next.CanAct(c) || forPlayers && unsuspected(c) }
		return compose("Only %s can fight on", slices.DeleteFunc(slices.Clone(next.Combatants), out))
	}
	decided, seemsDecided := e.Outcome == nil && next.Outcome != nil, was == nil && is != nil
	if decided && seemsDecided && is == next.Outcome {
		return []Sentence{{{Text: line(is, false)}}}
	}
	if decided {
		lines = append(lines, Sentence{{Text: line(next.Outcome, false), Of: storytellerOnly}})
	}
	if seemsDecided {
		lines = append(lines, Sentence{{Text: line(is, true), Unless: storytellerOnly}})
	}
	return lines
}

// recountTurn says whose turn it is. Was and is are the turns for players, which pass over the hidden.
func (e *Encounter) recountTurn(next *Encounter, was, is TurnView) (lines []Sentence) {
	say := func(c Clause, whose *Combatant, phase string) {
		c.Text = compose("It is %s's turn", whose)
		line := Sentence{c}
		if phase != actPhase {
			line = append(line, Clause{Text: compose("%s phase", phase)})
		}
		lines = append(lines, line)
	}
	current := next.Current()
	switch {
	case current == nil || next.Turn.ID == e.Turn.ID:
	case was.samePlace(is) && e.Current() != nil && e.Current().Hidden && !current.Hidden:
		// Players were told of this turn when the hidden one before it began.
		say(Clause{Of: e.Turn.Current}, current, next.Turn.Phase)
	default:
		say(Clause{}, current, next.Turn.Phase)
	}
	if current != nil && current.Hidden && is.Current != nil && !was.samePlace(is) {
		if is.Round > max(was.Round, next.Turn.Round) {
			lines = append(lines, Sentence{{Text: compose("Round %d", is.Round), Unless: current.ID}})
		}
		say(Clause{Unless: current.ID}, next.Get(*is.Current), is.Phase)
	}
	return lines
}

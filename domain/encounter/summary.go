package encounter

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/event"
	"affray/domain/narrate"
)

// These parts of an event come from comparing the fight with how it was, so that no rule can forget them.

// listEffects lists the effects of a whole command on a combatant's resources and conditions.
func listEffects(before, c *combat.Combatant) (effects []combat.Remark) {
	list := func(code, of, format string, args ...any) {
		effects = append(effects, combat.Remark{Code: code, Combatant: c.ID, Clause: narrate.Clause{Of: of, Text: narrate.Compose(format, args...)}})
	}
	for _, resource := range c.Fight().System.Resources {
		if was, is := before.Resource(resource.Name), c.Resource(resource.Name); was != is {
			list("resource_changed", c.ID, "%s goes from %d to %d %s", c, was, is, resource.Name)
		}
	}
	for _, condition := range before.Conditions {
		if !c.Shows(condition.Name) {
			list("condition_lost", "", "%s loses the condition %s", c, narrate.Words(condition.Name))
		}
	}
	for _, condition := range c.Conditions {
		if !before.Shows(condition.Name) {
			list("condition_gained", "", "%s gains the condition %s", c, narrate.Words(condition.Name))
		}
	}
	return effects
}

// outcomeLines says that the fight is decided. Was and is are the outcomes for players, which take no count of hidden NPCs.
func (e *Encounter) outcomeLines(next *Encounter, was, is *event.Outcome) (lines []narrate.Sentence) {
	line := func(won *event.Outcome, forPlayers bool) narrate.Text {
		if won.Winner == nil {
			return narrate.Compose("Nobody can fight on")
		}
		out := func(c *combat.Combatant) bool { return !next.CanAct(c) || forPlayers && unsuspected(c) }
		return narrate.Compose("Only %s can fight on", slices.DeleteFunc(slices.Clone(next.Combatants), out))
	}
	decided, seemsDecided := e.Outcome == nil && next.Outcome != nil, was == nil && is != nil
	if decided && seemsDecided && is == next.Outcome {
		return []narrate.Sentence{{{Text: line(is, false)}}}
	}
	if decided {
		lines = append(lines, narrate.Sentence{{Text: line(next.Outcome, false), Of: narrate.StorytellerOnly}})
	}
	if seemsDecided {
		lines = append(lines, narrate.Sentence{{Text: line(is, true), Unless: narrate.StorytellerOnly}})
	}
	return lines
}

// turnLines says whose turn it is. Was and is are the turns for players, which pass over the hidden.
func (e *Encounter) turnLines(next *Encounter, was, is event.TurnView) (lines []narrate.Sentence) {
	say := func(c narrate.Clause, whose *combat.Combatant, phase string) {
		c.Text = narrate.Compose("It is %s's turn", whose)
		line := narrate.Sentence{c}
		if phase != combat.ActPhase {
			line = append(line, narrate.Clause{Text: narrate.Compose("%s phase", phase)})
		}
		lines = append(lines, line)
	}
	current := next.Current()
	switch {
	case current == nil || next.Turn.ID == e.Turn.ID:
	case was.SamePlace(is) && e.Current() != nil && e.Current().Hidden && !current.Hidden:
		// Players were told of this turn when the hidden one before it began.
		say(narrate.Clause{Of: e.Turn.Current}, current, next.Turn.Phase)
	default:
		say(narrate.Clause{}, current, next.Turn.Phase)
	}
	if current != nil && current.Hidden && is.Current != nil && !was.SamePlace(is) {
		if is.Round > max(was.Round, next.Turn.Round) {
			lines = append(lines, narrate.Sentence{{Text: narrate.Compose("Round %d", is.Round), Unless: current.ID}})
		}
		say(narrate.Clause{Unless: current.ID}, next.Get(*is.Current), is.Phase)
	}
	return lines
}

package encounter

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/command"
	"affray/domain/event"
	"affray/domain/narrate"
	"affray/domain/problem"
)

// Until a hidden combatant touches someone, players are shown the fight as it
// would be without them. This file works out that version of the fight.

// unsuspected is true of a hidden NPC. The table knows that a hidden player character is somewhere.
func unsuspected(c *combat.Combatant) bool { return c != nil && c.Hidden && !c.Player }

// public is the turn and the outcome for players.
func (e *Encounter) public() event.Public {
	public := event.Public{Turn: TurnOf(&e.Fight), Outcome: e.Outcome}
	if current := e.Current(); current != nil && current.Hidden {
		public.Turn.Current, public.Turn.Phase = nil, combat.ActPhase
		if ahead := e.AfterHiddenTurns(); ahead != nil {
			public.Turn = TurnOf(ahead)
		}
	}
	public.Turn.ID = e.Turn.ID - e.UnseenTurns
	if len(e.Turn.Order) > 0 && slices.ContainsFunc(e.Combatants, func(c *combat.Combatant) bool { return unsuspected(c) && e.CanAct(c) }) {
		without := e.Fight
		without.Combatants = slices.DeleteFunc(slices.Clone(e.Combatants), unsuspected)
		public.Outcome = outcomeOf(&without)
	}
	return public
}

// Apparent is the encounter as a viewer believes it to be: past the turns and without the prompt that they do not see.
func (e *Encounter) Apparent(filter narrate.Filter) *Encounter {
	hiddenTurn, hiddenPrompt := !filter.Sees(e.Turn.Current), e.Pause != nil && !e.Prompt().SeenThrough(filter)
	if !hiddenTurn && !hiddenPrompt {
		return e
	}
	apparent := *e
	if hiddenPrompt {
		apparent.Pause = nil
	}
	if hiddenTurn {
		if ahead := e.AfterHiddenTurns(); ahead != nil {
			ahead.Turn.ID = e.Turn.ID
			apparent.Fight = *ahead
		}
	}
	return &apparent
}

// waitForStoryteller refuses a command that only a hidden turn or prompt stands in the way of. It does not say which.
func waitForStoryteller(code string) error {
	return narrate.Refuse(code, "The Storyteller is not ready for that yet; wait a moment, then try again")
}

// checkTurnID refuses a command that was meant for another turn. A player's
// turn ids leave out the turns of hidden NPCs, and either count is accepted.
func (e *Encounter) checkTurnID(filter narrate.Filter, meant *int64) error {
	shown := e.Turn.ID
	if filter.Limited {
		shown -= e.UnseenTurns
	}
	if meant != nil && *meant != shown && *meant != e.Turn.ID {
		return problem.New(problem.Refused, "stale_turn", "This was meant for another turn, and play has moved on.").With("turn", shown)
	}
	return nil
}

// disguise names an event of an action for players, or returns nil if it gives nobody away.
// Answered is the prompt that the event answers, if any.
func (e *Encounter) disguise(cmd *command.Request, result *combat.Result, answered *combat.Prompt) *event.Disguise {
	var d *event.Disguise
	if actor := e.Get(cmd.Actor); actor != nil && actor.Hidden && !cmd.ActsOnOthers() && !involvesOthers(result.Summary, actor) {
		d = asEndOfTurn(actor.ID)
	}
	switch {
	case answered == nil:
	case answered.Secret == "" && !e.Get(answered.Combatant).Hidden:
		if d != nil {
			d.Type, d.Actor = combat.AnswerType, answered.Combatant
		}
	case d == nil:
		// Players never saw the action pause, so to them this event is the action itself.
		d = &event.Disguise{Of: answered.Secret, Type: cmd.Type, Actor: cmd.Actor, ActionType: cmd.Type}
		if d.Of == "" {
			d.Of = answered.Combatant
		}
	}
	return d
}

// asEndOfTurn is the disguise of a hidden combatant's event. Players only get the event if it moves play on, as the end of a turn does.
func asEndOfTurn(hidden string) *event.Disguise {
	return &event.Disguise{Of: hidden, Type: combat.EndTurnType, ActionType: combat.EndTurnType}
}

// involvesOthers is true if a sentence for everyone names the combatant and someone else.
func involvesOthers(summary []narrate.Sentence, c *combat.Combatant) bool {
	return slices.ContainsFunc(summary, func(s narrate.Sentence) bool {
		return s[0].Of == "" && s[0].Text.Names(c.ID) &&
			slices.ContainsFunc(s[0].Text, func(span narrate.Span) bool { return span.Who != "" && span.Who != c.ID })
	})
}
